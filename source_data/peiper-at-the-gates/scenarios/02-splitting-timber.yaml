format: 1
id: "2"
title: Splitting Timber
summary: Dec 17. Engineers and infantry delay German armour on a forest track.
rule: Battle 2
board: table-2
first_turn: "1"
last_turn: "20"

sections:
  - side: US
    rule: Battle 2
    place:
      - {areas: [us-2], units: [Player's squad, {unit: Engineer half squad, count: 2}]}
  - side: German
    rule: Battle 2
    place:
      - {areas: [german-2], units: [Panzer IVH, SdKfz 251], note: "At most 6 inches from the road, or held off the table."}

reinforcements:
  - {use: special-rules, tags: [snowstorm, low-ammo-us, roadblocks, fallschirmjager], rule: Battle 2}
events:
  - {id: us-a, turn: "1", kind: remind, table: us-a, text: "Starting force: 2 rolls on US table A.", rule: Battle 2}
  - {id: us-b, turn: "1", kind: remind, table: us-b, text: "Starting force: 2 rolls on US table B.", rule: Battle 2}
  - {id: german-a, turn: "1", kind: remind, table: german-a, text: "Starting force: 3 rolls on German table A.", rule: Battle 2}
  - {id: german-b, turn: "1", kind: remind, table: german-b, text: "Starting force: 2 rolls on German table B.", rule: Battle 2}
  - {id: german-c, turn: "1", kind: remind, table: german-c, text: "Starting force: 1 roll on German table C.", rule: Battle 2}
  - {id: spare-bazooka, turn: "1", kind: remind, text: "If the US rolls gave no anti-tank weapon, take a bazooka with 1d3 rockets.", rule: Battle 2}
  - {id: twelve-turns, turn: "12", kind: remind, text: "The US has held if no German armour has left by the end of this turn.", rule: Battle 2}

victory:
  rule: Battle 2
  conditions:
    - {side: US, text: Let no armoured vehicle leave by the west edge for 12 turns.}
    - {side: German, text: Get armour off the west edge within 12 turns.}
  outcomes:
    - {result: The US holds the armour for 12 turns, next: "3b"}
    - {result: "The armour gets through; the US has no 90mm guns from now on", next: "3a"}

notes:
  - {title: Reinforcements, text: The US gets none. Germans held off the table may enter on any German activation., rule: Battle 2}
  - {title: If the US holds, text: "From then on US troops test Being Charged at Rep -1, never surrender, and refuse half of all SS and Fallschirmjäger surrenders.", rule: Battle 2}
