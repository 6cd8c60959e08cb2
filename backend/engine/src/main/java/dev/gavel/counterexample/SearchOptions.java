package dev.gavel.counterexample;

import dev.gavel.blob.Blob;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one search goes, and what it may report.
 *
 * @param budget the CPU time of the search and of all that it runs, apart from compilers
 * @param maxBytes no bigger input is reported
 * @param hidesSecretTests whether an input that is a secret test, white space aside, is kept back
 * @param triedFirst inputs that other programs failed on; they must be in the sandboxes' cache
 * @param failedTests the names of the tests that the program is known to fail; null if it has not been judged
 * @param guessesLanguage whether the program may be in another language that its files fit, such as Python 2
 */
public record SearchOptions(
        Duration budget,
        long seed,
        long maxBytes,
        boolean hidesSecretTests,
        List<Blob> triedFirst,
        @Nullable List<String> failedTests,
        boolean guessesLanguage) {
    /** For those who may see every test. */
    public static final SearchOptions DEFAULT =
            new SearchOptions(Duration.ofSeconds(30), 1, Long.MAX_VALUE, false, List.of(), null, false);

    public SearchOptions withBudget(Duration changed) {
        return new SearchOptions(changed, seed, maxBytes, hidesSecretTests, triedFirst, failedTests, guessesLanguage);
    }

    public SearchOptions withSeed(long changed) {
        return new SearchOptions(budget, changed, maxBytes, hidesSecretTests, triedFirst, failedTests, guessesLanguage);
    }

    public SearchOptions withMaxBytes(long changed) {
        return new SearchOptions(budget, seed, changed, hidesSecretTests, triedFirst, failedTests, guessesLanguage);
    }

    public SearchOptions hidingSecretTests() {
        return new SearchOptions(budget, seed, maxBytes, true, triedFirst, failedTests, guessesLanguage);
    }

    public SearchOptions tryingFirst(List<Blob> inputs) {
        return new SearchOptions(budget, seed, maxBytes, hidesSecretTests, List.copyOf(inputs), failedTests, guessesLanguage);
    }

    /** @param names empty for a program that passes every test */
    public SearchOptions withFailedTests(List<String> names) {
        return new SearchOptions(budget, seed, maxBytes, hidesSecretTests, triedFirst, List.copyOf(names), guessesLanguage);
    }

    public SearchOptions guessingLanguage() {
        return new SearchOptions(budget, seed, maxBytes, hidesSecretTests, triedFirst, failedTests, true);
    }
}
