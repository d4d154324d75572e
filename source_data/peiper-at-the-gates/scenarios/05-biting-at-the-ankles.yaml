format: 1
id: "5"
title: Biting at the Ankles
summary: "Dec 18, early morning. A hasty ambush on the road to La Gleize."
rule: Battle 5
board: table-5
first_turn: "1"
last_turn: "12"

options:
  - {id: full-force, title: The Stavelot bridge stood, text: "Switch off if it was blown in battle 3. The Germans then have just the vehicles that exited, and their rolls on table A.", default: true, rule: Battle 5}

sections:
  - side: US
    rule: Battle 5
    place:
      - {areas: [us-5], units: [Player's squad, Engineer half squad]}
  - side: German
    rule: Battle 5
    place:
      - {areas: [german-5], units: [SdKfz 234 Puma], option: full-force}

reinforcements:
  - {use: special-rules, tags: [jabos, low-ammo-us, low-ammo-german, low-fuel-us, roadblocks], rule: Battle 5}
events:
  - {id: us-a, turn: "1", kind: remind, table: us-a, text: "Starting force: 1 roll on US table A.", rule: Battle 5}
  - {id: us-b, turn: "1", kind: remind, table: us-b, text: "Starting force: 3 rolls on US table B.", rule: Battle 5}
  - {id: us-c, turn: "1", kind: remind, table: us-c, text: "Starting force: 1 roll on US table C.", rule: Battle 5}
  - {id: us-d, turn: "1", kind: remind, table: us-d, text: "Starting force: 1 roll on US table D.", rule: Battle 5}
  - {id: german-a, turn: "1", kind: remind, table: german-a, text: "Starting force: 3 rolls on German table A.", rule: Battle 5}
  - {id: german-b-full-force, turn: "1", kind: remind, table: german-b, text: "Starting force: 1 roll on German table B.", option: full-force, rule: Battle 5}
  - {id: german-c-full-force, turn: "1", kind: remind, table: german-c, text: "Starting force: 3 rolls on German table C.", option: full-force, rule: Battle 5}

victory:
  rule: Battle 5
  conditions:
    - {side: US, text: Keep the armour from leaving by the west edge until turn 12.}
    - {side: German, text: Send two or more armoured vehicles off by the west road by turn 12.}
  outcomes:
    - {result: Two or more armoured vehicles exit, next: "6"}
    - {result: The US prevents that, next: "7"}

notes:
  - {title: Creek, text: Infantry in it is safe from the main and coaxial guns of vehicles on the road east of the culvert., rule: Battle 5}
  - {title: Culvert, text: "Men can only crawl through. Destroying it cuts the road, but vehicles can go round by the north.", rule: Battle 5}
