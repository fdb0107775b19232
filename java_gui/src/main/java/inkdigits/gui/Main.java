package inkdigits.gui;

import inkdigits.gui.remote.RecognizerClient;
import inkdigits.gui.remote.ReviewClient;
import inkdigits.gui.remote.ServerOptions;
import inkdigits.gui.review.LegacyCorrections;
import inkdigits.gui.view.Bridge;
import inkdigits.gui.view.MainWindow;
import inkdigits.gui.view.Theme;
import inkdigits.gui.widgets.BackgroundTask;
import inkdigits.v1.JobSpec;
import io.grpc.StatusRuntimeException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.prefs.BackingStoreException;
import javax.swing.SwingUtilities;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The entry point: parses the options and opens the main window. */
@Command(name = "inkdigits-window", description = "Draw digits for an inkdigits server to read.")
public final class Main implements Callable<Integer> {
    @Mixin
    private ServerOptions server;

    @Option(names = "--bridge", description = "Accept Py4J with $INKDIGITS_BRIDGE_TOKEN.")
    private boolean bridge;

    @Option(names = "--exit-with-stdin", description = "Exit when standard input closes.")
    private boolean exitWithStdin;

    @Option(
            names = "--unattended",
            paramLabel = "NOTICE",
            description = "Disable user input, and show NOTICE as the title.")
    private String notice;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    private boolean help;

    public static void main(String[] args) {
        int status = new CommandLine(new Main())
                .setExecutionExceptionHandler((error, command, parsed) -> {
                    Throwable cause = error.getCause() == null ? error : error.getCause();
                    command.getErr().println("inkdigits-window: " + cause.getMessage());
                    return 1;
                })
                .execute(args);
        if (status != 0) {
            System.exit(status);
        }
    }

    @Override
    public Integer call() throws Exception {
        var recognizer = new RecognizerClient(server.openChannel());
        ReviewClient reviewClient = ReviewClient.fromEnvironment().orElse(null);
        Optional<JobSpec> startupJob =
                Optional.ofNullable(reviewClient).flatMap(Main::prepareStore);
        var windowTask = new FutureTask<>(() -> {
            Theme.loadSaved().apply();
            var mainWindow = new MainWindow(recognizer, reviewClient);
            if (!GraphicsEnvironment.isHeadless()) {
                startupJob.ifPresentOrElse(
                        mainWindow::openReview, () -> mainWindow.openFrame(notice));
            }
            return mainWindow;
        });
        SwingUtilities.invokeLater(windowTask);
        MainWindow window = windowTask.get();
        if (bridge) {
            int port =
                    new Bridge(window, recognizer).listen(System.getenv("INKDIGITS_BRIDGE_TOKEN"));
            System.out.println("bridge port " + port);
        }
        if (exitWithStdin) {
            awaitEndOfInput();
        }
        return 0;
    }

    /** Migrates old corrections before any job can open, and returns the job to open, if any. */
    private static Optional<JobSpec> prepareStore(ReviewClient client) {
        try {
            LegacyCorrections.importInto(client);
        } catch (BackingStoreException | StatusRuntimeException error) {
            System.err.println("inkdigits-window: cannot import earlier corrections: "
                    + BackgroundTask.describeError(error));
        }
        return client.getStartupJob();
    }

    private static void awaitEndOfInput() throws IOException {
        System.in.transferTo(OutputStream.nullOutputStream());
        System.exit(0);
    }
}
