package inkdigits.gui.compare;

import inkdigits.v1.Reading;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Formats the comparison history as CSV, with a row for each model and drawing. */
final class ComparisonCsv {
    private static final CSVFormat FORMAT = CSVFormat.EXCEL
            .builder()
            .setHeader(
                    "drawing",
                    "model",
                    "text",
                    "status",
                    "confidence",
                    "right_answer",
                    "hit",
                    "recognition_seconds",
                    "round_trip_seconds",
                    "load_bytes",
                    "disk_bytes",
                    "resident_bytes")
            .get();

    private ComparisonCsv() {}

    static String format(List<ComparisonHistory.Entry> entries) throws IOException {
        var text = new StringBuilder("\uFEFF"); // Excel needs the BOM to expect UTF-8.
        try (var table = new CSVPrinter(text, FORMAT)) {
            for (int index = 0; index < entries.size(); index++) {
                ComparisonHistory.Entry entry = entries.get(index);
                for (Reading reading : entry.readings()) {
                    table.printRecord(
                            index + 1,
                            escapeFormula(reading.getModel()),
                            escapeFormula(reading.getText()),
                            reading.getStatus()
                                    .name()
                                    .replace("STATUS_", "")
                                    .toLowerCase(Locale.ROOT),
                            formatDecimal(reading.getConfidence()),
                            escapeFormula(entry.expectedText()),
                            entry.expectedText().isEmpty() ? "" : entry.isCorrect(reading),
                            formatDecimal(reading.getRecognitionSeconds()),
                            formatDecimal(entry.roundTrip().toNanos() / 1e9),
                            reading.getLoadBytes(),
                            reading.getDiskBytes(),
                            entry.residentBytes());
                }
            }
        }
        return text.toString();
    }

    private static String formatDecimal(double value) {
        return String.format(Locale.ROOT, "%.6f", value);
    }

    /**
     * Prefixes an apostrophe if a spreadsheet would evaluate {@code cell}, unless it is a negative
     * number.
     */
    private static String escapeFormula(String cell) {
        boolean isFormula = cell.matches("(?s)[-=+@\\t\\r].*") && !cell.matches("-\\d*[.,]?\\d+");
        return isFormula ? "'" + cell : cell;
    }
}
