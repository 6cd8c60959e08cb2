package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The numbers inside a short string, such as a time or a date, are each within those of the tests.
 *
 * @param spans for the string's first number, its second, and so on
 */
record DigitRuns(InputBlock scope, InputField field, List<Span> spans) implements ListRule {
    private static final int MAX_LENGTH = 32;
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");

    record Span(int min, int max) {}

    @Override
    public boolean holds(InputRow owner) {
        List<MatchResult> numbers = numbers(owner);
        return IntStream.range(0, numbers.size()).allMatch(i -> isWithin(numbers.get(i), i));
    }

    @Override
    public void mend(InputRow owner, Random random) {
        List<InputRow> letters = owner.list(field.block());
        List<MatchResult> numbers = numbers(owner);
        for (int i = 0; i < numbers.size(); i++) {
            MatchResult number = numbers.get(i);
            if (isWithin(number, i)) continue;
            int left = i < spans.size()
                    ? random.nextInt(spans.get(i).min(), spans.get(i).max() + 1)
                    : 1;
            for (int place = number.end() - 1; place >= number.start(); place--, left /= 10) {
                letters.get(place).set(field, '0' + left % 10L);
            }
            if (left > 0 || i >= spans.size()) letters.forEach(letter -> letter.unset(field));
        }
    }

    @Override
    public Optional<ListRule> including(InputRow owner) {
        List<InputRow> letters = owner.list(field.block());
        // A string of digits alone is no number, or it would have been read as one.
        if (letters.size() > MAX_LENGTH || letters.stream().allMatch(letter -> isDigit(letter.get(field)))) {
            return Optional.empty();
        }
        List<Span> wider = new ArrayList<>(spans);
        List<MatchResult> numbers = numbers(owner);
        for (int i = 0; i < numbers.size(); i++) {
            int value = Integer.parseInt(numbers.get(i).group());
            if (i == wider.size()) wider.add(new Span(value, value));
            wider.set(
                    i,
                    new Span(
                            Math.min(wider.get(i).min(), value),
                            Math.max(wider.get(i).max(), value)));
        }
        return Optional.of(new DigitRuns(scope, field, wider));
    }

    private boolean isWithin(MatchResult number, int place) {
        int value = Integer.parseInt(number.group());
        return place < spans.size()
                && value >= spans.get(place).min()
                && value <= spans.get(place).max();
    }

    private List<MatchResult> numbers(InputRow owner) {
        StringBuilder digits = new StringBuilder();
        for (InputRow letter : owner.list(field.block())) {
            digits.append(isDigit(letter.get(field)) ? (char) letter.get(field) : ' ');
        }
        return NUMBER.matcher(digits).results().toList();
    }

    private static boolean isDigit(long letter) {
        return letter >= '0' && letter <= '9';
    }
}
