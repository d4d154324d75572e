# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s43
title: Set-up of section 43
turn: Dec 21 AM
reprint_of: dec-21
rule: "43.3.0"
sections:
  - side: Allied
    place:
      - {at: NE3832, units: [770/VIII FA Bn, 965/VIII FA Bn]}
      - {at: NE4131, units: [275/VIII AFA Bn]}
  - formation: 82AB
    place:
      - {at: NE2729, units: [1/325/82AB Glider Inf Bn]}
      - {at: NE2930, works: IP, units: [2/401/82AB Glider Inf Bn, M36 BU Co]}
      - {at: NE3129, units: [376/82AB Art Bn]}
      - {at: NE3229, units: [3/508/82AB Para Inf Bn]}
      - {at: NE3231, works: IP, units: [2/508/82AB Para Inf Bn]}
      - {at: NE3326, works: IP, units: [1/508/82AB Para Inf Bn]}
  - formation: 106Inf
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
    note: "It may stray one hex beyond the play area's northern edge."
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
