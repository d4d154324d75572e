# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "28"
title: "Fight for Kesternich"
aliases: [kesternich]
group: Learning scenarios
summary: "Four turns of infantry combat for one village, just before the offensive. Start here."
rule: "28.0"
first_turn: Dec 14 AM
last_turn: Dec 15 PM
skip: [Night]
phases: [Mode Determination, Construction, Movement, Combat, Administration]
play_area: {boundary: [NE5206, NE5406, NE5908, NE5912, NE5209], rule: "28.1.0"}
setup_order: [German, Allied]
setup: [s28]

events:
  - {id: barrage, turn: Dec 14 AM, until: Dec 15 PM, kind: remind, quiet: true, side: Allied, rule: "28.1.0", text: The barrage factors of the US turn., effects: &barrage [{track: allied-barrage, set: "16"}, {track: german-barrage, set: "8"}]}
  - {id: german-barrage, turn: Dec 14 AM, until: Dec 15 PM, kind: remind, quiet: true, side: German, rule: "28.1.0", text: The barrage factors of the German turn., effects: *barrage}
  - {id: victory-check, turn: Dec 15 PM, kind: remind, rule: "28.1.0", text: "Last turn: check for victory when it ends."}

stocks:
  - {track: atmosphere, value: Ovr, rule: "28.1.0"}
  - {track: ground, value: Dry, rule: "28.1.0"}

victory:
  rule: "28.1.0"
  hexes:
    - {side: Allied, held_by: German, rule: "28.1.0", hexes: [NE5510, NE5608]}
  verdicts:
    - {result: US victory, if: [{side: Allied, in: {hexes: [NE5510]}}, {side: Allied, in: {hexes: [NE5608]}}], rule: "28.1.0"}
    - {result: Draw, if: [{side: Allied, in: {hexes: [NE5510, NE5608]}}], rule: "28.1.0"}
    - {result: German victory, rule: "28.1.0"}
  conditions:
    - {title: Result, rule: "28.1.0", text: "US units in both victory hexes at the end win. In one, it is a draw; in neither, the Germans win."}

notes:
  - {title: Weather, rule: "28.1.0", text: "Overcast and dry throughout, with no air points."}
  - {title: Movement, rule: "28.1.0", text: "Nobody leaves the play area. Germans may not move or attack northwest of the Westwall, all of which is destroyed."}
  - {title: Modes, rule: "28.1.0", text: "Tac, PA and combat reserve only. Both sides may dig in."}
  - {title: Supply, rule: "28.1.0", text: "No logistics. Trace any distance to the northwest (US) or southeast (German) side; a unit that cannot is on OhS."}
  - {title: Fire support, side: German, rule: "28.1.0", text: "8 barrage factors in every player turn, split at will."}
  - {title: Fire support, side: Allied, rule: "28.1.0", text: "16 barrage factors in every player turn: at most 6 a mission, or 8 if the spotter is in PA mode or an ET-2."}

examples:
  - {id: one victory hex is a draw, position: {NE5510: [1/309/78 Inf Bn]}, verdict: Draw, rule: "28.1.0"}
  - {id: neither is a defeat, verdict: German victory, rule: "28.1.0"}
  - {id: the barrage allowance, turn: Dec 14 PM, side: German, tracks: {allied-barrage: "16", german-barrage: "8"}, rule: "28.1.0"}
  - id: three US barrages use up the allowance
    turn: Dec 14 AM
    play:
      - {unit: II/981/272 Inf Bn, mission: us-heavy-barrage, size: 8}
      - {unit: I/981/272 Inf Bn, mission: us-barrage, size: 6}
      - {unit: II/982/272 Inf Bn, mission: us-barrage, size: 2}
      - {unit: II/982/272 Inf Bn, mission: us-barrage, size: 1, offered: false}
    tracks: {allied-barrage: "0"}
    rule: "28.1.0"
  - {id: seven factors need a better spotter, turn: Dec 14 AM, play: [{unit: I/981/272 Inf Bn, mission: us-barrage, size: 7, breaks: [us-barrage]}], rule: "28.1.0"}
