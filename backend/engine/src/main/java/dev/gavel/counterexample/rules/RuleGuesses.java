package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.BlockSize;
import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputFormat;
import dev.gavel.counterexample.format.InputRow;
import dev.gavel.counterexample.format.TokenLines;
import dev.gavel.counterexample.rules.RowRules.Distinct;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Proposes every rule that a format's lists could keep. */
final class RuleGuesses {
    private static final int MAX_COUNTED_SYMBOLS = 12;
    private static final int FEWEST_OF_A_SET = 4;
    private static final List<String> BRACKETS = List.of("()", "[]", "{}");

    private final InputRules known;
    private final List<ListRule> guesses = new ArrayList<>();
    /** The letters of each string so far. */
    private final List<InputField> strings = new ArrayList<>();

    private RuleGuesses(InputRules known) {
        this.known = known;
    }

    /** @param known the ranges that the smaller tests show */
    static List<ListRule> about(InputFormat format, InputRules known) {
        RuleGuesses all = new RuleGuesses(known);
        format.file().blocks().forEach(all::guess);
        for (InputBlock block : format.file().children()) {
            if (format.lastLine().isEmpty() || !isFree(block) || block.kind() != InputBlock.Kind.LINES) continue;
            all.guesses.add(new RowRules.NoEarlyEnd(block, String.join(" ", format.lastLine())));
        }
        return all.guesses;
    }

    private void guess(InputBlock block) {
        List<InputField> numbers = numbersOf(block);
        for (int i = 1; i < numbers.size(); i++) guessOfPair(numbers.get(i - 1), numbers.get(i));
        if (numbers.size() >= FEWEST_OF_A_SET && numbers.stream().noneMatch(InputField::isCount)) {
            guesses.add(new RowRules.Unequal(block, numbers));
        }
        if (block.isFile()) return;
        if (isFree(block)) guessOfLengths(block);
        if (block.fields().size() == 1 && !block.isForTag() && !block.parent().isFile())
            guessOfGrid(block.fields().getFirst());
        InputBlock list = block.isForTag() ? block.parent() : block;
        // A grid's values are a list in each line, and also all together.
        for (InputBlock inner = list; !inner.isFile(); inner = inner.parent()) {
            for (InputField field : block.fields()) guessWithin(inner.parent(), field);
        }
        if (block.fields().size() > 2 || !block.children().isEmpty()) {
            guesses.add(new Distinct(list.parent(), block, InputRow::text));
        }
        if (block.kind() == InputBlock.Kind.LETTER) guessOfString(block);
        for (InputField field : numbers) {
            guesses.add(new NumberRules.Sorted(list.parent(), field, 1));
            guesses.add(new NumberRules.Sorted(list.parent(), field, -1));
            InputField vertices = known.range(field).indexOf();
            if (vertices != null
                    && vertices.equals(block.count())
                    && vertices.block().equals(block.parent())) {
                int first = known.range(field).firstIndex();
                guesses.add(new ParentsOfATree(vertices, field, first, false));
                guesses.add(new ParentsOfATree(vertices, field, first, true));
            }
            for (InputBlock sibling : block.parent().children()) {
                if (!sibling.equals(block)) numbersOf(sibling).forEach(other -> guessOfSiblings(field, other));
            }
        }
    }

    private void guessOfPair(InputField first, InputField second) {
        InputBlock block = first.block();
        InputField vertices = known.range(first).indexOf();
        boolean edge = vertices != null && vertices.equals(known.range(second).indexOf());
        if (block.isFile() || block.children().stream().anyMatch(child -> !child.isForTag())) {
            guesses.add(new NumberRules.ProductAtMost(block, first, second, 0));
            if (edge) guesses.add(new RowRules.Unequal(block, List.of(first, second)));
        }
        if (block.isFile()) return;
        InputBlock scope = (block.isForTag() ? block.parent() : block).parent();
        guesses.add(new RowRules.Unequal(scope, List.of(first, second)));
        guesses.add(Distinct.pairsInAnyOrder(scope, first, second));
        guesses.add(Distinct.pairs(scope, first, second));
        if (vertices == null || !edge || vertices.block().equals(block)) return;
        Edges edges = new Edges(vertices, first, second, known.range(first).firstIndex());
        guesses.add(new Edges.Connected(edges));
        guesses.add(new Edges.Acyclic(edges));
    }

