format: 1
tables:
  - id: boggy
    title: Boggy
    group: Tests
    die: d6
    against: Rep
    note: "The driver's Rep, less 1 in a field."
    rule: Boggy
    rows:
      - {roll: 1, result: Moves}
      - {roll: 0, result: Bogged for this activation}

  - id: scrounge
    title: Scrounging ammunition
    group: Tests
    die: d6
    against: Rep
    note: The Rep of the man who is asked.
    rule: Low Ammo
    rows:
      - {roll: 1, result: There is enough to share}
      - {roll: 0, result: None to spare}

  - id: engine-freeze
    title: Engine freeze
    group: Tests
    die: d6
    dice: 2
    against: Rep
    note: "The driver's Rep, less 1 while it snows."
    rule: Engine Freeze
    rows:
      - {roll: 2, result: Moves}
      - {roll: 1, result: "Frozen; test again at the next activation roll"}
      - {roll: 0, result: Stuck for the whole battle}

  - id: reload
    title: Machine-gun reload
    group: Tests
    die: d6
    dice: 2
    against: Rep
    note: "The assistant's Rep, less 1 if he joined the crew during the battle."
    rule: Machinegun Reloading
    rows:
      - {roll: 2, result: Loaded at once}
      - {roll: 1, result: Loaded on its next activation}
      - {roll: 0, result: "Fouled belt: two activations"}

  - id: hasty-setup
    title: Hasty gun set-up
    group: Tests
    die: d6
    dice: 2
    against: Rep
    note: The team leader's Rep. Full crews only.
    rule: Setting Up Machineguns
    rows:
      - {roll: 2, result: Ready at once}
      - {roll: 1, result: Ready on its next activation}
      - {roll: 0, result: "Ready after two activations, with no new test"}

  - id: engineer-fire
    title: Engineers under fire
    group: Tests
    die: d6
    dice: 2
    against: Rep
    note: A Star picks his own result.
    rule: Engineers
    rows:
      - {roll: 2, result: "Charging, working and carrying wounded go on. The outgunned, and any who cannot fire, duck back. The rest move, then fire"}
      - {roll: 1, result: "Chargers with guns halt and fire, other chargers go on. Work in cover and carrying wounded go on. Men in cover fire at Rep -1. The rest duck back"}
      - {roll: 0, result: Chargers and workers duck back. Men in cover hunker down. Carriers of wounded drop prone. The rest run}

  - id: pioneer-fire
    title: Assault Pioneers under fire
    group: Tests
    die: d6
    dice: 2
    against: Rep
    note: A Star picks his own result.
    rule: Assault Pioneers
    rows:
      - {roll: 2, result: "Charging, working and carrying wounded go on. The outgunned, and any who cannot fire, duck back. The rest move, then fire"}
      - {roll: 1, result: "Chargers with a Target 2 weapon or better halt and fire, other chargers go on. Work in cover goes on. Carriers of wounded and men in cover fire at Rep -1. The rest duck back"}
      - {roll: 0, result: Chargers and workers duck back. Men in cover hunker down. Carriers of wounded drop prone. The rest run}

  - id: man-down
    title: Man down
    group: Tests
    die: d6
    dice: 2
    against: Rep
    note: "Optional. The Rep of a medic who gets there within 3 turns; one try for each man."
    rule: Medic
    rows:
      - {roll: 2, result: "Back in the fight, knocked down"}
      - {roll: 1, result: "Back in the fight, knocked down, at Rep -1"}
      - {roll: 0, result: Still out of the fight}

  - id: npc-objective
    title: "Solo: objective"
    group: Solo play
    die: d6
    dice: 2
    against: Rep
    note: The leader's Rep.
    rule: Tips for Playing Solo
    rows:
      - {roll: 2, result: Pursues its objective}
      - {roll: 1, result: "Roll again; one pass then counts as none"}
      - {roll: 0, result: "Attacks the nearest enemy seen (infantry: within 24 inches), else pursues its objective"}

  - id: npc-infantry
    title: "Solo: infantry movement"
    group: Solo play
    die: d6
    dice: 2
    against: Rep
    note: The leader's Rep. For infantry without tanks.
    rule: Tips for Playing Solo
    rows:
      - {roll: 2, result: "Fast move, by road or open ground"}
      - {roll: 1, result: "Normal move, by road or open ground"}
      - {roll: 0, result: Roll for its route, then: npc-route}

  - id: npc-tank
    title: "Solo: tank movement"
    group: Solo play
    die: d6
    dice: 2
    against: Rep
    note: The leader's Rep.
    rule: Tips for Playing Solo
    rows:
      - {roll: 2, result: "Top speed; with infantry, at their pace"}
      - {roll: 1, result: "Normal speed; with infantry, at their pace"}
      - {roll: 0, result: "With infantry, half speed. Alone, roll for its route", then: npc-route}

  - id: npc-route
    title: "Solo: route"
    group: Solo play
    die: d6
    rule: Tips for Playing Solo
    rows:
      - {from: 1, to: 3, result: "Normal move, by road or open ground"}
      - {from: 4, to: 6, result: Through vegetation (a tank only if that is shorter)}

  - id: npc-impasse
    title: "Solo: vehicle in doubt"
    group: Solo play
    die: d6
    max_modifier: 1
    note: Add 1 under fire.
    rule: Tips for Playing Solo
    rows:
      - {from: 1, to: 3, result: Advances}
      - {from: 4, to: 5, result: Halts}
      - {from: 6, result: Reverses}
