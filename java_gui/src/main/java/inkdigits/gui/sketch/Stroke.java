package inkdigits.gui.sketch;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A polyline of at least one point, from pen down to pen up. */
public record Stroke(List<Point2D> points) {
    public Stroke {
        points = List.copyOf(points);
    }

    public Stroke withPoint(Point2D point) {
        return new Stroke(Stream.concat(points.stream(), Stream.of(point)).toList());
    }

    public Rectangle2D getBounds() {
        Point2D first = points.getFirst();
        var bounds = new Rectangle2D.Double(first.getX(), first.getY(), 0, 0);
        points.forEach(bounds::add);
        return bounds;
    }

    public double distanceTo(Point2D point) {
        return IntStream.range(1, points.size())
                .mapToObj(i -> new Line2D.Double(points.get(i - 1), points.get(i)))
                .filter(segment -> !segment.getP1().equals(segment.getP2()))
                .mapToDouble(segment -> segment.ptSegDist(point))
                .reduce(points.getFirst().distance(point), Math::min);
    }

    /** Returns a quadratic spline through the segments' midpoints, which smooths sparse points. */
    public Path2D toSmoothPath() {
        var path = new Path2D.Double();
        Point2D last = points.getFirst();
        path.moveTo(last.getX(), last.getY());
        for (Point2D next : points.subList(1, points.size())) {
            path.quadTo(
                    last.getX(),
                    last.getY(),
                    (last.getX() + next.getX()) / 2,
                    (last.getY() + next.getY()) / 2);
            last = next;
        }
        path.lineTo(last.getX(), last.getY());
        return path;
    }
}
