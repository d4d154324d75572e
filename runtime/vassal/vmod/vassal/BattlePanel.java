package vmod.vassal;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.event.MouseAdapter;
import java.util.List;
import java.util.Objects;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** Shows a `BattleSheet` in the upper right corner of the map. */
final class BattlePanel {
  private static final int WIDTH = 290;
  private static final Color PAPER = new Color(0xfffdf4);

  private final JLayeredPane pane;
  private final JPanel frame = new JPanel(new BorderLayout());
  /** The map's layout would stretch the frame, so this clear pane holds it in place. */
  private final JPanel holder = new JPanel(null);
  private Object drawn;

  BattlePanel(VASSAL.build.module.Map map) {
    pane = map.getLayeredPane();
    frame.setBorder(BorderFactory.createLineBorder(FieldView.RED, 2));
    // Or its clicks would reach the map beneath.
    frame.addMouseListener(new MouseAdapter() {});
    holder.setOpaque(false);
    holder.setVisible(false);
    holder.setAlignmentX(0);
    holder.setAlignmentY(0);
    holder.add(frame);
    pane.add(holder, JLayeredPane.PALETTE_LAYER);
  }

  /** To be called after the map is drawn. */
  void follow() {
    Game game = GameRuntime.instance().game();
    FieldView view = game == null ? null : game.field.view;
    boolean isShown = view != null && view.situation != null && view.shownBattle() != null;
    Object wanted = isShown ? List.of(view, view.version, pane.getSize()) : null;
    if (!Objects.equals(wanted, drawn)) {
      drawn = wanted;
      if (isShown) {
        fill(new BattleSheet(game));
      }
      holder.setVisible(isShown);
    }
  }

  private void fill(BattleSheet sheet) {
    // Swing takes a pixel of a style for 1.3 of the screen's.
    JLabel text =
        new JLabel("<html><body style='width:" + (WIDTH - 36) * 10 / 13 + "px'>" + sheet.html);
    text.setFont(Pictures.FONT);
    text.setForeground(Color.BLACK);
    text.setBackground(PAPER);
    text.setOpaque(true);
    text.setVerticalAlignment(JLabel.TOP);
    text.setBorder(BorderFactory.createEmptyBorder(6, 8, 6, 4));
    JPanel buttons = new JPanel(new GridLayout(
        0, sheet.buttons.stream().allMatch(each -> each.text.length() < 18) ? 2 : 1));
    buttons.setBackground(PAPER);
    for (Choice choice : sheet.buttons) {
      JButton button = new JButton(choice.text);
      button.setFocusable(false);
      button.setMargin(new Insets(2, 2, 2, 2));
      button.addActionListener(event -> choice.answer.run());
      buttons.add(button);
    }
    JScrollPane scroll = new JScrollPane(
        text, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    scroll.setBorder(null);
    frame.removeAll();
    frame.add(scroll, BorderLayout.CENTER);
    frame.add(buttons, BorderLayout.SOUTH);
    int height = Math.min(text.getPreferredSize().height + buttons.getPreferredSize().height + 6,
        pane.getHeight() - 28);
    frame.setBounds(pane.getWidth() - WIDTH - 24, 6, WIDTH, height);
    frame.validate();
    frame.repaint();
  }
}
