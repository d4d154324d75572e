# yaml-language-server: $schema=../../../schemas/reinforcements.schema.json
# As printed, mistakes included. The corrections are in errata/.
# Where the book lists one arrival twice, early on a condition and later for sure, it is one event.
# British units arrive inactive (9.2.4b), and 7th Arm Div in Strat mode (9.2.10).
format: 1
id: master
title: Master reinforcement list
follows: dec-16
rule: "53.0"
triggers:
  - {id: early-drop, text: The paradrop is on time., roll: {die: d10, from: 0, to: 0}, rule: "4.6.9a"}
  - {id: 653-okw-roll, text: 653/OKW reaches the front., roll: {die: d10, from: 0, to: 2}, rule: "30.4.0"}
  - {id: ii-ss-towns, text: "The Germans control Malmedy (NE4020), Spa (NE3215) and Werbomont (NE2220).", rule: "9.2.16", turn: Dec 18 AM, until: Dec 18 AM, after: Allied, counts: [{of: hexes, side: German, in: {hexes: [NE4020, NE3215, NE2220]}, at_least: 3}]}
  - {id: 5th-army-at-meuse, text: A unit of the 5th Pz Army is beside or over the Meuse., rule: "53.0", counts: [{under: [5PzArmy], in: {bank: {river: Meuse, with: NW1001}, within: 1}}]}
  - {id: 6th-army-over-meuse, text: "By last turn, a mechanised division of the 6th Pz Army had three quarters of its units over the Meuse, and a unit of that army had left the NW sheet to the north or west.", rule: "9.2.15a"}
  - {id: 5th-army-over-meuse, text: "By last turn, a mechanised division of the 5th Pz Army had three quarters of its units over the Meuse, and a unit of that army had left the NW sheet to the north or west.", rule: "9.2.15b"}
  - id: south-threatened
    text: A German unit is in or beside Bastogne or the SE sheet's south edge.
    presence: {side: German, line: [SE1034, SE7034], hexes: [SE2215, SE2216], within: 1}
    rule: "53.0"
