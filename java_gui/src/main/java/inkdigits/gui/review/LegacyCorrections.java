package inkdigits.gui.review;

import inkdigits.gui.remote.ReviewClient;
import inkdigits.v1.PreferenceEntry;
import java.util.ArrayList;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;

/** Sends the corrections that release 54ea4dc kept in Java's preferences to the job store. */
public final class LegacyCorrections {
    /** Named after the package that stored them. */
    private static final String NODE_PATH = "/inkdigits/gui/paper";

    private LegacyCorrections() {}

    /** Leaves the preferences unchanged. The store ignores entries that it has seen before. */
    public static void importInto(ReviewClient client) throws BackingStoreException {
        if (!Preferences.userRoot().nodeExists(NODE_PATH)) {
            return;
        }
        Preferences parent = Preferences.userRoot().node(NODE_PATH);
        var entries = new ArrayList<PreferenceEntry>();
        for (String name : parent.childrenNames()) {
            Preferences node = parent.node(name);
            for (String key : node.keys()) {
                entries.add(PreferenceEntry.newBuilder()
                        .setNode(name)
                        .setKey(key)
                        .setValue(node.get(key, ""))
                        .build());
            }
        }
        client.importCorrections(entries);
    }
}
