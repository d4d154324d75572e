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
  - id: von-der-heydte-rule
    action: change
    in: [master]
    event_id: von-der-heydte
    field: rule
    old: "5.6.9"
    new: "4.6.9"
    status: inferred
    reason: There is no section 5.6.9. The paradrop's rule is 4.6.9.
    rule: "53.0"
  - id: 771st-set-up-and-arriving
    action: remove
    in: [master]
    unit: 771/VIII FA Bn
    status: inferred
    reason: "The battalion is on the map from the start, in SE4402 (32.3.0, 35.3.1)."
    rule: "53.0"
  - id: 7th-armored-count
    action: change
    in: [master]
    unit: 7Arm
    field: count
    old: "9"
    new: "10"
    status: inferred
    reason: >-
      32.4.2 counts 13 units without the artillery, and 51.5.0 names them. Less CCR's three, that
      leaves 10.
    rule: "53.0"
  - id: 80th-count
    action: change
    in: [master]
    unit: 80Inf
    field: count
    old: "17"
    new: "18"
    status: inferred
    reason: 51.5.0 names 18 units of the division.
    rule: "53.0"
  - id: 420th-artillery
    action: add
    in: [master]
    event: {turn: Dec 17 Night, side: Allied, areas: [C], units: [420/10A AFA Bn]}
    status: inferred
    reason: >-
      The battalion is in Bastogne on Dec 21 but never arrives. 29.1.0 and 33.4.2 both bring it in
      with CCB/10A.
    rule: "53.0"

questions:
  - id: 9th-panzer-arrival
    question: >-
      The 9th Pz Division is on the map on Dec 28, and 21.1.3 uses its arrival as an example, but
      the list never brings it in. A game from an earlier date does not get it.
    findings:
      - {code: missing-arrival, subject: 9Pz}
    scenarios: ["42", "47", 52-dec16, 52-dec21]
    rule: "53.0"
  - id: cavalry-guns-swapped
    question: >-
      635/4Cav enters in the south and 807/6Cav in the north, with the 4th Cavalry. On Dec 28 each
      is with the group whose mark it bears, so the two may be swapped. The module keeps them as
      printed.
    scenarios: ["37", "39", "47", 52-dec16, 52-dec21]
    rule: "53.0"

accept:
  - {code: wrong-unit-count, subject: 167VG, rule: "53.0", reason: "The Dec 28 set-up counts 13, and the book names none of them, so the module has the larger number."}
  - code: wrong-unit-count
    subject: CCA/5A
    in: [master]
    reason: >-
      The four are two hybrids and the two breakdown companies that 35.3.1 sets up with them.
    rule: "53.0"
