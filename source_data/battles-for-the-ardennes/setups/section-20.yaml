# A stand-in. Type the printed set-up in its place and keep the id; the errata then correct it.
format: 1
id: section-20
title: The game of section 20
board: single
rule: "20"
sections:
  - side: Allied
    place:
      - {tray: Hex not known, units: [RT/29]}
