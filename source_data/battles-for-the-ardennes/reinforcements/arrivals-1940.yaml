# A stand-in. Type the printed track in its place and keep the id; the errata then correct it.
format: 1
id: arrivals-1940
title: Reinforcements, 1940
rule: "25.23"
events:
  - {turn: "1", tray: Entry not known, units: [10/8]}
  - {turn: "2", tray: Entry not known, units: [14/4 DLC]}
  - {turn: "1", optional: true, tray: Entry not known, units: [4/4 DLC], inferred: "Marked as optional; its printed turn is not known."}
