package vmod.vassal;

import VASSAL.counters.Properties;
import java.util.List;
import java.util.stream.Collectors;
import vmod.core.Clock;
import vmod.core.News;
import vmod.core.Piece;
import vmod.core.Position;
import vmod.core.Report;
import vmod.core.Row;
import vmod.core.Score;
import vmod.core.Sight;
import vmod.core.Units;
import vmod.core.Victory;

/** What the log and the clock say, as HTML. */
final class Reports {
  // What starts a report says how VASSAL colours it, and lets it hold HTML.
  static final String PLAIN = "|";
  static final String NEWS = "!";
  static final String QUESTION = "?";
  static final String WARNING = "~";

  private final Game game;
  private final List<Row> turns;
  private final List<Row> phases;

  Reports(Game game) {
    this.game = game;
    turns = game.look.children("turn");
    phases = game.look.children("phase");
  }

  /** `piece` is its subject, if that is a piece. Gives "" for news that needs no line. */
  String html(Report report, PieceTrait piece) {
    if (piece != null && game.secrets.byEnemy(piece) != Sight.Seen.ALL) {
      return report.news == News.LOST || report.news == News.REGAINED ? about(piece, "") : "";
    }
    switch (report.news) {
      case TURN:
        return PLAIN + "<b>═══ " + now() + " ═══</b>";
      case PHASE:
        return PLAIN + "<b>" + now() + "</b>";
      case BACK:
        return PLAIN + "<b>Back to " + now() + ".</b> What has happened stands.";
      case UNPLACED:
        return WARNING + "Play begins with " + unplaced(report.number) + ".";
      case OPTION:
        return NEWS + "Option " + (report.number == 0 ? "off" : "on") + ": "
            + game.cards.row("option/" + report.subject).text("title");
      case MET:
      case ROLLED:
      case ASKED:
        return ofCondition(report, game.cards.row("condition/" + report.subject));
      case LOST:
        return about(piece, " loses a step: " + report.number + " lost in all.");
      case REGAINED:
        return about(piece, " regains a step: " + report.number + " lost in all.");
      case ELIMINATED:
        return "";
      case OUTSIDE:
        return WARNING + name(piece) + " is outside its area: " + areas(piece);
      case LIMITED:
        Row limit = game.look.children("limit").get(report.number);
        return (limit.flag("sure") ? WARNING : QUESTION) + limit.text("lead") + " " + name(piece)
            + ": " + limit.text("html");
      case REACTS:
        return NEWS + name(piece) + ": "
            + game.look.children("reaction").get(report.number).text("html");
      case SENT:
        return PLAIN + name(piece) + " goes to " + location(Spot.of(piece)) + ".";
      case REPLACED:
        return about(piece, " takes replacements, for " + report.number + ".");
      case MARKED:
        return PLAIN + "Units "
            + (report.subject.isEmpty()
                    ? "back to normal"
                    : "now marked " + Looks.html(game.looks.statuses, report.subject))
            + ": " + report.number + ".";
      case PUT_OFF:
        return PLAIN + "Arrivals put off: " + report.number + ".";
      case RESUMED:
        return PLAIN + "Arrivals no longer put off: " + report.number + ".";
      case VERDICT:
        return NEWS + "<b>The game is over.</b> " + scores() + ".";
      case HELD:
        String side = game.shown.holders.get(report.subject);
        String holder = side.isEmpty() ? "nobody" : Looks.html(game.looks.sides, side);
        return NEWS + Looks.html(game.scenery.rings, report.subject) + " is held by " + holder
            + ". " + scores() + ".";
      case TRACK:
        return PLAIN + Looks.html(game.looks.tracks, report.subject) + ": <b>"
            + game.tracks.reading(report.subject) + "</b>.";
      default:
        return ofEvent(report, game.cards.row("event/" + report.subject));
    }
  }

  private static String ofCondition(Report report, Row card) {
    String text = card.text("report");
    if (report.news == News.ROLLED) {
      return PLAIN + "Roll <b>" + report.number + "</b>, needing " + card.text("needs") + ": "
          + text;
    }
    return report.news == News.MET ? NEWS + "<b>Condition met:</b> " + text
                                   : QUESTION + "<b>Has this happened?</b> " + text;
  }

  private String ofEvent(Report report, Row card) {
    String title = card.text("title");
    String text = card.text("report");
    switch (report.news) {
      case HAPPENS:
        return NEWS + "<b>" + title + ":</b> " + text;
      case COMING:
        return PLAIN + title + " " + putOff(report.number) + ": " + text;
      case OFFERED:
        return QUESTION + "<b>" + title + ", if you wish:</b> " + text;
      case DECLINED:
        return PLAIN + title + " declined: " + text;
      case FORCED:
        return PLAIN + "A player calls this event by hand:";
      case NOBODY:
        return PLAIN + title + ": none of these is waiting to enter: " + text;
      case PLACED:
        return PLAIN + title + " placed at " + card.text("hex") + ".";
      case DELAYED:
        return PLAIN + title + " delayed " + putOff(report.number) + ": " + text;
      case OUTSTAYED:
        return WARNING + "<b>" + title + " not finished in time:</b> " + text;
      case ENGAGED:
        return PLAIN + title + ": " + report.number + " must first get clear of the enemy.";
      case CARRIED_OUT:
        return PLAIN + title + " carried out: " + text;
      default:
        throw new AssertionError(report.news);
    }
  }

