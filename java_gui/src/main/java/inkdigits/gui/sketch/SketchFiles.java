package inkdigits.gui.sketch;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Opens pictures, and opens and saves the stroke files that {@code inkdigits read} takes. */
public final class SketchFiles {
    private static final int FORMAT = 1;
    private static final long MAX_FILE_BYTES = 63L << 20;
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .create();

    private record OutputJson(
            int inkdigitsFormat, String label, int penWidth, double[][][] strokes) {}

    private record InputJson(int inkdigitsFormat, double[][][] strokes) {}

    private SketchFiles() {}

    public static CanvasContent open(Path file) throws IOException {
        long size = Files.size(file);
        if (size == 0 || size > MAX_FILE_BYTES) {
            throw new IOException(size == 0 ? "the file is empty" : "the limit is 63 MiB");
        }
        byte[] bytes = Files.readAllBytes(file);
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
            return CanvasContent.ofPicture(bytes, String.valueOf(file.getFileName()));
        }
        try {
            InputJson opened =
                    GSON.fromJson(new String(bytes, StandardCharsets.UTF_8), InputJson.class);
            if (opened == null || opened.strokes() == null) {
                throw new IOException("it has no \"strokes\"");
            }
            if (opened.inkdigitsFormat() > FORMAT) {
                throw new IOException("a later release wrote it; upgrade inkdigits to open it");
            }
            return CanvasContent.of(parseStrokes(opened.strokes()));
        } catch (JsonParseException | IllegalArgumentException error) {
            throw new IOException("it is not one drawing in UTF-8 JSON", error);
        }
    }

    /** Writes a stroke file. {@code label} may be null. */
    public static void save(Path file, CanvasContent content, int penWidth, String label)
            throws IOException {
        double[][][] strokes = content.strokes().stream()
                .map(stroke -> stroke.points().stream()
                        .map(point -> new double[] {point.getX(), point.getY()})
                        .toArray(double[][]::new))
                .toArray(double[][][]::new);
        AtomicFileWriter.write(
                file, GSON.toJson(new OutputJson(FORMAT, label, penWidth, strokes)) + "\n");
    }

    private static List<Stroke> parseStrokes(double[][][] coordinates) throws IOException {
        var strokes = new ArrayList<Stroke>();
        for (double[][] line : coordinates) {
            var points = new ArrayList<Point2D>();
            for (double[] point : line == null ? new double[0][] : line) {
                if (point == null || point.length != 2 || !Double.isFinite(point[0] + point[1])) {
                    throw new IOException("a stroke is not a list of [x, y] points");
                }
                points.add(new Point2D.Double(point[0], point[1]));
            }
            if (!points.isEmpty()) {
                strokes.add(new Stroke(points));
            }
        }
        return strokes;
    }
}
