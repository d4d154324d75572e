"""How the pieces of a running game speak to each other. Nothing outside the module reads these."""

from builder.model.index import Index
from builder.module import names
from builder.vassal.keys import named
from builder.vassal.traits import Target

# Global properties that describe the scenario. Lists are those of `text.listed`.
SCENARIO_TITLE = "ScenarioTitle"
TURNS = "Turns"
TURN_LABELS = "TurnLabels"
ORDER = "PlayerOrder"
PLAYERS = "Players"
FIRST_STEP = "FirstStep"
PHASES = "Phases"
PHASE_COUNT = "PhaseCount"
# For each step, how far down the schedule its cards begin.
SCHEDULE_ROWS = "ScheduleRows"
VIEW_X = "ViewX"
VIEW_Y = "ViewY"
VIEW_ZOOM = "ViewZoom"
SETTING_UP = "SettingUp"
NO_PHASES = "NoPhases"
NO_OUTCOMES = "NoOutcomes"

# Global properties that the toolbar and the clock show.
NOW = "Now"
TASKS = "Tasks"
SCORES = "Scores"

# Global properties that carry arguments from one piece to another.
# The token of the event whose card is addressing its counters; empty between actions.
ACTING = "Acting"
TO_MAP = "ToMap"
# The height of the tray that counters are sent to, or -1 for their own destination.
TO_ROW = "ToRow"
MARK = "Mark"
# 1 when something has happened that cards may be waiting for.
STIR = "Stir"
# The rank of the highest card of the to-do window that may have to move.
FIRST_RANK = "FirstRank"
ASKER = "Asker"
# The list of x and y on which the map is to be centred.
SIGHT = "Sight"
DICE = "Dice"
ROLL = "Roll"
MODIFIER = "Modifier"
COLUMN = "Column"

# Properties of pieces.
LAYER = "Layer"
LIT = "Lit"
FORMATION = "Formation"
# The place of a combat unit's side among the game's, from 1; else 0.
FORCE = "Force"
FREEDOM = "Freedom"
ABOUT = "About"
# The step from whose end a trigger is tested.
WATCHES = "Watches"
RANK = "Rank"
HAS_ORDERS = "Orders"
OUTCOME = "Outcome"
OPTION = "Option"

# From the lowest up.
LAYERS = ("overlay", "cards", "victory", "ground", "units")

# Keys of the clock.
SETTLE = named("Settle")
CHECK_TRAYS = named("CheckTrays")
RECOUNT = named("Recount")
LIGHT_UP = named("LightUp")
CHOOSE_FORMATION = named("ChooseFormation")
CLEAR_HIGHLIGHT = named("ClearHighlight")
CLEAR_MOVES = named("ClearMoves")
CLAIM_HEXES = named("ClaimHexes")
OFFER_OUTCOMES = named("OfferOutcomes")

# Keys of cards.
LOOK = named("Look")
WATCH = named("Watch")
EMPTIED = named("Emptied")
OFFER = named("Offer")
PART_MET = named("PartMet")
SHELVE = named("Shelve")
SHOW = named("Show")
LINE_UP = named("LineUp")
SWITCHED_OFF = named("SwitchedOff")
ROLL_TABLE = named("RollTable")

# Keys of counters.
GO = named("Go")
TAKE_ORDERS = named("TakeOrders")
# An order for a status group: drop the status if it is one that a release ends.
RELEASED = "released"
TAKE_MARK = named("Mark")
WITHDRAW = named("Withdraw")
LIGHT = named("Light")
DIM = named("Dim")
UNMOVE = named("Unmove")
MOVED = named("Moved")

# Hotkeys of the module.
SHOW_TO_DO = named("ShowToDo")
TOP_OF_TO_DO = named("TopOfToDo")
SHOW_SIGHT = named("ShowSight")
SHOW_PLAY_AREA = named("ShowPlayArea")

CLOCK = Target(names.KIND, names.Kind.CLOCK, map=names.TO_DO)


def order(property_: str, event: str) -> str:
    """A counter's property: the value that this event gives to one of its others."""
    return f"{property_}_{names.token(event)}"


def needs(kind: names.Kind, id_: str) -> str:
    """The property of each trigger that is made of this trigger, or waits for this event."""
    return f"Needs_{'Trigger' if kind is names.Kind.TRIGGER else 'Event'}_{names.token(id_)}"


def area(id_: str) -> str:
    """A global property: the names of an area's hexes."""
    return f"Area_{names.token(id_)}"


def unused(table: str) -> str:
    """A global property: true in a scenario that does not use the table."""
    return f"Unused_{names.token(table)}"


def side_number(index: Index, side: str | None) -> int:
    """The side's place among the game's, from 1; 0 for none."""
    found = index.sides.get(side)
    return next((at for at, each in enumerate(index.game.sides, 1) if each is found), 0)
