package inkdigits.gui.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.RenderingHints;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ScrollPaneConstants;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import javax.swing.table.TableModel;

/** Factories and formatters that give the panels a consistent style. */
public final class Style {
    public static final String SECONDARY_TEXT = "foreground: $Ink.secondary; font: -1";
    /** Ctrl, or ⌘ on macOS. */
    public static final int SHORTCUT = GraphicsEnvironment.isHeadless()
            ? InputEvent.CTRL_DOWN_MASK
            : Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();

    private Style() {}

    public static Color getColor(String name) {
        return UIManager.getColor("Ink." + name);
    }

    public static <T extends JComponent> T applyStyle(T component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE, style);
        return component;
    }

    /** Sets the name that a screen reader announces, and returns {@code component}. */
    public static <T extends JComponent> T setAccessibleName(T component, String name) {
        component.getAccessibleContext().setAccessibleName(name);
        return component;
    }

    /** Returns a label that never renders HTML, and has a tooltip when its text is truncated. */
    public static JLabel createLabel(String style) {
        var label = applyStyle(
                new JLabel(" ") {
                    @Override
                    public String getToolTipText() {
                        // A leading space disables HTML rendering.
                        return getUI().getPreferredSize(this).width > getWidth()
                                ? " " + getText()
                                : null;
                    }
                },
                style);
        ToolTipManager.sharedInstance().registerComponent(label);
        label.putClientProperty("html.disable", true);
        return label;
    }

    public static JPanel createCard() {
        return applyStyle(
                new JPanel(new BorderLayout(scale(12), scale(2))),
                "background: $Ink.paper; border: 8,14,8,14,$Ink.border,1,14");
    }

    /** Returns a table that never renders HTML in its cells or header. */
    public static JTable createTable(TableModel model, String name) {
        return configureTable(new JTable(model), name);
    }

    /** Applies the style of {@link #createTable} to {@code table}, and returns it. */
    public static JTable configureTable(JTable table, String name) {
        applyStyle(
                table,
                "showHorizontalLines: true; showVerticalLines: true;"
                        + " intercellSpacing: 1,1; rowHeight: 26");
        table.setName(name);
        setAccessibleName(table, name);
        table.getTableHeader().setReorderingAllowed(false);
        for (var renderer : List.of(
                table.getDefaultRenderer(Object.class),
                table.getTableHeader().getDefaultRenderer())) {
            ((JComponent) renderer).putClientProperty("html.disable", true);
        }
        return table;
    }

    public static JScrollPane createScrollPane(JComponent content) {
        var scrollPane = new JScrollPane(
                content,
                ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
                ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        scrollPane.setBorder(BorderFactory.createEmptyBorder());
        scrollPane.getVerticalScrollBar().setUnitIncrement(scale(16));
        return scrollPane;
    }

    public static JPanel makeTransparent(JPanel panel) {
        panel.setOpaque(false);
        return panel;
    }

    public static int scale(int length) {
        return UIScale.scale(length);
    }

    public static Dimension scaleSize(int width, int height) {
        return new Dimension(scale(width), scale(height));
    }

    public static Graphics2D createSmoothGraphics(Graphics graphics) {
        var g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(
                RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setFont(UIManager.getFont("Label.font"));
        return g;
    }

    public static void drawCenteredText(Graphics2D g, String text, float x, float baseline) {
        g.drawString(text, x - g.getFontMetrics().stringWidth(text) / 2f, baseline);
    }

    public static String joinRows(String reading) {
        return reading.replace("\n", " | ");
    }

    public static String splitRows(String oneLine) {
        return oneLine.replaceAll("\\s*\\|\\s*", "\n").strip();
    }

    /** Returns, for example, "1 page" or "1,200 pages". */
    public static String formatCount(int count, String noun) {
        return String.format("%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    public static String formatMilliseconds(double seconds) {
        return String.format(seconds < 0.01 ? "%.2f ms" : "%,.0f ms", seconds * 1e3);
    }

    public static String formatMegabytes(long bytes) {
        return String.format("%.1f MB", bytes / 1e6);
    }
}
