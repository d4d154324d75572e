format: 1
id: special-rules
title: Special rules, which each battle picks by tag
# Activation dice decide who moves first, so no reminder waits for one side's player turn.
events:
  - {id: snowstorm, tags: [snowstorm], turn: "1", kind: remind, table: snowfall, text: "Snowstorm: roll for it before play.", rule: Snowstorms}
  - {id: possible-snow, tags: [possible-snow], turn: "1", kind: remind, table: possible-snow, text: "Roll to see whether it snows.", rule: Snowstorms}
  - {id: readiness-us, tags: [readiness-us], turn: "1", kind: remind, table: readiness, text: "Roll the readiness of each US squad and vehicle.", rule: Random Readiness}
  - {id: low-ammo-us, tags: [low-ammo-us], turn: "1", kind: remind, table: scrounge, text: "Low ammo: a US soldier who runs out must scrounge from a friend in base contact.", rule: Low Ammo}
  - {id: low-ammo-german, tags: [low-ammo-german], turn: "1", kind: remind, table: scrounge, text: "Low ammo: a German soldier who runs out must scrounge from a friend in base contact.", rule: Low Ammo}
  - {id: low-fuel-us, tags: [low-fuel-us], turn: "1", kind: remind, table: fuel, text: "Low fuel: roll how long each US vehicle can move.", rule: Low Fuel}
  - {id: low-fuel-german, tags: [low-fuel-german], turn: "1", kind: remind, table: fuel, text: "Low fuel: roll how long each German vehicle can move. A dry King Tiger cannot even turn its turret.", rule: Low Fuel}
  - {id: roadblocks, tags: [roadblocks], turn: "1", kind: remind, text: "Roadblocks: felling a tree takes one man 4 turns and more men 3, then a Rep roll; two Engineers need 2 turns and no roll.", rule: Roadblocks}
  - {id: bridges, tags: [bridges], turn: "1", kind: remind, text: "Bridges: rigging takes 6 Engineer activations, over 2 turns or more. From 12 inches off, try once a turn for a double on 2 dice (Engineers 3).", rule: Blowing Bridges}
  - {id: mines, tags: [mines], turn: "1", kind: remind, table: mines, text: "Mines: roll the strength of each marker. A man on foot clears 1d6 in a full turn.", rule: Anti-tank Mines}
  - {id: extra-us, tags: [extra-us], turn: "1", until: "20", kind: remind, table: us-reinforcements, text: "Extra reinforcements if the activation dice total 8 or more and the US die is the higher.", rule: Extra Reinforcements}
  - {id: extra-german, tags: [extra-german], turn: "1", until: "20", kind: remind, table: german-reinforcements, text: "Extra reinforcements if the activation dice total 8 or more and the German die is the higher.", rule: Extra Reinforcements}
  - {id: fallschirmjager, tags: [fallschirmjager], turn: "1", until: "20", kind: remind, table: fj-group, text: "A German activation die of 1 brings Fallschirmjäger to a random table edge.", rule: Fallschirmjäger}
  - {id: jabos, tags: [jabos], turn: "1", until: "20", kind: remind, table: jabo-bomb, text: "A US activation die of 1 brings a fighter-bomber. Flak or an MG42 drives it off on an 11.", rule: Jabos}
