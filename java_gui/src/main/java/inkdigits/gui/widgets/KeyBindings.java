package inkdigits.gui.widgets;

import java.awt.Rectangle;
import java.awt.event.ActionEvent;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.function.BiConsumer;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import javax.swing.KeyStroke;

/** Factories for actions, their key bindings and focus rings. */
public final class KeyBindings {
    private KeyBindings() {}

    public static Action createAction(String name, Runnable handler) {
        return new AbstractAction(name) {
            @Override
            public void actionPerformed(ActionEvent event) {
                handler.run();
            }
        };
    }

    public static Action createAction(String name, int key, int modifiers, Runnable handler) {
        Action action = createAction(name, handler);
        KeyStroke stroke = KeyStroke.getKeyStroke(key, modifiers);
        action.putValue(Action.ACCELERATOR_KEY, stroke);
        action.putValue(Action.SHORT_DESCRIPTION, formatKeyStroke(stroke));
        return action;
    }

    /**
     * Binds the action's accelerator. {@code scope} is a JComponent condition, such as {@code
     * WHEN_FOCUSED}.
     */
    public static void bind(JComponent target, int scope, Action action) {
        target.getInputMap(scope).put((KeyStroke) action.getValue(Action.ACCELERATOR_KEY), action);
        target.getActionMap().put(action, action);
    }

    public static JMenu createMenu(String name, char mnemonic, Action... actions) {
        var menu = new JMenu(name);
        menu.setMnemonic(mnemonic);
        for (Action action : actions) {
            boolean isToggle = action.getValue(Action.SELECTED_KEY) != null;
            JMenuItem item = isToggle ? new JCheckBoxMenuItem(action) : new JMenuItem(action);
            menu.add(item).setToolTipText(null); // The item shows its accelerator.
        }
        return menu;
    }

    /** Calls {@code listener} after every change of the text, by the user or by the program. */
    public static void addEditListener(JTextField field, Runnable listener) {
        field.getDocument().addUndoableEditListener(_ -> listener.run());
    }

    public static void bindKey(JComponent target, int key, Runnable handler) {
        bind(target, JComponent.WHEN_FOCUSED, createAction("", key, 0, handler));
    }

    /** Binds the arrow keys. {@code handler} receives dx and dy, each -1, 0 or 1. */
    public static void bindArrowKeys(
            JComponent target, int scope, int modifiers, BiConsumer<Integer, Integer> handler) {
        bind(
                target,
                scope,
                createAction("", KeyEvent.VK_LEFT, modifiers, () -> handler.accept(-1, 0)));
        bind(
                target,
                scope,
                createAction("", KeyEvent.VK_RIGHT, modifiers, () -> handler.accept(1, 0)));
        bind(
                target,
                scope,
                createAction("", KeyEvent.VK_UP, modifiers, () -> handler.accept(0, -1)));
        bind(
                target,
                scope,
                createAction("", KeyEvent.VK_DOWN, modifiers, () -> handler.accept(0, 1)));
    }

    public static String formatKeyStroke(KeyStroke stroke) {
        String modifiers = InputEvent.getModifiersExText(stroke.getModifiers());
        String key = switch (stroke.getKeyCode()) {
            case KeyEvent.VK_OPEN_BRACKET,
                    KeyEvent.VK_CLOSE_BRACKET,
                    KeyEvent.VK_MINUS,
                    KeyEvent.VK_EQUALS -> Character.toString(stroke.getKeyCode());
            default -> KeyEvent.getKeyText(stroke.getKeyCode());
        };
        return modifiers.isEmpty() ? key : modifiers + "+" + key;
    }

    /** Makes {@code component} a tab stop, and outlines {@code card} while it has the focus. */
    public static void makeFocusable(
            JComponent component, String name, JComponent card, String insets) {
        String style = "background: $Ink.paper; border: " + insets + ",$Ink.%s,%d,14";
        Style.setAccessibleName(component, name).setFocusable(true);
        Style.applyStyle(card, style.formatted("border", 1));
        component.addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                Style.applyStyle(card, style.formatted("accent", 2));
                card.scrollRectToVisible(new Rectangle(card.getSize()));
            }

            @Override
            public void focusLost(FocusEvent event) {
                Style.applyStyle(card, style.formatted("border", 1));
            }
        });
    }
}
