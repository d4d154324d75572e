# yaml-language-server: $schema=../../schemas/notation.schema.json
# The wordings of this book's set-ups and reinforcement lists, for `vmod import`.
format: 1
phrases:
  # Where a line puts its units.
  - {role: label, says: ["{box}"]}
  - {role: label, says: ["The following units are not used in WAR"], box: unused}
  - {role: label, says: [Div, (div), "Div (attached to {attached})"], near: division}
  - {role: label, says: ["Any unit of {near} ({within})"]}
  - {role: label, says: ["With any {near} unit (no more than one with each unit)"], within: 0, one_each: true}
  - {role: label, says: [With any of the above], near: division, within: 0}
  - {role: label, says: ["Stacked with any Bn. of {near}", "May be stacked with any unit assigned to {near}"], within: 0}
  - {role: label, says: ["Stacked with any unit of {any} or {near}"], within: 0, note: "Or with the {any} VG Div."}
  - {role: label, says: ["Stacked with or adjacent to any unit assigned to {near} or subordinate HQ"]}
  - {role: label, says: ["Place along secondary road from {along} to {along} then to {along}"], note: On the secondary road.}
  - {role: label, says: ["Primary road hex from {along} to {along}"], note: On the primary road.}
  - {role: label, says: ["Units set up on road hexes between {along} and {along} in Tac mode"], note: On the road.}
  - role: label
    says:
      - All units within {within} hexes of {at}
      - Units set up within {within} hexes of {at}
      - All the below units are placed within {within} hexes of {at}
  - role: label
    says: ["{at} ({within}) and west of Meuse River", "West of the Meuse River, within {within} hexes of {at}"]
    note: West of the Meuse.
  - {role: label, says: ["{sheet} map, west of Meuse River"], tray: "{sheet} sheet, west of the Meuse"}
  - role: label
    says: ["Units are set up south of the line {hex} to {hex} and west of Meuse River"]
    tray: West of the Meuse, south of {hex}-{hex}
  - {role: label, says: ["All remaining units set up in {any} hexes (stacking limits apply): {at}, {or}, {or}, {or}, and {or}"]}
  - role: label
    says:
      - All remaining units are eliminated, {any} reconstituted
      - All units not listed below are eliminated {any} reconstituted
      - "Eliminated Units: All units assigned {any} are eliminated. {any} reconstituted"
    box: eliminated
    rest: true
    note: They cannot be rebuilt.
  - {role: label, says: ["Not in Play: All units {any} not in play"], box: unused, rest: true}
  - {role: label, says: ["{status}"], tray: "{status}"}
  - {role: label, says: [Within Corps ZOP], tray: In the corps' zone}
  - role: label
    says:
      - All units are placed in anywhere in {any} ZOP
      - All the below units are placed in anywhere in {any} ZOP
      - The following units may be placed anywhere in the {any} ZOP
    tray: In the zone of {any}

  # Where reinforcements enter.
  - {role: label, says: ["{areas}", "{areas} or {areas}", "{areas} or N ({areas})", "{areas} to N ({areas})"]}
  - {role: label, says: ["N ({areas})", "N ({areas}"], edge: north}
  - {role: label, says: ["S ({areas})"], edge: south}
  - {role: label, says: [5th Pz or 6th Pz Army], areas: [5P, 6P]}
  - {role: label, says: [5th Pz or 7th Army], areas: [5P, 7A]}
  - {role: label, says: ["Hex {at}", "Hex {at} or {or}", "{place} ({at})", "{place} ({at}"]}
  - {role: label, says: [Released], kind: release}

  # Headings that are no formations.
  - {role: heading, says: ["{side} reinforcements", "{side} Dec 28 setup", "{side} set up 28 Dec scenario group"]}
  - {role: heading, says: [The Fortified Goose Egg], note: Around St. Vith.}
  - {role: heading, says: [Bastogne Perimeter, Bastogne Pocket]}
  - {role: group, says: [Out of Play, Northern Sector (Out of Play)], option: northern-sector}
  - {role: group, says: [Northern Group], tags: [northern]}
  - {role: group, says: [Southern Group], tags: [southern]}

  # Remarks.
  - {says: ["All units are on {sheet} map", "All units on {sheet} map", "Area of Play: Use the {any} ({sheet}) map"]}
  - {says: ["All {count} units", "All units {{count} units}"]}
  - {says: ["{status}", "in {status}", "All units in {status} mode", "All units are in {status} mode", "Both units are {status}"]}
  - {says: ["attached to {attached}", "({attached})"]}
  - {says: ["BG assigned to {under}"]}
  - {says: ["except {except}", "minus {except}"]}
  - {says: [Overstack allowed, overstack okay, overstack OK], overstack: true}
  - {says: ["On or north of the xx{max_row} hex row"]}
  - {says: [Remainder, Remainder of, Remainder of the, All remaining, Remaining units of], rest: true}
  - {says: [Withdraw the], kind: withdraw}
  - {says: [These units may not be reconstituted], note: They cannot be rebuilt.}
  - {says: ["activates when {any} activates"], note: Becomes active with his division.}
  - {says: [All units enter with one-half their printed MA, Units enter map with one-half of their printed MA], note: Half movement on entry.}
  - {says: ["See WAR {section}", "See WAR {section} for restrictions", "WAR {section} applies", "WAR{section}"], note: "See {section}."}
  - {says: ["See WAR 9.2.4 for restrictions on British units"], note: British units are restricted (9.2.4).}
  - {says: ["See WAR 9.2.2b for restrictions on CZ units"], note: CZ units stay west of the Meuse (9.2.2b).}
  - {says: ["Units must remain west of Meuse River until released"], note: West of the Meuse until released.}
  - {says: ["Units must remain within {any} hexes of Eupen ({hex})"], note: "No further than {any} hexes from Eupen, {hex}."}
  - {says: ["All 3rd Arm Div units must remain within {any} hexes of Eupen ({hex})"], note: "The 3rd Armored goes no further than {any} hexes from Eupen, {hex}."}

  # What holds anyway: a line's units belong to its heading, have fuel, and may break down.
  - {says: [Attached, Assigned Asset Units, normal fuel, full fuel, may breakdown, all may breakdown, mobile side]}
