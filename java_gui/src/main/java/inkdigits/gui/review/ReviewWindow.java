package inkdigits.gui.review;

import static inkdigits.gui.widgets.KeyBindings.createAction;

import inkdigits.gui.remote.ReviewClient;
import inkdigits.gui.sketch.ExampleWriter;
import inkdigits.gui.widgets.BackgroundTask;
import inkdigits.gui.widgets.DocumentWindow;
import inkdigits.gui.widgets.FileDialogs;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.JobSpec;
import inkdigits.v1.OpenJobResponse;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JProgressBar;
import javax.swing.JToolBar;

/**
 * The review view's window and its commands: opening a job and exporting.
 */
public final class ReviewWindow {
    private static final int PROGRESS_STEPS = 1000;
    private static final int MAX_STATE_ROWS = 200;

    private final ReviewClient client;
    private final DocumentWindow window = new DocumentWindow("Review pages");
    private final ReviewPanel review;
    private final FileDialogs dialogs;
    private final JProgressBar progressBar = new JProgressBar(0, PROGRESS_STEPS);
    private final JButton formButton;
    private JobSpec job = JobSpec.getDefaultInstance();
    private JobLoader loader;

    /** The visible state. {@code rows} holds the first rows, each with its source in front. */
    public record State(
            String message,
            boolean busy,
            int rowCount,
            List<List<String>> rows,
            int unsureCount,
            String value,
            List<List<Integer>> selection) {}

