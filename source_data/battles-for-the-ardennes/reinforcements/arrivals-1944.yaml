# A stand-in. Type the printed track in its place and keep the id; the errata then correct it.
format: 1
id: arrivals-1944
title: Reinforcements, 1944
rule: "30.34"
events:
  - {turn: "8", tray: Entry not known, units: [2DR Panzer Division]}
  - {turn: "1", optional: true, tray: Entry not known, units: [9H Panzer Division], inferred: "Its turn is not known, so the player brings it in."}
