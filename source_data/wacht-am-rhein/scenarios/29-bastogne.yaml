# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "29"
title: "To Save Bastogne"
aliases: [bastogne]
group: Learning scenarios
summary: "Two panzer divisions race the 101st Airborne to Bastogne. Two to three hours."
rule: "29.0"
first_turn: Dec 18 PM
last_turn: Dec 20 Night
phases: [Mode Determination, Construction, Movement, Inactive Player Exploit, Combat, Active Player Exploit, Administration]
play_area: {boundary: [SE1306, SE3607, SE3618, SE1317], rule: "29.1.0"}
setup_order: [Allied]
setup: [s29]

triggers:
  - {id: paratroops-come, text: The German player rolls 0 to 3, roll: {die: d10, from: 0, to: 3}, rule: "29.1.0"}

events:
  - {turn: Dec 18 PM, side: Allied, at: SE2218, rule: "29.1.0", units: [1/CCB/10A, Rec BU Co]}
  - {turn: Dec 18 PM, side: Allied, at: SE2218, rule: "29.1.0", units: [2/CCB/10A, 3/CCB/10A, Arm Eng BU Co, M18 BU Co, 420/10A AFA Bn], note: 6 MP left on entry.}
  - {turn: Dec 19 AM, side: Allied, at: SE2215, or: [SE2216], place: Bastogne, rule: "29.1.0", units: [58/VIII AFA Bn, 969/VIII FA Bn, 771/VIII FA Bn]}
  - {turn: Dec 19 AM, side: Allied, at: SE1818, rule: "29.1.0", units: [{formation: 101st AB Div, count: 18, except: [705/101AB TD Bn]}, {unit: AT BU Co, count: 3}], note: Leg units ride trucks until they first dismount.}
  - {id: m4-replacement, turn: Dec 19 AM, kind: remind, side: Allied, rule: "29.1.0", text: One M4 replacement point is available., effects: [{track: us-armour-reps, add: 1}]}
  - {turn: Dec 19 PM, side: Allied, at: SE1308, rule: "29.1.0", units: [705/101AB TD Bn]}
  - {turn: Dec 18 PM, side: German, at: SE2917, rule: "29.1.0", units: [1/vFall/Lehr hybrid, 2/vFall/Lehr hybrid, II/130/vFall/Lehr Mot Pio Co, II/130/vFall/Lehr Art Bn]}
  - {turn: Dec 18 PM, side: German, at: SE3317, rule: "29.1.0", units: [1/Haus/Lehr hybrid, 2/Haus/Lehr hybrid, 3/Haus/Lehr hybrid, {unit: II/901/Haus/Lehr Mot Inf Bn, losses: 1}, III/130/Haus/Lehr Art Bn]}
  - {turn: Dec 18 PM, side: German, at: SE3609, rule: "29.1.0", units: [1/Coch/2Pz hybrid, {unit: 2/Coch/2Pz hybrid, losses: 1}, 3/Coch/2Pz hybrid, 2Auf/VBom/2Pz Arm Recon Bn, 1/38/Coch/2Pz PzG Pio Co, I/74/Coch/2Pz SP Art Bn]}
  - {turn: Dec 18 Night, side: German, at: SE3612, rule: "29.1.0", units: [{unit: I/77/26 Inf Bn, losses: 1}, II/77/26 Inf Bn, II/26/26 Art Bn]}
  - {turn: Dec 19 AM, side: German, at: SE2917, rule: "29.1.0", units: [1/vPors/Lehr hybrid, 2/vPors/Lehr hybrid, I/130/vPors/Lehr PzG Pio Co, 559/Lehr JpV Co, 559/Lehr IV Co]}
  - {turn: Dec 19 AM, side: German, at: SE3609, or: [SE3611], rule: "29.1.0", units: [{unit: II/2/Holt/2Pz Mot Inf Bn, losses: 1}, I/304/Holt/2Pz Bicycle Bn, {unit: Holt/2Pz StG Co, losses: 1}, {unit: Holt/2Pz IV Co, losses: 1}, 2/38/Holt/2Pz Mot Pio Co, III/74/Holt/2Pz Art Bn]}
  - {turn: Dec 19 PM, side: German, at: SE2917, rule: "29.1.0", units: [{unit: I/78/26 Inf Bn, losses: 1}, II/78/26 Inf Bn]}
  - {turn: Dec 19 PM, side: German, at: SE3609, or: [SE3611], rule: "29.1.0", units: [2Pz HQ, {unit: I/2/Gutt/2Pz Mot Inf Bn, losses: 1}, Gutt/2Pz V Co, Gutt/2Pz JpIV Co, 3/38/2Pz Mot Pio Co, II/74/Gutt/2Pz Art Bn]}
  - {turn: Dec 20 AM, side: German, at: SE2917, rule: "29.1.0", units: [Lehr HQ, 3/vPors/Lehr hybrid, II/902/vPors/Lehr Mot Inf Bn, I/130/VPors/2Pz SP Art Bn, 130/Lehr AT Co]}
  - {id: paratroops, turn: Dec 20 AM, until: Dec 20 AM, when: paratroops-come, side: German, along: [SE1317, SE2917], rule: "29.1.0", units: [{unit: I/14/5Fj Para Inf Bn, losses: 1}, {unit: II/14/5Fj Para Inf Bn, losses: 1}], note: Not in or beside a US-held hex.}
  - {id: fuel-shortage, turn: Dec 20 AM, kind: remind, side: German, table: bastogne-fuel, rule: "29.1.0", text: Roll for a fuel shortage.}
  - {id: victory-check, turn: Dec 20 Night, kind: remind, rule: "29.1.0", text: "Last turn: check for victory when it ends."}