  String about(PieceTrait piece, String news) {
    Spot spot = Spot.of(piece);
    Row secret = game.looks.secretMaps.get(spot.map);
    if (secret != null) {
      return PLAIN + "In " + secret.text("html") + ", a piece changes.";
    }
    Sight.Seen seen = game.secrets.byEnemy(piece);
    if (seen != Sight.Seen.ALL) {
      return seen == Sight.Seen.NOTHING
          ? ""
          : PLAIN + "At " + Looks.escaped(spot.location()) + ", " + Secrets.NAME + " changes.";
    }
    return PLAIN + "At " + Looks.escaped(spot.location()) + ", " + name(piece) + news;
  }

  String moved(PieceTrait piece, Spot from) {
    if (game.secrets.byEnemy(piece) == Sight.Seen.NOTHING) {
      return "";
    }
    Spot to = Spot.of(piece);
    boolean isSecret = game.looks.secretMaps.containsKey(to.map);
    return PLAIN + "Move " + location(from) + " → " + location(to) + ": "
        + (isSecret ? "a piece" : name(piece));
  }

  private String location(Spot spot) {
    Row secret = game.looks.secretMaps.get(spot.map);
    return secret == null ? Looks.escaped(spot.location()) : secret.text("html");
  }

  private static String name(PieceTrait piece) {
    boolean isFaceDown = Boolean.TRUE.equals(piece.getProperty(Properties.OBSCURED_TO_OTHERS));
    return isFaceDown ? "a face-down card" : Looks.escaped(piece.basicName());
  }

  private String areas(PieceTrait piece) {
    Piece state = piece.state(game.atlas.place(piece.key(), Spot.of(piece)));
    return Units.brokenLimits(game.rules, state)
        .stream()
        .map(status -> game.looks.statuses.get(status).text("area"))
        .collect(Collectors.joining("; "));
  }

  static String unplaced(int count) {
    return count + (count == 1 ? " unit" : " units") + " of the set-up still in To do";
  }

  String putOff(int step) {
    return "<i>→ "
        + (step < game.rules.clock.steps ? turn(step).text("html") : "after the last turn")
        + "</i>";
  }

  Row turn(int step) {
    Clock clock = game.rules.clock;
    return turns.get(Math.max(0, Math.min(step, clock.steps - 1)) / clock.players);
  }

  String now() {
    int step = game.shown.step;
    String label = turn(step).text("label") + " · ";
    String player = game.rules.clock.player(step);
    if (player.isEmpty()) {
      return label + (step == Clock.SET_UP ? "Set-up" : "Game over");
    }
    String phase =
        game.shown.phase < phases.size() ? " · " + phases.get(game.shown.phase).text("html") : "";
    boolean isJoint = game.rules.clock.joint.contains(game.shown.phase);
    return label + (isJoint ? "Joint" : Looks.html(game.looks.sides, player)) + phase;
  }

  /** The score, and each line of it that is not for victory hexes. */
  String scoreSheet(Position position) {
    StringBuilder sheet = new StringBuilder(
        PLAIN + "<b>" + (scores().isEmpty() ? "This scenario keeps no score" : scores()) + ".</b>");
    List<Row> lines = game.look.children("score");
    for (int at = 0; at < lines.size(); at++) {
      Score line = game.rules.scores.get(at);
      sheet.append("<br>" + Looks.html(game.looks.sides, line.side) + " "
          + line.points(game.rules, position) + ": " + lines.get(at).text("html"));
    }
    return sheet.toString();
  }

  /** "" in a scenario that keeps no score. */
  String scores() {
    Row verdict = game.look.byId("verdict", row -> row).get(game.shown.verdict);
    boolean isOver = !Victory.finalVerdict(game.rules, game.shown).isEmpty();
    String result = verdict == null
        ? ""
        : (isOver ? " · Result: " : " · If it ended now: ") + verdict.text("html");
    if (game.rules.victoryHexes.isEmpty() && game.rules.scores.isEmpty() && result.isEmpty()) {
      return "";
    }
    return game.rules.game.sides.stream()
        .map(side
            -> Looks.html(game.looks.sides, side) + " "
                + Victory.score(game.rules, game.shown, side))
        .collect(Collectors.joining(
            ", ", game.rules.scores.isEmpty() ? "Victory hexes: " : "Score: ", result));
  }
}
