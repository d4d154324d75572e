format: 1
id: peiper-at-the-gates
title: Peiper at the Gates
description: A branching campaign of eleven miniatures battles for NUTS!, December 1944.

sides:
  - {id: US, colour: "#4f7a3a", aliases: [American]}
  - {id: German, colour: "#5a6470"}
nations:
  - {id: US Army, side: US, colour: "#8a9a5b"}
  - {id: SS, side: German, colour: "#4a4e54"}
  - {id: Luftwaffe, side: German, colour: "#8fa9c4"}

calendar: {count: 20}

# A table for each battle, so that an owner of the book's maps can give each its terrain.
boards:
  - {id: table-1, name: South of Elsenborn Ridge, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, inferred: Sized like table 4.}
  - {id: table-2, name: Near Ligneville, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, inferred: Sized like table 4.}
  - {id: table-3, name: Outskirts of Stavelot, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, rule: Battle 3}
  - {id: table-4, name: Trois Ponts, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, rule: Battle 4}
  - {id: table-5, name: Near La Gleize, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, inferred: Sized like table 4.}
  - {id: table-6, name: Stoumont Bridge, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, inferred: Sized like table 4.}
  - {id: table-7, name: Stavelot, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, inferred: Sized like table 4.}
  - {id: table-8, name: Stoumont Sanitarium, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, inferred: Sized like table 4.}
  - {id: table-9, name: Near Cheneaux, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, inferred: Sized like table 4.}
  - {id: table-10, name: Outside La Gleize, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, inferred: Sized like table 4.}
  - {id: table-11, name: Near Basse-Bodeux, grid: none, unit: inch, columns: {first: 0, last: 72}, rows: {first: 0, last: 48}, inferred: Sized like table 4.}

# A zone without a boundary is drawn on a map of the book and described nowhere in its text.
areas:
  # The zones stay printed, since the forces that are rolled for on turn 1 deploy in them too.
  - {id: us-1, name: US deployment zone, printed: true, side: US, board: table-1, rule: Battle 1}
  - {id: german-1, name: German deployment zone, printed: true, side: German, board: table-1, boundary: ["66,0", "72,0", "72,48", "66,48"], rule: Battle 1}
  - {id: us-2, name: US deployment zone, printed: true, side: US, board: table-2, boundary: ["0,0", "65,0", "65,48", "0,48"], rule: Battle 2}
  - {id: german-2, name: German deployment zone, printed: true, side: German, board: table-2, boundary: ["66,0", "72,0", "72,48", "66,48"], rule: Battle 2}
  - {id: us-3a, name: US deployment zone A, printed: true, side: US, board: table-3, rule: Battle 3}
  - {id: us-3b, name: US deployment zone B, printed: true, side: US, board: table-3, rule: Battle 3}
  - {id: german-3, name: German deployment zone, printed: true, side: German, board: table-3, rule: Battle 3}
  - {id: us-4, name: The two US deployment areas, side: US, board: table-4, rule: Battle 4}
  - {id: german-4, name: German deployment area, side: German, board: table-4, rule: Battle 4}
  - {id: us-5, name: Anywhere outside the German zone, side: US, board: table-5, rule: Battle 5}
  - {id: german-5, name: German deployment zone, printed: true, side: German, board: table-5, rule: Battle 5}
  - {id: us-6, name: US deployment zone, printed: true, side: US, board: table-6, rule: Battle 6}
  - {id: german-6, name: German deployment zone, printed: true, side: German, board: table-6, rule: Battle 6}
  - {id: us-7, name: US deployment zone, printed: true, side: US, board: table-7, rule: Battle 7}
  - {id: german-7, name: German deployment zone, printed: true, side: German, board: table-7, rule: Battle 7}
  - {id: us-8, name: "Chateau, Sanitarium and woods by the tanks", side: US, board: table-8, rule: Battle 8}
  - {id: german-8, name: German deployment zone, printed: true, side: German, board: table-8, rule: Battle 8}
  - {id: us-9, name: US deployment zone, printed: true, side: US, board: table-9, rule: Battle 9}
  - {id: german-9, name: German deployment zone, printed: true, side: German, board: table-9, rule: Battle 9}
  - {id: us-10, name: US deployment zone, printed: true, side: US, board: table-10, rule: Battle 10}
  - {id: german-10, name: German deployment zone, printed: true, side: German, board: table-10, rule: Battle 10}
  - {id: us-11, name: US deployment zone, printed: true, side: US, board: table-11, rule: Battle 11}
  - {id: german-11, name: German deployment zone, printed: true, side: German, board: table-11, rule: Battle 11}

unit_types:
  - {id: Infantry, symbol: [infantry]}
  - {id: Paratroops, symbol: [infantry, airborne]}
  - {id: Engineers, symbol: [engineer]}
  - {id: Machine gun, symbol: [machine-gun]}
  - {id: Mortar, symbol: [mortar]}
  - {id: Anti-tank, symbol: [anti-tank]}
  - {id: Medic, symbol: [unknown]}
  - {id: Tank, symbol: [armour]}
  - {id: Tank destroyer, symbol: [armour, anti-tank]}
  - {id: Half-track, symbol: [armour, infantry]}
  - {id: Scout vehicle, symbol: [reconnaissance]}
  - {id: Flak, symbol: [air-defence]}
