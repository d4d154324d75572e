# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "46"
title: "Black Christmas"
aliases: [black-christmas]
group: Dec 21 scenarios
summary: "Scenarios D, E and F together: the whole northern flank."
rule: "46.0"
first_turn: Dec 21 PM
last_turn: Dec 26 Night
play_area: {boundary: [NW6001, NW6119, NW6722, NW6727, NE1029, SE1005, SE2705, SE2707, SE7007, NE7014, NE6914, NE4914, NE4211, NE4201], inferred: "The outline of areas D, E and F together (41.2.0, 43.2.0, 44.2.0).", rule: "46.2.0"}
setup_order: [Allied, German]
setup:
  - s46
  - {use: map-markers, tags: [bridges-north]}

reinforcements:
  - {use: master, side: Allied, from: Dec 22 PM, to: Dec 26 PM, areas: [G, H, I, H-I, J, NW], rule: "46.4.2"}
  - {use: rules, tags: [dec-21, xxx-corps, own-ammo, recycling, printed-air]}

events:
  - {id: peiper-cut-off, kind: remind, quiet: true, rule: "46.1.0", text: KG Peiper lives on its own stocks., effects: [{give: OhS, to: {units: [Peip]}}]}
  - {id: daily-ammo, turn: Dec 22 AM, until: Dec 26 AM, times: [AM], kind: remind, rule: "46.1.0", text: "The day's AmP: Allied 5, each German army 1. Take half the RePs of the printed turn tracks.", phase: Logistics, effects: [{track: allied-ammo, add: 5, unless: [full-logistics]}, {track: 6th-army-ammo, add: 1, unless: [full-logistics]}, {track: 5th-army-ammo, add: 1, unless: [full-logistics]}]}
  - {id: victory-check, turn: Dec 26 Night, kind: remind, rule: "46.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: full-logistics, title: Full logistics, text: "Replaces the daily AmP. German TP: 6th Pz Army 5, 5th Pz Army 8, 7th Army 3. It may upset the balance.", rule: "36.1.3"}
  - {id: variable-weather, title: Variable weather, text: "Roll for weather from the second AM turn on. The scenario's AP stay as they are.", rule: "36.1.4"}

stocks:
  - {track: 6th-army-trucks, value: "1", rule: "46.1.0"}
  - {track: 5th-army-trucks, value: "1", rule: "46.1.0"}
  - {track: allied-trucks, value: "8", rule: "46.1.0"}
  - {track: german-adv, value: "3", rule: "46.1.0"}
  - {track: allied-adv, value: "5", rule: "46.1.0"}
  - {track: 6th-army-ammo, value: "3", rule: "46.1.0"}
  - {track: 5th-army-ammo, value: "1", rule: "46.1.0"}
  - {track: peiper-supply, value: "2", rule: "46.1.0"}

victory:
  rule: "46.5.0"
  hexes:
    - {side: German, rule: "46.5.0", hexes: [NE2731, NE2928, NE3326, NE3429, NE3330, NE4113, NE3413, NE5018, NE2920, NE3120, NE2923, NE4020]}
    - {side: Allied, rule: "46.5.0", hexes: [NE3521, NE3122, NE4820, NE3523, NE2729, NE2928, NE4231]}
  scores:
    - {side: German, text: Every twelve Allied steps lost, for: {of: steps-lost, side: Allied}, per: 12, rule: "46.5.0"}
    - {side: Allied, text: Every twelve German steps lost, for: {of: steps-lost, side: German}, per: 12, rule: "46.5.0"}
    - {side: German, text: Peiper holds out, when: [peiper-holds], rule: "46.5.0"}
  verdicts:
    - {result: German victory by sudden death, sudden: true, when: [any-kg-over-meuse], rule: "46.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "46.5.0", text: "Have four units of one panzer KG over the Meuse as an Allied turn ends."}
    - {title: Points, rule: "46.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}
    - {title: Losses, rule: "46.5.0", text: "Each side adds 1 point for every 12 enemy steps eliminated."}
    - {title: Peiper, side: German, rule: "46.5.0", text: "1 point if a unit of his KG ends in La Gleize or Stoumont."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "46.1.0", text: "Historical weather. Each side has half the AP of the printed turn track."}
  - {title: Logistics, rule: "46.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is low, but 3rd PzG Div starts with full fuel."}
  - {title: Supply, side: German, rule: "46.1.0", text: "From each army's own entry hexes on the NE map. LVIII Pz Corps draws from SE2606, where its HQ must stay."}
  - {title: KG Peiper, side: German, rule: "46.1.0", text: "It lives on 2 OhS points, which cannot become fuel, and gets no AmP. Pick one of its units as its HQ."}
  - {title: Replacements, rule: "46.4.0", text: "Half the scheduled RePs. Both sides recycle."}
