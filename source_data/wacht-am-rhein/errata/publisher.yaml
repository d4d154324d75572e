# yaml-language-server: $schema=../../../schemas/errata.schema.json
# What the book itself corrects on the game's printed maps, counters and turn tracks.
format: 1
errata:
  - id: no-us-air-on-gt-20-and-21
    action: add
    in: [rules]
    event: {id: no-us-air, turn: Dec 22 AM, kind: remind, tags: [printed-air], rule: "20.1.0a", text: "With historical weather the Allies have no AP today, whatever their turn track shows.", effects: [{track: allied-air, set: "0"}]}
    status: official
    rule: "20.1.0a"
    reason: The US turn track prints 4 AP for GT 20 and GT 21. The publisher corrects both to 0.
  - {id: unused-268th, action: add, in: [game], note: {title: A spare counter, rule: "1.4.0", text: "The game's 268/V FA Bn is never played. The set-ups have 268/1A."}, status: official, rule: "1.4.0", reason: The publisher withdraws the counter.}
  - {id: southwest-label, action: add, in: [game], note: {title: The SW map, rule: "2.0", text: "The printed southwest sheet calls itself NW."}, status: official, rule: "2.0", reason: The publisher corrects the sheet's label.}
  - {id: specialist-replacements, action: add, in: [game], note: {title: Replacement points, rule: "22.1.1", text: "Only Inf and Arm RePs count. Pass over the specialists on the German turn track, and Art, Eng, ArmC and Recon on the Allied one."}, status: official, rule: "22.1.1", reason: The publisher withdraws the other kinds that the turn tracks print.}
  - {id: entry-g-symbol, action: add, in: [game], note: {title: Entry G, rule: "53.0", text: "NE3801 is part of entry area G, as this module draws it, although the printed map leaves it unmarked."}, status: official, rule: "53.0", reason: The publisher adds the missing symbol.}
