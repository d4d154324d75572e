format: 1
tables:
  - id: possible-snow
    title: Chance of snow
    group: Events
    die: d6
    scenarios: ["4", "9", "11"]
    rule: Battle 4
    rows:
      - {from: 1, to: 3, result: It snows, then: snowfall}
      - {from: 4, to: 6, result: No snow}

  - id: snowfall
    title: Snowfall
    group: Events
    die: d6
    scenarios: ["1", "2", "4", "9", "11"]
    rule: Snowstorms
    rows:
      - {from: 1, to: 4, result: "Blinding: sight 8 inches, 4 at night; half speed on foot; drivers' Rep -1", effects: [{track: snow, set: Blinding}]}
      - {roll: 5, result: "Moderate: sight 16 inches, 8 at night; a quarter slower on foot", effects: [{track: snow, set: Moderate}]}
      - {roll: 6, result: "Light: sight 24 inches, 12 at night", effects: [{track: snow, set: Light}]}

  - id: readiness
    title: Readiness
    group: Events
    die: d6
    scenarios: ["1", "8", "9"]
    rule: Random Readiness
    rows:
      - {from: 1, to: 3, result: Ready}
      - {from: 4, to: 6, result: "Unready: Rep -1 for 1d6 turns"}

  - id: fuel
    title: Fuel
    group: Events
    die: d6
    scenarios: ["5", "7", "10"]
    rule: Low Fuel
    rows:
      - {roll: 1, result: "3 turns"}
      - {roll: 2, result: "4 turns"}
      - {roll: 3, result: "5 turns"}
      - {roll: 4, result: "6 turns"}
      - {roll: 5, result: "7 turns"}
      - {roll: 6, result: "8 turns"}

  - id: mines
    title: Mines in a marker
    group: Events
    die: d6
    note: Their number is the APW against a vehicle's underside.
    rule: Anti-tank Mines
    rows:
      - {roll: 1, result: "3 mines"}
      - {roll: 2, result: "4 mines"}
      - {roll: 3, result: "5 mines"}
      - {roll: 4, result: "6 mines"}
      - {roll: 5, result: "7 mines"}
      - {roll: 6, result: "8 mines"}

  - id: jabo-bomb
    title: Fighter-bomber
    group: Events
    die: d6
    scenarios: ["5"]
    note: "Impact 4, APW 4, in a circle of 20 inches."
    rule: Jabos
    rows:
      - {roll: 1, result: On target}
      - {from: 2, to: 3, result: 2d6 inches long}
      - {roll: 4, result: 2d6 inches right}
      - {roll: 5, result: 2d6 inches short}
      - {roll: 6, result: 2d6 inches left}

  - id: track-damage
    title: Track damage
    group: Events
    die: d6
    rule: Track Damage
    rows:
      - {roll: 1, result: Immobilized}
      - {from: 2, to: 6, result: Still mobile}

  - id: hidden-kind
    title: "Hidden marker: kind"
    group: Events
    die: d6
    scenarios: ["9"]
    note: "Once for each marker, after all are placed. A mobile one, when spotted, is a roll on German table A."
    rule: Battle 9
    rows:
      - {roll: 1, result: Mobile}
      - {roll: 2, result: Stationary}
      - {roll: 3, result: Mobile}
      - {roll: 4, result: Stationary}
      - {roll: 5, result: Mobile}
      - {roll: 6, result: Stationary}

  - id: hidden-move
    title: "Hidden marker: move"
    group: Events
    die: d6
    scenarios: ["9"]
    note: "For each mobile marker, when active. A move is 1d6+2 inches."
    rule: Battle 9
    rows:
      - {roll: 1, result: Towards the enemy}
      - {roll: 2, result: To the enemy's left}
      - {roll: 3, result: Away from the enemy}
      - {roll: 4, result: To the enemy's right}
      - {from: 5, to: 6, result: Stays}

  - id: hidden-spotted
    title: "Hidden marker: stationary one spotted"
    group: Events
    die: d6
    scenarios: ["9"]
    rule: Battle 9
    rows:
      - {from: 1, to: 3, result: Table C, then: german-c}
      - {from: 4, to: 6, result: Table A, then: german-a}
