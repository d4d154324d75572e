# yaml-language-server: $schema=../../../schemas/units.schema.json
# XXX Corps.
format: 1
nation: British
formations:
  - id: XXX
    name: XXX Corps
    size: Corps
    colour: "#77f8cd"
    rule: "53.0"
    units:
      - {name: 2HH/XXX Recon Bn, type: Recon, size: Bn, aliases: [2HH/XXX Recon Co], note: "A battalion in 51.5.0 and 53.0, a company in 47.6.0.", rule: "53.0"}
      - {name: 11Hus/XXX Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 53/XXX Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 61/XXX Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 210/211/XXX CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 11/209/XXX CE Bn, type: CE, size: Bn, rule: "53.0"}
  - id: 73/XXX
    name: 73/XXX
    parent: XXX
    rule: "53.0"
    units:
      - {name: 73/XXX unnamed 1, id: 73-xxx-unnamed-1, designation: "73/XXX ?1", size: Co, unnamed: true, rule: "53.0"}
      - {name: 73/XXX unnamed 2, id: 73-xxx-unnamed-2, designation: "73/XXX ?2", size: Co, unnamed: true, rule: "53.0"}

  - {id: 5AGRA, name: 5AGRA, colour: "#9b17a1", unnamed: 7, rule: "53.0"}

  - {id: GdsArm, name: Gds Arm Div, size: Div, colour: "#b6ec13", unnamed: 14, rule: "53.0"}

  - {id: 6AB, name: 6th AB Div, size: Div, colour: "#77b2f8", aliases: [6th AB, 6AB Div], unnamed: 14, rule: "53.0"}

  - {id: 43Inf, name: 43rd Inf Div, size: Div, colour: "#a1172e", unnamed: 17, rule: "53.0"}

  - {id: 51Inf, name: 51st Inf Div, size: Div, colour: "#13ec2e", unnamed: 17, rule: "53.0"}

  - id: 53Inf
    name: 53rd Inf Div
    size: Div
    colour: "#ad77f8"
    aliases: [53rd Div]
    rule: "53.0"
    units:
      - {name: 53rd Inf Div HQ, type: HQ, size: Div, rule: "53.0"}
      - {name: 53/53 Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 244/282/555/53 CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 81/53 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 83/53 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 133/53 FA Bn, type: FA, size: Bn, rule: "53.0"}
  - id: 71/53
    name: 71/53 Inf Bde
    parent: 53Inf
    size: Bde
    rule: "53.0"
    units:
      - {name: 71/53 Inf Bde unnamed 1, id: 71-53-unnamed-1, designation: "71/53 ?1", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 71/53 Inf Bde unnamed 2, id: 71-53-unnamed-2, designation: "71/53 ?2", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 71/53 Inf Bde unnamed 3, id: 71-53-unnamed-3, designation: "71/53 ?3", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
  - id: 158/53
    name: 158/53 Inf Bde
    parent: 53Inf
    size: Bde
    rule: "53.0"
    units:
      - {name: 158/53 Inf Bde unnamed 1, id: 158-53-unnamed-1, designation: "158/53 ?1", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 158/53 Inf Bde unnamed 2, id: 158-53-unnamed-2, designation: "158/53 ?2", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 158/53 Inf Bde unnamed 3, id: 158-53-unnamed-3, designation: "158/53 ?3", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
  - id: 160/53
    name: 160/53 Inf Bde
    parent: 53Inf
    size: Bde
    rule: "53.0"
    units:
      - {name: 160/53 Inf Bde unnamed 1, id: 160-53-unnamed-1, designation: "160/53 ?1", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 160/53 Inf Bde unnamed 2, id: 160-53-unnamed-2, designation: "160/53 ?2", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 160/53 Inf Bde unnamed 3, id: 160-53-unnamed-3, designation: "160/53 ?3", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
  - id: 71/53AT
    name: 71/53 AT Bn
    parent: 53Inf
    size: Bn
    rule: "53.0"
    units:
      - {name: 71/53 AT Bn unnamed 1, id: 71-53at-unnamed-1, designation: "71/53AT ?1", type: AT, size: Co, unnamed: true, rule: "53.0"}
      - {name: 71/53 AT Bn unnamed 2, id: 71-53at-unnamed-2, designation: "71/53AT ?2", type: AT, size: Co, unnamed: true, rule: "53.0"}

  - id: 29Arm
    name: 29th Arm Bde
    size: Bde
    colour: "#a17917"
    rule: "53.0"
    units:
      - {name: 29th Arm Bde unnamed 1, id: 29arm-unnamed-1, designation: "29Arm ?1", size: Bn, unnamed: true, rule: "53.0"}
      - {name: 29th Arm Bde unnamed 2, id: 29arm-unnamed-2, designation: "29Arm ?2", size: Bn, unnamed: true, rule: "53.0"}
      - {name: 29th Arm Bde unnamed 3, id: 29arm-unnamed-3, designation: "29Arm ?3", size: Bn, unnamed: true, rule: "53.0"}
      - {name: 29th Arm Bde unnamed 4, id: 29arm-unnamed-4, designation: "29Arm ?4", size: Bn, unnamed: true, rule: "53.0"}

  - id: 33Arm
    name: 33rd Arm Bde
    size: Bde
    colour: "#13ecec"
    rule: "53.0"
    units:
      - {name: 33rd Arm Bde unnamed 1, id: 33arm-unnamed-1, designation: "33Arm ?1", unnamed: true, rule: "53.0"}
      - {name: 33rd Arm Bde unnamed 2, id: 33arm-unnamed-2, designation: "33Arm ?2", unnamed: true, rule: "53.0"}
      - {name: 33rd Arm Bde unnamed 3, id: 33arm-unnamed-3, designation: "33Arm ?3", unnamed: true, rule: "53.0"}

  - id: 34Arm
    name: 34th Arm Bde
    size: Bde
    colour: "#f877d2"
    rule: "53.0"
    units:
      - {name: 34th Arm Bde unnamed 1, id: 34arm-unnamed-1, designation: "34Arm ?1", size: Bn, unnamed: true, rule: "53.0"}
      - {name: 34th Arm Bde unnamed 2, id: 34arm-unnamed-2, designation: "34Arm ?2", size: Bn, unnamed: true, rule: "53.0"}
      - {name: 34th Arm Bde unnamed 3, id: 34arm-unnamed-3, designation: "34Arm ?3", size: Bn, unnamed: true, rule: "53.0"}

  - id: 6GT
    name: 6GT Bde
    size: Bde
    colour: "#50a117"
    rule: "53.0"
    units:
      - {name: 6GT Bde unnamed 1, id: 6gt-unnamed-1, designation: "6GT ?1", size: Bn, unnamed: true, rule: "53.0"}
      - {name: 6GT Bde unnamed 2, id: 6gt-unnamed-2, designation: "6GT ?2", size: Bn, unnamed: true, rule: "53.0"}
      - {name: 6GT Bde unnamed 3, id: 6gt-unnamed-3, designation: "6GT ?3", size: Bn, unnamed: true, rule: "53.0"}
