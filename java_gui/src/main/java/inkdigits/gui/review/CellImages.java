package inkdigits.gui.review;

import inkdigits.gui.remote.ReviewClient;
import inkdigits.gui.widgets.BackgroundTask;
import inkdigits.gui.widgets.LruCache;
import inkdigits.v1.CellIndex;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;

/** Loads cells' images in the background, and caches a bounded number of them. */
final class CellImages {
    private static final int CACHE_SIZE = 150;

    private final ReviewClient client;
    private final Runnable onLoaded;
    /** An empty value is being loaded, or has failed. */
    private Map<CellIndex, Optional<BufferedImage>> images = new LruCache<>(CACHE_SIZE);
    /** Newest first, since scrolling makes older requests irrelevant. */
    private final Deque<CellIndex> pending = new ArrayDeque<>();

    private boolean isLoading;

    CellImages(ReviewClient client, Runnable onLoaded) {
        this.client = client;
        this.onLoaded = onLoaded;
    }

    void clear() {
        images = new LruCache<>(CACHE_SIZE); // A load in progress completes into the old cache.
        pending.clear();
    }

    /** Returns the image if it is cached, and otherwise starts to load it. */
    Optional<BufferedImage> requestImage(CellIndex index) {
        if (images.putIfAbsent(index, Optional.empty()) == null) {
            pending.addFirst(index);
            if (pending.size() > CACHE_SIZE) {
                images.remove(pending.removeLast());
            }
            loadNext();
        }
        return images.get(index);
    }

    /** Paints the cell's image centred in {@code area}, or nothing until it has loaded. */
    void paintImage(Graphics2D g, CellIndex index, Rectangle area) {
        requestImage(index).ifPresent(image -> {
            double scale = Math.min(
                    area.getWidth() / image.getWidth(), area.getHeight() / image.getHeight());
            int width = (int) (scale * image.getWidth());
            int height = (int) (scale * image.getHeight());
            g.setRenderingHint(
                    RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.drawImage(
                    image,
                    area.x + (area.width - width) / 2,
                    area.y + (area.height - height) / 2,
                    width,
                    height,
                    null);
        });
    }

    private void loadNext() {
        if (isLoading || pending.isEmpty()) {
            return;
        }
        isLoading = true;
        CellIndex index = pending.removeFirst();
        Map<CellIndex, Optional<BufferedImage>> cache = images;
        BackgroundTask.run(
                () -> ImageIO.read(client.getCellImage(index).newInput()),
                image -> {
                    cache.put(index, Optional.of(image));
                    finishLoad();
                },
                _ -> finishLoad()); // The page view reports why its file cannot be read.
    }

    private void finishLoad() {
        isLoading = false;
        onLoaded.run();
        loadNext();
    }
}
