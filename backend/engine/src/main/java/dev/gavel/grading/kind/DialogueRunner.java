package dev.gavel.grading.kind;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.dialogue.Recording;
import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.result.DialogueScreens;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.RunFailure;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.TestOutcome.Finding;
import dev.gavel.grading.result.Verdict;
import dev.gavel.iospec.Case;
import dev.gavel.iospec.Feedback;
import dev.gavel.iospec.Screen;
import dev.gavel.language.Executable;
import dev.gavel.sandbox.Ending;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Report;
import dev.gavel.sandbox.Slot;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** Holds a dialogue with one built program, and turns it into an outcome. The grade is that of {@code gavel grade}. */
record DialogueRunner(Slot slot, BlobStore store, Checker.Dialogue rules, ProgramLauncher launcher)
        implements SingleTestRunner {
    /** Characters on each side, around the first difference. */
    private static final int SHOWN = 4 << 10;

    @Override
    public TestOutcome run(TestCase test) throws JuryFault {
        return launcher.withSecondChance(() -> runOnce(test), Function.identity());
    }

    private TestOutcome runOnce(TestCase test) {
        Case expected = AnswerKey.caseOf(test, store);
        Recording recording = record(expected.inputs());
        Feedback feedback = Feedback.of(recording.transcript(), expected, rules.stream());
        Screen.Pair both = Screen.both(feedback);
        DialogueScreens screens = feedback.isCorrect()
                ? new DialogueScreens(both.got().clipped(SHOWN), null)
                : new DialogueScreens(both.got().clipped(SHOWN), both.expected().clipped(SHOWN));
        Verdict verdict = switch (feedback.status()) {
            case OK -> Verdict.AC;
            case PRESENTATION_ERROR -> Verdict.PE;
            case WRONG_ANSWER -> Verdict.WA;
            case RUNTIME_ERROR, TIMEOUT_ERROR, BUILD_ERROR -> Verdict.RTE;
        };
        return outcome(recording, verdict, expected.inputs().size(), screens);
    }

    /** Nothing is expected, so it does no harm to leave lines over or to want more. */
    @Override
    public TestOutcome runUnchecked(Blob input) {
        List<String> lines = text(input, store).lines().toList();
        Recording recording = record(lines);
        Screen screen = Screen.of(recording.transcript()).clipped(SHOWN_OF_OWN_INPUT);
        return outcome(recording, Verdict.AC, lines.size(), new DialogueScreens(screen, null));
    }

    Recording record(List<String> lines) {
        Executable program = launcher.program();
        Limits allowed = launcher.limits().withCpu(launcher.cutOff());
        return Recording.of(slot, program, program.command(allowed, List.of()), lines, rules.stream(), store);
    }

    private TestOutcome outcome(Recording recording, Verdict compared, int lines, DialogueScreens screens) {
        Limits limits = launcher.limits();
        Report report = recording.report();
        Case transcript = recording.transcript();
        Ending ending =
                report.cpu().compareTo(limits.cpu()) > 0 ? new Ending.Exceeded(Ending.Limit.CPU) : recording.ending();
        boolean waiting = ending instanceof Ending.Cancelled;
        Optional<RunFailure> failure =
                waiting ? Optional.empty() : RunFailure.of(ending, limits, blamesMemory(transcript));
        List<Sentence> explanation;
        if (failure.isPresent()) explanation = List.of(failure.get().sentence());
        else if (waiting) explanation = List.of(Reason.WANTS_MORE_INPUT.sentence());
        else if (transcript.inputs().size() < lines) explanation = List.of(Reason.INPUT_LEFT_OVER.sentence());
        else explanation = compared == Verdict.PE ? List.of(Reason.CASE_OR_SPACING.sentence()) : List.of();
        String traceback = transcript.errorMessage().startsWith("Traceback") ? transcript.errorMessage() : "";
        return new TestOutcome(
                Finding.of(failure.map(RunFailure::verdict).orElse(compared)),
                report.cpu(),
                report.wall(),
                report.memory(),
                explanation,
                Excerpt.EMPTY,
                new Excerpt(Excerpt.storable(StringUtils.left(traceback, SHOWN)), traceback.length() > SHOWN),
                screens,
                rules.showsFailed());
    }

    /** On a terminal, a runtime's last words are among the output. */
    private boolean blamesMemory(Case transcript) {
        String last =
                transcript.atoms().isEmpty() ? "" : transcript.atoms().getLast().text();
        return launcher.program().language().recipe().outOfMemory().stream()
                .anyMatch(words ->
                        last.contains(words) || transcript.errorMessage().contains(words));
    }

    static String text(Blob blob, BlobStore store) {
        return new String(store.head(blob, Math.toIntExact(blob.size())), UTF_8);
    }
}
