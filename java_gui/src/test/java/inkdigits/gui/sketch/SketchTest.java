package inkdigits.gui.sketch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SketchTest {
    private final Sketch sketch = new Sketch();

    private void drawLine(double x0, double y0, double x1, double y1) {
        sketch.beginStroke(new Point2D.Double(x0, y0));
        sketch.extendStroke(new Point2D.Double(x1, y1));
    }

    @Test
    void undoAndRedoRetraceEveryStep() {
        var random = new Random(7);
        var states = new ArrayList<CanvasContent>();
        for (int step = 0; step < 60; step++) {
            states.add(sketch.getContent());
            if (step % 7 == 6) {
                sketch.replace(CanvasContent.BLANK);
            } else {
                drawLine(random.nextInt(99), random.nextInt(99), random.nextInt(99), step);
            }
        }
        CanvasContent last = sketch.getContent();
        for (int step = states.size() - 1; step >= 0; step--) {
            sketch.undo();
            assertEquals(states.get(step), sketch.getContent());
        }
        assertFalse(sketch.canUndo());
        states.forEach(state -> sketch.redo());
        assertEquals(last, sketch.getContent());
    }

    @Test
    void erasingTakesOnlyTheNearestStrokeEvenBetweenItsPoints() {
        drawLine(0, 0, 0, 100);
        drawLine(8, 0, 8, 100);
        Stroke left = sketch.getContent().strokes().getFirst();
        sketch.eraseStrokeNear(new Point2D.Double(50, 50), 10);
        assertEquals(2, sketch.getContent().strokes().size());
        sketch.eraseStrokeNear(new Point2D.Double(6, 50), 10);
        assertEquals(List.of(left), sketch.getContent().strokes());
    }

    @Test
    void aSavedDrawingOpensUnchanged(@TempDir Path directory) throws IOException {
        drawLine(1.5, 2, 30, 40.25);
        Path file = directory.resolve("seven.json");
        SketchFiles.save(file, sketch.getContent(), 10, "7");
        assertEquals(
                "{\"inkdigits_format\":1,\"label\":\"7\",\"pen_width\":10,"
                        + "\"strokes\":[[[1.5,2.0],[30.0,40.25]]]}\n",
                Files.readString(file));
        assertEquals(sketch.getContent(), SketchFiles.open(file));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{",
                "[]",
                "{}",
                "null",
                "{\"strokes\": [[[1]]]}",
                "{\"strokes\": [[[1, NaN]]]}",
                "{\"strokes\": [[[1, null]]]}",
                "{\"strokes\": [[null]]}",
                "{\"strokes\": [[[1, \"x\"]]]}"
            })
    void aBadFileIsRefused(String text, @TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("bad.json"), text);
        assertThrows(IOException.class, () -> SketchFiles.open(file));
    }
}
