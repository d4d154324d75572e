# yaml-language-server: $schema=../../../schemas/setups.schema.json
# As printed, mistakes included. The corrections are in errata/.
format: 1
id: s28
title: Fight for Kesternich
turn: Dec 14 AM
rule: "28.1.0"
sections:
  - formation: 272VG
    place:
      - {at: NE5309, works: ET-2, units: [{unit: II/981/272 Inf Bn, losses: 1}]}
      - {at: NE5409, works: ET-2, units: [{unit: I/981/272 Inf Bn, losses: 1}]}
      - {at: NE5508, works: ET-2, units: [{unit: II/982/272 Inf Bn, losses: 1}]}
      - {at: NE5608, works: ET-2, units: [{unit: II/980/272 Inf Bn, losses: 1}]}
      # The book prints (1) after this battalion, which the notation gives no meaning.
      - {at: NE5607, works: ET-2, units: [I/980/272 Inf Bn]}
      - {at: NE5708, units: [I/982/272 Inf Bn, Fus/272 Inf Co]}
      - {near: division, units: [272/272 Het Co, 272/272 AT Co, 271/272 Pio Co]}
  - formation: 78Inf
    place:
      - {at: NE5406, works: ET-2, units: [1/309/78 Inf Bn]}
      - {at: NE5408, works: IP, units: [2/309/78 Inf Bn, {unit: 3/309/78 Inf Bn, losses: 1}]}
      - {at: NE5507, units: [1/310/78 Inf Bn, {unit: 3/310/78 Inf Bn, losses: 1}]}
      - {at: NE5506, units: [{unit: 2/310/78 Inf Bn, losses: 1}]}
      - {near: division, units: [709/78 Tk Bn, 303/78 Eng Bn, 893/78 TD Bn]}
