package dev.gavel.site.judge;

import dev.gavel.blob.DiskCache;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Clears an erased person's sources and builds from this judge's disk. The cache does not know whose a file is, so all
 * go that have not been used for an hour, and are fetched or built again when they are next needed.
 */
@Component
@ConditionalOnBooleanProperty(name = "gavel.judge", matchIfMissing = true)
class ErasureCacheSweep {

    /** The hour for which the cache spares a file, and time for a job that was running to notice that it is over. */
    private static final Duration DELAY = Duration.ofMinutes(75);

    private final JudgeNode node;
    private final JdbcClient jdbc;

    ErasureCacheSweep(JudgeNode node, JdbcClient jdbc) {
        this.node = node;
        this.jdbc = jdbc;
    }

    // At a fixed rate, because tasks with a fixed delay share one thread, which a large cache would hold up.
    @Scheduled(initialDelay = 1, fixedRate = 5, timeUnit = TimeUnit.MINUTES)
    void sweep() {
        node.cache().ifPresent(this::sweep);
    }

    /** The cache itself remembers the last sweep, so a judge that was off catches up, and a restart repeats nothing. */
    void sweep(DiskCache cache) {
        jdbc.sql("""
                        select 'swept after the erasure at ' || extract(epoch from erased_at) from account
                        where erased_at < now() - make_interval(secs => ?) order by erased_at desc limit 1""")
                .param(DELAY.toSeconds())
                .query(String.class)
                .optional()
                .filter(note -> cache.recall(note).isEmpty())
                .ifPresent(note -> {
                    cache.makeRoom(Long.MAX_VALUE);
                    cache.remember(note, "");
                });
    }
}
