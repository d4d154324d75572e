# yaml-language-server: $schema=../../../schemas/errata.schema.json
# The set-up of Dec 28 (printed after 51.5).
format: 1

errata:
  - id: 104th-artillery
    action: rename
    in: [dec-28]
    old: 104/II/33/5PG Art Bn
    new: 104/II/33/15PG Art Bn
    status: inferred
    reason: >-
      It stands under a battle group of the 15th PzG Division, whose other two battalions are I/33
      and III/33.
    rule: "51.5.0"
  - id: bridge-ne33030
    action: move
    in: [dec-28]
    old: NE33030
    new: NE3330
    status: inferred
    reason: A digit is doubled. The 6th Pz Army's list has the same bridge as NE3230/3330.
    rule: "51.5.0"
  - id: 5th-army-1095
    action: rename
    in: [dec-28]
    old: 1094/10955P Art Bn
    new: 1094/1095/5P Art Bn
    status: inferred
    reason: "A stroke is missing; 35.3.2 has it."
    rule: "51.5.0"
  - id: 5th-army-1119
    action: rename
    in: [dec-28]
    old: 1099/11191121/5P Art Bn
    new: 1099/1119/1121/5P Art Bn
    status: inferred
    reason: "A stroke is missing; 35.3.2 has it."
    rule: "51.5.0"
  - id: holtmeyer-cyclists
    action: rename
    in: [dec-28]
    old: I/394/Holt/2P Bicycle Bn
    new: I/304/Holt/2P Bicycle Inf Bn
    status: inferred
    reason: "The battalion is I/304 in 29.1.0, 35.3.2 and 47.6.0."
    rule: "51.5.0"
  - id: 207th-pioneers
    action: rename
    in: [dec-28]
    old: 207/5A Move Pio Bn
    new: 207/5P Mot Pio Bn
    status: inferred
    reason: >-
      5A is a US division and Move is no type. The battalion is 207/5P Mot Pio in 35.3.2 and
      47.6.0.
    rule: "51.5.0"
  - id: telkamp-artillery
    action: rename
    in: [dec-28]
    old: I/9ssTelk/9ss SPA Bn
    new: I/9ss/9ssP SPA Bn
    status: inferred
    reason: >-
      A stroke is missing before Telk. 47.6.0 prints the battalion without its battle group.
    rule: "51.5.0"
  - id: peiper-heavy-tanks
    action: rename
    in: [dec-28]
    old: 2/501ss/Peiper1ss PzVIb Co
    new: 2/501ss/Peip/1ss PzVIb Co
    status: inferred
    reason: "A stroke is missing; 47.6.0 has it."
    rule: "51.5.0"
  - id: 980th-artillery
    action: rename
    in: [dec-28]
    old: 980/III FA Bn
    new: 980/VII FA Bn
    status: inferred
    reason: >-
      The only 980th to arrive is 980/VII, in the north on Dec 23 Night, and this list has no other
      place for it.
    rule: "51.5.0"
  - id: 740th-tanks
    action: rename
    in: [dec-28]
    old: 740/30 TK Bn
    new: 740/82AB Tk Bn
    status: inferred
    reason: >-
      It stands under the 82nd Airborne, whose mark it bears in 47.6.0 and 53.0. The 30th
      Division's tanks are the 743rd.
    rule: "51.5.0"
  - id: 237th-engineers
    action: rename
    in: [dec-28]
    old: 237/VII CF Bn
    new: 237/VII CE Bn
    status: inferred
    reason: "CF is no type; the battalion arrives as CE (53.0)."
    rule: "51.5.0"
  - id: 2nd-armored-702
    action: rename
    in: [dec-28]
    old: 702/3A TD Bn
    new: 702/2A TD Bn
    status: inferred
    reason: >-
      It stands under the 2nd Armored Division, which needs it for its 18 units (53.0). The 3rd
      Armored's arrivals do not include it.
    rule: "51.5.0"
  - id: 2nd-armored-17
    action: rename
    in: [dec-28]
    old: 17/3A Arm Eng Bn
    new: 17/2A Arm Eng Bn
    status: inferred
    reason: >-
      It stands under the 2nd Armored Division, which needs it for its 18 units (53.0). The 3rd
      Armored's arrivals do not include it.
    rule: "51.5.0"
  - id: 2nd-armored-14
    action: rename
    in: [dec-28]
    old: 14/3A AFA Bn
    new: 14/2A AFA Bn
    status: inferred
    reason: >-
      It stands under the 2nd Armored Division, which needs it for its 18 units (53.0). The 3rd
      Armored's arrivals do not include it.
    rule: "51.5.0"
  - id: 2nd-armored-78
    action: rename
    in: [dec-28]
    old: 78/3A AFA Bn
    new: 78/2A AFA Bn
    status: inferred
    reason: >-
      It stands under the 2nd Armored Division, which needs it for its 18 units (53.0). The 3rd
      Armored's arrivals do not include it.
    rule: "51.5.0"
  - id: 2nd-armored-92
    action: rename
    in: [dec-28]
    old: 92/3A AFA Bn
    new: 92/2A AFA Bn
    status: inferred
    reason: >-
      It stands under the 2nd Armored Division, which needs it for its 18 units (53.0). The 3rd
      Armored's arrivals do not include it.
    rule: "51.5.0"
  - id: 2nd-armored-1-66
    action: rename
    in: [dec-28]
    old: 1/66/3A Lt Tk Bn
    new: 1/66/2A Lt Tk Bn
    status: inferred
    reason: >-
      It stands under the 2nd Armored Division, which needs it for its 18 units (53.0). The 3rd
      Armored's arrivals do not include it.
    rule: "51.5.0"
  - id: 2nd-armored-1-67
    action: rename
    in: [dec-28]
    old: 1/67/3A Lt Tk Bn
    new: 1/67/2A Lt Tk Bn
    status: inferred
    reason: >-
      It stands under the 2nd Armored Division, which needs it for its 18 units (53.0). The 3rd
      Armored's arrivals do not include it.
    rule: "51.5.0"
  - id: 28th-scouts
    action: rename
    in: [dec-28]
    old: 28/28 Recon Bn
    new: 28/28 Recon Co
    status: inferred
    reason: "It is a company in 35.3.1 and 47.6.0, like the scouts of every infantry division."
    rule: "51.5.0"
  - id: 183rd-engineers
    action: rename
    in: [dec-28]
    old: 183/III C Bn
    new: 183/III CE Bn
    status: inferred
    reason: "C is no type; the battalion is CE in 47.6.0 and 53.0."
    rule: "51.5.0"
  - id: 319th-infantry
    action: rename
    in: [dec-28]
    old: 1/319/80Inf Bn
    new: 1/319/80 Inf Bn
    status: inferred
    reason: A space is missing.
    rule: "51.5.0"
  - id: 318th-loss
    action: change
    in: [dec-28]
    unit: 2/318/80 Inf Bn
    field: losses
    old: "0"
    new: "1"
    status: inferred
    reason: >-
      A number in brackets means something only after a hex. The regiment's third battalion has
      (-1) in this place.
    rule: "51.5.0"
  - id: 26th-scouts
    action: rename
    in: [dec-28]
    old: 35/35 Recon Co
    new: 26/26 Recon Co
    under: 26Inf
    status: inferred
    reason: >-
      The line repeats that of the 35th Division. The 26th needs a reconnaissance company for its
      18 units (53.0).
    rule: "51.5.0"
  - id: 766th-twice
    action: remove
    in: [dec-28]
    unit: VI/766/5P Art Bn
    under: 5PzArmy
    status: inferred
    reason: >-
      766/VI is listed in the same hex under the 5th Pz Army and again under XXXIX Corps, which has
      the rest of the brigade.
    rule: "51.5.0"
  - id: zander-artillery-sheet
    action: move
    in: [dec-28]
    old: SE6901
    new: SW6901
    status: inferred
    reason: "SE6901 is 57 hexes from the rest of the 116th Pz Division, whose HQ is in SW6901."
    rule: "51.5.0"
  - id: 84th-scouts-sheet
    action: move
    in: [dec-28]
    old: NE6101
    new: SW6101
    status: inferred
    reason: >-
      NE6101 is 54 hexes from the rest of the 84th Division. SW6101 adjoins its line, and the
      company's hex on Dec 21 is SW6202.
    rule: "51.5.0"

questions:
  - id: 26th-hq-hex
    question: >-
      The 26th Infantry Division's HQ line repeats that of the 35th, hex and all, so its true hex
      is probably lost. The module keeps SE2324.
    scenarios: ["49", "51", 52-dec28]
    rule: "51.5.0"
  - id: bridge-ne3326
    question: >-
      The southern list has a heavy bridge at NE3326/3226 and the northern one at NE3326/3227. They
      may be one bridge, like NE3230/3330, which both lists have. The module sets up each as
      printed, so the two lists together put two markers there.
    scenarios: ["49", "50", "51", 52-dec28]
    rule: "51.5.0"
  - id: 176th-or-776th
    question: >-
      V Corps lists 176/III FA and III Corps lists 776/III FA. But 776/III is with V Corps on Dec
      16, and 176/III arrives in the south, so the two may be swapped. The module keeps them as
      printed.
    scenarios: ["49", "50", "51", 52-dec28]
    rule: "51.5.0"
