# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "43"
title: "The Fortified Goose Egg"
aliases: [goose-egg]
group: Dec 21 scenarios
summary: "Scenario E: the stand at St. Vith, and the escape from it."
rule: "43.0"
first_turn: Dec 21 AM
last_turn: Dec 24 Night
play_area: {boundary: [NE2725, NE7025, SE7007, SE2707], rule: "43.2.0"}
setup_order: [Allied, German]
setup: [s43]

reinforcements:
  - {use: rules, tags: [dec-21, own-ammo]}

events:
  - {id: low-fuel, kind: remind, quiet: true, rule: "43.1.0", text: "German army, corps and Mech HQs are low on fuel.", effects: [{give: Low, to: {side: German, units: [HQ], except: [3FJ, 5FJ, 9VG, 12VG, 18VG, 26VG, 62VG, 79VG, 167VG, 212VG, 246VG, 272VG, 276VG, 277VG, 326VG, 340VG, 352VG, 560VG]}}]}
  - {id: air-points, turn: Dec 21 PM, times: [AM, PM], kind: remind, quiet: true, rule: "43.1.0", text: "The turn's Allied AP, before the weather's effect on them.", effects: [{track: allied-air, set: "4"}]}
  - turn: Dec 22 PM
    side: German
    at: SE2705
    rule: "43.4.1"
    units: [{unit: 2nd Pz Div HQ, status: [Low Fuel]}, Ldr vLchrt, 38/2P Mot AT Co, Gutt/2P V Co, {unit: I/2/Gutt/2P Mot Inf Bn, losses: 1}, Gutt/2P JpIV Co, 3/38/2P Mot Pio Co, II/74/Gutt/2P Art Bn, 1/Coch/2P hybrid Co, {unit: 2/Coch/2P hybrid Co, losses: 1}, 3/Coch/2P hybrid Co, 1/38/Coch/2P PzG Pio Co, I/74/Coch/2P SPA Bn, 2/38/Holt/2P Mot Pio Co, {unit: Holt/2P IV Co, losses: 1}, {unit: II/2/Holt/2P Mot Inf Bn, losses: 1}, {unit: I/304/Holt/2P bicycle Inf Bn, losses: 1}, {unit: Holt/2P StG Co, losses: 1}, III/74/Holt/2P Art Bn, 2Auf/vBom/2P Recon Bn]
  - {id: daily-ammo, turn: Dec 21 AM, until: Dec 24 AM, times: [AM], kind: remind, rule: "43.1.0", text: "The day's AmP: Allied 2, German 1.", quiet: true, phase: Logistics, effects: [{track: allied-ammo, add: 2, unless: [full-logistics]}, {track: german-ammo, add: 1, unless: [full-logistics]}]}
  - {id: victory-check, turn: Dec 24 Night, kind: remind, rule: "43.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: full-logistics, title: Full logistics, text: "Replaces the daily AmP. German TP: 6th Pz Army 5, 5th Pz Army 8, 7th Army 3. It may upset the balance.", rule: "36.1.3"}
  - {id: variable-weather, title: Variable weather, text: "Roll for weather from the second AM turn on. The scenario's AP stay as they are.", rule: "36.1.4"}

stocks:
  - {track: allied-air, value: "4", rule: "43.1.0"}
  - {track: german-trucks, value: "5", rule: "43.1.0"}
  - {track: allied-trucks, value: "4", rule: "43.1.0"}
  - {track: german-adv, value: "3", rule: "43.1.0"}
  - {track: allied-adv, value: "5", rule: "43.1.0"}
  - {track: german-ammo, value: "4", rule: "43.1.0"}

victory:
  rule: "43.5.0"
  hexes:
    - {side: German, rule: "43.5.0", hexes: [NE2731, NE2928, NE3326, NE3429, NE3330]}
    - {side: Allied, rule: "43.5.0", hexes: [NE2729, NE2928, NE4231]}
  scores:
    - {side: German, text: Every twelve Allied steps lost, for: {of: steps-lost, side: Allied}, per: 12, rule: "43.5.0"}
    - {side: Allied, text: Every twelve German steps lost, for: {of: steps-lost, side: German}, per: 12, rule: "43.5.0"}
  most_points: true
  conditions:
    - {title: Points, rule: "43.5.0", text: "Each side scores its own victory hexes that it controls. More points win; a tie is a draw."}
    - {title: Losses, rule: "43.5.0", text: "Each side adds 1 point for every 12 enemy steps eliminated."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "43.1.0", text: "Historical weather. The Allies have 4 AP on each day turn, the Germans none."}
  - {title: Logistics, rule: "43.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is low."}
  - {title: Supply, side: German, rule: "43.1.0", text: "Within 8 MP of SE2705, SE4106, NE4626, SE5103 or NE4026, never extended."}
  - {title: Supply, side: Allied, rule: "43.1.0", text: "From NW2727, and from NE3330 for any three turns running."}
  - {title: Replacements, rule: "43.4.0", text: "None."}

examples:
  - {id: 23 steps lost, turn: Dec 21 AM, held: {Allied: [NE2731, NE2928, NE3326, NE3429, NE3330]}, lost: {7th Arm Div HQ: 23}, scores: {German: 1}, rule: "43.5.0"}
  - {id: 24 steps lost, turn: Dec 21 AM, held: {Allied: [NE2731, NE2928, NE3326, NE3429, NE3330]}, lost: {7th Arm Div HQ: 24}, scores: {German: 2}, rule: "43.5.0"}
