# yaml-language-server: $schema=../../schemas/rules.schema.json
# Terrain costs, zones of control, stacking and the combat table are in the series rules and the
# printed charts, not in this book. An owner adds them in a folder `rules`, beside this file.
format: 1
dice:
  - {label: first d10, die: d10, rule: "1.7.0", inferred: &dice "The box has two dice. How a battle uses them is in the series rules."}
  - {label: second d10, die: d10, rule: "1.7.0", inferred: *dice}

# Neither scenario says when supply is traced, so it is marked when a player asks.
supply:
  - scenarios: ["28"]
    units: [Allied]
    sources: {line: [NE5209, NE5206, NE5406], inferred: The northwest side is taken to be the western and northern boundaries.}
    blocked_by: [units]
    gives: OhS
    worse: [OoS]
    automatic: false
    rule: "28.1.0"
  - scenarios: ["28"]
    units: [German]
    sources: {line: [NE5908, NE5912], inferred: The southeast side is taken to be the east boundary.}
    blocked_by: [units]
    gives: OhS
    worse: [OoS]
    automatic: false
    rule: "28.1.0"
  - scenarios: ["29"]
    units: [Allied]
    sources: {hexes: [SE2215, SE2216], line: [SE1306, SE1317]}
    blocked_by: [units]
    gives: OhS
    worse: [OoS]
    automatic: false
    rule: "29.1.0"
  - scenarios: ["29"]
    units: [German]
    sources: {line: [SE2906, SE3607, SE3618, SE2917]}
    blocked_by: [units]
    gives: OhS
    worse: [OoS]
    automatic: false
    rule: "29.1.0"

# An overrun is an assault made while moving (30.1.2).
battle_phases: [Movement, Inactive Player Exploit, Combat, Active Player Exploit]

hidden:
  - {option: free-setup, units: [2nd Inf Div], enemy_sees: nothing, seen_within: 1, phases: [Movement, Inactive Player Exploit, Active Player Exploit], together: true, rule: "30.13.3"}
  - {option: free-setup, units: [CCB/9A], until_released: true, enemy_sees: nothing, together: true, rule: "30.13.3", inferred: &near "A command that sets up within eight hexes of the front must be shown (30.13.1). Its owner reveals it."}
  - {option: free-setup, units: [CCR/9A], until_released: true, enemy_sees: nothing, together: true, rule: "30.13.3", inferred: *near}
  - {option: free-setup, units: [German], status: [MR], enemy_sees: nothing, rule: "30.13.3"}
