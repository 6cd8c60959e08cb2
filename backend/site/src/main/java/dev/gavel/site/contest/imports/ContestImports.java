package dev.gavel.site.contest.imports;

import static java.util.Objects.requireNonNull;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.imports.PreparedPackage;
import dev.gavel.site.authoring.imports.PreparedPackages;
import dev.gavel.site.contest.imports.files.ContestDescription;
import dev.gavel.site.contest.imports.files.Remarks;
import dev.gavel.site.contest.imports.plan.ContestImporter;
import dev.gavel.site.contest.imports.plan.FilePasswords;
import dev.gavel.site.contest.imports.plan.ImportChoices;
import dev.gavel.site.contest.imports.plan.ImportOutcome;
import dev.gavel.site.contest.imports.plan.ImportPreview;
import dev.gavel.site.contest.imports.plan.ImportSource;
import dev.gavel.site.judge.JudgeRegistry;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes an upload from its arrival to its contest. */
@Component
class ContestImports {
    private static final Duration HASHING_AT_ONCE = Duration.ofSeconds(2);

    private final StoredImports stored;
    private final PreparedPackages packages;
    private final FilePasswords passwords;
    private final ContestImporter importer;
    private final JudgeRegistry judges;
    private final TransactionTemplate transaction;

    ContestImports(
            StoredImports stored,
            PreparedPackages packages,
            FilePasswords passwords,
            ContestImporter importer,
            JudgeRegistry judges,
            TransactionTemplate transaction) {
        this.stored = stored;
        this.packages = packages;
        this.passwords = passwords;
        this.importer = importer;
        this.judges = judges;
        this.transaction = transaction;
    }

    /** Does a little of the work that is left, and says how far it is then. */
    ImportState advance(String secret, Viewer viewer) {
        StoredImports.Stored row = stored.get(secret, viewer);
        Upload upload = row.upload();
        if (upload == null) return new ImportState.Imported(row.imported());
        var remarks = new Remarks();
        ImportSource source = read(upload, row, remarks);
        // What is missing for a fault of the files would only show as more errors.
        if (remarks.hasErrors())
            return new ImportState.Ready(new ImportPreview(
                    upload.slug(), "", List.of(), remarks.errors(), remarks.notes(), List.of(), List.of(), List.of()));
        return work(secret, viewer, source)
                .orElseGet(() -> new ImportState.Ready(importer.preview(source, viewer, remarks)));
    }

    /** Nothing if it was imported before. Refuses, and changes nothing, unless all of it can be imported now. */
    Optional<ImportOutcome> confirm(String secret, Viewer viewer, ImportChoices choices) {
        return requireNonNull(transaction.execute(_ -> {
            StoredImports.Stored row = stored.lock(secret, viewer);
            Upload upload = row.upload();
            if (upload == null) return Optional.empty();
            var remarks = new Remarks();
            ImportSource source = read(upload, row, remarks);
            if (remarks.hasErrors()) throw RefusedException.invalid(String.join("\n", remarks.errors()));
            if (!source.packages().stream().allMatch(it -> it.prepared().ended())
                    || !passwords.wereChecked(viewer, source))
                throw RefusedException.conflict("The import is not ready. Wait for its preview.");
            ImportOutcome outcome = importer.apply(source, viewer, remarks, choices);
            stored.markImported(secret, outcome.contest().slug());
            return Optional.of(outcome);
        }));
    }

    private ImportSource read(Upload upload, StoredImports.Stored row, Remarks remarks) {
        upload.notes().forEach(remarks::note);
        return new ImportSource(
                upload.slug(),
                ContestDescription.read(upload.files(), remarks),
                upload.packages().entrySet().stream()
                        .map(it -> new ImportSource.NamedPackage(it.getKey(), packages.get(it.getValue())))
                        .toList(),
                upload.images(),
                row.passwords());
    }

    /** Nothing if there was nothing left to do. */
    private Optional<ImportState> work(String secret, Viewer viewer, ImportSource source) {
        FilePasswords.Progress hashed =
                passwords.check(viewer, source.description().accounts(), source.passwords(), HASHING_AT_ONCE);
        List<PreparedPackage> open = source.packages().stream()
                .map(ImportSource.NamedPackage::prepared)
                .filter(it -> !it.ended())
                .toList();
        if (!hashed.added().isEmpty()) {
            stored.addPasswords(secret, hashed.added());
            int done = hashed.total() - hashed.left();
            return Optional.of(new ImportState.Working(
                    "Checking the passwords (%d of %d)".formatted(done, hashed.total()),
                    100 * done / hashed.total(),
                    false));
        }
        if (open.isEmpty()) return Optional.empty();
        boolean lacksJudge = judges.availability() == JudgeRegistry.Availability.NO_JUDGE;
        String step = open.stream()
                .filter(it -> it.state() == PreparedPackage.State.RUNNING)
                .map(it -> it.name() + ": " + it.message())
                .findFirst()
                .orElse(
                        lacksJudge
                                ? "No judge is running. The packages are read when one is"
                                : "Waiting for a judge to read the packages");
        return Optional.of(new ImportState.Working(
                step, 100 - 100 * open.size() / source.packages().size(), lacksJudge));
    }
}
