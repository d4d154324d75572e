# yaml-language-server: $schema=../../../schemas/errata.schema.json
# Place names, play areas, dated rules, and the scenarios' own reinforcements.
format: 1
errata:
  - {id: st-vith-hex, action: remove, in: [game], old: NE4403, status: inferred, rule: "15.2.7", reason: "St. Vith is NE4430 in 9.2.9b, 35.3.1, 50.5.0 and 51.4.2. Two digits are swapped here."}
  - {id: vielsalm-sheet, action: remove, in: [game], old: SE3429, status: inferred, rule: "30.3.0", reason: "The set-ups of 32 and 35 put Vielsalm, and these two units, at NE3429."}
  - {id: stielau-reference, action: change, in: [rules], event_id: stielau-effects, field: rule, old: "4.5.10b", new: "4.6.10b", status: inferred, rule: "4.6.10a", reason: "There is no 4.5.10b. The commandos' effects are in 4.6.10b."}
  - {id: lull-below-zero, action: change, in: [montgomery-lull], field: from, old: "0", status: inferred, rule: "9.2.2a", reason: "The daily -1 can take the roll below 0, where the table has no result. It counts as 0."}
  - {id: lehr-artillery-29, action: rename, in: ["29"], old: I/130/VPors/2Pz SP Art Bn, new: I/130/vPors/Lehr SPA Bn, status: inferred, rule: "29.1.0", reason: "KG vPors and the 130th artillery belong to Lehr, as in 38.3.0 and 47.6.0."}
  - {id: glider-battalion-32, action: rename, in: ["32"], old: 1/401/82 Glider Bn, new: 2/401/82AB Glider Inf Bn, status: inferred, rule: "32.4.2", reason: "Every set-up gives 2/401 to the 82nd and 1/401 to the 101st. 31.4.2 has the same slip."}
  - {id: stray-corps-hq, action: remove, in: ["37", "39"], event_id: i-ss-corps, status: inferred, rule: "37.4.1", reason: "The Jan 1 arrival, here and in 39.4.1, comes a week after the last turn. It is a line of 49.4.1."}
  - {id: stray-9th-ss, action: remove, in: ["37", "39"], event_id: 9th-ss, status: inferred, rule: "37.4.1", reason: "The Jan 2 arrival, here and in 39.4.1, comes a week after the last turn. It is a line of 49.4.1."}
  - {id: 15th-pzg-edge, action: change, in: ["38"], event_id: 15th-panzergrenadier, field: tray, old: West edge by a primary road, new: East edge by a primary road, status: inferred, rule: "38.4.1", reason: "The division comes from Germany, by a 5P entry hex in 53.0. The west edge is where German units exit."}
  - {id: area-d-west-corner, action: move, in: ["41"], old: NW1029, new: NE1029, status: inferred, rule: "41.2.0", reason: "The border runs from NW6727 to SE1005, and 40.2.0 turns at the same spot, NW7029. NW1029 is a whole sheet further west."}
  - {id: area-d-south-corner, action: move, in: ["41"], old: SW2805, new: SE2805, status: inferred, rule: "41.2.0", reason: "The south border runs east from SE1005, behind the German set-up on the SE map."}
  - {id: area-d-east-corner, action: remove, in: ["41"], old: NE2805, status: inferred, rule: "41.2.0", reason: "The east border must start where the south border ends, so NE2805 means SE2805."}
  - {id: opening-roll-turn, action: reschedule, in: ["41"], event_id: opening-roll, old: Dec 25 AM, new: Dec 21 AM, status: inferred, rule: "41.1.0", reason: "The roll is made before play and shortens the opening Allied turn. Dec 25 is the scenario's last day."}
  - {id: ccr-7a-sheet, action: move, in: ["41.4"], old: NW2628, new: NE2628, status: inferred, rule: "41.4.2", reason: "CCR/7A falls back from the Goose Egg, on the NE map. NW2628 is far outside the play area."}
  - {id: supply-hex-43, action: change, in: ["43"], field: text, old: "From NW2727, and from NE3330 for any three turns running.", new: "From NE2727, and from NE3330 for any three turns running.", status: inferred, rule: "43.1.0", reason: "The scenario does not use the NW map. NE2727 is on the west edge of its play area."}
  - {id: supply-hex-45, action: change, in: ["45"], field: text, old: "From a primary road on the north edge or NW2727, and from NE3330 for any three turns running.", new: "From a primary road on the north edge or NE2727, and from NE3330 for any three turns running.", status: inferred, rule: "45.1.0", reason: "As in 43.1.0: the scenario does not use the NW map."}
  - {id: 75th-once-in-42, action: change, in: ["42"], unit: "41.4", field: except_events, new: 75th-arrives, status: inferred, rule: "42.4.0", reason: "Scenario C sets up 75th Inf Div and scenario D brings it on. With both set-ups in use, it is already there."}
  - {id: 116th-once-in-42, action: change, in: ["42"], unit: "40.4", field: except_events, new: 116th-at-the-meuse, status: inferred, rule: "42.4.0", reason: "Scenario D sets up 116th Pz Div and scenario C brings it on. With both set-ups in use, it is already there."}
  - id: 116th-returns-in-42
    action: add
    in: ["42"]
    event: {turn: Dec 24 AM, until: Dec 24 AM, when: 116th-stopped, returns: true, side: German, at: SW7008, rule: "40.4.1", text: It returns with the losses that it has., units: [{formation: 116th Pz Div, except: [Res/116P StG Co]}]}
    status: inferred
    rule: "42.4.0"
    reason: If 41.4.1a withdraws the division on Dec 23, its arrival in 40.4.1 on the next morning is its return. The six steps that 40.4.1 takes off stand for the fighting that this scenario plays out, so they are not taken again.
  - {id: dec-21-arrivals-in-47, action: reschedule, in: ["47"], old: Dec 22 AM, new: Dec 21 AM, status: inferred, rule: "47.4.0", reason: "The set-up lacks the arrivals of Dec 21, among them 79th VG, 26th and 80th Inf Divs and VII Corps HQ. Starting the list on Dec 22 would leave them out; 39.4.2 starts it on Dec 21."}
  - {id: dec-21-already-there, action: change, in: ["47", 52-dec21], unit: master, field: except_events, new: "master-arrive-506-6pza-pz-bn, master-arrive-193-vii-fa-bn, master-arrive-249-iii-ce-bn", status: inferred, rule: "47.6.0", reason: "506/6P, 193/VII and 249/III are both set up on Dec 21 AM and listed to arrive then. The set-up stands."}
  - {id: 249th-already-there, action: change, in: ["38", "39"], unit: master, field: except_events, new: master-arrive-249-iii-ce-bn, status: inferred, rule: "38.3.0", reason: "249/III is both set up on Dec 21 AM and listed to arrive then. The set-up stands."}
  - {id: xxxix-already-there, action: change, in: ["49", "51", 52-dec28], unit: master, field: except, new: XXXIX Pz Corps HQ, status: inferred, rule: "51.5.0", reason: "XXXIX Pz Corps HQ is both set up on Dec 28 AM and listed to arrive then. The set-up stands."}
  - {id: withdrawal-deadline, action: reschedule, in: ["50"], event_id: withdrawal-deadline, old: Dec 20 PM, new: Dec 30 PM, status: inferred, rule: "50.4.3", reason: "The withdrawal is ordered on Dec 30 AM, and the scenario starts on Dec 28."}
  - {id: dec-21-arrivals-in-46, action: reschedule, in: ["46"], old: Dec 22 PM, new: Dec 21 PM, status: inferred, rule: "46.4.2", reason: "Play starts on Dec 21 PM. Starting the list a day later would leave out VII Corps HQ and 75th Inf Div, and never release CCA/3A; 41.4.2 brings them on these turns."}
  - {id: verviers-below-zero, action: change, in: [fuel-dump], field: result, old: An ordinary dump, new: The main dump of 1st Army, occurrence: 1, status: inferred, rule: "16.6.3", reason: "The -1 at Verviers can take the roll below 0. Unless that counts as 0, the modifier changes no odds."}
  - {id: 7th-army-supply-edge, action: change, in: ["34"], field: text, old: "From a primary road on the south edge (Allied), or a west edge hex marked 7A (German).", new: "From a primary road on the south edge (Allied), or an east edge hex marked 7A (German).", status: inferred, rule: "34.1.0", reason: "The Germans come from the east, where 39.1.0 and 53.0 have 7th Army's entry hexes."}
  - {id: montgomery-by-dec-23, action: change, in: [rules], event_id: montgomery-takes-command, field: until, new: Dec 23 AM, status: inferred, rule: "9.2.2a", reason: "The rule has no last day. But his withdrawal is declared a day after he takes command, and on Dec 24 AM the lulls of 24.0 take its place."}
  - {id: 771st-comes-in-31, action: add, in: ["31"], event: {id: 771st-arrives, turn: Dec 18 AM, side: Allied, areas: [G, H], rule: "53.0", units: [771/VIII FA Bn]}, status: inferred, rule: "31.4.2", reason: "The erratum 771st-set-up-and-arriving strikes this arrival because the battalion is set up. This scenario does not set it up, so here it comes as printed."}

