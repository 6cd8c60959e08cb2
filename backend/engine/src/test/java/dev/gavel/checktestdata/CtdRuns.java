package dev.gavel.checktestdata;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** Parses and runs programs that are given as text. */
final class CtdRuns {
    static final String VALID = "accepted";
    static final Duration AMPLE_TIME = Duration.ofSeconds(30);
    static final long AMPLE_MEMORY = 64 << 20;

    private CtdRuns() {}

    static CtdProgram parse(String program) {
        return CtdProgram.parse(Blob.of(program), holding(program));
    }

    /** The complaint, or {@link #VALID}. */
    static String check(String program, String input) {
        return check(program, input, AMPLE_TIME, AMPLE_MEMORY, () -> {});
    }

    static String check(String program, String input, Duration time, long memory, Runnable checkpoint) {
        return parse(program)
                .check(Blob.of(input), holding(input), time, memory, checkpoint)
                .orElse(VALID);
    }

    private static BlobStore holding(String text) {
        return new BlobStore() {
            @Override
            public Blob put(InputStream content) {
                throw new UnsupportedOperationException();
            }

            @Override
            public InputStream open(Blob blob) {
                return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
            }
        };
    }
}
