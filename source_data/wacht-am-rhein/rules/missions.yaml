# yaml-language-server: $schema=../../../schemas/rules.schema.json
# Fire, air and other missions with their caps, and what follows from a move or an assault.
# How a mission is resolved is in the series rules.
format: 1
missions:
  # Fire support
  - {id: german-fire-pre-dawn, name: Fire support before dawn, side: German, from: Dec 16 Pre-dawn, until: Dec 16 Pre-dawn, target: &allies {side: Allied}, size: &guns artillery units, text: "The roll is at -4, with no ammunition check.", rule: "30.2.0"}
  - {id: german-fire, name: German fire support, side: German, from: Dec 16 AM, target: *allies, size: *guns, rule: "11.0"}
  - {id: german-intensive-fire, name: Intensive fire, side: German, from: Dec 16 AM, target: *allies, size: *guns, rule: "30.3.0"}
  - {id: allied-fire-pre-dawn, name: Fire support before dawn, side: Allied, from: Dec 16 Pre-dawn, until: Dec 16 Pre-dawn, target: &germans {side: German}, size: *guns, text: &early "The roll is at -1, with no ammunition check.", rule: "30.2.0"}
  - {id: allied-fire-from-works, name: "Fire support, observed from field works", side: Allied, from: Dec 16 Pre-dawn, until: Dec 16 Pre-dawn, target: *germans, size: *guns, text: *early, rule: "30.2.0"}
  - {id: allied-fire-dec-16-am, name: Allied fire support, side: Allied, from: Dec 16 AM, until: Dec 16 AM, target: *germans, size: *guns, text: *early, rule: "30.3.0"}
  - {id: german-barrage, name: German barrage, side: German, scenarios: ["28"], target: *allies, size: &factors barrage factors, track: german-barrage, rule: "28.1.0"}
  - {id: us-barrage, name: US barrage, side: Allied, scenarios: ["28"], target: *germans, size: *factors, track: allied-barrage, rule: "28.1.0"}
  - {id: us-heavy-barrage, name: "US barrage, spotted in PA mode or from an ET-2", side: Allied, scenarios: ["28"], target: *germans, size: *factors, track: allied-barrage, rule: "28.1.0"}

  # Air
  - {id: allied-ground-support, name: Allied ground support, side: Allied, from: Dec 16 AM, target: *germans, size: AP, track: allied-air, rule: "20.1.1"}
  - {id: german-ground-support, name: German ground support, side: German, from: Dec 16 AM, target: *allies, size: AP, track: german-air, rule: "20.1.1"}
  - {id: interdict-6th-army, name: Supply interdiction of 6th Pz Army, side: Allied, from: Dec 16 AM, target: *germans, size: AP, track: allied-air, effects: [{track: 6th-army-interdiction, add: 1}], rule: "20.1.1"}
  - {id: interdict-5th-army, name: Supply interdiction of 5th Pz Army, side: Allied, from: Dec 16 AM, target: *germans, size: AP, track: allied-air, effects: [{track: 5th-army-interdiction, add: 1}], rule: "20.1.1"}
  - {id: interdict-7th-army, name: Supply interdiction of 7th Army, side: Allied, from: Dec 16 AM, target: *germans, size: AP, track: allied-air, effects: [{track: 7th-army-interdiction, add: 1}], rule: "20.1.1"}
  - id: air-drop
    name: Successful German air drop
    side: German
    from: Dec 18 AM
    target: {markers: [DZ]}
    track: german-air-transport
    text: Ten units within three hexes, but no HQ, lose their OoS mark. If there are more, choose them by hand.
    rule: "20.5.4"
    effects:
      - {clear: [OoS], to: {side: German, except: [HQ], in: &drop {here: true, within: 3}}, if: [{side: German, except: [HQ], status: [OoS], in: *drop, at_most: 10}]}

  # Fuel dumps and commandos
  - {id: evacuate-dump, name: Evacuate the dump, side: Allied, scenarios: &dumps ["35", 52-dec16], target: {markers: [Fuel], in: {hexes: [NE3618, NE3710, NE3413, NE3215, NE4105, NE2412, NE2305, NE2911]}}, track: dump-evacuations, effects: [&dump-goes {send: unused, to: {markers: [Fuel], in: &here {here: true}}}], rule: "16.6.2"}
  - {id: evacuate-verviers, name: Evacuate the double dump, side: Allied, scenarios: *dumps, target: {markers: [Fuel], in: {hexes: [NE3208]}}, track: dump-evacuations, cost: 2, effects: [*dump-goes], rule: "16.6.2"}
  - {id: misdirect, name: Misdirect, side: German, scenarios: &commandos ["31", "35", 52-dec16], target: {units: [US], in: {near: [Stielau]}}, if: [{side: Allied, units: [Ldr], status: [Act], in: *here, at_most: 0}], text: "It has no effect in a town or city. If one of several teams is lost, eliminate it by hand.", effects: [{roll: stielau-redirect}], rule: "4.6.10b"}

  # Leaders. The module counts their shifts; the players judge who takes part in the assault.
  - {id: manteuffel, name: Manteuffel's shift, side: German, from: Dec 17 AM, target: {units: [Ldr Manteuffel], status: [Act], in: &with-hq {near: [HQ]}}, track: manteuffel-shifts, text: "It goes to the one Mech formation that he helps today, under the corps HQ with him.", rule: "23.2.2a"}
  - {id: brandenburg, name: Brandenburg's shifts, side: German, from: Dec 17 AM, target: {units: [Ldr Brandenburg], status: [Act], in: *with-hq}, size: shifts, track: brandenburg-shifts, text: "All the defenders must be under the HQ with him, and no other leader adds to it.", rule: "23.2.2a"}
  - {id: luettwitz, name: Von Luettwitz's shift, side: German, from: Dec 17 AM, target: {units: [Ldr vLuettwitz], status: [Act], in: *with-hq}, track: luettwitz-shifts, text: "All who fight must be under the HQ with him, and no other leader adds to it.", rule: "23.2.2a"}
  - {id: krueger, name: Krueger's shift, side: German, from: Dec 17 AM, target: {units: [Ldr Krueger], status: [Act], in: *with-hq}, track: krueger-shifts, text: All who fight must be under the HQ with him., rule: "23.2.2a"}

  - id: lull
    name: Begin the corps' lull
    side: Allied
    from: Dec 20 AM
    target: {units: [III Corps HQ, V Corps HQ, VII Corps HQ, VIII Corps HQ, XII Corps HQ, XVIII Corps HQ]}
    text: "Mark by hand any formation that has arrived or changed corps since the set-up. Unmark a 3rd Army division while it is activated (24.2.6)."
    rule: "24.1.0"
    effects:
      - {give: Lull, to: {under: [III]}, if: [{units: [III Corps HQ], in: *here}]}
      - {give: Lull, to: {under: [V]}, if: [{units: [V Corps HQ], in: *here}]}
      - {give: Lull, to: {under: [VII]}, if: [{units: [VII Corps HQ], in: *here}]}
      - {give: Lull, to: {under: [VIII]}, if: [{units: [VIII Corps HQ], in: *here}]}
      - {give: Lull, to: {under: [XII]}, if: [{units: [XII Corps HQ], in: *here}]}
      - {give: Lull, to: {under: [XVIII]}, if: [{units: [XVIII Corps HQ], in: *here}]}

limits:
  - {id: monschau-guns, from: Dec 16 Pre-dawn, missions: [german-fire-pre-dawn, german-fire], most: 2, in: &monschau {hexes: [NE5111]}, text: Two German artillery units at most fire on Monschau together., rule: "11.0"}
  - {id: monschau-intensive, from: Dec 16 AM, missions: [german-intensive-fire], in: *monschau, text: There is no intensive fire on Monschau., rule: "11.0"}
  - {id: german-guns-pre-dawn, from: Dec 16 Pre-dawn, until: Dec 16 Pre-dawn, missions: [german-fire-pre-dawn], most: 3, text: Before dawn three German artillery units at most fire together., rule: "30.2.0"}
  - {id: allied-guns-pre-dawn, from: Dec 16 Pre-dawn, until: Dec 16 Pre-dawn, missions: [allied-fire-pre-dawn], most: 1, text: "Before dawn one Allied artillery unit fires, unless the observer is in field works.", rule: "30.2.0"}
  - {id: allied-guns-from-works, from: Dec 16 Pre-dawn, until: Dec 16 Pre-dawn, missions: [allied-fire-from-works], most: 2, text: Before dawn two Allied artillery units at most fire for an observer in field works., rule: "30.2.0"}
  - {id: us-barrage, scenarios: ["28"], missions: [us-barrage], most: 6, text: "A US barrage has six factors at most, unless its spotter is in PA mode or an ET-2.", rule: "28.1.0"}
  - {id: us-heavy-barrage, scenarios: ["28"], missions: [us-heavy-barrage], most: 8, text: No US barrage has more than eight factors., rule: "28.1.0"}
  - {id: ground-support, from: Dec 16 AM, missions: [allied-ground-support], most: 4, text: An Allied ground support mission has 4 AP at most., rule: "20.1.1"}
  - {id: 6th-army-interdiction, from: Dec 16 AM, missions: [interdict-6th-army], binding: false, if: [{track: 6th-army-interdiction, at_least: 2}], text: 6th Pz Army suffers two supply interdictions a day at most., rule: "20.1.1", inferred: &daily "The rule names no period, and in the campaigns air points come by the day."}
  - {id: 5th-army-interdiction, from: Dec 16 AM, missions: [interdict-5th-army], binding: false, if: [{track: 5th-army-interdiction, at_least: 2}], text: 5th Pz Army suffers two supply interdictions a day at most., rule: "20.1.1", inferred: *daily}
  - {id: 7th-army-interdiction, from: Dec 16 AM, missions: [interdict-7th-army], binding: false, if: [{track: 7th-army-interdiction, at_least: 2}], text: 7th Army suffers two supply interdictions a day at most., rule: "20.1.1", inferred: *daily}
  - {id: no-interdiction-31, scenarios: ["31"], missions: &interdiction [interdict-6th-army, interdict-5th-army, interdict-7th-army], text: &few-missions Air points fly only ground support and air superiority., rule: "31.1.0"}
  - {id: no-interdiction-34, scenarios: ["34"], missions: *interdiction, text: *few-missions, rule: "34.1.0"}
  - {id: lull-modes, from: Dec 20 AM, status: [Lull], forbid: [PA], text: A unit in a lull makes no prepared assault., rule: "24.2.0"}

reactions:
  - {after: attacking, from: Dec 16 Pre-dawn, until: Dec 17 AM, side: German, text: Its assault activates the Allied units beside it., effects: [{clear: [Inact], to: {side: Allied, in: {here: true, within: 1}}}], rule: "30.1.2"}
  - {after: defending, scenarios: &british ["40", "41", "42", "46", "47", "50", "51", 52-dec16, 52-dec21, 52-dec28], units: [British], status: [Held], text: An assault on XXX Corps rouses it., effects: [{meet: xxx-corps-provoked}], rule: "9.2.4b"}
  - {after: targeted, scenarios: *british, units: [British], status: [Held], text: Fire on XXX Corps rouses it., effects: [{meet: xxx-corps-provoked}], inferred: Ground support from the air is taken to be a fire support mission., rule: "9.2.4b"}
  - {after: defending, from: Dec 23 PM, until: Dec 23 Night, units: [US], in: {sheets: [NW, NE]}, text: An assault on 1st Army spares it a lull., effects: [{track: 1st-army-assaulted, set: "1"}], rule: "24.1.0", inferred: &maps "The armies meet near the top of the southern maps (9.2.2), so each is taken to have two maps."}
  - {after: defending, from: Dec 23 PM, until: Dec 23 Night, units: [US], in: {sheets: [SW, SE]}, text: An assault on 3rd Army spares it a lull., effects: [{track: 3rd-army-assaulted, set: "1"}], rule: "24.1.0", inferred: *maps}
  - {after: entering, scenarios: *commandos, units: [Stielau], if: [{units: [US], in: *here}], text: "A commando team that enters a US hex may be caught. If another is with it, eliminate it by hand.", effects: [{roll: stielau-infiltration}], rule: "4.6.10a"}
  - after: entering
    scenarios: *dumps
    side: German
    except: [Stielau, 1-2-6 Inf BU Co]
    in: {markers: [Fuel]}
    text: A German unit captures the fuel dump in its hex.
    inferred: The paratroops capture none until they are attached (4.5.9c). The module cannot tell them from other companies of their kind.
    rule: "16.6.3"
    effects:
      - {track: dumps-captured, add: 1}
      - {roll: fuel-dump, if: [{track: main-dump, at_most: 0}]}
      - *dump-goes
  - {after: entering, scenarios: ["35", "47", "49", "51", 52-dec16, 52-dec21, 52-dec28], side: German, except: [Stielau], in: {hexes: [SE2215, SE2216]}, text: Bastogne ceases for good to be an Allied supply source once a German unit enters it., effects: [{meet: bastogne-entered}], rule: "15.2.0a"}

# These count as soon as an owner adds a combat table.
terrain:
  - {name: Surprise, turns: [Dec 16 Pre-dawn, Dec 16 AM], attackers: [German], defenders: [{unit: 4Inf, count: none}], shift: 1, rule: "30.2.0"}
