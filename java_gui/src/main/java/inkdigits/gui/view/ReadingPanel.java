package inkdigits.gui.view;

import inkdigits.gui.widgets.FittedText;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Page;
import inkdigits.v1.Reading;
import inkdigits.v1.Status;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.awt.datatransfer.StringSelection;
import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Shows the reading in a large font, with its confidence. */
final class ReadingPanel {
    private final JPanel panel = Style.createCard();
    private final FittedText text = new FittedText(380);
    private final JLabel messageLabel = Style.createLabel("");
    private String reading = "";

    ReadingPanel() {
        KeyBindings.makeFocusable(text.getTextArea(), "Reading", panel, "8,14,8,14");
        text.getComponent().setPreferredSize(Style.scaleSize(300, 76));
        messageLabel.setPreferredSize(Style.scaleSize(300, 20));
        panel.add(text.getComponent());
        panel.add(messageLabel, BorderLayout.SOUTH);
    }

    JPanel getPanel() {
        return panel;
    }

    void addButtons(Action... actions) {
        JPanel buttons = Style.makeTransparent(new JPanel(new GridLayout(0, 1, 0, Style.scale(4))));
        for (Action action : actions) {
            buttons.add(new JButton(action));
        }
        panel.add(buttons, BorderLayout.EAST);
    }

    /** Returns the text, with a newline between rows. */
    String getReading() {
        return reading;
    }

    /** Copies the selection to the clipboard, or the whole text if there is none. */
    void copy() {
        String selected = text.getTextArea().getSelectedText();
        panel.getToolkit()
                .getSystemClipboard()
                .setContents(
                        new StringSelection(selected == null ? reading : Style.splitRows(selected)),
                        null);
    }

    String getMessage() {
        return messageLabel.getText();
    }

    void show(Reading newReading, List<Page> pages) {
        reading = newReading.getText();
        text.setText(Style.joinRows(reading));
        // Rounds down, so that a probability is never shown as certain.
        double percent = Math.min(99.9, Math.floor(newReading.getConfidence() * 1000) / 10);
        String turned = pages.isEmpty() || pages.getFirst().getTurn() == 0
                ? ""
                : ", after turning the page by " + pages.getFirst().getTurn() + "°";
        switch (newReading.getStatus()) {
            case STATUS_OK -> showMessage(String.format("%.1f%% sure", percent) + turned, "ok");
            case STATUS_UNSURE ->
                showMessage(describeUncertainty(newReading, percent) + turned, "unsure");
            default ->
                showMessage(
                        pages.isEmpty()
                                ? "Nothing to read yet"
                                : pages.stream().anyMatch(Page::getHasPrint)
                                        ? "There is only print here"
                                        : "There is no handwriting here",
                        "secondary");
        }
    }

    private static String describeUncertainty(Reading reading, double percent) {
        int numberCount = reading.getNumbersCount();
        long unsureCount = reading.getNumbersList().stream()
                .filter(number -> number.getStatus() == Status.STATUS_UNSURE)
                .count();
        if (numberCount == 0) {
            return "Unsure: this does not look like a number";
        }
        return numberCount > 1 && unsureCount > 0
                ? "Unsure of " + unsureCount + " of the " + numberCount + " numbers"
                : String.format("Unsure (%.0f%%): this is only a guess", percent);
    }

    void showCorrected(String correctedText) {
        reading = correctedText;
        text.setText(Style.joinRows(reading));
        showMessage("Corrected by you", "ok");
    }

    void showMessage(String message, String color) {
        messageLabel.setText(message);
        text.getTextArea().getAccessibleContext().setAccessibleDescription(message);
        Style.applyStyle(messageLabel, "foreground: $Ink." + color);
    }
}
