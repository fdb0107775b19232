package inkdigits.gui.review;

import com.formdev.flatlaf.util.ColorFunctions;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Cell;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.event.TableModelEvent;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;

/** The table of values, with a frozen header and source column, and with merged cells. */
@SuppressWarnings("serial")
final class ReviewGrid extends JTable implements CellSelector {
    private static final int MIN_COLUMN_WIDTH = 56;
    private static final int MAX_COLUMN_WIDTH = 280;

    private final ReviewTableModel model;
    private final Function<GridCell, String> formatter;
    private final JTable sourceColumn;

    /** {@code formatter} returns a cell's displayed text, which may be a pending edit. */
    ReviewGrid(ReviewTableModel model, Function<GridCell, String> formatter, Runnable onSelection) {
        super(model);
        this.model = model;
        this.formatter = formatter;
        Style.configureTable(this, "Values");
        setAutoCreateColumnsFromModel(false); // Recreating columns would clear the selection.
        setAutoResizeMode(AUTO_RESIZE_OFF);
        setCellSelectionEnabled(true);
        setDefaultRenderer(Object.class, new ValueRenderer());
        getSelectionModel().addListSelectionListener(_ -> onSelection.run());
        getColumnModel().getSelectionModel().addListSelectionListener(_ -> onSelection.run());
        getTableHeader().addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                selectColumn(getTableHeader().columnAtPoint(event.getPoint()));
            }
        });
        sourceColumn = createSourceColumn();
    }

    JScrollPane createScrollPane() {
        var scrollPane = new JScrollPane(this);
        scrollPane.setRowHeaderView(sourceColumn);
        scrollPane.setCorner(JScrollPane.UPPER_LEADING_CORNER, sourceColumn.getTableHeader());
        return scrollPane;
    }

    void selectColumn(int column) {
        if (column >= 0 && getRowCount() > 0) {
            setColumnSelectionInterval(column, column);
            setRowSelectionInterval(getRowCount() - 1, 0);
            requestFocusInWindow();
        }
    }

    @Override
    public List<GridCell> getSelectedCells() {
        int[] columns = getSelectedColumns();
        return Arrays.stream(getSelectedRows())
                .boxed()
                .flatMap(row ->
                        Arrays.stream(columns).mapToObj(column -> model.findCell(row, column)))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    @Override
    public List<GridCell> getVisibleCells() {
        Rectangle viewport = getVisibleRect();
        return streamCellsIn(viewport)
                .filter(cell -> viewport.contains(getCellBounds(cell)))
                .toList();
    }

    @Override
    public void selectCell(GridCell cell) {
        changeSelection(cell.row(), cell.column(), false, false);
    }

    @Override
    public void selectUnsureCell(boolean isForward) {
        model.findUnsureCell(getSelectedRow(), getSelectedColumn(), isForward)
                .ifPresent(this::selectCell);
    }

    @Override
    public void tableChanged(TableModelEvent event) {
        super.tableChanged(event);
        if (sourceColumn == null) {
            return; // JTable's constructor calls this.
        }
        if (event.getFirstRow() == TableModelEvent.HEADER_ROW) {
            Collections.list(getColumnModel().getColumns()).forEach(this::removeColumn);
        } else {
            fitColumns(event.getFirstRow(), event.getLastRow());
        }
        revalidate();
        repaint();
        sourceColumn.revalidate();
        sourceColumn.repaint();
    }

    /** JTable cannot span cells, so each merged cell is painted over the ones that it covers. */
    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        streamCellsIn(graphics.getClipBounds()).filter(GridCell::isMerged).forEach(cell -> {
            Component renderer =
                    prepareRenderer(getDefaultRenderer(Object.class), cell.row(), cell.column());
            ((JLabel) renderer).setHorizontalAlignment(SwingConstants.CENTER);
            Rectangle bounds = getCellBounds(cell);
            graphics.setColor(renderer.getBackground());
            graphics.fillRect(bounds.x, bounds.y, bounds.width, bounds.height);
            SwingUtilities.paintComponent(graphics, renderer, this, bounds);
        });
    }

    private Stream<GridCell> streamCellsIn(Rectangle area) {
        int lastRow = Math.min(getRowCount() - 1, (area.y + area.height) / getRowHeight());
        return IntStream.rangeClosed(area.y / getRowHeight(), lastRow)
                .boxed()
                .flatMap(row -> IntStream.range(0, getColumnCount())
                        .mapToObj(column -> model.findCell(row, column)))
                .flatMap(Optional::stream)
                .distinct();
    }

    private Rectangle getCellBounds(GridCell cell) {
        return getCellRect(cell.row(), cell.column(), false)
                .union(getCellRect(cell.getLastRow(), cell.getLastColumn(), false));
    }

    /** Adds the model's new columns, and widens all of them to fit these rows. */
    private void fitColumns(int firstRow, int lastRow) {
        while (getColumnCount() < model.getColumnCount()) {
            var column = new TableColumn(getColumnCount(), Style.scale(MIN_COLUMN_WIDTH));
            addColumn(column);
            widenColumn(column, column.getHeaderValue().toString());
        }
        for (int row = firstRow; row <= lastRow; row++) {
            for (int index = 0; index < getColumnCount(); index++) {
                TableColumn column = getColumnModel().getColumn(index);
                model.findCell(row, index)
                        .filter(cell -> cell.cell().getColumnSpan() < 2)
                        .ifPresent(cell -> widenColumn(column, cell.formatText()));
            }
        }
    }

    private void widenColumn(TableColumn column, String text) {
        int width = getFontMetrics(getFont()).stringWidth(text) * 11 / 10 + Style.scale(16);
        column.setPreferredWidth(Math.max(
                column.getPreferredWidth(), Math.min(width, Style.scale(MAX_COLUMN_WIDTH))));
    }

    private JTable createSourceColumn() {
        JTable table = Style.createTable(
                new AbstractTableModel() {
                    @Override
                    public int getRowCount() {
                        return model.getRowCount();
                    }

                    @Override
                    public int getColumnCount() {
                        return 1;
                    }

                    @Override
                    public String getColumnName(int column) {
                        return "page";
                    }

                    @Override
                    public String getValueAt(int row, int column) {
                        return model.formatSource(row);
                    }
                },
                "Pages");
        table.setFocusable(false);
        table.setSelectionModel(getSelectionModel());
        table.setPreferredScrollableViewportSize(Style.scaleSize(150, 0));
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                getColumnModel().getSelectionModel().setSelectionInterval(getColumnCount() - 1, 0);
                requestFocusInWindow();
            }
        });
        return table;
    }

    private final class ValueRenderer extends DefaultTableCellRenderer {
        ValueRenderer() {
            putClientProperty("html.disable", true);
        }

        @Override
        public Component getTableCellRendererComponent(
                JTable table,
                Object value,
                boolean isSelected,
                boolean hasFocus,
                int row,
                int column) {
            Optional<GridCell> gridCell = model.findCell(row, column);
            Cell cell = gridCell.map(GridCell::cell).orElse(Cell.getDefaultInstance());
            boolean hasFailed = !model.getLayout(model.getSheetIndex(row))
                    .getSheet()
                    .getError()
                    .isEmpty();
            String tint = hasFailed
                    ? "error"
                    : gridCell.filter(GridCell::isUnsure).isPresent()
                            ? "unsure"
                            : cell.getChecked() ? "ok" : null;
            setBackground(
                    tint == null
                            ? null
                            : ColorFunctions.mix(
                                    Style.getColor(tint), table.getBackground(), 0.22f));
            boolean isPrint = cell.getContent().equals("print");
            setForeground(isPrint ? Style.getColor("secondary") : null);
            setHorizontalAlignment(
                    isPrint || cell.getContent().equals("words") ? LEADING : TRAILING);
            String text = gridCell.map(formatter).orElse("");
            super.getTableCellRendererComponent(table, text, isSelected, hasFocus, row, column);
            if (cell.getIsHeader()) {
                setFont(getFont().deriveFont(Font.BOLD));
            }
            return this;
        }
    }
}
