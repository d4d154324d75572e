# yaml-language-server: $schema=../../schemas/tables.schema.json
# The weather, logistics and fuel tables are on the game's charts, not in the book.
format: 1
tables:
  - id: heydte-turn
    title: "Von der Heydte: turn of the drop"
    group: Special units
    die: d10
    scenarios: ["31", "35", 52-dec16]
    note: Roll in the Dec 16 AM command phase.
    rule: "4.6.9a"
    rows:
      - {roll: 0, result: Drop now}
      - {from: 1, to: 9, result: Drop on Dec 17 AM}

  - id: heydte-drop
    title: "Von der Heydte: survival"
    group: Special units
    die: d10
    scenarios: ["31", "35", 52-dec16]
    note: Roll for each of the three companies. The drop zone is one hex at or beside NE4212.
    rule: "4.5.9b"
    rows:
      - {from: 0, to: 5, result: "Eliminated, for no RePs"}
      - {from: 6, to: 9, result: Survives, then: heydte-scatter}

  - id: heydte-scatter
    title: "Von der Heydte: scatter"
    group: Special units
    die: d10
    scenarios: ["31", "35", 52-dec16]
    note: Roll for each survivor.
    rule: "4.5.9b"
    rows:
      - {roll: 0, result: One hex north}
      - {from: 1, to: 2, result: One hex northeast}
      - {roll: 3, result: One hex southeast}
      - {from: 4, to: 5, result: One hex south}
      - {roll: 6, result: One hex southwest}
      - {from: 7, to: 8, result: One hex northwest}
      - {roll: 9, result: On the drop zone}

  - id: heydte-landing
    title: "Von der Heydte: landing on the enemy"
    group: Special units
    die: d10
    scenarios: ["31", "35", 52-dec16]
    note: Roll for a company that comes down on an Allied unit.
    rule: "4.5.9b"
    rows:
      - {from: 0, to: 5, result: Eliminated}
      - {from: 6, to: 9, result: The Allied player puts it in a neighbouring hex}

  - id: stielau-infiltration
    title: "Stielau: entering a US hex"
    group: Special units
    die: d10
    scenarios: ["31", "35", 52-dec16]
    note: The module rolls whenever a commando team moves in among US units.
    rule: "4.6.10a"
    rows:
      - {roll: 0, result: The team is eliminated, effects: &caught [{send: eliminated, to: {units: [Stielau], in: {here: true}}, if: [{units: [Stielau], in: {here: true}, at_most: 1}]}]}
      - {from: 1, to: 9, result: No effect}

  - id: stielau-redirect
    title: "Stielau: misdirection"
    group: Special units
    die: d10
    max_modifier: 2
    modifiers: [{add: 1, from: Dec 19 AM}, {add: 1, from: Dec 20 AM}]
    scenarios: ["31", "35", 52-dec16]
    note: >-
      When US units enter a team's hex, unless it is a town or city or an active leader is with
      them. +1 for each day after Dec 18.
    rule: "4.6.10b"
    rows:
      - {from: 0, to: 4, result: The German player spends their remaining MP along roads and trails}
      - {from: 5, to: 7, result: No effect}
      - {from: 8, result: The team is eliminated, effects: *caught}

  - id: 150th-brigade
    title: "150th Brigade: movement halt"
    group: Special units
    die: d10
    scenarios: ["31", "35", "44", "45", "46", "47", 52-dec16, 52-dec21]
    note: Roll for each of the two disguised units of KG Hard when an enemy unit would halt it.
    rule: "4.6.11a"
    rows:
      - {from: 0, to: 3, result: Moves on}
      - {from: 4, to: 9, result: Halts}

  - id: 653rd-arrival
    title: Arrival of 653/OKW
    group: Special units
    die: d10
    scenarios: ["35", 52-dec16]
    note: Roll once, on Dec 16 PM.
    rule: "30.4.0"
    rows:
      - {from: 0, to: 2, result: Arrives at a 6th Pz Army entry hex}
      - {from: 3, to: 9, result: Stays away}

  - id: heavy-bridge-am
    title: Heavy bridge, Dec 16 AM
    group: Engineers and supply
    die: d10
    scenarios: ["34", "35", 52-dec16]
    note: Roll for the bridge at SE4822.
    rule: "30.3.0"
    rows:
      - {from: 0, to: 2, result: Completed}
      - {from: 3, to: 9, result: Still building}

  - id: heavy-bridge-pm
    title: Heavy bridges, Dec 16 PM
    group: Engineers and supply
    die: d10
    scenarios: ["33", "34", "35", 52-dec16]
    note: Roll for the bridges at SE4517, SE4413 and SE4822.
    rule: "30.4.0"
    rows:
      - {from: 0, to: 3, result: Completed}
      - {from: 4, to: 9, result: Still building}

  - id: fuel-dump
    title: Captured fuel dump
    group: Engineers and supply
    die: d10
    min_modifier: -1
    modifiers: [{add: -1, if: [{side: German, in: &verviers {hexes: [NE3208]}}, {markers: [Fuel], in: *verviers}]}]
    scenarios: ["35", 52-dec16]
    note: The module rolls when a German unit enters a dump, until the main one is found. -1 at Verviers.
    rule: "16.6.3"
    rows:
      - {to: -1, result: An ordinary dump}
      - {roll: 0, result: The main dump of 1st Army, effects: [{track: main-dump, set: "1"}, {track: dumps-captured, add: -1}]}
      - {from: 1, to: 9, result: An ordinary dump}

  - id: bastogne-fuel
    title: Fuel shortage before Bastogne
    group: Engineers and supply
    die: d10
    scenarios: ["29"]
    note: Roll as the German turn of Dec 20 AM begins.
    rule: "29.1.0"
    rows:
      - {from: 0, to: 3, result: 2nd Pz Div's Mech units have half their MA}
      - {from: 4, to: 6, result: Lehr's Mech units have half their MA}
      - {from: 7, to: 9, result: No effect}

  - id: meuse-fuel
    title: Fuel at the Meuse
    group: Engineers and supply
    die: d10
    scenarios: ["40"]
    note: Roll on AM turns for every German army, corps and Mech formation HQ.
    rule: "40.1.0"
    rows:
      - {from: 0, to: 5, result: No fuel}
      - {from: 6, to: 9, result: Low fuel}

  - id: 7th-armored-assembly
    title: 7th Armored's assembly areas
    group: Command
    die: d10
    scenarios: ["31", "32", "35", 52-dec16]
    note: Roll in the Dec 17 command phase.
    rule: "9.2.10"
    rows:
      - {from: 0, to: 1, result: They may be changed, effects: [{meet: 7th-armored-freed}]}
      - {from: 2, to: 9, result: They stand}

  - id: montgomery-lull
    title: End of Montgomery's lull
    group: Command
    die: d10
    min_modifier: -9
    scenarios: ["47", 52-dec16, 52-dec21]
    note: Roll on the lull's sixth morning and each one after. -1 for each day since the first roll.
    rule: "9.2.2a"
    rows:
      - {from: 0, to: 4, result: "The Allies may end it; if not, the Germans may counterattack"}
      - {from: 5, to: 8, result: The Germans may end it}
      - {roll: 9, result: It lasts another day}

  - id: xxx-corps
    title: Activation of XXX Corps
    group: Command
    die: d10
    max_modifier: 20
    modifiers: [{add: 1, for: {side: German, in: {bank: {river: Meuse, with: NW1001}}}}]
    scenarios: ["40", "41", "42", "46", "47", "50", "51", 52-dec16, 52-dec21, 52-dec28]
    note: Roll once German action has roused part of the corps. +1 for each German unit over the Meuse.
    rule: "9.2.4b"
    rows:
      - {to: 8, result: No more units activate}
      - {from: 9, result: The whole corps activates, effects: [{meet: xxx-corps-rolled}]}

  - id: mandatory-lull
    title: End of a mandatory lull
    group: Command
    die: d10
    scenarios: [52-dec16, 52-dec21]
    note: The Allied player may roll in each command phase once the lull is 15 turns old.
    rule: "24.3.0"
    rows:
      - {roll: 0, result: The lull ends}
      - {from: 1, to: 9, result: The lull goes on}

  - id: redirection
    title: Hitler's new objective
    group: Command
    die: d10
    scenarios: ["51", 52-dec28]
    note: Roll as Dec 29 Night ends, if the Germans hold no Allied victory hex on the northern maps.
    rule: "51.4.1"
    rows:
      - {from: 0, to: 7, result: "Tactical victory for holding both Bastogne hexes at the end", effects: [{meet: objective-bastogne}]}
      - {roll: 8, result: "Tactical victory for holding Verviers at the end", effects: [{meet: objective-verviers}]}
      - {roll: 9, result: "Operational victory for clearing the SE map east of column 22", effects: [{meet: objective-south}]}

  - id: late-overcast
    title: Partial overcast from Dec 27 PM
    group: Weather and air
    die: d10
    scenarios: [52-dec16, 52-dec21, 52-dec28]
    note: With variable weather, roll again after a POvr result. No modifiers.
    rule: "19.2.2"
    rows:
      - {from: 0, to: 4, result: Ovr}
      - {from: 5, result: POvr}

  - id: bodenplatte
    title: Operation Bodenplatte
    group: Weather and air
    die: d10
    scenarios: ["49", "50", "51", 52-dec16, 52-dec21, 52-dec28]
    note: The Allied player rolls if the Germans fly it. The loss lasts for the rest of the game.
    rule: "20.1.0c"
    rows:
      - {from: 0, to: 3, result: 18 fewer Allied AP a day, effects: [{track: bodenplatte-loss, set: "18"}, {track: allied-air, add: -18}, {track: german-air, set: "0"}]}
      - {from: 4, to: 6, result: 10 fewer Allied AP a day, effects: [{track: bodenplatte-loss, set: "10"}, {track: allied-air, add: -10}, {track: german-air, set: "0"}]}
      - {from: 7, to: 9, result: 6 fewer Allied AP a day, effects: [{track: bodenplatte-loss, set: "6"}, {track: allied-air, add: -6}, {track: german-air, set: "0"}]}
