# yaml-language-server: $schema=../../../schemas/errata.schema.json
# The master reinforcement list (53).
format: 1

errata:
  - id: 635th-type
    action: rename
    in: [master]
    old: 635/4Cav Recon Bn
    new: 635/4Cav AT Bn
    status: inferred
    reason: >-
      51.5.0 lists it as AT, beside the group's two reconnaissance battalions; the 6th Cavalry's
      807th is AT too.
    rule: "53.0"
  - id: french-6-2
    action: rename
    in: [master]
    old: 62/CZ Inf Bn
    new: 6/2/CZ Inf Bn
    status: inferred
    reason: "51.5.0 prints 6/2, in the same form as the 12/30 beside it."
    rule: "53.0"
  - id: 46th-twice
    action: rename
    in: [master]
    old: 46/5 FA Bn
    new: 19/5 FA Bn
    turn: Dec 24 AM
    status: inferred
    reason: >-
      46/5 came on Dec 20 and is on the map in 47.6.0. 19/5 is on the map on Dec 28 and has no
      other arrival.
    rule: "53.0"
  - id: 802nd-twice
    action: remove
    in: [master]
    unit: 802/XII FA Bn
    turn: Dec 24 AM
    status: inferred
    reason: >-
      The battalion has already come on Dec 22 AM, and every other XII Corps battalion of 51.5.0
      has an arrival of its own.
    rule: "53.0"
  - id: xii-corps-edge
    action: change
    in: [master]
    turn: Dec 26 PM
    field: areas
    old: N (A-B)
    new: "A, B"
    status: inferred
    reason: "Areas A and B are on the south edge, where the rest of XII Corps enters."
    rule: "53.0"
