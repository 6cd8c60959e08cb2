package dev.gavel.language;

import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.sandbox.Ending;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Report;
import java.util.stream.Collectors;

/** Puts what a tool said, and how it ended, into text that can be stored and shown. */
final class ToolMessages {
    private static final int KEPT = Limits.STDERR_KEPT;

    private ToolMessages() {}

    /** Some compilers write to stdout and some to stderr. */
    static String of(Report report) {
        int fromStderr = (int) Math.min(report.stderr().size(), KEPT);
        String text = printable(
                report.stdout().text(KEPT - fromStderr) + report.stderr().text(fromStderr));
        return report.stdout().size() + report.stderr().size() < KEPT
                ? text
                : text + "\n\n" + Build.MESSAGES_CUT.english();
    }

    /** Postgres cannot store a NUL. */
    static String printable(String text) {
        return text.replace('\0', '\uFFFD');
    }

    static String excerpt(String text) {
        return text.lines().limit(12).collect(Collectors.joining("\n")).strip();
    }

    /** The rest of a sentence about a tool that should have worked, followed by its first words. */
    static String failure(Report report) {
        String ending = switch (report.ending()) {
            case Ending.Exited(var status) -> "exited with status " + status;
            case Ending.Signalled(var signal) -> "was ended by signal " + signal;
            case Ending.Exceeded(var limit) -> "exceeded its " + limit + " limit";
            case Ending.NotStarted(var reason) -> "could not start: " + reason;
            case Ending.Cancelled _ -> "was cancelled";
        };
        return (ending + ".\n" + excerpt(of(report))).strip();
    }

    static Sentence exceeded(Ending.Limit limit, Limits limits) {
        return switch (limit) {
            case CPU -> Reason.BUILD_CPU_LIMIT.with(limits.cpu().toMillis());
            case WALL -> Reason.BUILD_WALL_LIMIT.with(limits.wall().toMillis());
            case MEMORY -> Reason.BUILD_MEMORY_LIMIT.with(limits.memory());
            case OUTPUT -> Reason.BUILD_OUTPUT_LIMIT.with(limits.output());
            case FILES -> Reason.BUILD_FILES_LIMIT.with(limits.files());
        };
    }
}
