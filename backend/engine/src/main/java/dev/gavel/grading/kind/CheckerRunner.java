package dev.gavel.grading.kind;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.dialogue.VoidMain;
import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.grading.checker.CheckerConvention;
import dev.gavel.grading.checker.InteractionScreen;
import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.checker.JuryPrograms;
import dev.gavel.grading.checker.ProducedOutput;
import dev.gavel.grading.checker.TestPass;
import dev.gavel.grading.checker.TestPass.Ruling;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.RunFailure;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.TestOutcome.Finding;
import dev.gavel.grading.result.Verdict;
import dev.gavel.sandbox.Ending;
import dev.gavel.sandbox.Interaction;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Report;
import dev.gavel.sandbox.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs one built program on a test, in as many passes as it takes, and lets the plan's checker or interactor decide. */
final class CheckerRunner implements SingleTestRunner {
    static final int SHOWN_OF_SAMPLE = 8 << 10;
    static final int SHOWN_OF_SECRET = 1 << 10;

    /** A pass's outcome, and the pass to follow if there is one. */
    private record Step(TestOutcome outcome, @Nullable TestPass next) {}

    private final Slot slot;
    private final BlobStore store;
    private final TestPlan plan;
    private final ProgramLauncher launcher;
    private final JuryPrograms jury;
    private @Nullable CheckerConvention built;

    CheckerRunner(Slot slot, BlobStore store, TestPlan plan, ProgramLauncher launcher, JuryPrograms jury) {
        this.slot = slot;
        this.store = store;
        this.plan = plan;
        this.launcher = launcher;
        this.jury = jury;
    }

    @Override
    public TestOutcome run(TestCase test) throws JuryFault {
        CheckerConvention convention = convention();
        int passes = plan.kind().passes();
        Step step = run(convention, TestPass.first(test));
        TestOutcome outcome = step.outcome();
        for (TestPass next = step.next(); next != null; next = step.next()) {
            if (next.number() > passes) {
                throw new JuryFault("The validator asks for more than the " + passes + " passes allowed.");
            }
            step = run(convention, next);
            outcome = step.outcome().after(outcome);
        }
        return outcome;
    }

    @Override
    public TestOutcome runUnchecked(Blob input) {
        ProgramLauncher.Run run =
                launcher.run(slot, new TestCase(ProgramJudge.OWN_INPUT, true, input, input, List.of()));
        RunFailure failure = run.failure();
        return failure == null
                ? outcome(run, Finding.of(Verdict.AC), List.of(), SHOWN_OF_OWN_INPUT)
                : failed(run, failure, false, SHOWN_OF_OWN_INPUT);
    }

    private CheckerConvention convention() throws JuryFault {
        if (built == null) {
            CheckerConvention convention = CheckerConvention.of(plan, slot, store, jury);
            convention.build();
            built = convention;
        }
        return built;
    }

    private Step run(CheckerConvention convention, TestPass pass) throws JuryFault {
        Step step = launcher.withSecondChance(() -> runOnce(convention, pass), Step::outcome);
        Verdict verdict = step.outcome().verdict();
        if (!pass.test().sample() || verdict == Verdict.AC || verdict == Verdict.JE) return step;
        return interactor(convention, pass)
                .map(interactor -> new Step(withExchange(step.outcome(), interactor, pass.test()), null))
                .orElse(step);
    }

    /** Recording delays every line, so it is done in a run of its own, which decides nothing. */
    private TestOutcome withExchange(TestOutcome failed, CheckerConvention.Interactor interactor, TestCase test) {
        Interaction talk =
                slot.interactRecorded(launcher.command(test, test.files()), interactor.command(), interactor::decides);
        TestOutcome again = ruleOn(talk, interactor, SHOWN_OF_SAMPLE).outcome();
        return again.verdict() == failed.verdict()
                ? failed.withWordsOf(again.withDialogue(InteractionScreen.shown(talk.exchange())))
                : failed;
    }

    private Optional<CheckerConvention.Interactor> interactor(CheckerConvention convention, TestPass pass) {
        // An interactor waits while the program thinks or hangs, and must outlast it however long that takes.
        Limits patient = jury.limits()
                .withWall(jury.limits().wall().plus(launcher.limits().wall().multipliedBy(5)));
        return convention.interactor(pass, patient);
    }

    private Step runOnce(CheckerConvention convention, TestPass pass) throws JuryFault {
        int shown = pass.test().sample() ? SHOWN_OF_SAMPLE : SHOWN_OF_SECRET;
        Optional<CheckerConvention.Interactor> interactor = interactor(convention, pass);
        if (interactor.isPresent()) return interact(interactor.get(), pass.test(), shown);

        ProgramLauncher.Run run = launcher.run(slot, pass.test());
        RunFailure failure = run.failure();
        if (failure != null) return new Step(failed(run, failure, false, shown), null);
        Ruling ruling = convention.check(pass, Objects.requireNonNull(run.output()));
        return new Step(outcome(run, ruling.finding(), List.of(), shown), ruling.next());
    }

    private Step interact(CheckerConvention.Interactor interactor, TestCase test, int shown) {
        Interaction talk =
                slot.interact(launcher.command(test, test.files()), interactor.command(), interactor::decides);
        return ruleOn(talk, interactor, shown);
    }

    private Step ruleOn(Interaction talk, CheckerConvention.Interactor interactor, int shown) {
        Report report = talk.program();
        RunFailure failure = launcher.failure(report);
        ProgramLauncher.Run run = new ProgramLauncher.Run(report, null, failure);
        Ruling ruling = interactor.rule(talk.jury());
        Verdict said = ruling.finding().verdict();
        // Once the interactor has said no, whatever the program does on finding it gone is beside the point.
        if (said == Verdict.JE || (said == Verdict.WA && talk.juryEndedFirst())) {
            return new Step(outcome(run, ruling.finding(), List.of(), shown), null);
        }
        if (failure != null) {
            boolean deadlock = report.ending().equals(new Ending.Exceeded(Ending.Limit.WALL)) && !talk.juryEndedFirst();
            return new Step(failed(run, failure, deadlock, shown), null);
        }
        ruling = interactor.conclude(talk.jury(), ruling);
        return new Step(outcome(run, ruling.finding(), List.of(), shown), ruling.next());
    }

    private TestOutcome failed(ProgramLauncher.Run run, RunFailure failure, boolean deadlock, int shown) {
        boolean voidMain = failure.verdict() == Verdict.RTE
                && VoidMain.explains(run.report().ending(), launcher.program(), store);
        List<Sentence> told = new ArrayList<>(List.of(failure.sentence()));
        if (voidMain) told.add(Reason.VOID_MAIN.sentence());
        else if (deadlock) told.add(Reason.FLUSH.sentence());
        return failure.verdict() == Verdict.JE
                ? outcome(run, Finding.judgeError(Sentence.inEnglish(told)), List.of(), shown)
                : outcome(run, Finding.of(failure.verdict()), List.copyOf(told), shown);
    }

    private static TestOutcome outcome(
            ProgramLauncher.Run run, Finding finding, List<Sentence> explanation, int shown) {
        Report report = run.report();
        ProducedOutput output = run.output();
        return new TestOutcome(
                finding,
                report.cpu(),
                report.wall(),
                report.memory(),
                explanation,
                output == null ? Excerpt.EMPTY : output.excerpt(shown),
                Excerpt.of(report.stderr(), shown));
    }
}
