format: 1
id: "3a"
title: "Grabbing the Vitals, zone A"
summary: "Dec 18, early morning. A rush for the Stavelot bridge, after the US lost battle 2."
rule: Battle 3
board: table-3
first_turn: "1"
last_turn: "20"

setup: [battle-3-german]
sections:
  - side: US
    rule: Battle 3
    place:
      - {areas: [us-3a], units: [Player's squad, {unit: Engineer half squad, count: 2}]}

reinforcements:
  - {use: special-rules, tags: [bridges, extra-german], rule: Battle 3}
events:
  - {id: us-a, turn: "1", kind: remind, table: us-a, text: "Starting force: 2 rolls on US table A.", rule: Battle 3}
  - {id: us-b, turn: "1", kind: remind, table: us-b, text: "Starting force: 1 roll on US table B.", rule: Battle 3}
  - {id: us-c, turn: "1", kind: remind, table: us-c, text: "Starting force: 2 rolls on US table C.", rule: Battle 3}
  - {id: german-a, turn: "1", kind: remind, table: german-a, text: "Starting force: 3 rolls on German table A.", rule: Battle 3}
  - {id: german-b, turn: "1", kind: remind, table: german-b, text: "Starting force: 1 roll on German table B.", rule: Battle 3}
  - {id: german-c, turn: "1", kind: remind, table: german-c, text: "Starting force: 3 rolls on German table C.", rule: Battle 3}
  - {id: german-d, turn: "1", kind: remind, table: german-d, text: "Starting force: 1 roll on German table D.", rule: Battle 3}
  - {id: eight-turns, turn: "8", kind: remind, text: "The last turn on which two exits lead to battle 4.", rule: Battle 3}

victory:
  rule: Battle 3
  conditions:
    - {side: US, text: "Blow the bridge, or beat off every attacker."}
    - {side: German, text: Cross the bridge and send armour off by the west road.}
  outcomes:
    - {result: Two or more armoured vehicles exit by turn 8, next: "4"}
    - {result: "Armour exits from turn 9 on, and the bridge stands", next: "5"}
    - {result: "Armour exits from turn 9 on, but the bridge is blown; only Germans north of the river go on", next: "5"}
    - {result: "The bridge is blown and no armour exits: major Allied victory", ends: true}

notes:
  - {title: Table, text: Anything from 6 by 4 to 8 by 6 feet., rule: Battle 3}
  - {title: River, text: Vehicles need the bridge. Men on foot wade at quarter speed., rule: Battle 3}
  - {title: Reinforcements, text: US ones come by the two northern entrances of the town., rule: Battle 3}
