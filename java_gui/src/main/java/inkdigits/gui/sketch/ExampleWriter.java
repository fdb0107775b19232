package inkdigits.gui.sketch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** Writes labelled images to a directory in the format that training reads. */
public final class ExampleWriter {
    private static final String HEADER = "file,label\r\n";

    /** A JPEG image and its label. */
    public record Example(byte[] jpeg, String label) {}

    private ExampleWriter() {}

    /** Updates the directory's labels.csv, and returns the count of new or relabelled examples. */
    public static int save(List<Example> examples, Path directory) throws IOException {
        Path labels = Files.createDirectories(directory).resolve("labels.csv");
        String table = Files.exists(labels) ? Files.readString(labels) : HEADER;
        if (!table.startsWith(HEADER)) {
            throw new IOException(labels + " has other columns; choose another directory");
        }
        int added = 0;
        for (Example example : examples) {
            String name = Digests.of(example.jpeg()) + ".jpg";
            String row = CSVFormat.EXCEL.format(name, example.label()) + "\r\n";
            if (!table.contains(row)) {
                AtomicFileWriter.write(directory.resolve(name), example.jpeg());
                // A new label replaces the image's previous row.
                table = table.replaceAll("\"?" + name + "[^\r]*\r\n", "") + row;
                added++;
            }
        }
        AtomicFileWriter.write(labels, table);
        return added;
    }
}
