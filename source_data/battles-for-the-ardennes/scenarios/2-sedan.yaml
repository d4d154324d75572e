format: 1
id: sedan
title: Sedan
rule: "21"
board: single
first_turn: "1"
last_turn: "30"
reinforcements:
  - {use: optional-rules, except_tags: ["1944"]}
options:
  - {id: air-points, title: More air points, text: "The Germans get 3 a turn, and twice in the game may spend more than 1 on an attack.", rule: "21.22"}
events:
  - {id: air-points, option: air-points, turn: "1", until: "30", kind: remind, side: German, quiet: true, text: 3 air points this turn., effects: [{track: air-points, set: "3"}], rule: "21.22"}
