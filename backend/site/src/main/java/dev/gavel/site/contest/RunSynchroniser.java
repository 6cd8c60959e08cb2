package dev.gavel.site.contest;

import dev.gavel.grading.kind.SubmittedOutputs;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.submission.ContestSubmissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps a contest's runs equal to what its entrants sent in their time, while times and entrants change. Its callers hold
 * the contest's revision.
 */
@Component
class RunSynchroniser {

    /** An entrant's time before and after a change. */
    record Change(Entrant entrant, EntrantTime before, EntrantTime after) {}

    private record Sent(long submissionId, long entrantId) {}

    private record Span(int index, Instant first, Instant last) {}

    private final JdbcClient jdbc;
    private final ContestSubmissions submissions;

    RunSynchroniser(JdbcClient jdbc, ContestSubmissions submissions) {
        this.jdbc = jdbc;
        this.submissions = submissions;
    }

    /** Refuses with 409 changes by which a run that counts would count no more, or would lose marks for being late. */
    void requireKept(List<Change> all) {
        List<Change> changes = all.stream()
                .filter(change -> change.before.start() != null && !change.before.equals(change.after))
                .toList();
        if (changes.isEmpty()) return;
        List<Span> spans = jdbc.sql("""
                        select place - 1 as index, min(received_at) as first, max(received_at) as last
                        from unnest(?::bigint[], ?::timestamptz[], ?::timestamptz[])
                                with ordinality own (entrant_id, starts_at, ends_at, place)
                            join contest_run using (entrant_id)
                        where received_at >= starts_at and received_at < ends_at and not ignored
                        group by place order by last desc""")
                .param(changes.stream().mapToLong(it -> it.entrant.id()).toArray())
                .param(array(changes.stream().map(it -> Objects.requireNonNull(it.before.start()))))
                .param(array(changes.stream().map(it -> it.before.end())))
                .query((row, _) ->
                        new Span(row.getInt("index"), SqlTimes.instant(row, "first"), SqlTimes.instant(row, "last")))
                .list();
        for (Span span : spans) {
            Change change = changes.get(span.index);
            String name = change.entrant.name();
            if (!change.after.includes(span.first) || !change.after.includes(span.last)) {
                throw RefusedException.conflict("This would take a submission of " + name + " out of their time."
                        + " Leave them the time for it, or have the jury ignore it first.");
            }
            Instant due = change.after.due();
            if (due != null && span.last.isAfter(due) && due.isBefore(change.before.deadline())) {
                throw RefusedException.conflict("This would move the deadline before a submission of " + name + "."
                        + " Leave them the time for it, or have the jury ignore it first.");
            }
        }
    }

    /**
     * Makes runs of what the members of these entrants sent in their time as practice, by whichever way it came. What
     * counts in another contest stays there. So does what was sent elsewhere before the contest had the problem. A jury
     * can list anyone, so a source from elsewhere stays private, unless they have the problem from its own staff.
     * A contest with a lockdown takes in nothing from elsewhere, since nobody checked where that came from.
     */
    void takeIn(Contest contest, List<Entrant> entrants) {
        makeRuns(contest, practiceInTime(contest, entrants, null));
    }

    /** Likewise for one submission. */
    void takeIn(Contest contest, List<Entrant> entrants, long submissionId) {
        makeRuns(contest, practiceInTime(contest, entrants, submissionId));
    }

    private void makeRuns(Contest contest, List<Sent> sent) {
        if (sent.isEmpty()) return;
        List<Long> moved = new ArrayList<>();
        List<Long> entrusted = new ArrayList<>();
        // Another contest may have taken one while this transaction waited to lock it.
        jdbc.sql("""
                        insert into contest_run as run (contest_id, entrant_id, contest_problem_id, submission_id, language,
                            received_at, judged_at, verdict, score, max_score, subtasks)
                        select p.contest_id, entrant_id, p.id, s.id, s.language, submitted_at, j.judged_at,
                            j.verdict, j.score, j.max_score,
                            case when j.score is null then '{}' else subtasks_of(j.result, j.score, j.max_score) end
                        from unnest(?::bigint[], ?::bigint[]) sent (id, entrant_id) join submission s using (id)
                            join contest_problem p using (problem_id) join judging j on j.id = s.judging_id
                        where p.contest_id = ?
                            and not exists (select from contest_run where submission_id = s.id and contest_id <> p.contest_id)
                        order by submitted_at, s.id
                        on conflict (submission_id) do update set entrant_id = excluded.entrant_id
                        returning submission_id, (select entrusted from contest_problem where id = run.contest_problem_id)""")
                .param(sent.stream().mapToLong(Sent::submissionId).toArray())
                .param(sent.stream().mapToLong(Sent::entrantId).toArray())
                .param(contest.id())
                .query(row -> {
                    moved.add(row.getLong("submission_id"));
                    if (row.getBoolean("entrusted")) entrusted.add(row.getLong("submission_id"));
                });
        submissions.moveTo(contest.id(), moved, entrusted);
    }

    /** Locks them, so that a verdict comes either before their runs are made or after, when a trigger passes it on. */
    private List<Sent> practiceInTime(Contest contest, List<Entrant> entrants, @Nullable Long only) {
        List<Entrant> started = entrants.stream()
                .filter(it -> it.kind() != Entrant.Kind.GHOST
                        && !it.disqualified()
                        && contest.timeOf(it).start() != null)
                .toList();
        if (started.isEmpty()) return List.of();
        List<EntrantTime> times = started.stream().map(contest::timeOf).toList();
        return jdbc.sql("""
                        select distinct on (submission_id) submission_id, entrant_id from (
                            select s.id as submission_id, entrant_id, m.kind
                            from unnest(:entrants::bigint[], :starts::timestamptz[], :ends::timestamptz[])
                                    own (entrant_id, starts_at, ends_at)
                                join entrant_member m using (entrant_id) join contest_problem p using (contest_id)
                                join submission s using (account_id, problem_id)
                            where submitted_at >= starts_at and submitted_at < ends_at and not withdrawn and not by_staff
                                and (:only::bigint is null or s.id = :only)
                                and (s.contest_id = :contest or submitted_at >= added_at and (m.kind = 'VIRTUAL'
                                or not exists (select from contest_lockdown l where l.contest_id = :contest)))
                                and (cardinality(:languages::text[]) = 0 or language = any(:languages) or language = :outputs)
                                and not exists (
                                    select from contest_run r join entrant e on e.id = r.entrant_id where submission_id = s.id
                                        and not (r.contest_id = :contest and e.kind = 'VIRTUAL' and m.kind = 'REAL'))
                            order by s.id for no key update of s) practice
                        order by submission_id, kind = 'VIRTUAL'""")
                .param("entrants", started.stream().mapToLong(Entrant::id).toArray())
                .param("starts", array(times.stream().map(it -> Objects.requireNonNull(it.start()))))
                .param("ends", array(times.stream().map(EntrantTime::end)))
                .param("contest", contest.id())
                .param("languages", contest.policy().languages().toArray(String[]::new))
                .param("only", only)
                .param("outputs", SubmittedOutputs.LANGUAGE)
                .query((row, _) -> new Sent(row.getLong("submission_id"), row.getLong("entrant_id")))
                .list();
    }

    private static String[] array(Stream<Instant> moments) {
        return moments.map(Instant::toString).toArray(String[]::new);
    }
}
