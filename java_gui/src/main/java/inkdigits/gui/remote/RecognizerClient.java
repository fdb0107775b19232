package inkdigits.gui.remote;

import inkdigits.v1.ExplainRequest;
import inkdigits.v1.ExplainResponse;
import inkdigits.v1.Ink;
import inkdigits.v1.ListModelsRequest;
import inkdigits.v1.ReadOptions;
import inkdigits.v1.ReadRequest;
import inkdigits.v1.ReadResponse;
import inkdigits.v1.RecognizerServiceGrpc;
import io.grpc.ManagedChannel;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A blocking client of RecognizerService. Do not call it on the event thread. */
public record RecognizerClient(ManagedChannel channel) {
    private static final int DEADLINE_SECONDS = 60;

    /** A response with its round-trip time. */
    public record TimedResponse(ReadResponse response, Duration roundTrip) {}

    public TimedResponse read(Ink ink, ReadOptions.Builder options) {
        var request = ReadRequest.newBuilder().setInk(ink).setOptions(options).build();
        long start = System.nanoTime();
        ReadResponse response = createStub().read(request);
        return new TimedResponse(response, Duration.ofNanos(System.nanoTime() - start));
    }

    public ExplainResponse explain(ExplainRequest request) {
        return createStub().explain(request);
    }

    ServerCapabilities getCapabilities() {
        return ServerCapabilities.of(
                createStub().listModels(ListModelsRequest.getDefaultInstance()));
    }

    private RecognizerServiceGrpc.RecognizerServiceBlockingStub createStub() {
        return RecognizerServiceGrpc.newBlockingStub(channel)
                .withDeadlineAfter(DEADLINE_SECONDS, TimeUnit.SECONDS);
    }
}
