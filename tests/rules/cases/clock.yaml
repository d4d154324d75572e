phases run into the next player turn, and only the clock goes back:
  play:
    - {do: [step-back], step: -1, says: []}
    - {do: [next-phase], step: 0, phase: 0, says: [turn]}
    - {do: [next-phase], step: 0, phase: 1, says: [phase]}
    - {do: [next-phase], step: 1, phase: 0}
    - {do: [step-back], step: 0, phase: 0, says: [back]}
the game ends with its victory check:
  play:
    - {to: 18, events: {end/victory: due}}
    - {do: [next-turn], step: 18, says: []}
the sides before the first player skip a turn, and their events come with him:
  scenario: |
    first_player: Blue
    events: [{id: e, turn: Jun 1 AM, at: W0105, units: [9/1 Tk]}]
  play:
    - {do: [next-turn], step: 1, places: {9-1-tk-bn: W0105}}
play may begin with units in a tray, but says so:
  scenario: |
    sections: [{formation: 8B, place: [{tray: anywhere, units: [700/7 Tk]}]}]
  play:
    - {do: [next-turn], says: [turn, unplaced 1], places: {700-7-tk-bn: tray}}
an option brings its pieces, and takes them back only in the set-up:
  scenario: |
    options: [{id: more-tanks, title: More}]
    sections: [{formation: 7D, place: [{at: E0606, option: More–Tanks, units: [700/7 Tk]}]}]
  play:
    - {do: [switch, more-tanks], places: {700-7-tk-bn: E0606}}
    - {do: [switch, more-tanks], places: {700-7-tk-bn: waiting}}
    - {do: [switch, more-tanks]}
    - {to: 0}
    - {do: [switch, more-tanks], places: {700-7-tk-bn: E0606}, says: [option more-tanks]}
