package dev.gavel.site.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gavel.language.Languages;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.RuntimeKind;
import dev.gavel.sandbox.SandboxException;
import dev.gavel.sandbox.SandboxSettings;
import dev.gavel.sandbox.Sandboxes;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.admission.SubmissionRush;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ThreadUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;

/** The real table, with kinds of job that the site's own judge does not know and so leaves alone. */
class QueueTest extends SiteTest {
    private final UUID node = UUID.randomUUID();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Handler brief = new Handler("test-brief", false);
    private final Handler lengthy = new Handler("test-lengthy", true);
    private final JobHandlers handlers = new JobHandlers(List.of(brief, lengthy));

    @Autowired
    JobQueue queue;

    @Autowired
    Notifications notifications;

    @Autowired
    TransactionTemplate transaction;

    @Autowired
    JudgeRegistry judges;

    private JobLeases leases;

    @BeforeEach
    void connect() {
        leases = new JobLeases(db, transaction, notifications, handlers);
    }

    @AfterEach
    void clear() {
        db.sql("delete from job where kind like 'test-%'").update();
    }

    @Test
    void aJobExistsOnlyIfItsTransactionCommits() {
        transaction.executeWithoutResult(status -> {
            enqueue(1, 7);
            status.setRollbackOnly();
        });
        assertThat(claim()).isEmpty();
    }

    @Test
    void contestsComeBeforePracticeAndPracticeBeforeRejudges() {
        queue.enqueue(new Job(brief.kind(), 3, JobPriority.REJUDGE, 7L, null));
        queue.enqueue(new Job(brief.kind(), 2, JobPriority.PRACTICE, 7L, null));
        queue.enqueue(new Job(brief.kind(), 1, JobPriority.CONTEST, 7L, null));
        assertThat(drain()).containsExactly(1L, 2L, 3L);
    }

    @Test
    void oneEntrantsFloodOfSlowProgramsLetsPracticeInButNotRejudges() {
        brief.work = attempt -> {
            log.add("job " + attempt.subjectId());
            if (attempt.subjectId() == 1) ThreadUtils.sleepQuietly(Duration.ofMillis(700));
        };
        LongStream.rangeClosed(1, 3)
                .forEach(subject -> queue.enqueue(new Job(brief.kind(), subject, JobPriority.CONTEST, 7L, null)));
        queue.enqueue(new Job(brief.kind(), 20, JobPriority.PRACTICE, 8L, null));
        queue.enqueue(new Job(brief.kind(), 30, JobPriority.REJUDGE, 9L, null));
        try (var _ = workers(1)) {
            patiently(() -> jobs().isEmpty());
        }
        assertThat(log).containsExactly("job 1", "job 20", "job 2", "job 3", "job 30");
    }

    @Test
    void otherEntrantsStillComeBeforePracticeWhileOneRests() {
        queue.enqueue(new Job(brief.kind(), 1, JobPriority.CONTEST, 7L, null));
        queue.enqueue(new Job(brief.kind(), 2, JobPriority.PRACTICE, 7L, null));
        queue.enqueue(new Job(brief.kind(), 3, JobPriority.CONTEST, 8L, null));
        assertThat(Stream.generate(() ->
                                leases.claim(node, handlers.kinds(), List.of(), List.of(7L), JobPriority.BACKGROUND))
                        .limit(3)
                        .map(claim -> claim.orElseThrow().subjectId()))
                .containsExactly(3L, 2L, 1L);
    }

    @Test
    void ownersTakeTurnsEvenWhenOneHasLongBeenServed() {
        LongStream.rangeClosed(1, 8).forEach(subject -> enqueue(subject, 7));
        for (int i = 0; i < 3; i++) leases.finish(claim().orElseThrow(), () -> {});
        assertThat(claim().orElseThrow().subjectId()).isEqualTo(4);
        LongStream.rangeClosed(101, 103).forEach(subject -> enqueue(subject, 8));
        enqueue(201, 9);
        assertThat(drain()).containsExactly(5L, 101L, 201L, 6L, 102L, 7L, 103L, 8L);
    }

    @Test
    void aJudgeTakesOnlyLanguagesThatItHas() {
        queue.enqueue(new Job(brief.kind(), 1, JobPriority.REJUDGE, 7L, "cobol"));
        queue.enqueue(new Job(brief.kind(), 2, JobPriority.REJUDGE, 7L, "c"));
        assertThat(drain()).containsExactly(2L);
        assertThat(leases.claim(node, handlers.kinds(), List.of("cobol"), List.of(), JobPriority.BACKGROUND))
                .isPresent();
    }

