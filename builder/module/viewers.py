"""What pointing at a stack shows."""

from builder.module.expressions import is_set, string
from builder.savegame import names
from builder.vassal.components import Component, Part
from builder.vassal.traits import Field, braced

# Properties that the runtime's trait gives.
_FREEDOM, _ABOUT, _NOTE = "Freedom", "About", "Note"
_BLUE = "<font color=#0d5fb0>"


def stack_viewers() -> tuple[Component, Component]:
    """During the set-up each counter has room below it for where else it may go."""
    commander = string(names.ATTACHED)
    freedom = f'"<div width=96 align=center>{_BLUE}"+{string(_FREEDOM)}+"</font></div>"'
    roomy = f"{is_set(_FREEDOM)}?{freedom}:{commander}"
    return (
        _viewer(f"{names.STEP}<0", roomy, borderWidth=40, verticalBottomText=0),
        _viewer(f"{names.STEP}>=0", commander, borderWidth=5),
    )


def _line(name: str, before: str = "", after: str = "") -> str:
    return f'({is_set(name)}?"<br>{before}"+{string(name)}+"{after}":"")'


def _viewer(when: str, below_each: str, **spacing: Field) -> Component:
    """Above the counters stand the hex, and any ratings and notes of the first of them."""
    wordy = f"{is_set(_ABOUT)}||{is_set(_NOTE)}"
    place = f'{string("LocationName")}.replace("<","&lt;")'
    details = "+".join((_line(names.TITLE, "<b>", "</b>"), _line(_ABOUT), _line(_NOTE)))
    above = f'{wordy}?"<div width=260>"+{place}+{details}+"</div>":{place}'
    return Part.STACK_VIEWER(
        version=4,
        delay=600,
        minDisplayPieces=1,
        display="from listed layers only",
        layerList="ground,units",
        propertyFilter=braced(when),
        showgraph=True,
        showtext=True,
        enableHTML=True,
        graphicsZoom="1.0",
        zoomlevel="1.0",
        summaryReportFormat=braced(above),
        counterReportFormat=braced(below_each),
        emptyHexReportForma="",
        fontSize=10,
        extraTextPadding=1,
        centerAll=True,
        centerText=True,
        bgColor="255,253,244",
        fgColor="30,30,30",
        borderColor="90,90,85",
        **spacing,
    )
