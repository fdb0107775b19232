package inkdigits.gui.compare;

import inkdigits.v1.Reading;
import java.util.List;

/** One model's statistics over the drawings that it read. {@code seconds} is sorted. */
record ModelStatistics(
        String model,
        List<Double> seconds,
        long correctCount,
        long labelledCount,
        Reading latestReading) {
    static ModelStatistics of(String model, List<ComparisonHistory.Entry> entries) {
        List<Reading> readings = entries.stream()
                .flatMap(entry -> entry.findReading(model).stream())
                .toList();
        List<Boolean> matches = entries.stream()
                .filter(entry -> !entry.expectedText().isEmpty())
                .flatMap(entry -> entry.findReading(model).map(entry::isCorrect).stream())
                .toList();
        return new ModelStatistics(
                model,
                readings.stream().map(Reading::getRecognitionSeconds).sorted().toList(),
                matches.stream().filter(isMatch -> isMatch).count(),
                matches.size(),
                readings.getLast());
    }

    /** Returns a latency percentile, by the nearest-rank method. */
    double getPercentileSeconds(int percent) {
        return seconds.get((int) Math.ceil(seconds.size() * percent / 100.0) - 1);
    }
}
