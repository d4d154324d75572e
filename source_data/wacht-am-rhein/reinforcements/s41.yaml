# yaml-language-server: $schema=../../../schemas/reinforcements.schema.json
format: 1
id: "41.4"
title: Reinforcements of scenario D
rule: "41.4.0"
triggers:
  - {id: 116th-stopped, text: "The Germans neither hold NE1422 nor were the last to, as of Dec 23 PM", rule: "41.4.1a", turn: Dec 23 PM, until: Dec 23 PM, after: Allied, counts: [{of: hexes, side: German, in: {hexes: [NE1422]}, at_most: 0}]}
events:
  - {turn: Dec 22 AM, side: German, at: SE2606, rule: "41.4.1", units: [84/7VW/5P NW Bn]}
  - {turn: Dec 22 PM, side: German, at: SE2606, rule: "41.4.1", units: [{formation: 2nd SS Pz Div, count: 23}]}
  - {turn: Dec 22 Night, side: German, at: SE2606, rule: "41.4.1", units: [{unit: LVIII Pz Corps HQ, status: [Ext]}], text: Every German unit in play comes under it.}
  - {id: 116th-withdrawn, turn: Dec 23 PM, until: Dec 23 PM, when: 116th-stopped, kind: withdraw, side: German, rule: "41.4.1a", units: [{formation: 116th Pz Div}]}
  - {turn: Dec 21 AM, side: Allied, areas: [H-I], rule: "41.4.2", units: [193/VII FA Bn]}
  - {turn: Dec 21 PM, side: Allied, areas: [H-I], rule: "41.4.2", units: [VII Corps HQ, Ldr Collins, {formation: 517/XVIII Para Inf Rgt, count: 3}, 509/XVIII Para Inf Bn]}
  - {turn: Dec 21 Night, side: Allied, areas: [B, C, D, E], rule: "41.4.2", units: [238/VII CE Bn, 297/VII CE Bn, 237/VII CE Bn, 183/VII FA Bn, {formation: CCA/3A, count: 3}, 391/3A AFA Bn, Arm Eng BU Co, Recon BU Co]}
  - {id: 75th-arrives, turn: Dec 22 AM, side: Allied, areas: [NW, J], rule: "41.4.2", units: [{formation: 75th Inf Div, count: 18}]}
  - {turn: Dec 22 AM, side: Allied, areas: [H, I, J], status: [Not released], rule: "41.4.2", units: [{formation: 43rd Inf Div, count: 17}, {formation: 73/XXX, count: 2}]}
  - {turn: Dec 23 Night, side: Allied, areas: [H, I, J], rule: "41.4.2", units: [298/1A CE Bn, 294/1A CE Bn, 164/1A CE Bn, 148/1A CE Bn, 49/1A CE Bn]}
  - {turn: Dec 24 PM, side: Allied, areas: [H-I], rule: "41.4.2", units: [629/VII TD Bn, 738/VII Tk Bn]}
  - {turn: Dec 24 Night, side: Allied, at: NW2628, rule: "41.4.2", units: [{formation: CCR/7A, count: 3, losses: 2}, 489/7A AFA Bn]}
  - {turn: Dec 25 AM, side: Allied, areas: [I, J], status: [Not released], rule: "41.4.2", units: [{formation: 51st Inf Div, count: 17}]}
