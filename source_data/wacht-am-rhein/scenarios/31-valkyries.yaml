# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "31"
title: "Ride of the Valkyries"
aliases: [valkyries]
group: Dec 16 scenarios
summary: "6th Panzer Army attacks toward Elsenborn and the Meuse. One map, many units."
rule: "31.0"
first_turn: Dec 16 Pre-dawn
last_turn: Dec 20 PM
play_area: {boundary: [NE1001, NE7001, NE7032, NE6027, NE1027], except: [out-of-play, northern-sector], inferred: '"Direct" to the west edge is read as along row 27, the army boundary of 9.2.1.', rule: "31.2.0"}
first_player: German  # 30.2.0
setup_order: [Allied, German]
setup:
  - s31
  - {use: dec-16, tags: [northern-sector], rule: "30.1.0"}
  - {use: map-markers, tags: [westwall-north]}

reinforcements:
  - use: master
    side: German
    to: Dec 18 PM
    areas: [6P]
    sheets: [NE]  # the paradrop, which uses no entry area
    except: [217/OKW StMrV Co, 653/OKW PVI Co, {formation: 8/3Fj Para Inf Rgt}, stielau-unnamed-5, stielau-unnamed-6]
    except_events: [ii-ss-corps]
    rule: "31.4.1"
  - use: master
    side: Allied
    from: Dec 16 PM
    to: Dec 20 AM
    areas: [G, H, I, H-I]
    sheets: [NE]
    rule: "31.4.2"
    changes:
      - {areas: [I], later: 1, enter: {at: NE1011}, note: Or a turn later still at NE1029., rule: "31.4.2"}
  - {use: master, kinds: [release], rule: "31.4.0"}
  - {use: rules, tags: [dec-16, dec-16-sector, 6th-army, 7th-armored]}

