# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s37
title: Set-up of section 37
turn: Dec 21 AM
reprint_of: dec-21
rule: "37.3.0"
sections:
  - formation: 7Army
    place:
      - {at: SE4721, units: [7th Army HQ, Brandenburg (Ldr)]}
      - {at: SE6234, units: [Service/7A Sch Bn]}
      - {at: SE6230, units: [44/7A MG Bn]}
      - {at: SE6131, works: IP, units: [999/7A Inf Bn]}
      - {hexside: [SE5025, SE4925], units: [{marker: Completed Hvy Bridge}]}
      - {hexside: [SE4822, SE4721], units: [{marker: Completed Hvy Bridge}]}
      - {hexside: [SE5428, SE5427], units: [{marker: Bridge}]}
      - {hexside: [SE5730, SE5729], units: [{marker: Bridge}]}
      - {hexside: [SE6230, SE6231], units: [{marker: Bridge}]}
      - {at: SE5621, within: 1, units: [1092/1093/7A Art Bn, 1124/1125/7A Art Bn, 1122/660/7A Art Bn]}
      - {near: 7Army, units: [{formation: 47/7A Mot Pio Rgt, count: 2}, 668/7A Mot Hvy AT Bn, 657/7A Mot Hvy AT Bn]}
  - formation: LXXX
    under: 7Army
    place:
      - {at: SE5724, units: [LXXX Corps HQ]}
      - {at: SE5728, units: [210mm 8VW/7A NW Bn]}
      - {at: SE5627, units: [300mm 8VW/7A NW Bn]}
      - {at: SE5128, within: 1, units: [Lhr/8VW/7A NW Bn]}
      - {at: SE5830, within: 1, units: [2/8VW/7A NW Bn]}
      - {at: SE5429, units: [III/408/7A Art Bn]}
      - {at: SE5723, within: 1, units: [IV/408/7A Art Bn, V/408/7A Art Bn]}
      - {at: SE5626, units: [VI/408/7A Art Bn]}
  - formation: 212VG
    under: LXXX
    place:
      - {box: eliminated, units: [212/Rec/212 Inf Co]}
      - {near: division, units: [1212/212 StG Co, 212/212 Pio Co, 212/212 AT Co]}
      - {box: eliminated, units: [212 Rec Co]}
      - {at: SE5730, units: [212th VG Div HQ]}
      - {at: SE5929, within: 1, units: [{formation: 212/212 Art Rgt, count: 2}]}
      - {at: SE6031, works: IP, units: [{formation: 320/212 Inf Rgt, count: 2, losses: 2}]}
      - {at: SE5631, works: IP, units: [{unit: I/316/212 Inf Bn, losses: 1}]}
      - {at: SE5831, works: IP, units: [{unit: II/316/212 Inf Bn, losses: 1}]}
      - {at: SE5731, units: [{unit: Fus/212 Inf Bn, losses: 2}]}
      - {at: SE5431, works: IP, units: [{unit: I/423/212 Inf Bn, losses: 1}]}
      - {at: SE5331, works: IP, units: [{unit: II/423/212 Inf Bn, losses: 1}]}
  - formation: 276VG
    under: LXXX
    place:
      - {near: division, units: [{unit: 276/276 Pio Co, losses: 1}, 1276/276 AT Co]}
      - {at: SE5128, units: [276th VG Div HQ]}
      - {at: SE4628, units: [II/1276/276 Art Bn]}
      - {at: SE4928, units: [III/1276/276 Art Bn]}
      - {at: SE4931, works: ET-2, units: [{unit: II/987/276 Inf Bn, losses: 1}, {unit: Fus/276 Inf Bn, losses: 2}]}
      - {at: SE5131, works: IP, units: [{unit: I/987/276 Inf Bn, losses: 1}]}
      - {at: SE4730, works: ET-2, units: [{unit: I/988/276 Inf Bn, losses: 1}]}
      - {at: SE4630, works: IP, units: [{unit: II/988/276 Inf Bn, losses: 1}]}
      - {at: SE4329, works: IP, units: [{unit: I/986/276 Inf Bn, losses: 1}]}
      - {at: SE4430, works: IP, units: [{unit: II/986/276 Inf Bn, losses: 1}]}
  - formation: LXXXV
    under: 7Army
    place:
      - {at: SE4426, units: [LXXXV Corps HQ]}
      - {at: SE5421, within: 4, units: [{formation: 406/7A Art Bde, count: 4}]}
      - {at: SE4426, within: 1, units: [22/18VW/7A NW Bn, 21/18VW/7A NW Bn]}
      - {at: SE5023, units: [210mm/18VW/7A NW Bn]}
      - {at: SE5123, units: [300mm/18VW/7A NW Bn]}
  - formation: 352VG
    under: LXXXV
    place:
      - {near: division, units: [{unit: 352/352 Pio Co, losses: 1}, 352/352 AT Co]}
      - {box: eliminated, units: [352/352 Het Co]}
      - {at: SE4426, units: [352nd VG Div HQ]}
      - {at: SE4126, status: [OoB], units: [{formation: 352 Art Rgt, count: 2}]}
      - {at: SE4027, units: [{formation: 916/352 Inf Rgt, count: 2, losses: 2}]}
      - {at: SE3827, units: [{formation: 915/352 Inf Rgt, count: 2, losses: 2}]}
      - {at: SE4228, works: IP, units: [{unit: I/914/352 Inf Bn, losses: 1}]}
      - {at: SE4127, works: IP, units: [{unit: II/914/352 Inf Bn, losses: 1}, {unit: 352/Fus/352 Inf Bn, losses: 2}]}
  - formation: 4Inf
    place:
      - {box: unused, units: [44/4 FA Bn, 1/22/4 Inf Bn, 1/8/4 Inf Bn, 3/8/4 Inf Bn, 4th Inf Div HQ]}
      - {box: eliminated, units: [2/12/4 Inf Bn]}
      - {box: breakdown, units: [4/4 CE Bn, {unit: 803/4 TD Bn, losses: 2}, {unit: 802/4 AT Bn, losses: 2}]}
      - {at: SE6034, works: IP, units: [3/22/4 Inf Bn]}
      - {at: SE6032, works: IP, units: [Inf BU Co, CE BU Co]}
      - {at: SE5834, units: [20/4 FA Bn]}
      - {at: SE5832, works: ET-2, units: [2/22/4 Inf Bn, AT BU Co]}
      - {at: SE5633, works: IP, units: [Inf BU Co, M10 BU Co]}
      - {at: SE5532, works: ET-2, units: [{unit: 2/8/4 Inf Bn, losses: 1}, {unit: 70/4 Tk Bn, losses: 2}]}
      - {at: SE5434, units: [42/4 AFA Bn, 3/10/5 Inf Bn]}
      - {at: SE5333, units: [29/4 FA Bn, 2/10/5 Inf Bn]}
      - {at: SE5332, works: ET-2, units: [{unit: 3/12/4 Inf Bn, losses: 2}, CE BU Co, 4/4 Recon Co]}
      - {at: SE5133, units: [CE BU Co, M4 BU Co, 1/10/5 Inf Bn]}
      - {at: SE5132, works: ET-2, units: [{unit: 1/12/4 Inf Bn, losses: 1}, {unit: 159/VIII CE Bn, losses: 1}]}
      - {at: SE5234, units: [46/5 FA Bn]}
  - formation: 9Arm
    place:
      - {box: eliminated, note: They cannot be rebuilt., units: [3/CCA/9A hybrid Co, 1/CCR/9A hybrid Co, 2/CCR/9A Hybrid Co, 73/9A AFA Bn]}
      - {at: SE4433, units: [9th Arm Div HQ]}
      - {at: SE4932, works: ET-2, units: [{unit: 2/CCA/9A hybrid Co, losses: 1}, 89/9A Recon Bn]}
      - {at: SE4833, units: [3/9A AFA Bn]}
      - {at: SE4731, works: ET-2, units: [{unit: 1/CCA/9A hybrid Co, losses: 2}]}
      - {at: SE4531, works: IP, units: [{unit: 811/9A TD Bn, losses: 2}, {unit: 9/9A Arm Eng Bn, losses: 2}]}
  - formation: 28Inf
    place:
      - {box: eliminated, units: [103/28 CE Bn, 2/110/28 Inf Bn, 3/110/28 Inf Bn, 707/28 Tk Bn, 109/28 FA Bn]}
      - {box: breakdown, units: [{unit: 630/28 AT Bn, losses: 2}]}
      - {at: SE4330, works: IP, units: [{unit: 2/109/28 Inf Bn, losses: 2}]}
      - {at: SE4233, units: [108/28 FA Bn]}
      - {at: SE4130, works: IP, units: [{unit: 90/10A Recon Bn, losses: 1}]}
      - {at: SE4032, units: [107/28 FA Bn]}
      - {at: SE3930, works: IP, units: [{unit: 1/109/28 Inf Bn, losses: 2}, AT BU Co]}
      - {at: SE3730, works: IP, units: [{unit: 3/109/28 Inf Bn, losses: 1}]}
      - {at: SE3431, works: IP, units: [{unit: 299/1A CE Bn, losses: 1}]}
  - formation: 10Arm
    place:
      - {box: eliminated, units: [1/CCB/10A hybrid Co, 2/CCB/10A hybrid Co, 423/10A AFA Bn]}
      - {at: SE4034, units: [10th Arm Div HQ, 55/10A Arm Eng Bn]}
      - {at: SE4834, or: [SE4933], units: [{unit: 1/CCA/10A hybrid Co, losses: 1}, 2/CCA/10A hybrid Bn, 3/CCA/10A hybrid Co, 609/10A TD Bn]}
      - {at: SE4133, within: 3, status: [Res], note: "Corps reserve: idle until a German unit comes within four hexes (37.4.3).", units: [{formation: CCR/10A, count: 3}, 419/10A AFA Bn]}