    public ReviewWindow(Component owner, ReviewClient client) {
        this.client = client;
        review = new ReviewPanel(client, window::showMessage);
        dialogs = new FileDialogs(review.getPanel());
        Action chooseForm = createAction(
                "Form…",
                KeyEvent.VK_F,
                Style.SHORTCUT,
                () -> dialogs.chooseDirectory(null, "Use this form").ifPresent(this::setForm));
        Action openPages =
                createAction("Open pages…", KeyEvent.VK_O, Style.SHORTCUT, this::choosePages);
        Action export =
                createAction("Export…", KeyEvent.VK_S, Style.SHORTCUT, this::chooseExportFile);
        window.addMenu(
                "File",
                'F',
                chooseForm,
                createAction(
                        "No form",
                        KeyEvent.VK_N,
                        Style.SHORTCUT,
                        () -> openJob(job.toBuilder().clearFormDirectory().build())),
                openPages,
                createAction("Reload", KeyEvent.VK_F5, 0, () -> openJob(job)),
                export,
                createAction("Save examples…", KeyEvent.VK_E, Style.SHORTCUT, this::saveExamples));
        formButton = window.addButton(chooseForm);
        window.addButton(openPages);
        window.addButton(export);
        addReviewCommands();
        Style.setAccessibleName(progressBar, "Pages read").setVisible(false);
        review.getPanel().add(progressBar, BorderLayout.NORTH);
        window.setContent(
                owner,
                review.getPage().getPageView(),
                review.getPanel(),
                createAction(
                        "Show or hide values",
                        KeyEvent.VK_L,
                        Style.SHORTCUT,
                        review.getPage()::toggleValues));
        review.focusCells(); // Otherwise early keys would work the toolbar.
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowDeactivated(WindowEvent event) {
                review.commitPendingEdit();
            }
        });
    }

    public void open() {
        window.open();
    }

    /** Calls {@code listener} when the user closes the window, after any typed value is stored. */
    public void addCloseListener(Runnable listener) {
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                review.commitPendingEdit();
                listener.run();
            }
        });
    }

    public void setForm(Path directory) {
        openJob(job.toBuilder().setFormDirectory(directory.toString()).build());
    }

    /** Replaces the open job. Pages that were read before come from the job store. */
    public void openJob(JobSpec newJob) {
        if (loader != null) {
            loader.abandon();
        }
        review.clear();
        job = newJob;
        formButton.setText(
                job.getFormDirectory().isEmpty()
                        ? "Form…"
                        : "Form: " + new File(job.getFormDirectory()).getName());
        window.showMessage("Reading…", "secondary");
        progressBar.setValue(0);
        progressBar.setVisible(true);
        loader = new JobLoader(client, job, this::onSheetRead, this::onJobLoaded);
        loader.execute();
    }

    public State getState() {
        ReviewTableModel model = review.getModel();
        List<List<String>> rows = IntStream.range(0, Math.min(MAX_STATE_ROWS, model.getRowCount()))
                .mapToObj(model::formatRow)
                .toList();
        List<List<Integer>> selection = review.getEditor().getCells().stream()
                .map(cell -> List.of(cell.row(), cell.column() + 1))
                .toList();
        return new State(
                window.getMessage(),
                progressBar.isVisible(),
                model.getRowCount(),
                rows,
                model.getUnsureCount(),
                review.getEditor().getText(),
                selection);
    }

    private void addReviewCommands() {
        Action undo = createAction("Undo", KeyEvent.VK_Z, Style.SHORTCUT, review::undo);
        Action acceptVisible = createAction(
                "Accept visible", KeyEvent.VK_ENTER, Style.SHORTCUT, review::acceptVisible);
        Action previous = createAction(
                "Previous doubt",
                KeyEvent.VK_F3,
                InputEvent.SHIFT_DOWN_MASK,
                () -> review.selectUnsureCell(false));
        Action next =
                createAction("Next doubt", KeyEvent.VK_F3, 0, () -> review.selectUnsureCell(true));
        window.addMenu(
                "Edit",
                'E',
                undo,
                createAction("Accept selection (Enter)", review::acceptSelection),
                createAction("Clear selection (Delete)", review::clearSelection),
                acceptVisible,
                createAction("Select column (Ctrl+Space)", review::selectColumn));
        window.addMenu("Table", 'T', createTableActions());
        window.addMenu(
                "Go",
                'G',
                next,
                previous,
                createAction(
                        "Next page",
                        KeyEvent.VK_CLOSE_BRACKET,
                        Style.SHORTCUT,
                        () -> review.selectAdjacentSheet(1)),
                createAction(
                        "Previous page",
                        KeyEvent.VK_OPEN_BRACKET,
                        Style.SHORTCUT,
                        () -> review.selectAdjacentSheet(-1)),
                createAction(
                        "Grid or gallery", KeyEvent.VK_G, Style.SHORTCUT, review::toggleGallery));
        window.addToToolBar(new JToolBar.Separator());
        List.of(undo, previous, next, acceptVisible).forEach(window::addButton);
    }

    /** Each operation's key edits rows, and with Shift columns. */
    private Action[] createTableActions() {
        record Operation(String label, int key) {}
        var operations = List.of(
                new Operation("Split", KeyEvent.VK_K),
                new Operation("Merge", KeyEvent.VK_M),
                new Operation("Delete", KeyEvent.VK_DELETE));
        var actions = new ArrayList<Action>();
        for (boolean editsColumns : List.of(false, true)) {
            int modifiers = Style.SHORTCUT | (editsColumns ? InputEvent.SHIFT_DOWN_MASK : 0);
            for (Operation operation : operations) {
                String name = operation.label().toLowerCase(Locale.ROOT);
                String label = operation.label() + (editsColumns ? " columns" : " rows");
                actions.add(createAction(
                        label,
                        operation.key(),
                        modifiers,
                        () -> review.editTable(name, editsColumns)));
            }
        }
        return actions.toArray(Action[]::new);
    }

    private void choosePages() {
        dialogs.chooseFilesOrDirectories("Open pages")
                .ifPresent(paths -> openJob(job.toBuilder()
                        .clearInputPaths()
                        .addAllInputPaths(paths.stream().map(Path::toString).toList())
                        .build()));
    }

    private void onSheetRead(OpenJobResponse response) {
        if (!response.hasSheet()) {
            review.setAssemblyDoubtCount(response.getAssemblyDoubtCount());
            return;
        }
        review.addSheet(response.getSheet());
        progressBar.setValue((int) (PROGRESS_STEPS * response.getProgress()));
        if (!window.isShowingError()) {
            window.showMessage(
                    "Reading… " + Style.formatCount(review.getModel().getSheetCount(), "page")
                            + " so far, which you can check already.",
                    "secondary");
        }
    }

    private void onJobLoaded(String error) {
        progressBar.setVisible(false);
        if (!error.isEmpty()) {
            window.showMessage("Cannot read the job: " + error, "error");
        } else if (job.getInputPathsCount() == 0) {
            window.showMessage(
                    job.getFormDirectory().isEmpty()
                            ? "Open pages, and their tables will be found"
                            : "Now open its copies",
                    "secondary");
        } else if (!window.isShowingError()) {
            review.showSummary();
        }
    }

    private void chooseExportFile() {
        if (review.commitPendingEdit()) {
            dialogs.chooseOutputPath("results", ".xlsx", ".csv")
                    .ifPresent(file -> export(file, false));
        }
    }

    /** Asks for confirmation only if replacing {@code file} would lose something, and says what. */
    private void export(Path file, boolean overwrite) {
        window.showMessage("Exporting…", "secondary");
        BackgroundTask.run(
                () -> client.exportJob(file, overwrite),
                conflict -> {
                    if (conflict.isEmpty()) {
                        window.showMessage("Wrote " + file, "ok");
                        return;
                    }
                    window.showMessage("Not exported: " + conflict, "error");
                    if (dialogs.confirmLoss(conflict + ".", "Replace")) {
                        export(file, true);
                    }
                },
                message -> window.showMessage("Not exported: " + message, "error"));
    }

    private void saveExamples() {
        review.commitPendingEdit();
        dialogs.chooseDirectory(null, "Keep examples here").ifPresent(this::saveExamplesTo);
    }

    private void saveExamplesTo(Path directory) {
        BackgroundTask.run(
                () -> ExampleWriter.save(client.listExamples(), directory),
                count -> window.showMessage(
                        "Saved " + Style.formatCount(count, "new example") + " in " + directory,
                        "ok"),
                message -> window.showMessage("Not saved: " + message, "error"));
    }
}
