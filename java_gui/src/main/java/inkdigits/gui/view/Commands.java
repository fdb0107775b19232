package inkdigits.gui.view;

import static inkdigits.gui.widgets.KeyBindings.createAction;

import inkdigits.gui.sketch.CanvasContent;
import inkdigits.gui.sketch.Sketch;
import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Style;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.Action;
import javax.swing.Box;
import javax.swing.JLabel;
import javax.swing.JMenuBar;
import javax.swing.JSlider;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;

/** The main window's actions, as menus with accelerators and as a toolbar. */
final class Commands {
    private static final int SHORTCUT = Style.SHORTCUT;

    private final JMenuBar menus = new JMenuBar();
    private final JToolBar toolbar = new JToolBar();

    Commands(
            Sketch sketch,
            InputPanel inputPanel,
            FileCommands files,
            CorrectCommand correction,
            ReadingPanel reading,
            SideViews views,
            SheetViews sheetViews) {
        JSlider width = createPenWidthSlider(sketch);

        Action open = createAction("Open…", KeyEvent.VK_O, SHORTCUT, files::open);
        Action save = createAction("Save…", KeyEvent.VK_S, SHORTCUT, files::save);
        Action correct =
                createAction("Correct…", KeyEvent.VK_R, SHORTCUT, correction::promptForText);
        Action undo = createAction("Undo", KeyEvent.VK_Z, SHORTCUT, sketch::undo);
        Action redo = createAction(
                "Redo", KeyEvent.VK_Z, SHORTCUT | InputEvent.SHIFT_DOWN_MASK, sketch::redo);
        Action clear = createAction(
                "Clear", KeyEvent.VK_ESCAPE, 0, () -> sketch.replace(CanvasContent.BLANK));
        Action copy = createAction("Copy", KeyEvent.VK_C, SHORTCUT, reading::copy);
        Action eraser = createAction(
                "Eraser", KeyEvent.VK_E, 0, inputPanel.getPenController()::toggleEraser);
        eraser.putValue(Action.SELECTED_KEY, false);

        addMenu(
                "File",
                'F',
                open,
                save,
                correct,
                createAction("Directory for corrections…", correction::chooseDirectory),
                createAction("Quit", KeyEvent.VK_Q, SHORTCUT, sheetViews::quit));
        addMenu(
                "Edit",
                'E',
                undo,
                redo,
                clear,
                copy,
                createAction("Paste picture", KeyEvent.VK_V, SHORTCUT, files::paste));
        addPenMenu(eraser, width);
        addMenu("Picture", 'I', inputPanel.getPicturePanel().getActions().toArray(Action[]::new));
        addViewMenus(views, sheetViews);
        List.of(open, undo, redo, clear).forEach(toolbar::add);
        toolbar.add(new JToggleButton(eraser));
        toolbar.add(Box.createHorizontalGlue());
        toolbar.add(new JLabel("Pen width"));
        toolbar.add(width);
        reading.addButtons(copy, correct);

        sketch.addChangeListener(() -> {
            undo.setEnabled(sketch.canUndo());
            redo.setEnabled(sketch.canRedo());
            save.setEnabled(!sketch.getContent().strokes().isEmpty());
            correct.setEnabled(save.isEnabled() || sketch.getContent().isPicture());
            copy.setEnabled(correct.isEnabled());
            clear.setEnabled(correct.isEnabled());
            eraser.setEnabled(!sketch.getContent().isPicture());
            width.setEnabled(eraser.isEnabled());
        });
    }

    JMenuBar getMenuBar() {
        return menus;
    }

    JToolBar getToolBar() {
        return toolbar;
    }

    void addMenu(String name, char mnemonic, Action... actions) {
        menus.add(KeyBindings.createMenu(name, mnemonic, actions));
    }

    private void addPenMenu(Action eraser, JSlider width) {
        addMenu(
                "Pen",
                'P',
                eraser,
                createAction("Thinner", KeyEvent.VK_OPEN_BRACKET, 0, () -> adjustSlider(width, -2)),
                createAction("Wider", KeyEvent.VK_CLOSE_BRACKET, 0, () -> adjustSlider(width, 2)));
    }

    private void addViewMenus(SideViews views, SheetViews sheetViews) {
        Action dark = createAction("Dark theme", KeyEvent.VK_D, SHORTCUT, Theme::toggle);
        dark.putValue(Action.SELECTED_KEY, Theme.loadSaved() == Theme.DARK);
        addMenu(
                "Sheets",
                'S',
                createAction("Review pages…", KeyEvent.VK_G, SHORTCUT, sheetViews::openReview),
                createAction("Make a form…", sheetViews::openFormEditor));
        addMenu(
                "View",
                'V',
                createAction("Explain…", KeyEvent.VK_I, SHORTCUT, views::openExplanation),
                createAction("Compare models…", KeyEvent.VK_K, SHORTCUT, views::openComparison),
                dark);
    }

    private static JSlider createPenWidthSlider(Sketch sketch) {
        var slider = new JSlider(2, 30, sketch.getPenWidth());
        slider.addChangeListener(_ -> sketch.setPenWidth(slider.getValue()));
        slider.setMaximumSize(Style.scaleSize(120, 24));
        return Style.setAccessibleName(slider, "Pen width");
    }

    private static void adjustSlider(JSlider slider, int step) {
        slider.setValue(slider.getValue() + step);
    }
}
