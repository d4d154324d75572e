# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: dec-16
title: Dec 16 manifest
turn: Dec 16 Pre-dawn
rule: "35.3.0"
sections:
  - formation: 1Army
    rule: "35.3.1"
    place:
      - {at: NE3618, units: [9Can/1A Forest Eng Co]}
      - {at: NE3215, place: Spa, units: [825/1A AT Bn, 99/1A Inf Bn]}
      - {at: NE2412, units: [526/1A Mech Inf Bn]}
      - {at: SE2215, place: Bastogne, units: [158/1A CE Bn, 1278/1A CE Bn]}
      - {at: SE4427, units: [299/1A CE Bn]}
      - {at: NE2101, place: Herstal, units: [300/1A CE Bn]}
      - {at: NE4704, units: [268/1A FA Bn]}
  - formation: V
    under: 1Army
    rule: "35.3.1"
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
      - {at: NE1527, units: [51/V CE Bn]}
      - {at: NE4708, units: [987/V AFA Bn]}
      - {at: NE4605, units: [272/V FA Bn]}
      - {at: NE4105, place: Eupen, units: [296/V CE Bn]}
  - formation: 5Arm
    under: V
    rule: "35.3.1"
    place:
      - {at: NE4102, within: 1, units: [1/CCA/5A, 2/CCA/5A, 3/CCA/5A, Arm CE BU Co, Recon BU Co]}
  - formation: 102Cav
    under: V
    rule: "35.3.1"
    place:
      - {box: breakdown, units: [38/V Recon Bn]}
      - {at: NE5110NE, works: ET-2, units: [Recon BU Co, M5 BU Co, CE BU Co]}
      - {at: NE5111, works: ET-2, units: [Recon BU Co, M10 BU Co]}
      - {at: NE5209, works: ET-2, units: [{unit: 146/1A CE Bn, losses: 1}, M10 BU Co, Recon BU Co]}
      - {at: NE5109, works: ET-2, units: [{unit: 102/V Recon Bn, losses: 1}, M10 BU Co]}
  - formation: 99Inf
    under: V
    rule: "35.3.1"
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
    rule: "35.3.1"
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
  - formation: VIII
    under: 1Army
    rule: "35.3.1"
    place:
      - {at: NE5326, units: [275/VIII AFA Bn]}
      - {at: SE4402, units: [333/VIII FA Bn, 771/VIII FA Bn]}
      - {at: NE4831, units: [559/VIII FA Bn]}
      - {at: NE4231, units: [578/VIII FA Bn]}
      - {at: NE4331, units: [740/VIII FA Bn]}
      - {at: NE4431, units: [770/VIII FA Bn, 965/VIII FA Bn]}
      - {at: NE4832, units: [561/VIII FA Bn]}
      - {at: SE3519, units: [969/VIII FA Bn]}
      - {at: NE4129, units: [{unit: 168/VIII CE Bn, losses: 1}]}
      - {at: SE2216, place: Bastogne, units: [VIII Corps HQ, 35/VIII CE Bn]}
      - {at: SE3318, place: Wiltz, units: [44/VIII CE Bn]}
      - {at: SE3918, units: [687/VIII FA Bn]}
      - {at: SE5132, units: [159/VIII CE Bn]}
      - {at: SE5233, units: [81/VIII FA Bn, 174/VIII AFA Bn]}
  - formation: 14Cav
    under: VIII
    note: "The Allied player attaches it to the 99th or the 106th Division."
    rule: "35.3.1"
    place:
      - {box: breakdown, units: [18/VIII Recon Bn]}
      - {at: NE5728, works: ET-2, units: [Recon BU Co]}
      - {at: NE3429, place: Vielsalm, units: [32/VIII Recon Bn, M5 BU Co]}
      - {at: NE5527, works: IP, units: [M5 BU Co]}
      - {at: NE5726, works: ET-2, units: [Recon BU Co]}
      - {at: NE5725, works: ET-2, units: [{unit: AT BU Co, note: Detached from 820/106 AT Bn.}]}
  - formation: 106Inf
    under: VIII
    rule: "35.3.1"
    place:
      - {box: breakdown, units: [820/106 AT Bn]}
      - {at: NE4430, place: St. Vith, units: [106th Inf Div HQ, {unit: 81/106 CE Bn, losses: 1}]}
      - {at: NE5123, units: [CE BU Co]}
      - {at: NE5330, units: [592/106 FA Bn]}
      - {at: NE5331, units: [590/106 FA Bn]}
      - {at: NE5430, units: [589/106 FA Bn]}
      - {at: SE4702, units: [591/106 FA Bn]}
      - {at: NE5731, works: IP, units: [1/422/106 Inf Bn]}
      - {at: NE5730, works: ET-2, units: [2/422/106 Inf Bn]}
      - {at: NE5632, works: IP, units: [3/422/106 Inf Bn]}
      - {at: NE5433, works: ET-2, units: [1/423/106 Inf Bn]}
      - {at: NE4426, works: IP, units: [2/423/106 Inf Bn]}
      - {at: NE5532, works: IP, units: [3/423/106 Inf Bn]}
      - {at: NE4733, units: [1/424/106 Inf Bn]}
      - {at: SE4904, works: ET-2, units: [2/424/106 Inf Bn]}
      - {at: SE4902, works: ET-2, units: [{unit: 3/424/106 Inf Bn, losses: 1}, AT BU Co]}
      - {at: SE5101, works: ET-2, units: [{unit: Recon BU Co, note: Detached from 18/VIII Recon Bn.}, Inf BU Co]}
      - {at: NE5233, works: ET-2, units: [AT Bkn Co, CE BU Co, 106/106 Recon Co]}
  - formation: 28Inf
    under: VIII
    rule: "35.3.1"
    place:
      - {box: breakdown, units: [103/28 CE Bn, 630/28 AT Bn, 707/28 Tk Bn, 2/109/28 Inf Bn, 1/110/28 Inf Bn, 3/110/28 Inf Bn]}
      - {at: SE4706, works: ET-2, units: [1/112/28 Inf Bn, AT BU Co]}
      - {at: SE4308, works: ET-2, units: [2/112/28 Inf Bn]}
      - {at: SE4507, works: ET-2, units: [3/112/28 Inf Bn]}
      - {at: SE4305, units: [229/28 FA Bn]}
      - {at: SE3318, place: Wiltz, units: [28th Inf Div HQ, 28/28 Recon Co]}
      - {at: SE3412, units: [2/110/28 Inf Bn]}
      - {at: SE3615, units: [M4 BU Co]}
      - {at: SE3813, place: Clervaux, units: [M4 BU Co]}
      - {at: SE3915, works: IP, units: [109/28 FA Bn]}
      - {at: SE4011, units: [M5 BU Co]}
      - {at: SE4109, works: ET-2, units: [Inf BU Co]}
      - {at: SE4013, works: ET-2, units: [Inf BU Co, AT BU Co]}
      - {at: SE4115, works: ET-2, units: [Inf BU Co, CE BU Co]}
      - {at: SE3814, works: IP, units: [Inf BU Co]}
      - {at: SE4017, works: ET-2, units: [Inf BU Co]}
      - {at: SE4219, works: ET-2, units: [Inf BU Co]}
      - {at: SE4520, works: ET-2, units: [Inf BU Co]}
      - {at: SE4322, works: IP, units: [Inf BU Co, CE BU Co]}
      - {at: SE4424, works: IP, units: [CE BU Co, AT BU Co]}
      - {at: SE4325, units: [108/28 FA Bn]}
      - {at: SE4425, units: [107/28 FA Bn]}
      - {at: SE4426, place: Diekirch, units: [1/109/28 Inf Bn, M4 BU Co]}
      - {at: SE4623, works: ET-2, units: [Inf BU Co]}
      - {at: SE4725, works: ET-2, units: [{unit: 3/109/28 Inf Bn, losses: 2}]}
      - {at: SE4925, works: ET-2, units: [Inf BU Co]}
      - {at: SE4825, works: ET-2, units: [Inf BU Co]}
  - formation: 9Arm
    under: VIII
    note: "Its movement is restricted (9.2.9), and CCB withdraws (21.4.2a)."
    rule: "35.3.1"
    place:
      - {box: breakdown, units: [1/CCA/9A, 2/CCA/9A, 3/CCA/9A, 811/9A TD Bn, 9/9A Arm CE Bn, 89/9A Recon Bn]}
      - {at: SE5031, units: [9th Arm Div HQ]}
  - formation: CCA/9A
    under: 9Arm
    rule: "35.3.1"
    place:
      - {at: SE5026, works: ET-2, units: [Mech Inf BU Co]}
      - {at: SE5128, works: IP, units: [Mech Inf BU Co, M5 BU Co, Recon BU Co]}
      - {at: SE5227, works: ET-2, units: [Mech Inf BU Co]}
      - {at: SE5129, units: [M4 BU Co, Arm CE BU Co, M18 BU Co]}
      - {at: SE5030, units: [3/9 AFA Bn]}
      - {at: SE4829, units: [Recon BU Co, M4 BU Co]}
      - {at: SE5130, units: [M4 BU Co]}
  - formation: CCB/9A
    under: V
    rule: "35.3.1"
    place:
      - {at: NE4421, units: [1/CCB/9A]}
      - {at: NE4422, units: [3/CCB/9A]}
      - {at: NE4521, units: [2/CCB/9A]}
      - {within: 0, near: CCB/9A, one_each: true, units: [Recon BU Co, M18 BU Co, Arm CE BU Co]}
  - formation: CCR/9A
    under: VIII
    rule: "35.3.1"
    place:
      - {at: SE3608, within: 1, units: [1/CCR/9A, 2/CCR/9A, 3/CCR/9A, 73/9A AFA Bn]}
      - {within: 0, near: CCB/9A, one_each: true, units: [M18 BU Co, Arm CE BU Co]}
  - formation: 4Inf
    under: VIII
    note: Its movement is restricted (9.2.8).
    rule: "35.3.1"
    place:
      - {box: breakdown, units: [1/12/4 Inf Bn]}
      - {box: unused, units: [4th Div HQ, 1/8/4 Inf Bn, 3/8/4 Inf Bn, 1/22/4 Inf Bn, 44/4 FA Bn]}
      - {at: SE5333, units: [29/4 FA Bn, M5 BU Co]}
      - {at: SE5833, units: [42/4 AFA Bn]}
      - {at: SE5834, units: [4/4 Recon Co]}
      - {at: SE5432, works: IP, units: [3/12/4 Inf Bn, AT BU Co]}
      - {at: SE6033, works: IP, units: [Inf BU Co]}
      - {at: SE6032, works: ET-2, units: [Inf BU Co]}
      - {at: SE5832, works: ET-2, units: [Inf BU Co, M10 BU Co]}
      - {at: SE5730, place: Echternach, works: ET-2, units: [Inf BU Co]}
      - {at: SE5631, works: ET-2, units: [2/12/4 Inf Bn, AT BU Co]}
      - {at: SE5429, works: ET-2, units: [Inf BU Co]}
      - {at: SE5332, units: [M4 BU Co, CE BU Co]}
  - formation: 1Army
    option: northern-sector
    tags: [northern-sector]
    rule: "35.3.1"
    place:
      - {at: NE5404, units: [2 Ranger/1A Cdo Bn]}
  - formation: V
    under: 1Army
    option: northern-sector
    tags: [northern-sector]
    rule: "35.3.1"
    place:
      - {at: NE5205, units: [76/V FA Bn]}
      - {at: NE5002, units: [997/V FA Bn]}
  - formation: 78Inf
    under: V
    option: northern-sector
    tags: [northern-sector]
    rule: "35.3.1"
    place:
      - {box: breakdown, units: [893/78 TD Bn]}
      - {at: NE4905, place: Roetgen, units: [78xx Div HQ]}
      - {at: NE5403, units: [307/78 FA Bn]}
      - {at: NE5206, units: [308/78 FA Bn]}
      - {at: NE5204, units: [309/78 FA Bn]}
      - {at: NE5306, units: [903/78 FA Bn]}
      - {at: NE5506, works: IP, units: [1/310/78 Inf Bn]}
      - {at: NE5507, works: IP, units: [{unit: 2/310/78 Inf Bn, losses: 1}, CE BU Co]}
      - {at: NE5508, works: IP, units: [3/310/78 Inf Bn, {unit: 303/78 CE Bn, losses: 2}]}
      - {at: NE5608, units: [{unit: 1/309/78 Inf Bn, losses: 1}, M4 BU Co, CE BU Co]}
      - {at: NE5408, units: [{unit: 3/309/78 Inf Bn, losses: 1}, M4 BU Co]}
      - {at: NE5308, works: IP, units: [{unit: 709/78 Tk Bn, losses: 2}, {unit: 2/309/78 Inf Bn, losses: 1}]}
      - {box: unused, units: [{formation: 311/78 Inf Rgt, count: 3}, 78 Recon Co]}
  - formation: 5Arm
    under: V
    option: northern-sector
    tags: [northern-sector]
    rule: "35.3.1"
    place:
      - {at: NE5207, attached: 78Inf, note: It stays with that division (9.2.11)., units: [95/5A AFA Bn]}
  - formation: 6PzArmy
    rule: "35.3.2"
    place:
      - {at: NE7020, units: [6PZA HQ, Ldr Dietrich]}
      - {at: NE6721, units: [62/6P Mot Pio Bn]}
      - {at: NE6813, units: [253/6P Mot Pio Bn]}
      - {at: NE6926, units: [73/6P Mot Pio Bn]}
      - {at: NE7019, within: 4, units: [{marker: Hvy Bridges, count: 5}]}
      - {at: NE6824, units: [1123.428/6P Art Bn, 1098.1120.1100/6P Art Bn]}
      - {at: NE6723, units: [501ss/6PzA Art Bn, 502ss/6PzA Art Bn]}
  - formation: LXVII
    under: 6PzArmy
    rule: "35.3.2"
    place:
      - {at: NE5912, units: [LXVIIK HQ]}
      - {at: NE5813, units: [IV/405/6P Art Bn]}
      - {at: NE6112, units: [V/405/6P Art Bn]}
      - {at: NE6213, units: [VI/405/6P Art Bn]}
      - {at: NE5912, within: 4, enemy_distance: 2, units: [17VW/6P 300mm NW Bn, 17VW/6P 210mm NW Bn]}
      - {within: 1, near: 326VG, units: [88/17VW/6P NW Bn, 89/17VW/6P NW Bn]}
  - formation: 326VG
    under: LXVII
    rule: "35.3.2"
    place:
      - {near: division, units: [683/6P Mot AT Bn, 326/326VG Pio Co, Fus/326VG Inf Bn]}
      - {at: NE5612, units: [326VG Div HQ]}
      - {at: NE5413, units: [I/751/326VG Inf Bn]}
      - {at: NE5615, works: IP, units: [II/751/326VG Inf Bn, 326/326VG AT Co]}
      - {at: NE5412, units: [I/753/326VG Inf Bn]}
      - {at: NE5311, units: [I/752/326VG Inf Bn]}
      - {at: NE5411, units: [II/326/326VG Art Bn]}
      - {at: NE5613, units: [III/326/326VG Art Bn]}
  - formation: ISS
    under: 6PzArmy
    rule: "35.3.2"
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
    rule: "35.3.2"
    place:
      - {at: NE6819, units: [150th Pz Bde HQ, Wolf/II/200/150x Inf Bn]}
      - {at: NE7028, units: [Hard/600/150x Mot Inf Bn, Hard/150x PzV KG]}
      - {at: NE7029, units: [Schef/I/200/150x Inf Bn, Schef/150x StG KG]}
  - formation: 1SS
    under: ISS
    status: [MR]
    rule: "35.3.2"
    place:
      - {at: NE6928, units: [1SSPz Div HQ]}
      - {at: NE6525, units: [1/Peip/1ssP hybrid Co, 2/Peip/1ssP hybrid Co, {unit: Ldr Peiper, status: [Act]}]}
      - {at: NE6425, units: [3/Peip/1ssP hybrid Co, 4/Peip/1ssP hybrid Co]}
      - {at: NE6524, units: [I/1/Peip/1ssP Art Bn, 1/501/Peip/1ssP PzVIb Co]}
      - {at: NE6526, units: [KG Peip 1/1ss PzG Pio Co, 2/501/Peip/1ssP PzVIb Co]}
      - {at: NE6624, units: [1Auf/Knit/1ss Recon Bn, 2/1/Knit/1ssP Mot Pio Co]}
      - {at: NE6726, units: [IV/1ss/Hans/1ssP NW Bn]}
      - {at: NE6625, units: [1/1/Hans/1ssP Mot Inf Bn]}
      - {at: NE6725, units: [II/1/Hans/1ssP Mot Inf Bn]}
      - {at: NE6626, units: [Hans/1ssP JpIV Co, III/1/Hans/1ssP Mot Inf Bn]}
      - {at: NE6727, units: [II/1ss/Hans/1ssP SP Art Bn]}
      - {at: NE6827, units: [1/1/Sand/1ssP Mot Pio Co, I/2/Sand/1ssP Mot Inf Bn]}
      - {at: NE6927, units: [II/2/Sand/1ssP Mot Inf Bn]}
      - {at: NE6828, units: [III/1/Sand/1ssP Art Bn]}
  - formation: 12SS
    under: ISS
    status: [MR]
    rule: "35.3.2"
    place:
      - {at: NE6715, units: [12SSP Div HQ]}
      - {at: NE6415, units: [1/Kuhl/12P hybrid Co, 3/Kuhl/12P hybrid Co]}
      - {at: NE6418, units: [2/Kuhl/12P hybrid Co, 4/Kuhl/12P hybrid Co]}
      - {at: NE6516, units: [1/560/Kuhl/12P JpV Co, 1/12/Kuhl/12P SPA Bn]}
      - {at: NE6515, units: [1/12/Kuhl/12P PzG Pio Co, 12Auf/Brem/12P Recon Bn]}
      - {at: NE6517, units: [1/25/Müller/12P Mot Inf Bn, Müller/12P JpIV Co]}
      - {at: NE6618, units: [II/25/Müller/12P Mot Inf Bn, 560/Müller/12P JpIV Co]}
      - {at: NE6718, units: [III/25/Müller/12P Inf Bn, 2/12/Müller/12P Mot Pio Co]}
      - {at: NE6719, units: [II/12/Müller/12P Art Bn]}
      - {at: NE6617, units: [I/26/Krause/12P Mot Inf Bn, II/26/Krause/12P Mot Inf Bn]}
      - {at: NE6616, units: [IV/12/Krause/12P NW Bn, III/12Krause/12P Art Bn]}
      - {at: NE6715, units: [3/12/Krause/12P Mot Pio Co]}
  - formation: 3FJ
    under: ISS
    rule: "35.3.2"
    place:
      - {at: NE6026, units: [3Fj Div HQ, 3/I/3Fj Art Bn]}
      - {at: NE7020, units: [3/III/3Fj Art Bn]}
      - {at: NE5926, units: [I/9/3Fj Para Inf Bn]}
      - {at: NE5924, units: [II/9/3Fj Para Inf Bn, 3/3Fj AT Co]}
      - {at: NE5925, units: [III/9/3Fj Para Inf Bn]}
      - {at: NE6125, units: [Erst/3Fj Para Inf Bn]}
      - {at: NE6920, units: [{unit: 3/3Fj Pio Co, losses: 1}, 3/3Fj Hvy Flak Co]}
      - {at: NE6025, units: [I/5/3Fj Para Inf Bn, II/5/3Fj Inf Bn]}
      - {at: NE6125, units: [III/5/3Fj Para Inf Bn]}
      - {at: NE5925, units: [Pio Co]}
  - formation: 12VG
    under: ISS
    rule: "35.3.2"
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
    rule: "35.3.2"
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
  - formation: 5PzArmy
    rule: "35.3.2"
    place:
      - {at: SE5708, units: [5th Pz Army HQ, Ldr Manteuffel]}
      - {at: SE5413, within: 1, units: [{marker: Heavy Bridges, count: 3}]}
      - {at: SE5013, units: [1094/1095/5P Art Bn]}
      - {at: SE5013, units: [1099/1119/1121/5P Art Bn]}
      - {at: SE4912, units: [25/975/460/5P Art Bn]}
  - formation: LXVI
    under: 5PzArmy
    rule: "35.3.2"
    place:
      - {at: SE5902, units: [LXVIK Corps HQ]}
      - {at: SE5902, within: 8, enemy_distance: 2, units: [86/16VW/5P NW Bn, 87/16VW/5P NW Bn]}
      - {at: SE5402, units: [210/16VW/5P NW Bn]}
      - {at: NE6128, units: [300/16VW/5P NW Bn]}
  - formation: 62VG
    under: LXVI
    rule: "35.3.2"
    place:
      - {near: division, units: [162/62 AT Co, 162/62 Pio Co, 162 Fus/62 Inf Bn, 1162/62 Hetz Co]}
      - {at: SE5406, units: [62nd VG HQ]}
      - {at: SE5006, units: [{formation: 164/62 Inf Rgt, count: 2}]}
      - {at: SE5104, units: [{formation: 190/62 Inf Rgt, count: 2}]}
      - {at: SE5203, units: [{formation: 183/62 Inf Rgt, count: 2}]}
      - {at: SE5106, units: [III/162/62 Art Bn]}
      - {at: SE5205, units: [II/162/62 Art Bn]}
  - formation: 18VG
    under: LXVI
    rule: "35.3.2"
    place:
      - {box: breakdown, units: [18 Fus/18 Inf Bn]}
      - {near: division, units: [1818/18 Hetz Co, 1818/18 Pio Co, 1818/18 AT Co]}
      - {at: SE5901, units: [18th VG HQ]}
      - {at: SE5301, units: [{formation: 293/18 Inf Rgt, count: 2}]}
      - {at: NE5930, units: [244/18 StG Co, I/295/18 Inf Bn]}
      - {at: NE5929, units: [II/295/18 Inf Bn]}
      - {at: NE5928, units: [{formation: 294/18 Inf Rgt, count: 2}]}
      - {at: NE5932, units: [III/1818/18 Art Bn]}
      - {at: SE5701, units: [II/1818/18 Art Bn]}
      - {at: SE5401, works: IP, units: [2-2-6 Inf BU Co]}
      - {at: NE5633, works: IP, units: [2-2-6 Inf BU Co]}
      - {at: NE5832, works: IP, units: [2-2-6 Inf BU Co]}
  - formation: LVIII
    under: 5PzArmy
    rule: "35.3.2"
    place:
      - {at: SE5507, units: [LVIIIPzK HQ, Ldr Krueger]}
      - {at: SE4811, within: 3, enemy_distance: 2, bounds: {max_row: 11}, units: [{formation: 7VW/5P NW Bde, count: 4}]}
      - {at: SE4911, within: 2, enemy_distance: 5, bounds: {max_row: 11}, units: [{formation: 401/5P VAK Bde, count: 4}]}
  - formation: 560VG
    under: LVIII
    rule: "35.3.2"
    place:
      - {at: SE4611, units: [560th VG HQ, II/1560/560 Art Bn]}
      - {at: SE4310, units: [I/1128/560 Inf Bn, {unit: 1560/560 Pio Co, losses: 1}]}
      - {at: SE4410, overstack: true, units: [II/1128/560 Inf Bn, 1560 Fus/560 Inf Bn]}
      - {at: SE4509, units: [{formation: 1130/560 Inf Rgt, count: 2}, Pio Co]}
  - formation: 116Pz
    under: LVIII
    rule: "35.3.2"
    place:
      - {at: SE5209, units: [116th Pz HQ, KG Bayer/116P JIV Co, 228/116P AT Co]}
      - {at: SE5108, units: [1/Bayer/116P hybrid Co, 2/Bayer/116P hybrid Co]}
      - {at: SE5009, units: [1/675/Bayer/116P PzG Pio Co, 3/Bayer/116P hybrid Co, I/146/Bayer/116P SPA Bn]}
      - {at: SE4708, units: [Voght/116P PzIV Co, I/156/Voght/116P Mot Inf Bn]}
      - {at: SE4609, units: [II/156/Voght/116P Mot Inf Bn, 3/675/Voght/116P Mot Pio Co]}
      - {at: SE5110, units: [Steph/116P Recon Bn]}
      - {at: SE4810, units: [III/146/Voght/116P Art Bn]}
      - {at: SE4808, units: [2/Zand/116P hybrid Co]}
      - {at: SE4907, units: [3/Zand/116P hybrid Co, 2/675/Zand/116P Mot Pio Co]}
      - {at: SE4809, units: [1/Zand/116P hybrid Co]}
      - {at: SE4909, units: [II/146/Zand/116P Art Bn]}
      - {at: SE5210, units: [Res/116P JpIV Co, Res/116P StG Co]}
  - formation: XLVII
    under: 5PzArmy
    rule: "35.3.2"
    place:
      - {at: SE5511, units: [XLVII PzK HQ, Ldr v Luettw (Ldr)]}
      - {at: SE4816, units: [II/766/5P Art Bn]}
      - {at: SE4616, units: [III/766/5P Art Bn]}
      - {at: SE4715, units: [IV/766/5P Art Bn, V/766/5P Art Bn]}
      - {at: SE4915, units: [VI/766/5P Art Bn]}
      - {at: SE4417, units: [65/15VW/5P NW Bn, 55/15VW/5P NW Bn]}
      - {at: SE4516, units: [300mm15VW/5P NW Bn]}
      - {at: SE4415, units: [210mm15VW/5P NW Bn]}
  - formation: 26VG
    under: XLVII
    rule: "35.3.2"
    place:
      - {at: SE4617, units: [26th VG HQ, Ldr Kokott, II/26/26 Art Bn]}
      - {at: SE4514, units: [I/78/26 Inf Bn]}
      - {at: SE4515, units: [II/78/26 Inf Bn, 26/26 AT Co]}
      - {at: SE4616, units: [III/26/26 Art Bn]}
      - {at: SE4615, units: [IV/26/26 Art Bn]}
      - {at: SE4517, units: [207/5P Mot Pio Bn, {marker: Heavy Bridge}]}
      - {at: SE4516, units: [Kunkle Fus/26 Inf Bn, 26/26 Hetz Co]}
      - {at: SE4417, units: [BU Pio Co]}
      - {at: SE4317, units: [II/39/26 Inf Bn]}
      - {at: SE4316, units: [I/39/26 Inf Bn]}
      - {at: SE4414, units: [I/77/26 Inf Bn]}
      - {at: SE4315, units: [II/77/26 Inf Bn]}
      - {at: SE4415, units: [{unit: 26/26 Pio Co, losses: 1}]}
  - formation: 2Pz
    under: XLVII
    rule: "35.3.2"
    place:
      - {box: breakdown, units: [II/2/Holt/2P Mot Inf Bn]}
      - {at: SE4612, units: [2nd Pz HQ, Ldr v Lchrt, I/304/Holt/2P Bicycle Inf Bn, Holt StG Co]}
      - {at: SE4513, units: [1/Coch/2P hybrid Co, 2/Coch/2P hybrid Co]}
      - {at: SE4613, units: [3/Coch/2P hybrid Co, 1/24/Coch/2P SPA Bn]}
      - {at: SE4312, units: [1/38/Coch/2P PzG Pio Co, Holt/2P PzIV Co]}
      - {at: SE4711, units: [2/38/Holt/2P Mot Pio Co]}
      - {at: SE4411, units: [III/74/Holt/2P Art Bn, Gutt/II/74/2P Art Bn]}
      - {at: SE4413, units: [2Auf/vBohm/2P Recon Bn, 600/5P Mot Pio Bn, {marker: Hvy Bridge}]}
      - {at: SE4511, units: [3/38 Mot Pio Co, Gutt/2P JpIV Co, 38/2P At Co]}
      - {at: SE4412, units: [Gutt/2P PzV Co, I/2/Gutt/2P Mot Inf Bn]}
      - {at: SE4213, overstack: true, units: [{unit: 2-2-6 BU Inf Co, count: 3}]}
  - formation: Lehr
    under: XLVII
    rule: "35.3.2"
    place:
      - {along: [SE5216, SE5318, SE5820], status: [MR], note: On the secondary road., units: [{formation: Lehr, count: 19}]}
  - formation: 7Army
    rule: "35.3.2"
    place:
      - {at: SE6024, units: [7th Army HQ, Ldr Brndbrg]}
      - {at: SE6234, units: [999/7A Inf Bn]}
      - {at: SE6232, units: [44/7A MG Bn]}
      - {at: SE6834, units: [Service/7A Sch Bn]}
      - {at: SE5621, units: [1092/1093/7A Art Bn, 1124/1125/7A Art Bn]}
      - {at: SE5622, units: [1122/660/7A Art Bn]}
  - formation: LXXX
    under: 7Army
    rule: "35.3.2"
    place:
      - {at: SE5724, units: [LXXXK HQ]}
      - {at: SE5724, within: 5, enemy_distance: 2, units: [Lhr/8VW/7A NW Bn, 2/8VW/7A NW Bn]}
      - {at: SE5728, units: [210mm 8VW/7A NW Bn]}
      - {at: SE5627, units: [300mm 8VW/7A NW Bn]}
      - {at: SE5426, units: [III/408/7A Art Bn]}
      - {at: SE5724, within: 5, enemy_distance: 4, units: [IV/408/7A Art Bn, V/408/7A Art Bn, VI/408/7A Art Bn]}
  - formation: 212VG
    under: LXXX
    rule: "35.3.2"
    place:
      - {near: division, units: [657/7A Mot Hvy AT Bn, 212/212 Pio Co, 1212/212 Stg Co, 212/212 AT Co, 212/Rec/212 Inf Co]}
      - {at: SE5828, units: [212th VG HQ]}
      - {at: SE5929, units: [II/320/212 Inf Bn]}
      - {at: SE6129, units: [I/320/212 Inf Bn]}
      - {at: SE5830, units: [Fus/212 Inf Bn]}
      - {at: SE5729, units: [II/423/212 Inf Bn]}
      - {at: SE5629, units: [I/423/212 Inf Bn]}
      - {at: SE5727, units: [II/212/212 Art Bn]}
      - {at: SE5928, units: [III/212/212 Art Bn]}
      - {at: SE5927, units: [I/316/212 Inf Bn]}
      - {at: SE5827, units: [II/316/212 Inf Bn]}
  - formation: 276VG
    under: LXXX
    rule: "35.3.2"
    place:
      - {near: division, units: [276/276 Pio Co]}
      - {at: SE5624, units: [276th VG HQ]}
      - {at: SE5327, units: [I/988/276 Inf Bn]}
      - {at: SE5427, units: [1276/276 AT Co]}
      - {at: SE5226, units: [II/988/276 Inf Bn]}
      - {at: SE5624, within: 3, units: [{formation: 987/276 Inf Rgt, count: 2}]}
      - {at: SE5125, units: [{formation: 986/276 Inf Rgt, count: 2}]}
      - {at: SE5324, units: [III/1276/276 Art Bn]}
      - {at: SE5425, units: [II/1276/276 Art Bn]}
      - {at: SE5326, units: [Fus/276 Inf Bn]}
  - formation: LXXXV
    under: 7Army
    rule: "35.3.2"
    place:
      - {at: SE5522, units: [LXXXV Korps HQ]}
      - {at: SE5522, within: 4, enemy_distance: 3, units: [{formation: 406/7A VAK, count: 4}, 668/7A AT Bn]}
      - {at: SE5522, within: 4, enemy_distance: 2, units: [21/18VW/7A NW Bn, 22/18VW/7A NW Bn]}
      - {at: SE5023, units: [210mm 18VW/7A NW Bn]}
      - {at: SE5123, units: [300mm 18VW/7A NW Bn]}
      - {at: SE5224, units: [I/47/7A Mot Pio Bn, {marker: Heavy Bridge}]}
  - formation: 5FJ
    under: LXXXV
    rule: "35.3.2"
    place:
      - {near: division, units: [{unit: 5/5Fj Pio Co, losses: 1}, 5 Fus/5Fj Para Inf Co]}
      - {at: SE5020, units: [5th Fj HQ, Erst/5Fj Inf Bn, 5/5Fj AT Co]}
      - {at: SE5021, units: [I/13/5Fj Para Inf Bn]}
      - {at: SE5022, units: [II/13/5Fj Para Inf Bn]}
      - {at: SE4920, units: [III/13/5Fj Para Inf Bn]}
      - {within: 0, near: 13/5Fj, units: [11/5Fj StG Co, 5/5Fj Mot Flak Co]}
      - {at: SE4821, units: [I/15/5Fj Para Inf Bn]}
      - {at: SE4822, overstack: true, units: [II/15/5Fj Para Inf Bn, II/47/7A Mot Pio Bn, {marker: Heavy Bridge (under construction)}]}
      - {at: SE4720, units: [III/15/5Fj Para Inf Bn, BU Pio Co]}
      - {at: SE4820, units: [I/5/5Fj Art Bn]}
      - {at: SE4718, units: [III/5/5Fj Art Bn]}
      - {at: SE4719, attached: 26VG, units: [I/14/5Fj Para Inf Bn]}
      - {at: SE4518, attached: 26VG, units: [II/14/5Fj Para Inf Bn]}
      - {at: SE4619, attached: 26VG, units: [III/14/5Fj Para Inf Bn]}
  - formation: 352VG
    under: LXXXV
    rule: "35.3.2"
    place:
      - {near: division, units: [352 Fus/352 Inf Bn, 352/352 Pio Co, 352/352 AT Co, 352/352 Hetz Co]}
      - {at: SE5320, units: [352nd VG HQ]}
      - {at: SE4823, units: [I/915/352 Inf Bn]}
      - {at: SE4923, units: [II/915/352 Inf Bn]}
      - {at: SE4924, units: [I/916/352 Inf Bn]}
      - {at: SE5024, units: [II/916/352 Inf Bn, I/914/352 Inf Bn]}
      - {at: SE5124, units: [II/914/352 Inf Bn]}
      - {at: SE4922, units: [{formation: 352/352 Art Rgt, count: 2}]}
  - formation: LXVII
    option: northern-sector
    tags: [northern-sector]
    rule: "35.3.2"
    place:
      - {at: NE5910, units: [III/405/6P Art Bn]}
  - formation: 326VG
    under: LXVII
    option: northern-sector
    tags: [northern-sector]
    rule: "35.3.2"
    place:
      - {at: NE5210, units: [II/752/326VG Inf Bn]}
  - formation: 272VG
    under: LXVII
    note: "No prepared assault on Dec 16 Pre-dawn."
    option: northern-sector
    tags: [northern-sector]
    rule: "35.3.2"
    place:
      - {near: division, units: [{unit: 272/272 Pio Co, losses: 1}]}
      - {at: NE5810, units: [272nd VG HQ]}
      - {at: NE5710, units: [III/272/272 Art Bn]}
      - {at: NE5610, units: [II/272/272 Art Bn]}
      - {at: NE5607, units: [I/982/272 Inf Bn]}
      - {at: NE5707, works: ET-2, units: [{unit: II/982/272 Inf Bn, losses: 1}, 272/272 AT Co]}
      - {at: NE5409, works: ET-2, units: [{unit: I/980/272 Inf Bn, losses: 1}]}
      - {at: NE5509, works: ET-2, units: [{unit: II/980/272 Inf Bn, losses: 1}]}
      - {at: NE5708, works: ET-2, units: [{unit: II/981/272 Inf Bn, losses: 1}, 272/272 Hetz Co]}
      - {at: NE5609, works: ET-2, units: [{unit: I/981/272 Inf Bn, losses: 1}]}
      - {at: NE5309, works: ET-2, units: [272/272 Fus Co]}
