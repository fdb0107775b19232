package inkdigits.gui.view;

import inkdigits.gui.sketch.CanvasContent;
import inkdigits.gui.sketch.Sketch;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Style;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Converts mouse and arrow-key input to strokes, and erases strokes. */
final class PenController extends MouseAdapter {
    private static final int ERASER_RADIUS = 10;
    private static final int STEP = 20;

    private final Sketch sketch;
    private final InkCanvas canvas;
    private final Point cursorPosition = new Point(6 * STEP, 6 * STEP);
    private boolean erasing;
    /** The content after this controller's last change, or null if the pen is up. */
    private CanvasContent contentInProgress;

    PenController(Sketch sketch, InkCanvas canvas) {
        this.sketch = sketch;
        this.canvas = canvas;
        canvas.addMouseListener(this);
        canvas.addMouseMotionListener(this);
        KeyBindings.bindArrowKeys(canvas, JComponent.WHEN_FOCUSED, 0, this::moveCursor);
        KeyBindings.bindKey(canvas, KeyEvent.VK_DELETE, () -> eraseStroke(cursorPosition));
        KeyBindings.bindKey(canvas, KeyEvent.VK_SPACE, () -> {
            canvas.showKeyboardCursor(cursorPosition);
            if (isDown()) {
                contentInProgress = null;
            } else {
                beginStroke(cursorPosition);
            }
        });
    }

    void toggleEraser() {
        erasing = !erasing;
        canvas.setCursor(
                Cursor.getPredefinedCursor(erasing ? Cursor.HAND_CURSOR : Cursor.CROSSHAIR_CURSOR));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.requestFocusInWindow();
        canvas.showKeyboardCursor(null);
        if (SwingUtilities.isRightMouseButton(event)) {
            eraseStroke(event.getPoint());
        } else if (SwingUtilities.isLeftMouseButton(event)) {
            beginStroke(event.getPoint());
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        extendStroke(event.getPoint());
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        contentInProgress = null;
    }

    /** Returns false after any other change of the content, such as an undo. */
    boolean isDown() {
        return contentInProgress == sketch.getContent();
    }

    private void moveCursor(int dx, int dy) {
        cursorPosition.x = Math.clamp(cursorPosition.x + dx * STEP, 0, canvas.getWidth());
        cursorPosition.y = Math.clamp(cursorPosition.y + dy * STEP, 0, canvas.getHeight());
        canvas.showKeyboardCursor(cursorPosition);
        extendStroke(cursorPosition);
    }

    private void beginStroke(Point point) {
        if (erasing) {
            eraseStroke(point);
        } else if (!sketch.getContent().isPicture()) {
            canvas.runWithFixedZoom(() -> sketch.beginStroke(canvas.toContent(point)));
            contentInProgress = sketch.getContent();
        }
    }

    private void extendStroke(Point point) {
        if (isDown()) {
            canvas.runWithFixedZoom(() -> sketch.extendStroke(canvas.toContent(point)));
            contentInProgress = sketch.getContent();
        }
    }

    private void eraseStroke(Point point) {
        double radius = sketch.getPenWidth() / 2.0 + Style.scale(ERASER_RADIUS);
        sketch.eraseStrokeNear(canvas.toContent(point), radius);
    }
}
