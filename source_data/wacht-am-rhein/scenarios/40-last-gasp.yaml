# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "40"
title: "Last Gasp for the Meuse"
aliases: [last-gasp]
group: Dec 21 scenarios
summary: "Scenario C: the panzer spearhead lunges for the river. One evening."
rule: "40.0"
first_turn: Dec 22 AM
last_turn: Dec 25 Night
play_area: {boundary: [NW1001, NW6101, NW6119, NW6722, NW6727, NW7029, SW7015, SW6815, SW3704, SW3101, SW1001], inferred: The book's line stops at SW3101; it is carried due west to the edge., rule: "40.2.0"}
first_player: German  # 40.1.0
setup_order: [Allied, German]
setup: [s40]

reinforcements:
  - "40.4"
  - {use: rules, tags: [dec-21, xxx-corps, own-ammo, recycling, printed-air]}

events:
  - {id: fuel-roll, turn: Dec 22 AM, until: Dec 25 AM, times: [AM], kind: remind, side: German, table: meuse-fuel, rule: "40.1.0", text: Roll for the fuel of each HQ.}
  - {id: daily-ammo, turn: Dec 22 AM, until: Dec 25 AM, times: [AM], kind: remind, rule: "40.1.0", text: "The day's AmP: Allied 2, German 1.", quiet: true, phase: Logistics, effects: [{track: allied-ammo, add: 2, unless: [full-logistics]}, {track: german-ammo, add: 1, unless: [full-logistics]}]}
  - {id: victory-check, turn: Dec 25 Night, kind: remind, rule: "40.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: full-logistics, title: Full logistics, text: "Replaces the daily AmP. German TP: 6th Pz Army 5, 5th Pz Army 8, 7th Army 3. It may upset the balance.", rule: "36.1.3"}
  - {id: variable-weather, title: Variable weather, text: "Roll for weather from the second AM turn on. The scenario's AP stay as they are.", rule: "36.1.4"}

stocks:
  - {track: german-trucks, value: "2", rule: "40.1.0"}
  - {track: allied-trucks, value: "6", rule: "40.1.0"}
  - {track: german-adv, value: "2", rule: "40.1.0"}
  - {track: allied-adv, value: "5", rule: "40.1.0"}
  - {track: german-ammo, value: "3", rule: "40.1.0"}

victory:
  rule: "40.5.0"
  hexes:
    - {side: German, rule: "40.5.0", hexes: [NW6011, NW5312, NW5417, NW4513, NW4114, NW4224, NW4228, NW4327, NW5226, SW5703, SW6512]}
    - {side: Allied, rule: "40.5.0", hexes: [NW6011, NW5226, NW6432, NW6920]}
  scores:
    - {side: German, text: Every six British steps lost, for: {of: steps-lost, units: [British]}, per: 6, rule: "40.5.0"}
  verdicts:
    - {result: German strategic victory, sudden: true, when: [kg-over-meuse], rule: "40.5.0"}
    - {result: German strategic victory, sudden: true, when: [british-mauled], rule: "40.5.0"}
    - {result: Allied operational victory, sudden: true, when: [kg-destroyed], rule: "40.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "40.5.0", text: "Have four supplied units of one KG over the Meuse, or eliminate eight steps of a British formation that has not crossed it."}
    - {title: Sudden death, side: Allied, rule: "40.5.0", text: "Eliminate a whole KG."}
    - {title: Points, rule: "40.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}
    - {title: The Meuse, rule: "40.5.0", text: "A victory hex beside the river is worth 2. The book does not say which these are: add the second point on the VP track."}
    - {title: Bonus, side: German, rule: "40.5.0", text: "1 point for every six British steps eliminated."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "40.1.0", text: "Historical weather. Each side has half the AP of the printed turn track."}
  - {title: Logistics, rule: "40.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is rolled each morning."}
  - {title: Supply, side: German, rule: "40.1.0", text: "Within 4 MP of SW7002, SW7008 or SW7014, never extended."}
  - {title: Supply, side: Allied, rule: "40.1.0", text: "From NW6118 or, if that falls, any town on the Meuse. The British are always supplied west of the river."}
  - {title: Replacements, rule: "40.4.0", text: "None are scheduled, but both sides recycle."}

examples:
  - {id: three Germans over the Meuse and a 6, turn: Dec 22 PM, play: [{table: xxx-corps, dice: [6], modifier: 3}], met: [xxx-corps-rolled], rule: "9.2.4b"}
  - {id: three Germans over the Meuse and a 5, turn: Dec 22 PM, play: [{table: xxx-corps, dice: [5], modifier: 3}], unmet: [xxx-corps-rolled], rule: "9.2.4b"}
  - id: fire on the Guards rouses XXX Corps
    turn: Dec 23 AM
    side: German
    play:
      - {unit: Gds Arm Div unnamed 1, to: NW6118}
      - {unit: Gds Arm Div unnamed 1, mission: german-fire}
    met: [xxx-corps-provoked]
    rule: "9.2.4b"
  - {id: fire on a US unit does not, turn: Dec 23 AM, side: German, play: [{unit: 325/84 FA Bn, mission: german-fire}], unmet: [xxx-corps-provoked], rule: "9.2.4b"}
