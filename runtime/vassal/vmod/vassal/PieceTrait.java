package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.build.module.documentation.HelpFile;
import VASSAL.command.ChangeTracker;
import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import VASSAL.counters.BasicPiece;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyCommand;
import VASSAL.counters.Properties;
import VASSAL.tools.NamedKeyStroke;
import VASSAL.tools.SequenceEncoder;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.swing.KeyStroke;
import vmod.core.Piece;
import vmod.core.Place;
import vmod.core.Row;
import vmod.core.Sight.Seen;

/** The one trait of our units and markers. It holds their state; the tables know all else. */
public final class PieceTrait extends Decorator {
  static final String ID = "vmod;";
  private static final String UNIT = "unit";
  private static final KeyStroke MOVED = NamedKeyStroke.of("Moved").getKeyStroke();
  // `builder/module/pieces.py` gives these to the traits inside.
  private static final KeyStroke CLEAR_MOVED = NamedKeyStroke.of("Unmove").getKeyStroke();
  private static final KeyStroke CLEAR_TRAIL = NamedKeyStroke.of("ClearTrail").getKeyStroke();

  /** The properties that would tell the enemy what a hidden unit is. */
  private static final List<String> SECRETS = List.of(
      "Kind", "About", "Note", "Freedom", "Losses", "Statuses", "Attached", "Call", "Label", "Lit");
  private static final List<String> NAMES = List.of("Title", BasicPiece.BASIC_NAME,
      BasicPiece.PIECE_NAME, BasicPiece.LOCALIZED_BASIC_NAME, BasicPiece.LOCALIZED_PIECE_NAME);

  private String kind = UNIT;
  private String original = "";
  private String layer = "units";
  private String held = new Piece("", Place.ELSEWHERE).state();
  /** Where it was before it went to a box, or null. */
  private Spot back;

  /** VASSAL copies a trait by this. */
  public PieceTrait() {}

  PieceTrait(String type, GamePiece inner) {
    mySetType(type);
    setInner(inner);
  }

  /** Those of the pieces on every map. */
  static List<PieceTrait> all() {
    List<PieceTrait> found = new ArrayList<>();
    for (GamePiece each : GameModule.getGameModule().getGameState().getAllPieces()) {
      GamePiece trait = each.getMap() == null ? null : getDecorator(each, PieceTrait.class);
      if (trait != null) {
        found.add((PieceTrait) trait);
      }
    }
    return found;
  }

  boolean isUnit() {
    return UNIT.equals(kind);
  }

  /** Its id in the scenario. A copy from the palette has none. */
  String key() {
    return Objects.toString(piece.getProperty("Id"), "");
  }

  boolean isSpare() {
    return piece.getProperty("Spare") != null;
  }

  /** The id of the counter or marker that it is, or is a copy of. */
  String original() {
    return original;
  }

  String counter() {
    return isUnit() ? original : "";
  }

  /** Null for one that has left the pack. */
  Row look() {
    Looks looks = GameRuntime.instance().looks();
    return (isUnit() ? looks.units : looks.markers).get(original);
  }

  String side() {
    String side = GameRuntime.instance().rules().counter(counter()).side;
    return side.isEmpty() ? Objects.toString(piece.getProperty("Side"), "") : side;
  }

  Piece state(Place place) {
    Piece state = new Piece(counter(), place).withState(held);
    state.marker = isUnit() ? "" : original;
    return state;
  }

  Spot back() {
    return back;
  }

  String basicName() {
    return (String) getInnermost(this).getProperty(BasicPiece.BASIC_NAME);
  }

  /** Its commander, or else the formation that it belongs to. */
  String commander() {
    String attached = state(Place.ELSEWHERE).attached;
    return attached.isEmpty() ? described("formation") : attached;
  }

  /** How much of it this player sees. */
  Seen seen() {
    Game game = GameRuntime.instance().game();
    return game == null ? Seen.ALL : game.secrets.byMe(this);
  }

  boolean isHiddenFromMe() {
    return seen() != Seen.ALL;
  }

  boolean isHighlighted() {
    Game game = GameRuntime.instance().game();
    String lit = game == null || !isUnit() ? "" : game.fact(Game.HIGHLIGHT);
    return !lit.isEmpty() && (lit.equals(commander()) || lit.equals(described("formation")));
  }

  /** What its line of the set-up says: a `note`, or its `freedom`. */
  String noted(String name) {
    Game game = GameRuntime.instance().game();
    Row row = game == null || getMap() == null ? null : game.notes.get(key());
    return row == null ? "" : row.text(name);
  }

  private String described(String name) {
    return look() == null ? "" : look().text(name);
  }

  /** Like all that follows, this changes the piece and gives the command for the log. */
  Command become(Piece now) {
    if (now.state().equals(held)) {
      return null;
    }
    ChangeTracker tracker = new ChangeTracker(this);
    held = now.state();
    return tracker.getChangeCommand();
  }

  Command moveTo(Spot target) {
    Spot from = Spot.of(this);
    GamePiece outer = getOutermost(this);
    Command command = new NullCommand();
    if (getParent() != null) {
      command = command.append(getParent().pieceRemoved(outer));
    }
    command =
        command.append(Spot.mapNamed(target.map).placeOrMerge(outer, new Point(target.point)));
    return command.append(cameFrom(from));
  }

  /** No trail leads from one map to another, or along a list. A box remembers the way back. */
  private Command cameFrom(Spot from) {
    String map = Spot.of(this).map;
    List<String> lists = List.of(Spot.SCHEDULE, Spot.TO_DO);
    if (map.equals(from.map) && !lists.contains(map)) {
      return null;
    }
    ChangeTracker tracker = new ChangeTracker(this);
    boolean wasInPlay = Spot.mapNamed(from.map) != null && !lists.contains(from.map);
    back = Spot.BOXES.equals(map) && wasInPlay ? from : null;
    piece.keyEvent(CLEAR_TRAIL);
    return tracker.getChangeCommand();
  }

