# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: 52-dec21
title: "Campaign from Dec 21"
aliases: [campaign-dec21]
group: Campaigns
summary: "From the siege of Bastogne to Jan 8, on four maps."
rule: "52.0"
first_turn: Dec 21 AM
last_turn: Jan 8 Night
play_area: {sheets: [NW, NE, SW, SE], except: [out-of-play], rule: "52.1.0"}
setup_order: [Allied, German]
setup:
  - dec-21
  - {use: map-markers, tags: [bridges-north, bridges-bastogne, bridges-sauer]}

reinforcements:
  - {use: master, rule: "52.3.0"}
  # The Dec 21 set-up lacks three of VIII Corps' artillery units.
  - {use: rules, tags: [dec-21, xxx-corps, four-maps, withdrawals, 10th-armored, january, variable-air, printed-air, south-edge], except: [333/VIII FA Bn, 687/VIII FA Bn, 771/VIII FA Bn]}

events:
  - {id: 160th-brigade-released, turn: Dec 27 PM, kind: release, side: Allied, rule: "53.0", units: [{formation: 160/53 Inf Bde}], inferred: "The brigade is set up with its division here, so it is released with it."}

options:
  - {id: variable-weather, title: Variable weather, text: "Roll for the weather, and take each day's AP from 20.1.0b in place of the printed turn track.", rule: "19.2.2"}
  - {id: end-dec-26, title: End on Dec 26 Night, text: "Stop early and score the victory hexes of We Cannot Force the Meuse.", rule: "52.1.0"}
  - {id: end-jan-4, title: End on Jan 4 Night, text: "Stop early and score the victory hexes of Feat of Arms.", rule: "52.1.0"}

stocks:
  - {track: 1st-army-trucks, value: "8", rule: "16.1.1a"}
  - {track: 3rd-army-trucks, value: "6", rule: "16.1.1a"}
  - {track: german-trucks, value: "16", rule: "16.1.1b"}
  - {track: allied-adv, value: "5", rule: "16.2.1b"}
  - {track: german-adv, value: "3", rule: "16.2.1d"}
  - {track: german-ammo, value: "6", rule: "16.3.6a"}
  - {track: allied-air-transport, value: "4", rule: "20.5.0"}
  - {track: german-air-transport, value: "1", rule: "20.5.0"}

