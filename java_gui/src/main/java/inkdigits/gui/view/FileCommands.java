package inkdigits.gui.view;

import inkdigits.gui.sketch.CanvasContent;
import inkdigits.gui.sketch.Sketch;
import inkdigits.gui.sketch.SketchFiles;
import inkdigits.gui.widgets.BackgroundTask;
import inkdigits.gui.widgets.FileDialogs;
import java.awt.Image;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.swing.TransferHandler;
import javax.swing.filechooser.FileNameExtensionFilter;

/** The open, paste, drop and save commands. */
@SuppressWarnings("serial")
final class FileCommands extends TransferHandler {
    private final Sketch sketch;
    private final InkCanvas canvas;
    private final ReadingPanel messages;
    private final FileDialogs dialogs;

    FileCommands(Sketch sketch, InkCanvas canvas, ReadingPanel messages) {
        this.sketch = sketch;
        this.canvas = canvas;
        this.messages = messages;
        dialogs = new FileDialogs(canvas);
    }

    void open() {
        dialogs.chooseFileToOpen(new FileNameExtensionFilter(
                        "Drawings and pictures",
                        "json",
                        "png",
                        "jpg",
                        "jpeg",
                        "webp",
                        "tif",
                        "tiff",
                        "gif",
                        "bmp",
                        "heic",
                        "heif",
                        "hif",
                        "avif",
                        "jp2",
                        "pdf"))
                .ifPresent(this::open);
    }

    void save() {
        dialogs.chooseFileToSave("drawing", ".json").ifPresent(this::save);
    }

    void paste() {
        Transferable data = canvas.getToolkit().getSystemClipboard().getContents(null);
        if (data == null || !importData(new TransferSupport(canvas, data))) {
            messages.showMessage("There is no picture to paste", "error");
        }
    }

    @Override
    public boolean canImport(TransferSupport support) {
        return support.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                || support.isDataFlavorSupported(DataFlavor.imageFlavor);
    }

    @Override
    public boolean importData(TransferSupport support) {
        Transferable data = support.getTransferable();
        try {
            if (support.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                    && data.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                    && !files.isEmpty()) {
                open(((File) files.getFirst()).toPath());
            } else {
                var image = (Image) data.getTransferData(DataFlavor.imageFlavor);
                load(
                        "the picture",
                        () -> CanvasContent.ofPicture(encodePng(image), "Pasted picture"));
            }
            return true;
        } catch (UnsupportedFlavorException | IOException error) {
            return false;
        }
    }

    private void open(Path file) {
        load(String.valueOf(file.getFileName()), () -> SketchFiles.open(file));
    }

    private void load(String name, Callable<CanvasContent> loader) {
        BackgroundTask.run(
                loader,
                opened -> sketch.replace(canvas.fitToCanvas(opened)),
                message -> messages.showMessage("Cannot open " + name + ": " + message, "error"));
    }

    private void save(Path file) {
        CanvasContent content = sketch.getContent();
        int penWidth = sketch.getPenWidth();
        BackgroundTask.run(
                () -> {
                    SketchFiles.save(file, content, penWidth, null);
                    return file;
                },
                saved -> messages.showMessage("Saved " + saved, "secondary"),
                message -> messages.showMessage("Not saved: " + message, "error"));
    }

    private static byte[] encodePng(Image image) throws IOException {
        var pixels = new BufferedImage(
                image.getWidth(null), image.getHeight(null), BufferedImage.TYPE_INT_ARGB);
        pixels.getGraphics().drawImage(image, 0, 0, null);
        var png = new ByteArrayOutputStream();
        ImageIO.write(pixels, "png", png);
        return png.toByteArray();
    }
}
