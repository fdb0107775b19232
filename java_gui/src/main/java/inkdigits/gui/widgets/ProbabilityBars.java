package inkdigits.gui.widgets;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JPanel;

/** A bar chart of the ten digits' probabilities. */
@SuppressWarnings("serial")
public final class ProbabilityBars extends JPanel {
    private final boolean showsValues;
    private List<Float> probabilities = List.of();

    public ProbabilityBars(boolean showsValues) {
        this.showsValues = showsValues;
        Style.setAccessibleName(this, "Each digit's probability").setOpaque(false);
        setPreferredSize(Style.scaleSize(180, 46));
    }

    public List<Float> getProbabilities() {
        return probabilities;
    }

    public void show(List<Float> newProbabilities) {
        probabilities = newProbabilities;
        getAccessibleContext()
                .setAccessibleDescription(IntStream.range(0, probabilities.size())
                        .filter(digit -> probabilities.get(digit) >= 0.005)
                        .mapToObj(
                                digit -> digit + ": " + formatProbability(probabilities.get(digit)))
                        .collect(Collectors.joining(", ")));
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Style.createSmoothGraphics(graphics);
        g.setFont(g.getFont().deriveFont(g.getFont().getSize2D() * (showsValues ? 1 : 0.8f)));
        float slot = getWidth() / 10f;
        float baseline = getHeight() - g.getFontMetrics().getHeight();
        float availableSize = baseline - 2 - (showsValues ? g.getFontMetrics().getHeight() : 0);
        for (int digit = 0; digit < 10; digit++) {
            float probability = probabilities.isEmpty() ? 0 : probabilities.get(digit);
            boolean best = probability > 0 && probability == Collections.max(probabilities);
            float height = 2 + probability * availableSize;
            g.setColor(Style.getColor(best ? "accent" : "bar"));
            g.fill(new RoundRectangle2D.Float(
                    slot * (digit + 0.15f), baseline - height, slot * 0.7f, height, 3, 3));
            g.setColor(Style.getColor(best ? "accent" : "secondary"));
            Style.drawCenteredText(
                    g, String.valueOf(digit), slot * (digit + 0.5f), getHeight() - 2);
            if (showsValues) {
                Style.drawCenteredText(
                        g,
                        formatProbability(probability),
                        slot * (digit + 0.5f),
                        baseline - height - 4);
            }
        }
        g.dispose();
    }

    /** Rounds down, so that a probability is never shown as certain. */
    private static String formatProbability(float probability) {
        return String.format("%.3f", Math.min(999, Math.floor(probability * 1000)) / 1000);
    }
}
