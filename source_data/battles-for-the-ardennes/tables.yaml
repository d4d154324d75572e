format: 1
tables:
  - id: surrender
    title: Surrender
    die: d6
    note: For each isolated green unit or stack, as the enemy's supply phase begins.
    rule: "16.52"
    rows:
      - {from: 1, to: 5, result: Fights on}
      - {roll: 6, result: Eliminated, effects: [{send: eliminated, to: {in: {here: true}}}]}
