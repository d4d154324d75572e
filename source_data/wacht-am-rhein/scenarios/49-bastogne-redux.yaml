# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "49"
title: "Bastogne Redux"
aliases: [bastogne-redux]
group: Dec 28 scenarios
summary: "Both sides attack around Bastogne and along the Sure."
rule: "49.0"
first_turn: Dec 28 AM
last_turn: Jan 4 Night
play_area: {sheets: [SW, SE], rule: "49.2.0"}
setup_order: [German, Allied]
setup:
  - {use: dec-28, tags: [southern], rule: "49.3.0"}
sections:
  - side: German
    rule: "49.3.0"
    place:
      - {tray: Field works for any friendly units, units: [{marker: ET-2, count: 15}, {marker: IP, count: 20}]}
  - side: Allied
    rule: "49.3.0"
    place:
      - {tray: Field works for any friendly units, units: [{marker: ET-2, count: 15}, {marker: IP, count: 20}]}

reinforcements:
  - {use: master, side: German, to: Dec 29 AM, except_events: [10th-ss, 11th-pz], rule: "49.4.1"}
  - {use: master, side: Allied, to: Dec 30 PM, areas: [A, B, C, D, E, F, SW], rule: "49.4.2"}
  - {use: master, side: Allied, kinds: [release], except_tags: [british], inferred: 11th Arm and 17th AB could otherwise never cross the Meuse., rule: "49.4.2"}
  - {use: rules, tags: [dec-28, 10th-armored, january, south-edge]}

triggers:
  - {id: houffalize-held, text: A supplied Allied unit is in Houffalize as a German turn ends, after: German, counts: [{side: Allied, unless_status: [OhS, OoS, Iso], in: {hexes: [SE2607]}}], rule: "49.5.0"}

events:
  - {id: low-fuel, kind: remind, quiet: true, rule: "49.1.0", text: "German army, corps and Mech HQs are low on fuel.", effects: [{give: Low, to: {side: German, units: [HQ], except: [3FJ, 5FJ, 9VG, 12VG, 18VG, 26VG, 62VG, 79VG, 167VG, 212VG, 246VG, 272VG, 276VG, 277VG, 326VG, 340VG, 352VG, 560VG]}}]}
  - {id: bastogne-held, turn: Dec 28 AM, until: Jan 4 Night, kind: remind, quiet: true, side: German, phase: Administration, rule: "49.5.0", text: The turns running in which German units occupy both hexes of Bastogne., effects: [{track: bastogne-turns, add: 1}, {track: bastogne-turns, set: "0", if: [{side: German, in: {hexes: [SE2215]}, at_most: 0}]}, {track: bastogne-turns, set: "0", if: [{side: German, in: {hexes: [SE2216]}, at_most: 0}]}]}
  # The two divisions are as the Dec 28 set-up has them.
  - turn: Dec 31 PM
    side: German
    at: SE2607
    rule: "49.4.1"
    units: [1st SS Pz Div HQ, 1/1/Sand/1ss Mot Pio Co, {unit: I/2/Sand/1ss Mot Inf Bn, losses: 2}, {unit: II/2/Sand/1ss Mot Inf Bn, losses: 2}, III/1/Sand/1ss Art Bn, IV/1ss/Hans/1ss NW Bn, {formation: 1/Hans/1ss Inf Rgt, count: 3, losses: 5}, 2/501ss/Peip/1ss Pz Co, {unit: Hans/1ss JpIV Co, losses: 1}, II/1/Hans/1ss SPA Bn, {unit: PzIV BU Co, count: 2}]
  - {turn: Jan 1 AM, side: German, at: SE2607, rule: "49.4.1", units: [I SS Pz Corps HQ]}
  - turn: Jan 2 AM
    side: German
    at: SE2607
    rule: "49.4.1"
    text: Take four more steps from any of these units.
    units: [9th SS Pz Div HQ, {unit: 4/Telk/9ss hybrid Co, losses: 1}, {unit: 1/Telk/9ss hybrid Co, losses: 1}, 1/9/Telk/9ss PzG Pio Co, {unit: 2/Telk/9ss hybrid Co, losses: 1}, I/9ss/Telk/9ss SPA Bn, {unit: I/9/Zoll/9ss PzIV Co, losses: 1}, {unit: II/19/Zoll/9ss Mot Inf Bn, losses: 1}, {unit: III/19/Zoll/9ss Mot Inf Bn, losses: 1}, {unit: I/19/Zoll/9ss Mot Inf Bn, losses: 1}, {unit: I/9/Zoll/9ss StG Co, losses: 1}, 9/Auf/9ss Recon Bn, 3/9/Zoll/9ss Mot Pio Co, III/9ss/Zoll/9ss Art Bn, {unit: II/20/Geiger/9ss Mot Inf Bn, losses: 1}, {unit: Geiger/9ss JIV Co, losses: 1}, {unit: I/20/Geiger/9ss Mot Inf Bn, losses: 1}, JpIV BU Co, 2/9/Geiger/9ss Mot Pio Co, II/9ss/Geiger/9ss Art Bn, 502/Geiger/9ss NW Bn]
  - {id: daily-ammo, turn: Dec 28 AM, until: Jan 4 AM, times: [AM], kind: remind, rule: "49.1.0", text: "The day's AmP: Allied 10, German 2.", quiet: true, phase: Logistics, effects: [{track: allied-ammo, add: 10, most: 20}, {track: german-ammo, add: 2, most: 20}]}
  - {id: victory-check, turn: Jan 4 Night, kind: remind, rule: "49.5.0", text: "Last turn: check for victory when it ends."}

