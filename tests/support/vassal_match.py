"""A match whose deeds are done in real VASSAL too, which must then hold the same game."""

from builder.art.artwork import Artwork
from builder.savegame import names
from builder.savegame.field_facts import read_battles, read_spent
from builder.savegame.set_up import setup_file
from tests.support.random_players import Match


class VassalMatch(Match):
    def __init__(self, session, index, start, seed):
        super().__init__(index, start, seed)
        self.session, self.layout = session, Artwork(index).layout(start.grid.board.id)
        session.load_setup(setup_file(start))
        session.seed_dice(seed)
        self.ids = {each.properties[names.ID]: each.id for each in session.pieces(names.ID)}

    def hex(self, name):
        return self.field.map.names.index(name)

    def centre(self, at):
        return self.layout.centre(self.rules.board.cells[at])

    def press(self, text, at=None):
        """A button of the battle panel, or one on this hex."""
        buttons = self.session.battle_buttons()
        for number, (said, middle) in enumerate(buttons):
            on_hex = middle and at is not None and middle == self.centre(at)
            if said.startswith(text) and (on_hex or (at is None and not middle)):
                return self.session.press_battle_button(number)
        raise AssertionError(f"no button {text} among {buttons}")

    def declare(self, attackers, at):
        self.session.select(*(self.ids[each] for each in attackers))
        self.press("Attack", at)

    def drag(self, unit, to):
        self.session.drag(self.ids[unit.id], names.MAP, self.centre(to))
        move = super().drag(unit, to)
        self.assert_in_step()
        return move

    def dice(self, record):
        self.declare([each.id for each in record.battle.attackers], *record.battle.hexes)
        self.press("Roll")
        return read_battles(self.session.facts(), self.field)[-1].dice

    def fight(self, battle):
        super().fight(battle)
        self.assert_in_step()

    def lose_step(self, unit):
        self.session.key(self.ids[unit.id], names.LOSE_STEP)
        super().lose_step(unit)

    def eliminate(self, unit):
        self.session.key(self.ids[unit.id], names.ELIMINATE)
        super().eliminate(unit)

    def enter(self, id_, at):
        self.session.drag(self.ids[id_], names.MAP, self.centre(at))
        super().enter(id_, at)

    def withdraw(self, event):
        self.session.click(names.TO_DO, f"event/{event}", "Withdraw")
        super().withdraw(event)

    def next_phase(self):
        self.session.hotkey(names.NEXT_PHASE)
        super().next_phase()
        self.assert_in_step()
        views = self.session.pieces(names.ID, names.STATUSES, names.LOSSES)
        held = {each.properties[names.ID]: each for each in views}
        for unit in self.now.units.values():
            view = held[unit.id]
            assert view.location == self.now.name(unit.hex)
            assert set(view.properties[names.STATUSES].split()) == unit.statuses
            assert view.properties[names.LOSSES] == str(unit.losses)

    def assert_in_step(self):
        def compared(record):
            parties = ([each._replace(spent=0) for each in party] for party in record.battle[1:3])
            return record._replace(battle=(record.battle.hexes, *parties))

        facts = self.session.facts()
        assert read_spent(facts) == {id_: spent for id_, spent in self.spent.items() if spent}
        assert list(map(compared, read_battles(facts, self.field))) == list(
            map(compared, self.battles)
        )
