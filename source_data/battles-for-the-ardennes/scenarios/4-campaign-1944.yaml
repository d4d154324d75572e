format: 1
id: "1944"
title: Battle of the Bulge
rule: "29"
first_turn: "1"
last_turn: "30"
setup: [campaign-1944]
reinforcements: [arrivals-1944, optional-rules]
options:
  - {id: late-demolitions, title: No early demolitions, text: "The Allies blow no bridges on turns 1 and 2.", rule: "30.12"}
  - {id: air-points, title: Changed air points, text: "The Germans get none on turns 4 and 5, and 1 on turn 30.", rule: "30.4"}
  - {id: heavy-snows, title: Heavy snows, text: "From turn 27, an advance after combat is one hex at most. Retreats are unchanged.", rule: "16.9"}
events:
  - {id: late-demolitions, option: late-demolitions, turn: "1", until: "2", kind: remind, side: Allied, text: No bridge may be blown this turn., rule: "30.12"}
  - {id: no-air-points, option: air-points, turn: "4", until: "5", kind: remind, side: German, text: No air points this turn., effects: [{track: air-points, set: "0"}], rule: "30.4"}
  - {id: last-air-point, option: air-points, turn: "30", kind: remind, side: German, text: 1 air point this turn., effects: [{track: air-points, set: "1"}], rule: "30.4"}
  - {id: heavy-snows, option: heavy-snows, turn: "27", until: "30", kind: remind, text: Advances stop in the vacated hex., rule: "16.91"}
victory:
  rule: "32.42"
  # Stand-ins. Type the printed values under the same titles; the errata then correct them.
  conditions:
    - {title: German infantry step, text: Not known.}
    - {title: German mechanized step, text: Not known.}
    - {title: German artillery or engineer unit, text: Not known.}
