# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "42"
title: "5th Panzer Army and the Meuse"
aliases: [5th-panzer-army]
group: Dec 21 scenarios
summary: "Scenarios C and D together: both panzer corps west of the Ourthe."
rule: "42.0"
first_turn: Dec 21 AM
last_turn: Dec 25 Night
play_area: {boundary: [NW1001, NE1801, NE1806, NE2812, SE2805, SE1005, SW7015, SW6815, SW3704, SW3101, SW1001], inferred: The outline of the areas of 40.2.0 and 41.2.0 together., rule: "42.2.0"}
setup_order: [Allied, German]
setup: [s40, s41]

reinforcements:
  - {use: "40.4", rule: "42.4.0"}
  - {use: "41.4", rule: "42.4.0"}
  - {use: rules, tags: [dec-21, xxx-corps, own-ammo, recycling, printed-air]}

events:
  - {id: low-fuel, kind: remind, quiet: true, rule: "42.1.0", text: "German army, corps and Mech HQs are low on fuel.", effects: [{give: Low, to: {side: German, units: [HQ], except: [3FJ, 5FJ, 9VG, 12VG, 18VG, 26VG, 62VG, 79VG, 167VG, 212VG, 246VG, 272VG, 276VG, 277VG, 326VG, 340VG, 352VG, 560VG]}}]}
  - {id: daily-ammo, turn: Dec 21 AM, until: Dec 25 AM, times: [AM], kind: remind, rule: "42.1.0", text: "The day's AmP: Allied 2, German 1.", quiet: true, phase: Logistics, effects: [{track: allied-ammo, add: 2, unless: [full-logistics]}, {track: german-ammo, add: 1, unless: [full-logistics]}]}
  - {id: victory-check, turn: Dec 25 Night, kind: remind, rule: "42.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: full-logistics, title: Full logistics, text: "Replaces the daily AmP. German TP: 6th Pz Army 5, 5th Pz Army 8, 7th Army 3. It may upset the balance.", rule: "36.1.3"}
  - {id: variable-weather, title: Variable weather, text: "Roll for weather from the second AM turn on. The scenario's AP stay as they are.", rule: "36.1.4"}

stocks:
  - {track: german-trucks, value: "3", rule: "42.1.0"}
  - {track: allied-trucks, value: "6", rule: "42.1.0"}
  - {track: german-adv, value: "3", rule: "42.1.0"}
  - {track: allied-adv, value: "5", rule: "42.1.0"}
  - {track: german-ammo, value: "3", rule: "42.1.0"}

victory:
  rule: "42.5.0"
  hexes:
    - {side: German, rule: "40.5.0", hexes: [NW6011, NW5312, NW5417, NW4513, NW4114, NW4224, NW4228, NW4327, NW5226, SW5703, SW6512]}
    - {side: German, rule: "41.5.0", hexes: [NE1503, NE1506, NE1117, NE1422, NE1527, NE2129, NE2216, NW6807, NW6608, NW6509]}
    - {side: Allied, rule: "40.5.0", hexes: [NW6011, NW5226, NW6432, NW6920]}
    - {side: Allied, rule: "41.5.0", hexes: [NE1517, NE2129, NE1624, NE1224, NE1328, NE2222, NE2425]}
  scores:
    - {side: German, text: Every six British steps lost, for: {of: steps-lost, units: [British]}, per: 6, rule: "42.5.0"}
  verdicts:
    - {result: German strategic victory, sudden: true, when: [kg-over-meuse], rule: "42.5.0"}
    - {result: German strategic victory, sudden: true, when: [british-mauled], rule: "42.5.0"}
    - {result: Allied operational victory, sudden: true, when: [kg-destroyed], rule: "42.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "42.5.0", text: "Have four supplied units of one KG over the Meuse, or eliminate eight steps of a British formation that has not crossed it."}
    - {title: Sudden death, side: Allied, rule: "42.5.0", text: "Eliminate a whole KG."}
    - {title: Points, rule: "42.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}
    - {title: The Meuse, rule: "42.5.0", text: "A victory hex beside the river is worth 2. The book does not say which these are: add the second point on the VP track."}
    - {title: Bonus, side: German, rule: "42.5.0", text: "1 point for every six British steps eliminated."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "42.1.0", text: "Historical weather. Each side has half the AP of the printed turn track."}
  - {title: Logistics, rule: "42.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is low."}
  - {title: Supply, side: German, rule: "42.1.0", text: "Within 6 MP of SW7008, SW7014 or SE2606, never extended."}
  - {title: Supply, side: Allied, rule: "42.1.0", text: "From a primary road on the north edge."}
  - {title: Replacements, rule: "42.4.0", text: "None are scheduled, but both sides recycle."}
