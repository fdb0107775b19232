package inkdigits.gui.view;

import inkdigits.gui.widgets.FittedText;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.ProbabilityBars;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Character;
import inkdigits.v1.Reading;
import inkdigits.v1.Status;
import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Shows one model's reading, its probabilities for the selected digit, and its resource usage. */
final class ModelCard {
    private final JPanel panel = Style.createCard();
    private final JLabel name = Style.createLabel("font: bold");
    private final FittedText text = new FittedText(220);
    private final JLabel caption = Style.createLabel(Style.SECONDARY_TEXT);
    private final ProbabilityBars bars = new ProbabilityBars(false);

    record State(String text, List<Float> bars, String caption) {}

    ModelCard(String model, String summary) {
        name.setText(model);
        JLabel summaryLabel = Style.createLabel(Style.SECONDARY_TEXT);
        summaryLabel.setText(summary);
        JPanel heading = Style.makeTransparent(new JPanel(new BorderLayout(Style.scale(10), 0)));
        heading.add(name, BorderLayout.WEST);
        heading.add(summaryLabel);
        heading.setPreferredSize(Style.scaleSize(340, 18));
        caption.setPreferredSize(Style.scaleSize(340, 17));
        text.getComponent().setPreferredSize(Style.scaleSize(150, 46));
        KeyBindings.makeFocusable(text.getTextArea(), model + "'s reading", panel, "8,14,8,14");
        panel.add(heading, BorderLayout.NORTH);
        panel.add(text.getComponent());
        panel.add(bars, BorderLayout.EAST);
        panel.add(caption, BorderLayout.SOUTH);
    }

    JPanel getPanel() {
        return panel;
    }

    void show(Reading reading, int selectedDigit) {
        name.setText(reading.getModel()
                + (reading.getShipped() ? "" : " (yours, v" + reading.getVersion() + ")"));
        String unsureMarker = reading.getStatus() == Status.STATUS_UNSURE ? "?" : "";
        text.setText(Style.joinRows(reading.getText()) + unsureMarker);
        bars.show(reading.getCharactersList().stream()
                .map(Character::getProbabilitiesList)
                .filter(probabilities -> !probabilities.isEmpty())
                .skip(selectedDigit)
                .findFirst()
                .orElse(List.of()));
        caption.setText(String.format(
                "%s  ·  %s at load  ·  %s on disk",
                Style.formatMilliseconds(reading.getRecognitionSeconds()),
                Style.formatMegabytes(reading.getLoadBytes()),
                Style.formatMegabytes(reading.getDiskBytes())));
    }

    void clearResult(String message) {
        text.setText("");
        bars.show(List.of());
        caption.setText(message);
    }

    State getState() {
        return new State(text.getTextArea().getText(), bars.getProbabilities(), caption.getText());
    }
}
