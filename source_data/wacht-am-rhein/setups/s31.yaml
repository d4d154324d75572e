# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s31
title: Set-up of section 31
turn: Dec 16 Pre-dawn
reprint_of: dec-16
rule: "31.3.0"
sections:
  - formation: 1Army
    rule: "31.3.1"
    place:
      - {at: NE3618, units: [9Can/1A Forest Eng Co]}
      - {at: NE3215, place: Spa, units: [825/1A AT Bn, 99/1A Inf Bn]}
      - {at: NE2412, units: [526/1A Mech Inf Bn]}
  - formation: V
    under: 1Army
    rule: "31.3.1"
    place:
      - {at: NE4105, place: Eupen, units: [V Corps HQ]}
      - {at: NE5217, units: [18/V Rckt Art Bn]}
      - {at: NE4911, units: [62/V AFA Bn]}
      - {at: NE5317, units: [87C/V Mortar Bn]}
      - {at: NE4815, units: [186/V FA Bn, 776/III FA Bn]}
      - {at: NE4914, units: [196/V FA Bn]}
      - {at: NE4514, units: [200/V FA Bn, 941/V FA Bn]}
      - {at: NE4812, units: [190/V FA Bn]}
      - {at: NE3521, place: Stavelot, units: [202/V CE Bn]}
      - {at: NE4919, units: [254/V CE Bn]}
      - {at: NE4020, place: Malmedy, units: [291/V CE Bn]}
      - {at: NE4816, units: [955/V FA Bn]}
  - formation: 5Arm
    under: V
    rule: "31.3.1"
    place:
      - {at: NE4102, within: 1, units: [1/CCA/5A, 2/CCA/5A, 3/CCA/5A, Arm CE BU Co, Recon BU Co]}
  - formation: 102Cav
    under: V
    rule: "31.3.1"
    place:
      - {at: NE5110NE, works: ET-2, units: [Recon BU Co, M5 BU Co, CE BU Co]}
      - {at: NE5111, works: ET-2, units: [Recon BU Co, M10 BU Co]}
      - {box: breakdown, units: [38/V Recon Bn]}
  - formation: 99Inf
    under: V
    rule: "31.3.1"
    place:
      - {box: breakdown, units: [801/99 AT Bn]}
      - {at: NE5121, units: [99th Inf Div HQ, CE BU Co]}
      - {at: NE5215, works: IP, units: [99/99 Recon Co]}
      - {at: NE5320, units: [{unit: 324/99 CE Bn, losses: 2}, 372/99 FA Bn]}
      - {at: NE5223, units: [CE BU Co]}
      - {at: NE5118, units: [16/9A AFA Bn]}
      - {at: NE5213, works: ET-2, units: [3/395/99 Inf Bn, AT BU Co]}
      - {at: NE5617, works: IP, units: [2/395/99 Inf Bn]}
      - {at: NE5618, works: IP, units: [1/395/99 Inf Bn]}
      - {at: NE5619, works: IP, units: [2/393/99 Inf Bn]}
      - {at: NE5720, works: ET-2, units: [3/393/99 Inf Bn]}
      - {at: NE5721, works: ET-2, units: [1/393/99 Inf Bn, AT BU Co]}
      - {at: NE5722, works: ET-2, units: [2/394/99 Inf Bn]}
      - {at: NE5523, works: ET-2, units: [1/394/99 Inf Bn, AT BU Co]}
      - {at: NE5424, works: IP, units: [3/394/99 Inf Bn]}
      - {at: NE5420, works: IP, units: [370/99 FA Bn]}
      - {at: NE5422, units: [371/99 FA Bn]}
      - {at: NE5319, units: [924/99 FA Bn]}
  - formation: 2Inf
    under: V
    rule: "31.3.1"
    place:
      - {at: NE5018, place: Elsenborn, units: [2nd Inf Div HQ]}
      - {at: NE5016, units: [15/2 FA Bn]}
      - {at: NE5017, units: [12/2 FA Bn]}
      - {at: NE5318, units: [37/2 FA Bn]}
      - {at: NE5217, units: [38/2 FA Bn]}
      - {at: NE5220, units: [{unit: 741/2 Tk Bn, losses: 1}, 612/2 AT Bn]}
      - {at: NE5319, units: [{unit: 2/2 CE Bn, losses: 1}, {unit: Robertson, note: Becomes active with his division.}]}
      - {at: NE5121, units: [644/2 M10 Bn]}
      - {at: NE5315, works: IP, units: [2/2 Recon Co]}
      - {at: NE4818, units: [1/23/2 Inf Bn, 3/23/2 Inf Bn]}
      - {at: NE4917, units: [2/23/2 Inf Bn]}
      - {at: NE5516, works: IP, units: [1/9/2 Inf Bn]}
      - {at: NE5515, works: IP, units: [{unit: 2/9/2 Inf Bn, losses: 1}, {unit: 3/9/2 Inf Bn, losses: 1}, CE BU Co]}
      - {at: NE5417, units: [1/38/2 Inf Bn]}
      - {at: NE5418, units: [2/38/2 Inf Bn]}
      - {at: NE5416, works: IP, units: [3/38/2 Inf Bn]}
  - formation: 14Cav
    under: V
    rule: "31.3.1"
    place:
      - {at: NE5728, works: ET-2, units: [Recon BU Co]}
  - formation: 6PzArmy
    rule: "31.3.2"
    place:
      - {at: NE7020, units: [6PZA HQ, Ldr Dietrich]}
      - {at: NE6721, units: [62/6P Mot Pio Bn]}
      - {at: NE6813, units: [253/6P Mot Pio Bn]}
      - {at: NE6926, units: [73/6P Mot Pio Bn]}
      - {at: NE7019, within: 4, units: [{marker: Hvy Bridges, count: 5}]}
      - {at: NE6824, units: [1123.428/6P Art Bn, 1098.1120.1100/6P Art Bn]}
      - {at: NE6723, units: [501ss/6PzA Art Bn, 502ss/6PzA Art Bn]}
  - formation: ISS
    under: 6PzArmy
    rule: "31.3.2"
    place:
      - {at: NE6721, units: [I SS Corps HQ]}
      - {at: NE6120, within: 5, enemy_distance: 2, units: [51/4VWx/6P NW Bn, 53/4VWx/6P NW Bn]}
      - {at: NE5919, units: [4VWx/6P NW Bn]}
      # Printed like the battalion above: the brigade has two of them (51.5.0).
      - {at: NE6019, units: [210mm 4VW/6P NW Bn (second)]}
      - {at: NE6024, within: 4, enemy_distance: 2, units: [14/9VWx/6P NW Bn, 54/9VWx/6P NW Bn]}
      - {at: NE6021, units: [9VWx/6P NW Bn]}
      # Printed like the battalion above: the brigade has two of them (51.5.0).
      - {at: NE6024, units: [210mm 9VW/6P NW Bn (second)]}
      - {at: NE6122, units: [402/III/6P Art Bn]}
      - {at: NE6123, units: [402/IV/6P Art Bn]}
      - {at: NE6323, units: [402/V/6P Art Bn]}
      - {at: NE6523, units: [402/VI/6P Art Bn]}
      - {at: NE6020, units: [388/III/6P Art Bn]}
      - {at: NE6219, units: [388/IV/6P Art Bn]}
      - {at: NE6220, units: [388/V/6P Art Bn]}
      - {at: NE6519, units: [388/VI/6P Art Bn]}
  - formation: 150Pz
    under: ISS
    rule: "31.3.2"
    place:
      - {at: NE6819, units: [150th Pz Bde HQ, Wolf/II/200/150x Inf Bn]}
      - {at: NE7028, units: [Hard/600/150x Mot Inf Bn, Hard/150x PzV KG]}
      - {at: NE7029, units: [Schef/I/200/150x Inf Bn, Schef/150x StG KG]}
  - formation: 1SS
    under: ISS
    status: [MR]
    rule: "31.3.2"
    place:
      - {at: NE6928, units: [1SSPz Div HQ]}
      - {at: NE6525, units: [1/Peip/1ssP KG, 2/Peip/1ssP KG, {unit: Ldr Peiper, status: [Act]}]}
      - {at: NE6425, units: [3/Peip/1ssP KG, 4/Peip/1ssP KG]}
      - {at: NE6524, units: [I/1/Peip/1ssP Art Bn, 1/501/Peip/1ssP PzVIb Co]}
      - {at: NE6526, units: [KG Peip 1/1ss PzGd Pio Co, 2/501/Peip/1ssP PzVIb Co]}
      - {at: NE6624, units: [1Auf/Knit/1ss Recon Bn, 2/1/Knit/1ssP Mot Pio Co]}
      - {at: NE6726, units: [IV/1ss/Hans/1ssP NW Bn]}
      - {at: NE6625, units: [1/1/Hans/1ssP Mot Inf Bn]}
      - {at: NE6725, units: [II/1/Hans/1ssP Mot Inf Bn]}
      - {at: NE6626, units: [Hans/1ssP JpIV Co, III/1/Hans/1ssP Mot Inf Bn]}
      - {at: NE6727, units: [II/1ss/Hans/1ssP SP Art Bn]}
      - {at: NE6827, units: [1/1/Sand/1ssP Pio Co, I/2/Sand/1ssP Mot Inf Bn]}
      - {at: NE6927, units: [II/2/Sand/1ssP Mot Inf Bn]}
      - {at: NE6828, units: [III/1/Sand/1ssP Art Bn]}
  - formation: 12SS
    under: ISS
    status: [MR]
    rule: "31.3.2"
    place:
      - {at: NE6715, units: [12SSP Div HQ]}
      - {at: NE6415, units: [1/Kuhl/12P PzV KG, 3/Kuhl/12P PzIV KG]}
      - {at: NE6418, units: [2/Kuhl/12P PzIV KG, 4/Kuhl/12P PzIV KG]}
      - {at: NE6516, units: [1/560/Kuhl/12P JpV Co, 1/12/Kuhl/12P SP Art Bn]}
      - {at: NE6515, units: [1/12/Kuhl/12P PzGd Pio Co, 12Auf/Brem/12P Recon Bn]}
      - {at: NE6517, units: [1/25/Müller/12P Mot Inf Bn, Müller/12P JpIV Co]}
      - {at: NE6618, units: [II/25/Müller/12P Mot Inf Bn, 560/Müller/12P JpIV Co]}
      - {at: NE6718, units: [III/25/Müller/12P Inf Bn, 2/12/Müller/12P Mot Pio Co]}
      - {at: NE6719, units: [II/12/Müller/12P Art Bn]}
      - {at: NE6617, units: [I/26/Krause/12P Mot Inf Bn, II/26/Krause/12P Mot Inf Bn]}
      - {at: NE6616, units: [IV/12/Krause/12P NW Bn, III/12Krause/12P Art Bn]}
      - {at: NE6715, units: [3/12/Krause/12P Mot Pio Co]}
  - formation: 3FJ
    under: ISS
    rule: "31.3.2"
    place:
      - {at: NE6026, units: [3Fj Div HQ, 3/I/3Fj Art Bn]}
      - {at: NE7020, units: [3/III/3Fj Art Bn]}
      - {at: NE5926, units: [I/9/3Fj Para Inf Bn]}
      - {at: NE5924, units: [II/9/3Fj Para Inf Bn, 3/3Fj AT Co]}
      - {at: NE5925, units: [III/9/3Fj Para Inf Bn]}
      - {at: NE6125, units: [Erst/3Fj Para Inf Bn]}
      - {at: NE6920, units: [{unit: 3/3Fj Pio Co, losses: 1}, 3/3Fj Hvy Flak Co]}
  - formation: 12VG
    under: ISS
    rule: "31.3.2"
    place:
      - {near: division, units: [12/12VG Pio Co]}
      - {at: NE6024, units: [12VG Div HQ, 12/12VG AT Co]}
      - {at: NE5723, units: [{formation: 27/12VG Inf Rgt, count: 2}]}
      - {at: NE5823, overstack: true, units: [{formation: 48/12VG Inf Rgt, count: 2}]}
      - {at: NE6023, units: [I/89/12VG Inf Bn, III/12/12VG Art Bn]}
      - {at: NE5923, units: [II/89/12VG Inf Bn, II/12/12VG Art Bn, 12/12VG StG Co]}
      - {at: NE5824, units: [Fus/12VG Inf Bn]}
  - formation: 277VG
    under: ISS
    rule: "31.3.2"
    place:
      - {near: division, units: [277/277VG Pio Co]}
      - {at: NE6019, overstack: true, units: [277VG Div HQ]}
      - {at: NE5818, units: [I/989/277VG Inf Bn]}
      - {at: NE5817, units: [II/989/277VG Inf Bn]}
      - {at: NE5920, units: [{formation: 990/277VG Inf Rgt, count: 2}]}
      - {at: NE5819, units: [I/991/277VG Inf Bn]}
      - {at: NE5919, units: [II/991/277VG Inf Bn]}
      - {at: NE5918, within: 1, units: [{formation: 277/277VG Art Rgt, count: 2}, 277/277VG AT Co, Fus/277VG Inf Co]}
      - {at: NE6117, within: 1, units: [277/277VG Hetz Co]}
  - formation: LXVII
    under: 6PzArmy
    rule: "31.3.2"
    place:
      - {at: NE5912, units: [LXVIIK HQ]}
      - {at: NE5813, units: [IV/405/6P Art Bn]}
      - {at: NE6112, units: [V/405/6P Art Bn]}
      - {at: NE6213, units: [VI/405/6P Art Bn]}
      - {at: NE5912, within: 4, enemy_distance: 2, units: [17VW/6P 300mm NW Bn, 17VW/6P 210mm NW Bn]}
      - {within: 1, near: 326VG, units: [88/17VW/6P NW Bn, 89/17VW/6P NW Bn]}
  - formation: 326VG
    under: LXVII
    rule: "31.3.2"
    place:
      - {near: division, units: [683/6P Mot AT Bn, 326/326VG Pio Co, Fus/326VG Inf Bn]}
      - {at: NE5612, units: [326VG Div HQ]}
      - {at: NE5413, units: [I/751/326VG Inf Bn]}
      - {at: NE5615, works: IP, units: [II/751/326VG Inf Bn, 326/326VG AT Co]}
      - {at: NE5412, units: [I/753/326VG Inf Bn]}
      - {at: NE5311, units: [I/752/326VG Inf Bn]}
      - {at: NE5411, units: [II/326/326VG Art Bn]}
      - {at: NE5613, units: [III/326/326VG Art Bn]}
