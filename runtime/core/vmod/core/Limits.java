package vmod.core;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The scenario's limits on where units may move, asked before a move is made. */
public final class Limits {
  private Limits() {}

  /** The places, among the scenario's limits, of those that the move would break. */
  public static List<Integer> against(Rules rules, Position position, Piece piece, int to) {
    return IntStream.range(0, rules.unitLimits.size())
        .filter(at -> rules.unitLimits.get(at).isAgainstMove(rules, position, piece, to))
        .boxed()
        .collect(Collectors.toList());
  }
}
