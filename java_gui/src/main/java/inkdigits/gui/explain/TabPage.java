package inkdigits.gui.explain;

import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Style;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** A tab's content: a scrollable column of captions and components. */
final class TabPage {
    private final JPanel column = new JPanel();
    private final JScrollPane scrollPane;

    TabPage() {
        column.setLayout(new BoxLayout(column, BoxLayout.Y_AXIS));
        var top = new JPanel(new BorderLayout());
        top.add(column, BorderLayout.NORTH);
        scrollPane = Style.createScrollPane(top);
        // The arrow keys scroll only a page that can take the focus.
        KeyBindings.makeFocusable(column, "Explanation", column, "8,8,8,8");
    }

    static JComponent createRow(JComponent... components) {
        var row = Style.makeTransparent(new JPanel(new FlowLayout(FlowLayout.LEFT, 0, 0)));
        for (JComponent component : components) {
            row.add(component);
            row.add(Box.createHorizontalStrut(Style.scale(12)));
        }
        return row;
    }

    JComponent getComponent() {
        return scrollPane;
    }

    TabPage clear() {
        column.removeAll();
        column.revalidate();
        column.repaint();
        return this;
    }

    TabPage addCaption(String text) {
        JLabel caption = Style.createLabel("foreground: $Ink.secondary; border: 6,0,4,0");
        caption.setText(text);
        return add(caption);
    }

    TabPage add(JComponent component) {
        component.setAlignmentX(JComponent.LEFT_ALIGNMENT);
        column.add(component);
        return this;
    }
}
