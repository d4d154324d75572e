package vmod.vassal;

import VASSAL.build.module.map.MovementReporter;
import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import VASSAL.counters.DragBuffer;
import java.awt.Point;
import vmod.core.field.Lists;

/** Drags pieces as VASSAL does, and has the rules judge and report each unit's move. */
public final class JudgedMover extends OwnedMover {
  private Drag drag;

  /** VASSAL makes it from the build file. */
  public JudgedMover() {}

  @Override
  protected Command drop(VASSAL.build.module.Map on, Point to) {
    Game game = GameRuntime.instance().game();
    if (!game.field.isOn()) {
      return super.drop(on, to);
    }
    drag = new Drag(game);
    try {
      Command moved = super.drop(on, to);
      return moved == null ? null : drag.finish(moved);
    } finally {
      drag = null;
    }
  }

  /** VASSAL asks for this once the pieces have moved. */
  @Override
  protected MovementReporter createMovementReporter(Command moved) {
    boolean isOurs = drag != null && drag.moves().size() == draggedPieces();
    return super.createMovementReporter(isOurs ? new NullCommand() : moved);
  }

  private static int draggedPieces() {
    return Lists.sum(DragBuffer.getBuffer().asList(),
        piece
        -> piece instanceof VASSAL.counters.Stack ? ((VASSAL.counters.Stack) piece).getPieceCount()
                                                  : 1);
  }
}
