package vmod.vassal;

import VASSAL.build.module.BasicCommandEncoder;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;

/** Lets VASSAL make pieces that have our trait. */
public final class Encoder extends BasicCommandEncoder {
  @Override
  public Decorator createDecorator(String type, GamePiece inner) {
    return type.startsWith(PieceTrait.ID) ? new PieceTrait(type, inner)
                                          : super.createDecorator(type, inner);
  }
}
