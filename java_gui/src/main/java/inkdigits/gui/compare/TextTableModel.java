package inkdigits.gui.compare;

import inkdigits.gui.widgets.Style;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.JTable;
import javax.swing.table.AbstractTableModel;

/** A table model of strings, in which one column may be editable. */
@SuppressWarnings("serial")
final class TextTableModel extends AbstractTableModel {
    private List<String> header = List.of();
    private List<List<String>> rows = List.of();
    private int editableColumn = -1;
    private BiConsumer<Integer, String> onEdit;

    JTable createTable(String name) {
        JTable table = Style.createTable(this, name);
        table.putClientProperty("terminateEditOnFocusLost", true);
        table.setFillsViewportHeight(true);
        return table;
    }

    void setEditableColumn(int column, BiConsumer<Integer, String> listener) {
        editableColumn = column;
        onEdit = listener;
    }

    List<List<String>> getRows() {
        return rows;
    }

    void show(List<String> newHeader, List<List<String>> newRows) {
        boolean sameColumns = header.equals(newHeader);
        header = newHeader;
        rows = newRows;
        if (sameColumns) {
            fireTableDataChanged();
        } else {
            fireTableStructureChanged();
        }
    }

    @Override
    public int getRowCount() {
        return rows.size();
    }

    @Override
    public int getColumnCount() {
        return header.size();
    }

    @Override
    public String getColumnName(int column) {
        return " " + header.get(column); // A leading space disables HTML rendering.
    }

    @Override
    public Object getValueAt(int row, int column) {
        return rows.get(row).get(column);
    }

    @Override
    public boolean isCellEditable(int row, int column) {
        return column == editableColumn;
    }

    @Override
    public void setValueAt(Object value, int row, int column) {
        onEdit.accept(row, value.toString().strip());
    }
}
