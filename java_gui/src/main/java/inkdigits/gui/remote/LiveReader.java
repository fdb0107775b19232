package inkdigits.gui.remote;

import inkdigits.v1.Ink;
import inkdigits.v1.ReadOptions;
import inkdigits.v1.ReadResponse;
import io.grpc.ConnectivityState;
import io.grpc.ManagedChannel;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Keeps a reading current while the input changes and the server disconnects or restarts. */
public final class LiveReader {
    /** Receives events on the callback executor. */
    public interface Listener {
        void onResponse(ReadResponse response, Duration roundTrip);

        void onFailure(String message);

        void onConnectionChanged(boolean connected);

        void onModelsListed(ServerCapabilities capabilities);
    }

    private final RecognizerClient server;
    private final Executor callbackExecutor;
    private final LatestRequestExecutor requests;
    private Listener listener;
    private volatile ServerCapabilities cachedCapabilities;

    public LiveReader(RecognizerClient server, Executor callbackExecutor) {
        this.server = server;
        this.callbackExecutor = callbackExecutor;
        requests = new LatestRequestExecutor(callbackExecutor);
    }

    public void start(Listener newListener) {
        listener = newListener;
        watchConnection();
        resetBackoffPeriodically();
    }

    /**
     * Must be called on the callback executor. {@code ink} is evaluated on the request thread. An
     * empty {@code models} selects the server's core models.
     */
    public void read(Supplier<Ink> ink, ReadOptions page, List<String> models) {
        requests.submit(
                () -> {
                    ServerCapabilities capabilities = loadCapabilities();
                    // Omit broken models, since one of them would fail the whole request.
                    var options = page.toBuilder()
                            .setIncludeGlyphs(true)
                            .setIncludePreview(true)
                            .addAllModels(
                                    models.isEmpty()
                                            ? capabilities.coreModels()
                                            : models.stream()
                                                    .filter(capabilities.getModelNames()::contains)
                                                    .toList());
                    return server.read(ink.get(), options);
                },
                reply -> {
                    listener.onConnectionChanged(true); // The channel's state may lag.
                    listener.onResponse(reply.response(), reply.roundTrip());
                },
                message -> {
                    cachedCapabilities = null;
                    listener.onFailure(message);
                });
    }

    /** Makes the next request list the server's models again. */
    public void invalidateCapabilities() {
        cachedCapabilities = null;
    }

    private ServerCapabilities loadCapabilities() {
        ServerCapabilities cached = cachedCapabilities;
        if (cached != null) {
            return cached;
        }
        ServerCapabilities capabilities = server.getCapabilities();
        cachedCapabilities = capabilities;
        callbackExecutor.execute(() -> listener.onModelsListed(capabilities));
        return capabilities;
    }

    private void watchConnection() {
        ManagedChannel channel = server.channel();
        ConnectivityState state = channel.getState(true);
        if (state != ConnectivityState.SHUTDOWN) {
            callbackExecutor.execute(this::reportConnectionState);
            channel.notifyWhenStateChanged(state, this::watchConnection);
        }
    }

    /** Queries the current state, since a response may have arrived after the state change. */
    private void reportConnectionState() {
        switch (server.channel().getState(false)) {
            case READY -> listener.onConnectionChanged(true);
            case TRANSIENT_FAILURE -> {
                cachedCapabilities = null;
                listener.onConnectionChanged(false);
            }
            default -> {}
        }
    }

    /** By default, gRPC's reconnection backoff grows to two minutes. */
    private void resetBackoffPeriodically() {
        if (server.channel().getState(false) == ConnectivityState.TRANSIENT_FAILURE) {
            server.channel().resetConnectBackoff();
        }
        requests.scheduleRetry(this::resetBackoffPeriodically);
    }
}
