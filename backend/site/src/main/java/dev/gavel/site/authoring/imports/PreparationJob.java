package dev.gavel.site.authoring.imports;

import dev.gavel.blob.BlobStore;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.site.judge.JobAttempt;
import dev.gavel.site.judge.JobHandler;
import dev.gavel.site.problem.ProblemVersions;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Makes the draft of a {@link PreparedPackage}, or stores the reason why not. */
@Component
class PreparationJob implements JobHandler {
    private final PreparedPackages packages;
    private final BlobStore blobs;

    PreparationJob(PreparedPackages packages, BlobStore blobs) {
        this.packages = packages;
        this.blobs = blobs;
    }

    @Override
    public String kind() {
        return PreparedPackages.JOB_KIND;
    }

    @Override
    public boolean lengthy() {
        return true;
    }

    @Override
    public void run(JobAttempt attempt) {
        long id = attempt.subjectId();
        PreparedPackages.Task task = packages.task(id).orElse(null);
        if (task == null) {
            attempt.finish(() -> {});
            return;
        }
        var preparation = new ImportPreparation(
                attempt, blobs, step -> attempt.report(() -> packages.update(id, PreparedPackage.State.RUNNING, step)));
        try {
            ProblemPackage read = preparation.read(task.archive(), "", task.name() + ".zip");
            Duration timeLimit = task.timeLimit();
            ProblemVersions.Draft draft = preparation.draft(timeLimit == null ? read : read.orTimeLimit(timeLimit));
            attempt.finish(() -> packages.ready(id, draft, preparation.timeLimitBasis(), preparation.warnings()));
        } catch (PackageException | ImportPreparation.Refusal fault) {
            attempt.finish(() -> packages.update(id, PreparedPackage.State.FAILED, String.valueOf(fault.getMessage())));
        }
    }

    @Override
    public void setAside(long subjectId, String reason) {
        packages.update(
                subjectId,
                PreparedPackage.State.FAILED,
                "The judge failed three times while reading it. An admin can see why and try it again.");
    }

    @Override
    public void requeued(long subjectId) {
        packages.update(subjectId, PreparedPackage.State.WAITING, "");
    }

    /** Its own preview opens only for whoever uploaded it. */
    @Override
    public String page(long subjectId) {
        return "/authoring/contests/import";
    }
}
