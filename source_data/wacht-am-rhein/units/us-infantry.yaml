# yaml-language-server: $schema=../../../schemas/units.schema.json
# The US infantry and airborne divisions.
format: 1
nation: US
formations:
  - id: 1Inf
    name: 1st Inf Div
    size: Div
    colour: "#f87782"
    aliases: [1st Infantry Division]
    rule: "53.0"
    units:
      - {name: 1st Inf Div HQ, type: HQ, size: Div, aliases: [1/V Div HQ], rule: "53.0"}
      - {name: 1/1 Recon Co, type: Recon, size: Co, rule: "53.0"}
      - {name: 745/1 Tk Bn, type: Tk, size: Bn, rule: "53.0"}
      - {name: 634/1 TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 703/1 TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 1/1 CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 5/1 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 7/1 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 32/1 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 33/1 FA Bn, type: FA, size: Bn, rule: "53.0"}
  - id: 16/1
    name: 16/1 Inf Rgt
    parent: 1Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/16/1 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/16/1 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/16/1 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 18/1
    name: 18/1 Inf Rgt
    parent: 1Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/18/1 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/18/1 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/18/1 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 26/1
    name: 26/1 Inf Rgt
    parent: 1Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/26/1 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/26/1 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/26/1 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}

  - id: 2Inf
    name: 2nd Inf Div
    size: Div
    colour: "#17a133"
    aliases: [2nd Infantry Division]
    rule: "35.3.1"
    units:
      - {name: 2nd Inf Div HQ, type: HQ, size: Div, rule: "35.3.1"}
      - {name: Ldr Robertson, designation: Robertson, type: Ldr, aliases: [Robertson], rule: "35.3.1"}
      - {name: 2/2 Recon Co, type: Recon, size: Co, rule: "35.3.1"}
      - {name: 741/2 Tk Bn, type: Tk, size: Bn, rule: "35.3.1"}
      - {name: 644/2 TD Bn, type: TD, size: Bn, aliases: [644/2 M10 Bn], rule: "35.3.1"}
      - {name: 612/2 AT Bn, type: AT, size: Bn, rule: "35.3.1"}
      - {name: 2/2 CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 12/2 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 15/2 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 37/2 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 38/2 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
  - id: 9/2
    name: 9/2 Inf Rgt
    parent: 2Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/9/2 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/9/2 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/9/2 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 23/2
    name: 23/2 Inf Rgt
    parent: 2Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/23/2 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/23/2 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/23/2 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 38/2
    name: 38/2 Inf Rgt
    parent: 2Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/38/2 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/38/2 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/38/2 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}

  - id: 4Inf
    name: 4th Inf Div
    size: Div
    colour: "#7f13ec"
    aliases: [4th Infantry Division]
    rule: "35.3.1"
    units:
      - {name: 4th Inf Div HQ, type: HQ, size: Div, aliases: [4th Div HQ], rule: "35.3.1"}
      - {name: 42/4 AFA Bn, type: AFA, size: Bn, rule: "35.3.1"}
      - {name: 4/4 Recon Co, type: Recon, size: Co, rule: "35.3.1"}
      - {name: 70/4 Tk Bn, type: Tk, size: Bn, rule: "47.6.0"}
      - {name: 803/4 TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 802/4 AT Bn, type: AT, size: Bn, rule: "53.0"}
      - {name: 4/4 CE Bn, type: CE, size: Bn, aliases: [4/4 Eng Bn], rule: "53.0"}
      - {name: 20/4 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 29/4 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 44/4 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
  - id: 8/4
    name: 8/4 Inf Rgt
    parent: 4Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/8/4 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/8/4 Inf Bn, type: Inf, size: Bn, rule: "53.0"}
      - {name: 3/8/4 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 12/4
    name: 12/4 Inf Rgt
    parent: 4Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/12/4 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/12/4 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/12/4 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 22/4
    name: 22/4 Inf Rgt
    parent: 4Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/22/4 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/22/4 Inf Bn, type: Inf, size: Bn, rule: "53.0"}
      - {name: 3/22/4 Inf Bn, type: Inf, size: Bn, rule: "53.0"}

  - id: 5Inf
    name: 5th Inf Div
    size: Div
    colour: "#f8dd77"
    aliases: [5th Infantry Division]
    rule: "53.0"
    units:
      - {name: 5th Inf Div HQ, type: HQ, size: Div, rule: "53.0"}
      - {name: 5/5 Recon Co, type: Recon, size: Co, rule: "53.0"}
      - {name: 737/5 Tk Bn, type: Tk, size: Bn, rule: "53.0"}
      - {name: 818/5 TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 7/5 CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 19/5 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 21/5 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 46/5 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 50/5 FA Bn, type: FA, size: Bn, rule: "53.0"}
  - id: 2/5
    name: 2/5 Inf Rgt
    parent: 5Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/2/5 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/2/5 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/2/5 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 10/5
    name: 10/5 Inf Rgt
    parent: 5Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/10/5 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/10/5 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/10/5 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 11/5
    name: 11/5 Inf Rgt
    parent: 5Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/11/5 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/11/5 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/11/5 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}

  - id: 9Inf
    name: 9th Inf Div
    size: Div
    colour: "#1796a1"
    aliases: [9th Infantry Division]
    rule: "53.0"
    units:
      - {name: 9th Inf Div HQ, type: HQ, size: Div, aliases: [9/V Div HQ], rule: "53.0"}
      - {name: 9/9 Recon Co, type: Recon, size: Co, rule: "53.0"}
      - {name: 746/9 Tk Bn, type: Tk, size: Bn, rule: "53.0"}
      - {name: 899/9 TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 15/9 CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 26/9 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 34/9 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 60/9 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 84/9 FA Bn, type: FA, size: Bn, rule: "53.0"}
  - id: 39/9
    name: 39/9 Inf Rgt
    parent: 9Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/39/9 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/39/9 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/39/9 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 47/9
    name: 47/9 Inf Rgt
    parent: 9Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/47/9 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/47/9 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/47/9 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 60/9
    name: 60/9 Inf Rgt
    parent: 9Inf
    size: Rgt
    rule: "53.0"
    units:
      - {name: 60/9 Inf Rgt unnamed 1, id: 60-9-unnamed-1, designation: "60/9 ?1", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 60/9 Inf Rgt unnamed 2, id: 60-9-unnamed-2, designation: "60/9 ?2", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 60/9 Inf Rgt unnamed 3, id: 60-9-unnamed-3, designation: "60/9 ?3", type: Inf, size: Bn, unnamed: true, rule: "53.0"}

  - id: 26Inf
    name: 26th Inf Div
    size: Div
    colour: "#ec139b"
    aliases: [26th Infantry Division]
    rule: "51.5.0"
    units:
      - {name: 26th Inf Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: 26/26 Recon Co, type: Recon, size: Co, inferred: "The book prints 35/35 in its place; every other division's scouts bear the division's number twice.", rule: "51.5.0"}
      - {name: 735/26 Tk Bn, type: Tk, size: Bn, rule: "51.5.0"}
      - {name: 818/26 TD Bn, type: TD, size: Bn, rule: "51.5.0"}
      - {name: 101/26 CE Bn, type: CE, size: Bn, rule: "51.5.0"}
      - {name: 101/26 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 102/26 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 180/26 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 263/26 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
  - id: 101/26
    name: 101/26 Inf Rgt
    parent: 26Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/101/26 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/101/26 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/101/26 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 104/26
    name: 104/26 Inf Rgt
    parent: 26Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/104/26 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/104/26 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/104/26 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 328/26
    name: 328/26 Inf Rgt
    parent: 26Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/328/26 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/328/26 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/328/26 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}

  - id: 28Inf
    name: 28th Inf Div
    size: Div
    colour: "#a3f877"
    aliases: [28th Infantry Division]
    rule: "35.3.1"
    units:
      - {name: 28th Inf Div HQ, type: HQ, size: Div, rule: "35.3.1"}
      - {name: 28/28 Recon Co, type: Recon, size: Co, rule: "35.3.1"}
      - {name: 707/28 Tk Bn, type: Tk, size: Bn, rule: "35.3.1"}
      - {name: 630/28 AT Bn, type: AT, size: Bn, rule: "35.3.1"}
      - {name: 103/28 CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 107/28 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 108/28 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 109/28 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 229/28 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
  - id: 109/28
    name: 109/28 Inf Rgt
    parent: 28Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/109/28 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/109/28 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/109/28 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 110/28
    name: 110/28 Inf Rgt
    parent: 28Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/110/28 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/110/28 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/110/28 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 112/28
    name: 112/28 Inf Rgt
    parent: 28Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/112/28 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/112/28 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/112/28 Inf Bn, type: Inf, size: Bn, aliases: [3/112/28], rule: "35.3.1"}

  - id: 30Inf
    name: 30th Inf Div
    size: Div
    colour: "#171da1"
    aliases: [30th Infantry Division]
    rule: "53.0"
    units:
      - {name: 30th Inf Div HQ, type: HQ, size: Div, rule: "47.6.0"}
      - {name: 30/30 Recon Co, type: Recon, size: Co, rule: "47.6.0"}
      - {name: 743/30 Tk Bn, type: Tk, size: Bn, aliases: [743 Tk Bn], rule: "53.0"}
      - {name: 823/30 TD Bn, type: TD, size: Bn, rule: "47.6.0"}
      - {name: 105/30 CE Bn, type: CE, size: Bn, rule: "47.6.0"}
      - {name: 113/30 FA Bn, type: FA, size: Bn, rule: "47.6.0"}
      - {name: 118/30 FA Bn, type: FA, size: Bn, rule: "47.6.0"}
      - {name: 197/30 FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 230/30 FA Bn, type: FA, size: Bn, rule: "47.6.0"}
  - id: 117/30
    name: 117/30 Inf Rgt
    parent: 30Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/117/30 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/117/30 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/117/30 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 119/30
    name: 119/30 Inf Rgt
    parent: 30Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/119/30 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/119/30 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/119/30 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 120/30
    name: 120/30 Inf Rgt
    parent: 30Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/120/30 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/120/30 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/120/30 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}

  - id: 35Inf
    name: 35th Inf Div
    size: Div
    colour: "#ec4913"
    aliases: [35th Infantry Division]
    rule: "51.5.0"
    units:
      - {name: 35th Inf Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: 35/35 Recon Co, type: Recon, size: Co, rule: "51.5.0"}
      - {name: 654/35 Tk Bn, type: Tk, size: Bn, rule: "51.5.0"}
      - {name: 60/35 CE Bn, type: CE, size: Bn, rule: "51.5.0"}
      - {name: 127/35 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 161/35 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 216/35 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 219/35 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
  - id: 134/35
    name: 134/35 Inf Rgt
    parent: 35Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/134/35 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/134/35 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/134/35 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 137/35
    name: 137/35 Inf Rgt
    parent: 35Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/137/35 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/137/35 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/137/35 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 320/35
    name: 320/35 Inf Rgt
    parent: 35Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/320/35 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/320/35 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/320/35 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}

  - id: 75Inf
    name: 75th Inf Div
    size: Div
    colour: "#77f8bd"
    aliases: [75th Infantry Division]
    rule: "51.5.0"
    units:
      - {name: 75th Inf Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: 75/75 Recon Co, type: Recon, size: Co, rule: "51.5.0"}
      - {name: 750/75 Tk Bn, type: Tk, size: Bn, rule: "51.5.0"}
      - {name: 772/75 AT Bn, type: AT, size: Bn, rule: "51.5.0"}
      - {name: 275/75 CE Bn, type: CE, size: Bn, rule: "51.5.0"}
      - {name: 730/75 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 897/75 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 898/75 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 899/75 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
  - id: 289/75
    name: 289/75 Inf Rgt
    parent: 75Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/289/75 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/289/75 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/289/75 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 290/75
    name: 290/75 Inf Rgt
    parent: 75Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/290/75 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/290/75 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/290/75 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 291/75
    name: 291/75 Inf Rgt
    parent: 75Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 291/75 Inf Rgt unnamed 1, id: 291-75-unnamed-1, designation: "291/75 ?1", type: Inf, size: Bn, unnamed: true, rule: "51.5.0"}
      - {name: 291/75 Inf Rgt unnamed 2, id: 291-75-unnamed-2, designation: "291/75 ?2", type: Inf, size: Bn, unnamed: true, rule: "51.5.0"}
      - {name: 291/75 Inf Rgt unnamed 3, id: 291-75-unnamed-3, designation: "291/75 ?3", type: Inf, size: Bn, unnamed: true, rule: "51.5.0"}

  - id: 78Inf
    name: 78th Inf Div
    size: Div
    colour: "#8917a1"
    aliases: [78th Infantry Division]
    rule: "35.3.1"
    units:
      - {name: 78th Inf Div HQ, type: HQ, size: Div, aliases: [78xx Div HQ], rule: "35.3.1"}
      - {name: 78/78 Recon Co, type: Recon, size: Co, aliases: [78 Recon Co], rule: "35.3.1"}
      - {name: 709/78 Tk Bn, type: Tk, size: Bn, rule: "35.3.1"}
      - {name: 893/78 TD Bn, type: TD, size: Bn, rule: "35.3.1"}
      - {name: 303/78 CE Bn, type: CE, size: Bn, aliases: [303/78 Eng Bn], rule: "35.3.1"}
      - {name: 307/78 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 308/78 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 309/78 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 903/78 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
  - id: 309/78
    name: 309/78 Inf Rgt
    parent: 78Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/309/78 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/309/78 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/309/78 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 310/78
    name: 310/78 Inf Rgt
    parent: 78Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/310/78 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/310/78 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/310/78 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 311/78
    name: 311/78 Inf Rgt
    parent: 78Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/311/78 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/311/78 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/311/78 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}

  - id: 80Inf
    name: 80th Inf Div
    size: Div
    colour: "#d1ec13"
    aliases: [80th Infantry Division]
    rule: "51.5.0"
    units:
      - {name: 80th Inf Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: 80/80 Recon Co, type: Recon, size: Co, rule: "51.5.0"}
      - {name: 702/80 Tk Bn, type: Tk, size: Bn, rule: "51.5.0"}
      - {name: 610/80 TD Bn, type: TD, size: Bn, rule: "51.5.0"}
      - {name: 305/80 CE Bn, type: CE, size: Bn, rule: "51.5.0"}
      - {name: 313/80 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 314/80 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 315/80 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 905/80 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
  - id: 317/80
    name: 317/80 Inf Rgt
    parent: 80Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/317/80 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/317/80 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/317/80 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 318/80
    name: 318/80 Inf Rgt
    parent: 80Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/318/80 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/318/80 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/318/80 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 319/80
    name: 319/80 Inf Rgt
    parent: 80Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/319/80 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/319/80 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/319/80 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}

  - id: 83Inf
    name: 83rd Inf Div
    size: Div
    colour: "#77c3f8"
    aliases: [83rd Infantry Division]
    rule: "51.5.0"
    units:
      - {name: 83rd Inf Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: 83/83 Recon Co, type: Recon, size: Co, rule: "51.5.0"}
      - {name: 774/83 Tk Bn, type: Tk, size: Bn, rule: "51.5.0"}
      - {name: 772/83 TD Bn, type: TD, size: Bn, rule: "51.5.0"}
      - {name: 308/83 CE Bn, type: CE, size: Bn, rule: "51.5.0"}
      - {name: 322/83 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 323/83 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 324/83 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
      - {name: 908/83 FA Bn, type: FA, size: Bn, rule: "51.5.0"}
  - id: 329/83
    name: 329/83 Inf Rgt
    parent: 83Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/329/83 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/329/83 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/329/83 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 330/83
    name: 330/83 Inf Rgt
    parent: 83Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/330/83 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/330/83 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/330/83 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 331/83
    name: 331/83 Inf Rgt
    parent: 83Inf
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/331/83 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/331/83 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/331/83 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}

  - id: 84Inf
    name: 84th Inf Div
    size: Div
    colour: "#a1173f"
    aliases: [84th Infantry Division]
    rule: "53.0"
    units:
      - {name: 84th Inf Div HQ, type: HQ, size: Div, rule: "47.6.0"}
      - {name: 84/84 Recon Co, type: Recon, size: Co, rule: "47.6.0"}
      - {name: 771/84 Tk Bn, type: Tk, size: Bn, rule: "47.6.0"}
      - {name: 638/84 TD Bn, type: TD, size: Bn, rule: "47.6.0"}
      - {name: 309/84 CE Bn, type: CE, size: Bn, rule: "47.6.0"}
      - {name: 325/84 FA Bn, type: FA, size: Bn, rule: "47.6.0"}
      - {name: 326/84 FA Bn, type: FA, size: Bn, rule: "47.6.0"}
      - {name: 327/84 FA Bn, type: FA, size: Bn, rule: "47.6.0"}
      - {name: 909/84 FA Bn, type: FA, size: Bn, rule: "53.0"}
  - id: 333/84
    name: 333/84 Inf Rgt
    parent: 84Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/333/84 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/333/84 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/333/84 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 334/84
    name: 334/84 Inf Rgt
    parent: 84Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/334/84 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/334/84 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/334/84 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 335/84
    name: 335/84 Inf Rgt
    parent: 84Inf
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/335/84 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/335/84 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/335/84 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}

  - {id: 87Inf, name: 87th Inf Div, size: Div, colour: "#13ec13", unnamed: 19, rule: "53.0"}

  - {id: 90Inf, name: 90th Inf Div, size: Div, colour: "#9d77f8", unnamed: 18, rule: "53.0"}

  - id: 99Inf
    name: 99th Inf Div
    size: Div
    colour: "#a16717"
    aliases: [99th Infantry Division]
    rule: "35.3.1"
    units:
      - {name: 99th Inf Div HQ, type: HQ, size: Div, rule: "35.3.1"}
      - {name: 99/99 Recon Co, type: Recon, size: Co, rule: "35.3.1"}
      - {name: 801/99 AT Bn, type: AT, size: Bn, rule: "35.3.1"}
      - {name: 324/99 CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 370/99 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 371/99 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 372/99 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 924/99 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
  - id: 393/99
    name: 393/99 Inf Rgt
    parent: 99Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/393/99 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/393/99 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/393/99 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 394/99
    name: 394/99 Inf Rgt
    parent: 99Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/394/99 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/394/99 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/394/99 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 395/99
    name: 395/99 Inf Rgt
    parent: 99Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/395/99 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/395/99 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/395/99 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}

  - id: 106Inf
    name: 106th Inf Div
    size: Div
    colour: "#13ecd1"
    aliases: [106th Infantry Division]
    rule: "35.3.1"
    units:
      - {name: 106th Inf Div HQ, type: HQ, size: Div, rule: "35.3.1"}
      - {name: 106/106 Recon Co, type: Recon, size: Co, rule: "35.3.1"}
      - {name: 820/106 AT Bn, type: AT, size: Bn, rule: "35.3.1"}
      - {name: 81/106 CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 589/106 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 590/106 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 591/106 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 592/106 FA Bn, type: FA, size: Bn, rule: "35.3.1"}
  - id: 422/106
    name: 422/106 Inf Rgt
    parent: 106Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/422/106 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/422/106 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/422/106 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 423/106
    name: 423/106 Inf Rgt
    parent: 106Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/423/106 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/423/106 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/423/106 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
  - id: 424/106
    name: 424/106 Inf Rgt
    parent: 106Inf
    size: Rgt
    rule: "35.3.1"
    units:
      - {name: 1/424/106 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 2/424/106 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 3/424/106 Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}

  - {id: 17AB, name: 17th AB Div, size: Div, colour: "#f877e3", unnamed: 16, rule: "53.0"}

  - id: 82AB
    name: 82nd AB Div
    size: Div
    colour: "#62a117"
    rule: "53.0"
    units:
      - {name: 82nd AB Div HQ, type: HQ, size: Div, rule: "47.6.0"}
      - {name: Ldr Gavin, designation: Gavin, type: Ldr, rule: "53.0"}
      - {name: 2/401/82AB Glider Inf Bn, type: Glider Inf, size: Bn, rule: "47.6.0"}
      - {name: 740/82AB Tk Bn, type: Tk, size: Bn, rule: "53.0"}
      - {name: 307/82AB Para CE Bn, type: Para CE, size: Bn, aliases: [307/82AB Para Eng Bn], rule: "47.6.0"}
      - {name: 319/82AB Art Bn, type: Art, size: Bn, aliases: [319/82AB FA Bn], rule: "47.6.0"}
      - {name: 320/82AB Art Bn, type: Art, size: Bn, aliases: [320/82AB FA Bn], rule: "47.6.0"}
      - {name: 376/82AB Art Bn, type: Art, size: Bn, aliases: [376/82AB FA Bn], rule: "47.6.0"}
      - {name: 456/82AB Art Bn, type: Art, size: Bn, aliases: [456/82AB FA Bn], rule: "47.6.0"}
  - id: 504/82AB
    name: 504/82AB Para Inf Rgt
    parent: 82AB
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/504/82AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/504/82AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/504/82AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
  - id: 505/82AB
    name: 505/82AB Para Inf Rgt
    parent: 82AB
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/505/82AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/505/82AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/505/82AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
  - id: 508/82AB
    name: 508/82AB Para Inf Rgt
    parent: 82AB
    size: Rgt
    aliases: [508/82 Para Rgt]
    rule: "47.6.0"
    units:
      - {name: 1/508/82AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/508/82AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/508/82AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
  - id: 325/82AB
    name: 325/82AB Glider Inf Rgt
    parent: 82AB
    size: Rgt
    aliases: [325/82 Glider Rgt]
    rule: "47.6.0"
    units:
      - {name: 1/325/82AB Glider Inf Bn, type: Glider Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/325/82AB Glider Inf Bn, type: Glider Inf, size: Bn, rule: "47.6.0"}

  - id: 101AB
    name: 101st AB Div
    size: Div
    colour: "#1349ec"
    rule: "53.0"
    units:
      - {name: 101st AB Div HQ, type: HQ, size: Div, rule: "47.6.0"}
      - {name: Ldr McAuliffe, designation: McAuliffe, type: Ldr, rule: "53.0"}
      - {name: 1/401/101AB Glider Inf Bn, type: Glider Inf, size: Bn, rule: "47.6.0"}
      - {name: 705/101AB TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 326/101AB Para CE Bn, type: Para CE, size: Bn, aliases: [326/101AB CE Bn], rule: "47.6.0"}
      - {name: 321/101AB FA Bn, type: FA, size: Bn, rule: "47.6.0"}
      - {name: 377/101AB FA Bn, type: FA, size: Bn, rule: "47.6.0"}
      - {name: 463/101AB FA Bn, type: FA, size: Bn, rule: "47.6.0"}
      - {name: 907/101AB FA Bn, type: FA, size: Bn, rule: "47.6.0"}
  - id: 501/101AB
    name: 501/101AB Para Inf Rgt
    parent: 101AB
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/501/101AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/501/101AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/501/101AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
  - id: 502/101AB
    name: 502/101AB Para Inf Rgt
    parent: 101AB
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/502/101AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/502/101AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/502/101AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
  - id: 506/101AB
    name: 506/101AB Para Inf Rgt
    parent: 101AB
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/506/101AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/506/101AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: 3/506/101AB Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
  - id: 327/101AB
    name: 327/101AB Glider Inf Rgt
    parent: 101AB
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 1/327/101AB Glider Inf Bn, type: Glider Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/327/101AB Glider Inf Bn, type: Glider Inf, size: Bn, rule: "47.6.0"}
