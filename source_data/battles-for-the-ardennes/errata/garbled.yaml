# What the scan has garbled. Nothing here is applied: with a clean sheet, turn each into an erratum.
format: 1
questions:
  - {id: lost-top, scenarios: [section-20], question: "The scan starts in mid-sentence, so the unit that belongs in 0514 is lost, with every correction before it. Section 20 is inferred from the next entry.", rule: "20"}
  - {id: bridge-town, scenarios: [section-20], question: 'The blown bridge leads to 0721 from "Hottem", probably Hotton, whose hex is not given. The marker lies in 0721.', rule: "20.29"}
  - {id: spahi-factors, scenarios: ["1940"], question: 'The factors of 3 Spahi read "1-49", probably 1-4. The counter shows none.', rule: "25.21"}
  - {id: hex-of-32, scenarios: ["1940"], question: 'The 32nd Division reads "4/ 94/329/32" in "Bo4ln". Its third unit is left out, and the other two keep their place.', rule: "25.22"}
  - {id: hex-of-62, scenarios: ["1940"], question: 'The hex of 183/62, 164/62 and 190/62 reads "B09M". They keep their place.', rule: "25.22"}
  - {id: hex-of-8, scenarios: ["1940"], question: 'The hex of 28/8, 38/8 and 84/8 reads "Bl422", probably B1422. They keep their place.', rule: "25.22"}
  - {id: hex-of-28, scenarios: ["1940"], question: 'Of the hex of 7/28, 49/28 and 83/28 only "Bl" is left. They keep their place.', rule: "25.22"}
  - {id: hex-of-251, scenarios: ["1940"], question: 'The hex of 451/251, 459/251 and 471/251 reads "BIDIO", perhaps B1010. They keep their place.', rule: "25.22"}
  - {id: turn-of-9h, scenarios: ["1944"], question: "9H arrives as the erratum to 18.12 says, which is lost with the top of the sheet. Its arrival is unchanged.", rule: "30.34"}
  - {id: artillery-points, scenarios: ["1944"], question: 'A lost German artillery or engineer unit reads "2" points, with no sign; the two lines above it are negative. The value is unchanged.', rule: "32.42"}
  - {id: hex-of-5-3fj, scenarios: [december-22], question: 'The hex of 5/3FJ reads "Bi3l6", probably B1316. It keeps its place.', rule: "34.21"}
  - {id: hex-of-333-84, scenarios: [december-22], question: 'The hex of 333/84 reads "ADB192". It keeps its place.', rule: "34.21"}
  - {id: hex-of-335-84, scenarios: [december-22], question: 'The hex of 335/84 reads "A(D]S". It keeps its place.', rule: "34.21"}
  - {id: hex-of-ccr-3, scenarios: [december-22], question: 'The hex of CCR/3 reads "BOBO1", probably B0801. It keeps its place.', rule: "34.21"}
  - {id: hex-of-119-30, scenarios: [december-22], question: 'The hex of 119/30 reads "BI1308", probably B1308. It keeps its place.', rule: "34.21"}
  - {id: hex-of-34-armored, scenarios: [december-22], question: 'The hex of the British 34 Armored Brigade reads "AlGD6". It waits in a tray.', rule: "34.21"}
  - {id: green-divisions, question: "The table of green divisions has lost its columns. Its first line gives US 106 and 87, no British, French 53, 55, 61 and 62, and German (1944 only) 352 and 560. The second has 99 and 95, probably US, then 18, 26 and 71, which may be French or German.", rule: "16.51"}
  - {id: section-numbers, question: 'Some section numbers are garbled, and are cited by their place on the sheet: "23.22" as 25.22, "@0, 34" as 30.34, "@09y" as 30, "B4 21" as 34.21 and "304" as 30.4.'}
