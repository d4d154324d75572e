# yaml-language-server: $schema=../../../schemas/units.schema.json
# The US armies and corps, with the units that bear their mark.
format: 1
nation: US
formations:
  - id: 1Army
    name: 1st Army
    size: Army
    colour: "#ec2d13"
    aliases: [1st US Army]
    rule: "35.3.1"
    units:
      - {name: 9Can/1A Forest Eng Co, type: Forest Eng, size: Co, aliases: [9Can/1A Forest Co], rule: "35.3.1"}
      - {name: 2 Ranger/1A Cdo Bn, type: Cdo, size: Bn, aliases: [2 Ranger/1A], rule: "35.3.1"}
      - {name: 99/1A Inf Bn, type: Inf, size: Bn, rule: "35.3.1"}
      - {name: 526/1A Arm Inf Bn, type: Arm Inf, size: Bn, aliases: [526/1A Mech Inf Bn], rule: "35.3.1"}
      - {name: 825/1A AT Bn, type: AT, size: Bn, rule: "35.3.1"}
      - {name: 20/1A CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 49/1A CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 61/1A CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 146/1A CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 148/1A CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 158/1A CE Bn, type: CE, size: Bn, aliases: [158/1A Eng Bn], rule: "35.3.1"}
      - {name: 164/1A CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 203/1A CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 294/1A CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 298/1A CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 299/1A CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 300/1A CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 348/1A CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 1278/1A CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 1340/1A CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 153/1A FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 266/1A FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 268/1A FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 552/1A FA Bn, type: FA, size: Bn, rule: "53.0"}

  - id: 3Army
    name: 3rd Army
    size: Army
    colour: "#77f8ac"
    aliases: [US 3rd Army]
    rule: "53.0"
    units:
      - {name: Ldr Patton, designation: Patton, type: Ldr, rule: "53.0"}
      - {name: 253/3A FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 277/3A FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 278/3A FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 736/3A FA Bn, type: FA, size: Bn, rule: "53.0"}

  - id: III
    name: III Corps
    size: Corps
    colour: "#7817a1"
    rule: "35.3.1"
    units:
      - {name: III Corps HQ, type: HQ, size: Corps, rule: "53.0"}
      - {name: 6/III Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 28/III Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 145/III CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 178/III CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 183/III CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 188/III CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 243/III CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 249/III CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 3C/III FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 176/III FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 177/III FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 179/III FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 274/III FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 731/III FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 742/III FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 762/III FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 776/III FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 777/III FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 696/III AFA Bn, type: AFA, size: Bn, rule: "53.0"}

  - id: V
    name: V Corps
    size: Corps
    colour: "#eceb13"
    rule: "35.3.1"
    units:
      - {name: V Corps HQ, type: HQ, size: Corps, aliases: [Vth Corps HQ], rule: "35.3.1"}
      - {name: 38/V Recon Bn, type: Recon, size: Bn, rule: "35.3.1"}
      - {name: 102/V Recon Bn, type: Recon, size: Bn, rule: "35.3.1"}
      - {name: 628/V TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 51/V CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 112/V CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 202/V CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 254/V CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 291/V CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 296/V CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 76/V FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 186/V FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 190/V FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 196/V FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 200/V FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 272/V FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 751/V FA Bn, type: FA, size: Bn, rule: "47.6.0"}
      - {name: 941/V FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 953/V FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 955/V FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 997/V FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 62/V AFA Bn, type: AFA, size: Bn, rule: "35.3.1"}
      - {name: 987/V AFA Bn, type: AFA, size: Bn, rule: "35.3.1"}
      - {name: 18/V Rocket Bn, type: Rocket, size: Bn, aliases: [18/V Rckt Art Bn], rule: "35.3.1"}
      - {name: 87C/V FA Bn, type: FA, size: Bn, aliases: [87C/V Mortar Bn], rule: "35.3.1"}

  - id: VII
    name: VII Corps
    size: Corps
    colour: "#77d3f8"
    rule: "53.0"
    units:
      - {name: VII Corps HQ, type: HQ, size: Corps, rule: "53.0"}
      - {name: Ldr Collins, designation: Collins, type: Ldr, rule: "53.0"}
      - {name: 4/VII Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 24/VII Recon Bn, type: Recon, size: Bn, rule: "53.0"}
      - {name: 738/VII Tk Bn, type: Tk, size: Bn, rule: "53.0"}
      - {name: 759/VII Lt Tk Bn, type: Lt Tk, size: Bn, rule: "53.0"}
      - {name: 629/VII TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 773/VII TD Bn, type: TD, size: Bn, rule: "53.0"}
      - {name: 207/VII CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 237/VII CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 238/VII CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 297/VII CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 18/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 83C/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 172/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 183/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 188/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 191/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 193/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 195/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 666/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 951/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 957/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 980/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 981/VII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 83/VII AFA Bn, type: AFA, size: Bn, aliases: [83/VII FA Bn], note: The book prints it both as FA and as AFA., rule: "53.0"}
      - {name: 87/VII AFA Bn, type: AFA, size: Bn, rule: "53.0"}
      - {name: 991/VII AFA Bn, type: AFA, size: Bn, aliases: [991/VII FA Bn], note: The book prints it both as FA and as AFA., rule: "53.0"}
  - id: 118/VII
    name: 118/VII Inf Rgt
    parent: VII
    size: Rgt
    rule: "53.0"
    units:
      - {name: 118/VII Inf Rgt unnamed 1, id: 118-vii-unnamed-1, designation: "118/VII ?1", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 118/VII Inf Rgt unnamed 2, id: 118-vii-unnamed-2, designation: "118/VII ?2", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 118/VII Inf Rgt unnamed 3, id: 118-vii-unnamed-3, designation: "118/VII ?3", type: Inf, size: Bn, unnamed: true, rule: "53.0"}

  - id: VIII
    name: VIII Corps
    size: Corps
    colour: "#a11751"
    rule: "35.3.1"
    units:
      - {name: VIII Corps HQ, type: HQ, size: Corps, rule: "35.3.1"}
      - {name: 18/VIII Recon Bn, type: Recon, size: Bn, rule: "35.3.1"}
      - {name: 32/VIII Recon Bn, type: Recon, size: Bn, rule: "35.3.1"}
      - {name: 35/VIII CE Bn, type: CE, size: Bn, aliases: [35/VIII Eng Bn], rule: "35.3.1"}
      - {name: 44/VIII CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 159/VIII CE Bn, type: CE, size: Bn, rule: "35.3.1"}
      - {name: 168/VIII CE Bn, type: CE, size: Bn, rule: "35.3.1"}
  - id: VIII-Art
    name: VIII Corps Art
    parent: VIII
    rule: "21.4.1"
    units:
      - {name: 81/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 333/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 559/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 561/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 578/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 687/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 740/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 755/VIII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 770/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 771/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 965/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 969/VIII FA Bn, type: FA, size: Bn, rule: "35.3.1"}
      - {name: 58/VIII AFA Bn, type: AFA, size: Bn, rule: "53.0"}
      - {name: 174/VIII AFA Bn, type: AFA, size: Bn, aliases: [174/VIII FA Bn], note: The book prints it both as FA and as AFA., rule: "35.3.1"}
      - {name: 275/VIII AFA Bn, type: AFA, size: Bn, rule: "35.3.1"}

  - id: XII
    name: XII Corps
    size: Corps
    colour: "#2fec13"
    rule: "53.0"
    units:
      - {name: XII Corps HQ, type: HQ, size: Corps, rule: "53.0"}
      - {name: 159/XII CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 204/XII CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 293/XII CE Bn, type: CE, size: Bn, rule: "53.0"}
      - {name: 91C/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 215/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 241/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 244/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 255/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 273/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 512/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 695/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 752/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 802/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 945/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 974/XII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 276/XII AFA Bn, type: AFA, size: Bn, rule: "53.0"}

  - id: XVIII
    name: XVIII Corps
    size: Corps
    colour: "#8c77f8"
    aliases: [XVIII AB Corps]
    rule: "53.0"
    units:
      - {name: XVIII Corps HQ, type: HQ, size: Corps, rule: "53.0"}
      - {name: 509/XVIII Para Inf Bn, type: Para Inf, size: Bn, rule: "53.0"}
      - {name: 551/XVIII Para Inf Bn, type: Para Inf, size: Bn, rule: "53.0"}
      - {name: 79/XVIII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 86C/XVIII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 187/XVIII FA Bn, type: FA, size: Bn, aliases: [187/XVIII FA Art Bn], rule: "53.0"}
      - {name: 240/XVIII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 254/XVIII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 259/XVIII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 264/XVIII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 551/XVIII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 809/XVIII FA Bn, type: FA, size: Bn, rule: "53.0"}
      - {name: 400/XVIII AFA Bn, type: AFA, size: Bn, rule: "53.0"}
  - id: 517/XVIII
    name: 517/XVIII Para Inf Rgt
    parent: XVIII
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/517/XVIII Para Inf Bn, type: Para Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/517/XVIII Para Inf Bn, type: Para Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/517/XVIII Para Inf Bn, type: Para Inf, size: Bn, rule: "51.5.0"}

  - id: 4Cav
    name: 4th Cav Group
    size: Group
    colour: "#a15617"
    aliases: [4th CvGp, 4th CavGrp]
    rule: "51.5.0"
    units:
      - {name: 635/4Cav AT Bn, type: AT, size: Bn, rule: "51.5.0"}

  - id: 6Cav
    name: 6th Cav Group
    size: Group
    colour: "#13ecb5"
    rule: "53.0"
    units:
      - {name: 807/6Cav AT Bn, type: AT, size: Bn, rule: "53.0"}

  - {id: 14Cav, name: 14th Cavalry Group, size: Group, colour: "#f877f3", aliases: [14th CvGp], rule: "35.3.1"}

  - {id: 102Cav, name: 102nd Cavalry Group, size: Group, colour: "#73a117", rule: "35.3.1"}

  - id: COMZ
    name: Communication Zone
    colour: "#1365ec"
    aliases: [CZ]
    rule: 9.2.2b
    units:
      - {name: 341/CZ Const Eng Bn, type: Const Eng, size: Bn, aliases: [341/CZ Const Eng Rgt], note: "A battalion in 53.0, a regiment in 51.5.0.", rule: "53.0"}
      - {name: 342/CZ Const Eng Bn, type: Const Eng, size: Bn, aliases: [342/CZ Const Eng Rgt], note: "A battalion in 53.0, a regiment in 51.5.0.", rule: "53.0"}
      - {name: 351/CZ Const Eng Bn, type: Const Eng, size: Bn, aliases: [351/CZ Const Eng Rgt], note: "A battalion in 53.0, a regiment in 51.5.0.", rule: "53.0"}
      - {name: 366/CZ Const Eng Bn, type: Const Eng, size: Bn, aliases: [366/CZ Const Eng Rgt], note: "A battalion in 53.0, a regiment in 51.5.0.", rule: "53.0"}
      - {name: 392/CZ Const Eng Bn, type: Const Eng, size: Bn, aliases: [392/CZ Const Eng Rgt], note: "A battalion in 53.0, a regiment in 51.5.0.", rule: "53.0"}
      - {name: 1303/CZ Const Eng Bn, type: Const Eng, size: Bn, aliases: [1303/CZ Const Eng Rgt], note: "A battalion in 53.0, a regiment in 51.5.0.", rule: "53.0"}
      - {name: 1306/CZ Const Eng Bn, type: Const Eng, size: Bn, aliases: [1306/CZ Const Eng Rgt], note: "A battalion in 53.0, a regiment in 51.5.0.", rule: "53.0"}
      - {name: 1308/CZ Const Eng Bn, type: Const Eng, size: Bn, aliases: [1308/CZ Const Eng Rgt], note: "A battalion in 53.0, a regiment in 51.5.0.", rule: "53.0"}
      - {name: 1313/CZ Const Eng Bn, type: Const Eng, size: Bn, aliases: [1313/CZ Const Eng Rgt], note: "A battalion in 53.0, a regiment in 51.5.0.", rule: "53.0"}
      - {name: 115/CZ FA Bn, type: FA, size: Bn, rule: "53.0"}
  - id: 29/CZ
    name: 29/CZ Inf Rgt
    parent: COMZ
    size: Rgt
    rule: "51.5.0"
    units:
      - {name: 1/29/CZ Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 2/29/CZ Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 3/29/CZ Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
  - id: French
    name: French Battalions
    parent: COMZ
    nation: French
    rule: "53.0"
    units:
      - {name: 6/2/CZ Inf Bn, type: Inf, size: Bn, rule: "51.5.0"}
      - {name: 12/30/CZ Inf Bn, type: Inf, size: Bn, rule: "53.0"}
  - id: 20/CZ
    name: 20/CZ Inf Rgt
    parent: French
    size: Rgt
    rule: "53.0"
    units:
      - {name: 20/CZ Inf Rgt unnamed 1, id: 20-cz-unnamed-1, designation: "20/CZ ?1", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 20/CZ Inf Rgt unnamed 2, id: 20-cz-unnamed-2, designation: "20/CZ ?2", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
  - id: 106/CZ
    name: 106/CZ Inf Rgt
    parent: French
    size: Rgt
    rule: "53.0"
    units:
      - {name: 106/CZ Inf Rgt unnamed 1, id: 106-cz-unnamed-1, designation: "106/CZ ?1", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
      - {name: 106/CZ Inf Rgt unnamed 2, id: 106-cz-unnamed-2, designation: "106/CZ ?2", type: Inf, size: Bn, unnamed: true, rule: "53.0"}
