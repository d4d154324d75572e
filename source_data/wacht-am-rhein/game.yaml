# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
id: wacht-am-rhein
title: Wacht am Rhein
version: "1.0.0"
description: The Battle of the Bulge by battalions and companies, Dec 16, 1944 to Jan 8, 1945.

# The Allied player turn comes first (40.1.0, 41.1.0). The teams are the armies of 9.2.1 and 9.2.2.
sides:
  - {id: Allied, colour: "#2f6db3", teams: [US 1st Army, US 3rd Army, British XXX Corps], aliases: [Allies]}
  - {id: German, colour: "#b3382f", teams: [6th Panzer Army, 5th Panzer Army, 7th Army], aliases: [Germany]}

# The book names the colours; the exact shades are this pack's.
nations:
  - {id: US, side: Allied, colour: "#4b6238", ink: "#ffffff", aliases: [American], rule: "1.4.0"}
  - {id: British, side: Allied, colour: "#dcc79a", ink: "#000000", aliases: [CW, Commonwealth], rule: "1.4.0"}
  - {id: French, side: Allied, colour: "#5b92cf", ink: "#ffffff", aliases: [Free French], rule: "1.4.0"}
  - {id: Wehrmacht, side: German, colour: "#a9ada0", ink: "#000000", rule: "1.4.0"}
  - {id: Luftwaffe, side: German, colour: "#b1cfe4", ink: "#000000", rule: "1.4.0"}
  - {id: SS, side: German, colour: "#1c1c1c", ink: "#ffffff", aliases: [Waffen SS], rule: "1.4.0"}

# The book's checkpoints: GT 39 is Dec 28 PM (21.4.1), GT 73 is Jan 8 Night (52.1.0).
calendar:
  first_day: "1944-12-14"
  last_day: "1945-01-08"
  times: [AM, PM, Night]
  special_days:
    - {day: "1944-12-16", times: [Pre-dawn, AM, PM, Night]}
  turn_one: Dec 16 Pre-dawn
  rule: "3.1.0"

# The joint phases of 3.3.1, then the longest list for a player turn that this book prints (29.1.0).
phases:
  - Air Allocation
  - Weather
  - Command
  - Logistics
  - Mode Determination
  - Construction
  - Movement
  - Inactive Player Exploit
  - Combat
  - Active Player Exploit
  - Administration

boards:
  - id: ardennes
    name: The Ardennes
    grid: flat-hexes
    shifted: odd
    columns: {first: 10, last: 70}
    rows: {first: 1, last: 34}
    inferred: >-
      The book's hexes run from column 10 to 70 and from row 01 to 34. Its bridges that span two
      rows (1806/1705, 3326/3227, 4822/4721, 4517/4418) touch only if odd columns sit lower.
    rule: "2.0"
    # A hex that two sheets share goes by the name of the one listed first.
    sheets:
      - {id: SE, name: Southeast map, rule: "2.0"}
      - {id: SW, name: Southwest map, rule: "2.0", join: {hex: SW7005, same_as: SE1005, inferred: "Play areas C and D share a border, which 40.2.0 draws down column 70 and 41.2.0 down column 10."}}
      - {id: NE, name: Northeast map, rule: "2.0", join: {hex: NE4434, same_as: SE4401, inferred: "Row 34 is named in even columns only, and 21.1.3 has part hexes between 2733 and 4333: the sheets end in the middle of row 34, which fits one shared row."}}
      - {id: NW, name: Northwest map, rule: "2.0", join: {hex: NW7029, same_as: NE1029, inferred: "One border turns at NW6727 and then at 7029 in 40.2.0, and at NW6727 and then at 1029 in 41.2.0."}}

