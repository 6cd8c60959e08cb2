package dev.gavel.site.platform.web;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.function.Supplier;

/** A rate limit for each key, such as an account's id. It lives in memory, so each web node counts for itself. */
public final class Throttle {
    private static final int MAX_KEYS = 200_000;

    private final Supplier<String> refusal;
    private final LoadingCache<Object, Bucket> buckets;

    /** For routes that answer only in English. */
    public Throttle(int count, Duration period, String refusal) {
        this(count, period, () -> refusal);
    }

    /**
     * Allows a burst of {@code count}, which comes back evenly over {@code period}.
     *
     * @param refusal a sentence that names the limit, in the language of the moment; when to try again is added to it
     */
    public Throttle(int count, Duration period, Supplier<String> refusal) {
        this.refusal = refusal;
        // A bucket left alone for a whole period is full, and so no different from a new one.
        this.buckets = Caffeine.newBuilder()
                .maximumSize(MAX_KEYS)
                .expireAfterAccess(period)
                .build(_ -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(count).refillGreedy(count, period))
                        .build());
    }

    /** Uses up one turn, or throws {@link ThrottledException}. */
    public void take(Object key) {
        ConsumptionProbe probe = buckets.get(key).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed())
            throw new ThrottledException(refusal.get(), Duration.ofNanos(probe.getNanosToWaitForRefill()));
    }

    /** Returns a turn that turned out not to count. */
    public void giveBack(Object key) {
        buckets.get(key).addTokens(1);
    }
}
