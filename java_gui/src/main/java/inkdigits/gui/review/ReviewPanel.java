package inkdigits.gui.review;

import inkdigits.gui.remote.ReviewClient;
import inkdigits.gui.widgets.BackgroundTask;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Cell;
import inkdigits.v1.EditTableRequest;
import inkdigits.v1.Sheet;
import inkdigits.v1.UndoCorrectionResponse;
import io.grpc.StatusRuntimeException;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/**
 * Connects the page, the grid, the gallery and the editor, and stores each edit.
 */
final class ReviewPanel {
    private final ReviewClient client;
    private final BiConsumer<String, String> statusBar;
    private final ReviewTableModel model = new ReviewTableModel();
    private final JPanel panel = new JPanel(new BorderLayout(0, Style.scale(8)));
    private final JTabbedPane tabs = new JTabbedPane();
    private final CellImages images;
    private final SheetPageView page;
    private final ValueEditor editor;
    private final ReviewGrid grid;
    private final Gallery gallery;
    private int assemblyDoubtCount;

    /** {@code statusBar} receives a message and the name of its colour. */
    ReviewPanel(ReviewClient client, BiConsumer<String, String> statusBar) {
        this.client = client;
        this.statusBar = statusBar;
        images = new CellImages(client, panel::repaint);
        page = new SheetPageView(
                client,
                this::selectCell,
                message -> statusBar.accept("Cannot show the page: " + message, "error"));
        editor = new ValueEditor(images, this::acceptSelection, panel::repaint);
        grid = new ReviewGrid(model, editor::formatCell, this::onSelectionChanged);
        gallery = new Gallery(model, images, editor::formatCell, this::onSelectionChanged);
        for (JComponent view : List.<JComponent>of(grid, gallery)) {
            editor.acceptTypingFrom(view);
            KeyBindings.bindKey(view, KeyEvent.VK_ENTER, this::acceptSelection);
            KeyBindings.bindKey(view, KeyEvent.VK_DELETE, this::clearSelection);
            view.getInputMap()
                    .put(
                            KeyStroke.getKeyStroke(KeyEvent.VK_SPACE, InputEvent.CTRL_DOWN_MASK),
                            "none");
        }
        KeyBindings.bind(
                grid,
                JComponent.WHEN_FOCUSED,
                KeyBindings.createAction(
                        "", KeyEvent.VK_SPACE, InputEvent.CTRL_DOWN_MASK, this::selectColumn));
        tabs.addTab("Grid", grid.createScrollPane());
        tabs.addTab("Gallery", new JScrollPane(gallery));
        tabs.addChangeListener(_ -> onViewChanged());
        tabs.setPreferredSize(Style.scaleSize(740, 540));
        Style.setAccessibleName(tabs, "Review views").setName("review views");
        panel.add(tabs);
        panel.add(editor.getPanel(), BorderLayout.SOUTH);
    }

    JPanel getPanel() {
        return panel;
    }

    ReviewTableModel getModel() {
        return model;
    }

    SheetPageView getPage() {
        return page;
    }

    ValueEditor getEditor() {
        return editor;
    }

    void clear() {
        commitPendingEdit();
        grid.clearSelection();
        gallery.clear();
        model.clear();
        images.clear();
        page.clear();
        assemblyDoubtCount = 0;
        editor.setCells(List.of(), " ");
    }

    /** Appends {@code sheet}, and selects the job's first unsure cell, or else its first cell. */
    void addSheet(Sheet sheet) {
        model.addSheet(sheet);
        if (getView() == gallery) {
            gallery.addSheets(model.getSheetCount() - 1);
        }
        if (model.getSheetCount() == 1) {
            grid.changeSelection(0, 0, false, false);
            if (getView() == gallery
                    || model.findCell(0, 0).filter(GridCell::isUnsure).isEmpty()) {
                getView().selectUnsureCell(true);
            }
            focusCells();
        }
    }

    void setAssemblyDoubtCount(int count) {
        assemblyDoubtCount = count;
    }

    void focusCells() {
        getView().requestFocusInWindow();
    }

    void toggleGallery() {
        tabs.setSelectedIndex(1 - tabs.getSelectedIndex());
    }

