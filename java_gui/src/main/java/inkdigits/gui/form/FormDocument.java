package inkdigits.gui.form;

import inkdigits.gui.widgets.PageView;
import inkdigits.v1.FormField;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fields being edited, the proposals that remain, and the undo history. */
final class FormDocument {
    static final String NAME = "name";
    private static final String RECORD = "record";
    private static final String SUM = "sum";
    private static final double MIN_COLUMN_OVERLAP = 0.7;

    private final Deque<Snapshot> undoStack = new ArrayDeque<>();
    private final Deque<Snapshot> redoStack = new ArrayDeque<>();
    private Snapshot current;
    private List<FormField> savedFields;

    private record Snapshot(List<FormField> fields, List<FormField> proposals) {}

    FormDocument(List<FormField> fields, List<FormField> proposals) {
        current = new Snapshot(fields, proposals);
        savedFields = fields;
    }

    static Rectangle2D getBounds(FormField field) {
        return PageView.toRectangle(field.getBox());
    }

    static String getName(FormField field) {
        return field.getValuesOrDefault(NAME, "");
    }

    /** Returns the name with its record, as in {@code ph[3]}, which is unique in a valid form. */
    static String getQualifiedName(FormField field) {
        String record = field.getValuesOrDefault(RECORD, "");
        return getName(field) + (record.isEmpty() ? "" : "[" + record + "]");
    }

    static FormField withBounds(FormField field, Rectangle2D bounds) {
        FormField.Builder builder = field.toBuilder();
        builder.getBoxBuilder()
                .setLeft(bounds.getX())
                .setTop(bounds.getY())
                .setRight(bounds.getMaxX())
                .setBottom(bounds.getMaxY());
        return builder.build();
    }

    static FormField createField(int pageIndex, Rectangle2D bounds, String name) {
        return withBounds(
                FormField.newBuilder().setPage(pageIndex).putValues(NAME, name).build(), bounds);
    }

    /** Returns equal fields that tile {@code area}, row by row. */
    static List<FormField> createGrid(
            int pageIndex, Rectangle2D area, int rowCount, int columnCount) {
        double width = area.getWidth() / columnCount;
        double height = area.getHeight() / rowCount;
        return IntStream.range(0, rowCount * columnCount)
                .mapToObj(index -> {
                    int row = index / columnCount;
                    int column = index % columnCount;
                    var bounds = new Rectangle2D.Double(
                            area.getX() + column * width,
                            area.getY() + row * height,
                            width,
                            height);
                    return createField(pageIndex, bounds, "r" + (row + 1) + "_c" + (column + 1));
                })
                .toList();
    }

    /** Returns whether the centre of {@code field} is inside {@code area} on that page. */
    static boolean isInside(FormField field, int pageIndex, Rectangle2D area) {
        Rectangle2D bounds = getBounds(field);
        return field.getPage() == pageIndex
                && area.contains(bounds.getCenterX(), bounds.getCenterY());
    }

    List<FormField> getFields() {
        return current.fields();
    }

    List<FormField> getProposals() {
        return current.proposals();
    }

    boolean isModified() {
        return !savedFields.equals(getFields());
    }

    void markSaved(List<FormField> fields) {
        savedFields = fields;
    }

    int[] findFields(Predicate<FormField> predicate) {
        return IntStream.range(0, getFields().size())
                .filter(index -> predicate.test(getFields().get(index)))
                .toArray();
    }

    /**
     * Returns the indices of the fields that have about the same horizontal extent as the one at
     * {@code index}.
     */
    int[] findColumn(int index) {
        FormField reference = getFields().get(index);
        Rectangle2D extent = getBounds(reference);
        return findFields(field -> field.getPage() == reference.getPage()
                && extent.createIntersection(getBounds(field)).getWidth()
                        > MIN_COLUMN_OVERLAP
                                * extent.createUnion(getBounds(field)).getWidth());
    }

