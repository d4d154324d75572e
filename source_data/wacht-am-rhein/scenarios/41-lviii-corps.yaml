# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "41"
title: "LVIII Panzer Corps to the Meuse"
aliases: [lviii-corps]
group: Dec 21 scenarios
summary: "Scenario D: 116th Panzer tries to break the new US line around Hotton."
rule: "41.0"
first_turn: Dec 21 AM
last_turn: Dec 25 Night
play_area: {boundary: [NW6001, NW6119, NW6722, NW6727, NW1029, SE1005, SW2805, NE2805, NE2812, NE1806, NE1801], rule: "41.2.0"}
setup_order: [Allied, German]
setup: [s41]

reinforcements:
  - "41.4"
  - {use: rules, tags: [dec-21, xxx-corps, own-ammo, recycling, printed-air]}

events:
  - {id: low-fuel, kind: remind, quiet: true, rule: "41.1.0", text: "German army, corps and Mech HQs are low on fuel.", effects: [{give: Low, to: {side: German, units: [HQ], except: [3FJ, 5FJ, 9VG, 12VG, 18VG, 26VG, 62VG, 79VG, 167VG, 212VG, 246VG, 272VG, 276VG, 277VG, 326VG, 340VG, 352VG, 560VG]}}]}
  - {id: opening-roll, turn: Dec 25 AM, kind: remind, rule: "41.1.0", text: "Before play each side rolls a d10, the Germans at +7. If the Allied roll is lower, the Allies may only move this turn, and only 4 MP."}
  - {id: daily-ammo, turn: Dec 21 AM, until: Dec 25 AM, times: [AM], kind: remind, rule: "41.1.0", text: "The day's AmP: Allied 2, German 1.", quiet: true, phase: Logistics, effects: [{track: allied-ammo, add: 2, unless: [full-logistics]}, {track: german-ammo, add: 1, unless: [full-logistics]}]}
  - {id: victory-check, turn: Dec 25 Night, kind: remind, rule: "41.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: full-logistics, title: Full logistics, text: "Replaces the daily AmP. German TP: 6th Pz Army 5, 5th Pz Army 8, 7th Army 3. It may upset the balance.", rule: "36.1.3"}
  - {id: variable-weather, title: Variable weather, text: "Roll for weather from the second AM turn on. The scenario's AP stay as they are.", rule: "36.1.4"}

stocks:
  - {track: german-trucks, value: "1", rule: "41.1.0"}
  - {track: allied-trucks, value: "3", rule: "41.1.0"}
  - {track: german-adv, value: "3", rule: "41.1.0"}
  - {track: allied-adv, value: "5", rule: "41.1.0"}
  - {track: german-ammo, value: "3", rule: "41.1.0"}

victory:
  rule: "41.5.0"
  hexes:
    - {side: German, rule: "41.5.0", hexes: [NE1503, NE1506, NE1117, NE1422, NE1527, NE2129, NE2216, NW6807, NW6608, NW6509]}
    - {side: Allied, rule: "41.5.0", hexes: [NE1517, NE2129, NE1624, NE1224, NE1328, NE2222, NE2425]}
  scores:
    - {side: German, text: Every six British steps lost, for: {of: steps-lost, units: [British]}, per: 6, rule: "41.5.0"}
  most_points: true
  conditions:
    - {title: Points, rule: "41.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}
    - {title: The Meuse, rule: "41.5.0", text: "A victory hex beside the river is worth 2. The book does not say which these are: add the second point on the VP track."}
    - {title: Bonus, side: German, rule: "41.5.0", text: "1 point for every six British steps eliminated."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "41.1.0", text: "Historical weather. Each side has half the AP of the printed turn track."}
  - {title: Logistics, rule: "41.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is low."}
  - {title: Supply, side: German, rule: "41.1.0", text: "Through SE2606, with 6 MP left from there."}
  - {title: Supply, side: Allied, rule: "41.1.0", text: "From a primary road on the north edge."}
  - {title: Replacements, rule: "41.4.0", text: "None are scheduled, but both sides recycle."}
