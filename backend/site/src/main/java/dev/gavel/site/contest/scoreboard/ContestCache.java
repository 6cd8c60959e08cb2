package dev.gavel.site.contest.scoreboard;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestRevision;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.contest.affiliation.OrganizationImages;
import dev.gavel.site.contest.affiliation.Organizations;
import dev.gavel.site.contest.award.AwardSettings;
import dev.gavel.standings.ScoredRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.EmptyResultDataAccessException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** This node's contests in memory. Each is brought up to date with the database before it is given out. */
@Component
public class ContestCache {
    private static final int MOST_CONTESTS = 200;

    private final Cache<String, Entry> entries = Caffeine.newBuilder()
            .maximumSize(MOST_CONTESTS)
            .expireAfterAccess(Duration.ofMinutes(30))
            .softValues()
            .build();
    private final Contests contests;
    private final ContestProblems problems;
    private final Entrants entrants;
    private final ContestRuns runs;
    private final AwardSettings awards;
    private final Organizations organizations;
    private final OrganizationImages images;

    ContestCache(
            Contests contests,
            ContestProblems problems,
            Entrants entrants,
            ContestRuns runs,
            AwardSettings awards,
            Organizations organizations,
            OrganizationImages images) {
        this.contests = contests;
        this.problems = problems;
        this.entrants = entrants;
        this.runs = runs;
        this.awards = awards;
        this.organizations = organizations;
        this.images = images;
    }

    /** With all that was committed before this call. */
    Optional<CachedContest> find(String slug) {
        return find(slug, System.nanoTime());
    }

    /** With all that was committed before a moment of {@link System#nanoTime}. */
    Optional<CachedContest> find(String slug, long asOf) {
        // A transaction sees what may yet be rolled back, and must not wait for a lock while it holds a connection.
        if (TransactionSynchronizationManager.isActualTransactionActive()) {
            return contests.find(slug).map(this::rebuild);
        }
        Entry known = entries.getIfPresent(slug);
        if (known != null) {
            try {
                return Optional.of(known.current(asOf));
            } catch (EmptyResultDataAccessException _) {
                // The contest was deleted, and another may have its name by now.
                entries.invalidate(slug);
            }
        }
        return contests.find(slug)
                .map(contest -> entries.get(slug, _ -> new Entry(contest.id())).current(asOf));
    }

    /** One that nobody shares, read from the database. */
    public CachedContest rebuild(Contest contest) {
        return refresh(contest.id(), null);
    }

    private CachedContest refresh(long id, @Nullable CachedContest old) {
        ContestRevision revision = contests.revision(id);
        if (old != null && old.revision() == revision.number()) return old;
        CachedContest cached =
                old == null || old.revision() < revision.reshaped() ? withoutEntrants(contests.get(id)) : old;
        List<Entrant> changedEntrants = entrants.changedSince(id, cached.revision());
        List<ScoredRun> changedRuns = new ArrayList<>();
        List<Long> ignoredRuns = new ArrayList<>();
        runs.changedSince(id, cached.revision(), run -> {
            if (run.ignored()) ignoredRuns.add(run.id());
            else changedRuns.add(run.forStandings());
        });
        Contest contest = changedEntrants.isEmpty() ? cached.contest() : contests.get(id);
        cached.update(revision.number(), contest, changedEntrants, changedRuns, ignoredRuns);
        return cached;
    }

    private CachedContest withoutEntrants(Contest contest) {
        long id = contest.id();
        List<OrganizationImage> all = images.of(id);
        var logos = new OrganizationLogos(contest, all.isEmpty() ? List.of() : organizations.of(id), all);
        return new CachedContest(contest, problems.of(id), awards.of(id), logos);
    }

    private final class Entry {
        /** A look at the database, and when it began. */
        private record Check(CachedContest cached, long began) {}

        private final long id;
        private final ReentrantLock checking = new ReentrantLock();
        private @Nullable Check last;

        Entry(long id) {
            this.id = id;
        }

        CachedContest current(long asOf) {
            checking.lock();
            try {
                Check check = last;
                if (check == null || check.began() - asOf < 0) {
                    long began = System.nanoTime();
                    check = new Check(refresh(id, check == null ? null : check.cached()), began);
                    last = check;
                }
                return check.cached();
            } finally {
                checking.unlock();
            }
        }
    }
}
