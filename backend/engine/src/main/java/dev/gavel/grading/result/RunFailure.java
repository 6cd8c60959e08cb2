package dev.gavel.grading.result;

import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.sandbox.Ending;
import dev.gavel.sandbox.Limits;
import java.util.Optional;

/**
 * A run that did not end well: its verdict, and why in words that give nothing of the test away.
 *
 * @param sentence begins with "The program"
 */
public record RunFailure(Verdict verdict, Sentence sentence) {
    /** Finishes an English sentence that begins with whatever ran, such as "exited with code 3". */
    public String what() {
        return sentence.predicate();
    }

    /**
     * Why a run failed; nothing if it ended well.
     *
     * @param limits as the problem states them for this language, without the allowance of its runtime
     * @param outOfMemory whether the language's runtime says that it ran out of memory
     */
    public static Optional<RunFailure> of(Ending ending, Limits limits, boolean outOfMemory) {
        return Optional.ofNullable(
                switch (ending) {
                    case Ending.Exited(int status) when status == 0 -> null;
                    case Ending.Exited _, Ending.Signalled _ when outOfMemory -> exceeded(Ending.Limit.MEMORY, limits);
                    case Ending.Exited(int status) -> new RunFailure(Verdict.RTE, Reason.EXITED.with(status));
                    case Ending.Signalled(int signal) -> new RunFailure(Verdict.RTE, killedBy(signal));
                    case Ending.Exceeded(Ending.Limit limit) -> exceeded(limit, limits);
                    case Ending.NotStarted(String reason) ->
                        new RunFailure(Verdict.JE, Reason.NOT_STARTED.with(reason));
                    case Ending.Cancelled() -> new RunFailure(Verdict.JE, Reason.STOPPED.sentence());
                });
    }

    private static RunFailure exceeded(Ending.Limit limit, Limits limits) {
        return switch (limit) {
            case CPU ->
                new RunFailure(Verdict.TLE, Reason.CPU_LIMIT.with(limits.cpu().toMillis()));
            case WALL ->
                new RunFailure(Verdict.TLE, Reason.WALL_LIMIT.with(limits.wall().toMillis()));
            case MEMORY -> new RunFailure(Verdict.MLE, Reason.MEMORY_LIMIT.with(limits.memory()));
            case OUTPUT -> new RunFailure(Verdict.OLE, Reason.OUTPUT_LIMIT.with(limits.output()));
            case FILES -> new RunFailure(Verdict.OLE, Reason.FILES_LIMIT.with(limits.files()));
        };
    }

    /** The numbers are Linux's on x86-64 and arm64. */
    private static Sentence killedBy(int signal) {
        return switch (signal) {
            case 4 -> Reason.SIGILL.sentence();
            case 5 -> Reason.SIGTRAP.sentence();
            case 6 -> Reason.SIGABRT.sentence();
            case 7 -> Reason.SIGBUS.sentence();
            case 8 -> Reason.SIGFPE.sentence();
            case 9 -> Reason.SIGKILL.sentence();
            case 11 -> Reason.SIGSEGV.sentence();
            case 13 -> Reason.SIGPIPE.sentence();
            case 14 -> Reason.SIGALRM.sentence();
            case 15 -> Reason.SIGTERM.sentence();
            case 31 -> Reason.SIGSYS.sentence();
            default -> Reason.OTHER_SIGNAL.with(signal);
        };
    }
}
