"""What a player can do and see in a running VASSAL. Each call returns once VASSAL is idle."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from builder.files import atomic
from builder.vassal.engine.process import Driver, EngineError
from builder.vassal.save import Save

Point = tuple[int, int]

_ALWAYS_READ = ("BasicName", "CurrentMap", "LocationName", "CurrentX", "CurrentY")
_RECORD_END = "\x1e"


@dataclass(frozen=True, slots=True)
class PieceView:
    """A piece as the engine reports it. One that is on no map has an empty `map`."""

    id: str
    gpid: str
    name: str
    map: str
    location: str
    position: Point
    # Those asked for. One that is not set is empty.
    properties: Mapping[str, str]


class Spot(NamedTuple):
    """What a map calls a point, and where a piece dropped there comes to rest."""

    location: str
    snap: Point


class WidgetView(NamedTuple):
    """A card, track or victory hex, as the runtime draws it."""

    id: str
    # The middle of each button that can be pressed, by its text.
    buttons: Mapping[str, Point]
    menu: Sequence[str]


class Session:
    def __init__(self, driver: Driver, home: Path, version: str) -> None:
        self.version = version
        self._driver = driver
        self._home = home
        self._warnings_read = 0
        self._file_numbers = itertools.count(1)

    def setups(self) -> dict[str, str]:
        """The name of each predefined set-up, by its file in the module."""
        fields = self._driver.call("setups")
        return dict(zip(fields[::2], fields[1::2], strict=True))

    def load_setup(self, name_or_file: str) -> None:
        self._driver.call("loadSetup", name_or_file)

    def load(self, game: Path) -> None:
        """Open a saved game, or a log at its start."""
        copy = self._scratch_file(game.suffix)
        copy.write_bytes(game.read_bytes())
        self._driver.call("loadFile", copy.name)

    def take_side(self, side: str, player: str, password: str) -> None:
        """Until this is called after a load, the player is an observer with no password."""
        self._driver.call("takeSide", side, player, password)

    def save(self, game: Path) -> None:
        written = self._scratch_file(".vsav")
        self._driver.call("saveFile", written.name)
        atomic.write_bytes(game, written.read_bytes())

    def game(self) -> Save:
        """All that a save would hold now."""
        return Save(tuple(self._driver.call("savedCommands")))

    def states(self) -> dict[str, str]:
        """The state of each piece by its id, as a save spells it."""
        fields = self._driver.call("states")
        half = len(fields) // 2
        return dict(zip(fields[:half], fields[half:], strict=True))

    def seed_dice(self, seed: int) -> None:
        """Make the rolls the same on every run."""
        self._driver.call("seedDice", seed)

    def start_log(self) -> None:
        self._driver.call("startLog", self._scratch_file(".vlog").name)

    def end_log(self, log: Path) -> None:
        (name,) = self._driver.call("endLog")
        atomic.write_bytes(log, (self._home / name).read_bytes())

    def replay(self, log: Path) -> int:
        """Open a log and step to its end. Gives the number of steps."""
        self.load(log)
        return int(self._driver.call("stepThroughLog")[0])

    def undo(self) -> None:
        self._driver.call("undo")

    def refresh_counters(self) -> None:
        self._driver.call("refreshCounters")

    def pieces(self, *properties: str, ids: Iterable[str] | None = None) -> list[PieceView]:
        """Every piece, or those of `ids` that exist, with the named properties."""
        chosen = ("all",) if ids is None else ("some", *ids)
        keys = (*_ALWAYS_READ, *properties)
        fields = self._driver.call("pieces", len(keys), *keys, *chosen)
        count = len(fields) // (len(keys) + 2)
        views = []
        for row in range(count):
            id_, gpid, name, map_, location, x, y, *values = fields[row::count]
            asked = dict(zip(properties, values, strict=True))
            position = (int(x or 0), int(y or 0))
            views.append(PieceView(id_, gpid, name, map_, location, position, asked))
        return sorted(views, key=lambda view: view.id)

    def load_images(self, ids: Iterable[str]) -> None:
        """Have VASSAL look for what these pieces show, and warn of an image that it lacks."""
        self._driver.call("loadImages", *ids)

    def menu(self, piece_id: str) -> list[str]:
        """The commands that a right click offers, with those of its submenus."""
        return self._driver.call("menu", piece_id)

    def command(self, piece_id: str, entry: str) -> None:
        """Choose from a piece's menu."""
        self._driver.call("command", piece_id, entry)

    def key(self, piece_id: str, key: str) -> None:
        """Send a piece a named key, or a real one such as `ctrl pressed L`."""
        self._driver.call("pieceKey", piece_id, key)

    def drag(self, piece_id: str, map_name: str, to: Point | str) -> None:
        """Drop a piece on a point, or on the location of that name."""
        point = self.locate(map_name, to) if isinstance(to, str) else to
        self._driver.call("drag", piece_id, map_name, *point)

    def drag_all(self, piece_ids: Sequence[str], map_name: str, to: Point) -> None:
        """Quickly pile pieces on a point. Only the last is dragged, and so answers to the move."""
        if piece_ids[:-1]:
            self._driver.call("place", map_name, *to, *piece_ids[:-1])
        for last in piece_ids[-1:]:
            self.drag(last, map_name, to)

    def draw(self, gpid: str, map_name: str, to: Point) -> str:
        """Drag a new piece out of the palette. Gives its id."""
        return self._driver.call("draw", gpid, map_name, *to)[0]

    def locate(self, map_name: str, location: str) -> Point:
        x, y = self._driver.call("locate", map_name, location)
        return int(x), int(y)

    def spots(self, map_name: str, points: Sequence[Point]) -> list[Spot]:
        fields = self._driver.call("spots", map_name, *itertools.chain.from_iterable(points))
        return [
            Spot(name, (int(x), int(y)))
            for name, x, y in zip(fields[::3], fields[1::3], fields[2::3], strict=True)
        ]

    def properties(self, *names: str) -> dict[str, str]:
        """The named global properties, or else all that the module declares."""
        fields = self._driver.call("properties", *names)
        return dict(zip(fields[::2], fields[1::2], strict=True))

    def facts(self) -> dict[str, str]:
        """All that the runtime holds of the game, but for its record of the pack."""
        fields = self._driver.call("facts")
        half = len(fields) // 2
        return dict(zip(fields[:half], fields[half:], strict=True))

    def widgets(self, map_name: str, only: str = "") -> dict[str, WidgetView]:
        """What the runtime draws on a map, by id; or `only` the one with that id."""
        found = {}
        for record in self._driver.call("widgets", map_name, only):
            id_, *choices = record.split(_RECORD_END)
            rows = list(zip(choices[::3], choices[1::3], choices[2::3], strict=True))
            buttons = {text: (int(x), int(y)) for text, x, y in rows if x}
            found[id_] = WidgetView(id_, buttons, [text for text, x, _ in rows if not x])
        return found

    def click(self, map_name: str, widget: str, button: str) -> None:
        """Press a widget's button with the mouse."""
        found = self.widgets(map_name, widget).get(widget)
        if found is None or button not in found.buttons:
            raise EngineError(f'{map_name} shows no button "{button}" for {widget}')
        self._driver.call("click", map_name, *found.buttons[button])

    def choose(self, map_name: str, widget: str, entry: str) -> None:
        """Choose from a widget's menu."""
        self._driver.call("choose", map_name, widget, entry)

    def answers(self, examples: str) -> list[dict[str, str]]:
        """What the runtime makes of each worked example of a table."""
        records = (
            each.split(_RECORD_END)[1:] for each in self._driver.call("exampleAnswers", examples)
        )
        return [dict(zip(fields[::2], fields[1::2], strict=True)) for fields in records]

    def select(self, *piece_ids: str) -> None:
        self._driver.call("select", *piece_ids)

    def battle_buttons(self) -> list[tuple[str, Point | None]]:
        """Those on the map, with their middles on a board of the usual size, then the panel's."""
        fields = self._driver.call("battleButtons")
        rows = zip(fields[::3], fields[1::3], fields[2::3], strict=True)
        return [(text, (int(x), int(y)) if x else None) for text, x, y in rows]

    def press_battle_button(self, number: int) -> None:
        self._driver.call("pressBattleButton", number)

    def order_of_battle(self, search: str = "") -> list[str]:
        """The rows that its tree shows, indented by their depth."""
        self.press("Order of battle")
        return self._driver.call("orderOfBattle", search)

    def press(self, button: str) -> None:
        """Click a button of a toolbar or of a toolbar's menu, by its text or tooltip."""
        self._driver.call("press", button)

    def hotkey(self, key: str) -> None:
        """Fire a named key, or a real one such as `ctrl pressed N`."""
        self._driver.call("hotkey", key)

    def answer(self, text: str) -> None:
        """Type or pick this in the next dialog; "OK" keeps its choice. Without one, it warns."""
        self._driver.call("answer", text)

    def chat(self) -> list[str]:
        """The lines that the chat log has gained since the last call, as players read them."""
        lines = (line.strip() for line in self._driver.call("chat")[0].split("\n"))
        return [line for line in lines if line]

    def warnings(self) -> list[str]:
        """Each warning, error and unexpected dialog since the last call."""
        log = (self._home / "warnings.txt").read_bytes()
        fresh, self._warnings_read = log[self._warnings_read :], len(log)
        records = (record.strip() for record in fresh.decode("utf-8", "replace").split(_RECORD_END))
        return [record for record in records if record]

    def look_at(self, map_name: str, point: Point, zoom: float = 1.0) -> None:
        self._driver.call("lookAt", map_name, *point, zoom)

    def screenshot(self, image: Path, map_name: str = "") -> None:
        """A PNG of the main window, or of the window that holds a map."""
        written = self._scratch_file(".png")
        self._driver.call("screenshot", written.name, map_name)
        atomic.write_bytes(image, written.read_bytes())

    def _scratch_file(self, suffix: str) -> Path:
        return self._home / f"game-{next(self._file_numbers)}{suffix}"
