# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "47"
title: "We Cannot Force the Meuse"
aliases: [force-the-meuse]
group: Dec 21 scenarios
summary: "The second week on all four maps."
rule: "47.0"
first_turn: Dec 21 AM
last_turn: Dec 26 Night
play_area: {sheets: [NW, NE, SW, SE], except: [out-of-play], rule: "47.2.0"}
setup_order: [Allied, German]
setup:
  - dec-21
  - {use: map-markers, tags: [bridges-north, bridges-bastogne, bridges-sauer]}

reinforcements:
  - {use: master, from: Dec 22 AM, rule: "47.4.0"}
  - {use: rules, tags: [dec-21, xxx-corps, four-maps, variable-air, printed-air, south-edge]}

events:
  - {id: victory-check, turn: Dec 26 Night, kind: remind, rule: "47.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: variable-weather, title: Variable weather, text: "Roll for the weather, and take each day's AP from 20.1.0b in place of the printed turn track.", rule: "19.2.2"}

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
  rule: "47.5.0"
  hexes:
    - {side: German, rule: "47.5.0", hexes: [SE5730, SE5429, SE5128, SE4925, SE4725, SE4623, SE4426, SW6512, SE3318, SE3312, SE2318, SE2520, SE1818, SE1412, NW6011, NW5312, NW5417, NW4513, NW4114, NW4224, NW4228, NW4327, NW5226, SW5703, NE1503, NE1506, NE1117, NE1422, NE1527, NE2129, NE2216, NW6807, NW6608, NW6509, NE2731, NE2928, NE3326, NE3429, NE3330, NE4020, NE4113, NE3413, NE5018, NE2920, NE3120, NE2923]}
    - {side: Allied, rule: "47.5.0", hexes: [SE5730, SE4426, SE5032, SE2215, SE2216, SE2225, NW6011, NW5226, NW6432, NW6920, NE1517, NE2129, NE1624, NE1224, NE1328, NE2222, NE2425, NE2729, NE2928, NE4231, NE3521, NE3122, NE4820, NE3523]}
  verdicts:
    - {result: German decisive victory, sudden: true, when: [three-kgs-over-meuse], rule: "47.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "47.5.0", text: "Have three KGs of three different Pz or PzG divisions over the Meuse, with four units each, as an Allied turn ends."}
    - {title: Points, rule: "47.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "47.1.0", text: "Historical on Dec 21, then historical or variable. All AP, supply and logistics rules apply."}
  - {title: Boundaries, rule: "36.1.2", text: "Draw corps zones before play. The US armies meet along row 02 of the southern maps."}
  - {title: Supply sources, side: Allied, rule: "15.2.0a", text: "Primary roads with no German on or beside them: on the west edge, the south edge as far east as SE5333, and the north edge as far east as NE4401. Also Bastogne, if the Germans have never entered it and primary roads link it with the west edge."}
  - {title: Supply sources, side: German, rule: "15.2.0b", text: "One a day for each army: a road at its own entry hexes (primary only for 6P), or else Trier or Bitburg for 7th Army, Prum for 5th Pz Army, and Schleiden or Stadkyll for 6th Pz Army."}
