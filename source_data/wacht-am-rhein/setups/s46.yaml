# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s46
title: Set-up of section 46
turn: Dec 21 AM
reprint_of: dec-21
rule: "46.3.0"
sections:
  - formation: 1Army
    place:
      - {box: eliminated, note: They cannot be rebuilt., units: [300/1A CE Bn]}
      - {at: NE4007, note: "Stays within five hexes of Eupen, NE4105.", units: [1/CCA/3A hybrid Co]}
      - {at: NE3808, note: "Stays within five hexes of Eupen, NE4105.", units: [2/CCA/3A hybrid Co]}
      - {at: NE3806, note: "Stays within five hexes of Eupen, NE4105.", units: [3/CCA/3A hybrid Co, 391/3A AFA Bn]}
      - {at: NE4006, note: "Stays within five hexes of Eupen, NE4105.", units: [{unit: 23/3A Arm Eng Bn, losses: 2}]}
  - formation: VII
    under: 1Army
    place:
      - {at: NW6812, units: [{unit: 193/VII FA Bn, status: [Strat]}]}
      - {at: NW6616, units: [{unit: 86/XVIII FA Bn, status: [Strat]}]}
      - {at: NW6924, units: [991/VII AFA Bn]}
      - {at: NE1224, units: [195/VII FA Bn]}
      - {at: NE1326, units: [957/VII FA Bn]}
  - formation: 3Arm
    under: VII
    place:
      - {at: NE1527, units: [3A Div HQ, Ldr Rose]}
      - {at: NE1328, units: [83/3A Recon Bn, M5 BU Co]}
      - {at: NE1529, units: [{unit: Arm Eng Bu Co, count: 2}, I/33/3A Lt Tk Bn]}
      - {at: NE1628, units: [67/3A AFA Bn]}
      - {at: NE1727, units: [{unit: 551/XVIII Para Inf Bn, attached: 3Arm}]}
      - {at: NE1730, units: [{unit: 1/CCR/3A hybrid Co, losses: 1}]}
      - {at: NE2028, works: ET-2, units: [2/CCR/3A hybrid Co, M10 BU Co]}
      - {at: NE1433, units: [3/CCR/3A hybrid Co]}
  - formation: XVIII
    under: 1Army
    place:
      - {at: NE2215, units: [XVIII Corps HQ]}
      - {at: NE2216, units: [740/VIII FA Bn]}
      - {at: NE2217, units: [559/VIII FA Bn]}
      - {at: NE2718, units: [400/XVIII AFA Bn]}
      - {at: NE2817, units: [254/XVIII FA Bn]}
      - {at: NE3215, units: [578/VIII FA Bn]}
      - {at: NE3314, units: [561/VIII FA Bn]}
  - formation: 82AB
    under: XVIII
    place:
      - {at: NE2729, units: [1/325/82AB Glider Inf Bn]}
      - {at: NE2930, works: IP, units: [2/401/82AB Glider Inf Bn, M36 BU Co]}
      - {at: NE3129, units: [376/82AB Art Bn]}
      - {at: NE3229, units: [3/508/82AB Para Inf Bn]}
      - {at: NE3231, works: IP, units: [2/508/82AB Para Inf Bn]}
      - {at: NE3326, works: IP, units: [1/508/82AB Para Inf Bn]}
      - {at: NE2222, units: [82nd AB Div HQ, Ldr Gavin]}
      - {at: NE2431, works: ET-2, units: [M4 BU Co, Inf BU Co, Recon BU Co]}
      - {at: NE2629, units: [320/82AB Art Bn]}
      - {at: NE2630, works: IP, units: [2/325/82AB Glider Inf Bn, M36 BU Co]}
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
    under: XVIII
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
  - side: Allied
    note: Around St. Vith.
    place:
      - {at: NE3832, units: [770/VIII FA Bn, 965/VIII FA Bn]}
      - {at: NE4131, units: [275/VIII AFA Bn]}
  - formation: 106Inf
    under: XVIII
    place:
      - {box: eliminated, note: They cannot be rebuilt., units: [{formation: 422/106 Inf Rgt, count: 3}, {formation: 423/106 Inf Rgt, count: 3}, 590/106 FA Bn, 591/106 FA Bn, 589/106 FA Bn, 106/106 Recon Co]}
      - {at: NE4430, units: [106th Inf Div HQ]}
      - {at: NE2933, works: IP, units: [Inf BU Co, M10 BU Co]}
      - {at: SE3103, works: IP, units: [Inf BU Co, M10 BU Co]}
      - {at: SE3403, works: IP, units: [{unit: 32/VIII Recon Bn, losses: 2}, M10 BU Co]}
      - {at: SE4303, works: ET-2, units: [{unit: 1/424/106 Inf Bn, losses: 1}, {unit: 820/106 AT Bn, losses: 2}]}
      - {at: SE4103, works: IP, units: [{unit: 2/424/106 Inf Bn, losses: 1}]}
      - {at: SE4403, works: ET-2, units: [{unit: 3/424/106 Inf Bn, losses: 1}]}
      - {at: SE4101, units: [592/106 FA Bn]}
      - {at: SE3603, works: IP, units: [{unit: 2/112/28 Inf Bn, losses: 1}]}
      - {at: SE3804, works: ET-2, units: [{unit: 1/112/28 Inf Bn, losses: 1}]}
      - {at: SE4004, works: ET-2, units: [{unit: 3/112/28, losses: 2}, AT BU Co]}
      - {at: SE3802, units: [229/28 FA Bn]}
      - {at: SE4501, works: ET-2, units: [{unit: 1/CCB/9A hybrid Co, losses: 1}]}
      - {at: NE4531, works: ET-2, units: [{unit: 81/106 CE Bn, losses: 2}, M18 BU Co]}
      - {at: NE4533, works: IP, units: [{unit: 2/CCB/9A hybrid Co, losses: 1}]}
      - {at: SE4502, works: IP, units: [3/CCB/9A hybrid Co, Arm Eng BU Co]}
      - {at: SE4201, units: [16/9A AFA Bn]}
  - formation: 7Arm
    under: XVIII
    place:
      - {at: NE3429, units: [7 Arm Div HQ, Ldr Hasbrck]}
      - {at: NE4331, units: [440/7A AFA Bn]}
      - {at: NE4230, units: [489/7A AFA Bn]}
      - {at: NE3830, units: [489/7A AFA Bn]}
      - {at: NE4532, works: ET-2, units: [{unit: 87/7A Recon Bn, losses: 2}, M36 BU Co]}
      - {at: NE4328, works: ET-2, units: [1/CCA/7A hybrid Co, {unit: 33/7A Arm Eng Bn, losses: 2}]}
      - {at: NE4029, works: ET-2, units: [2/CCA/7A hybrid Co]}
      - {at: NE4229, works: ET-2, units: [3/CCA/7A hybrid Co]}
      - {at: NE4429, works: ET-2, units: [1/CCB/7A hybrid Co, CE BU Co, {unit: 814/7A TD Bn, losses: 2}]}
      - {at: NE4530, works: ET-2, units: [2/CCB/7A hybrid Co, {unit: 168/VIII CE Bn, losses: 2}, Arm Eng BU Co]}
      - {at: NE4529, works: ET-2, units: [3/CCB/7A hybrid Co, Arm Eng BU Co]}
      - {at: NE3628, works: ET-2, units: [2/CCR/7A hybrid Co]}
      - {at: NE3428, works: ET-2, units: [2/CCR/7A hybrid Co]}
      - {at: NE3828, works: ET-2, units: [3/CCR/7A hybrid Co]}
  - formation: V
    under: 1Army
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
  - formation: LVIII
    place:
      - {at: SE3707, units: [LVIII PzK HQ, Ldr Krueger]}
      - {at: SE2913, within: 1, units: [84/7VW/5P NW Bn]}
  - formation: 116Pz
    under: LVIII
    place:
      - {near: division, units: [228/116P Mot AT Co]}
      - {box: eliminated, units: [Res/116P StG Co]}
      - {at: SE2609, units: [{unit: 116th Pz Div HQ, status: [Low]}]}
      - {at: NE1531, units: [{unit: 1/Bayer/116P hybrid Co, losses: 1}, 3/Bayer/116P hybrid Co]}
      - {at: NE1632, units: [2/Bayer/116P hybrid Co, Bayer/116P JIV Co]}
      - {at: NE1732, units: [1/675/Bayer/116P PzG Pio Co, I/146/Bayer/116P SPA Bn]}
      - {at: NE1832, units: [Voght/116P IV Co, {unit: I/156/Voght/116P Mot Inf Bn, losses: 1}]}
      - {at: NE1833, units: [{unit: II/156/Voght/116P Mot Inf Bn, losses: 1}, Steph Recon Bn]}
      - {at: NE1933, units: [III/146/Voght/116P Art Bn, 3/675/Voght/116P Mot Pio Co]}
      - {at: SE2001, units: [{unit: 2/Zand/116P hybrid Co, losses: 1}, {unit: 3/Zand/116P hybrid Co, losses: 1}]}
      - {at: SE2002, units: [{unit: 1/Zand/116P hybrid Co, losses: 1}, II/146/Zand/116P Art Bn]}
      - {at: SE2102, units: [2/675/Zand/116P Mot Pio Co, {unit: Res/116P JpIV, losses: 1}]}
  - formation: 560VG
    under: LVIII
    place:
      - {at: SE2304, units: [560th VG Div HQ]}
      - {at: NE2233, units: [I/1128/560 Inf Bn]}
      - {at: NE2333, units: [{unit: II/1128/560 Inf Bn, losses: 1}]}
      - {at: SE2705, units: [I/1129/560 Inf Bn]}
      - {at: SE2604, units: [II/1129/560 Inf Bn, 1560/560 Het Co]}
      - {at: SE2302, units: [{unit: 1560/Fus/560 Inf Bn, losses: 1}, {unit: 1560/560 Pio Co, losses: 1}]}
      - {at: SE2303, units: [II/560/560 Art Bn]}
  - formation: 2SS
    under: LVIII
    place:
      - {at: SE3908, units: [{unit: 2nd SS Pz Div HQ, status: [Dry]}]}
      - {at: SE3707, units: [1/Ensel/2ssP hybrid Co, 2/Ensel/2ssP hybrid Co]}
      - {at: SE3608, units: [3/Ensel/2ssP hybrid Co, 4/Ensel/2ssP hybrid Co]}
      - {at: SE3808, units: [1/2/Ensel/2ssP PzG Pio Co, I/2ss/Ensel/2ssP SPA Bn]}
      - {at: SE3108, units: [Wisy/2ssP V Co, I/4ss/Wisy/2ssP Mot Inf Bn]}
      - {at: SE3209, units: [II/4ss/Wisy/2ssP Mot Inf Bn, Wisy/2ssP JpIV Co]}
      - {at: SE3308, units: [508/Wisy/2ssP NW Bn]}
      - {at: SE3509, units: [I/3ss/Weid/2ssP Mot Inf Bn]}
      - {at: SE3409, units: [Weid/2ssP StG Co, II/3ss/Weid/2ssP Mot Inf Bn]}
      - {at: SE3508, units: [Weid/2ssP IV Co, III/3ss/Weid/2ssP Mot Inf Bn]}
      - {at: SE3609, units: [3/2/Weid/2ssP Mot Pio Co, III/2ss/Weid/2ssP Art Bn]}
      - {at: SE2908, units: [2Auf/Krag/2ssP Recon Bn, Krag/2ssP JpIV Co]}
      - {at: SE3009, units: [2/2/Krag/2ssP Mot Pio Co, II/2/Krag/2ssP Art Bn]}
  - formation: LXVI
    place:
      - {at: SE5004, units: [86/16VW/5P NW Bn, 87/16VW/5P NW Bn]}
  - formation: 62VG
    under: LXVI
    place:
      - {near: division, units: [162/62 AT Co, {unit: 162/62 Pio Co, losses: 1}, {formation: 519/6P PzJ Bn, count: 3}]}
      - {box: eliminated, units: [1162/62 Het Co]}
      - {at: SE4706, units: [62nd VG Div HQ]}
      - {at: SE4304, units: [{unit: I/164/62 Inf Bn, losses: 1}]}
      - {at: SE4005, units: [{unit: II/164/62 Inf Bn, losses: 1}]}
      - {at: SE4503, units: [{unit: 162Fus/62 Inf Bn, losses: 1}]}
      - {at: NE4633, units: [{unit: I/183/62 Inf Bn, losses: 1}]}
      - {at: NE4632, units: [II/183/62 Inf Bn]}
      - {at: SE4601, units: [{unit: I/190/62 Inf Bn, losses: 1}]}
      - {at: SE4603, units: [{unit: II/190/62 Inf Bn, losses: 1}]}
      - {at: SE4406, units: [II/162/62 Art Bn]}
      - {at: SE4802, units: [III/162/62 Art Bn]}
  - formation: 18VG
    under: LXVI
    place:
      - {near: division, units: [1818/18 Het Co, 1818/18 AT Co, {unit: 244/18 StG Co, losses: 1}, {unit: 1818/18 Pio Co, losses: 1}, {unit: 902/6P StG Co, losses: 1}, {formation: 506/6P Pz Bn, count: 2}]}
      - {at: NE5129, units: [18th VG Div HQ]}
      - {at: NE4827, units: [{formation: 293/18 Inf Rgt, count: 2, losses: 4}]}
      - {at: NE4631, units: [{unit: I/294/18 Inf Bn, losses: 1}]}
      - {at: NE4630, units: [{unit: II/294/18 Inf Bn, losses: 1}]}
      - {at: NE4729, units: [{unit: 18Fus/18 Inf Bn, losses: 1}]}
      - {at: NE4929, units: [{formation: 295/18 Inf Rgt, count: 2, losses: 2}]}
      - {at: NE4830, units: [II/1818/18 Art Bn]}
      - {at: NE4831, units: [III/1818/18 Art Bn]}
  - formation: FB
    under: LXVI
    place:
      - {at: NE4627, units: [FBx Bde HQ, 120/FB PzG Pio Co, Auf/FB Recon Co]}
      - {at: NE4227, units: [I/Gren/FB PzG Bn]}
      - {at: NE4326, units: [II/Gren/FB Mot Inf Bn, 928/zbV/FB Inf Bn]}
      - {at: NE4628, units: [828/zbV/FB Inf Bn, I/17/FB StG Co]}
      - {at: NE4727, units: [I/17/FB IV Co, FBx/FB Art Bn]}
      - {at: NE4525, units: [200x/FB StG Bn]}
  - formation: 9SS
    under: LXVI
    place:
      - {at: NE4725, units: [{unit: 9th SS Pz Div HQ, status: [Low]}, 4/Telk/9ssP hybrid Co, 1/9/Telk/9ssP PzG Pio Co]}
      - {at: NE4625, units: [1/Telk/9ssP hybrid Co, 3/Telk/9ssP hybrid Co, 2/Telk/9ssP hybrid Co]}
      - {at: NE4525, units: [I/9ss/9ssP SPA Bn]}
      - {at: NE3926, units: [II/20/Geiger/9ssP Mot Inf Bn, Geiger/9ssP JIV Co]}
      - {at: NE4026, units: [I/20/Geiger/9ssP Mot Inf Bn, 2/9/Geiger/9ssP Mot Pio Co]}
      - {at: NE4425, units: [II/9ss/Geiger/9ssP Art Bn]}
      - {at: NE4125, units: [502/Geiger/9ssP NW Bn]}
      - {at: NE3625, units: [9Auf/9/9ssP Recon Bn]}
      - {at: NE4524, units: [III/9ss/Zoll/9ssP Art Bn]}
      - {at: NE4724, units: [I/9/Zoll/9ssP IV Co]}
      - {at: NE3626, units: [I/19/Zoll/9ssP Mot Inf Bn]}
      - {at: NE3726, units: [III/19/Zoll/9ssP Mot Inf Bn, 3/9/Zoll/9ssP Mot Pio Co]}
  - formation: 560VG
    under: LXVI
    place:
      - {at: SE3206, units: [{formation: 1130/560 Inf Rgt, losses: 3}, 1560/560 AT Co, III/1560/560 Art Bn]}
  - formation: IISS
    place:
      - {at: NE5228, units: [II SS Corps HQ]}
      - {at: NE5323, within: 1, units: [III/388/6P Art Bn, IV/388/6P Art Bn]}
      - {at: NE5322, within: 2, units: [51/4VW/6P NW Bn]}
      - {at: NE5321, within: 2, units: [53/4VW/6P NW Bn]}
  - formation: 6PzArmy
    place:
      - {at: NE6025, units: [6th Pz Army HQ, Dietrich (Ldr)]}
      - {at: NE5224, units: [501ss/6P Art Bn]}
      - {at: NE4024, units: [73/6P Mot Pio Bn, {marker: Hvy Bridge (mobile side)}]}
      - {at: NE4322, units: [62/6P Mot Pio Bn, {marker: Hvy Bridge (mobile side)}]}
      - {at: NE4924, units: [253/6P Mot Pio Bn, {marker: Hvy Bridge (mobile side)}]}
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
