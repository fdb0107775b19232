package inkdigits.gui.widgets;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.KeyboardFocusManager;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import javax.swing.text.DefaultCaret;

/** A text area that shrinks its font to fit, then wraps, and finally scrolls. */
public final class FittedText {
    private static final int MIN_FONT_PERCENT = 100;

    private final JTextArea area = new JTextArea();
    private final JScrollPane scrollPane = Style.createScrollPane(area);
    private final int maxFontPercent;

    /** {@code maxFontPercent} is relative to the default font size. */
    public FittedText(int maxFontPercent) {
        this.maxFontPercent = maxFontPercent;
        area.setEditable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setOpaque(false);
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        // Restore focus traversal, and leave copy and paste to the window.
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        for (int key : new int[] {KeyEvent.VK_C, KeyEvent.VK_V}) {
            area.getInputMap().put(KeyStroke.getKeyStroke(key, Style.SHORTCUT), "none");
        }
        scrollPane.setOpaque(false);
        scrollPane.getViewport().setOpaque(false);
        scrollPane.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                fitFontSize();
            }
        });
    }

    public JScrollPane getComponent() {
        return scrollPane;
    }

    public JTextArea getTextArea() {
        return area;
    }

    public void setText(String text) {
        if (!text.equals(area.getText())) {
            area.setText(text);
            fitFontSize();
        }
    }

    private void fitFontSize() {
        int percent = maxFontPercent;
        while (percent > MIN_FONT_PERCENT && !fitsAtSize(percent)) {
            percent = Math.max(MIN_FONT_PERCENT, percent * 9 / 10);
        }
        Style.applyStyle(area, "font: " + percent + "% bold; margin: 0,0,0,0");
    }

    private boolean fitsAtSize(int percent) {
        Font defaultFont = UIManager.getFont("Label.font");
        FontMetrics metrics = area.getFontMetrics(
                defaultFont.deriveFont(Font.BOLD, defaultFont.getSize2D() * percent / 100));
        double lines = metrics.stringWidth(area.getText()) / (0.92 * scrollPane.getWidth());
        // Wrapping leaves the end of each line empty.
        double wrapped = lines <= 1 ? 1 : Math.ceil(1.2 * lines);
        return wrapped * metrics.getHeight() <= scrollPane.getHeight();
    }
}
