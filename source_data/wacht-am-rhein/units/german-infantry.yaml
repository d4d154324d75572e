# yaml-language-server: $schema=../../../schemas/units.schema.json
# The parachute and Volksgrenadier divisions.
format: 1
nation: Wehrmacht
formations:
  - id: 3FJ
    name: 3rd Fj Div
    nation: Luftwaffe
    size: Div
    colour: "#13ecd1"
    aliases: [3rd FJ Division]
    inferred: Parachute troops take the air force's colours of 1.4.0.
    rule: "35.3.2"
    units:
      - {name: 3rd Fj Div HQ, type: HQ, size: Div, aliases: [3Fj Div HQ], rule: "35.3.2"}
      - {name: Erst/3Fj Para Inf Bn, type: Para Inf, size: Bn, aliases: [Erst/3Fj Inf Bn], rule: "35.3.2"}
      - {name: 3/3Fj AT Co, type: AT, size: Co, rule: "35.3.2"}
      - {name: 3/3Fj Pio Co, type: Pio, size: Co, rule: "35.3.2"}
      - {name: 3/3Fj Hvy Flak Co, designation: 3/3Fj, type: Flak, size: Co, aliases: [3/3Fj Hvy Mot Flak Co], rule: "35.3.2"}
      - {name: 3/I/3Fj Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: 3/III/3Fj Art Bn, type: Art, size: Bn, rule: "35.3.2"}
  - id: 5/3Fj
    name: 5/3Fj Para Inf Rgt
    parent: 3FJ
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/5/3Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
      - {name: II/5/3Fj Para Inf Bn, type: Para Inf, size: Bn, aliases: [II/5/3Fj Inf Bn], rule: "35.3.2"}
      - {name: III/5/3Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
  - id: 8/3Fj
    name: 8/3Fj Para Inf Rgt
    parent: 3FJ
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: I/8/3Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: II/8/3Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
      - {name: III/8/3Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "47.6.0"}
  - id: 9/3Fj
    name: 9/3Fj Para Inf Rgt
    parent: 3FJ
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/9/3Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
      - {name: II/9/3Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
      - {name: III/9/3Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}

  - id: 5FJ
    name: 5th Fj Div
    nation: Luftwaffe
    size: Div
    colour: "#f877e3"
    inferred: Parachute troops take the air force's colours of 1.4.0.
    rule: "35.3.2"
    units:
      - {name: 5th Fj Div HQ, type: HQ, size: Div, aliases: [5th Fj HQ], rule: "35.3.2"}
      - {name: Erst/5Fj Inf Bn, type: Inf, size: Bn, aliases: [Erst/5Fj Para Inf Bn], rule: "35.3.2"}
      - {name: 5/Fus/5Fj Para Inf Co, type: Para Inf, size: Co, aliases: [5 Fus/5Fj Para Inf Co], rule: "35.3.2"}
      - {name: 11/5Fj StG Co, type: StG, size: Co, rule: "35.3.2"}
      - {name: 5/5Fj AT Co, type: AT, size: Co, rule: "35.3.2"}
      - {name: 5/5Fj Pio Co, type: Pio, size: Co, rule: "35.3.2"}
      - {name: 5/5Fj Hvy Flak Co, designation: 5/5Fj, type: Flak, size: Co, aliases: [5/5Fj Mot Flak Co], rule: "35.3.2"}
      - {name: I/5/5Fj Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: III/5/5Fj Art Bn, type: Art, size: Bn, rule: "35.3.2"}
  - id: 13/5Fj
    name: 13/5Fj Para Inf Rgt
    parent: 5FJ
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/13/5Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
      - {name: II/13/5Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
      - {name: III/13/5Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
  - id: 14/5Fj
    name: 14/5Fj Para Inf Rgt
    parent: 5FJ
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/14/5Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
      - {name: II/14/5Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
      - {name: III/14/5Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
  - id: 15/5Fj
    name: 15/5Fj Para Inf Rgt
    parent: 5FJ
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/15/5Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
      - {name: II/15/5Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}
      - {name: III/15/5Fj Para Inf Bn, type: Para Inf, size: Bn, rule: "35.3.2"}

  - id: 9VG
    name: 9th VG Div
    size: Div
    colour: "#62a117"
    rule: "51.5.0"
    units:
      - {name: 9th VG Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: Fus/9 Inf Co, type: Inf, size: Co, rule: "51.5.0"}
      - {name: 9/Rec/9 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 9/9 AT Co, type: AT, size: Co, rule: "51.5.0"}
      - {name: 9/9 Pio Co, type: Pio, size: Co, rule: "51.5.0"}
  - id: 36/9
    name: 36/9 Inf Rgt
    parent: 9VG
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: I/36/9 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: II/36/9 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 57/9
    name: 57/9 Inf Rgt
    parent: 9VG
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: I/57/9 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: II/57/9 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 116/9
    name: 116/9 Inf Rgt
    parent: 9VG
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: I/116/9 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: II/116/9 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 9/9
    name: 9/9 Art Rgt
    parent: 9VG
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: II/9/9 Art Bn, type: Art, size: Bn, rule: "51.5.0"}
      - {name: III/9/9 Art Bn, type: Art, size: Bn, rule: "51.5.0"}

  - id: 12VG
    name: 12th VG Div
    size: Div
    colour: "#1349ec"
    rule: "35.3.2"
    units:
      - {name: 12th VG Div HQ, type: HQ, size: Div, aliases: [12VG Div HQ], rule: "35.3.2"}
      - {name: Fus/12 Inf Bn, type: Inf, size: Bn, aliases: [Fus/12VG Inf Bn], rule: "35.3.2"}
      - {name: 12/12 StG Co, type: StG, size: Co, aliases: [12 StG Co, 12/12VG StG Co], rule: "35.3.2"}
      - {name: 12/12 AT Co, type: AT, size: Co, aliases: [12/12VG AT Co], rule: "35.3.2"}
      - {name: 12/12 Pio Co, type: Pio, size: Co, aliases: [12/12VG Pio Co], rule: "35.3.2"}
  - id: 27/12
    name: 27/12 Inf Rgt
    parent: 12VG
    size: Rgt
    aliases: [27/12VG Inf Rgt]
    rule: "35.3.2"
    units:
      - {name: 27/12 Inf Rgt unnamed 1, id: 27-12-unnamed-1, designation: "27/12 ?1", type: Inf, size: Bn, unnamed: true, rule: "35.3.2"}
      - {name: 27/12 Inf Rgt unnamed 2, id: 27-12-unnamed-2, designation: "27/12 ?2", type: Inf, size: Bn, unnamed: true, rule: "35.3.2"}
  - id: 48/12
    name: 48/12 Inf Rgt
    parent: 12VG
    size: Rgt
    aliases: [48/12VG Inf Rgt]
    rule: "35.3.2"
    units:
      - {name: 48/12 Inf Rgt unnamed 1, id: 48-12-unnamed-1, designation: "48/12 ?1", type: Inf, size: Bn, unnamed: true, rule: "35.3.2"}
      - {name: 48/12 Inf Rgt unnamed 2, id: 48-12-unnamed-2, designation: "48/12 ?2", type: Inf, size: Bn, unnamed: true, rule: "35.3.2"}
  - id: 89/12
    name: 89/12 Inf Rgt
    parent: 12VG
    size: Rgt
    aliases: [89/12VG Inf Rgt]
    rule: "35.3.2"
    units:
      - {name: I/89/12VG Inf Bn, type: Inf, size: Bn, aliases: [I/89/12 Inf Bn], rule: "35.3.2"}
      - {name: II/89/12VG Inf Bn, type: Inf, size: Bn, aliases: [II/89/12 Inf Bn], rule: "35.3.2"}
  - id: 12/12
    name: 12/12 Art Rgt
    parent: 12VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: II/12/12 Art Bn, type: Art, size: Bn, aliases: [II/12/12VG Art Bn], rule: "35.3.2"}
      - {name: III/12/12 Art Bn, type: Art, size: Bn, aliases: [III/12/12VG Art Bn], rule: "35.3.2"}

  - id: 18VG
    name: 18th VG Div
    size: Div
    colour: "#f87d77"
    rule: "35.3.2"
    units:
      - {name: 18th VG Div HQ, type: HQ, size: Div, aliases: [18th VG HQ], rule: "35.3.2"}
      - {name: 18/Fus/18 Inf Bn, type: Inf, size: Bn, aliases: [18 Fus/18 Inf Bn, 18Fus/18 Inf Bn], rule: "35.3.2"}
      - {name: 244/18 StG Co, type: StG, size: Co, rule: "35.3.2"}
      - {name: 1818/18 Het Co, type: Het, size: Co, aliases: [1818/18 Hetz Co], rule: "35.3.2"}
      - {name: 1818/18 AT Co, type: AT, size: Co, rule: "35.3.2"}
      - {name: 1818/18 Pio Co, type: Pio, size: Co, rule: "35.3.2"}
  - id: 293/18
    name: 293/18 Inf Rgt
    parent: 18VG
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: I/293/18 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: II/293/18 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 294/18
    name: 294/18 Inf Rgt
    parent: 18VG
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: I/294/18 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: II/294/18 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 295/18
    name: 295/18 Inf Rgt
    parent: 18VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/295/18 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/295/18 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 1818/18
    name: 1818/18 Art Rgt
    parent: 18VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: II/1818/18 Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: III/1818/18 Art Bn, type: Art, size: Bn, rule: "35.3.2"}

  - id: 26VG
    name: 26th VG Div
    size: Div
    colour: "#17a145"
    aliases: [26th Div]
    rule: "35.3.2"
    units:
      - {name: 26th VG Div HQ, type: HQ, size: Div, aliases: [26th VG HQ], rule: "35.3.2"}
      - {name: Ldr Kokott, designation: Kokott, type: Ldr, rule: "35.3.2"}
      - {name: Kunkel/Fus/26 Inf Bn, type: Inf, size: Bn, aliases: [Kunkle Fus/26 Inf Bn, Fus/Kunkel/26 Inf Bn], rule: "35.3.2"}
      - {name: 26/26 Het Co, type: Het, size: Co, aliases: [26/26 Hetz Co], rule: "35.3.2"}
      - {name: 26/26 AT Co, type: AT, size: Co, rule: "35.3.2"}
      - {name: 26/26 Pio Co, type: Pio, size: Co, rule: "35.3.2"}
  - id: 39/26
    name: 39/26 Inf Rgt
    parent: 26VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/39/26 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/39/26 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 77/26
    name: 77/26 Inf Rgt
    parent: 26VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/77/26 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/77/26 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 78/26
    name: 78/26 Inf Rgt
    parent: 26VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/78/26 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/78/26 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 26/26
    name: 26/26 Art Rgt
    parent: 26VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: II/26/26 Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: III/26/26 Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: IV/26/26 Art Bn, type: Art, size: Bn, rule: "35.3.2"}

  - id: 62VG
    name: 62nd VG Div
    size: Div
    colour: "#9b13ec"
    rule: "35.3.2"
    units:
      - {name: 62nd VG Div HQ, type: HQ, size: Div, aliases: [62nd VG HQ], rule: "35.3.2"}
      - {name: 162/Fus/62 Inf Bn, type: Inf, size: Bn, aliases: [162 Fus/62 Inf Bn, 162Fus/62 Inf Bn], rule: "35.3.2"}
      - {name: 1162/62 Het Co, type: Het, size: Co, aliases: [1162/62 Hetz Co], rule: "35.3.2"}
      - {name: 162/62 AT Co, type: AT, size: Co, rule: "35.3.2"}
      - {name: 162/62 Pio Co, type: Pio, size: Co, rule: "35.3.2"}
  - id: 164/62
    name: 164/62 Inf Rgt
    parent: 62VG
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: I/164/62 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: II/164/62 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 183/62
    name: 183/62 Inf Rgt
    parent: 62VG
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: I/183/62 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: II/183/62 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 190/62
    name: 190/62 Inf Rgt
    parent: 62VG
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: I/190/62 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: II/190/62 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 162/62
    name: 162/62 Art Rgt
    parent: 62VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: II/162/62 Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: III/162/62 Art Bn, type: Art, size: Bn, rule: "35.3.2"}

  - id: 79VG
    name: 79th VG Div
    size: Div
    colour: "#f8ed77"
    rule: "51.5.0"
    units:
      - {name: 79th VG Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: Fus/79 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 179/79 Pio Co, type: Pio, size: Co, rule: "51.5.0"}
  - id: 208/79
    name: 208/79 Inf Rgt
    parent: 79VG
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: I/208/79 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: II/208/79 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 212/79
    name: 212/79 Inf Rgt
    parent: 79VG
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: I/212/79 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: II/212/79 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 226/79
    name: 226/79 Inf Rgt
    parent: 79VG
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: I/226/79 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: II/226/79 Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: 179/79
    name: 179/79 Art Rgt
    parent: 79VG
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: II/179/79 Art Bn, type: Art, size: Bn, rule: "51.5.0"}
      - {name: III/179/79 Art Bn, type: Art, size: Bn, rule: "51.5.0"}

  - {id: 167VG, name: 167th VG Div, size: Div, colour: "#1784a1", unnamed: 13, rule: "53.0"}

  - id: 212VG
    name: 212th VG Div
    size: Div
    colour: "#ec137f"
    rule: "35.3.2"
    units:
      - {name: 212th VG Div HQ, type: HQ, size: Div, aliases: [212th VG HQ], rule: "35.3.2"}
      - {name: Fus/212 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: 212/Rec/212 Inf Co, type: Inf, size: Co, aliases: [212 Rec Co], rule: "35.3.2"}
      - {name: 1212/212 StG Co, type: StG, size: Co, rule: "35.3.2"}
      - {name: 212/212 AT Co, type: AT, size: Co, rule: "35.3.2"}
      - {name: 212/212 Pio Co, type: Pio, size: Co, rule: "35.3.2"}
  - id: 316/212
    name: 316/212 Inf Rgt
    parent: 212VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/316/212 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/316/212 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 320/212
    name: 320/212 Inf Rgt
    parent: 212VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/320/212 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/320/212 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 423/212
    name: 423/212 Inf Rgt
    parent: 212VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/423/212 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/423/212 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 212/212
    name: 212/212 Art Rgt
    parent: 212VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: II/212/212 Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: III/212/212 Art Bn, type: Art, size: Bn, rule: "35.3.2"}

  - id: 246VG
    name: 246th VG Div
    size: Div
    colour: "#92f877"
    rule: "47.6.0"
    units:
      - {name: 246th VG Div HQ, type: HQ, size: Div, rule: "47.6.0"}
      - {name: Fus/246 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 246/246 AT Co, type: AT, size: Co, rule: "47.6.0"}
      - {name: 246/246 Pio Co, type: Pio, size: Co, rule: "47.6.0"}
  - id: 352/246
    name: 352/246 Inf Rgt
    parent: 246VG
    size: Rgt
    aliases: [352nd Inf Rgt]
    rule: "53.0"
    units:
      - {name: 352/246 Inf Rgt unnamed 1, id: 352-246-unnamed-1, designation: "352/246 ?1", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 352/246 Inf Rgt unnamed 2, id: 352-246-unnamed-2, designation: "352/246 ?2", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
  - id: 404/246
    name: 404/246 Inf Rgt
    parent: 246VG
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 404/246 Inf Rgt unnamed 1, id: 404-246-unnamed-1, designation: "404/246 ?1", type: Inf, size: Bn, unnamed: true, rule: "47.6.0"}
      - {name: 404/246 Inf Rgt unnamed 2, id: 404-246-unnamed-2, designation: "404/246 ?2", type: Inf, size: Bn, unnamed: true, rule: "47.6.0"}
  - id: 689/246
    name: 689/246 Inf Rgt
    parent: 246VG
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: 689/246 Inf Rgt unnamed 1, id: 689-246-unnamed-1, designation: "689/246 ?1", type: Inf, size: Bn, unnamed: true, rule: "47.6.0"}
      - {name: 689/246 Inf Rgt unnamed 2, id: 689-246-unnamed-2, designation: "689/246 ?2", type: Inf, size: Bn, unnamed: true, rule: "47.6.0"}
  - id: 246/246
    name: 246/246 Art Rgt
    parent: 246VG
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: I/246/246 Art Bn, type: Art, size: Bn, rule: "47.6.0"}
      - {name: II/246/246 Art Bn, type: Art, size: Bn, rule: "47.6.0"}

  - id: 272VG
    name: 272nd VG Div
    size: Div
    colour: "#2217a1"
    rule: "35.3.2"
    units:
      - {name: 272nd VG Div HQ, type: HQ, size: Div, aliases: [272nd VG HQ], rule: "35.3.2"}
      - {name: Fus/272 Inf Co, type: Inf, size: Co, aliases: [272/272 Fus Co], rule: "35.3.2"}
      - {name: 272/272 Het Co, type: Het, size: Co, aliases: [272/272 Hetz Co], rule: "35.3.2"}
      - {name: 272/272 AT Co, type: AT, size: Co, rule: "35.3.2"}
      - {name: 272/272 Pio Co, type: Pio, size: Co, rule: "35.3.2"}
  - id: 980/272
    name: 980/272 Inf Rgt
    parent: 272VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/980/272 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/980/272 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 981/272
    name: 981/272 Inf Rgt
    parent: 272VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/981/272 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/981/272 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 982/272
    name: 982/272 Inf Rgt
    parent: 272VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/982/272 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/982/272 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 272/272
    name: 272/272 Art Rgt
    parent: 272VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: II/272/272 Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: III/272/272 Art Bn, type: Art, size: Bn, rule: "35.3.2"}

  - id: 276VG
    name: 276th VG Div
    size: Div
    colour: "#ec6413"
    rule: "35.3.2"
    units:
      - {name: 276th VG Div HQ, type: HQ, size: Div, aliases: [276th VG HQ], rule: "35.3.2"}
      - {name: Fus/276 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: 1276/276 AT Co, type: AT, size: Co, rule: "35.3.2"}
      - {name: 276/276 Pio Co, type: Pio, size: Co, rule: "35.3.2"}
  - id: 986/276
    name: 986/276 Inf Rgt
    parent: 276VG
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: I/986/276 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: II/986/276 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 987/276
    name: 987/276 Inf Rgt
    parent: 276VG
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: I/987/276 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: II/987/276 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 988/276
    name: 988/276 Inf Rgt
    parent: 276VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/988/276 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/988/276 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 1276/276
    name: 1276/276 Art Rgt
    parent: 276VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: II/1276/276 Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: III/1276/276 Art Bn, type: Art, size: Bn, rule: "35.3.2"}

  - id: 277VG
    name: 277th VG Div
    size: Div
    colour: "#77f8cd"
    rule: "35.3.2"
    units:
      - {name: 277th VG Div HQ, type: HQ, size: Div, aliases: [277VG Div HQ], rule: "35.3.2"}
      - {name: Fus/277VG Inf Co, type: Inf, size: Co, aliases: [Fus/277 Inf Co], rule: "35.3.2"}
      - {name: 277/277VG Het Co, type: Het, size: Co, aliases: [277/277VG Hetz Co, 277/277 Het Co], rule: "35.3.2"}
      - {name: 277/277VG AT Co, type: AT, size: Co, aliases: [277/277 AT Co], rule: "35.3.2"}
      - {name: 277/277VG Pio Co, type: Pio, size: Co, aliases: [277/277 Pio Co], rule: "35.3.2"}
  - id: 989/277VG
    name: 989/277VG Inf Rgt
    parent: 277VG
    size: Rgt
    aliases: [989/277 Inf Rgt]
    rule: "35.3.2"
    units:
      - {name: I/989/277VG Inf Bn, type: Inf, size: Bn, aliases: [I/989/277 Inf Bn], rule: "35.3.2"}
      - {name: II/989/277VG Inf Bn, type: Inf, size: Bn, aliases: [II/989/277 Inf Bn], rule: "35.3.2"}
  - id: 990/277VG
    name: 990/277VG Inf Rgt
    parent: 277VG
    size: Rgt
    aliases: [990/277 Inf Rgt]
    rule: "35.3.2"
    units:
      - {name: 990/277VG Inf Rgt unnamed 1, id: 990-277vg-unnamed-1, designation: "990/277VG ?1", type: Inf, size: Bn, unnamed: true, rule: "35.3.2"}
      - {name: 990/277VG Inf Rgt unnamed 2, id: 990-277vg-unnamed-2, designation: "990/277VG ?2", type: Inf, size: Bn, unnamed: true, rule: "35.3.2"}
  - id: 991/277VG
    name: 991/277VG Inf Rgt
    parent: 277VG
    size: Rgt
    aliases: [991/277 Inf Rgt]
    rule: "35.3.2"
    units:
      - {name: I/991/277VG Inf Bn, type: Inf, size: Bn, aliases: [I/991/277 Inf Bn], rule: "35.3.2"}
      - {name: II/991/277VG Inf Bn, type: Inf, size: Bn, aliases: [II/991/277 Inf Bn], rule: "35.3.2"}
  - id: 277/277VG
    name: 277/277VG Art Rgt
    parent: 277VG
    size: Rgt
    aliases: [277/277 Art Rgt]
    rule: "35.3.2"
    units:
      - {name: 277/277VG Art Rgt unnamed 1, id: 277-277vg-unnamed-1, designation: "277/277VG ?1", type: Art, size: Bn, unnamed: true, rule: "35.3.2"}
      - {name: 277/277VG Art Rgt unnamed 2, id: 277-277vg-unnamed-2, designation: "277/277VG ?2", type: Art, size: Bn, unnamed: true, rule: "35.3.2"}

  - id: 326VG
    name: 326th VG Div
    size: Div
    colour: "#9b17a1"
    aliases: [326VG Div]
    rule: "35.3.2"
    units:
      - {name: 326th VG Div HQ, type: HQ, size: Div, aliases: [326VG Div HQ], rule: "35.3.2"}
      - {name: Fus/326VG Inf Bn, type: Inf, size: Bn, aliases: [Fus/326 Inf Co], note: "A battalion in 35.3.2, a company in 47.6.0.", rule: "35.3.2"}
      - {name: 326/326VG AT Co, type: AT, size: Co, aliases: [326/326 At Co], rule: "35.3.2"}
      - {name: 326/326VG Pio Co, type: Pio, size: Co, aliases: [326/326 Pio Co], rule: "35.3.2"}
  - id: 751/326VG
    name: 751/326VG Inf Rgt
    parent: 326VG
    size: Rgt
    aliases: [751/326 Inf Rgt]
    rule: "35.3.2"
    units:
      - {name: I/751/326VG Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/751/326VG Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 752/326VG
    name: 752/326VG Inf Rgt
    parent: 326VG
    size: Rgt
    aliases: [752/326 Inf Rgt, 752 Inf Rgt]
    rule: "35.3.2"
    units:
      - {name: I/752/326VG Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/752/326VG Inf Bn, type: Inf, size: Bn, aliases: [II/752/326 Inf Bn], rule: "35.3.2"}
  - id: 753/326VG
    name: 753/326VG Inf Rgt
    parent: 326VG
    size: Rgt
    aliases: [753/326 Inf Rgt]
    rule: "35.3.2"
    units:
      - {name: I/753/326VG Inf Bn, type: Inf, size: Bn, aliases: [I/753/326 Inf Bn], rule: "35.3.2"}
      - {name: II/753/326 Inf Bn, type: Inf, size: Bn, aliases: [II/753/326VG Inf Bn], rule: "53.0"}
  - id: 326/326VG
    name: 326/326VG Art Rgt
    parent: 326VG
    size: Rgt
    aliases: [326/326 Art Rgt]
    rule: "35.3.2"
    units:
      - {name: II/326/326VG Art Bn, type: Art, size: Bn, aliases: [II/326/326 Art Bn], rule: "35.3.2"}
      - {name: III/326/326VG Art Bn, type: Art, size: Bn, aliases: [III/326/326 Art Bn], rule: "35.3.2"}

  - {id: 340VG, name: 340th VG Div, size: Div, colour: "#b6ec13", unnamed: 10, rule: "53.0"}

  - id: 352VG
    name: 352nd VG Div
    size: Div
    colour: "#77b2f8"
    rule: "35.3.2"
    units:
      - {name: 352nd VG Div HQ, type: HQ, size: Div, aliases: [352nd VG HQ], rule: "35.3.2"}
      - {name: 352/Fus/352 Inf Bn, type: Inf, size: Bn, aliases: [352 Fus/352 Inf Bn], rule: "35.3.2"}
      - {name: 352/352 Het Co, type: Het, size: Co, aliases: [352/352 Hetz Co], rule: "35.3.2"}
      - {name: 352/352 AT Co, type: AT, size: Co, rule: "35.3.2"}
      - {name: 352/352 Pio Co, type: Pio, size: Co, rule: "35.3.2"}
  - id: 914/352
    name: 914/352 Inf Rgt
    parent: 352VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/914/352 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/914/352 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 915/352
    name: 915/352 Inf Rgt
    parent: 352VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/915/352 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/915/352 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 916/352
    name: 916/352 Inf Rgt
    parent: 352VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/916/352 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/916/352 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 352/352
    name: 352/352 Art Rgt
    parent: 352VG
    size: Rgt
    aliases: [352 Art Rgt]
    rule: "35.3.2"
    units:
      - {name: 352/352 Art Rgt unnamed 1, id: 352-352-unnamed-1, designation: "352/352 ?1", type: Art, size: Bn, unnamed: true, rule: "35.3.2"}
      - {name: 352/352 Art Rgt unnamed 2, id: 352-352-unnamed-2, designation: "352/352 ?2", type: Art, size: Bn, unnamed: true, rule: "35.3.2"}

  - id: 560VG
    name: 560th VG Div
    size: Div
    colour: "#a1172e"
    rule: "35.3.2"
    units:
      - {name: 560th VG Div HQ, type: HQ, size: Div, aliases: [560th VG HQ], rule: "35.3.2"}
      - {name: 1560/Fus/560 Inf Bn, type: Inf, size: Bn, aliases: [1560 Fus/560 Inf Bn, Fus/1560/560 Inf Bn], rule: "35.3.2"}
      - {name: 1560/560 Het Co, type: Het, size: Co, rule: "53.0"}
      - {name: 1560/560 AT Co, type: AT, size: Co, rule: "53.0"}
      - {name: 1560/560 Pio Co, type: Pio, size: Co, rule: "35.3.2"}
  - id: 1128/560
    name: 1128/560 Inf Rgt
    parent: 560VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/1128/560 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: II/1128/560 Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
  - id: 1129/560
    name: 1129/560 Inf Rgt
    parent: 560VG
    size: Rgt
    rule: "47.6.0"
    units:
      - {name: I/1129/560 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: II/1129/560 Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
  - id: 1130/560
    name: 1130/560 Inf Rgt
    parent: 560VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: 1130/560 Inf Rgt unnamed 1, id: 1130-560-unnamed-1, designation: "1130/560 ?1", type: Inf, size: Bn, unnamed: true, rule: "35.3.2"}
      - {name: 1130/560 Inf Rgt unnamed 2, id: 1130-560-unnamed-2, designation: "1130/560 ?2", type: Inf, size: Bn, unnamed: true, rule: "35.3.2"}
  - id: 1560/560
    name: 1560/560 Art Rgt
    parent: 560VG
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: II/1560/560 Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: III/1560/560 Art Bn, type: Art, size: Bn, rule: "53.0"}
