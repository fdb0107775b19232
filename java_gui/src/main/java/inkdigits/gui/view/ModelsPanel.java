package inkdigits.gui.view;

import inkdigits.gui.widgets.KeyBindings;
import inkdigits.gui.widgets.Style;
import inkdigits.v1.Character;
import inkdigits.v1.Result;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Shows the models' input glyphs, and a card for each model. */
final class ModelsPanel {
    private final JPanel panel = new JPanel(new BorderLayout(0, Style.scale(8)));
    private final GlyphStrip glyphs = new GlyphStrip(this::selectDigit);
    private final Map<String, ModelCard> cards = new LinkedHashMap<>();
    private final JPanel cardList = new JPanel(new GridLayout(0, 1, 0, Style.scale(8)));
    private final IntConsumer onSelection;
    private Map<String, String> summaries = Map.of();
    private Result result;

    /** {@code onSelection} receives the selected digit's index, or -1 if there is none. */
    ModelsPanel(IntConsumer onSelection) {
        this.onSelection = onSelection;
        JLabel title = Style.createLabel(Style.SECONDARY_TEXT);
        title.setText("What the models saw");
        JPanel glyphCard = Style.createCard();
        glyphCard.add(title, BorderLayout.NORTH);
        glyphCard.add(glyphs);
        KeyBindings.makeFocusable(glyphs, title.getText(), glyphCard, "8,14,8,14");
        panel.add(glyphCard, BorderLayout.NORTH);
        var top = new JPanel(new BorderLayout()); // Prevents the cards from stretching.
        top.add(cardList, BorderLayout.NORTH);
        panel.add(Style.createScrollPane(top));
        panel.setPreferredSize(Style.scaleSize(410, 670));
    }

    void setSummaries(Map<String, String> newSummaries) {
        summaries = newSummaries;
    }

    void showCardsFor(List<String> models) {
        cards.clear();
        cardList.removeAll();
        for (String model : models) {
            cards.put(model, new ModelCard(model, summaries.getOrDefault(model, "")));
            cardList.add(cards.get(model).getPanel());
        }
        panel.revalidate();
    }

    JPanel getPanel() {
        return panel;
    }

    Map<String, ModelCard> getCards() {
        return cards;
    }

    int getGlyphCount() {
        return glyphs.getGlyphCount();
    }

    /** Shows {@code newResult}, and selects the first model's least confident digit. */
    void show(Result newResult) {
        result = newResult;
        List<Double> confidences = result.getReadings(0).getCharactersList().stream()
                .filter(character -> character.getProbabilitiesCount() > 0)
                .map(Character::getConfidence)
                .toList();
        selectDigit(confidences.isEmpty() ? 0 : confidences.indexOf(Collections.min(confidences)));
    }

    void clearResult() {
        glyphs.show(List.of(), 0);
        cards.values().forEach(card -> card.clearResult(" "));
        onSelection.accept(-1);
    }

    private void selectDigit(int digit) {
        glyphs.show(result.getGlyphsList(), digit);
        onSelection.accept(result.getGlyphsCount() == 0 ? -1 : digit);
        cards.forEach((model, card) -> result.getReadingsList().stream()
                .filter(reading -> reading.getModel().equals(model))
                .findFirst()
                .ifPresentOrElse(
                        reading -> card.show(reading, digit),
                        () -> card.clearResult("The server cannot load this model")));
    }
}
