package inkdigits.gui.review;

import com.google.protobuf.ByteString;
import inkdigits.gui.widgets.LruCache;
import inkdigits.v1.CellIndex;
import inkdigits.v1.Sheet;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.table.AbstractTableModel;

/**
 * The open job as one grid, with a row for each copy or record of a form, or each row of a table.
 *
 * <p>Sheets are held serialised, and only those in use are parsed, so that thousands of pages need
 * little memory.
 */
@SuppressWarnings("serial")
final class ReviewTableModel extends AbstractTableModel {
    private static final int LAYOUT_CACHE_SIZE = 128;

    private final List<Entry> entries = new ArrayList<>();
    private final List<Integer> sheetIndexByRow = new ArrayList<>();
    private final Map<Integer, SheetLayout> layouts = new LruCache<>(LAYOUT_CACHE_SIZE);
    private final Map<String, Integer> columnsByName = new HashMap<>();
    private final List<String> columnNames = new ArrayList<>();
    private int failedSheetCount;

    private record Entry(ByteString serializedSheet, int firstRow, int unsureCount) {}

    void clear() {
        entries.clear();
        sheetIndexByRow.clear();
        layouts.clear();
        columnsByName.clear();
        columnNames.clear();
        failedSheetCount = 0;
        fireTableStructureChanged();
    }

    /** Appends {@code sheet}. This may add columns, for which no event is fired. */
    void addSheet(Sheet sheet) {
        int firstRow = getRowCount();
        int sheetIndex = entries.size();
        entries.add(createEntry(sheet, sheetIndex, firstRow));
        sheetIndexByRow.addAll(
                Collections.nCopies(getLayout(sheetIndex).getRowCount(), sheetIndex));
        failedSheetCount += sheet.getError().isEmpty() ? 0 : 1;
        fireTableRowsInserted(firstRow, getRowCount() - 1);
    }

    /** Replaces sheets by index. An index that has not been added yet is ignored. */
    void updateSheets(Map<Integer, Sheet> sheets) {
        sheets.forEach((sheetIndex, sheet) -> {
            if (sheetIndex < entries.size()) {
                int firstRow = getFirstRow(sheetIndex);
                int oldRowCount = getLayout(sheetIndex).getRowCount();
                entries.set(sheetIndex, createEntry(sheet, sheetIndex, firstRow));
                int rowCount = getLayout(sheetIndex).getRowCount();
                if (rowCount != oldRowCount) {
                    resizeSheet(sheetIndex, oldRowCount, rowCount);
                }
                fireTableRowsUpdated(firstRow, firstRow + rowCount - 1);
            }
        });
    }

    int getSheetCount() {
        return entries.size();
    }

    int getFailedSheetCount() {
        return failedSheetCount;
    }

    int getUnsureCount() {
        return entries.stream().mapToInt(Entry::unsureCount).sum();
    }

    int getSheetIndex(int row) {
        return sheetIndexByRow.get(row);
    }

    int getFirstRow(int sheetIndex) {
        return entries.get(sheetIndex).firstRow();
    }

