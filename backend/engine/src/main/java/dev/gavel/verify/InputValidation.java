package dev.gavel.verify;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.language.Toolchains;
import dev.gavel.verify.VerificationReport.Validity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/** Runs the input validators on every test, and gathers what they say. */
final class InputValidation {
    private static final int TESTS_PER_SLOT = 50;
    private static final int QUOTED_COMPLAINTS = 5;

    /** Subtasks share inputs, and each is read once for each set of arguments. */
    private record ValidatorInput(Blob input, List<String> arguments, List<String> testArguments, Bundle files) {}

    private final Toolchains toolchains;
    private final SlotProvider slots;
    private final List<TestCase> tests;
    private final List<Validity> validity;
    private final List<String> faults = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    InputValidation(Toolchains toolchains, SlotProvider slots, List<TestCase> tests) {
        this.toolchains = toolchains;
        this.slots = slots;
        this.tests = tests;
        this.validity = new ArrayList<>(Collections.nCopies(tests.size(), Validity.UNCHECKED));
    }

    /** @param progress hears of each step, and how many tests are behind it */
    void run(ProblemToVerify.Validation validation, ObjIntConsumer<String> progress) {
        InputValidator validator = validation.validator();
        if (!slots.inSlot(slot -> new AuthorTools(slot, toolchains).canRun(validator))) {
            warnings.add("The input validator %s was not run: its language, %s, is not installed."
                    .formatted(validator.name(), validator.program().language()));
            return;
        }
        Map<ValidatorInput, Optional<String>> answers = new HashMap<>();
        List<String> complaints = new ArrayList<>();
        try {
            for (int from = 0; from < tests.size(); from += TESTS_PER_SLOT) {
                int first = from;
                complaints.addAll(slots.inSlot(
                        slot -> validate(new AuthorTools(slot, toolchains), validation, first, answers, progress)));
            }
        } catch (AuthorTools.Fault fault) {
            faults.add(String.valueOf(fault.getMessage()));
        }
        faults.addAll(complaints.stream().limit(QUOTED_COMPLAINTS).toList());
        if (complaints.size() > QUOTED_COMPLAINTS) {
            faults.add("The input validator %s rejects %d of the %d tests in all."
                    .formatted(validator.name(), complaints.size(), tests.size()));
        }
    }

    Validity validityOf(int index) {
        return validity.get(index);
    }

    List<String> faults() {
        return faults;
    }

    List<String> warnings() {
        return warnings;
    }

    private List<String> validate(
            AuthorTools tools,
            ProblemToVerify.Validation validation,
            int first,
            Map<ValidatorInput, Optional<String>> answers,
            ObjIntConsumer<String> progress) {
        InputValidator validator = validation.validator();
        List<String> complaints = new ArrayList<>();
        for (int i = first; i < Math.min(tests.size(), first + TESTS_PER_SLOT); i++) {
            progress.accept("Validating input %d of %d with %s".formatted(i + 1, tests.size(), validator.name()), i);
            TestCase test = tests.get(i);
            List<String> arguments = validation.arguments().get(i);
            Optional<String> complaint = answers.computeIfAbsent(
                    new ValidatorInput(test.input(), arguments, test.arguments(), test.files()),
                    _ -> tools.validate(validator, test, arguments));
            complaint.ifPresent(said -> complaints.add(
                    "The input validator %s rejects test %s. %s".formatted(validator.name(), test.name(), said)));
            if (validity.get(i) != Validity.INVALID)
                validity.set(i, complaint.isPresent() ? Validity.INVALID : Validity.VALID);
        }
        return complaints;
    }
}