questions:
  - id: 3rd-armored-never-freed
    question: 3rd Arm Div arrives tied to within five hexes of Eupen, and only CCA is ever released. When is the rest free? The module frees it on Dec 21, whose set-up binds only CCA.
    scenarios: ["31", "35", 52-dec16]
    rule: "53.0"
  - id: 9th-armored-reunited
    question: May CCB and CCR rejoin 9th Arm Div from Dec 26 (9.2.9), or never (9.2.9b)? The reminder follows 9.2.9.
    scenarios: ["47", 52-dec16, 52-dec21]
    rule: "9.2.9"
  - id: south-edge-bare-at-start
    question: The Dec 16 set-up has no Allied unit near the south edge from column 22 to 40, so arrivals at A to D would be delayed from the first turn. Is that meant? The module asks each turn while the stretch is bare, and delays them only if you say yes.
    scenarios: ["35", 52-dec16]
    rule: "9.2.7b"
  - id: st-vith-in-45
    question: If the Germans reach no goal but control St. Vith, is it a draw (45.5.1d) or an Allied operational victory (45.5.2b)? The module calls it a draw.
    scenarios: ["45"]
    rule: "45.5.1"
  - id: werbomont
    question: Is Werbomont NE2220? Only 9.2.16 names that hex, while the victory lists and the 82nd's HQ use NE2222. The module keeps NE2220.
    scenarios: ["31", "35", 52-dec16]
    rule: "9.2.16"
  - id: prepared-demolition
    question: May the Allies try prepared demolition from Dec 17 AM (3.3.2b) or Dec 17 PM (30.6.0, 30.7.0)? The reminder follows 30.7.0.
    scenarios: ["31", "32", "33", "34", "35", 52-dec16]
    rule: "3.3.2b"
  - id: bottlenecks-end
    question: Do bridge bottlenecks end on Dec 19 PM (7.10.2a) or Dec 19 Night (30.11.0)? The reminder follows 30.11.0.
    scenarios: ["31", "32", "33", "35", 52-dec16]
    rule: "7.10.2a"
  - id: boundaries-after-dec-21
    question: May army boundaries change from Dec 22 AM (9.2.1) or Dec 23 AM (36.1.2)? The reminder follows 36.1.2.
    scenarios: ["39", "45", "46", "47", 52-dec21]
    rule: "9.2.1"
  - id: ccb-9a-withdrawal
    question: CCB/9A must leave for good the morning after 3rd Army activates, yet the Dec 21 and Dec 28 set-ups have it. The module withdraws it only in games begun on Dec 16.
    scenarios: ["35", "47", 52-dec16, 52-dec21]
    rule: "21.4.2a"
  - id: first-sudden-death
    question: In the sudden death victory, does the "and" join the two victory hexes to both of the other goals, or only to the bridge? The help text takes it as both.
    scenarios: ["31"]
    rule: "31.5.0"
  - id: 5fj-in-32
    question: The Allied bonus counts losses of 5FJ Div, which is not in this scenario. Is the 5th Regiment of 3rd FJ Div meant?
    scenarios: ["32"]
    rule: "32.5.0"
  - id: ccr-9a-in-34
    question: The line that activates CCR/9A repeats 33.1.0, but this scenario has only CCA/9A. Is CCA meant, or is the line a stray? 30.6.0 lets CCA be activated on this turn either way.
    scenarios: ["34"]
    rule: "34.1.0"
  - id: southern-arrivals-in-37
    question: All southern arrivals would include the whole 80th Inf Div, of which the next line brings only a part. Are only those of entry area A meant? The module brings all but the 80th.
    scenarios: ["37"]
    rule: "37.4.2"
  - id: liii-corps-entry
    question: Where does LIII Corps HQ enter? The line names no hex, so it waits in a tray.
    scenarios: ["38"]
    rule: "38.4.1"
  - id: entry-g-in-40
    question: 83C/VII and 87/VII enter at G, on the NE map, which this scenario does not use. Is H-I meant, as for the next line? They wait in a tray for G.
    scenarios: ["40", "42"]
    rule: "40.4.2"
  - id: southern-entry-in-41
    question: The arrivals of Dec 21 Night enter by the south edge, which is far outside the play area. 53.0 brings some of them from the north. They wait in a tray for B to E.
    scenarios: ["41", "42"]
    rule: "41.4.2"
  - id: 2nd-panzer-in-43
    question: Is 2nd SS Pz Div meant, here and in 45.4.1? On Dec 21 it stands just south of this entry hex, while 2nd Pz Div is west of Bastogne. The module brings the units listed.
    scenarios: ["43", "45"]
    rule: "43.4.1"
  - id: bastogne-points
    question: Are the Bastogne hexes worth two points each, as in 38.5.0, or two together? The module counts two each.
    scenarios: ["49", "51"]
    rule: "49.5.0"
  - id: german-arrivals-in-50
    question: The German arrivals of Dec 28 and 29 belong to the southern armies, and 49.4.1 takes the same ones. Are they meant here too? The module brings them.
    scenarios: ["50"]
    rule: "50.4.1"
  - id: dec-28-group-end
    question: Does the Dec 28 group's campaign end on Jan 5 Night (51.1.0) or Jan 4 Night (52.1.0)? Feat of Arms runs to Jan 5, and a campaign's early end is on Jan 4.
    scenarios: ["51", 52-dec16, 52-dec21, 52-dec28]
    rule: "52.1.0"
  - id: northern-sector-overlap
    question: 307/78 FA is set up at NE5403, inside the area that 9.2.6 closes in every scenario. Nine more US counters, at NE4704, NE5109, NE5110 and NE5209, stand in the sector that 30.1.0 closes, without being marked as out of play. Are the hexes or the lines wrong? The module puts them where they are printed.
    findings:
      - {code: hex-outside-play-area, subject: NE5403, in: [dec-16]}
      - {code: set-up-in-closed-area, subject: NE4704}
      - {code: set-up-in-closed-area, subject: NE5109}
      - {code: set-up-in-closed-area, subject: NE5110}
      - {code: set-up-in-closed-area, subject: NE5209}
    scenarios: ["31", "35", 52-dec16]
    rule: "9.2.6"
  - id: victory-hex-nw6920
    question: The Allied victory hex NW6920 is outside the play area. Is NW6929 meant, which the Allies start dug in on? 47.5.0 also has NW6920, and the module keeps it.
    findings:
      - {code: victory-hex-outside-play-area, subject: NW6920, in: ["40"]}
    scenarios: ["40", "42", "47"]
    rule: "40.5.0"

