package inkdigits.gui.sketch;

import java.util.UUID;

/** Computes content digests, for use as file names. */
public final class Digests {
    private Digests() {}

    public static String of(byte[] content) {
        return UUID.nameUUIDFromBytes(content).toString();
    }
}