# A name stands once for each different hex that the book gives it.
places:
  - {name: Bitburg, hexes: [SE6319], rule: "2.0"}
  - {name: Herstal, hexes: [NE2101], rule: "9.2.2b"}
  - {name: Namur, hexes: [NW4114], rule: "9.2.2b"}
  - {name: Sedan, hexes: [SW4034], rule: "9.2.2b"}
  - {name: Givet, hexes: [SW3703], rule: "9.2.2b"}
  - {name: Colmar, hexes: [SE4130], rule: "9.2.9a"}
  - {name: Ettelbruck, hexes: [SE4126], aliases: [Ettlebruck], rule: "9.2.9a"}
  - {name: St. Vith, hexes: [NE4430], rule: "9.2.9b"}
  - {name: Rodt, hexes: [NE4129], rule: "9.2.10"}
  - {name: Monschau, hexes: [NE5111], rule: "9.2.11"}
  - {name: Eupen, hexes: [NE4105], rule: "9.2.11"}
  - {name: Herve, hexes: [NE2904], rule: "9.2.12"}
  - {name: Verviers, hexes: [NE3208], rule: "9.2.12"}
  - {name: Bullingen, hexes: [NE5121], rule: "9.2.14"}
  - {name: Kesternich, hexes: [NE5608], rule: "9.2.14"}
  - {name: Elsenborn, hexes: [NE5018], rule: "9.2.14"}
  - {name: Kalterherberg, hexes: [NE5014], rule: "9.2.14"}
  - {name: Mutzenich, hexes: [NE5011], rule: "9.2.14"}
  - {name: Malmedy, hexes: [NE4020], rule: "9.2.16"}
  - {name: Spa, hexes: [NE3215], rule: "9.2.16"}
  - {name: Werbomont, hexes: [NE2220], rule: "9.2.16"}
  - {name: Bastogne, hexes: [SE2215, SE2216], rule: "15.2.0a"}
  - {name: Trier, hexes: [SE6834], aliases: [Tier], rule: "15.2.0b"}
  - {name: Prum, hexes: [SE5902], rule: "15.2.0b"}
  - {name: Schleiden, hexes: [NE6313], rule: "15.2.0b"}
  - {name: Stadkyll, hexes: [NE6526], rule: "15.2.0b"}
  - {name: St. Vith, hexes: [NE4403], rule: "15.2.7"}
  - {name: Francorchamps, hexes: [NE3618], rule: "16.6.1"}
  - {name: Jalhay, hexes: [NE3710], rule: "16.6.1"}
  - {name: Tiege, hexes: [NE3413], rule: "16.6.1"}
  - {name: Louveigne, hexes: [NE2412], rule: "16.6.1"}
  - {name: Fleron, hexes: [NE2305], rule: "16.6.1"}
  - {name: Theux, hexes: [NE2911], rule: "16.6.1"}
  - {name: Houffalize, hexes: [SE2607], rule: "29.1.0"}
  - {name: Vielsalm, hexes: [SE3429], rule: "30.3.0"}
  - {name: Stavelot, hexes: [NE3521], rule: "35.3.1"}
  - {name: Vielsalm, hexes: [NE3429], rule: "35.3.1"}
  - {name: Wiltz, hexes: [SE3318], rule: "35.3.1"}
  - {name: Clervaux, hexes: [SE3813], rule: "35.3.1"}
  - {name: Diekirch, hexes: [SE4426], rule: "35.3.1"}
  - {name: Echternach, hexes: [SE5730], rule: "35.3.1"}
  - {name: Roetgen, hexes: [NE4905], rule: "35.3.1"}
  - {name: Trier, hexes: [SE7034], rule: "37.4.1"}
  - {name: Foy-Notre Dame, hexes: [NW4728], inferred: The book puts it only near this hex., rule: "40.0"}
  - {name: Conneux, hexes: [NW5030], rule: "40.0"}
  - {name: Namur, hexes: [NW4113], rule: "53.0"}
  - {name: Givet, hexes: [SW3702], rule: "53.0"}

