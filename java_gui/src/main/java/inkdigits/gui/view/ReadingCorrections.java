package inkdigits.gui.view;

import inkdigits.gui.sketch.CanvasContent;
import inkdigits.v1.Reading;
import inkdigits.v1.Status;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The user's corrected text for each canvas content, kept in memory. */
final class ReadingCorrections {
    private final Map<CanvasContent, String> texts = new HashMap<>();

    void put(CanvasContent content, String text) {
        texts.put(content, text);
    }

    Optional<String> find(CanvasContent content) {
        return texts.isEmpty() ? Optional.empty() : Optional.ofNullable(texts.get(content));
    }

    /**
     * Returns {@code reading} with {@code text}. The numbers keep their boxes unless their count
     * changes.
     */
    static Reading applyToReading(Reading reading, String text) {
        Reading.Builder corrected = reading.toBuilder().setText(text).clearCharacters();
        String[] numbers = text.split("\\s+");
        if (numbers.length != reading.getNumbersCount()) {
            return corrected.clearNumbers().build();
        }
        for (int index = 0; index < numbers.length; index++) {
            corrected
                    .getNumbersBuilder(index)
                    .setText(numbers[index])
                    .setStatus(Status.STATUS_OK)
                    .setConfidence(1);
        }
        return corrected.build();
    }
}
