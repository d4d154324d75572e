format: 1
id: section-20
title: The game of section 20
summary: A one-map game whose name is lost with the top of the sheet.
rule: "20"
board: single
first_turn: "1"
last_turn: "30"
setup: [section-20]
reinforcements: [optional-rules]
