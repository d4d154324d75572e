# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
format: 1
id: "45"
title: "6th Panzer Army's Last Gasp"
aliases: [6th-panzer-army]
group: Dec 21 scenarios
summary: "Scenarios E and F together: St. Vith and Peiper."
rule: "45.0"
first_turn: Dec 21 PM
last_turn: Dec 26 PM
play_area: {boundary: [NE1801, NE1806, NE2710, NE2725, SE2707, SE7007, NE7014, NE6914, NE4914, NE4211, NE4201], inferred: The outline of the areas of 43.2.0 and 44.2.0 together., rule: "45.2.0"}
setup_order: [Allied, German]
setup:
  - s43
  - s44
  - {use: map-markers, tags: [bridges-north]}

reinforcements:
  - {use: rules, tags: [dec-21, own-ammo]}

triggers:
  - {id: 7th-armored-destroyed, text: Two thirds of 7th Arm Div's starting steps are eliminated or cut off at the end, rule: "45.5.1"}
  - {id: 2nd-panzer-used, text: 2nd Pz Div has been brought on, rule: "45.4.1"}

events:
  - {id: peiper-cut-off, kind: remind, quiet: true, rule: "45.1.0", text: KG Peiper lives on its own stocks., effects: [{give: OhS, to: {units: [Peip]}}]}
  - {id: air-points, turn: Dec 21 PM, times: [AM, PM], kind: remind, quiet: true, rule: "45.1.0", text: "The turn's Allied AP, before the weather's effect on them.", effects: [{track: allied-air, set: "12"}]}
  - turn: Dec 22 PM
    side: German
    optional: true
    at: SE2705
    rule: "45.4.1"
    text: Bringing on any of it shifts the result one level toward the Allies.
    effects: [{meet: 2nd-panzer-used}]
    units: [{unit: 2nd Pz Div HQ, status: [Low Fuel]}, Ldr vLchrt, 38/2P Mot AT Co, Gutt/2P V Co, {unit: I/2/Gutt/2P Mot Inf Bn, losses: 1}, Gutt/2P JpIV Co, 3/38/2P Mot Pio Co, II/74/Gutt/2P Art Bn, 1/Coch/2P hybrid Co, {unit: 2/Coch/2P hybrid Co, losses: 1}, 3/Coch/2P hybrid Co, 1/38/Coch/2P PzG Pio Co, I/74/Coch/2P SPA Bn, 2/38/Holt/2P Mot Pio Co, {unit: Holt/2P IV Co, losses: 1}, {unit: II/2/Holt/2P Mot Inf Bn, losses: 1}, {unit: I/304/Holt/2P bicycle Inf Bn, losses: 1}, {unit: Holt/2P StG Co, losses: 1}, III/74/Holt/2P Art Bn, 2Auf/vBom/2P Recon Bn]
  - {id: daily-ammo, turn: Dec 22 AM, until: Dec 26 AM, times: [AM], kind: remind, rule: "45.1.0", text: "The day's AmP: Allied 5, each German army 1.", quiet: true, phase: Logistics, effects: [{track: allied-ammo, add: 5, unless: [full-logistics]}, {track: 6th-army-ammo, add: 1, unless: [full-logistics]}, {track: 5th-army-ammo, add: 1, unless: [full-logistics]}]}
  - {id: victory-check, turn: Dec 26 PM, kind: remind, rule: "45.5.0", text: "Last turn: check for victory when it ends."}

options:
  - {id: full-logistics, title: Full logistics, text: "Replaces the daily AmP. German TP: 6th Pz Army 5, 5th Pz Army 8, 7th Army 3. It may upset the balance.", rule: "36.1.3"}
  - {id: variable-weather, title: Variable weather, text: "Roll for weather from the second AM turn on. The scenario's AP stay as they are.", rule: "36.1.4"}

stocks:
  - {track: allied-air, value: "12", rule: "45.1.0"}
  - {track: 6th-army-trucks, value: "1", rule: "45.1.0"}
  - {track: 5th-army-trucks, value: "1", rule: "45.1.0"}
  - {track: allied-trucks, value: "8", rule: "45.1.0"}
  - {track: german-adv, value: "3", rule: "45.1.0"}
  - {track: allied-adv, value: "5", rule: "45.1.0"}
  - {track: 6th-army-ammo, value: "3", rule: "45.1.0"}
  - {track: 5th-army-ammo, value: "1", rule: "45.1.0"}
  - {track: peiper-supply, value: "2", rule: "45.1.0"}

victory:
  rule: "45.5.0"
  scores:
    - {side: German, text: Peiper is rescued, if: [{units: [Peip], unless_status: [OhS, OoS, Iso], at_least: 3}, {units: [Peip], unless_status: [OhS, OoS, Iso], in: {hexes: [NE3521, NE3122]}}], rule: "45.5.1"}
    - {side: German, text: Elsenborn is taken, if: [{side: German, unless_status: [OhS, OoS, Iso], in: {hexes: [NE5018]}}], rule: "45.5.1"}
    - {side: German, text: 7th Arm Div is destroyed, when: [7th-armored-destroyed], rule: "45.5.1"}
  verdicts:
    - {result: German operational victory, when: [2nd-panzer-used], side: German, lead: 3, rule: "45.4.1"}
    - {result: German marginal victory, when: [2nd-panzer-used], side: German, lead: 2, rule: "45.4.1"}
    - {result: Draw, when: [2nd-panzer-used], side: German, lead: 1, rule: "45.4.1"}
    - {result: Allied marginal victory, when: [2nd-panzer-used], if: [{of: hexes, side: German, in: {hexes: [NE4430]}}], rule: "45.4.1"}
    - {result: Allied strategic victory, when: [2nd-panzer-used], rule: "45.4.1"}
    - {result: German stunning victory, side: German, lead: 3, rule: "45.5.1"}
    - {result: German operational victory, side: German, lead: 2, rule: "45.5.1"}
    - {result: German marginal victory, side: German, lead: 1, rule: "45.5.1"}
    - {result: Draw, if: [{of: hexes, side: German, in: {hexes: [NE4430]}}], rule: "45.5.1"}
    - {result: Allied strategic victory, if: [{side: Allied, unless_status: [OhS, OoS, Iso], in: {hexes: [NE4430]}}], rule: "45.5.2"}
    - {result: Allied operational victory, rule: "45.5.2"}
  conditions:
    - {title: Rescue Peiper, side: German, rule: "45.5.1", text: "Three units of his KG have a supply path, and one of them holds NE3521 or NE3122."}
    - {title: Take Elsenborn, side: German, rule: "45.5.1", text: "A supplied unit holds NE5018."}
    - {title: Destroy 7th Armored, side: German, rule: "45.5.1", text: "Two thirds of the division's steps are eliminated or cut off."}
    - {title: Result, side: German, rule: "45.5.1", text: "One goal is a marginal victory, two an operational and three a stunning one. With none, holding St. Vith draws."}
    - {title: Result, side: Allied, rule: "45.5.2", text: "Denying all three goals is an operational victory, or a strategic one with supplied units in St. Vith."}

notes:
  - {title: Group rules, rule: "36.1.0", text: "Von der Heydte, Stielau, bottlenecks, congestion and the limits on 7th Arm Div are over. Montgomery commands, and leaders start active."}
  - {title: Weather and air, rule: "45.1.0", text: "Historical weather. The Allies have 12 AP on each day turn, the Germans none."}
  - {title: Logistics, rule: "45.1.0", text: "Trucks motorise only. Allied fuel is normal; German fuel is low, but 3rd PzG Div starts with full fuel."}
  - {title: Supply, side: German, rule: "45.1.0", text: "From each army's own entry hexes on the NE map."}
  - {title: Supply, side: Allied, rule: "45.1.0", text: "From a primary road on the north edge or NW2727, and from NE3330 for any three turns running."}
  - {title: KG Peiper, side: German, rule: "45.1.0", text: "It lives on 2 OhS points, which cannot become fuel, and gets no AmP. Pick one of its units as its HQ."}
