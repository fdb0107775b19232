package inkdigits.gui.widgets;

import inkdigits.v1.Box;
import inkdigits.v1.Preview;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BiConsumer;
import javax.imageio.ImageIO;
import javax.swing.Action;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/**
 * A zoomable, pannable and rotatable page with boxes on it. Coordinates are in the file's units.
 */
@SuppressWarnings("serial")
public final class PageView extends JPanel {
    private static final int MAX_CLICK_DISTANCE = 4;
    private static final int PAN_STEP = 60;

    /** A box to draw. {@code color} is the name of a theme colour. */
    public record Frame(Rectangle2D box, String color, boolean selected) {}

    private String hint;
    private BufferedImage image;
    private double unitsPerPixel = 1;
    private int quarterTurns;
    private double zoom = 1;
    private Point2D viewCenter = new Point2D.Double();
    private List<Frame> frames = List.of();
    private BiConsumer<Graphics2D, AffineTransform> overlayPainter = (g, view) -> {};
    private Rectangle2D draggedBox;

    /**
     * A left drag draws a box for {@code onBox}, or pans if that is null. A right drag always pans.
     */
    public PageView(
            String hint,
            BiConsumer<Point2D, MouseEvent> onClick,
            BiConsumer<Rectangle2D, MouseEvent> onBox) {
        this.hint = hint;
        setName("page");
        KeyBindings.makeFocusable(this, "The page", this, "0,0,0,0");
        KeyBindings.bindArrowKeys(
                this,
                WHEN_FOCUSED,
                0,
                (dx, dy) -> panTo(
                        viewCenter,
                        new Point(
                                getWidth() / 2 - PAN_STEP * dx, getHeight() / 2 - PAN_STEP * dy)));
        setPreferredSize(Style.scaleSize(520, 560));
        var mouse = new MouseHandler(onClick, onBox);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
    }

    public static Rectangle2D toRectangle(Box box) {
        return new Rectangle2D.Double(
                box.getLeft(),
                box.getTop(),
                box.getRight() - box.getLeft(),
                box.getBottom() - box.getTop());
    }

