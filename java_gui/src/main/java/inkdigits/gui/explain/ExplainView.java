package inkdigits.gui.explain;

import inkdigits.gui.remote.LatestRequestExecutor;
import inkdigits.gui.remote.RecognizerClient;
import inkdigits.gui.widgets.SideWindow;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.ExplainRequest;
import inkdigits.v1.ExplainResponse;
import inkdigits.v1.Ink;
import inkdigits.v1.ReadOptions;
import java.awt.BorderLayout;
import java.awt.Component;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Shows one model's internals for the selected digit, and updates as the drawing changes. */
public final class ExplainView {
    private final RecognizerClient server;
    private final LatestRequestExecutor requests =
            new LatestRequestExecutor(SwingUtilities::invokeLater);
    private final JComboBox<String> model = new JComboBox<>();
    private final JLabel summary = Style.createLabel("");
    private final DecoderPanel decoder = new DecoderPanel(this::requestExplanation);
    private final ExplanationTabs tabs = new ExplanationTabs(decoder);
    private final SideWindow window;
    private Target target;
    private boolean settled;

    /** The digit to explain, by its index in reading order. */
    public record Target(Supplier<Ink> ink, ReadOptions page, int position) {}

    /** The visible state. {@code settled} is true if it reflects the current digit and controls. */
    public record State(boolean settled, String summary, List<String> tabs) {}

    public ExplainView(Component owner, RecognizerClient server) {
        this.server = server;
        Style.setAccessibleName(model, "Model").setName("model");
        ((JComponent) model.getRenderer()).putClientProperty("html.disable", true);
        model.setMaximumRowCount(20);
        model.addActionListener(_ -> requestExplanation());
        int gap = Style.scale(12);
        var header = new JPanel(new BorderLayout(gap, 0));
        header.add(model, BorderLayout.WEST);
        header.add(summary);
        var page = new JPanel(new BorderLayout(0, gap / 2));
        page.add(header, BorderLayout.NORTH);
        page.add(tabs.getComponent());
        window = new SideWindow(owner, "Explain", page, Style.scaleSize(600, 680));
    }

    public void open() {
        window.open();
        requestExplanation();
    }

    public void setModels(List<String> models) {
        Object selected = model.getSelectedItem();
        var choices = new DefaultComboBoxModel<>(models.toArray(String[]::new));
        if (selected != null && models.contains(selected)) {
            choices.setSelectedItem(selected);
        }
        model.setModel(choices);
    }

    /** Sets the digit to explain, or null if there is none. */
    public void setTarget(Target newTarget) {
        target = newTarget;
        requestExplanation();
    }

    public State getState() {
        return new State(settled, summary.getText(), tabs.getTabTitles());
    }

    private void requestExplanation() {
        Target requestTarget = target;
        if (requestTarget == null || !window.isOpen()) {
            requests.cancelAll();
            clearResult("Draw a digit to see how a model reads it");
            return;
        }
        var request = ExplainRequest.newBuilder()
                .setPosition(requestTarget.position())
                .setModel(model.getSelectedItem() instanceof String name ? name : "")
                .setOptions(requestTarget.page())
                .addAllPoseOffsets(decoder.getOffsets());
        settled = false;
        requests.submit(
                () -> server.explain(request.setInk(requestTarget.ink().get()).build()),
                this::show,
                this::clearResult);
    }

    private void show(ExplainResponse response) {
        List<Float> probabilities = response.getProbabilitiesList();
        summary.setText(String.format(
                "%s reads %d at position %d  ·  explained in %s",
                response.getModel(),
                probabilities.indexOf(Collections.max(probabilities)),
                target.position() + 1,
                Style.formatMilliseconds(response.getUsage().getTotalSeconds())));
        tabs.show(response);
        tabs.getComponent().setVisible(true);
        settled = true;
    }

    private void clearResult(String message) {
        summary.setText(message);
        tabs.getComponent().setVisible(false);
        settled = true;
    }
}
