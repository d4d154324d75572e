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
      The same hex holds 1099/1119/1121 on Dec 16 and Dec 28; 1123 is a battery of the 6th Pz Army.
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
      This immobile battalion is 1098/1120/1100 in the same hex on Dec 16, and 1123 belongs to the
      counter beside it.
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
