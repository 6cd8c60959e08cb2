package dev.gavel.counterexample.trial;

import dev.gavel.blob.BlobStore;
import dev.gavel.grading.checker.CheckerConvention;
import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.checker.JuryPrograms;
import dev.gavel.grading.checker.ProducedOutput;
import dev.gavel.grading.checker.TestPass;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Slot;

/** Asks the problem's checker about the slot's last run. The checker must have been built once before. */
record OutputChecker(Toolchains toolchains, TestPlan plan) {
    /** The run's own verdict if it did not end well, and JE if the checker does not work on this input. */
    Verdict verdict(Slot slot, TestCase test, BuiltProgram.Run run) {
        ProducedOutput output = run.output();
        if (run.verdict() != Verdict.AC || output == null) return run.verdict();
        BlobStore store = toolchains.sandboxes().cache();
        CheckerConvention checker =
                CheckerConvention.of(plan, slot, store, new JuryPrograms(slot, toolchains, plan.limits()));
        try {
            checker.build();
            return checker.check(TestPass.first(test), output).finding().verdict();
        } catch (JuryFault _) {
            return Verdict.JE;
        }
    }
}
