package inkdigits.gui.remote;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.protobuf.ByteString;
import inkdigits.gui.sketch.CanvasContent;
import inkdigits.gui.sketch.Stroke;
import inkdigits.v1.Ink;
import inkdigits.v1.ListModelsRequest;
import inkdigits.v1.ListModelsResponse;
import inkdigits.v1.Model;
import inkdigits.v1.ReadOptions;
import inkdigits.v1.ReadRequest;
import inkdigits.v1.ReadResponse;
import inkdigits.v1.RecognizerServiceGrpc;
import io.grpc.Context;
import io.grpc.ManagedChannel;
import io.grpc.Server;
import io.grpc.Status;
import io.grpc.inprocess.InProcessChannelBuilder;
import io.grpc.inprocess.InProcessServerBuilder;
import io.grpc.stub.StreamObserver;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class LiveReaderTest implements LiveReader.Listener {
    private record Call(ReadRequest request, StreamObserver<ReadResponse> reply, Context context) {
        String getInputName() {
            return request.getInk().getPicture().toStringUtf8();
        }

        void sendResponse() {
            var response = ReadResponse.newBuilder();
            response.getResultBuilder().addReadingsBuilder().setText(getInputName());
            reply.onNext(response.build());
            reply.onCompleted();
        }
    }

    private final BlockingQueue<Call> calls = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> displayedTexts = new LinkedBlockingQueue<>();
    private Server server;
    private ManagedChannel channel;
    private LiveReader reader;
    private volatile boolean isConnected;

    @BeforeEach
    void start() throws IOException {
        var service = new RecognizerServiceGrpc.RecognizerServiceImplBase() {
            @Override
            public void read(ReadRequest request, StreamObserver<ReadResponse> reply) {
                calls.add(new Call(request, reply, Context.current()));
            }

            @Override
            public void listModels(ListModelsRequest all, StreamObserver<ListModelsResponse> to) {
                to.onNext(ListModelsResponse.newBuilder()
                        .addModels(Model.newBuilder().setName("ink").setCore(true))
                        .addModels(Model.newBuilder().setName("cnn").setProblem("broken"))
                        .build());
                to.onCompleted();
            }
        };
        String name = InProcessServerBuilder.generateName();
        server =
                InProcessServerBuilder.forName(name).addService(service).build().start();
        channel = InProcessChannelBuilder.forName(name).build();
        reader = new LiveReader(new RecognizerClient(channel), Runnable::run);
        reader.start(this);
    }

    @AfterEach
    void stop() {
        channel.shutdownNow();
        server.shutdownNow();
    }

    @Override
    public void onResponse(ReadResponse response, Duration roundTrip) {
        displayedTexts.add(response.getResult().getReadings(0).getText());
    }

    @Override
    public void onFailure(String message) {
        displayedTexts.add(message);
    }

    @Override
    public void onConnectionChanged(boolean connected) {
        isConnected = connected;
    }

    @Override
    public void onModelsListed(ServerCapabilities capabilities) {}

    private void read(String name) {
        reader.read(
                () -> Ink.newBuilder().setPicture(ByteString.copyFromUtf8(name)).build(),
                ReadOptions.getDefaultInstance(),
                List.of("ink", "cnn"));
    }

    @Test
    void staleRequestsAreCancelledOrNeverSent() throws InterruptedException {
        read("first");
        Call slow = calls.take();
        read("second");
        read("third");
        Call next = calls.take();
        var cancelled = new CountDownLatch(1);
        slow.context().addListener(context -> cancelled.countDown(), Runnable::run);
        cancelled.await();
        assertEquals("third", next.getInputName());
        next.sendResponse();
        assertEquals("third", displayedTexts.take());
        assertNull(displayedTexts.peek());
    }

    @Test
    void aTransientFailureIsShownAndRetried() throws InterruptedException {
        read("ink");
        calls.take().reply().onError(Status.UNAVAILABLE.asException());
        assertEquals("Waiting for the server", displayedTexts.take());
        calls.take().sendResponse();
        assertEquals("ink", displayedTexts.take());
    }

    @Test
    void aCallThatTimedOutIsNotSentAgain() throws InterruptedException {
        read("ink");
        calls.take().reply().onError(Status.DEADLINE_EXCEEDED.asException());
        assertEquals("The request timed out", displayedTexts.take());
        assertNull(calls.poll(1, TimeUnit.SECONDS));
    }

    @Test
    void coreModelsAreRequestedByDefault() throws InterruptedException {
        reader.read(Ink::getDefaultInstance, ReadOptions.getDefaultInstance(), List.of());
        assertEquals(List.of("ink"), calls.take().request().getOptions().getModelsList());
    }

    @Test
    void aResponseMarksTheServerConnected() throws InterruptedException {
        read("ink");
        Call call = calls.take();
        isConnected = false;
        call.sendResponse();
        assertEquals("ink", displayedTexts.take());
        assertTrue(isConnected);
    }

    @Test
    void aBrokenModelIsNotRequested() throws InterruptedException {
        read("ink");
        assertEquals(List.of("ink"), calls.take().request().getOptions().getModelsList());
    }

    @Test
    void strokesGoInTheUnitBoxWithTheirAspectKept() {
        var stroke = new Stroke(List.of(new Point2D.Double(300, 20), new Point2D.Double(350, 220)));
        var drawing = Requests.buildInk(CanvasContent.of(List.of(stroke)), 10).getDrawing();
        assertEquals(List.of(0.0, 0.0, 0.25, 1.0), drawing.getStrokes(0).getCoordinatesList());
        assertEquals(0.05, drawing.getPenWidth());
    }
}
