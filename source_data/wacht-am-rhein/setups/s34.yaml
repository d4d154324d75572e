# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s34
title: Set-up of section 34
turn: Dec 16 Pre-dawn
reprint_of: dec-16
rule: "34.3.0"
sections:
  - formation: 1Army
    rule: "34.3.1"
    place:
      - {at: SE4427, units: [299/1A CE Bn]}
  - formation: VIII
    under: 1Army
    rule: "34.3.1"
    place:
      - {at: SE5132, units: [159/VIII CE Bn]}
      - {at: SE5233, units: [81/VIII FA Bn, 174/VIII AFA Bn]}
  - formation: 28Inf
    under: VIII
    rule: "34.3.1"
    place:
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
    rule: "34.3.1"
    place:
      - {at: SE5031, units: [9th Arm Div HQ]}
      - {at: SE5026, works: ET-2, units: [Mech Inf BU Co]}
      - {at: SE5128, works: IP, units: [Mech Inf BU Co, M5 BU Co, Recon BU Co]}
      - {at: SE5227, works: ET-2, units: [Mech Inf BU Co]}
      - {at: SE5129, units: [M4 BU Co, Arm CE BU Co, M18 BU Co]}
      - {at: SE5030, units: [3/9 AFA Bn]}
      - {at: SE4829, units: [Recon BU Co, M4 BU Co]}
      - {at: SE5130, units: [M4 BU Co]}
  - formation: 4Inf
    under: VIII
    rule: "34.3.1"
    place:
      - {box: breakdown, units: [1/12/4 Inf Bn]}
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
  - formation: 7Army
    rule: "34.3.2"
    place:
      - {at: SE6024, units: [7th Army HQ, Ldr Brndbrg]}
      - {at: SE6234, units: [999/7A Inf Bn]}
      - {at: SE6232, units: [44/7A MG Bn]}
      - {at: SE6834, units: [Service/7A Sch Bn]}
      - {at: SE5621, units: [1092/1093/7A Art Bn, 1124/1125/7A Art Bn]}
      - {at: SE5622, units: [1122/660/7A Art Bn]}
  - formation: LXXX
    under: 7Army
    rule: "34.3.2"
    place:
      - {at: SE5724, units: [LXXXK HQ]}
      - {at: SE5724, within: 5, enemy_distance: 2, units: [Lhr/8VW/7A NW Bn, 2/8VW/7A NW Bn]}
      - {at: SE5728, units: [210mm 8VW/7A NW Bn]}
      - {at: SE5627, units: [300mm 8VW/7A NW Bn]}
      - {at: SE5426, units: [III/408/7A Art Bn]}
      - {at: SE5724, within: 5, enemy_distance: 4, units: [IV/408/7A Art Bn, V/408/7A Art Bn, VI/408/7A Art Bn]}
  - formation: 212VG
    under: LXXX
    rule: "34.3.2"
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
    rule: "34.3.2"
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
    rule: "34.3.2"
    place:
      - {at: SE5522, units: [LXXXV Korps HQ]}
      - {at: SE5522, within: 4, enemy_distance: 3, units: [{formation: 406/7A VAK, count: 4}, 668/7A AT Bn]}
      - {at: SE5522, within: 4, enemy_distance: 2, units: [21/18VW/7A NW Bn, 22/18VW/7A NW Bn]}
      - {at: SE5023, units: [210mm 18VW/7A NW Bn]}
      - {at: SE5123, units: [300mm 18VW/7A NW Bn]}
      - {at: SE5224, units: [I/47/7A Mot Pio Bn, {marker: Heavy Bridge}]}
  - formation: 5FJ
    under: LXXXV
    rule: "34.3.2"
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
  - formation: 352VG
    under: LXXXV
    rule: "34.3.2"
    place:
      - {near: division, units: [352 Fus/352 Inf Bn, 352/352 Pio Co, 352/352 AT Co, 352/352 Hetz Co]}
      - {at: SE5320, units: [352nd VG HQ]}
      - {at: SE4823, units: [I/915/352 Inf Bn]}
      - {at: SE4923, units: [II/915/352 Inf Bn]}
      - {at: SE4924, units: [I/916/352 Inf Bn]}
      - {at: SE5024, units: [II/916/352 Inf Bn, I/914/352 Inf Bn]}
      - {at: SE5124, units: [II/914/352 Inf Bn]}
      - {at: SE4922, units: [{formation: 352/352 Art Rgt, count: 2}]}
