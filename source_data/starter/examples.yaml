# `vmod check` holds the rules to these. Change a cost in rules.yaml, and see one fail.
format: 1
examples:
  - id: two woods use up the infantry's move
    position: {"0301": [1/Van Inf Bn]}
    move: {unit: 1/Van Inf Bn, to: "0303", cost: 4}
  - id: only a road crosses the river
    position: {"0608": [Riv Art Bn]}
    move: {unit: Riv Art Bn, to: "0708", allowed: false}
  - id: a unit stops next to an enemy
    position: {"0101": [Riv Art Bn], "0202": [Lancers Cav Bn]}
    reach: {unit: Riv Art Bn, hexes: {"0102": 1, "0201": 1}}
  - id: over the river into a town
    position: {"0705": [1/Van Inf Bn, 2/Van Inf Bn], "0605": [1/Riv Inf Bn, Trench]}
    attack:
      attackers: [1/Van Inf Bn, 2/Van Inf Bn]
      defenders: [1/Riv Inf Bn]
      column: 2-1
      results: [A, A, A, No effect, R, R]
  - id: a retreat keeps clear of the enemy
    position: {"0705": [1/Van Inf Bn], "0605": [1/Riv Inf Bn]}
    retreat: {unit: 1/Riv Inf Bn, hexes: ["0505", "0506", "0606"]}
