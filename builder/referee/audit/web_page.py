"""A game as one web page that steps through it on the map, and loads nothing else."""

import base64
import hashlib
import io
import json
import string
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from builder.art.artwork import Artwork
from builder.art.layout import Pixel, Rectangle
from builder.art.picture import Picture
from builder.art.scene import Scene, view_of
from builder.files import atomic
from builder.referee.audit import render
from builder.referee.audit.audit import Audit
from builder.referee.audit.field import in_play
from builder.referee.audit.looks import shown, tokens_seen
from builder.referee.audit.story import Line
from builder.referee.audit.table import Table, Token
from builder.rules.sight import Seen
from builder.savegame.names import MAP

_PARTS = Path(__file__).with_name("page")
# The map's picture is shrunk to this many pixels, and a counter's to this side.
_MAP_PIXELS = 3_000_000
_COUNTER = 64
# Hexes shown around all that happens, where the play area is larger than a picture.
_SURROUNDINGS = 7
_SPRITES_ACROSS = 40


def write_page(audits: Sequence[Audit], file: Path) -> None:
    """A pack's or a player's words reach the page only as JSON, and are set only as text."""
    script, style, page = ((_PARTS / f"page.{e}").read_text("utf-8") for e in ("js", "css", "html"))
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    data = json.dumps(_Page(audits).data(), separators=(",", ":")).replace("<", "\\u003c")
    html = string.Template(page).substitute(digest=digest, style=style, script=script, data=data)
    atomic.write_bytes(file, html.encode())


