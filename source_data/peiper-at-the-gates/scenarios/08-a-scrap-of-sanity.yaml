format: 1
id: "8"
title: A Scrap of Sanity
summary: "Dec 20, near midnight. A German counter-attack on the Stoumont Sanitarium."
rule: Battle 8
board: table-8
first_turn: "1"
last_turn: "20"

sections:
  - side: US
    rule: Battle 8
    place:
      - {areas: [us-8], units: [Player's squad]}
      - {tray: Where the book's map marks it, units: [{unit: M4 Sherman, count: 3}]}
  - side: German
    rule: Battle 8
    place:
      - {areas: [german-8], units: [Panther, {unit: SS infantry squad, count: 2}]}

reinforcements:
  - {use: special-rules, tags: [readiness-us], rule: Battle 8}
events:
  - {id: us-a, turn: "1", kind: remind, table: us-a, text: "Starting force: 5 rolls on US table A.", rule: Battle 8}
  - {id: us-b, turn: "1", kind: remind, table: us-b, text: "Starting force: 2 rolls on US table B.", rule: Battle 8}
  - {id: german-a, turn: "1", kind: remind, table: german-a, text: "Starting force: 3 rolls on German table A.", rule: Battle 8}
  - {id: german-b, turn: "1", kind: remind, table: german-b, text: "Starting force: 2 rolls on German table B.", rule: Battle 8}
  - {id: german-c, turn: "1", kind: remind, table: german-c, text: "Starting force: 2 rolls on German table C.", rule: Battle 8}

victory:
  rule: Battle 8
  conditions:
    - {side: US, text: Control most of the Sanitarium complex at the end.}
    - {side: German, text: Control most of the Sanitarium complex at the end.}
  outcomes:
    - {result: The US wins, next: "10"}
    - {result: "The Germans win, and are stronger in battle 10", next: "10"}

notes:
  - {title: Deployment, text: "A third of the US force each: by the Chateau, in the Sanitarium, and in the woods by the tanks.", rule: Battle 8}
  - {title: Night, text: Visibility is limited., rule: Battle 8}
  - {title: Length, text: Play also stops when one side has wholly routed., rule: Battle 8}
  - {title: Slope, text: Rough for infantry and closed to armour. US tanks climb by the road., rule: Battle 8}