    void selectUnsureCell(boolean isForward) {
        getView().selectUnsureCell(isForward);
        focusCells();
    }

    void selectColumn() {
        tabs.setSelectedIndex(0);
        grid.selectColumn(grid.getSelectedColumn());
    }

    void selectAdjacentSheet(int step) {
        int sheetIndex = page.getSheetIndex() + step;
        if (sheetIndex >= 0 && sheetIndex < model.getSheetCount()) {
            tabs.setSelectedIndex(0);
            grid.changeSelection(
                    model.getFirstRow(sheetIndex),
                    Math.max(0, grid.getSelectedColumn()),
                    false,
                    false);
        }
    }

    /** Stores the typed text, or else the readings, for the selected cells, and goes on. */
    void acceptSelection() {
        String typed = editor.isEdited() ? editor.getText() : null;
        storeAndAdvance(editor.getCells(), cell -> typed == null ? cell.cell().getText() : typed);
    }

    /** Accepts the readings of the unsure cells in the viewport, and goes on. */
    void acceptVisible() {
        if (commitPendingEdit()) {
            storeAndAdvance(
                    getView().getVisibleCells().stream()
                            .filter(cell -> cell.isUnsure() && !cell.cell().getChecked())
                            .toList(),
                    cell -> cell.cell().getText());
        }
    }

    void clearSelection() {
        storeAndAdvance(editor.getCells(), _ -> "");
    }

    /**
     * Stores text that was typed without Enter. Returns false if that failed or violates a rule.
     */
    boolean commitPendingEdit() {
        String typed = editor.getText();
        return !editor.isEdited() || storeTexts(editor.getCells(), _ -> typed);
    }

