package vmod.core.field;

import java.util.List;
import vmod.core.Row;

/** A counter, with the factors of each face. */
public final class UnitKind {
  public final String id;
  public final String name;
  /** How many losses eliminate it: 0 if it takes none, or UNKNOWN. */
  public final int steps;
  final int number;
  final List<int[]> faces;

  UnitKind(Row row) {
    id = row.text("id");
    name = row.text("name");
    number = row.number("number");
    steps = row.number("steps");
    faces = Lists.map(row.children("faces"), face -> face.numbers("factors"));
  }
}
