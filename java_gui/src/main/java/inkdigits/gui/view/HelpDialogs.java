package inkdigits.gui.view;

import inkdigits.gui.remote.ServerCapabilities;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Logo;
import inkdigits.gui.widgets.Style;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.ImageIcon;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;

/** The Help menu's dialogs. */
final class HelpDialogs {
    private static final String[][] KEYS_WITHOUT_MENU_ITEM = {
        {"Move between the parts", "Tab, or Ctrl+Tab in a table"},
        {"On the canvas: move the pen", "Arrows"},
        {"On the canvas: lower or lift the pen", "Space"},
        {"On the canvas: erase a stroke", "Delete, or right-click"},
        {"On a picture: pan", "Arrows, or drag"},
        {"Among the glyphs: choose a digit", "Left, Right"},
        {"Close Explain or Compare", "Escape"},
    };
    private static final String ABOUT = """
        inkdigits reads handwritten numbers: digits, with . , - + / : % = ( ) $

        Draw one, or open a photo. Green is sure, and orange needs checking.
        Words and struck-out ink get a dashed frame, and are left out.
        For tables and forms, use Sheets, and then Review pages.

        Your ink goes to the server in the status bar, and nowhere else.
        MIT licence.\
        """;

    private final Component parent;
    private Map<String, String> summaries = Map.of();

    HelpDialogs(Component parent) {
        this.parent = parent;
    }

    void setCapabilities(ServerCapabilities capabilities) {
        summaries = capabilities.summaries();
    }

    Action[] createActions(JMenuBar menus) {
        return new Action[] {
            KeyBindings.createAction("Keys", KeyEvent.VK_F1, 0, () -> showKeys(menus)),
            KeyBindings.createAction(
                    "The models",
                    () -> showTable(
                            "The models",
                            List.of("Model", "What it is"),
                            summaries.entrySet().stream()
                                    .map(entry -> new String[] {entry.getKey(), entry.getValue()})
                                    .toList())),
            KeyBindings.createAction(
                    "About inkdigits",
                    () -> JOptionPane.showMessageDialog(
                            parent,
                            ABOUT,
                            "About inkdigits",
                            JOptionPane.PLAIN_MESSAGE,
                            new ImageIcon(Logo.render(64)))),
        };
    }

    private void showKeys(JMenuBar menus) {
        var rows = new ArrayList<>(List.of(KEYS_WITHOUT_MENU_ITEM));
        for (int index = 0; index < menus.getMenuCount(); index++) {
            for (Component component : menus.getMenu(index).getMenuComponents()) {
                if (component instanceof JMenuItem item && item.getAccelerator() != null) {
                    rows.add(new String[] {
                        item.getText(), KeyBindings.formatKeyStroke(item.getAccelerator())
                    });
                }
            }
        }
        showTable("Keys", List.of("To do this", "Press"), rows);
    }

    private void showTable(String title, List<String> header, List<String[]> rows) {
        JTable table = Style.createTable(
                new DefaultTableModel(rows.toArray(String[][]::new), header.toArray()), title);
        table.setDefaultEditor(Object.class, null);
        table.setPreferredScrollableViewportSize(
                Style.scaleSize(620, 26 * Math.min(16, rows.size())));
        JOptionPane.showMessageDialog(
                parent, new JScrollPane(table), title, JOptionPane.PLAIN_MESSAGE);
    }
}
