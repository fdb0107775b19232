package inkdigits.gui.review;

import inkdigits.gui.widgets.PageView;
import inkdigits.v1.Cell;
import inkdigits.v1.CellEdit;
import inkdigits.v1.CellIndex;
import inkdigits.v1.Status;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;

/** A snapshot of a cell, with its index in the job and its top-left position in the grid. */
record GridCell(CellIndex index, int row, int column, Cell cell) {
    static final Comparator<GridCell> GRID_ORDER =
            Comparator.comparingInt(GridCell::row).thenComparingInt(GridCell::column);

    boolean isUnsure() {
        return cell.getStatus() == Status.STATUS_UNSURE;
    }

    int getLastRow() {
        return row + Math.max(1, cell.getRowSpan()) - 1;
    }

    int getLastColumn() {
        return column + Math.max(1, cell.getColumnSpan()) - 1;
    }

    boolean isMerged() {
        return getLastRow() > row || getLastColumn() > column;
    }

    Rectangle2D getBounds() {
        return PageView.toRectangle(cell.getBox());
    }

    /** Returns the text with a marker of its status, so that colour is not the only cue. */
    String formatText() {
        return cell.getText() + (isUnsure() ? " ?" : cell.getChecked() ? " •" : "");
    }

    CellEdit createEdit(String text) {
        return CellEdit.newBuilder().setIndex(index).setText(text).build();
    }
}
