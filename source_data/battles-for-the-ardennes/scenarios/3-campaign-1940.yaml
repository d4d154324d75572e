format: 1
id: "1940"
title: The 1940 campaign
rule: "25"
first_turn: "1"
last_turn: "30"
setup: [campaign-1940]
reinforcements:
  - arrivals-1940
  - {use: optional-rules, except_tags: ["1944"]}
options:
  - {id: air-points, title: More air points, text: "The Germans get 5 a turn, and three times in the game may spend up to 3 on an attack.", rule: "26.31"}
events:
  - {id: air-points, option: air-points, turn: "1", until: "30", kind: remind, side: German, quiet: true, text: 5 air points this turn., effects: [{track: air-points, set: "5"}], rule: "26.31"}
