# The charts, from your own copy of the game. The lines after # show the form; their values are made up.
format: 1
# What the numbers on a counter mean, from the left.
#factors:
#  - {names: [attack, defence, move]}
# What a hex costs where the chart says nothing.
#movement: {cost: 1}
# The terrain chart. It uses the names in terrain.yaml.
#terrain:
#  - {in: [Woods], move: 2, shift: -1}
#  - {across: [river], move: "+1", attack: "x1/2"}
#  - {along: [road], move: "1/2"}
# How a battle is worked out. The table itself goes in tables.yaml.
#combat:
#  table: my-combat
#  results:
#    - {result: A1, attacker: {steps: 1}}
#    - {result: DR, defender: {retreat: 1}}
