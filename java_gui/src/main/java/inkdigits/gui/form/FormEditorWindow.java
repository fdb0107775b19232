package inkdigits.gui.form;

import static inkdigits.gui.widgets.KeyBindings.createAction;

import inkdigits.gui.remote.ReviewClient;
import inkdigits.gui.widgets.BackgroundTask;
import inkdigits.gui.widgets.DocumentWindow;
import inkdigits.gui.widgets.FileDialogs;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.FormField;
import inkdigits.v1.SaveFormRequest;
import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Action;

/** The form editor's window and its commands: opening a blank or a saved form, and saving. */
public final class FormEditorWindow {
    private static final String HINT = "Click a grey box or drag a new one, then type its name. "
            + "Shift+drag adds a column or grid; Ctrl+drag and a double click select.";

    private final ReviewClient client;
    private final Consumer<Path> onSaved;
    private final DocumentWindow window = new DocumentWindow("Make a form");
    private final FormEditor editor = new FormEditor();
    private final FileDialogs dialogs = new FileDialogs(editor.getPanel());
    /** Holds everything but the fields. Its directory is empty until the form has been saved. */
    private SaveFormRequest destination = SaveFormRequest.getDefaultInstance();

    /** The visible state. */
    public record State(
            String message, int proposalCount, List<String> fields, int selectedCount) {}

    /**
     * {@code onSaved} receives the form's directory, and {@code openReview} opens the review view.
     */
    public FormEditorWindow(
            Component owner, ReviewClient client, Consumer<Path> onSaved, Runnable openReview) {
        this.client = client;
        this.onSaved = onSaved;
        int shiftShortcut = Style.SHORTCUT | InputEvent.SHIFT_DOWN_MASK;
        Action open = createAction("Open…", KeyEvent.VK_O, Style.SHORTCUT, this::chooseForm);
        Action save = createAction("Save", KeyEvent.VK_S, Style.SHORTCUT, () -> save(false));
        Action undo = createAction("Undo", KeyEvent.VK_Z, Style.SHORTCUT, editor::undo);
        Action acceptAll = createAction(
                "Accept all", KeyEvent.VK_ENTER, Style.SHORTCUT, editor::acceptAllProposals);
        Action add =
                createAction("New field", KeyEvent.VK_N, Style.SHORTCUT, editor::addFieldAtCenter);
        Action remove =
                createAction("Remove", KeyEvent.VK_DELETE, Style.SHORTCUT, editor::removeSelection);
        Action selectColumn =
                createAction("Select column", KeyEvent.VK_L, Style.SHORTCUT, editor::selectColumn);
        window.addMenu(
                "File",
                'F',
                open,
                save,
                createAction("Save as…", KeyEvent.VK_S, shiftShortcut, () -> save(true)),
                createAction("Review pages…", KeyEvent.VK_G, Style.SHORTCUT, openReview));
        window.addMenu(
                "Edit",
                'E',
                undo,
                createAction("Redo", KeyEvent.VK_Z, shiftShortcut, editor::redo),
                acceptAll,
                add,
                remove,
                selectColumn);
        List.of(open, save, undo, acceptAll, add, remove, selectColumn).forEach(window::addButton);
        window.setContent(
                owner,
                editor.getPageView(),
                editor.getPanel(),
                createAction(
                        "Next page",
                        KeyEvent.VK_CLOSE_BRACKET,
                        Style.SHORTCUT,
                        () -> editor.showAdjacentPage(1)),
                createAction(
                        "Previous page",
                        KeyEvent.VK_OPEN_BRACKET,
                        Style.SHORTCUT,
                        () -> editor.showAdjacentPage(-1)));
    }

    public void open() {
        window.open();
    }

    public State getState() {
        FormDocument document = editor.getDocument();
        return new State(
                window.getMessage(),
                document.getProposals().size(),
                document.getFields().stream()
                        .map(FormDocument::getQualifiedName)
                        .toList(),
                editor.getSelectedCount());
    }

    /** Returns whether there are no unsaved changes, or the user agrees to lose them. */
    public boolean confirmDiscard() {
        editor.commitPendingEdit();
        return !editor.getDocument().isModified()
                || dialogs.confirmLoss("The form has unsaved changes.", "Discard");
    }

    private void chooseForm() {
        if (confirmDiscard()) {
            dialogs.chooseFileOrDirectory("Open").ifPresent(this::loadForm);
        }
    }

    private void loadForm(Path path) {
        window.showMessage("Detecting fields…", "secondary");
        BackgroundTask.run(
                () -> client.loadForm(path),
                form -> {
                    destination = SaveFormRequest.newBuilder()
                            .setDirectory(form.getDirectory())
                            .setBlankPath(form.getBlankPath())
                            .addAllColumns(form.getColumnsList())
                            .build();
                    editor.setForm(form);
                    window.showMessage(
                            (form.getPagesCount() > 1
                                            ? form.getPagesCount()
                                                    + " pages: Ctrl+] shows the next. "
                                            : "")
                                    + HINT,
                            "secondary");
                },
                message -> window.showMessage(
                        "Cannot open " + path.getFileName() + ": " + message, "error"));
    }

    private void save(boolean choosesDirectory) {
        editor.commitPendingEdit();
        if (editor.getDocument().getFields().isEmpty()) {
            window.showMessage("Open a blank and add a field first", "error");
        } else if (!choosesDirectory && !destination.getDirectory().isEmpty()) {
            saveTo(Path.of(destination.getDirectory()));
        } else {
            dialogs.chooseDirectory(null, "Save the form here")
                    .filter(directory -> !Files.exists(directory.resolve("fields.csv"))
                            || dialogs.confirmLoss(
                                    directory + " already has a fields.csv.", "Replace"))
                    .ifPresent(this::saveTo);
        }
    }

    private void saveTo(Path directory) {
        FormDocument document = editor.getDocument();
        List<FormField> fields = document.getFields();
        SaveFormRequest target =
                destination.toBuilder().setDirectory(directory.toString()).build();
        BackgroundTask.run(
                () -> client.saveForm(target.toBuilder().addAllFields(fields).build()),
                _ -> {
                    document.markSaved(fields);
                    if (document == editor.getDocument()) {
                        destination = target;
                    }
                    window.showMessage(
                            "Saved the form in " + directory + ". Ctrl+G reviews its copies.",
                            "ok");
                    onSaved.accept(directory);
                },
                message -> window.showMessage("Not saved: " + message, "error"));
    }
}
