a unit may not leave its hexes, but may work its way back:
  files:
    rules.yaml: |
      limits: [{id: guard, text: Stay near, under: [I Corps], until: Jun 1 AM, inside: {hexes: [W0505], within: 2}}]
  play:
    - {do: [move, 1st-div-hq, W0501], says: []}
    - {do: [move, 1st-div-hq, W0505]}
    - {to: 0}
    - {do: [move, 1st-div-hq, W0507], says: []}
    - {do: [move, 1st-div-hq, W0509], says: [limited 1st-div-hq]}
    - {do: [move, 1st-div-hq, W0508], says: []}
    - {do: [move, 1st-div-hq, W0510], says: [limited 1st-div-hq]}
    - {to: 2}
    - {do: [move, 1st-div-hq, E0510], says: []}
a held unit may only retreat, until a condition frees it:
  scenario: |
    triggers: [{id: near, text: Near, at_once: true, counts: [{side: Red, in: {near: [7th Div HQ], within: 1}}]}]
  files:
    rules.yaml: "limits: [{id: held, text: Stay, side: Blue, stay: true, unless: [near]}]"
  play:
    - {to: 0}
    - {do: [move, 77-7-art-bn, E0909], says: []}
    - {to: 1}
    - {do: [move, 77-7-art-bn, E0908], says: [limited 77-7-art-bn]}
    - {do: [move, 1-1-art-bn, E0506], says: [met near]}
    - {do: [move, 77-7-art-bn, E0907], says: []}
a river that is drawn from edge to edge has two sides:
  files:
    rules.yaml: &bank |
      limits: [{id: bank, text: Keep off, side: Red, outside: {bank: {river: Brook, with: W0101}}}]
    terrain.yaml: "rivers: [{name: Brook, hexsides: [[W0101, W0102], [W0101, W0201], [W0101, W0202]]}]"
  play:
    - {to: 0}
    - {do: [move, 1st-div-hq, W0102], says: []}
    - {do: [move, 1st-div-hq, W0101], says: [limited 1st-div-hq]}
until the river is drawn, every move is put to the players:
  files: {rules.yaml: *bank}
  play:
    - {to: 0}
    - {do: [move, 1st-div-hq, W0102], says: [limited 1st-div-hq]}
a mode that the scenario forbids cannot be taken:
  files: {rules.yaml: "limits: [{id: modes, text: No marching, forbid: [March]}]"}
  play:
    - {do: [set-status, 77-7-art-bn, March], statuses: {77-7-art-bn: []}}
    - {do: [set-status, 77-7-art-bn, Dug], statuses: {77-7-art-bn: [Dug]}}
a unit that leaves by an edge must stay away, and come back clear of the enemy:
  files:
    rules.yaml: |
      limits:
        - {id: wait, text: Wait, box: withdrawn, in: {line: [W0110, W1110]}, away: 2}
        - {id: clear, text: Keep clear, box: withdrawn, outside: {near: [Blue], within: 1}}
  play:
    - {to: 0}
    - {do: [move, 1st-div-hq, W0310]}
    - {to: 1}
    - {do: [move, 1st-div-hq, withdrawn], says: []}
    - {do: [move, i-corps-hq, withdrawn]}
    - {to: 2}
    - {do: [move, i-corps-hq, E0504], says: [limited i-corps-hq 1]}
    - {do: [move, 1st-div-hq, W0310], says: [limited 1st-div-hq]}
    - {do: [move, 1st-div-hq, withdrawn]}
    - {to: 6}
    - {do: [move, 1st-div-hq, W0310], says: []}
one move has a longest length:
  files: {rules.yaml: "limits: [{id: slow, text: Slow, units: [HQ], furthest: 2}]"}
  play:
    - {to: 0}
    - {do: [move, 1st-div-hq, W0507], says: []}
    - {do: [move, 1st-div-hq, W0510], says: [limited 1st-div-hq]}
a status is kept until a marker is near:
  files:
    rules.yaml: |
      limits: [{id: march, text: March on, keep: [March], if: [{markers: [Trench], in: {here: true, within: 1}, at_most: 0}]}]
  play:
    - {do: [set-status, 1st-div-hq, March]}
    - {do: [clear-status, 1st-div-hq, Mode], says: []}
    - {do: [set-status, 1st-div-hq, March]}
    - {to: 0}
    - {do: [set-status, 1st-div-hq, Dug], says: [limited 1st-div-hq], statuses: {1st-div-hq: [Dug]}}
    - {do: [set-status, 1st-div-hq, March], says: []}
    - {do: [move, 1st-div-hq, W0805]}
    - {do: [clear-status, 1st-div-hq, Mode], says: []}
what is required is tested after a move and after a change of command:
  files:
    rules.yaml: |
      limits:
        - {id: one-hq, text: One HQ a hex, units: [HQ], require: [{units: [HQ], in: {here: true}, at_most: 1}]}
        - {id: no-guns, text: No guns, units: [Art], require: [{units: [Art], under: [7D], at_most: 1}]}
  play:
    - {do: [move, i-corps-hq, W0505], says: [limited i-corps-hq]}
    - {to: 0}
    - {do: [move, i-corps-hq, W0405], says: []}
    - {do: [attach, 1-1-art-bn, 7D], says: [limited 1-1-art-bn 1]}
    - {to: 1}
    - {do: [move, i-corps-hq, W0505], says: []}
