package inkdigits.gui.widgets;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.filechooser.FileFilter;

/** File choosers that start in the last used directory. */
public final class FileDialogs {
    private final Component parent;
    private File lastDirectory;

    public FileDialogs(Component parent) {
        this.parent = parent;
    }

    public Optional<Path> chooseFileToOpen(FileFilter filter) {
        var chooser = new JFileChooser(lastDirectory);
        chooser.setFileFilter(filter);
        return showChooser(chooser, "Open");
    }

    public Optional<List<Path>> chooseFilesOrDirectories(String buttonText) {
        var chooser = new JFileChooser(lastDirectory);
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        chooser.setMultiSelectionEnabled(true);
        return showChooser(chooser, buttonText)
                .map(first -> Arrays.stream(chooser.getSelectedFiles())
                        .map(File::toPath)
                        .toList());
    }

    public Optional<Path> chooseFileOrDirectory(String buttonText) {
        var chooser = new JFileChooser(lastDirectory);
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        return showChooser(chooser, buttonText);
    }

    /** Appends the first of {@code suffixes} if the chosen name has none of them. */
    public Optional<Path> chooseOutputPath(String name, String... suffixes) {
        var chooser = new JFileChooser(lastDirectory);
        chooser.setDialogType(JFileChooser.SAVE_DIALOG);
        chooser.setSelectedFile(new File(name + suffixes[0]));
        return showChooser(chooser, "Save")
                .map(file -> Arrays.stream(suffixes).anyMatch(file.toString()::endsWith)
                        ? file
                        : Path.of(file + suffixes[0]));
    }

    /** Like {@link #chooseOutputPath}, but confirms an overwrite. */
    public Optional<Path> chooseFileToSave(String name, String... suffixes) {
        return chooseOutputPath(name, suffixes)
                .filter(file -> !Files.exists(file) || confirmLoss(file + " exists.", "Replace"));
    }

    public Optional<Path> chooseDirectory(String start, String buttonText) {
        var chooser = new JFileChooser(start);
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        return showChooser(chooser, buttonText);
    }

    private Optional<Path> showChooser(JFileChooser chooser, String buttonText) {
        if (chooser.showDialog(parent, buttonText) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        lastDirectory = chooser.getCurrentDirectory();
        return Optional.of(chooser.getSelectedFile().toPath());
    }

    /**
     * Asks whether to do {@code verb}, which loses data. Cancel is the default, and Alt with the
     * verb's initial confirms.
     */
    public boolean confirmLoss(String explanation, String verb) {
        var text = new JTextArea(explanation, 1 + explanation.length() / 50, 44);
        text.setEditable(false);
        text.setFocusable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        var confirmButton = new JButton(verb);
        confirmButton.setMnemonic(verb.charAt(0));
        var pane = new JOptionPane(
                text,
                JOptionPane.WARNING_MESSAGE,
                JOptionPane.DEFAULT_OPTION,
                null,
                new Object[] {confirmButton, "Cancel"},
                "Cancel");
        confirmButton.addActionListener(_ -> pane.setValue(verb));
        JDialog dialog = pane.createDialog(parent, verb + "?");
        dialog.setVisible(true);
        dialog.dispose();
        return verb.equals(pane.getValue());
    }
}
