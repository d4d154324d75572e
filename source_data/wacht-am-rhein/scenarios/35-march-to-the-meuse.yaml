# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "35"
title: "March to the Meuse"
aliases: [march-to-the-meuse]
group: Dec 16 scenarios
summary: "The first five days on both eastern maps. Long, and suited to teams."
rule: "35.0"
first_turn: Dec 16 Pre-dawn
last_turn: Dec 20 Night
play_area: {sheets: [NE, SE], except: [out-of-play, northern-sector], rule: "35.2.0"}
first_player: German  # 30.2.0
setup_order: [Allied, German]
setup:
  - dec-16
  - {use: map-markers, tags: [fuel-dumps, westwall-north, westwall-eifel]}

reinforcements:
  - use: master
    except_tags: [british, comz]
    rule: "35.4.0"
    changes:
      - {areas: [I, J], later: 1, enter: {tray: "West edge of the NE map, by a primary road"}, rule: "35.4.0"}
      - {areas: [E, F], later: 1, enter: {tray: "West edge of the SE map, by a primary road"}, rule: "35.4.0"}
      - {areas: [NW], later: 2, enter: {tray: West edge of the NE map}, rule: "35.4.0"}
      - {areas: [SW], later: 2, enter: {tray: West edge of the SE map}, rule: "35.4.0"}
  - {use: rules, tags: [dec-16, dec-16-front, 6th-army, 7th-armored, sauer-bridge, our-bridges, variable-air]}