events:
  - {id: von-der-heydte, turn: Dec 16 AM, side: German, when: early-drop, until: Dec 16 AM, forced: Dec 17 AM, at: NE4212, within: 1, text: "Von der Heydte's paradrop", note: "Drop all three in one hex, then roll for each one's survival and scatter (4.6.9).", rule: "5.6.9", units: [{unit: 1-2-6 Inf BU Co, count: 3}], phase: Command}
  - {id: 653-okw, turn: Dec 16 PM, side: German, when: 653-okw-roll, until: Dec 16 PM, areas: [6P], units: [653/OKW JVI Co]}
  - {id: truppeneinheit, turn: Dec 16 PM, side: German, areas: [6P], note: At any primary supply source of the 6th Pz Army (4.6.10)., units: [{formation: Einheit Stielau}]}
  - {id: mr-6th-army, turn: Dec 16 PM, kind: release, side: German, text: The 6th Pz Army's formations leave MR mode., tags: [6th-army], units: [{formation: 1SS}, {formation: 12SS}]}
  - {id: mr-5th-army, turn: Dec 16 PM, kind: release, side: German, text: The 5th Pz Army's formations leave MR mode., units: [{formation: Lehr}]}
  - {turn: Dec 16 Night, side: German, areas: [5P, 6P], units: [217/OKW StMrV Co]}
  - {turn: Dec 17 AM, side: German, areas: [6P], units: [{formation: 8/3Fj Para Inf Rgt, count: 3}, 394/667/6PzA StG Co]}
  - {id: ii-ss-corps, turn: Dec 18 AM, side: German, when: ii-ss-towns, until: Dec 18 AM, forced: Dec 19 PM, areas: [6P], note: The division HQs are low on fuel (9.2.16)., units: [II SS Pz Corps HQ, {formation: 2nd SS Pz Div, count: 23}, {formation: 9th SS Pz Div, count: 21}]}
  - {turn: Dec 18 AM, side: German, areas: [6P], attached: LXVII, units: [{formation: 352nd Inf Rgt, count: 2}, BU Pio Co]}
  - {turn: Dec 18 AM, side: German, areas: [5P, 6P], units: [{formation: Fuhrer Begleit Bde (FBx), count: 11}]}
  - {turn: Dec 18 AM, side: German, areas: [5P], units: [{formation: 1129/560 Inf Rgt, count: 2}, 1560/560 AT Co, 1560/560 Het Co, III/1560/560 Art Bn]}
  - {turn: Dec 18 PM, side: German, areas: [6P], units: [{formation: 246th VG Div, count: 9, rest: true, note: Assign the division to LXVII Corps.}, {unit: 246/246 Pio Co, losses: 1}, II/752/326 Inf Bn, II/753/326 Inf Bn, 1000/1001/OKW StMrV Co, 902/6PzA StG Co]}
  - {turn: Dec 19 AM, side: German, areas: [6P], note: Half movement on entry., units: [{formation: 3rd PzG Div, count: 18}]}
  - {turn: Dec 20 AM, side: German, areas: [5P, 6P], units: [519/6PzA JpV Co]}
  - {turn: Dec 20 PM, side: German, areas: [5P], units: [{formation: Fuhrer Grenadier Bde (FGx), count: 11}]}
  - {turn: Dec 21 AM, side: German, areas: [5P, 7A], units: [LIII Corps HQ, {formation: 79th VG Div, count: 11}, {unit: AT BU Co, attached: 79VG}, {unit: Pio BU Co, attached: 79VG}]}
  - {turn: Dec 21 AM, side: German, areas: [5P, 6P], units: [{formation: 506/6PzA Pz Bn, count: 2}]}
  - {id: 410-vak, turn: Dec 21 AM, side: German, when: 5th-army-at-meuse, times: [AM], forced: Dec 25 AM, areas: [5P], units: [{formation: 410/5P VAK Bde, count: 4}]}
  - {id: 10th-ss, turn: Dec 22 PM, side: German, when: 6th-army-over-meuse, areas: [6P], units: [{formation: 10th SS Pz Div, count: 23}]}
  - {id: 11th-pz, turn: Dec 22 PM, side: German, when: 5th-army-over-meuse, areas: [5P], units: [{formation: 11th Pz Div, count: 19}]}
  - {turn: Dec 23 AM, side: German, areas: [5P], units: [{formation: 15th PzG Div, count: 18}, 741/5P Het Co]}
  - {turn: Dec 25 AM, side: German, areas: [7A], units: [{formation: 167th VG Div, count: 12}]}
  - {turn: Dec 26 PM, side: German, areas: [7A], units: [{formation: 9th VG Div, count: 13}]}
  - {id: 150th-withdrawal, turn: Dec 27 PM, kind: withdraw, side: German, note: "Keeping the brigade, or having lost half of it, gives the Allies points (4.6.11b).", tags: [6th-army], units: [{formation: 150th Pz Bde}], grace: 0, fine: [{track: allied-vp, add: 5}], effects: [{track: allied-vp, add: 5, if: [{box: eliminated, formations: [150Pz], whole: true}], rule: "4.6.11b"}]}
  - {turn: Dec 28 AM, side: German, areas: [5P], units: [XXXIX Pz Corps HQ]}
  - {turn: Dec 29 AM, side: German, areas: [5P, 7A], units: [{formation: 340th VG Div, count: 10}]}

  - {turn: Dec 16 PM, side: Allied, at: NE4105, place: Eupen, units: [CE BU Co]}
  - {turn: Dec 16 PM, side: Allied, areas: [A], units: [M4 Co, {unit: 803/4 TD Bn, losses: 1}]}
  - {turn: Dec 16 Night, side: Allied, areas: [G], status: [Strat], units: [{formation: CCR/7A, count: 3}]}
  - {id: ccr-7a-companies, turn: Dec 16 Night, side: Allied, optional: true, until: Dec 16 Night, areas: [G], status: [Strat], text: Breakdown companies may come with CCR/7A., note: Each step of them costs its battalion a step., units: [Arm Eng BU Co, Recon BU Co, M36 BU Co]}
  # The book names no leader here; he comes with his HQ (23.0).
  - {turn: Dec 16 Night, side: Allied, areas: [H], status: [Strat], note: The division is restricted (9.2.10)., units: [{formation: 7th Arm Div, count: 9, rest: true}, Ldr Hasbrck]}
  - {turn: Dec 16 Night, kind: release, side: Allied, note: It must go to Monschau (9.2.11)., units: [2/CCA/5A]}
  - {turn: Dec 17 AM, side: Allied, at: NE2904, place: Herve, note: The division may come early (9.2.12)., units: [{formation: 26/1 Inf Rgt, count: 3}, 33/1 FA Bn, CE BU Co]}
  - {turn: Dec 17 AM, kind: release, side: Allied, note: They stay within ten hexes of Eupen (9.2.11)., units: [{formation: CCA/5A, count: 4, rest: true}]}
  # Printed as the division's three AFA battalions; 32.4.2 names them.
  - {turn: Dec 17 AM, side: Allied, areas: [H], status: [Strat], units: [434/7A AFA Bn, 440/7A AFA Bn, 489/7A AFA Bn]}
  - {turn: Dec 17 AM, side: Allied, areas: [A], note: Half movement on entry., units: [20/4 FA Bn, 2/8/4 Inf Bn]}
  - {turn: Dec 17 PM, side: Allied, at: NE2904, place: Herve, units: [634/1 TD Bn]}
  - {turn: Dec 17 PM, side: Allied, areas: [G], units: [{formation: 47/9 Inf Rgt, count: 3}, 899/9 TD Bn, 84/9 FA Bn]}
  - {turn: Dec 17 PM, side: Allied, areas: [H-I], note: "The 30th Division's units have half movement on entry.", units: [187/XVIII FA Art Bn, {formation: 117/30 Inf Rgt, count: 3}, 823/30 TD Bn, 197/30 FA Bn, M4 BU Co]}
  - {turn: Dec 17 PM, side: Allied, areas: [A, B], note: Half movement on entry., units: [10A Div HQ, {formation: CCA/10A, count: 3}, {formation: CCR/10A, count: 3}, 419/10A AFA Bn, 423/10A AFA Bn, {unit: 90/10A Recon Bn, losses: 1}, {unit: 55/10A Arm Eng Bn, losses: 1}, {unit: 609/10A TD Bn, losses: 1}]}
  - {turn: Dec 17 PM, side: Allied, areas: [A], units: [2/22/4 Inf Bn]}
  - {turn: Dec 17 Night, side: Allied, areas: [C], units: [{formation: CCB/10A, count: 3}, Recon BU Co, Arm Eng BU Co, M18 BU Co]}
  - {turn: Dec 17 Night, side: Allied, areas: [A], units: [{unit: 4/4 Eng Bn, losses: 1}, {unit: 802/4 AT Bn, losses: 1}]}
  - {turn: Dec 18 AM, side: Allied, areas: [G], units: [{formation: 119/30 Inf Rgt, count: 3}, {unit: 743 Tk Bn, losses: 1}, 953/V FA Bn]}
  - {turn: Dec 18 AM, side: Allied, areas: [G, H], units: [58/VIII AFA Bn, 771/VIII FA Bn]}
  - {turn: Dec 18 AM, side: Allied, areas: [H-I], units: [XVIII Corps HQ]}
  - {turn: Dec 18 AM, side: Allied, areas: [SW], status: [Strat], note: "Both divisions enter in Strat mode, their foot units on trucks as far as an assembly area (5.5.7).", units: [{formation: 82nd AB Div, count: 18, except: [740/82AB Tk Bn]}, 628/V TD Bn, Ldr Gavin, {formation: 101st AB Div, count: 18, except: [705/101AB TD Bn]}, Ldr McAuliffe]}
  - {turn: Dec 18 PM, side: Allied, areas: [H-I], note: Half movement on entry., units: [705/101AB TD Bn, 400/XVIII AFA Bn, 254/XVIII FA Bn]}
  - {turn: Dec 18 PM, side: Allied, areas: [H-I], units: [755/VIII FA Bn]}
  - {turn: Dec 18 Night, side: Allied, at: NE2904, place: Herve, units: [1/V Div HQ, {formation: 16/1 Inf Rgt, count: 3}, 745/1 Tk Bn, 703/1 TD Bn, 32/1 FA Bn, CE BU Co]}
  - {turn: Dec 18 Night, side: Allied, areas: [G], units: [{formation: 30th Inf Div, count: 9, rest: true}]}
  - {turn: Dec 18 Night, side: Allied, areas: [G, H], note: "No further than five hexes from Eupen, NE4105.", units: [{formation: CCA/3A, count: 3}, {unit: 23/3A Arm Eng Bn, losses: 2}, 391/3A AFA Bn]}
  - {turn: Dec 18 Night, side: Allied, areas: [G], units: [9/V Div HQ, {formation: 39/9 Inf Rgt, count: 3}, 746/9 Tk Bn, 60/9 FA Bn]}
  - {turn: Dec 18 Night, side: Allied, areas: [A], units: [3/22/4 Inf Bn]}
  - {turn: Dec 18 Night, side: Allied, at: NW4113, place: Namur, note: CZ units stay west of the Meuse (9.2.2b)., tags: [comz], units: [1313/CZ Const Eng Bn]}
  - {turn: Dec 18 Night, side: Allied, at: SW3702, place: Givet, note: CZ units stay west of the Meuse (9.2.2b)., tags: [comz], units: [341/CZ Const Eng Bn]}
  - {turn: Dec 19 AM, side: Allied, areas: [H-I], units: [740/82AB Tk Bn]}
  - {turn: Dec 19 AM, side: Allied, areas: [G], note: "The 3rd Armored goes no further than five hexes from Eupen, NE4105.", units: [34/9 FA Bn, 9/9 Recon Co, 15/9 CE Bn, {formation: CCB/3A, count: 3}, 1/33/3A Lt Tk Bn, 643/3A AT Bn, 54/3A AFA Bn, CE BU Co, Recon BU Co]}
  - {turn: Dec 19 Night, side: Allied, areas: [G], note: "The 3rd Armored goes no further than five hexes from Eupen, NE4105.", units: [3A/VII Div HQ, Ldr Rose, {formation: CCR/3A, count: 3}, {unit: 83/3A Recon Bn, losses: 1}, 1/32/3A Lt Tk Bn, 67/3A AFA Bn, Arm Eng BU Co]}
  - {turn: Dec 19 Night, side: Allied, areas: [SW], note: CZ units stay west of the Meuse (9.2.2b)., tags: [comz], units: [1303/CZ Const Eng Bn, 1306/CZ Const Eng Bn]}
  - {turn: Dec 20 AM, side: Allied, at: NE2904, place: Herve, units: [{formation: 18/1 Inf Rgt, count: 3}, 1/1 Recon Co, 5/1 FA Bn, 7/1 FA Bn, {unit: 1/1 CE Bn, losses: 2}]}
  - {turn: Dec 20 AM, side: Allied, areas: [H-I], units: [957/VII FA Bn, 991/VII FA Bn, 195/VII FA Bn]}
  - {turn: Dec 20 AM, side: Allied, areas: [B, C, D, E, F], note: Half movement on entry., units: [III Corps HQ, {formation: CCB/4A, count: 3}, 94/4A AFA Bn, Arm Eng BU Co, Recon BU Co, M18 BU Co]}
  - {turn: Dec 20 PM, side: Allied, areas: [H-I], units: [{formation: 334/84 Inf Rgt, count: 3}, 909/84 FA Bn, 551/XVIII Para Inf Bn, 61/1A CE Bn]}
  - {turn: Dec 20 PM, side: Allied, areas: [I, J], status: [Held], note: British units are restricted (9.2.4)., tags: [british], units: [2HH/XXX Recon Bn]}
  - {turn: Dec 20 PM, side: Allied, areas: [B, C, D], units: [145/III CE Bn, 188/III CE Bn]}
  - {turn: Dec 20 Night, side: Allied, areas: [H-I], units: [{formation: 84th Inf Div, count: 14, rest: true}, 86C/XVIII FA Bn]}
  - {turn: Dec 20 Night, side: Allied, areas: [A, B], units: [{formation: 10/5 Inf Rgt, count: 3}, 46/5 FA Bn]}
  - {turn: Dec 20 Night, side: Allied, areas: [B, C, D], units: [178/III CE Bn, 183/III CE Bn, 179/III FA Bn, Ldr Patton]}
  - {turn: Dec 21 AM, side: Allied, areas: [H-I], units: [193/VII FA Bn]}
  - {turn: Dec 21 AM, side: Allied, areas: [G], units: [112/V CE Bn]}
  - {turn: Dec 21 AM, side: Allied, areas: [B, C, D], units: [249/III CE Bn]}
  - {turn: Dec 21 PM, kind: release, side: Allied, tags: [british], units: [2HH/XXX Recon Bn]}
  - {turn: Dec 21 PM, kind: release, side: Allied, units: [{formation: CCA/3A, count: 3}, 391/3A AFA Bn, Recon BU Co, Arm Eng BU Co, M18 BU Co]}
  - {turn: Dec 21 PM, side: Allied, areas: [I, J], status: [Held], note: British units are restricted (9.2.4)., tags: [british], units: [{formation: 29th Arm Bde, count: 4}]}
  - {turn: Dec 21 PM, side: Allied, areas: [H-I], units: [VII Corps HQ, Ldr Collins, {formation: 517/XVIII Para Inf Rgt, count: 3}, 509/XVIII Para Inf Bn]}
  - {turn: Dec 21 PM, side: Allied, areas: [A], units: [{formation: 11/5 Inf Rgt, count: 3}, 50/5 FA Bn, 818/5 TD Bn]}
  - {turn: Dec 21 PM, side: Allied, areas: [A, B], units: [XII Corps HQ, 635/4Cav Recon Bn, 159/XII CE Bn, 293/XII CE Bn, 204/XII CE Bn]}
  - {turn: Dec 21 PM, side: Allied, areas: [B, C, D], note: The 4th Armored has half movement on entry., units: [{formation: 4th Arm Div, rest: true}, Ldr Gaffey, {unit: 704/4A TD Bn, losses: 1}, {unit: 24/4A Arm Eng Bn, losses: 1}, {unit: 25/4A Recon Bn, losses: 1}, {formation: 80th Inf Div, count: 17}]}
  - {turn: Dec 21 Night, side: Allied, areas: [I, J], status: [Held], note: British units are restricted (9.2.4)., tags: [british], units: [53/XXX Recon Bn, 61/XXX Recon Bn]}
  - {turn: Dec 21 Night, side: Allied, areas: [H-I], units: [83/VII FA Bn, 183/VII FA Bn]}
  - {turn: Dec 21 Night, side: Allied, areas: [B, C, D, E], units: [238/VII CE Bn, 297/VII CE Bn, 237/VII CE Bn]}
  - {turn: Dec 21 Night, side: Allied, areas: [B, C, D], units: [{formation: 26th Inf Div, count: 18}, 696/III AFA Bn, 177/III FA Bn, 176/III FA Bn, 3C/III FA Bn, 274/III FA Bn, 777/III FA Bn]}
  - {turn: Dec 21 Night, side: Allied, areas: [NW], units: [207/VII CE Bn]}
  - {turn: Dec 22 AM, side: Allied, areas: [H, I, J], status: [Held], note: British units are restricted (9.2.4)., tags: [british], units: [{formation: 43rd Inf Div, count: 17}, {formation: 73/XXX, count: 2}]}
  - {turn: Dec 22 AM, side: Allied, areas: [H-I], attached: 4Cav, units: [4/VII Recon Bn, 24/VII Recon Bn, 759/VII Lt Tk Bn, 773/VII TD Bn, 807/6Cav AT Bn, 951/VII FA Bn]}
  - {turn: Dec 22 AM, side: Allied, areas: [A, B], units: [215/XII FA Bn, 802/XII FA Bn, 244/XII FA Bn, 945/XII FA Bn, 974/XII FA Bn]}
  - {turn: Dec 22 AM, side: Allied, areas: [B, C, D], units: [241/XII FA Bn, 731/III FA Bn, 278/3A FA Bn]}
  - {turn: Dec 22 AM, side: Allied, areas: [NW, J], units: [{formation: 75th Inf Div, count: 18}]}
  - {turn: Dec 22 AM, side: Allied, areas: [NW], status: [Held], note: CZ units stay west of the Meuse (9.2.2b)., tags: [comz], units: [115/CZ FA Bn, {formation: 29/CZ Inf Rgt, count: 3}]}
  - {turn: Dec 22 PM, side: Allied, areas: [I, J], status: [Held], note: British units are restricted (9.2.4)., tags: [british], units: [{formation: Gds Arm Div, count: 14}, 11Hus/XXX Recon Bn]}
  - {turn: Dec 22 PM, side: Allied, areas: [H, I, J], status: [Held], note: British units are restricted (9.2.4)., tags: [british], units: [{formation: 5AGRA, count: 7}]}
  - {turn: Dec 22 PM, side: Allied, areas: [B, C, D, E], units: [6/III Recon Bn, 28/III Recon Bn]}
  - {turn: Dec 22 PM, side: Allied, areas: [A, B], units: [695/XII FA Bn]}
  - {turn: Dec 22 PM, side: Allied, areas: [SW], note: CZ units stay west of the Meuse (9.2.2b)., tags: [comz], units: [62/CZ Inf Bn, 12/30/CZ Inf Bn, {formation: 20/CZ Inf Rgt, count: 2}, {formation: 106/CZ Inf Rgt, count: 2}]}
  - {turn: Dec 22 Night, side: Allied, areas: [H-I], note: Half movement on entry., units: [{formation: 2nd Arm Div, count: 18}, Ldr Harmon]}
  - {turn: Dec 22 Night, side: Allied, areas: [NW, SW], note: CZ units stay west of the Meuse (9.2.2b)., tags: [comz], units: [342/CZ Const Eng Bn, 366/CZ Const Eng Bn, 392/CZ Const Eng Bn]}
  - {turn: Dec 23 AM, side: Allied, areas: [G], units: [{formation: 60/9 Inf Rgt, count: 3}, 26/9 FA Bn, 83C/VII FA Bn, 87/VII AFA Bn]}
  - {turn: Dec 23 AM, side: Allied, areas: [H-I], units: [172/VII FA Bn, 981/VII FA Bn]}
  - {turn: Dec 23 AM, side: Allied, areas: [B, C, D], units: [742/III FA Bn, 762/III FA Bn]}
  - {turn: Dec 23 PM, side: Allied, areas: [I, J], status: [Held], note: British units are restricted (9.2.4)., tags: [british], units: [210/211/XXX CE Bn, 11/209/XXX CE Bn]}
  - {turn: Dec 23 PM, side: Allied, areas: [H, I, J], units: [203/1A CE Bn]}
  - {turn: Dec 23 Night, side: Allied, areas: [H, I, J], units: [298/1A CE Bn, 294/1A CE Bn, 164/1A CE Bn, 148/1A CE Bn, 49/1A CE Bn]}
  - {turn: Dec 23 Night, side: Allied, areas: [G, H], units: [153/1A FA Bn, 980/VII FA Bn, 259/XVIII FA Bn, 79/XVIII FA Bn, 264/XVIII FA Bn, 240/XVIII FA Bn, 551/XVIII FA Bn]}
  - {turn: Dec 23 Night, side: Allied, areas: [H-I], units: [266/1A FA Bn, 191/VII FA Bn, 188/VII FA Bn]}
  - {turn: Dec 24 AM, side: Allied, areas: [I, J], status: [Held], note: British units are restricted (9.2.4)., tags: [british], units: [{formation: 33rd Arm Bde, count: 3}]}
  - {turn: Dec 24 AM, side: Allied, areas: [A, B], units: [5th Inf Div HQ, {formation: 2/5 Inf Rgt, count: 3}, 737/5 Tk Bn, 5/5 Recon Co, 7/5 CE Bn, 21/5 FA Bn, 46/5 FA Bn, 276/XII AFA Bn]}
  - {turn: Dec 24 AM, side: Allied, areas: [C, D], units: [802/XII FA Bn]}
  - {turn: Dec 24 AM, side: Allied, areas: [NW, SW], note: CZ units stay west of the Meuse (9.2.2b)., tags: [comz], units: [{formation: 118/VII Inf Rgt, count: 3}]}
  - {turn: Dec 24 AM, side: Allied, areas: [SW], status: [Held], note: West of the Meuse until released., units: [{formation: CCA/11A, count: 3}, 41/11A Recon Bn, 492/11A AFA Bn]}
  - {turn: Dec 24 PM, side: Allied, areas: [H-I], units: [629/VII TD Bn, 738/VII Tk Bn]}
  - {turn: Dec 24 PM, side: Allied, areas: [NW, J], units: [348/1A CE Bn]}
  - {turn: Dec 24 PM, side: Allied, areas: [NW], note: CZ units stay west of the Meuse (9.2.2b)., tags: [comz], units: [1308/CZ Const Eng Bn]}
  - {turn: Dec 25 AM, side: Allied, areas: [I, J], status: [Held], note: British units are restricted (9.2.4)., tags: [british], units: [{formation: 71/53 Inf Bde, count: 3}, {formation: 51st Inf Div, count: 17}, {formation: 6GT Bde, count: 3}]}
  - {turn: Dec 25 AM, side: Allied, areas: [SW], status: [Held], note: West of the Meuse until released., units: [{formation: 11th Arm Div, count: 11, rest: true}]}
  - {turn: Dec 25 AM, side: Allied, areas: [SW], note: CZ units stay west of the Meuse (9.2.2b)., tags: [comz], units: [351/CZ Const Eng Bn]}
  - {turn: Dec 25 PM, kind: release, side: Allied, units: [41/11A Recon Bn]}
  - {turn: Dec 25 PM, kind: release, side: Allied, note: "They stay off the NE and SE sheets.", tags: [comz], units: [{formation: 29/CZ Inf Rgt, count: 3}, 115/CZ FA Bn]}
  - {turn: Dec 26 PM, kind: release, side: Allied, units: [{formation: CCA/11A, count: 3}, 492/11A AFA Bn]}
  - {turn: Dec 26 PM, side: Allied, areas: [H-I], units: [{formation: 83rd Inf Div, count: 18}]}
  - {turn: Dec 26 PM, side: Allied, areas: [B, C], units: [{formation: 35th Inf Div, count: 17}, 255/XII FA Bn]}
  - {turn: Dec 26 PM, side: Allied, areas: [N (A-B)], units: [273/XII FA Bn, 512/XII FA Bn, 752/XII FA Bn]}
  - {turn: Dec 27 AM, side: Allied, areas: [I, J], status: [Held], note: British units are restricted (9.2.4)., tags: [british], units: [53rd Inf Div HQ, {formation: 158/53 Inf Bde, count: 3}, 53/53 Recon Bn, 244/282/555/53 CE Bn, {formation: 71/53 AT Bn, count: 2}, 83/53 FA Bn, 133/53 FA Bn, 81/53 FA Bn, {formation: 6th AB Div, count: 14}, {formation: 34th Arm Bde, count: 3}]}
  - {turn: Dec 27 AM, side: Allied, areas: [A, B], note: Half movement on entry., units: [{formation: 6th Arm Div, count: 17}]}
  - {id: 90th-inf, turn: Dec 27 AM, side: Allied, when: south-threatened, until: Dec 27 AM, forced: Jan 8 AM, areas: [A, B, C], units: [{formation: 90th Inf Div, count: 18}]}
  # The brigade left out arrives later, already released.
  - {turn: Dec 27 PM, kind: release, side: Allied, note: "It stays west of the Ourthe.", tags: [british], units: [{formation: 53rd Inf Div, except: [160/53 Inf Bde unnamed 1, 160/53 Inf Bde unnamed 2, 160/53 Inf Bde unnamed 3]}]}
  - {turn: Dec 27 PM, side: Allied, areas: [H-I], units: [666/VII FA Bn]}
  - {turn: Dec 28 AM, kind: release, side: Allied, units: [{formation: 11th Arm Div, count: 11, rest: true}]}
  - {turn: Dec 28 AM, side: Allied, areas: [H-I], units: [809/XVIII FA Bn, 18/VII FA Bn]}
  - {turn: Dec 28 AM, side: Allied, areas: [A, B], units: [277/3A FA Bn, 736/3A FA Bn, 253/3A FA Bn, 1340/1A CE Bn, 20/1A CE Bn, 552/1A FA Bn]}
  - {turn: Dec 28 AM, side: Allied, areas: [SW], status: [Held], note: West of the Meuse until released., units: [{formation: 17th AB Div, count: 16}]}
  - {turn: Dec 30 AM, kind: release, side: Allied, tags: [british], units: [{formation: 6AB Div}]}
  - {turn: Dec 30 AM, side: Allied, areas: [I, J], note: "Already released.", tags: [british], units: [{formation: 160/53 Inf Bde, count: 3}]}
  - {turn: Dec 30 AM, side: Allied, areas: [B, C, D], units: [{formation: 87th Inf Div, count: 19}, 243/III CE Bn]}
  - {turn: Dec 30 PM, kind: release, side: Allied, units: [{formation: 17th AB Div}]}
  - {turn: Dec 30 PM, side: Allied, areas: [B, C, D], units: [91C/XII FA Bn]}
