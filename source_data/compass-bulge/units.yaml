format: 1
formations:
  - id: german
    name: German forces
    nation: German
    units:
      - {name: KG Peiper, rule: Meuse A1}
      - {name: German combat unit, designation: German, generic: true, note: Stands for any unit that the cards do not name., rule: Campaign British arrivals}

  - id: us
    name: US forces
    nation: US
    units:
      - {name: 82/505, rule: Meuse A1}
      - {name: 82/508, rule: Meuse A1}
      - {name: Antwerp X/Liège AAA Regiment, designation: X/Liège, type: AAA, size: Regiment, inferred: The card lists it under an A note like the other US units., rule: Meuse A2}
      - {name: Allied combat unit, designation: Allied, generic: true, note: Stands for any unit that the cards do not name., rule: Campaign B7}
  - {id: 2-armor, name: US 2nd Armor Division, nation: US, size: Division, rule: Campaign B9}

  - id: xxx-corps
    name: British XXX Corps
    nation: British
    rule: Campaign British arrivals
    units:
      - {name: XXX-R-Force, rule: Campaign B9}
      - {name: 31T/1FFY/B, note: "May go anywhere, but only with US 2nd Armor Division.", rule: Campaign B9}
      - {name: Long-Range Recce, designation: LR Recce, type: Recce, rule: Meuse B6}
  - id: 29-armored
    name: British 29th Armored Brigade
    parent: xxx-corps
    size: Brigade
    rule: Meuse B2
    units:
      - {name: 29th Armored unit 1, designation: 29 (1), unnamed: true, rule: Meuse B2}
      - {name: 29th Armored unit 2, designation: 29 (2), unnamed: true, rule: Meuse B2}
      - {name: 29th Armored unit 3, designation: 29 (3), unnamed: true, rule: Meuse B2}
  - id: 53-division
    name: British 53rd Division
    parent: xxx-corps
    size: Division
    rule: Meuse B3
    units:
      - {name: 53/71, rule: Meuse B3}
      - {name: 53/158, rule: Meuse B3}
      - {name: 53/160, rule: Meuse B3}
  - id: stand-ins
    name: British units known only by their note
    parent: xxx-corps
    units:
      - {name: Campaign B1 unit, designation: B1, unnamed: true, rule: Campaign B1}
      - {name: Campaign B2 unit, designation: B2, unnamed: true, rule: Campaign B2}
      - {name: Campaign B3 unit, designation: B3, unnamed: true, rule: Campaign B3}
      - {name: Campaign B4 unit, designation: B4, unnamed: true, rule: Campaign B4}
      - {name: Campaign B5 unit, designation: B5, unnamed: true, rule: Campaign B5}
      - {name: Campaign B6 unit, designation: B6, unnamed: true, rule: Campaign B6}
      - {name: Campaign B7 unit, designation: B7, unnamed: true, rule: Campaign B7}
      - {name: Campaign B8 unit, designation: B8, unnamed: true, rule: Campaign B8}
      - {name: Meuse B1 unit, designation: B1, unnamed: true, rule: Meuse B1}
      - {name: Meuse B4 unit, designation: B4, unnamed: true, rule: Meuse B4}
      - {name: Meuse B5 unit, designation: B5, unnamed: true, rule: Meuse B5}
