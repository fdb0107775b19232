package inkdigits.gui.view;

import inkdigits.gui.sketch.CanvasContent;
import inkdigits.gui.sketch.Sketch;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Style;
import java.awt.BasicStroke;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import javax.swing.JPanel;

/** Paints the strokes and the reading's overlay as vector graphics. */
@SuppressWarnings("serial")
final class InkCanvas extends JPanel {
    private static final int MARGIN = 24;
    private static final String HINT = "Draw a number here, or drop a picture";

    private final Sketch sketch;
    private double zoom = 1;
    private ReadingOverlay overlay = ReadingOverlay.NONE;
    private Point cursorPosition;
    private boolean isZoomFixed;

    InkCanvas(Sketch sketch) {
        this.sketch = sketch;
        setName("canvas");
        KeyBindings.makeFocusable(this, "Canvas", this, "0,0,0,0");
        getAccessibleContext()
                .setAccessibleDescription("Draw with the mouse, or with the arrows and Space");
        setPreferredSize(Style.scaleSize(680, 440));
        setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                keepInkInView();
            }
        });
    }

    /** Shrinks the view if the window has become too small for the drawing. */
    void keepInkInView() {
        Rectangle2D ink = sketch.getContent().getBounds();
        double fit = Math.min(getWidth() / ink.getMaxX(), getHeight() / ink.getMaxY());
        zoom = isZoomFixed ? zoom : fit > 0 && fit < 1 ? 0.95 * fit : 1;
        repaint();
    }

    /**
     * Runs {@code change} without refitting the zoom, so that the view does not move under the pen.
     */
    void runWithFixedZoom(Runnable change) {
        isZoomFixed = true;
        change.run();
        isZoomFixed = false;
    }

    /** Shows the keyboard cursor at {@code point}, or hides it if that is null. */
    void showKeyboardCursor(Point point) {
        cursorPosition = point;
        repaint();
    }

    Point2D toContent(Point2D onScreen) {
        return new Point2D.Double(onScreen.getX() / zoom, onScreen.getY() / zoom);
    }

    /** Scales and centres {@code opened}, whose units are arbitrary, unless it already fits. */
    CanvasContent fitToCanvas(CanvasContent opened) {
        Rectangle2D ink = opened.getBounds();
        boolean fits = ink.getMinX() >= 0
                && ink.getMinY() >= 0
                && ink.getMaxX() <= getWidth()
                && ink.getMaxY() <= getHeight()
                && ink.getHeight() > 3 * sketch.getPenWidth();
        return fits || opened.isPicture()
                ? opened
                : opened.applyTransform(createCenteringTransform(ink, 3 * MARGIN));
    }

    void show(ReadingOverlay newOverlay) {
        overlay = newOverlay;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Style.createSmoothGraphics(graphics);
        CanvasContent content = sketch.getContent();
        if (content.strokes().isEmpty()) {
            g.setColor(Style.getColor("secondary"));
            g.setFont(g.getFont().deriveFont(g.getFont().getSize2D() * 1.25f));
            Style.drawCenteredText(g, HINT, getWidth() / 2f, getHeight() / 2f);
        } else {
            var view = AffineTransform.getScaleInstance(zoom, zoom);
            g.setColor(Style.getColor("pen"));
            g.setStroke(new BasicStroke(
                    (float) (sketch.getPenWidth() * zoom),
                    BasicStroke.CAP_ROUND,
                    BasicStroke.JOIN_ROUND));
            content.strokes()
                    .forEach(stroke -> g.draw(stroke.toSmoothPath().createTransformedShape(view)));
            overlay.paint(g, view, sketch.getPenWidth() * zoom / 2 + 6);
        }
        if (cursorPosition != null && hasFocus()) {
            g.setColor(Style.getColor("accent"));
            g.setStroke(new BasicStroke(2));
            g.drawOval(cursorPosition.x - 10, cursorPosition.y - 10, 20, 20);
        }
        g.dispose();
    }

    private AffineTransform createCenteringTransform(Rectangle2D area, int margin) {
        double scale = Math.min(
                Math.max(1, getWidth() - 2 * margin) / area.getWidth(),
                Math.max(1, getHeight() - 2 * margin) / area.getHeight());
        var view = AffineTransform.getTranslateInstance(getWidth() / 2.0, getHeight() / 2.0);
        if (Double.isFinite(scale)) {
            view.scale(scale, scale);
        }
        view.translate(-area.getCenterX(), -area.getCenterY());
        return view;
    }
}
