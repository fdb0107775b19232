package inkdigits.gui.view;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import inkdigits.gui.remote.RecognizerClient;
import inkdigits.v1.ReadOptions;
import inkdigits.v1.Reading;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.Robot;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.image.RenderedImage;
import java.io.File;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JSlider;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.RootPaneContainer;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import py4j.GatewayServer;

/** Py4J's entry point, which lets Python send input events and read the window's state. */
public final class Bridge {
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .create();

    private final MainWindow window;
    private final RecognizerClient server;

    private record Timing(double recognitionSeconds, double roundTripSeconds) {}

    public Bridge(MainWindow window, RecognizerClient server) {
        this.server = server;
        this.window = window;
    }

    /** Listens on a free loopback port, and returns it. */
    public int listen(String token) {
        if (token == null || token.isBlank()) {
            throw new IllegalStateException("--bridge needs $INKDIGITS_BRIDGE_TOKEN");
        }
        GatewayServer gateway = new GatewayServer.GatewayServerBuilder(this)
                .javaAddress(InetAddress.getLoopbackAddress())
                .javaPort(0)
                .authToken(token)
                .build();
        gateway.start();
        return gateway.getListeningPort();
    }

    /** Replays JSON strokes, in the canvas's pixels, as one mouse event for each point. */
    public void drag(String strokes, boolean rightButton) throws Exception {
        for (double[][] stroke : GSON.fromJson(strokes, double[][][].class)) {
            dispatchMouseEvent(MouseEvent.MOUSE_PRESSED, stroke[0], rightButton);
            for (int i = 1; i < stroke.length; i++) {
                dispatchMouseEvent(MouseEvent.MOUSE_DRAGGED, stroke[i], rightButton);
            }
            dispatchMouseEvent(MouseEvent.MOUSE_RELEASED, stroke[stroke.length - 1], rightButton);
        }
    }

    /** Clicks a menu item. It does not wait, since the item may open a dialog. */
    public void clickMenuItem(String name) throws Exception {
        JMenuBar menus = window.getMenuBar();
        JMenuItem item = callOnEventThread(() -> IntStream.range(0, menus.getMenuCount())
                .boxed()
                .flatMap(index -> Arrays.stream(menus.getMenu(index).getMenuComponents()))
                .map(JMenuItem.class::cast)
                .filter(menuItem -> menuItem.getText().startsWith(name))
                .findFirst()
                .orElseThrow());
        SwingUtilities.invokeLater(() -> item.doClick(0));
    }

    /** Sets the value of the named control in any window, or clicks it if it is a button. */
    public void setControl(String name, String value) throws Exception {
        Component control = callOnEventThread(() -> Arrays.stream(Window.getWindows())
                .flatMap(Bridge::streamDescendants)
                .filter(component -> name.equals(component.getName()))
                .findFirst()
                .orElseThrow());
        SwingUtilities.invokeLater(() -> {
            if (control instanceof JComboBox<?> choices) {
                choices.setSelectedItem(value);
            } else if (control instanceof JTabbedPane tabs) {
                tabs.setSelectedIndex(tabs.indexOfTab(value));
            } else if (control instanceof JSlider slider) {
                slider.setValue(Integer.parseInt(value));
            } else if (control instanceof JTable drawings) {
                drawings.setValueAt(value, 0, 1);
            } else {
                ((JButton) control).doClick(0);
            }
        });
    }

    /** Returns the named control's screen bounds as JSON: x, y, width and height. */
    public String getControlBounds(String name, String title) throws Exception {
        return GSON.toJson(callOnEventThread(() -> Arrays.stream(Window.getWindows())
                .filter(frame -> title.equals(frame.getAccessibleContext().getAccessibleName()))
                .flatMap(Bridge::streamDescendants)
                .filter(component -> name.equals(component.getName()))
                .map(component -> List.of(
                        component.getLocationOnScreen().x,
                        component.getLocationOnScreen().y,
                        component.getWidth(),
                        component.getHeight()))
                .findFirst()
                .orElseThrow()));
    }

