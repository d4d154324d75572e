format: 1
id: battles-for-the-ardennes
title: Battles for the Ardennes errata
description: The published errata and optional rules of SPI's game, ready to lay over your own copy.

sides:
  - {id: German, colour: "#5a6470"}
  - {id: Allied, colour: "#4f7a3a"}
nations:
  - {id: German, side: German, colour: "#9aa3a8"}
  - {id: US, side: Allied, colour: "#8a9a5b"}
  - {id: British, side: Allied, colour: "#c8a870"}
  - {id: French, side: Allied, colour: "#7f9fcf"}
  - {id: Belgian, side: Allied, colour: "#b98a6a"}

calendar: {count: 30, rule: "30.4"}

boards:
  - id: campaign
    name: Campaign maps
    columns: {last: 16}
    rows: {last: 22}
    inferred: The sheet gives no size or stagger. Each map is just large enough for every hex named.
    sheets:
      - {id: A}
      - {id: B, join: {hex: B0101, same_as: A1901, inferred: "How the maps join is not known, so they lie apart."}}
      - {id: C, join: {hex: C0101, same_as: B1901, inferred: "How the maps join is not known, so they lie apart."}}
  - id: single
    name: Single map
    columns: {last: 16}
    rows: {last: 22}
    inferred: As for the campaign maps.

areas:
  - {id: J, kind: entry, side: Allied, rule: "25.23"}

unit_types:
  - {id: Infantry, symbol: [infantry]}
  - {id: Armor, symbol: [armour]}
  - {id: Cavalry, symbol: [reconnaissance]}
sizes:
  - {id: Regiment, echelon: regiment}
  - {id: Brigade, echelon: brigade}
  - {id: Division, echelon: division}

statuses:
  - {id: March, name: March mode, group: Mode, rule: "6.1"}
  - {id: Reserve, name: In reserve, group: Mode, rule: "16.951"}
  - {id: Isolated, name: Isolated, group: Supply, rule: "16.52"}

markers:
  - {id: IP, name: Improved position, symbol: works, rule: "29.25"}
  - {id: Blown, name: Blown bridge, symbol: bridge, rule: "20.29"}

boxes:
  - {id: eliminated, name: Eliminated, role: eliminated}

tracks:
  - {id: victory, name: Victory points, side: German, lowest: -999, rule: "32.42"}
  - {id: air-points, name: Air points, side: German, highest: 99, rule: "21.22"}

dice:
  - {id: d6, faces: 6, rule: "16.52"}

options:
  - {id: march-mode, title: Freer march mode, text: "Entering costs half the movement allowance, rounded up; leaving is free. No road is needed to enter it or to move in it: pay normal costs off roads, and cross rivers only by bridge.", rule: "6.1"}
  - {id: second-combat, title: Escalating assault, text: "After no result the attacker may roll once more at the same odds, and loses a step on top of whatever comes.", rule: "9.14"}
  - {id: artillery, title: Artillery changes, text: "US and British guns have range 4 and FPF 3. Any number of one corps may join a barrage. Barrages into woods or dense forest are halved.", rule: "10.0"}
  - {id: armor-superiority, title: Armor superiority, text: "A side that alone has armor or recon in a battle shifts the odds a column its way, and if attacking takes its losses from that armor. Not against a town, city, improved position, westwall or heavy woods. Not for an attacker whose armor all crosses a river, bridge or ford, or whose target has its own armor, engineers or recon beside it.", rule: "16.4"}
  - {id: surrender, title: Surrender, text: "Isolated green units may give up, unless stacked with a unit that is not green.", rule: "16.5"}
  - {id: attrition, title: Combat attrition, text: "On a B each unit loses a step, then retreats two hexes or loses two more. On an Eng the defender picks his loss first, and the attacker at least matches it in strength points. No replacements before turn 10.", rule: "16.6"}
  - {id: flanking-fire, title: Defensive flanking fire, text: "Every enemy unit next to an attacker must itself be attacked or barraged.", rule: "16.7"}
  - {id: disorganization, title: Disorganization in advance, text: "An advance that includes armored infantry stops in the first enemy-controlled hex. Armor and recon advance as usual.", rule: "16.8"}
  - {id: reserves, title: Reserves, text: "Units outside enemy zones that neither move nor attack may go into reserve: 10 at most on one map, 20 in a campaign. They may move after combat and make a shock attack (one unit, doubled, on the German initiative column), or move after the enemy's movement. Moving, or an adjacent enemy, ends it.", rule: "16.95"}

notes:
  - title: What this pack lacks
    text: >-
      It is made from the errata sheet alone, in a poor scan whose top is missing. It has no base
      game: no map, set-ups, game lengths or order of play, and only the units that the sheet
      names. Every scenario runs to turn 30, the latest named, and the Germans move first. Units
      without a legible hex start in a tray.
  - title: Using it with your copy
    text: >-
      Type the game's set-ups and reinforcements, as printed, in place of the pack's stand-in files.
      The errata then correct them.
  - title: Options
    text: The switches are the designer's suggestions and optional rules, and are not official errata.
