# The notes of game.yaml as data. From this the module shows moves and odds, and referees them.
format: 1
factors:
  - {names: [strength, move], rule: "1"}
  - {units: [Art], values: {range: 2}, rule: "3"}

terrain:
  - {in: [clear], move: 1, rule: "2"}
  - {in: [Town], move: 1, rule: "2"}
  - {in: [Woods, Hills], move: 2, rule: "2"}
  - {in: [Marsh], move: 3, rule: "2"}
  - {along: [road], move: 1, rule: "2"}
  - {across: [river], unless: [road], move: "no", rule: "2"}
  - {in: [Town, Woods, Hills, Trench], die: -1, rule: "3"}
  - {across: [river], die: -1, rule: "3"}

movement: {phases: [Movement], rule: "2"}
zones: {stop: true, rule: "2"}

combat:
  rule: "3"
  phases: [Combat]
  table: combat
  below: "no"
  most_hexes: 1
  hex_once: true
  defend_once: false
  support: [{units: [Art]}]
  results:
    - {result: No effect, rule: "4"}
    - {result: A, attacker: {steps: 1}, rule: "4"}
    - {result: D, defender: {steps: 1}, rule: "4"}
    - {result: R, defender: {retreat: 1}, rule: "4"}
    - {result: D and R, defender: {steps: 1, retreat: 1}, rule: "4"}
  retreat: {blocked: step, rule: "4"}
  advance: {units: 1, rule: "4"}

# A town belongs to the side that last had a unit in it.
control: {rule: "5"}
