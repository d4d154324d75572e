# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "34"
title: "A Hard Left"
aliases: [hard-left]
group: Dec 16 scenarios
summary: "7th Army crosses the Sauer to form the southern shoulder. Three days, few units."
rule: "34.0"
first_turn: Dec 16 Pre-dawn
last_turn: Dec 18 Night
play_area: {boundary: [SE7020, SE5020, SE4124, SE4024, SE4034, SE7034], rule: "34.2.0"}
first_player: German  # 30.2.0
setup_order: [Allied, German]
setup: [s34]

reinforcements:
  - {use: master, side: Allied, from: Dec 16 PM, to: Dec 20 AM, areas: [A, B, C, D], inferred: These are the entry areas on the SE map's south edge., rule: "34.4.2"}
  - {use: rules, tags: [dec-16, dec-16-sector, sauer-bridge]}

events:
  - {id: air-points, turn: Dec 16 AM, until: Dec 18 PM, times: [AM, PM], kind: remind, quiet: true, phase: Mode Determination, rule: "34.1.0", text: "The turn's AP, if the weather track shows POvr.", effects: [{track: allied-air, set: "0"}, {track: german-air, set: "0"}, {track: allied-air, set: "2", if: &broken [{track: atmosphere, is: [POvr]}]}, {track: german-air, set: "1", if: *broken}]}
  - {id: 9th-armored-active, turn: Dec 17 AM, kind: remind, side: Allied, rule: "34.1.0", text: CCR/9A activates., effects: [{clear: [Inact], to: {units: [CCR/9A]}}]}
  - {id: victory-check, turn: Dec 18 Night, kind: remind, rule: "34.5.0", text: "Last turn: check for victory when it ends."}

stocks:
  - {track: atmosphere, value: Ovr, rule: "30.1.1"}
  - {track: ground, value: Dry, rule: "30.1.1"}
  - {track: german-trucks, value: "1", rule: "34.1.0"}
  - {track: allied-trucks, value: "2", rule: "34.1.0"}
  - {track: 7th-army-ammo, value: "2", rule: "34.1.0"}

victory:
  rule: "34.5.0"
  # Every victory hex lies on the Allied side of the Dec 16 front.
  hexes:
    - {side: German, held_by: Allied, rule: "34.5.0", hexes: [SE4126, SE4426, SE5032, SE5128, SE5332, SE5730, SE5832]}
    - {side: Allied, held_by: Allied, rule: "34.5.0", hexes: [SE4133, SE5032, SE5332]}
  verdicts:
    - {result: German strategic victory, sudden: true, when: [area-cleared], rule: "34.5.0"}
    - {result: German victory, side: German, lead: 3, rule: "34.5.0"}
    - {result: Draw, side: German, lead: 1, rule: "34.5.0"}
    - {result: Allied victory, rule: "34.5.0", inferred: The book gives the Allies a tie. A lead can be no worse.}
  conditions:
    - {title: Sudden death, side: German, rule: "34.5.0", text: "No Allied unit is left in the play area."}
    - {title: Points, rule: "34.5.0", text: "Each side scores its own victory hexes that it controls. A German lead of three wins, of one or two draws. Level scores are an Allied win."}

notes:
  - {title: Set-up, rule: "30.1.0", text: "Allied artillery, and German corps and army artillery, start in battery. The front-line bridges over the Our and Sauer south of SE4307 are down for good."}
  - {title: Weather and air, rule: "34.1.0", text: "Historical weather. On POvr day turns the Allies have 2 AP and the Germans 1."}
  - {title: Logistics, rule: "34.1.0", text: "Trucks motorise only. The Germans never use full logistics: fuel stays normal."}
  - {title: Supply, rule: "34.1.0", text: "From a primary road on the south edge (Allied), or a west edge hex marked 7A (German)."}
  - {title: Restrictions, side: Allied, rule: "34.1.0", text: "4th Inf Div, CCA/9A and the south edge are bound by 9.2.7, 9.2.8 and 9.2.9a."}
  - {title: Replacements, rule: "34.4.0", text: "None, and no recycling."}

examples:
  - {id: five to two, held: {German: [SE4126, SE4426, SE5128, SE5730, SE5032]}, scores: {German: 5, Allied: 2}, verdict: German victory, rule: "34.5.0"}
  - {id: four to two, held: {German: [SE4126, SE4426, SE5128, SE5032]}, scores: {German: 4, Allied: 2}, verdict: Draw, rule: "34.5.0"}
  - {id: two all, held: {German: [SE4126, SE5032]}, scores: {German: 2, Allied: 2}, verdict: Allied victory, rule: "34.5.0"}
  - id: back by the south edge
    turn: Dec 18 AM
    side: German
    play:
      - {unit: 420/10A AFA Bn, to: SE4534}
      - {unit: 420/10A AFA Bn, to: exited}
      - {turn: Dec 18 PM, unit: 420/10A AFA Bn, to: SE4534, breaks: [south-edge-wait]}
    rule: "9.2.7a"
  - id: back on Dec 18 Night
    turn: Dec 18 AM
    side: German
    play:
      - {unit: 420/10A AFA Bn, to: SE4534}
      - {unit: 420/10A AFA Bn, to: exited}
      - {turn: Dec 18 Night, unit: 420/10A AFA Bn, to: SE4534}
    rule: "9.2.7a"
