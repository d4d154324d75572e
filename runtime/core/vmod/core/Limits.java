package vmod.core;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which limits a deed of one piece goes against, by their places among the scenario's. All but
 * `unmet` are asked of the position before the deed.
 */
public final class Limits {
  private static final List<String> OF_MOVES =
      List.of("inside", "outside", "stay", "furthest", "away", "undrawn");

  private final Rules rules;
  private final Position position;
  private final String id;
  private final Piece piece;

  public Limits(Rules rules, Position position, String id) {
    this.rules = rules;
    this.position = position;
    this.id = id;
    piece = position.pieces.get(id);
  }

  public boolean forbid(String status) {
    return !broken(List.of("forbid"), each -> each.names.contains(status)).isEmpty();
  }

  /** A set-up may still be corrected. */
  List<Integer> keeping(Collection<String> lost) {
    return broken(List.of("keep"),
        each -> position.step != Clock.SET_UP && !Collections.disjoint(each.names, lost));
  }

  List<Integer> againstAttack() {
    return broken(List.of("no_attack"), each -> true);
  }

  List<Integer> againstBeingAttacked() {
    return broken(List.of("not_attacked"), each -> true);
  }

  List<Integer> againstMission(String mission, int size) {
    return broken(List.of("missions"), each -> each.names.contains(mission) && size > each.number);
  }

  /** After the piece was moved or attached. */
  List<Integer> unmet() {
    boolean isJudged = piece.isOnMap() && (position.step == Clock.SET_UP || isOwnTurn());
    return broken(List.of("require"), each -> isJudged && !each.required.holds(rules, position));
  }

  /** Outside its own player turn a unit only retreats, and is free. */
  public List<Integer> againstMove(int to) {
    boolean isJudged = to != Place.NO_HEX && to != piece.place.hex && isOwnTurn();
    return broken(OF_MOVES, each -> isJudged && each.isAgainstMove(rules, position, id, to));
  }

  /** Any player turn is a marker's own. */
  private boolean isOwnTurn() {
    String player = rules.clock.player(position.step);
    return !player.isEmpty()
        && (!piece.isUnit() || player.equals(rules.game.counter(piece.counter).side));
  }

  private List<Integer> broken(List<String> kinds, Predicate<Limit> isBroken) {
    return IntStream.range(0, rules.unitLimits.size())
        .filter(at -> {
          Limit limit = rules.unitLimits.get(at);
          return kinds.contains(limit.kind) && limit.isInForce(rules, position, id)
              && position.at(piece.place.hex, () -> isBroken.test(limit));
        })
        .boxed()
        .collect(Collectors.toList());
  }
}