    public static BufferedImage decodeImage(Preview preview) {
        try {
            return ImageIO.read(preview.getJpeg().newInput());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Shows {@code newImage}, which may be null. {@code scale} is in file units per pixel. */
    public void show(BufferedImage newImage, double scale, int degrees) {
        image = newImage;
        unitsPerPixel = scale;
        quarterTurns = degrees / 90;
        fitPage();
    }

    /** Sets a painter, which receives the transform from the file's units to the screen. */
    public void setOverlayPainter(BiConsumer<Graphics2D, AffineTransform> painter) {
        overlayPainter = painter;
        repaint();
    }

    public List<Action> createZoomActions() {
        return List.of(
                KeyBindings.createAction(
                        "Zoom out", KeyEvent.VK_MINUS, Style.SHORTCUT, () -> zoomBy(0.7)),
                KeyBindings.createAction(
                        "Zoom in", KeyEvent.VK_EQUALS, Style.SHORTCUT, () -> zoomBy(1 / 0.7)),
                KeyBindings.createAction("Fit", KeyEvent.VK_0, Style.SHORTCUT, this::fitPage));
    }

    /** Sets the text that is shown while there is no image. */
    public void setHint(String newHint) {
        hint = newHint;
    }

    public void setFrames(List<Frame> newFrames) {
        frames = newFrames;
        repaint();
    }

    private void fitPage() {
        zoom = 1;
        viewCenter =
                new Point2D.Double(getPageBounds().getCenterX(), getPageBounds().getCenterY());
        repaint();
    }

    private void zoomBy(double factor) {
        zoom = Math.clamp(zoom * factor, 0.5, 16);
        repaint();
    }

    public void rotate() {
        quarterTurns++;
        repaint();
    }

    /** Centres {@code box} unless it is already visible. */
    public void scrollToBox(Rectangle2D box) {
        if (!getVisibleRect()
                .contains(getPageToScreenTransform().createTransformedShape(box).getBounds2D())) {
            viewCenter = new Point2D.Double(box.getCenterX(), box.getCenterY());
            repaint();
        }
    }

    public Rectangle2D getPageBounds() {
        return image == null
                ? new Rectangle2D.Double(0, 0, 1, 1)
                : new Rectangle2D.Double(
                        0, 0, image.getWidth() * unitsPerPixel, image.getHeight() * unitsPerPixel);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Style.createSmoothGraphics(graphics);
        if (image == null) {
            g.setColor(Style.getColor("secondary"));
            Style.drawCenteredText(g, hint, getWidth() / 2f, getHeight() / 2f);
        } else {
            AffineTransform view = getPageToScreenTransform();
            var pixels = new AffineTransform(view);
            pixels.scale(unitsPerPixel, unitsPerPixel);
            g.setRenderingHint(
                    RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.drawImage(image, pixels, null);
            frames.forEach(frame -> paintFrame(g, view, frame));
            overlayPainter.accept(g, view);
            if (draggedBox != null) {
                paintFrame(g, view, new Frame(draggedBox, "accent", true));
            }
        }
        g.dispose();
    }

    private static void paintFrame(Graphics2D g, AffineTransform view, Frame frame) {
        var shape = view.createTransformedShape(frame.box());
        Color color = Style.getColor(frame.color());
        g.setColor(new Color(color.getRGB() & 0xFFFFFF | 0x24000000, true));
        g.fill(shape);
        g.setColor(frame.selected() ? Style.getColor("accent") : color);
        g.setStroke(new BasicStroke(frame.selected() ? 3.5f : 1.2f));
        g.draw(shape);
    }

    private AffineTransform getPageToScreenTransform() {
        boolean sideways = quarterTurns % 2 == 1;
        double width = sideways ? getPageBounds().getHeight() : getPageBounds().getWidth();
        double height = sideways ? getPageBounds().getWidth() : getPageBounds().getHeight();
        double scale = 0.97
                * zoom
                * Math.min(Math.max(1, getWidth()) / width, Math.max(1, getHeight()) / height);
        var view = AffineTransform.getTranslateInstance(getWidth() / 2.0, getHeight() / 2.0);
        view.scale(scale, scale);
        view.quadrantRotate(quarterTurns);
        view.translate(-viewCenter.getX(), -viewCenter.getY());
        return view;
    }

    private Point2D toPagePoint(Point onScreen) {
        try {
            return getPageToScreenTransform().inverseTransform(onScreen, new Point2D.Double());
        } catch (NoninvertibleTransformException error) {
            throw new IllegalStateException("the view's scale is never zero", error);
        }
    }

    /** Pans so that {@code point} on the page is under {@code pointer}. */
    private void panTo(Point2D point, Point pointer) {
        Point2D now = toPagePoint(pointer);
        viewCenter = new Point2D.Double(
                viewCenter.getX() + point.getX() - now.getX(),
                viewCenter.getY() + point.getY() - now.getY());
        repaint();
    }

    private final class MouseHandler extends MouseAdapter {
        private final BiConsumer<Point2D, MouseEvent> onClick;
        private final BiConsumer<Rectangle2D, MouseEvent> onBox;
        private Point pressPosition;
        private Point2D anchor;

        MouseHandler(
                BiConsumer<Point2D, MouseEvent> onClick,
                BiConsumer<Rectangle2D, MouseEvent> onBox) {
            this.onClick = onClick;
            this.onBox = onBox;
        }

        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            pressPosition = event.getPoint();
            anchor = toPagePoint(pressPosition);
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (onBox != null && image != null && SwingUtilities.isLeftMouseButton(event)) {
                draggedBox = new Rectangle2D.Double();
                draggedBox.setFrameFromDiagonal(anchor, toPagePoint(event.getPoint()));
                repaint();
            } else {
                panTo(anchor, event.getPoint());
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (pressPosition.distance(event.getPoint()) < MAX_CLICK_DISTANCE) {
                onClick.accept(anchor, event);
            } else if (draggedBox != null && draggedBox.intersects(getPageBounds())) {
                onBox.accept(draggedBox.createIntersection(getPageBounds()), event);
            }
            draggedBox = null;
            repaint();
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            Point2D under = toPagePoint(event.getPoint());
            zoomBy(Math.pow(0.85, event.getPreciseWheelRotation()));
            panTo(under, event.getPoint());
        }
    }
}
