# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s40
title: Set-up of section 40
turn: Dec 22 AM
rule: "40.3.0"
sections:
  - formation: 84Inf
    place:
      - {at: NW6430, within: 5, note: On the NW sheet., units: [{formation: 84th Inf Div, count: 17}]}
  - formation: 4Cav
    place:
      - {at: NW5417, within: 3, status: [Strat], units: [24/VII Recon Bn, 4/VII Recon Bn, 759/VII Lt Tk Bn, 773/VII TD Bn, 951/VII FA Bn, 207/VII CE Bn]}
  - formation: 75Inf
    place:
      - {along: [NW5224, NW4112], status: [Strat], note: On the road., units: [{formation: 75th Inf Div, count: 18}]}
  - side: Allied
    place:
      - {at: NW6929, works: IP, units: [M4 BU Co, CE BU Co]}
      - {tray: "NW sheet, west of the Meuse", units: [1313/CZ Const Eng Bn, 341/CZ Const Eng Bn]}
      - {at: NW4113, within: 5, status: [Held], note: West of the Meuse., units: [{formation: 53rd Div, except: [71/53 Inf Bde unnamed 1, 71/53 Inf Bde unnamed 2, 71/53 Inf Bde unnamed 3]}]}
      # The book marks this line both "not released" and "released".
      - {at: NW5417, within: 10, status: [Held], note: West of the Meuse., units: [2HH/XXX Recon Co]}
  - formation: Lehr
    place:
      - {along: [SW6512, SW7012], note: On the road., units: [Lehr Pz Div HQ, 130/Lehr AT Co, 1/vFall/Lehr hybrid Co, 2/vFall/Lehr hybrid Co, II/130/vFall/Lehr Mot Pio Co, II/130/vFall/Lehr Art Bn, {unit: 1/vPors/Lehr hybrid Co, losses: 1}, 2/vPors/Lehr hybrid Co, {unit: 3/vPors/Lehr hybrid Co, losses: 1}, II/902/vPors/Lehr Mot Inf Bn, 1/130/vPors/Lehr PzG Pio Co, I/130/vPors/Lehr SPA Bn]}
  - formation: 2Pz
    place:
      - {at: SW7008, within: 2, units: [1/Coch/2P hybrid Co, {unit: 2/Coch/2P hybrid Co, losses: 1}, 3/Coch/2P hybrid Co, 1/38/Coch/2P PzG Pio Co, I/74/Coch/2P SPA Bn, 2Auf/vBom/2P Recon Bn]}
