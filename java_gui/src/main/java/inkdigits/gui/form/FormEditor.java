package inkdigits.gui.form;

import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.PageView;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.FormField;
import inkdigits.v1.LoadFormResponse;
import inkdigits.v1.Preview;
import java.awt.BorderLayout;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.table.AbstractTableModel;

/** The editing of a form's fields: connects the page, the list of fields and their properties. */
final class FormEditor {
    private static final int NUDGE_STEPS_PER_WIDTH = 200;
    private static final Pattern GRID_SIZE =
            Pattern.compile("\\s*([1-9]\\d?)(?:\\D+([1-9]\\d?))?\\s*");

    private FormDocument document = new FormDocument(List.of(), List.of());
    private LoadFormResponse form = LoadFormResponse.getDefaultInstance();
    private final PageView page = new PageView(
            "Open a blank form, a filled copy, or a saved form", this::onClick, this::onDrag);
    private final FieldTableModel tableModel = new FieldTableModel();
    private final JTable table = Style.createTable(tableModel, "Fields");
    private final FieldProperties properties = new FieldProperties(this::setValue);
    private final JPanel panel = new JPanel(new BorderLayout(0, Style.scale(8)));
    /** The fields that {@link #properties} shows, to which its pending edit applies. */
    private int[] selection = {};

    private int pageIndex;
    private boolean isSyncingTable;

    FormEditor() {
        table.getSelectionModel().addListSelectionListener(_ -> {
            if (!isSyncingTable) {
                int[] rows = table.getSelectedRows();
                applyEdit(() -> rows);
            }
        });
        table.setPreferredScrollableViewportSize(Style.scaleSize(620, 440));
        int anywhere = JComponent.WHEN_IN_FOCUSED_WINDOW;
        KeyBindings.bindArrowKeys(
                page, anywhere, InputEvent.ALT_DOWN_MASK, (dx, dy) -> nudgeSelection(dx, dy, 0, 0));
        KeyBindings.bindArrowKeys(
                page,
                anywhere,
                InputEvent.ALT_DOWN_MASK | InputEvent.SHIFT_DOWN_MASK,
                (dx, dy) -> nudgeSelection(0, 0, dx, dy));
        KeyBindings.bindKey(table, KeyEvent.VK_DELETE, this::removeSelection);
        KeyBindings.bindKey(table, KeyEvent.VK_ENTER, properties::focusName);
        page.setPreferredSize(Style.scaleSize(620, 680));
        panel.add(new JScrollPane(table));
        panel.add(properties.getPanel(), BorderLayout.SOUTH);
    }

    PageView getPageView() {
        return page;
    }

    JPanel getPanel() {
        return panel;
    }

    FormDocument getDocument() {
        return document;
    }

    int getSelectedCount() {
        return selection.length;
    }

    void commitPendingEdit() {
        properties.commitPendingEdit();
    }

    void setForm(LoadFormResponse newForm) {
        form = newForm;
        document = new FormDocument(form.getFieldsList(), form.getProposalsList());
        properties.setColumns(form.getColumnsList());
        selection = new int[0];
        tableModel.fireTableStructureChanged();
        for (int column = 0; column < table.getColumnCount(); column++) {
            int width = switch (table.getColumnName(column)) {
                case FormDocument.NAME -> 140;
                case "min", "max" -> 44;
                case "decimal_mark" -> 104;
                default -> 76;
            };
            table.getColumnModel().getColumn(column).setPreferredWidth(Style.scale(width));
        }
        showPage(0);
        refresh();
    }

    void showAdjacentPage(int step) {
        if (pageIndex + step >= 0 && pageIndex + step < form.getPagesCount()) {
            showPage(pageIndex + step);
            applyEdit(() -> new int[0]);
        }
    }

    void acceptAllProposals() {
        applyEdit(() -> document.addFields(document.getProposals()));
    }

    void addFieldAtCenter() {
        if (form.getPagesCount() > 0) {
            Rectangle2D bounds = page.getPageBounds();
            var box = new Rectangle2D.Double(
                    bounds.getCenterX(),
                    bounds.getCenterY(),
                    bounds.getWidth() / 8,
                    bounds.getWidth() / 25);
            addFields(List.of(FormDocument.createField(pageIndex, box, "")));
        }
    }

    void removeSelection() {
        applyEdit(() -> {
            document.removeFields(selection);
            return new int[0];
        });
        table.requestFocusInWindow();
    }

    void selectColumn() {
        if (selection.length > 0) {
            selectAndRename(document.findColumn(selection[0]));
        }
    }

    void undo() {
        applyToSelection(() -> document.undo());
    }

    void redo() {
        applyToSelection(() -> document.redo());
    }

    /**
     * A click selects a field or accepts a proposal. A double click selects a column, and Shift or
     * Ctrl toggles.
     */
    private void onClick(Point2D point, MouseEvent event) {
        Predicate<FormField> isHit = field ->
                field.getPage() == pageIndex && FormDocument.getBounds(field).contains(point);
        int[] hits = document.findFields(isHit);
        if (hits.length == 0) {
            document.getProposals().stream()
                    .filter(isHit)
                    .findFirst()
                    .ifPresent(proposal -> addFields(List.of(proposal)));
        } else if (event.getClickCount() == 2) {
            selectAndRename(document.findColumn(hits[0]));
        } else if ((event.getModifiersEx() & (Style.SHORTCUT | InputEvent.SHIFT_DOWN_MASK)) != 0) {
            selectAndRename(IntStream.range(0, document.getFields().size())
                    .filter(index -> table.isRowSelected(index) != (index == hits[0]))
                    .toArray());
        } else {
            selectAndRename(new int[] {hits[0]});
        }
    }

