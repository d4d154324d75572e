# A stand-in. Type the printed set-up in its place and keep the id; the errata then correct it.
format: 1
id: campaign-1940
title: The 1940 campaign
board: campaign
rule: "25.2"
sections:
  - side: Allied
    place:
      - {tray: Hex not known, units: [3 Spahi, 1 Cavalry, 2e/2c]}
  - side: German
    place:
      - {tray: Hex not known, units: [4/32, 94/32]}
      - {tray: Hex not known, units: [183/62, 164/62, 190/62]}
      - {tray: Hex not known, units: [28/8, 38/8, 84/8]}
      - {tray: Hex not known, units: [7/28, 49/28, 83/28]}
      - {tray: Hex not known, units: [451/251, 459/251, 471/251]}