accept:
  - {code: place-at-two-hexes, subject: Namur, rule: "9.2.2b", reason: "The two hexes are close enough to belong to one town. Each rule keeps its own."}
  - {code: place-at-two-hexes, subject: Givet, rule: "9.2.2b", reason: "The two hexes are close enough to belong to one town. Each rule keeps its own."}
  - {code: place-at-two-hexes, subject: Trier, rule: "15.2.0b", reason: "The two hexes are close enough to belong to one town. Each rule keeps its own."}
  - {code: hex-outside-play-area, subject: NE5728, in: [s31], rule: "31.2.0", reason: &outside-31 "The book gives the play area only by its corners, and reprints hexes of the larger set-up that lie beyond them. The units stand where they are printed."}
  - {code: hex-outside-play-area, subject: NE1029, in: ["31"], rule: "31.2.0", reason: *outside-31}
  - {code: hex-outside-play-area, subject: NE5326, in: [s32], rule: "32.2.0", reason: &outside-32 "The book gives the play area only by its corners, and reprints hexes of the larger set-up that lie beyond them. The units stand where they are printed."}
  - {code: hex-outside-play-area, subject: NE5726, in: [s32], rule: "32.2.0", reason: *outside-32}
  - {code: hex-outside-play-area, subject: NE5123, in: [s32], rule: "32.2.0", reason: *outside-32}
  - {code: hex-outside-play-area, subject: NE4426, in: [s32], rule: "32.2.0", reason: *outside-32}
  - {code: hex-outside-play-area, subject: NE6025, in: [s32], rule: "32.2.0", reason: *outside-32}
  - {code: hex-outside-play-area, subject: SE4611, in: [s32], rule: "32.2.0", reason: *outside-32}
  - {code: hex-outside-play-area, subject: SE5708, in: [s33], rule: "33.2.0", reason: "The book gives the play area only by its corners, and reprints hexes of the larger set-up that lie beyond them. The units stand where they are printed."}
  - {code: hex-outside-play-area, subject: SE4322, in: [s34], rule: "34.2.0", reason: &outside-34 "The book gives the play area only by its corners, and reprints hexes of the larger set-up that lie beyond them. The units stand where they are printed."}
  - {code: hex-outside-play-area, subject: SE4720, in: [s34], rule: "34.2.0", reason: *outside-34}
  - {code: hex-outside-play-area, subject: SE3730, in: [s37], rule: "37.2.0", reason: "The book gives the play area only by its corners, and reprints hexes of the larger set-up that lie beyond them. The units stand where they are printed."}
  - {code: hex-outside-play-area, subject: SE4133, in: [s38], rule: "38.2.0", reason: &outside-38 "The book gives the play area only by its corners, and reprints hexes of the larger set-up that lie beyond them. The units stand where they are printed."}
  - {code: hex-outside-play-area, subject: SE4516, in: [s38], rule: "38.2.0", reason: *outside-38}
  - {code: hex-outside-play-area, subject: SE2609, in: [s41], rule: "41.2.0", reason: "The book gives the play area only by its corners, and reprints hexes of the larger set-up that lie beyond them. The units stand where they are printed."}
  - {code: hex-outside-play-area, subject: NE4605, in: [s44, s46], rule: "44.2.0", reason: "The book gives the play area only by its corners, and reprints hexes of the larger set-up that lie beyond them. The units stand where they are printed."}
  - {code: hex-outside-play-area, subject: SE2913, in: [s46], rule: "46.2.0", reason: &outside-46 "The book gives the play area only by its corners, and reprints hexes of the larger set-up that lie beyond them. The units stand where they are printed."}
  - {code: hex-outside-play-area, subject: SE2609, in: [s46], rule: "46.2.0", reason: *outside-46}
  - {code: hex-outside-play-area, subject: SE3908, in: [s46], rule: "46.2.0", reason: *outside-46}
  - {code: hex-outside-play-area, subject: SE3108, in: [s46], rule: "46.2.0", reason: *outside-46}
  - {code: hex-outside-play-area, subject: SW5910, in: [dec-28], rule: "50.2.0", reason: &outside-50 "The book gives the play area only by its corners, and reprints hexes of the larger set-up that lie beyond them. The units stand where they are printed."}
  - {code: hex-outside-play-area, subject: SE3403, in: [dec-28], rule: "50.2.0", reason: *outside-50}
  - {code: hex-outside-play-area, subject: NE4524, in: [s43], rule: "43.3.0", reason: 9th SS Pz Div may stand one hex north of the play area.}
  - {code: hex-outside-play-area, subject: NE3230, in: [dec-28], rule: "49.2.0", reason: "The south of the NE map is in play, but the book gives no line to draw."}
  - {code: hex-outside-play-area, subject: NE3326, in: [dec-28], rule: "49.2.0", reason: "The south of the NE map is in play, but the book gives no line to draw."}
