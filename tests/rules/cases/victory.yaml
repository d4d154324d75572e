a hex goes to the last combat unit that entered or passed through it:
  scenario: "victory: {hexes: [{hexes: [W0804, E0101]}], most_points: true}"
  files: {rules.yaml: "control: {}"}
  play:
    - {to: 0, holders: {W0804: Red, W1101: ""}, verdict: Red victory}
    - {do: [move, 7th-div-hq, E0101], holders: {W1101: ""}}
    - {do: [pass, 77-7-art-bn, E0101], holders: {W1101: Blue}, verdict: Draw}
    - {do: [move, 77-7-art-bn, W0804], holders: {W0804: Red}}
    - {to: 18, says: [turn, happens end/victory, verdict], verdict: Draw}
steps lost score, and those taken back by hand do not:
  scenario: |
    victory:
      scores: [{side: Red, text: Losses, for: {of: steps-lost, side: Blue}, per: 2}]
      verdicts: [{result: Rout, side: Red, lead: 2}, {result: Holding}]
  play:
    - {do: [lose-step, 77-7-art-bn], scores: {Red: 0, Blue: 0}}
    - {do: [move, 77-7-art-bn, eliminated], scores: {Red: 1, Blue: 0}, verdict: Holding}
    - {do: [lose-step, 1-70-7-inf-bn], scores: {Red: 2, Blue: 0}, verdict: Rout, decided: false}
    - {do: [move, 77-7-art-bn, E0909], scores: {Red: 1, Blue: 0}}
exits count by their hex, and sudden death stands:
  scenario: |
    triggers:
      - {id: through, text: Through, after: Blue, confirm: true,
         counts: [{box: withdrawn, in: {hexes: [E1101]}, formations: [10/1, 11/1], each: 2}]}
    victory: {most_points: true, verdicts: [{result: Breakthrough, when: [through], sudden: true}]}
  play:
    - {do: [move, i-10-1-inf-bn, E1101]}
    - {do: [move, i-10-1-inf-bn, withdrawn]}
    - {do: [move, ii-10-1-inf-bn, withdrawn]}
    - {to: 2, asked: {through: false}}
    - {do: [move, ii-10-1-inf-bn, E1101]}
    - {do: [move, ii-10-1-inf-bn, withdrawn]}
    - {to: 3, asked: {through: false}}
    - {to: 4, asked: {through: true}, decided: false}
    - {do: [declare, through], says: [met through, verdict], verdict: Breakthrough, decided: true}
an agreed early end fixes the verdict:
  scenario: |
    options: [{id: short, title: Short game, default: true}]
    victory: {hexes: [{hexes: [W0505]}], most_points: true, ends: [{option: short, turn: Jun 1 PM}]}
  play:
    - {to: 3, decided: false}
    - {to: 4, decided: true, verdict: Draw}
    - {do: [hold, W0505, Red], verdict: Draw}
