an arrival comes in its own side's player turn, once:
  scenario: |
    events: [{id: e, turn: Jun 1 PM, at: E1105, units: [700/7 Tk]}]
  play:
    - {to: 2, places: {700-7-tk-bn: waiting}}
    - {to: 3, places: {700-7-tk-bn: E1105}, events: {e: arrived}, says: [turn, happens e]}
    - {do: [move, 700-7-tk-bn, eliminated]}
    - {do: [step-back]}
    - {to: 3, places: {700-7-tk-bn: eliminated}, says: [turn]}
    - {to: 4, events: {e: done}}
a counter that came early does not come again:
  scenario: |
    events: [{id: e, turn: Jun 1 PM, at: W0105, units: [9/1 Tk]}]
  play:
    - {do: [move, 9-1-tk-bn, W0303]}
    - {to: 2, places: {9-1-tk-bn: W0303}, says: [turn, nobody e]}
a tray goes with its last counter:
  scenario: |
    events: [{id: e, turn: Jun 1 AM, at: W0102, or: [W0103], units: [I/11/1 Inf, II/11/1 Inf]}]
  play:
    - {to: 0, places: {i-11-1-inf-bn: tray}, events: {e: due}}
    - {do: [move, i-11-1-inf-bn, W0103], events: {e: due}}
    - {do: [carry-out, e], places: {i-11-1-inf-bn: W0103, ii-11-1-inf-bn: W0102}, events: {e: done}}
a delay takes back the counters that have not moved, for a game turn:
  scenario: |
    events: [{id: e, turn: Jun 1 AM, at: W0102, units: [I/11/1 Inf, II/11/1 Inf]}]
  play:
    - {to: 0}
    - {do: [move, i-11-1-inf-bn, W0203]}
    - {do: [delay, e], places: {i-11-1-inf-bn: W0203, ii-11-1-inf-bn: waiting}, says: [delayed e 2]}
    - {to: 1, events: {e: delayed}}
    - {to: 2, places: {ii-11-1-inf-bn: W0102}}
an offer returns on each open turn, and lapses:
  scenario: |
    events: [{id: e, turn: Jun 1 AM, until: Jun 1 PM, optional: true, at: W0105, units: [9/1 Tk]}]
  play:
    - {to: 0, events: {e: offered}}
    - {do: [decline, e], events: {e: waiting}}
    - {to: 2, events: {e: offered}}
    - {to: 3, events: {e: lapsed}}
    - {do: [accept, e], says: []}
    - {do: [force, e], places: {9-1-tk-bn: W0105}, says: [forced e, happens e]}
an offer with a last date then happens by itself:
  scenario: |
    events: [{id: e, turn: Jun 1 AM, forced: Jun 1 Night, optional: true, at: W0105, units: [9/1 Tk]}]
  play:
    - {to: 3, places: {9-1-tk-bn: waiting}}
    - {to: 4, places: {9-1-tk-bn: W0105}}
a withdrawal passes over the dead, and its units may return:
  scenario: |
    events:
      - {id: out, turn: Jun 1 AM, kind: withdraw, units: [77/7 Art, 2/70/7 Inf]}
      - {id: back, turn: Jun 1 Night, returns: true, at: E1105, units: [77/7 Art]}
  play:
    - {to: 1, calls: {77-7-art-bn: withdraw, 2-70-7-inf-bn: ""}}
    - {do: [carry-out, out], places: {77-7-art-bn: withdrawn, 2-70-7-inf-bn: eliminated}}
    - {to: 5, places: {77-7-art-bn: E1105}, calls: {77-7-art-bn: ""}}
of a date and a condition, the first releases a unit:
  scenario: |
    triggers: [{id: alarm, text: An alarm}]
    events:
      - {id: early, turn: Jun 1 AM, kind: release, when: alarm, units: [{unit: 77/7 Art, status: [March]}]}
      - {id: late, turn: Jun 1 Night, kind: release, units: [77/7 Art]}
  play:
    - {to: 1, calls: {77-7-art-bn: held}}
    - {do: [declare, alarm], calls: {77-7-art-bn: release}}
    - {do: [carry-out, early], calls: {77-7-art-bn: ""}, statuses: {77-7-art-bn: [March]}}
    - {to: 5, events: {late: done}, says: [turn]}
a reminder of no side shows for a game turn, and repeats:
  scenario: |
    events: [{id: e, turn: Jun 1 AM, kind: remind, times: [AM], until: Jun 2 AM, text: Dawn}]
  play:
    - {to: 1, events: {e: due}}
    - {to: 2, events: {e: waiting}}
    - {to: 6, events: {e: due}}
    - {do: [carry-out, e], events: {e: done}}
