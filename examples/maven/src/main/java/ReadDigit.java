import inkdigits.v1.ReadRequest;
import inkdigits.v1.RecognizerServiceGrpc;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;

/** Sends a drawn seven to the server at HOST:PORT, and prints the text and status. */
void main(String[] args) {
    var channel = Grpc.newChannelBuilder(args[0], InsecureChannelCredentials.create()).build();
    var request = ReadRequest.newBuilder();
    request.getInkBuilder().getDrawingBuilder().addStrokesBuilder()
            .addAllCoordinates(List.of(0.0, 0.0, 60.0, 0.0, 20.0, 100.0));
    var response = RecognizerServiceGrpc.newBlockingStub(channel).read(request.build());
    var reading = response.getResult().getReadings(0);
    IO.println(reading.getText() + " " + reading.getStatus());
    channel.shutdown();
}
