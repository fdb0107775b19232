package inkdigits.gui.compare;

import inkdigits.gui.widgets.Style;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.text.DecimalFormat;
import java.util.List;
import javax.swing.UIManager;
import org.jfree.chart.ChartPanel;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.ScatterRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.statistics.DefaultMultiValueCategoryDataset;

/** A strip plot of each model's latencies, on a logarithmic axis. */
@SuppressWarnings("serial")
final class LatencyChart extends ChartPanel {
    private final LogAxis latencyAxis = new LogAxis("Recognition of each drawing, ms");
    private final CategoryPlot plot =
            new CategoryPlot(null, new CategoryAxis(), latencyAxis, new ScatterRenderer());

    LatencyChart() {
        super(null, false);
        latencyAxis.setNumberFormatOverride(new DecimalFormat("0.###"));
        latencyAxis.setTickUnit(new NumberTickUnit(1));
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setOutlineVisible(false);
        plot.getRenderer().setSeriesShape(0, new Ellipse2D.Float(-4, -4, 8, 8));
        setChart(new JFreeChart(null, null, plot, false));
        // The last tick's label is centred on the plot's edge, and needs room beyond it.
        getChart().setPadding(new RectangleInsets(0, 0, 2, Style.scale(18)));
        plot.getDomainAxis().setMaximumCategoryLabelWidthRatio(0.4f);
        Style.setAccessibleName(this, "Each model's times");
        setPopupMenu(null);
        setMouseZoomable(false);
        setMinimumDrawHeight(0);
        setMaximumDrawWidth(Integer.MAX_VALUE);
        updateUI();
    }

    void show(List<ModelStatistics> statistics) {
        var dots = new DefaultMultiValueCategoryDataset();
        double minMillis = 0.1;
        double maxMillis = 1;
        for (ModelStatistics modelStatistics : statistics) {
            // A skipped model has zero latency, which a logarithmic axis cannot show.
            var times = modelStatistics.seconds().stream()
                    .filter(t -> t > 0)
                    .map(t -> t * 1e3)
                    .toList();
            dots.add(times, "", modelStatistics.model());
            minMillis = Math.min(minMillis, times.isEmpty() ? minMillis : times.getFirst());
            maxMillis = Math.max(maxMillis, modelStatistics.getPercentileSeconds(100) * 1e3);
        }
        plot.setDataset(dots);
        latencyAxis.setRange(
                Math.pow(10, Math.floor(Math.log10(minMillis))) * 0.8,
                Math.pow(10, Math.ceil(Math.log10(maxMillis))) * 1.25);
    }

    /** Applies the current theme's colours. */
    @Override
    public void updateUI() {
        super.updateUI();
        if (getChart() == null) {
            return;
        }
        Color accent = Style.getColor("accent");
        getChart().setBackgroundPaint(getBackground());
        plot.setBackgroundPaint(Style.getColor("paper"));
        plot.setRangeGridlinePaint(Style.getColor("bar"));
        plot.getRenderer()
                .setSeriesPaint(
                        0, new Color(accent.getRed(), accent.getGreen(), accent.getBlue(), 120));
        for (Axis axis : List.of(plot.getDomainAxis(), latencyAxis)) {
            axis.setLabelPaint(Style.getColor("secondary"));
            axis.setTickLabelPaint(Style.getColor("pen"));
            axis.setLabelFont(UIManager.getFont("Label.font"));
            axis.setTickLabelFont(UIManager.getFont("Label.font"));
            axis.setAxisLineVisible(false);
        }
    }
}
