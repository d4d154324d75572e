# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: 52-dec16
title: "Campaign from Dec 16"
aliases: [campaign, campaign-dec16]
group: Campaigns
summary: "The whole battle: four maps and 73 turns, best played by teams."
rule: "52.0"
first_turn: Dec 16 Pre-dawn
last_turn: Jan 8 Night
play_area: {sheets: [NW, NE, SW, SE], except: [out-of-play, northern-sector], rule: "52.1.0"}
first_player: German  # 30.2.0
setup_order: [Allied, German]
setup:
  - dec-16
  - {use: map-markers, tags: [fuel-dumps, westwall-north, westwall-eifel]}

reinforcements:
  - {use: master, rule: "52.3.0"}
  - {use: rules, tags: [dec-16, dec-16-front, 6th-army, 7th-armored, sauer-bridge, our-bridges, xxx-corps, four-maps, withdrawals, 10th-armored, january, variable-air, printed-air]}

options:
  - {id: variable-weather, title: Variable weather, text: "Roll for the weather, and take each day's AP from 20.1.0b in place of the printed turn track.", rule: "19.2.2"}
  - {id: northern-sector, title: Northern sector, text: "Play the quiet front north of Monschau, with the units set up there. 272nd VG Div may not use PA mode before dawn.", opens: [northern-sector], rule: "30.1.0"}
  - {id: free-setup, title: Free set-up, text: "Rearrange both sides before play, within the limits of the rule. MR units and 150th Pz Bde are then free from Dec 16 AM.", free_setup: true, rule: "30.13.0"}
  - {id: rollbahnen, title: Rollbahnen, text: "From Dec 18 AM to Dec 20 AM, a panzer division pays 1 MP more for each supply hex shared with another Mech formation.", rule: "15.10.0"}
  - {id: end-dec-20, title: End on Dec 20 Night, text: "Stop early and score the victory hexes of March to the Meuse.", rule: "52.1.0"}
  - {id: end-dec-26, title: End on Dec 26 Night, text: "Stop early and score the victory hexes of We Cannot Force the Meuse.", rule: "52.1.0"}
  - {id: end-jan-4, title: End on Jan 4 Night, text: "Stop early and score the victory hexes of Feat of Arms.", rule: "52.1.0"}

stocks:
  - {track: atmosphere, value: Ovr, rule: "30.1.1"}
  - {track: ground, value: Dry, rule: "30.1.1"}
  - {track: 1st-army-trucks, value: "6", rule: "16.1.1a"}
  - {track: german-ammo, value: "10", rule: "16.3.6a"}

victory:
  rule: "52.7.0"
  hexes:
    - {side: German, held_by: Allied, option: end-dec-20, rule: "35.6.0", hexes: [NE1506, NE1511, NE1520, NE2208, NE2216, NE2222, NE2412, NE3208, NE3215, NE3606, NE4106, NE4112, NE4710, NE5018, NE1933, NE2128, NE2431, NE4430, SE1503, SE1511, SE1706, SE1818, SE2215, SE2216, SE4126, SE4426, SE5032, SE5128, SE5332, SE5730, SE5832, SE3428, SE2227, SE1723]}
    - {side: Allied, held_by: Allied, option: end-dec-20, rule: "35.6.0", hexes: [NE3521, NE4020, NE5014, NE5018, NE5111, NE3330, NE3429, NE4234, NE4430, SE4133, SE5032, SE5332, SE1818, SE2215, SE2216, SE1733, SE2533]}
    - {side: German, option: end-dec-26, rule: "47.5.0", hexes: [SE5730, SE5429, SE5128, SE4925, SE4725, SE4623, SE4426, SW6512, SE3318, SE3312, SE2318, SE2520, SE1818, SE1412, NW6011, NW5312, NW5417, NW4513, NW4114, NW4224, NW4228, NW4327, NW5226, SW5703, NE1503, NE1506, NE1117, NE1422, NE1527, NE2129, NE2216, NW6807, NW6608, NW6509, NE2731, NE2928, NE3326, NE3429, NE3330, NE4020, NE4113, NE3413, NE5018, NE2920, NE3120, NE2923]}
    - {side: Allied, option: end-dec-26, rule: "47.5.0", hexes: [SE5730, SE4426, SE5032, SE2215, SE2216, SE2225, NW6011, NW5226, NW6432, NW6920, NE1517, NE2129, NE1624, NE1224, NE1328, NE2222, NE2425, NE2729, NE2928, NE4231, NE3521, NE3122, NE4820, NE3523]}
    - {side: German, option: end-jan-4, rule: "49.5.0", hexes: [SW6414, SE2411, SE2318, SE2520, SE2814, SE4020, SE4426, SE4725, SE4925]}
    - {side: German, points: 2, held_by: Allied, option: end-jan-4, rule: "49.5.0", hexes: [SE2215, SE2216]}
    - {side: Allied, option: end-jan-4, rule: "49.5.0", hexes: [SW6414, SE1818, SE2607, SE3318, SE3322, SE3813, SE4126, SE4720, SE5730]}
    - {side: Allied, points: 2, held_by: Allied, option: end-jan-4, rule: "49.5.0", hexes: [SE2215, SE2216]}
    - {side: German, option: end-jan-4, rule: "50.5.0", hexes: [SE1008, SE1503, SE1603, SE2104, NE2431, NE2729, NE3326, NE3429, NE4026, NE4430, NE4725, NE2222]}
    - {side: Allied, option: end-jan-4, rule: "50.5.0", hexes: [SE1008, NE2222, NE1327, NE2028, NE3122, NE3521, NE4020, NE4518, NE4820, NE5018]}
  verdicts:
    - {result: German strategic victory, sudden: true, when: [1st-ss-exits], rule: "52.7.1"}
    - {result: German strategic victory, sudden: true, when: [meuse-bridge], rule: "52.7.1"}
    - {result: German decisive victory, sudden: true, when: [three-kgs-over-meuse], rule: "52.7.1"}
    - {result: German operational victory, option: end-dec-20, side: German, lead: 1, ratio: 2, rule: "35.6.0"}
    - {result: German marginal victory, option: end-dec-20, side: German, lead: 1, rule: "35.6.0"}
    - {result: Allied operational victory, option: end-dec-20, side: Allied, lead: 1, ratio: 3, rule: "35.6.0"}
    - {result: Allied marginal victory, option: end-dec-20, side: Allied, lead: 1, ratio: 2, rule: "35.6.0"}
    - {result: Draw, option: end-dec-20, rule: "35.6.0"}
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
    - {option: end-dec-20, turn: Dec 20 Night, rule: "52.1.0"}
    - {option: end-dec-26, turn: Dec 26 Night, rule: "52.1.0"}
    - {option: end-jan-4, turn: Jan 4 Night, rule: "52.1.0"}
  conditions:
    - {title: Sudden death to Dec 20, side: German, rule: "52.7.1", text: "Exit four units of one 1st SS KG off the NE map's west edge north of row 18, or take a Meuse bridge (NE1806/1705, 1706/1705, 1504/1505), with a supply path back."}
    - {title: Sudden death from Dec 22 to 28, side: German, rule: "52.7.1", text: "Have three KGs of three different Pz or PzG divisions over the Meuse, with four units each, as an Allied turn ends."}
    - {title: Jan 8, side: German, rule: "52.7.2", text: "Two whole panzer divisions west of the Meuse, supplied and at half strength or better, win a strategic victory. Any supplied unit there wins an operational one."}
    - {title: Jan 8, side: Allied, rule: "52.7.2", text: "No supplied German unit west of Bastogne is a strategic victory."}
    - {title: Otherwise, rule: "52.7.2", text: "The players judge whether either did much better than history."}

