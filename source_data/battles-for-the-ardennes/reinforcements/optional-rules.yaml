format: 1
id: optional-rules
title: Reminders of the optional rules
events:
  - {id: march-mode, option: march-mode, turn: "1", kind: remind, text: "March mode costs half the allowance to enter, and needs no road.", rule: "6.1"}
  - {id: second-combat, option: second-combat, turn: "1", kind: remind, text: "An attack with no result may be rolled once more, for a step.", rule: "9.14"}
  - {id: artillery, option: artillery, turn: "1", kind: remind, text: "US and British guns: range 4, FPF 3. Barrages into woods are halved.", rule: "10.0"}
  - {id: armor-superiority, option: armor-superiority, turn: "1", kind: remind, text: Unopposed armor or recon may shift the odds a column., rule: "16.4"}
  - {id: surrender-allied, option: surrender, turn: "1", until: "30", kind: remind, side: German, table: surrender, text: "Supply phase: roll for each isolated green Allied unit or stack.", rule: "16.52"}
  - {id: surrender-german, option: surrender, tags: ["1944"], turn: "1", until: "30", kind: remind, side: Allied, table: surrender, text: "Supply phase: roll for each isolated green German unit or stack.", rule: "16.52"}
  - {id: no-replacements, option: attrition, turn: "1", until: "9", kind: remind, text: No replacements this turn., rule: "16.6"}
  - {id: flanking-fire, option: flanking-fire, turn: "1", kind: remind, text: Attackers must engage every enemy unit next to them., rule: "16.7"}
  - {id: disorganization, option: disorganization, turn: "1", kind: remind, text: Advancing armored infantry stops in the first enemy zone., rule: "16.8"}
  - {id: reserves, option: reserves, turn: "1", until: "30", kind: remind, text: "Reserves may exploit after their own combat, or react after enemy movement.", rule: "16.95"}