    @Test
    void rivalsNeverClaimTheSameJob() throws Exception {
        transaction.executeWithoutResult(
                _ -> LongStream.range(0, 60).forEach(subject -> enqueue(subject, subject % 5)));
        List<Long> claimed = new ArrayList<>();
        try (var rivals = Executors.newVirtualThreadPerTaskExecutor()) {
            Callable<List<Long>> rival = this::drain;
            for (var share : rivals.invokeAll(List.of(rival, rival, rival, rival))) claimed.addAll(share.get());
        }
        assertThat(claimed).hasSize(60).doesNotHaveDuplicates();
    }

    @Test
    void aWorkerPausedPastItsLeaseIsReplacedAndItsLateResultRefused() {
        enqueue(1, 7);
        JobClaim paused = claim().orElseThrow();
        leases.expire();
        assertThat(claim()).as("while the lease holds").isEmpty();

        loseLease();
        JobClaim second = claim().orElseThrow();
        assertThatThrownBy(() -> leases.report(paused, () -> log.add("late")))
                .isInstanceOf(JobAttempt.Superseded.class);
        assertThatThrownBy(() -> leases.finish(paused, () -> log.add("late")))
                .isInstanceOf(JobAttempt.Superseded.class);
        leases.fail(paused, "late");
        leases.giveBack(paused);

        leases.finish(second, () -> log.add("second"));
        assertThatThrownBy(() -> leases.finish(second, () -> log.add("twice")))
                .isInstanceOf(JobAttempt.Superseded.class);
        assertThat(log).containsExactly("second");
    }

    @Test
    void aRenewedLeaseHolds() {
        enqueue(1, 7);
        JobClaim claim = claim().orElseThrow();
        letTimePass();
        leases.renew(claim);
        leases.expire();
        assertThat(jobs()).containsExactly("RUNNING 0");
    }

    @Test
    void aResultThatCannotBeStoredLeavesTheJob() {
        enqueue(1, 7);
        JobClaim claim = claim().orElseThrow();
        assertThatThrownBy(
                        () -> leases.finish(claim, () -> db.sql("select 1 / 0").query(_ -> {})))
                .hasMessageContaining("division by zero");
        assertThat(jobs()).containsExactly("RUNNING 0");
    }

    @Test
    void aJobThatKillsEveryWorkerIsSetAsideAfterThreeTriesAndCanBeRequeued() {
        enqueue(1, 7);
        for (int i = 0; i < 3; i++) {
            assertThat(claim()).isPresent();
            loseLease();
        }
        assertThat(claim()).isEmpty();
        assertThat(log).containsExactly("set aside 1: The judge stopped answering while it ran this job.");

        assertThat(new SetAsideJobs(db, handlers, notifications).requeue(null)).isEqualTo(1);
        assertThat(log).endsWith("requeued 1");
        assertThat(claim().orElseThrow().attempt()).isEqualTo(4);
        assertThat(jobs()).containsExactly("RUNNING 0");
    }

    @Test
    void aWorkerRetriesItsOwnFailure() {
        var tries = new AtomicInteger();
        brief.work = attempt -> {
            assertThat(attempt.slot()).isNotNull();
            if (tries.incrementAndGet() == 1) throw new SandboxException("The container died");
            attempt.finish(() -> log.add("done"));
        };
        enqueue(1, 7);
        try (var _ = workers(1)) {
            patiently(() -> jobs().isEmpty());
        }
        assertThat(tries).hasValue(2);
        assertThat(log).containsExactly("done");
    }

    @Test
    void aJudgeWhoseMachineIsBrokenGivesItsJobBackAndSaysWhy() {
        brief.work = attempt -> {
            attempt.toolchains().sandboxes().close();
            throw new SandboxException("The engine has gone");
        };
        enqueue(1, 7);
        enqueue(2, 7);
        try (var workers = workers(1)) {
            patiently(() -> workers.trouble().isPresent() && jobs().equals(List.of("WAITING 0", "WAITING 0")));
            assertThat(workers.trouble().orElseThrow()).startsWith("The sandbox does not work");
        }
    }

    @Test
    void aJudgeThatFreezesWhileItStoresAResultLosesItsLocks() {
        enqueue(1, 7);
        leases.finish(
                claim().orElseThrow(),
                () -> log.add(db.sql("show idle_in_transaction_session_timeout")
                        .query(String.class)
                        .single()));
        assertThat(log).containsExactly(JobLeases.LEASE.toSeconds() + "s");
    }

