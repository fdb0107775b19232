package inkdigits.gui.review;

import com.formdev.flatlaf.FlatClientProperties;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Cell;
import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridBagLayout;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;

/** Shows the selected cell's ink and why it is unsure, and holds the text that is being typed. */
final class ValueEditor {
    private final JPanel panel = Style.createCard();
    private final JLabel description = Style.createLabel(Style.SECONDARY_TEXT);
    private final JTextField textField = Style.applyStyle(new JTextField(9), "font: 220% bold");
    private List<GridCell> cells = List.of();
    private boolean isEdited;

    /** {@code onEdit} is called whenever the text changes. */
    ValueEditor(CellImages images, Runnable onEnter, Runnable onEdit) {
        textField.putClientProperty(FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY, "never");
        Style.setAccessibleName(textField, "The cell's value").setName("value");
        textField.addActionListener(_ -> onEnter.run());
        KeyBindings.addEditListener(textField, () -> {
            isEdited = true;
            onEdit.run();
        });
        KeyBindings.bindKey(textField, KeyEvent.VK_ESCAPE, this::discardEdit);
        var ink = new JComponent() {
            @Override
            protected void paintComponent(Graphics graphics) {
                if (cells.size() == 1) {
                    Graphics2D g = Style.createSmoothGraphics(graphics);
                    images.paintImage(g, cells.getFirst().index(), new Rectangle(getSize()));
                    g.dispose();
                }
            }
        };
        ink.setPreferredSize(Style.scaleSize(300, 120));
        JPanel fieldPanel = Style.makeTransparent(new JPanel(new GridBagLayout()));
        fieldPanel.add(textField);
        panel.add(ink);
        panel.add(fieldPanel, BorderLayout.EAST);
        panel.add(description, BorderLayout.SOUTH);
        setCells(List.of(), " ");
    }

    JPanel getPanel() {
        return panel;
    }

    String getText() {
        return textField.getText();
    }

    List<GridCell> getCells() {
        return cells;
    }

    /** Returns whether the user has changed the text since {@link #setCells}. */
    boolean isEdited() {
        return isEdited;
    }

    /** Returns the text to display for {@code cell}, which is the pending edit if it has one. */
    String formatCell(GridCell cell) {
        boolean hasEdit =
                isEdited && cells.size() == 1 && cells.getFirst().index().equals(cell.index());
        return hasEdit ? getText() + "|" : cell.formatText();
    }

    /**
     * Shows {@code newCells}, or {@code placeholder} if there are none. Discards a pending edit.
     */
    void setCells(List<GridCell> newCells, String placeholder) {
        cells = newCells;
        description.setText(
                switch (cells.size()) {
                    case 0 -> placeholder;
                    case 1 -> describeCell(cells.getFirst().cell());
                    default ->
                        cells.size()
                                + " cells: Enter accepts them, Delete clears them, and typing"
                                + " replaces them";
                });
        textField.setEnabled(!cells.isEmpty());
        discardEdit();
    }

    void discardEdit() {
        textField.setText(cells.size() == 1 ? cells.getFirst().cell().getText() : "");
        textField.selectAll();
        isEdited = false;
        panel.repaint();
    }

    /**
     * Makes typing in {@code source} edit the text. The focus stays there, so no key is lost and
     * the arrows still move.
     */
    void acceptTypingFrom(JComponent source) {
        source.addKeyListener(new KeyAdapter() {
            @Override
            public void keyTyped(KeyEvent event) {
                boolean isShortcut = event.isMetaDown()
                        || event.isControlDown() != event.isAltDown() && !event.isAltGraphDown();
                if (!isShortcut
                        && !Character.isISOControl(event.getKeyChar())
                        && !cells.isEmpty()) {
                    textField.replaceSelection(String.valueOf(event.getKeyChar()));
                    event.consume();
                }
            }
        });
        source.getInputMap().put(KeyStroke.getKeyStroke(KeyEvent.VK_SPACE, 0), "none");
        KeyBindings.bindKey(
                source,
                KeyEvent.VK_BACK_SPACE,
                () -> textField.setText(getText().replaceFirst(".$", "")));
        KeyBindings.bindKey(source, KeyEvent.VK_ESCAPE, this::discardEdit);
        KeyBindings.bindKey(source, KeyEvent.VK_F2, () -> {
            textField.setCaretPosition(getText().length());
            textField.requestFocusInWindow();
        });
        KeyBindings.bind(
                source,
                JComponent.WHEN_FOCUSED,
                KeyBindings.createAction("Paste", KeyEvent.VK_V, Style.SHORTCUT, textField::paste));
    }

    private static String describeCell(Cell cell) {
        String prefix = cell.getName().isEmpty() ? "" : cell.getName() + ": ";
        if (!cell.getProblem().isEmpty()) {
            return prefix + cell.getProblem();
        }
        return prefix
                + (cell.getChecked()
                        ? "checked"
                        : (int) Math.min(99, 100 * cell.getConfidence()) + "% confidence");
    }
}
