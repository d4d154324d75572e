"""What a module has besides the game: documents, charts, facing, and parts from the editor."""

from typing import Annotated, Literal

from builder.model.fields import (
    Between,
    Format,
    FormationName,
    MarkerName,
    Name,
    Record,
    Rule,
    TableName,
    TypeName,
    UnitName,
)


class Credit(Record):
    """One line of the credits."""

    role: Annotated[Name, "What they did."]
    name: Annotated[Name, "Who did it."]


class Rulebook(Record):
    """A document in the Help menu."""

    title: Annotated[Name, "Its entry in the menu."]
    file: Annotated[Name, "A PDF or Markdown file in the pack."]


class Chart(Record):
    """A tab of the Charts window. Give one of `rows`, `table` and `file`."""

    title: Annotated[Name, "The tab's text."]
    columns: Annotated[tuple[str, ...], "The headings over `rows`."] = ()
    rows: Annotated[tuple[tuple[str, ...], ...], "The chart's cells, a row at a time."] = ()
    table: Annotated[TableName | None, "A dice table of the pack."] = None
    file: Annotated[Name | None, "A picture, a PDF or a Markdown file in the pack."] = None
    page: Annotated[int, Between(1, 9999), "The page of a PDF."] = 1
    note: Annotated[str | None, "A remark below the chart."] = None
    rule: Rule = None


class SomePieces(Record):
    """The pieces that any of these keys names. With none of them, every unit."""

    types: Annotated[tuple[TypeName, ...], "Units of these types."] = ()
    formations: Annotated[tuple[FormationName, ...], "Units of these formations."] = ()
    units: Annotated[tuple[UnitName, ...], "These units."] = ()
    markers: Annotated[tuple[MarkerName, ...], "These markers."] = ()


class Facing(SomePieces):
    """Pieces that the players can turn. The last line that names a piece holds."""

    directions: Annotated[int, Between(2, 24), "How many ways they can face."] = 6
    rule: Rule = None


class EditorComponent(Record):
    """A component that VASSAL's editor has exported as XML."""

    file: Annotated[Name, "The XML file in the pack. Its pictures lie in `images` beside it."]
    into: Annotated[Literal["module", "map", "help"], "What it becomes a part of."] = "module"


class EditorTraits(SomePieces):
    """Traits for some pieces, from a prototype that VASSAL's editor has exported as XML."""

    file: Annotated[Name, "The XML file in the pack. Its pictures lie in `images` beside it."]


class Module(Record):
    """What the module has besides the game itself."""

    format: Format
    splash: Annotated[Name | None, "A picture in the pack, shown as the module opens."] = None
    credits: Annotated[tuple[Credit, ...], "Who made the game and the module."] = ()
    rulebooks: Annotated[tuple[Rulebook, ...], "Documents for the Help menu."] = ()
    charts: Annotated[tuple[Chart, ...], "The tabs of the Charts window."] = ()
    legend: Annotated[bool, "Whether the Charts window explains the map's terrain and marks."] = (
        False
    )
    facing: Annotated[tuple[Facing, ...], "Pieces that the players can turn."] = ()
    components: Annotated[tuple[EditorComponent, ...], "Components from VASSAL's editor."] = ()
    traits: Annotated[tuple[EditorTraits, ...], "Traits from VASSAL's editor."] = ()

    @property
    def has_editor_xml(self) -> bool:
        return bool(self.components or self.traits)
