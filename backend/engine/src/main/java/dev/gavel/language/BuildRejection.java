package dev.gavel.language;

import dev.gavel.blob.ByteOrderMark;
import dev.gavel.explanation.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Ends a build whose source is at fault. */
final class BuildRejection extends Exception {
    private final transient Build.Failed build;

    /** In a tool's words, or in words for a problem's author. */
    BuildRejection(String messages) {
        this(messages, List.of());
    }

    BuildRejection(Sentence reason) {
        this(reason.english(), List.of(reason));
    }

    /** The reason, and then whatever the tool said. */
    BuildRejection(Sentence reason, String messages) {
        this((reason.english() + "\n\n" + messages).strip(), List.of(reason));
    }

    BuildRejection(String messages, List<Sentence> reasons) {
        super(messages, null, false, false);
        build = new Build.Failed(messages, reasons);
    }

    /** Throws for a file that begins as UTF-16 or UTF-32 does. */
    static void ifWide(String file, byte[] head) throws BuildRejection {
        Optional<Sentence> objection = ByteOrderMark.tooWide(file, head);
        if (objection.isPresent()) throw new BuildRejection(objection.get());
    }

    /** The same, with its likely cause said first. */
    BuildRejection after(Sentence cause) {
        return new BuildRejection(
                cause.english() + "\n\n" + build.messages(),
                Stream.concat(Stream.of(cause), build.reasons().stream()).toList());
    }

    Build.Failed asBuild() {
        return build;
    }
}
