"""The parts of a module that a pack has no place for."""

import collections
import re
from collections.abc import Iterator

from builder.importers.adopt.naming import some_of, tidy
from builder.importers.adopt.parts import slots_with_elements
from builder.model.names import counted
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_boards import class_of

# What is carried, what merely holds other parts, and the tools that every module of ours has.
_COVERED = re.compile(
    r"GameModule|BasicCommandEncoder|Chatter|KeyNamer|GlobalOptions|Language|PlayerRoster"
    r"|PredefinedSetup|Documentation|Prototype.*|Piece(Window|Slot|Mover)|CardSlot|DrawPile"
    r"|SetupStack|(Tab|Panel|List|Box|Map)Widget|.*Folder|.*Container|.*Manager|FontStyle"
    r"|GlobalProperties|GlobalTranslatableMessages|GamePieceImageDefinitions|SelectionHighlighters"
    r"|(Private|Global)?Map|PlayerHand|PlayerWindow|Board.*|Zone|ZonedGrid.*|Region.*|.*Grid"
    r"|.*GridNumbering|.*Metrics|ForwardTo.*|Scroller|MenuDisplayer|MapCenterer|StackExpander"
    r"|KeyBufferer|ImageSaver|CounterDetailViewer|Zoomer|HighlightLastMoved|HidePiecesButton"
    r"|LOS_Thread|Flare|ToolbarMenu"
)
# Traits that only give a piece its face, or that our counters have in some form.
_PLAIN_TRAITS = {"piece", "emb", "emb2", "prototype", "submenu", "menuSeparator", "markmoved"}
_PLAIN_TRAITS |= {"footprint", "delete"}
_TRAIT_NAMES = {
    "AreaOfEffect": "Area of Effect",
    "button": "Action Button",
    "calcProp": "Calculated Property",
    "clone": "Clone",
    "deselect": "Deselect",
    "globalhotkey": "Global Hotkey",
    "globalkey": "Global Key Command",
    "hide": "Invisible",
    "hideCmd": "Restrict Commands",
    "immob": "Does Not Stack",
    "label": "Text Label",
    "macro": "Trigger Action",
    "mark": "Marker",
    "obs": "Mask",
    "placemark": "Place Marker",
    "PROP": "Dynamic Property",
    "propertysheet": "Property Sheet",
    "replace": "Replace With Other",
    "report": "Report Action",
    "restrict": "Restricted Access",
    "return": "Return to Deck",
    "rotate": "Can Rotate",
    "sendto": "Send to Location",
    "setprop": "Set Global Property",
    "translate": "Move Fixed Distance",
}


def omitted_parts(module: ForeignModule) -> Iterator[str]:
    tags = [str(each.tag) for each in module.root.iter() if "." in str(each.tag)]
    classes = [tag for tag in tags if not tag.startswith("VASSAL.")]
    files = (name for name in module.files.names if name.endswith(".class"))
    classes += [name.removesuffix(".class").partition("$")[0].replace("/", ".") for name in files]
    if classes:
        yield f"Custom classes, which were never run: {some_of(classes)}."
    slots = list(slots_with_elements(module))
    own = (class_of(each) for each in module.root.iter() if str(each.tag).startswith("VASSAL."))
    if parts := collections.Counter(name for name in own if not _COVERED.fullmatch(name)):
        yield f"Automation, dice, charts and help: {_tally(parts)}."
    kinds = (kind for slot, _ in slots for kind in sorted({each.kind for each in slot.traits}))
    if traits := collections.Counter(
        _TRAIT_NAMES.get(kind, kind[:40]) for kind in kinds if kind not in _PLAIN_TRAITS
    ):
        yield f"Traits, by the number of pieces that have them: {_tally(traits)}."
    if layered := [
        slot.name
        for slot, _ in slots
        if sum(len(list(filter(None, layer.images))) for layer in slot.layers) > 2
    ]:
        yield (
            f"The commands that change the layers of {counted(len(layered), 'piece')}. "
            f"Each look that a set-up shows is a counter of its own: {some_of(layered)}."
        )
    if damaged := [slot.label for slot, _ in slots if slot.piece is None]:
        yield f"Pieces whose definitions are damaged: {some_of(damaged)}."


def _tally(counts: collections.Counter[str]) -> str:
    return ", ".join(f"{tidy(name)} ({count})" for name, count in counts.most_common())
