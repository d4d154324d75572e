a ledger grows each morning up to its cap, and without a card:
  scenario: |
    events:
      - {id: daily, turn: Jun 1 AM, times: [AM], kind: remind, quiet: true, text: Ammunition,
         effects: [{track: ammo, add: 4, most: 6}]}
  play:
    - {to: 0, tracks: {ammo: "4"}, events: {daily: waiting}}
    - {to: 5, tracks: {ammo: "4"}}
    - {to: 6, tracks: {ammo: "6"}, says: [turn, happens daily, track ammo]}
    - {do: [step-back]}
    - {to: 12, tracks: {ammo: "6"}, says: [turn]}
an amount goes by a count, and drops the remainder:
  scenario: |
    events:
      - {id: pay, turn: Jun 1 AM, kind: remind, text: Pay,
         effects: [{track: ammo, set: "1", add: 10, for: {units: [Inf], side: Red}, per: 3},
                   {track: weather, set: rain, if: [{track: ammo, at_least: 11}]}]}
  play:
    - {to: 0, tracks: {ammo: "11", weather: Rain}}
a whole side takes a status, and loses it:
  scenario: |
    events:
      - {id: asleep, turn: Jun 1 AM, kind: remind, text: Asleep,
         effects: [{give: March, to: {side: Blue, except: [HQ], unless_status: [Dug]}}]}
      - {id: awake, turn: Jun 1 PM, kind: remind, text: Awake, effects: [{clear: [March]}]}
  play:
    - {to: 0, says: [turn, happens asleep, marked March 1],
       statuses: {77-7-art-bn: [March], 1-70-7-inf-bn: [Dug], 2-70-7-inf-bn: [], 7th-div-hq: []}}
    - {to: 2, statuses: {77-7-art-bn: []}}
a table's result meets a condition:
  scenario: |
    triggers: [{id: storm, text: A storm}]
    events: [{id: go, turn: Jun 1 AM, when: storm, at: W0105, units: [9/1 Tk]}]
  files:
    tables.yaml: |
      tables:
        - {id: weather, title: Weather, die: d10, rows: [{to: 6, result: Clear},
           {from: 7, result: Rain, effects: [{track: weather, set: Rain}, {meet: storm}]}]}
  play:
    - {to: 0}
    - {do: [apply, weather/0], says: []}
    - {do: [apply, weather/1], tracks: {weather: Rain}, places: {9-1-tk-bn: W0105}}
arrivals are put off, and come again when the delay ends:
  scenario: |
    events:
      - {id: jam, turn: Jun 1 AM, kind: remind, text: Jam, effects: [{delay: 5, areas: [A]}]}
      - {id: tanks, turn: Jun 1 PM, areas: [A], units: [9/1 Tk]}
      - {id: free, turn: Jun 2 AM, kind: remind, side: Blue, text: Free, effects: [{delay: 0, areas: [A]}]}
  play:
    - {to: 0, says: [turn, happens jam, put-off 1]}
    - {to: 7, events: {tanks: delayed}, says: [turn, happens free, resumed 1]}
    - {to: 8, places: {9-1-tk-bn: tray}}
a withdrawal passes over engaged units, and is fined once when its grace ends:
  scenario: &withdrawal |
    events:
      - {id: out, turn: Jun 1 AM, kind: withdraw, grace: 1, enemy_free: 1,
         fine: [{track: ammo, add: 5}], units: [77/7 Art, 7th Div HQ]}
  play:
    - {do: [move, 1-1-art-bn, E0506]}
    - {do: [move, 77-7-art-bn, E0909]}
    - {to: 1}
    - {do: [carry-out, out], says: [engaged out 1], places: {77-7-art-bn: withdrawn, 7th-div-hq: E0505}}
    - {to: 3, tracks: {ammo: "0"}}
    - {to: 4, tracks: {ammo: "5"}, says: [turn, outstayed out, track ammo]}
    - {to: 8, tracks: {ammo: "5"}, events: {out: due}}
a withdrawal within its grace costs nothing:
  scenario: *withdrawal
  play:
    - {to: 3}
    - {do: [carry-out, out], events: {out: done}}
    - {to: 6, tracks: {ammo: "0"}}
replacement points restore a step, or bring a unit back with one:
  scenario: 'stocks: [{track: ammo, value: "5"}]'
  files:
    rules.yaml: "replacements: [{units: [Inf], track: ammo, cost: 2, rebuilt_in: breakdown}]"
  play:
    - {do: [replace, 1-70-7-inf-bn, "1:ammo"], says: []}
    - {do: [replace, 77-7-art-bn, "2:ammo"], says: []}
    - {do: [replace, 1-70-7-inf-bn, "2:ammo"], losses: {1-70-7-inf-bn: 1}, tracks: {ammo: "3"}}
    - {do: [replace, 2-70-7-inf-bn, "2:ammo"], losses: {2-70-7-inf-bn: 2}, places: {2-70-7-inf-bn: breakdown}}
    - {do: [replace, 1-70-7-inf-bn, "2:ammo"], says: [], tracks: {ammo: "1"}}
