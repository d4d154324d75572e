format: 1
id: "11"
title: Head On
summary: "Dec 19, early. Two columns meet near Basse-Bodeux."
rule: Battle 11
board: table-11
first_turn: "1"
last_turn: "14"

sections:
  - side: US
    rule: Battle 11
    place:
      - {areas: [us-11], units: [{unit: M10, count: 2}, US half-track], note: On the road.}
      - {areas: [us-11], units: [US infantry squad]}
  - side: German
    rule: Battle 11
    place:
      - {areas: [german-11], units: [Panzer IVH, Panther, SdKfz 251], note: On the road.}
      - {areas: [german-11], units: [SS infantry squad]}

reinforcements:
  - {use: special-rules, tags: [possible-snow, low-ammo-german], rule: Battle 11}
events:
  - {id: us-a, turn: "1", kind: remind, table: us-a, text: "Starting force: 3 rolls on US table A.", rule: Battle 11}
  - {id: us-b, turn: "1", kind: remind, table: us-b, text: "Starting force: 2 rolls on US table B.", rule: Battle 11}
  - {id: us-c, turn: "1", kind: remind, table: us-c, text: "Starting force: 4 rolls on US table C.", rule: Battle 11}
  - {id: german-a, turn: "1", kind: remind, table: german-a, text: "Starting force: 3 rolls on German table A.", rule: Battle 11}
  - {id: german-b, turn: "1", kind: remind, table: german-b, text: "Starting force: 2 rolls on German table B.", rule: Battle 11}
  - {id: german-c, turn: "1", kind: remind, table: german-c, text: "Starting force: 3 rolls on German table C.", rule: Battle 11}
  - {id: german-d, turn: "1", kind: remind, table: german-d, text: "Starting force: 1 roll on German table D.", rule: Battle 11}
  - {id: night, turn: "1", kind: remind, text: "Roll 1d6: night lasts that many turns.", rule: Battle 11}

victory:
  rule: Battle 11
  conditions:
    - {side: US, text: "Minor victory: last 8 turns of daylight. Major victory: rout the Germans before that."}
    - {side: German, text: "Send 2 infantry and 2 armour units off by the west road, or rout every US unit, within 8 turns of daylight."}
  outcomes:
    - {result: "The Germans break through, and win the campaign", ends: true}
    - {result: "The Germans are stopped, and the US wins the campaign", ends: true}
    - {result: "Neither by turn 14: a draw", ends: true}
