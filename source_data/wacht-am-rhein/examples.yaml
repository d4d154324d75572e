# yaml-language-server: $schema=../../schemas/examples.schema.json
# The book works no example of supply. These follow from its rules.
format: 1
examples:
  - id: surrounded in Kesternich
    scenario: "28"
    rule: "28.1.0"
    position:
      NE5608: [1/309/78 Inf Bn]
      NE5607: [I/980/272 Inf Bn]
      NE5707: [II/980/272 Inf Bn]
      NE5708: [I/981/272 Inf Bn]
      NE5609: [II/981/272 Inf Bn]
      NE5508: [I/982/272 Inf Bn]
      NE5507: [II/982/272 Inf Bn]
    supply: {unit: 1/309/78 Inf Bn, supplied: false}
  - id: one gap is enough, since only occupied hexes block
    scenario: "28"
    rule: "28.1.0"
    position:
      NE5608: [1/309/78 Inf Bn]
      NE5607: [I/980/272 Inf Bn]
      NE5707: [II/980/272 Inf Bn]
      NE5708: [I/981/272 Inf Bn]
      NE5609: [II/981/272 Inf Bn]
      NE5508: [I/982/272 Inf Bn]
    supply: {unit: 1/309/78 Inf Bn, supplied: true}
  - id: a path stays in the play area
    scenario: "29"
    rule: "29.1.0"
    position: {SE1306: [2Pz HQ], SE1307: [2/CCR/9A], SE1407: [3/CCR/9A]}
    supply: {unit: 2Pz HQ, supplied: false}
  - id: Bastogne supplies itself
    scenario: "29"
    rule: "29.1.0"
    position:
      SE2215: [2/CCR/9A]
      SE2214: [2Pz HQ]
      SE2314: [Lehr HQ]
      SE2315: [I/78/26 Inf Bn]
      SE2216: [II/78/26 Inf Bn]
      SE2115: [I/77/26 Inf Bn]
      SE2114: [II/77/26 Inf Bn]
    supply: {unit: 2/CCR/9A, supplied: true}
