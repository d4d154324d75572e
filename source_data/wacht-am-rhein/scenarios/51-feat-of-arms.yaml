# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "51"
title: "Feat of Arms"
aliases: [feat-of-arms]
group: Dec 28 scenarios
summary: "The turn of the year on all four maps, as the US Army takes the initiative."
rule: "51.0"
first_turn: Dec 28 AM
last_turn: Jan 5 Night
play_area: {sheets: [NW, NE, SW, SE], except: [out-of-play], rule: "51.2.0"}
setup_order: [German, Allied]
setup: [dec-28]
sections:
  - side: German
    rule: "51.3.0"
    place:
      - {tray: Field works for any friendly units, units: [{marker: ET-2, count: 30}, {marker: IP, count: 40}]}
  - side: Allied
    rule: "51.3.0"
    place:
      - {tray: Field works for any friendly units, units: [{marker: ET-2, count: 30}, {marker: IP, count: 40}]}

reinforcements:
  - {use: master, to: Dec 30 PM, except_events: [10th-ss, 11th-pz], rule: "51.4.0"}
  - {use: rules, tags: [dec-28, xxx-corps, 10th-armored, january, south-edge]}

events:
  - {id: low-fuel, kind: remind, quiet: true, rule: "51.1.0", text: "German army, corps and Mech HQs are low on fuel.", effects: [{give: Low, to: {side: German, units: [HQ], except: [3FJ, 5FJ, 9VG, 12VG, 18VG, 26VG, 62VG, 79VG, 167VG, 212VG, 246VG, 272VG, 276VG, 277VG, 326VG, 340VG, 352VG, 560VG]}}]}
  - {id: redirection, turn: Dec 29 Night, until: Dec 29 Night, when: north-given-up, phase: Administration, kind: remind, side: German, table: redirection, rule: "51.4.1", text: Roll for a new objective.}
  - {turn: Dec 28 AM, side: Allied, option: early-offensive, at: NE2904, within: 3, place: Herve, rule: "9.2.13", units: [{formation: 9th Inf Div}]}
  - {id: offensive-deadline, turn: Jan 1 AM, kind: remind, side: Allied, option: early-offensive, rule: "51.4.2", text: "V Corps must have opened its offensive by this turn, with three prepared assaults."}
  - {id: daily-ammo, turn: Dec 28 AM, until: Jan 5 AM, times: [AM], kind: remind, rule: "51.1.0", text: "The day's AmP: Allied 10, German 2.", quiet: true, phase: Logistics, effects: [{track: allied-ammo, add: 10, most: 30}, {track: german-ammo, add: 2, most: 30}]}
  - {id: victory-check, turn: Jan 5 Night, kind: remind, rule: "51.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: early-offensive, title: V Corps attacks early, text: "9th Inf Div, and 2nd or 3rd Arm Div or both, may join V Corps. Holding St. Vith at the end is an Allied operational victory; failing is a German tactical one.", rule: "51.4.2"}

stocks:
  - {track: 6th-army-trucks, value: "4", rule: "51.1.0"}
  - {track: 5th-army-trucks, value: "4", rule: "51.1.0"}
  - {track: 7th-army-trucks, value: "2", rule: "51.1.0"}
  - {track: 1st-army-trucks, value: "12", rule: "51.1.0"}
  - {track: 3rd-army-trucks, value: "8", rule: "51.1.0"}
  - {track: german-adv, value: "3", rule: "51.1.0"}
  - {track: allied-adv, value: "5", rule: "51.1.0"}

victory:
  rule: "51.5.0"
  hexes:
    - {side: German, rule: "49.5.0", hexes: [SW6414, SE2411, SE2318, SE2520, SE2814, SE4020, SE4426, SE4725, SE4925]}
    - {side: German, points: 2, held_by: Allied, rule: "49.5.0", hexes: [SE2215, SE2216]}
    - {side: Allied, rule: "49.5.0", hexes: [SW6414, SE1818, SE2607, SE3318, SE3322, SE3813, SE4126, SE4720, SE5730]}
    - {side: Allied, points: 2, held_by: Allied, rule: "49.5.0", hexes: [SE2215, SE2216]}
    - {side: German, rule: "50.5.0", hexes: [SE1008, SE1503, SE1603, SE2104, NE2431, NE2729, NE3326, NE3429, NE4026, NE4430, NE4725, NE2222]}
    - {side: Allied, rule: "50.5.0", hexes: [SE1008, NE2222, NE1327, NE2028, NE3122, NE3521, NE4020, NE4518, NE4820, NE5018]}
  verdicts:
    - {result: Allied operational victory, option: early-offensive, if: [{side: Allied, in: {hexes: [NE4430]}}], rule: "51.4.2"}
    - {result: German tactical victory, option: early-offensive, rule: "51.4.2"}
    - {result: German operational victory, when: [objective-south], if: [{side: Allied, in: {boundary: [SE2301, SE7001, SE7034, SE2334]}, at_most: 0}], rule: "51.4.1"}
    - {result: German tactical victory, when: [objective-bastogne], if: [{side: German, in: {hexes: [SE2215]}}, {side: German, in: {hexes: [SE2216]}}], rule: "51.4.1"}
    - {result: German tactical victory, when: [objective-verviers], if: [{side: German, in: {hexes: [NE3208]}}], rule: "51.4.1"}
  most_points: true
  conditions:
    - {title: Automatic victory, rule: "51.5.0", text: "By Hitler's new objective, or by the result of V Corps' early attack."}
    - {title: Points, rule: "51.5.0", text: "Each side scores its own victory hexes that it controls. More points win."}

notes:
  - {title: Group rules, rule: "48.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion, Montgomery and the limits on 7th and 9th Arm Divs are over."}
  - {title: Army boundaries, rule: "48.1.2", text: "5th and 6th Pz: NE6033, NE4033, SE3502, SE1802, NE1429. 5th Pz and 7th: SE6317 to SE2317. US 1st and 3rd: NE6033, NE3833, SE2706, SE2106, SE1509, SW3110."}
  - {title: Out of play, rule: "48.1.1", text: "The front north of Bullingen. Only the scenario's printed map gives the line, so the module does not draw it."}
  - {title: Weather and air, rule: "51.1.0", text: "Historical weather. Each side has all the AP of the printed turn track."}
  - {title: Logistics, rule: "51.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is low. A side may stock 30 AmP."}
  - {title: LVIII Pz Corps, side: German, rule: "51.1.0", text: "It may draw supply from SE1309, within 2 MP."}
  - {title: Supply sources, side: Allied, rule: "15.2.0a", text: "Primary roads with no German on or beside them: on the west edge, the south edge as far east as SE5333, and the north edge as far east as NE4401. Also Bastogne, if the Germans have never entered it and primary roads link it with the west edge."}
  - {title: Supply sources, side: German, rule: "15.2.0b", text: "One a day for each army: a road at its own entry hexes (primary only for 6P), or else Trier or Bitburg for 7th Army, Prum for 5th Pz Army, and Schleiden or Stadkyll for 6th Pz Army."}

examples:
  - id: a unit of 10th Armored beside the enemy may stay
    turn: Dec 28 PM
    play: [{carry_out: 10th-armored-withdrawn}, {turn: Dec 29 PM, side: German}]
    places: {2/CCB/10A: SE2015}
    tracks: {german-vp: "0"}
    rule: "21.4.2b"
  - {id: but not past GT 42, turn: Dec 29 Night, tracks: {german-vp: "5"}, rule: "21.4.2b"}
  - {id: Hitler looks elsewhere, turn: Dec 30 AM, met: [north-given-up], rule: "51.4.1"}
  - {id: unless the north goes well, turn: Dec 30 AM, held: {German: [NE2222]}, unmet: [north-given-up], rule: "51.4.1"}