areas:
  # The printed map marks the entry areas. The book gives the hexes of only two.
  - {id: A, name: Entry A, kind: entry, side: Allied, edge: south, on_sheets: [SE], inferred: "The 4th Infantry Division, in the southeast corner, draws supply from it.", rule: "9.2.8a"}
  - {id: B, name: Entry B, kind: entry, side: Allied, edge: south, on_sheets: [SE], inferred: It lies between A and C., rule: "53.0"}
  - {id: C, name: Entry C, kind: entry, side: Allied, edge: south, on_sheets: [SE], inferred: A scenario on the SE sheet alone uses it., rule: "38.4.2"}
  - {id: D, name: Entry D, kind: entry, side: Allied, edge: south, on_sheets: [SE], inferred: A scenario on the SE sheet alone uses it., rule: "38.4.2"}
  - {id: E, name: Entry E, kind: entry, side: Allied, edge: south, on_sheets: [SW], inferred: "The letters run westward, 38.4.2 stops at D, and 35.4.0 has arrivals on this edge.", rule: "53.0"}
  - {id: F, name: Entry F, kind: entry, side: Allied, edge: south, on_sheets: [SW], inferred: It lies west of E., rule: "53.0"}
  - {id: G, name: Entry G, kind: entry, side: Allied, edge: north, line: [NE3801, NE4801], rule: "53.0"}
  - {id: H, name: Entry H, kind: entry, side: Allied, edge: north, on_sheets: [NE], rule: "31.4.2"}
  - {id: I, name: Entry I, kind: entry, side: Allied, edge: north, on_sheets: [NW], rule: "31.4.2"}
  - {id: H-I, name: Entry H-I, kind: entry, side: Allied, edge: north, line: [NE3201, NW5301], rule: "53.0"}
  - {id: J, name: Entry J, kind: entry, side: Allied, edge: north, on_sheets: [NW], inferred: It lies between I and the west edge., rule: "53.0"}
  - {id: NW, name: NW west edge, kind: entry, side: Allied, edge: west, on_sheets: [NW], rule: "53.0"}
  - {id: SW, name: SW west edge, kind: entry, side: Allied, edge: west, on_sheets: [SW], rule: "53.0"}
  - {id: 6P, name: Entry 6P, kind: entry, side: German, edge: east, on_sheets: [NE], aliases: [6th Pz Army], rule: "9.2.15a"}
  - {id: 5P, name: Entry 5P, kind: entry, side: German, edge: east, on_sheets: [SE, NE], aliases: [5th Pz Army], inferred: "9.2.15b puts it on the SE sheet, and 45.1.0 on the NE sheet too.", rule: "53.0"}
  - {id: 7A, name: Entry 7A, kind: entry, side: German, edge: east, on_sheets: [SE], aliases: [7th Army], rule: "39.1.0"}
  - {id: 6th-army-supply, name: 6th Pz Army supply, hexes: [NE6313, NE6526], colour: &supply "#b3382f", rule: "15.2.0b"}
  - {id: 5th-army-supply, name: 5th Pz Army supply, hexes: [SE5902], colour: *supply, rule: "15.2.0b"}
  - {id: 7th-army-supply, name: 7th Army supply, hexes: [SE6834, SE6319], colour: *supply, rule: "15.2.0b"}
  - {id: out-of-play, name: Out of play, boundary: [NE5201, NE5203, NE6409, NE7006, NE7001], colour: "#777777", inferred: The sheet's corner closes the line., rule: "9.2.6"}
  - {id: northern-sector, name: Northern sector, boundary: [NE4501, NE4702, NE4707, NE5009, NE5010, NE6410, NE7007, NE7006, NE6409, NE5203, NE5201], colour: "#b0a070", inferred: It ends where the area of 9.2.6 begins., rule: "30.1.0"}

# 27.3.1 explains some abbreviations. The symbols are this pack's: the book shows no counter.
unit_types:
  - {id: HQ, name: Headquarters, symbol: [headquarters], role: headquarters}
  - {id: Ldr, name: Leader, symbol: [leader], role: leader, rule: "23.0"}
  - {id: Inf, name: Infantry, symbol: [infantry]}
  - {id: Mot Inf, name: Motorised infantry, symbol: [infantry, motorised]}
  - {id: Arm Inf, name: Armoured infantry, symbol: [infantry, armour], aliases: [Mech Inf], rule: "27.3.1"}
  - {id: PzG, name: Panzergrenadier, symbol: [infantry, armour], aliases: [PzGd], rule: "27.3.1"}
  - {id: Para Inf, name: Parachute infantry, symbol: [infantry, airborne], aliases: [Para]}
  - {id: Glider Inf, name: Glider infantry, symbol: [infantry, glider], aliases: [Glider]}
  - {id: Bicycle, name: Bicycle infantry, symbol: [infantry, bicycle], aliases: [Bicycle Inf]}
  - {id: MG, name: Machine gun, symbol: [infantry, machine-gun], rule: "27.3.1"}
  - {id: Sch, name: School, symbol: [infantry], inferred: The book never spells it out; its one battalion holds the line among infantry.}
  - {id: Cdo, name: Commando, symbol: [special-forces]}
  - {id: Recon, name: Reconnaissance, symbol: [reconnaissance], aliases: [Rec, Aufk], rule: "27.3.1"}
  - {id: Arm Recon, name: Armoured reconnaissance, symbol: [reconnaissance, armour]}
  - {id: hybrid, name: Tanks with infantry, symbol: [armour, infantry], aliases: [hybrids], inferred: They break down into tank and infantry companies (35.3.1).}
  - {id: Tk, name: Tank, symbol: [armour], aliases: [Arm], rule: "27.3.1"}
  - {id: Lt Tk, name: Light tank, symbol: [armour]}
  - {id: M4, name: M4 tank, symbol: [armour]}
  - {id: M5, name: M5 light tank, symbol: [armour]}
  - {id: Pz, name: Panzer, symbol: [armour], rule: "27.3.1"}
  - {id: PzIV, name: Panzer IV, symbol: [armour], aliases: [IV]}
  - {id: PzV, name: Panzer V, symbol: [armour], aliases: [V, MkV]}
  - {id: PzVI, name: Panzer VI, symbol: [armour], aliases: [VI, PzVIb]}
  - {id: StG, name: Assault gun, symbol: [armour, artillery]}
  - {id: StMr, name: Assault mortar, symbol: [armour, mortar], aliases: [StMrV, StMr IV]}
  - {id: JpIV, name: Jagdpanzer IV, symbol: [anti-tank, armour], aliases: [JIV]}
  - {id: JpV, name: Jagdpanzer V, symbol: [anti-tank, armour]}
  - {id: JVI, name: Jagdpanzer VI, symbol: [anti-tank, armour]}
  - {id: Het, name: Hetzer, symbol: [anti-tank, armour], aliases: [Hetz, Htz], rule: "27.3.1"}
  - {id: PzJ, name: Panzerjäger, symbol: [anti-tank, armour]}
  - {id: TD, name: Tank destroyer, symbol: [anti-tank, armour]}
  - {id: M10, name: M10 tank destroyer, symbol: [anti-tank, armour]}
  - {id: M18, name: M18 tank destroyer, symbol: [anti-tank, armour]}
  - {id: M36, name: M36 tank destroyer, symbol: [anti-tank, armour]}
  - {id: AT, name: Anti-tank, symbol: [anti-tank]}
  - {id: Mot AT, name: Motorised anti-tank, symbol: [anti-tank, motorised], aliases: [Mot Hvy AT]}
  - {id: Flak, name: Anti-aircraft, symbol: [air-defence], aliases: [Hvy Flak, Mot Flak, Hvy Mot Flak]}
  - {id: CE, name: Combat engineers, symbol: [engineer], aliases: [Eng], rule: "27.3.1"}
  - {id: Arm Eng, name: Armoured engineers, symbol: [engineer, armour], aliases: [Arm CE], rule: "27.3.1"}
  - {id: Para CE, name: Parachute engineers, symbol: [engineer, airborne], aliases: [Para Eng]}
  - {id: Const Eng, name: Construction engineers, symbol: [engineer], rule: "4.6.8"}
  - {id: Forest Eng, name: Forestry engineers, symbol: [engineer], aliases: [Forest]}
  - {id: Pio, name: Pioneers, symbol: [engineer], rule: "27.3.1"}
  - {id: Mot Pio, name: Motorised pioneers, symbol: [engineer, motorised]}
  - {id: PzG Pio, name: Armoured pioneers, symbol: [engineer, armour], aliases: [PzGd Pio]}
  - {id: FA, name: Field artillery, symbol: [artillery], rule: "27.3.1"}
  - {id: AFA, name: Armoured field artillery, symbol: [artillery, armour], rule: "27.3.1"}
  - {id: Art, name: Artillery, symbol: [artillery], aliases: [VAK], rule: "27.3.1"}
  - {id: SPA, name: Self-propelled artillery, symbol: [artillery, armour], aliases: [SP Art], rule: "27.3.1"}
  - {id: NW, name: Nebelwerfer, symbol: [rocket], rule: "4.6.4"}
  - {id: Rocket, name: Rocket artillery, symbol: [rocket], aliases: [Rckt Art]}
  - {id: Mortar, name: Mortars, symbol: [mortar]}

sizes:
  - {id: Team, echelon: team, rule: "4.6.10"}
  - {id: Co, echelon: company, aliases: [Company], rule: "27.3.1"}
  - {id: Btry, echelon: company, aliases: [Battery], rule: "27.3.1"}
  - {id: Bn, echelon: battalion, aliases: [Battalion], rule: "27.3.1"}
  - {id: Rgt, echelon: regiment, aliases: [Regiment], rule: "27.3.1"}
  - {id: KG, echelon: regiment, aliases: [Kampfgruppe, BG], rule: "27.3.1"}
  - {id: Group, echelon: regiment, aliases: [CvGp], rule: "27.3.1"}
  - {id: CC, echelon: brigade, aliases: [Combat Command], rule: "9.2.9"}
  - {id: Bde, echelon: brigade, aliases: [Brigade], rule: "27.3.1"}
  - {id: Div, echelon: division, aliases: [Division], rule: "27.3.1"}
  - {id: Corps, echelon: corps, aliases: [Korps]}
  - {id: Army, echelon: army, rule: "27.3.1"}

# A counter without a badge is in tactical mode, supplied, fuelled, in command and in battery.
statuses:
  - {id: PA, key: P, name: Prepared assault, group: Mode, colour: "#c62828", aliases: [PA mode], rule: "28.1.0"}
  - {id: Strat, key: S, name: Strategic mode, group: Mode, colour: "#1565c0", aliases: [Strat mode], rule: "5.5.7"}
  - {id: Expl, key: X, name: Exploit mode, group: Mode, colour: "#ef6c00", aliases: [Exploit mode], rule: "29.1.0"}
  - {id: MR, name: MR mode, group: Mode, colour: "#6a1b9a", until_released: true, rule: "27.3.0"}
  - {id: CR, key: C, name: Combat reserve, group: Mode, colour: "#00838f", rule: "30.1.2"}
  - {id: Ext, name: Extended supply, group: Supply, colour: "#9e9d24", rule: "15.2.2a"}
  - {id: OhS, key: H, name: On-hand supply, group: Supply, colour: "#f9a825", rule: "28.1.0"}
  - {id: OoS, key: O, name: Out of supply, group: Supply, colour: "#d84315", rule: "28.1.0"}
  - {id: Iso, name: Isolated, group: Supply, colour: "#4e342e", rule: "9.2.2a"}
  - {id: Act, name: Active, group: Command, colour: "#2e7d32", types: [Ldr], rule: "3.3.1c"}
  - {id: Inact, key: I, name: Inactive, group: Command, colour: "#616161", until_released: true, rule: "30.1.2"}
  - {id: Held, name: Not released, group: Command, colour: "#616161", until_released: true, rule: "21.1.3a"}
  - {id: Res, name: Reserve, group: Command, colour: "#616161", rule: "37.4.3"}
  - {id: OoC, name: Out of command, group: Command, colour: "#c62828", rule: "9.2.2"}
  - {id: Low, name: Low fuel, group: Fuel, colour: "#f9a825", rule: "9.2.16"}
  - {id: Dry, name: No fuel, group: Fuel, colour: "#c62828", rule: "40.1.0"}
  - {id: OoB, key: B, name: Out of battery, group: Battery, colour: "#546e7a", types: [FA, AFA, Art, SPA, NW, Rocket, Mortar], rule: "27.3.0"}
  - {id: AD, key: A, name: Ammo depleted, group: Ammunition, colour: "#ad1457", types: [FA, AFA, Art, SPA, NW, Rocket, Mortar], rule: "30.4.0"}
  - {id: Mot, name: Motorised by trucks, group: Movement, colour: "#1565c0", aliases: [mounted], rule: "16.1.1a"}
  - {id: Ftg, name: Night fatigue, group: Movement, colour: "#5d4037", rule: "9.2.2a"}
  - {id: Lull, name: In a lull, group: Lull, colour: "#7e57c2", rule: "24.2.0"}

markers:
  - {id: IP, key: F, name: Improved position, group: Field works, symbol: works, colour: "#d9c9a3", becomes: [ET-2], rule: "27.3.1"}
  - {id: ET-2, name: Entrenchment, group: Field works, symbol: works, colour: "#b99c6b", aliases: [ET], rule: "27.3.1"}
  - {id: Digging, key: D, name: Field works under construction, group: Field works, colour: "#efe6cf", becomes: [IP, ET-2], rule: "3.3.2b"}
  - {id: WW, name: Westwall, group: Field works, symbol: works, colour: "#b5b5b5", becomes: [WW razed], rule: "17.5.0"}
  - {id: WW razed, name: Westwall destroyed, group: Field works, colour: "#d9b5b0", rule: "17.5.0"}
  - {id: Bridge, name: Bridge, group: Bridges, symbol: bridge, colour: "#cfe2ef", becomes: [Blown], rule: "47.6.0"}
  - {id: Hvy Bridge, name: Completed Hvy Bridge, group: Bridges, symbol: bridge, colour: "#9fc3de", becomes: [Hvy mobile, Blown], rule: "17.3.1c"}
  - {id: Hvy mobile, name: Hvy Bridge (mobile side), group: Bridges, symbol: bridge, colour: "#c3c7ba", aliases: [Heavy Bridge, Heavy Bridges, Hvy Bridges], becomes: [Hvy building], rule: "38.3.0"}
  - {id: Hvy building, name: Heavy Bridge (under construction), group: Bridges, symbol: bridge, colour: "#efe1a8", becomes: [Hvy Bridge], rule: "30.3.0"}
  - {id: Building, name: Bridge under construction, group: Bridges, symbol: bridge, colour: "#f5edcb", becomes: [Bridge], rule: "3.3.2b"}
  - {id: Blown, name: Demolished bridge, group: Bridges, symbol: bridge, colour: "#e5a59c", becomes: [Building], rule: "7.3.0"}
  - {id: Fuel, name: Fuel dump, group: Supply, symbol: depot, side: Allied, rule: "16.6.1"}
  - {id: PSS, name: Primary supply source, group: Supply, symbol: depot, colour: "#e8e2c8", rule: "15.2.0"}
  - {id: DZ, name: Drop zone, group: Supply, symbol: flag, colour: "#cfe2ef", rule: "20.5.4"}
  - {id: Attack, key: T, name: Attack designation, group: Command, colour: "#e5a59c", rule: "30.1.2"}
  - {id: Assembly, name: Assembly area, group: Command, symbol: flag, colour: "#e8e2c8", rule: "21.1.1b"}
  - {id: Corps line, name: Corps boundary, group: Command, colour: "#f1f1f1", rule: "9.2.0"}
  - {id: Army line, name: Army boundary, group: Command, colour: "#d5d5d5", rule: "9.2.0"}
  - {id: Lull, name: Corps lull, group: Command, colour: "#d7cce6", rule: "24.1.0"}
  - {id: GS, name: Ground support, group: Air, colour: "#cfe2ef", rule: "20.1.1"}
  - {id: GI, name: Ground interdiction, group: Air, colour: "#cfe2ef", rule: "20.1.1"}
  - {id: SI, name: Supply interdiction, group: Air, colour: "#cfe2ef", rule: "20.1.1"}
  - {id: ASup, name: Air superiority, group: Air, colour: "#cfe2ef", rule: "20.1.1"}

boxes:
  - {id: eliminated, name: Eliminated, role: eliminated, aliases: [Eliminated Units, Eliminated Unit Box], rule: "27.3.1"}
  - {id: breakdown, name: Broken down, role: breakdown, aliases: [BU Box], rule: "35.3.1"}
  - {id: withdrawn, name: Withdrawn, role: withdrawn, rule: "21.4.2"}
  - {id: unused, name: Not in play, role: unused, rule: "47.6.0"}
  - {id: exited, name: Exited the map, rule: "9.2.7a"}
  - {id: rebuilt, name: Rebuilt, rule: "22.5.2"}

# A scenario that pools a side's points uses the side's track, and leaves the armies' at zero.
tracks:
  - {id: atmosphere, name: Atmosphere, group: Weather, values: [Not set, Clear, POvr, Ovr], rule: "19.2.2"}
  - {id: ground, name: Ground, group: Weather, values: [Not set, Dry, Mud, Freeze, Snow], rule: "19.0"}
  - {id: allied-air, name: Allied air points, group: Air, side: Allied, highest: 99, rule: "20.1.0"}
  - {id: allied-air-transport, name: Allied air transport, group: Air, side: Allied, highest: 9, rule: "20.5.0"}
  - {id: german-air, name: German air points, group: Air, side: German, highest: 99, rule: "20.1.0"}
  - {id: german-air-transport, name: German air transport, group: Air, side: German, highest: 9, rule: "20.5.0"}
  - {id: 6th-army-interdiction, name: SI today on 6th Pz Army, group: Air, side: Allied, highest: 9, rule: "20.1.1"}
  - {id: 5th-army-interdiction, name: SI today on 5th Pz Army, group: Air, side: Allied, highest: 9, rule: "20.1.1"}
  - {id: 7th-army-interdiction, name: SI today on 7th Army, group: Air, side: Allied, highest: 9, rule: "20.1.1"}
  - {id: bodenplatte-loss, name: AP lost to Bodenplatte, group: Air, side: Allied, highest: 18, rule: "20.1.0c"}
  - {id: allied-trucks, name: Allied TP, group: Trucks, side: Allied, highest: 99, rule: "16.1.1a"}
  - {id: 1st-army-trucks, name: 1st Army TP, group: Trucks, side: Allied, highest: 99, rule: "16.1.1a"}
  - {id: 3rd-army-trucks, name: 3rd Army TP, group: Trucks, side: Allied, highest: 99, rule: "16.1.1a"}
  - {id: xxx-corps-trucks, name: XXX Corps TP, group: Trucks, side: Allied, highest: 99, rule: "16.2.1c"}
  - {id: german-trucks, name: German TP, group: Trucks, side: German, highest: 99, rule: "16.1.1b"}
  - {id: 6th-army-trucks, name: 6th Pz Army TP, group: Trucks, side: German, highest: 99, rule: "16.1.1b"}
  - {id: 5th-army-trucks, name: 5th Pz Army TP, group: Trucks, side: German, highest: 99, rule: "16.1.1b"}
  - {id: 7th-army-trucks, name: 7th Army TP, group: Trucks, side: German, highest: 99, rule: "16.1.1b"}
  - {id: 7th-army-fuel-trucks, name: 7th Army fuel TP needed, group: Trucks, side: German, highest: 99, rule: "9.2.1a"}
  - {id: allied-adv, name: Allied ADV, group: Ammunition, side: Allied, highest: 99, rule: "16.2.1b"}
  - {id: allied-ammo, name: Allied AmP, group: Ammunition, side: Allied, highest: 99, rule: "16.2.1b"}
  - {id: xxx-corps-ammo, name: XXX Corps AmP, group: Ammunition, side: Allied, highest: 99, rule: "16.2.1c"}
  - {id: german-adv, name: German ADV, group: Ammunition, side: German, highest: 99, rule: "16.2.1d"}
  - {id: german-ammo, name: German AmP, group: Ammunition, side: German, highest: 99, rule: "16.3.6a"}
  - {id: 6th-army-ammo, name: 6th Pz Army AmP, group: Ammunition, side: German, highest: 99, rule: "16.3.6"}
  - {id: 5th-army-ammo, name: 5th Pz Army AmP, group: Ammunition, side: German, highest: 99, rule: "16.3.6"}
  - {id: 7th-army-ammo, name: 7th Army AmP, group: Ammunition, side: German, highest: 99, rule: "16.3.6"}
  - {id: allied-barrage, name: US barrage factors, group: Ammunition, side: Allied, highest: 16, rule: "28.1.0"}
  - {id: german-barrage, name: German barrage factors, group: Ammunition, side: German, highest: 8, rule: "28.1.0"}
  - {id: dump-evacuations, name: Dumps to evacuate, group: Fuel and supply, side: Allied, highest: 3, rule: "16.6.2"}
  - {id: dumps-captured, name: Dumps just captured, group: Fuel and supply, side: German, highest: 9, rule: "16.6.3"}
  - {id: dump-fuel, name: Dumps to use today, group: Fuel and supply, side: German, highest: 9, rule: "16.6.3"}
  - {id: main-dump, name: Main dump captured, group: Fuel and supply, highest: 1, rule: "16.6.3"}
  - {id: supply-complex, name: Bastogne-St. Vith DRM, group: Fuel and supply, side: German, highest: 2, rule: "15.2.7b"}
  - {id: bastogne-supply, name: Bastogne OhS, group: Fuel and supply, side: Allied, highest: 99, rule: "38.1.0"}
  - {id: peiper-supply, name: KG Peiper OhS, group: Fuel and supply, side: German, highest: 99, rule: "44.1.0"}
  - {id: 6th-army-fuel, name: 6th Pz Army FP, group: Fuel and supply, side: German, highest: 99, rule: "16.4.1b"}
  - {id: 5th-army-fuel, name: 5th Pz Army FP, group: Fuel and supply, side: German, highest: 99, rule: "16.4.1b"}
  - {id: 7th-army-fuel, name: 7th Army FP, group: Fuel and supply, side: German, highest: 99, rule: "16.4.1b"}
  - {id: us-infantry-reps, name: US Inf RePs, group: Replacements, side: Allied, highest: 99, rule: "22.1.1"}
  - {id: us-armour-reps, name: US Arm RePs, group: Replacements, side: Allied, highest: 99, rule: "22.1.1"}
  - {id: us-armour-pool, name: US Arm pool, group: Replacements, side: Allied, highest: 8, rule: "22.1.1a"}
  - {id: british-infantry-reps, name: British Inf RePs, group: Replacements, side: Allied, highest: 99, rule: "22.1.2"}
  - {id: british-armour-reps, name: British Arm RePs, group: Replacements, side: Allied, highest: 99, rule: "22.1.2"}
  - {id: german-infantry-reps, name: German Inf RePs, group: Replacements, side: German, highest: 99, rule: "22.1.1"}
  - {id: german-armour-reps, name: German Arm RePs, group: Replacements, side: German, highest: 99, rule: "22.1.1"}
  - {id: us-infantry-recycle, name: US Inf steps, group: Recycling, side: Allied, highest: 99, rule: "22.2.1"}
  - {id: us-armour-recycle, name: US Arm steps, group: Recycling, side: Allied, highest: 99, rule: "22.2.1"}
  - {id: british-infantry-recycle, name: British Inf steps, group: Recycling, side: Allied, highest: 99, rule: "22.2.1"}
  - {id: british-armour-recycle, name: British Arm steps, group: Recycling, side: Allied, highest: 99, rule: "22.2.1"}
  - {id: german-infantry-recycle, name: German Inf steps, group: Recycling, side: German, highest: 99, rule: "22.2.1"}
  - {id: german-armour-recycle, name: German Arm steps, group: Recycling, side: German, highest: 99, rule: "22.2.1"}
  - {id: manteuffel-shifts, name: Manteuffel's shifts, group: Command, side: German, highest: 1, rule: "23.2.2a"}
  - {id: brandenburg-shifts, name: Brandenburg's shifts, group: Command, side: German, highest: 2, rule: "23.2.2a"}
  - {id: luettwitz-shifts, name: Von Luettwitz's shifts, group: Command, side: German, highest: 2, rule: "23.2.2a"}
  - {id: krueger-shifts, name: Krueger's shifts, group: Command, side: German, highest: 1, rule: "23.2.2a"}
  - {id: 1st-army-assaulted, name: 1st Army assaulted, group: Command, highest: 1, rule: "24.1.0"}
  - {id: 3rd-army-assaulted, name: 3rd Army assaulted, group: Command, highest: 1, rule: "24.1.0"}
  - {id: allied-vp, name: Other Allied VP, group: Victory, side: Allied, lowest: -99, highest: 99, rule: "4.6.11b"}
  - {id: german-vp, name: Other German VP, group: Victory, side: German, lowest: -99, highest: 99, rule: "21.4.2"}
  - {id: bastogne-turns, name: Turns in Bastogne, group: Victory, side: German, highest: 99, rule: "49.5.0"}

dice:
  - {id: d10, faces: 10, lowest: 0, rule: "1.7.0"}

notes:
  - title: What you need
    text: >-
      Wacht am Rhein is published by Decision Games. To play you need the game itself and the GOSS
      series rules. This module is unofficial and holds none of the publisher's art or text.
  - title: What is missing
    text: >-
      The scenario book gives no terrain, combat factors, step counts or stacking limits, so the
      module has none. Historical weather, the weather table, and the air and replacement points
      of each turn are on the game's printed turn tracks.
    rule: "1.7.0"
  - title: Where the data comes from
    text: >-
      The data is a model-labelled transcription of the game's exclusive rules, with a section
      number for each fact. The errata sheet lists every place where it departs from the book.
  - title: The map
    text: >-
      The book does not say how far its four sheets overlap. The module lets them share one column
      and one row, and calls a shared hex by its southern or eastern name: NE4234 is SE4201, and
      SW7008 is SE1008. Of the entry areas, only G and H-I have known hexes.
    rule: "2.0"
  - {title: Mech units of 7th Army, side: German, rule: "9.2.1a", text: "In a Dec 16 start it may command one Mech battle group at most. From Dec 20 it may have more, if a TP hauls fuel for each Mech division and for every two battle groups, rounded up."}
  - {title: Bastogne and St. Vith, side: German, rule: "15.2.7", text: "Both towns become supply sources, with +2 on fuel and ammunition rolls, while the Germans control them and a supply path links them, with no Allied unit within three hexes of the towns or the road. Bastogne serves 5th Pz Army, and St. Vith one panzer army."}
  - {title: Rebuilding, rule: "22.5.1", text: "A German unit with a PR of 9 pays double for a step, and no unit with a PR of 9 comes back once eliminated. Refit gives the Germans nothing, and an Allied formation that is not armoured one Inf ReP (22.4.3)."}
  - {title: Leaders, side: German, rule: "23.2.2a", text: "Each must be active and stacked with an HQ under him. Dietrich, with an SS division attacking alone, makes mandatory PRC results discretionary hits. Manteuffel, with a corps HQ, gives one Mech formation +1 MP by day and one shift a day. Brandenburg gives two defensive shifts a turn, von Luettwitz one shift in two assaults a day, and Krueger one a day."}
  - {title: Leaders, side: Allied, rule: "23.2.2b", text: "Each must be active and stacked with a formation HQ under him. Patton lets its PA units advance a hex further. Collins lets its units move in any order."}
  - {title: Lulls, rule: "24.2.0", text: "In the zone of a corps in a lull nobody activates units or makes prepared assaults, a formation makes two tactical assaults a turn at most, Allied attacking PR drops by one, and the boundary stays. In a 3rd Army corps each side may activate one formation (24.2.6)."}
  - {title: 246th VG Division, side: German, rule: "53.0", text: "The list counts 9 units in the rest of the division, where 47.6.0 names 10. The module brings in all 10."}
  - {title: Back by Dec 28, side: Allied, rule: "51.5.0", text: "300/1A CE and 3/CCA/9A are gone for good in the Dec 21 set-up, but on the map in that of Dec 28. Each start follows its own list."}
  - title: Entering the map
    side: Allied
    text: >-
      Arrivals come in Strat mode, bound for an assembly area noted in secret. To enter in Tac mode,
      within three hexes of the usual entry, delay them one turn.
    rule: "21.1.1a"

# The book's headings, as printed. Its slips are kept: 4.5.9b and 4.5.9c stand under 4.6.9, 7.3.0
# under 17.0, and 32.2.1 under 32.3.0.
sections: [
  "1.0", "1.1.0", "1.2.0", "1.2.1", "1.2.2", "1.4.0", "1.7.0", "2.0", "3.0", "3.1.0", "3.3.0",
  "3.3.1a", "3.3.1b", "3.3.1c", "3.3.1d", "3.3.2b", "3.4.0", "3.5.0", "4.0", "4.3.3", "4.5.0",
  "4.6.4", "4.6.8", "4.6.9", "4.6.9a", "4.5.9b", "4.5.9c", "4.6.10", "4.6.10a", "4.6.10b", "4.6.11",
  "4.6.11a", "4.6.11b", "5.0", "5.5.7", "7.0", "7.10.2a", "7.10.4", "9.0", "9.2.0", "9.2.1",
  "9.2.1a", "9.2.2", "9.2.2a", "9.2.2b", "9.2.3", "9.2.4", "9.2.4a", "9.2.4b", "9.2.5", "9.2.6",
  "9.2.7", "9.2.7a", "9.2.7b", "9.2.8", "9.2.8a", "9.2.9", "9.2.9a", "9.2.9b", "9.2.10", "9.2.11",
  "9.2.12", "9.2.13", "9.2.14", "9.2.15", "9.2.15a", "9.2.15b", "9.2.16", "9.6.2b", "11.0", "15.0",
  "15.2.0", "15.2.0a", "15.2.0b", "15.2.1", "15.2.2a", "15.2.7", "15.2.7a", "15.2.7b", "15.10.0",
  "16.0", "16.1.1", "16.1.1a", "16.1.1b", "16.2.1b", "16.2.1c", "16.2.1d", "16.3.6", "16.3.6a",
  "16.4.1b", "16.6.0", "16.6.1", "16.6.2", "16.6.3", "17.0", "7.3.0", "17.3.1c", "17.5.0", "19.0",
  "19.2.2", "20.0", "20.1.0", "20.1.0a", "20.1.0b", "20.1.0c", "20.1.1", "20.5.0", "20.5.4", "21.0",
  "21.1.1a", "21.1.1b", "21.1.2", "21.1.3", "21.1.3a", "21.1.3b", "21.4.1", "21.4.2", "21.4.2a",
  "21.4.2b", "22.0", "22.1.1", "22.1.1a", "22.1.2", "22.2.0", "22.2.1", "22.4.3", "22.5.1",
  "22.5.2", "23.0", "23.2.2", "23.2.2a", "23.2.2b", "24.0", "24.1.0", "24.2.0", "24.2.6", "24.3.0",
  "27.0", "27.1.0", "27.2.0", "27.3.0", "27.3.1", "27.4.0", "28.0", "28.1.0", "29.0", "29.1.0",
  "30.0", "30.1.0", "30.1.1", "30.1.2", "30.2.0", "30.3.0", "30.4.0", "30.5.0", "30.6.0", "30.7.0",
  "30.8.0", "30.9.0", "30.10", "30.11.0", "30.12.0", "30.13.0", "30.13.1", "30.13.2", "30.13.3",
  "31.0", "31.1.0", "31.2.0", "31.3.0", "31.3.1", "31.3.2", "31.4.0", "31.4.1", "31.4.2", "31.5.0",
  "32.0", "32.1.0", "32.2.0", "32.3.0", "32.2.1", "32.3.2", "32.4.0", "32.4.1", "32.4.2", "32.5.0",
  "33.0", "33.1.0", "33.2.0", "33.3.0", "33.3.1", "33.3.2", "33.4.0", "33.4.1", "33.4.2", "33.5.0",
  "34.0", "34.1.0", "34.2.0", "34.3.0", "34.3.1", "34.3.2", "34.4.0", "34.4.1", "34.4.2", "34.5.0",
  "35.0", "35.1.0", "35.2.0", "35.3.0", "35.3.1", "35.3.2", "35.4.0", "35.6.0", "36.0", "36.1.0",
  "36.1.1", "36.1.2", "36.1.3", "36.1.4", "36.1.5", "37.0", "37.1.0", "37.2.0", "37.3.0", "37.4.0",
  "37.4.1", "37.4.2", "37.4.3", "37.5.0", "38.0", "38.1.0", "38.2.0", "38.2.1", "38.3.0", "38.4.0",
  "38.4.1", "38.4.2", "38.5.0", "39.0", "39.1.0", "39.2.0", "39.2.1", "39.3.0", "39.4.0", "39.4.1",
  "39.4.2", "39.5.0", "40.0", "40.1.0", "40.2.0", "40.3.0", "40.4.0", "40.4.1", "40.4.2", "40.5.0",
  "41.0", "41.1.0", "41.2.0", "41.3.0", "41.4.0", "41.4.1", "41.4.1a", "41.4.2", "41.5.0", "42.0",
  "42.1.0", "42.2.0", "42.3.0", "42.4.0", "42.5.0", "43.0", "43.1.0", "43.2.0", "43.3.0", "43.4.0",
  "43.4.1", "43.4.2", "43.5.0", "44.0", "44.1.0", "44.2.0", "44.3.0", "44.4.0", "44.5.0", "45.0",
  "45.1.0", "45.2.0", "45.3.0", "45.4.0", "45.4.1", "45.4.2", "45.5.0", "45.5.1", "45.5.2", "46.0",
  "46.1.0", "46.2.0", "46.3.0", "46.4.0", "46.4.1", "46.4.2", "46.5.0", "47.0", "47.1.0", "47.2.0",
  "47.3.0", "47.4.0", "47.5.0", "47.6.0", "48.0", "48.1.0", "48.1.1", "48.1.2", "49.0", "49.1.0",
  "49.2.0", "49.3.0", "49.4.0", "49.4.1", "49.4.2", "49.5.0", "50.0", "50.1.0", "50.2.0", "50.3.0",
  "50.4.0", "50.4.1", "50.4.2", "50.4.3", "50.5.0", "51.0", "51.1.0", "51.2.0", "51.3.0", "51.4.0",
  "51.4.1", "51.4.2", "51.5.0", "52.0", "52.1.0", "52.2.0", "52.3.0", "52.4.0", "52.5.0", "52.6.0",
  "52.7.0", "52.7.1", "52.7.2", "53.0",
]