stocks:
  - {track: 5th-army-trucks, value: "4", rule: "49.1.0"}
  - {track: 7th-army-trucks, value: "2", rule: "49.1.0"}
  - {track: 3rd-army-trucks, value: "8", rule: "49.1.0"}
  - {track: german-adv, value: "3", rule: "49.1.0"}
  - {track: allied-adv, value: "5", rule: "49.1.0"}

victory:
  rule: "49.5.0"
  hexes:
    - {side: German, rule: "49.5.0", hexes: [SW6414, SE2411, SE2318, SE2520, SE2814, SE4020, SE4426, SE4725, SE4925]}
    - {side: German, points: 2, held_by: Allied, rule: "49.5.0", hexes: [SE2215, SE2216]}
    - {side: Allied, rule: "49.5.0", hexes: [SW6414, SE1818, SE2607, SE3318, SE3322, SE3813, SE4126, SE4720, SE5730]}
    - {side: Allied, points: 2, held_by: Allied, rule: "49.5.0", hexes: [SE2215, SE2216]}
  verdicts:
    - {result: German victory by sudden death, sudden: true, if: [{track: bastogne-turns, at_least: 2}], rule: "49.5.0"}
    - {result: Allied victory by sudden death, sudden: true, when: [houffalize-held], rule: "49.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "49.5.0", text: "Hold both Bastogne hexes in two German administrative phases running."}
    - {title: Sudden death, side: Allied, rule: "49.5.0", text: "Have a supplied unit in Houffalize (SE2607) as a German turn ends."}
    - {title: Points, rule: "49.5.0", text: "Each side scores its own victory hexes that it controls. More points win."}

notes:
  - {title: Group rules, rule: "48.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion, Montgomery and the limits on 7th and 9th Arm Divs are over."}
  - {title: Army boundaries, rule: "48.1.2", text: "5th and 6th Pz: NE6033, NE4033, SE3502, SE1802, NE1429. 5th Pz and 7th: SE6317 to SE2317. US 1st and 3rd: NE6033, NE3833, SE2706, SE2106, SE1509, SW3110."}
  - {title: Play area, rule: "49.2.0", text: "The south of the two northern maps is in play too. The book does not say how much, so the outline leaves it out."}
  - {title: Weather and air, rule: "49.1.0", text: "Historical weather. Each side has half the AP of the printed turn track."}
  - {title: Logistics, rule: "49.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is low. A side may stock 20 AmP."}
  - {title: Supply sources, side: Allied, rule: "15.2.0a", text: "Primary roads with no German on or beside them: on the west edge, the south edge as far east as SE5333, and the north edge as far east as NE4401. Also Bastogne, if the Germans have never entered it and primary roads link it with the west edge."}
  - {title: Supply sources, side: German, rule: "15.2.0b", text: "One a day for each army: a road at its own entry hexes (primary only for 6P), or else Trier or Bitburg for 7th Army, Prum for 5th Pz Army, and Schleiden or Stadkyll for 6th Pz Army."}