    SheetLayout getLayout(int sheetIndex) {
        return layouts.computeIfAbsent(sheetIndex, _ -> {
            try {
                Sheet sheet = Sheet.parseFrom(entries.get(sheetIndex).serializedSheet());
                return new SheetLayout(
                        sheet, sheetIndex, getFirstRow(sheetIndex), this::resolveColumn);
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        });
    }

    GridCell getCell(CellIndex index) {
        return getLayout(index.getSheet()).getCell(index.getCell());
    }

    Optional<GridCell> findCell(int row, int column) {
        return row < 0 || row >= getRowCount()
                ? Optional.empty()
                : getLayout(getSheetIndex(row)).findCell(row, column);
    }

    Stream<GridCell> streamUnsureCells(int sheetIndex) {
        return entries.get(sheetIndex).unsureCount() == 0
                ? Stream.empty()
                : getLayout(sheetIndex).streamCells().filter(GridCell::isUnsure);
    }

    /** Returns the nearest unsure cell after a position, or before it, wrapping around the ends. */
    Optional<GridCell> findUnsureCell(int row, int column, boolean isForward) {
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        var order = isForward ? GridCell.GRID_ORDER : GridCell.GRID_ORDER.reversed();
        var origin = new GridCell(null, row, column, null);
        int start = getSheetIndex(Math.max(0, row));
        return IntStream.rangeClosed(0, entries.size())
                .mapToObj(distance -> {
                    int sheetIndex = Math.floorMod(
                            start + (isForward ? distance : -distance), entries.size());
                    return streamUnsureCells(sheetIndex)
                            .filter(cell -> distance > 0 || order.compare(cell, origin) > 0)
                            .min(order);
                })
                .flatMap(Optional::stream)
                .findFirst();
    }

    /**
     * Returns the file and page of {@code row} if it is a sheet's first, or else its record's
     * label.
     */
    String formatSource(int row) {
        SheetLayout layout = getLayout(getSheetIndex(row));
        int offset = row - getFirstRow(getSheetIndex(row));
        if (offset > 0) {
            return layout.findRecord(offset).map(label -> "    " + label).orElse("");
        }
        Sheet sheet = layout.getSheet();
        return new File(sheet.getSource()).getName()
                + (sheet.getPage() == 0 ? "" : ", page " + (sheet.getPage() + 1))
                + (sheet.getIsBlank() ? " (blank)" : "")
                + (sheet.getDuplicateOf().isEmpty() ? "" : " (duplicate)")
                + (sheet.getError().isEmpty() ? "" : " (error)");
    }

    /** Returns the source of {@code row}, followed by its values. */
    List<String> formatRow(int row) {
        Stream<String> values =
                IntStream.range(0, getColumnCount()).mapToObj(column -> getValueAt(row, column));
        return Stream.concat(Stream.of(formatSource(row)), values).toList();
    }

    @Override
    public int getRowCount() {
        return sheetIndexByRow.size();
    }

    @Override
    public int getColumnCount() {
        return columnNames.size();
    }

    @Override
    public String getColumnName(int column) {
        return columnNames.get(column);
    }

    @Override
    public String getValueAt(int row, int column) {
        return findCell(row, column)
                .filter(cell -> cell.row() == row && cell.column() == column)
                .map(gridCell -> gridCell.cell().getText())
                .orElse("");
    }

    /**
     * Moves the rows of later sheets. No event is fired, so the caller must set the selection
     * again.
     */
    private void resizeSheet(int sheetIndex, int oldRowCount, int rowCount) {
        int firstRow = getFirstRow(sheetIndex);
        sheetIndexByRow.subList(firstRow, firstRow + oldRowCount).clear();
        sheetIndexByRow.addAll(firstRow, Collections.nCopies(rowCount, sheetIndex));
        entries.subList(sheetIndex + 1, entries.size())
                .replaceAll(entry -> new Entry(
                        entry.serializedSheet(),
                        entry.firstRow() + rowCount - oldRowCount,
                        entry.unsureCount()));
        layouts.clear();
    }

    private Entry createEntry(Sheet sheet, int sheetIndex, int firstRow) {
        var layout = new SheetLayout(sheet, sheetIndex, firstRow, this::resolveColumn);
        layouts.put(sheetIndex, layout);
        int lastColumn =
                layout.streamCells().mapToInt(GridCell::getLastColumn).max().orElse(-1);
        while (columnNames.size() <= lastColumn) {
            columnNames.add(String.valueOf(columnNames.size() + 1));
        }
        int unsureCount = (int) layout.streamCells().filter(GridCell::isUnsure).count();
        return new Entry(sheet.toByteString(), firstRow, unsureCount);
    }

    /** Returns a field's column, which is added if the name is new. */
    private int resolveColumn(String fieldName) {
        return columnsByName.computeIfAbsent(fieldName, _ -> {
            columnNames.add(fieldName);
            return columnNames.size() - 1;
        });
    }
}
