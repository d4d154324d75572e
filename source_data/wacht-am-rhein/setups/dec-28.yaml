# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: dec-28
title: Dec 28 manifest
turn: Dec 28 AM
rule: "51.5.0"
sections:
  - formation: 7Army
    tags: [southern]
    place:
      - {within: 0, near: 7Army, units: [668/7A Mot Hvy AT Bn, 657/7A Mot Hvy AT Bn]}
      - {at: SE4517, units: [7th Army HQ, Ldr Brandenburg]}
      - {hexside: [SE4517, SE4418], units: [{marker: Completed Hvy Bridge}]}
      - {at: SE6234, units: [Service/7A Sch Bn]}
      - {at: SE6230, units: [44/7A MG Bn]}
      - {at: SE6131, works: IP, units: [999/7A Inf Bn]}
      - {at: SE4116, units: [{unit: 1/47/7A Mot Pio Bn, losses: 1}, {unit: II/47/7A Mot Pio Bn, losses: 1}]}
      - {hexside: [SE5025, SE4925], units: [{marker: Completed Hvy Bridge}]}
      - {hexside: [SE4822, SE4721], units: [{marker: Completed Hvy Bridge}]}
      - {at: SE5023, units: [210mm 18VW/7A NW Bn]}
      - {at: SE5123, units: [300mm 18VW/7A NW Bn]}
      - {at: SE5621, within: 1, units: [1092/1093/7A Art Bn, 1124/1125/7A Art Bn, 1122/660/7A Art Bn]}
  - formation: LXXX
    under: 7Army
    tags: [southern]
    place:
      - {at: SE5522, units: [LXXX Corps HQ]}
      - {at: SE5626, units: [210mm 8VW/7A NW Bn]}
      - {at: SE5727, units: [300mm 8VW/7A NW Bn]}
      - {at: SE6229, units: [Lhr/8VW/7A NW Bn]}
      - {at: SE5928, units: [2/8VW/7A NW Bn]}
  - formation: 212VG
    under: LXXX
    tags: [southern]
    place:
      - {box: eliminated, units: [212/Rec/212 Inf Co, Fus/212 Inf Bn, 1212/212 StG Co]}
      - {near: division, units: [{unit: 212/212 Pio Co, losses: 1}, 212/212 AT Co]}
      - {at: SE5726, units: [212th VG Div HQ]}
      - {at: SE5627, units: [II/212/212 Art Bn]}
      - {at: SE5828, units: [III/212/212 Art Bn]}
      - {at: SE6029, units: [{unit: I/320/212 Inf Bn, losses: 1}]}
      - {at: SE5830, units: [{unit: II/320/212 Inf Bn, losses: 2}]}
      - {at: SE5729, units: [{unit: I/316/212 Inf Bn, losses: 1}]}
      - {at: SE5629, units: [{unit: II/316/212 Inf Bn, losses: 1}]}
      - {at: SE5628, units: [{unit: I/423/212 Inf Bn, losses: 2}]}
      - {at: SE5527, units: [{unit: II/423/212 Inf Bn, losses: 1}]}
  - formation: 276VG
    under: LXXX
    tags: [southern]
    place:
      - {box: eliminated, units: [Fus/276 Inf Bn]}
      - {near: division, units: [{unit: 276/276 Pio Co, losses: 1}, 1276/276 AT Co]}
      - {at: SE4721, units: [276th VG Div HQ]}
      - {at: SE5224, units: [II/1276/276 Art Bn]}
      - {at: SE4723, units: [III/1276/276 Art Bn]}
      - {at: SE4825, units: [{unit: I/986/276 Inf Bn, losses: 1}]}
      - {at: SE4725, units: [{unit: II/986/276 Inf Bn, losses: 2}]}
      - {at: SE5226, units: [{unit: I/987/276 Inf Bn, losses: 1}]}
      - {at: SE5427, units: [{unit: II/987/276 Inf Bn, losses: 1}]}
      - {at: SE5125, units: [{unit: I/988/276 Inf Bn, losses: 1}]}
      - {at: SE4925, units: [{unit: II/988/276 Inf Bn, losses: 1}]}
  - formation: LXXXV
    under: 7Army
    tags: [southern]
    place:
      - {at: SE4115, units: [LXXXV Corps HQ]}
      - {at: SE5322, units: [IV/406/7A Art Bn]}
      - {at: SE5421, units: [VI/406/7A Art Bn]}
      - {at: SE4723, units: [III/408/7A Art Bn]}
      - {at: SE5727, units: [IV/408/7A Art Bn]}
      - {at: SE5723, units: [V/408/7A Art Bn]}
      - {at: SE5624, units: [VI/408/7A Art Bn]}
  - formation: 352VG
    under: LXXXV
    tags: [southern]
    place:
      - {box: eliminated, units: [II/916/352 Inf Bn, 352/Fus/352 Inf Bn, 352/352 Het Co]}
      - {near: division, units: [{unit: 352/352 Pio Co, losses: 1}, 352/352 AT Co]}
      - {at: SE4322, units: [352nd VG Div HQ]}
      - {at: SE4424, units: [{formation: 352/352 Art Rgt, count: 2}]}
      - {at: SE4224, units: [{unit: I/916 /352 Inf Bn, losses: 1}]}
      - {at: SE4225, units: [{unit: I/915/352 Inf Bn, losses: 1}]}
      - {at: SE4226, units: [{unit: II/915/352 Inf Bn, losses: 1}]}
      - {at: SE4426, units: [{unit: I/914/352 Inf Bn, losses: 1}]}
      - {at: SE4525, units: [{unit: II/914/352 Inf Bn, losses: 1}]}
  - formation: 79VG
    under: LXXXV
    tags: [southern]
    place:
      - {near: division, units: [{unit: Fus/79 Inf Bn, losses: 1}, 179/79 Pio Co]}
      - {at: SE4321, units: [79th VG Div HQ]}
      - {at: SE3920, units: [II/179/79 Art Bn]}
      - {at: SE4121, units: [III/179 /79 Art Bn]}
      - {at: SE3822, units: [I/212/79 Inf Bn]}
      - {at: SE3721, units: [II/212/79 Inf Bn]}
      - {at: SE4023, units: [{unit: I/208/79 Inf Bn, losses: 1}]}
      - {at: SE4123, units: [{unit: II/208/79 Inf Bn, losses: 1}]}
      - {at: SE4022, units: [{unit: I/226/79 Inf Bn, losses: 1}]}
      - {at: SE3922, units: [II/226/79 Inf Bn]}
  - formation: LIII
    under: 7Army
    tags: [southern]
    place:
      - {at: SE3318, units: [LIII Corps HQ, III/406/7A Art Bn]}
      - {at: SE2917, units: [V/406/7A Art Bn]}
      - {at: SE3318, within: 2, units: [21/18VW/7A NW Bn, 22/18VW/7A NW Bn]}
      - {at: SE3017, within: 3, units: [84/7VW/5P NW BN, 83/7VW/5P NW Bn, 300mm 7VW/5P NW Bn]}
  - formation: 5FJ
    under: LIII
    tags: [southern]
    place:
      - {box: eliminated, units: [Erst/5Fj Inf Bn, 11/5Fj StG Co]}
      - {near: division, units: [{unit: 5/5Fj AT Co, losses: 1}, {unit: 5/5Fj Pio Co, losses: 1}, 5/5Fj Hvy Flak Co, {unit: 5/Fus/5Fj Para Inf Co, losses: 1}]}
      - {at: SE2818, units: [5th Fj Div HQ]}
      - {at: SE2718, units: [I/5/5FJ Art Bn, III/5/5FJ Art Bn]}
      - {at: SE2620, units: [{unit: I/13/5Fj Para Inf Bn, losses: 1}]}
      - {at: SE2621, units: [{unit: II/13/5Fj Para Inf Bn, losses: 1}, {unit: III/13/5Fj Para Inf Bn, losses: 2}]}
      - {at: SE2418, units: [{unit: I/14/5Fj Para Inf Bn, losses: 1}]}
      - {at: SE2519, units: [{unit: II/14/5Fj Para Inf Bn, losses: 2}, {unit: III/15/5Fj Para Inf Bn, losses: 1}]}
      - {at: SE2419, units: [{unit: III/14/5Fj Para Inf Bn, losses: 1}]}
      - {at: SE2520, units: [{unit: I/15/5Fj Para Inf Bn, losses: 1}, {unit: II/15/5Fj Para Inf Bn, losses: 1}]}
  - formation: 104/15PG
    under: LIII
    tags: [southern]
    place:
      - {at: SE2821, units: [{unit: I/104/15PG Mot Inf Bn, losses: 1}, {unit: II/104/15PG Mot Inf Bn, losses: 2}]}
      - {at: SE2720, units: [III/104/15PG Mot Inf Bn, JpIV BU Co]}
      - {at: SE2819, units: [104/II/33/5PG Art Bn]}
  - formation: FG
    under: LIII
    tags: [southern]
    place:
      - {box: breakdown, units: [{unit: 1/101/FG PzV Bn, losses: 1}]}
      - {at: SE3118, units: [FG Bde HQ, FG/FG Art Bn]}
      - {at: SE2920, units: [{unit: 929/zbV/FG Inf Bn, losses: 1}, {unit: 911/FG StG Bn, losses: 2}]}
      - {at: SE3021, units: [{unit: Gren/99/FG Mot Inf Bn, losses: 1}, 1124/FG Mot AT Co, MkV BU Co]}
      - {at: SE3121, units: [{unit: Fus/99/FG PzG Bn, losses: 2}, Auf/1124/FG Recon Co, MkV BU Co]}
      - {at: SE3221, units: [{unit: I/36/9 Inf Bn, losses: 2}, I/101/FG JIV Co]}
      - {at: SE3320, units: [II/36/9 Inf Bn, I/101/FG StG Co]}
  - formation: 9VG
    under: LIII
    tags: [southern]
    place:
      - {near: division, units: [9/9 Pio Co]}
      - {at: SE3718, units: [9th VG Div HQ]}
      - {at: SE4107, units: [II/9/9 Art Bn]}
      - {at: SE4109, units: [III/9/9 Art Bn]}
      - {at: SE4012, units: [I/57/9 Inf Bn]}
      - {at: SE4013, units: [II/57/9 Inf Bn]}
      - {at: SE3621, units: [I/116/9 Inf Bn, 9/9 AT Co]}
      - {at: SE3521, units: [II/116/9 Inf Bn, Fus/9 Inf Co]}
      - {at: SE3421, units: [9/Rec/9 Inf Bn]}
  - formation: 5PzArmy
    tags: [southern]
    place:
      - {at: SE4413, units: [5th Pz Army HQ]}
      - {hexside: [SE1907, SE1908], units: [{marker: Completed Hvy Bridge}]}
      - {hexside: [NE3230, NE33030], units: [{marker: Completed Hvy Bridge}]}
      - {hexside: [NE3326, NE3226], units: [{marker: Completed Hvy Bridge}]}
      - {at: SE5013, units: [1094/10955P Art Bn, 1099/11191121/5P Art Bn]}
      - {at: SE4912, units: [25/975/460/5P Art Bn]}
      - {at: SE4915, units: [766/VI/5P Art Bn]}
  - formation: XLVII
    under: 5PzArmy
    tags: [southern]
    place:
      - {at: SE1309, units: [XLVII PzK HQ, Ldr vLuettwitz, Ldr Manteuffel]}
      - {at: SE1309, within: 2, units: [{marker: Hvy Bridge (mobile side), count: 2}]}
  - formation: Lehr
    under: XLVII
    tags: [southern]
    place:
      - {at: SW6413, units: [Lehr Pz Div HQ]}
      - {at: SW6314, units: [1/vFall/Lehr hybrid Co, II/130/vFall/Lehr Mot Pio Co]}
      - {at: SW6013, units: [2/vFall/Lehr hybrid Co]}
      - {at: SW6212, units: [II/130/vFall/Lehr Art Bn]}
      - {at: SE1118, units: [{unit: 1/vPors/Lehr hybrid Co, losses: 1}, 1/130 /vPors/Lehr PzG Pio Co]}
      - {at: SW6515, units: [{unit: 2/vPors/Lehr hybrid Co, losses: 1}]}
      - {at: SW6817, units: [3/vPors/Lehr hybrid Co, {unit: II/902/vPors/Lehr Mot Inf Bn, losses: 1}]}
      - {at: SW6915, units: [I/130/vPors/Lehr SPA Bn]}
  - formation: 26VG
    under: XLVII
    tags: [southern]
    place:
      - {near: division, units: [26/26 AT Co]}
      - {at: SE2411, units: [26th VG Div HQ, Ldr Kokott, IV/26/26 Art Bn]}
      - {at: SE1813, units: [II/26/26 Art Bn]}
      - {at: SE2614, units: [III/26/26 Art Bn]}
      - {at: SE1915, units: [{unit: I/39/26 Inf Bn, losses: 1}]}
      - {at: SE1914, units: [{unit: II/39/26 Inf Bn, losses: 2}]}
      - {at: SE2012, units: [{unit: I/77/26 Inf Bn, losses: 2}, 559/Lehr JIV Co]}
      - {at: SE2212, units: [{unit: II/77/26 Inf Bn, losses: 1}]}
      - {at: SE2415, units: [{unit: I/78/26 Inf Bn, losses: 1}, 559/Lehr JpV Co]}
      - {at: SE2413, units: [{unit: II/78/26 Inf Bn, losses: 1}]}
      - {at: SE1814, units: [{unit: Fus/Kunkel/26 Inf Bn, losses: 2}, 26/26 Het Co]}
      - {at: SE2312, units: [{unit: 26/26 Pio Co, losses: 1}, 130/Lehr AT Co]}
  - formation: Haus
    under: XLVII
    tags: [southern]
    place:
      - {at: SE2417, units: [{unit: 1/Haus/Lehr hybrid Co, losses: 1}, {unit: 2/Haus/Lehr hybrid Co, losses: 1}]}
      - {at: SE2416, units: [{unit: 3/Haus/Lehr hybrid Co, losses: 1}, {unit: II/901/Haus/Lehr Mot Inf Bn, losses: 2}]}
      - {at: SE2617, units: [III/130/Haus/Lehr Art Bn]}
  - formation: FB
    under: XLVII
    tags: [southern]
    place:
      - {at: SE1414, units: [Führer Begleit (FB) Bde HQ, FBx/FB Art Bn]}
      - {at: SE1515, units: [{unit: I/17/FB PzIV Co, losses: 1}, {unit: I/Gren/FB PzG Bn, losses: 1}, 120/FB PzG Pio Co]}
      - {at: SE1615, units: [{unit: I/17/FB StG Co, losses: 1}, {unit: II/Gren/FB Mot Inf Bn, losses: 1}]}
      - {at: SE1514, units: [Auf/FB Recon Co, {unit: 828/zbV/FB Inf Bn, losses: 2}]}
      - {at: SE1614, units: [{unit: 928/zbV/FB Inf Bn, losses: 1}, {unit: 200/FB StG Bn, losses: 1}]}
  - formation: XXXIX
    under: 5PzArmy
    tags: [southern]
    place:
      - {at: SE2814, units: [XXXIX Pz Corps HQ]}
      - {at: SE3707, units: [300mm 15VW/5P NW Bn, 210mm 15VW/5P NW Bn]}
      - {at: SE2611, within: 1, units: [55/15VW/5P NW Bn, 65/15VW/5P NW Bn]}
      - {at: SE4915, units: [766/VI/5P Art Bn]}
      - {at: SE2409, within: 1, units: [{formation: 766/5P Art Bde, count: 4, rest: true}]}
      - {at: SE4911, units: [401/VI/5P Art Bn]}
      - {at: SE2712, within: 1, units: [{formation: 401/5P Art Bde, count: 3, rest: true}]}
      - {at: SE3410, units: [501ss/6P Art Bn]}
  - formation: 3PzG
    under: XXXIX
    tags: [southern]
    place:
      - {box: eliminated, units: [2/103/3PG hybrid Co, 103 StG Co]}
      - {at: SE2210, units: [3rd PzG Div HQ]}
      - {at: SE1613, units: [{unit: 1/103/3PG hybrid Co, losses: 1}, {unit: 3/103/3PG hybrid Co, losses: 1}]}
      - {at: SE1512, units: [1/3/103/3PG PzG Pio Co, I/3/103/3PG Art Bn]}
      - {at: SE1412, units: [I/29/3PG Mot Inf Bn, 3/3PG Mot AT Co]}
      - {at: SE1511, units: [{unit: II/29/3PG Inf Bn, losses: 1}, 2/3/29/3PG Mot Pio Co]}
      - {at: SE1611, units: [III/3/29/3PG Art Bn]}
      - {at: SE1811, units: [{unit: I/8/3PG Mot Inf Bn, losses: 1}]}
      - {at: SE1910, units: [{unit: II/8/3PG Mot Inf Bn, losses: 1}]}
      - {at: SE1711, units: [{unit: III/8/3PG Mot Inf Bn, losses: 1}, {unit: Res/3PG JIV Co, losses: 1}]}
      - {at: SE2109, units: [II/3/8/3PG Art Bn]}
      - {at: SE2010, units: [{unit: Auf/103/3PG Recon Bn, losses: 1}]}
  - formation: 15PzG
    under: XXXIX
    tags: [southern]
    place:
      - {box: eliminated, units: [2/Mauk/15PG hybrid Co, 3/Mauk/15PG hybrid Co, Res/15PG StG Co]}
      - {at: SE1213, units: [15th PzG Div HQ]}
      - {at: SE1317, units: [{unit: II/115/15PG Mot Inf Bn, losses: 1}, {unit: Auf/115/15PG Recon Bn, losses: 1}, 33/15PG Mot AT Co]}
      - {at: SE1417, units: [{unit: I/115/15PG Mot Inf Bn, losses: 1}, {unit: Res/15PG JIV Co, losses: 1}, 2/33/15PG Mot Pio Co]}
      - {at: SE1715, units: [{unit: 1/Mauk/15PG hybrid Co, losses: 1}, 1/33/Mauk/15PG PzG Pio Co]}
      - {at: SE1713, units: [I/33/Mauk/15PG Art Bn]}
      - {at: SE1315, units: [III/33/15PG Art Bn]}
  - formation: 167VG
    under: XXXIX
    tags: [southern]
    place:
      - {at: SE3113, within: 3, units: [{formation: 167VG, count: 13}]}
  # The northern group opens without an army heading, so that of 5th Pz Army still holds.
  - formation: 2Pz
    under: 5PzArmy
    tags: [northern]
    place:
      - {box: eliminated, units: [1/Coch/2P hybrid Co, 2/Coch/2P hybrid Co, 3/Coch/2P hybrid Co, 1/38/Coch/2P PzG Pio Co, 1/74/Coch/2P SPA Bn, 2Auf.VBohm Recon Bn, Gutt/2P JpIV Co]}
      - {at: SW5908, units: [2nd Pz Div HQ, Ldr v Lchrt, II/74/Gutt Art Bn]}
      - {at: SW5607, units: [Gutt/2P PzV Co, {unit: I/2/Gutt/2P Mot Inf Bn, losses: 2}]}
      - {at: SW5707, units: [{unit: Holt/2P PzIV Co, losses: 1}, 3/38/2P Mot Pio Co]}
      - {at: SW5708, units: [{unit: I/394/Holt/2P Bicycle Bn, losses: 1}, {unit: Holt/2P StG Co, losses: 1}]}
      - {at: SW5709, units: [{unit: II/2/Holt/2P Mot Inf Bn, losses: 1}, 2/38/Holt/2P Mot Pio Co]}
      - {at: SW5809, units: [III/74/Holt/2P Art Bn]}
      - {at: SW5910, units: [{unit: 207/5A Move Pio Bn, losses: 1}, 38/2P AT Co]}
  - formation: LVIII
    under: 5PzArmy
    tags: [northern]
    place:
      - {at: SE1603, units: [LVIII Pz Corps HQ, Ldr Krueger, 600/5P Mot Pio Bn]}
      - {at: SE1603, within: 1, enemy_distance: 2, units: [210mm 7VW/5P NW Bn, {formation: 16VW/5P NW Bde, count: 4}]}
  - formation: 116Pz
    under: LVIII
    tags: [northern]
    place:
      - {box: eliminated, units: [1/Zand/116P hybrid Co, Bayer/116P JIV Co, Voght/116P IV Co, 2/Bayer/116P hybrid Co]}
      - {at: SW6901, units: [116th Pz Div HQ]}
      - {at: SW6601, units: [{unit: 1/Bayer/116P hybrid Co, losses: 1}, {unit: 3/Bayer/116P hybrid Co, losses: 1}, 1/675/Bayer/116P PzG Pio Co]}
      - {at: SW6702, units: [I/146/Bayer/116P SPA Bn]}
      - {at: NE1032, units: [{unit: I/156/Voght/116P Mot Inf Bn, losses: 1}, 228/116P Mot AT Co]}
      - {at: NE1131, units: [{unit: II/156/Voght/116P Inf Bn, losses: 1}, {unit: Res/116P JpIV Co, losses: 1}]}
      - {at: NW6733, units: [{unit: Steph/116P Recon Bn, losses: 1}, {unit: 2/Zand/116P hybrid Co, losses: 1}]}
      - {at: NE1133, units: [III/146/Voght/116P Art Bn]}
      - {at: NE1231, units: [3/675/Voght/116P Mot Pio Co, Res/116P StG Co]}
      - {at: NW6932, units: [{unit: 3/Zand/116P hybrid Co, losses: 1}, 2/675/Zand/116P Mot Pio Co]}
      - {at: SE6901, units: [II/146/Zand/116P Art Bn]}
  - formation: 9Pz
    under: LVIII
    tags: [northern]
    place:
      - {at: SW6005, units: [9th Pz Div HQ]}
      - {at: SW6502, units: [11/9P StG Co, 2/86/11/9P Mot Pio Co]}
      - {at: SW6402, units: [{unit: I/11/9P bicycle Bn, losses: 1}, {unit: II/11/9P Mot Inf Bn, losses: 1}, {unit: 11/9P IV Co, losses: 1}]}
      - {at: SW6404, units: [III/102/11/9P Art Bn]}
      - {at: SW6102, units: [Ding/9P V Co, 3/86/Ding/9P Mot Pio Co, {unit: I/10/Ding/9P Mot Inf Bn, losses: 1}]}
      - {at: SW6202, units: [{unit: Ding/9P JpIV Co, losses: 1}]}
      - {at: SW6204, units: [II/102/Ding/9P Art Bn]}
      - {at: SW5804, units: [1/33/9P hybrid Co, 50/9P Mot AT Co]}
      - {at: SW5703, units: [{unit: 2/33/9P hybrid Co, losses: 1}, 301/9P VI Co]}
      - {at: SW5605, units: [3/33/9P hybrid Co, 1/86/33/9P PzG Pio Co]}
      - {at: SW5805, units: [I/102/33/9P SPA Bn]}
      - {at: SW6003, units: [Auf/60/9P Recon Bn]}
  - formation: 560VG
    under: LVIII
    tags: [northern]
    place:
      - {box: eliminated, units: [Fus/1560/560 Inf Bn]}
      - {at: NE1531, units: [560th VG Div HQ, III/1560/560 Art Bn]}
      - {at: NE1529, units: [{formation: 1128/560 Inf Rgt, count: 2, losses: 3}, 1560/560 AT Co]}
      - {at: NE1430, units: [{formation: 1129/560 Inf Rgt, count: 2, losses: 3}, {unit: 1560/560 Pio Co, losses: 1}]}
      - {at: NE1330, units: [{formation: 1130/560 Inf Rgt, count: 2, losses: 3}, 1560/560 Het Co]}
      - {at: NE1731, units: [II/1560/560 Art Bn]}
  - formation: 6PzArmy
    tags: [northern]
    place:
      - {at: NE4430, units: [6th Pz Army HQ, Ldr Dietrich, {formation: 506/6P Pz Bn, count: 2}]}
      - {at: NE3330, units: [502ss/6P Art Bn]}
      - {hexside: [NE3326, NE3227], units: [{marker: Completed Hvy Bridge}]}
      - {hexside: [NE3230, NE3330], units: [{marker: Completed Hvy Bridge}]}
      - {at: NE4425, within: 5, units: [{formation: 388/6P Art Bde, count: 4}]}
      - {tray: In the zone of LXVI or LXVII Corps, units: [683/6P Mot AT Bn, {unit: Mot Hvy AT Co, count: 2}, 253/6P Mot Pio Bn, 902/6P StG Co, 519/6P StG Co, 519/6P JpV Co, {formation: 9VW/6P Art Bde, count: 4}, 210mm 4VW/6P NW Bn, 210mm 4VW/6P NW Bn (second)]}
  - formation: IISS
    under: 6PzArmy
    tags: [northern]
    place:
      - {at: SE3403, units: [IISS Pz Corps HQ]}
      - {at: NE2530, units: [{unit: 73/6P Mot Pio Bn, losses: 1}]}
      - {at: NE2630, units: [{unit: 62/6P Mot Pio Bn, losses: 1}]}
      - {at: NE2530, within: 1, units: [{marker: Hvy Bridges, count: 2}]}
      - {tray: In the zone of II SS Pz Corps, units: [51/4VW/6P NW Bn, 53/4VW/6P NW Bn]}
  - formation: 2SS
    under: IISS
    tags: [northern]
    place:
      - {box: eliminated, units: [Wisy/2ss JpIV Co]}
      - {at: NE1933, units: [2nd SS Pz Div HQ]}
      - {at: NE2030, units: [{unit: 1/Ensel/2ss hybrid Co, losses: 1}, {unit: 4/Ensel/2ss hybrid Co, losses: 1}]}
      - {at: NE2229, units: [{unit: 2/Ensel/2ss hybrid Co, losses: 1}, 1/2/Ensel/2ss PzG Pio Co]}
      - {at: NE2328, units: [{unit: 3/Ensel/2ss hybrid Co, losses: 1}, {unit: 1/4ss/Wisy/2ss Mot Inf Bn, losses: 2}]}
      - {at: NE2329, units: [I/2ss/Ensel/2ss SPA Bn]}
      - {at: NE2129, units: [Wisy/2ss PzV Co, {unit: II/4ss/Wisy/2ss Mot Inf Bn, losses: 1}]}
      - {at: NE2130, units: [508/Wisy NW Bn]}
      - {at: NE2327, units: [{unit: I/3/Weid/2ss Mot Inf Bn, losses: 1}, {unit: Weid/2ss StG Co, losses: 1}]}
      - {at: NE2527, units: [{unit: II/3/Weid/2ss Mot Inf Bn, losses: 1}, {unit: Weid/2ss IV Co, losses: 1}]}
      - {at: NE2427, units: [III/3/Weid/2ss Mot Inf Bn, 3/2/Weid/2ss Mot Pio Co]}
      - {at: NE2528, units: [III/2ss/Weid/2ss Art Bn]}
      - {at: NE1630, units: [{unit: 2/Auf/Krag/2ss Recon Bn, losses: 1}, Krag JpIV Co, 2/2/Krag/2ss Mot Pio Co]}
      - {at: NE1731, units: [II/2/Krag/2ss Art Bn]}
  - formation: 12SS
    under: IISS
    tags: [northern]
    place:
      - {box: eliminated, units: [1/Kuhl/12ss hybrid Co, 1/12/Kuhl/12ss PzG Pio Co, 1/12/Kuhl/12ss SPA Bn, 3/Kuhl/12ss hybrid Co, 2/Kuhl/12ss hybrid Co, 4/Kuhl/12ss hybrid Co, 1/560/Kuhl/12ss JpV Co, 3/12/Krause/12ss Mot Pio Co, 560/Muller/12ss JpIV Co, Muller/12ss JpIV Co]}
      - {at: NE1832, units: [{unit: 12th SS Pz Div HQ, losses: 1}]}
      - {at: NE1630, units: [{unit: I/25/Muller/12ss Mot Inf Bn, losses: 1}]}
      - {at: NE1729, units: [{unit: II/25/Muller/12ss Mot Inf Bn, losses: 1}, {unit: III/25/Muller/12ss Inf Bn, losses: 2}, 2/12/Muller/12ss Mot Pio Co]}
      - {at: NE1831, units: [II/12/Muller/12ss Art Bn]}
      - {at: NE1832, units: [IV/Krause/12ss NW Bn]}
      - {at: NE1833, units: [III/12/Krause/12ss Art Bn]}
      - {at: NE2132, units: [{unit: I/26/Krause/12ss Mot Inf Bn, losses: 1}, PzV BU Co]}
      - {at: NE2033, units: [{unit: II/26/Krause/12ss Mot Inf Bn, losses: 1}, PzIV BU Co]}
      - {at: NE1929, units: [{unit: 12Auf/Brem/12ss Recon Bn, losses: 1}]}
  - formation: ISS
    under: 6PzArmy
    tags: [northern]
    place:
      - {at: NE3333, units: [I SS Pz Corps HQ]}
      - {at: NE3329, within: 5, units: [III/402/6P Art. Bn, IV/402/6P Art Bn, V/402/6P Art Bn]}
  - formation: 9SS
    under: ISS
    tags: [northern]
    place:
      - {box: eliminated, units: [3/Telk/9ss hybrid Co]}
      - {at: NE2729, units: [9th SS Pz Div HQ]}
      - {at: NE2525, units: [{unit: 4/Telk/9ss hybrid Co, losses: 1}, {unit: 1/Telk/9ss hybrid Co, losses: 1}]}
      - {at: NE2626, units: [1/9/Telk/9ss PzG Pio Co, {unit: 2/Telk/9ss hybrid Co, losses: 1}]}
      - {at: NE2627, units: [I/9ssTelk/9ss SPA Bn]}
      - {at: NE2825, units: [{unit: I/9/Zoll/9ss PzIV Co, losses: 1}, {unit: II/19/Zoll/9ss Mot Inf Bn, losses: 1}, {unit: III/19/Zoll/9ss Mot Inf Bn, losses: 1}]}
      - {at: NE2924, units: [{unit: I/19/Zoll/9ss Mot Inf Bn, losses: 1}, {unit: I/9/Zoll/9ss StG Co, losses: 1}]}
      - {at: NE2729, units: [9/Auf/9ss Recon Bn]}
      - {at: NE2927, units: [3/9/Zoll/9ss Mot Pio Co, III/9ss/Zoll/9ss Art Bn]}
      - {at: NE2724, units: [{unit: II/20/Geiger/9ss Mot Inf Bn, losses: 1}, {unit: Geiger/9ss JIV Co, losses: 1}]}
      - {at: NE2625, units: [{unit: I/20/Geiger/9ss Mot Inf Bn, losses: 1}, JpIV BU Co]}
      - {at: NE2827, units: [2/9/Geiger/9ss Mot Pio Co, II/9ss/Geiger/9ss Art Bn]}
      - {at: NE2725, units: [502/Geiger/9ss NW Bn]}
  - formation: 1SS
    under: ISS
    tags: [northern]
    place:
      - {at: NE3330, within: 2, units: [1st SS Pz Div HQ, 1/1/Sand/1ss Mot Pio Co, {unit: I/2/Sand/1ss Mot Inf Bn, losses: 2}, {unit: II/2/Sand/1ss Mot Inf Bn, losses: 2}, III/1/Sand/1ss Art Bn, IV/1ss/Hans/1ss NW Bn, {formation: 1/Hans/1ss Inf Rgt, count: 3, losses: 5}, 2/501ss/Peiper1ss PzVIb Co, {unit: Hans/1ss JpIV Co, losses: 1}, II/1/Hans/1ss SPA Bn, {unit: PzIV BU Co, count: 2}]}
      - {box: eliminated, note: They cannot be rebuilt., units: [{formation: 1SS, rest: true}]}
  - formation: LXVI
    under: 6PzArmy
    tags: [northern]
    place:
      - {at: NE4129, units: [LXVI Corps HQ]}
      - {at: NE3427, units: [{marker: Hvy Bridge (Mobile side)}]}
  - formation: 62VG
    under: LXVI
    tags: [northern]
    place:
      - {box: eliminated, units: [1162/62 Het Co]}
      - {at: NE3324, units: [{unit: 62nd VG Div HQ, losses: 1}]}
      - {at: NE3425, units: [II/162/62 Art Bn]}
      - {at: NE3325, units: [III/162/62 Art Bn]}
      - {at: NE3024, or: [NE3123, NE3223, NE3323, NE3423], spread: true, units: [{formation: 164/62 Inf Rgt, count: 2, losses: 3}, {formation: 183/62 Inf Rgt, count: 2, losses: 1}, {formation: 190/62 Inf Rgt, count: 2, losses: 2}, {unit: 162/Fus/62 Inf Bn, losses: 2}, 162/62 AT Co, {unit: 162/62 Pio Co, losses: 1}]}
  - formation: 18VG
    under: LXVI
    tags: [northern]
    place:
      - {near: division, units: [1818/18 Het Co, 1818/18 AT Co, {unit: 244/18 StG Co, losses: 1}, {unit: 1818/18 Pio Co, losses: 1}]}
      - {at: NE4026, units: [{unit: 18th VG Div HQ, losses: 1}]}
      - {at: NE3722, units: [{unit: I/293/18 Inf Bn, losses: 2}]}
      - {at: NE3822, units: [{unit: II/293/18 Inf Bn, losses: 2}]}
      - {at: NE3823, units: [{unit: 18/Fus/18 Inf Bn, losses: 2}]}
      - {at: NE3921, units: [{unit: I/294/18 Inf Bn, losses: 1}]}
      - {at: NE4022, units: [{unit: II/294/18 Inf Bn, losses: 1}]}
      - {at: NE3622, units: [I/295/18 Inf Bn]}
      - {at: NE3522, units: [{unit: II/295/18 Inf Bn, losses: 1}]}
      - {at: NE3824, units: [II/1818/18 Art Bn]}
      - {at: NE3624, units: [III/1818/18 Art Bn]}
  - formation: LXVII
    under: 6PzArmy
    tags: [northern]
    place:
      - {at: NE4725, units: [LXVII Corps HQ]}
  - formation: 3FJ
    under: LXVII
    tags: [northern]
    place:
      - {near: division, units: [{unit: 3/3Fj AT Co, losses: 1}, {unit: 3/3Fj Pio Co, losses: 1}, 3/3Fj Hvy Flak Co]}
      - {at: NE4423, units: [3rd Fj Div HQ, 3/I/3Fj Art Bn]}
      - {at: NE4924, units: [3/III/3Fj Art Bn]}
      - {at: NE4121, units: [Erst/3Fj Inf Bn, {unit: I/5/3Fj Para Inf Bn, losses: 2}]}
      - {at: NE4221, units: [{unit: II/5/3Fj Para Inf Bn, losses: 1}]}
      - {at: NE4421, units: [{unit: III/5/3Fj Para Inf Bn, losses: 1}]}
      - {at: NE4822, units: [{unit: I/8/3Fj Para Inf Bn, losses: 1}]}
      - {at: NE4621, units: [{unit: II/8/3Fj Para Inf Bn, losses: 1}]}
      - {at: NE4721, units: [III/8/3Fj Para Inf Bn]}
      - {at: NE5022, units: [{unit: II/9/3Fj Para Inf Bn, losses: 1}, I/9/3Fj Para Inf Bn]}
      - {at: NE4921, units: [{unit: III/9/3Fj Para Inf Bn, losses: 1}]}
  - formation: 12VG
    under: LXVII
    tags: [northern]
    place:
      - {box: eliminated, units: [12/12 StG Co, Fus/12 Inf Bn]}
      - {tray: Enters the NE sheet on Dec 28 AM, units: [{unit: 12th VG Div HQ, losses: 1}, {formation: 27/12 Inf Rgt, count: 2, losses: 3}, {formation: 48/12 Inf Rgt, count: 2, losses: 4}, {formation: 89/12 Inf Rgt, count: 2, losses: 3}, 12/12 AT Co, {formation: 12/12 Art Rgt, count: 2}, {unit: 12/12 Pio Co, losses: 1}]}
  - formation: 1Army
    tags: [northern]
    place:
      - {tray: In the zone of 1st Army, units: [49/1A CE Bn, 148/1A CE Bn, 164/1A CE Bn, 203/1A CE Bn, 294/1A CE Bn, 298/1A CE Bn, 348/1A CE Bn]}
  - formation: V
    under: 1Army
    tags: [northern]
    place:
      - {at: NE4105, units: [Vth Corps HQ]}
      - {at: NE4716, within: 5, units: [176/III FA Bn, 190/V FA Bn, 200/V FA Bn, 272/V FA Bn, 941/V FA Bn, 953/V FA Bn, 955/V FA Bn, 997/V FA Bn, 87C/V FA Bn]}
  - formation: 1Inf
    under: V
    tags: [northern]
    place:
      - {near: division, units: [202/V CE Bn, 254/V CE Bn, {unit: 745/1 Tk Bn, losses: 1}, {unit: 703/1 TD Bn, losses: 1}, {unit: 634/1 TD Bn, losses: 1}, 1/1 CE Bn]}
      - {at: NE4417, units: [1st Inf Div HQ, 1/1 Recon Co]}
      - {at: NE4516, units: [5/1 FA Bn]}
      - {at: NE4918, units: [7/1 FA Bn]}
      - {at: NE4717, units: [32/1 FA Bn]}
      - {at: NE4218, units: [33/1 FA Bn]}
      - {at: NE4119, units: [1/16/1 Inf Bn]}
      - {at: NE4419, units: [2/16/1 Inf Bn]}
      - {at: NE4319, units: [3/16/1 Inf Bn]}
      - {at: NE4820, units: [{unit: 1/18/1 Inf Bn, losses: 1}]}
      - {at: NE4719, units: [2/18/1 Inf Bn]}
      - {at: NE4619, units: [{unit: 3/18/1 Inf Bn, losses: 1}]}
      - {at: NE5021, units: [1/26/1 Inf Bn]}
      - {at: NE4920, units: [{unit: 2/26/1 Inf Bn, losses: 2}, {unit: 3/26/1 Inf Bn, losses: 1}]}
  - formation: XVIII
    under: 1Army
    tags: [northern]
    place:
      - {at: NE2218, units: [XVIII Corps HQ]}
      - {at: NE1527, units: [509/XVIII Para Inf Bn]}
      - {at: NE1425, units: [{unit: 1/517/XVIII Para Inf Bn, losses: 1}, {unit: 2/517/XVIII Para Inf Bn, losses: 1}]}
      - {at: NE1524, units: [{unit: 3/517/XVIII Para Inf Bn, losses: 1}]}
      - {tray: In the zone of XVIII Corps, units: [153/1A FA Bn, 266/1A FA Bn, 268/1A FA Bn, 551/XVIII FA Bn, 79/XVIII FA Bn, 86C/XVIII FA Bn, 187/XVIII FA Bn, 240/XVIII FA Bn, 254/XVIII FA Bn, 259/XVIII FA Bn, 264/XVIII FA Bn, 400/XVIII AFA Bn, 980/III FA Bn, {unit: 51/V CE Bn, losses: 1}, 296/V CE Bn, 300/1A CE Bn]}
  - formation: 30Inf
    under: XVIII
    tags: [northern]
    place:
      - {near: division, units: [{unit: 743/30 Tk Bn, losses: 1}, {unit: 823/30 TD Bn, losses: 1}, 105/30 CE Bn, {unit: 825/1A AT Bn, losses: 1}, 291/V CE Bn, 61/1A CE Bn]}
      - {at: NE3618, units: [30th Inf Div HQ, 30/30 Recon Co]}
      - {at: NE3520, units: [230/30 FA Bn, 197/30 FA Bn]}
      - {at: NE3518, units: [113/30 FA Bn]}
      - {at: NE3819, units: [118/30 FA Bn]}
      - {at: NE3621, units: [{unit: 1/117/30 Inf Bn, losses: 1}, {unit: 3/117/30 Inf Bn, losses: 1}]}
      - {at: NE3721, units: [{unit: 2/117/30 Inf Bn, losses: 1}]}
      - {at: NE3422, units: [1/119/30 Inf Bn]}
      - {at: NE3322, units: [{unit: 2/119/30 Inf Bn, losses: 1}]}
      - {at: NE3521, units: [3/119/30 Inf Bn]}
      - {at: NE3820, units: [{unit: 1/120/30 Inf Bn, losses: 1}]}
      - {at: NE3920, units: [2/120/30 Inf Bn]}
      - {at: NE3821, units: [3/120/30 Inf Bn]}
      - {at: NE4020, units: [{unit: 526/1A Arm Inf Bn, losses: 2}, {unit: 99/1A Inf Bn, losses: 1}]}
  - formation: 82AB
    under: XVIII
    tags: [northern]
    place:
      - {near: division, units: [307/82AB Para Eng Bn, {unit: 628/V TD Bn, losses: 1}, {unit: 740/30 TK Bn, losses: 2}]}
      - {at: NE2422, units: [82nd AB Div HQ, Ldr Gavin]}
      - {at: NE2425, units: [{unit: 1/504/82AB Para Inf Bn, losses: 1}]}
      - {at: NE2524, units: [2/504/82AB Para Inf Bn]}
      - {at: NE2325, units: [{unit: 3/504/82AB Para Inf Bn, losses: 1}]}
      - {at: NE2923, units: [{unit: 1/505/82AB Para Inf Bn, losses: 1}]}
      - {at: NE3122, units: [2/505/82AB Para Inf Bn]}
      - {at: NE3023, units: [{unit: 3/505/82AB Para Inf Bn, losses: 1}]}
      - {at: NE2824, units: [1/508/82AB Para Inf Bn]}
      - {at: NE2424, units: [{unit: 2/508/82AB Para Inf Bn, losses: 1}]}
      - {at: NE2723, units: [{unit: 3/508/82AB Para Inf Bn, losses: 1}]}
      - {at: NE2227, units: [{unit: 1/325/82AB Glider Inf Bn, losses: 1}, {unit: 2/325/82AB Glider Inf Bn, losses: 1}]}
      - {at: NE2326, units: [2/401/82AB Glider Inf Bn]}
      - {at: NE2523, units: [319/82AB FA Bn]}
      - {at: NE2623, units: [320/82AB FA Bn]}
      - {at: NE3021, units: [456/82AB FA Bn]}
      - {at: NE2324, units: [376/82AB FA Bn]}
  - formation: 7Arm
    under: XVIII
    tags: [northern]
    place:
      - {box: eliminated, units: [3/CCA/7A hybrid Co, 3/CCB/7A hybrid Co, 2/CCR/7A hybrid Co, 3/CCR/7A hybrid Co]}
      - {near: division, units: [{unit: 87/7A Recon Bn, losses: 2}, {unit: 814/7A TD Bn, losses: 1}, {unit: 33/7A Arm Eng Bn, losses: 1}]}
      - {at: NE2222, units: [7 Arm Div HQ, Ldr Hasbrck]}
      - {at: NE2225, units: [434/7A AFA Bn]}
      - {at: NE1925, units: [440/7A AFA Bn]}
      - {at: NE2125, units: [489/7A AFA Bn]}
      - {at: NE2127, units: [{unit: 1/CCA/7A hybrid Co, losses: 1}, {unit: 2/CCA/7A hybrid Co, losses: 1}]}
      - {at: NE2028, units: [{unit: 1/CCB/7A hybrid Co, losses: 1}, {unit: 2/CCB/7A hybrid Co, losses: 1}]}
      - {at: NE2126, units: [{unit: 1/CCR/7A hybrid Co, losses: 1}]}
      - {at: NE1629, units: [1/289/75 Inf Bn]}
      - {at: NE1829, units: [2/289/75 Inf Bn]}
      - {at: NE1928, units: [3/289/75 Inf Bn]}
      - {at: NE1726, units: [899/75 FA Bn]}
  - formation: 106Inf
    under: XVIII
    tags: [northern]
    place:
      - {box: eliminated, note: They cannot be rebuilt., units: [{formation: 106Inf, rest: true}]}
      - {at: NE2116, within: 1, units: [106th Inf Div HQ, {formation: 424/106 Inf Rgt, losses: 4}, 592/106 FA Bn, {unit: 820/106 AT Bn, losses: 2}, {unit: 81/106 CE Bn, losses: 2}]}
      - {at: NE1823, within: 1, units: [{formation: 112/28 Inf Rgt, losses: 4}, 229/28 FA Bn]}
  - formation: CCB/9A
    under: XVIII
    tags: [northern]
    place:
      - {at: NE2216, within: 1, inferred: "Printed without a sheet; the headings before it are on the NE sheet.", units: [{formation: CCB/9A, count: 3, losses: 4}, 16/9A AFA Bn]}
  - formation: VII
    under: 1Army
    tags: [northern]
    place:
      - {at: NW6322, units: [VII Corps HQ, Ldr Collins]}
      - {tray: In the zone of VII Corps, units: [183/VII FA Bn, 195/VII FA Bn, 188/VII FA Bn, 981/VII FA Bn, 193/VII FA Bn, 951/VII FA Bn, 991/VII AFA Bn, 172/VII FA Bn, 191/VII FA Bn, 666/VII FA Bn, 957/VII FA Bn, 83C/VII FA Bn, 207/VII CE Bn, 237/VII CF Bn, 238/VII CE Bn, 297/VII CE Bn, 629/VII TD Bn, 773/VII TD Bn, 759/VII Lt Tk Bn, 738/VII Tk Bn]}
  - formation: 3Arm
    under: VII
    tags: [northern]
    place:
      - {near: division, units: [{unit: 23/3A Arm Eng Bn, losses: 1}, {unit: 643/3A AT Bn, losses: 1}, {unit: 83/3A Recon Bn, losses: 1}]}
      - {at: NE1224, units: [3rd Arm Div HQ, Ldr Rose]}
      - {at: NE1528, units: [1/CCA/3A hybrid Co, {unit: 2/CCA/3A hybrid Co, losses: 1}]}
      - {at: NE1428, units: [3/CCA/3A hybrid Co, {unit: 551/XVIII Para Inf Bn, losses: 1}]}
      - {at: NE1126, units: [391/3A AFA Bn]}
      - {at: NE1227, units: [{unit: 1/CCB/3A hybrid Co, losses: 1}, {unit: 3/CCB/3A hybrid Co, losses: 1}]}
      - {at: NE1325, units: [2/CCB/3A hybrid Co, 54/3A AFA Bn]}
      - {at: NE1028, units: [67/3A AFA Bn, 1/32/3A Lt Tk Bn]}
      - {at: NE1328, units: [{unit: 1/CCR /3A hybrid Co, losses: 2}, {unit: 1/33/3A Lt Tk Bn, losses: 1}]}
      - {at: NE1229, units: [{unit: 2/CCR/3A hybrid Co, losses: 1}, 2/290/75 Inf Bn]}
      - {at: NE1129, units: [{unit: 3/CCR/3A hybrid Co, losses: 1}, 1/290/75 Inf Bn]}
      - {at: NE1128, units: [3/290/75 Inf Bn]}
      - {at: NE1127, units: [898/75 FA Bn]}
  - formation: 2Arm
    under: VII
    tags: [northern]
    place:
      - {near: division, units: [{unit: 82/2A Recon Bn, losses: 1}, {unit: 702/3A TD Bn, losses: 1}, 17/3A Arm Eng Bn]}
      - {at: NW5226, within: 2, units: [2nd Arm Div HQ, Ldr Harmon, {formation: CCA/2A, count: 3, losses: 2}, {formation: CCB/2A, count: 3, losses: 2}, {formation: CCR/2A, count: 3, losses: 2}, 14/3A AFA Bn, 78/3A AFA Bn, 92/3A AFA Bn, {unit: 1/66/3A Lt Tk Bn, losses: 1}, {unit: 1/67/3A Lt Tk Bn, losses: 1}]}
  - formation: 75Inf
    under: VII
    tags: [northern]
    place:
      - {at: NW6924, within: 1, units: [75th Inf Div HQ, 75/75 Recon Co, {formation: 291/75 Inf Rgt, count: 3}, 730/75 FA Bn, 897/75 FA Bn, 750/75 Tk Bn, 772/75 AT Bn, 275/75 CE Bn]}
  - formation: 84Inf
    under: VII
    tags: [northern]
    place:
      - {near: division, units: [{unit: 771/84 Tk Bn, losses: 1}, 309/84 CE Bn, 638/84 TD Bn]}
      - {at: NW6432, units: [84th Inf Div HQ]}
      - {at: NE6101, units: [84/84 Recon Co]}
      - {at: NW6831, units: [{unit: 1/333/84 Inf Bn, losses: 1}]}
      - {at: NE1030, units: [2/333/84 Inf Bn]}
      - {at: NW6930, units: [3/333/84 Inf Bn]}
      - {at: NW6333, units: [1/334/84 Inf Bn]}
      - {at: NW6433, units: [{unit: 2/334/84 Inf Bn, losses: 1}]}
      - {at: NW6234, units: [3/334/84 Inf Bn]}
      - {at: NW6632, units: [{unit: 1/335/84 Inf Bn, losses: 1}]}
      - {at: NW6532, units: [2/335/84 Inf Bn]}
      - {at: NW6731, units: [3/335/84 Inf Bn]}
      - {at: NW6929, units: [325/84 FA Bn]}
      - {at: NW6431, units: [326/84 FA Bn]}
      - {at: NW6430, units: [327/84 FA Bn]}
      - {at: NW6232, units: [909/84 FA Bn]}
  - formation: 4Cav
    under: VII
    tags: [northern]
    place:
      - {at: NW5932, units: [87/VII AFA Bn]}
      - {at: SW6101, units: [24/VII Recon Bn, M5 Bu Co]}
      - {at: SW6002, units: [635/4Cav AT Bn, M5 BU Co]}
      - {at: SW5902, units: [4/VII Recon Bn, M5 BU Co]}
  - formation: 83Inf
    under: VII
    tags: [northern]
    place:
      - {near: division, units: [308/83 CE Bn, 772/83 TD Bn, 83/83 Recon Co]}
      - {at: SW5102, units: [83rd Inf Div HQ]}
      - {at: SW5603, units: [1/329/83 Inf Bn]}
      - {at: SW5702, units: [2/329/83 Inf Bn]}
      - {at: SW5803, units: [3/329/83 Inf Bn]}
      - {at: SW5503, units: [1/330/83 Inf Bn]}
      - {at: SW5504, units: [2/330/83 Inf Bn, 3/330/83 Inf Bn]}
      - {at: SW5406, units: [1/331/83 Inf Bn]}
      - {at: SW5505, units: [2/331/83 Inf Bn]}
      - {at: SW5506, units: [3/331/83 Inf Bn]}
      - {at: SW5501, units: [322/83 FA Bn]}
      - {at: SW5403, units: [323/83 FA Bn]}
      - {at: SW5203, units: [324/83 FA Bn]}
      - {at: NW5733, units: [908/83 FA Bn]}
      - {at: SW5305, units: [774/83 Tk Bn]}
  - formation: XXX
    tags: [northern]
    place:
      - {at: NE1703, within: 5, status: [Held], units: [{formation: 51st Inf Div, count: 17}, {formation: 33rd Arm Bde, count: 3}]}
      - {at: NW6011, within: 5, status: [Held], units: [{formation: 43rd Inf Div, count: 17}, {formation: 34th Arm Bde, count: 3}]}
      - {at: NW4013, within: 7, status: [Held], units: [{formation: Gds Arm Div, count: 14}]}
      - {at: NW4128, within: 3, status: [Held], units: [{formation: 6GT Bde, count: 3}]}
      - {at: SW3501, within: 7, status: [Held], units: [{formation: 6th AB, count: 14}]}
      - {at: NW4128, within: 7, units: [{formation: 53rd Inf Div, count: 14, except: [160/53 Inf Bde unnamed 1, 160/53 Inf Bde unnamed 2, 160/53 Inf Bde unnamed 3]}, 2HH/XXX Recon Bn]}
      - {at: SW3804, within: 2, units: [{formation: 29th Arm Bde, count: 4}]}
  - formation: COMZ
    tags: [southern]
    place:
      - {tray: "West of the Meuse, south of SW3501-SW2401", units: [342/CZ Const Eng Rgt, 366/CZ Const Eng Rgt, 392/CZ Const Eng Rgt, 351/CZ Const Eng Rgt, 1313/CZ Const Eng Rgt, 341/CZ Const Eng Rgt, 1303/CZ Const Eng Rgt, 1306/CZ Const Eng Rgt, 1308/CZ Const Eng Rgt]}
      - {at: SW5510, units: [{formation: 118/VII Inf Rgt, count: 3}]}
  - formation: 3Army
    tags: [southern]
    place:
      - {at: SW5221, within: 10, units: [{formation: 20/CZ Inf Rgt, count: 2}, 6/2/CZ Inf Bn, 12/30/CZ Inf Bn, {formation: 106/CZ Inf Rgt, count: 2}]}
  - formation: VIII
    under: 3Army
    tags: [southern]
    place:
      - {at: SW6725, units: [VIII Corps HQ]}
      - {at: SW5714, units: [1/29/CZ Inf Bn]}
      - {at: SW5816, units: [2/29/CZ Inf Bn]}
      - {at: SW5613, units: [3/29/CZ Inf Bn]}
      - {at: SW5615, units: [115/CZ FA Bn]}
      - {at: SW5716, units: [35/VIII CE Bn, 58/VIII AFA Bn]}
      - {at: SW6823, units: [81/VIII FA Bn]}
      - {at: SW5823, units: [174/VIII FA Bn]}
  - formation: 28Inf
    under: VIII
    tags: [southern]
    place:
      - {box: eliminated, note: They cannot be rebuilt., units: [{formation: 28Inf, rest: true}]}
      - {at: SW6320, units: [28th Inf Div HQ, 108/28 FA Bn]}
      - {at: SW6519, units: [1/109/28 Inf Bn, AT BU Co]}
      - {at: SW6620, units: [2/109/28 Inf Bn, 28/28 Recon Bn]}
      - {at: SW6318, units: [3/109/28 Inf Bn, M10 BU Co]}
      - {at: SW6420, units: [107/28 FA Bn]}
  - formation: 11Arm
    under: VIII
    tags: [southern]
    place:
      - {at: SW4133, within: 6, note: West of the Meuse., units: [{formation: 11th Arm Div, count: 16}]}
  - formation: III
    under: 3Army
    tags: [southern]
    place:
      - {at: SE2433, units: [III Corps HQ, Ldr Patton, 188/III CE Bn]}
      - {tray: In the zone of III Corps, units: [696/III AFA Bn, 177/III FA Bn, 179/III FA Bn, 731/III FA Bn, 274/III FA Bn, 3C/III FA Bn, 83/VII AFA Bn, 278/3A FA Bn, 742/III FA Bn, 762/III FA Bn, 776/III FA Bn, 777/III FA Bn]}
  - formation: 6Cav
    under: III
    tags: [southern]
    place:
      - {at: SW6820, units: [{unit: 1278/1A CE Bn, losses: 1}]}
      - {at: SE1120, units: [{unit: 28/III Recon Bn, losses: 1}, {unit: 807/6Cav AT Bn, losses: 1}]}
      - {at: SE1319, units: [178/III CE Bn, Recon BU Co]}
      - {at: SE1518, units: [Recon BU Co, M18 BU Co]}
      - {at: SE1421, units: [241/XII FA Bn]}
  - formation: 9Arm
    under: III
    tags: [southern]
    place:
      - {box: breakdown, units: [{unit: 89/9A Recon Bn, losses: 2}, {unit: 811/9A TD Bn, losses: 2}, {unit: 9/9A Arm Eng Bn, losses: 2}]}
      - {box: eliminated, note: They cannot be rebuilt., units: [{formation: 9Arm, rest: true}]}
      - {at: SE1621, units: [9th Arm Div HQ]}
      - {at: SE1719, units: [3/9A AFA Bn]}
      - {at: SE1717, units: [{unit: 1/CCA/9A hybrid Co, losses: 1}, 249/III CE Bn]}
      - {at: SE1916, units: [{unit: 2/CCA/9A hybrid Co, losses: 1}, {unit: 3/CCA/9A hybrid Co, losses: 1}, Arm Eng BU Co]}
  - formation: 6Arm
    under: III
    tags: [southern]
    place:
      - {at: SE2227, within: 3, units: [{formation: 6th Arm Div, count: 17}]}
  - formation: 4Arm
    under: III
    tags: [southern]
    place:
      - {box: breakdown, units: [{unit: 704/4A TD Bn, losses: 1}, {unit: 25/4A Recon Bn, losses: 1}]}
      - {at: SE2022, units: [4th Arm Div HQ, Ldr Gaffey]}
      - {at: SE2218, units: [{unit: 1/CCA/4A hybrid Co, losses: 1}, {unit: 2/CCA/4A hybrid Co, losses: 1}, M18 BU Co]}
      - {at: SE2317, units: [{unit: 3/CCA/4A hybrid Co, losses: 1}, {unit: 3/318/80 Inf Bn, losses: 1}]}
      - {at: SE1919, units: [22/4A AFA Bn]}
      - {at: SE2220, units: [{unit: 1/CCB/4A hybrid Co, losses: 1}]}
      - {at: SE1918, units: [{unit: 2/CCB/4A hybrid Co, losses: 1}, Recon BU Co]}
      # The book prints (1) after the battalion, which the notation gives no meaning.
      - {at: SE2119, units: [{unit: 3/CCB/4A hybrid Co, losses: 1}, 2/318/80 Inf Bn]}
      - {at: SE2117, units: [94/4A AFA Bn]}
      - {at: SE2315, units: [{unit: 1/CCR/4A hybrid Co, losses: 1}]}
      - {at: SE2016, units: [{unit: 2/CCR/4A hybrid Co, losses: 1}]}
      # The book has a stray "3" before the loss.
      - {at: SE2316, units: [{unit: 3/CCR/4A hybrid Co, losses: 1}]}
      - {at: SE2118, units: [66/4A AFA Bn]}
      - {at: SE1920, units: [{unit: 24/4A Arm Eng Bn, losses: 1}]}
      - {at: SE2221, units: [Recon BU Co, M18 BU Co]}
  - formation: 101AB
    under: III
    tags: [southern]
    place:
      - {box: breakdown, units: [{unit: 705/101AB TD Bn, losses: 1}]}
      - {at: SE2216, units: [101st AB Div HQ, Ldr McAuliffe]}
      - {at: SE2315, units: [{unit: 1/501/101AB Para Inf Bn, losses: 1}]}
      - {at: SE2314, units: [{unit: 2/501/101AB Para Inf Bn, losses: 1}, {unit: 3/501/101AB Para Inf Bn, losses: 2}, M18 BU Co]}
      - {at: SE2013, units: [{unit: 1/502/101AB Para Inf Bn, losses: 1}, {unit: 3/502/101AB Para Inf Bn, losses: 2}, M18 BU Co]}
      - {at: SE2113, units: [{unit: 2/502/101AB Para Inf Bn, losses: 1}]}
      - {at: SE2213, units: [{unit: 1/506/101AB Para Inf Bn, losses: 1}]}
      - {at: SE2313, units: [{unit: 2/506/101AB Para Inf Bn, losses: 1}, {unit: 3/506/101AB Para Inf Bn, losses: 1}]}
      - {at: SE2016, units: [{unit: 1/327/101AB Glider Inf Bn, losses: 1}]}
      - {at: SE2015, units: [{unit: 2/327/101AB Glider Inf Bn, losses: 1}, {unit: 2/CCB/10A hybrid Co, losses: 1}]}
      - {at: SE2014, units: [{unit: 1/401/101AB Glider Inf Bn, losses: 1}, {unit: 3/CCB/10A hybrid Co, losses: 1}]}
      - {at: SE2316, units: [{unit: 326/101AB CE Bn, losses: 1}]}
      - {at: SE2214, units: [377/101AB FA Bn]}
      - {at: SE2215, units: [463/101AB FA Bn]}
      - {at: SE2114, units: [907/101AB FA Bn]}
      - {at: SE2216, units: [321/101AB FA Bn]}
      - {at: SE2115, units: [420/10A AFA Bn]}
      - {at: SE2116, units: [755/VIII FA Bn, 969/VIII FA Bn]}
  - formation: 35Inf
    under: III
    tags: [southern]
    place:
      - {near: division, units: [654/35 Tk Bn, 60/35 CE Bn, 145/III CE Bn]}
      - {at: SE2324, units: [35th Inf Div HQ, 35/35 Recon Co]}
      - {at: SE2318, units: [{unit: 1/134/35 Inf Bn, losses: 1}, 3/134/35 Inf Bn]}
      - {at: SE2319, units: [2/134/35 Inf Bn]}
      - {at: SE2420, units: [1/137/35 Inf Bn, {unit: 2/137/35 Inf Bn, losses: 1}]}
      - {at: SE2421, units: [3/137/35 Inf Bn]}
      - {at: SE2721, units: [1/320/35 Inf Bn]}
      - {at: SE2521, units: [2/320/35 Inf Bn]}
      - {at: SE2622, units: [3/320/35 Inf Bn]}
      - {at: SE2423, units: [161/35 FA Bn]}
      - {at: SE2221, units: [216/35 FA Bn]}
      - {at: SE2222, units: [219/35 FA Bn]}
      - {at: SE2323, units: [127/35 FA Bn]}
  - formation: 26Inf
    under: III
    tags: [southern]
    place:
      - {near: division, units: [735/26 Tk Bn, 818/26 TD Bn, 101/26 CE Bn, 183/III C Bn]}
      - {at: SE2324, units: [26th Inf Div HQ, 35/35 Recon Co]}
      - {at: SE3324, units: [1/328/26 Inf Bn, 2/328/26 Inf Bn]}
      - {at: SE3425, units: [3/328/26 Inf Bn]}
      - {at: SE3122, units: [{unit: 1/101/26 Inf Bn, losses: 1}]}
      - {at: SE2921, units: [2/101/26 Inf Bn]}
      - {at: SE3022, units: [{unit: 3/101/26 Inf Bn, losses: 1}]}
      - {at: SE3222, units: [{unit: 1/104/26 Inf Bn, losses: 1}]}
      - {at: SE3321, units: [{unit: 2/104/26 Inf Bn, losses: 1}]}
      - {at: SE3422, units: [3/104/26 Inf Bn]}
      - {at: SE3025, units: [180/26 FA Bn]}
      - {at: SE3224, units: [263/26 FA Bn]}
      - {at: SE2923, units: [102/26 FA Bn]}
      - {at: SE2924, units: [101/26 FA bn]}
      - {at: SE2822, units: [6/III Recon Bn, AT BU Co]}
  - formation: XII
    under: 3Army
    tags: [southern]
    place:
      - {at: SE4833, units: [XII Corps HQ]}
      - {tray: In the zone of XII Corps, units: [695/XII FA Bn, 802/XII FA Bn, 974/XII FA Bn, 945/XII FA Bn, 255/XII FA Bn, 215/XII FA Bn, 512/XII FA Bn, 752/XII FA Bn, 273/XII FA Bn, 244/XII FA Bn, 276/XII AFA Bn]}
  - formation: 80Inf
    under: XII
    tags: [southern]
    place:
      - {near: division, units: [702/80 Tk Bn, 610/80 TD Bn]}
      - {at: SE3826, units: [80th Inf Div HQ]}
      - {at: SE4024, units: [{unit: 1/317/80 Inf Bn, losses: 1}]}
      - {at: SE4124, units: [2/317/80 Inf Bn]}
      - {at: SE3923, units: [3/317/80 Inf Bn]}
      - {at: SE3823, units: [1/318/80 Inf Bn]}
      - {at: SE3722, units: [1/319/80Inf Bn]}
      - {at: SE3622, units: [2/319/80 Inf Bn]}
      - {at: SE3522, units: [{unit: 3/319/80 Inf Bn, losses: 1}]}
      - {at: SE3524, units: [313/80 FA Bn]}
      - {at: SE3624, units: [314/80 FA Bn]}
      - {at: SE3724, units: [315/80 FA Bn]}
      - {at: SE3926, units: [905/80 FA Bn]}
      - {at: SE4126, units: [80/80 Recon Co]}
      - {at: SE4125, units: [305/80 CE Bn]}
  - formation: 10Arm
    under: XII
    tags: [southern]
    place:
      - {box: eliminated, units: [1/CCB/10A hybrid Co]}
      - {near: division, units: [{unit: 609/10A TD Bn, losses: 1}, {unit: 55/10A Arm Eng Bn, losses: 1}]}
      - {at: SE4729, units: [10th Arm Div HQ]}
      - {at: SE4427, units: [{unit: 90/10A Recon Bn, losses: 1}]}
      - {at: SE5027, units: [{unit: 1/CCA/10A hybrid Co, losses: 1}]}
      - {at: SE4827, units: [2/CCA/10A hybrid Co]}
      - {at: SE5026, units: [{unit: 3/CCA/10A hybrid Co, losses: 1}]}
      - {at: SE4726, units: [1/CCR/10A hybrid Co]}
      - {at: SE4526, units: [2/CCR/10A hybrid Co]}
      - {at: SE4627, units: [{unit: 3/CCR/10A hybrid Co, losses: 1}]}
      - {at: SE4927, units: [419/10A AFA Bn]}
      - {at: SE4528, units: [423/10A AFA Bn]}
  - formation: 5Inf
    under: XII
    tags: [southern]
    place:
      - {near: division, units: [{unit: 737/5 Tk Bn, losses: 1}, {unit: 818/5 TD Bn, losses: 1}, 7/5 CE Bn]}
      - {at: SE5332, units: [5th Inf Div HQ]}
      - {at: SE5528, units: [1/2/5 Inf Bn]}
      - {at: SE5529, units: [{unit: 2/2/5 Inf Bn, losses: 1}]}
      - {at: SE5428, units: [{unit: 3/2/5 Inf Bn, losses: 1}]}
      - {at: SE5831, units: [{unit: 1/10/5 Inf Bn, losses: 1}]}
      - {at: SE5730, units: [2/10/5 Inf Bn]}
      - {at: SE5630, units: [{unit: 3/10/5 Inf Bn, losses: 1}]}
      - {at: SE5227, units: [1/11/5 Inf Bn]}
      - {at: SE5228, units: [{unit: 2/11/5 Inf Bn, losses: 1}]}
      - {at: SE5126, units: [3/11/5 Inf Bn]}
      - {at: SE5531, units: [19/5 FA Bn]}
      - {at: SE5330, units: [21/5 FA Bn]}
      - {at: SE5128, units: [46/5 FA Bn]}
      - {at: SE5329, units: [50/5 FA Bn]}
      - {at: SE5229, units: [5/5 Recon Co]}
  - formation: 4Inf
    under: XII
    tags: [southern]
    place:
      - {box: unused, units: [{formation: 4Inf, rest: true}]}
      - {near: division, units: [{unit: 70/4 Tk Bn, losses: 2}, {unit: 802/4 AT Bn, losses: 2}, {unit: 803/4 TD Bn, losses: 2}, {unit: 4/4 CE Bn, losses: 1}]}
      - {at: SE5930, units: [{unit: 2/22/4 Inf Bn, losses: 1}]}
      - {at: SE6031, units: [{unit: 3/22/4 Inf Bn, losses: 1}]}
      - {at: SE6033, units: [2/12/4 Inf Bn]}
      - {at: SE6034, units: [{unit: 2/8/4 Inf Bn, losses: 1}]}
      - {at: SE5833, units: [20/4 FA Bn]}
      - {at: SE5832, units: [42/4 AFA Bn]}
      - {at: SE5732, units: [29/4 FA Bn]}
