package inkdigits.gui.review;

import inkdigits.gui.remote.ReviewClient;
import inkdigits.gui.widgets.BackgroundTask;
import inkdigits.v1.JobSpec;
import inkdigits.v1.OpenJobResponse;
import io.grpc.StatusRuntimeException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javax.swing.SwingWorker;

/** Opens a job, and delivers its sheets to the event thread as they are read. */
final class JobLoader extends SwingWorker<Void, Runnable> {
    private static final AtomicInteger SEQUENCE = new AtomicInteger();

    private final int sequenceNumber = SEQUENCE.incrementAndGet();
    private final ReviewClient client;
    private final JobSpec job;
    private final Consumer<OpenJobResponse> onSheet;
    private final Consumer<String> onEnd;
    private boolean isAbandoned;

    /** {@code onEnd} receives an error message, or an empty string after the last sheet. */
    JobLoader(
            ReviewClient client,
            JobSpec job,
            Consumer<OpenJobResponse> onSheet,
            Consumer<String> onEnd) {
        this.client = client;
        this.job = job;
        this.onSheet = onSheet;
        this.onEnd = onEnd;
    }

    /** The end is published like a sheet, since {@code done} may run before the last of those. */
    @Override
    protected Void doInBackground() {
        try {
            client.openJob(job, sequenceNumber)
                    .forEachRemaining(response -> publish(() -> onSheet.accept(response)));
            publish(() -> onEnd.accept(""));
        } catch (StatusRuntimeException error) {
            publish(() -> onEnd.accept(BackgroundTask.describeError(error)));
        }
        return null;
    }

    @Override
    protected void process(List<Runnable> callbacks) {
        if (!isAbandoned) {
            callbacks.forEach(Runnable::run);
        }
    }

    /**
     * Stops the stream and drops undelivered sheets, which {@code cancel} cannot do once the stream
     * has ended.
     */
    void abandon() {
        isAbandoned = true;
        cancel(true);
    }
}
