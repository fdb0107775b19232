package inkdigits.gui.review;

import inkdigits.gui.remote.LatestRequestExecutor;
import inkdigits.gui.remote.ReviewClient;
import inkdigits.gui.widgets.PageView;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Preview;
import inkdigits.v1.Sheet;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;

/** Shows one sheet's page, with each cell's box and value drawn on it. */
final class SheetPageView {
    private static final int MIN_LABELLED_HEIGHT = 12;

    private final ReviewClient client;
    private final Consumer<String> onFailure;
    private final PageView pageView;
    private final LatestRequestExecutor requests =
            new LatestRequestExecutor(SwingUtilities::invokeLater);
    private List<GridCell> cells = List.of();
    private List<GridCell> selectedCells = List.of();
    private int sheetIndex = -1;
    private boolean showsValues = true;

    SheetPageView(ReviewClient client, Consumer<GridCell> onClick, Consumer<String> onFailure) {
        this.client = client;
        this.onFailure = onFailure;
        pageView = new PageView(
                "Choose a form or none, then open pages",
                (point, _) -> cells.stream()
                        .filter(cell -> cell.getBounds().contains(point))
                        .findFirst()
                        .ifPresent(onClick),
                null);
        pageView.setOverlayPainter((g, transform) -> {
            if (showsValues) {
                paintValues(g, transform);
            }
        });
    }

    PageView getPageView() {
        return pageView;
    }

    /** Returns the index of the displayed sheet, or -1. */
    int getSheetIndex() {
        return sheetIndex;
    }

    void toggleValues() {
        showsValues = !showsValues;
        pageView.repaint();
    }

    void clear() {
        requests.cancelAll();
        sheetIndex = -1;
        cells = List.of();
        pageView.show(null, 1, 0);
    }

    void showSheet(int newSheetIndex, SheetLayout layout, List<GridCell> selection) {
        if (newSheetIndex != sheetIndex) {
            clear();
            sheetIndex = newSheetIndex;
            pageView.setHint("");
            loadImage(newSheetIndex, layout.getSheet());
        }
        cells = layout.streamCells().toList();
        selectedCells = selection.stream()
                .filter(cell -> cell.index().getSheet() == sheetIndex)
                .toList();
        Set<GridCell> selected = Set.copyOf(selectedCells);
        pageView.setFrames(cells.stream()
                .filter(cell -> selected.contains(cell) || !cell.formatText().isEmpty())
                .map(cell -> new PageView.Frame(
                        cell.getBounds(), getColorName(cell), selected.contains(cell)))
                .toList());
        scrollToSelection();
    }

    private void loadImage(int index, Sheet sheet) {
        record Decoded(BufferedImage image, double scale) {}
        requests.submit(
                () -> {
                    Preview preview = client.getPageImage(index);
                    return new Decoded(PageView.decodeImage(preview), preview.getScale());
                },
                decoded -> {
                    pageView.show(decoded.image(), decoded.scale(), sheet.getTurn());
                    scrollToSelection();
                },
                message -> {
                    if (sheet.getError().isEmpty()) {
                        onFailure.accept(message);
                    }
                });
    }

    private void scrollToSelection() {
        if (selectedCells.size() == 1) {
            pageView.scrollToBox(selectedCells.getFirst().getBounds());
        }
    }

    /**
     * Draws each value beside its box if no other value's box is there, and otherwise on its top
     * edge.
     */
    private void paintValues(Graphics2D g, AffineTransform transform) {
        var boxes = new LinkedHashMap<GridCell, Rectangle>();
        cells.stream()
                .filter(cell -> !cell.formatText().isEmpty())
                .forEach(cell -> boxes.put(
                        cell, transform.createTransformedShape(cell.getBounds()).getBounds()));
        var occupied = new ArrayList<>(boxes.values());
        boxes.forEach((gridCell, box) -> {
            String text = gridCell.cell().getText();
            if (text.isEmpty()
                    || box.height < Style.scale(MIN_LABELLED_HEIGHT)
                    || !g.getClipBounds().intersects(box)
                    || gridCell.cell().getContent().equals("print")) {
                return;
            }
            g.setFont(g.getFont()
                    .deriveFont(
                            Font.BOLD,
                            Math.clamp(0.36f * box.height, Style.scale(9), Style.scale(14))));
            int width = g.getFontMetrics().stringWidth(text) + 4;
            int height = g.getFontMetrics().getAscent() + 1;
            int top = box.y + (box.height - height) / 2;
            Rectangle label = IntStream.of(box.x + box.width + 2, box.x - width - 2)
                    .mapToObj(left -> new Rectangle(left, top, width, height))
                    .filter(area -> occupied.stream().noneMatch(area::intersects))
                    .findFirst()
                    .orElse(new Rectangle(
                            box.x + box.width - width, box.y - height / 2, width, height));
            occupied.add(label);
            g.setColor(Style.getColor(getColorName(gridCell)));
            g.fillRoundRect(label.x, label.y, width, height, 4, 4);
            g.setColor(Style.getColor("photo.paper"));
            g.drawString(text, label.x + 2, label.y + height - 2);
        });
    }

    private static String getColorName(GridCell cell) {
        return cell.isUnsure()
                ? "photo.unsure"
                : cell.cell().getContent().equals("print") ? "photo.secondary" : "photo.ok";
    }
}
