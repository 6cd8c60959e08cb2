package dev.gavel.site.authoring.verification;

import dev.gavel.blob.BlobStore;
import dev.gavel.site.judge.JobAttempt;
import dev.gavel.site.judge.JobHandler;
import dev.gavel.site.judge.PacedAttempt;
import dev.gavel.verify.ProblemToVerify;
import dev.gavel.verify.VerificationReport;
import dev.gavel.verify.Verifier;
import java.time.Duration;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Verifies on one slot of a judge, and lets submissions go first between solutions. */
@Component
class VerificationJob implements JobHandler {
    private final class Worker extends PacedAttempt {
        private final long id;

        Worker(JobAttempt attempt) {
            super(attempt, Duration.ZERO);
            id = attempt.subjectId();
        }

        @Override
        public void progressed(String step, double share, Supplier<VerificationReport> soFar) {
            reportIfDue(() -> {
                VerificationReport report = soFar.get();
                return () -> verifications.progress(id, step, report);
            });
        }
    }

    private final VerificationRuns verifications;
    private final BlobStore blobs;

    VerificationJob(VerificationRuns verifications, BlobStore blobs) {
        this.verifications = verifications;
        this.blobs = blobs;
    }

    @Override
    public String kind() {
        return VerificationRuns.JOB_KIND;
    }

    @Override
    public boolean lengthy() {
        return true;
    }

    @Override
    public void run(JobAttempt attempt) {
        try {
            ProblemToVerify toVerify =
                    verifications.subjectOf(attempt.subjectId()).orElseThrow(PacedAttempt.Stopped::new);
            toVerify.blobs().forEach(blob -> attempt.cache().fetch(blob, blobs));
            VerificationReport report = new Verifier(attempt.toolchains(), new Worker(attempt), toVerify).verify();
            attempt.finish(() -> verifications.finish(attempt.subjectId(), report));
        } catch (PacedAttempt.Stopped _) {
            attempt.finish(() -> {});
        }
    }

    @Override
    public void setAside(long subjectId, String reason) {
        verifications.giveUp(subjectId, "The judge failed three times. An admin can see why on the queue's page.");
    }

    /** The subject is gone by then, and the job ends at once: its author verifies again. */
    @Override
    public void requeued(long subjectId) {}

    @Override
    public String page(long subjectId) {
        return verifications.pageOf(subjectId);
    }
}
