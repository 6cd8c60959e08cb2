package dev.gavel.counterexample.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the simplest layout that all tests fit, by trying the cheapest guess first. A repeat's body is guessed from
 * its first round in each test, and then held to all the other rounds.
 */
final class LayoutSearch {
    private static final int LINE = 10;
    private static final int REPEAT = 5;
    /** More than a repeat, since two lists of one length are likelier than one whose rows alternate. */
    private static final int LONGER_BODY = 6;

    private static final int TAGGED = 25;
    private static final int FREE_REPEAT = 35;
    private static final int FREE_LINE = 60;
    /** Any number of lines of any length: it fits every file, and says nothing. */
    private static final int ANYTHING = 180;

    private static final int MAX_LEAD = 5;
    private static final int MAX_DEPTH = 3;
    private static final int MAX_PARTS = 16;
    private static final long MAX_WORK = 6_000_000;
    /** Making a guess is about as much work as reading so many lines. */
    private static final int WORK_OF_GUESS = 8;

    /** A repeat whose body is being guessed. */
    private record Opening(Guess outer, SizeFormula size, int depth) {}

    private record Guess(
            List<LineLayout> parts,
            List<LayoutCursor> cursors,
            @Nullable Opening opening,
            int cost,
            long order) {
        boolean isWhole() {
            return opening == null && cursors.stream().allMatch(cursor -> cursor.linesLeft() <= 0);
        }
    }

    private final PriorityQueue<Guess> guesses =
            new PriorityQueue<>(Comparator.comparingInt(Guess::cost).thenComparingLong(Guess::order));
    private long work;
    private int ids;

    private LayoutSearch() {}

    /** @param tests the smallest first, so that a wrong guess fails soon */
    static Optional<List<LineLayout>> find(List<TokenLines> tests) {
        return new LayoutSearch().from(tests.stream().map(LayoutCursor::new).toList());
    }

    private Optional<List<LineLayout>> from(List<LayoutCursor> starts) {
        guesses.add(new Guess(List.of(), starts, null, 0, 0));
        while (!guesses.isEmpty()) {
            Guess guess = guesses.remove();
            if (guess.isWhole()) return Optional.of(guess.parts());
            if (work < MAX_WORK) extend(guess);
        }
        return Optional.empty();
    }

    private void extend(Guess guess) {
        Opening opening = guess.opening();
        if (opening != null && !guess.parts().isEmpty()) {
            add(opening.outer(), new LineLayout.Repeat(opening.size(), guess.parts()), guess.cost());
        }
        if (guess.parts().size() >= MAX_PARTS
                || (opening != null && !hasRoom(opening, guess.parts().size() + 1))) return;
        int cost = guess.cost() + (opening != null && !guess.parts().isEmpty() ? LONGER_BODY : 0);
        addLines(guess, cost);
        int depth = opening == null ? 1 : opening.depth() + 1;
        if (depth > MAX_DEPTH) return;
        if (opening == null) open(guess, SizeFormula.FREE, depth, cost + FREE_REPEAT);
        // A body that is only another repeat would be a product.
        if (opening != null && guess.parts().isEmpty()) return;
        for (SizeFormula size : SizeFormula.over(variables(guess), false)) {
            open(guess, size, depth, cost + REPEAT + size.cost());
        }
    }

    private void addLines(Guess guess, int cost) {
        int narrowest = guess.cursors().stream()
                .mapToInt(cursor -> cursor.nextLine().size())
                .min()
                .orElseThrow();
        Opening opening = guess.opening();
        boolean inRepeat = opening != null;
        if (narrowest <= LineLayout.MAX_FIELDS)
            add(guess, line(narrowest, SizeFormula.constant(0), 0), cost + LINE + narrowest);
        else add(guess, line(0, SizeFormula.constant(narrowest), 1), cost + LINE + LineLayout.MAX_FIELDS);
        LayoutCursor last = guess.cursors().getLast();
        for (int lead = 0; lead <= Math.min(narrowest, MAX_LEAD); lead++) {
            List<Long> known = new ArrayList<>(last.known());
            last.nextLine().subList(0, lead).forEach(token -> known.add(TokenLines.number(token)));
            for (SizeFormula size : SizeFormula.over(known.size(), inRepeat)) {
                long groups = size.size(known, 0);
                for (int group = 1; group <= (size.cost() == 0 ? 3 : 1); group++) {
                    if (groups < 0 || lead + groups * group != last.nextLine().size()) continue;
                    add(guess, line(lead, size, group), cost + LINE + lead + 2 * group + size.cost());
                }
            }
        }
        if (inRepeat && guess.parts().isEmpty()) add(guess, new LineLayout.Tagged(ids++), cost + TAGGED);
        boolean uncounted =
                opening != null && opening.size().isFree() && guess.parts().isEmpty();
        add(guess, line(0, SizeFormula.FREE, 1), cost + (uncounted ? ANYTHING : FREE_LINE));
    }

    private LineLayout line(int lead, SizeFormula size, int group) {
        return new LineLayout.Line(ids++, lead, size, group);
    }

    private void open(Guess guess, SizeFormula size, int depth, int cost) {
        Opening opening = new Opening(guess, size, depth);
        if (!hasRoom(opening, 1)) return;
        List<LayoutCursor> entering = guess.cursors().stream()
                .filter(cursor -> size.isFree() ? cursor.linesLeft() > 0 : size.size(cursor.known(), 0) > 0)
                .toList();
        work += WORK_OF_GUESS;
        if (!entering.isEmpty()) guesses.add(new Guess(List.of(), entering, opening, cost, work));
    }

    /** Whether the tests have enough lines left for a body of so many parts, some of which may be empty repeats. */
    private static boolean hasRoom(Opening opening, int parts) {
        return opening.size().isFree()
                || opening.outer().cursors().stream().allMatch(cursor -> {
                    long size = opening.size().size(cursor.known(), 0);
                    return size >= 0 && size <= (cursor.linesLeft() + 1) / Math.min(parts, 1 + parts / 2);
                });
    }

    private void add(Guess guess, LineLayout part, int cost) {
        List<LayoutCursor> moved = new ArrayList<>();
        Map<LineLayout, Map<String, Integer>> widthsByTag = new HashMap<>();
        for (LayoutCursor cursor : guess.cursors()) {
            LayoutCursor copy = cursor.copy(widthsByTag);
            boolean fits = copy.pass(part) && copy.linesLeft() >= -1;
            work += WORK_OF_GUESS + cursor.linesLeft() - copy.linesLeft();
            if (!fits) return;
            moved.add(copy);
        }
        List<LineLayout> parts =
                Stream.concat(guess.parts().stream(), Stream.of(part)).toList();
        guesses.add(new Guess(parts, moved, guess.opening(), cost, work));
    }

    private static int variables(Guess guess) {
        return guess.cursors().getFirst().known().size();
    }
}
