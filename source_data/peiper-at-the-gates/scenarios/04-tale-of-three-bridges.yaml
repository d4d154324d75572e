format: 1
id: "4"
title: Tale of Three Bridges
summary: "Dec 18, early morning. The crossings at Trois Ponts."
rule: Battle 4
board: table-4
first_turn: "1"
last_turn: "20"

sections:
  - side: US
    rule: Battle 4
    place:
      - {tray: Where the book's map marks it, units: [57mm AT gun]}
      - {areas: [us-4], units: [Engineer squad]}
  - side: German
    rule: Battle 4
    place:
      - {areas: [german-4], units: [Panzer IVH, SdKfz 251], note: On the road.}
      - {areas: [german-4], units: [SS infantry squad]}

reinforcements:
  - {use: special-rules, tags: [bridges, extra-german, possible-snow, mines, low-ammo-us, low-ammo-german], rule: Battle 4}
events:
  - {id: us-a, turn: "1", kind: remind, table: us-a, text: "Starting force: 4 rolls on US table A.", rule: Battle 4}
  - {id: us-b, turn: "1", kind: remind, table: us-b, text: "Starting force: 2 rolls on US table B.", rule: Battle 4}
  - {id: us-d, turn: "1", kind: remind, table: us-d, text: "Starting force: 1 roll on US table D.", rule: Battle 4}
  - {id: german-a, turn: "1", kind: remind, table: german-a, text: "Starting force: 3 rolls on German table A.", rule: Battle 4}
  - {id: german-b, turn: "1", kind: remind, table: german-b, text: "Starting force: 1 roll on German table B.", rule: Battle 4}
  - {id: german-c, turn: "1", kind: remind, table: german-c, text: "Starting force: 2 rolls on German table C.", rule: Battle 4}

victory:
  rule: Battle 4
  conditions:
    - {side: US, text: "Hold for 20 turns, or blow all three bridges. Bridge 3 is the last resort."}
    - {side: German, text: "Take bridge 3 and one of the other two, intact."}
  outcomes:
    - {result: "German armour crosses bridge 3, which stands for 2 full turns along with bridge 1 or 2", next: "11"}
    - {result: "The US blows all three bridges, or holds for 20 turns", next: "6"}

notes:
  - {title: Bridge 2, text: "It can be rigged only once bridge 1 is down: in 3 turns by three or more Engineers, else in 5.", rule: Battle 4}
  - {title: River, text: "Guns and vehicles need a main bridge. Infantry may also use the footbridge, or wade the east-west arm.", rule: Battle 4}
