# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "33"
title: "A Beautiful Skyline"
aliases: [skyline]
group: Dec 16 scenarios
summary: "XLVII Panzer Corps crosses the Our against one US regiment, and races for Bastogne."
rule: "33.0"
first_turn: Dec 16 Pre-dawn
last_turn: Dec 20 PM
play_area: {boundary: [SE7010, SE4410, SE3204, SE2606, SE2006, SE1503, SE1003, SE1024, SE4124, SE5020, SE7020], rule: "33.2.0"}
first_player: German  # 30.2.0
setup_order: [Allied, German]
setup: [s33]

reinforcements:
  - {use: rules, tags: [dec-16, dec-16-sector, our-bridges]}

triggers:
  - {id: four-kgs-exit, text: "Four KGs of four units have left by SE1503 or SE1008, with a supply path from the east edge", after: German, confirm: true, counts: [{box: exited, in: {hexes: [SE1503, SE1008]}, formations: [Coch, Gutt, Holt, vBom, Haus, vFall, vPors], each: 4, at_least: 4}], rule: "33.5.0"}

events:
  - {turn: Dec 16 PM, kind: release, side: Allied, rule: "33.1.0", units: [2/110/28 Inf Bn]}
  - {turn: Dec 16 PM, kind: release, side: German, rule: "33.1.0", units: [{formation: Lehr Pz Div}]}
  - {turn: Dec 17 AM, kind: release, side: Allied, rule: "33.1.0", units: [{formation: CCR/9A}, 73/9A AFA Bn]}
  - {turn: Dec 18 PM, side: Allied, at: SE2123, or: [SE1623], rule: "33.4.2", units: [{formation: CCB/10A, count: 3}, Recon BU Co, Arm Eng BU Co, M18 BU Co, 420/10A AFA Bn], note: All by the same hex.}
  - {turn: Dec 19 PM, side: Allied, at: SE1015, or: [SE1024], status: [Strat], rule: "33.4.2", units: [{formation: 101st AB Div, count: 18, except: [705/101AB TD Bn]}, Ldr McAuliffe, {unit: AT BU Co, count: 3}], note: All by the same hex. Leg units ride trucks until they leave Strat mode.}
  - {turn: Dec 19 PM, side: Allied, at: SE1604, status: [Strat], rule: "33.4.2", units: [705/101AB TD Bn]}
  - {id: victory-check, turn: Dec 20 PM, kind: remind, rule: "33.5.0", text: "Last turn: check for victory when it ends."}

stocks:
  - {track: atmosphere, value: Ovr, rule: "30.1.1"}
  - {track: ground, value: Dry, rule: "30.1.1"}
  - {track: german-trucks, value: "1", rule: "33.1.0"}
  - {track: allied-trucks, value: "2", rule: "33.1.0"}
  - {track: 5th-army-ammo, value: "3", rule: "33.1.0"}

victory:
  rule: "33.5.0"
  # Every victory hex lies on the Allied side of the Dec 16 front.
  hexes:
    - {side: German, held_by: Allied, rule: "33.5.0", hexes: [SE1503, SE1511, SE1706, SE1818]}
    - {side: German, points: 2, held_by: Allied, rule: "33.5.0", hexes: [SE2215, SE2216]}
    - {side: Allied, held_by: Allied, rule: "33.5.0", hexes: [SE1818, SE2215, SE2216]}
  scores:
    - {side: German, text: Every two KGs that have left, for: {box: exited, in: {hexes: [SE1503, SE1008]}, formations: [Coch, Gutt, Holt, vBom, Haus, vFall, vPors], each: 4}, per: 2, rule: "33.5.0"}
    - {side: Allied, text: 14/5Fj has lost over five steps, if: [{of: steps-lost, units: [I/14/5Fj Para Inf Bn, II/14/5Fj Para Inf Bn, III/14/5Fj Para Inf Bn], at_least: 6}], rule: "33.5.0"}
  verdicts:
    - {result: German strategic victory, sudden: true, when: [four-kgs-exit], rule: "33.5.0"}
    - {result: German victory, side: German, lead: 1, rule: "33.5.0"}
    - {result: German victory by half a point, side: German, lead: 0, if: [{box: exited, in: {hexes: [SE1503, SE1008]}, formations: [Coch, Gutt, Holt, vBom, Haus, vFall, vPors], each: 4, at_least: 1, at_most: 1}], rule: "33.5.0"}
    - {result: German victory by half a point, side: German, lead: 0, if: [{box: exited, in: {hexes: [SE1503, SE1008]}, formations: [Coch, Gutt, Holt, vBom, Haus, vFall, vPors], each: 4, at_least: 3, at_most: 3}], rule: "33.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "33.5.0", text: "Exit four KGs, with four units each, at SE1503 or SE1008, with a supply path from the east edge."}
    - {title: Points, rule: "33.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}
    - {title: Bonus, side: German, rule: "33.5.0", text: "Half a point for each KG that exited there."}
    - {title: Bonus, side: Allied, rule: "33.5.0", text: "1 point if 14/5Fj has lost over five steps."}

notes:
  - {title: Set-up, rule: "30.1.0", text: "Allied artillery, and German corps and army artillery, start in battery. The front-line bridges over the Our and Sauer south of SE4307 are down for good."}
  - {title: Weather and air, rule: "33.1.0", text: "Historical weather. No air points."}
  - {title: Logistics, rule: "33.1.0", text: "Trucks motorise only. The Germans never use full logistics: fuel stays normal."}
  - {title: Supply, rule: "33.1.0", text: "From SE1007 or SE2124 (Allied), and SE7015 or SE7019 (German)."}
  - {title: Replacements, rule: "33.4.0", text: "None, and no recycling."}

examples:
  - id: 14/5Fj north of its boundary
    turn: Dec 16 AM
    side: German
    play:
      - {unit: I/14/5Fj Para Inf Bn, to: SE4416}
      - {unit: I/14/5Fj Para Inf Bn, to: SE4415, breaks: [14th-parachute]}
    rule: "33.3.2"
