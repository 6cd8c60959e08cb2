package dev.gavel.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.counterexample.InputSources.Candidate;
import dev.gavel.counterexample.trial.Attempt;
import dev.gavel.counterexample.trial.ProgramTrial;
import dev.gavel.counterexample.trial.SearchBudget;
import dev.gavel.grading.plan.TestCase;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One search for one program: what to try next, and when to stop. */
final class ProgramSearch {
    /** An input that a person can follow by hand. Until one is found, the search goes on. */
    private static final int SMALL_BYTES = 200;

    private static final int SMALL_TEST_BYTES = 1 << 10;
    private static final int MUTATED_BYTES = 32 << 10;
    private static final int FIRST_ROUND = 200;
    private static final int LAST_ROUND = 80;
    /** After so many turns in a row with no new input, there are none left. */
    private static final int MAX_IDLE_TURNS = 1500;

    private static final int MAX_FAILED_PROOFS = 3;

    private final PreparedProblem problem;
    private final SearchOptions options;
    private final SearchBudget budget;
    private final ProgramTrial trial;
    private final Consumer<SearchProgress> progress;
    private final Predicate<String> secret;
    private final Finds finds;
    private final Random random;
    private final InputSources sources;
    private final Deque<TestCase> tests = new ArrayDeque<>();
    private final Map<Blob, Attempt> attempts = new HashMap<>();
    private Attempt.@Nullable Failed smallest;
    /** The smallest, if it was still shrinking well when its time ran out. */
    private Attempt.@Nullable Failed unfinished;

    ProgramSearch(
            PreparedProblem problem,
            SearchOptions options,
            SearchBudget budget,
            ProgramTrial trial,
            Consumer<SearchProgress> progress) {
        this.problem = problem;
        this.options = options;
        this.budget = budget;
        this.trial = trial;
        this.progress = progress;
        this.secret = options.hidesSecretTests()
                ? new SecretTests(problem.plan(), problem.store(), options.maxBytes())::contain
                : _ -> false;
        boolean validated = problem.jury().validates();
        this.finds = new Finds(trial, validated, options.maxBytes(), this::isSecret);
        this.random = new Random(options.seed());
        this.sources = new InputSources(
                random, problem.shape(), validated, problem.jury().usualTest());
    }

    /** Returns null if it finds nothing. */
    @Nullable
    Counterexample run() {
        queueTests();
        addMutations();
        tryEarlierFinds();
        tryTests(SMALL_TEST_BYTES);
        boolean fresh = true;
        for (long round = FIRST_ROUND;
                !isDone() && (fresh || unfinished != null || !tests.isEmpty());
                round = Math.min(2 * round, Integer.MAX_VALUE)) {
            if (round == 2 * FIRST_ROUND) addGenerators();
            fresh = explore(round, MUTATED_BYTES, this::isDone) || round == FIRST_ROUND;
            if (unfinished != null && !isDone()) pursue(unfinished);
            else tryTests(Long.MAX_VALUE);
        }
        // Shrinking ends where no single step helps, and a quite different input may be smaller.
        for (long size = Long.MAX_VALUE; finds.size() < size; ) {
            size = finds.size();
            explore(LAST_ROUND, size - 1, () -> false);
        }
        return finds.best();
    }

    /** A program could print the arguments and the files that it is given, so only a sample's will do. */
    private boolean isSecret(Attempt.Failed failure) {
        if (!options.hidesSecretTests()) return false;
        TestCase test = failure.test();
        boolean givenNoSecret =
                (test.arguments().isEmpty() && test.files().files().isEmpty())
                        || problem.plan().samples().stream()
                                .anyMatch(sample -> sample.arguments().equals(test.arguments())
                                        && sample.files().equals(test.files()));
        return !givenNoSecret || secret.test(textOf(failure));
    }

    private boolean isDone() {
        return finds.size() <= SMALL_BYTES || budget.isSpent();
    }

    /** Those known to fail come first. A judging may have skipped the others, unless the program passed them all. */
    private void queueTests() {
        List<String> failed = options.failedTests();
        if (failed != null && failed.isEmpty()) return;
        Set<String> names = new HashSet<>(Objects.requireNonNullElse(failed, List.of()));
        Set<Blob> seen = new HashSet<>();
        problem.jury().tests().stream()
                .sorted(Comparator.comparing(
                        test -> test.input().size() > SMALL_TEST_BYTES && !names.contains(test.name())))
                .filter(test -> seen.add(test.input()))
                .forEach(tests::add);
    }

