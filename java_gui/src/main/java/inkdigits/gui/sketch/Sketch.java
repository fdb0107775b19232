package inkdigits.gui.sketch;

import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** The document model: its content, undo history and change listeners. */
public final class Sketch {
    private static final int MAX_UNDO_STEPS = 500;

    private final Deque<CanvasContent> undoStack = new ArrayDeque<>();
    private final Deque<CanvasContent> redoStack = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private CanvasContent content = CanvasContent.BLANK;
    private int penWidth = 10;

    public CanvasContent getContent() {
        return content;
    }

    public int getPenWidth() {
        return penWidth;
    }

    public void setPenWidth(int width) {
        penWidth = width;
        setContent(content);
    }

    public void addChangeListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Replaces the content, as one undoable step. */
    public void replace(CanvasContent next) {
        if (next.equals(content)) {
            return;
        }
        undoStack.push(content);
        if (undoStack.size() > MAX_UNDO_STEPS) {
            undoStack.removeLast();
        }
        redoStack.clear();
        setContent(next);
    }

    /** Changes the page or the rotation, without adding an undo step. */
    public void replaceWithoutHistory(CanvasContent sameInk) {
        setContent(sameInk);
    }

    public void beginStroke(Point2D point) {
        var strokes = new ArrayList<>(content.strokes());
        strokes.add(new Stroke(List.of(point)));
        replace(CanvasContent.of(strokes));
    }

    /** Appends {@code point} to the last stroke, within the undo step of {@link #beginStroke}. */
    public void extendStroke(Point2D point) {
        var strokes = new ArrayList<>(content.strokes());
        strokes.add(strokes.removeLast().withPoint(point));
        setContent(CanvasContent.of(strokes));
    }

    public void eraseStrokeNear(Point2D point, double radius) {
        var strokes = new ArrayList<>(content.strokes());
        IntStream.range(0, strokes.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> strokes.get(i).distanceTo(point)))
                .filter(nearest -> strokes.get(nearest).distanceTo(point) <= radius)
                .ifPresent(nearest -> {
                    strokes.remove(nearest.intValue());
                    replace(CanvasContent.of(strokes));
                });
    }

    public boolean canUndo() {
        return !undoStack.isEmpty();
    }

    public boolean canRedo() {
        return !redoStack.isEmpty();
    }

    public void undo() {
        moveInHistory(undoStack, redoStack);
    }

    public void redo() {
        moveInHistory(redoStack, undoStack);
    }

    private void moveInHistory(Deque<CanvasContent> from, Deque<CanvasContent> to) {
        if (!from.isEmpty()) {
            to.push(content);
            setContent(from.pop());
        }
    }

    private void setContent(CanvasContent next) {
        content = next;
        listeners.forEach(Runnable::run);
    }
}
