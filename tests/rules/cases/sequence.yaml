joint phases come once a game turn, and others by side and time:
  scenario: "phases: [Weather, Command, Movement, Air, Combat]"
  files: &sequence
    rules.yaml: |
      sequence:
        - {phases: [Weather, Command], joint: true}
        - {phases: [Air], side: Blue, times: [AM]}
  play:
    - {do: [next-phase], step: 0, phase: 0}
    - {do: [next-phase], phase: 1}
    - {do: [next-turn], step: 0, phase: 2, says: [phase]}
    - {do: [next-phase], phase: 4}
    - {do: [next-phase], step: 1, phase: 2}
    - {do: [next-phase], phase: 3}
    - {do: [next-turn], step: 2, phase: 2}
    - {do: [step-back], step: 2, phase: 1}
    - {do: [next-phase]}
    - {to: 3}
    - {do: [next-phase], step: 3, phase: 4}
an event of a joint phase comes before either player turn:
  scenario: &drop |
    phases: [Weather, Command, Movement, Air, Combat]
    triggers: [{id: lucky, text: A zero, roll: {die: d10, from: 0, to: 0}}]
    events:
      - {id: drop, turn: Jun 1 AM, phase: Command, when: lucky, at: E1105, units: [700/7 Tk]}
      - {id: late, turn: Jun 1 AM, phase: Combat, side: Red, kind: remind, text: More, effects: [{track: ammo, add: 2}]}
  files: *sequence
  play:
    - {do: [next-phase], step: 0, says: [turn]}
    - {do: [next-phase], rolls: [0], step: 0, places: {700-7-tk-bn: E1105}, tracks: {ammo: "0"}}
Next turn passes through the phases in which something happens:
  scenario: *drop
  files: *sequence
  play:
    - {do: [next-turn], rolls: [0], step: 0, phase: 2, places: {700-7-tk-bn: E1105}}
    - {do: [next-turn], step: 1, tracks: {ammo: "2"}, says: [happens late, track ammo, turn]}
a condition is watched as its phase ends:
  scenario: |
    triggers: [{id: there, text: There, phase: Movement, counts: [{side: Red, in: {hexes: [E0101]}}]}]
    events: [{id: bell, turn: Jun 1 AM, when: there, kind: remind, text: Ring}]
  play:
    - {to: 0}
    - {do: [move, 1-1-art-bn, E0101], met: {there: null}}
    - {do: [next-phase], met: {there: 0}}
what begins a turn comes before a joint phase's event, though it is listed later:
  scenario: |
    phases: [Air, Weather, Movement]
    events:
      - {id: late, turn: Jun 1 PM, kind: remind, phase: Weather, text: Late, effects: [{track: ammo, add: 5}]}
      - {id: early, turn: Jun 1 PM, kind: remind, text: Early, effects: [{track: ammo, set: "1"}]}
  files: {rules.yaml: "sequence: [{phases: [Air, Weather], joint: true}]"}
  play:
    - {to: 2, tracks: {ammo: "6"}}
