# yaml-language-server: $schema=../../../schemas/errata.schema.json
# The set-up of Dec 21 (47.6, reprinted in 37 to 46).
format: 1

errata:
  - id: 212th-scouts-twice
    action: remove
    in: [dec-21]
    unit: 212/Rec/212 Inf Co
    occurrence: 2
    status: inferred
    reason: The division's list of eliminated units names its one reconnaissance company twice.
    rule: "47.6.0"
  - id: 5th-fj-assault-guns
    action: rename
    in: [dec-21]
    old: 5/5Fj StG Co
    new: 11/5Fj StG Co
    status: inferred
    reason: The division's one assault gun unit is 11/5Fj on Dec 16 and on Dec 28.
    rule: "47.6.0"
  - id: 5th-army-1121
    action: rename
    in: [dec-21]
    old: 1099/1119/1123/5P Art Bn
    new: 1099/1119/1121/5P Art Bn
    status: inferred
    reason: >-
      The same hex holds 1099/1119/1121 on Dec 16 and Dec 28; 1123 belongs to a counter of the 6th
      Pz Army.
    rule: "47.6.0"
  - id: 560th-artillery
    action: rename
    in: [dec-21]
    old: II/560/560 Art Bn
    new: II/1560/560 Art Bn
    status: inferred
    reason: "The regiment is the 1560th everywhere else, as in this list's III/1560/560."
    rule: "47.6.0"
  - id: 6th-army-1100
    action: rename
    in: [dec-21]
    old: 1098/1120/1123/6P Art Bn
    new: 1098/1120/1100/6P Art Bn
    status: inferred
    reason: >-
      This battalion is 1098/1120/1100 in the same hex on Dec 16, and 1123 belongs to the counter
      beside it.
    rule: "47.6.0"
  - id: 3rd-fj-iii-9
    action: rename
    in: [dec-21]
    old: III/93/Fj Para Inf Bn
    new: III/9/3Fj Para Inf Bn
    status: inferred
    reason: A stroke has slipped. The line follows I/9/3Fj and II/9/3Fj.
    rule: "47.6.0"
  - id: knittel-scouts
    action: rename
    in: [dec-21]
    old: 1Auf//Knit/1ss Recon Bn
    new: 1Auf/Knit/1ss Recon Bn
    status: inferred
    reason: A stroke is doubled.
    rule: "47.6.0"
  - id: krause-pioneers
    action: rename
    in: [dec-21]
    old: 3/12/Krause/1ss Mot Pio Co
    new: 3/12/Krause/12ss Mot Pio Co
    status: inferred
    reason: "KG Krause belongs to the 12th SS, under whose heading the line stands."
    rule: "47.6.0"
  - id: 3rd-pzg-third-hybrid
    action: rename
    in: [dec-21]
    old: 33/103/3PG hybrid Co
    new: 3/103/3PG hybrid Co
    status: inferred
    reason: "It follows 1/103 and 2/103, and is 3/103 on Dec 28."
    rule: "47.6.0"
  - id: 10th-armored-hybrid
    action: rename
    in: [dec-21]
    old: 2/CCA/10A hybrid Bn
    new: 2/CCA/10A hybrid Co
    status: inferred
    reason: "Every other hybrid is printed as a company, and so is this one on Dec 28."
    rule: "47.6.0"
  - id: 489th-twice
    action: rename
    in: [dec-21]
    old: 489/7A AFA Bn
    new: 434/7A AFA Bn
    at: NE3830
    status: inferred
    reason: >-
      489/7A is set up twice and 434/7A, the division's third battalion (32.4.2, 51.5.0), not at
      all. Nothing shows which of the two hexes is whose; the second is given to 434/7A.
    rule: "47.6.0"
  - id: ccr-7a-twice
    action: rename
    in: [dec-21]
    old: 2/CCR/7A hybrid Co
    new: 1/CCR/7A hybrid Co
    at: NE3628
    status: inferred
    reason: >-
      2/CCR/7A is set up twice and 1/CCR/7A not at all. The other two commands are listed in the
      order 1, 2, 3.
    rule: "47.6.0"
  - id: 86th-chemical
    action: rename
    in: [s46]
    old: 86/XVIII FA Bn
    new: 86C/XVIII FA Bn
    status: inferred
    reason: 41.3.0 and 47.6.0 have 86C in this hex.
    rule: "46.3.0"
  - id: xlvii-corps-army
    action: change
    in: [dec-21]
    under: XLVII
    field: under
    old: 7Army
    new: 5PzArmy
    status: inferred
    reason: >-
      The corps is headed twice, once just before its army and once after. It belongs to the 5th Pz
      Army in 35.3.2, 38.3.0 and 51.5.0.
    rule: "47.6.0"
  - id: ii-ss-corps-army
    action: change
    in: [dec-21]
    under: IISS
    field: under
    old: 5PzArmy
    new: 6PzArmy
    status: inferred
    reason: >-
      The corps is printed just before its army. It belongs to the 6th Pz Army in 51.5.0 and 53.0,
      and all its artillery bears that army's mark.
    rule: "47.6.0"
  - id: iii-corps-army
    action: change
    in: [dec-21]
    under: III
    field: under
    old: 1Army
    new: 3Army
    status: inferred
    reason: >-
      The list has no heading for the 3rd Army, but 36.1.2 gives it the southern sheets, and 51.5.0
      puts the corps under it.
    rule: "47.6.0"
  - id: viii-corps-army
    action: change
    in: [dec-21]
    under: VIII
    field: under
    old: 1Army
    new: 3Army
    status: inferred
    reason: >-
      The list has no heading for the 3rd Army, but 36.1.2 gives it the southern sheets, and 51.5.0
      puts the corps under it.
    rule: "47.6.0"
  - id: 4th-infantry-command
    action: change
    in: [dec-21]
    under: 4Inf
    field: under
    old: V
    new: 3Army
    status: inferred
    reason: >-
      The division follows V Corps with no heading between, but stands in the 3rd Army's zone
      (36.1.2). The book names no corps for it on this date.
    rule: "47.6.0"
  - id: 9th-armored-command
    action: change
    in: [dec-21]
    under: 9Arm
    field: under
    old: V
    new: 3Army
    status: inferred
    reason: >-
      The division follows V Corps with no heading between, but stands in the 3rd Army's zone
      (36.1.2). The book names no corps for it on this date.
    rule: "47.6.0"
  - id: 28th-infantry-command
    action: change
    in: [dec-21]
    under: 28Inf
    field: under
    old: V
    new: 3Army
    status: inferred
    reason: >-
      The division follows V Corps with no heading between, but stands in the 3rd Army's zone
      (36.1.2). The book names no corps for it on this date.
    rule: "47.6.0"
  - id: 10th-armored-command
    action: change
    in: [dec-21]
    under: 10Arm
    field: under
    old: V
    new: 3Army
    status: inferred
    reason: >-
      The division follows V Corps with no heading between, but stands in the 3rd Army's zone
      (36.1.2). The book names no corps for it on this date.
    rule: "47.6.0"
  - id: 268th-at-eupen
    action: change
    in: [dec-21]
    at: NE4704
    field: note
    old: "Stays within five hexes of Eupen, NE4105."
    status: inferred
    reason: >-
      The limit follows 268/1A, which starts six hexes from Eupen. 46.3.0 and 53.0 put it on the 3rd
      Armored's units alone.
    rule: "47.6.0"
  - id: household-cavalry-released
    action: change
    in: [s40]
    at: NW5417
    field: status
    old: Held
    status: inferred
    reason: >-
      2HH/XXX is marked both as not released, as in 47.6.0, and as released. 53.0 releases it on Dec
      21 PM, before this scenario begins.
    rule: "40.3.0"
  - id: 84th-count
    action: change
    in: [s40]
    unit: 84Inf
    field: count
    old: "17"
    new: "18"
    status: inferred
    reason: "47.6.0 and 51.5.0 name 18 units, and 53.0 brings in 4 and then 14."
    rule: "40.3.0"

