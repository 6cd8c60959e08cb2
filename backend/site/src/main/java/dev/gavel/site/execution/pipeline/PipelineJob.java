package dev.gavel.site.execution.pipeline;

import dev.gavel.blob.Bundle;
import dev.gavel.pipeline.PipelineResult;
import dev.gavel.pipeline.PipelineRunner;
import dev.gavel.pipeline.SlotSource;
import dev.gavel.pipeline.document.PipelineSettings;
import dev.gavel.site.judge.JobAttempt;
import dev.gavel.site.judge.JobHandler;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Runs a stored document in its worker's one slot, and lets submissions go first between its steps. */
@Component
final class PipelineJob implements JobHandler {
    static final String KIND = "task";

    private static final Logger log = LoggerFactory.getLogger(PipelineJob.class);
    private static final Duration GIVE_WAY_EVERY = Duration.ofSeconds(1);

    private final SubmittedPipelines tasks;
    private final PipelineSettings settings;

    PipelineJob(SubmittedPipelines tasks, PipelineSettings settings) {
        this.tasks = tasks;
        this.settings = settings;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public boolean lengthy() {
        return true;
    }

    @Override
    public void run(JobAttempt attempt) {
        tasks.work(attempt.subjectId()).ifPresent(work -> run(attempt, work));
    }

    private void run(JobAttempt attempt, SubmittedPipelines.Work work) {
        long id = attempt.subjectId();
        PipelineRunner.Listener listener = work.wantsProgress()
                ? PipelineRunner.Listener.ofProgress(report -> attempt.report(() -> tasks.advance(id, report)))
                : PipelineRunner.Listener.NONE;
        PipelineResult completion = new PipelineRunner(attempt.toolchains().sandboxes(), settings)
                .run(work.document(), Bundle.EMPTY, yielding(attempt), listener);
        // First, so that of two attempts only the one whose report stands sends its files.
        attempt.finish(() -> tasks.finish(id, completion.report()));
        // The failure names an address that the user typed, which the log must not keep.
        completion.upload(_ -> log.warn("An upload of task {} failed", id));
    }

    private static SlotSource yielding(JobAttempt attempt) {
        AtomicLong since = new AtomicLong(System.nanoTime());
        return SlotSource.inTurn(() -> {
            if (System.nanoTime() - since.get() > GIVE_WAY_EVERY.toNanos()) {
                attempt.giveWay();
                since.set(System.nanoTime());
            }
            return attempt.slot();
        });
    }

    @Override
    public void setAside(long id, String reason) {
        tasks.giveUp(id, "The judge failed to run this task. An admin can see why on the queue's page.");
    }

    @Override
    public void requeued(long id) {
        tasks.reopen(id);
    }

    /** A task has no page. */
    @Override
    public String page(long id) {
        return "/api/docs";
    }
}
