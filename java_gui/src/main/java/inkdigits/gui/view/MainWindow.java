package inkdigits.gui.view;

import inkdigits.gui.compare.ComparisonHistory;
import inkdigits.gui.compare.ComparisonView;
import inkdigits.gui.compare.Thumbnail;
import inkdigits.gui.explain.ExplainView;
import inkdigits.gui.form.FormEditorWindow;
import inkdigits.gui.remote.LiveReader;
import inkdigits.gui.remote.RecognizerClient;
import inkdigits.gui.remote.Requests;
import inkdigits.gui.remote.ReviewClient;
import inkdigits.gui.remote.ServerCapabilities;
import inkdigits.gui.review.ReviewWindow;
import inkdigits.gui.sketch.CanvasContent;
import inkdigits.gui.sketch.Sketch;
import inkdigits.gui.widgets.BackgroundTask;
import inkdigits.gui.widgets.Logo;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Ink;
import inkdigits.v1.JobSpec;
import inkdigits.v1.ReadOptions;
import inkdigits.v1.ReadResponse;
import inkdigits.v1.Reading;
import inkdigits.v1.Result;
import java.awt.BorderLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.swing.Icon;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** Lays out the panels, sends each change of the sketch to the server, and shows the responses. */
public final class MainWindow implements LiveReader.Listener {
    private static final Result EMPTY_RESULT =
            Result.newBuilder().addReadings(Reading.getDefaultInstance()).build();

    private final JPanel rootPanel = Style.applyStyle(new JPanel(), "border: 8,12,8,12");
    private final JMenuBar menus;
    private final Sketch sketch = new Sketch();
    private final ComparisonHistory history = new ComparisonHistory();
    private final ReadingCorrections corrections = new ReadingCorrections();
    private final InputPanel inputPanel = new InputPanel(sketch);
    private final ReadingPanel reading = new ReadingPanel();
    private final ModelsMenu modelsMenu = new ModelsMenu(this::onModelsSelected);
    private final ModelsPanel models = new ModelsPanel(this::onDigitSelected);
    private final HelpDialogs help = new HelpDialogs(rootPanel);
    private final StatusBar status;
    private final SideViews views;
    private final SheetViews sheetViews;
    private final LiveReader reader;
    private Result result = EMPTY_RESULT;
    private double minConfidence;
    private boolean settled;

    /** The visible state. {@code settled} is true if it reflects the current input. */
    record State(
            boolean settled,
            String reading,
            String message,
            String connection,
            String usage,
            String caption,
            int strokeCount,
            int glyphCount,
            int boxes,
            List<String> numbers,
            Map<String, ModelCard.State> cards,
            ComparisonView.State comparison,
            ExplainView.State explanation,
            ReviewWindow.State review,
            FormEditorWindow.State formEditor) {}

    /** Must be called on the event thread. {@code reviewClient} may be null. */
    public MainWindow(RecognizerClient server, ReviewClient reviewClient) {
        reader = new LiveReader(server, SwingUtilities::invokeLater);
        status = new StatusBar(server.channel().authority());
        views = new SideViews(rootPanel, server, history);
        sheetViews = new SheetViews(rootPanel, reviewClient);
        var files = new FileCommands(sketch, inputPanel.getCanvas(), reading);
        var correct = new CorrectCommand(
                sketch, inputPanel.getPicturePanel(), reading, this::onCorrection);
        var commands = new Commands(sketch, inputPanel, files, correct, reading, views, sheetViews);
        menus = commands.getMenuBar();
        menus.add(modelsMenu.getMenu());
        commands.addMenu("Help", 'H', help.createActions(menus));
        inputPanel.setTransferHandler(files);

        int gap = Style.scale(8);
        var left = new JPanel(new BorderLayout(gap, gap));
        left.add(commands.getToolBar(), BorderLayout.NORTH);
        left.add(inputPanel.getPanel());
        left.add(reading.getPanel(), BorderLayout.SOUTH);
        rootPanel.setLayout(new BorderLayout(gap, gap));
        rootPanel.add(left);
        rootPanel.add(models.getPanel(), BorderLayout.EAST);
        rootPanel.add(status.getPanel(), BorderLayout.SOUTH);

        reader.start(this);
        sketch.addChangeListener(this::onSketchChanged);
        sketch.setPenWidth(sketch.getPenWidth()); // The first request also warms up the JVM.
    }

    @Override
    public void onResponse(ReadResponse response, Duration roundTrip) {
        CanvasContent content = sketch.getContent();
        status.showUsage(response, roundTrip);
        if (!content.isPicture()) {
            history.record(content, new Thumbnail(content), response, roundTrip);
            show(response.getResult());
            return;
        }
        record Decoded(BufferedImage image, Icon thumbnail) {}
        BackgroundTask.run(
                () -> {
                    var image = ImageIO.read(
                            response.getResult().getPreview().getJpeg().newInput());
                    return new Decoded(image, Thumbnail.of(image));
                },
                decoded -> {
                    if (sketch.getContent() == content) {
                        inputPanel.getPicturePanel().show(response.getResult(), decoded.image());
                        history.record(content, decoded.thumbnail(), response, roundTrip);
                        show(response.getResult());
                    }
                },
                this::onFailure);
    }

