"""The named keys that `GameRuntime.java` answers, and that buttons and maps send."""

from builder.savegame import names
from builder.vassal.keys import named

NEXT_TURN = named(names.NEXT_TURN)
NEXT_PHASE = named(names.NEXT_PHASE)
STEP_BACK = named(names.STEP_BACK)
# These two first ask a player who would leave units of the set-up in their trays.
PRESS_NEXT_TURN = named("PressNextTurn")
PRESS_NEXT_PHASE = named("PressNextPhase")
OFFER_OUTCOMES = named("OfferOutcomes")
CLAIM_HEXES = named("ClaimHexes")
SHOW_SCORE = named("ShowScore")
SHOW_ORDER_OF_BATTLE = named("ShowOrderOfBattle")
CLEAR_ALL = named("ClearAll")
CLEAR_MOVES = named("ClearMoves")
CHOOSE_FORMATION = named("ChooseFormation")
CLEAR_HIGHLIGHT = named("ClearHighlight")
SHOW_PLAY_AREA = named("ShowPlayArea")
SHOW_THIS_TURN = named("ShowThisTurn")
# A map sends this to each piece that is dropped on it.
MOVED = named("Moved")
