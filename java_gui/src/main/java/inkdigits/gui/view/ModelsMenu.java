package inkdigits.gui.view;

import inkdigits.gui.remote.ServerCapabilities;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;

/** The menu that selects models. The first selected model gives the main reading. */
final class ModelsMenu {
    private final JMenu menu = new JMenu("Models");
    private final Consumer<List<String>> onSelection;
    private List<String> availableModels = List.of();
    private List<String> selectedModels = availableModels;

    ModelsMenu(Consumer<List<String>> onSelection) {
        this.onSelection = onSelection;
        menu.setMnemonic('M');
    }

    JMenu getMenu() {
        return menu;
    }

    /** Returns the selected models, or an empty list until the server has listed them. */
    List<String> getSelectedModels() {
        return selectedModels;
    }

    /** Rebuilds the menu. Returns whether this initialised the selection to the core models. */
    boolean setCapabilities(ServerCapabilities capabilities) {
        if (capabilities.getModelNames().equals(availableModels)) {
            return false;
        }
        availableModels = capabilities.getModelNames();
        boolean isFirst = selectedModels.isEmpty();
        if (isFirst) {
            selectedModels = capabilities.coreModels();
        }
        menu.removeAll();
        for (String model : availableModels) {
            var item = new JCheckBoxMenuItem();
            item.putClientProperty("html.disable", true);
            String summary = capabilities.summaries().get(model);
            item.setText(summary.isEmpty() ? model : model + "  ·  " + summary);
            item.setActionCommand(model);
            item.setSelected(selectedModels.contains(model));
            item.addActionListener(_ -> toggleModel(item));
            menu.add(item);
        }
        return isFirst;
    }

    private void toggleModel(JCheckBoxMenuItem item) {
        var next = new ArrayList<>(availableModels);
        String toggled = item.getActionCommand();
        next.removeIf(model -> model.equals(toggled) == selectedModels.contains(model));
        if (next.isEmpty()) {
            item.setSelected(true);
        } else {
            selectedModels = List.copyOf(next);
            onSelection.accept(selectedModels);
        }
    }
}