    private void addMutations() {
        List<Candidate> originals = problem.jury().tests().stream()
                .filter(test -> test.input().size() <= MUTATED_BYTES)
                .map(test -> new Candidate(problem.text(test.input()), test))
                .limit(200)
                .toList();
        // The smaller tests are likelier to have been written by hand, around a special case.
        sources.addMutationsOf(() -> originals.isEmpty()
                ? Optional.empty()
                : Optional.of(originals.get(random.nextInt(1 + random.nextInt(originals.size())))));
        sources.addMutationsOf(() -> Optional.ofNullable(smallest)
                .filter(failure -> failure.size() <= MUTATED_BYTES)
                .map(failure -> new Candidate(textOf(failure), failure.test())));
    }

    private void addGenerators() {
        if (problem.generators().isEmpty()) return;
        sources.add(
                8,
                () -> problem.generators()
                        .generate(budget, random)
                        .flatMap(problem::vouchedFor)
                        .map(text -> new Candidate(text, problem.jury().usualTest())));
    }

    private void tryEarlierFinds() {
        BooleanSupplier over = budget.allowance(0.2);
        for (Blob input : options.triedFirst()) {
            if (isDone() || over.getAsBoolean()) return;
            String text = problem.vouchedFor(problem.text(input)).orElse(null);
            if (text == null) continue;
            Attempt attempt = attempt(
                    new Candidate(text, problem.jury().usualTest()),
                    problem.plan().limits().time());
            if (attempt instanceof Attempt.Failed failure) pursue(failure);
        }
    }

    /** Goes on through the tests until one fails, and shrinks that. */
    private void tryTests(long maxBytes) {
        BooleanSupplier over = budget.allowance(0.2);
        while (!isDone()
                && !over.getAsBoolean()
                && !tests.isEmpty()
                && tests.element().input().size() <= maxBytes) {
            Attempt attempt = trial.attemptTest(tests.remove());
            report();
            if (attempt instanceof Attempt.Failed failure) {
                pursue(failure);
                return;
            }
        }
    }

    /** Tries so many new inputs. Returns false if it ran out of them. */
    private boolean explore(long inputs, long maxBytes, BooleanSupplier enough) {
        BooleanSupplier over = budget.allowance(0.2);
        int idle = 0;
        for (long left = inputs; left > 0 && !enough.getAsBoolean() && !over.getAsBoolean(); ) {
            Optional<Attempt> outcome = sources.tryNext(candidate -> Optional.of(candidate)
                    .filter(_ ->
                            candidate.text().length() <= maxBytes && !attempts.containsKey(Blob.of(candidate.text())))
                    .map(_ -> attempt(candidate, Duration.ZERO)));
            if (outcome.isEmpty() && ++idle > Math.min(MAX_IDLE_TURNS, 5 * inputs)) return false;
            if (outcome.isEmpty()) continue;
            idle = 0;
            left--;
            if (outcome.get() instanceof Attempt.Failed failure) pursue(failure);
        }
        return true;
    }

    /** A failed proof makes the trial stricter, so shrinking from the start again takes another way. */
    private void pursue(Attempt.Failed failure) {
        if (finds.best() == null && failure.size() <= SMALL_TEST_BYTES && !finds.offer(failure)) return;
        if (failure.equals(unfinished)) unfinished = null;
        for (int proofs = 0; proofs < MAX_FAILED_PROOFS; proofs++) {
            BooleanSupplier over = budget.allowance(0.3);
            Attempt.Failed shrunk = new FailureShrinker(problem, failure, this::attemptUnlessSecret, over).shrink();
            boolean cutShort = over.getAsBoolean() && shrunk.size() < failure.size() * 0.8;
            if (finds.offer(shrunk)) {
                if (smallest != null && shrunk.size() > smallest.size()) break;
                smallest = shrunk;
                unfinished = cutShort ? shrunk : null;
                break;
            }
            attempts.values().removeIf(attempt -> attempt instanceof Attempt.Failed);
            if (shrunk.equals(failure)) break;
        }
        report();
    }

    /** A shrink that passed through a secret test could end there, with nothing to show. */
    private Attempt attemptUnlessSecret(Candidate candidate, Duration time) {
        return secret.test(candidate.text()) ? Attempt.Other.UNUSABLE : attempt(candidate, time);
    }

    private Attempt attempt(Candidate candidate, Duration time) {
        Attempt attempt = attempts.computeIfAbsent(
                Blob.of(candidate.text()),
                _ -> trial.attempt(
                        candidate.like().withInput(budget.stored(problem.store().put(candidate.text()))), time));
        report();
        return attempt;
    }

    private void report() {
        progress.accept(new SearchProgress(trial.tried(), budget.spent(), finds.best()));
    }

    private String textOf(Attempt.Failed failure) {
        return problem.text(failure.test().input());
    }
}
