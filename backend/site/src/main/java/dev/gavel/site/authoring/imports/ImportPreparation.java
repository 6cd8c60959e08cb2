package dev.gavel.site.authoring.imports;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.blob.DiskCache;
import dev.gavel.grading.Grader;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.imports.Packages;
import dev.gavel.sandbox.Slot;
import dev.gavel.site.judge.JobAttempt;
import dev.gavel.site.problem.ProblemVersions.Draft;
import dev.gavel.statement.Markdown;
import dev.gavel.statement.Statement;
import dev.gavel.statement.StatementConverter;
import dev.gavel.statement.StatementSource;
import dev.gavel.verify.TimeLimitFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The steps from an uploaded zip to a draft, for one attempt. They work in the judge's cache, and the database gets the
 * files last, so a package that is refused leaves none of them there.
 */
final class ImportPreparation {
    /** The package is readable but could not be judged. The message is for its author. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refusal(String message) {
            super(message);
        }
    }

    private static final int FILES_PER_STEP = 500;

    private final JobAttempt attempt;
    private final DiskCache cache;
    private final BlobStore database;
    private final Consumer<String> progress;
    private final List<String> warnings = new ArrayList<>();
    private String timeLimitBasis = "";

    ImportPreparation(JobAttempt attempt, BlobStore database, Consumer<String> progress) {
        this.attempt = attempt;
        this.cache = attempt.cache();
        this.database = database;
        this.progress = progress;
    }

    /** Nothing unless the upload is a collection of packages. */
    Optional<Packages.Contents> contents(PackageImport upload) {
        progress.accept("Reading the package");
        cache.fetch(upload.archive(), database);
        if (upload.parentId() != null) return Optional.empty();
        Optional<Packages.Contents> contents = Packages.contents(cache.path(upload.archive()), upload.fileName());
        if (upload.target().slug() != null
                && contents.filter(found -> found.members().size() > 1).isPresent()) {
            throw new Refusal(
                    "This holds several packages, which cannot share one short name. Upload it under Authoring with no short name.");
        }
        return contents;
    }

    ProblemPackage read(PackageImport upload) {
        return read(upload.archive(), upload.member(), upload.packageName());
    }

    ProblemPackage read(Blob archive, String member, String name) {
        cache.fetch(archive, database);
        return Packages.read(
                cache.path(archive).resolve(member),
                name,
                cache,
                attempt.toolchains().languages());
    }

    Draft draft(ProblemPackage read) {
        warnings.addAll(read.warnings());
        new Grader(attempt.toolchains())
                .juryFault(step("Building the validators"), read.plan())
                .ifPresent(fault -> {
                    throw new Refusal(fault);
                });
        Draft draft = PackageToVersion.of(read, withTimeLimit(read), this::convert, cache);
        List<Blob> blobs = List.copyOf(draft.blobs());
        for (int done = 0; done < blobs.size(); done++) {
            if (done % FILES_PER_STEP == 0) step("Storing the files (%d of %d)".formatted(done + 1, blobs.size()));
            database.copy(blobs.get(done), cache);
        }
        return draft;
    }

    /** A script that was written on the site is in no package, and must not be lost with the next upload. */
    Draft keepingScript(Draft draft, TestPlan current) {
        if (draft.plan().reportScript() != null || current.reportScript() == null) return draft;
        warnings.add("The package names no report script, so the problem keeps the report script that it had.");
        return draft.withPlan(draft.plan().withReportScript(current.reportScript()));
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Where the time limit comes from, if it was derived. */
    String timeLimitBasis() {
        return timeLimitBasis;
    }

    private TestPlan withTimeLimit(ProblemPackage read) {
        if (read.timeLimitGiven()) return read.plan();
        TimeLimitFinder.Derived derived = new TimeLimitFinder(attempt.toolchains())
                .derive(
                        attempt.slot(),
                        read.plan(),
                        read.timeRule(),
                        read.solutions(),
                        solution -> step("Timing " + solution.name() + " for the time limit"));
        warnings.addAll(derived.warnings());
        timeLimitBasis = derived.basis();
        return read.plan().withTimeLimit(derived.limit());
    }

    private Statement convert(StatementSource source) {
        Statement statement = new StatementConverter(cache).convert(step("Converting " + source.file()), source);
        Markdown.objection(statement.markdown()).ifPresent(objection -> {
            throw new Refusal(source.file() + ": " + objection);
        });
        warnings.addAll(statement.warnings());
        return statement;
    }

    /** Lets waiting submissions go first, and returns the slot to go on with. */
    private Slot step(String description) {
        progress.accept(description);
        attempt.giveWay();
        return attempt.slot();
    }
}