    /**
     * A drag makes one field, also over a comb's boxes. With Shift it makes a grid, and with Ctrl
     * it selects.
     */
    private void onDrag(Rectangle2D area, MouseEvent event) {
        Predicate<FormField> isInside = field -> FormDocument.isInside(field, pageIndex, area);
        if ((event.getModifiersEx() & Style.SHORTCUT) != 0) {
            selectAndRename(document.findFields(isInside));
        } else if (!event.isShiftDown()) {
            addFields(List.of(FormDocument.createField(pageIndex, area, "")));
        } else if (document.getProposals().stream().filter(isInside).count() > 1) {
            addFields(document.getProposals().stream().filter(isInside).toList());
        } else {
            SwingUtilities.invokeLater(() -> promptForGrid(area));
        }
    }

    private void promptForGrid(Rectangle2D area) {
        String typed;
        while ((typed = JOptionPane.showInputDialog(
                        page,
                        "Rows and columns, each up to 99, such as 12 or 12x4",
                        "Add a grid",
                        JOptionPane.PLAIN_MESSAGE))
                != null) {
            Matcher size = GRID_SIZE.matcher(typed);
            if (size.matches()) {
                int columnCount = Integer.parseInt(Objects.requireNonNullElse(size.group(2), "1"));
                addFields(FormDocument.createGrid(
                        pageIndex, area, Integer.parseInt(size.group(1)), columnCount));
                return;
            }
        }
    }

    private void addFields(List<FormField> fields) {
        applyEdit(() -> document.addFields(fields));
        properties.focusName();
    }

    private void selectAndRename(int[] indices) {
        applyEdit(() -> indices);
        properties.focusName();
    }

    private void setValue(String column, String value) {
        document.setValue(selection, column, value);
        refresh();
    }

    /**
     * Moves and resizes the selected fields by these numbers of steps, as far as the page reaches.
     */
    private void nudgeSelection(int dx, int dy, int widthChange, int heightChange) {
        double step = page.getPageBounds().getWidth() / NUDGE_STEPS_PER_WIDTH;
        applyToSelection(() -> document.updateFields(selection, field -> {
            Rectangle2D box = FormDocument.getBounds(field);
            box.setRect(
                    box.getX() + dx * step,
                    box.getY() + dy * step,
                    box.getWidth() + widthChange * step,
                    box.getHeight() + heightChange * step);
            return page.getPageBounds().contains(box) ? FormDocument.withBounds(field, box) : field;
        }));
    }

    /** Runs {@code edit}, and keeps the selection unless the number of fields changes. */
    private void applyToSelection(Runnable edit) {
        applyEdit(() -> {
            int fieldCount = document.getFields().size();
            edit.run();
            return document.getFields().size() == fieldCount ? selection : new int[0];
        });
    }

    /** Commits any typed property, and then runs {@code edit}, which returns the new selection. */
    private void applyEdit(Supplier<int[]> edit) {
        properties.commitPendingEdit();
        selection = edit.get();
        refresh();
    }

    private void refresh() {
        List<FormField> fields = document.getFields();
        isSyncingTable = true;
        table.revalidate();
        table.repaint();
        if (!Arrays.equals(table.getSelectedRows(), selection)) {
            table.clearSelection();
            Arrays.stream(selection).forEach(row -> table.addRowSelectionInterval(row, row));
            SwingUtilities.invokeLater(() ->
                    table.scrollRectToVisible(table.getCellRect(table.getSelectedRow(), 0, true)));
        }
        isSyncingTable = false;
        properties.showFields(Arrays.stream(selection).mapToObj(fields::get).toList());
        if (selection.length == 1) {
            if (fields.get(selection[0]).getPage() != pageIndex) {
                showPage(fields.get(selection[0]).getPage());
            }
            page.scrollToBox(FormDocument.getBounds(fields.get(selection[0])));
        }
        Stream<PageView.Frame> proposalFrames = document.getProposals().stream()
                .filter(proposal -> proposal.getPage() == pageIndex)
                .map(proposal -> new PageView.Frame(
                        FormDocument.getBounds(proposal), "photo.secondary", false));
        Stream<PageView.Frame> fieldFrames = Arrays.stream(
                        document.findFields(field -> field.getPage() == pageIndex))
                .mapToObj(index -> new PageView.Frame(
                        FormDocument.getBounds(fields.get(index)),
                        "photo.ok",
                        table.isRowSelected(index)));
        page.setFrames(Stream.concat(proposalFrames, fieldFrames).toList());
    }

    private void showPage(int newPageIndex) {
        pageIndex = newPageIndex;
        Preview preview = form.getPages(pageIndex);
        page.show(PageView.decodeImage(preview), preview.getScale(), 0);
    }

    @SuppressWarnings("serial")
    private final class FieldTableModel extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return document.getFields().size();
        }

        @Override
        public int getColumnCount() {
            return form.getColumnsCount();
        }

        @Override
        public String getColumnName(int column) {
            return form.getColumns(column);
        }

        @Override
        public String getValueAt(int row, int column) {
            return document.getFields().get(row).getValuesOrDefault(getColumnName(column), "");
        }
    }
}
