format: 1
id: "1"
title: Bloodying the Nose
summary: "Dec 17, early morning. The German vanguard runs into Americans dug in at a farm."
rule: Battle 1
board: table-1
first_turn: "1"
last_turn: "20"
opens_campaign: true

sections:
  - side: US
    rule: Battle 1
    place:
      - {areas: [us-1], units: [Player's squad]}

reinforcements:
  - {use: special-rules, tags: [snowstorm, low-ammo-us, readiness-us, extra-german, fallschirmjager], rule: Battle 1}
events:
  - {id: us-a, turn: "1", kind: remind, table: us-a, text: "Starting force: 2 rolls on US table A.", rule: Battle 1}
  - {id: us-b, turn: "1", kind: remind, table: us-b, text: "Starting force: 2 rolls on US table B.", rule: Battle 1}
  - {id: german-a, turn: "1", kind: remind, table: german-a, text: "Starting force: 4 rolls on German table A.", rule: Battle 1}
  - {id: german-b, turn: "1", kind: remind, table: german-b, text: "Starting force: 1 roll on German table B.", rule: Battle 1}
  - {id: german-c, turn: "1", kind: remind, table: german-c, text: "Starting force: 2 rolls on German table C.", rule: Battle 1}
  - {id: german-d, turn: "1", kind: remind, table: german-d, text: "Starting force: 1 roll on German table D.", rule: Battle 1}

victory:
  rule: Battle 1
  conditions:
    - {side: US, text: Slow the advance without being surrounded. Leave by the west edge once German infantry is through the line.}
    - {side: German, text: "Advance from the east edge, through the US line."}
  outcomes:
    - {result: The battle is over, next: "2"}

notes:
  - {title: Deployment, text: "The whole German force is rolled, and starts up to 6 inches from the east edge.", rule: Battle 1}
  - {title: Terrain, text: Hedgerows cannot be crossed or seen through., rule: Battle 1}
