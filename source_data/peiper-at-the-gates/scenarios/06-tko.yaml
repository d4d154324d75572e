format: 1
id: "6"
title: T.K.O.
summary: Dec 19. A last stand at the bridge beyond Stoumont.
rule: Battle 6
board: table-6
first_turn: "1"
last_turn: "20"

options:
  - {id: heavy-guns, title: The US held in battle 2, text: "Switch off if it did not: there is then no 90mm gun.", default: true, rule: Battle 6}
  - {id: from-battle-4, title: Coming from battle 4, text: M10s replace the US half-tracks., rule: Battle 6}
  - {id: from-battle-5, title: Coming from battle 5, text: The Germans get extra reinforcements., rule: Battle 6}

sections:
  - side: US
    rule: Battle 6
    place:
      - {areas: [us-6], units: [Player's squad]}
      - {areas: [us-6], units: [{unit: Engineer half squad, count: 2}], note: 12 inches or more from the bridge.}
      - {areas: [us-6], units: [Bazooka team], note: 1d6 rockets.}
      - {areas: [us-6], units: [90mm AT gun], option: heavy-guns}
  - side: German
    rule: Battle 6
    place:
      - {areas: [german-6], units: [Panther], note: Leads the column.}
      - {areas: [german-6], units: [SdKfz 251]}

reinforcements:
  - {use: special-rules, tags: [bridges], rule: Battle 6}
events:
  - {id: us-a, turn: "1", kind: remind, table: us-a, text: "Starting force: 2 rolls on US table A.", rule: Battle 6}
  - {id: us-b, turn: "1", kind: remind, table: us-b, text: "Starting force: 1 roll on US table B.", rule: Battle 6}
  - {id: us-c, turn: "1", kind: remind, table: us-c, text: "Starting force: 2 rolls on US table C.", rule: Battle 6}
  - {id: german-a, turn: "1", kind: remind, table: german-a, text: "Starting force: 3 rolls on German table A.", rule: Battle 6}
  - {id: german-b, turn: "1", kind: remind, table: german-b, text: "Starting force: 1 roll on German table B.", rule: Battle 6}
  - {id: german-c, turn: "1", kind: remind, table: german-c, text: "Starting force: 3 rolls on German table C.", rule: Battle 6}
  - {id: tank-destroyers, turn: "1", kind: remind, option: from-battle-4, text: Every US half-track is an M10 instead., rule: Battle 6}
  - {id: extra-german, turn: "1", kind: remind, until: "20", option: from-battle-5, table: german-reinforcements, text: Extra reinforcements if the activation dice total 8 or more and the German die is the higher., rule: Battle 6}

victory:
  rule: Battle 6
  conditions:
    - {side: US, text: "Drive the attack off, or blow the bridge."}
    - {side: German, text: Take the bridge and keep it standing for 5 turns.}
  outcomes:
    - {result: The bridge is blown, next: "7"}
    - {result: "The Germans are beaten, and the bridge stands", next: "8"}
    - {result: "The Germans hold the bridge for 5 turns, and win the campaign", ends: true}

notes:
  - {title: Old Fort, text: "Its low walls shelter only those within 4 inches, and block no one else's sight.", rule: Battle 6}
  - {title: Reinforcements, text: The US rolls for where they enter., rule: Battle 6}
