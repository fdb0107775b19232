package inkdigits.gui.view;

import inkdigits.gui.compare.ComparisonHistory;
import inkdigits.gui.compare.ComparisonView;
import inkdigits.gui.explain.ExplainView;
import inkdigits.gui.remote.RecognizerClient;
import java.awt.Component;
import java.util.List;

/** The Explain and Compare views, each constructed on first use. */
final class SideViews {
    private final Component owner;
    private final RecognizerClient server;
    private final ComparisonHistory history;
    private ComparisonView comparison;
    private ExplainView explanation;
    private ExplainView.Target target;
    private List<String> models = List.of();

    SideViews(Component owner, RecognizerClient server, ComparisonHistory history) {
        this.owner = owner;
        this.server = server;
        this.history = history;
    }

    void openComparison() {
        if (comparison == null) {
            comparison = new ComparisonView(owner, history);
        }
        comparison.open();
    }

    void openExplanation() {
        if (explanation == null) {
            explanation = new ExplainView(owner, server);
            explanation.setModels(models);
            explanation.setTarget(target);
        }
        explanation.open();
    }

    void setModels(List<String> newModels) {
        models = newModels;
        if (explanation != null) {
            explanation.setModels(models);
        }
    }

    void setTarget(ExplainView.Target newTarget) {
        target = newTarget;
        if (explanation != null) {
            explanation.setTarget(target);
        }
    }

    ComparisonView.State getComparisonState() {
        return comparison == null ? null : comparison.getState();
    }

    ExplainView.State getExplanationState() {
        return explanation == null ? null : explanation.getState();
    }
}
