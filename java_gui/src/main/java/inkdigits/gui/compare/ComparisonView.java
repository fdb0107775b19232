package inkdigits.gui.compare;

import inkdigits.gui.sketch.AtomicFileWriter;
import inkdigits.gui.widgets.BackgroundTask;
import inkdigits.gui.widgets.FileDialogs;
import inkdigits.gui.widgets.SideWindow;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Reading;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GridLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.Timer;

/** Compares the models' accuracy, latency and memory on the user's drawings. */
public final class ComparisonView {
    private static final String HINT =
            "Type under “Expected”. ✗ is wrong; ≠ differs from the first model.";
    private static final int REFRESH_MILLIS = 100;

    private final ComparisonHistory history;
    private final TextTableModel models = new TextTableModel();
    private final TextTableModel drawings = new TextTableModel();
    private final JTable rows = drawings.createTable("drawings");
    private final LatencyChart chart = new LatencyChart();
    private final JLabel message = Style.createLabel(Style.SECONDARY_TEXT);
    private final SideWindow window;

    /** The visible state: the cells of both tables. */
    public record State(List<List<String>> models, List<List<String>> drawings) {}

    public ComparisonView(Component owner, ComparisonHistory history) {
        this.history = history;
        int gap = Style.scale(8);
        var summary = new JPanel(new GridLayout(0, 1, 0, gap));
        summary.add(new JScrollPane(models.createTable("standings")));
        summary.add(chart);
        summary.setPreferredSize(Style.scaleSize(600, 350));
        Style.applyStyle(rows, "showHorizontalLines: true; intercellSpacing: 1,1; rowHeight: 40");
        rows.setDefaultRenderer(
                Object.class,
                new DrawingCellRenderer(
                        number -> history.getEntries().get(number - 1).thumbnail()));
        var export = new JButton("Export CSV…");
        export.setName("export");
        var files = new FileDialogs(export);
        export.addActionListener(
                _ -> files.chooseFileToSave("comparison", ".csv").ifPresent(this::export));
        var footer = new JPanel(new BorderLayout(gap, 0));
        footer.add(message);
        footer.add(export, BorderLayout.EAST);
        var page = new JPanel(new BorderLayout(0, gap));
        page.add(summary, BorderLayout.NORTH);
        page.add(new JScrollPane(rows));
        page.add(footer, BorderLayout.SOUTH);
        window = new SideWindow(owner, "Compare models", page, Style.scaleSize(720, 680));

        drawings.setEditableColumn(1, this::onExpectedTextEdited);
        // Throttle the refresh, since a response arrives for each pen movement.
        var refresh = new Timer(REFRESH_MILLIS, _ -> refresh());
        refresh.setRepeats(false);
        history.addChangeListener(() -> {
            if (window.isOpen()) {
                refresh.start();
            }
        });
    }

    public void open() {
        message.setText(HINT);
        refresh();
        window.open();
    }

    public State getState() {
        return new State(models.getRows(), drawings.getRows());
    }

    private void refresh() {
        List<ModelStatistics> statistics = history.computeStatistics();
        chart.show(statistics);
        models.show(
                List.of("Model", "Correct", "Median", "p95", "Memory", "On disk"),
                statistics.stream().map(ComparisonView::formatStatistics).toList());
        var header = new ArrayList<>(List.of("Drawing", "Expected"));
        statistics.forEach(row -> header.add(row.model()));
        drawings.show(
                header,
                IntStream.range(0, history.getEntries().size())
                        .mapToObj(row -> formatDrawing(getEntryIndex(row), statistics))
                        .toList());
        rows.getColumnModel().getColumn(0).setMinWidth(Style.scale(Thumbnail.WIDTH + 40));
    }

    private static List<String> formatStatistics(ModelStatistics row) {
        return List.of(
                row.model(),
                row.labelledCount() == 0 ? "" : row.correctCount() + " of " + row.labelledCount(),
                Style.formatMilliseconds(row.getPercentileSeconds(50)),
                Style.formatMilliseconds(row.getPercentileSeconds(95)),
                Style.formatMegabytes(row.latestReading().getLoadBytes()),
                Style.formatMegabytes(row.latestReading().getDiskBytes()));
    }

    private List<String> formatDrawing(int index, List<ModelStatistics> statistics) {
        ComparisonHistory.Entry entry = history.getEntries().get(index);
        var cells = new ArrayList<>(
                List.of(String.valueOf(index + 1), Style.joinRows(entry.expectedText())));
        for (ModelStatistics modelStatistics : statistics) {
            cells.add(entry.findReading(modelStatistics.model())
                    .map(reading -> Style.joinRows(reading.getText()) + getMarker(entry, reading))
                    .orElse(""));
        }
        return cells;
    }

    private static String getMarker(ComparisonHistory.Entry entry, Reading reading) {
        if (entry.expectedText().isEmpty()) {
            return entry.agreesWithFirst(reading) ? "" : DrawingCellRenderer.DIFFERENT;
        }
        return entry.isCorrect(reading) ? "" : DrawingCellRenderer.WRONG;
    }

    /** Returns the history index of {@code row}. The newest entry is in the first row. */
    private int getEntryIndex(int row) {
        return history.getEntries().size() - 1 - row;
    }

    private void onExpectedTextEdited(int row, String typed) {
        String answer = Style.splitRows(typed);
        boolean accepted = answer.isEmpty() || ComparisonHistory.isValidAnswer(answer);
        message.setText(accepted ? HINT : ComparisonHistory.INVALID_ANSWER_MESSAGE);
        if (accepted) {
            history.setExpectedText(
                    Integer.parseInt(drawings.getRows().get(row).getFirst()) - 1, answer);
        }
    }

    private void export(Path file) {
        List<ComparisonHistory.Entry> entries = List.copyOf(history.getEntries());
        BackgroundTask.run(
                () -> {
                    AtomicFileWriter.write(file, ComparisonCsv.format(entries));
                    return "Saved " + file;
                },
                message::setText,
                error -> message.setText("Not saved: " + error));
    }
}