class _Page:
    """It holds no piece's id and no picture's name, so that a mask gives nothing away."""

    def __init__(self, audits: Sequence[Audit]) -> None:
        self._audits, self._moment = audits, audits[-1].moment
        self._art = Artwork(self._moment.index)
        self._part = self._view()
        self._pictures: dict[str, tuple[int, Picture]] = {}
        self._looks: dict[tuple[str, tuple[int, ...]], int] = {}
        # By what a piece is and shows, its look; and by its pixel, each stack as last sent.
        self._known: dict[object, int] = {}
        self._sent: dict[Pixel, list[Any]] = {}
        self._last: Table | None = None

    def data(self) -> dict[str, Any]:
        steps = [step for audit in self._audits for step in self._steps(audit)]
        viewer, layout = self._audits[0].sight.viewer, self._moment.atlas.layout
        return {
            "title": render.heading(self._audits),
            "viewer": viewer,
            "verdict": render.verdict(self._audits),
            "unjudged": render.unjudged(self._audits),
            "map": self._map(),
            "part": self._part,
            "counter": self._art.counter_size,
            "pitch": layout.pitch,
            "colours": {side.id: side.colour for side in self._moment.index.game.sides},
            "looks": list(self._looks),
            **self._sprites(),
            "steps": steps,
        }

    def _view(self) -> Rectangle:
        layout = self._moment.atlas.layout
        stops = [at for audit in self._audits for _, line, _ in _lines(audit) for at in line.path]
        whole = left, top, right, bottom = view_of(layout, self._moment.start, stops)
        if not stops or (right - left) * (bottom - top) <= 2 * _MAP_PIXELS:
            return whole
        (xs, ys), room = zip(*stops, strict=True), _SURROUNDINGS * layout.pitch
        return (
            max(left, min(xs) - room),
            max(top, min(ys) - room),
            min(right, max(xs) + room),
            min(bottom, max(ys) + room),
        )

    def _steps(self, audit: Audit) -> Iterator[dict[str, Any]]:
        """A finding goes with the first step that shows its deed."""
        history, began = audit.history, audit.moment.reading(audit.history.first.progress.step)
        self._last = None
        title = f"{render.file_of(audit)} · {began}"
        steps = [(0, self._step(audit, history.first, title, "The game as the file begins"))]
        standing = set(history.standing)
        for chapter, line, is_part in sorted(_lines(audit), key=lambda each: each[1].deed.number):
            table = line.deed.after if line.deed in standing else line.deed.before
            step = self._step(audit, table, chapter, line.text)
            step |= {"kind": line.kind, "path": line.path, "side": line.side, "isPart": is_part}
            steps.append((line.deed.number, step))
        if history.all:
            ended = audit.moment.reading(audit.moment.step)
            last = self._step(audit, history.last, ended, "The game as the file ends")
            steps.append((history.all[-1].number + 1, last))
        for finding in audit.findings:
            at = finding.deed or (steps[-1][0] if finding.turn else 0)
            step = next((step for number, step in steps if number >= at), steps[-1][1])
            text = render.finding_text(finding)
            step.setdefault("findings", []).append([finding.breach, text])
        return (step for _, step in steps)

    def _step(self, audit: Audit, table: Table, chapter: str, text: str) -> dict[str, Any]:
        return {"chapter": chapter, "text": text, "stacks": self._changed_stacks(audit, table)}

    def _changed_stacks(self, audit: Audit, table: Table) -> list[Any]:
        """Each as its pixel, its place and its looks. One that is gone has only its pixel."""
        last, self._last, (left, top, right, bottom) = self._last, table, self._part
        ids = table.differing(last) if last else None
        spots, now = None, {}
        if last and ids is not None:
            spots = {e.tokens[id_].spot for e in (last, table) for id_ in ids if id_ in e.tokens}
            stale = {audit.moment.atlas.pixel(x, y) for map_, x, y in spots if map_ == MAP}
            now = {at: stack for at, stack in self._sent.items() if at not in stale}
        for (x, y), stack in tokens_seen(audit, table, spots).items():
            if left <= x <= right and top <= y <= bottom:
                now[x, y] = [stack[0][0].at, *(self._look(*each) for each in stack)]
        changed = (at for at in now | self._sent if now.get(at) != self._sent.get(at))
        stacks, self._sent = [[*at, *now.get(at, ())] for at in sorted(changed)], now
        return stacks

    def _look(self, token: Token, seen: Seen) -> int:
        key = token.counter.record.original, token.state.losses, token.state.statuses, seen
        if key not in self._known:
            look, words, _ = shown(self._moment.index, self._art, token, seen)
            pictures = tuple(
                self._pictures.setdefault(each.name, (len(self._pictures), each))[0]
                for each in look
            )
            self._known[key] = self._looks.setdefault((words, pictures), len(self._looks))
        return self._known[key]

    def _map(self) -> str:
        moment, art = self._moment, self._art
        board = moment.grid.board.id
        scene = Scene(art, board, self._part)
        for picture, x, y in art.play_area(board, in_play(moment, moment.position)):
            scene.put(picture, (x, y))
        for each in moment.start.victory_hexes:
            scene.put(art.victory_hex(board, each.points), moment.atlas.layout.centre(each.cell))
        image = scene.image
        scale = min(1, (_MAP_PIXELS / (image.width * image.height)) ** 0.5)
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        return _address(image.resize(size, Image.Resampling.BOX), 70)

    def _sprites(self) -> dict[str, Any]:
        """All the pictures on one sheet, each in the middle of a square as large as the largest."""
        images = [
            Image.open(io.BytesIO(p.data)).convert("RGBA") for _, p in self._pictures.values()
        ]
        side = max((max(each.size) for each in images), default=1)
        scale = min(1, _COUNTER / self._art.counter_size)
        cell, rows = round(side * scale) + 2, len(images) // _SPRITES_ACROSS + 1
        sheet = Image.new("RGBA", (cell * _SPRITES_ACROSS, cell * rows))
        for number, image in enumerate(images):
            small = image.resize([max(1, round(each * scale)) for each in image.size])
            row, column = divmod(number, _SPRITES_ACROSS)
            corner = (cell - small.width) // 2, (cell - small.height) // 2
            sheet.paste(small, (column * cell + corner[0], row * cell + corner[1]))
        return {
            "sheet": _address(sheet, 80),
            "cell": cell,
            "across": _SPRITES_ACROSS,
            "shrunk": scale,
        }


def _lines(audit: Audit) -> Iterator[tuple[str, Line, bool]]:
    """Each with its chapter, and whether it is a part of a battle."""
    for chapter in audit.story:
        for line in chapter.lines:
            yield from ((chapter.title, each, each is not line) for each in (line, *line.parts))


def _address(image: Image.Image, quality: int) -> str:
    data = io.BytesIO()
    image.save(data, "WEBP", quality=quality, method=2)
    return "data:image/webp;base64," + base64.b64encode(data.getvalue()).decode()
