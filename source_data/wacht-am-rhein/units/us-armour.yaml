# yaml-language-server: $schema=../../../schemas/units.schema.json
# The US armoured divisions.
format: 1
nation: US
formations:
  - id: 2Arm
    name: 2nd Arm Div
    size: Div
    colour: "#f87d77"
    aliases: [2nd Armored Division]
    rule: "53.0"
    units:
      - {name: 2nd Arm Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: Ldr Harmon, designation: Harmon, type: Ldr, rule: "53.0"}
      - {name: 82/2A Recon Bn, type: Recon, size: Bn, rule: "51.5.0"}
      - {name: 1/66/2A Lt Tk Bn, type: Lt Tk, size: Bn, inferred: "Printed only with /3A, but under the 2nd Armored Division, whose count of 18 needs it.", rule: "51.5.0"}
      - {name: 1/67/2A Lt Tk Bn, type: Lt Tk, size: Bn, inferred: "Printed only with /3A, but under the 2nd Armored Division, whose count of 18 needs it.", rule: "51.5.0"}
      - {name: 702/2A TD Bn, type: TD, size: Bn, inferred: "Printed only with /3A, but under the 2nd Armored Division, whose count of 18 needs it.", rule: "51.5.0"}
      - {name: 17/2A Arm Eng Bn, type: Arm Eng, size: Bn, inferred: "Printed only with /3A, but under the 2nd Armored Division, whose count of 18 needs it.", rule: "51.5.0"}
      - {name: 14/2A AFA Bn, type: AFA, size: Bn, inferred: "Printed only with /3A, but under the 2nd Armored Division, whose count of 18 needs it.", rule: "51.5.0"}
      - {name: 78/2A AFA Bn, type: AFA, size: Bn, inferred: "Printed only with /3A, but under the 2nd Armored Division, whose count of 18 needs it.", rule: "51.5.0"}
      - {name: 92/2A AFA Bn, type: AFA, size: Bn, inferred: "Printed only with /3A, but under the 2nd Armored Division, whose count of 18 needs it.", rule: "51.5.0"}
  - id: CCA/2A
    name: CCA/2A
    parent: 2Arm
    size: CC
    rule: "51.5.0"
    units:
      - {name: CCA/2A unnamed 1, id: cca-2a-unnamed-1, designation: "CCA/2A ?1", type: hybrid, size: Co, unnamed: true, rule: "51.5.0"}
      - {name: CCA/2A unnamed 2, id: cca-2a-unnamed-2, designation: "CCA/2A ?2", type: hybrid, size: Co, unnamed: true, rule: "51.5.0"}
      - {name: CCA/2A unnamed 3, id: cca-2a-unnamed-3, designation: "CCA/2A ?3", type: hybrid, size: Co, unnamed: true, rule: "51.5.0"}
  - id: CCB/2A
    name: CCB/2A
    parent: 2Arm
    size: CC
    rule: "51.5.0"
    units:
      - {name: CCB/2A unnamed 1, id: ccb-2a-unnamed-1, designation: "CCB/2A ?1", type: hybrid, size: Co, unnamed: true, rule: "51.5.0"}
      - {name: CCB/2A unnamed 2, id: ccb-2a-unnamed-2, designation: "CCB/2A ?2", type: hybrid, size: Co, unnamed: true, rule: "51.5.0"}
      - {name: CCB/2A unnamed 3, id: ccb-2a-unnamed-3, designation: "CCB/2A ?3", type: hybrid, size: Co, unnamed: true, rule: "51.5.0"}
  - id: CCR/2A
    name: CCR/2A
    parent: 2Arm
    size: CC
    rule: "51.5.0"
    units:
      - {name: CCR/2A unnamed 1, id: ccr-2a-unnamed-1, designation: "CCR/2A ?1", type: hybrid, size: Co, unnamed: true, rule: "51.5.0"}
      - {name: CCR/2A unnamed 2, id: ccr-2a-unnamed-2, designation: "CCR/2A ?2", type: hybrid, size: Co, unnamed: true, rule: "51.5.0"}
      - {name: CCR/2A unnamed 3, id: ccr-2a-unnamed-3, designation: "CCR/2A ?3", type: hybrid, size: Co, unnamed: true, rule: "51.5.0"}

  - id: 3Arm
    name: 3rd Arm Div
    size: Div
    colour: "#17a145"
    aliases: [3rd Armored Division]
    rule: "53.0"
    units:
      - {name: 3rd Arm Div HQ, type: HQ, size: Div, aliases: [3A Div HQ, 3A/VII Div HQ], rule: "53.0"}
      - {name: Ldr Rose, designation: Rose, type: Ldr, rule: "53.0"}
      - {name: 83/3A Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 1/32/3A Lt Tk Bn, type: Lt Tk, size: Bn, rule: "53.0"}
      - {name: 1/33/3A Lt Tk Bn, type: Lt Tk, size: Bn, aliases: [I/33/3A Lt Tk Bn], rule: "53.0"}
      - {name: 643/3A AT Bn, type: AT, size: Bn, rule: "53.0"}
      - {name: 23/3A Arm Eng Bn, type: Arm Eng, size: Bn, rule: "53.0"}
      - {name: 54/3A AFA Bn, type: AFA, size: Bn, rule: "53.0"}
      - {name: 67/3A AFA Bn, type: AFA, size: Bn, rule: "53.0"}
      - {name: 391/3A AFA Bn, type: AFA, size: Bn, rule: "53.0"}
  - id: CCA/3A
    name: CCA/3A
    parent: 3Arm
    size: CC
    rule: "47.6.0"
    units:
      - {name: 1/CCA/3A hybrid Co, type: hybrid, size: Co, aliases: [1/CCA/3A], rule: "47.6.0"}
      - {name: 2/CCA/3A hybrid Co, type: hybrid, size: Co, aliases: [2/CCA/3A], rule: "47.6.0"}
      - {name: 3/CCA/3A hybrid Co, type: hybrid, size: Co, aliases: [3/CCA/3A], rule: "47.6.0"}
  - id: CCB/3A
    name: CCB/3A
    parent: 3Arm
    size: CC
    rule: "47.6.0"
    units:
      - {name: 1/CCB/3A hybrid Co, type: hybrid, size: Co, aliases: [1/CCB/3A], rule: "47.6.0"}
      - {name: 2/CCB/3A hybrid Co, type: hybrid, size: Co, aliases: [2/CCB/3A], rule: "47.6.0"}
      - {name: 3/CCB/3A hybrid Co, type: hybrid, size: Co, aliases: [3/CCB/3A], rule: "47.6.0"}
  - id: CCR/3A
    name: CCR/3A
    parent: 3Arm
    size: CC
    rule: "47.6.0"
    units:
      - {name: 1/CCR/3A hybrid Co, type: hybrid, size: Co, aliases: [1/CCR/3A], rule: "47.6.0"}
      - {name: 2/CCR/3A hybrid Co, type: hybrid, size: Co, aliases: [2/CCR/3A], rule: "47.6.0"}
      - {name: 3/CCR/3A hybrid Co, type: hybrid, size: Co, aliases: [3/CCR/3A], rule: "47.6.0"}

  - id: 4Arm
    name: 4th Arm Div
    size: Div
    colour: "#9b13ec"
    aliases: [4th Armored Division]
    rule: "53.0"
    units:
      - {name: 4th Arm Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: Ldr Gaffey, designation: Gaffey, type: Ldr, rule: "53.0"}
      - {name: 25/4A Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 704/4A TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 24/4A Arm Eng Bn, type: Arm Eng, size: Bn, rule: "53.0"}
      - {name: 22/4A AFA Bn, type: AFA, size: Bn, rule: "51.5.0"}
      - {name: 66/4A AFA Bn, type: AFA, size: Bn, rule: "51.5.0"}
      - {name: 94/4A AFA Bn, type: AFA, size: Bn, rule: "53.0"}
  - id: CCA/4A
    name: CCA/4A
    parent: 4Arm
    size: CC
    rule: "51.5.0"
    units:
      - {name: 1/CCA/4A hybrid Co, type: hybrid, size: Co, aliases: [1/CCA/4A], rule: "51.5.0"}
      - {name: 2/CCA/4A hybrid Co, type: hybrid, size: Co, aliases: [2/CCA/4A], rule: "51.5.0"}
      - {name: 3/CCA/4A hybrid Co, type: hybrid, size: Co, aliases: [3/CCA/4A], rule: "51.5.0"}
  - id: CCB/4A
    name: CCB/4A
    parent: 4Arm
    size: CC
    rule: "47.6.0"
    units:
      - {name: 1/CCB/4A hybrid Co, type: hybrid, size: Co, aliases: [1/CCB/4A], rule: "47.6.0"}
      - {name: 2/CCB/4A hybrid Co, type: hybrid, size: Co, aliases: [2/CCB/4A], rule: "47.6.0"}
      - {name: 3/CCB/4A hybrid Co, type: hybrid, size: Co, aliases: [3/CCB/4A], rule: "47.6.0"}
  - id: CCR/4A
    name: CCR/4A
    parent: 4Arm
    size: CC
    rule: "51.5.0"
    units:
      - {name: 1/CCR/4A hybrid Co, type: hybrid, size: Co, aliases: [1/CCR/4A], rule: "51.5.0"}
      - {name: 2/CCR/4A hybrid Co, type: hybrid, size: Co, aliases: [2/CCR/4A], rule: "51.5.0"}
      - {name: 3/CCR/4A hybrid Co, type: hybrid, size: Co, aliases: [3/CCR/4A], rule: "51.5.0"}

  - id: 5Arm
    name: 5th Arm Div
    size: Div
    colour: "#f8ed77"
    aliases: [5th Armored Division]
    rule: "35.3.1"
    units:
      - {name: 95/5A AFA Bn, type: AFA, size: Bn, rule: "35.3.1"}
  - id: CCA/5A
    name: CCA/5A
    parent: 5Arm
    size: CC
    rule: "35.3.1"
    units:
      - {name: 1/CCA/5A hybrid Co, type: hybrid, size: Co, aliases: [1/CCA/5A], rule: "35.3.1"}
      - {name: 2/CCA/5A hybrid Co, type: hybrid, size: Co, aliases: [2/CCA/5A], rule: "35.3.1"}
      - {name: 3/CCA/5A hybrid Co, type: hybrid, size: Co, aliases: [3/CCA/5A], rule: "35.3.1"}

  - {id: 6Arm, name: 6th Arm Div, size: Div, colour: "#1784a1", unnamed: 17, rule: "53.0"}

  - id: 7Arm
    name: 7th Arm Div
    size: Div
    colour: "#ec137f"
    aliases: [7th Armored Division]
    rule: "47.6.0"
    units:
      - {name: 7th Arm Div HQ, type: HQ, size: Div, aliases: [7 Arm Div HQ], rule: "47.6.0"}
      - {name: Ldr Hasbrck, designation: Hasbrck, type: Ldr, rule: "47.6.0"}
      - {name: 87/7A Recon Bn, type: Recon, size: Bn, rule: "47.6.0"}
      - {name: 814/7A TD Bn, type: TD, size: Bn, rule: "47.6.0"}
      - {name: 33/7A Arm Eng Bn, type: Arm Eng, size: Bn, rule: "47.6.0"}
      - {name: 434/7A AFA Bn, type: AFA, size: Bn, rule: "51.5.0"}
      - {name: 440/7A AFA Bn, type: AFA, size: Bn, rule: "47.6.0"}
      - {name: 489/7A AFA Bn, type: AFA, size: Bn, rule: "47.6.0"}
  - id: CCA/7A
    name: CCA/7A
    parent: 7Arm
    size: CC
    rule: "47.6.0"
    units:
      - {name: 1/CCA/7A hybrid Co, type: hybrid, size: Co, aliases: [1/CCA/7A], rule: "47.6.0"}
      - {name: 2/CCA/7A hybrid Co, type: hybrid, size: Co, aliases: [2/CCA/7A], rule: "47.6.0"}
      - {name: 3/CCA/7A hybrid Co, type: hybrid, size: Co, aliases: [3/CCA/7A], rule: "47.6.0"}
  - id: CCB/7A
    name: CCB/7A
    parent: 7Arm
    size: CC
    rule: "47.6.0"
    units:
      - {name: 1/CCB/7A hybrid Co, type: hybrid, size: Co, aliases: [1/CCB/7A], rule: "47.6.0"}
      - {name: 2/CCB/7A hybrid Co, type: hybrid, size: Co, aliases: [2/CCB/7A], rule: "47.6.0"}
      - {name: 3/CCB/7A hybrid Co, type: hybrid, size: Co, aliases: [3/CCB/7A], rule: "47.6.0"}
  - id: CCR/7A
    name: CCR/7A
    parent: 7Arm
    size: CC
    rule: "47.6.0"
    units:
      - {name: 1/CCR/7A hybrid Co, type: hybrid, size: Co, aliases: [1/CCR/7A], rule: "51.5.0"}
      - {name: 2/CCR/7A hybrid Co, type: hybrid, size: Co, aliases: [2/CCR/7A], rule: "47.6.0"}
      - {name: 3/CCR/7A hybrid Co, type: hybrid, size: Co, aliases: [3/CCR/7A], rule: "47.6.0"}

  - id: 9Arm
    name: 9th Arm Div
    size: Div
    colour: "#92f877"
    aliases: [9th Armored Division]
    rule: "35.3.1"
    units:
      - {name: 9th Arm Div HQ, type: HQ, size: Div, rule: "35.3.1"}
      - {name: 89/9A Recon Bn, type: Recon, size: Bn, rule: "35.3.1"}
      - {name: 811/9A TD Bn, type: TD, size: Bn, rule: "35.3.1"}
      - {name: 9/9A Arm Eng Bn, type: Arm Eng, size: Bn, aliases: [9/9A Arm CE Bn], rule: "35.3.1"}
      - {name: 3/9A AFA Bn, type: AFA, size: Bn, rule: "47.6.0"}
      - {name: 16/9A AFA Bn, type: AFA, size: Bn, rule: "35.3.1"}
      - {name: 73/9A AFA Bn, type: AFA, size: Bn, rule: "35.3.1"}
  - id: CCA/9A
    name: CCA/9A
    parent: 9Arm
    size: CC
    rule: "35.3.1"
    units:
      - {name: 1/CCA/9A hybrid Co, type: hybrid, size: Co, aliases: [1/CCA/9A], rule: "35.3.1"}
      - {name: 2/CCA/9A hybrid Co, type: hybrid, size: Co, aliases: [2/CCA/9A], rule: "35.3.1"}
      - {name: 3/CCA/9A hybrid Co, type: hybrid, size: Co, aliases: [3/CCA/9A], rule: "35.3.1"}
  - id: CCB/9A
    name: CCB/9A
    parent: 9Arm
    size: CC
    aliases: [CCB/9A BG, CCB/9Arm]
    rule: "35.3.1"
    units:
      - {name: 1/CCB/9A hybrid Co, type: hybrid, size: Co, aliases: [1/CCB/9A], rule: "35.3.1"}
      - {name: 2/CCB/9A hybrid Co, type: hybrid, size: Co, aliases: [2/CCB/9A], rule: "35.3.1"}
      - {name: 3/CCB/9A hybrid Co, type: hybrid, size: Co, aliases: [3/CCB/9A], rule: "35.3.1"}
  - id: CCR/9A
    name: CCR/9A
    parent: 9Arm
    size: CC
    rule: "35.3.1"
    units:
      - {name: 1/CCR/9A hybrid Co, type: hybrid, size: Co, aliases: [1/CCR/9A], rule: "35.3.1"}
      - {name: 2/CCR/9A hybrid Co, type: hybrid, size: Co, aliases: [2/CCR/9A], rule: "35.3.1"}
      - {name: 3/CCR/9A hybrid Co, type: hybrid, size: Co, aliases: [3/CCR/9A], rule: "35.3.1"}

  - id: 10Arm
    name: 10th Arm Div
    size: Div
    colour: "#2217a1"
    aliases: [10th Armored Division]
    rule: "53.0"
    units:
      - {name: 10th Arm Div HQ, type: HQ, size: Div, aliases: [10A Div HQ], rule: "53.0"}
      - {name: 90/10A Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 609/10A TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 55/10A Arm Eng Bn, type: Arm Eng, size: Bn, rule: "53.0"}
      - {name: 419/10A AFA Bn, type: AFA, size: Bn, rule: "53.0"}
      - {name: 420/10A AFA Bn, type: AFA, size: Bn, rule: "47.6.0"}
      - {name: 423/10A AFA Bn, type: AFA, size: Bn, rule: "53.0"}
  - id: CCA/10A
    name: CCA/10A
    parent: 10Arm
    size: CC
    rule: "47.6.0"
    units:
      - {name: 1/CCA/10A hybrid Co, type: hybrid, size: Co, aliases: [1/CCA/10A], rule: "47.6.0"}
      - {name: 2/CCA/10A hybrid Co, type: hybrid, size: Co, aliases: [2/CCA/10A], rule: "51.5.0"}
      - {name: 3/CCA/10A hybrid Co, type: hybrid, size: Co, aliases: [3/CCA/10A], rule: "47.6.0"}
  - id: CCB/10A
    name: CCB/10A
    parent: 10Arm
    size: CC
    rule: "47.6.0"
    units:
      - {name: 1/CCB/10A hybrid Co, type: hybrid, size: Co, aliases: [1/CCB/10A], rule: "47.6.0"}
      - {name: 2/CCB/10A hybrid Co, type: hybrid, size: Co, aliases: [2/CCB/10A], rule: "47.6.0"}
      - {name: 3/CCB/10A hybrid Co, type: hybrid, size: Co, aliases: [3/CCB/10A], rule: "47.6.0"}
  - id: CCR/10A
    name: CCR/10A
    parent: 10Arm
    size: CC
    rule: "51.5.0"
    units:
      - {name: 1/CCR/10A hybrid Co, type: hybrid, size: Co, aliases: [1/CCR/10A], rule: "51.5.0"}
      - {name: 2/CCR/10A hybrid Co, type: hybrid, size: Co, aliases: [2/CCR/10A], rule: "51.5.0"}
      - {name: 3/CCR/10A hybrid Co, type: hybrid, size: Co, aliases: [3/CCR/10A], rule: "51.5.0"}

  - id: 11Arm
    name: 11th Arm Div
    size: Div
    colour: "#ec6413"
    aliases: [11th Armored Division]
    unnamed: 11
    rule: "53.0"
    units:
      - {name: 41/11A Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 492/11A AFA Bn, type: AFA, size: Bn, rule: "53.0"}
  - id: CCA/11A
    name: CCA/11A
    parent: 11Arm
    size: CC
    rule: "53.0"
    units:
      - {name: CCA/11A unnamed 1, id: cca-11a-unnamed-1, designation: "CCA/11A ?1", type: hybrid, size: Co, unnamed: true, rule: "53.0"}
      - {name: CCA/11A unnamed 2, id: cca-11a-unnamed-2, designation: "CCA/11A ?2", type: hybrid, size: Co, unnamed: true, rule: "53.0"}
      - {name: CCA/11A unnamed 3, id: cca-11a-unnamed-3, designation: "CCA/11A ?3", type: hybrid, size: Co, unnamed: true, rule: "53.0"}
