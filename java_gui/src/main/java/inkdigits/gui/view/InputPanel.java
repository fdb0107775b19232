package inkdigits.gui.view;

import inkdigits.gui.sketch.Sketch;
import inkdigits.v1.Reading;
import java.awt.CardLayout;
import javax.swing.JPanel;
import javax.swing.TransferHandler;

/** The input area, which shows either the drawing canvas or the picture. */
final class InputPanel {
    private final Sketch sketch;
    private final CardLayout cards = new CardLayout();
    private final JPanel panel = new JPanel(cards);
    private final InkCanvas canvas;
    private final PenController pen;
    private final PicturePanel picture;
    private ReadingOverlay overlay = ReadingOverlay.NONE;

    InputPanel(Sketch sketch) {
        this.sketch = sketch;
        canvas = new InkCanvas(sketch);
        pen = new PenController(sketch, canvas);
        picture = new PicturePanel(sketch);
        panel.add(canvas, "canvas");
        panel.add(picture.getPanel(), "picture");
    }

    JPanel getPanel() {
        return panel;
    }

    InkCanvas getCanvas() {
        return canvas;
    }

    PenController getPenController() {
        return pen;
    }

    PicturePanel getPicturePanel() {
        return picture;
    }

    boolean isShowingPicture() {
        return picture.getPanel().isVisible();
    }

    Reading getOverlayReading() {
        return overlay.reading();
    }

    void setTransferHandler(TransferHandler files) {
        canvas.setTransferHandler(files);
        picture.getPageView().setTransferHandler(files);
    }

    /** Shows the canvas or the picture, according to the sketch's content. */
    void showCurrentContent() {
        boolean isPicture = sketch.getContent().isPicture();
        if (isPicture != isShowingPicture()) {
            cards.show(panel, isPicture ? "picture" : "canvas");
            (isPicture ? picture.getPageView() : canvas).requestFocusInWindow();
        }
        canvas.keepInkInView();
    }

    void setOverlay(ReadingOverlay newOverlay) {
        overlay = newOverlay;
        canvas.show(overlay);
        picture.setOverlay(overlay);
    }
}
