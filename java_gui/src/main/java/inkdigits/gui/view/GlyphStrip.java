package inkdigits.gui.view;

import com.google.protobuf.ByteString;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Style;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JPanel;

/** Shows the 28x28 model inputs. A click selects the digit whose probabilities are shown. */
@SuppressWarnings("serial")
final class GlyphStrip extends JPanel {
    private static final int GLYPH_SIZE = 28;

    private List<ByteString> glyphs = List.of();
    private int selectedIndex;

    GlyphStrip(IntConsumer onSelection) {
        setPreferredSize(Style.scaleSize(330, 2 * GLYPH_SIZE));
        setOpaque(false);
        setToolTipText("Choose a digit to see its probabilities");
        KeyBindings.bindArrowKeys(this, WHEN_FOCUSED, 0, (dx, dy) -> {
            if (selectedIndex + dx >= 0 && selectedIndex + dx < glyphs.size()) {
                onSelection.accept(selectedIndex + dx);
            }
        });
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
                int index = getFirstVisibleIndex() + event.getX() / getPitch();
                if (index < glyphs.size()) {
                    onSelection.accept(index);
                }
            }
        });
    }

    int getGlyphCount() {
        return glyphs.size();
    }

    void show(List<ByteString> newGlyphs, int newSelectedIndex) {
        glyphs = newGlyphs;
        selectedIndex = newSelectedIndex;
        getAccessibleContext()
                .setAccessibleDescription(
                        glyphs.isEmpty()
                                ? "None"
                                : "Digit " + (selectedIndex + 1) + " of " + glyphs.size());
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Style.createSmoothGraphics(graphics);
        int side = Style.scale(2 * GLYPH_SIZE);
        for (int slot = 0;
                slot < getSlotCount() && getFirstVisibleIndex() + slot < glyphs.size();
                slot++) {
            var image = new BufferedImage(GLYPH_SIZE, GLYPH_SIZE, BufferedImage.TYPE_BYTE_GRAY);
            image.getRaster()
                    .setDataElements(
                            0,
                            0,
                            GLYPH_SIZE,
                            GLYPH_SIZE,
                            glyphs.get(getFirstVisibleIndex() + slot).toByteArray());
            g.drawImage(image, slot * getPitch(), 0, side, side, null);
            if (getFirstVisibleIndex() + slot == selectedIndex && glyphs.size() > 1) {
                g.setColor(Style.getColor("accent"));
                g.setStroke(new BasicStroke(4));
                g.drawRect(slot * getPitch() + 2, 2, side - 4, side - 4);
            }
        }
        g.dispose();
    }

    private int getPitch() {
        return Style.scale(2 * GLYPH_SIZE + 2);
    }

    private int getSlotCount() {
        return Math.max(1, getWidth() / getPitch());
    }

    /** Scrolls the strip so that the selected glyph is centred. */
    private int getFirstVisibleIndex() {
        return Math.max(
                0, Math.min(selectedIndex - getSlotCount() / 2, glyphs.size() - getSlotCount()));
    }
}
