package dev.gavel.language;

import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.sandbox.Limits;
import java.util.List;

/** What became of a source. The messages are the compiler's and ours, bounded, and free of NUL. */
public sealed interface Build {
    /** Ends the messages of any build whose compiler had too much to say. */
    Sentence MESSAGES_CUT = Reason.MESSAGES_CUT.with(Limits.STDERR_KEPT);

    String messages();

    record Built(Executable executable, String messages) implements Build {}

    /**
     * The source is at fault. A failure of ours is a {@link dev.gavel.sandbox.SandboxException} instead.
     *
     * @param reasons those sentences of the messages that are ours
     */
    record Failed(String messages, List<Sentence> reasons) implements Build {}
}
