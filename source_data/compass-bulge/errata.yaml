format: 1
questions:
  - id: meuse-first-turn
    question: What remains of the card's turn track runs from 25 Dec AM to 26 Dec PM, and so does the module. Note B3 suggests that play starts earlier.
    scenarios: [meuse]
    rule: Meuse card
  - id: meuse-activation-delay
    question: Note B1 activates British units a player turn after a German unit comes near; B2 and B3 mention no wait. The module delays only the B1 unit.
    scenarios: [meuse]
    rule: Meuse B1
  - id: emergency-before-22
    question: The card does not say whether a crossing made before 22 Dec AM counts. The module asks from that turn on, and the players decide.
    scenarios: [campaign]
    rule: Campaign B4
