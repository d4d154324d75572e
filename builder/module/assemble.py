"""A whole module: its components, runtime, tables, set-ups, help and pictures."""

from collections.abc import Iterable, Iterator, Sequence

from builder.art.artwork import Artwork
from builder.diagnostics import Diagnostic, InputError
from builder.model.index import Index
from builder.module import help_pages, palette, setups, toolbar
from builder.module.charts import charts
from builder.module.entries import ModuleEntries
from builder.module.field_menu import referee_menu
from builder.module.field_tables import field_tables
from builder.module.game_looks import shared_looks
from builder.module.maps import maps
from builder.module.opening import Opening, opening
from builder.module.parts import GameParts
from builder.module.rule_tables import shared_tables
from builder.module.scenario_looks import scenario_looks
from builder.module.seats import OPEN_SEATS, seats_of
from builder.module.windows import further_windows
from builder.resolve.start import Start
from builder.savegame import names
from builder.savegame.set_up import PieceDefinition, metadata_of, setup_file
from builder.vassal.components import Component, Part
from builder.vassal.entries import BUILD_FILE, MODULE_DATA
from builder.vassal.metadata import VASSAL_VERSION, Metadata
from builder.vassal.runtime import runtime_classes
from builder.vassal.save import Save


def module_entries(
    index: Index, starts: Sequence[Start], art: Artwork, fingerprint: str
) -> ModuleEntries:
    parts, metadata = GameParts(index, art), metadata_of(index)
    _require_distinct(index, parts.definitions.values())
    openings = [opening(parts, start, fingerprint) for start in starts]
    pages = help_pages.pages(index, starts, fingerprint)
    pages |= {each.file: each.page for each in charts(index)}
    tables = [
        *shared_tables(index),
        *field_tables(index),
        *shared_looks(parts),
        *_scenarios(parts, openings, metadata),
    ]
    build_file = _game(parts, openings, metadata).encode()
    files = dict(
        [
            (BUILD_FILE, build_file),
            (MODULE_DATA, metadata.encode()),
            *runtime_classes().items(),
            *tables,
            *((name, page.encode("ascii", "xmlcharrefreplace")) for name, page in pages.items()),
        ]
    )
    return ModuleEntries(files, art)


def _scenarios(
    parts: GameParts, openings: Iterable[Opening], metadata: Metadata
) -> Iterator[tuple[str, bytes]]:
    for each in openings:
        yield each.rule_table
        yield scenario_looks(parts, each)
        yield (
            setup_file(each.set_up.start),
            Save.of(each.set_up.commands(), metadata).encode(),
        )


def _game(parts: GameParts, openings: Sequence[Opening], metadata: Metadata) -> Component:
    index, bar = parts.index, toolbar.Toolbar(parts.index, parts.art)
    starts = [each.set_up.start for each in openings]
    return Part.GAME(
        Part.ENCODER(),
        Part.CHATTER(),
        _options(),
        help_pages.menu(index),
        _roster(parts),
        # Before the buttons, which look for its properties.
        Part.RUNTIME(scenarios=" ".join(start.id for start in starts)),
        *setups.setup_menu(starts),
        *bar.turn_track(),
        *maps(parts, openings),
        *further_windows(index, parts.art),
        *referee_menu(index, parts.art),
        *bar.dice(),
        palette.hidden_palette(index, parts.definitions),
        palette.palette(index, parts.definitions, bar.pieces),
        *bar.windows(),
        *bar.tools(),
        name=metadata.name,
        version=metadata.version,
        description=metadata.description,
        VassalVersion=VASSAL_VERSION,
        nextPieceSlotId=names.HIGHEST_GPID + 1,
    )


def _require_distinct(index: Index, definitions: Iterable[PieceDefinition]) -> None:
    seen: dict[str, PieceDefinition] = {}
    for one in definitions:
        if (other := seen.setdefault(one.gpid, one)) is not one:
            units = (each.unit for each in index.counters if each.id in (one.id, other.id))
            message = f'"{other.name}" and "{one.name}" would get the same piece id in VASSAL'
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


def _roster(parts: GameParts) -> Component:
    seats = [seat for side in parts.index.game.sides for seat in seats_of(side)]
    entries = (Part.ROSTER_ENTRY().holding(seat) for seat in (*seats, *OPEN_SEATS))
    icon = parts.art.icon("sides", 20).name
    return Part.ROSTER(*entries, buttonText="", buttonToolTip="Change sides", buttonIcon=icon)
