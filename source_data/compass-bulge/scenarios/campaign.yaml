format: 1
id: campaign
title: Wacht am Rhein
summary: The campaign card's British notes.
rule: Campaign card
first_turn: 16 Dec AM
last_turn: 2 Jan PM

options:
  - {id: spatlese, title: Operation Spätlese, text: The German 15th Army's offensive has been launched (optional rule 11.8)., rule: Campaign OS}

sections:
  - formation: xxx-corps
    place:
      - {tray: See the British Deployment Table, units: [Campaign B1 unit], status: [Hold, Meuse], rule: Campaign B1}
      - {tray: See the British Deployment Table, units: [Campaign B2 unit], status: [Hold, Bridge], note: For B2 see also the replacement rule (3.0)., rule: Campaign B2}
      - {tray: See the British Deployment Table, units: [Campaign B3 unit], status: [Hold, Liège], rule: Campaign B3}
      - {tray: See the British Deployment Table, units: [Campaign B8 unit], status: [Ourthe], note: B8's area applies once it is released., rule: Campaign B8}
      - {tray: See the British Deployment Table, units: [XXX-R-Force], rule: Campaign B9}
      - {tray: See the British Deployment Table, units: [31T/1FFY/B], attached: 2-armor, rule: Campaign B9}

triggers:
  - {id: near-b1, text: A German unit is within three hexes of the B1 unit, presence: {side: German, units: [Campaign B1 unit], within: 3}, rule: Campaign British arrivals}
  - {id: near-b2, text: A German unit is within three hexes of the B2 unit, presence: {side: German, units: [Campaign B2 unit], within: 3}, rule: Campaign British arrivals}
  - {id: near-b3, text: A German unit is within three hexes of the B3 unit, presence: {side: German, units: [Campaign B3 unit], within: 3}, rule: Campaign British arrivals}
  - {id: northwest-crossing, text: "A German unit has been north of the Sambre or Meuse, from Velaine (0110) to Wanze (1707)", rule: Campaign B4}
  - {id: north-crossing, text: "A German unit has been north of the Meuse, from Huy (1807) to Cointe (2603)", rule: Campaign B5}
  - {id: broad-crossing, text: The Germans have made both crossings, all: [northwest-crossing, north-crossing], rule: Campaign B6}
  - {id: allied-collapse, text: 65 Allied units have been destroyed, destroyed: {side: Allied, count: 65}, rule: Campaign B7}

events:
  - {id: activate-b1, turn: 16 Dec AM, kind: release, when: near-b1, units: [Campaign B1 unit], status: [Active], text: "Activated, unless already released: its German Activation Restrictions now apply.", rule: Campaign British arrivals}
  - {id: activate-b2, turn: 16 Dec AM, kind: release, when: near-b2, units: [Campaign B2 unit], status: [Active], text: "Activated, unless already released: its German Activation Restrictions now apply.", rule: Campaign British arrivals}
  - {id: activate-b3, turn: 16 Dec AM, kind: release, when: near-b3, units: [Campaign B3 unit], status: [Active], text: "Activated, unless already released: its German Activation Restrictions now apply.", rule: Campaign British arrivals}
  - {id: emergency-b4, turn: 22 Dec AM, when: northwest-crossing, delay: {game_turns: 1}, areas: [emergency], units: [Campaign B4 unit], rule: Campaign B4}
  - {id: emergency-b5, turn: 22 Dec AM, when: north-crossing, delay: {game_turns: 1}, areas: [emergency], units: [Campaign B5 unit], rule: Campaign B5}
  - {id: emergency-b6, turn: 22 Dec AM, when: broad-crossing, delay: {game_turns: 1}, areas: [emergency], units: [Campaign B6 unit], rule: Campaign B6}
  - {id: emergency-b7, turn: 22 Dec AM, when: allied-collapse, delay: {game_turns: 1}, areas: [emergency], units: [Campaign B7 unit], rule: Campaign B7}
  - {id: r-force-leaves, turn: 23 Dec AM, kind: withdraw, units: [XXX-R-Force], rule: Campaign B9}
  - {id: spatlese, turn: 16 Dec AM, kind: remind, side: Allied, option: spatlese, text: Units marked OS stay out of the game., rule: Campaign OS}

notes:
  - {title: Historical arrivals, text: "A B1, B2 or B3 unit moves on the turn it enters, then holds until activated or until its release date. The dates are in the British Deployment Table: mark the unit Free by hand.", rule: Campaign British arrivals}
  - {title: Emergency arrivals, text: "Only for units not yet on the map. They keep their Emergency Operating Restrictions to the end.", rule: Campaign British arrivals}
  - {title: Destroyed units, text: Those that were later replaced count towards the 65., rule: Campaign B7}
