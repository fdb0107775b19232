package inkdigits.gui.widgets;

import io.grpc.StatusRuntimeException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import javax.swing.SwingWorker;

/** Runs a task off the event thread, and delivers its result or error message on it. */
public final class BackgroundTask {
    private BackgroundTask() {}

    public static <T> void run(Callable<T> task, Consumer<T> onResult, Consumer<String> onFailure) {
        new SwingWorker<T, Void>() {
            @Override
            protected T doInBackground() throws Exception {
                return task.call();
            }

            @Override
            protected void done() {
                try {
                    onResult.accept(get());
                } catch (ExecutionException | InterruptedException error) {
                    onFailure.accept(
                            describeError(error.getCause() == null ? error : error.getCause()));
                }
            }
        }.execute();
    }

    public static String describeError(Throwable error) {
        return switch (error) {
            case StatusRuntimeException rpcError ->
                Objects.requireNonNullElse(
                        rpcError.getStatus().getDescription(), rpcError.getMessage());
            // Its message is only the path; its class is the reason.
            case FileSystemException _ -> error.toString();
            default -> error.getMessage();
        };
    }
}
