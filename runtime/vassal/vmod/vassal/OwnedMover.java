package vmod.vassal;

import VASSAL.build.module.map.PieceMover;
import VASSAL.command.Command;
import VASSAL.counters.Decorator;
import VASSAL.counters.DragBuffer;
import VASSAL.counters.GamePiece;
import VASSAL.counters.Stack;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;

/** Drags pieces as VASSAL does, but asks before it takes the enemy's, and finds hidden units. */
public class OwnedMover extends PieceMover {
  /** VASSAL makes it from the build file. */
  public OwnedMover() {}

  @Override
  public final Command movePieces(VASSAL.build.module.Map on, Point to) {
    Game game = GameRuntime.instance().game();
    if (game == null) {
      return super.movePieces(on, to);
    }
    List<GamePiece> dragged = new ArrayList<>(DragBuffer.getBuffer().asList());
    List<PieceTrait> pieces = traitsOf(dragged);
    Command command = game.owners.handling(pieces, () -> {
      // While the question was open, VASSAL may have taken the drag for finished.
      if (DragBuffer.getBuffer().isEmpty()) {
        dragged.forEach(DragBuffer.getBuffer()::add);
      }
      Command moved = drop(on, to);
      return moved == null ? null : moved.append(game.secrets.revealMet(pieces));
    });
    if (command == null) {
      DragBuffer.getBuffer().clear();
    }
    return command;
  }

  /** Moves the pieces, once that is agreed. */
  protected Command drop(VASSAL.build.module.Map on, Point to) {
    return super.movePieces(on, to);
  }

  private static List<PieceTrait> traitsOf(List<GamePiece> pieces) {
    List<PieceTrait> found = new ArrayList<>();
    for (GamePiece each : pieces) {
      if (each instanceof Stack) {
        found.addAll(traitsOf(((Stack) each).asList()));
      } else if (Decorator.getDecorator(each, PieceTrait.class) != null) {
        found.add((PieceTrait) Decorator.getDecorator(each, PieceTrait.class));
      }
    }
    return found;
  }
}
