package dev.gavel.site.judge;

import dev.gavel.blob.DiskCache;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Slot;

/**
 * One try at a job, for the thread that runs it. If the job has meanwhile gone to another worker, {@link #report} and
 * {@link #finish} write nothing and throw {@link Superseded}, which a handler lets pass.
 */
public interface JobAttempt {
    long subjectId();

    /** The worker closes it. */
    Slot slot();

    Toolchains toolchains();

    /** The sandboxes' cache, into which the handler fetches the blobs that it needs. */
    DiskCache cache();

    /** Runs writes that tell of progress in one transaction, which does not wait for the disk. */
    void report(Runnable writes);

    /** Runs the writes that store the result, in the one transaction that also removes the job. */
    void finish(Runnable writes);

    /**
     * Lets jobs that are waiting, and are not {@link JobHandler#lengthy}, run first for a while. It may give up the slot:
     * call {@link #slot} again afterwards. A {@link JobPriority#BACKGROUND} job waits until no job of another class does.
     */
    void giveWay();

    /** The job is no longer this attempt's. */
    final class Superseded extends RuntimeException {
        Superseded() {
            super("The job has been taken from this attempt");
        }
    }
}
