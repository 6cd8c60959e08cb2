package dev.gavel.site.contest;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Tells what a viewer is in a contest. A contest that is hidden from a viewer answers as one that does not exist. */
@Component
public class ContestAccess {
    private record Involvement(@Nullable ContestRole role, boolean invited, List<Long> entrants) {}

    private final JdbcClient jdbc;
    private final Contests contests;
    private final ContestQueries queries;
    private final EntrantRepository entrants;
    private final Clock clock;

    ContestAccess(JdbcClient jdbc, Contests contests, ContestQueries queries, EntrantRepository entrants, Clock clock) {
        this.jdbc = jdbc;
        this.contests = contests;
        this.queries = queries;
        this.entrants = entrants;
        this.clock = clock;
    }

    /** Answers 404 unless the viewer {@link ContestViewer#watches}. */
    public ContestViewer contestViewer(String slug, @Nullable Viewer viewer) {
        return find(slug, viewer).filter(ContestViewer::watches).orElseThrow(ContestAccess::missing);
    }

    /** Answers as {@link #contestViewer(String, Viewer)} does, and 403 to all but the jury and managers. */
    public ContestViewer jury(String slug, @Nullable Viewer viewer) {
        ContestViewer contestViewer = contestViewer(slug, viewer);
        if (!contestViewer.jury()) throw RefusedException.forbidden(Messages.text("contest.refusal.jury-only"));
        return contestViewer;
    }

    /** Likewise for managers alone. */
    public ContestViewer manager(String slug, @Nullable Viewer viewer) {
        ContestViewer contestViewer = contestViewer(slug, viewer);
        if (!contestViewer.manager()) throw RefusedException.forbidden(Messages.text("contest.refusal.owner-only"));
        return contestViewer;
    }

    /** Refuses nobody: ask the {@code ContestViewer}. */
    public ContestViewer contestViewer(Contest contest, @Nullable Viewer viewer) {
        return contestViewer(contest, viewer, clock.instant());
    }

    public Optional<ContestViewer> find(String slug, @Nullable Viewer viewer) {
        return contests.find(slug).map(contest -> contestViewer(contest, viewer));
    }

    public ContestViewer contestViewer(Contest contest, @Nullable Viewer viewer, Instant now) {
        if (viewer == null) return new ContestViewer(contest, null, ContestRole.VISITOR, null, false, now);
        if (manages(contest, viewer)) return new ContestViewer(contest, viewer, ContestRole.MANAGER, null, false, now);
        Involvement involvement = involvement(contest, viewer);
        if (involvement.role() != null)
            return new ContestViewer(contest, viewer, involvement.role(), null, involvement.invited(), now);
        List<Entrant> own = involvement.entrants().stream()
                .flatMap(id -> entrants.withId(contest.id(), id).stream())
                .toList();
        return participant(contest, viewer, own, involvement.invited(), now);
    }

    /**
     * For a page that only shows the contest, and has its entrants in memory. An entrant is never of the staff and needs
     * no invitation to watch, so the database is not asked about one.
     *
     * @param own the entrants that have the viewer as a member
     */
    public ContestViewer watcher(Contest contest, Viewer viewer, List<Entrant> own) {
        return own.isEmpty() || manages(contest, viewer)
                ? contestViewer(contest, viewer)
                : participant(contest, viewer, own, false, clock.instant());
    }

    private static boolean manages(Contest contest, Viewer viewer) {
        return viewer.isAdmin() || (viewer.isAuthor() && viewer.id() == contest.ownerId());
    }

    private static ContestViewer participant(
            Contest contest, Viewer viewer, List<Entrant> own, boolean invited, Instant now) {
        // Of two, the real one for as long as it has time, which it may get back from the jury.
        Entrant entrant = own.stream()
                .sorted(Comparator.comparing(it -> it.kind() != Entrant.Kind.VIRTUAL))
                .reduce((virtual, real) -> contest.timeOf(real).over(now) ? virtual : real)
                .orElse(null);
        ContestRole role = entrant == null ? ContestRole.VISITOR : ContestRole.ENTRANT;
        return new ContestViewer(contest, viewer, role, entrant, invited, now);
    }

    private Involvement involvement(Contest contest, Viewer viewer) {
        return jdbc.sql("""
                        select (select role from contest_staff s where (s.contest_id, s.account_id) = (contest, account)),
                            exists (select from contest_group join group_member using (group_id)
                                    where (contest_id, account_id) = (contest, account)) as invited,
                            array(select entrant_id from entrant_member where (contest_id, account_id) = (contest, account)) as entrants
                        from (values (?::bigint, ?::bigint)) asked (contest, account)""")
                .params(contest.id(), viewer.id())
                .query((row, _) -> {
                    String role = row.getString("role");
                    return new Involvement(
                            role == null ? null : ContestRole.valueOf(role), row.getBoolean("invited"), List.of((Long[])
                                    row.getArray("entrants").getArray()));
                })
                .single();
    }

    /** The contests for which the viewer is {@link ContestViewer#jury}, the latest first. */
    public List<Contest> withJuror(Viewer viewer) {
        if (viewer.isAdmin()) return queries.all();
        return queries.involving(viewer).stream()
                .filter(contest -> contestViewer(contest, viewer).jury())
                .toList();
    }

    public static RefusedException missing() {
        return RefusedException.notFound(Messages.text("contest.refusal.missing"));
    }
}
