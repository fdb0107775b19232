package inkdigits.gui.sketch;

import com.google.protobuf.ByteString;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * An immutable snapshot of the canvas: strokes, or one page of a picture file. {@code turn} is the
 * clockwise rotation in degrees, or null for automatic.
 */
public record CanvasContent(
        List<Stroke> strokes, ByteString picture, String name, int page, Integer turn) {
    public static final CanvasContent BLANK = of(List.of());

    public CanvasContent {
        strokes = List.copyOf(strokes);
    }

    public static CanvasContent of(List<Stroke> strokes) {
        return new CanvasContent(strokes, ByteString.EMPTY, "", 0, null);
    }

    public static CanvasContent ofPicture(byte[] file, String name) {
        return new CanvasContent(List.of(), ByteString.copyFrom(file), name, 0, null);
    }

    public CanvasContent withPage(int number) {
        return new CanvasContent(strokes, picture, name, number, null);
    }

    public CanvasContent withRotation(int degrees) {
        return new CanvasContent(strokes, picture, name, page, degrees);
    }

    public boolean isPicture() {
        return !picture.isEmpty();
    }

    /** Returns whether the two have a stroke in common, by the identity of its first point. */
    public boolean sharesStrokesWith(CanvasContent other) {
        Set<Point2D> starts = Collections.newSetFromMap(new IdentityHashMap<>());
        strokes.forEach(stroke -> starts.add(stroke.points().getFirst()));
        return other.strokes.stream()
                .anyMatch(stroke -> starts.contains(stroke.points().getFirst()));
    }

    public Rectangle2D getBounds() {
        return strokes.stream()
                .map(Stroke::getBounds)
                .reduce(Rectangle2D::createUnion)
                .orElseGet(Rectangle2D.Double::new);
    }

    /**
     * Returns the transform from the unit box to the strokes' bounds, preserving the aspect ratio.
     */
    public AffineTransform getUnitToCanvasTransform() {
        Rectangle2D bounds = getBounds();
        double side = Math.max(bounds.getWidth(), bounds.getHeight());
        double scale = side > 0 ? side : 1;
        return new AffineTransform(scale, 0, 0, scale, bounds.getX(), bounds.getY());
    }

    public CanvasContent applyTransform(AffineTransform transform) {
        return of(strokes.stream()
                .map(stroke -> stroke.points().stream().map(p -> transform.transform(p, null)))
                .map(points -> new Stroke(points.toList()))
                .toList());
    }
}