    @Override
    public void onFailure(String message) {
        clearResult();
        reading.showMessage(message, "error");
        settled = true;
    }

    @Override
    public void onConnectionChanged(boolean connected) {
        status.showConnection(connected);
    }

    @Override
    public void onModelsListed(ServerCapabilities capabilities) {
        models.setSummaries(capabilities.summaries());
        if (modelsMenu.setCapabilities(capabilities)) {
            models.showCardsFor(modelsMenu.getSelectedModels());
        }
        views.setModels(capabilities.getModelNames());
        help.setCapabilities(capabilities);
        minConfidence = capabilities.minConfidence();
    }

    JMenuBar getMenuBar() {
        return menus;
    }

    InkCanvas getCanvas() {
        return inputPanel.getCanvas();
    }

    State getState() {
        var cards = new LinkedHashMap<String, ModelCard.State>();
        models.getCards().forEach((name, card) -> cards.put(name, card.getState()));
        ExplainView.State explanation = views.getExplanationState();
        Reading overlayReading = inputPanel.getOverlayReading();
        return new State(
                settled && (explanation == null || explanation.settled()),
                reading.getReading(),
                reading.getMessage(),
                status.getConnectionText(),
                status.getUsageText(),
                inputPanel.getPicturePanel().getCaption(),
                sketch.getContent().strokes().size(),
                models.getGlyphCount(),
                overlayReading.getCharactersCount(),
                overlayReading.getNumbersList().stream()
                        .map(number -> number.getText())
                        .toList(),
                cards,
                views.getComparisonState(),
                explanation,
                sheetViews.getReviewState(),
                sheetViews.getFormEditorState());
    }

    /** Returns a supplier, safe on any thread, of the current content as a message. */
    Supplier<Ink> getInkSupplier() {
        CanvasContent content = sketch.getContent();
        int penWidth = sketch.getPenWidth();
        return () -> Requests.buildInk(content, penWidth);
    }

    /** Opens the review view alone, and exits when it is closed. */
    public void openReview(JobSpec job) {
        sheetViews.openJob(job);
        sheetViews.getReview().addCloseListener(sheetViews::quit);
    }

    /** Shows the frame. A non-null {@code notice} becomes its title and disables input. */
    public void openFrame(String notice) {
        var frame = new JFrame(notice == null ? "inkdigits" : notice);
        frame.setIconImages(Logo.createIcons());
        frame.setFocusableWindowState(notice == null);
        frame.setEnabled(notice == null);
        frame.setJMenuBar(menus);
        frame.setContentPane(rootPanel);
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                sheetViews.quit();
            }
        });
        frame.setMinimumSize(Style.scaleSize(900, 620));
        frame.pack();
        frame.setLocationRelativeTo(null);
        inputPanel.getCanvas().requestFocusInWindow();
        frame.setVisible(true);
    }

    private ReadOptions buildOptions() {
        return Requests.buildPageOptions(sketch.getContent());
    }

    private void onModelsSelected(List<String> selectedModels) {
        models.showCardsFor(selectedModels);
        onSketchChanged();
    }

    private void onDigitSelected(int position) {
        views.setTarget(
                position < 0
                        ? null
                        : new ExplainView.Target(getInkSupplier(), buildOptions(), position));
    }

    private void onCorrection(CanvasContent content, String text) {
        corrections.put(content, text);
        history.setExpectedText(content, text);
        showReading();
    }

    private void onSketchChanged() {
        CanvasContent content = sketch.getContent();
        settled = false;
        if (content.isPicture() || content.strokes().isEmpty() || inputPanel.isShowingPicture()) {
            clearResult();
            reader.invalidateCapabilities();
        }
        if (content.isPicture()) {
            reading.showMessage("Reading the picture…", "secondary");
        }
        inputPanel.showCurrentContent();
        reader.read(getInkSupplier(), buildOptions(), modelsMenu.getSelectedModels());
    }

    private void show(Result newResult) {
        result = newResult;
        models.show(newResult);
        showReading();
        settled = true;
    }

    private void clearResult() {
        result = EMPTY_RESULT;
        models.clearResult();
        reading.show(result.getReadings(0), List.of());
        inputPanel.setOverlay(ReadingOverlay.NONE);
    }

    private void showReading() {
        CanvasContent content = sketch.getContent();
        Reading first = result.getReadings(0);
        String correctedText = corrections.find(content).orElse(null);
        if (correctedText == null) {
            reading.show(first, result.getPagesList());
        } else {
            reading.showCorrected(correctedText);
        }
        Reading displayed = correctedText == null
                ? first
                : ReadingCorrections.applyToReading(first, correctedText);
        inputPanel.setOverlay(new ReadingOverlay(
                displayed,
                content.isPicture() ? new AffineTransform() : content.getUnitToCanvasTransform(),
                minConfidence,
                content.isPicture()));
    }
}
