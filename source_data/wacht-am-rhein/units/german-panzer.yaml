# yaml-language-server: $schema=../../../schemas/units.schema.json
# The army's panzer and panzergrenadier divisions and brigades.
format: 1
nation: Wehrmacht
formations:
  - id: 2Pz
    name: 2nd Pz Div
    size: Div
    colour: "#171da1"
    aliases: [2Pz Div]
    rule: "35.3.2"
    units:
      - {name: 2nd Pz Div HQ, type: HQ, size: Div, aliases: [2nd Pz HQ, 2Pz HQ], rule: "35.3.2"}
      - {name: Ldr vLchrt, designation: vLchrt, type: Ldr, aliases: [Ldr v Lchrt], rule: "35.3.2"}
      - {name: 38/2P Mot AT Co, type: Mot AT, size: Co, aliases: [38/2P At Co], rule: "35.3.2"}
  - id: Coch
    name: KG Coch
    parent: 2Pz
    size: KG
    rule: "35.3.2"
    units:
      - {name: 1/Coch/2P hybrid Co, type: hybrid, size: Co, aliases: [1/Coch/2Pz hybrid, "KG Coch #1/2P PzV Co"], rule: "35.3.2"}
      - {name: 2/Coch/2P hybrid Co, type: hybrid, size: Co, aliases: [2/Coch/2Pz hybrid, "KG Coch #2/2P PzV Co"], rule: "35.3.2"}
      - {name: 3/Coch/2P hybrid Co, type: hybrid, size: Co, aliases: [3/Coch/2Pz hybrid, "KG Coch #3/2P PzV Co"], rule: "35.3.2"}
      - {name: 1/38/Coch/2P PzG Pio Co, type: PzG Pio, size: Co, aliases: [1/38/Coch/2Pz PzG Pio Co, KG Coch 1/38/2P PzGd Pio Co], rule: "35.3.2"}
      - {name: I/74/Coch/2P SPA Bn, type: SPA, size: Bn, aliases: [1/74/Coch/2P SPA Bn, I/74/Coch/2Pz SP Art Bn], rule: "47.6.0"}
  - id: Gutt
    name: KG Gutt
    parent: 2Pz
    size: KG
    rule: "35.3.2"
    units:
      - {name: I/2/Gutt/2P Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [I/2/2P Mot Inf Bn, I/2/Gutt/2Pz Mot Inf Bn], rule: "35.3.2"}
      - {name: Gutt/2P V Co, designation: Gutt/2P, type: PzV, size: Co, aliases: [Gutt/2P PzV Co, Gutt/2Pz V Co, KG Gutt/2P PzV Co], rule: "35.3.2"}
      - {name: Gutt/2P JpIV Co, type: JpIV, size: Co, aliases: [Gutt/2Pz JpIV Co, KG Gutt/2P JpIV Co], rule: "35.3.2"}
      - {name: 3/38/2P Mot Pio Co, type: Mot Pio, size: Co, aliases: [3/38 Mot Pio Co, 3/38/2Pz Mot Pio Co], rule: "35.3.2"}
      - {name: II/74/Gutt/2P Art Bn, type: Art, size: Bn, aliases: [II/74/Gutt Art Bn, Gutt/II/74/2P Art Bn, II/74/Gutt/2Pz Art Bn, KG Gutt II/74/2P Art Bn], rule: "35.3.2"}
  - id: Holt
    name: KG Holt
    parent: 2Pz
    size: KG
    rule: "35.3.2"
    units:
      - {name: II/2/Holt/2P Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [II/2/Holt/2Pz Mot Inf Bn, KG Holt II/2/2P Mot Inf Bn], rule: "35.3.2"}
      - {name: I/304/Holt/2P Bicycle Inf Bn, designation: I/304/Holt/2P, type: Bicycle, size: Bn, aliases: [I/304/Holt/2Pz Bicycle Bn, KG Holt I/304/2P Bicycle Inf Bn], rule: "35.3.2"}
      - {name: Holt/2P IV Co, designation: Holt/2P, type: PzIV, size: Co, aliases: [Holt/2P PzIV Co, Holt/2Pz IV Co, KG Holt/2P PzIV Co], rule: "35.3.2"}
      - {name: Holt/2P StG Co, type: StG, size: Co, aliases: [Holt StG Co, KG Holt StG Co, Holt/2Pz StG Co], rule: "35.3.2"}
      - {name: 2/38/Holt/2P Mot Pio Co, type: Mot Pio, size: Co, aliases: [2/38/Holt/2Pz Mot Pio Co, KG Holt 2/38/2P Mot Pio Co], rule: "35.3.2"}
      - {name: III/74/Holt/2P Art Bn, type: Art, size: Bn, aliases: [III/74/Holt/2Pz Art Bn, KG Holt III/74/2P Art Bn], rule: "35.3.2"}
  - id: vBom
    name: KG vBom
    parent: 2Pz
    size: KG
    aliases: [KG vBohm]
    rule: "35.3.2"
    units:
      - {name: 2Auf/vBom/2P Recon Bn, type: Recon, size: Bn, aliases: [2Auf.VBohm Recon Bn, 2Auf/vBohm/2P Recon Bn, 2Auf/VBom/2Pz Arm Recon Bn, KG vBohm 2Aüf/2P Arm Recon Bn], rule: "35.3.2"}

  - id: 9Pz
    name: 9th Pz Div
    size: Div
    colour: "#ec4913"
    rule: "51.5.0"
    units:
      - {name: 9th Pz Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: 50/9P Mot AT Co, type: Mot AT, size: Co, rule: "51.5.0"}
      - {name: 301/9P VI Co, designation: 301/9P, type: PzVI, size: Co, rule: "51.5.0"}
      - {name: Auf/60/9P Recon Bn, type: Recon, size: Bn, rule: "51.5.0"}
  - id: 11/9P
    name: KG 11/9P
    parent: 9Pz
    size: KG
    inferred: "Its counters share the mark 11, where others have a battle group's name."
    rule: "51.5.0"
    units:
      - {name: I/11/9P Bicycle Bn, type: Bicycle, size: Bn, rule: "51.5.0"}
      - {name: II/11/9P Mot Inf Bn, type: Mot Inf, size: Bn, rule: "51.5.0"}
      - {name: 11/9P StG Co, type: StG, size: Co, rule: "51.5.0"}
      - {name: 11/9P IV Co, designation: 11/9P, type: PzIV, size: Co, rule: "51.5.0"}
      - {name: 2/86/11/9P Mot Pio Co, type: Mot Pio, size: Co, rule: "51.5.0"}
      - {name: III/102/11/9P Art Bn, type: Art, size: Bn, rule: "51.5.0"}
  - id: 33/9P
    name: KG 33/9P
    parent: 9Pz
    size: KG
    inferred: "Its counters share the mark 33, where others have a battle group's name."
    rule: "51.5.0"
    units:
      - {name: 1/33/9P hybrid Co, type: hybrid, size: Co, rule: "51.5.0"}
      - {name: 2/33/9P hybrid Co, type: hybrid, size: Co, rule: "51.5.0"}
      - {name: 3/33/9P hybrid Co, type: hybrid, size: Co, rule: "51.5.0"}
      - {name: 1/86/33/9P PzG Pio Co, type: PzG Pio, size: Co, rule: "51.5.0"}
      - {name: I/102/33/9P SPA Bn, type: SPA, size: Bn, rule: "51.5.0"}
  - id: Ding
    name: KG Ding
    parent: 9Pz
    size: KG
    rule: "51.5.0"
    units:
      - {name: I/10/Ding/9P Mot Inf Bn, type: Mot Inf, size: Bn, rule: "51.5.0"}
      - {name: Ding/9P V Co, designation: Ding/9P, type: PzV, size: Co, rule: "51.5.0"}
      - {name: Ding/9P JpIV Co, type: JpIV, size: Co, rule: "51.5.0"}
      - {name: 3/86/Ding/9P Mot Pio Co, type: Mot Pio, size: Co, rule: "51.5.0"}
      - {name: II/102/Ding/9P Art Bn, type: Art, size: Bn, rule: "51.5.0"}

  - {id: 11Pz, name: 11th Pz Div, size: Div, colour: "#77f8bd", unnamed: 19, rule: "37.4.1"}

  - id: 116Pz
    name: 116th Pz Div
    size: Div
    colour: "#8917a1"
    rule: "35.3.2"
    units:
      - {name: 116th Pz Div HQ, type: HQ, size: Div, aliases: [116th Pz HQ], rule: "35.3.2"}
      - {name: 228/116P Mot AT Co, type: Mot AT, size: Co, aliases: [228/116P AT Co], rule: "35.3.2"}
      - {name: Res/116P JpIV Co, type: JpIV, size: Co, rule: "35.3.2"}
      - {name: Res/116P StG Co, type: StG, size: Co, rule: "35.3.2"}
  - id: Bayer
    name: KG Bayer
    parent: 116Pz
    size: KG
    rule: "35.3.2"
    units:
      - {name: 1/Bayer/116P hybrid Co, type: hybrid, size: Co, aliases: ["KG Bayer #1/116P MkV Co"], rule: "35.3.2"}
      - {name: 2/Bayer/116P hybrid Co, type: hybrid, size: Co, aliases: ["KG Bayer #2/116P PzV Co"], rule: "35.3.2"}
      - {name: 3/Bayer/116P hybrid Co, type: hybrid, size: Co, aliases: ["KG Bayer #3/116P StG Co"], rule: "35.3.2"}
      - {name: Bayer/116P JIV Co, designation: Bayer/116P, type: JpIV, size: Co, aliases: [KG Bayer/116P JIV Co], rule: "35.3.2"}
      - {name: 1/675/Bayer/116P PzG Pio Co, type: PzG Pio, size: Co, aliases: [KG Bayer 1/675/116P Pio Co], rule: "35.3.2"}
      - {name: I/146/Bayer/116P SPA Bn, type: SPA, size: Bn, aliases: [KG Bayer I/146/116P SP Art Bn], rule: "35.3.2"}
  - id: Voght
    name: KG Voght
    parent: 116Pz
    size: KG
    rule: "35.3.2"
    units:
      - {name: I/156/Voght/116P Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [KG Voght I/156/116P Mot Inf Bn], rule: "35.3.2"}
      - {name: II/156/Voght/116P Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [II/156/Voght/116P Inf Bn, KG Voght II/156/116P Mot Inf Bn], rule: "35.3.2"}
      - {name: Voght/116P IV Co, designation: Voght/116P, type: PzIV, size: Co, aliases: [Voght/116P PzIV Co, KG Voght/116P PzIV Co], rule: "35.3.2"}
      - {name: 3/675/Voght/116P Mot Pio Co, type: Mot Pio, size: Co, aliases: [KG Voght 3/675/116P Mot Pio Co], rule: "35.3.2"}
      - {name: III/146/Voght/116P Art Bn, type: Art, size: Bn, aliases: [KG Voght III/146/116P Art Bn], rule: "35.3.2"}
  - id: Zand
    name: KG Zand
    parent: 116Pz
    size: KG
    rule: "35.3.2"
    units:
      - {name: 1/Zand/116P hybrid Co, type: hybrid, size: Co, aliases: ["KG Zand #1/116P PzV Co"], rule: "35.3.2"}
      - {name: 2/Zand/116P hybrid Co, type: hybrid, size: Co, aliases: ["KG Zand #2/116P PzIV Co"], rule: "35.3.2"}
      - {name: 3/Zand/116P hybrid Co, type: hybrid, size: Co, aliases: ["KG Zand #3/116P StG Co"], rule: "35.3.2"}
      - {name: 2/675/Zand/116P Mot Pio Co, type: Mot Pio, size: Co, aliases: [Kg Zand 2/675/116P Mot Pio Co], rule: "35.3.2"}
      - {name: II/146/Zand/116P Art Bn, type: Art, size: Bn, aliases: [KG Zand II/146/116P Art Bn], rule: "35.3.2"}
  - id: Steph
    name: KG Steph
    parent: 116Pz
    size: KG
    rule: "35.3.2"
    units:
      - {name: Steph/116P Recon Bn, type: Recon, size: Bn, aliases: [Steph Recon Bn, KG Steph/116P Arm Recon Bn], rule: "35.3.2"}

  - id: Lehr
    name: Lehr Pz Div
    size: Div
    colour: "#d1ec13"
    aliases: [Pz Lehr Div]
    rule: "47.6.0"
    units:
      - {name: Lehr Pz Div HQ, type: HQ, size: Div, aliases: [Lehr HQ], rule: "47.6.0"}
      - {name: 130/Lehr AT Co, type: AT, size: Co, rule: "47.6.0"}
      - {name: 559/Lehr JpV Co, type: JpV, size: Co, rule: "47.6.0"}
      - {name: 559/Lehr IV Co, designation: 559/Lehr, type: PzIV, size: Co, aliases: [559/Lehr JIV Co], note: "Printed as IV in 29.1.0 and 47.6.0, as JIV in 51.5.0.", rule: "47.6.0"}
  - id: Haus
    name: KG Haus
    parent: Lehr
    size: KG
    aliases: [KG Haus BG]
    rule: "47.6.0"
    units:
      - {name: 1/Haus/Lehr hybrid Co, type: hybrid, size: Co, rule: "47.6.0"}
      - {name: 2/Haus/Lehr hybrid Co, type: hybrid, size: Co, rule: "47.6.0"}
      - {name: 3/Haus/Lehr hybrid Co, type: hybrid, size: Co, rule: "47.6.0"}
      - {name: II/901/Haus/Lehr Mot Inf Bn, type: Mot Inf, size: Bn, rule: "47.6.0"}
      - {name: III/130/Haus/Lehr Art Bn, type: Art, size: Bn, rule: "47.6.0"}
  - id: vFall
    name: KG vFall
    parent: Lehr
    size: KG
    rule: "47.6.0"
    units:
      - {name: 1/vFall/Lehr hybrid Co, type: hybrid, size: Co, rule: "47.6.0"}
      - {name: 2/vFall/Lehr hybrid Co, type: hybrid, size: Co, rule: "47.6.0"}
      - {name: II/130/vFall/Lehr Mot Pio Co, type: Mot Pio, size: Co, rule: "47.6.0"}
      - {name: II/130/vFall/Lehr Art Bn, type: Art, size: Bn, rule: "47.6.0"}
  - id: vPors
    name: KG vPors
    parent: Lehr
    size: KG
    rule: "47.6.0"
    units:
      - {name: 1/vPors/Lehr hybrid Co, type: hybrid, size: Co, rule: "47.6.0"}
      - {name: 2/vPors/Lehr hybrid Co, type: hybrid, size: Co, rule: "47.6.0"}
      - {name: 3/vPors/Lehr hybrid Co, type: hybrid, size: Co, rule: "47.6.0"}
      - {name: II/902/vPors/Lehr Mot Inf Bn, type: Mot Inf, size: Bn, rule: "47.6.0"}
      - {name: 1/130/vPors/Lehr PzG Pio Co, type: PzG Pio, size: Co, aliases: [I/130/vPors/Lehr PzG Pio Co], rule: "47.6.0"}
      - {name: I/130/vPors/Lehr SPA Bn, type: SPA, size: Bn, rule: "47.6.0"}

  - id: 3PzG
    name: 3rd PzG Div
    size: Div
    colour: "#77c3f8"
    rule: "47.6.0"
    units:
      - {name: 3rd PzG Div HQ, type: HQ, size: Div, rule: "47.6.0"}
      - {name: 1/103/3PG hybrid Co, type: hybrid, size: Co, rule: "47.6.0"}
      - {name: 2/103/3PG hybrid Co, type: hybrid, size: Co, rule: "47.6.0"}
      - {name: 3/103/3PG hybrid Co, type: hybrid, size: Co, rule: "51.5.0"}
      - {name: 103/3PG StG Co, type: StG, size: Co, aliases: [103 StG Co], rule: "47.6.0"}
      - {name: 1/3/103/3PG PzG Pio Co, type: PzG Pio, size: Co, rule: "47.6.0"}
      - {name: I/3/103/3PG Art Bn, type: Art, size: Bn, aliases: [1/3/103/3PG Art Bn], rule: "47.6.0"}
      - {name: 103/Auf/3PG Recon Bn, type: Recon, size: Bn, aliases: [Auf/103/3PG Recon Bn], rule: "47.6.0"}
      - {name: Res/3PG JIV Co, designation: Res/3PG, type: JpIV, size: Co, rule: "47.6.0"}
      - {name: 3/3PG Mot AT Co, type: Mot AT, size: Co, rule: "47.6.0"}
      - {name: I/8/3PG Mot Inf Bn, type: Mot Inf, size: Bn, rule: "47.6.0"}
      - {name: II/8/3PG Mot Inf Bn, type: Mot Inf, size: Bn, rule: "47.6.0"}
      - {name: III/8/3PG Mot Inf Bn, type: Mot Inf, size: Bn, rule: "47.6.0"}
      - {name: II/3/8/3PG Art Bn, type: Art, size: Bn, rule: "47.6.0"}
      - {name: I/29/3PG Mot Inf Bn, type: Mot Inf, size: Bn, rule: "47.6.0"}
      - {name: II/29/3PG Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 2/3/29/3PG Mot Pio Co, type: Mot Pio, size: Co, rule: "47.6.0"}
      - {name: III/3/29/3PG Art Bn, type: Art, size: Bn, rule: "47.6.0"}

  - id: 15PzG
    name: 15th PzG Div
    size: Div
    colour: "#a1173f"
    rule: "51.5.0"
    units:
      - {name: 15th PzG Div HQ, type: HQ, size: Div, rule: "51.5.0"}
      - {name: I/115/15PG Mot Inf Bn, type: Mot Inf, size: Bn, rule: "51.5.0"}
      - {name: II/115/15PG Mot Inf Bn, type: Mot Inf, size: Bn, rule: "51.5.0"}
      - {name: Auf/115/15PG Recon Bn, type: Recon, size: Bn, rule: "51.5.0"}
      - {name: 33/15PG Mot AT Co, type: Mot AT, size: Co, rule: "51.5.0"}
      - {name: Res/15PG JIV Co, designation: Res/15PG, type: JpIV, size: Co, rule: "51.5.0"}
      - {name: Res/15PG StG Co, type: StG, size: Co, rule: "51.5.0"}
      - {name: 2/33/15PG Mot Pio Co, type: Mot Pio, size: Co, rule: "51.5.0"}
      - {name: III/33/15PG Art Bn, type: Art, size: Bn, rule: "51.5.0"}
  - id: Mauk
    name: KG Mauk
    parent: 15PzG
    size: KG
    rule: "51.5.0"
    units:
      - {name: 1/Mauk/15PG hybrid Co, type: hybrid, size: Co, rule: "51.5.0"}
      - {name: 2/Mauk/15PG hybrid Co, type: hybrid, size: Co, rule: "51.5.0"}
      - {name: 3/Mauk/15PG hybrid Co, type: hybrid, size: Co, rule: "51.5.0"}
      - {name: 1/33/Mauk/15PG PzG Pio Co, type: PzG Pio, size: Co, rule: "51.5.0"}
      - {name: I/33/Mauk/15PG Art Bn, type: Art, size: Bn, rule: "51.5.0"}
  - id: 104/15PG
    name: 104/15 PzG BG
    parent: 15PzG
    size: KG
    rule: "51.5.0"
    units:
      - {name: I/104/15PG Mot Inf Bn, type: Mot Inf, size: Bn, rule: "51.5.0"}
      - {name: II/104/15PG Mot Inf Bn, type: Mot Inf, size: Bn, rule: "51.5.0"}
      - {name: III/104/15PG Mot Inf Bn, type: Mot Inf, size: Bn, rule: "51.5.0"}
      - {name: 104/II/33/15PG Art Bn, type: Art, size: Bn, inferred: "Printed only once, as /5PG; the book has no 5th Panzergrenadier Division.", rule: "51.5.0"}

  - id: FB
    name: Führer Begleit Bde
    size: Bde
    colour: "#13ec13"
    aliases: [Fuhrer Begleit Bde, Fuhrer Begleit Brigade, Fuhrer Begleit Bde (FBx), FBx]
    rule: "47.6.0"
    units:
      - {name: FBx Bde HQ, type: HQ, size: Bde, aliases: [Führer Begleit (FB) Bde HQ], rule: "47.6.0"}
      - {name: I/Gren/FB PzG Bn, type: PzG, size: Bn, rule: "47.6.0"}
      - {name: II/Gren/FB Mot Inf Bn, type: Mot Inf, size: Bn, rule: "47.6.0"}
      - {name: 828/zbV/FB Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: 928/zbV/FB Inf Bn, type: Inf, size: Bn, rule: "47.6.0"}
      - {name: I/17/FB IV Co, designation: I/17/FB, type: PzIV, size: Co, aliases: [I/17/FB PzIV Co], rule: "47.6.0"}
      - {name: I/17/FB StG Co, type: StG, size: Co, rule: "47.6.0"}
      - {name: 200x/FB StG Bn, type: StG, size: Bn, aliases: [200/FB StG Bn], rule: "47.6.0"}
      - {name: Auf/FB Recon Co, type: Recon, size: Co, rule: "47.6.0"}
      - {name: 120/FB PzG Pio Co, type: PzG Pio, size: Co, rule: "47.6.0"}
      - {name: FBx/FB Art Bn, type: Art, size: Bn, rule: "47.6.0"}

  - id: FG
    name: Führer Grenadier Bde
    size: Bde
    colour: "#9d77f8"
    aliases: [Fuhrer Grenadier Bde, Fuhrer Grenadier Bde (FGx), FGx]
    rule: "51.5.0"
    units:
      - {name: FG Bde HQ, type: HQ, size: Bde, rule: "51.5.0"}
      - {name: Fus/99/FG PzG Bn, type: PzG, size: Bn, rule: "51.5.0"}
      - {name: Gren/99/FG Mot Inf Bn, type: Mot Inf, size: Bn, rule: "51.5.0"}
      - {name: 929/zbV/FG Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 1/101/FG PzV Bn, type: PzV, size: Bn, rule: "51.5.0"}
      - {name: I/101/FG JIV Co, designation: I/101/FG, type: JpIV, size: Co, rule: "51.5.0"}
      - {name: I/101/FG StG Co, type: StG, size: Co, rule: "51.5.0"}
      - {name: 911/FG StG Bn, type: StG, size: Bn, rule: "51.5.0"}
      - {name: Auf/1124/FG Recon Co, type: Recon, size: Co, rule: "51.5.0"}
      - {name: 1124/FG Mot AT Co, type: Mot AT, size: Co, rule: "51.5.0"}
      - {name: FG/FG Art Bn, type: Art, size: Bn, rule: "51.5.0"}

  - id: 150Pz
    name: 150th Pz Bde
    size: Bde
    colour: "#a16717"
    rule: "35.3.2"
    units:
      - {name: 150th Pz Bde HQ, type: HQ, size: Bde, rule: "35.3.2"}
      - {name: Hard/150x hybrid Co, type: hybrid, size: Co, aliases: [Hard/150x PzV KG], rule: "35.3.2"}
      - {name: Hard/600/150x Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [600/Hard/150x Mot Inf Bn], rule: "35.3.2"}
      - {name: Schef/150x hybrid Co, type: hybrid, size: Co, aliases: [Schef/150x StG KG], rule: "35.3.2"}
      - {name: Schef/I/200/150x Inf Bn, type: Inf, size: Bn, aliases: [I/200/Schef/150x Inf Bn], rule: "35.3.2"}
      - {name: Wolf/II/200/150x Inf Bn, type: Inf, size: Bn, aliases: [II/200/Wolf/150x Inf Bn], rule: "35.3.2"}
