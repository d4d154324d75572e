"""A whole module: its components, set-ups, help and pictures in one zip."""

from collections.abc import Iterable, Iterator, Sequence

from builder.art.artwork import Artwork
from builder.art.cache import Cache
from builder.diagnostics import Diagnostic, InputError
from builder.files.archive import zip_bytes
from builder.model.index import Index
from builder.module import help_, names, palette, setups, signals, toolbar
from builder.module.fittings import Fittings
from builder.module.maps import maps
from builder.module.moulds import Mould, prototype
from builder.module.opening import Opening, opening
from builder.module.seats import OPEN_SEATS, seats_of
from builder.module.text import listed, plain
from builder.module.windows import further_windows
from builder.resolve.start import Start
from builder.vassal.components import Component, Part
from builder.vassal.entries import BUILD_FILE, MODULE_DATA
from builder.vassal.metadata import VASSAL_VERSION, Metadata

_SCRATCH = {
    **dict.fromkeys((names.PHASE, signals.TASKS, signals.ASKER, signals.STIR, signals.MARK), "0"),
    **dict.fromkeys((signals.TO_ROW, signals.ROLL, signals.VIEW_X, signals.VIEW_Y), "0"),
    **dict.fromkeys((names.PLAYER, names.HIGHLIGHT, signals.ACTING, signals.TO_MAP), ""),
    **dict.fromkeys((signals.DICE, signals.MODIFIER, signals.COLUMN), ""),
    names.STEP: str(names.SET_UP),
    signals.FIRST_RANK: str(names.NEVER),
    signals.SIGHT: listed((0, 0)),
    signals.NOW: "No game",
}


def metadata_of(index: Index) -> Metadata:
    game = index.game
    return Metadata(plain(game.title), plain(game.version), plain(game.description))


def module_bytes(
    index: Index, starts: Sequence[Start], art: Artwork, cache: Cache | None = None
) -> bytes:
    fittings, metadata = Fittings(index, art), metadata_of(index)
    openings = [opening(fittings, start) for start in starts]
    saves, pages = setups.saves(openings, metadata, cache), help_.pages(index, starts)
    build_file = _game(fittings, openings, metadata).encode()
    return zip_bytes(
        [
            (BUILD_FILE, build_file),
            (MODULE_DATA, metadata.encode()),
            *zip(map(setups.setup_file, starts), saves, strict=True),
            *((name, page.encode("ascii", "xmlcharrefreplace")) for name, page in pages.items()),
            *((f"images/{name}", picture.data) for name, picture in art.pictures.items()),
        ]
    )


def _game(fittings: Fittings, openings: Sequence[Opening], metadata: Metadata) -> Component:
    index, counters, bar = fittings.index, fittings.counters, toolbar.Toolbar(fittings)
    offered = [*counters.units.values(), *counters.markers.values()]
    in_setups = dict.fromkeys(
        (*fittings.cards.values(), *(cast.mould for each in openings for cast in each.casts))
    )
    hidden = [each for each in in_setups if each.kind not in (names.Kind.UNIT, names.Kind.MARKER)]
    _require_distinct(index, [*offered, *hidden])
    hidden += [counters.markers[each.id] for each in index.game.markers if not each.is_seen]
    designs = dict.fromkeys(mould.design for mould in (*offered, *hidden))
    return Part.GAME(
        Part.ENCODER(),
        Part.CHATTER(),
        _options(),
        help_.menu(index),
        _roster(fittings),
        Part.PROPERTIES(*_properties(index, openings)),
        Part.PROTOTYPES(*map(prototype, designs)),
        *setups.setup_menu([each.start for each in openings]),
        *bar.turn_track(),
        *maps(fittings, openings),
        *further_windows(index, fittings.art),
        *bar.dice(),
        palette.hidden_palette(hidden),
        palette.palette(index, counters.units, counters.markers, bar.pieces),
        *bar.windows(),
        *bar.tools(),
        *toolbar.on_opening(),
        name=metadata.name,
        version=metadata.version,
        description=metadata.description,
        VassalVersion=VASSAL_VERSION,
        nextPieceSlotId=0,
    )


def _require_distinct(index: Index, moulds: Iterable[Mould]) -> None:
    seen: dict[str, Mould] = {}
    for mould in moulds:
        if (other := seen.setdefault(mould.gpid, mould)) is not mould:
            units = (each.unit for each in index.counters if each.id in (mould.id, other.id))
            message = f'"{other.name}" and "{mould.name}" would get the same piece id in VASSAL'
            source = next(units, index.game).source
            hint = "give the newer of the two another `id`"
            raise InputError([Diagnostic("duplicate-id", message, source, hint=hint)])


def _options() -> Component:
    return Part.OPTIONS(
        autoReport="Always",
        centerOnMove="Use Preferences Setting",
        # Then only a report that asks for HTML gets it, and names in moves stay plain text.
        chatterHTMLSupport="Never",
        hotKeysOnClosedWindows="Always",
        inventoryForAll="Always",
        sendToLocationMoveTrails="Never",
        storeLeadingZeroIntegersAsStrings=True,
        playerIdFormat="$PlayerName$",
    )


def _roster(fittings: Fittings) -> Component:
    seats = [seat for side in fittings.index.game.sides for seat in seats_of(side)]
    entries = (Part.ROSTER_ENTRY().holding(seat) for seat in (*seats, *OPEN_SEATS))
    icon = fittings.art.icon("sides", 20).name
    return Part.ROSTER(*entries, buttonText="", buttonToolTip="Change sides", buttonIcon=icon)


def _properties(index: Index, openings: Sequence[Opening]) -> Iterator[Component]:
    values = {name: "" for each in openings for name in each.properties}
    values |= {names.met(id_): "" for each in openings for id_ in each.start.triggers}
    values |= {names.replaced(side.id): "0" for side in index.game.sides}
    for status in index.game.statuses:
        if area := index.areas.get(status.area):
            hexes = map(index.grid(area.board).name, sorted(index.cells_of(area)))
            values[signals.area(area.id)] = listed(map(plain, hexes))
    for name, value in (values | _SCRATCH).items():
        yield Part.PROPERTY(name=name, initialValue=value, isNumeric=False)
