# yaml-language-server: $schema=../../../schemas/reinforcements.schema.json
format: 1
id: "40.4"
title: Reinforcements of scenario C
rule: "40.4.0"
events:
  - turn: Dec 22 PM
    side: German
    at: SW7008
    rule: "40.4.1"
    units: [{unit: 2nd Pz Div HQ, status: [Low Fuel]}, Ldr vLchrt, 38/2P Mot AT Co, Gutt/2P V Co, {unit: I/2/Gutt/2P Mot Inf Bn, losses: 1}, Gutt/2P JpIV Co, 3/38/2P Mot Pio Co, II/74/Gutt/2P Art Bn, 2/38/Holt/2P Mot Pio Co, {unit: Holt/2P IV Co, losses: 1}, {unit: II/2/Holt/2P Mot Inf Bn, losses: 1}, {unit: I/304/Holt/2P bicycle Inf Bn, losses: 1}, {unit: Holt/2P StG Co, losses: 1}, III/74/Holt/2P Art Bn]
  - id: 116th-at-the-meuse
    turn: Dec 24 AM
    side: German
    at: SW7008
    rule: "40.4.1"
    text: Take six more steps from any of these units. The Germans now have three TP.
    units: [116th Pz Div HQ, 228/116P Mot AT Co, {unit: 1/Bayer/116P hybrid Co, losses: 1}, 3/Bayer/116P hybrid Co, 2/Bayer/116P hybrid Co, Bayer/116P JIV Co, 1/675/Bayer/116P PzG Pio Co, I/146/Bayer/116P SPA Bn, Voght/116P IV Co, {unit: I/156/Voght/116P Mot Inf Bn, losses: 1}, {unit: II/156/Voght/116P Mot Inf Bn, losses: 1}, Steph Recon Bn, III/146/Voght/116P Art Bn, 3/675/Voght/116P Mot Pio Co, {unit: 2/Zand/116P hybrid Co, losses: 1}, {unit: 3/Zand/116P hybrid Co, losses: 1}, {unit: 1/Zand/116P hybrid Co, losses: 1}, II/146/Zand/116P Art Bn, 2/675/Zand/116P Mot Pio Co, {unit: Res/116P JpIV Co, losses: 1}]
  - {turn: Dec 22 PM, side: Allied, areas: [I, J], status: [Not released], rule: "40.4.2", units: [{formation: Gds Arm Div, count: 14}, 11Hus/XXX Recon Bn]}
  - {turn: Dec 22 PM, side: Allied, areas: [H, I, J], status: [Not released], rule: "40.4.2", units: [{formation: 5AGRA, count: 7}]}
  - {turn: Dec 22 Night, side: Allied, areas: [H-I], rule: "40.4.2", units: [{formation: 2nd Arm Div, count: 18}, Ldr Harmon], note: Half MA on entry.}
  - {turn: Dec 23 AM, side: Allied, areas: [G], rule: "40.4.2", units: [83C/VII FA Bn, 87/VII AFA Bn]}
  - {turn: Dec 23 AM, side: Allied, areas: [H-I], rule: "40.4.2", units: [172/VII FA Bn, 981/VII FA Bn]}
  - {turn: Dec 23 Night, side: Allied, areas: [H-I], rule: "40.4.2", units: [191/VII FA Bn, 188/VII FA Bn]}
  - {turn: Dec 25 AM, side: Allied, areas: [I, J], status: [Not released], rule: "40.4.2", units: [{formation: 6GT Bde, count: 3}]}
