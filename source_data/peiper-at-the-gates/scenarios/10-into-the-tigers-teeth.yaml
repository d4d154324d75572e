format: 1
id: "10"
title: Into the Tiger's Teeth
summary: Dec 23. Task Force McGeorge attacks the pocket at La Gleize.
rule: Battle 10
board: table-10
first_turn: "1"
last_turn: "15"

options:
  - {id: sanitarium-lost, title: The Germans won battle 8, text: "They get more rolls, and the King Tiger is repaired.", rule: Battle 10}
  - {id: scouted, title: The patrol succeeded in battle 9, text: The Germans get fewer rolls., rule: Battle 10}
  - {id: armour-destroyed, title: The patrol also destroyed all armour, text: "Use this in place of the last; the Germans get fewer still.", rule: Battle 10}

sections:
  - side: US
    rule: Battle 10
    place:
      - {areas: [us-10], units: [Player's squad, {unit: M4 Sherman, count: 4}]}
      - {areas: [us-10], units: [Bazooka team], note: 1d6 rockets.}
  - side: German
    rule: Battle 10
    place:
      - {tray: Where the book's map marks it, units: [King Tiger 334], status: [Immobile]}
      - {areas: [german-10], units: [SS infantry squad, Panzer IVH]}

reinforcements:
  - {use: special-rules, tags: [extra-us, low-ammo-german, low-fuel-german], rule: Battle 10}
events:
  - {id: us-a, turn: "1", kind: remind, table: us-a, text: "Starting force: 3 rolls on US table A.", rule: Battle 10}
  - {id: us-b, turn: "1", kind: remind, table: us-b, text: "Starting force: 1 roll on US table B.", rule: Battle 10}
  - {id: us-c, turn: "1", kind: remind, table: us-c, text: "Starting force: 3 rolls on US table C.", rule: Battle 10}
  - {id: us-d, turn: "1", kind: remind, table: us-d, text: "Starting force: 1 roll on US table D.", rule: Battle 10}
  - {id: german-a, turn: "1", kind: remind, table: german-a, text: "Starting force: 3 rolls on German table A.", rule: Battle 10}
  - {id: german-b, turn: "1", kind: remind, table: german-b, text: "Starting force: 1 roll on German table B.", rule: Battle 10}
  - {id: german-c, turn: "1", kind: remind, table: german-c, text: "Starting force: 2 rolls on German table C.", rule: Battle 10}
  - {id: german-d, turn: "1", kind: remind, table: german-d, text: "Starting force: 1 roll on German table D.", rule: Battle 10}
  - {id: repaired, turn: "1", kind: remind, option: sanitarium-lost, text: King Tiger 334 can move. Add 2 rolls on German table A or C., rule: Battle 10}
  - {id: thinned, turn: "1", kind: remind, option: scouted, text: Take 1 roll fewer on each of German tables A and C., rule: Battle 10}
  - {id: no-armour, turn: "1", kind: remind, option: armour-destroyed, text: "Take 1 roll fewer on German table A, and none on C.", rule: Battle 10}

victory:
  rule: Battle 10
  conditions:
    - {side: US, text: "Push the Germans off the table, or send half the force off the south edge by the town road."}
    - {side: German, text: Deny the US both.}
  outcomes:
    - {result: "The Germans are pushed off, or half the US force exits: the US wins the campaign", ends: true}
    - {result: "The Germans fall back, but less than half the US force exits: a draw", ends: true}
    - {result: "The Germans hold: minor German victory", ends: true}

notes:
  - {title: Deployment, text: No US unit may start hidden., rule: Battle 10}
  - {title: Falling back, text: "At 50% losses the Germans must move south each turn, and abandon any vehicle that then runs dry.", rule: Battle 10}
