package inkdigits.gui.widgets;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Action;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JToolBar;

/**
 * The frame of the review view and the form editor: menus, a toolbar, a page beside a panel, and a
 * status line.
 */
public final class DocumentWindow {
    private final JFrame frame;
    private final JMenuBar menuBar = new JMenuBar();
    private final JToolBar toolBar = new JToolBar();
    private final JLabel messageLabel = Style.createLabel("");
    private boolean isShowingError;

    public DocumentWindow(String title) {
        frame = new JFrame(title);
        frame.setIconImages(Logo.createIcons());
        frame.setJMenuBar(menuBar);
    }

    public void addMenu(String name, char mnemonic, Action... actions) {
        menuBar.add(KeyBindings.createMenu(name, mnemonic, actions));
    }

    /**
     * The button does not take the focus, so that typing continues after a click. Its menu item
     * serves the keyboard.
     */
    public JButton addButton(Action action) {
        JButton button = toolBar.add(action);
        button.setName(button.getText());
        button.setRequestFocusEnabled(false);
        return button;
    }

    public void addToToolBar(JComponent component) {
        toolBar.add(component);
    }

    /**
     * Lays the frame out, centred on {@code owner}. {@code viewActions} join the zoom actions in
     * the View menu.
     */
    public void setContent(Component owner, PageView page, JComponent side, Action... viewActions) {
        var pageActions = new ArrayList<>(page.createZoomActions());
        pageActions.add(
                KeyBindings.createAction("Turn", KeyEvent.VK_T, Style.SHORTCUT, page::rotate));
        toolBar.add(Box.createHorizontalGlue());
        pageActions.forEach(this::addButton);
        pageActions.addAll(List.of(viewActions));
        addMenu("View", 'V', pageActions.toArray(Action[]::new));
        int gap = Style.scale(8);
        var splitPane = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, page, side);
        splitPane.setResizeWeight(0.5);
        var content = Style.applyStyle(new JPanel(new BorderLayout(gap, gap)), "border: 8,12,8,12");
        content.add(toolBar, BorderLayout.NORTH);
        content.add(splitPane);
        content.add(messageLabel, BorderLayout.SOUTH);
        frame.setContentPane(content);
        frame.pack();
        Rectangle screen =
                GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setSize(
                Math.min(frame.getWidth(), screen.width),
                Math.min(frame.getHeight(), screen.height));
        frame.setLocationRelativeTo(owner);
    }

    public void open() {
        frame.setVisible(true);
    }

    public void addWindowListener(WindowAdapter listener) {
        frame.addWindowListener(listener);
    }

    /** {@code color} is the name of a theme colour. */
    public void showMessage(String text, String color) {
        messageLabel.setText(text);
        isShowingError = color.equals("error");
        Style.applyStyle(
                messageLabel, "foreground: $Ink." + color + (isShowingError ? "; font: bold" : ""));
    }

    public String getMessage() {
        return messageLabel.getText();
    }

    public boolean isShowingError() {
        return isShowingError;
    }
}
