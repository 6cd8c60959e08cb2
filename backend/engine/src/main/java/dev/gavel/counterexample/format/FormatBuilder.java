package dev.gavel.counterexample.format;

import dev.gavel.counterexample.format.LayoutCursor.SeenLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a layout into blocks and fields, by what the tests have in each place. */
final class FormatBuilder {
    /** Of each test, for each line of the layout. */
    private static final int LINES_NOTED = 50_000;

    private static final int MAX_PLACES = 9;
    private static final int MAX_WORDS = 10;
    private static final int USES_OF_A_WORD = 5;
    private static final int MAX_HIDDEN_TAGS = 5;
    private static final int USES_OF_A_HIDDEN_TAG = 20;

    private record SeenToken(String text, SeenLine line) {}

    private final Map<LineLayout, List<SeenLine>> seen = new HashMap<>();
    /** By a formula's variable; null for a token that is no field. */
    private final List<@Nullable InputField> variables = new ArrayList<>();

    private FormatBuilder() {}

    /** The tests must fit the layout. */
    static InputBlock build(List<LineLayout> layout, List<TokenLines> tests) {
        FormatBuilder builder = new FormatBuilder();
        for (TokenLines test : tests) {
            LayoutCursor cursor = new LayoutCursor(test);
            Map<LineLayout, List<SeenLine>> ofTest = new HashMap<>();
            layout.forEach(part -> cursor.pass(part, 0, (line, seen) -> note(ofTest, line, seen)));
            ofTest.forEach((line, seen) ->
                    builder.seen.computeIfAbsent(line, _ -> new ArrayList<>()).addAll(seen));
        }
        InputBlock file = InputBlock.file();
        layout.forEach(part -> builder.add(file, part, false));
        return file;
    }

    private static void note(Map<LineLayout, List<SeenLine>> notes, LineLayout layout, SeenLine line) {
        List<SeenLine> lines = notes.computeIfAbsent(layout, _ -> new ArrayList<>());
        if (lines.size() < LINES_NOTED) lines.add(new SeenLine(line.tokens(), List.copyOf(line.known()), line.row()));
    }

    /** @param alone whether it is the whole body of a repeat */
    private void add(InputBlock block, LineLayout layout, boolean alone) {
        List<SeenLine> lines = seen.getOrDefault(layout, List.of());
        switch (layout) {
            case LineLayout.Repeat(var size, var body) -> {
                InputBlock inner = block.addBlock(InputBlock.Kind.LINES, sizeOf(size));
                int outer = variables.size();
                body.forEach(part -> add(inner, part, body.size() == 1));
                variables.subList(outer, variables.size()).clear();
            }
            case LineLayout.Tagged _ -> addTagged(block, lines);
            case LineLayout.Line line when alone && hasHiddenTags(line, lines) -> addTagged(block, lines);
            case LineLayout.Line line -> addLine(block, line, lines);
        }
    }

    /** Kinds of query may all be of one length, and still have different rules. */
    private static boolean hasHiddenTags(LineLayout.Line line, List<SeenLine> lines) {
        if (line.group() > 0 || line.lead() < 2) return false;
        long tags =
                lines.stream().map(each -> each.tokens().getFirst()).distinct().count();
        return tags > 1 && tags <= MAX_HIDDEN_TAGS && lines.size() >= tags * USES_OF_A_HIDDEN_TAG;
    }

    private void addLine(InputBlock block, LineLayout.Line line, List<SeenLine> lines) {
        for (int i = 0; i < line.lead(); i++) variables.add(addToken(block, column(lines, i)));
        if (line.group() > 0) {
            InputBlock list = block.addBlock(InputBlock.Kind.TOKENS, sizeOf(line.size()));
            for (int i = 0; i < line.group(); i++) addToken(list, everyNth(lines, line.lead() + i, line.group()));
        }
        block.endLine();
    }

