# yaml-language-server: $schema=../../../schemas/reinforcements.schema.json
# What the rules date and the master list leaves out. A scenario takes its share by these tags:
#   dec-16         every Dec 16 start
#   dec-16-sector  31 to 34, which replace the activation rolls
#   dec-16-front   35 and the Dec 16 campaign, which span the whole front
#   6th-army, 7th-armored, sauer-bridge, our-bridges   the Dec 16 starts that have these units
#   dec-21, dec-28 every start of that group
#   xxx-corps      the starts with British units
#   four-maps      full logistics on all four sheets
#   withdrawals    21.4.1, for games begun by Dec 21
#   printed-air    the starts that take air points from the printed turn track
#   variable-air   the starts whose air points change with the option of variable weather
#   sauer-reserve  37 and 39, where CCR/10A is in reserve
#   south-edge     the later starts that play the whole south edge of the SE map
#   own-ammo       37 to 46, which have daily AmP of their own
#   recycling      the starts in which both sides recycle
#   10th-armored, january   the starts that reach these dates
format: 1
id: rules
title: Dated rules, releases and withdrawals
triggers:
  - {id: montgomery, text: "Four supplied units of one German formation have reached column 26 of the NE or SE map", rule: "9.2.2a", turn: Dec 17 Night, confirm: true, counts: [{formations: [2Pz, 9Pz, 11Pz, 116Pz, Lehr, 1SS, 2SS, 9SS, 10SS, 12SS, 3PzG, 15PzG, FB, FG, 150Pz, 3FJ, 5FJ, 9VG, 12VG, 18VG, 26VG, 62VG, 79VG, 167VG, 212VG, 246VG, 272VG, 276VG, 277VG, 326VG, 340VG, 352VG, 560VG], each: 4, unless_status: [OhS, OoS, Iso], in: {boundary: [NE1001, NE2601, SE2634, SE1034]}}]}
  - {id: xxx-corps-provoked, text: "Germans have attacked XXX Corps, or crossed the Meuse in its zone or COMZ's", rule: "9.2.4b"}
  - {id: xxx-corps-roused, text: Part of XXX Corps has been activated by German action, happened: xxx-corps-alert, rule: "9.2.4b"}
  - {id: xxx-corps-rolled, text: The activation roll for XXX Corps came to 9 or more, rule: "9.2.4b"}
  - {id: xxx-corps-committed, text: "German action roused XXX Corps, and its activation roll came to 9 or more", all: [xxx-corps-roused, xxx-corps-rolled], rule: "9.2.4b"}
  - {id: viii-artillery-gone, text: VIII Corps' artillery was withdrawn, happened: viii-artillery-out, rule: "21.4.1"}
  - {id: free-set-up, text: The players have used the free set-up, rule: "30.13.0"}
  - {id: full-logistics, text: The players use the full logistics, rule: "36.1.3"}
  - {id: 7th-armored-freed, text: 7th Arm Div may change its assembly areas, rule: "9.2.10"}
  - {id: rodt-threatened, text: A German unit has come within three hexes of Rodt, at_once: true, counts: [{side: German, in: {hexes: [NE4129], within: 3}}], rule: "9.2.10"}
  - {id: monschau-taken, text: A German unit has entered Monschau, at_once: true, counts: [{side: German, in: {hexes: [NE5111]}}], rule: "9.2.11"}
  - {id: eupen-threatened, text: "A German unit, other than paratroops and commandos, has come within ten hexes of Eupen", at_once: true, counts: [{side: German, except: [Stielau, 1-2-6 Inf BU Co], in: {hexes: [NE4105], within: 10}}], rule: "9.2.11"}
  - {id: herve-threatened, text: "A German unit, other than paratroops and commandos, has come within eight hexes of Eupen or Verviers", at_once: true, counts: [{side: German, except: [Stielau, 1-2-6 Inf BU Co], in: {hexes: [NE4105, NE3208], within: 8}}], rule: "9.2.12"}
  - {id: meuse-crossed, text: A German unit has crossed the Meuse, at_once: true, counts: [{side: German, in: {bank: {river: Meuse, with: NW1001}}}], rule: "9.2.2b"}
  - {id: southeast-bare, text: No Allied unit is within ten hexes of the south edge east of column 35, after: German, counts: [{side: Allied, in: {boundary: [SE3624, SE7024, SE7034, SE3634]}, at_most: 0}], rule: "9.2.7b"}
  - {id: south-bare, text: No Allied unit is within ten hexes of the south edge from column 22 to 40, after: German, confirm: true, counts: [{side: Allied, in: {boundary: [SE2224, SE4024, SE4034, SE2234]}, at_most: 0}], rule: "9.2.7b"}
  - {id: ridge-holds, text: "The Germans lack Elsenborn, Kalterherberg or Mutzenich as Dec 22 begins", turn: Dec 21 Night, until: Dec 21 Night, after: German, counts: [{of: hexes, side: German, in: {hexes: [NE5018, NE5014, NE5011]}, at_most: 2}], rule: "9.2.14"}
  - {id: british-division-active, text: A British division is active, at_once: true, counts: [{formations: [GdsArm, 6AB, 43Inf, 51Inf, 53Inf], unless_status: [Held]}], rule: "16.2.1c"}
  - {id: main-dump-taken, text: The Germans have captured the main dump of 1st Army, at_once: true, counts: [{track: main-dump}], rule: "16.6.3"}
  - {id: main-dump-used, text: 1st Army has had its day of low fuel, happened: main-dump, rule: "16.6.3"}
  - {id: bastogne-entered, text: "A German unit has entered Bastogne, which is no longer an Allied supply source", rule: "15.2.0a"}
  - {id: 1st-army-spared, text: "No unit of 1st Army was assaulted on Dec 23 PM or Night. In a Dec 16 start, Montgomery has also ordered no withdrawal", turn: Dec 23 Night, until: Dec 23 Night, after: German, confirm: true, counts: [{track: 1st-army-assaulted, at_most: 0}, {units: [US], in: {sheets: [NW, NE]}}], rule: "24.1.0"}
  - {id: 3rd-army-spared, text: "No unit of 3rd Army was assaulted on Dec 23 PM or Night. In a Dec 16 start, Montgomery has also ordered no withdrawal", turn: Dec 23 Night, until: Dec 23 Night, after: German, confirm: true, counts: [{track: 3rd-army-assaulted, at_most: 0}, {units: [US], in: {sheets: [SW, SE]}}], rule: "24.1.0"}
  - {id: north-given-up, text: The Germans control no Allied victory hex on the northern maps as Dec 29 ends, turn: Dec 29 Night, until: Dec 29 Night, after: German, phase: Active Player Exploit, counts: [{of: hexes, side: German, in: {hexes: [NE2222, NE1327, NE2028, NE3122, NE3521, NE4020, NE4518, NE4820, NE5018]}, at_most: 0}], rule: "51.4.1"}
  - {id: reserve-roused, text: A German unit has come within four hexes of CCR/10A, at_once: true, counts: [{side: German, in: {near: [CCR/10A, 419/10A AFA Bn], within: 4}}], rule: "37.4.3"}

  # Sudden death, where several starts share it. The players confirm what needs a supply path.
  - {id: 1st-ss-exits, text: "Four units of one 1st SS KG have left by the west edge north of row 18, with a supply path back", until: Dec 20 Night, after: German, confirm: true, counts: [{box: exited, in: {line: [NE1001, NE1017]}, formations: [Peip, Hans, Sand, Knit], each: 4}], rule: "35.6.0"}
  - {id: meuse-bridge, text: "The Germans have taken a Meuse bridge, with a supply path back", until: Dec 20 Night, after: German, confirm: true, counts: [{side: German, in: {hexes: [NE1806, NE1706, NE1705, NE1504, NE1505]}}], rule: "35.6.0"}
  - {id: area-cleared, text: No Allied unit is left in the play area, after: German, counts: [{side: Allied, at_most: 0}], rule: "34.5.0"}
  - {id: garrison-destroyed, text: The Bastogne garrison was destroyed before it regained supply, after: German, confirm: true, counts: [{under: [101AB], at_most: 0}], rule: "38.5.0"}
  - {id: houffalize-taken, text: Allied units occupy Houffalize as a game turn ends, after: German, counts: [{side: Allied, in: {hexes: [SE2607]}}], rule: "38.5.0"}
  - {id: bastogne-supplied, text: Bastogne is in supply at the end, rule: "38.5.0"}
  - {id: kg-over-meuse, text: Four supplied units of one KG are over the Meuse, after: Allied, counts: [{formations: &kgs [Coch, Gutt, Holt, vBom, 11/9P, 33/9P, Ding, Bayer, Voght, Zand, Steph, Haus, vFall, vPors, Peip, Hans, Sand, Knit, Ensel, Wisy, Weid, Krag, Telk, Geiger, Zoll, Kuhl, Muller, Krause, Brem], each: 4, unless_status: [OhS, OoS, Iso], in: {bank: {river: Meuse, with: NW1001}}}], rule: "40.5.0"}
  - {id: any-kg-over-meuse, text: Four units of one panzer KG are over the Meuse, after: Allied, counts: [{formations: *kgs, each: 4, in: {bank: {river: Meuse, with: NW1001}}}], rule: "46.5.0"}
  - {id: three-kgs-over-meuse, text: "Three KGs of three Pz or PzG divisions are over the Meuse, with four units each", turn: Dec 22 AM, until: Dec 28 Night, after: Allied, confirm: true, counts: [{formations: [2Pz, 9Pz, 11Pz, 116Pz, Lehr, 1SS, 2SS, 9SS, 10SS, 12SS, 3PzG, 15PzG], each: 4, in: {bank: {river: Meuse, with: NW1001}}, at_least: 3}], rule: "47.5.0"}
  - {id: british-mauled, text: A British formation that has not crossed the Meuse has lost eight steps, after: Allied, confirm: true, counts: [{of: steps-lost, formations: [GdsArm, 6AB, 43Inf, 51Inf, 53Inf, 29Arm, 33Arm, 34Arm, 6GT], each: 8}], rule: "40.5.0"}
  - {id: kg-destroyed, text: A whole KG has been eliminated, after: Allied, counts: [{box: eliminated, formations: *kgs, whole: true}], rule: "40.5.0"}
  - {id: peiper-holds, text: A unit of KG Peiper ends the game in La Gleize or Stoumont, rule: "44.5.0"}
  - {id: objective-bastogne, text: Hitler's new objective is Bastogne, rule: "51.4.1"}
  - {id: objective-verviers, text: Hitler's new objective is Verviers, rule: "51.4.1"}
  - {id: objective-south, text: Hitler's new objective is the SE map east of column 22, rule: "51.4.1"}
  - {id: two-divisions-over, text: "Two whole panzer divisions are west of the Meuse, supplied and at half strength or better", rule: "52.7.2"}
  - {id: germans-over, text: A supplied German unit is west of the Meuse at the end, turn: Jan 8 Night, after: German, counts: [{side: German, unless_status: [OhS, OoS, Iso], in: {bank: {river: Meuse, with: NW1001}}}], rule: "52.7.2"}

events:
  # The first days
  - {id: pre-dawn, turn: Dec 16 Pre-dawn, kind: remind, tags: [dec-16], rule: "30.2.0", text: "Only the Germans play: mode, movement (PA units only) and combat. Assaults shift one right, except against 4th Inf Div. Fire support is -4 German, -1 Allied."}
  - {id: allies-inactive, turn: Dec 16 Pre-dawn, kind: remind, side: Allied, tags: [dec-16], rule: "30.1.2", text: "Allied units are inactive until a German unit beside them assaults. Rolling a declared battle activates them, and so does Shift+I.", effects: [{give: Inact, to: {side: Allied, except: [Ldr], unless_status: [Held]}}]}
  - {id: dec-16-am-allied, turn: Dec 16 AM, kind: remind, side: Allied, tags: [dec-16], rule: "30.3.0", text: "No demolition or construction. Fire support is -1."}
  - {id: vielsalm-cavalry, turn: Dec 16 AM, kind: remind, side: Allied, tags: [dec-16-front, vielsalm], rule: "30.3.0", text: "32/VIII Recon activates. Activate the M5 company with it at Vielsalm by hand.", effects: [{clear: [Inact], to: {units: [32/VIII Recon Bn]}}]}
  - {id: dec-16-am-german, turn: Dec 16 AM, kind: remind, side: German, tags: [dec-16], rule: "30.3.0", text: "Assaults shift one right, except against 4th Inf Div. Artillery stays in battery all day; MR units stay in MR this turn."}
  - {id: peiper-active, turn: Dec 16 AM, kind: remind, side: German, tags: [6th-army], rule: "30.3.0", text: "Peiper is active. 150th Pz Bde stays put until tonight.", effects: [{give: Act, to: {units: [Ldr Peiper]}}]}
  - {id: sauer-bridge-am, turn: Dec 16 AM, kind: remind, side: German, tags: [sauer-bridge], table: heavy-bridge-am, rule: "30.3.0", text: "Roll for the heavy bridge at SE4822."}
  - {id: activation-pm, turn: Dec 16 PM, kind: remind, side: Allied, tags: [dec-16-front], rule: "30.4.0", text: "Activate half a d10 of units: no artillery or HQ unless next to the enemy, and none of CCB/9A, CCR/9A or CCA/5A."}
  - {id: sector-activation-pm, turn: Dec 16 PM, kind: remind, side: Allied, tags: [dec-16-sector], rule: "31.1.0", text: "Activate one more unit, without a roll."}
  - {id: dec-16-pm, turn: Dec 16 PM, kind: remind, tags: [dec-16], rule: "30.4.0", text: "Ammo checks begin. ADV is 6 Allied, 4 German. The Allies may try hasty demolition, at +1.", effects: [{track: allied-adv, set: "6"}, {track: german-adv, set: "4"}]}
  - {id: bridges-pm, turn: Dec 16 PM, kind: remind, side: German, tags: [sauer-bridge, our-bridges], table: heavy-bridge-pm, rule: "30.4.0", text: "Roll for each unfinished heavy bridge at SE4517, SE4413 and SE4822."}
  - {id: stielau-effects, turn: Dec 16 PM, kind: remind, side: German, tags: [6th-army], rule: "4.5.10b", text: "Commando teams hinder demolition (+1), and may misdirect US units that enter their hex, from those units' menus."}
  - {id: activation-night, turn: Dec 16 Night, kind: remind, side: Allied, tags: [dec-16-front], rule: "30.5.0", text: "Activate half a d10 of units on each of the NE and SE maps (none of CCA/9A), and either CCB/9A or CCR/9A."}
  - {id: sector-activation-night, turn: Dec 16 Night, kind: remind, side: Allied, tags: [dec-16-sector], rule: "31.1.0", text: "Activate two more units, without a roll."}
  - {id: dec-16-night, turn: Dec 16 Night, kind: remind, tags: [dec-16], rule: "30.5.0", text: "ADV is 5 Allied, 3 German.", quiet: true, effects: [{track: allied-adv, set: "5"}, {track: german-adv, set: "3"}]}
  - {id: bridges-night, turn: Dec 16 Night, kind: remind, side: German, tags: [sauer-bridge, our-bridges], rule: "30.5.0", text: "The heavy bridges at SE4517, SE4413 and SE4822 are all finished."}
  - {id: 150th-released, turn: Dec 16 Night, kind: release, side: German, tags: [6th-army], rule: "30.5.0", units: [{formation: 150th Pz Bde}]}
  - {id: dec-17-am-allied, turn: Dec 17 AM, kind: remind, side: Allied, tags: [dec-16], rule: "30.6.0", text: "2nd Inf Div activates, and so does any unit outside field works with a path to its HQ. Construction may begin.", effects: [{clear: [Inact], to: {under: [2Inf]}}]}
  - {id: dec-17-am, turn: Dec 17 AM, kind: remind, tags: [dec-16], rule: "30.6.0", text: "Leaders may activate and ADV may be adjusted. German artillery may leave battery, and German trucks are available."}
  - {id: 9th-armored-released, turn: Dec 17 AM, kind: release, side: Allied, tags: [dec-16-front], rule: "9.2.9b", units: [{formation: CCB/9A}, {formation: CCR/9A}, 73/9A AFA Bn], text: "CCB joins 106th Inf Div at St. Vith. CCR keeps off the NE map until Dec 18 AM."}
  - {id: 7th-armored-assembly, turn: Dec 17 AM, kind: remind, side: Allied, tags: [7th-armored], table: 7th-armored-assembly, rule: "9.2.10", text: "Roll to see whether 7th Arm Div may assemble elsewhere than near Rodt."}
  - {id: 1st-infantry-arrives-early, turn: Dec 16 AM, until: Dec 19 PM, when: herve-threatened, side: Allied, at: NE2904, within: 2, place: Herve, tags: [6th-army], rule: "9.2.12", units: [{formation: 1st Inf Div}], text: Those that have not yet arrived.}
  - {id: german-trucks-dec-17, turn: Dec 17 AM, kind: remind, side: German, tags: [dec-16-front], rule: "16.1.1b", text: "TP: 6th Pz Army 2, 5th Pz Army 2, 7th Army 1.", phase: Logistics, quiet: true, effects: [{track: 6th-army-trucks, set: "2"}, {track: 5th-army-trucks, set: "2"}, {track: 7th-army-trucks, set: "1"}]}
  - {id: dec-17-pm, turn: Dec 17 PM, kind: remind, side: Allied, tags: [dec-16], rule: "30.7.0", text: "Every unit is active. Prepared demolition is allowed.", effects: [{clear: [Inact]}]}
  - {id: dec-18-am, turn: Dec 18 AM, kind: remind, tags: [dec-16], rule: "30.9.0", text: "Supply and surrender checks begin. German traffic congestion ends."}
  - {id: air-supply, turn: Dec 18 AM, kind: remind, tags: [dec-16-front], rule: "20.5.0", text: "Each side has one air transport point a day.", until: Dec 20 AM, times: [AM], quiet: true, effects: [{track: allied-air-transport, set: "1"}, {track: german-air-transport, set: "1"}]}
  - {id: montgomery-takes-command, turn: Dec 18 AM, times: [AM], when: montgomery, kind: remind, side: Allied, tags: [dec-16-front], rule: "9.2.2a", text: "Montgomery takes command and 3rd Army activates. One 1st Army corps withdraws tomorrow, and a five-day lull follows.", effects: [{track: 1st-army-trucks, set: "6", if: &one-army [{track: 3rd-army-trucks, at_most: 0}], rule: "16.1.1a"}, {track: 3rd-army-trucks, set: "6", if: *one-army, rule: "16.1.1a"}]}
  - {id: corps-line-open, turn: Dec 18 Night, kind: remind, side: Allied, tags: [dec-16-front], rule: "9.2.3", text: "US units may now cross between V and VIII Corps."}
  - {id: dec-19-am, turn: Dec 19 AM, kind: remind, tags: [dec-16], rule: "30.10", text: "Boundaries and assignments may change. Allied traffic congestion is over."}
  - {id: allied-trucks-dec-19, turn: Dec 19 AM, kind: remind, side: Allied, tags: [dec-16-front], rule: "16.1.1a", text: "1st Army has 12 TP, unless Montgomery commands.", until: Dec 20 AM, times: [AM], quiet: true, effects: [{track: 1st-army-trucks, set: "12", if: [{track: 3rd-army-trucks, at_most: 0}]}]}
  - {id: fuel-dumps, turn: Dec 19 AM, until: Dec 22 AM, times: [AM], kind: remind, side: Allied, tags: [dec-16-front], rule: "16.6.2", text: "Three fuel dumps may be evacuated, from the menus of their markers. Verviers counts as two.", effects: [{track: dump-evacuations, set: "3"}]}
  - {id: late-evacuations, turn: Dec 23 AM, times: [AM], kind: remind, quiet: true, side: Allied, tags: [dec-16-front], rule: "16.6.2", text: Three more fuel dumps may be evacuated., effects: [{track: dump-evacuations, set: "3", if: [{markers: [Fuel]}]}]}
  - {id: evacuations-over, turn: Dec 19 PM, times: [PM], kind: remind, quiet: true, tags: [dec-16-front], rule: "16.6.2", text: No dump is evacuated until the morning., effects: [{track: dump-evacuations, set: "0"}]}
  - {id: dump-fuel, turn: Dec 17 AM, times: [AM], kind: remind, quiet: true, phase: Logistics, tags: [dec-16-front], rule: "16.6.3", text: "Today each captured dump fuels one Mech formation of 6th Pz Army, or two battle groups.", effects: [{track: dump-fuel, set: "0", add: 1, for: {track: dumps-captured}}, {track: dumps-captured, set: "0"}]}
  - {id: main-dump, turn: Dec 17 AM, times: [AM], when: main-dump-taken, kind: remind, phase: Logistics, tags: [dec-16-front], rule: "16.6.3", text: "Today 1st Army's HQs are low on fuel. If a German unit is on the main dump, each German HQ with a direct path to it has normal fuel.", inferred: "Once 3rd Army is active, it is taken to have the southern maps (9.2.2).", effects: [{give: Low, to: {side: Allied, units: [HQ], except: [British], in: {sheets: [NW, NE]}}}, {give: Low, to: {side: Allied, units: [HQ], except: [British]}, if: [{track: 3rd-army-trucks, at_most: 0}]}]}
  - {id: main-dump-over, turn: Dec 17 AM, when: main-dump-used, delay: {game_turns: 3}, kind: remind, quiet: true, tags: [dec-16-front], rule: "16.6.3", text: 1st Army has normal fuel again., effects: [{clear: [Low], to: {side: Allied}}]}
  - {id: bottlenecks-end, turn: Dec 19 Night, kind: remind, tags: [dec-16], rule: "30.11.0", text: "Bridge bottlenecks end."}
  - {id: stielau-removed, turn: Dec 20 AM, kind: withdraw, side: German, tags: [6th-army], rule: "4.6.10", units: [{formation: Einheit Stielau}]}
  - {id: german-logistics, turn: Dec 20 AM, kind: remind, side: German, tags: [dec-16-front], rule: "16.2.1d", text: "Full logistics begin, with 16 TP to share among the armies and a base ADV of 3.", effects: [{track: german-trucks, set: "16"}, {track: 6th-army-trucks, set: "0"}, {track: 5th-army-trucks, set: "0"}, {track: 7th-army-trucks, set: "0"}, {track: german-adv, set: "3"}]}
  - {id: rest-turns, turn: Dec 20 AM, kind: remind, tags: [dec-16], rule: "3.5.0", text: "The rules for rest turns apply from now on."}

  # Command
  - {id: leaders-active, kind: remind, quiet: true, tags: [dec-21], rule: "36.1.5", text: Leaders start active., effects: [{give: Act}]}
  - {id: 3rd-army, turn: Dec 21 AM, kind: remind, side: Allied, tags: [dec-16-front], rule: "9.2.2", text: "3rd Army is active. Draw its boundary with 1st Army within two hexes of row 02 of the southern maps."}
  - {id: lxvii-corps, turn: Dec 22 AM, until: Dec 22 AM, when: ridge-holds, kind: remind, tags: [four-maps], rule: "9.2.14", text: "The front northeast of Bullingen leaves play. LXVII Corps HQ, 12th VG and 3rd PzG then re-enter at NE5123 to NE5129 on Dec 22 PM."}
  - {id: boundaries-dec-23, turn: Dec 23 AM, kind: remind, tags: [dec-21], rule: "36.1.2", text: "Army boundaries may change from now on."}
  - {id: lull, turn: Dec 24 AM, until: Dec 24 AM, when: 1st-army-spared, kind: remind, side: Allied, tags: [dec-16-front, dec-21], rule: "24.1.0", text: "Begin a lull from the menu of a 1st Army corps HQ, one with two formations if there is any.", inferred: &spared "The rule speaks of one unit that was not assaulted. By 24.0 it means that none was."}
  - {id: lull-3rd-army, turn: Dec 24 AM, until: Dec 24 AM, when: 3rd-army-spared, kind: remind, side: Allied, tags: [dec-16-front, dec-21], rule: "24.1.0", text: "Begin a lull from the menu of a 3rd Army corps HQ, one with two formations if there is any.", inferred: *spared}
  - {id: lulls-end, turn: Dec 31 AM, kind: remind, quiet: true, phase: Command, tags: [withdrawals], rule: "24.3.0", text: The lulls of Dec 24 have lasted 21 turns., effects: [{clear: [Lull], when: [1st-army-spared]}, {clear: [Lull], when: [3rd-army-spared]}]}
  - {id: leaders-day, turn: Dec 17 AM, times: [AM], kind: remind, quiet: true, tags: [dec-16, dec-21, dec-28], rule: "23.2.2a", text: The day's shifts of the German leaders., effects: [{track: manteuffel-shifts, set: "1", if: [{units: [Ldr Manteuffel]}]}, {track: luettwitz-shifts, set: "2", if: [{units: [Ldr vLuettwitz]}]}, {track: krueger-shifts, set: "1", if: [{units: [Ldr Krueger]}]}]}
  - {id: leaders-turn, turn: Dec 17 AM, until: Jan 8 Night, kind: remind, quiet: true, tags: [dec-16, dec-21, dec-28], rule: "23.2.2a", text: Brandenburg's shifts for this turn., effects: [{track: brandenburg-shifts, set: "2", if: [{units: [Ldr Brandenburg]}]}]}
  - {id: 9th-armored-reunited, turn: Dec 26 AM, kind: remind, side: Allied, tags: [four-maps], rule: "9.2.9", text: "CCB and CCR may rejoin 9th Arm Div."}
  - {id: boundaries-dec-29, turn: Dec 29 AM, kind: remind, tags: [dec-28], rule: "48.1.2", text: "Army and corps boundaries may change from now on."}

  # XXX Corps
  - {id: xxx-corps-alert, turn: Dec 20 PM, when: xxx-corps-provoked, kind: remind, side: Allied, tags: [xxx-corps], table: xxx-corps, rule: "9.2.4b", text: "Activate the British formation attacked, with the corps assets, or the division nearest each crossing. Roll for the rest from the next command phase on."}
  - {id: xxx-corps-released, turn: Dec 20 PM, when: xxx-corps-committed, kind: release, side: Allied, tags: [xxx-corps], rule: "9.2.4b", units: [{formation: XXX Corps}, {formation: 5AGRA}, {formation: Gds Arm Div}, {formation: 6th AB Div}, {formation: 43rd Inf Div}, {formation: 51st Inf Div}, {formation: 53rd Inf Div}, {formation: 29th Arm Bde}, {formation: 33rd Arm Bde}, {formation: 34th Arm Bde}, {formation: 6GT Bde}], text: "All of XXX Corps is active."}
  - {id: 29th-brigade-released, turn: Dec 25 PM, kind: release, side: Allied, tags: [four-maps], rule: "9.2.4b", units: [{formation: 29th Arm Bde}], text: "It may go up to three hexes east of the Meuse."}

  # Trucks, ammunition, air and replacements
  - {id: allied-trucks-dec-21, turn: Dec 21 AM, kind: remind, side: Allied, tags: [dec-16-front], rule: "16.1.1a", text: "TP: 1st Army 8, 3rd Army 6.", phase: Command, quiet: true, effects: [{track: 1st-army-trucks, set: "8"}, {track: 3rd-army-trucks, set: "6"}]}
  - {id: ammo-dec-22, turn: Dec 22 AM, kind: remind, side: German, tags: [four-maps], rule: "16.3.6a", text: "8 more AmP, to share among the armies.", phase: Logistics, effects: [{track: german-ammo, add: 8}]}
  - {id: allied-trucks-dec-24, turn: Dec 24 AM, kind: remind, side: Allied, tags: [four-maps], rule: "16.1.1a", text: "TP: 1st Army 10, 3rd Army 8.", quiet: true, effects: [{track: 1st-army-trucks, set: "10"}, {track: 3rd-army-trucks, set: "8"}]}
  - {id: late-overcast, turn: Dec 27 PM, kind: remind, tags: [four-maps], rule: "19.2.2", text: "Roll again after each POvr result. From Dec 28 AM, dry ground under Ovr is snow.", option: variable-weather}
  - {id: ammo-dec-29, turn: Dec 29 AM, kind: remind, side: German, tags: [four-maps], rule: "16.3.6a", text: "8 more AmP, to share among the armies.", phase: Logistics, effects: [{track: german-ammo, add: 8}]}
  - {id: armour-pool, turn: Dec 29 AM, kind: remind, side: Allied, tags: [four-maps], rule: "22.1.1a", text: "Eight Arm RePs for US units. Those not spent this turn are lost.", effects: [{track: us-armour-pool, set: "8"}]}
  - {id: bodenplatte, turn: Jan 1 AM, kind: remind, side: German, tags: [january], table: bodenplatte, rule: "20.1.0c", text: "Fly Bodenplatte and have no more AP, or cancel it and have 24 AP today. With variable weather, wait for a clear or POvr morning."}
  - {id: ammo-jan-5, turn: Jan 5 AM, kind: remind, side: German, tags: [four-maps], rule: "16.3.6a", text: "6 more AmP, to share among the armies.", phase: Logistics, effects: [{track: german-ammo, add: 6}]}
  - {id: replacements, turn: Dec 17 AM, until: Jan 8 AM, times: [AM], kind: remind, tags: [dec-16-front, four-maps], rule: "22.1.1", text: "Take the day's RePs and AP from the printed turn tracks."}
  - {id: armour-pool-lost, turn: Dec 29 PM, kind: remind, quiet: true, side: Allied, tags: [four-maps], rule: "22.1.1a", text: What is left of the pool is lost., effects: [{track: us-armour-pool, set: "0"}]}
  - {id: air-transport, turn: Dec 21 AM, times: [AM], kind: remind, quiet: true, tags: [four-maps], rule: "20.5.0", text: The day's air transport., inferred: "A start with air points of its own is taken to have only the transport that it names, as 38.1.0 does.", effects: [{track: allied-air-transport, set: "4"}, {track: german-air-transport, set: "1"}]}
  - {id: interdiction-day, turn: Dec 17 AM, times: [AM], kind: remind, quiet: true, tags: [dec-16, dec-21, dec-28], rule: "20.1.1", text: A new day of supply interdiction., effects: [{track: 6th-army-interdiction, set: "0"}, {track: 5th-army-interdiction, set: "0"}, {track: 7th-army-interdiction, set: "0"}]}
  - id: supply-complex
    turn: Dec 18 AM
    times: [AM]
    kind: remind
    quiet: true
    phase: Logistics
    tags: [dec-16-front, four-maps]
    rule: "15.2.7a"
    text: The bonus needs a supply path between Bastogne and St. Vith too, along a road with no Allied unit within three hexes.
    inferred: "St. Vith is NE4430 everywhere but in this rule. It is tested each morning, before the rolls that it changes."
    effects:
      - {track: supply-complex, set: "0"}
      - {track: supply-complex, set: "2", if: [{of: hexes, side: German, in: {hexes: &complex [SE2215, SE2216, NE4430]}, at_least: 3}, {side: Allied, in: {hexes: *complex, within: 3}, at_most: 0}]}
  - {id: army-ammo-cap, turn: Dec 17 AM, times: [AM], kind: remind, quiet: true, phase: Command, tags: [dec-16-front, four-maps], rule: "16.3.6", text: An army keeps 10 AmP at most., effects: [{track: 6th-army-ammo, most: 10}, {track: 5th-army-ammo, most: 10}, {track: 7th-army-ammo, most: 10}, {track: xxx-corps-ammo, most: 10, rule: "16.2.1c"}]}
  - {id: british-trucks, turn: Dec 21 AM, when: british-division-active, kind: remind, side: Allied, tags: [four-maps], rule: "16.2.1c", text: XXX Corps has 3 TP and its own ADV., effects: [{track: xxx-corps-trucks, set: "3"}]}
  - {id: british-replacements, turn: Dec 21 AM, times: [AM], kind: remind, quiet: true, tags: [four-maps], rule: "22.1.2", text: The British gain an Arm ReP while any of their units is active., effects: [{track: british-armour-reps, add: 1, if: [{units: [British], unless_status: [Held]}]}]}
  - id: 7th-army-fuel-trucks
    turn: Dec 20 AM
    times: [AM]
    kind: remind
    quiet: true
    tags: [dec-16-front]
    rule: "9.2.1a"
    text: The TP that must haul fuel for 7th Army's Mech formations, unless it has only one battle group.
    effects:
      - {track: 7th-army-fuel-trucks, set: "0", add: 1, for: {under: [7Army], formations: [2Pz, 9Pz, 11Pz, 116Pz, Lehr, 1SS, 2SS, 9SS, 10SS, 12SS, 3PzG, 15PzG, FB, FG, 150Pz]}}
      - {track: 7th-army-fuel-trucks, add: -1, for: {under: [7Army], formations: [FB, FG, 150Pz]}, per: 2}
  - id: recycling
    turn: Dec 17 AM
    times: [AM]
    kind: remind
    quiet: true
    tags: [dec-16-front, four-maps, recycling]
    rule: "22.2.1"
    text: Recycled steps become RePs.
    inferred: The series rules say when. Here it is each morning, when the day's RePs come.
    effects:
      - {track: german-infantry-reps, add: 1, for: {track: german-infantry-recycle}, per: 5}
      - {track: german-infantry-recycle, add: -5, for: {track: german-infantry-recycle}, per: 5}
      - {track: german-armour-reps, add: 1, for: {track: german-armour-recycle}, per: 6}
      - {track: german-armour-recycle, add: -6, for: {track: german-armour-recycle}, per: 6}
      - {track: us-infantry-reps, add: 1, for: {track: us-infantry-recycle}, per: 4}
      - {track: us-infantry-recycle, add: -4, for: {track: us-infantry-recycle}, per: 4}
      - {track: us-armour-reps, add: 1, for: {track: us-armour-recycle}, per: 3}
      - {track: us-armour-recycle, add: -3, for: {track: us-armour-recycle}, per: 3}
      - {track: british-infantry-reps, add: 1, for: {track: british-infantry-recycle}, per: 5}
      - {track: british-infantry-recycle, add: -5, for: {track: british-infantry-recycle}, per: 5}
      - {track: british-armour-reps, add: 1, for: {track: british-armour-recycle}, per: 3}
      - {track: british-armour-recycle, add: -3, for: {track: british-armour-recycle}, per: 3}

  # Air points with variable weather, before the weather's own effect on them
  - {id: allied-air-early, turn: Dec 17 AM, until: Dec 19 AM, times: [AM], kind: remind, quiet: true, option: variable-weather, phase: Weather, tags: [variable-air], rule: "20.1.0b", text: The day's Allied AP., effects: [{track: allied-air, set: "10"}]}
  - {id: allied-air, turn: Dec 20 AM, times: [AM], kind: remind, quiet: true, option: variable-weather, phase: Weather, tags: [variable-air], rule: "20.1.0b", text: The day's Allied AP., effects: [{track: allied-air, set: "50", add: -1, for: {track: bodenplatte-loss}}]}
  - {id: german-air-early, turn: Dec 17 AM, until: Dec 22 AM, times: [AM], kind: remind, quiet: true, option: variable-weather, phase: Weather, tags: [variable-air], rule: "20.1.0b", text: The day's German AP., effects: [{track: german-air, set: "8"}]}
  - {id: german-air, turn: Dec 23 AM, times: [AM], kind: remind, quiet: true, option: variable-weather, phase: Weather, tags: [variable-air], rule: "20.1.0b", text: The day's German AP., effects: [{track: german-air, set: "6", if: [{track: bodenplatte-loss, at_most: 0}]}]}

  # The south edge, the free set-up, and the reserve on the Sauer
  - {id: southeast-delay, turn: Dec 16 AM, when: southeast-bare, kind: remind, side: Allied, tags: [dec-16-front, sauer-bridge, south-edge], rule: "9.2.7b", text: Arrivals at A to D come six turns late., effects: [{delay: 6, areas: [A, B, C, D]}]}
  - {id: south-delay, turn: Dec 16 AM, when: south-bare, kind: remind, side: Allied, tags: [dec-16-front, south-edge], rule: "9.2.7b", text: Arrivals at A to D come three turns late., effects: [{delay: 3, areas: [A, B, C, D]}]}
  - {id: southeast-guarded, turn: Dec 16 PM, when: southeast-bare, optional: true, kind: remind, side: Allied, tags: [dec-16-front, sauer-bridge, south-edge], rule: "9.2.7b", text: "Accept once a unit, not artillery or an HQ, has held the bare stretch for a whole turn: the delay ends.", effects: [{delay: 0, areas: [A, B, C, D]}]}
  - {id: south-guarded, turn: Dec 16 PM, when: south-bare, optional: true, kind: remind, side: Allied, tags: [dec-16-front, south-edge], rule: "9.2.7b", text: "Accept once a unit, not artillery or an HQ, has held the bare stretch for a whole turn: the delay ends.", effects: [{delay: 0, areas: [A, B, C, D]}]}
  - {id: free-set-up, turn: Dec 16 AM, kind: remind, quiet: true, option: free-setup, tags: [dec-16-front], rule: "30.3.0", text: MR units and 150th Pz Bde may move., effects: [{meet: free-set-up}]}
  - {id: full-logistics, turn: Dec 21 AM, until: Dec 22 AM, kind: remind, quiet: true, option: full-logistics, tags: [own-ammo], rule: "36.1.3", text: The scenario's daily AmP do not come., effects: [{meet: full-logistics}]}
  - {id: reserve-wakes, turn: Dec 21 AM, when: reserve-roused, delay: {game_turns: 1}, kind: remind, side: Allied, tags: [sauer-reserve], rule: "37.4.3", text: CCR/10A may move., effects: [{clear: [Res]}]}

  # Withdrawals
  - {id: ccb-9a-withdrawn, turn: Dec 18 AM, times: [AM], when: montgomery, delay: {game_turns: 3}, forced: Dec 22 AM, kind: withdraw, side: Allied, tags: [dec-16-front], rule: "21.4.2a", units: [{formation: CCB/9A}], text: "With its BU companies, and one unit of CCA/5A for each that it has lost. The Germans score 5 VP unless all are gone within two turns.", grace: 2, enemy_free: 1, fine: [{track: german-vp, add: 5}]}
  - id: viii-artillery-out
    turn: Dec 28 PM
    until: Dec 28 PM
    kind: withdraw
    side: Allied
    optional: true
    tags: [withdrawals]
    rule: "21.4.1"
    text: Only those not under 3rd Army must go. Any of those that is out of supply is eliminated.
    inferred: These are all the artillery units with a VIII designation that the book names.
    units: [58/VIII AFA Bn, 81/VIII FA Bn, 174/VIII AFA Bn, 275/VIII AFA Bn, 333/VIII FA Bn, 559/VIII FA Bn, 561/VIII FA Bn, 578/VIII FA Bn, 687/VIII FA Bn, 740/VIII FA Bn, 755/VIII FA Bn, 770/VIII FA Bn, 771/VIII FA Bn, 965/VIII FA Bn, 969/VIII FA Bn]
  - id: viii-artillery-back
    turn: Jan 1 AM
    side: Allied
    optional: true
    when: viii-artillery-gone
    returns: true
    tray: Any edge of the SW map
    tags: [withdrawals]
    rule: "21.4.1"
    text: Those that were withdrawn may return, under 3rd Army.
    units: [58/VIII AFA Bn, 81/VIII FA Bn, 174/VIII AFA Bn, 275/VIII AFA Bn, 333/VIII FA Bn, 559/VIII FA Bn, 561/VIII FA Bn, 578/VIII FA Bn, 687/VIII FA Bn, 740/VIII FA Bn, 755/VIII FA Bn, 770/VIII FA Bn, 771/VIII FA Bn, 965/VIII FA Bn, 969/VIII FA Bn]
  - {id: 10th-armored-withdrawn, turn: Dec 28 PM, kind: withdraw, side: Allied, tags: [10th-armored], rule: "21.4.2b", units: [{formation: 10th Arm Div}], text: "Units that are cut off or next to the enemy must first get clear. The Germans score 5 VP if any is left after Dec 29 PM.", grace: 3, enemy_free: 1, fine: [{track: german-vp, add: 5}]}
