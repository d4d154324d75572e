# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s44
title: Set-up of section 44
turn: Dec 21 AM
reprint_of: dec-21
rule: "44.3.0"
sections:
  - side: Allied
    place:
      - {box: breakdown, units: [740/82AB Tk Bn]}
      - {at: NE2720, units: [3/504/82AB Para Inf Bn, M4 BU Co]}
      - {at: NE3022, units: [2/504/82AB Para Inf Bn]}
      - {at: NE2921, units: [{unit: 1/504/82AB Para Inf Bn, losses: 1}, {unit: 628/V TD Bn, losses: 2}]}
      - {at: NE2824, units: [319/82AB Art Bn]}
      - {at: NE3025, units: [456/82AB Art Bn]}
      - {at: NE3124, units: [307/82AB Para CE Bn, {unit: 51/V CE Bn, losses: 1}]}
      - {at: NE3224, works: IP, units: [1/505/82AB Para Inf Bn]}
      - {at: NE3123, units: [3/505/82AB Para Inf Bn, M4 BU Co]}
      - {at: NE3122, units: [2/505/82AB Para Inf Bn]}
  - formation: 30Inf
    place:
      - {box: breakdown, units: [743/30 Tk Bn, 823/30 TD Bn, 825/1A AT Bn]}
      - {at: NE3413, units: [30th Inf Div HQ]}
      - {at: NE3220, units: [1/119/30 Inf Bn, M4 BU Co]}
      - {at: NE3118, units: [{unit: 2/119/30 Inf Bn, losses: 1}, {unit: 643/3A AT Bn, losses: 1}]}
      - {at: NE2819, works: IP, units: [{unit: 3/119/30 Inf Bn, losses: 1}, M10 BU Co]}
      - {at: NE2919, works: IP, units: [2/CCB/3A hybrid Co, AT BU Co]}
      - {at: NE3019, units: [3/CCB/3A Hybrid Co, M10 BU Co, Arm Eng BU Co]}
      - {at: NE3219, units: [1/CCB/3A hybrid Co]}
      - {at: NE3317, units: [54/3A AFA Bn]}
      - {at: NE3519, units: [1/32/3A Lt Tk Bn]}
      - {at: NE3419, units: [118/30 FA Bn]}
      - {at: NE3320, works: IP, units: [2/120/30 Inf Bn, CE BU Co]}
      - {at: NE3119, works: IP, units: [3/120/30 Inf Bn, M10 BU Co]}
      - {at: NE3421, works: IP, units: [1/120/30 Inf Bn, M4 BU Co, CE BU Co]}
      - {at: NE3621, works: IP, units: [3/117/30 Inf Bn, 30/30 Recon Co, {unit: 202/V CE Bn, losses: 1}]}
      - {at: NE3821, works: ET-2, units: [1/117/30 Inf Bn, {unit: 105/30 CE Bn, losses: 2}]}
      - {at: NE4119, works: ET-2, units: [2/117/30 Inf Bn, M10 BU Co]}
      - {at: NE3719, units: [230/30 FA Bn]}
      - {at: NE2718, units: [197/30 FA Bn]}
      - {at: NE3218, units: [113/30 FA Bn]}
      - {at: NE4020, works: ET-2, units: [99/1A Inf Bn, {unit: 291/V CE Bn, losses: 1}, AT BU Co]}
      - {at: NE3521, works: IP, units: [526/1A Arm Inf Bn, CE BU Co, AT BU Co]}
  - formation: V
    place:
      - {at: NE4105, units: [V Corps HQ]}
      - {at: NE4715, units: [186/V FA Bn]}
      - {at: NE4605, units: [272/V FA Bn]}
      - {at: NE4513, units: [200/V FA Bn]}
      - {at: NE4514, units: [955/V FA Bn, 941/V FA Bn]}
      - {at: NE4415, units: [190/V FA Bn, 953/V FA Bn]}
      - {at: NE4106, units: [296/V CE Bn]}
      - {at: NE4417, units: [987/V AFA Bn]}
      - {at: NE4714, units: [196/V FA Bn]}
      - {at: NE4815, units: [87C/V FA Bn]}
  - formation: 2Inf
    under: V
    place:
      - {box: eliminated, units: [1/9/2 Inf Bn, 2/23/2 Inf Bn]}
      - {box: breakdown, units: [{unit: 612/2 AT Bn, losses: 2}, {unit: 741/2 Tk Bn, losses: 2}, {unit: 644/2 TD Bn, losses: 2}]}
      - {at: NE4818, units: [2nd Inf Div HQ, Ldr Robertson]}
      - {at: NE4717, units: [38/2 FA Bn, 37/2 FA Bn]}
      - {at: NE4716, units: [12/2 FA Bn]}
      - {at: NE4819, units: [15/2 FA Bn, {unit: 3/23/2 Inf Bn, losses: 2}]}
      - {at: NE4919, units: [{unit: 2/2 CE Bn, losses: 1}, {unit: 1/23/2 Inf Bn, losses: 2}]}
      - {at: NE5020, works: ET-2, units: [{unit: 1/38/2 Inf Bn, losses: 1}, M10 BU Co]}
      - {at: NE5019, works: ET-2, units: [{unit: 2/38/2 Inf Bn, losses: 2}, {unit: 3/38/2 Inf Bn, losses: 2}, AT BU Co]}
      - {at: NE5018, works: IP, units: [{unit: 2/9/2 Inf Bn, losses: 2}, {unit: 3/9/2 Inf Bn, losses: 2}, M4 BU Co]}
      - {at: NE5115, works: ET-2, units: [2/2 Recon Co]}
  - formation: 1Inf
    under: V
    place:
      - {box: breakdown, units: [634/1 TD Bn, 745/1 Tk Bn, {unit: 1/1 CE Bn, losses: 2}]}
      - {at: NE4417, units: [1st Inf Div HQ]}
      - {at: NE4718, units: [5/1 FA Bn, 33/1 FA Bn]}
      - {at: NE4418, units: [7/1 FA Bn]}
      - {at: NE4517, units: [32/1 FA Bn]}
      - {at: NE4218, units: [1/1 Recon Co]}
      - {at: NE4319, works: IP, units: [2/16/1 Inf Bn, CE BU Co]}
      - {at: NE4420, works: IP, units: [1/16/1 Inf Bn, 3/16/1 Inf Bn, M10 BU Co]}
      - {at: NE4619, works: ET-2, units: [3/18/1 Inf Bn, CE BU Co, M4 BU Co]}
      - {at: NE4820, works: ET-2, units: [3/26/1 Inf Bn, 254/V CE Bn, M10 BU Co]}
      - {at: NE4719, works: IP, units: [1/18/1 Inf Bn, M10 BU Co]}
      - {at: NE4920, works: ET-2, units: [2/18/1 Inf Bn, M4 BU Co, {unit: 703/1 TD Bn, losses: 1}]}
      - {at: NE5021, works: ET-2, units: [1/26/1 Inf Bn, 2/26/1 Inf Bn, M4 BU Co]}
  - formation: 6PzArmy
    place:
      - {at: NE6025, units: [6th Pz Army HQ, Dietrich (Ldr)]}
      - {at: NE5224, units: [501ss/6P Art Bn]}
      - {at: NE4024, units: [73/6P Mot Pio Bn, {marker: Hvy Bridge (mobile side)}]}
      - {at: NE4322, units: [62/6P Mot Pio Bn, {marker: Hvy Bridge (mobile side)}]}
      - {at: NE4924, units: [253/6P Mot Pio Bn, {marker: Hvy Bridge (mobile side)}]}
      - {at: NE5323, within: 1, units: [III/388/6P Art Bn, IV/388/6P Art Bn]}
      - {at: NE5322, within: 2, units: [51/4VW/6P NW Bn]}
      - {at: NE5321, within: 2, units: [53/4VW/6P NW Bn]}
  - formation: 3FJ
    under: 6PzArmy
    place:
      - {near: division, units: [{unit: 3/3Fj AT Co, losses: 1}, {unit: 3/3Fj Pio Co, losses: 1}, 3/3Fj Hvy Mot Flak Co]}
      - {at: NE4322, units: [3rd Fj Div HQ]}
      - {at: NE4722, units: [3/I/3Fj Art Bn, 3/III/3Fj Art Bn]}
      - {at: NE4522, units: [{unit: Erst/3Fj Inf Bn, losses: 1}]}
      - {at: NE4320, units: [{unit: I/5/3Fj Para Inf Bn, losses: 1}]}
      - {at: NE4421, units: [{unit: II/5/3Fj Para Inf Bn, losses: 1}, {unit: III/5/3Fj Para Inf Bn, losses: 1}]}
      - {at: NE4721, units: [I/8/3Fj Para Inf Bn, II/8/3Fj Para Inf Bn]}
      - {at: NE4822, units: [{unit: III/8/3Fj Para Inf Bn, losses: 1}]}
      - {at: NE4521, units: [{unit: I/9/3Fj Para Inf Bn, losses: 1}, {unit: II/9/3Fj Para Inf Bn, losses: 1}]}
      - {at: NE4622, units: [{unit: III/93/Fj Para Inf Bn, losses: 1}]}
  - formation: ISS
    under: 6PzArmy
    place:
      - {at: NE5322, units: [I SS Corps HQ]}
      - {at: NE6021, units: [210mm 9VW/6P NW Bn]}
      # Printed like the battalion above: the brigade has two of them (51.5.0).
      - {at: NE6024, units: [210mm 9VW/6P NW Bn (second)]}
      - {at: NE5322, within: 5, enemy_distance: 2, units: [14/9VW/6P NW Bn, 54/9VW/6P NW Bn]}
      - {at: NE5322, within: 2, enemy_distance: 2, units: [III/402/6P Art Bn, IV/402/6P Art Bn]}
      - {at: NE6323, units: [V/402/6P Art Bn, VI/402/6P Art Bn]}
  - formation: 150Pz
    under: ISS
    place:
      - {at: NE4122, units: [150th Pz Bde HQ, Schef/150x hybrid Co, I/200/Schef/150x Inf Bn]}
      - {at: NE4022, units: [Hard/150x hybrid Co, 600/Hard/150x Mot Inf Bn]}
      - {at: NE4121, units: [II/200/Wolf/150x Inf Bn]}
  - formation: 9SS
    under: ISS
    place:
      - {at: NE3625, units: [II/19/Zoll/9ss Mot Inf Bn, I/9/Zoll/9ss StG Co]}
  - formation: 1SS
    under: ISS
    place:
      - {box: breakdown, units: [3/Peip/1ss hybrid Co, 4/Peip/1ss hybrid Co]}
      - {at: NE4123, units: [1st SS Pz Div HQ, {marker: Hvy Bridge (mobile side)}]}
      - {at: NE2920, works: ET-2, units: [{unit: 1/Peip/1ss hybrid, losses: 1}]}
      - {at: NE3120, units: [2/Peip/1ss hybrid, Ldr Peiper, 1/501ss/Peip/1ss Pz Co, 3/I/Peip/1ss PzG Pio Co]}
      - {at: NE3322, units: [1/1/Peip/1ss Art Bn]}
      - {at: NE3021, units: [PzG BU Co]}
      - {at: NE3121, units: [PzG BU Co]}
      - {at: NE3323, units: [1/1/Sand/1ss Mot Pio Co]}
      - {at: NE3622, units: [I/2/Sand/1ss Mot Inf Bn]}
      - {at: NE3823, units: [II/2/Sand/1ss Mot Inf Bn]}
      - {at: NE3624, units: [III/1/Sand/1ss Art Bn]}
      - {at: NE3523, units: [IV/Hans/1ss NW Bn]}
      - {at: NE3223, units: [{unit: 1/1/Hans/1ss Mot Inf Bn, losses: 1}, PzIV BU Co]}
      - {at: NE3422, works: ET-2, units: [{unit: II/1/Hans/1ss Mot Inf Bn, losses: 1}, PzIV BU Co, 2/501ss/Peip/1ss Pz Co]}
      - {at: NE3522, units: [{unit: Hans/1ss JpIV Co, losses: 1}, III/1/Hans/1ss Mot Inf Bn]}
      - {at: NE3424, units: [II/1/Hans/1ss SPA Bn]}
      - {at: NE3321, units: [{unit: 1Auf//Knit/1ss Recon Bn, losses: 1}, 2/1/Knit/1ss Mot Pio Co]}
  - formation: 12SS
    under: ISS
    place:
      - {box: eliminated, units: [2/Kuhl/12ss hybrid Co, 4/Kuhl/12ss hybrid Co, 3/12/Krause/1ss Mot Pio Co, 2/12/Muller/12ss Mot Pio Co]}
      - {at: NE5223, units: [{unit: 12th SS Pz Div HQ, status: [Low]}, 1/12/Kuhl/12ss SPA Bn]}
      - {at: NE5122, units: [{unit: 1/Kuhl/12ss hybrid Co, losses: 1}, 1/12/Kuhl/12ss PzG Pio Co, {unit: I/26/Krause/12ss Mot Inf Bn, losses: 1}]}
      - {at: NE5023, units: [1/560/Kuhl/12ss JpV Co, {unit: II/25/Muller/12ss Mot Inf Bn, losses: 1}, {unit: Muller/12ss JpIV Co, losses: 1}]}
      - {at: NE5121, units: [{unit: 3 /Kuhl/12ss hybrid Co, losses: 1}, {unit: II/26/Krause/12ss Mot Inf Bn, losses: 1}]}
      - {at: NE4922, units: [{unit: I/25/Muller/12ss Mot Inf Bn, losses: 2}, {unit: III/25/Muller/12ss Inf Bn, losses: 1}, {unit: 560/Muller/12ss JpIV Co, losses: 1}]}
      - {at: NE5123, units: [II/12/Muller/12ss Art Bn, IV/12/Krause/12ss NW Bn]}
      - {at: NE5321, units: [III/12/Krause/12ss Art Bn]}
      - {at: NE4923, units: [12Auf/Brem/12ss Recon Bn]}
  - formation: 12VG
    under: ISS
    place:
      - {box: eliminated, units: [12 StG Co, Fus/12 Inf Bn]}
      - {at: NE5320, units: [12th VG Div HQ, II/12/12 Art Bn, {unit: 12/12 Pio Co, losses: 1}]}
      - {at: NE5319, works: IP, units: [{formation: 27/12 Inf Rgt, count: 2, losses: 3}]}
      - {at: NE5221, works: IP, units: [{formation: 48/12 Inf Rgt, count: 2, losses: 3}]}
      - {at: NE5220, works: IP, units: [{formation: 89/12 Inf Rgt, count: 2, losses: 3}, 12/12 AT Co]}
      - {at: NE5420, units: [III/12/12 Art Bn]}
  - formation: 3PzG
    under: ISS
    place:
      - {box: eliminated, units: [103/3PG StG Co]}
      - {near: division, units: [{unit: 1/103/3PG hybrid Co, losses: 1}, 2/103/3PG hybrid Co, {unit: 33/103/3PG hybrid Co, losses: 1}]}
      - {at: NE5519, units: [{unit: 3rd PzG Div HQ, note: Full fuel.}, 2/3/29/3PG Mot Pio Co, Res/3PG JIV Co]}
      - {at: NE5318, units: [{unit: II/8/3PG Mot Inf Bn, losses: 1}, {unit: III/8/3PG Mot Inf Bn, losses: 1}]}
      - {at: NE5517, units: [II/3/8/3PG Art Bn]}
      - {at: NE5317, units: [I/8/3PG Mot Inf Bn, 103/Auf/3PG Recon Bn, 1/3/103/3PG PzG Pio Co]}
      - {at: NE5918, units: [1/3/103/3PG Art Bn]}
      - {at: NE5518, units: [I/29/3PG Mot Inf Bn, II/29/3PG Inf Bn, 3/3PG Mot AT Co]}
      - {at: NE5718, units: [III/3/29/3PG Art Bn]}
