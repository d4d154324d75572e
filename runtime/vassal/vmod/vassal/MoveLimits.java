package vmod.vassal;

import java.util.List;
import vmod.core.Limits;
import vmod.core.Row;
import vmod.core.field.Lists;
import vmod.core.field.Unit;

/** The scenario's own limits, such as a corps boundary, as they stand before a move. */
final class MoveLimits {
  private final Game game;
  private final List<Row> looks;
  /** Null in a scenario without limits, which saves reading every piece. */
  private final Play before;

  MoveLimits(Game game) {
    this.game = game;
    looks = game.look.children("limit");
    before = looks.isEmpty() ? null : new Play(game);
  }

  /** The words of a limit that surely forbids the unit this hex, as HTML; or "". */
  String against(Unit unit, int hex) {
    if (before == null) {
      return "";
    }
    String id = before.idOf(game.field.piece(unit));
    List<Row> broken =
        Lists.map(new Limits(game.rules, before.position, id).againstMove(hex), looks::get);
    Row sure = Lists.first(broken, each -> each.flag("sure"));
    return sure == null ? "" : sure.text("html");
  }
}