victory:
  rule: "52.7.0"
  hexes:
    - {side: German, option: end-dec-26, rule: "47.5.0", hexes: [SE5730, SE5429, SE5128, SE4925, SE4725, SE4623, SE4426, SW6512, SE3318, SE3312, SE2318, SE2520, SE1818, SE1412, NW6011, NW5312, NW5417, NW4513, NW4114, NW4224, NW4228, NW4327, NW5226, SW5703, NE1503, NE1506, NE1117, NE1422, NE1527, NE2129, NE2216, NW6807, NW6608, NW6509, NE2731, NE2928, NE3326, NE3429, NE3330, NE4020, NE4113, NE3413, NE5018, NE2920, NE3120, NE2923]}
    - {side: Allied, option: end-dec-26, rule: "47.5.0", hexes: [SE5730, SE4426, SE5032, SE2215, SE2216, SE2225, NW6011, NW5226, NW6432, NW6920, NE1517, NE2129, NE1624, NE1224, NE1328, NE2222, NE2425, NE2729, NE2928, NE4231, NE3521, NE3122, NE4820, NE3523]}
    - {side: German, option: end-jan-4, rule: "49.5.0", hexes: [SW6414, SE2411, SE2318, SE2520, SE2814, SE4020, SE4426, SE4725, SE4925]}
    - {side: German, points: 2, held_by: Allied, option: end-jan-4, rule: "49.5.0", hexes: [SE2215, SE2216]}
    - {side: Allied, option: end-jan-4, rule: "49.5.0", hexes: [SW6414, SE1818, SE2607, SE3318, SE3322, SE3813, SE4126, SE4720, SE5730]}
    - {side: Allied, points: 2, held_by: Allied, option: end-jan-4, rule: "49.5.0", hexes: [SE2215, SE2216]}
    - {side: German, option: end-jan-4, rule: "50.5.0", hexes: [SE1008, SE1503, SE1603, SE2104, NE2431, NE2729, NE3326, NE3429, NE4026, NE4430, NE4725, NE2222]}
    - {side: Allied, option: end-jan-4, rule: "50.5.0", hexes: [SE1008, NE2222, NE1327, NE2028, NE3122, NE3521, NE4020, NE4518, NE4820, NE5018]}
  verdicts:
    - {result: German decisive victory, sudden: true, when: [three-kgs-over-meuse], rule: "52.7.1"}
    - {result: German victory, option: end-dec-26, side: German, lead: 1, rule: "47.5.0"}
    - {result: Allied victory, option: end-dec-26, side: Allied, lead: 1, rule: "47.5.0"}
    - {result: Draw, option: end-dec-26, rule: "47.5.0"}
    - {result: German victory, option: end-jan-4, side: German, lead: 1, rule: "51.5.0"}
    - {result: Allied victory, option: end-jan-4, side: Allied, lead: 1, rule: "51.5.0"}
    - {result: Draw, option: end-jan-4, rule: "51.5.0"}
    - {result: German strategic victory, when: [two-divisions-over], rule: "52.7.2"}
    - {result: German operational victory, when: [germans-over], rule: "52.7.2"}
    - {result: Allied strategic victory, if: [{side: German, unless_status: [OhS, OoS, Iso], in: {sheets: [NW, SW], boundary: [NE1001, NE2101, SE2134, SE1034]}, at_most: 0}], rule: "52.7.2"}
    - {result: For the players to judge, rule: "52.7.2"}
  ends:
    - {option: end-dec-26, turn: Dec 26 Night, rule: "52.1.0"}
    - {option: end-jan-4, turn: Jan 4 Night, rule: "52.1.0"}
  conditions:
    - {title: Sudden death from Dec 22 to 28, side: German, rule: "52.7.1", text: "Have three KGs of three different Pz or PzG divisions over the Meuse, with four units each, as an Allied turn ends."}
    - {title: Jan 8, side: German, rule: "52.7.2", text: "Two whole panzer divisions west of the Meuse, supplied and at half strength or better, win a strategic victory. Any supplied unit there wins an operational one."}
    - {title: Jan 8, side: Allied, rule: "52.7.2", text: "No supplied German unit west of Bastogne is a strategic victory."}
    - {title: Otherwise, rule: "52.7.2", text: "The players judge whether either did much better than history."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "47.1.0", text: "Historical on Dec 21, then historical or variable. All AP, supply and logistics rules apply."}
  - {title: Boundaries, rule: "36.1.2", text: "Draw corps zones before play. The US armies meet along row 02 of the southern maps."}
  - {title: Replacements, rule: "52.3.0", text: "All the rules apply. Nobody starts with any RePs."}
  - {title: Recycling, rule: "22.2.1", text: "Steps for one Inf or Arm ReP: German 5 or 6, US 4 or 3, British 5 or 3."}
  - {title: Supply sources, side: Allied, rule: "15.2.0a", text: "Primary roads with no German on or beside them: on the west edge, the south edge as far east as SE5333, and the north edge as far east as NE4401. Also Bastogne, if the Germans have never entered it and primary roads link it with the west edge."}
  - {title: Supply sources, side: German, rule: "15.2.0b", text: "One a day for each army: a road at its own entry hexes (primary only for 6P), or else Trier or Bitburg for 7th Army, Prum for 5th Pz Army, and Schleiden or Stadkyll for 6th Pz Army."}

examples:
  - id: the supply complex
    turn: Dec 22 AM
    position: {withdrawn: [101AB, 7Arm, 106Inf, VIII, XVIII, CCB/9A, CCB/10A, CCR/9A]}
    held: {German: [SE2215, SE2216, NE4430]}
    tracks: {supply-complex: "2"}
    rule: "15.2.7a"
  - id: an assault spares one army its lull, and the other begins one
    turn: Dec 23 PM
    side: German
    play:
      - {unit: 1/501ss/Peip/1ss PzVIb Co, attacks: NE4817}
      - {turn: Dec 24 AM, declare: 3rd-army-spared}
      - {unit: VIII Corps HQ, mission: lull}
      - {unit: 1/501/101AB Para Inf Bn, give: PA, offered: false}
      - {unit: 1/393/99 Inf Bn, give: PA}
    tracks: {1st-army-assaulted: "1", 3rd-army-assaulted: "0"}
    rule: "24.1.0"
  - id: the caps on air missions
    turn: Dec 22 AM
    options: [variable-weather]
    play:
      - {unit: Ldr Brandenburg, mission: allied-ground-support, size: 5, breaks: [ground-support]}
      - {unit: Ldr Brandenburg, mission: interdict-7th-army}
      - {unit: Ldr Brandenburg, mission: interdict-7th-army}
      - {unit: Ldr Brandenburg, mission: interdict-7th-army, breaks: [7th-army-interdiction]}
      - {unit: Ldr Brandenburg, mission: interdict-5th-army}
    tracks: {allied-air: "41"}
    rule: "20.1.1"
