package inkdigits.gui.compare;

import com.formdev.flatlaf.util.ColorFunctions;
import inkdigits.gui.widgets.Style;
import java.awt.Component;
import java.util.function.IntFunction;
import javax.swing.Icon;
import javax.swing.JTable;
import javax.swing.table.DefaultTableCellRenderer;

/** Renders a drawing's thumbnail, and highlights readings that are wrong or that disagree. */
@SuppressWarnings("serial")
final class DrawingCellRenderer extends DefaultTableCellRenderer {
    static final String WRONG = "  ✗";
    static final String DIFFERENT = "  ≠";

    private final IntFunction<Icon> thumbnailProvider;

    /** {@code thumbnailProvider} takes a drawing's number, from 1. */
    DrawingCellRenderer(IntFunction<Icon> thumbnailProvider) {
        this.thumbnailProvider = thumbnailProvider;
        putClientProperty("html.disable", true);
        setHorizontalTextPosition(LEADING);
        setIconTextGap(Style.scale(10));
    }

    @Override
    public Component getTableCellRendererComponent(
            JTable table, Object value, boolean isSelected, boolean hasFocus, int row, int column) {
        String text = String.valueOf(value);
        String color = text.endsWith(WRONG) ? "error" : text.endsWith(DIFFERENT) ? "unsure" : null;
        setBackground(
                color == null
                        ? null
                        : ColorFunctions.mix(Style.getColor(color), table.getBackground(), 0.2f));
        setToolTipText(column < 2 || text.isEmpty() ? null : " " + text);
        setIcon(
                column == 0 && value != null
                        ? thumbnailProvider.apply(Integer.parseInt(text))
                        : null);
        return super.getTableCellRendererComponent(table, value, isSelected, hasFocus, row, column);
    }
}
