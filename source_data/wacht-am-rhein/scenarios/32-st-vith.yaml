# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "32"
title: "An Egg Is Laid"
aliases: [st-vith]
group: Dec 16 scenarios
summary: "The pincer on 106th Infantry Division, and the drive on St. Vith and the Ourthe."
rule: "32.0"
first_turn: Dec 16 Pre-dawn
last_turn: Dec 20 PM
play_area: {boundary: [NE7032, NE6027, NE1527, SE1503, SE2006, SE2606, SE3204, SE4410, SE7010], inferred: '"Direct" to the west is read as along row 27, the army boundary of 9.2.1.', rule: "32.2.0"}
first_player: German  # 30.2.0
setup_order: [Allied, German]
setup:
  - s32
  - {use: map-markers, tags: [westwall-eifel]}

reinforcements:
  - {use: rules, tags: [dec-16, dec-16-sector, vielsalm, 7th-armored]}

triggers:
  - {id: 116th-exits, text: "Four units of one 116th Pz KG have left by SE1503, NE1527 or NE1529, with a supply path from the east edge", after: German, confirm: true, counts: [{box: exited, in: {hexes: [SE1503, NE1527, NE1529]}, formations: [Bayer, Voght, Zand, Steph], each: 4}], rule: "32.5.0"}

events:
  - {turn: Dec 18 AM, side: German, areas: [5P], rule: "32.4.1", units: [{formation: Fuhrer Begleit Bde, count: 11}, {formation: 1129/560 Inf Rgt, count: 2}, 1560/560 AT Co, 1560/560 Het Co, III/1560/560 Art Bn]}
  - {turn: Dec 19 AM, kind: withdraw, side: German, rule: "32.4.1", units: [I/5/3Fj Para Inf Bn, II/5/3Fj Para Inf Bn, III/5/3Fj Para Inf Bn], text: 3rd FJ Div's pioneer company leaves with them.}
  - {id: 7th-armored-areas, turn: Dec 16 PM, kind: remind, side: Allied, rule: "32.4.2", text: Note the assembly areas of 7th Arm Div in secret.}
  - {turn: Dec 16 Night, side: Allied, along: [NE4627, NE4227], rule: "32.4.2", units: [1/CCB/9A, 2/CCB/9A, 3/CCB/9A, Recon BU Co, M18 BU Co, Arm CE BU Co], note: "By a primary road, coming from NE4421."}
  - {turn: Dec 17 AM, side: Allied, along: [NE4627, NE3927], status: [Strat], rule: "32.4.2", units: [{formation: 7th Arm Div, count: 13, except: [440/7A AFA Bn, 434/7A AFA Bn, 489/7A AFA Bn]}, Ldr Hasbrck], note: By a primary or secondary road.}
  - {turn: Dec 17 PM, side: Allied, along: [NE4627, NE3927], rule: "32.4.2", units: [440/7A AFA Bn, 434/7A AFA Bn, 489/7A AFA Bn], note: By a primary or secondary road.}
  - turn: Dec 18 Night
    side: Allied
    at: NE1528
    rule: "32.4.2"
    note: Leg units ride trucks until they leave Strat mode.
    inferred: The two 75mm battalions are not named. 320 and 376 stand with the 325th and 508th on Dec 21.
    units: [{formation: 508/82 Para Rgt, count: 3}, {formation: 325/82 Glider Rgt, count: 2}, 1/401/82 Glider Bn, 320/82AB Art Bn, 376/82AB Art Bn]
  - {id: victory-check, turn: Dec 20 PM, kind: remind, rule: "32.5.0", text: "Last turn: check for victory when it ends."}

stocks:
  - {track: atmosphere, value: Ovr, rule: "30.1.1"}
  - {track: ground, value: Dry, rule: "30.1.1"}
  - {track: german-trucks, value: "1", rule: "32.1.0"}
  - {track: allied-trucks, value: "2", rule: "32.1.0"}
  - {track: 5th-army-ammo, value: "1", rule: "32.1.0"}

victory:
  rule: "32.5.0"
  # Every victory hex lies on the Allied side of the Dec 16 front.
  hexes:
    - {side: German, held_by: Allied, rule: "32.5.0", hexes: [NE1933, NE2128, NE2431, NE4430]}
    - {side: Allied, held_by: Allied, rule: "32.5.0", hexes: [NE3330, NE3429, NE4234, NE4430]}
  scores:
    - {side: Allied, text: 5FJ Div has lost over five steps, if: [{of: steps-lost, units: [5FJ], at_least: 6}], rule: "32.5.0"}
  verdicts:
    - {result: German strategic victory, sudden: true, when: [116th-exits], rule: "32.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "32.5.0", text: "Exit four units of one 116th Pz KG at SE1503, NE1527 or NE1529, with a supply path from the east edge."}
    - {title: Points, rule: "32.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}
    - {title: Bonus, side: Allied, rule: "32.5.0", text: "1 point if 5FJ Div has lost over five steps."}

notes:
  - {title: Set-up, rule: "30.1.0", text: "Allied artillery, and German corps and army artillery, start in battery. The front-line bridges over the Our and Sauer south of SE4307 are down for good."}
  - {title: Weather and air, rule: "32.1.0", text: "Historical weather. No air points."}
  - {title: Logistics, rule: "32.1.0", text: "Trucks motorise only. The Germans never use full logistics: fuel stays normal."}
  - {title: Supply, side: German, rule: "32.1.0", text: "From SE7002 or SE7009."}
  - {title: Supply, side: Allied, rule: "32.1.0", text: "From NE2627, NE2127, NE1927 or NE1527; for the 82nd, from within eight hexes of NE3030. Attach 28th Inf Div and all corps troops but artillery to an HQ on the map."}
  - {title: Replacements, rule: "32.4.0", text: "None, and no recycling."}
