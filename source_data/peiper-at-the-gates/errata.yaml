format: 1
questions:
  - id: chance-of-snow
    question: Battles 1 and 2 list a snowstorm, and the rule calls for a roll to see whether it snows, but only battles 4, 9 and 11 give the chance (1 to 3). The module rolls just the storm's strength.
    scenarios: ["1", "2"]
    rule: Snowstorms
  - id: battle-3-uncovered-results
    question: No result covers a single vehicle that exits by turn 8 with none after it, or a bridge that still stands when none has exited. The players must agree on the next battle.
    scenarios: [3a, 3b]
    rule: Battle 3
  - id: battle-3-bonus-rolls
    question: Battle 2 awards one more roll on each of US tables A and B, and zone B's force already has one more of each than zone A's. The module takes these to be the same rolls.
    scenarios: [3b]
    rule: Battle 2
  - id: bomb-falls-long-twice
    question: The bomb falls long on both a 2 and a 3, and each other way on one number only. The table is as printed.
    scenarios: ["5"]
    rule: Jabos
  - id: battle-9-uncovered-results
    question: No result covers a patrol that fails but loses half its men or fewer. Every printed result leads to battle 10.
    scenarios: ["9"]
    rule: Battle 9
  - id: engineer-mine-marker
    question: The Engineers' anti-tank mine marker is printed as 4 inches by 4 feet. The module follows the mine rule's 4 by 4 inches.
    rule: Engineers
