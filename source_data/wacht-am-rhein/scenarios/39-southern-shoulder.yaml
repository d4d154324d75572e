# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "39"
title: "The Southern Shoulder"
aliases: [southern-shoulder]
group: Dec 21 scenarios
summary: "Scenarios A and B together: the Sauer and Bastogne."
rule: "39.0"
first_turn: Dec 21 AM
last_turn: Dec 26 Night
play_area: {boundary: [SE7007, SE2907, SE2905, SE2605, SE2406, SE1006, SE1034, SE7034], rule: "39.2.0"}
setup_order: [Allied, German]
setup:
  - s37
  - s38
  - {use: map-markers, tags: [bridges-sauer, bridges-bastogne]}
sections:
  - formation: Fuhrer Grenadier Bde
    rule: "39.3.0"
    place:
      - {areas: [5P], status: [Low Fuel, Strat], units: [{formation: Fuhrer Grenadier Bde, count: 11}], note: Move it up to 8 MP from the entry hex before play.}

reinforcements:
  # 506/6PzA is the one line that may use either panzer army. 11th Pz Div has its own rule here.
  - {use: master, side: German, to: Dec 25 AM, areas: [5P, 7A], except: [{formation: 506/6PzA Pz Bn}, {formation: 11th Pz Div}], rule: "39.4.1"}
  - {use: master, side: Allied, to: Dec 25 PM, areas: [A, B, C, D, E, F], rule: "39.4.2"}
  - {use: rules, tags: [dec-21, sauer-reserve, own-ammo, recycling, printed-air, south-edge]}

triggers:
  - {id: rivers-crossed, text: An Allied unit stood east or north of the Sauer or Ourthe as a German turn ended, rule: "39.4.1"}

