package inkdigits.gui.sketch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes files atomically, through a temporary file and a rename. */
public final class AtomicFileWriter {
    private AtomicFileWriter() {}

    public static void write(Path path, String text) throws IOException {
        write(path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Preserves an existing file's permissions, and follows a symbolic link. */
    public static void write(Path path, byte[] content) throws IOException {
        boolean exists = Files.exists(path);
        Path file = exists ? path.toRealPath() : path;
        if (exists && !(Files.isRegularFile(file) && Files.isWritable(file))) {
            throw new IOException(path + " is read-only, or is not a regular file");
        }
        Path temporaryFile = file.resolveSibling("." + UUID.randomUUID() + ".draft");
        try {
            if (exists) {
                Files.copy(file, temporaryFile, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.write(
                    temporaryFile,
                    content,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.SYNC,
                    StandardOpenOption.TRUNCATE_EXISTING);
            Files.move(temporaryFile, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporaryFile);
        }
    }
}
