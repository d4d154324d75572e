# yaml-language-server: $schema=../../../schemas/rules.schema.json
# The sequence of play, hex control, replacements, and limits on units.
format: 1
classes:
  - {id: for-good, side: German, units: [AT, Mot AT, Flak, Art, SPA, NW, PzVI], rule: "22.5.2"}
  - {id: disguised, units: [Hard/600/150x Mot Inf Bn, Hard/150x hybrid Co], rule: "4.6.11a"}

sequence:
  - {phases: [Air Allocation, Weather, Command, Logistics], joint: true, rule: "3.3.0"}
  - {phases: [Command, Logistics], times: [AM], rule: "9.2.3", inferred: "The book names these phases by their day alone, or by its AM turn. The full sequence is in the series rules."}
  - {phases: [Air Allocation, Weather, Construction, Inactive Player Exploit, Active Player Exploit, Administration], except_turns: [Dec 16 Pre-dawn], rule: "30.2.0"}

control: {except: [Stielau], rule: "41.4.1a", inferred: "The book does not define control. This rule and 15.2.7a both go by who was last to occupy a hex. Commandos take none (4.6.10a)."}

scores:
  - {side: Allied, text: Points on the track, for: {track: allied-vp}, rule: "4.6.11b"}
  - {side: German, text: Points on the track, for: {track: german-vp}, rule: "21.4.2"}

# What a step costs, and whether it takes Inf or Arm points, is in the series rules: the player says.
replacements:
  - {units: [US], unless_status: [Inact], track: us-infantry-reps, rebuilt_in: rebuilt, rule: "22.1.1"}
  - {units: [US], unless_status: [Inact], track: us-armour-reps, rebuilt_in: rebuilt, rule: "22.1.1"}
  - {units: [US], track: us-armour-pool, rebuilt_in: rebuilt, rule: "22.1.1a"}
  - {units: [British], track: british-infantry-reps, rebuilt_in: rebuilt, rule: "22.1.2"}
  - {units: [British], track: british-armour-reps, rebuilt_in: rebuilt, rule: "22.1.2"}
  - {side: German, except: [for-good, disguised], track: german-infantry-reps, rebuilt_in: rebuilt, rule: "22.5.2", inferred: Self-propelled guns and Nebelwerfers are taken to be artillery.}
  - {side: German, except: [for-good, disguised], track: german-armour-reps, rebuilt_in: rebuilt, rule: "22.5.2"}
  - {side: German, units: [for-good], track: german-infantry-reps, rule: "22.5.2"}
  - {side: German, units: [for-good], track: german-armour-reps, rule: "22.5.2"}

breakdown:
  - {rule: "53.0", inferred: "The list charges a battalion a step for each step of its companies on Dec 16 Night. The series rules say which units may break down, and into what."}