sizes:
  - {id: squad, echelon: squad}
  - {id: half squad, echelon: team}
  - {id: team, echelon: team}

statuses:
  - {id: Rep 1, name: Rep 1, group: Rep, rule: Setting Up the Player's Squad}
  - {id: Rep 2, name: Rep 2, group: Rep, rule: Setting Up the Player's Squad}
  - {id: Rep 3, name: Rep 3, group: Rep, rule: Setting Up the Player's Squad}
  - {id: Rep 4, name: Rep 4, group: Rep, rule: Setting Up the Player's Squad}
  - {id: Rep 5, name: Rep 5, group: Rep, rule: Setting Up the Player's Squad}
  - {id: Rep 6, name: Rep 6, group: Rep, rule: Setting Up the Player's Squad}
  - {id: Unready, name: "Unready: Rep is 1 lower", group: Readiness, rule: Random Readiness}
  - {id: Ammo, name: Out of ammo, group: Ammo, rule: Low Ammo}
  - {id: Duck, name: Ducked back, group: Reaction, rule: Engineers}
  - {id: Hunker, name: Hunkered down, group: Reaction, rule: Engineers}
  - {id: Broken, name: Past its break point, group: Reaction, rule: Break Point}
  - {id: OOF, name: Out of the fight, group: Reaction, colour: "#b03030", rule: Setting Up the Player's Squad}
  - {id: Bogged, name: Bogged down, group: Mobility, rule: Boggy}
  - {id: Frozen, name: Frozen to the ground, group: Mobility, rule: Engine Freeze}
  - {id: Fuel, name: Out of fuel, group: Mobility, rule: Low Fuel}
  - {id: Immobile, name: Immobilized, group: Mobility, rule: Track Damage}

markers:
  - {id: AT mines, name: "Anti-tank mines, 4 by 4 inches", rule: Anti-tank Mines}
  - {id: AP mines, name: "Anti-personnel mines, 4 by 4 inches", rule: Engineers}
  - {id: Tree, name: "Felled tree, 8 inches long", symbol: works, rule: Roadblocks}
  - {id: Charges, name: Bridge rigged to blow, symbol: bridge, rule: Blowing Bridges}
  - {id: Hellbox, name: Detonator, rule: Blowing Bridges}
  - {id: Blown, name: Blown bridge, symbol: bridge, colour: "#c0705a", rule: Blowing Bridges}
  - {id: Hidden, name: Hidden marker, side: German, rule: Battle 9}

boxes:
  - {id: casualties, name: Casualties, role: eliminated}
  - {id: off-table, name: Off the table, role: holding, rule: Battle 2}

tracks:
  - {id: snow, name: Snowfall, values: [None, Light, Moderate, Blinding], rule: Snowstorms}

dice:
  - {id: d6, faces: 6}

notes:
  - title: What you need
    text: >-
      Peiper at the Gates, by Darby Eckles (Two Hour Wargames, 2008), and the NUTS! rules.
      The notes here are reminders and replace neither book.
  - title: What this pack lacks
    text: >-
      It is made from the book's text, without the maps. The tables are bare, and pieces whose
      deployment zone is only drawn on a map start in a tray. Only battles 3 and 4 give a table
      size; the others use the same 72 by 48 inches. Battles 1, 2 and 9 give no length and run
      to turn 20, the longest that any battle has.
  - title: Ratings
    text: >-
      Squads are generated from NUTS!, so their figures have no Rep here: take a figure from the
      palette for each man and set its Rep from its menu. The book itself rates only the
      Fallschirmjäger, the M10's gun and the Wirbelwind.
  - title: Rolled forces
    text: >-
      A set-up holds the forces that the book fixes. Turn 1 lists the rolls for the others; take
      what comes up from the palette. Activation dice, not the turn track, say who moves first.
  - {title: Between battles, rule: Setting Up the Player's Squad, text: "Men still in the fight carry on, with the special weapons that they picked up in play. Roll for a replacement for each man lost."}
  - {title: Boggy, rule: Boggy, text: "A vehicle that activates off a paved road tests for bogging."}
  - {title: Break point, rule: Break Point, text: "A squad or crew flees once its casualties equal its average Rep, rounded: 1 more for SS, halved if it began at half strength or under. Optional for the player's own."}
  - {title: Deep snow, rule: Deep Snow, text: "Men on foot move 4 inches at most. Vehicles take a Run Over test against DV 0, and stick for good if they fail."}
  - {title: Engine freeze, rule: Engine Freeze, text: "A vehicle that stood still on its last activation tests whenever activation dice are rolled."}
  - {title: Heavy woods, rule: Heavy Woods, text: "Infantry has cover and concealment. Closed to vehicles and anti-tank guns."}
  - {title: Setting up guns, rule: Setting Up Machineguns, text: "One activation with a full crew (medium machine gun 3, heavy 4), and one more for each man short. Anti-tank guns do likewise."}
  - {title: Track damage, rule: Track Damage, text: "A flank or rear hit whose APW is half the side armour or more may immobilize."}
  - {title: Top armour, rule: Top Armor, text: "Side armour less 2, but at least 1. It meets shots that plunge at 45 degrees or more, and artillery (APW 4)."}
  - {title: Assault Pioneers, side: German, rule: Assault Pioneers, text: "Their targets' DV or armour is 1 lower, and it takes 2 more OGR to outgun them. They blow bridges and clear roadblocks like Engineers."}
