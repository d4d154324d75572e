# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s32
title: Set-up of section 32
turn: Dec 16 Pre-dawn
reprint_of: dec-16
rule: "32.3.0"
sections:
  - side: Allied
    rule: "32.2.1"
    place:
      - {at: NE1527, units: [51/V CE Bn]}
  - formation: VIII
    rule: "32.2.1"
    place:
      - {at: NE5326, units: [275/VIII AFA Bn]}
      - {at: SE4402, units: [333/VIII FA Bn, 771/VIII FA Bn]}
      - {at: NE4831, units: [559/VIII FA Bn]}
      - {at: NE4231, units: [578/VIII FA Bn]}
      - {at: NE4331, units: [740/VIII FA Bn]}
      - {at: NE4431, units: [770/VIII FA Bn, 965/VIII FA Bn]}
      - {at: NE4832, units: [561/VIII FA Bn]}
      - {at: NE4129, units: [{unit: 168/VIII CE Bn, losses: 1}]}
  - formation: 14Cav
    under: VIII
    rule: "32.2.1"
    place:
      - {box: breakdown, units: [18/VIII Recon Bn]}
      - {at: NE3429, place: Vielsalm, units: [32/VIII Recon Bn, M5 BU Co]}
      - {at: NE5527, works: IP, units: [M5 BU Co]}
      - {at: NE5726, works: ET-2, units: [Recon BU Co]}
      - {at: NE5725, works: ET-2, units: [{unit: AT BU Co, note: Detached from 820/106 AT Bn.}]}
  - formation: 106Inf
    under: VIII
    rule: "32.2.1"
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
    rule: "32.2.1"
    place:
      - {at: SE4706, works: ET-2, units: [1/112/28 Inf Bn, AT BU Co]}
      - {at: SE4308, works: ET-2, units: [2/112/28 Inf Bn]}
      - {at: SE4507, works: ET-2, units: [3/112/28 Inf Bn]}
      - {at: SE4305, units: [229/28 FA Bn]}
  - formation: LVIII
    rule: "32.3.2"
    place:
      - {at: SE5507, units: [LVIIIPzK HQ, Ldr Krueger]}
      - {at: SE4811, within: 3, enemy_distance: 2, bounds: {max_row: 11}, units: [{formation: 7VW/5P NW Bde, count: 4}]}
      - {at: SE4911, within: 2, enemy_distance: 5, bounds: {max_row: 11}, units: [{formation: 401/5P VAK Bde, count: 4}]}
  - formation: 3FJ
    under: LVIII
    rule: "32.3.2"
    place:
      - {at: NE6025, units: [I/5/3Fj Para Inf Bn, II/5/3Fj Inf Bn]}
      - {at: NE6125, units: [III/5/3Fj Para Inf Bn]}
      - {at: NE5925, units: [Pio Co]}
  - formation: 560VG
    under: LVIII
    rule: "32.3.2"
    place:
      - {at: SE4611, units: [560th VG HQ, II/1560/560 Art Bn]}
      - {at: SE4310, units: [I/1128/560 Inf Bn, {unit: 1560/560 Pio Co, losses: 1}]}
      - {at: SE4410, overstack: true, units: [II/1128/560 Inf Bn, 1560 Fus/560 Inf Bn]}
      - {at: SE4509, units: [{formation: 1130/560 Inf Rgt, count: 2}, Pio Co]}
  - formation: 116Pz
    under: LVIII
    rule: "32.3.2"
    place:
      - {at: SE5209, units: [116th Pz HQ, KG Bayer/116P JIV Co, 228/116P AT Co]}
      - {at: SE5108, units: ["KG Bayer #1/116P MkV Co", "KG Bayer #2/116P PzV Co"]}
      - {at: SE5009, units: [KG Bayer 1/675/116P Pio Co, "KG Bayer #3/116P StG Co", KG Bayer I/146/116P SP Art Bn]}
      - {at: SE4708, units: [KG Voght/116P PzIV Co, KG Voght I/156/116P Mot Inf Bn]}
      - {at: SE4609, units: [KG Voght II/156/116P Mot Inf Bn, KG Voght 3/675/116P Mot Pio Co]}
      - {at: SE5110, units: [KG Steph/116P Arm Recon Bn]}
      - {at: SE4810, units: [KG Voght III/146/116P Art Bn]}
      - {at: SE4808, units: ["KG Zand #2/116P PzIV Co"]}
      - {at: SE4907, units: ["KG Zand #3/116P StG Co", Kg Zand 2/675/116P Mot Pio Co]}
      - {at: SE4809, units: ["KG Zand #1/116P PzV Co"]}
      - {at: SE4909, units: [KG Zand II/146/116P Art Bn]}
      - {at: SE5210, units: [Res/116P JpIV Co, Res/116P StG Co]}
  - formation: LXVI
    rule: "32.3.2"
    place:
      - {at: SE5902, units: [LXVIK Corps HQ]}
      - {at: SE5902, within: 8, enemy_distance: 2, units: [86/16VW/5P NW Bn, 87/16VW/5P NW Bn]}
      - {at: SE5402, units: [210/16VW/5P NW Bn]}
      - {at: NE6128, units: [300/16VW/5P NW Bn]}
  - formation: 62VG
    under: LXVI
    rule: "32.3.2"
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
    rule: "32.3.2"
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
