format: 1
id: battle-3-german
title: The Germans at Stavelot
board: table-3
rule: Battle 3
sections:
  - side: German
    place:
      - {areas: [german-3], units: [Panzer IVH, SdKfz 251]}