limits:
  # The learning scenarios
  - {id: kesternich-modes, scenarios: ["28"], forbid: [Strat, Expl, MR], text: "Only Tac mode, PA mode and combat reserve are used.", rule: "28.1.0"}
  - {id: bastogne-modes, scenarios: ["29"], forbid: [Strat, MR], text: "Only Tac, PA and Exploit mode and combat reserve are used.", rule: "29.1.0"}
  - {id: houffalize, scenarios: ["29"], outside: {hexes: [SE2607], within: 1}, text: Nobody moves into or beside Houffalize., rule: "29.1.0"}
  - {id: column-34, scenarios: ["29"], side: Allied, outside: {boundary: [SE3505, SE3705, SE3719, SE3519]}, text: US units go no further east than column 34., rule: "29.1.0"}
  - {id: german-entries, scenarios: ["29"], side: Allied, outside: {hexes: [SE2917, SE3317], within: 1}, text: US units keep out of SE2917 and SE3317 and their neighbours., rule: "29.1.0"}
  - {id: 101st-at-bastogne, scenarios: ["29"], under: [101AB], inside: {hexes: [SE2215, SE2216], within: 6}, text: The 101st stays within six hexes of Bastogne., rule: "29.1.0"}

  # The first days
  - {id: inactive, scenarios: &dec-16 ["31", "32", "33", "34", "35", 52-dec16], side: Allied, status: [Inact], stay: true, text: An inactive unit moves only to retreat., rule: "30.1.2"}
  - {id: inactive-modes, scenarios: *dec-16, side: Allied, status: [Inact], forbid: [PA, Strat, Expl, MR, CR], text: An inactive unit stays in Tac mode., rule: "30.1.2"}
  - {id: pre-dawn-moves, scenarios: *dec-16, until: Dec 16 Pre-dawn, side: German, unless_status: [PA], stay: true, binding: false, text: Before dawn only units in PA mode move., rule: "30.2.0"}
  - {id: inactive-attacks, scenarios: *dec-16, side: Allied, status: [Inact], no_attack: true, text: An inactive unit does not assault., rule: "30.1.2"}
  - {id: pre-dawn-modes, from: Dec 16 Pre-dawn, until: Dec 16 Pre-dawn, side: German, forbid: [Strat, Expl, MR, CR], text: Before dawn units change only to PA mode., rule: "30.2.0"}
  - {id: pre-dawn-reach, from: Dec 16 Pre-dawn, until: Dec 16 Pre-dawn, side: German, forbid: [PA], if: [{side: Allied, in: {here: true, within: 3}, at_most: 0}], text: "Before dawn a Mech unit takes PA mode only with two hexes at most between it and the enemy, and a Leg unit with one.", rule: "30.2.0", inferred: "The book does not say which units are Leg, so all are allowed two."}
  - {id: pre-dawn-contact, from: Dec 16 Pre-dawn, until: Dec 16 Pre-dawn, side: German, status: [PA], require: [{side: Allied, in: {here: true, within: 1}}], binding: false, text: "Before dawn a move ends beside an Allied unit, unless it is an advance after combat.", rule: "30.2.0"}
  - {id: in-battery, from: Dec 16 AM, until: Dec 16 Night, side: German, forbid: [OoB], text: German artillery stays in battery on Dec 16., rule: "30.3.0"}
  - {id: leaders-wait, from: Dec 16 Pre-dawn, until: Dec 16 Night, units: [Ldr], except: [Ldr Peiper], forbid: [Act], text: No leader but Peiper activates on Dec 16., rule: "3.3.1c"}
  - {id: free-set-up-stacks, scenarios: ["35", 52-dec16], option: free-setup, until: Dec 16 Pre-dawn, side: Allied, require: [{side: Allied, units: [Bn], in: &here {here: true}, at_most: 1}, {side: Allied, units: [Co], in: *here, at_most: 3}], text: A free set-up puts one Allied battalion or three companies at most in a hex., rule: "30.13.1"}
  - {id: commando-moves, scenarios: &north ["31", "35", 52-dec16], units: [Stielau], furthest: 18, text: "A commando team moves 18 hexes at most, all along roads or trails.", rule: "4.6.10a"}
  - {id: commando-attacks, scenarios: *north, units: [Stielau], no_attack: true, text: A commando team does not assault., rule: "4.6.10a"}
  - {id: commandos-attacked, scenarios: *north, units: [Stielau], if: [{side: German, except: [Stielau], in: {here: true}, at_most: 0}], not_attacked: true, text: A commando team cannot be assaulted., rule: "4.6.10a"}
  - {id: 14th-parachute, scenarios: ["33"], units: [I/14/5Fj Para Inf Bn, II/14/5Fj Para Inf Bn, III/14/5Fj Para Inf Bn], outside: {boundary: [SE1001, SE7001, SE7015, SE1015]}, text: 14/5Fj goes four hexes at most north of row 20., rule: "33.3.2", inferred: "The army boundary is row 20, as in 9.2.1."}
  - id: 7th-army-mech
    scenarios: ["35", 52-dec16]
    until: Dec 19 Night
    units: [2Pz, 9Pz, 116Pz, Lehr, 1SS, 2SS, 9SS, 12SS, 3PzG, 15PzG, FB, FG, 150Pz]
    under: [7Army]
    require:
      - {under: [7Army], units: [HQ], formations: [2Pz, 9Pz, 116Pz, Lehr, 1SS, 2SS, 9SS, 12SS, 3PzG, 15PzG], at_most: 0}
      - {under: [7Army], units: [HQ], formations: [FB, FG, 150Pz], at_most: 1}
    text: "Until Dec 20, 7th Army commands no Mech division, and one Mech battle group at most."
    inferred: A formation is taken to be in the army to which its HQ is attached.
    rule: "9.2.1a"
  - {id: 272nd-before-dawn, scenarios: *dec-16, until: Dec 16 Pre-dawn, under: [272VG], forbid: [PA], text: 272nd VG Div takes no PA mode before dawn., rule: "30.2.0"}
  - {id: mr-units, scenarios: *dec-16, until: Dec 16 AM, side: German, status: [MR], stay: true, unless: [free-set-up], text: Units in MR mode stay put until Dec 16 PM., rule: "30.3.0"}
  - {id: 150th-waits, scenarios: *dec-16, until: Dec 16 PM, units: [150Pz], stay: true, unless: [free-set-up], text: 150th Pz Bde stays put until Dec 16 Night., rule: "30.5.0"}
  - {id: ccb-9a, scenarios: &front ["35", 52-dec16], until: Dec 17 Night, units: [CCB/9A], inside: {hexes: [NE4430], within: 2}, binding: false, text: "CCB/9A makes for St. Vith, and stays within two hexes of it.", rule: "9.2.9b", inferred: The duty is taken to end with its attachment to 106th Inf Div.}
  - {id: ccr-9a, scenarios: *front, until: Dec 17 Night, under: [CCR/9A], outside: {boundary: [NE1001, NE7001, NE7033, NE1033]}, text: CCR/9A keeps off the NE map until Dec 18 AM., rule: "9.2.9b"}
  - {id: 7th-armored, scenarios: ["31", "32", "35", 52-dec16], units: [7Arm], status: [Strat], inside: {hexes: [NE4129], within: 3}, unless: [rodt-threatened, 7th-armored-freed], binding: false, text: 7th Arm Div makes for assembly areas within three hexes of Rodt., rule: "9.2.10"}
  - {id: 5th-armored-monschau, scenarios: *north, units: [2/CCA/5A], inside: {hexes: [NE5111], within: 1}, unless: [monschau-taken, eupen-threatened], binding: false, text: "2/CCA/5A makes for Monschau, and stays in or beside it unless it is forced out.", rule: "9.2.11"}
  - {id: 5th-armored-eupen, scenarios: *north, units: [CCA/5A], except: [2/CCA/5A], inside: {hexes: [NE4105], within: 10}, unless: [eupen-threatened], text: CCA/5A stays within ten hexes of Eupen., rule: "9.2.11"}
  - {id: 3rd-armored-cca, scenarios: ["31", "35", "47", 52-dec16, 52-dec21], until: Dec 21 AM, units: [CCA/3A, 391/3A AFA Bn], inside: &eupen {hexes: [NE4105], within: 5}, text: CCA/3A stays within five hexes of Eupen until Dec 21 PM., rule: "53.0"}
  - {id: 3rd-armored, scenarios: *north, until: Dec 20 Night, units: [3Arm], except: [CCA/3A, 391/3A AFA Bn], inside: *eupen, text: 3rd Arm Div stays within five hexes of Eupen., rule: "53.0", inferred: "No rule frees it, but the Dec 21 set-up binds only CCA."}

  # Assembly areas are written down in secret. A player shows one by putting its marker there.
  - {id: assembly-area, from: Dec 16 AM, keep: [Strat], if: [{markers: [Assembly], in: {here: true, within: 3}, at_most: 0}], binding: false, text: A unit leaves Strat mode only within three hexes of its assembly area. Show that with an Assembly marker. German arrivals need none., rule: "21.1.1b"}
  - {id: assembly-moves, from: Dec 16 AM, markers: [Assembly], furthest: 10, text: A new assembly area lies within ten hexes of the old one., rule: "21.1.1b"}
  - {id: construction-engineers, from: Dec 16 Pre-dawn, units: [Const Eng], forbid: [CR], text: Construction engineers are never in combat reserve., rule: "4.6.8"}

  # The south edge. A unit leaves by way of the box for exited units.
  - {id: south-edge-wait, scenarios: &south ["34", "35", "37", "38", "39", "47", "49", "51", 52-dec16, 52-dec21, 52-dec28], side: Allied, except: [4Inf], box: exited, in: &south-edge {boundary: [SW1034, SE7034, SE1034]}, away: 2, text: A unit that leaves by the south edge returns two game turns later at the earliest., rule: "9.2.7a"}
  - {id: south-edge-return, scenarios: *south, side: Allied, except: [4Inf], box: exited, in: *south-edge, outside: {near: [German], within: 1}, text: It returns neither in nor beside a German unit's hex., rule: "9.2.7a"}
  - {id: 4th-division-wait, scenarios: *south, units: [4Inf], box: exited, away: 1, text: A unit of 4th Inf Div that leaves the map may return in the next game turn., rule: "9.2.8a"}

  # A German unit beyond its army's boundary is out of command, which is a penalty and no ban.
  - {id: 6th-army-zone, scenarios: *dec-16, until: Dec 18 Night, under: [6PzArmy], outside: {boundary: [NE1028, NE6028, SE6034, SE1034]}, binding: false, text: 6th Pz Army's zone ends with row 27 of the NE map., rule: "9.2.1", inferred: &bend "East of column 60 the printed line bends south (31.2.0), so it is not judged there."}
  - {id: 5th-army-zone-north, scenarios: *dec-16, until: Dec 18 Night, under: [5PzArmy], outside: {boundary: [NE1001, NE6001, NE6027, NE1027]}, binding: false, text: 5th Pz Army's zone begins south of row 27 of the NE map., rule: "9.2.1", inferred: *bend}
  - {id: 5th-army-zone-south, scenarios: *dec-16, until: Dec 18 Night, under: [5PzArmy], except: [Lehr], outside: {boundary: [SE1021, SE7021, SE7034, SE1034]}, binding: false, text: 5th Pz Army's zone ends with row 20 of the SE map., rule: "9.2.1"}
  - {id: lehr-zone, scenarios: *dec-16, until: Dec 18 Night, units: [Lehr], outside: {boundary: [SE1026, SE7026, SE7034, SE1034]}, binding: false, text: "Lehr may go five hexes south of row 20 of the SE map, and only east of the Clerf.", rule: "9.2.1"}
  - {id: 7th-army-zone, scenarios: *dec-16, until: Dec 18 Night, under: [7Army], except: [5FJ], outside: {boundary: [SE1001, SE7001, SE7020, SE1020]}, binding: false, text: 7th Army's zone begins south of row 20 of the SE map., rule: "9.2.1"}
  - {id: 5th-parachute-zone, scenarios: *dec-16, until: Dec 18 Night, units: [5FJ], under: [7Army], outside: {boundary: [SE1001, SE7001, SE7014, SE1014]}, binding: false, text: "5th FJ Div may go five hexes north of row 20 of the SE map, and only east of the Clerf.", rule: "9.2.1"}

  # Reserves. Until an owner draws a river named Meuse, the players are asked to check these moves.
  - {id: 10th-armored-reserve, scenarios: ["37", "39"], status: [Res], stay: true, text: CCR/10A stays put until the turn after a German unit comes within four hexes of it., rule: "37.4.3"}
  - {id: comz, scenarios: &meuse ["40", "42", "47", "49", "50", "51", 52-dec16, 52-dec21, 52-dec28], units: [COMZ], except: [29/CZ Inf Rgt, 115/CZ FA Bn], inside: &west {bank: {river: Meuse, with: NW1001}}, unless: [meuse-crossed], text: COMZ units stay west of the Meuse until a German unit crosses it., rule: "9.2.2b"}
  - {id: held-west, scenarios: *meuse, units: [British, COMZ, 11Arm, 17AB], status: [Held], inside: *west, text: Until it is released a unit stays west of the Meuse., rule: "9.2.4a"}
  - {id: 53rd-division, scenarios: *meuse, units: [53Inf], except: [HQ], status: [Held], inside: {near: [53rd Inf Div HQ], within: 12}, binding: false, text: Units of 53rd Inf Div stay within twelve hexes of its HQ., rule: "9.2.4a"}
