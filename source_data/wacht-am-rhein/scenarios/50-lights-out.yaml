# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "50"
title: "6th Panzer Army Turns Out the Lights"
aliases: [lights-out]
group: Dec 28 scenarios
summary: "The last German push in the north, and the retreat from the tip of the salient."
rule: "50.0"
first_turn: Dec 28 AM
last_turn: Jan 4 Night
play_area: {sheets: [NW, NE], boundary: [NE3833, SE2706, SE2106, SE1509, SW3110, SW1010, SW1001], except: [out-of-play], inferred: The army boundary of 48.1.2 stops at SW3110; it is carried due west to the edge., rule: "50.2.0"}
setup_order: [German, Allied]
setup:
  - {use: dec-28, tags: [northern], rule: "50.3.0"}
sections:
  - side: German
    rule: "50.3.0"
    place:
      - {tray: Field works for any friendly units, units: [{marker: ET-2, count: 15}, {marker: IP, count: 20}]}
  - side: Allied
    rule: "50.3.0"
    place:
      - {tray: Field works for any friendly units, units: [{marker: ET-2, count: 15}, {marker: IP, count: 20}]}

reinforcements:
  - {use: master, side: German, to: Dec 29 AM, except_events: [10th-ss, 11th-pz], rule: "50.4.1"}
  - {use: master, side: Allied, to: Dec 30 PM, areas: [G, H, I, H-I, J], rule: "50.4.2"}
  - {use: master, side: Allied, kinds: [release], tags: [british], inferred: 6th AB Div is released in 51.4.0 and stands in this area., rule: "50.4.2"}
  - {use: rules, tags: [dec-28, xxx-corps, january]}

triggers:
  - {id: st-vith-retaken, text: Allied units occupy St. Vith as a German turn ends, after: German, counts: [{side: Allied, in: {hexes: [NE4430]}}], rule: "50.5.0"}
  - {id: 5th-army-gone, text: No unit of 5th Pz Army is left north of the US army boundary, after: German, confirm: true, counts: [{under: [5PzArmy], at_most: 0}], rule: "50.5.0"}
  - {id: north-stalled, text: The Germans control no Allied victory hex as their Dec 30 AM turn ends, rule: "50.4.3", turn: Dec 30 AM, until: Dec 30 AM, after: German, phase: Active Player Exploit, counts: [{of: hexes, side: German, in: {hexes: [SE1008, NE2222, NE1327, NE2028, NE3122, NE3521, NE4020, NE4518, NE4820, NE5018]}, at_most: 0}]}

events:
  - {id: low-fuel, kind: remind, quiet: true, rule: "50.1.0", text: "German army, corps and Mech HQs are low on fuel.", effects: [{give: Low, to: {side: German, units: [HQ], except: [3FJ, 5FJ, 9VG, 12VG, 18VG, 26VG, 62VG, 79VG, 167VG, 212VG, 246VG, 272VG, 276VG, 277VG, 326VG, 340VG, 352VG, 560VG]}}]}
  - {id: panzers-go-south, turn: Dec 30 AM, until: Dec 30 AM, when: north-stalled, kind: withdraw, side: German, rule: "50.4.3", units: [I SS Pz Corps HQ, {formation: 1st SS Pz Div}, {formation: 9th SS Pz Div}], phase: Administration, grace: 1}
  - {id: withdrawal-deadline, turn: Dec 20 PM, kind: remind, side: German, rule: "50.4.3", text: "If I SS Pz Corps was called away, it must be gone when this movement phase ends."}
  - {id: daily-ammo, turn: Dec 28 AM, until: Jan 4 AM, times: [AM], kind: remind, rule: "50.1.0", text: "The day's AmP: Allied 10, German 2.", quiet: true, phase: Logistics, effects: [{track: allied-ammo, add: 10, most: 20}, {track: german-ammo, add: 2, most: 20}]}
  - {id: victory-check, turn: Jan 4 Night, kind: remind, rule: "50.5.0", text: "Last turn: check for victory when it ends."}

stocks:
  - {track: german-trucks, value: "4", rule: "50.1.0"}
  - {track: allied-trucks, value: "12", rule: "50.1.0"}
  - {track: german-adv, value: "3", rule: "50.1.0"}
  - {track: allied-adv, value: "5", rule: "50.1.0"}

victory:
  rule: "50.5.0"
  hexes:
    - {side: German, rule: "50.5.0", hexes: [SE1008, SE1503, SE1603, SE2104, NE2431, NE2729, NE3326, NE3429, NE4026, NE4430, NE4725, NE2222]}
    - {side: Allied, rule: "50.5.0", hexes: [SE1008, NE2222, NE1327, NE2028, NE3122, NE3521, NE4020, NE4518, NE4820, NE5018]}
  verdicts:
    - {result: Allied victory by sudden death, sudden: true, when: [st-vith-retaken], rule: "50.5.0"}
    - {result: Allied victory by sudden death, sudden: true, when: [5th-army-gone], rule: "50.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: Allied, rule: "50.5.0", text: "As a German turn ends, hold St. Vith (NE4430), or have no 5th Pz Army unit left north of the US army boundary."}
    - {title: Points, rule: "50.5.0", text: "Each side scores its own victory hexes that it controls. More points win."}

notes:
  - {title: Group rules, rule: "48.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion, Montgomery and the limits on 7th and 9th Arm Divs are over."}
  - {title: Army boundaries, rule: "48.1.2", text: "5th and 6th Pz: NE6033, NE4033, SE3502, SE1802, NE1429. 5th Pz and 7th: SE6317 to SE2317. US 1st and 3rd: NE6033, NE3833, SE2706, SE2106, SE1509, SW3110."}
  - {title: Out of play, rule: "48.1.1", text: "The front north of Bullingen. Only the scenario's printed map gives the line, so the module does not draw it."}
  - {title: Weather and air, rule: "50.1.0", text: "Historical weather. Each side has half the AP of the printed turn track."}
  - {title: Logistics, rule: "50.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is low. A side may stock 20 AmP."}
  - {title: LVIII Pz Corps, side: German, rule: "50.1.0", text: "It may draw supply from SE1309, within 2 MP."}
  - {title: Supply sources, side: Allied, rule: "15.2.0a", text: "Primary roads with no German on or beside them: on the west edge, the south edge as far east as SE5333, and the north edge as far east as NE4401. Also Bastogne, if the Germans have never entered it and primary roads link it with the west edge."}
  - {title: Supply sources, side: German, rule: "15.2.0b", text: "One a day for each army: a road at its own entry hexes (primary only for 6P), or else Trier or Bitburg for 7th Army, Prum for 5th Pz Army, and Schleiden or Stadkyll for 6th Pz Army."}
