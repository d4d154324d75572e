# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s33
title: Set-up of section 33
turn: Dec 16 Pre-dawn
reprint_of: dec-16
rule: "33.3.0"
sections:
  - formation: VIII
    rule: "33.3.1"
    place:
      - {at: SE2215, place: Bastogne, units: [158/1A CE Bn, 1278/1A CE Bn]}
      - {at: SE2216, place: Bastogne, units: [VIII Corps HQ, 35/VIII CE Bn]}
      - {at: SE3318, place: Wiltz, units: [44/VIII CE Bn]}
      - {at: SE3519, units: [969/VIII FA Bn]}
      - {at: SE3918, units: [687/VIII FA Bn]}
  - formation: 28Inf
    under: VIII
    rule: "33.3.1"
    place:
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
      - {at: SE3608, within: 1, units: [1/CCR/9A, 2/CCR/9A, 3/CCR/9A, 73/9A AFA Bn]}
      - {within: 0, near: CCR/9A, one_each: true, units: [M18 BU Co, Arm CE BU Co]}
  - formation: 5PzArmy
    rule: "33.3.2"
    place:
      - {at: SE5708, units: [5th Pz Army HQ, Ldr Manteuffel]}
      - {at: SE5413, within: 1, units: [{marker: Heavy Bridges, count: 3}]}
      - {at: SE5013, units: [1094/1095/5P Art Bn]}
      - {at: SE4912, units: [25/975/460/5P Art Bn]}
  - formation: XLVII
    under: 5PzArmy
    rule: "33.3.2"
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
    rule: "33.3.2"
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
    rule: "33.3.2"
    place:
      - {box: breakdown, units: [KG Holt II/2/2P Mot Inf Bn]}
      - {at: SE4612, units: [2nd Pz HQ, Ldr v Lchrt, KG Holt I/304/2P Bicycle Inf Bn, KG Holt StG Co]}
      - {at: SE4513, units: ["KG Coch #1/2P PzV Co", "KG Coch #2/2P PzV Co"]}
      - {at: SE4613, units: ["KG Coch #3/2P PzV Co", KG Coch 1/24/2P SP Art Bn]}
      - {at: SE4312, units: [KG Coch 1/38/2P PzGd Pio Co, KG Holt/2P PzIV Co]}
      - {at: SE4711, units: [KG Holt 2/38/2P Mot Pio Co]}
      - {at: SE4411, units: [KG Holt III/74/2P Art Bn, KG Gutt II/74/2P Art Bn]}
      - {at: SE4413, units: [KG vBohm 2Aüf/2P Arm Recon Bn, 600/5P Mot Pio Bn, {marker: Hvy Bridge}]}
      - {at: SE4511, units: [3/38 Mot Pio Co, KG Gutt/2P JpIV Co, 38/2P At Co]}
      - {at: SE4412, units: [KG Gutt/2P PzV Co, I/2/2P Mot Inf Bn]}
      - {at: SE4213, overstack: true, units: [{unit: 2-2-6 BU Inf Co, count: 3}]}
  - formation: Lehr
    under: XLVII
    rule: "33.3.2"
    place:
      - {along: [SE5216, SE5318, SE5820], status: [MR], note: On the secondary road., units: [{formation: Lehr, count: 19}]}
  - formation: 5FJ
    under: XLVII
    note: "These battalions stay within four hexes north of the boundary with the 7th Army."
    rule: "33.3.2"
    place:
      - {at: SE4719, attached: 26VG, units: [I/14/5Fj Para Inf Bn]}
      - {at: SE4518, attached: 26VG, units: [II/14/5Fj Para Inf Bn]}
      - {at: SE4619, attached: 26VG, units: [III/14/5Fj Para Inf Bn]}