events:
  - {id: low-fuel, kind: remind, quiet: true, rule: "39.1.0", text: "German army, corps and Mech HQs are low on fuel.", effects: [{give: Low, to: {side: German, units: [HQ], except: [3FJ, 5FJ, 9VG, 12VG, 18VG, 26VG, 62VG, 79VG, 167VG, 212VG, 246VG, 272VG, 276VG, 277VG, 326VG, 340VG, 352VG, 560VG]}}]}
  - {id: panzers-late, turn: Dec 22 AM, kind: remind, quiet: true, rule: "39.5.0", text: Each KG of Lehr and 2nd Pz but Haus that is still on the map costs a point., effects: [{track: german-vp, add: -1, for: {formations: [Coch, Gutt, Holt, vBom, vFall, vPors]}}]}
  - {id: trucks-leave, turn: Dec 21 PM, until: Dec 26 Night, kind: remind, quiet: true, side: German, rule: "39.1.0", text: Every eight panzer division units that have left take a TP along., effects: [{track: 5th-army-trucks, set: "3", add: -1, for: {box: exited, units: [2Pz, 9Pz, 11Pz, 116Pz, Lehr, 1SS, 2SS, 9SS, 10SS, 12SS]}, per: 8}]}
  - {id: air-transport-daily, turn: Dec 22 AM, times: [AM], kind: remind, quiet: true, rule: "39.1.0", text: The day's air transport., effects: [{track: allied-air-transport, set: "4"}]}
  - {id: 11th-panzer, turn: Dec 21 AM, when: rivers-crossed, optional: true, side: German, at: SE7034, place: Tier, rule: "39.4.1", units: [{formation: 11th Pz Div, count: 19}], text: The Allies score 4 VP if it enters., effects: [{track: allied-vp, add: 4}]}
  - {id: i-ss-corps, turn: Jan 1 AM, side: German, at: SE2607, rule: "39.4.1", units: [I SS Pz Corps HQ]}
  - {id: 9th-ss, turn: Jan 2 AM, side: German, at: SE2607, rule: "39.4.1", units: [{formation: 9th SS Pz Div}], text: "As in the Dec 28 set-up, less four more steps."}
  - {id: panzers-exit, turn: Dec 21 Night, kind: remind, side: German, rule: "39.5.0", text: "Last turn for the KGs of Lehr and 2nd Pz to exit west without costing a point."}
  - {id: daily-ammo, turn: Dec 21 AM, until: Dec 26 AM, times: [AM], kind: remind, rule: "39.1.0", text: "The day's AmP: Allied 2, German 2. Take half the RePs of the printed turn tracks.", phase: Logistics, effects: [{track: allied-ammo, add: 2, most: 10, unless: [full-logistics]}, {track: german-ammo, add: 2, most: 10, unless: [full-logistics]}]}
  - {id: victory-check, turn: Dec 26 Night, kind: remind, rule: "39.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: full-logistics, title: Full logistics, text: "Replaces the daily AmP. German TP: 6th Pz Army 5, 5th Pz Army 8, 7th Army 3. It may upset the balance.", rule: "36.1.3"}
  - {id: variable-weather, title: Variable weather, text: "Roll for weather from the second AM turn on. The scenario's AP stay as they are.", rule: "36.1.4"}

stocks:
  - {track: allied-air-transport, value: "4", rule: "39.1.0"}
  - {track: 5th-army-trucks, value: "3", rule: "39.1.0"}
  - {track: 7th-army-trucks, value: "1", rule: "39.1.0"}
  - {track: allied-trucks, value: "10", rule: "39.1.0"}
  - {track: german-adv, value: "3", rule: "39.1.0"}
  - {track: allied-adv, value: "5", rule: "39.1.0"}
  - {track: german-ammo, value: "3", rule: "39.1.0"}
  - {track: bastogne-supply, value: "3", rule: "39.1.0"}

victory:
  rule: "39.5.0"
  hexes:
    - {side: German, rule: "37.5.0", hexes: [SE5730, SE5429, SE5128, SE4925, SE4725, SE4623, SE4426]}
    - {side: German, rule: "38.5.0", hexes: [SE3318, SE3312, SE2318, SE2520, SE1818, SE1412]}
    - {side: Allied, rule: "37.5.0", hexes: [SE5730, SE4426, SE5032]}
    - {side: Allied, points: 2, held_by: Allied, rule: "38.5.0", hexes: [SE2215, SE2216]}
    - {side: Allied, rule: "38.5.0", hexes: [SE2225]}
  scores:
    - {side: Allied, text: Bastogne is in supply, when: [bastogne-supplied], rule: "39.5.0"}
  verdicts:
    - {result: German strategic victory, sudden: true, when: [garrison-destroyed], rule: "39.5.0"}
    - {result: German strategic victory, sudden: true, when: [area-cleared], rule: "39.5.0"}
    - {result: Allied operational victory, sudden: true, when: [houffalize-taken], rule: "39.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "39.5.0", text: "Destroy the whole Bastogne garrison before it regains supply, or clear the play area."}
    - {title: Sudden death, side: Allied, rule: "39.5.0", text: "Occupy Houffalize (SE2607) at the end of a turn."}
    - {title: Points, rule: "39.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}
    - {title: Penalty, side: German, rule: "39.5.0", text: "1 point for each KG of Lehr or 2nd Pz, but Haus, that has not exited west, north of row 15, by the end of Dec 21."}
    - {title: Bonus, side: Allied, rule: "39.5.0", text: "1 point if Bastogne is in supply."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "39.1.0", text: "Historical weather. Each side has half the AP of the printed turn track."}
  - {title: Logistics, rule: "39.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is low. A side may stock 10 AmP."}
  - {title: Supply, side: German, rule: "39.1.0", text: "From each army's own entry hexes."}
  - {title: Supply, side: Allied, rule: "39.1.0", text: "From a primary road on the south edge. VIII Corps and 28th Inf Div may use SE1024 or SE1026, within 8 MP."}
  - {title: Trucks, side: German, rule: "39.1.0", text: "Lose one TP for every eight panzer division units that exit."}
  - {title: Bastogne, side: Allied, rule: "38.2.1", text: "Until it is in supply, the garrison lives on OhS, and may neither assault out of the perimeter nor leave it for a hex beside the enemy."}
  - {title: Reserve, side: Allied, rule: "37.4.3", text: "CCR/10A stays put until the turn after a German unit comes within four hexes of it."}
  - {title: Replacements, rule: "39.4.0", text: "Half the scheduled RePs, rounded down. Both sides recycle."}