events:
  - {id: victory-check, turn: Dec 20 Night, kind: remind, rule: "35.6.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: variable-weather, title: Variable weather, text: "Roll for the weather, and take each day's AP from 20.1.0b in place of the printed turn track.", rule: "19.2.2"}
  - {id: northern-sector, title: Northern sector, text: "Play the quiet front north of Monschau, with the units set up there. 272nd VG Div may not use PA mode before dawn.", opens: [northern-sector], rule: "30.1.0"}
  - {id: free-setup, title: Free set-up, text: "Rearrange both sides before play, within the limits of the rule. MR units and 150th Pz Bde are then free from Dec 16 AM.", free_setup: true, rule: "30.13.0"}
  - {id: rollbahnen, title: Rollbahnen, text: "From Dec 18 AM to Dec 20 AM, a panzer division pays 1 MP more for each supply hex shared with another Mech formation.", rule: "15.10.0"}

stocks:
  - {track: atmosphere, value: Ovr, rule: "30.1.1"}
  - {track: ground, value: Dry, rule: "30.1.1"}
  - {track: 1st-army-trucks, value: "6", rule: "16.1.1a"}
  - {track: german-ammo, value: "10", rule: "16.3.6a"}

victory:
  rule: "35.6.0"
  # Every victory hex lies on the Allied side of the Dec 16 front.
  hexes:
    - {side: German, held_by: Allied, rule: "35.6.0", hexes: [NE1506, NE1511, NE1520, NE2208, NE2216, NE2222, NE2412, NE3208, NE3215, NE3606, NE4106, NE4112, NE4710, NE5018, NE1933, NE2128, NE2431, NE4430, SE1503, SE1511, SE1706, SE1818, SE2215, SE2216, SE4126, SE4426, SE5032, SE5128, SE5332, SE5730, SE5832, SE3428, SE2227, SE1723]}
    - {side: Allied, held_by: Allied, rule: "35.6.0", hexes: [NE3521, NE4020, NE5014, NE5018, NE5111, NE3330, NE3429, NE4234, NE4430, SE4133, SE5032, SE5332, SE1818, SE2215, SE2216, SE1733, SE2533]}
  scores:
    - {side: German, text: "Panzer KGs that have left to the west, given a supply path", for: {box: exited, in: {line: [NE1001, SE1016]}, formations: [Coch, Gutt, Holt, vBom, 11/9P, 33/9P, Ding, Bayer, Voght, Zand, Steph, Haus, vFall, vPors, Peip, Hans, Sand, Knit, Ensel, Wisy, Weid, Krag, Telk, Geiger, Zoll, Kuhl, Muller, Krause, Brem], each: 4}, rule: "35.6.0"}
  verdicts:
    - {result: German strategic victory, sudden: true, when: [1st-ss-exits], rule: "35.6.0"}
    - {result: German strategic victory, sudden: true, when: [meuse-bridge], rule: "35.6.0"}
    - {result: German operational victory, side: German, lead: 1, ratio: 2, rule: "35.6.0"}
    - {result: German marginal victory, side: German, lead: 1, rule: "35.6.0"}
    - {result: Allied operational victory, side: Allied, lead: 1, ratio: 3, rule: "35.6.0"}
    - {result: Allied marginal victory, side: Allied, lead: 1, ratio: 2, rule: "35.6.0"}
    - {result: Draw, rule: "35.6.0"}
  conditions:
    - {title: Sudden death, side: German, rule: "35.6.0", text: "Exit four units of one 1st SS KG off the NE map's west edge north of row 18, or take a Meuse bridge (NE1806/1705, 1706/1705, 1504/1505), with a supply path back."}
    - {title: Points, rule: "35.6.0", text: "Each side scores its own victory hexes that it controls. The Germans add 1 for each panzer KG of four units that exits west, on or north of SE row 16, with a supply path back."}
    - {title: Result, rule: "35.6.0", text: "A German lead is a marginal victory, and double the Allied score an operational one. The Allies need double for a marginal victory and triple for an operational one. Anything else is a draw."}

notes:
  - {title: Set-up, rule: "30.1.0", text: "Allied artillery, and German corps and army artillery, start in battery. The front-line bridges over the Our and Sauer south of SE4307 are down for good."}
  - {title: Westwall, rule: "17.5.0", text: "Besides the hexes marked, all of it from NE4601 to NE5209 is destroyed."}
  - {title: Army boundaries, side: German, rule: "9.2.1", text: "Until Dec 19 AM, row 27 of the NE map and row 20 of the SE map. Draw corps boundaries before play."}
  - {title: South edge, side: Allied, rule: "9.2.7b", text: "Leaving it unguarded delays arrivals at A to D by three, six or nine turns."}
  - {title: Air points, rule: "20.1.0b", text: "With variable weather, none on Dec 16. Allied: 10 a day, and 50 from Dec 20. German: 8 a day, and 6 from Dec 23."}
  - {title: Replacements, rule: "35.4.0", text: "All the rules apply. Nobody starts with any RePs."}
  - {title: Supply sources, side: Allied, rule: "15.2.0a", text: "Primary roads with no German on or beside them: on the west edge, the south edge as far east as SE5333, and the north edge as far east as NE4401. Also Bastogne, if the Germans have never entered it and primary roads link it with the west edge."}
  - {title: Supply sources, side: German, rule: "15.2.0b", text: "One a day for each army: a road at its own entry hexes (primary only for 6P), or else Trier or Bitburg for 7th Army, Prum for 5th Pz Army, and Schleiden or Stadkyll for 6th Pz Army."}

examples:
  - id: an ordinary dump, and the main one at Verviers
    turn: Dec 19 AM
    side: German
    play:
      - {unit: 1/Peip/1ss hybrid Co, to: NE3618, dice: [1], result: An ordinary dump}
      - {unit: 1/Peip/1ss hybrid Co, to: NE3208, dice: [1], result: The main dump of 1st Army}
      - {unit: 1/Peip/1ss hybrid Co, to: NE2911}
      - {unit: 1/Peip/1ss hybrid Co, to: NE3618}
      - {turn: Dec 20 AM}
    tracks: {main-dump: "1", dump-fuel: "2", dumps-captured: "0"}
    statuses: {V Corps HQ: [Low]}
    rule: "16.6.3"
  - id: Verviers counts as two evacuations
    turn: Dec 19 AM
    play:
      - {unit: Fuel NE3208, mission: evacuate-verviers}
      - {unit: Fuel NE3215, mission: evacuate-dump}
      - {unit: Fuel NE4105, mission: evacuate-dump, offered: false}
    rule: "16.6.2"
  - id: a Mech division is too much for 7th Army
    turn: Dec 19 AM
    side: German
    play:
      - {unit: 150th Pz Bde HQ, attach: LXXX}
      - {unit: 1st SS Pz Div HQ, attach: LXXX, breaks: [7th-army-mech]}
    rule: "9.2.1a"
  - id: Brandenburg has two shifts a turn
    turn: Dec 19 AM
    side: German
    play:
      - {unit: Ldr Brandenburg, give: Act}
      - {unit: Ldr Brandenburg, mission: brandenburg, size: 2}
      - {unit: Ldr Brandenburg, mission: brandenburg, offered: false}
      - {turn: Dec 19 PM, unit: Ldr Brandenburg, mission: brandenburg}
    rule: "23.2.2a"
  - id: leaving Strat mode with no assembly area near
    turn: Dec 19 PM
    play:
      - {unit: V Corps HQ, give: Strat}
      - {unit: V Corps HQ, clear: Strat, breaks: [assembly-area]}
    rule: "21.1.1b"
  - id: stacks of the free set-up
    turn: set-up
    options: [free-setup]
    play:
      - {unit: 1/393/99 Inf Bn, to: NE5022}
      - {unit: 2/393/99 Inf Bn, to: NE5022, breaks: [free-set-up-stacks]}
      - {unit: 1/CCR/9A, to: SE3010}
      - {unit: 2/CCR/9A, to: SE3010}
      - {unit: 3/CCR/9A, to: SE3010}
      - {unit: 1/CCB/9A, to: SE3010, breaks: [free-set-up-stacks]}
    rule: "30.13.1"
  - id: a bare south edge delays the arrivals of Dec 17 AM by nine turns
    turn: Dec 16 AM
    position: {withdrawn: [4Inf, 9Arm, CCA/9A, 28Inf, VIII, 1Army]}
    play: [{declare: south-bare}, {turn: Dec 20 AM}]
    met: [southeast-bare]
    places: {20/4 FA Bn: tray, 10th Arm Div HQ: waiting}
    rule: "9.2.7b"
