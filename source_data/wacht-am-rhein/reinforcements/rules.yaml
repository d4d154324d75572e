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
#   10th-armored, january   the starts that reach these dates
format: 1
id: rules
title: Dated rules, releases and withdrawals
triggers:
  - {id: montgomery, text: "Four supplied units of one German formation have reached column 26 of the NE or SE map", rule: "9.2.2a"}
  - {id: xxx-corps-provoked, text: "Germans have attacked XXX Corps, or crossed the Meuse in its zone or COMZ's", rule: "9.2.4b"}
  - {id: xxx-corps-roused, text: Part of XXX Corps has been activated by German action, happened: xxx-corps-alert, rule: "9.2.4b"}
  - {id: xxx-corps-rolled, text: The activation roll for XXX Corps came to 9 or more, rule: "9.2.4b"}
  - {id: xxx-corps-committed, text: "German action roused XXX Corps, and its activation roll came to 9 or more", all: [xxx-corps-roused, xxx-corps-rolled], rule: "9.2.4b"}
  - {id: viii-artillery-gone, text: VIII Corps' artillery was withdrawn, happened: viii-artillery-out, rule: "21.4.1"}

events:
  # The first days
  - {id: pre-dawn, turn: Dec 16 Pre-dawn, kind: remind, tags: [dec-16], rule: "30.2.0", text: "Only the Germans play: mode, movement (PA units only) and combat. Assaults shift one right, except against 4th Inf Div. Fire support is -4 German, -1 Allied."}
  - {id: allies-inactive, turn: Dec 16 Pre-dawn, kind: remind, side: Allied, tags: [dec-16], rule: "30.1.2", text: "Allied units are inactive until assaulted, or next to a German unit that assaults."}
  - {id: dec-16-am-allied, turn: Dec 16 AM, kind: remind, side: Allied, tags: [dec-16], rule: "30.3.0", text: "No demolition or construction. Fire support is -1."}
  - {id: vielsalm-cavalry, turn: Dec 16 AM, kind: remind, side: Allied, tags: [dec-16-front, vielsalm], rule: "30.3.0", text: "32/VIII Recon and the M5 company at Vielsalm activate."}
  - {id: dec-16-am-german, turn: Dec 16 AM, kind: remind, side: German, tags: [dec-16], rule: "30.3.0", text: "Assaults shift one right, except against 4th Inf Div. Artillery stays in battery all day; MR units stay in MR this turn."}
  - {id: peiper-active, turn: Dec 16 AM, kind: remind, side: German, tags: [6th-army], rule: "30.3.0", text: "Peiper is active. 150th Pz Bde stays put until tonight."}
  - {id: sauer-bridge-am, turn: Dec 16 AM, kind: remind, side: German, tags: [sauer-bridge], table: heavy-bridge-am, rule: "30.3.0", text: "Roll for the heavy bridge at SE4822."}
  - {id: activation-pm, turn: Dec 16 PM, kind: remind, side: Allied, tags: [dec-16-front], rule: "30.4.0", text: "Activate half a d10 of units: no artillery or HQ unless next to the enemy, and none of CCB/9A, CCR/9A or CCA/5A."}
  - {id: sector-activation-pm, turn: Dec 16 PM, kind: remind, side: Allied, tags: [dec-16-sector], rule: "31.1.0", text: "Activate one more unit, without a roll."}
  - {id: dec-16-pm, turn: Dec 16 PM, kind: remind, tags: [dec-16], rule: "30.4.0", text: "Ammo checks begin. ADV is 6 Allied, 4 German. The Allies may try hasty demolition, at +1."}
  - {id: bridges-pm, turn: Dec 16 PM, kind: remind, side: German, tags: [sauer-bridge, our-bridges], table: heavy-bridge-pm, rule: "30.4.0", text: "Roll for each unfinished heavy bridge at SE4517, SE4413 and SE4822."}
  - {id: stielau-effects, turn: Dec 16 PM, kind: remind, side: German, tags: [6th-army], rule: "4.5.10b", text: "Commando teams hinder demolition (+1), and may misdirect US units that enter their hex."}
  - {id: activation-night, turn: Dec 16 Night, kind: remind, side: Allied, tags: [dec-16-front], rule: "30.5.0", text: "Activate half a d10 of units on each of the NE and SE maps (none of CCA/9A), and either CCB/9A or CCR/9A."}
  - {id: sector-activation-night, turn: Dec 16 Night, kind: remind, side: Allied, tags: [dec-16-sector], rule: "31.1.0", text: "Activate two more units, without a roll."}
  - {id: dec-16-night, turn: Dec 16 Night, kind: remind, tags: [dec-16], rule: "30.5.0", text: "ADV is 5 Allied, 3 German."}
  - {id: bridges-night, turn: Dec 16 Night, kind: remind, side: German, tags: [sauer-bridge, our-bridges], rule: "30.5.0", text: "The heavy bridges at SE4517, SE4413 and SE4822 are all finished."}
  - {id: 150th-released, turn: Dec 16 Night, kind: release, side: German, tags: [6th-army], rule: "30.5.0", units: [{formation: 150th Pz Bde}]}
  - {id: dec-17-am-allied, turn: Dec 17 AM, kind: remind, side: Allied, tags: [dec-16], rule: "30.6.0", text: "2nd Inf Div activates, and so does any unit outside field works with a path to its HQ. Construction may begin."}
  - {id: dec-17-am, turn: Dec 17 AM, kind: remind, tags: [dec-16], rule: "30.6.0", text: "Leaders may activate and ADV may be adjusted. German artillery may leave battery, and German trucks are available."}
  - {id: 9th-armored-released, turn: Dec 17 AM, kind: release, side: Allied, tags: [dec-16-front], rule: "9.2.9b", units: [{formation: CCB/9A}, {formation: CCR/9A}, 73/9A AFA Bn], text: "CCB joins 106th Inf Div at St. Vith. CCR keeps off the NE map until Dec 18 AM."}
  - {id: 7th-armored-assembly, turn: Dec 17 AM, kind: remind, side: Allied, tags: [7th-armored], table: 7th-armored-assembly, rule: "9.2.10", text: "Roll to see whether 7th Arm Div may assemble elsewhere than near Rodt."}
  - {id: 1st-infantry-early, turn: Dec 16 PM, until: Dec 19 PM, times: [PM], kind: remind, side: Allied, tags: [6th-army], rule: "9.2.12", text: "Once Germans (not paratroops or commandos) are within 8 hexes of Eupen or Verviers, the rest of 1st Inf Div arrives at once within 2 of Herve."}
  - {id: german-trucks-dec-17, turn: Dec 17 AM, kind: remind, side: German, tags: [dec-16-front], rule: "16.1.1b", text: "TP: 6th Pz Army 2, 5th Pz Army 2, 7th Army 1."}
  - {id: dec-17-pm, turn: Dec 17 PM, kind: remind, side: Allied, tags: [dec-16], rule: "30.7.0", text: "Every unit is active. Prepared demolition is allowed."}
  - {id: dec-18-am, turn: Dec 18 AM, kind: remind, tags: [dec-16], rule: "30.9.0", text: "Supply and surrender checks begin. German traffic congestion ends."}
  - {id: air-supply, turn: Dec 18 AM, kind: remind, tags: [dec-16-front], rule: "20.5.0", text: "Each side has one air transport point a day."}
  - {id: montgomery-takes-command, turn: Dec 18 AM, until: Dec 23 AM, times: [AM], when: montgomery, kind: remind, side: Allied, tags: [dec-16-front], rule: "9.2.2a", text: "Montgomery takes command and 3rd Army activates. One 1st Army corps withdraws tomorrow, and a five-day lull follows."}
  - {id: corps-line-open, turn: Dec 18 Night, kind: remind, side: Allied, tags: [dec-16-front], rule: "9.2.3", text: "US units may now cross between V and VIII Corps."}
  - {id: dec-19-am, turn: Dec 19 AM, kind: remind, tags: [dec-16], rule: "30.10", text: "Boundaries and assignments may change. Allied traffic congestion is over."}
  - {id: allied-trucks-dec-19, turn: Dec 19 AM, kind: remind, side: Allied, tags: [dec-16-front], rule: "16.1.1a", text: "1st Army has 12 TP, or each army 6 under Montgomery."}
  - {id: fuel-dumps, turn: Dec 19 AM, until: Dec 22 AM, times: [AM], kind: remind, side: Allied, tags: [dec-16-front], rule: "16.6.2", text: "Three fuel dumps may be evacuated. Verviers counts as two."}
  - {id: bottlenecks-end, turn: Dec 19 Night, kind: remind, tags: [dec-16], rule: "30.11.0", text: "Bridge bottlenecks end."}
  - {id: stielau-removed, turn: Dec 20 AM, kind: withdraw, side: German, tags: [6th-army], rule: "4.6.10", units: [{formation: Einheit Stielau}]}
  - {id: german-logistics, turn: Dec 20 AM, kind: remind, side: German, tags: [dec-16-front], rule: "16.2.1d", text: "Full logistics begin, with 16 TP to share among the armies and a base ADV of 3."}
  - {id: rest-turns, turn: Dec 20 AM, kind: remind, tags: [dec-16], rule: "3.5.0", text: "The rules for rest turns apply from now on."}

  # Command
  - {id: 3rd-army, turn: Dec 21 AM, kind: remind, side: Allied, tags: [dec-16-front], rule: "9.2.2", text: "3rd Army is active. Draw its boundary with 1st Army within two hexes of row 02 of the southern maps."}
  - {id: lxvii-corps, turn: Dec 22 AM, kind: remind, tags: [four-maps], rule: "9.2.14", text: "Unless the Germans have taken Elsenborn, Kalterherberg and Mutzenich, that front leaves play. LXVII Corps HQ, 12th VG and 3rd PzG then re-enter at NE5123 to NE5129 on Dec 22 PM."}
  - {id: boundaries-dec-23, turn: Dec 23 AM, kind: remind, tags: [dec-21], rule: "36.1.2", text: "Army boundaries may change from now on."}
  - {id: lull-watch, turn: Dec 23 PM, kind: remind, side: Allied, tags: [dec-16-front, dec-21], rule: "24.0", text: "Note which Allied armies are assaulted this turn and tonight."}
  - {id: lull, turn: Dec 24 AM, kind: remind, side: Allied, tags: [dec-16-front, dec-21], rule: "24.1.0", text: "Each army that was not assaulted on Dec 23 PM or Night puts one corps into a lull, unless Montgomery has already ordered a withdrawal."}
  - {id: 9th-armored-reunited, turn: Dec 26 AM, kind: remind, side: Allied, tags: [four-maps], rule: "9.2.9", text: "CCB and CCR may rejoin 9th Arm Div."}
  - {id: boundaries-dec-29, turn: Dec 29 AM, kind: remind, tags: [dec-28], rule: "48.1.2", text: "Army and corps boundaries may change from now on."}

  # XXX Corps
  - {id: xxx-corps-alert, turn: Dec 20 PM, when: xxx-corps-provoked, kind: remind, side: Allied, tags: [xxx-corps], table: xxx-corps, rule: "9.2.4b", text: "Activate the British formation attacked, with the corps assets, or the division nearest each crossing. Roll for the rest from the next command phase on."}
  - {id: xxx-corps-released, turn: Dec 20 PM, when: xxx-corps-committed, kind: release, side: Allied, tags: [xxx-corps], rule: "9.2.4b", units: [{formation: XXX Corps}, {formation: 5AGRA}, {formation: Gds Arm Div}, {formation: 6th AB Div}, {formation: 43rd Inf Div}, {formation: 51st Inf Div}, {formation: 53rd Inf Div}, {formation: 29th Arm Bde}, {formation: 33rd Arm Bde}, {formation: 34th Arm Bde}, {formation: 6GT Bde}], text: "All of XXX Corps is active. It has 3 TP, and gains one Arm ReP each AM turn."}
  - {id: 29th-brigade-released, turn: Dec 25 PM, kind: release, side: Allied, tags: [four-maps], rule: "9.2.4b", units: [{formation: 29th Arm Bde}], text: "It may go up to three hexes east of the Meuse."}

  # Trucks, ammunition, air and replacements
  - {id: allied-trucks-dec-21, turn: Dec 21 AM, kind: remind, side: Allied, tags: [dec-16-front], rule: "16.1.1a", text: "TP: 1st Army 8, 3rd Army 6. Air transport rises to four points a day."}
  - {id: ammo-dec-22, turn: Dec 22 AM, kind: remind, side: German, tags: [four-maps], rule: "16.3.6a", text: "Add 8 AmP to the stockpiles."}
  - {id: allied-trucks-dec-24, turn: Dec 24 AM, kind: remind, side: Allied, tags: [four-maps], rule: "16.1.1a", text: "TP: 1st Army 10, 3rd Army 8."}
  - {id: late-overcast, turn: Dec 27 PM, kind: remind, tags: [four-maps], rule: "19.2.2", text: "With variable weather, roll again after each POvr result. From Dec 28 AM, dry ground under Ovr is snow."}
  - {id: ammo-dec-29, turn: Dec 29 AM, kind: remind, side: German, tags: [four-maps], rule: "16.3.6a", text: "Add 8 AmP to the stockpiles."}
  - {id: armour-pool, turn: Dec 29 AM, kind: remind, side: Allied, tags: [four-maps], rule: "22.1.1a", text: "Eight Arm RePs for US units. Those not spent this turn are lost."}
  - {id: bodenplatte, turn: Jan 1 AM, kind: remind, side: German, tags: [january], table: bodenplatte, rule: "20.1.0c", text: "Fly Bodenplatte and have no more AP, or cancel it and have 24 AP today. With variable weather, wait for a clear or POvr morning."}
  - {id: ammo-jan-5, turn: Jan 5 AM, kind: remind, side: German, tags: [four-maps], rule: "16.3.6a", text: "Add 6 AmP to the stockpiles."}
  - {id: replacements, turn: Dec 17 AM, until: Jan 8 AM, times: [AM], kind: remind, tags: [dec-16-front, four-maps], rule: "22.1.1", text: "Take the day's RePs and AP from the printed turn tracks."}

  # Withdrawals
  - {id: ccb-9a-withdrawn, turn: Dec 18 AM, times: [AM], when: montgomery, delay: {game_turns: 3}, forced: Dec 22 AM, kind: withdraw, side: Allied, tags: [dec-16-front], rule: "21.4.2a", units: [{formation: CCB/9A}], text: "With its BU companies, and one unit of CCA/5A for each that it has lost. The Germans score 5 VP unless all are gone within two turns."}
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
  - {id: 10th-armored-withdrawn, turn: Dec 28 PM, kind: withdraw, side: Allied, tags: [10th-armored], rule: "21.4.2b", units: [{formation: 10th Arm Div}], text: "Units that are cut off or next to the enemy must first get clear."}
  - {id: 10th-armored-deadline, turn: Dec 29 PM, kind: remind, side: Allied, tags: [10th-armored], rule: "21.4.2b", text: "The Germans score 5 VP if any of 10th Arm Div is left after this turn."}
