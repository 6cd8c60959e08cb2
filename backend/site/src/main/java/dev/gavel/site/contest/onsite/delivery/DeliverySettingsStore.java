package dev.gavel.site.contest.onsite.delivery;

import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.contest.settings.ContestCloned;
import dev.gavel.site.platform.live.Notifications;
import jakarta.annotation.PreDestroy;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The stored {@link DeliverySettings}. Templates know it as {@code @deliverySettings}. */
@Component("deliverySettings")
public class DeliverySettingsStore {
    private record Copy(long generation, Map<Long, DeliverySettings> byContest) {}

    private static final String TOPIC = "delivery settings";

    private final JdbcClient jdbc;
    private final Notifications notifications;
    private final AtomicLong generation = new AtomicLong();
    private final Notifications.Subscription changes;
    private volatile Copy copy = new Copy(-1, Map.of());

    DeliverySettingsStore(JdbcClient jdbc, Notifications notifications) {
        this.jdbc = jdbc;
        this.notifications = notifications;
        this.changes = notifications.subscribe(TOPIC, generation::incrementAndGet);
    }

    @PreDestroy
    void close() {
        changes.close();
    }

    public DeliverySettings of(long contestId) {
        return jdbc.sql("select * from contest_delivery where contest_id = ?")
                .param(contestId)
                .query((row, _) -> read(row))
                .optional()
                .orElse(DeliverySettings.OFF);
    }

    /** From memory, so that a contest's pages need no query for their tabs. It may lag behind another node's change. */
    public DeliverySettings forLinks(long contestId) {
        long current = generation.get();
        Copy known = copy;
        if (known.generation() != current) {
            Map<Long, DeliverySettings> all = new HashMap<>();
            jdbc.sql("select * from contest_delivery where balloons or printing")
                    .query(row -> {
                        all.put(row.getLong("contest_id"), read(row));
                    });
            known = new Copy(current, all);
            copy = known;
        }
        return known.byContest().getOrDefault(contestId, DeliverySettings.OFF);
    }

    @Transactional
    public void save(long contestId, DeliverySettings settings) {
        jdbc.sql("""
                        insert into contest_delivery values (:contest, :balloons, :printing, :paper, :quota, :job, :printer)
                        on conflict (contest_id) do update set balloons = :balloons, printing = :printing, paper = :paper,
                            quota_pages = :quota, job_pages = :job, site_printer = :printer""")
                .param("contest", contestId)
                .param("balloons", settings.balloons())
                .param("printing", settings.printing())
                .param("paper", settings.paper().name())
                .param("quota", settings.quotaPages())
                .param("job", settings.jobPages())
                .param("printer", settings.sitePrinter())
                .update();
        notifications.publish(TOPIC);
        // The page that the redirect leads to may be quicker than the notification.
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                generation.incrementAndGet();
            }
        });
    }

    @EventListener
    @Transactional
    void turnOnBalloons(ContestStaff.FirstRunnerAppointed event) {
        save(event.contestId(), of(event.contestId()).withBalloons());
    }

    /** An admin gave the site's printer to the original, and not to whatever is cloned from it. */
    @EventListener
    @Transactional
    void copyToClone(ContestCloned event) {
        DeliverySettings settings = of(event.originalId()).withoutSitePrinter();
        if (!settings.equals(of(event.cloneId()))) save(event.cloneId(), settings);
    }

    private static DeliverySettings read(ResultSet row) throws SQLException {
        return new DeliverySettings(
                row.getBoolean("balloons"),
                row.getBoolean("printing"),
                Paper.valueOf(row.getString("paper")),
                row.getInt("quota_pages"),
                row.getInt("job_pages"),
                row.getBoolean("site_printer"));
    }
}