events:
  - {id: air-points, turn: Dec 16 AM, until: Dec 20 PM, kind: remind, quiet: true, phase: Mode Determination, rule: "31.1.0", text: "The turn's AP, if the weather track shows POvr.", effects: [{track: allied-air, set: "0"}, {track: german-air, set: "0"}, {track: allied-air, set: "4", if: &broken [{track: atmosphere, is: [POvr]}]}, {track: german-air, set: "1", if: *broken}]}
  - {id: 7th-armored-kept, turn: Dec 16 AM, kind: remind, quiet: true, option: keep-7th-armored, rule: "31.4.2", text: 7th Arm Div need not make for Rodt., effects: [{meet: 7th-armored-freed}]}
  - {turn: Dec 17 AM, side: German, at: NE4626, rule: "31.4.1", units: [{formation: 8/3Fj Para Inf Rgt, count: 3, losses: 2}]}
  # The corps' sure arrival, on Dec 19 PM, falls after the span that this scenario takes.
  - {id: ii-ss-early, turn: Dec 18 AM, until: Dec 18 AM, when: ii-ss-towns, side: German, areas: [6P], rule: "9.2.16", units: [II SS Pz Corps HQ, {formation: 2nd SS Pz Div, count: 23}, {formation: 9th SS Pz Div, count: 21}]}
  - {id: 82nd-assembly, turn: Dec 17 PM, kind: remind, side: Allied, rule: "31.4.2", text: Note an assembly area for 82nd AB Div in secret.}
  - id: 82nd-arrives
    turn: Dec 18 Night
    side: Allied
    at: NE1029
    status: [Strat]
    rule: "31.4.2"
    note: Leg units ride trucks until they leave Strat mode.
    inferred: The two 75mm battalions left out are not named. 320 and 376 stand with the 325th and 508th on Dec 21.
    units:
      - formation: 82nd AB Div
        except: [1/508/82AB Para Inf Bn, 2/508/82AB Para Inf Bn, 3/508/82AB Para Inf Bn, 1/325/82AB Glider Inf Bn, 2/325/82AB Glider Inf Bn, 2/401/82AB Glider Inf Bn, 320/82AB Art Bn, 376/82AB Art Bn, 740/82AB Tk Bn]
      - Ldr Gavin
  - {id: victory-check, turn: Dec 20 PM, kind: remind, rule: "31.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: northern-sector, title: Northern sector, text: "Play the quiet front north of Monschau, with the units set up there. 272nd VG Div may not use PA mode before dawn.", opens: [northern-sector], rule: "30.1.0"}
  - {id: keep-7th-armored, title: Keep 7th Armored, text: "The division stays in this sector, at an assembly area noted before play. It costs the Allies 2 VP.", rule: "31.4.2"}

stocks:
  - {track: atmosphere, value: Ovr, rule: "30.1.1"}
  - {track: ground, value: Dry, rule: "30.1.1"}
  - {track: german-trucks, value: "2", rule: "31.1.0"}
  - {track: allied-trucks, value: "3", rule: "31.1.0"}
  - {track: 6th-army-ammo, value: "4", rule: "31.1.0"}

victory:
  rule: "31.5.0"
  # Every victory hex lies on the Allied side of the Dec 16 front.
  hexes:
    - {side: German, held_by: Allied, rule: "31.5.0", hexes: [NE1506, NE1511, NE1520, NE2208, NE2216, NE2222, NE2412, NE3208, NE3215, NE3606, NE4106, NE4112, NE4710, NE5018]}
    - {side: Allied, held_by: Allied, rule: "31.5.0", hexes: [NE3521, NE4020, NE5014, NE5018, NE5111]}
  scores:
    - {side: Allied, points: -2, option: keep-7th-armored, text: 7th Arm Div was kept, rule: "31.4.2"}
  verdicts:
    - {result: German strategic victory, sudden: true, when: [1st-ss-exits], if: [{of: hexes, side: German, in: {hexes: [NE3208, NE3215, NE3606, NE4106, NE4112, NE4710, NE5018]}, at_least: 2}], rule: "31.5.0"}
    - {result: German strategic victory, sudden: true, when: [meuse-bridge], if: [{of: hexes, side: German, in: {hexes: [NE3208, NE3215, NE3606, NE4106, NE4112, NE4710, NE5018]}, at_least: 2}], rule: "31.5.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "31.5.0", text: "Exit four units of one 1st SS KG west, north of row 18, or take a Meuse bridge (1806/1705, 1706/1705, 1504/1505), with a supply path back. Also hold two German victory hexes east of column 30."}
    - {title: Points, rule: "31.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}

notes:
  - {title: Set-up, rule: "30.1.0", text: "Allied artillery, and German corps and army artillery, start in battery. The front-line bridges over the Our and Sauer south of SE4307 are down for good."}
  - {title: Weather and air, rule: "31.1.0", text: "Historical weather. On POvr turns the Allies have 4 AP and the Germans 1, for ground support and air superiority."}
  - {title: Logistics, rule: "31.1.0", text: "Trucks motorise only. The Germans never use full logistics: fuel stays normal."}
  - {title: Replacements, rule: "31.4.0", text: "None, and no recycling."}
  - {title: Supply sources, side: Allied, rule: "15.2.0a", text: "Primary roads with no German on or beside them: on the west edge, the south edge as far east as SE5333, and the north edge as far east as NE4401. Also Bastogne, if the Germans have never entered it and primary roads link it with the west edge."}
  - {title: Supply sources, side: German, rule: "15.2.0b", text: "One a day for each army: a road at its own entry hexes (primary only for 6P), or else Trier or Bitburg for 7th Army, Prum for 5th Pz Army, and Schleiden or Stadkyll for 6th Pz Army."}

examples:
  - {id: an assembly area three from Rodt, turn: Dec 17 PM, position: {NE4129: [1/CCB/7A]}, play: [{unit: 1/CCB/7A, to: NE4430}], rule: "9.2.10"}
  - {id: four from Rodt, turn: Dec 17 PM, position: {NE4129: [1/CCB/7A]}, play: [{unit: 1/CCB/7A, to: NE4530, breaks: [7th-armored]}], rule: "9.2.10"}
  - {id: panzers eight from Eupen, turn: Dec 16 Pre-dawn, position: {NE4113: [1/Peip/1ss hybrid Co]}, met: [herve-threatened], rule: "9.2.12"}
  - {id: nine from Eupen, turn: Dec 16 Pre-dawn, position: {NE4114: [1/Peip/1ss hybrid Co]}, unmet: [herve-threatened], rule: "9.2.12"}
  - {id: commandos do not count, turn: Dec 16 Pre-dawn, position: {NE4113: [stielau-unnamed-1]}, unmet: [herve-threatened], rule: "9.2.12"}
  - id: guns before dawn
    turn: Dec 16 Pre-dawn
    play:
      - {unit: 1/393/99 Inf Bn, mission: german-fire-pre-dawn, size: 4, breaks: [german-guns-pre-dawn]}
      - {unit: 1/393/99 Inf Bn, mission: german-fire-pre-dawn, size: 3}
    rule: "30.2.0"
  - id: guns on Monschau
    turn: Dec 16 Pre-dawn
    play:
      - {unit: 1/393/99 Inf Bn, to: NE5111}
      - {unit: 1/393/99 Inf Bn, mission: german-fire-pre-dawn, size: 3, breaks: [monschau-guns]}
      - {unit: 1/393/99 Inf Bn, mission: german-fire-pre-dawn, size: 2}
      - {turn: Dec 16 AM, side: German, unit: 1/393/99 Inf Bn, mission: german-intensive-fire, breaks: [monschau-intensive]}
    rule: "11.0"
  - id: an assault activates its target and the unit beside the attacker
    turn: Dec 16 Pre-dawn
    position: {NE5821: [I/989/277VG Inf Bn]}
    play: [{unit: I/989/277VG Inf Bn, attacks: NE5720}]
    statuses: {3/393/99 Inf Bn: [], 1/393/99 Inf Bn: [], 2/393/99 Inf Bn: [Inact]}
    rule: "30.1.2"
  - id: a commando team moves 18 hexes, and not 19
    turn: Dec 16 PM
    side: German
    play:
      - {unit: stielau-unnamed-1, to: NE7025}
      - {unit: stielau-unnamed-1, to: NE5225}
      - {unit: stielau-unnamed-1, to: NE3325, breaks: [commando-moves]}
    rule: "4.6.10a"
  - id: a lone commando team is not assaulted
    turn: Dec 16 PM
    side: German
    play:
      - {unit: stielau-unnamed-1, to: NE7025}
      - {turn: Dec 16 Night, unit: 1/393/99 Inf Bn, clear: Inact}
      - {unit: 1/393/99 Inf Bn, attacks: NE7025, breaks: [commandos-attacked]}
    rule: "4.6.10a"
  - id: misdirection on Dec 19
    turn: Dec 19 AM
    side: German
    play:
      - {unit: stielau-unnamed-1, to: NE5721, dice: [1], result: No effect}
      - {unit: 1/393/99 Inf Bn, mission: misdirect, dice: [4], result: No effect}
      - {unit: 1/393/99 Inf Bn, mission: misdirect, dice: [7], result: The team is eliminated}
    places: {stielau-unnamed-1: eliminated}
    rule: "4.6.10b"