notes:
  - {title: Set-up, rule: "30.1.0", text: "Allied artillery, and German corps and army artillery, start in battery. The front-line bridges over the Our and Sauer south of SE4307 are down for good."}
  - {title: Westwall, rule: "17.5.0", text: "Besides the hexes marked, all of it from NE4601 to NE5209 is destroyed."}
  - {title: Army boundaries, side: German, rule: "9.2.1", text: "Until Dec 19 AM, row 27 of the NE map and row 20 of the SE map. Draw corps boundaries before play."}
  - {title: South edge, side: Allied, rule: "9.2.7b", text: "Leaving it unguarded delays arrivals at A to D by three, six or nine turns."}
  - {title: Air points, rule: "20.1.0b", text: "With variable weather, none on Dec 16. Allied: 10 a day, and 50 from Dec 20. German: 8 a day, and 6 from Dec 23."}
  - {title: Replacements, rule: "52.3.0", text: "All the rules apply. Nobody starts with any RePs."}
  - {title: Recycling, rule: "22.2.1", text: "Steps for one Inf or Arm ReP: German 5 or 6, US 4 or 3, British 5 or 3."}
  - {title: Supply sources, side: Allied, rule: "15.2.0a", text: "Primary roads with no German on or beside them: on the west edge, the south edge as far east as SE5333, and the north edge as far east as NE4401. Also Bastogne, if the Germans have never entered it and primary roads link it with the west edge."}
  - {title: Supply sources, side: German, rule: "15.2.0b", text: "One a day for each army: a road at its own entry hexes (primary only for 6P), or else Trier or Bitburg for 7th Army, Prum for 5th Pz Army, and Schleiden or Stadkyll for 6th Pz Army."}

examples:
  - {id: trucks on Dec 18, turn: Dec 18 AM, tracks: {1st-army-trucks: "6", 3rd-army-trucks: "0"}, rule: "16.1.1a"}
  - {id: trucks on Dec 19, turn: Dec 19 AM, tracks: {1st-army-trucks: "12"}, rule: "16.1.1a"}
  - id: fuel trucks for a Mech division and three battle groups
    turn: Dec 19 Night
    side: German
    play:
      - {unit: 1st SS Pz Div HQ, attach: LXXX, breaks: [7th-army-mech]}
      - {unit: 150th Pz Bde HQ, attach: LXXX, breaks: [7th-army-mech]}
      - {unit: FBx Bde HQ, to: SE6030}
      - {unit: FBx Bde HQ, attach: LXXX, breaks: [7th-army-mech]}
      - {unit: FG Bde HQ, to: SE6030}
      - {unit: FG Bde HQ, attach: LXXX, breaks: [7th-army-mech]}
      - {turn: Dec 20 AM}
    tracks: {7th-army-fuel-trucks: "3"}
    rule: "9.2.1a"
  - {id: trucks on Dec 21, turn: Dec 21 AM, tracks: {1st-army-trucks: "8", 3rd-army-trucks: "6"}, rule: "16.1.1a"}
  - {id: trucks on Dec 24, turn: Dec 24 AM, tracks: {1st-army-trucks: "10", 3rd-army-trucks: "8"}, rule: "16.1.1a"}
