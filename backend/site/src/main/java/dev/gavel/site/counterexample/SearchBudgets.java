package dev.gavel.site.counterexample;

import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The CPU time that a search may spend on one program. */
@Component
public class SearchBudgets {
    /** Most of the programs that pass the tests are right, and each of those uses up its whole budget. */
    private static final int WEAK_TESTS_DIVISOR = 3;

    private final Duration usual;

    SearchBudgets(@Value("${gavel.search-seconds:30}") int seconds) {
        if (seconds < 1) throw new IllegalArgumentException("GAVEL_SEARCH_SECONDS must be at least 1.");
        usual = Duration.ofSeconds(seconds);
    }

    public Duration of(SearchPurpose purpose) {
        return purpose == SearchPurpose.WEAK_TESTS ? usual.dividedBy(WEAK_TESTS_DIVISOR) : usual;
    }
}
