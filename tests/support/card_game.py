"""The tiny pack with two hands, a display, decks and cards."""

from tests.support.modules import changed

BOARDS = """\
  - {id: red-hand, grid: squares, columns: {last: 6}, rows: {last: 2}}
  - {id: blue-hand, grid: squares, columns: {last: 6}, rows: {last: 2}}
  - id: display
    grid: squares
    columns: {last: 5}
    rows: {last: 3}
    picture: {width: 600, height: 400, x: 50, y: 50, dx: 100, dy: 100}
  - {id: winter, grid: squares, columns: {last: 2}, rows: {last: 2}}
windows:
  - {name: Red hand, boards: [red-hand], owners: [Red], hand: true}
  - {name: Blue hand, boards: [blue-hand], owners: [Blue], open_to_view: true}
  - {name: Display, boards: [display, winter]}
decks:
  - {id: draw, name: Draw pile, board: display, at: "0101", shuffle: on-command}
  - {id: discard, name: Discards, board: display, at: "0201", face_down: false,
     shuffle: never, returns_to: draw}
  - {id: cup, name: Cup, at: W0110}
places:
"""
MARKERS = """\
  - {id: Raid, name: Night raid, card: true, group: Cards}
  - {id: Fog, name: Thick fog, card: true, group: Cards}
  - {id: Lull, name: A lull, card: true, group: Cards}
  - {id: Spy, name: The spy, card: true, group: Cards}
  - {id: Truce, name: A truce, card: true, group: Cards}
  - {id: Anchor, name: Anchor, symbol: none}
boxes:
"""
LINES = """\
      - {box: eliminated, units: [2/70/7 Inf]}
  - place:
      - {deck: draw, units: [{marker: Raid}, {marker: Fog}]}
      - {board: red-hand, at: "0101", units: [{marker: Lull}, Ldr Marsh]}
      - {board: display, at: "0402", units: [{marker: Spy, face_down: true}]}
      - {board: display, pixel: {x: 560, y: 370}, units: [{marker: Anchor}, 7th Div HQ]}
"""
EVENTS = """\
events:
  - {id: truce, turn: Jun 1 PM, deck: discard, units: [{marker: Truce}], side: Red}
  - {id: reserve-co, turn: Jun 1 PM, board: blue-hand, at: "0302",
     units: [Inf BU Co]}
"""
EDITS = (
    ("game.yaml", "places:\n", BOARDS),
    ("game.yaml", "boxes:\n", MARKERS),
    ("setups/opening.yaml", "      - {box: eliminated, units: [2/70/7 Inf]}\n", LINES),
    ("setups/opening.yaml", "[1st Div HQ, Ldr Marsh]", "[1st Div HQ]"),
    ("setups/opening.yaml", "      - {at: E0505, units: [7th Div HQ]}\n", ""),
    ("reinforcements.yaml", "events:\n", EVENTS),
)


def card_game(*edits):
    """Overrides for `write_pack`, with further edits as `changed` takes them."""
    return changed(*EDITS, *edits)
