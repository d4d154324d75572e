a presence is seen as a player turn ends, at its distance and no further:
  scenario: |
    triggers: [{id: t, text: Seen, presence: {side: Red, hexes: [E0909], within: 1}}]
    events: [{id: e, turn: Jun 1 AM, when: t, at: E1105, units: [700/7 Tk]}]
  play:
    - {to: 0}
    - {do: [move, i-10-1-inf-bn, E0907]}
    - {do: [move, i-corps-hq, E0909]}
    - {to: 2, met: {t: null}}
    - {do: [move, i-10-1-inf-bn, E0908], met: {t: null}}
    - {to: 3, met: {t: 2}, says: [met t, turn, happens e]}
a presence near units follows them:
  scenario: |
    triggers: [{id: t, text: Close, presence: {side: Red, units: [7th Div HQ], within: 2}}]
    events: [{id: e, turn: Jun 1 AM, kind: remind, when: t, text: Alarm}]
  play:
    - {do: [move, 7th-div-hq, W0801]}
    - {to: 1, met: {t: null}}
    - {do: [move, 7th-div-hq, W0802]}
    - {to: 2, met: {t: 1}}
losses count those that came back:
  scenario: |
    triggers: [{id: t, text: Bled, destroyed: {side: Blue, count: 2}}]
    events: [{id: e, turn: Jun 1 AM, kind: remind, when: t, text: Alarm}]
  play:
    - {do: [move, 2-70-7-inf-bn, E0101]}
    - {to: 1, met: {t: null}}
    - {do: [move, 77-7-art-bn, eliminated]}
    - {to: 2, met: {t: 1}}
a die is rolled once on each turn that its event is open:
  scenario: |
    triggers: [{id: t, text: Luck, roll: {die: d10, from: 0, to: 3}}]
    events: [{id: e, turn: Jun 1 AM, when: t, at: W0105, units: [9/1 Tk]}]
  play:
    - {to: 0, rolls: [4], says: [turn, rolled t 4]}
    - {to: 1, says: [turn]}
    - {do: [step-back], says: [back]}
    - {to: 2, rolls: [3], says: [turn, rolled t 3, met t, happens e]}
game turns of a wait count from the turn in which the condition is met:
  scenario: |
    triggers: [{id: t, text: Asked}, {id: after, text: In, happened: First}]
    events:
      - {id: first, turn: Jun 1 AM, when: t, delay: {game_turns: 2}, at: W0105, units: [9/1 Tk]}
      - {id: second, turn: Jun 1 AM, when: after, delay: {player_turns: 2}, at: E1105, units: [700/7 Tk]}
  play:
    - {to: 1}
    - {do: [declare, t], events: {first: waiting}}
    - {to: 2, says: [turn, coming first 4]}
    - {to: 4, places: {9-1-tk-bn: W0105}, met: {after: 4}}
    - {to: 6, places: {700-7-tk-bn: waiting}}
    - {to: 7, places: {700-7-tk-bn: E1105}}
all needs every part, however its names are typed:
  scenario: |
    triggers:
      - {id: river-up, text: Wet}
      - {id: frost, text: Cold}
      - {id: both, text: Both, all: [river–up, Frost]}
      - {id: either, text: Either, any: [river–up, frost]}
    events:
      - {id: e, turn: Jun 1 AM, kind: remind, when: both, text: Ice}
      - {id: f, turn: Jun 1 AM, kind: remind, when: either, text: Mud}
  play:
    - {to: 0, says: [turn, asked river-up, asked frost]}
    - {do: [declare, frost], met: {both: null, either: 0}, events: {e: waiting, f: due}}
    - {do: [declare, river-up], met: {both: 0}, events: {e: due}}