    private void guessWithin(InputBlock scope, InputField field) {
        if (field.notation().isNumber()) {
            guesses.add(Distinct.values(scope, field));
            if (known.range(field).min() < 0 || known.range(field).indexOf() != null) return;
            guesses.add(new NumberRules.SumAtMost(scope, field, 0));
            for (InputField total : field.block().fieldsBefore(field)) {
                if (!total.block().equals(scope) || !total.notation().equals(field.notation())) continue;
                guesses.add(new NumberRules.SumWithin(scope, field, total, true));
                guesses.add(new NumberRules.SumWithin(scope, field, total, false));
            }
            return;
        }
        List<Long> symbols = known.range(field).only();
        if (symbols.size() > MAX_COUNTED_SYMBOLS) guesses.add(Distinct.values(scope, field));
        else
            for (long symbol : symbols) {
                guesses.add(new SymbolRules.AtMostOnce(scope, field, symbol, symbols.getFirst()));
                guesses.add(new SymbolRules.AtLeastOnce(scope, field, symbol));
            }
    }

    private void guessOfLengths(InputBlock block) {
        InputBlock parent = block.parent();
        if (!parent.isFile()) guesses.add(new SameLength(parent.parent(), List.of(block)));
        parent.children().stream()
                .takeWhile(earlier -> !earlier.equals(block))
                .filter(RuleGuesses::isFree)
                .forEach(earlier -> guesses.add(new SameLength(parent, List.of(earlier, block))));
    }

    private void guessOfGrid(InputField cell) {
        InputBlock scope = cell.block().parent().parent();
        for (GridRules.Area area : GridRules.Area.values()) {
            guesses.add(new GridRules.Constant(scope, cell, area, TokenLines.NO_NUMBER));
        }
        guesses.add(new GridRules.Symmetric(scope, cell));
    }

    private void guessOfString(InputBlock string) {
        InputField letter = string.fields().getFirst();
        boolean byPlace = isFree(string)
                && known.sizes(string).fewest() == known.sizes(string).most()
                && known.sizes(string).most() <= SymbolRules.Spelling.MAX_PLACES;
        guesses.add(new SymbolRules.Spelling(string.parent(), letter, byPlace, Set.of()));
        if (known.range(letter).only().stream().anyMatch(each -> each >= '0' && each <= '9')) {
            guesses.add(new DigitRuns(string.parent(), letter, List.of()));
        }
        // The words of a line may be one text.
        boolean inText = string.parent().kind() == InputBlock.Kind.TOKENS
                && !string.parent().isForTag();
        InputBlock text = inText ? string.parent().parent() : string.parent();
        if (inText) guesses.add(new SymbolRules.Spelling(text, letter, false, Set.of()));
        for (String pair : BRACKETS) {
            if (!known.range(letter).only().contains((long) pair.charAt(0))) continue;
            for (InputBlock scope : List.of(string.parent(), text)) {
                guesses.add(new SymbolRules.Balanced(scope, letter, pair.charAt(0), pair.charAt(1)));
            }
        }
        strings.forEach(earlier -> guessOfStrings(earlier, letter));
        strings.add(letter);
    }

    private void guessOfStrings(InputField earlier, InputField later) {
        InputBlock scope = earlier.block().parent();
        if (scope.equals(later.block().parent())) {
            guesses.add(new StringRules.InOrder(earlier, later));
            return;
        }
        while (!later.block().isWithin(scope)) scope = scope.parent();
        guesses.add(new StringRules.Declared(scope, earlier, later));
    }

    private void guessOfSiblings(InputField field, InputField other) {
        InputBlock block = field.block();
        if (block.isForTag() && other.block().isForTag()) {
            InputBlock scope = block.parent().parent();
            guesses.add(new RowRules.AddedEarlier(scope, other, field, true));
            guesses.add(new RowRules.AddedEarlier(scope, other, field, false));
        } else if (block.count() != null && block.count().equals(other.block().count())) {
            guesses.add(new NumberRules.Below(block.parent(), field, other, 0));
            guesses.add(new NumberRules.Below(block.parent(), field, other, 1));
        }
    }

    private static boolean isFree(InputBlock block) {
        return block.size() instanceof BlockSize.Free;
    }

    private static List<InputField> numbersOf(InputBlock block) {
        return block.fields().stream()
                .filter(field -> field.notation().isNumber())
                .toList();
    }
}
