package dev.gavel.site.contest.onsite.delivery;

import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The desks that a runner looks after: parts of seats, or teams' labels, with commas between them. */
final class DeskFilter {
    private record Term(String typed, String words) {}

    static final int LONGEST = 200;

    /** Words and numbers match whole, so that room 1 is not room 12. Chinese has no spaces between its words. */
    private static final Pattern WORD = Pattern.compile("\\p{IsIdeographic}|[\\p{L}&&\\P{IsIdeographic}]+|\\p{Nd}+");

    private static final Pattern COMMA = Pattern.compile("[,，]");

    private final List<Term> terms;

    DeskFilter(String typed) {
        if (typed.length() > LONGEST)
            throw RefusedException.invalid("A filter has at most " + LONGEST + " characters.");
        terms = COMMA.splitAsStream(typed)
                .map(String::strip)
                .filter(term -> !term.isEmpty())
                .map(term -> new Term(term, words(term)))
                .toList();
    }

    static String words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining(" ", " ", " "));
    }

    boolean matches(Desk desk) {
        for (Term term : terms) {
            if (term.typed().equalsIgnoreCase(desk.label())) return true;
            if (!term.words().isBlank() && desk.seatWords().contains(term.words())) return true;
        }
        return terms.isEmpty();
    }
}
