format: 1
id: december-22
title: The 22 December scenario
rule: "34"
first_turn: "1"
last_turn: "30"
setup: [december-22]
reinforcements: [optional-rules]
