# A stand-in. Type the printed set-up in its place and keep the id; the errata then correct it.
format: 1
id: december-22
title: The 22 December scenario
board: campaign
rule: "34.21"
sections:
  - side: German
    place:
      - {tray: Hex not known, units: [5/3FJ, 16/116]}
  - side: Allied
    place:
      - {tray: Hex not known, units: [333/84, 334/84, 335/84, CCR/3, 119/30]}
      - {at: B1515, units: [{marker: IP}]}
