format: 1
id: compass-bulge
title: Compass Games Bulge scenario cards
description: The British and emergency arrivals of two scenario cards, as working triggers.

sides:
  - {id: German, colour: "#5a6470"}
  - {id: Allied, colour: "#4f7a3a"}
nations:
  - {id: German, side: German, colour: "#9aa3a8"}
  - {id: US, side: Allied, colour: "#8a9a5b"}
  - {id: British, side: Allied, colour: "#c8a870"}

calendar: {first_day: "1944-12-16", last_day: "1945-01-02", times: [AM, PM], label: "{day} {month} {time}", rule: Campaign card}

boards:
  - id: map
    name: The Meuse
    shifted: even
    columns: {last: 31}
    rows: {last: 26}
    inferred: >-
      The cards give no size: this is the least that holds every hex they name and the ring around
      Liège. Even columns are taken to sit lower, since Liège's three hexes then all touch.

places:
  - {name: Givet, hexes: ["0523"], rule: Campaign B1}
  - {name: Cointe, hexes: ["2603"], rule: Campaign B1}
  - {name: Liège, hexes: ["2602", "2702", "2703"], rule: Campaign B3}
  - {name: Velaine, hexes: ["0110"], aliases: [Velains], rule: Campaign B4}
  - {name: Wanze, hexes: ["1707"], rule: Campaign B4}
  - {name: Huy, hexes: ["1807"], rule: Campaign B5}
  - {name: Namur, hexes: ["0710"], rule: Meuse B3}

# An area that rivers bound has no hexes, since the cards do not trace the rivers.
areas:
  - {id: A-B, kind: entry, side: Allied, rule: Meuse A1}
  - {id: J, kind: entry, side: Allied, rule: Meuse B3}
  - {id: emergency, name: Emergency entry area, kind: entry, side: Allied, rule: Campaign B4}
  - {id: near-liege, name: Within four hexes of Liège, hexes: ["2602", "2702", "2703"], within: 4, rule: Campaign B3}
  - {id: liege-defences, name: Liège defences, hexes: ["2602", "2702", "2703", "2704"], rule: Meuse A2}
  - {id: behind-meuse, name: "North or west of the Meuse, Givet to Cointe", rule: Campaign B1}
  - {id: meuse-bridgeheads, name: "Behind the Meuse, or one hex over its bridges", rule: Campaign B2}
  - {id: west-of-meuse, name: "West of the Meuse, Givet to Namur", rule: Meuse B5}
  # Only the row can be checked; the players watch the rivers.
  - {id: north-of-row-26, name: North of row 26, boundary: ["0101", "3101", "3125", "0125"], rule: Campaign B8}

unit_types:
  - {id: AAA, symbol: [air-defence]}
  - {id: Recce, symbol: [reconnaissance]}
sizes:
  - {id: Regiment, echelon: regiment}
  - {id: Brigade, echelon: brigade}
  - {id: Division, echelon: division}

statuses:
  - {id: Hold, name: Stationary until activated or released, group: Orders, colour: "#b03030", rule: Campaign British arrivals}
  - {id: Active, name: Activated by a German unit, group: Orders, colour: "#2f7d32", rule: Campaign British arrivals}
  - {id: Free, name: Released on its historical date, group: Orders, rule: Campaign British arrivals}
  - {id: Meuse, name: "Keeps north or west of the Meuse, Givet to Cointe", group: Operating area, area: behind-meuse, rule: Campaign B1}
  - {id: Bridge, name: "Keeps behind the Meuse, or one hex over a bridge", group: Operating area, area: meuse-bridgeheads, rule: Campaign B2}
  - {id: Liège, name: Keeps within four hexes of Liège, group: Operating area, area: near-liege, rule: Campaign B3}
  - {id: City, name: "Keeps to 2602, 2702, 2703 and 2704", group: Operating area, area: liege-defences, rule: Meuse A2}
  - {id: West, name: "Keeps west of the Meuse, Givet to Namur", group: Operating area, area: west-of-meuse, rule: Meuse B5}
  - {id: Ourthe, name: Keeps north of row 26 and west of the Ourthe or West Ourthe, group: Operating area, area: north-of-row-26, rule: Campaign B8}
  - {id: SM, name: Strategic movement, group: Mode, rule: Meuse SM}
  - {id: Reserve, name: Exploitation reserve, group: Mode, rule: Meuse legend}
  - {id: R-, name: Reduced strength, group: Strength, rule: Meuse R-}

markers:
  - {id: Fuel, name: Fuel depot (optional rule 11.3), symbol: depot, side: Allied, rule: Meuse legend}

boxes:
  - {id: destroyed, name: Destroyed, role: eliminated, rule: Campaign B7}
  - {id: withdrawn, name: Withdrawn, role: withdrawn, rule: Campaign B9}

notes:
  - title: Source
    text: >-
      Two scenario cards of Danny S. Parker's Bulge game (Compass Games, 2023). Citations name the
      card and its note. The two cards use the codes B1 to B7 for different things.
  - title: What this pack lacks
    text: >-
      The cards' notes are all that it has: no rules, map, factors, set-up or British Deployment
      Table. It shows the notes at work and is no complete game. Pieces without a known hex start
      in a tray, and other units come from the palette. The German side is assumed to move first,
      and every day to have the AM and PM turns that the Meuse card's track shows.
  - title: Stand-ins
    text: >-
      Most notes do not name their units. One counter, such as "Campaign B4 unit", stands for all
      the units that carry that note.
  - title: What the module detects
    text: >-
      A German unit within three hexes, the count of destroyed units, one arrival following
      another, and a unit that leaves an operating area given in hexes. It does not know where
      the rivers run, so it asks the players about crossings.
