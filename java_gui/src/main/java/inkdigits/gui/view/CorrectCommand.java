package inkdigits.gui.view;

import inkdigits.gui.compare.ComparisonHistory;
import inkdigits.gui.sketch.CanvasContent;
import inkdigits.gui.sketch.ExampleWriter;
import inkdigits.gui.sketch.Sketch;
import inkdigits.gui.sketch.SketchFiles;
import inkdigits.gui.widgets.BackgroundTask;
import inkdigits.gui.widgets.FileDialogs;
import inkdigits.gui.widgets.Style;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.prefs.Preferences;
import javax.swing.JCheckBox;
import javax.swing.JOptionPane;

/** Prompts for the correct text, and optionally saves the input as a training example. */
final class CorrectCommand {
    private static final Preferences PREFERENCES = Preferences.userNodeForPackage(Theme.class);
    private static final String DIRECTORY_KEY = "correctionsFolder";
    private static final DateTimeFormatter TIMESTAMP_FORMAT =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS");

    private final Sketch sketch;
    private final PicturePanel picture;
    private final ReadingPanel reading;
    private final BiConsumer<CanvasContent, String> onCorrection;
    private final FileDialogs dialogs;

    CorrectCommand(
            Sketch sketch,
            PicturePanel picture,
            ReadingPanel reading,
            BiConsumer<CanvasContent, String> onCorrection) {
        this.sketch = sketch;
        this.picture = picture;
        this.reading = reading;
        this.onCorrection = onCorrection;
        dialogs = new FileDialogs(reading.getPanel());
    }

    void promptForText() {
        CanvasContent content = sketch.getContent();
        // A photo may contain private data, so saving it is opt-in.
        var keepCheckBox = new JCheckBox("Keep it as an example to train on", !content.isPicture());
        keepCheckBox.setMnemonic('K');
        Object typed = Style.joinRows(reading.getReading());
        String question = "What does it say? Put | between rows.";
        while (true) {
            typed = JOptionPane.showInputDialog(
                    reading.getPanel(),
                    new Object[] {question, keepCheckBox},
                    "Correct the reading",
                    JOptionPane.PLAIN_MESSAGE,
                    null,
                    null,
                    typed);
            if (typed == null) {
                return;
            }
            String text = Style.splitRows(typed.toString());
            if (ComparisonHistory.isValidAnswer(text)) {
                onCorrection.accept(content, text);
                if (keepCheckBox.isSelected()) {
                    resolveDirectory()
                            .ifPresent(directory -> saveExample(content, text, directory));
                }
                return;
            }
            question = ComparisonHistory.INVALID_ANSWER_MESSAGE;
        }
    }

    Optional<Path> chooseDirectory() {
        Optional<Path> directory = dialogs.chooseDirectory(
                PREFERENCES.get(DIRECTORY_KEY, null), "Keep corrections here");
        directory.ifPresent(path -> PREFERENCES.put(DIRECTORY_KEY, path.toString()));
        return directory;
    }

    private Optional<Path> resolveDirectory() {
        return Optional.ofNullable(PREFERENCES.get(DIRECTORY_KEY, null))
                .map(Path::of)
                .filter(Files::isDirectory)
                .or(this::chooseDirectory);
    }

    private void saveExample(CanvasContent content, String label, Path directory) {
        int penWidth = sketch.getPenWidth();
        byte[] page = picture.getJpeg();
        BackgroundTask.run(
                () -> {
                    if (!content.isPicture()) {
                        Path file = Files.createDirectories(directory)
                                .resolve(TIMESTAMP_FORMAT.format(LocalDateTime.now()) + ".json");
                        SketchFiles.save(file, content, penWidth, label);
                        return file;
                    }
                    if (page.length == 0) {
                        throw new IllegalStateException("the page has not been read");
                    }
                    // A labels.csv must list every file in its directory, so use a subdirectory.
                    ExampleWriter.save(
                            List.of(new ExampleWriter.Example(page, label)),
                            directory.resolve("pictures"));
                    return directory.resolve("pictures");
                },
                saved -> reading.showMessage("Corrected by you, and kept in " + saved, "ok"),
                message -> reading.showMessage("Corrected, but not kept: " + message, "error"));
    }
}
