package inkdigits.gui.review;

import inkdigits.v1.Cell;
import inkdigits.v1.CellIndex;
import inkdigits.v1.Row;
import inkdigits.v1.Sheet;
import inkdigits.v1.Table;
import java.awt.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Places one sheet's cells in the grid: a row for each record of a form, or for each row of a
 * table.
 */
final class SheetLayout {
    /** A field in a record is named {@code column[record]}. */
    private static final Pattern RECORD_FIELD = Pattern.compile("(.+)\\[(.+)]");

    private final Sheet sheet;
    private final int sheetIndex;
    private final Map<Integer, GridCell> cellsByIndex = new LinkedHashMap<>();
    /** Every position that a merged cell covers maps to that cell. */
    private final Map<Point, GridCell> cellsByPosition = new HashMap<>();

    private final List<String> records = new ArrayList<>();
    private int rowCount;

    /** {@code fieldColumns} returns the grid column of a field, given its name. */
    SheetLayout(Sheet sheet, int sheetIndex, int firstRow, Function<String, Integer> fieldColumns) {
        this.sheet = sheet;
        this.sheetIndex = sheetIndex;
        int cellIndex = 0;
        for (Cell field : sheet.getFieldsList()) {
            Matcher name = RECORD_FIELD.matcher(field.getName());
            if (!name.matches()) {
                addCell(field, cellIndex++, firstRow, fieldColumns.apply(field.getName()));
                continue;
            }
            if (!records.contains(name.group(2))) {
                records.add(name.group(2));
            }
            int row = firstRow + records.indexOf(name.group(2));
            // The suffix separates this column from a field outside the records with the same name.
            addCell(field, cellIndex++, row, fieldColumns.apply(name.group(1) + " "));
        }
        rowCount = records.size();
        for (Table table : sheet.getTablesList()) {
            for (Row row : table.getRowsList()) {
                for (int column = 0; column < row.getCellsCount(); column++) {
                    addCell(row.getCells(column), cellIndex++, firstRow + rowCount, column);
                }
                rowCount++;
            }
        }
    }

    Sheet getSheet() {
        return sheet;
    }

    /** A sheet without cells still has a row, which names it. */
    int getRowCount() {
        return Math.max(1, rowCount);
    }

    /** Returns the label of the record in the sheet's row {@code offset}, if it has records. */
    Optional<String> findRecord(int offset) {
        return offset < records.size() ? Optional.of(records.get(offset)) : Optional.empty();
    }

    Stream<GridCell> streamCells() {
        return cellsByIndex.values().stream();
    }

    GridCell getCell(int cellIndex) {
        return cellsByIndex.get(cellIndex);
    }

    Optional<GridCell> findCell(int row, int column) {
        return Optional.ofNullable(cellsByPosition.get(new Point(column, row)));
    }

    private void addCell(Cell cell, int cellIndex, int row, int column) {
        var index =
                CellIndex.newBuilder().setSheet(sheetIndex).setCell(cellIndex).build();
        var gridCell = new GridCell(index, row, column, cell);
        if (findCell(row, column).isPresent() && gridCell.formatText().isEmpty()) {
            return; // A merged cell covers it.
        }
        cellsByIndex.put(cellIndex, gridCell);
        for (int y = row; y <= gridCell.getLastRow(); y++) {
            for (int x = column; x <= gridCell.getLastColumn(); x++) {
                cellsByPosition.put(new Point(x, y), gridCell);
            }
        }
    }
}
