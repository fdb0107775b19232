package inkdigits.gui.explain;

import inkdigits.gui.explain.MapsView.ColorScale;
import inkdigits.gui.widgets.ProbabilityBars;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Capsules;
import inkdigits.v1.ExplainResponse;
import inkdigits.v1.Maps;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;

/** A tab for each kind of visualisation that the model supports. */
final class ExplanationTabs {
    private static final float UNIFORM_COUPLING = 0.1f;

    private final JTabbedPane tabs = new JTabbedPane();
    private final Map<String, TabPage> pages = new HashMap<>();
    private final Map<String, JComponent> requiredTabs = new LinkedHashMap<>();
    private final DecoderPanel decoder;

    ExplanationTabs(DecoderPanel decoder) {
        this.decoder = decoder;
        Style.setAccessibleName(tabs, "Views").setName("views");
    }

    JComponent getComponent() {
        return tabs;
    }

    List<String> getTabTitles() {
        return IntStream.range(0, tabs.getTabCount()).mapToObj(tabs::getTitleAt).toList();
    }

    void show(ExplainResponse response) {
        requiredTabs.clear();
        resetPage("Ink that mattered")
                .addCaption("Erasing blue ink lowers the probability, and orange ink raises it.")
                .add(TabPage.createRow(
                        new MapsView(1, 256).show(response.getGlyph(), ColorScale.INK),
                        new MapsView(1, 256).show(response.getImportance(), ColorScale.PER_MAP)))
                .addCaption("Probabilities")
                .add(createBars(response.getProbabilitiesList()));
        showLayers(
                "Feature maps",
                response.getFeaturesList(),
                9,
                56,
                "Each layer's strongest maps, each scaled to its own peak.");
        showLayers(
                "Deconvnet",
                response.getProjectionsList(),
                8,
                64,
                "The ink behind each layer's eight strongest activations.");
        if (response.hasWeights()) {
            ColorScale colorScale = ColorScale.createShared(0, List.of(response.getWeights()));
            resetPage("Weights")
                    .addCaption("Ink on blue counts for the digit, and ink on orange against it.")
                    .add(new MapsView(5, 104)
                            .withDigitLabels()
                            .show(response.getWeights(), colorScale));
        }
        if (response.hasCapsules()) {
            showCapsules(response.getCapsules());
        }
        if (!getTabTitles().equals(List.copyOf(requiredTabs.keySet()))) {
            replaceTabs();
        }
    }

    private void showLayers(
            String title, List<Maps> layers, int columns, int side, String description) {
        if (layers.isEmpty()) {
            return;
        }
        TabPage page = resetPage(title).addCaption(description);
        for (Maps layer : layers) {
            page.addCaption(layer.getName() + ", " + layer.getWidth() + "×" + layer.getHeight())
                    .add(new MapsView(columns, side).show(layer, ColorScale.PER_MAP));
        }
    }

    private void showCapsules(Capsules capsules) {
        TabPage page = resetPage("Capsules")
                .addCaption("Length of each digit's capsule")
                .add(createBars(capsules.getLengthsList()))
                .addCaption("Coupling coefficients: blue is above 0.1, and orange below.");
        // Most couplings stay near uniform, and the full range would hide them.
        float range = ColorScale.createShared(UNIFORM_COUPLING, capsules.getCouplingsList())
                        .range()
                / 25;
        for (Maps round : capsules.getCouplingsList()) {
            if (ColorScale.createShared(UNIFORM_COUPLING, List.of(round)).range() < 1e-3) {
                page.addCaption("In " + round.getName() + ", every coefficient is 0.1.");
            } else {
                page.addCaption("In " + round.getName() + ":")
                        .add(new MapsView(10, 50)
                                .withDigitLabels()
                                .show(round, new ColorScale(UNIFORM_COUPLING, range, "accent")));
            }
        }
        if (capsules.hasReconstruction()) {
            decoder.show(capsules);
            requiredTabs.put("Reconstruction", decoder.getComponent());
        }
    }

    private static JComponent createBars(List<Float> values) {
        var bars = new ProbabilityBars(true);
        bars.show(values);
        bars.setPreferredSize(Style.scaleSize(536, 130));
        bars.setMaximumSize(bars.getPreferredSize());
        return bars;
    }

    /**
     * Returns the cleared page for {@code title}. Pages are reused to keep their scroll positions.
     */
    private TabPage resetPage(String title) {
        TabPage page = pages.computeIfAbsent(title, _ -> new TabPage()).clear();
        requiredTabs.put(title, page.getComponent());
        return page;
    }

    private void replaceTabs() {
        var selected = tabs.getSelectedComponent();
        tabs.removeAll();
        requiredTabs.forEach(tabs::addTab);
        SwingUtilities.updateComponentTreeUI(tabs); // The theme may have changed meanwhile.
        tabs.setSelectedIndex(Math.max(0, tabs.indexOfComponent(selected)));
    }
}
