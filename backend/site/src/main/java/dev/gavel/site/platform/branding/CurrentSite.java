package dev.gavel.site.platform.branding;

import dev.gavel.site.platform.live.Notifications;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * This node's copy of the {@link Site}. It is read again in the background after each notification, and once a second
 * while it is in use.
 *
 * <p>A notification can be late or lost, and a visitor must not get in meanwhile. So a copy lets visitors in for only
 * {@link #TRUSTED_FOR} after its reading began. That long after a site was made private, it is so on every node.
 */
@Component
public class CurrentSite {
    public static final Duration TRUSTED_FOR = Duration.ofSeconds(3);

    private static final Duration READ_AFTER = Duration.ofSeconds(1);

    /** @param asked when the reading began, by {@link System#nanoTime} */
    private record Copy(Site site, long asked) {}

    private final SiteStore store;
    private final boolean privateBySetting;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private volatile Copy copy;
    private volatile long notified;
    private volatile long lastTried;
    private volatile CompletableFuture<?> reading = CompletableFuture.completedFuture(null);

    CurrentSite(
            SiteStore store,
            Notifications notifications,
            @Value("${gavel.private:false}") @Nullable Boolean privateBySetting) {
        this.store = store;
        this.privateBySetting = Boolean.TRUE.equals(privateBySetting);
        long now = System.nanoTime();
        this.notified = now;
        this.lastTried = now;
        this.copy = new Copy(withSetting(store.read()), now);
        var _ = notifications.subscribe(SiteStore.TOPIC, () -> {
            notified = System.nanoTime();
            startReading();
        });
    }

    /** It never waits for the database. */
    public Site get() {
        if (isReadingDue()) {
            synchronized (this) {
                if (isReadingDue()) startReading();
            }
        }
        return copy.site();
    }

    /** It never waits for the database. */
    public String name() {
        return get().name();
    }

    /** For keeping visitors out. Where it cannot be sure that the site is public, it waits for the database or fails. */
    public boolean isPrivate() {
        return get().isPrivate() || confirmed().isPrivate();
    }

    public boolean isPrivateBySetting() {
        return privateBySetting;
    }

    /** For whoever has just committed a change, so that their next page shows it. */
    public void reload() {
        long asked = System.nanoTime();
        Site site = withSetting(store.readAgain(copy.site()));
        boolean madePrivate;
        synchronized (this) {
            if (asked - copy.asked() < 0) return;
            madePrivate = site.isPrivate() && !copy.site().isPrivate();
            copy = new Copy(site, asked);
        }
        if (madePrivate) listeners.forEach(Runnable::run);
    }

    /** The listener must not block. */
    public void whenMadePrivate(Runnable listener) {
        listeners.add(listener);
    }

    /** A copy that could be trusted when this was called. A crowd that waits for one shares the reading. */
    Site confirmed() {
        long oldest = System.nanoTime() - TRUSTED_FOR.toNanos();
        long changed = notified;
        while (copy.asked() - oldest < 0 || copy.asked() - changed < 0) {
            sharedReading().join();
        }
        return copy.site();
    }

    private boolean isReadingDue() {
        return reading.isDone() && System.nanoTime() - lastTried > READ_AFTER.toNanos();
    }

    private synchronized CompletableFuture<?> sharedReading() {
        if (reading.isDone()) startReading();
        return reading;
    }

    /** A failure reaches only those who wait for it. The others keep the old copy, and try again later. */
    private synchronized void startReading() {
        lastTried = System.nanoTime();
        reading = CompletableFuture.runAsync(this::reload, Thread::startVirtualThread);
    }

    private Site withSetting(Site stored) {
        return privateBySetting ? new Site(stored.revision(), stored.branding(), true) : stored;
    }
}
