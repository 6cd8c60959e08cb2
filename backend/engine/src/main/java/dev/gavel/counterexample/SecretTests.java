package dev.gavel.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Knows the small secret tests again, however their tokens are spaced. One that is also a sample is no secret. */
public final class SecretTests {
    /** A test this many times bigger than an input cannot be that input with more white space. */
    private static final int MAX_PADDING = 8;

    private static final int MAX_BYTES = 1 << 20;

    private final BlobStore store;
    private final Set<Blob> exact;
    private final Set<Blob> spacedAlike;

    /** @param maxBytes the size of the biggest input that it will be asked about */
    public SecretTests(TestPlan plan, BlobStore store, long maxBytes) {
        this.store = store;
        List<Blob> samples = plan.samples().stream().map(TestCase::input).toList();
        this.exact = plan.tests().stream()
                .map(TestCase::input)
                .filter(input -> !samples.contains(input))
                .collect(Collectors.toSet());
        long compared = Math.min(MAX_BYTES, (Math.min(maxBytes, MAX_BYTES) + 1) * MAX_PADDING);
        Set<Blob> known = tokensOfEach(samples, compared);
        this.spacedAlike = tokensOfEach(List.copyOf(exact), compared).stream()
                .filter(tokens -> !known.contains(tokens))
                .collect(Collectors.toSet());
    }

    public boolean contain(String input) {
        return spacedAlike.contains(tokensOf(input)) || (input.length() > MAX_BYTES && exact.contains(Blob.of(input)));
    }

    private Set<Blob> tokensOfEach(List<Blob> inputs, long maxSize) {
        return inputs.stream()
                .filter(input -> input.size() <= maxSize)
                .map(input -> tokensOf(new String(store.head(input, MAX_BYTES), StandardCharsets.UTF_8)))
                .collect(Collectors.toSet());
    }

    private static Blob tokensOf(String input) {
        return Blob.of(String.join(" ", StringUtils.split(input)));
    }
}
