package inkdigits.gui.review;

import inkdigits.gui.widgets.Style;
import inkdigits.v1.CellIndex;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.text.Position;

/** Shows the ink of many unsure cells with their readings, least confident first. */
@SuppressWarnings("serial")
final class Gallery extends JList<CellIndex> implements CellSelector {
    private final ReviewTableModel model;
    private final DefaultListModel<CellIndex> tiles = new DefaultListModel<>();

    /** {@code formatter} returns a cell's displayed text, which may be a pending edit. */
    Gallery(
            ReviewTableModel model,
            CellImages images,
            Function<GridCell, String> formatter,
            Runnable onSelection) {
        this.model = model;
        setModel(tiles);
        Style.setAccessibleName(this, "Gallery").setName("Gallery");
        setLayoutOrientation(HORIZONTAL_WRAP);
        setVisibleRowCount(0);
        setFixedCellWidth(Style.scale(176));
        setFixedCellHeight(Style.scale(100));
        setCellRenderer(new TileRenderer(images, formatter));
        addListSelectionListener(_ -> onSelection.run());
    }

    void clear() {
        tiles.clear();
    }

    /**
     * Appends the unsure cells of the sheets from {@code firstSheetIndex}. A tile stays once it is
     * checked.
     */
    void addSheets(int firstSheetIndex) {
        record Ranked(CellIndex index, double confidence) {}
        tiles.addAll(IntStream.range(firstSheetIndex, model.getSheetCount())
                .boxed()
                .flatMap(model::streamUnsureCells)
                .map(cell -> new Ranked(cell.index(), cell.cell().getConfidence()))
                .sorted(Comparator.comparingDouble(Ranked::confidence))
                .map(Ranked::index)
                .toList());
    }

    @Override
    public List<GridCell> getSelectedCells() {
        return Arrays.stream(getSelectedIndices())
                .filter(index -> index < tiles.size())
                .mapToObj(this::getCell)
                .toList();
    }

    @Override
    public List<GridCell> getVisibleCells() {
        return IntStream.rangeClosed(getFirstVisibleIndex(), getLastVisibleIndex())
                .filter(index ->
                        index >= 0 && getVisibleRect().contains(getCellBounds(index, index)))
                .mapToObj(this::getCell)
                .toList();
    }

    @Override
    public void selectCell(GridCell cell) {
        if (!tiles.contains(cell.index())) {
            tiles.addElement(cell.index());
        }
        selectTile(tiles.indexOf(cell.index()));
    }

    @Override
    public void selectUnsureCell(boolean isForward) {
        int start = isForward ? getMaxSelectionIndex() : Math.max(0, getMinSelectionIndex());
        IntStream.rangeClosed(1, tiles.size())
                .map(distance ->
                        Math.floorMod(start + (isForward ? distance : -distance), tiles.size()))
                .filter(index -> getCell(index).isUnsure())
                .findFirst()
                // A correction can flag a cell that has no tile, through a sum.
                .ifPresentOrElse(
                        this::selectTile,
                        () -> model.findUnsureCell(0, -1, true).ifPresent(this::selectCell));
    }

    /** Typing edits the selected cell, so it must not also search the list. */
    @Override
    public int getNextMatch(String prefix, int startIndex, Position.Bias bias) {
        return -1;
    }

    /** A tile below the viewport scrolls to its top, so that a whole new screen is shown. */
    private void selectTile(int index) {
        setSelectedIndex(index);
        Rectangle bounds = getCellBounds(index, index);
        if (!getVisibleRect().contains(bounds)) {
            scrollRectToVisible(new Rectangle(0, bounds.y, 1, getVisibleRect().height));
        }
    }

    private GridCell getCell(int index) {
        return model.getCell(tiles.get(index));
    }

    private final class TileRenderer extends JPanel implements ListCellRenderer<CellIndex> {
        private final CellImages images;
        private final Function<GridCell, String> formatter;
        private GridCell gridCell;
        private boolean isSelected;

        TileRenderer(CellImages images, Function<GridCell, String> formatter) {
            this.images = images;
            this.formatter = formatter;
        }

        @Override
        public Component getListCellRendererComponent(
                JList<? extends CellIndex> list,
                CellIndex value,
                int index,
                boolean selected,
                boolean hasFocus) {
            gridCell = model.getCell(value);
            isSelected = selected;
            return Style.setAccessibleName(
                    this, gridCell.cell().getName() + " " + gridCell.formatText());
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D g = Style.createSmoothGraphics(graphics);
            int gap = Style.scale(4);
            var card = new RoundRectangle2D.Float(
                    gap, gap, getWidth() - 2 * gap, getHeight() - 2 * gap, 10, 10);
            g.setColor(Style.getColor("paper"));
            g.fill(card);
            g.setColor(Style.getColor(isSelected ? "accent" : "border"));
            g.setStroke(new BasicStroke(isSelected ? 3 : 1));
            g.draw(card);
            images.paintImage(
                    g,
                    gridCell.index(),
                    new Rectangle(2 * gap, 2 * gap, getWidth() - 4 * gap, getHeight() - 10 * gap));
            g.setFont(g.getFont().deriveFont(Font.BOLD, g.getFont().getSize2D() * 1.25f));
            g.setColor(Style.getColor(gridCell.isUnsure() ? "pen" : "ok"));
            Style.drawCenteredText(
                    g, formatter.apply(gridCell), getWidth() / 2f, getHeight() - 3 * gap);
            g.dispose();
        }
    }
}
