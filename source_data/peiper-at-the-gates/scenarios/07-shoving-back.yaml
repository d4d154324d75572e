format: 1
id: "7"
title: Shoving Back
summary: "Dec 19, towards evening. The Americans try to retake Stavelot."
rule: Battle 7
board: table-7
first_turn: "1"
last_turn: "20"

sections:
  - side: US
    rule: Battle 7
    place:
      - {areas: [us-7], units: [Player's squad, Engineer half squad, M10]}
      - {areas: [us-7], units: [Bazooka team], note: 1d6 rockets.}
  - side: German
    rule: Battle 7
    place:
      - {areas: [german-7], units: [{unit: King Tiger, count: 2}, SS infantry half squad], note: They stay east of the river.}
      - {areas: [german-7], units: [Panzer IVH]}

reinforcements:
  - {use: special-rules, tags: [bridges, low-fuel-german, low-ammo-us, low-ammo-german], rule: Battle 7}
events:
  - {id: us-a, turn: "1", kind: remind, table: us-a, text: "Starting force: 4 rolls on US table A.", rule: Battle 7}
  - {id: us-b, turn: "1", kind: remind, table: us-b, text: "Starting force: 2 rolls on US table B.", rule: Battle 7}
  - {id: us-c, turn: "1", kind: remind, table: us-c, text: "Starting force: 1 roll on US table C.", rule: Battle 7}
  - {id: us-d, turn: "1", kind: remind, table: us-d, text: "Starting force: 1 roll on US table D.", rule: Battle 7}
  - {id: german-a, turn: "1", kind: remind, table: german-a, text: "Starting force: 3 rolls on German table A.", rule: Battle 7}
  - {id: german-b, turn: "1", kind: remind, table: german-b, text: "Starting force: 1 roll on German table B.", rule: Battle 7}
  - {id: german-c, turn: "1", kind: remind, table: german-c, text: "Starting force: 1 roll on German table C.", rule: Battle 7}

victory:
  rule: Battle 7
  conditions:
    - {side: US, text: "Take or blow the bridge. If it is already down, clear the west bank."}
    - {side: German, text: "Keep the bridge and the supply route. If it is already down, hold the deployment zone."}
  outcomes:
    - {result: The US holds or blows the bridge, next: "9"}
    - {result: "The US holds or blows the bridge, but no player commands the US (see battle 9)", next: "10"}
    - {result: The Germans win, next: "8"}

notes:
  - {title: Deployment, text: No US unit may start hidden., rule: Battle 7}
