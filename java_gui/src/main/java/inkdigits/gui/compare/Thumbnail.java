package inkdigits.gui.compare;

import inkdigits.gui.sketch.CanvasContent;
import inkdigits.gui.widgets.Style;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import javax.swing.ImageIcon;

/** An icon of a drawing or a picture, sized for a table row. */
public record Thumbnail(CanvasContent drawing) implements Icon {
    static final int WIDTH = 84;
    static final int HEIGHT = 32;

    /** Scales {@code picture} down. This is too slow for the event thread. */
    public static Icon of(BufferedImage picture) {
        double scale = computeScale(picture.getWidth(), picture.getHeight());
        return new ImageIcon(picture.getScaledInstance(
                (int) Math.ceil(scale * picture.getWidth()),
                (int) Math.ceil(scale * picture.getHeight()),
                Image.SCALE_FAST));
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Rectangle2D ink = drawing.getBounds();
        double scale = 0.9 * computeScale(ink.getWidth(), ink.getHeight());
        var view = AffineTransform.getTranslateInstance(x + 2, y + getIconHeight() / 2.0);
        view.scale(scale, scale);
        view.translate(-ink.getX(), -ink.getCenterY());
        Graphics2D g = Style.createSmoothGraphics(graphics);
        g.setColor(owner.getForeground());
        g.setStroke(new BasicStroke(1.4f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        drawing.strokes()
                .forEach(stroke -> g.draw(stroke.toSmoothPath().createTransformedShape(view)));
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return Style.scale(WIDTH);
    }

    @Override
    public int getIconHeight() {
        return Style.scale(HEIGHT);
    }

    private static double computeScale(double width, double height) {
        return Math.min(
                Style.scale(WIDTH) / Math.max(1, width), Style.scale(HEIGHT) / Math.max(1, height));
    }
}