questions:
  - id: 53rd-division-early
    question: >-
      The British 53rd Division is set up on Dec 21 without its 71st Brigade, yet 53.0 brings the
      same units in on Dec 27 and Dec 30. A game that starts on Dec 21 sets them up and skips those
      arrivals.
    findings:
      - {code: unit-set-up-and-arriving, subject: 53Inf}
      - {code: missing-arrival, subject: 53Inf}
    scenarios: ["40", "42", "47", 52-dec21]
    rule: "47.6.0"
  - id: missing-on-dec-21
    question: >-
      III Corps HQ, Patton, 187/XVIII FA, 776/III FA and 35/VIII CE are in play before Dec 21 and
      again on Dec 28, but the Dec 21 list has no place for them. The module does not set them up
      on Dec 21.
    findings:
      - {code: missing-arrival, subject: III Corps HQ}
      - {code: missing-arrival, subject: Ldr Patton}
      - {code: missing-arrival, subject: 187/XVIII FA Bn}
      - {code: missing-arrival, subject: 776/III FA Bn}
      - {code: missing-arrival, subject: 35/VIII CE Bn}
    scenarios: ["38", "39", "47", 52-dec21]
    rule: "47.6.0"
  - id: 519th-companies
    question: >-
      519/6P is set up with three companies on Dec 21, but 53.0 brings in only its JpV company.
      51.5.0 names a StG company too. A game from Dec 16 gets the one.
    findings:
      - {code: missing-arrival, subject: 519/6P}
    scenarios: ["35", 52-dec16]
    rule: "47.6.0"
  - id: 751st-artillery
    question: >-
      751/V FA is on the map on Dec 21, but is neither set up on Dec 16 nor listed in 53.0. A game
      from Dec 16 does not get it.
    findings:
      - {code: missing-arrival, subject: 751/V FA Bn}
    scenarios: ["35", 52-dec16]
    rule: "47.6.0"

accept:
  - code: reprint-differs
    subject: CCR/10A
    in: [s37]
    reason: "The master list says only that it is in reserve; this scenario adds where."
    rule: "37.3.0"
  - code: broken-chain-of-command
    subject: 9SS
    in: [dec-21, s46]
    reason: >-
      The second heading covers two units that are detached to I SS Pz Corps; the division's HQ is
      under the first.
    rule: "47.6.0"
  - code: broken-chain-of-command
    subject: 560VG
    in: [s46]
    reason: >-
      The second heading covers one regiment's group, which 43.3.0 puts beside LXVI Corps; the
      division's HQ is under the first.
    rule: "46.3.0"