    @Test
    void aShutdownGivesJobsBackAtNoCost() {
        var release = new CompletableFuture<Void>();
        brief.work = _ -> release.join();
        enqueue(1, 7);
        try (var _ = workers(1)) {
            patiently(() -> jobs().equals(List.of("RUNNING 0")));
        }
        release.complete(null);
        assertThat(jobs()).containsExactly("WAITING 0");
    }

    @Test
    void aDrainingJudgeFinishesItsJobAndTakesNoOther() throws Exception {
        var release = new CompletableFuture<Void>();
        brief.work = _ -> release.join();
        enqueue(1, 7);
        try (var workers = workers(2)) {
            patiently(() -> jobs().equals(List.of("RUNNING 0")));
            workers.drain(Duration.ZERO);
            enqueue(2, 7);
            workers.wake();
            release.complete(null);
            workers.drain(Duration.ofMinutes(1));
            assertThat(jobs()).containsExactly("WAITING 0");
        }
    }

    @Test
    void anAdminPausesAndResumesAJudge() {
        judges.record(new JudgeRegistry.Node(node, JudgeRegistry.State.STARTING, "", 1, Map.of(), Set.of()));
        Client admin = signedIn(account(Role.ADMIN));
        enqueue(1, 7);
        try {
            admin.post("/admin/queue/pause", Map.of("judge", node.toString(), "paused", "true"));
            assertThat(admin.get("/admin/queue")
                            .html()
                            .select("[data-judge=" + node + "]")
                            .text())
                    .contains("Paused", "0 of 1 slot busy", "Resume");
            assertThat(claim()).isEmpty();

            admin.post("/admin/queue/pause", Map.of("judge", node.toString(), "paused", "false"));
            assertThat(claim()).isPresent();
        } finally {
            judges.forget(node);
        }
    }

    @Test
    void aLengthyJobGivesWayOnTheOnlySlot() {
        brief.work = attempt -> log.add("brief has a slot: " + (attempt.slot() != null));
        lengthy.work = attempt -> {
            assertThat(attempt.slot()).isNotNull();
            enqueue(2, 8);
            attempt.giveWay();
            log.add("lengthy has a slot: " + (attempt.slot() != null));
        };
        queue.enqueue(new Job(lengthy.kind(), 1, JobPriority.REJUDGE, 7L, null));
        try (var _ = workers(1)) {
            patiently(() -> jobs().isEmpty());
        }
        assertThat(log).containsExactly("brief has a slot: true", "lengthy has a slot: true");
    }

    @Test
    void lengthyJobsLeaveASlotFree() {
        var briefRan = new CompletableFuture<Void>();
        brief.work = _ -> briefRan.complete(null);
        lengthy.work = _ -> briefRan.join();
        queue.enqueue(new Job(lengthy.kind(), 1, JobPriority.CONTEST, 7L, null));
        queue.enqueue(new Job(lengthy.kind(), 2, JobPriority.CONTEST, 7L, null));
        enqueue(3, 8);
        try (var _ = workers(2)) {
            patiently(() -> jobs().isEmpty());
        }
        assertThat(briefRan).isDone();
    }

    @Test
    void aBackgroundJobStartsLastAndGivesWayToEveryOtherClassEvenToLengthyJobs() {
        lengthy.work = attempt -> {
            log.add("lengthy " + attempt.subjectId());
            if (attempt.subjectId() != 1) return;
            queue.enqueue(new Job(lengthy.kind(), 5, JobPriority.BACKGROUND, 8L, null));
            queue.enqueue(new Job(brief.kind(), 4, JobPriority.REJUDGE, 8L, null));
            queue.enqueue(new Job(lengthy.kind(), 3, JobPriority.PRACTICE, 8L, null));
            attempt.giveWay();
            log.add("1 goes on");
        };
        brief.work = attempt -> log.add("brief " + attempt.subjectId());
        queue.enqueue(new Job(lengthy.kind(), 1, JobPriority.BACKGROUND, 7L, null));
        enqueue(2, 7);
        try (var _ = workers(1)) {
            patiently(() -> jobs().isEmpty());
        }
        assertThat(log).containsExactly("brief 2", "lengthy 1", "lengthy 3", "brief 4", "1 goes on", "lengthy 5");
    }

