package inkdigits.gui.widgets;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.SwingUtilities;

/** A modeless dialog to the right of the main window. Esc closes it. */
public final class SideWindow {
    private static final int MIN_WIDTH = 600;

    private final JDialog dialog;
    private final Dimension preferredSize;

    /** {@code owner} is any component of the main window. */
    public SideWindow(Component owner, String title, JComponent content, Dimension preferredSize) {
        this.preferredSize = preferredSize;
        dialog = new JDialog(SwingUtilities.getWindowAncestor(owner), title);
        dialog.setContentPane(Style.applyStyle(content, "border: 10,12,10,12"));
        KeyBindings.bind(
                dialog.getRootPane(),
                JComponent.WHEN_IN_FOCUSED_WINDOW,
                KeyBindings.createAction(
                        "Close", KeyEvent.VK_ESCAPE, 0, () -> dialog.setVisible(false)));
    }

    public boolean isOpen() {
        return dialog.isVisible();
    }

    public void open() {
        if (!isOpen()) {
            arrangeWindows();
        }
        dialog.setVisible(true);
    }

    /**
     * Narrows both windows until they fit side by side. Below their minimum widths, this one
     * overlaps the model cards.
     */
    private void arrangeWindows() {
        Window main = dialog.getOwner();
        Rectangle screen = main.getGraphicsConfiguration().getBounds();
        int width = Math.clamp(
                screen.width - main.getWidth(), Style.scale(MIN_WIDTH), preferredSize.width);
        int mainWidth = Math.max(
                main.getMinimumSize().width, Math.min(main.getWidth(), screen.width - width));
        int maxLeft = screen.x + screen.width - width;
        int mainLeft = Math.max(screen.x, Math.min(main.getX(), maxLeft - mainWidth));
        main.setBounds(mainLeft, main.getY(), mainWidth, main.getHeight());
        dialog.setBounds(
                Math.min(mainLeft + mainWidth, maxLeft), main.getY(), width, preferredSize.height);
    }
}
