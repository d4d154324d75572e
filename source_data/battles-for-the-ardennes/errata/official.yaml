# The sheet seldom says what was printed, so most of these give no `old` value.
format: 1
errata:
  - {id: rt-29, action: move, in: [section-20], unit: RT/29, new: "0607", status: official, reason: The sheet gives this set-up hex., rule: "20"}
  - {id: blown-bridge, action: add, in: [section-20], place: {at: "0721", units: [{marker: Blown}], note: The bridge into this hex from the neighbouring town.}, status: official, reason: The rules omit that this bridge starts blown., rule: "20.29"}
  - {id: sedan-exits, action: add, in: [sedan], note: {title: Exits, side: German, text: "Holding Sedan at the end, with 30 mechanized strength points gone by road at 0301 or 0107, spares the further 30 off the west edge. The other conditions stand."}, status: official, reason: The sheet adds a way to win., rule: "21.3"}

  - {id: 3-spahi, action: move, in: [campaign-1940], unit: 3 Spahi, new: C1307, status: official, reason: The sheet gives this set-up hex., rule: "25.21"}
  - {id: 1-cavalry, action: move, in: [campaign-1940], unit: 1 Cavalry, new: C0518, status: official, reason: The sheet gives this set-up hex., rule: "25.21"}
  - {id: 2e-2c, action: move, in: [campaign-1940], unit: 2e/2c, new: C1013, status: official, reason: The sheet gives this set-up hex., rule: "25.21"}
  - {id: westwall, action: add, in: ["1940"], note: {title: Westwall, side: German, text: No German unit starts west of it.}, status: official, reason: The sheet adds this limit., rule: "25.22"}
  - {id: 10-8, action: reschedule, in: [arrivals-1940], unit: 10/8, old: "1", new: "6", status: official, reason: The sheet gives this turn., rule: "25.23"}
  - {id: 4-4-dlc-not-optional, action: remove, in: [arrivals-1940], unit: 4/4 DLC, status: official, reason: The counter is wrongly marked as optional., rule: "25.23"}
  - {id: 4-4-dlc, action: add, in: [arrivals-1940], event: {turn: "4", areas: [J], units: [4/4 DLC]}, status: official, reason: The sheet gives this turn and entry area., rule: "25.23"}
  - {id: 14-4-dlc, action: reschedule, in: [arrivals-1940], unit: 14/4 DLC, old: "2", new: "1", status: official, reason: The sheet gives this turn., rule: "25.23"}
  - {id: french-entry-areas, action: add, in: ["1940"], note: {title: French entry areas, side: Allied, text: "For units that are also in Sedan, follow that game's track and not the counters."}, status: official, reason: The counters show the wrong areas., rule: "25.23"}

  - {id: ip-b0417, action: add, in: [campaign-1944], place: {at: B0417, units: [{marker: IP}]}, status: official, reason: The unit in this hex starts in an improved position., rule: "29.25"}
  - {id: 2dr, action: reschedule, in: [arrivals-1944], unit: 2DR Panzer Division, old: "8", new: "10", status: official, reason: The sheet gives this turn., rule: "30.34"}
  - {id: german-supply, action: add, in: [arrivals-1944], event: {id: german-supply, turn: "1", until: "4", kind: remind, side: German, text: Every German unit is in supply this turn.}, status: official, reason: The sheet grants four turns of supply., rule: "30"}
  - {id: infantry-points, action: change, in: ["1944"], under: German infantry step, field: text, new: "-1 victory point for each one eliminated.", status: official, reason: The sheet gives this value., rule: "32.42"}
  - {id: mechanized-points, action: change, in: ["1944"], under: German mechanized step, field: text, new: "-2 victory points for each one eliminated.", status: official, reason: The sheet gives this value., rule: "32.42"}

  - {id: 16-116, action: move, in: [december-22], unit: 16/116, new: B0701, status: official, reason: The sheet gives this set-up hex., rule: "34.21"}
  - {id: 334-84, action: move, in: [december-22], unit: 334/84, new: A0518, status: official, reason: The sheet gives this set-up hex., rule: "34.21"}
  - {id: 34-armored, action: add, in: [december-22], place: {tray: Hex not known, units: [34 Armored Brigade]}, status: official, reason: The set-up omits this unit., rule: "34.21"}
  - {id: ip-b1415, action: move, in: [december-22], unit: IP, old: B1515, new: B1415, status: official, reason: The sheet moves this improved position., rule: "34.21"}
