package dev.gavel.grading.plan;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One test.
 *
 * @param sample whether a submitter may see how their program did on it in full
 * @param flags for the checker: the problem's, then its group's
 * @param points what it is worth in a group that goes by {@link Aggregation.Points}; null for the usual share
 * @param arguments the program's command line
 * @param files what the program finds in its work folder
 */
public record TestCase(
        String name,
        boolean sample,
        Blob input,
        Blob answer,
        List<String> flags,
        @Nullable BigDecimal points,
        List<String> arguments,
        Bundle files)
        implements TestNode {
    public TestCase {
        flags = List.copyOf(flags);
        arguments = List.copyOf(Objects.requireNonNullElse(arguments, List.of()));
        files = Objects.requireNonNullElse(files, Bundle.EMPTY);
    }

    public TestCase(String name, boolean sample, Blob input, Blob answer, List<String> flags) {
        this(name, sample, input, answer, flags, null, List.of(), Bundle.EMPTY);
    }

    public TestCase withPoints(@Nullable BigDecimal points) {
        return new TestCase(name, sample, input, answer, flags, points, arguments, files);
    }

    public TestCase withAnswer(Blob answer) {
        return new TestCase(name, sample, input, answer, flags, points, arguments, files);
    }

    public TestCase withInput(Blob input) {
        return new TestCase(name, sample, input, answer, flags, points, arguments, files);
    }
}