  Command clearTrail() {
    return piece.keyEvent(CLEAR_TRAIL);
  }

  Command clearMove() {
    return Boolean.TRUE.equals(getProperty(Properties.MOVED)) ? piece.keyEvent(CLEAR_MOVED) : null;
  }

  @Override
  public Command keyEvent(KeyStroke stroke) {
    return isHiddenFromMe() && !MOVED.equals(stroke) ? null : super.keyEvent(stroke);
  }

  @Override
  protected KeyCommand[] getKeyCommands() {
    return isHiddenFromMe() ? KeyCommand.NONE : super.getKeyCommands();
  }

  @Override
  public Command myKeyEvent(KeyStroke stroke) {
    Game game = GameRuntime.instance().game();
    if (game == null || getMap() == null) {
      return null;
    }
    if (!MOVED.equals(stroke)) {
      return new PieceMenu(game, this).answer(stroke);
    }
    Spot from = lastSpot();
    return new NullCommand().append(cameFrom(from)).append(new Play(game).dragged(this, from));
  }

  /** Where its last drag began. */
  Spot lastSpot() {
    String map = Objects.toString(getProperty(BasicPiece.OLD_MAP), "");
    return new Spot(map, oldNumber(BasicPiece.OLD_X), oldNumber(BasicPiece.OLD_Y));
  }

  private int oldNumber(String name) {
    String text = Objects.toString(getProperty(name), "");
    return text.isEmpty() ? 0 : Integer.parseInt(text);
  }

  @Override
  protected KeyCommand[] myGetKeyCommands() {
    Game game = GameRuntime.instance().game();
    return game == null || getMap() == null ? KeyCommand.NONE
                                            : new PieceMenu(game, this).commands();
  }

  @Override
  public Object getProperty(Object key) {
    Object own = own(key);
    return own == null ? super.getProperty(key) : own;
  }

  @Override
  public Object getLocalizedProperty(Object key) {
    Object own = own(key);
    return own == null ? super.getLocalizedProperty(key) : own;
  }

  /** Texts are HTML, for the stack viewer and the order of battle. */
  private Object own(Object key) {
    if (!(key instanceof String)) {
      return null;
    }
    if ((SECRETS.contains(key) || NAMES.contains(key)) && isHiddenFromMe()) {
      return NAMES.contains(key) ? Secrets.NAME : "";
    }
    switch ((String) key) {
      case Properties.INVISIBLE_TO_ME:
        return seen() == Seen.NOTHING ? Boolean.TRUE : null;
      case Properties.INVISIBLE_TO_OTHERS:
        Game game = GameRuntime.instance().game();
        return game != null && game.secrets.byEnemy(this) == Seen.NOTHING ? Boolean.TRUE : null;
      case "Kind":
        return kind;
      case "Layer":
        return layer;
      case "Side":
        return Looks.html(GameRuntime.instance().looks().sides, side());
      case "Title":
        return look() == null ? Looks.escaped(basicName()) : described("html");
      case "About":
        return described("about");
      case "Note":
        return noted("note");
      case "Freedom":
        return noted("freedom");
      case "Losses":
        return "" + state(Place.ELSEWHERE).losses;
      case "Statuses":
        return String.join(" ", state(Place.ELSEWHERE).statuses);
      case "Attached":
        return Looks.html(
            GameRuntime.instance().looks().formations, state(Place.ELSEWHERE).attached);
      case "Call":
        return state(Place.ELSEWHERE).call;
      case "Lit":
        return isHighlighted() ? "1" : "0";
      default:
        return null;
    }
  }

  @Override
  public void draw(Graphics g, int x, int y, Component observer, double zoom) {
    PiecePainter.draw(this, g, new Point(x, y), observer, zoom);
  }

  @Override
  public Shape getShape() {
    return PiecePainter.shape(this);
  }

  @Override
  public Rectangle boundingBox() {
    Rectangle bounds = getShape().getBounds();
    bounds = isHiddenFromMe() ? bounds : piece.boundingBox().union(bounds);
    bounds.grow(PiecePainter.OUTLINE, PiecePainter.OUTLINE);
    return bounds;
  }

  @Override
  public String getName() {
    return isHiddenFromMe() ? Secrets.NAME : piece.getName();
  }

  @Override
  public String getLocalizedName() {
    return isHiddenFromMe() ? Secrets.NAME : super.getLocalizedName();
  }

  @Override
  public void mySetType(String type) {
    String[] fields = type.split(";", -1);
    kind = fields[1];
    original = fields[2];
    layer = fields[3];
  }

  @Override
  public String myGetType() {
    return ID + String.join(";", kind, original, layer);
  }

  @Override
  public void mySetState(String state) {
    SequenceEncoder.Decoder fields = new SequenceEncoder.Decoder(state, ';');
    held = fields.nextToken();
    back = fields.hasMoreTokens()
        ? new Spot(fields.nextToken(), fields.nextInt(0), fields.nextInt(0))
        : null;
  }

  @Override
  public String myGetState() {
    SequenceEncoder fields = new SequenceEncoder(held, ';');
    if (back != null) {
      fields.append(back.map).append(back.point.x).append(back.point.y);
    }
    return fields.getValue();
  }

  @Override
  public String getDescription() {
    return "vmod " + kind + ": " + original;
  }

  @Override
  public String getBaseDescription() {
    return "vmod";
  }

  @Override
  public HelpFile getHelpFile() {
    return null;
  }
}
