package dev.gavel.site.counterexample;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.judge.JobQueue;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.Throttle;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.submission.Submission;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Queues searches, within the limits that keep them from swamping the judges. Callers check the viewer's rights. */
@Component
public class SearchStarter {
    static final int MOST_UNDER_WAY = 50;

    private static final int SOLVERS_PER_HOUR = 30;
    private static final int STAFF_PER_HOUR = 300;
    /** Then nobody is still looking, and its place in the queue is better given to someone who is. */
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    private final StoredSearches searches;
    private final JobQueue queue;
    private final Clock clock;
    private final Throttle solvers = throttle(SOLVERS_PER_HOUR);
    private final Throttle staff = throttle(STAFF_PER_HOUR);

    SearchStarter(StoredSearches searches, JobQueue queue, Clock clock) {
        this.searches = searches;
        this.queue = queue;
        this.clock = clock;
    }

    /** Does nothing while the problem has such a search under way. */
    @Transactional
    public void startForWeakTests(Problem problem, List<ProgramToSearch> programs, Viewer viewer) {
        List<StoredSearch> others = lockUnderWay().stream()
                .filter(search -> search.purpose() == SearchPurpose.WEAK_TESTS)
                .toList();
        if (others.stream().anyMatch(search -> search.problemId() == problem.id())) return;
        if (others.stream().anyMatch(search -> search.accountId() == viewer.id()))
            throw RefusedException.conflict(
                    "You are searching another problem for weak tests. Stop that, or wait for it to end.");
        staff.take(viewer.id());
        long id = searches.add(SearchPurpose.WEAK_TESTS, viewer.id(), problem, null, programs);
        queue.enqueue(SearchJob.of(id, viewer.id(), null));
    }

    /** Does nothing while the submission has a search of this purpose under way. */
    @Transactional
    void start(
            SearchPurpose purpose,
            Problem problem,
            Submission submission,
            @Nullable List<String> failedTests,
            Viewer viewer) {
        List<StoredSearch> others = lockUnderWay().stream()
                .filter(search -> search.purpose() != SearchPurpose.WEAK_TESTS)
                .toList();
        if (others.stream()
                .anyMatch(search ->
                        search.purpose() == purpose && Objects.equals(search.submissionId(), submission.id()))) return;
        for (StoredSearch other : others) {
            if (other.accountId() == viewer.id())
                throw RefusedException.conflict(
                        Messages.text("counterexample.refusal.one-at-a-time", String.valueOf(other.submissionId())));
        }
        if (purpose == SearchPurpose.SOLVER && others.size() >= MOST_UNDER_WAY)
            throw new RefusedException(
                    RefusedException.Reason.TOO_MANY, Messages.text("counterexample.refusal.queue-full"));
        (purpose == SearchPurpose.SOLVER ? solvers : staff).take(viewer.id());
        var program = new ProgramToSearch(submission.id(), null, failedTests);
        long id = searches.add(purpose, viewer.id(), problem, submission.id(), List.of(program));
        queue.enqueue(SearchJob.of(id, viewer.id(), submission.language()));
    }

    private List<StoredSearch> lockUnderWay() {
        searches.lockForAdding();
        Instant oldest = clock.instant().minus(LONGEST_WAIT);
        List<StoredSearch> underWay = new ArrayList<>();
        for (StoredSearch search : searches.underWay()) {
            if (search.state() == StoredSearch.State.WAITING
                    && search.createdAt().isBefore(oldest)) searches.stop(search);
            else underWay.add(search);
        }
        return underWay;
    }

    private static Throttle throttle(int perHour) {
        return new Throttle(perHour, Duration.ofHours(1), () -> Messages.text("counterexample.refusal.rate", perHour));
    }
}
