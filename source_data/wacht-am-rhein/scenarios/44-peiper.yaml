# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "44"
title: "The End of KG Peiper"
aliases: [peiper]
group: Dec 21 scenarios
summary: "Scenario F: Peiper is cut off at La Gleize while 12th SS batters the northern shoulder."
rule: "44.0"
first_turn: Dec 21 PM
last_turn: Dec 25 Night
play_area: {boundary: [NE1801, NE1806, NE2710, NE2725, NE7025, NE7014, NE6914, NE4914, NE4211, NE4201], inferred: The east edge of the map closes the outline., rule: "44.2.0"}
setup_order: [Allied, German]
setup:
  - s44
  - {use: map-markers, tags: [bridges-north]}

reinforcements:
  - {use: rules, tags: [dec-21, own-ammo, recycling]}

events:
  - {id: peiper-cut-off, kind: remind, quiet: true, rule: "44.1.0", text: KG Peiper lives on its own stocks., effects: [{give: OhS, to: {units: [Peip]}}]}
  - {id: air-points, turn: Dec 21 PM, times: [AM, PM], kind: remind, quiet: true, rule: "44.1.0", text: "The turn's Allied AP, before the weather's effect on them.", effects: [{track: allied-air, set: "8"}]}
  - {id: daily-ammo, turn: Dec 22 AM, until: Dec 25 AM, times: [AM], kind: remind, rule: "44.1.0", text: "The day's AmP: Allied 2, German 1.", quiet: true, phase: Logistics, effects: [{track: allied-ammo, add: 2, unless: [full-logistics]}, {track: german-ammo, add: 1, unless: [full-logistics]}]}
  - {id: victory-check, turn: Dec 25 Night, kind: remind, rule: "44.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: full-logistics, title: Full logistics, text: "Replaces the daily AmP. German TP: 6th Pz Army 5, 5th Pz Army 8, 7th Army 3. It may upset the balance.", rule: "36.1.3"}
  - {id: variable-weather, title: Variable weather, text: "Roll for weather from the second AM turn on. The scenario's AP stay as they are.", rule: "36.1.4"}

stocks:
  - {track: allied-air, value: "8", rule: "44.1.0"}
  - {track: german-trucks, value: "2", rule: "44.1.0"}
  - {track: allied-trucks, value: "6", rule: "44.1.0"}
  - {track: german-adv, value: "3", rule: "44.1.0"}
  - {track: allied-adv, value: "5", rule: "44.1.0"}
  - {track: german-ammo, value: "3", rule: "44.1.0"}
  - {track: peiper-supply, value: "2", rule: "44.1.0"}

victory:
  rule: "44.5.0"
  hexes:
    - {side: German, rule: "44.5.0", hexes: [NE4113, NE3413, NE5018, NE2920, NE3120, NE2923, NE4020]}
    - {side: Allied, rule: "44.5.0", hexes: [NE3521, NE3122, NE4820, NE3523]}
  scores:
    - {side: German, text: Peiper holds out, when: [peiper-holds], rule: "44.5.0"}
  most_points: true
  conditions:
    - {title: Points, rule: "44.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}
    - {title: Peiper, side: German, rule: "44.5.0", text: "1 point if a unit of his KG ends in La Gleize or Stoumont."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "44.1.0", text: "Historical weather. The Allies have 8 AP on each day turn, the Germans none."}
  - {title: Logistics, rule: "44.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is low, but 3rd PzG Div starts with full fuel."}
  - {title: Supply, rule: "44.1.0", text: "From a primary road on the north edge (Allied), or a 6P entry hex (German)."}
  - {title: KG Peiper, side: German, rule: "44.1.0", text: "It lives on 2 OhS points, which cannot become fuel, and gets no AmP. Pick one of its units as its HQ."}
  - {title: Replacements, rule: "44.4.0", text: "None, but the Allies recycle."}
