package dev.gavel.site.contest.onsite.lockdown;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gavel.site.platform.live.Notifications;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * This node's copy of the lockdowns. It is read again after each notification, and in the background once a second while
 * it is in use. A notification can be late or lost, so no copy is used for longer than {@link #TRUSTED_FOR}.
 */
@Component
class CurrentLockdowns {
    private static final String TOPIC = "lockdowns";
    private static final Duration READ_AFTER = Duration.ofSeconds(1);
    private static final Duration TRUSTED_FOR = Duration.ofSeconds(3);

    private record Copy(Set<Long> contestIds, List<LockedContest> around) {}

    private final Notifications notifications;
    private final AtomicLong changes = new AtomicLong();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** By the number of changes, so that a reading which began before a change serves nobody after it. */
    private final AsyncLoadingCache<Long, Copy> copies;

    CurrentLockdowns(Lockdowns lockdowns, Notifications notifications, Clock clock) {
        this.notifications = notifications;
        this.copies = Caffeine.newBuilder()
                .refreshAfterWrite(READ_AFTER)
                .expireAfterWrite(TRUSTED_FOR)
                .executor(Thread::startVirtualThread)
                .buildAsync(_ -> {
                    Set<Long> ids = lockdowns.contestIds();
                    return new Copy(ids, ids.isEmpty() ? List.of() : lockdowns.around(clock.instant()));
                });
        var _ = notifications.subscribe(TOPIC, this::forget);
    }

    /** Whether any part of the contest's lockdown is on. Templates ask it. */
    public boolean isOn(long contestId) {
        return copy().contestIds.contains(contestId);
    }

    /** The earliest start first. */
    List<LockedContest> near(Instant now) {
        return copy().around.stream().filter(locked -> locked.isNear(now)).toList();
    }

    /** How many changes this node has heard of. */
    long changes() {
        return changes.get();
    }

    /** Tells every node when the caller's transaction commits, and this one before the caller's next request. */
    void changed() {
        notifications.publish(TOPIC);
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            forget();
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                forget();
            }
        });
    }

    /** The listener must not block. */
    void whenChanged(Runnable listener) {
        listeners.add(listener);
    }

    private void forget() {
        changes.incrementAndGet();
        listeners.forEach(Runnable::run);
    }

    private Copy copy() {
        return copies.get(changes.get()).join();
    }
}
