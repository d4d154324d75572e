package vmod.core.field;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import vmod.core.Row;

/** The rules of movement, combat and supply on one board. A part that is null is unknown. */
public final class FieldRules {
  public final HexMap map;
  public final Map<String, UnitKind> kinds;
  public final MovementRules movement;
  public final CombatRules combat;
  public final List<Die> dice;
  final ZoneRules zones;
  final List<StackLimit> stacking;
  final List<SupplyRule> supply;
  /** By marker, the terrain that it adds and the terrain that it cancels. */
  final Map<String, long[]> markers;

  public FieldRules(Row row) {
    map = new HexMap(row.child("map"));
    kinds = row.byId("kinds", UnitKind::new);
    movement = optional(row, "movement", MovementRules::new);
    combat = optional(row, "combat", CombatRules::new);
    dice = Lists.map(row.children("dice"), Die::new);
    zones = optional(row, "zones", ZoneRules::new);
    stacking = Lists.map(row.children("stacking"), StackLimit::new);
    supply = Lists.map(row.children("supply"), SupplyRule::new);
    markers = row.byId("markers",
        each -> new long[] {Terrains.mask(each, "adds"), Terrains.mask(each, "cancels")});
  }

  public static FieldRules read(Row.Source source, String board) {
    return new FieldRules(Row.read(source, "vmod/rules/field-" + board + ".xml"));
  }

  private static <T> T optional(Row row, String tag, Function<Row, T> make) {
    return row.children(tag).stream().findFirst().map(make).orElse(null);
  }

  public boolean isTerrain(String marker) {
    return markers.containsKey(marker);
  }

  /** One of the dice of a battle. */
  public static final class Die {
    public final String label;
    public final int lowest;
    public final int highest;
    /** Whether it is added to the total that is looked up in the combat table. */
    public final boolean counts;

    Die(Row row) {
      label = row.text("label");
      lowest = row.number("lowest");
      highest = lowest + row.number("faces") - 1;
      counts = row.flag("counts");
    }
  }
}
