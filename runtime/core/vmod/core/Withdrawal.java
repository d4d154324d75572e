package vmod.core;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Flags units, and then sends them to the withdrawn box. */
final class Withdrawal implements Effect {
  /** The game turns after its own that it may take, or NEVER. */
  private final int grace;
  private final List<Change> fine;
  /** A unit with an enemy this near cannot go yet. */
  private final int enemyFree;

  Withdrawal(Row row) {
    grace = row.number("grace");
    fine = row.all("change", Change::new);
    enemyFree = row.number("enemyFree");
  }

  @Override
  public void happen(Playing playing, Event event) {
    Calls.call(playing, event, Piece.WITHDRAW, inPlay(playing, event));
    if (grace != Clock.NEVER) {
      int players = playing.rules.clock.players;
      playing.state(event).due =
          (Math.floorDiv(playing.position.step, players) + grace + 1) * players;
    }
  }

  @Override
  public void carryOut(Playing playing, Event event) {
    Map<Boolean, List<Piece>> engaged =
        inPlay(playing, event)
            .stream()
            .collect(Collectors.partitioningBy(unit -> isEngaged(playing, unit)));
    engaged.get(false).forEach(unit -> unit.place = playing.rules.game.withdrawn);
    if (engaged.get(true).isEmpty()) {
      Calls.answer(playing, event, Piece.WITHDRAW);
    } else {
      playing.report(News.ENGAGED, event.id, engaged.get(true).size());
    }
  }

  /** The call stands, but the fine is paid once. */
  void endGrace(Playing playing, Event event) {
    playing.state(event).due = Clock.NEVER;
    if (grace != Clock.NEVER && playing.members(event).stream().anyMatch(Piece::isOnMap)) {
      playing.report(News.OUTSTAYED, event.id);
      Change.apply(playing, fine);
    }
  }

  private boolean isEngaged(Playing playing, Piece unit) {
    Rules rules = playing.rules;
    List<String> friendly = List.of("", rules.game.counter(unit.counter).side);
    return enemyFree > 0 && unit.isOnMap()
        && playing.position.pieces.values().stream().anyMatch(other
            -> other.isOnMap() && !friendly.contains(rules.game.fightsFor(other))
                && rules.board.distance(unit.place.hex, other.place.hex) <= enemyFree);
  }

  private static List<Piece> inPlay(Playing playing, Event event) {
    List<Place> out = List.of(Place.WAITING, playing.rules.game.eliminated);
    List<Piece> units = playing.members(event);
    units.removeIf(piece -> !piece.isUnit() || out.contains(piece.place));
    return units;
  }
}
