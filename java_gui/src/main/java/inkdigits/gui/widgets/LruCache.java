package inkdigits.gui.widgets;

import java.util.LinkedHashMap;
import java.util.Map;

/** A map that evicts its least recently used entry beyond a capacity. It is not thread-safe. */
@SuppressWarnings("serial")
public final class LruCache<K, V> extends LinkedHashMap<K, V> {
    private final int capacity;

    public LruCache(int capacity) {
        super(16, 0.75f, true);
        this.capacity = capacity;
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return size() > capacity;
    }
}
