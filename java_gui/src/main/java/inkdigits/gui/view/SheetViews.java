package inkdigits.gui.view;

import inkdigits.gui.form.FormEditorWindow;
import inkdigits.gui.remote.ReviewClient;
import inkdigits.gui.review.ReviewWindow;
import inkdigits.v1.JobSpec;
import java.awt.Component;
import javax.swing.JOptionPane;

/** The review view and the form editor, each constructed on first use. */
final class SheetViews {
    private final Component owner;
    private final ReviewClient client;
    private ReviewWindow review;
    private FormEditorWindow formEditor;

    /** {@code client} is null if the window was started without the Python command. */
    SheetViews(Component owner, ReviewClient client) {
        this.owner = owner;
        this.client = client;
    }

    void openReview() {
        if (checkAvailable()) {
            getReview().open();
        }
    }

    void openJob(JobSpec job) {
        getReview().openJob(job);
        getReview().open();
    }

    void openFormEditor() {
        if (checkAvailable()) {
            if (formEditor == null) {
                formEditor = new FormEditorWindow(
                        owner,
                        client,
                        directory -> getReview().setForm(directory),
                        this::openReview);
            }
            formEditor.open();
        }
    }

    /** Exits the program, unless the user chooses to keep a form's unsaved changes. */
    void quit() {
        if (formEditor == null || formEditor.confirmDiscard()) {
            System.exit(0);
        }
    }

    ReviewWindow getReview() {
        if (review == null) {
            review = new ReviewWindow(owner, client);
        }
        return review;
    }

    ReviewWindow.State getReviewState() {
        return review == null ? null : review.getState();
    }

    FormEditorWindow.State getFormEditorState() {
        return formEditor == null ? null : formEditor.getState();
    }

    private boolean checkAvailable() {
        if (client == null) {
            JOptionPane.showMessageDialog(
                    owner,
                    "Start the window with `inkdigits draw` or `inkdigits review` to use this.");
        }
        return client != null;
    }
}
