format: 1
id: meuse
title: Battle Before the Meuse
summary: The Meuse card's Allied notes.
rule: Meuse card
first_turn: 25 Dec AM
last_turn: 26 Dec PM

sections:
  - formation: us
    place:
      - {tray: Hex not known, units: [Antwerp X/Liège AAA Regiment], status: [City], note: "The AAA regiment must make for Liège, and stay.", rule: Meuse A2}
  - formation: xxx-corps
    place:
      - {tray: Hex not known, units: [Meuse B1 unit], status: [Hold, Meuse], rule: Meuse B1}
      - {tray: Hex not known, units: [{formation: 29-armored, count: 3}], status: [Hold, Meuse], note: A 29th Armored unit may also stay in its set-up hex., rule: Meuse B2}
      - {tray: Hex not known, units: [Long-Range Recce], status: [Ourthe], note: The recce unit's area applies once it is activated., rule: Meuse B6}
      - {tray: Hex not known, units: [31T/1FFY/B], attached: 2-armor, rule: Meuse B7}

triggers:
  - {id: peiper-arrived, text: KG Peiper has arrived, happened: peiper, rule: Meuse A1}
  - {id: near-b1, text: A German unit is within three hexes of the B1 unit, presence: {side: German, units: [Meuse B1 unit], within: 3}, rule: Meuse B1}
  - {id: near-29-1, text: A German unit is within three hexes of 29th Armored unit 1, presence: {side: German, units: [29th Armored unit 1], within: 3}, rule: Meuse B2}
  - {id: near-29-2, text: A German unit is within three hexes of 29th Armored unit 2, presence: {side: German, units: [29th Armored unit 2], within: 3}, rule: Meuse B2}
  - {id: near-29-3, text: A German unit is within three hexes of 29th Armored unit 3, presence: {side: German, units: [29th Armored unit 3], within: 3}, rule: Meuse B2}
  - {id: near-53-71, text: A German unit is within three hexes of 53/71, presence: {side: German, units: [53/71], within: 3}, rule: Meuse B3}
  - {id: north-crossing, text: "A German unit has been north of the Sambre or Meuse, from Velaine (0110) to Cointe (2603)", rule: Meuse B4}
  - {id: west-crossing, text: A German unit has been over the Meuse south of Namur (0710), rule: Meuse B5}

events:
  - {id: peiper, turn: 25 Dec AM, optional: true, tray: Entry not known, units: [KG Peiper], text: Bring it in on the turn that your German card gives., rule: Meuse A1}
  - {id: airborne, turn: 25 Dec AM, when: peiper-arrived, delay: {player_turns: 1}, areas: [A-B], units: [82/505, 82/508], rule: Meuse A1}
  - {id: activate-b1, turn: 25 Dec AM, kind: release, when: near-b1, delay: {player_turns: 1}, units: [Meuse B1 unit], status: [Active], rule: Meuse B1}
  - {id: activate-29-1, turn: 25 Dec AM, kind: release, when: near-29-1, units: [29th Armored unit 1], status: [Active], rule: Meuse B2}
  - {id: activate-29-2, turn: 25 Dec AM, kind: release, when: near-29-2, units: [29th Armored unit 2], status: [Active], rule: Meuse B2}
  - {id: activate-29-3, turn: 25 Dec AM, kind: release, when: near-29-3, units: [29th Armored unit 3], status: [Active], rule: Meuse B2}
  - {id: 53-71, turn: 25 Dec AM, areas: [J], units: [53/71], status: [Hold, Meuse], text: "It moves this turn, to a hex behind the Meuse, and then holds.", rule: Meuse B3}
  - {id: activate-53-71, turn: 25 Dec AM, kind: release, when: near-53-71, units: [53/71], status: [Active], rule: Meuse B3}
  - {id: rest-of-53, turn: 25 Dec AM, when: west-crossing, tray: Entry not known, units: [53/158, 53/160], rule: Meuse B3}
  - {id: emergency-b4, turn: 25 Dec AM, when: north-crossing, delay: {game_turns: 1}, tray: Entry not known, units: [Meuse B4 unit], status: [Meuse], rule: Meuse B4}
  - {id: emergency-b5, turn: 25 Dec AM, when: west-crossing, delay: {game_turns: 1}, tray: Entry not known, units: [Meuse B5 unit], status: [West], rule: Meuse B5}

notes:
  - {title: B1 reinforcements, text: "They move on the turn they enter, then hold until activated.", rule: Meuse B1}
  - {title: Reading the set-up, text: "SM is strategic movement (5.1.3.2), R- reduced strength, a hex in round brackets exploitation reserve (5.4), and one in curly brackets a fuel depot (11.3).", rule: Meuse legend}