    private void addTagged(InputBlock block, List<SeenLine> lines) {
        Map<String, List<SeenLine>> byTag = lines.stream()
                .collect(Collectors.groupingBy(line -> line.tokens().getFirst(), TreeMap::new, Collectors.toList()));
        InputField tag = block.addField(new Notation.Word(List.copyOf(byTag.keySet())));
        byTag.forEach((word, ofTag) -> {
            int width =
                    ofTag.stream().mapToInt(line -> line.tokens().size()).min().orElseThrow();
            InputBlock rest = block.addBlock(
                    InputBlock.Kind.TOKENS,
                    new BlockSize.ForTag(tag, tag.notation().read(word)));
            for (int i = 1; i < width; i++) addToken(rest, column(ofTag, i));
        });
        block.endLine();
    }

    private static List<SeenToken> column(List<SeenLine> lines, int place) {
        return lines.stream()
                .map(line -> new SeenToken(line.tokens().get(place), line))
                .toList();
    }

    private static List<SeenToken> everyNth(List<SeenLine> lines, int first, int step) {
        return lines.stream()
                .flatMap(line -> IntStream.iterate(first, i -> i < line.tokens().size(), i -> i + step)
                        .mapToObj(i -> new SeenToken(line.tokens().get(i), line)))
                .toList();
    }

    /** Returns null for a string, which is a block. */
    private @Nullable InputField addToken(InputBlock block, List<SeenToken> tokens) {
        Optional<SizeFormula> length = lengthOf(tokens, !block.isFile());
        // Digits that are always as many as a count says are a string, or a line of a grid.
        boolean counted = length.filter(size -> size.cost() == 0).isPresent()
                && tokens.stream()
                                .map(token -> token.text().length())
                                .distinct()
                                .count()
                        > 1;
        Optional<Notation> number = counted ? Optional.empty() : numberNotation(tokens);
        if (number.isPresent()) return block.addField(number.get());
        List<String> words = tokens.stream()
                .map(SeenToken::text)
                .distinct()
                .limit(MAX_WORDS + 1)
                .sorted()
                .toList();
        boolean few = words.size() <= MAX_WORDS && tokens.size() >= words.size() * USES_OF_A_WORD;
        if (length.isEmpty() && few && words.stream().allMatch(word -> word.length() <= LineLayout.MAX_WORD_LENGTH)) {
            return block.addField(new Notation.Word(words));
        }
        block.addBlock(InputBlock.Kind.LETTER, sizeOf(length.orElse(SizeFormula.FREE)))
                .addField(new Notation.Letter());
        return null;
    }

    private static Optional<Notation> numberNotation(List<SeenToken> tokens) {
        if (areAll(tokens, new Notation.Whole())) return Optional.of(new Notation.Whole());
        if (!tokens.stream()
                .allMatch(token -> Notation.Decimal.FORM.matcher(token.text()).matches())) {
            return Optional.empty();
        }
        IntSummaryStatistics places = tokens.stream()
                .map(SeenToken::text)
                .mapToInt(text -> text.contains(".") ? text.length() - text.indexOf('.') - 1 : 0)
                .summaryStatistics();
        return Optional.<Notation>of(new Notation.Decimal(Math.min(MAX_PLACES, places.getMax()), places.getMin()))
                .filter(notation -> areAll(tokens, notation));
    }

    private static boolean areAll(List<SeenToken> tokens, Notation notation) {
        return tokens.stream().allMatch(token -> notation.read(token.text()) != TokenLines.NO_NUMBER);
    }

    private Optional<SizeFormula> lengthOf(List<SeenToken> tokens, boolean inRepeat) {
        return SizeFormula.over(variables.size(), inRepeat).stream()
                .filter(size -> tokens.stream()
                        .allMatch(token -> size.size(
                                        token.line().known(), token.line().row())
                                == token.text().codePointCount(0, token.text().length())))
                .findFirst();
    }

    private BlockSize sizeOf(SizeFormula formula) {
        return formula.isFree()
                ? new BlockSize.Free()
                : new BlockSize.Counted(formula, count(formula.variable()), count(formula.factor()));
    }

    private @Nullable InputField count(int variable) {
        InputField field = variable < 0 ? null : variables.get(variable);
        if (field != null) field.markAsCount();
        return field;
    }
}