stocks:
  - {track: atmosphere, value: Ovr, rule: "29.1.0"}
  - {track: ground, value: Dry, rule: "29.1.0"}
  - {track: allied-adv, value: "7", rule: "29.1.0"}
  - {track: german-adv, value: "3", rule: "29.1.0"}

victory:
  rule: "29.1.0"
  scores:
    - {side: Allied, points: 4, text: No German in or beside SE2215, if: [{side: German, in: {hexes: [SE2215], within: 1}, at_most: 0}], rule: "29.1.0"}
    - {side: Allied, points: 4, text: No German in or beside SE2216, if: [{side: German, in: {hexes: [SE2216], within: 1}, at_most: 0}], rule: "29.1.0"}
    - {side: Allied, points: -1, text: Fewer than two hybrid units of CCB/10A survive, if: [{units: [1/CCB/10A, 2/CCB/10A, 3/CCB/10A], box: eliminated, at_least: 2}], rule: "29.1.0"}
    - {side: German, points: 2, text: KGs that have left to the west, for: {box: exited, in: {hexes: [SE1308, SE1312, SE1706]}, formations: [Coch, Gutt, Holt, vBom, Haus, vFall, vPors], each: 5}, rule: "29.1.0"}
    - {side: German, text: KG vPors has left to the south, for: {box: exited, in: {line: [SE2317, SE3618]}, formations: [vPors], each: 5}, rule: "29.1.0"}
  verdicts:
    - {result: German victory by sudden death, sudden: true, if: [{box: exited, in: {hexes: [SE1308, SE1312, SE1706]}, formations: [Coch, Gutt, Holt, vBom, Haus, vFall, vPors], each: 5}], rule: "29.1.0"}
  most_points: true
  conditions:
    - {title: Sudden death, side: German, rule: "29.1.0", text: "Exit five units of one KG at SE1308, SE1312 or SE1706."}
    - {title: Points, side: Allied, rule: "29.1.0", text: "4 for each Bastogne hex with no German in or beside it. -1 unless two hybrid units of CCB/10A survive."}
    - {title: Points, side: German, rule: "29.1.0", text: "2 for each KG of five units that exits at SE1308, SE1312 or SE1706. 1 if KG vPors exits south, east of column 22."}
    - {title: Result, rule: "29.1.0", text: "More points win; a tie is a draw."}

notes:
  - {title: Weather, rule: "29.1.0", text: "Overcast and dry throughout, with no air points."}
  - {title: Left out, rule: "29.1.0", text: "Leaders, extended night activity, Strat mode and logistics."}
  - {title: Movement, rule: "29.1.0", text: "Only Germans exit, and only to score. Nobody moves into or beside Houffalize."}
  - {title: Movement, side: Allied, rule: "29.1.0", text: "Not east of column 34, nor into or beside SE2917 or SE3317. The 101st stays within six hexes of Bastogne."}
  - {title: Supply, rule: "29.1.0", text: "Trace any distance to Bastogne or the west side (US), or to an edge hex from column 29 east (German)."}

examples:
  - {id: beside Houffalize, turn: Dec 18 Night, play: [{unit: 1/CCB/10A, to: SE2608, breaks: [houffalize]}], rule: "29.1.0"}
  - {id: two from Houffalize, turn: Dec 18 Night, play: [{unit: 1/CCB/10A, to: SE2609}], rule: "29.1.0"}
  - {id: beside a German entry, turn: Dec 18 Night, play: [{unit: 1/CCB/10A, to: SE2817, breaks: [german-entries]}], rule: "29.1.0"}
  - {id: two from that entry, turn: Dec 18 Night, play: [{unit: 1/CCB/10A, to: SE2816}], rule: "29.1.0"}
  - {id: the 101st strays, turn: Dec 19 PM, play: [{unit: 1/501/101AB Para Inf Bn, to: SE2208, breaks: [101st-at-bastogne]}], rule: "29.1.0"}
  - {id: a German beside one hex of Bastogne, position: {SE2214: [2Pz HQ]}, scores: {Allied: 4, German: 0}, rule: "29.1.0"}
