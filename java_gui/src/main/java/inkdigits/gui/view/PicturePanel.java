package inkdigits.gui.view;

import inkdigits.gui.sketch.CanvasContent;
import inkdigits.gui.sketch.Sketch;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.PageView;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Preview;
import inkdigits.v1.Result;
import java.awt.BorderLayout;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;

/** Shows one page of a picture, with paging, zoom and rotation controls. */
final class PicturePanel {
    private static final int PADDING = 3;

    private final Sketch sketch;
    private final JPanel panel = new JPanel(new BorderLayout(0, Style.scale(4)));
    private final PageView page = new PageView("", (_, _) -> {}, null);
    private final JLabel caption = Style.createLabel("font: bold");
    private final Action previous =
            KeyBindings.createAction("Previous page", KeyEvent.VK_PAGE_UP, 0, () -> changePage(-1));
    private final Action next =
            KeyBindings.createAction("Next page", KeyEvent.VK_PAGE_DOWN, 0, () -> changePage(1));
    private final Action turn =
            KeyBindings.createAction("Turn", KeyEvent.VK_T, Style.SHORTCUT, this::rotatePage);
    private final Action marks = KeyBindings.createAction("Marks", KeyEvent.VK_M, 0, page::repaint);
    private final List<Action> zooms = page.createZoomActions();
    private CanvasContent displayedContent = CanvasContent.BLANK;
    private Preview preview = Preview.getDefaultInstance();
    private int degrees;

    PicturePanel(Sketch sketch) {
        this.sketch = sketch;
        marks.putValue(Action.SELECTED_KEY, true);
        var bar = new JToolBar();
        bar.add(previous).setText("Previous");
        bar.add(next).setText("Next");
        bar.addSeparator();
        zooms.forEach(bar::add);
        bar.add(turn);
        bar.add(new JToggleButton(marks));
        var footer = new JPanel(new BorderLayout());
        footer.add(caption);
        footer.add(bar, BorderLayout.EAST);
        panel.add(page);
        panel.add(footer, BorderLayout.SOUTH);
        page.setPreferredSize(Style.scaleSize(300, 300));
        sketch.addChangeListener(this::onContentChanged);
    }

    JPanel getPanel() {
        return panel;
    }

    PageView getPageView() {
        return page;
    }

    List<Action> getActions() {
        return List.of(previous, next, zooms.getFirst(), zooms.get(1), zooms.get(2), turn, marks);
    }

    String getCaption() {
        return caption.getText();
    }

    /** Returns the displayed page as a JPEG, or an empty array if it has not arrived. */
    byte[] getJpeg() {
        return displayedContent.equals(sketch.getContent())
                ? preview.getJpeg().toByteArray()
                : new byte[0];
    }

    void show(Result result, BufferedImage image) {
        preview = result.getPreview();
        degrees = result.getPages(0).getTurn();
        if (!displayedContent.equals(sketch.getContent())) { // An unchanged page keeps its zoom.
            displayedContent = sketch.getContent();
            page.show(image, preview.getScale(), degrees);
        }
        updateControls();
    }

    void setOverlay(ReadingOverlay overlay) {
        page.setOverlayPainter((g, view) -> {
            if (Boolean.TRUE.equals(marks.getValue(Action.SELECTED_KEY))) {
                overlay.paint(g, view, PADDING);
            }
        });
    }

    private void onContentChanged() {
        if (!sketch.getContent().picture().equals(displayedContent.picture())) {
            displayedContent = CanvasContent.BLANK;
            preview = Preview.getDefaultInstance();
            page.show(null, 1, 0);
        }
        updateControls();
    }

    private void updateControls() {
        CanvasContent content = sketch.getContent();
        int pages = preview.getPageCount();
        caption.setText((pages > 1 ? "Page " + (content.page() + 1) + " of " + pages + "  ·  " : "")
                + content.name());
        getActions().forEach(action -> action.setEnabled(pages > 0));
        previous.setEnabled(content.page() > 0);
        next.setEnabled(content.page() + 1 < pages);
    }

    private void changePage(int step) {
        sketch.replaceWithoutHistory(
                sketch.getContent().withPage(sketch.getContent().page() + step));
    }

    /** Rotates the page clockwise by 90 degrees, and reads it again in that orientation. */
    private void rotatePage() {
        degrees = (degrees + 90) % 360;
        sketch.replaceWithoutHistory(sketch.getContent().withRotation(degrees));
    }
}
