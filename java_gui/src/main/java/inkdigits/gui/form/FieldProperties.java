package inkdigits.gui.form;

import com.formdev.flatlaf.FlatClientProperties;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.FormField;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;

/** A text field for each column of fields.csv. An edit applies to all the selected fields. */
final class FieldProperties {
    private static final Map<String, String> HINTS = Map.of(
            "kind",
            "integer, decimal, tick…",
            "allowed",
            "1|2|3, or class.csv",
            "sum",
            "q1+q2+q3",
            "record",
            "a repeating row's label",
            "decimal_mark",
            ". or ,");

    private final JPanel panel = Style.createCard();
    private final JPanel inputGrid = Style.makeTransparent(
            new JPanel(new GridLayout(0, 2, Style.scale(12), Style.scale(4))));
    private final JLabel caption = Style.createLabel(Style.SECONDARY_TEXT);
    private final Map<String, JTextField> inputs = new LinkedHashMap<>();
    private final BiConsumer<String, String> onEdit;
    private String editedColumn;

    /** {@code onEdit} receives a column's name and its new value. */
    FieldProperties(BiConsumer<String, String> onEdit) {
        this.onEdit = onEdit;
        panel.add(inputGrid);
        panel.add(caption, BorderLayout.SOUTH);
    }

    JPanel getPanel() {
        return panel;
    }

    void setColumns(List<String> columns) {
        inputs.clear();
        inputGrid.removeAll();
        columns.forEach(this::addInput);
        panel.revalidate();
    }

    /** Shows the values that all of {@code fields} share, and discards a pending edit. */
    void showFields(List<FormField> fields) {
        inputs.forEach((column, input) -> {
            List<String> values = fields.stream()
                    .map(field -> field.getValuesOrDefault(column, ""))
                    .distinct()
                    .toList();
            input.setText(values.size() == 1 ? values.getFirst() : "");
            input.putClientProperty(
                    FlatClientProperties.PLACEHOLDER_TEXT,
                    values.size() > 1 ? "(various)" : HINTS.getOrDefault(column, ""));
            input.setEnabled(!fields.isEmpty());
            input.selectAll();
        });
        editedColumn = null;
        caption.setText(
                fields.size() < 2
                        ? " "
                        : fields.size()
                                + " fields. One name makes them a column of records; q# numbers"
                                + " them instead.");
    }

    void focusName() {
        inputs.get(FormDocument.NAME).requestFocusInWindow();
    }

    void commitPendingEdit() {
        String column = editedColumn;
        editedColumn = null;
        if (column != null) {
            onEdit.accept(column, inputs.get(column).getText().strip());
        }
    }

    private void addInput(String column) {
        JTextField input = Style.setAccessibleName(new JTextField(), column);
        input.setName(column);
        input.addActionListener(_ -> commitPendingEdit());
        input.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                commitPendingEdit();
            }
        });
        KeyBindings.addEditListener(input, () -> editedColumn = column);
        // Leave this to the window's Remove action.
        input.getInputMap().put(KeyStroke.getKeyStroke(KeyEvent.VK_DELETE, Style.SHORTCUT), "none");
        JLabel label = Style.createLabel("");
        label.setText(column);
        label.setPreferredSize(Style.scaleSize(104, 26));
        JPanel row = Style.makeTransparent(new JPanel(new BorderLayout()));
        row.add(label, BorderLayout.WEST);
        row.add(input);
        inputGrid.add(row);
        inputs.put(column, input);
    }
}
