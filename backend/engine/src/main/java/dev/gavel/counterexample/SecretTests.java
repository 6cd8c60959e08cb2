package dev.gavel.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Knows the small secret tests again, however their tokens are spaced and their decimals written. One that is also a sample is no secret. */
public final class SecretTests {
    /** A test this many times bigger than an input cannot be that input with more white space. */
    private static final int MAX_PADDING = 8;

    private static final int MAX_BYTES = 1 << 20;

    private static final Pattern DECIMAL = Pattern.compile("(-?\\d+)\\.(\\d{1,6})\\d*");

    private final BlobStore store;
    private final Set<Blob> exact;
    private final Set<Blob> spacedAlike;

    /** It will be asked about no input bigger than {@code maxBytes}. */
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
        return spacedAlike.contains(tokensOf(input)) || exact.contains(Blob.of(input));
    }

    private Set<Blob> tokensOfEach(List<Blob> inputs, long maxSize) {
        return inputs.stream()
                .filter(input -> input.size() <= maxSize)
                .map(input -> tokensOf(new String(store.head(input, MAX_BYTES), StandardCharsets.UTF_8)))
                .collect(Collectors.toSet());
    }

    private static Blob tokensOf(String input) {
        return Blob.of(
                Stream.of(StringUtils.split(input)).map(SecretTests::plain).collect(Collectors.joining(" ")));
    }

    /** The search may write 1.50 as 1.5, and drops the last places of a long decimal. */
    private static String plain(String token) {
        Matcher decimal = DECIMAL.matcher(token);
        if (!decimal.matches()) return token;
        return decimal.group(1) + StringUtils.stripEnd("." + StringUtils.stripEnd(decimal.group(2), "0"), ".");
    }
}
