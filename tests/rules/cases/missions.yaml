a mission is paid for, and one over its cap is reported:
  scenario: "stocks: [{track: ammo, value: 7}]"
  files:
    rules.yaml: |
      missions: [{id: shell, name: Shell, side: Red, target: {side: Blue}, size: guns, track: ammo, cost: 2}]
      limits: [{id: town, text: Spare the town, missions: [shell], most: 1, in: {hexes: [E0505]}}]
  play:
    - {do: [mission, 7th-div-hq, "1:shell"], says: []}
    - {to: 0}
    - {do: [mission, 1st-div-hq, "1:shell"], says: []}
    - {do: [mission, 7th-div-hq, "4:shell"], says: [], tracks: {ammo: "7"}}
    - {do: [mission, 7th-div-hq, "2:shell"], says: [limited 7th-div-hq, track ammo], tracks: {ammo: "3"}}
    - {do: [mission, 7th-div-hq, "1:shell"], says: [track ammo], tracks: {ammo: "1"}}
its effects reach from the target's hex, and it has its dates:
  files:
    rules.yaml: |
      missions:
        - {id: dig, name: Dig, side: Red, until: Jun 1 AM, target: {side: Red},
           effects: [{give: Dug, to: {units: [HQ], in: {here: true, within: 1}}}]}
  play:
    - {to: 0}
    - {do: [mission, ldr-marsh, "2:dig"], says: []}
    - {do: [mission, ldr-marsh, "1:dig"], statuses: {1st-div-hq: [Dug], i-corps-hq: []}}
    - {to: 2}
    - {do: [mission, i-corps-hq, "1:dig"], says: []}
entering a marker's hex rolls on a table, with its modifiers:
  files: &trench
    rules.yaml: |
      reactions:
        - {after: entering, side: Blue, in: {markers: [Trench]}, text: Mines,
           effects: [{roll: weather}, {send: withdrawn, to: {markers: [Trench], in: {here: true}}}]}
    tables.yaml: |
      tables:
        - {id: weather, title: Mines, die: d10, max_modifier: 1, modifiers: [{add: 1, for: {side: Red, in: {here: true}}}],
           rows: [{to: 4, result: Safe}, {from: 5, result: Lost, effects: [{send: eliminated, to: {side: Blue, in: {here: true}}}]}]}
  play:
    - {to: 1}
    - {do: [move, 1st-div-hq, W0804], says: []}
    - {do: [move, 7th-div-hq, W0805], says: []}
    - {do: [move, 7th-div-hq, W0804], rolls: [4], places: {7th-div-hq: eliminated}}
    - {do: [move, 77-7-art-bn, W0804], says: []}
so does passing through it:
  files: *trench
  play:
    - {to: 1}
    - {do: [pass, 7th-div-hq, W0804], rolls: [3], places: {7th-div-hq: E0505}}
    - {do: [move, 7th-div-hq, W0804], says: []}
a protected unit is not attacked, and a mission's target reacts:
  files:
    rules.yaml: |
      limits: [{id: staff, text: Staffs are safe, units: [HQ], not_attacked: true}]
      missions: [{id: shell, name: Shell, side: Red, target: {side: Blue}}]
      reactions:
        - {after: targeted, units: [Inf], text: Spent, effects: [{track: ammo, set: "1"}]}
  play:
    - {to: 0}
    - {do: [defend, 7th-div-hq], says: [limited 7th-div-hq]}
    - {do: [attack, 7th-div-hq], says: []}
    - {do: [defend, 1-70-7-inf-bn], says: []}
    - {do: [mission, 7th-div-hq, "1:shell"], says: []}
    - {do: [mission, 1-70-7-inf-bn, "1:shell"], says: [reacts 1-70-7-inf-bn, track ammo]}
a battle has reactions on both sides, and one that changes nothing is silent:
  files:
    rules.yaml: |
      limits: [{id: guns, text: Guns stay back, units: [Art], no_attack: true}]
      reactions:
        - {after: attacking, text: Spent, effects: [{track: ammo, set: "1"}]}
        - {after: defending, side: Blue, text: Shaken, effects: [{clear: [Dug], to: {in: {here: true}}}]}
  play:
    - {to: 0}
    - {do: [attack, 1st-div-hq], says: [reacts 1st-div-hq, track ammo]}
    - {do: [attack, 1-1-art-bn], says: [limited 1-1-art-bn]}
    - {do: [defend, 7th-div-hq], says: []}
    - {do: [defend, 1-70-7-inf-bn], says: [reacts 1-70-7-inf-bn 1, marked 1], statuses: {1-70-7-inf-bn: []}}
