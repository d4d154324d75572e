package vmod.core;

import java.util.List;

/** What an event says of one piece. A field that is empty leaves the piece as it is. */
public final class Line {
  public final String piece;
  /** Null if the pack names no place. */
  public final Place destination;
  private final int losses;
  private final List<String> statuses;
  private final String attached;

  Line(Row row) {
    piece = row.text("piece");
    destination = row.has("to") ? new Place(row.text("to")) : null;
    losses = row.number("losses");
    statuses = row.words("statuses");
    attached = row.text("attached");
  }

  void instruct(GameRules game, Piece target) {
    statuses.forEach(status -> Units.setStatus(game, target, status));
    target.losses = losses > 0 ? losses : target.losses;
    target.attached = attached.isEmpty() ? target.attached : attached;
  }
}
