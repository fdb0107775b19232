package inkdigits.gui.compare;

import inkdigits.gui.sketch.CanvasContent;
import inkdigits.v1.ReadResponse;
import inkdigits.v1.Reading;
import inkdigits.v1.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.swing.Icon;

/** The models' readings of each drawing in this session, kept in memory only. */
public final class ComparisonHistory {
    public static final String INVALID_ANSWER_MESSAGE =
            "Write digits, with any of . , - + / : % = ( ) $";

    private final List<Entry> entries = new ArrayList<>();
    private CanvasContent latestContent = CanvasContent.BLANK;
    private Runnable listener = () -> {};

    /** One drawing's results. {@code expectedText} is empty until the user enters it. */
    record Entry(
            Icon thumbnail,
            List<Reading> readings,
            Duration roundTrip,
            long residentBytes,
            String expectedText) {
        Optional<Reading> findReading(String model) {
            return readings.stream()
                    .filter(reading -> reading.getModel().equals(model))
                    .findFirst();
        }

        /**
         * Compares with the expected text, treating a comma as a point and a newline as a space.
         */
        boolean isCorrect(Reading reading) {
            return normalizeText(reading.getText()).equals(normalizeText(expectedText));
        }

        boolean agreesWithFirst(Reading reading) {
            return normalizeText(reading.getText())
                    .equals(normalizeText(readings.getFirst().getText()));
        }

        private static String normalizeText(String text) {
            return text.strip().replace(',', '.').replaceAll("\\s+", " ");
        }
    }

    /** Returns whether {@code text} has a digit, and only characters that the models can output. */
    public static boolean isValidAnswer(String text) {
        return text.matches("[-.,+/:%=()$\\s0-9]+") && text.matches("(?s).*[0-9].*");
    }

    /**
     * Adds an entry, or replaces the last one if {@code content} extends it and it has no expected
     * text.
     */
    public void record(
            CanvasContent content, Icon thumbnail, ReadResponse response, Duration roundTrip) {
        if (response.getResult().getReadings(0).getStatus() == Status.STATUS_EMPTY) {
            return;
        }
        String expectedText = "";
        if (content.equals(latestContent)
                || content.sharesStrokesWith(latestContent)
                        && getLastEntry().expectedText().isEmpty()) {
            expectedText = entries.removeLast().expectedText();
        }
        List<Reading> readings = response.getResult().getReadingsList().stream()
                .map(reading -> reading.toBuilder().clearCharacters().build())
                .toList();
        long resident = response.getUsage().getResidentBytes();
        entries.add(new Entry(thumbnail, readings, roundTrip, resident, expectedText));
        latestContent = content;
        listener.run();
    }

    /** Sets the last entry's expected text, if {@code content} is that entry's. */
    public void setExpectedText(CanvasContent content, String expectedText) {
        if (!entries.isEmpty() && content.equals(latestContent)) {
            setExpectedText(entries.size() - 1, expectedText);
        }
    }

    void setExpectedText(int index, String expectedText) {
        Entry old = entries.get(index);
        entries.set(
                index,
                new Entry(
                        old.thumbnail(),
                        old.readings(),
                        old.roundTrip(),
                        old.residentBytes(),
                        expectedText));
        listener.run();
    }

    void addChangeListener(Runnable newListener) {
        listener = newListener;
    }

    List<Entry> getEntries() {
        return Collections.unmodifiableList(entries);
    }

    List<ModelStatistics> computeStatistics() {
        return entries.stream()
                .flatMap(entry -> entry.readings().stream())
                .map(Reading::getModel)
                .distinct()
                .map(model -> ModelStatistics.of(model, entries))
                .toList();
    }

    private Entry getLastEntry() {
        return entries.getLast();
    }
}
