# yaml-language-server: $schema=../../../schemas/units.schema.json
# The SS panzer divisions.
format: 1
nation: SS
formations:
  - id: 1SS
    name: 1st SS Pz Div
    size: Div
    colour: "#7f13ec"
    aliases: [1SS Pz Div]
    rule: "35.3.2"
    units:
      - {name: 1st SS Pz Div HQ, type: HQ, size: Div, aliases: [1SSPz Div HQ], rule: "35.3.2"}
  - id: Peip
    name: KG Peip
    parent: 1SS
    size: KG
    aliases: [KG Peiper]
    rule: "35.3.2"
    units:
      - {name: Ldr Peiper, designation: Peiper, type: Ldr, rule: "35.3.2"}
      - {name: 1/Peip/1ss hybrid Co, type: hybrid, size: Co, aliases: [1/Peip/1ssP hybrid Co, 1/Peip/1ssP KG], rule: "35.3.2"}
      - {name: 2/Peip/1ss hybrid Co, type: hybrid, size: Co, aliases: [2/Peip/1ssP hybrid Co, 2/Peip/1ssP KG], rule: "35.3.2"}
      - {name: 3/Peip/1ss hybrid Co, type: hybrid, size: Co, aliases: [3/Peip/1ssP hybrid Co, 3/Peip/1ssP KG], rule: "35.3.2"}
      - {name: 4/Peip/1ss hybrid Co, type: hybrid, size: Co, aliases: [4/Peip/1ssP hybrid Co, 4/Peip/1ssP KG], rule: "35.3.2"}
      - {name: 1/501ss/Peip/1ss PzVIb Co, designation: 1/501ss/Peip/1ss, type: PzVI, size: Co, aliases: [1/501/Peip/1ssP PzVIb Co, 1/501ss/Peip/1ss Pz Co], rule: "35.3.2"}
      - {name: 2/501ss/Peip/1ss PzVIb Co, designation: 2/501ss/Peip/1ss, type: PzVI, size: Co, aliases: [2/501/Peip/1ssP PzVIb Co, 2/501ss/Peip/1ss Pz Co], rule: "35.3.2"}
      - {name: 3/I/Peip/1ss PzG Pio Co, type: PzG Pio, size: Co, rule: "47.6.0"}
      - {name: 1/1/Peip/1ss Art Bn, type: Art, size: Bn, aliases: [I/1/Peip/1ssP Art Bn, I/1/Peip/1ss Art Bn], rule: "35.3.2"}
  - id: Hans
    name: KG Hans
    parent: 1SS
    size: KG
    rule: "35.3.2"
    units:
      - {name: Hans/1ss JpIV Co, type: JpIV, size: Co, aliases: [Hans/1ssP JpIV Co], rule: "35.3.2"}
      - {name: II/1/Hans/1ss SPA Bn, type: SPA, size: Bn, aliases: [II/1ss/Hans/1ssP SP Art Bn], rule: "35.3.2"}
      - {name: IV/1ss/Hans/1ss NW Bn, type: NW, size: Bn, aliases: [IV/Hans/1ss NW Bn, IV/1ss/Hans/1ssP NW Bn], rule: "35.3.2"}
  - id: 1/Hans/1ss
    name: 1/Hans/1ss Inf Rgt
    parent: Hans
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: 1/1/Hans/1ss Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [1/1/Hans/1ssP Mot Inf Bn, I/1/Hans/1ss Mot Inf Bn], rule: "35.3.2"}
      - {name: II/1/Hans/1ss Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [II/1/Hans/1ssP Mot Inf Bn], rule: "35.3.2"}
      - {name: III/1/Hans/1ss Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [III/1/Hans/1ssP Mot Inf Bn], rule: "35.3.2"}
  - id: Sand
    name: KG Sand
    parent: 1SS
    size: KG
    rule: "35.3.2"
    units:
      - {name: I/2/Sand/1ss Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [I/2/Sand/1ssP Mot Inf Bn], rule: "35.3.2"}
      - {name: II/2/Sand/1ss Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [II/2/Sand/1ssP Mot Inf Bn], rule: "35.3.2"}
      - {name: 1/1/Sand/1ss Mot Pio Co, type: Mot Pio, size: Co, aliases: [1/1/Sand/1ssP Mot Pio Co, 1/1/Sand/1ssP Pio Co], rule: "35.3.2"}
      - {name: III/1/Sand/1ss Art Bn, type: Art, size: Bn, aliases: [III/1/Sand/1ssP Art Bn], rule: "35.3.2"}
  - id: Knit
    name: KG Knit
    parent: 1SS
    size: KG
    rule: "35.3.2"
    units:
      - {name: 1Auf/Knit/1ss Recon Bn, type: Recon, size: Bn, rule: "35.3.2"}
      - {name: 2/1/Knit/1ss Mot Pio Co, type: Mot Pio, size: Co, aliases: [2/1/Knit/1ssP Mot Pio Co], rule: "35.3.2"}

  - id: 2SS
    name: 2nd SS Pz Div
    size: Div
    colour: "#f8dd77"
    rule: "47.6.0"
    units:
      - {name: 2nd SS Pz Div HQ, type: HQ, size: Div, rule: "47.6.0"}
  - id: Ensel
    name: KG Ensel
    parent: 2SS
    size: KG
    rule: "47.6.0"
    units:
      - {name: 1/Ensel/2ssP hybrid Co, type: hybrid, size: Co, aliases: [1/Ensel/2ss hybrid Co], rule: "47.6.0"}
      - {name: 2/Ensel/2ssP hybrid Co, type: hybrid, size: Co, aliases: [2/Ensel/2ss hybrid Co], rule: "47.6.0"}
      - {name: 3/Ensel/2ssP hybrid Co, type: hybrid, size: Co, aliases: [3/Ensel/2ss hybrid Co], rule: "47.6.0"}
      - {name: 4/Ensel/2ssP hybrid Co, type: hybrid, size: Co, aliases: [4/Ensel/2ss hybrid Co], rule: "47.6.0"}
      - {name: 1/2/Ensel/2ssP PzG Pio Co, type: PzG Pio, size: Co, aliases: [1/2/Ensel/2ss PzG Pio Co], rule: "47.6.0"}
      - {name: I/2ss/Ensel/2ssP SPA Bn, type: SPA, size: Bn, aliases: [I/2ss/Ensel/2ss SPA Bn], rule: "47.6.0"}
  - id: Wisy
    name: KG Wisy
    parent: 2SS
    size: KG
    rule: "47.6.0"
    units:
      - {name: I/4ss/Wisy/2ssP Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [1/4ss/Wisy/2ss Mot Inf Bn], rule: "47.6.0"}
      - {name: II/4ss/Wisy/2ssP Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [II/4ss/Wisy/2ss Mot Inf Bn], rule: "47.6.0"}
      - {name: Wisy/2ssP V Co, designation: Wisy/2ssP, type: PzV, size: Co, aliases: [Wisy/2ss PzV Co], rule: "47.6.0"}
      - {name: Wisy/2ssP JpIV Co, type: JpIV, size: Co, aliases: [Wisy/2ss JpIV Co], rule: "47.6.0"}
      - {name: 508/Wisy/2ssP NW Bn, type: NW, size: Bn, aliases: [508/Wisy NW Bn], rule: "47.6.0"}
  - id: Weid
    name: KG Weid
    parent: 2SS
    size: KG
    rule: "47.6.0"
    units:
      - {name: I/3ss/Weid/2ssP Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [I/3/Weid/2ss Mot Inf Bn], rule: "47.6.0"}
      - {name: II/3ss/Weid/2ssP Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [II/3/Weid/2ss Mot Inf Bn], rule: "47.6.0"}
      - {name: III/3ss/Weid/2ssP Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [III/3/Weid/2ss Mot Inf Bn], rule: "47.6.0"}
      - {name: Weid/2ssP StG Co, type: StG, size: Co, aliases: [Weid/2ss StG Co], rule: "47.6.0"}
      - {name: Weid/2ssP IV Co, designation: Weid/2ssP, type: PzIV, size: Co, aliases: [Weid/2ss IV Co], rule: "47.6.0"}
      - {name: 3/2/Weid/2ssP Mot Pio Co, type: Mot Pio, size: Co, aliases: [3/2/Weid/2ss Mot Pio Co], rule: "47.6.0"}
      - {name: III/2ss/Weid/2ssP Art Bn, type: Art, size: Bn, aliases: [III/2ss/Weid/2ss Art Bn], rule: "47.6.0"}
  - id: Krag
    name: KG Krag
    parent: 2SS
    size: KG
    rule: "47.6.0"
    units:
      - {name: 2Auf/Krag/2ssP Recon Bn, type: Recon, size: Bn, aliases: [2/Auf/Krag/2ss Recon Bn], rule: "47.6.0"}
      - {name: Krag/2ssP JpIV Co, type: JpIV, size: Co, aliases: [Krag JpIV Co], rule: "47.6.0"}
      - {name: 2/2/Krag/2ssP Mot Pio Co, type: Mot Pio, size: Co, aliases: [2/2/Krag/2ss Mot Pio Co], rule: "47.6.0"}
      - {name: II/2/Krag/2ssP Art Bn, type: Art, size: Bn, aliases: [II/2/Krag/2ss Art Bn], rule: "47.6.0"}

  - id: 9SS
    name: 9th SS Pz Div
    size: Div
    colour: "#1796a1"
    aliases: [9SS Pz Div]
    rule: "47.6.0"
    units:
      - {name: 9th SS Pz Div HQ, type: HQ, size: Div, rule: "47.6.0"}
      - {name: 9Auf/9/9ssP Recon Bn, type: Recon, size: Bn, aliases: [9/Auf/9ss Recon Bn], rule: "47.6.0"}
  - id: Telk
    name: KG Telk
    parent: 9SS
    size: KG
    rule: "47.6.0"
    units:
      - {name: 1/Telk/9ssP hybrid Co, type: hybrid, size: Co, aliases: [1/Telk/9ss hybrid Co], rule: "47.6.0"}
      - {name: 2/Telk/9ssP hybrid Co, type: hybrid, size: Co, aliases: [2/Telk/9ss hybrid Co], rule: "47.6.0"}
      - {name: 3/Telk/9ssP hybrid Co, type: hybrid, size: Co, aliases: [3/Telk/9ss hybrid Co], rule: "47.6.0"}
      - {name: 4/Telk/9ssP hybrid Co, type: hybrid, size: Co, aliases: [4/Telk/9ss hybrid Co], rule: "47.6.0"}
      - {name: 1/9/Telk/9ssP PzG Pio Co, type: PzG Pio, size: Co, aliases: [1/9/Telk/9ss PzG Pio Co], rule: "47.6.0"}
      - {name: I/9ss/9ssP SPA Bn, type: SPA, size: Bn, aliases: [I/9ss/Telk/9ss SPA Bn], rule: "47.6.0"}
  - id: Geiger
    name: KG Geiger
    parent: 9SS
    size: KG
    rule: "47.6.0"
    units:
      - {name: I/20/Geiger/9ssP Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [I/20/Geiger/9ss Mot Inf Bn], rule: "47.6.0"}
      - {name: II/20/Geiger/9ssP Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [II/20/Geiger/9ss Mot Inf Bn], rule: "47.6.0"}
      - {name: Geiger/9ssP JIV Co, designation: Geiger/9ssP, type: JpIV, size: Co, aliases: [Geiger/9ss JIV Co], rule: "47.6.0"}
      - {name: 2/9/Geiger/9ssP Mot Pio Co, type: Mot Pio, size: Co, aliases: [2/9/Geiger/9ss Mot Pio Co], rule: "47.6.0"}
      - {name: II/9ss/Geiger/9ssP Art Bn, type: Art, size: Bn, aliases: [II/9ss/Geiger/9ss Art Bn], rule: "47.6.0"}
      - {name: 502/Geiger/9ssP NW Bn, type: NW, size: Bn, aliases: [502/Geiger/9ss NW Bn], rule: "47.6.0"}
  - id: Zoll
    name: KG Zoll
    parent: 9SS
    size: KG
    rule: "47.6.0"
    units:
      - {name: I/19/Zoll/9ssP Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [I/19/Zoll/9ss Mot Inf Bn], rule: "47.6.0"}
      - {name: II/19/Zoll/9ss Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [II/19/Zoll/9ssP Mot Inf Bn], rule: "47.6.0"}
      - {name: III/19/Zoll/9ssP Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [III/19/Zoll/9ss Mot Inf Bn], rule: "47.6.0"}
      - {name: I/9/Zoll/9ssP IV Co, designation: I/9/Zoll/9ssP, type: PzIV, size: Co, aliases: [I/9/Zoll/9ss PzIV Co], rule: "47.6.0"}
      - {name: I/9/Zoll/9ss StG Co, type: StG, size: Co, aliases: [I/9/Zoll/9ssP StG Co], rule: "47.6.0"}
      - {name: 3/9/Zoll/9ssP Mot Pio Co, type: Mot Pio, size: Co, aliases: [3/9/Zoll/9ss Mot Pio Co], rule: "47.6.0"}
      - {name: III/9ss/Zoll/9ssP Art Bn, type: Art, size: Bn, aliases: [III/9ss/Zoll/9ss Art Bn], rule: "47.6.0"}

  - {id: 10SS, name: 10th SS Pz Div, size: Div, colour: "#ec139b", unnamed: 23, rule: "53.0"}

  - id: 12SS
    name: 12th SS Pz Div
    size: Div
    colour: "#a3f877"
    rule: "35.3.2"
    units:
      - {name: 12th SS Pz Div HQ, type: HQ, size: Div, aliases: [12SSP Div HQ], rule: "35.3.2"}
  - id: Kuhl
    name: KG Kuhl
    parent: 12SS
    size: KG
    rule: "35.3.2"
    units:
      - {name: 1/Kuhl/12ss hybrid Co, type: hybrid, size: Co, aliases: [1/Kuhl/12P hybrid Co, 1/Kuhl/12P PzV KG], rule: "35.3.2"}
      - {name: 2/Kuhl/12ss hybrid Co, type: hybrid, size: Co, aliases: [2/Kuhl/12P hybrid Co, 2/Kuhl/12P PzIV KG], rule: "35.3.2"}
      - {name: 3/Kuhl/12ss hybrid Co, type: hybrid, size: Co, aliases: [3/Kuhl/12P hybrid Co, 3/Kuhl/12P PzIV KG], rule: "35.3.2"}
      - {name: 4/Kuhl/12ss hybrid Co, type: hybrid, size: Co, aliases: [4/Kuhl/12P hybrid Co, 4/Kuhl/12P PzIV KG], rule: "35.3.2"}
      - {name: 1/560/Kuhl/12ss JpV Co, type: JpV, size: Co, aliases: [1/560/Kuhl/12P JpV Co], rule: "35.3.2"}
      - {name: 1/12/Kuhl/12ss PzG Pio Co, type: PzG Pio, size: Co, aliases: [1/12/Kuhl/12P PzG Pio Co, 1/12/Kuhl/12P PzGd Pio Co], rule: "35.3.2"}
      - {name: 1/12/Kuhl/12ss SPA Bn, type: SPA, size: Bn, aliases: [1/12/Kuhl/12P SPA Bn, 1/12/Kuhl/12P SP Art Bn], rule: "35.3.2"}
  - id: Muller
    name: KG Muller
    parent: 12SS
    size: KG
    aliases: [KG Müller]
    rule: "35.3.2"
    units:
      - {name: I/25/Muller/12ss Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [1/25/Müller/12P Mot Inf Bn], rule: "35.3.2"}
      - {name: II/25/Muller/12ss Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [II/25/Müller/12P Mot Inf Bn], rule: "35.3.2"}
      - {name: III/25/Muller/12ss Inf Bn, type: Inf, size: Bn, aliases: [III/25/Müller/12P Inf Bn], rule: "35.3.2"}
      - {name: Muller/12ss JpIV Co, type: JpIV, size: Co, aliases: [Müller/12P JpIV Co], rule: "35.3.2"}
      - {name: 560/Muller/12ss JpIV Co, type: JpIV, size: Co, aliases: [560/Müller/12P JpIV Co], rule: "35.3.2"}
      - {name: 2/12/Muller/12ss Mot Pio Co, type: Mot Pio, size: Co, aliases: [2/12/Müller/12P Mot Pio Co], rule: "35.3.2"}
      - {name: II/12/Muller/12ss Art Bn, type: Art, size: Bn, aliases: [II/12/Müller/12P Art Bn], rule: "35.3.2"}
  - id: Krause
    name: KG Krause
    parent: 12SS
    size: KG
    rule: "35.3.2"
    units:
      - {name: I/26/Krause/12ss Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [I/26/Krause/12P Mot Inf Bn], rule: "35.3.2"}
      - {name: II/26/Krause/12ss Mot Inf Bn, type: Mot Inf, size: Bn, aliases: [II/26/Krause/12P Mot Inf Bn], rule: "35.3.2"}
      - {name: 3/12/Krause/12ss Mot Pio Co, type: Mot Pio, size: Co, aliases: [3/12/Krause/12P Mot Pio Co], rule: "35.3.2"}
      - {name: III/12/Krause/12ss Art Bn, type: Art, size: Bn, rule: "47.6.0"}
      - {name: IV/12/Krause/12ss NW Bn, type: NW, size: Bn, aliases: [IV/Krause/12ss NW Bn, IV/12/Krause/12P NW Bn], rule: "35.3.2"}
  - id: Brem
    name: KG Brem
    parent: 12SS
    size: KG
    rule: "35.3.2"
    units:
      - {name: 12Auf/Brem/12ss Recon Bn, type: Recon, size: Bn, aliases: [12Auf/Brem/12P Recon Bn], rule: "35.3.2"}
