# yaml-language-server: $schema=../../../schemas/units.schema.json
# German armies and corps, with the units that bear their mark.
format: 1
nation: Wehrmacht
formations:
  - id: 6PzArmy
    name: 6th Pz Army
    size: Army
    colour: "#ec2d13"
    aliases: [6th Pz A, 6th Panzer Army, 6Pz Army]
    rule: "35.3.2"
    units:
      - {name: 6th Pz Army HQ, type: HQ, size: Army, aliases: [6PZA HQ], rule: "35.3.2"}
      - {name: Ldr Dietrich, designation: Dietrich, type: Ldr, aliases: [Dietrich (Ldr)], rule: "35.3.2"}
      - {name: 62/6P Mot Pio Bn, type: Mot Pio, size: Bn, rule: "35.3.2"}
      - {name: 73/6P Mot Pio Bn, type: Mot Pio, size: Bn, rule: "35.3.2"}
      - {name: 253/6P Mot Pio Bn, type: Mot Pio, size: Bn, rule: "35.3.2"}
      - {name: 1123/428/6P Art Bn, type: Art, size: Bn, aliases: [1123.428/6P Art Bn], rule: "35.3.2"}
      - {name: 1098/1120/1100/6P Art Bn, type: Art, size: Bn, aliases: [1098.1120.1100/6P Art Bn], rule: "35.3.2"}
      - {name: 501ss/6P Art Bn, type: Art, size: Bn, aliases: [501ss/6PzA Art Bn], nation: SS, inferred: The ss in its number marks it as Waffen SS., rule: "35.3.2"}
      - {name: 502ss/6P Art Bn, type: Art, size: Bn, aliases: [502ss/6PzA Art Bn], nation: SS, inferred: The ss in its number marks it as Waffen SS., rule: "35.3.2"}
      - {name: 683/6P Mot AT Bn, type: Mot AT, size: Bn, rule: "35.3.2"}
      - {name: 394/667/6P StG Co, type: StG, size: Co, aliases: [394/667/6PzA StG Co], rule: "53.0"}
      - {name: 902/6P StG Co, type: StG, size: Co, aliases: [902/6PzA StG Co], rule: "53.0"}
  - id: 506/6P
    name: 506/6P Pz Bn
    parent: 6PzArmy
    size: Bn
    aliases: [506/6PzA Pz Bn]
    rule: "53.0"
    units:
      - {name: 506/6P Pz Bn unnamed 1, id: 506-6p-unnamed-1, designation: "506/6P ?1", type: Pz, size: Co, unnamed: true, rule: "53.0"}
      - {name: 506/6P Pz Bn unnamed 2, id: 506-6p-unnamed-2, designation: "506/6P ?2", type: Pz, size: Co, unnamed: true, rule: "53.0"}
  - id: 519/6P
    name: 519/6P PzJ Bn
    parent: 6PzArmy
    size: Bn
    rule: "53.0"
    units:
      - {name: 519/6P JpV Co, type: JpV, size: Co, aliases: [519/6PzA JpV Co], rule: "53.0"}
      - {name: 519/6P StG Co, type: StG, size: Co, rule: "51.5.0"}
      - {name: 519/6P PzJ Bn unnamed 1, id: 519-6p-unnamed-1, designation: "519/6P ?1", type: PzJ, size: Co, unnamed: true, rule: "53.0"}
  - id: 388/6P
    name: 388/6P Art Bde
    parent: 6PzArmy
    size: Bde
    rule: "35.3.2"
    units:
      - {name: III/388/6P Art Bn, type: Art, size: Bn, aliases: [388/III/6P Art Bn], rule: "35.3.2"}
      - {name: IV/388/6P Art Bn, type: Art, size: Bn, aliases: [388/IV/6P Art Bn], rule: "35.3.2"}
      - {name: V/388/6P Art Bn, type: Art, size: Bn, aliases: [388/V/6P Art Bn], rule: "35.3.2"}
      - {name: VI/388/6P Art Bn, type: Art, size: Bn, aliases: [388/VI/6P Art Bn], rule: "35.3.2"}
  - id: 402/6P
    name: 402/6P Art Bde
    parent: 6PzArmy
    size: Bde
    rule: "35.3.2"
    units:
      - {name: III/402/6P Art Bn, type: Art, size: Bn, aliases: [402/III/6P Art Bn], rule: "35.3.2"}
      - {name: IV/402/6P Art Bn, type: Art, size: Bn, aliases: [402/IV/6P Art Bn], rule: "35.3.2"}
      - {name: V/402/6P Art Bn, type: Art, size: Bn, aliases: [402/V/6P Art Bn], rule: "35.3.2"}
      - {name: VI/402/6P Art Bn, type: Art, size: Bn, aliases: [402/VI/6P Art Bn], rule: "35.3.2"}
  - id: 405/6P
    name: 405/6P Art Bde
    parent: 6PzArmy
    size: Bde
    rule: "35.3.2"
    units:
      - {name: III/405/6P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: IV/405/6P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: V/405/6P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: VI/405/6P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
  - id: 4VW/6P
    name: 4VW/6P NW Bde
    parent: 6PzArmy
    size: Bde
    aliases: [4VW/6P Art Bde]
    rule: "35.3.2"
    units:
      - {name: 51/4VW/6P NW Bn, type: NW, size: Bn, aliases: [51/4VWx/6P NW Bn], rule: "35.3.2"}
      - {name: 53/4VW/6P NW Bn, type: NW, size: Bn, aliases: [53/4VWx/6P NW Bn], rule: "35.3.2"}
      - {name: 210mm 4VW/6P NW Bn, type: NW, size: Bn, aliases: [4VWx/6P NW Bn], rule: "35.3.2"}
      - {name: 210mm 4VW/6P NW Bn (second), designation: 210mm 4VW/6P, type: NW, size: Bn, note: "The brigade has two such counters, which the book does not tell apart.", rule: "35.3.2"}
  - id: 9VW/6P
    name: 9VW/6P NW Bde
    parent: 6PzArmy
    size: Bde
    aliases: [9VW/6P Art Bde]
    rule: "35.3.2"
    units:
      - {name: 14/9VW/6P NW Bn, type: NW, size: Bn, aliases: [14/9VWx/6P NW Bn], rule: "35.3.2"}
      - {name: 54/9VW/6P NW Bn, type: NW, size: Bn, aliases: [54/9VWx/6P NW Bn], rule: "35.3.2"}
      - {name: 210mm 9VW/6P NW Bn, type: NW, size: Bn, aliases: [9VWx/6P NW Bn], rule: "35.3.2"}
      - {name: 210mm 9VW/6P NW Bn (second), designation: 210mm 9VW/6P, type: NW, size: Bn, note: "The brigade has two such counters, which the book does not tell apart.", rule: "35.3.2"}
  - id: 17VW/6P
    name: 17VW/6P NW Bde
    parent: 6PzArmy
    size: Bde
    rule: "35.3.2"
    units:
      - {name: 88/17VW/6P NW Bn, type: NW, size: Bn, rule: "35.3.2"}
      - {name: 89/17VW/6P NW Bn, type: NW, size: Bn, rule: "35.3.2"}
      - {name: 210mm 17VW/6P NW Bn, type: NW, size: Bn, aliases: [17VW/6P 210mm NW Bn], rule: "35.3.2"}
      - {name: 300mm 17VW/6P NW Bn, type: NW, size: Bn, aliases: [17VW/6P 300mm NW Bn], rule: "35.3.2"}

  - id: 5PzArmy
    name: 5th Pz Army
    size: Army
    colour: "#77f8ac"
    aliases: [5th Panzer Army, 5Pz Army]
    rule: "35.3.2"
    units:
      - {name: 5th Pz Army HQ, type: HQ, size: Army, rule: "35.3.2"}
      - {name: Ldr Manteuffel, designation: Manteuffel, type: Ldr, aliases: [Manteuffel], rule: "35.3.2"}
      - {name: 207/5P Mot Pio Bn, type: Mot Pio, size: Bn, rule: "35.3.2"}
      - {name: 600/5P Mot Pio Bn, type: Mot Pio, size: Bn, rule: "35.3.2"}
      - {name: 1094/1095/5P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: 1099/1119/1121/5P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: 25/975/460/5P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: 741/5P Het Co, type: Het, size: Co, rule: "53.0"}
  - id: 401/5P
    name: 401/5P Art Bde
    parent: 5PzArmy
    size: Bde
    aliases: [401/5P VAK Bde]
    rule: "51.5.0"
    units:
      - {name: 401/VI/5P Art Bn, type: Art, size: Bn, rule: "51.5.0"}
      - {name: 401/5P Art Bde unnamed 1, id: 401-5p-unnamed-1, designation: "401/5P ?1", type: Art, size: Bn, unnamed: true, rule: "51.5.0"}
      - {name: 401/5P Art Bde unnamed 2, id: 401-5p-unnamed-2, designation: "401/5P ?2", type: Art, size: Bn, unnamed: true, rule: "51.5.0"}
      - {name: 401/5P Art Bde unnamed 3, id: 401-5p-unnamed-3, designation: "401/5P ?3", type: Art, size: Bn, unnamed: true, rule: "51.5.0"}
  - id: 410/5P
    name: 410/5P VAK Bde
    parent: 5PzArmy
    size: Bde
    rule: "53.0"
    units:
      - {name: 410/5P VAK Bde unnamed 1, id: 410-5p-unnamed-1, designation: "410/5P ?1", type: Art, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 410/5P VAK Bde unnamed 2, id: 410-5p-unnamed-2, designation: "410/5P ?2", type: Art, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 410/5P VAK Bde unnamed 3, id: 410-5p-unnamed-3, designation: "410/5P ?3", type: Art, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 410/5P VAK Bde unnamed 4, id: 410-5p-unnamed-4, designation: "410/5P ?4", type: Art, size: Bn, unnamed: true, rule: "53.0"}
  - id: 766/5P
    name: 766/5P Art Bde
    parent: 5PzArmy
    size: Bde
    rule: "35.3.2"
    units:
      - {name: II/766/5P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: III/766/5P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: IV/766/5P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: V/766/5P Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: VI/766/5P Art Bn, type: Art, size: Bn, aliases: [766/VI/5P Art Bn], rule: "35.3.2"}
  - id: 7VW/5P
    name: 7VW/5P NW Bde
    parent: 5PzArmy
    size: Bde
    rule: "47.6.0"
    units:
      - {name: 83/7VW/5P NW Bn, type: NW, size: Bn, rule: "47.6.0"}
      - {name: 84/7VW/5P NW Bn, type: NW, size: Bn, rule: "47.6.0"}
      - {name: 210mm 7VW/5P NW Bn, type: NW, size: Bn, rule: "47.6.0"}
      - {name: 300mm 7VW/5P NW Bn, type: NW, size: Bn, rule: "47.6.0"}
  - id: 15VW/5P
    name: 15VW/5P NW Bde
    parent: 5PzArmy
    size: Bde
    rule: "35.3.2"
    units:
      - {name: 55/15VW/5P NW Bn, type: NW, size: Bn, aliases: [55/15VW/5PzA NW Bn], rule: "35.3.2"}
      - {name: 65/15VW/5P NW Bn, type: NW, size: Bn, rule: "35.3.2"}
      - {name: 210mm 15VW/5P NW Bn, type: NW, size: Bn, aliases: [210mm15VW/5P NW Bn], rule: "35.3.2"}
      - {name: 300mm 15VW/5P NW Bn, type: NW, size: Bn, aliases: [300mm15VW/5P NW Bn], rule: "35.3.2"}
  - id: 16VW/5P
    name: 16VW/5P NW Bde
    parent: 5PzArmy
    size: Bde
    rule: "35.3.2"
    units:
      - {name: 86/16VW/5P NW Bn, type: NW, size: Bn, rule: "35.3.2"}
      - {name: 87/16VW/5P NW Bn, type: NW, size: Bn, rule: "35.3.2"}
      - {name: 210mm 16VW/5P NW Bn, type: NW, size: Bn, aliases: [210/16VW/5P NW Bn], rule: "35.3.2"}
      - {name: 300mm 16VW/5P NW Bn, type: NW, size: Bn, aliases: [300/16VW/5P NW Bn], rule: "35.3.2"}

  - id: 7Army
    name: 7th Army
    size: Army
    colour: "#7817a1"
    rule: "35.3.2"
    units:
      - {name: 7th Army HQ, type: HQ, size: Army, rule: "35.3.2"}
      - {name: Ldr Brandenburg, designation: Brandenburg, type: Ldr, aliases: [Ldr Brndbrg, Brandenburg (Ldr)], rule: "35.3.2"}
      - {name: 999/7A Inf Bn, type: Inf, size: Bn, rule: "35.3.2"}
      - {name: 44/7A MG Bn, type: MG, size: Bn, rule: "35.3.2"}
      - {name: Service/7A Sch Bn, type: Sch, size: Bn, rule: "35.3.2"}
      - {name: 1092/1093/7A Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: 1124/1125/7A Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: 1122/660/7A Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: 657/7A Mot Hvy AT Bn, designation: 657/7A, type: Mot AT, size: Bn, rule: "35.3.2"}
      - {name: 668/7A Mot Hvy AT Bn, designation: 668/7A, type: Mot AT, size: Bn, aliases: [668/7A AT Bn], rule: "35.3.2"}
  - id: 47/7A
    name: 47/7A Mot Pio Rgt
    parent: 7Army
    size: Rgt
    rule: "35.3.2"
    units:
      - {name: I/47/7A Mot Pio Bn, type: Mot Pio, size: Bn, aliases: [1/47/7A Mot Pio Bn], rule: "35.3.2"}
      - {name: II/47/7A Mot Pio Bn, type: Mot Pio, size: Bn, rule: "35.3.2"}
  - id: 406/7A
    name: 406/7A Art Bde
    parent: 7Army
    size: Bde
    aliases: [406/7A VAK]
    rule: "51.5.0"
    units:
      - {name: III/406/7A Art Bn, type: Art, size: Bn, rule: "51.5.0"}
      - {name: IV/406/7A Art Bn, type: Art, size: Bn, rule: "51.5.0"}
      - {name: V/406/7A Art Bn, type: Art, size: Bn, rule: "51.5.0"}
      - {name: VI/406/7A Art Bn, type: Art, size: Bn, rule: "51.5.0"}
  - id: 408/7A
    name: 408/7A Art Bde
    parent: 7Army
    size: Bde
    rule: "35.3.2"
    units:
      - {name: III/408/7A Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: IV/408/7A Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: V/408/7A Art Bn, type: Art, size: Bn, rule: "35.3.2"}
      - {name: VI/408/7A Art Bn, type: Art, size: Bn, rule: "35.3.2"}
  - id: 8VW/7A
    name: 8VW/7A NW Bde
    parent: 7Army
    size: Bde
    rule: "35.3.2"
    units:
      - {name: Lhr/8VW/7A NW Bn, type: NW, size: Bn, rule: "35.3.2"}
      - {name: 2/8VW/7A NW Bn, type: NW, size: Bn, rule: "35.3.2"}
      - {name: 210mm 8VW/7A NW Bn, type: NW, size: Bn, rule: "35.3.2"}
      - {name: 300mm 8VW/7A NW Bn, type: NW, size: Bn, rule: "35.3.2"}
  - id: 18VW/7A
    name: 18VW/7A NW Bde
    parent: 7Army
    size: Bde
    rule: "35.3.2"
    units:
      - {name: 21/18VW/7A NW Bn, type: NW, size: Bn, rule: "35.3.2"}
      - {name: 22/18VW/7A NW Bn, type: NW, size: Bn, rule: "35.3.2"}
      - {name: 210mm 18VW/7A NW Bn, type: NW, size: Bn, aliases: [210mm/18VW/7A NW Bn], rule: "35.3.2"}
      - {name: 300mm 18VW/7A NW Bn, type: NW, size: Bn, aliases: [300mm/18VW/7A NW Bn], rule: "35.3.2"}

  - id: OKW
    name: OKW Reserve
    colour: "#eceb13"
    rule: "53.0"
    units:
      - {name: 653/OKW JVI Co, type: JVI, size: Co, aliases: [653/OKW PVI Co], rule: "53.0"}
      - {name: 217/OKW StMrV Co, designation: 217/OKW, type: StMr, size: Co, rule: "53.0"}
      - {name: 1000/1001/OKW StMrV Co, designation: 1000/1001/OKW, type: StMr, size: Co, aliases: [1000/1001/OKW StMr IV Co], rule: "53.0"}

  - id: ISS
    name: I SS Pz Corps
    nation: SS
    size: Corps
    colour: "#77d3f8"
    aliases: [ISS Pz Corps, 1SS Pz Corps]
    rule: "35.3.2"
    units:
      - {name: I SS Pz Corps HQ, type: HQ, size: Corps, aliases: [I SS Corps HQ, 1SS Pz Corps HQ], rule: "35.3.2"}

  - id: IISS
    name: II SS Pz Corps
    nation: SS
    size: Corps
    colour: "#a11751"
    rule: "47.6.0"
    units:
      - {name: II SS Pz Corps HQ, type: HQ, size: Corps, aliases: [II SS Corps HQ, IISS Pz Corps HQ], rule: "47.6.0"}

  - id: XXXIX
    name: XXXIX Pz Corps
    size: Corps
    colour: "#2fec13"
    rule: "53.0"
    units:
      - {name: XXXIX Pz Corps HQ, type: HQ, size: Corps, rule: "53.0"}

  - id: XLVII
    name: XLVII Pz Corps
    size: Corps
    colour: "#8c77f8"
    aliases: [XLVII Panzer Corps]
    rule: "35.3.2"
    units:
      - {name: XLVII PzK HQ, type: HQ, size: Corps, aliases: [XLVII PzK Corps HQ, XLVII Pz Corps HQ], rule: "35.3.2"}
      - {name: Ldr vLuettwitz, designation: vLuettwitz, type: Ldr, aliases: [Ldr v Luettw (Ldr)], rule: "35.3.2"}

  - id: LIII
    name: LIII Corps
    size: Corps
    colour: "#a15617"
    rule: "53.0"
    units:
      - {name: LIII Corps HQ, type: HQ, size: Corps, rule: "53.0"}

  - id: LVIII
    name: LVIII Pz Corps
    size: Corps
    colour: "#13ecb5"
    aliases: [LVIII Panzer Corps]
    rule: "35.3.2"
    units:
      - {name: LVIII PzK HQ, type: HQ, size: Corps, aliases: [LVIIIPzK HQ, LVIII Pz Corps HQ], rule: "35.3.2"}
      - {name: Ldr Krueger, designation: Krueger, type: Ldr, rule: "35.3.2"}

  - id: LXVI
    name: LXVI Corps
    size: Corps
    colour: "#f877f3"
    rule: "35.3.2"
    units:
      - {name: LXVI Corps HQ, type: HQ, size: Corps, aliases: [LXVIK Corps HQ], rule: "35.3.2"}

  - id: LXVII
    name: LXVII Corps
    size: Corps
    colour: "#73a117"
    aliases: [LXVIIK Corps]
    rule: "35.3.2"
    units:
      - {name: LXVII Corps HQ, type: HQ, size: Corps, aliases: [LXVIIK HQ, LXVIIK Corps HQ], rule: "35.3.2"}

  - id: LXXX
    name: LXXX Corps
    size: Corps
    colour: "#1365ec"
    rule: "35.3.2"
    units:
      - {name: LXXX Corps HQ, type: HQ, size: Corps, aliases: [LXXXK HQ], rule: "35.3.2"}

  - id: LXXXV
    name: LXXXV Corps
    size: Corps
    colour: "#f87782"
    rule: "35.3.2"
    units:
      - {name: LXXXV Corps HQ, type: HQ, size: Corps, aliases: [LXXXV Korps HQ], rule: "35.3.2"}

  - id: Stielau
    name: Einheit Stielau
    colour: "#17a133"
    aliases: [Truppeneinheit]
    rule: "4.6.10"
    units:
      - {name: Truppeneinheit unnamed 1, id: stielau-unnamed-1, designation: "Stielau ?1", type: Cdo, size: Team, unnamed: true, rule: "4.6.10"}
      - {name: Truppeneinheit unnamed 2, id: stielau-unnamed-2, designation: "Stielau ?2", type: Cdo, size: Team, unnamed: true, rule: "4.6.10"}
      - {name: Truppeneinheit unnamed 3, id: stielau-unnamed-3, designation: "Stielau ?3", type: Cdo, size: Team, unnamed: true, rule: "4.6.10"}
      - {name: Truppeneinheit unnamed 4, id: stielau-unnamed-4, designation: "Stielau ?4", type: Cdo, size: Team, unnamed: true, rule: "4.6.10"}
      - {name: Truppeneinheit unnamed 5, id: stielau-unnamed-5, designation: "Stielau ?5", type: Cdo, size: Team, unnamed: true, rule: "4.6.10"}
      - {name: Truppeneinheit unnamed 6, id: stielau-unnamed-6, designation: "Stielau ?6", type: Cdo, size: Team, unnamed: true, rule: "4.6.10"}
