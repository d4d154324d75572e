# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: 52-dec28
title: "Campaign from Dec 28"
aliases: [campaign-dec28]
group: Campaigns
summary: "The Allied counteroffensive to Jan 8, on four maps."
rule: "52.0"
first_turn: Dec 28 AM
last_turn: Jan 8 Night
play_area: {sheets: [NW, NE, SW, SE], except: [out-of-play], rule: "52.1.0"}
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
  - {use: master, rule: "52.3.0"}
  - {use: rules, tags: [dec-28, xxx-corps, four-maps, 10th-armored, january, variable-air, south-edge]}

events:
  - {id: redirection, turn: Dec 29 Night, until: Dec 29 Night, when: north-given-up, phase: Administration, kind: remind, side: German, table: redirection, rule: "51.4.1", text: Roll for a new objective.}
  - {turn: Dec 28 AM, side: Allied, option: early-offensive, at: NE2904, within: 3, place: Herve, rule: "9.2.13", units: [{formation: 9th Inf Div}]}
  - {id: offensive-deadline, turn: Jan 1 AM, kind: remind, side: Allied, option: early-offensive, rule: "51.4.2", text: "V Corps must have opened its offensive by this turn, with three prepared assaults."}

options:
  - {id: variable-weather, title: Variable weather, text: "Roll for the weather, and take each day's AP from 20.1.0b in place of the printed turn track.", rule: "19.2.2"}
  - {id: early-offensive, title: V Corps attacks early, text: "9th Inf Div, and 2nd or 3rd Arm Div or both, may join V Corps. Holding St. Vith at the end is an Allied operational victory; failing is a German tactical one.", rule: "51.4.2"}
  - {id: end-jan-4, title: End on Jan 4 Night, text: "Stop early and score the victory hexes of Feat of Arms.", rule: "52.1.0"}

stocks:
  - {track: 1st-army-trucks, value: "10", rule: "16.1.1a"}
  - {track: 3rd-army-trucks, value: "8", rule: "16.1.1a"}
  - {track: german-trucks, value: "16", rule: "16.1.1b"}
  - {track: allied-adv, value: "5", rule: "16.2.1b"}
  - {track: german-adv, value: "3", rule: "16.2.1d"}
  - {track: german-ammo, value: "10", rule: "16.3.6a"}
  - {track: allied-air-transport, value: "4", rule: "20.5.0"}
  - {track: german-air-transport, value: "1", rule: "20.5.0"}

victory:
  rule: "52.7.0"
  hexes:
    - {side: German, option: end-jan-4, rule: "49.5.0", hexes: [SW6414, SE2411, SE2318, SE2520, SE2814, SE4020, SE4426, SE4725, SE4925]}
    - {side: German, points: 2, held_by: Allied, option: end-jan-4, rule: "49.5.0", hexes: [SE2215, SE2216]}
    - {side: Allied, option: end-jan-4, rule: "49.5.0", hexes: [SW6414, SE1818, SE2607, SE3318, SE3322, SE3813, SE4126, SE4720, SE5730]}
    - {side: Allied, points: 2, held_by: Allied, option: end-jan-4, rule: "49.5.0", hexes: [SE2215, SE2216]}
    - {side: German, option: end-jan-4, rule: "50.5.0", hexes: [SE1008, SE1503, SE1603, SE2104, NE2431, NE2729, NE3326, NE3429, NE4026, NE4430, NE4725, NE2222]}
    - {side: Allied, option: end-jan-4, rule: "50.5.0", hexes: [SE1008, NE2222, NE1327, NE2028, NE3122, NE3521, NE4020, NE4518, NE4820, NE5018]}
  verdicts:
    - {result: Allied operational victory, option: early-offensive, if: [{side: Allied, in: {hexes: [NE4430]}}], rule: "51.4.2"}
    - {result: German tactical victory, option: early-offensive, rule: "51.4.2"}
    - {result: German operational victory, when: [objective-south], if: [{side: Allied, in: {boundary: [SE2301, SE7001, SE7034, SE2334]}, at_most: 0}], rule: "51.4.1"}
    - {result: German tactical victory, when: [objective-bastogne], if: [{side: German, in: {hexes: [SE2215]}}, {side: German, in: {hexes: [SE2216]}}], rule: "51.4.1"}
    - {result: German tactical victory, when: [objective-verviers], if: [{side: German, in: {hexes: [NE3208]}}], rule: "51.4.1"}
    - {result: German victory, option: end-jan-4, side: German, lead: 1, rule: "51.5.0"}
    - {result: Allied victory, option: end-jan-4, side: Allied, lead: 1, rule: "51.5.0"}
    - {result: Draw, option: end-jan-4, rule: "51.5.0"}
    - {result: German strategic victory, when: [two-divisions-over], rule: "52.7.2"}
    - {result: German operational victory, when: [germans-over], rule: "52.7.2"}
    - {result: Allied strategic victory, if: [{side: German, unless_status: [OhS, OoS, Iso], in: {sheets: [NW, SW], boundary: [NE1001, NE2101, SE2134, SE1034]}, at_most: 0}], rule: "52.7.2"}
    - {result: For the players to judge, rule: "52.7.2"}
  ends:
    - {option: end-jan-4, turn: Jan 4 Night, rule: "52.1.0"}
  conditions:
    - {title: Jan 8, side: German, rule: "52.7.2", text: "Two whole panzer divisions west of the Meuse, supplied and at half strength or better, win a strategic victory. Any supplied unit there wins an operational one."}
    - {title: Jan 8, side: Allied, rule: "52.7.2", text: "No supplied German unit west of Bastogne is a strategic victory."}
    - {title: Otherwise, rule: "52.7.2", text: "The players judge whether either did much better than history."}

notes:
  - {title: Group rules, rule: "48.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion, Montgomery and the limits on 7th and 9th Arm Divs are over."}
  - {title: Army boundaries, rule: "48.1.2", text: "5th and 6th Pz: NE6033, NE4033, SE3502, SE1802, NE1429. 5th Pz and 7th: SE6317 to SE2317. US 1st and 3rd: NE6033, NE3833, SE2706, SE2106, SE1509, SW3110."}
  - {title: Out of play, rule: "48.1.1", text: "The front north of Bullingen. Only the scenario's printed map gives the line, so the module does not draw it."}
  - {title: Logistics, rule: "52.5.0", text: "All the supply and logistics rules apply, in place of the fixed values of Feat of Arms."}
  - {title: Replacements, rule: "52.3.0", text: "All the rules apply. Nobody starts with any RePs."}
  - {title: Recycling, rule: "22.2.1", text: "Steps for one Inf or Arm ReP: German 5 or 6, US 4 or 3, British 5 or 3."}
  - {title: Supply sources, side: Allied, rule: "15.2.0a", text: "Primary roads with no German on or beside them: on the west edge, the south edge as far east as SE5333, and the north edge as far east as NE4401. Also Bastogne, if the Germans have never entered it and primary roads link it with the west edge."}
  - {title: Supply sources, side: German, rule: "15.2.0b", text: "One a day for each army: a road at its own entry hexes (primary only for 6P), or else Trier or Bitburg for 7th Army, Prum for 5th Pz Army, and Schleiden or Stadkyll for 6th Pz Army."}
