# yaml-language-server: $schema=../../../schemas/units.schema.json
# Companies that battalions break down into. Any number of each may be in play.
format: 1
nation: US
formations:
  - id: US-BU
    name: US Breakdown Companies
    rule: "35.3.1"
    units:
      - {name: Inf BU Co, designation: Inf, type: Inf, size: Co, generic: true, breakdown: true, rule: "35.3.1"}
      - {name: Mech Inf BU Co, designation: Mech Inf, type: Arm Inf, size: Co, generic: true, breakdown: true, rule: "35.3.1"}
      - {name: Recon BU Co, designation: Recon, type: Recon, size: Co, generic: true, breakdown: true, aliases: [Rec BU Co], rule: "35.3.1"}
      - {name: M4 BU Co, designation: M4, type: M4, size: Co, generic: true, breakdown: true, aliases: [M4 Co], rule: "35.3.1"}
      - {name: M5 BU Co, designation: M5, type: M5, size: Co, generic: true, breakdown: true, rule: "35.3.1"}
      - {name: M10 BU Co, designation: M10, type: M10, size: Co, generic: true, breakdown: true, rule: "35.3.1"}
      - {name: M18 BU Co, designation: M18, type: M18, size: Co, generic: true, breakdown: true, rule: "35.3.1"}
      - {name: M36 BU Co, designation: M36, type: M36, size: Co, generic: true, breakdown: true, rule: "53.0"}
      - {name: AT BU Co, id: us-at-bu-co, designation: AT, type: AT, size: Co, generic: true, breakdown: true, aliases: [AT Bkn Co], rule: "35.3.1"}
      - {name: CE BU Co, designation: CE, type: CE, size: Co, generic: true, breakdown: true, rule: "35.3.1"}
      - {name: Arm Eng BU Co, designation: Arm Eng, type: Arm Eng, size: Co, generic: true, breakdown: true, aliases: [Arm CE BU Co], rule: "35.3.1"}

  - id: German-BU
    name: German Breakdown Companies
    nation: Wehrmacht
    rule: "35.3.1"
    units:
      - {name: 1-2-6 Inf BU Co, designation: 1-2-6 Inf, type: Inf, size: Co, generic: true, breakdown: true, rule: "4.6.9"}
      - {name: 2-2-6 Inf BU Co, designation: 2-2-6 Inf, type: Inf, size: Co, generic: true, breakdown: true, aliases: [2-2-6 BU Inf Co], rule: "35.3.2"}
      - {name: PzG BU Co, designation: PzG, type: PzG, size: Co, generic: true, breakdown: true, rule: "47.6.0"}
      - {name: PzIV BU Co, designation: PzIV, type: PzIV, size: Co, generic: true, breakdown: true, rule: "47.6.0"}
      - {name: PzV BU Co, designation: PzV, type: PzV, size: Co, generic: true, breakdown: true, aliases: [MkV BU Co], rule: "51.5.0"}
      - {name: JpIV BU Co, designation: JpIV, type: JpIV, size: Co, generic: true, breakdown: true, rule: "51.5.0"}
      - {name: AT BU Co, id: german-at-bu-co, designation: AT, type: AT, size: Co, generic: true, breakdown: true, rule: "35.3.1"}
      - {name: Mot Hvy AT Co, designation: Mot Hvy AT, type: Mot AT, size: Co, generic: true, breakdown: true, rule: "51.5.0"}
      - {name: Pio BU Co, designation: Pio, type: Pio, size: Co, generic: true, breakdown: true, aliases: [BU Pio Co, Pio Co], rule: "35.3.2"}
