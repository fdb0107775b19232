package inkdigits.gui.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;

import inkdigits.gui.sketch.CanvasContent;
import inkdigits.gui.sketch.Sketch;
import inkdigits.v1.ReadResponse;
import inkdigits.v1.Status;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonHistoryTest {
    private final Sketch sketch = new Sketch();
    private final ComparisonHistory history = new ComparisonHistory();
    private int strokes;

    private void recordDrawing(String model, String text, double seconds) {
        sketch.beginStroke(new Point2D.Double(1, ++strokes));
        var response = ReadResponse.newBuilder();
        response.getResultBuilder()
                .addReadingsBuilder()
                .setModel(model)
                .setText(text)
                .setStatus(Status.STATUS_OK)
                .setRecognitionSeconds(seconds);
        history.record(sketch.getContent(), null, response.build(), Duration.ofMillis(5));
    }

    private List<String> getTexts() {
        return history.getEntries().stream()
                .map(entry -> entry.readings().getFirst().getText())
                .toList();
    }

    @Test
    void aDrawingIsOneEntryUntilItIsClearedOrAnswered() {
        recordDrawing("ink", "1", 0);
        recordDrawing("ink", "4", 0);
        sketch.replace(CanvasContent.BLANK);
        recordDrawing("ink", "3", 0);
        history.setExpectedText(sketch.getContent(), "3");
        recordDrawing("ink", "38", 0);
        assertEquals(List.of("4", "3", "38"), getTexts());
        assertEquals(
                List.of("", "3", ""),
                history.getEntries().stream().map(e -> e.expectedText()).toList());
    }

    @Test
    void accuracyCountsOnlyLabelledDrawings() {
        for (int index = 1; index <= 20; index++) {
            sketch.replace(CanvasContent.BLANK);
            recordDrawing("ink", "1,5", index);
        }
        history.setExpectedText(0, "1.5");
        history.setExpectedText(1, "15");
        ModelStatistics ink = history.computeStatistics().getFirst();
        assertEquals(List.of(1L, 2L), List.of(ink.correctCount(), ink.labelledCount()));
        assertEquals(
                List.of(10.0, 19.0),
                List.of(ink.getPercentileSeconds(50), ink.getPercentileSeconds(95)));
    }

    @Test
    void csvExportEscapesFormulas() throws IOException {
        recordDrawing("=cmd", "-3 4", 0.001);
        history.setExpectedText(0, "-3,5");
        assertEquals(
                "1,'=cmd,'-3 4,ok,0.000000,\"-3,5\",false,0.001000,0.005000,0,0,0",
                ComparisonCsv.format(history.getEntries()).lines().toList().get(1));
    }
}
