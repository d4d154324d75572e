# yaml-language-server: $schema=../../../schemas/errata.schema.json
# The set-ups of Kesternich (28) and Dec 16 (35.3, reprinted in 31 to 34).
format: 1

errata:
  - id: kesternich-980-loss
    action: change
    in: [s28]
    unit: I/980/272 Inf Bn
    field: losses
    old: "0"
    new: "1"
    status: inferred
    reason: >-
      A number in brackets means something only after a hex. The four lines above have (-1) in this
      place, and so has this battalion two days later (35.3.2).
    rule: "28.1.0"
  - id: kesternich-pioneers
    action: rename
    in: [s28]
    old: 271/272 Pio Co
    new: 272/272 Pio Co
    status: inferred
    reason: The division's pioneers are 272/272 in 35.3.2 and 47.6.0.
    rule: "28.1.0"
  - id: monschau-hex
    action: move
    in: [dec-16]
    old: NE5110NE
    new: NE5110
    status: inferred
    reason: The sheet is printed twice. The cavalry's other posts are at NE5109 and NE5111.
    rule: "35.3.1"
  - id: 9th-armored-artillery
    action: rename
    in: [dec-16]
    old: 3/9 AFA Bn
    new: 3/9A AFA Bn
    status: inferred
    reason: "/9 marks the 9th Infantry Division. The battalion is 3/9A in 47.6.0 and 51.5.0."
    rule: "35.3.1"
  - id: ccr-companies
    action: change
    in: [dec-16]
    under: CCR/9A
    field: near
    old: CCB/9A
    new: CCR/9A
    status: inferred
    reason: "The line stands under CCR/9A, and 33.3.1 prints it with CCR/9A."
    rule: "35.3.1"
  - id: peiper-pioneers
    action: rename
    in: [dec-16]
    old: KG Peip 1/1ss PzG Pio Co
    new: 3/I/Peip/1ss PzG Pio Co
    status: inferred
    reason: >-
      The first pioneer company is with KG Sand and the second with KG Knit. 47.6.0 gives KG Peiper
      the third.
    rule: "35.3.2"
  - id: peiper-pioneers-31
    action: rename
    in: [s31]
    old: KG Peip 1/1ss PzGd Pio Co
    new: 3/I/Peip/1ss PzG Pio Co
    status: inferred
    reason: "As in 35.3.2: 47.6.0 gives KG Peiper the third pioneer company."
    rule: "31.3.2"
  - id: krause-artillery
    action: rename
    in: [dec-16]
    old: III/12Krause/12P Art Bn
    new: III/12/Krause/12ss Art Bn
    status: inferred
    reason: "A stroke is missing; 47.6.0 has it."
    rule: "35.3.2"
  - id: cochenhausen-artillery
    action: rename
    in: [dec-16]
    old: 1/24/Coch/2P SPA Bn
    new: I/74/Coch/2P SPA Bn
    status: inferred
    reason: >-
      The division's other two artillery battalions are II/74 and III/74, and 29.1.0 and 47.6.0
      print I/74.
    rule: "35.3.2"
  - id: cochenhausen-artillery-33
    action: rename
    in: [s33]
    old: KG Coch 1/24/2P SP Art Bn
    new: I/74/Coch/2P SPA Bn
    status: inferred
    reason: "As in 35.3.2: the regiment is the 74th."
    rule: "33.3.2"
  - id: bridge-se4517
    action: rename
    in: [dec-16]
    old: Heavy Bridge
    new: Heavy Bridge (under construction)
    at: SE4517
    status: inferred
    reason: 30.3.0 has the bridge in SE4517 still being built on Dec 16 AM.
    rule: "35.3.2"
  - id: bridge-se4413
    action: rename
    in: [dec-16]
    old: Hvy Bridge
    new: Heavy Bridge (under construction)
    at: SE4413
    status: inferred
    reason: 30.3.0 has the bridge in SE4413 still being built on Dec 16 AM.
    rule: "35.3.2"
  - id: 70th-tanks
    action: add
    in: [dec-16]
    under: 4Inf
    place: {box: breakdown, units: [70/4 Tk Bn]}
    status: inferred
    reason: >-
      The division has M4 and M5 companies on the map and another arriving, but no battalion that
      they come from. 47.6.0 and 51.5.0 give it 70/4, which never arrives.
    rule: "35.3.1"
  - id: 752nd-set-up-and-arriving
    action: remove
    in: [dec-16]
    unit: II/752/326VG Inf Bn
    status: inferred
    reason: >-
      The battalion also arrives on Dec 18 PM (53.0). The arrival is kept, since this line counts
      only if the northern sector is played.
    rule: "35.3.2"

questions:
  - id: 106th-engineers-hex
    question: >-
      An engineer company of the 106th Division is set up in NE5123, behind the 99th Division and
      seven hexes from its own. NE5132, with two digits swapped, would lie among the 106th. The
      module keeps NE5123.
    scenarios: ["32", "35", 52-dec16]
    rule: "35.3.1"
  - id: parents-left-out
    question: >-
      35.3.1 puts the units that CCA/9A's companies come from in the breakdown box. This scenario
      sets up the companies without them, and 33.3.1 and 34.3.1 do the same with the 28th Division's.
      May the companies recombine? The module leaves the parent units out.
    findings:
      - {code: reprint-differs, subject: CCA/9A, in: [s34]}
    scenarios: ["33", "34"]
    rule: "34.3.1"

accept:
  - {code: reprint-differs, subject: 1099/1119/1121/5P Art Bn, in: [s33], rule: "33.3.2", reason: "A small scenario may leave out army artillery, and this one lists the other counter of the hex."}
  - code: reprint-differs
    subject: Recon BU Co
    in: [s32]
    reason: The company in NE5728 fights in the neighbouring scenario (31.3.1).
    rule: "32.3.0"