    /**
     * Applies {@code operation}, which is "split", "merge" or "delete", to the selected rows or
     * columns.
     */
    void editTable(String operation, boolean editsColumns) {
        if (!commitPendingEdit() || editor.getCells().isEmpty()) {
            return;
        }
        tabs.setSelectedIndex(0);
        Comparator<GridCell> order =
                Comparator.comparingInt(editsColumns ? GridCell::column : GridCell::row);
        GridCell first = Collections.min(editor.getCells(), order);
        var request = EditTableRequest.newBuilder()
                .setOperation(operation)
                .setColumns(editsColumns)
                .setFirstCell(first.index())
                .setLastCell(Collections.max(editor.getCells(), order).index());
        panel.setCursor(Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR));
        try {
            replaceSheets(client.editTable(request.build()));
            grid.changeSelection(
                    Math.min(first.row(), model.getRowCount() - 1), first.column(), false, false);
            showSummary();
        } catch (StatusRuntimeException error) {
            statusBar.accept(
                    "Cannot " + operation + ": " + BackgroundTask.describeError(error), "error");
        } finally {
            panel.setCursor(null);
        }
    }

    /** Discards the pending edit if there is one, and otherwise reverts the last stored edit. */
    void undo() {
        if (editor.isEdited()) {
            editor.discardEdit();
            return;
        }
        try {
            UndoCorrectionResponse response = client.undoCorrection();
            if (response.hasFirstCell()) {
                replaceSheets(response.getSheetsMap());
                selectCell(model.getCell(response.getFirstCell()));
            }
            showSelection();
            showSummary();
        } catch (StatusRuntimeException error) {
            statusBar.accept("Cannot undo: " + BackgroundTask.describeError(error), "error");
        }
    }

    void showSummary() {
        int unsureCount = model.getUnsureCount();
        int failedCount = model.getFailedSheetCount();
        String pages = Style.formatCount(model.getSheetCount(), "page")
                + (failedCount == 0 ? "" : ", of which " + failedCount + " could not be read");
        String remaining = unsureCount == 0
                ? "No unsure cells remain."
                : Style.formatCount(unsureCount, "cell")
                        + " to check: type the value or keep it, and press Enter.";
        String assembly = assemblyDoubtCount == 0
                ? ""
                : " Missing, misordered or inconsistent pages flag "
                        + Style.formatCount(assemblyDoubtCount, "more cell") + " in the export.";
        boolean isClean = unsureCount + failedCount + assemblyDoubtCount == 0;
        statusBar.accept(pages + ". " + remaining + assembly, isClean ? "ok" : "unsure");
    }

    private CellSelector getView() {
        return tabs.getSelectedIndex() == 1 ? gallery : grid;
    }

    private void selectCell(GridCell cell) {
        getView().selectCell(cell);
        focusCells();
    }

    /**
     * Updates sheets whose tables may have changed shape, which makes their cells' indices stale.
     */
    private void replaceSheets(Map<Integer, Sheet> sheets) {
        if (sheets.values().stream().anyMatch(sheet -> sheet.getFieldsCount() == 0)) {
            gallery.clear();
            images.clear();
        }
        grid.clearSelection();
        model.updateSheets(sheets);
        if (getView() == gallery && gallery.getModel().getSize() == 0) {
            gallery.addSheets(0);
        }
    }

    private void onViewChanged() {
        commitPendingEdit();
        List<GridCell> selection = editor.getCells();
        gallery.clear();
        if (getView() == gallery) {
            gallery.addSheets(0);
            gallery.selectUnsureCell(true);
        } else if (!selection.isEmpty()) {
            grid.selectCell(selection.getFirst());
        }
        showSelection();
        SwingUtilities.invokeLater(this::focusCells);
    }

    /** A sheet that arrives can shift the selection model without changing the selected cells. */
    private void onSelectionChanged() {
        List<GridCell> selection = getView().getSelectedCells();
        if (selection.isEmpty() || !selection.equals(editor.getCells())) {
            commitPendingEdit();
            showSelection();
        }
    }

    private void showSelection() {
        List<GridCell> selection = getView().getSelectedCells();
        int row = selection.isEmpty()
                ? grid.getSelectedRow()
                : selection.getFirst().row();
        if (row < 0 || row >= model.getRowCount()) {
            editor.setCells(List.of(), " ");
            return;
        }
        SheetLayout layout = model.getLayout(model.getSheetIndex(row));
        Sheet sheet = layout.getSheet();
        editor.setCells(
                selection, sheet.getError().isEmpty() ? sheet.getSource() : sheet.getError());
        page.showSheet(model.getSheetIndex(row), layout, selection);
        if (selection.size() == 1 && getView() == grid) {
            model.findUnsureCell(row, selection.getFirst().column(), true)
                    .ifPresent(next -> images.requestImage(next.index()));
        }
    }

    private void storeAndAdvance(List<GridCell> cells, Function<GridCell, String> textOfCell) {
        if (storeTexts(cells, textOfCell)) {
            selectUnsureCell(true);
        } else {
            cells.stream()
                    .map(cell -> model.getCell(cell.index()))
                    .filter(cell -> cell.isUnsure() && cell.cell().getChecked())
                    .findFirst()
                    .ifPresent(this::selectCell);
        }
    }

    /**
     * Returns false if the texts could not be stored, or if one violates a rule. The local call
     * blocks the event thread on purpose: keys that are typed ahead then reach the right cell.
     */
    private boolean storeTexts(List<GridCell> cells, Function<GridCell, String> textOfCell) {
        if (cells.isEmpty()) {
            return true;
        }
        try {
            model.updateSheets(client.correctCells(cells.stream()
                    .map(cell -> cell.createEdit(textOfCell.apply(cell)))
                    .toList()));
        } catch (StatusRuntimeException error) {
            statusBar.accept(
                    "The correction was not stored: " + BackgroundTask.describeError(error),
                    "error");
            return false;
        }
        showSelection();
        Optional<Cell> violation = cells.stream()
                .map(cell -> model.getCell(cell.index()))
                .filter(GridCell::isUnsure)
                .map(GridCell::cell)
                .findFirst();
        violation.ifPresentOrElse(
                cell -> {
                    statusBar.accept(
                            cell.getName() + " is “" + cell.getText() + "”, but "
                                    + cell.getProblem()
                                    + ". Press Enter on it to confirm, or retype it.",
                            "error");
                    panel.getToolkit().beep();
                },
                this::showSummary);
        return violation.isEmpty();
    }
}