    @Test
    void aBackgroundJobThatHasGivenWayKeepsNoLengthyJobFromAnIdleSlot() {
        var secondBegan = new CompletableFuture<Void>();
        var thirdRan = new CompletableFuture<Void>();
        lengthy.work = attempt -> {
            if (attempt.subjectId() == 1) {
                queue.enqueue(new Job(lengthy.kind(), 2, JobPriority.PRACTICE, 8L, null));
                attempt.giveWay();
            } else if (attempt.subjectId() == 2) {
                secondBegan.complete(null);
                thirdRan.join();
            } else thirdRan.complete(null);
        };
        queue.enqueue(new Job(lengthy.kind(), 1, JobPriority.BACKGROUND, 7L, null));
        try (var workers = workers(3)) {
            patiently(secondBegan::isDone);
            queue.enqueue(new Job(lengthy.kind(), 3, JobPriority.PRACTICE, 9L, null));
            workers.wake();
            patiently(() -> jobs().isEmpty());
        }
    }

    @Test
    void aBackgroundJobsWaitIsNotTheQueuesAge() {
        var all = new SetAsideJobs(db, handlers, notifications);
        long year = Duration.ofDays(365).toSeconds();
        queue.enqueue(new Job(brief.kind(), 1, JobPriority.BACKGROUND, 7L, null));
        String dueLongAgo = "update job set due_at = now() - interval '2 years' where kind like 'test-%'";
        db.sql(dueLongAgo).update();
        assertThat(all.counts().age()).isLessThan(year);
        enqueue(2, 7);
        db.sql(dueLongAgo).update();
        assertThat(all.counts().age()).isGreaterThan(year);
    }

    @Test
    void notificationsSurviveTheLossOfTheirConnection() {
        var woken = new AtomicInteger();
        try (var _ = notifications.subscribe("test", woken::incrementAndGet)) {
            patiently(() -> !db.sql("""
                            select pg_terminate_backend(pid) from pg_stat_activity
                            where datname = current_database() and query = 'listen gavel'""").query().singleColumn().isEmpty());
            patiently(() -> woken.get() > 0);
            int afterReconnecting = woken.get();
            notifications.publish("test");
            patiently(() -> woken.get() > afterReconnecting);
        }
    }

    private void enqueue(long subject, long owner) {
        queue.enqueue(new Job(brief.kind(), subject, JobPriority.REJUDGE, owner, null));
    }

    private Optional<JobClaim> claim() {
        return leases.claim(node, handlers.kinds(), List.of("c"), List.of(), JobPriority.BACKGROUND);
    }

    private List<Long> drain() {
        return Stream.generate(this::claim)
                .takeWhile(Optional::isPresent)
                .map(claim -> claim.orElseThrow().subjectId())
                .toList();
    }

    private void letTimePass() {
        db.sql("update job set due_at = now() - interval '1 minute' where kind like 'test-%'")
                .update();
    }

    private void loseLease() {
        letTimePass();
        leases.expire();
        letTimePass();
    }

    private List<String> jobs() {
        return db.sql("select state || ' ' || failures from job where kind like 'test-%'")
                .query(String.class)
                .list();
    }

    private Workers workers(int slots) {
        var settings = SandboxSettings.fromEnvironment().withRuntime(RuntimeKind.LOCAL);
        var toolchains = new Toolchains(Sandboxes.open(settings.withSlots(slots), _ -> {}), Languages.builtIn());
        var workers = new Workers(node, leases, handlers, toolchains, new SimpleMeterRegistry(), new SubmissionRush());
        workers.start();
        return workers;
    }

    private static void patiently(Callable<Boolean> condition) {
        await().atMost(Duration.ofMinutes(2)).until(condition);
    }

    private final class Handler implements JobHandler {
        private final String kind;
        private final boolean lengthy;
        private volatile Consumer<JobAttempt> work;

        Handler(String kind, boolean lengthy) {
            this.kind = kind;
            this.lengthy = lengthy;
        }

        @Override
        public String kind() {
            return kind;
        }

        @Override
        public boolean lengthy() {
            return lengthy;
        }

        @Override
        public void run(JobAttempt attempt) {
            work.accept(attempt);
        }

        @Override
        public void setAside(long subjectId, String reason) {
            log.add("set aside " + subjectId + ": " + reason);
        }

        @Override
        public void requeued(long subjectId) {
            log.add("requeued " + subjectId);
        }

        @Override
        public String page(long subjectId) {
            return "/";
        }
    }
}
