format: 1
tables:
  - id: us-a
    title: "US table A: infantry"
    group: US forces
    die: d6
    rule: US Table A
    rows:
      - {from: 1, to: 2, result: US infantry half squad}
      - {roll: 3, result: ".30 cal MMG team"}
      - {from: 4, to: 5, result: US infantry squad}
      - {roll: 6, result: Engineer half squad}

  - id: us-b
    title: "US table B: support"
    group: US forces
    die: d6
    rule: US Table B
    rows:
      - {roll: 1, result: 57mm AT gun}
      - {roll: 2, result: US medic}
      - {roll: 3, result: "Bazooka team, 1d6 rockets"}
      - {roll: 4, result: "60mm mortar, 3d6 rounds"}
      - {roll: 5, result: ".50 cal HMG team"}
      - {roll: 6, result: 1d6 rifle grenades for each squad}

  - id: us-c
    title: "US table C: vehicles"
    group: US forces
    die: d6
    rule: US Table C
    rows:
      - {roll: 1, result: Jeep}
      - {roll: 2, result: US half-track}
      - {roll: 3, result: M8}
      - {roll: 4, result: M4 Sherman 75mm}
      - {roll: 5, result: M4 Sherman 76mm}
      - {roll: 6, result: M10}

  - id: us-d
    title: "US table D: special"
    group: US forces
    die: d6
    rule: US Table D
    rows:
      - {roll: 1, result: "90mm AT gun, unless battle 2 was lost"}
      - {from: 2, to: 3, result: One artillery barrage}
      - {roll: 4, result: 1d6 mine markers, then: mine-kind}
      - {roll: 5, result: "Engineer squad, with a flamethrower"}
      - {roll: 6, result: "Special AP rounds: APW +1 for AT and tank guns. Without such guns, roll again"}

  - id: mine-kind
    title: Kind of mines
    group: US forces
    die: d6
    rule: US Table D
    rows:
      - {from: 1, to: 3, result: Anti-tank mines}
      - {from: 4, to: 6, result: Anti-personnel mines}

  - id: us-reinforcements
    title: US reinforcements
    group: US forces
    die: d6
    note: Whenever reinforcements are due. They enter in their side's deployment zone.
    rule: Extra Reinforcements
    rows:
      - {from: 1, to: 3, result: Table A, then: us-a}
      - {from: 4, to: 5, result: Table B, then: us-b}
      - {roll: 6, result: Table C, then: us-c}

  - id: engineer-equipment
    title: Engineer equipment
    group: US forces
    die: d6
    note: Besides the explosives that Engineers always have.
    rule: Engineers
    rows:
      - {roll: 1, result: Half of 1d6 anti-personnel mine markers}
      - {roll: 2, result: One anti-tank mine marker}
      - {roll: 3, result: "57mm recoilless rifle, 1d6 rounds"}
      - {from: 4, to: 5, result: "Bazooka, 1d6 rockets"}
      - {roll: 6, result: Flamethrower}

  - id: patrol-equipment
    title: Patrol equipment
    group: US forces
    die: d6
    scenarios: ["9"]
    rule: Battle 9
    rows:
      - {from: 1, to: 3, result: Anti-tank grenades}
      - {from: 4, to: 5, result: Satchel charges}
      - {roll: 6, result: "Bazooka, 1d6 rockets"}

  - id: replacement
    title: Replacement for the player's squad
    group: US forces
    die: d6
    note: "After a battle, once for each man lost."
    rule: Setting Up the Player's Squad
    rows:
      - {from: 1, to: 4, result: Nobody}
      - {from: 5, to: 6, result: A new man joins}

  - id: german-a
    title: "German table A: infantry"
    group: German forces
    die: d6
    rule: German Table A
    rows:
      - {from: 1, to: 2, result: SS infantry half squad}
      - {roll: 3, result: MG42 team}
      - {from: 4, to: 5, result: SS infantry squad}
      - {roll: 6, result: Assault Pioneer half squad}

  - id: german-b
    title: "German table B: support"
    group: German forces
    die: d6
    rule: German Table B
    rows:
      - {roll: 1, result: One mortar barrage from off the table}
      - {roll: 2, result: German medic}
      - {roll: 3, result: "Panzerschreck team, 1d6 rockets"}
      - {roll: 4, result: Half of 1d6 Panzerfausts for each squad}
      - {roll: 5, result: 1d6 StG44s or 1d6 rifle grenades in all}
      - {roll: 6, result: One artillery barrage from off the table}

  - id: german-c
    title: "German table C: vehicles"
    group: German forces
    die: d6
    rule: German Table C
    rows:
      - {from: 1, to: 2, result: SdKfz 251}
      - {roll: 3, result: SdKfz 234 Puma}
      - {from: 4, to: 5, result: Panzer IVH}
      - {roll: 6, result: Panther}

  - id: german-d
    title: "German table D: special"
    group: German forces
    die: d6
    rule: German Table D
    rows:
      - {roll: 1, result: SdKfz 251 with infantry gun}
      - {from: 2, to: 3, result: "One artillery barrage, on an activation die of 1"}
      - {roll: 4, result: Wirbelwind}
      - {roll: 5, result: Assault Pioneer squad}
      - {roll: 6, result: King Tiger}

  - id: german-reinforcements
    title: German reinforcements
    group: German forces
    die: d6
    note: Whenever reinforcements are due. They enter in their side's deployment zone.
    rule: Extra Reinforcements
    rows:
      - {from: 1, to: 3, result: Table A, then: german-a}
      - {from: 4, to: 5, result: Table B, then: german-b}
      - {roll: 6, result: Table C, then: german-c}

  - id: pioneer-squad-weapon
    title: Assault Pioneer squad weapon
    group: German forces
    die: d6
    note: "Once for a full squad, besides its MG42."
    rule: Assault Pioneers
    rows:
      - {from: 1, to: 2, result: Flamethrower}
      - {from: 3, to: 4, result: "Panzerschreck, 1d6 rockets"}
      - {from: 5, to: 6, result: 1d6 anti-tank grenades}

  - id: pioneer-weapon
    title: Assault Pioneer weapon
    group: German forces
    die: d6
    note: For each figure that is no specialist.
    rule: Assault Pioneers
    rows:
      - {roll: 1, result: Kar98}
      - {from: 2, to: 3, result: G43}
      - {from: 4, to: 5, result: MP44}
      - {roll: 6, result: MP40}

  - id: fj-group
    title: Fallschirmjäger group
    group: German forces
    die: d6
    scenarios: ["1", "2"]
    note: Then roll each figure's Rep and weapon.
    rule: Fallschirmjäger
    rows:
      - {roll: 1, result: "3 figures", then: fj-special}
      - {roll: 2, result: "4 figures", then: fj-special}
      - {roll: 3, result: "5 figures", then: fj-special}
      - {roll: 4, result: "6 figures", then: fj-special}
      - {roll: 5, result: "7 figures", then: fj-special}
      - {roll: 6, result: "8 figures", then: fj-special}

  - id: fj-special
    title: Fallschirmjäger special item
    group: German forces
    die: d6
    scenarios: ["1", "2"]
    rule: Fallschirmjäger
    rows:
      - {roll: 1, result: Nothing}
      - {roll: 2, result: One of them is a medic}
      - {roll: 3, result: Rifle grenades}
      - {roll: 4, result: MG42}
      - {roll: 5, result: 1d3 Panzerfaust 60s}
      - {roll: 6, result: "Panzerschreck, 1d6 rockets"}

  - id: fj-rep
    title: Fallschirmjäger Rep
    group: German forces
    die: d6
    scenarios: ["1", "2"]
    rule: Fallschirmjäger
    rows:
      - {roll: 1, result: Rep 3, then: fj-weapon}
      - {from: 2, to: 5, result: Rep 4, then: fj-weapon}
      - {roll: 6, result: Rep 5, then: fj-weapon}

  - id: fj-weapon
    title: Fallschirmjäger weapon
    group: German forces
    die: d6
    scenarios: ["1", "2"]
    rule: Fallschirmjäger
    rows:
      - {roll: 1, result: Pistol}
      - {from: 2, to: 3, result: G43}
      - {roll: 4, result: MP40}
      - {from: 5, to: 6, result: MP44}
