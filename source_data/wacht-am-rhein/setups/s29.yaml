# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s29
title: To Save Bastogne
turn: Dec 18 PM
rule: "29.1.0"
sections:
  - side: Allied
    place:
      - {at: SE3311, units: [2/CCR/9A]}
      - {at: SE3115, units: [3/CCR/9A]}
      - {at: SE3014, units: [1/CCR/9A, 73/9A AFA Bn, M18 BU Co, Arm Eng BU Co]}
      - {at: SE2513, units: [158/1A Eng Bn]}
      - {at: SE2516, units: [35/VIII Eng Bn]}
