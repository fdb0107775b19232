package inkdigits.gui.remote;

import inkdigits.v1.ListModelsResponse;
import inkdigits.v1.Model;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A server's usable models with their summaries, its core models and
 * its confidence threshold.
 */
public record ServerCapabilities(
        Map<String, String> summaries, List<String> coreModels, double minConfidence) {

    static ServerCapabilities of(ListModelsResponse listing) {
        List<Model> models = listing.getModelsList().stream()
                .filter(model -> model.getLoaded() || model.getProblem().isEmpty())
                .toList();
        var summaries = new LinkedHashMap<String, String>();
        models.forEach(model -> summaries.put(model.getName(), model.getSummary()));
        return new ServerCapabilities(
                summaries,
                models.stream().filter(Model::getCore).map(Model::getName).toList(),
                listing.getMinConfidence());
    }

    public List<String> getModelNames() {
        return List.copyOf(summaries.keySet());
    }
}
