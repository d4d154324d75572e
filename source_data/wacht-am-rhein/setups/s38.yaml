# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s38
title: Set-up of section 38
turn: Dec 21 AM
reprint_of: dec-21
rule: "38.3.0"
sections:
  - formation: III
    place:
      - {at: SE2433, units: [145/III CE Bn]}
      - {at: SE2532, units: [179/III FA Bn]}
      - {at: SE2932, units: [178/III CE Bn]}
      - {at: SE2732, units: [Recon BU Co, 249/III CE Bn]}
      - {at: SE3232, units: [183/III CE Bn]}
      - {at: SE4133, units: [188/III CE Bn]}
  - formation: 4Arm
    under: III
    place:
      - {at: SE2330, units: [1/CCB/4A hybrid Co, 94/4A AFA Bn]}
      - {at: SE2231, units: [2/CCB/4A hybrid Co]}
      - {at: SE2430, units: [3/CCB/4A hybrid Co]}
      - {within: 0, near: division, units: [Arm Eng BU Co, Recon BU Co, M18 BU Co]}
  - formation: VIII
    place:
      - {at: SE1421, units: [1278/1A CE Bn, {unit: 1/110/28 Inf Bn, losses: 2}]}
  - formation: 101AB
    under: VIII
    place:
      - {box: breakdown, units: [705/101AB TD Bn]}
      - {at: SE2216, units: [101st AB Div HQ, Ldr McAuliffe, 3/CCB/10A hybrid Co]}
      - {at: SE2315, works: ET-2, units: [{unit: 1/501/101AB Para Inf Bn, losses: 1}, {unit: 3/501/101AB Para Inf Bn, losses: 1}, M18 BU Co]}
      - {at: SE2316, works: ET-2, units: [{unit: 2/501/101AB Para Inf Bn, losses: 1}, 2/327/101AB Glider Inf Bn, M18 BU Co]}
      - {at: SE2017, works: ET-2, units: [1/327/101AB Glider Inf Bn]}
      - {at: SE1717, works: IP, units: [1/401/101AB Glider Inf Bn]}
      - {at: SE2314, works: ET-2, units: [{unit: 1/506/101AB Para Inf Bn, losses: 1}, 2/506/101AB Para Inf Bn]}
      - {at: SE2313, works: ET-2, units: [3/506/101AB Para Inf Bn]}
      - {at: SE2013, works: ET-2, units: [1/502/101AB Para Inf Bn, M18 BU Co]}
      - {at: SE2213, works: ET-2, units: [2/502/101AB Para Inf Bn]}
      - {at: SE1813, works: IP, units: [3/502/101AB Para Inf Bn]}
      - {at: SE2117, units: [326/101AB Para CE Bn, Arm Eng BU Co]}
      - {at: SE1914, units: [377/101AB FA Bn]}
      - {at: SE2016, units: [463/101AB FA Bn]}
      - {at: SE2114, units: [907/101AB FA Bn, 755/VIII FA Bn]}
      - {at: SE2116, units: [321/101AB FA Bn]}
      - {at: SE1816, works: IP, units: [420/10A AFA Bn, Inf BU Co]}
      - {at: SE2116, units: [{unit: 3/CCR/9A hybrid Co, losses: 1}, 58/VIII AFA Bn]}
      - {at: SE2015, units: [969/VIII FA Bn]}
  - formation: 5FJ
    place:
      - {near: division, units: [{unit: 5/5Fj AT Co, losses: 1}, {unit: 5/5Fj Pio Co, losses: 1}, {unit: 5/5Fj StG Co, losses: 1}, 5/5Fj Hvy Flak Co]}
      - {at: SE2522, units: [5th Fj Div HQ]}
      - {at: SE1922, units: [I/5/5Fj Art Bn]}
      - {at: SE2525, units: [III/5/5Fj Art Bn]}
      - {at: SE2624, units: [{unit: Erst/5Fj Para Inf Bn, losses: 1}]}
      - {at: SE2526, works: ET-2, units: [{unit: I/13/5Fj Para Inf Bn, losses: 1}, III/13/5Fj Para Inf Bn]}
      - {at: SE2826, works: ET-2, units: [{unit: II/13/5Fj Para Inf Bn, losses: 1}]}
      - {at: SE1719, units: [{unit: I/14/5Fj Para Inf Bn, losses: 1}, {unit: 5/Fus/5Fj Para Inf Co, losses: 1}]}
      - {at: SE1823, units: [{unit: II/14/5Fj Para Inf Bn, losses: 1}]}
      - {at: SE1821, units: [{unit: III/14/5Fj Para Inf Bn, losses: 1}]}
      - {at: SE1924, works: IP, units: [{unit: I/15/5Fj Para Inf Bn, losses: 1}]}
      - {at: SE2227, works: ET-2, units: [II/15/5Fj Para Inf Bn]}
      - {at: SE2125, works: ET-2, units: [{unit: III/15/5Fj Para Inf Bn, losses: 1}]}
      - {at: SE2323, units: [55/15VW/5PzA NW Bn]}
  - formation: 5PzArmy
    place:
      - {at: SE3213, units: [600/5P Mot Pio Bn]}
      - {at: SE2611, units: [207/5P Mot Pio Bn]}
      - {at: SE3311, units: [{marker: Hvy Bridge (mobile side)}]}
      - {at: SE3411, units: [{marker: Hvy Bridge (mobile side)}]}
      - {at: SE3511, units: [{marker: Hvy Bridge (mobile side)}]}
  - formation: XLVII
    under: 5PzArmy
    place:
      - {at: SE2814, units: [XLVII PzK Corps HQ, Ldr vLuettwitz, Manteuffel]}
      - {at: SE4516, units: [300mm 15VW/5P NW Bn]}
      - {at: SE4415, units: [210mm 15VW/5P NW Bn]}
      - {at: SE4816, units: [II/766/5P Art Bn]}
      - {at: SE4616, units: [III/766/5P Art Bn]}
      - {at: SE4715, within: 1, units: [IV/766/5P Art Bn, V/766/5P Art Bn]}
      - {at: SE4915, units: [VI/766/5P Art Bn]}
  - formation: Haus
    under: XLVII
    place:
      - {at: SE2417, units: [1/Haus/Lehr hybrid Co, {unit: 2/Haus/Lehr hybrid Co, losses: 1}]}
      - {at: SE2516, units: [{unit: 3/Haus/Lehr hybrid Co, losses: 1}, {unit: II/901/Haus/Lehr Mot Inf Bn, losses: 1}]}
      - {at: SE2616, units: [III/130/Haus/Lehr Art Bn, 65/15VW/5P NW Bn]}
  - formation: 26VG
    under: XLVII
    place:
      - {near: division, units: [{unit: 26/26 Pio Co, losses: 1}, 26/26 AT Co]}
      - {near: division, attached: 26VG, units: [559/Lehr JpV Co, 559/Lehr IV Co]}
      - {at: SE2615, units: [26th VG Div HQ, Ldr Kokott]}
      - {at: SE2412, units: [II/26/26 Art Bn]}
      - {at: SE2318, units: [III/26/26 Art Bn]}
      - {at: SE2514, units: [IV/26/26 Art Bn]}
      - {at: SE2218, units: [{unit: I/39/26 Inf Bn, losses: 1}]}
      - {at: SE2018, units: [{unit: II/39/26 Inf Bn, losses: 1}]}
      - {at: SE2212, units: [{unit: I/77/26 Inf Bn, losses: 1}]}
      - {at: SE2012, units: [{unit: II/77/26 Inf Bn, losses: 1}]}
      - {at: SE2415, units: [{unit: I/78/26 Inf Bn, losses: 1}]}
      - {at: SE2413, units: [{unit: II/78/26 Inf Bn, losses: 1}]}
      - {at: SE1818, units: [{unit: Kunkel/Fus/26 Inf Bn, losses: 1}, 26/26 Hetz Co]}
  - formation: Lehr
    under: XLVII
    place:
      - {near: division, units: [130/Lehr AT Co]}
      - {at: SE2817, units: [Lehr Pz Div HQ]}
      - {at: SE1918, units: [1/vFall/Lehr hybrid Co]}
      - {at: SE1919, units: [2/vFall/Lehr hybrid Co]}
      - {at: SE2119, units: [II/130/vFall/Lehr Mot Pio Co]}
      - {at: SE2319, units: [II/130/vFall/Lehr Art Bn]}
      - {at: SE2619, units: [{unit: 1/vPors/Lehr hybrid Co, losses: 1}, 2/vPors/Lehr hybrid Co]}
      - {at: SE2718, units: [{unit: 3/vPors/Lehr hybrid Co, losses: 1}, II/902/vPors/Lehr Mot Inf Bn]}
      - {at: SE2917, units: [1/130/vPors/Lehr PzG Pio Co]}
      - {at: SE2816, units: [I/130/vPors/Lehr SPA Bn]}
  - formation: 2Pz
    under: XLVII
    place:
      - {near: division, units: [38/2P Mot AT Co]}
      - {at: SE2411, units: [{unit: 2nd Pz Div HQ, status: [Low]}, Ldr vLchrt]}
      - {at: SE2010, units: [Gutt/2P V Co, {unit: I/2/Gutt/2P Mot Inf Bn, losses: 1}, Gutt/2P JpIV Co, 3/38/2P Mot Pio Co]}
      - {at: SE2109, units: [II/74/Gutt/2P Art Bn]}
      - {at: SE1711, units: [1/Coch/2P hybrid Co, {unit: 2/Coch/2P hybrid Co, losses: 1}]}
      - {at: SE1811, units: [3/Coch/2P hybrid Co, 1/38/Coch/2P PzG Pio Co]}
      - {at: SE1910, units: [I/74/Coch/2P SPA Bn]}
      - {at: SE2510, units: [2/38/Holt/2P Mot Pio Co]}
      - {at: SE2409, units: [{unit: Holt/2P IV Co, losses: 1}, {unit: II/2/Holt/2P Mot Inf Bn, losses: 1}]}
      - {at: SE2309, units: [{unit: I/304/Holt/2P bicycle Inf Bn, losses: 1}, {unit: Holt/2P StG Co, losses: 1}]}
      - {at: SE2410, units: [III/74/Holt/2P Art Bn]}
      - {at: SE1309, units: [2Auf/vBom/2P Recon Bn]}
