format: 1
formations:
  - id: german-1940
    name: German forces, 1940
    nation: German
    units:
      - {name: 10/8, type: Armor, size: Regiment, factors: [6-6], rule: "25.23"}
      - {name: 4/32, type: Infantry, inferred: The scan runs this division's three units together., rule: "25.22"}
      - {name: 94/32, type: Infantry, inferred: The scan runs this division's three units together., rule: "25.22"}
      - {name: 183/62, type: Infantry, rule: "25.22"}
      - {name: 164/62, type: Infantry, rule: "25.22"}
      - {name: 190/62, type: Infantry, rule: "25.22"}
      - {name: 28/8, type: Infantry, rule: "25.22"}
      - {name: 38/8, type: Infantry, rule: "25.22"}
      - {name: 84/8, type: Infantry, inferred: The scan has B4/8., rule: "25.22"}
      - {name: 7/28, type: Infantry, rule: "25.22"}
      - {name: 49/28, type: Infantry, rule: "25.22"}
      - {name: 83/28, type: Infantry, rule: "25.22"}
      - {name: 451/251, type: Infantry, rule: "25.22"}
      - {name: 459/251, type: Infantry, rule: "25.22"}
      - {name: 471/251, type: Infantry, rule: "25.22"}
  - id: french
    name: French forces
    nation: French
    units:
      - {name: 3 Spahi, size: Brigade, note: Its factors are illegible., inferred: The scan has 3 Spahl., rule: "25.21"}
      - {name: 1 Cavalry, designation: 1 Cav, type: Cavalry, size: Brigade, factors: [1-4], rule: "25.21"}
      - {name: 4/4 DLC, type: Cavalry, size: Brigade, factors: [4-4], rule: "25.23"}
      - {name: 14/4 DLC, factors: [2-5], rule: "25.23"}
  - id: belgian
    name: Belgian forces
    nation: Belgian
    units:
      - {name: 2e/2c, factors: [1-5], inferred: The scan has a stray mark after the first 2., rule: "25.21"}

  - id: german-1944
    name: German forces, 1944
    nation: German
    units:
      - {name: 5/3FJ, inferred: The scan has a bracket for the J., rule: "34.21"}
      - {name: 16/116, rule: "34.21"}
      - {name: 9H Panzer Division, designation: 9H, type: Armor, size: Division, note: Stands for all the division's units., rule: "30.34"}
      - {name: 2DR Panzer Division, designation: 2DR, type: Armor, size: Division, note: Stands for all the division's units., rule: "30.34"}
  - id: us
    name: US forces
    nation: US
    inferred: The sheet calls these Allied, and marks the one British unit among them as such.
    units:
      - {name: 333/84, rule: "34.21"}
      - {name: 334/84, rule: "34.21"}
      - {name: 335/84, inferred: The scan has a bracket for the slash., rule: "34.21"}
      - {name: CCR/3, rule: "34.21"}
      - {name: 119/30, rule: "34.21"}
  - id: british
    name: British forces
    nation: British
    units:
      - {name: RT/29, type: Armor, size: Regiment, factors: [3-6], rule: "20"}
      - {name: 34 Armored Brigade, designation: "34", type: Armor, size: Brigade, rule: "34.21"}
