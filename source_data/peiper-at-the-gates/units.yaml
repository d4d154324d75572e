format: 1
formations:
  - id: us-troops
    name: US troops
    nation: US Army
    units:
      - {name: Player's squad, designation: Player, type: Infantry, size: squad, rule: Setting Up the Player's Squad}
      - {name: 82nd Airborne patrol, designation: Patrol, type: Paratroops, size: squad, ratings: {Men: up to 10}, rule: Battle 9}
      - {name: US figure, designation: Figure, type: Infantry, generic: true, note: One man. Generate him from NUTS! and set his Rep., rule: Setting Up the Player's Squad}
      - {name: US infantry squad, designation: Squad, type: Infantry, size: squad, generic: true, rule: US Table A}
      - {name: US infantry half squad, designation: Half squad, type: Infantry, size: half squad, generic: true, rule: US Table A}
      - {name: Engineer squad, designation: Engineers, type: Engineers, size: squad, generic: true, rule: US Table D}
      - {name: Engineer half squad, designation: Half squad, type: Engineers, size: half squad, generic: true, rule: US Table A}
      - {name: .30 cal MMG team, designation: .30 cal, type: Machine gun, size: team, generic: true, ratings: {Crew: "3"}, rule: US Table A}
      - {name: .50 cal HMG team, designation: .50 cal, type: Machine gun, size: team, generic: true, ratings: {Crew: "3"}, rule: US Table B}
      - {name: Bazooka team, designation: Bazooka, type: Anti-tank, size: team, generic: true, ratings: {Crew: "2"}, rule: US Table B}
      - {name: 60mm mortar, designation: 60mm, type: Mortar, generic: true, rule: US Table B}
      - {name: 57mm AT gun, designation: 57mm, type: Anti-tank, generic: true, ratings: {Crew: "3"}, rule: US Table B}
      - {name: 90mm AT gun, designation: 90mm, type: Anti-tank, generic: true, rule: US Table D}
      - {name: US medic, designation: Medic, type: Medic, generic: true, rule: US Table B}
  - id: us-vehicles
    name: US vehicles
    nation: US Army
    units:
      - {name: Jeep, type: Scout vehicle, generic: true, ratings: {Crew: "2", Weapon: .30 cal MMG}, rule: US Table C}
      - {name: US half-track, designation: Half-track, type: Half-track, generic: true, ratings: {Crew: "2"}, rule: US Table C}
      - {name: M8, type: Scout vehicle, generic: true, ratings: {Crew: "4"}, rule: US Table C}
      - {name: M4 Sherman, designation: M4, type: Tank, generic: true, note: The battle does not say which gun it has., rule: Battle 8}
      - {name: M4 Sherman 75mm, designation: M4 75mm, type: Tank, generic: true, ratings: {Crew: "5"}, rule: US Table C}
      - {name: M4 Sherman 76mm, designation: M4 76mm, type: Tank, generic: true, ratings: {Crew: "5"}, rule: US Table C}
      - {name: M10, type: Tank destroyer, generic: true, ratings: {APW: "7"}, rule: US Table C}
  - id: german-troops
    name: German troops
    nation: SS
    units:
      - {name: German figure, designation: Figure, type: Infantry, generic: true, note: One man. Generate him from NUTS! and set his Rep., rule: Assault Pioneers}
      - {name: SS infantry squad, designation: Squad, type: Infantry, size: squad, generic: true, rule: German Table A}
      - {name: SS infantry half squad, designation: Half squad, type: Infantry, size: half squad, generic: true, rule: German Table A}
      - {name: Assault Pioneer squad, designation: Pioneers, type: Engineers, size: squad, generic: true, rule: German Table D}
      - {name: Assault Pioneer half squad, designation: Half squad, type: Engineers, size: half squad, generic: true, rule: German Table A}
      - {name: MG42 team, designation: MG42, type: Machine gun, size: team, generic: true, ratings: {Crew: "3"}, rule: German Table A}
      - {name: Panzerschreck team, designation: Pzschreck, type: Anti-tank, size: team, generic: true, ratings: {Crew: "2"}, rule: German Table B}
      - {name: German medic, designation: Medic, type: Medic, generic: true, rule: German Table B}
  - id: german-vehicles
    name: German vehicles
    nation: SS
    units:
      - {name: SdKfz 251, designation: "251", type: Half-track, generic: true, ratings: {Crew: "2"}, aliases: [Sdfk 251], rule: German Table C}
      - {name: SdKfz 251 with infantry gun, designation: 251 IG, type: Half-track, generic: true, rule: German Table D}
      - {name: SdKfz 234 Puma, designation: Puma, type: Scout vehicle, generic: true, aliases: [Sdfk 234 Puma], rule: German Table C}
      - {name: Panzer IVH, designation: Pz IVH, type: Tank, generic: true, rule: German Table C}
      - {name: Panther, type: Tank, generic: true, rule: German Table C}
      - {name: King Tiger, type: Tank, generic: true, rule: German Table D}
      - {name: King Tiger 334, designation: "334", type: Tank, rule: Battle 10}
      - name: Wirbelwind
        type: Flak
        generic: true
        ratings: {Armor: 4/3, Speed: 20/14, Crew: "5", Target: "8", Impact: "4", APW: "2", Range: "48"}
        note: Quad 2cm gun and a hull machine gun. The open turret has side armour 2.
        rule: Vehicle Spotlight
  - id: fallschirmjager
    name: Fallschirmjäger
    nation: Luftwaffe
    units:
      - {name: Fallschirmjäger Rep 3, designation: FJ, type: Paratroops, generic: true, ratings: {Rep: "3"}, rule: Fallschirmjäger}
      - {name: Fallschirmjäger Rep 4, designation: FJ, type: Paratroops, generic: true, ratings: {Rep: "4"}, rule: Fallschirmjäger}
      - {name: Fallschirmjäger Rep 5, designation: FJ, type: Paratroops, generic: true, ratings: {Rep: "5"}, rule: Fallschirmjäger}
