# A stand-in. Type the printed set-up in its place and keep the id; the errata then correct it.
format: 1
id: campaign-1944
title: The 1944 campaign
board: campaign
rule: "29.2"
sections:
  - {side: Allied, place: []}
