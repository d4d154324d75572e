format: 1
id: "9"
title: Poking the Soft Underbelly
summary: "Dec 22, after midnight. A patrol scouts the German bridgehead at Cheneaux."
rule: Battle 9
board: table-9
first_turn: "1"
last_turn: "20"

sections:
  - side: US
    rule: Battle 9
    place:
      - {areas: [us-9], units: [82nd Airborne patrol]}
  - side: German
    rule: Battle 9
    place:
      - {areas: [german-9], units: [{marker: Hidden, count: 3}], note: On the spots that the book's map gives.}

reinforcements:
  - {use: special-rules, tags: [possible-snow, low-ammo-german], rule: Battle 9}
events:
  - {id: patrol-equipment, turn: "1", kind: remind, table: patrol-equipment, text: Roll the patrol's equipment., rule: Battle 9}
  - {id: hidden-markers, turn: "1", kind: remind, table: hidden-kind, text: "Add 1d6 hidden markers to the three, then roll the kind of each.", rule: Battle 9}
  - {id: hidden-moves, turn: "1", kind: remind, until: "20", table: hidden-move, text: "Roll for each mobile marker, if active.", rule: Battle 9}
  - {id: readiness, turn: "1", kind: remind, table: readiness, text: Roll a German unit's readiness when it is spotted., rule: Battle 9}

victory:
  rule: Battle 9
  conditions:
    - {side: US, text: "Spot every marker unnoticed, then leave by the deployment zone."}
    - {side: German, text: Destroy the patrol once it is found.}
  outcomes:
    - {result: The patrol spots every marker and escapes, next: "10"}
    - {result: "The patrol does so, and destroys all German armour too", next: "10"}
    - {result: "The patrol fails, and loses over half its men", next: "10"}

notes:
  - {title: Who plays, text: Only for a US player. Otherwise go on to battle 10., rule: Battle 9}
  - {title: Night, text: Visibility is limited., rule: Battle 9}
  - {title: Reinforcements, text: The Germans get none. US ones fight only once the patrol is found., rule: Battle 9}
  - {title: Hidden markers, text: One that leaves the table need not be spotted., rule: Battle 9}
  - {title: Being seen, text: "To spot men moving 4 inches or less, Germans test at Rep -1, or -2 if unready.", rule: Battle 9}
  - {title: Being heard, text: "Within 6 inches, on a Rep roll: -1 in snow, -1 against men moving 4 inches or less. A fast move carries 12 inches, gunfire 24. The alerted move towards the sound.", rule: Battle 9}
