package inkdigits.gui.explain;

import inkdigits.gui.widgets.Style;
import inkdigits.v1.Capsules;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** CapsNet's reconstruction, with a slider for each dimension of the winning capsule. */
final class DecoderPanel {
    private static final int DIMENSIONS = 16;
    /** In hundredths: the range that Sabour et al. show. */
    private static final int MAX_OFFSET = 25;

    private final TabPage page = new TabPage();
    private final MapsView reconstruction = new MapsView(1, 224);
    private final List<JSlider> sliders = new ArrayList<>();
    private final List<JLabel> values = new ArrayList<>();

    DecoderPanel(Runnable onChange) {
        var grid = Style.makeTransparent(new JPanel(new GridLayout(DIMENSIONS, 1)));
        for (int dimension = 1; dimension <= DIMENSIONS; dimension++) {
            var slider = new JSlider(-MAX_OFFSET, MAX_OFFSET, 0);
            Style.setAccessibleName(slider, "Dimension " + dimension)
                    .setName("dimension " + dimension);
            slider.setOpaque(false);
            slider.setPreferredSize(Style.scaleSize(210, 26));
            slider.addChangeListener(_ -> onChange.run());
            JLabel value = Style.createLabel(Style.SECONDARY_TEXT);
            value.setPreferredSize(Style.scaleSize(76, 26));
            var line = Style.makeTransparent(new JPanel(new BorderLayout()));
            line.add(value, BorderLayout.WEST);
            line.add(slider);
            grid.add(line);
            sliders.add(slider);
            values.add(value);
        }
        var reset = new JButton("Reset");
        reset.addActionListener(_ -> sliders.forEach(slider -> slider.setValue(0)));
        page.addCaption("The decoder redraws the digit from its capsule's 16 numbers. Move one.")
                .add(TabPage.createRow(reconstruction, grid))
                .add(reset);
    }

    JComponent getComponent() {
        return page.getComponent();
    }

    List<Float> getOffsets() {
        return sliders.stream().map(slider -> slider.getValue() / 100f).toList();
    }

    void show(Capsules capsules) {
        reconstruction.show(capsules.getReconstruction(), MapsView.ColorScale.INK);
        List<Float> offsets = getOffsets();
        for (int index = 0; index < DIMENSIONS; index++) {
            float value = capsules.getPose(index) + offsets.get(index);
            values.get(index).setText(String.format("%d:  %+.2f", index + 1, value));
        }
    }
}
