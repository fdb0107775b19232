package inkdigits.gui.review;

import java.util.List;

/** A view in which the user selects cells to check: the grid or the gallery. */
interface CellSelector {
    List<GridCell> getSelectedCells();

    /** Returns the cells that are wholly in the viewport. */
    List<GridCell> getVisibleCells();

    void selectCell(GridCell cell);

    /** Selects the next or the previous unsure cell, wrapping around, if there is one. */
    void selectUnsureCell(boolean isForward);

    boolean requestFocusInWindow();
}
