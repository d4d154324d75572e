# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s41
title: Set-up of section 41
turn: Dec 21 AM
reprint_of: dec-21
rule: "41.3.0"
sections:
  - formation: XVIII
    place:
      - {at: NE2215, units: [XVIII Corps HQ]}
      - {at: NE2216, units: [740/VIII FA Bn]}
      - {at: NE2217, units: [559/VIII FA Bn]}
  - formation: 82AB
    under: XVIII
    place:
      - {at: NE2222, units: [82nd AB Div HQ, Ldr Gavin]}
      - {at: NE2431, works: ET-2, units: [M4 BU Co, Inf BU Co, Recon BU Co]}
      - {at: NE2629, units: [320/82AB Art Bn]}
      - {at: NE2630, works: IP, units: [2/325/82AB Glider Inf Bn, M36 BU Co]}
  - formation: 3Arm
    under: XVIII
    place:
      - {at: NE1527, units: [3A Div HQ, Ldr Rose]}
      - {at: NE1328, units: [83/3A Recon Bn, M5 BU Co]}
      - {at: NE1529, units: [{unit: Arm Eng Bu Co, count: 2}, I/33/3A Lt Tk Bn]}
      - {at: NE1628, units: [67/3A AFA Bn]}
      - {at: NE1727, units: [{unit: 551/XVIII Para Inf Bn, attached: 3Arm}]}
      - {at: NE1730, units: [{unit: 1/CCR/3A hybrid Co, losses: 1}]}
      - {at: NE2028, works: ET-2, units: [2/CCR/3A hybrid Co, M10 BU Co]}
      - {at: NE1433, units: [3/CCR/3A hybrid Co]}
      - {at: NW6616, units: [{unit: 86C/XVIII FA Bn, status: [Strat]}]}
      - {at: NW6924, units: [991/VII AFA Bn]}
      - {at: NE1224, units: [195/VII FA Bn]}
      - {at: NE1326, units: [957/VII FA Bn]}
  - formation: 116Pz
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
    place:
      - {at: SE2304, units: [560th VG Div HQ]}
      - {at: NE2233, units: [I/1128/560 Inf Bn]}
      - {at: NE2333, units: [{unit: II/1128/560 Inf Bn, losses: 1}]}
      - {at: SE2705, units: [I/1129/560 Inf Bn]}
      - {at: SE2604, units: [II/1129/560 Inf Bn, 1560/560 Het Co]}
      - {at: SE2302, units: [{unit: 1560/Fus/560 Inf Bn, losses: 1}, {unit: 1560/560 Pio Co, losses: 1}]}
      - {at: SE2303, units: [II/560/560 Art Bn]}
