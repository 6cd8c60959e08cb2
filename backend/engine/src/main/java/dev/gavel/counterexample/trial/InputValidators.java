package dev.gavel.counterexample.trial;

import dev.gavel.grading.checker.LanguageCandidates;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.language.Toolchains;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.sandbox.Slot;
import dev.gavel.verify.AuthorTools;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The input validators that work here. Each group of tests may give them arguments of its own, and an input is valid
 * if it would be so in some group.
 */
final class InputValidators {
    private static final int TESTS_TO_REJECT = 3;
    private static final int MAX_GROUPS_COMPARED = 10;
    private static final int MAX_BYTES_COMPARED = 64 << 10;
    private static final long BYTES_PER_SECOND = 200_000;

    private final Toolchains toolchains;
    private final AuthoringMaterials materials;
    private final List<InputValidator> working = new ArrayList<>();
    private final TestCase usual;

    /** @param tests the smallest first */
    InputValidators(
            Toolchains toolchains,
            AuthoringMaterials materials,
            List<TestCase> tests,
            SearchBudget budget,
            Consumer<String> remarks) {
        this.toolchains = toolchains;
        this.materials = materials;
        for (InputValidator validator : materials.inputValidators()) {
            if (!budget.isOverdrawn() && works(budget, validator, tests.getFirst(), remarks)) working.add(validator);
        }
        this.usual = widestGroup(tests, budget);
    }

    /** Whether the problem has validators, and all of them are run. */
    boolean areComplete() {
        return !working.isEmpty()
                && working.size() == materials.inputValidators().size();
    }

    /** Whether they reject each of the first few tests, as one with the wrong exit code does. */
    boolean rejectAll(List<TestCase> tests, SearchBudget budget) {
        return tests.stream()
                .limit(TESTS_TO_REJECT)
                .takeWhile(_ -> !budget.isOverdrawn())
                .noneMatch(test -> budget.inSlot(slot -> accept(slot, test)));
    }

    /** A test of the group that allows the most. New inputs are judged like it. */
    TestCase usual() {
        return usual;
    }

    /** The test as one of a group in which it is valid: the usual group or its own. */
    Optional<TestCase> validated(Slot slot, TestCase test) {
        boolean judgedAlike = usual.flags().equals(test.flags())
                && usual.arguments().equals(test.arguments())
                && usual.files().equals(test.files());
        Stream<TestCase> groups = judgedAlike && !argumentsOf(usual).equals(argumentsOf(test))
                ? Stream.of(usual.withInput(test.input()).withAnswer(test.answer()), test)
                : Stream.of(test);
        return groups.filter(each -> accept(slot, each)).findFirst();
    }

    private boolean accept(Slot slot, TestCase test) {
        return working.stream()
                .allMatch(validator -> complaint(slot, validator, test).isEmpty());
    }

    private Optional<String> complaint(Slot slot, InputValidator validator, TestCase test) {
        // On a malformed input, a validator may wait for ever for what is missing.
        Duration time = Duration.ofSeconds(2 + test.input().size() / BYTES_PER_SECOND);
        return new AuthorTools(slot, toolchains, ProblemLimits.DEFAULT.withValidationTime(time))
                .validate(validator, test, materials.noteOn(test).argumentsFor(validator));
    }

    private boolean works(SearchBudget budget, InputValidator validator, TestCase test, Consumer<String> remarks) {
        String notRun = "The input validator " + validator.name() + " is not run: ";
        try {
            if (!budget.free(slot -> new AuthorTools(slot, toolchains).prepare(validator))) {
                remarks.accept(notRun + "its language, " + validator.program().language() + ", is not installed.");
                return false;
            }
            Optional<String> complaint = budget.inSlot(slot -> complaint(slot, validator, test));
            if (complaint.filter(LanguageCandidates::blamesPython2).isPresent()) {
                remarks.accept(notRun + "it is written for Python 2.");
                return false;
            }
            complaint.ifPresent(said -> remarks.accept(
                    "The input validator %s rejects test %s. %s".formatted(validator.name(), test.name(), said)));
            return true;
        } catch (AuthorTools.Fault fault) {
            remarks.accept(String.valueOf(fault.getMessage()));
            return false;
        }
    }

    /** Of those that accept as many of the others' tests, the last wins, as the last subtask usually has no limits. */
    private TestCase widestGroup(List<TestCase> tests, SearchBudget budget) {
        Map<List<List<String>>, TestCase> groups = new LinkedHashMap<>();
        tests.stream()
                .sorted(Comparator.comparing(TestCase::sample))
                .forEach(test -> groups.putIfAbsent(argumentsOf(test), test));
        List<TestCase> compared = groups.values().stream()
                .sorted(Comparator.comparing(TestCase::sample).thenComparing(TestCase::name, Comparator.reverseOrder()))
                .limit(MAX_GROUPS_COMPARED)
                .toList();
        List<TestCase> probes = compared.stream()
                .filter(test -> compared.size() > 1 && test.input().size() <= MAX_BYTES_COMPARED)
                .toList();
        TestCase widest = compared.getFirst();
        long most = -1;
        BooleanSupplier over = budget.allowance(0.1);
        for (TestCase group : compared) {
            long accepted = probes.stream()
                    .takeWhile(_ -> !over.getAsBoolean())
                    .filter(probe -> budget.inSlot(slot -> accept(slot, group.withInput(probe.input()))))
                    .count();
            if (accepted > most) {
                widest = group;
                most = accepted;
            }
            if (most == probes.size()) break;
        }
        return widest;
    }

    private List<List<String>> argumentsOf(TestCase test) {
        return working.stream().map(materials.noteOn(test)::argumentsFor).toList();
    }
}
