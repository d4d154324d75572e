# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "37"
title: "Sparring on the Sauer"
aliases: [sauer]
group: Dec 21 scenarios
summary: "Scenario A: two tired armies contest the villages south of the Sauer."
rule: "37.0"
first_turn: Dec 21 AM
last_turn: Dec 24 PM
play_area: {boundary: [SE3807, SE7007, SE7034, SE3834], inferred: "The book puts the northern row on the SW map, which the scenario does not use; 39.2.0 has it on the SE map.", rule: "37.2.0"}
setup_order: [German, Allied]
setup:
  - s37
  - {use: map-markers, tags: [bridges-sauer]}

reinforcements:
  - {use: master, side: Allied, from: Dec 21 PM, areas: [A, B, C, D, E, F], except: [{formation: 80th Inf Div}], inferred: The rule brings part of the 80th on a turn of its own., rule: "37.4.2"}
  - {use: rules, tags: [dec-21, sauer-reserve, own-ammo, recycling]}

triggers:
  - {id: rivers-crossed, text: An Allied unit stood east or north of the Sauer or Ourthe as a German turn ended, rule: "37.4.1"}

events:
  - {id: air-points, turn: Dec 21 PM, times: [AM, PM], kind: remind, quiet: true, rule: "37.1.0", text: "The turn's Allied AP, before the weather's effect on them.", effects: [{track: allied-air, set: "4"}]}
  - {turn: Dec 21 AM, side: German, areas: [7A], rule: "37.4.1", units: [{formation: 79th VG Div, count: 11}, {unit: AT BU Co, attached: 79th VG Div}, {unit: Pio BU Co, attached: 79th VG Div}]}
  - {id: 11th-panzer, turn: Dec 21 AM, when: rivers-crossed, optional: true, side: German, at: SE7034, place: Tier, rule: "37.4.1", units: [{formation: 11th Pz Div, count: 19}], text: The Allies score 4 VP if it enters., effects: [{track: allied-vp, add: 4}]}
  - {id: i-ss-corps, turn: Jan 1 AM, side: German, at: SE2607, rule: "37.4.1", units: [I SS Pz Corps HQ]}
  - {id: 9th-ss, turn: Jan 2 AM, side: German, at: SE2607, rule: "37.4.1", units: [{formation: 9th SS Pz Div}], text: "As in the Dec 28 set-up, less four more steps."}
  # The player picks these. They enter where the master list has the division enter.
  - {turn: Dec 22 PM, until: Dec 22 PM, optional: true, side: Allied, areas: [B, C, D], rule: "37.4.2", units: [1/317/80 Inf Bn, 2/317/80 Inf Bn, 3/317/80 Inf Bn], text: Take only one regiment of the 80th.}
  - {turn: Dec 22 PM, until: Dec 22 PM, optional: true, side: Allied, areas: [B, C, D], rule: "37.4.2", units: [1/318/80 Inf Bn, 2/318/80 Inf Bn, 3/318/80 Inf Bn], text: Take only one regiment of the 80th.}
  - {turn: Dec 22 PM, until: Dec 22 PM, optional: true, side: Allied, areas: [B, C, D], rule: "37.4.2", units: [1/319/80 Inf Bn, 2/319/80 Inf Bn, 3/319/80 Inf Bn], text: Take only one regiment of the 80th.}
  - {turn: Dec 22 PM, until: Dec 22 PM, optional: true, side: Allied, areas: [B, C, D], rule: "37.4.2", units: [313/80 FA Bn], text: Take only one 105mm battalion of the 80th.}
  - {turn: Dec 22 PM, until: Dec 22 PM, optional: true, side: Allied, areas: [B, C, D], rule: "37.4.2", units: [314/80 FA Bn], text: Take only one 105mm battalion of the 80th.}
  - {turn: Dec 22 PM, until: Dec 22 PM, optional: true, side: Allied, areas: [B, C, D], rule: "37.4.2", units: [315/80 FA Bn], text: Take only one 105mm battalion of the 80th.}
  - {turn: Dec 22 PM, until: Dec 22 PM, optional: true, side: Allied, areas: [B, C, D], rule: "37.4.2", units: [905/80 FA Bn], text: Take only one 105mm battalion of the 80th.}
  - {id: daily-ammo, turn: Dec 21 AM, until: Dec 24 AM, times: [AM], kind: remind, rule: "37.1.0", text: "The day's AmP: Allied 6, German 3.", quiet: true, phase: Logistics, effects: [{track: allied-ammo, add: 6, most: 10, unless: [full-logistics]}, {track: german-ammo, add: 3, most: 10, unless: [full-logistics]}]}
  - {id: victory-check, turn: Dec 24 PM, kind: remind, rule: "37.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: full-logistics, title: Full logistics, text: "Replaces the daily AmP. German TP: 6th Pz Army 5, 5th Pz Army 8, 7th Army 3. It may upset the balance.", rule: "36.1.3"}
  - {id: variable-weather, title: Variable weather, text: "Roll for weather from the second AM turn on. The scenario's AP stay as they are.", rule: "36.1.4"}

stocks:
  - {track: allied-air, value: "4", rule: "37.1.0"}
  - {track: german-trucks, value: "1", rule: "37.1.0"}
  - {track: allied-trucks, value: "6", rule: "37.1.0"}
  - {track: german-adv, value: "3", rule: "37.1.0"}
  - {track: allied-adv, value: "5", rule: "37.1.0"}

victory:
  rule: "37.5.0"
  hexes:
    - {side: German, rule: "37.5.0", hexes: [SE5730, SE5429, SE5128, SE4925, SE4725, SE4623, SE4426]}
    - {side: Allied, rule: "37.5.0", hexes: [SE5730, SE4426, SE5032]}
  verdicts:
    - {result: German strategic victory, sudden: true, when: [area-cleared], rule: "37.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "37.5.0", text: "No Allied unit is left in the play area."}
    - {title: Points, rule: "37.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "37.1.0", text: "Historical weather. The Allies have 4 AP on each day turn."}
  - {title: Logistics, rule: "37.1.0", text: "Trucks motorise only. Allied fuel is normal; so is German. A side may stock 10 AmP."}
  - {title: Replacements, rule: "37.4.0", text: "None are scheduled, but both sides recycle."}
  - {title: Reserve, side: Allied, rule: "37.4.3", text: "CCR/10A stays put until the turn after a German unit comes within four hexes of it."}
  - {title: Supply sources, side: Allied, rule: "15.2.0a", text: "Primary roads with no German on or beside them: on the west edge, the south edge as far east as SE5333, and the north edge as far east as NE4401. Also Bastogne, if the Germans have never entered it and primary roads link it with the west edge."}
  - {title: Supply sources, side: German, rule: "15.2.0b", text: "One a day for each army: a road at its own entry hexes (primary only for 6P), or else Trier or Bitburg for 7th Army, Prum for 5th Pz Army, and Schleiden or Stadkyll for 6th Pz Army."}
