package inkdigits.gui.explain;

import com.formdev.flatlaf.util.ColorFunctions;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Maps;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;

/** A grid of heat maps: blue above the neutral value, and orange below it. */
@SuppressWarnings("serial")
final class MapsView extends JComponent {
    private static final int GAP = 3;

    private final int columns;
    private final int side;
    private transient Maps maps = Maps.getDefaultInstance();
    private transient ColorScale colorScale = ColorScale.PER_MAP;
    private boolean hasDigitLabels;

    /**
     * The colour saturates at {@code range} from {@code neutral}. A range of 0 scales each map
     * separately.
     */
    record ColorScale(float neutral, float range, String color) {
        static final ColorScale PER_MAP = new ColorScale(0, 0, "accent");
        static final ColorScale INK = new ColorScale(0, 1, "pen");

        /** Returns one scale for all of {@code mapSets}, so that they are comparable. */
        static ColorScale createShared(float neutral, List<Maps> mapSets) {
            double range = mapSets.stream()
                    .flatMap(maps -> maps.getValuesList().stream())
                    .mapToDouble(value -> Math.abs(value - neutral))
                    .max()
                    .orElse(0);
            return new ColorScale(neutral, (float) range, "accent");
        }
    }

    MapsView(int columns, int side) {
        this.columns = columns;
        this.side = Style.scale(side);
        setAlignmentX(LEFT_ALIGNMENT);
    }

    /** Labels each of the ten maps with its digit. */
    MapsView withDigitLabels() {
        hasDigitLabels = true;
        return this;
    }

    MapsView show(Maps newMaps, ColorScale newColorScale) {
        maps = newMaps;
        colorScale = newColorScale;
        revalidate();
        repaint();
        return this;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                columns * (side + GAP), (getMapCount() + columns - 1) / columns * getPitch());
    }

    @Override
    public Dimension getMaximumSize() {
        return getPreferredSize();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Style.createSmoothGraphics(graphics);
        for (int index = 0; index < getMapCount(); index++) {
            int left = index % columns * (side + GAP);
            int top = index / columns * getPitch();
            g.drawImage(renderMap(index), left, top, side, side, null);
            g.setColor(Style.getColor("border"));
            g.drawRect(left, top, side, side);
            g.setColor(Style.getColor("secondary"));
            if (hasDigitLabels) {
                Style.drawCenteredText(
                        g, String.valueOf(index), left + side / 2f, top + getPitch() - 2 * GAP);
            }
        }
        g.dispose();
    }

    private int getMapCount() {
        return maps.getValuesCount() / Math.max(1, maps.getWidth() * maps.getHeight());
    }

    private int getPitch() {
        return side + GAP + (hasDigitLabels ? Style.scale(18) : 0);
    }

    private BufferedImage renderMap(int index) {
        int size = maps.getWidth() * maps.getHeight();
        double[] values = IntStream.range(index * size, (index + 1) * size)
                .mapToDouble(pixel -> maps.getValues(pixel) - colorScale.neutral())
                .toArray();
        double range = colorScale.range() > 0
                ? colorScale.range()
                : Arrays.stream(values).map(Math::abs).reduce(1e-9, Math::max);
        Color paper = Style.getColor("paper");
        Color above = Style.getColor(colorScale.color());
        Color below = Style.getColor("unsure");
        var image =
                new BufferedImage(maps.getWidth(), maps.getHeight(), BufferedImage.TYPE_INT_RGB);
        for (int pixel = 0; pixel < size; pixel++) {
            float strength = (float) Math.min(1, Math.abs(values[pixel]) / range);
            Color color = ColorFunctions.mix(values[pixel] > 0 ? above : below, paper, strength);
            image.setRGB(pixel % maps.getWidth(), pixel / maps.getWidth(), color.getRGB());
        }
        return image;
    }
}
