package inkdigits.gui.remote;

import com.google.protobuf.ByteString;
import inkdigits.gui.sketch.ExampleWriter.Example;
import inkdigits.v1.CellEdit;
import inkdigits.v1.CellIndex;
import inkdigits.v1.CorrectCellsRequest;
import inkdigits.v1.EditTableRequest;
import inkdigits.v1.ExportJobRequest;
import inkdigits.v1.GetCellImageRequest;
import inkdigits.v1.GetPageImageRequest;
import inkdigits.v1.GetStartupJobRequest;
import inkdigits.v1.ImportCorrectionsRequest;
import inkdigits.v1.JobSpec;
import inkdigits.v1.ListExamplesRequest;
import inkdigits.v1.LoadFormRequest;
import inkdigits.v1.LoadFormResponse;
import inkdigits.v1.OpenJobRequest;
import inkdigits.v1.OpenJobResponse;
import inkdigits.v1.PreferenceEntry;
import inkdigits.v1.Preview;
import inkdigits.v1.ReviewServiceGrpc;
import inkdigits.v1.SaveFormRequest;
import inkdigits.v1.SaveFormResponse;
import inkdigits.v1.Sheet;
import inkdigits.v1.UndoCorrectionRequest;
import inkdigits.v1.UndoCorrectionResponse;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A blocking client of ReviewService, which the Python command that started the window serves. */
public final class ReviewClient {
    private final ReviewServiceGrpc.ReviewServiceBlockingStub stub;

    private ReviewClient(String address, String token) {
        stub = ReviewServiceGrpc.newBlockingStub(
                Grpc.newChannelBuilder(address, InsecureChannelCredentials.create())
                        .maxInboundMessageSize(Integer.MAX_VALUE)
                        .intercept(ServerOptions.createBearerInterceptor(token))
                        .build());
    }

    /** Returns a client, or nothing if the window was started without the Python command. */
    public static Optional<ReviewClient> fromEnvironment() {
        return Optional.ofNullable(System.getenv("INKDIGITS_REVIEW_SERVER"))
                .map(address -> new ReviewClient(address, System.getenv("INKDIGITS_REVIEW_TOKEN")));
    }

    /** Returns the inputs of {@code inkdigits review}, or nothing for any other command. */
    public Optional<JobSpec> getStartupJob() {
        var response = stub.getStartupJob(GetStartupJobRequest.getDefaultInstance());
        return response.hasJob() ? Optional.of(response.getJob()) : Optional.empty();
    }

    public Iterator<OpenJobResponse> openJob(JobSpec job, int sequenceNumber) {
        return stub.openJob(OpenJobRequest.newBuilder()
                .setJob(job)
                .setSequenceNumber(sequenceNumber)
                .build());
    }

    /** Stores {@code edits}, and returns the affected sheets by index. */
    public Map<Integer, Sheet> correctCells(List<CellEdit> edits) {
        return stub.correctCells(
                        CorrectCellsRequest.newBuilder().addAllEdits(edits).build())
                .getSheetsMap();
    }

    /** Returns the affected sheets by index. */
    public Map<Integer, Sheet> editTable(EditTableRequest request) {
        return stub.editTable(request).getSheetsMap();
    }

    public UndoCorrectionResponse undoCorrection() {
        return stub.undoCorrection(UndoCorrectionRequest.getDefaultInstance());
    }

    public Preview getPageImage(int sheetIndex) {
        return stub.getPageImage(
                        GetPageImageRequest.newBuilder().setSheet(sheetIndex).build())
                .getPreview();
    }

    public ByteString getCellImage(CellIndex index) {
        return stub.getCellImage(
                        GetCellImageRequest.newBuilder().setIndex(index).build())
                .getJpeg();
    }

    /** Returns what replacing {@code path} would lose, or an empty string if it was written. */
    public String exportJob(Path path, boolean overwrite) {
        var request =
                ExportJobRequest.newBuilder().setPath(path.toString()).setOverwrite(overwrite);
        return stub.exportJob(request.build()).getConflict();
    }

    /** Returns the image and the text of each checked cell that has a value. */
    public List<Example> listExamples() {
        var examples = new ArrayList<Example>();
        stub.listExamples(ListExamplesRequest.getDefaultInstance())
                .forEachRemaining(response -> examples.add(
                        new Example(response.getJpeg().toByteArray(), response.getLabel())));
        return examples;
    }

    public LoadFormResponse loadForm(Path path) {
        return stub.loadForm(
                LoadFormRequest.newBuilder().setPath(path.toString()).build());
    }

    public SaveFormResponse saveForm(SaveFormRequest request) {
        return stub.saveForm(request);
    }

    public void importCorrections(List<PreferenceEntry> entries) {
        stub.importCorrections(
                ImportCorrectionsRequest.newBuilder().addAllEntries(entries).build());
    }
}