    /**
     * Appends {@code newFields} with unique names, removes the proposals that they cover, and
     * returns their indices.
     */
    int[] addFields(List<FormField> newFields) {
        var fields = new ArrayList<>(getFields());
        var proposals = new ArrayList<>(getProposals());
        Set<String> names = fields.stream()
                .map(FormDocument::getQualifiedName)
                .collect(Collectors.toCollection(HashSet::new));
        for (FormField field : newFields) {
            FormField named = field;
            String stem = getName(field).isEmpty() ? "field" : getName(field) + "_";
            for (int number = 1;
                    getName(named).isEmpty() || !names.add(getQualifiedName(named));
                    number++) {
                named = field.toBuilder().putValues(NAME, stem + number).build();
            }
            fields.add(named);
            proposals.removeIf(proposal -> isInside(proposal, field.getPage(), getBounds(field)));
        }
        commit(fields, proposals);
        return IntStream.range(fields.size() - newFields.size(), fields.size()).toArray();
    }

    /** Turns the fields at {@code indices}, which are ascending, back into proposals. */
    void removeFields(int[] indices) {
        var fields = new ArrayList<>(getFields());
        var proposals = new ArrayList<>(getProposals());
        for (int position = indices.length - 1; position >= 0; position--) {
            proposals.add(fields.remove(indices[position]));
        }
        commit(fields, proposals);
    }

    void updateFields(int[] indices, UnaryOperator<FormField> update) {
        var fields = new ArrayList<>(getFields());
        Arrays.stream(indices).forEach(index -> fields.set(index, update.apply(fields.get(index))));
        commit(fields, getProposals());
    }

    /**
     * Sets one column of fields.csv for the fields at {@code indices}. If there are several, a
     * {@code #} in {@code value} becomes each field's number from 1, and a name without one makes
     * them a column of records.
     */
    void setValue(int[] indices, String column, String value) {
        var fields = new ArrayList<>(getFields());
        var newNames = new HashMap<String, String>();
        for (int position = 0; position < indices.length; position++) {
            FormField original = fields.get(indices[position]);
            String number = String.valueOf(position + 1);
            FormField.Builder field = original.toBuilder()
                    .putValues(column, indices.length == 1 ? value : value.replace("#", number));
            if (column.equals(NAME) && indices.length > 1) {
                field.putValues(
                        RECORD, value.contains("#") ? "" : findRecord(original).orElse(number));
            }
            fields.set(indices[position], field.build());
            newNames.put(getName(original), field.getValuesOrThrow(NAME));
        }
        if (column.equals(NAME)) {
            fields.replaceAll(field -> renameTerms(field, newNames));
        }
        commit(fields, getProposals());
    }

    void undo() {
        moveInHistory(undoStack, redoStack);
    }

    void redo() {
        moveInHistory(redoStack, undoStack);
    }

    /** Returns {@code field} with the terms of its sum replaced by their {@code newNames}. */
    private static FormField renameTerms(FormField field, Map<String, String> newNames) {
        String sum = Arrays.stream(field.getValuesOrDefault(SUM, "").split("\\+"))
                .map(String::strip)
                .map(name -> newNames.getOrDefault(name, name))
                .collect(Collectors.joining(" + "));
        return field.containsValues(SUM) ? field.toBuilder().putValues(SUM, sum).build() : field;
    }

    /** Returns the record of {@code field}, or else that of another field on the same line. */
    private Optional<String> findRecord(FormField field) {
        double y = getBounds(field).getCenterY();
        Stream<FormField> line = getFields().stream()
                .filter(other -> other.getPage() == field.getPage()
                        && other.getBox().getTop() < y
                        && y < other.getBox().getBottom());
        return Stream.concat(Stream.of(field), line)
                .map(other -> other.getValuesOrDefault(RECORD, ""))
                .filter(record -> !record.isEmpty())
                .findFirst();
    }

    private void commit(List<FormField> fields, List<FormField> proposals) {
        if (!fields.equals(getFields())) {
            undoStack.push(current);
            redoStack.clear();
            current = new Snapshot(fields, proposals);
        }
    }

    private void moveInHistory(Deque<Snapshot> source, Deque<Snapshot> destination) {
        if (!source.isEmpty()) {
            destination.push(current);
            current = source.pop();
        }
    }
}
