package inkdigits.gui.view;

import inkdigits.gui.widgets.PageView;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Box;
import inkdigits.v1.Character;
import inkdigits.v1.Number;
import inkdigits.v1.Reading;
import inkdigits.v1.Status;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Draws a reading over its input: a box and a label for each number, an underline for each low-
 * confidence character, and a dashed box for ignored ink. Labels never cover handwriting.
 */
record ReadingOverlay(
        Reading reading, AffineTransform toContent, double minConfidence, boolean onPhoto) {
    static final ReadingOverlay NONE =
            new ReadingOverlay(Reading.getDefaultInstance(), new AffineTransform(), 0, false);

    private static final int MIN_FRAME_HEIGHT = 20;
    private static final BasicStroke SOLID = new BasicStroke(1.5f);
    private static final BasicStroke BOLD = new BasicStroke(3);
    private static final BasicStroke DASHED = new BasicStroke(
            1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0);

    void paint(Graphics2D g, AffineTransform toScreen, double padding) {
        var view = new AffineTransform(toScreen);
        view.concatenate(toContent);
        g.setFont(g.getFont().deriveFont(Font.BOLD, g.getFont().getSize2D() - 1));
        var occupiedAreas = new ArrayList<Rectangle2D>();
        for (Number number : reading.getNumbersList()) {
            occupiedAreas.add(toScreenRectangle(number.getBox(), view, padding));
            draw(g, createOutline(occupiedAreas.getLast()), SOLID, getStatusColor(number));
        }
        for (var ignored : reading.getIgnoredList()) {
            occupiedAreas.add(toScreenRectangle(ignored.getBox(), view, padding));
            draw(g, createOutline(occupiedAreas.getLast()), DASHED, getColor("secondary"));
        }
        for (Character character : reading.getCharactersList()) {
            Rectangle2D box = toScreenRectangle(character.getBox(), view, padding);
            if (character.getConfidence() < minConfidence && box.getHeight() >= MIN_FRAME_HEIGHT) {
                draw(
                        g,
                        new Line2D.Double(
                                box.getX() + padding,
                                box.getMaxY(),
                                box.getMaxX() - padding,
                                box.getMaxY()),
                        BOLD,
                        getColor("unsure"));
            }
        }
        for (int index = 0; index < reading.getNumbersCount(); index++) {
            paintTag(g, reading.getNumbers(index), occupiedAreas.get(index), occupiedAreas);
        }
    }

    /** Draws the label at the first unoccupied position, if there is one at this zoom. */
    private void paintTag(
            Graphics2D g, Number number, Rectangle2D frame, List<Rectangle2D> occupiedAreas) {
        var metrics = g.getFontMetrics();
        int height = metrics.getHeight();
        if (frame.getHeight() < MIN_FRAME_HEIGHT || !g.getClipBounds().intersects(frame)) {
            return;
        }
        boolean omitsConfidence = number.getConfidence() == 1 || onPhoto;
        String unsureMarker = number.getStatus() == Status.STATUS_OK ? "" : " ?";
        String tag = number.getText()
                + (omitsConfidence
                        ? unsureMarker
                        : "  " + (int) Math.min(99, 100 * number.getConfidence()) + "%");
        int width = metrics.stringWidth(tag) + 8;
        Stream.of(
                        new Rectangle2D.Double(
                                frame.getX(), frame.getY() - height - 1, width, height),
                        new Rectangle2D.Double(frame.getMaxX() + 1, frame.getY(), width, height),
                        new Rectangle2D.Double(frame.getX(), frame.getMaxY() + 1, width, height))
                .filter(tagArea ->
                        tagArea.y >= 0 && occupiedAreas.stream().noneMatch(tagArea::intersects))
                .findFirst()
                .ifPresent(tagArea -> {
                    occupiedAreas.add(tagArea);
                    g.setColor(getStatusColor(number));
                    g.fill(createRoundedRectangle(tagArea));
                    g.setColor(getColor("paper"));
                    g.drawString(
                            tag, (float) tagArea.x + 4, (float) tagArea.y + metrics.getAscent());
                });
    }

    /** On a photo, a white outline keeps the stroke visible on any background. */
    private void draw(Graphics2D g, Shape shape, BasicStroke stroke, Color color) {
        if (onPhoto) {
            g.setColor(getColor("paper"));
            g.setStroke(new BasicStroke(stroke.getLineWidth() + 2));
            g.draw(shape);
        }
        g.setColor(color);
        g.setStroke(stroke);
        g.draw(shape);
    }

    private Color getStatusColor(Number number) {
        return getColor(number.getStatus() == Status.STATUS_OK ? "ok" : "unsure");
    }

    /** Colours on a photo are independent of the theme, as the photo is. */
    private Color getColor(String name) {
        return Style.getColor(onPhoto ? "photo." + name : name);
    }

    private static Rectangle2D toScreenRectangle(Box box, AffineTransform view, double padding) {
        Rectangle2D screenBounds =
                view.createTransformedShape(PageView.toRectangle(box)).getBounds2D();
        return new Rectangle2D.Double(
                screenBounds.getX() - padding,
                screenBounds.getY() - padding,
                screenBounds.getWidth() + 2 * padding,
                screenBounds.getHeight() + 2 * padding);
    }

    /** Returns an underline for small writing, which a box would obscure. */
    private static Shape createOutline(Rectangle2D frame) {
        double y = frame.getMaxY() - 1;
        return frame.getHeight() < MIN_FRAME_HEIGHT
                ? new Line2D.Double(frame.getX(), y, frame.getMaxX(), y)
                : createRoundedRectangle(frame);
    }

    private static RoundRectangle2D createRoundedRectangle(Rectangle2D area) {
        return new RoundRectangle2D.Double(
                area.getX(), area.getY(), area.getWidth(), area.getHeight(), 6, 6);
    }
}