    /** Sends the canvas to {@code model} as one digit, and returns the timings as JSON. */
    public String timeModel(String model) throws Exception {
        var options = ReadOptions.newBuilder().addModels(model).setExpectedDigits(1);
        RecognizerClient.TimedResponse timed =
                server.read(callOnEventThread(window::getInkSupplier).get(), options);
        Reading reading = timed.response().getResult().getReadings(0);
        return GSON.toJson(
                new Timing(reading.getRecognitionSeconds(), timed.roundTrip().toNanos() / 1e9));
    }

    /** Returns the accessible name of the focus owner, or null if there is none. */
    public String getFocusedName() throws Exception {
        return callOnEventThread(() -> {
            Component owner =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
            return owner == null ? null : owner.getAccessibleContext().getAccessibleName();
        });
    }

    /** Returns the heap in use after a full garbage collection. */
    public long getHeapBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    public void drop(String path) throws Exception {
        var file = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(new File(path));
            }
        };
        InkCanvas canvas = window.getCanvas();
        callOnEventThread(() -> canvas.getTransferHandler()
                .importData(new TransferHandler.TransferSupport(canvas, file)));
    }

    /**
     * Returns the window's state as JSON, once it has settled or {@code waitMillis} have elapsed.
     */
    public String getState(long waitMillis) throws Exception {
        long deadline = System.currentTimeMillis() + waitMillis;
        MainWindow.State state = callOnEventThread(window::getState);
        while (!state.settled() && System.currentTimeMillis() < deadline) {
            Thread.sleep(1);
            state = callOnEventThread(window::getState);
        }
        return GSON.toJson(state);
    }

    public double measureRepaintSeconds() throws Exception {
        return callOnEventThread(() -> {
            long start = System.nanoTime();
            paintNow(window.getCanvas().getRootPane());
            return (System.nanoTime() - start) / 1e9;
        });
    }

    public void saveScreenshot(String path, String title) throws Exception {
        var robot = new Robot();
        Window target = Arrays.stream(Window.getWindows())
                .filter(frame -> title.equals(frame.getAccessibleContext().getAccessibleName()))
                .findFirst()
                .orElseThrow();
        target.toFront();
        robot.waitForIdle();
        // An uncovered area is blank until repainted, and its expose event may be late.
        SwingUtilities.invokeAndWait(() -> paintNow(((RootPaneContainer) target).getRootPane()));
        var sizes = robot.createMultiResolutionScreenCapture(target.getBounds())
                .getResolutionVariants();
        ImageIO.write((RenderedImage) sizes.getLast(), "png", new File(path));
    }

    private void dispatchMouseEvent(int eventId, double[] point, boolean isRightButton)
            throws Exception {
        int modifiers = isRightButton ? InputEvent.BUTTON3_DOWN_MASK : InputEvent.BUTTON1_DOWN_MASK;
        var event = new MouseEvent(
                window.getCanvas(),
                eventId,
                System.currentTimeMillis(),
                modifiers,
                (int) Math.round(point[0]),
                (int) Math.round(point[1]),
                1,
                false,
                isRightButton ? MouseEvent.BUTTON3 : MouseEvent.BUTTON1);
        SwingUtilities.invokeAndWait(() -> window.getCanvas().dispatchEvent(event));
    }

    private static void paintNow(JComponent root) {
        root.paintImmediately(root.getVisibleRect());
        root.getToolkit().sync();
    }

    private static Stream<Component> streamDescendants(Component root) {
        var children = root instanceof Container box ? box.getComponents() : new Component[0];
        return Stream.concat(
                Stream.of(root), Arrays.stream(children).flatMap(Bridge::streamDescendants));
    }

    private static <T> T callOnEventThread(Callable<T> callable) throws Exception {
        var task = new FutureTask<>(callable);
        SwingUtilities.invokeLater(task);
        return task.get();
    }
}
