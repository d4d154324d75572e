a loss costs one step, and the last eliminates:
  play:
    - {do: [lose-step, 77-7-art-bn], losses: {77-7-art-bn: 1}, says: [lost 77-7-art-bn 1]}
    - {do: [lose-step, 77-7-art-bn], losses: {77-7-art-bn: 2}}
    - {do: [regain-step, 77-7-art-bn], losses: {77-7-art-bn: 1}, says: [regained 77-7-art-bn 1]}
    - {do: [lose-step, 1-70-7-inf-bn], places: {1-70-7-inf-bn: eliminated}, losses: {1-70-7-inf-bn: 2}}
a leader takes no losses:
  play:
    - {do: [lose-step, ldr-marsh], says: [], places: {ldr-marsh: W0505}}
a status replaces the other of its group:
  play:
    - {do: [set-status, 1-70-7-inf-bn, March], statuses: {1-70-7-inf-bn: [March]}}
    - {do: [clear-status, 1-70-7-inf-bn, Mode], statuses: {1-70-7-inf-bn: []}}
victory hexes go to the combat units of one side alone:
  scenario: |
    victory: {hexes: [{hexes: [W0505, E0505], points: 2}, {hexes: [E0505], side: Blue}]}
  play:
    - {do: [move, 77-7-art-bn, E0505]}
    - {do: [move, 1-1-art-bn, E0505]}
    - {do: [claim-hexes], scores: {Red: 0, Blue: 0}}
    - {do: [move, 1-1-art-bn, W0505]}
    - {do: [claim-hexes], scores: {Red: 2, Blue: 3}}
    - {do: [hold, E0505, Red], scores: {Red: 4, Blue: 0}}
a track keeps to its limits and its states:
  play:
    - {do: [set-track, ammo, "-1"], says: []}
    - {do: [set-track, weather, Fog], says: []}
    - {do: [set-track, weather, Rain], says: [track weather]}
a status ends with its player turn or game turn:
  game: {"March mode,": "March mode, lasts: player-turn,", "Dug in,": "Dug in, lasts: game-turn,"}
  play:
    - {to: 0}
    - {do: [set-status, 1-1-art-bn, March]}
    - {to: 1, statuses: {1-1-art-bn: [], 1-70-7-inf-bn: [Dug]}, says: [marked 1, turn]}
    - {to: 2, statuses: {1-70-7-inf-bn: []}}
clearing all takes a status from one side only:
  play:
    - {do: [set-status, 1-1-art-bn, Dug]}
    - {do: [clear-all, Dug, Blue], statuses: {1-1-art-bn: [Dug], 1-70-7-inf-bn: []}}
a detached step is no loss, and the last step stays:
  scenario: "victory: {scores: [{side: Red, text: Losses, for: {of: steps-lost}}]}"
  play:
    - {do: [detach, 77-7-art-bn], losses: {77-7-art-bn: 1}, scores: {Red: 0}}
    - {do: [detach, 1-70-7-inf-bn], losses: {1-70-7-inf-bn: 2}}
    - {do: [rejoin, 77-7-art-bn], losses: {77-7-art-bn: 0}}
    - {do: [rejoin, 77-7-art-bn], losses: {77-7-art-bn: 0}}
