package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.onsite.delivery.DeliverySettings;
import dev.gavel.site.contest.onsite.delivery.DeliverySettingsStore;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes entrants' jobs, within their limits. */
@Component
class PrintIntake {
    record Receipt(String fileName, int pages, int pagesLeft) {
        String inWords() {
            return Messages.text("print.sent", fileName, pages, pagesLeft);
        }
    }

    /** The same file within this time is a retry, or a second tab. */
    private static final Duration REPEAT = Duration.ofSeconds(10);

    private final JdbcClient jdbc;
    private final DeliverySettingsStore store;
    private final PrintQuotas quotas;
    private final Notifications notifications;
    private final TransactionTemplate transaction;

    PrintIntake(
            JdbcClient jdbc,
            DeliverySettingsStore store,
            PrintQuotas quotas,
            Notifications notifications,
            TransactionTemplate transaction) {
        this.jdbc = jdbc;
        this.store = store;
        this.quotas = quotas;
        this.notifications = notifications;
        this.transaction = transaction;
    }

    /** Empty if they may print now, in a contest that has printing. */
    static Optional<String> whyNot(ContestViewer sender) {
        Entrant entrant = sender.entrant();
        if (entrant == null || entrant.kind() != Entrant.Kind.REAL)
            return Optional.of(Messages.text("print.refusal.entrants-only"));
        return sender.competing() ? Optional.empty() : Optional.of(Messages.text("print.refusal.not-now"));
    }

    /** Answers 404 if the contest has no printing. */
    DeliverySettings settings(ContestViewer sender) {
        DeliverySettings settings = store.of(sender.contestId());
        if (!settings.printing()) throw RefusedException.notFound(Messages.text("print.refusal.off"));
        return settings;
    }

    boolean mayPrint(ContestViewer sender) {
        return whyNot(sender).isEmpty() && store.of(sender.contestId()).printing();
    }

    Receipt print(ContestViewer sender, String path, byte[] content) {
        DeliverySettings settings = settings(sender);
        Optional<String> refusal = whyNot(sender);
        if (refusal.isPresent()) throw RefusedException.forbidden(refusal.get());
        Entrant entrant = Objects.requireNonNull(sender.entrant());
        PrintableText file = PrintableText.of(path, content);
        int pages = PrintLayout.pages(file.text(), settings.paper()).size();
        if (pages > settings.jobPages())
            throw RefusedException.tooLarge(Messages.text("print.refusal.job-pages", pages, settings.jobPages()));
        return transaction.execute(_ -> {
            quotas.lock(entrant);
            int left = quotas.of(entrant, settings).left();
            if (isRepeat(entrant, file)) return new Receipt(file.name(), pages, left);
            if (pages > left) throw RefusedException.conflict(Messages.text("print.refusal.quota", pages, left));
            add(sender, entrant, file, pages, settings);
            return new Receipt(file.name(), pages, left - pages);
        });
    }

    private boolean isRepeat(Entrant entrant, PrintableText file) {
        return jdbc.sql("""
                        select exists (select from print_job
                            where entrant_id = ? and created_at > now() - make_interval(secs => ?)
                                and state <> 'REFUSED' and file_name = ? and content = ?)""")
                .params(entrant.id(), REPEAT.toSeconds(), file.name(), file.text())
                .query(Boolean.class)
                .single();
    }

    private void add(ContestViewer sender, Entrant entrant, PrintableText file, int pages, DeliverySettings settings) {
        PrintState state = PrintState.first(settings);
        jdbc.sql("""
                        insert into print_job
                            (contest_id, entrant_id, account_id, file_name, content, paper, pages, state, created_at, changed_at)
                        values (?, ?, ?, ?, ?, ?, ?, ?, now(), now())""")
                .params(sender.contestId(), entrant.id(), sender.account().id(), file.name(), file.text())
                .params(settings.paper().name(), pages, state.name())
                .update();
        if (state == PrintState.QUEUED) notifications.publish(PrintJobs.QUEUED_TOPIC);
    }
}
