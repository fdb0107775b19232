package inkdigits.gui.remote;

import io.grpc.Context;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Executes requests of which only the latest matters.
 *
 * <p>Requests run one at a time on a dedicated thread. A stale request is never sent, is cancelled
 * after a grace period if it is running, and never has its response delivered.
 */
public final class LatestRequestExecutor {
    private static final Set<Status.Code> RETRYABLE_CODES =
            Set.of(Status.Code.UNAVAILABLE, Status.Code.RESOURCE_EXHAUSTED);
    private static final int RETRY_MILLIS = 400;
    /** Most drawings are read within this time, and cancelling each would cost more. */
    private static final int GRACE_MILLIS = 30;

    private final Executor callbackExecutor;
    private final AtomicLong latestRequestId = new AtomicLong();
    private final ScheduledExecutorService requestExecutor =
            Executors.newSingleThreadScheduledExecutor(task -> {
                var thread = new Thread(task, "caller");
                thread.setDaemon(true);
                return thread;
            });
    private volatile Context.CancellableContext running;

    public LatestRequestExecutor(Executor callbackExecutor) {
        this.callbackExecutor = callbackExecutor;
    }

    /** Must be called on the callback executor. A transient failure is reported, then retried. */
    public <T> void submit(Supplier<T> rpc, Consumer<T> onReply, Consumer<String> onFailure) {
        long requestId = invalidateRequests();
        requestExecutor.execute(() -> attemptRequest(requestId, rpc, onReply, onFailure));
    }

    /** Marks all submitted requests as stale. */
    public void cancelAll() {
        invalidateRequests();
    }

    void scheduleRetry(Runnable task) {
        requestExecutor.schedule(task, RETRY_MILLIS, TimeUnit.MILLISECONDS);
    }

    private long invalidateRequests() {
        long next = latestRequestId.incrementAndGet();
        Context.CancellableContext staleContext = running;
        if (staleContext != null) {
            CompletableFuture.delayedExecutor(GRACE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(staleContext::close);
        }
        return next;
    }

    private <T> void attemptRequest(
            long requestId, Supplier<T> rpc, Consumer<T> onReply, Consumer<String> onFailure) {
        try (Context.CancellableContext context = Context.current().withCancellation()) {
            running = context;
            if (requestId == latestRequestId.get()) {
                context.run(() -> {
                    T reply = rpc.get();
                    deliverIfCurrent(requestId, () -> onReply.accept(reply));
                });
            }
        } catch (StatusRuntimeException error) {
            Status status = error.getStatus();
            String message = switch (status.getCode()) {
                case UNAVAILABLE -> "Waiting for the server";
                case DEADLINE_EXCEEDED -> "The request timed out";
                default -> String.valueOf(status.getDescription());
            };
            deliverIfCurrent(requestId, () -> onFailure.accept(message));
            if (RETRYABLE_CODES.contains(status.getCode())) {
                scheduleRetry(() -> attemptRequest(requestId, rpc, onReply, onFailure));
            }
        } finally {
            running = null;
        }
    }

    private void deliverIfCurrent(long requestId, Runnable callback) {
        callbackExecutor.execute(() -> {
            if (requestId == latestRequestId.get()) {
                callback.run();
            }
        });
    }
}
