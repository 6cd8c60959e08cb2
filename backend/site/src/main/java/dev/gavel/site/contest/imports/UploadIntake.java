package dev.gavel.site.contest.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.imports.ImportSettings;
import dev.gavel.site.authoring.imports.PreparedPackages;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.imports.files.ContestDescription;
import dev.gavel.site.contest.imports.files.ListedProblem;
import dev.gavel.site.contest.imports.files.Remarks;
import dev.gavel.site.contest.imports.plan.ImportSource;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.Throttle;
import dev.gavel.site.problem.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Takes in the files of a request, and sends the packages among them to the judges. */
@Component
class UploadIntake {
    /** Says what a form's files are, and returns the contest that is asked for, or an empty text. */
    interface Sorter {
        String sort(ReceivedForm form, SortedFiles files) throws IOException;
    }

    private static final int MAX_PER_HOUR = 600;

    private final BlobStore blobs;
    private final PreparedPackages packages;
    private final StoredImports stored;
    private final ImportSettings settings;
    private final ContestAccess access;
    private final ContestProblems problems;
    private final Throttle throttle = new Throttle(
            MAX_PER_HOUR,
            Duration.ofHours(1),
            "You can upload a contest's files at most " + MAX_PER_HOUR + " times an hour.");

    UploadIntake(
            BlobStore blobs,
            PreparedPackages packages,
            StoredImports stored,
            ImportSettings settings,
            ContestAccess access,
            ContestProblems problems) {
        this.blobs = blobs;
        this.packages = packages;
        this.stored = stored;
        this.settings = settings;
        this.access = access;
        this.problems = problems;
    }

    /** Takes any files, each by its name, and the field {@code contest}. Returns the import's secret. */
    String receive(HttpServletRequest request, Viewer uploader) throws IOException {
        return receive(request, uploader, (form, files) -> {
            String slug = form.field("contest").toLowerCase(Locale.ROOT);
            if (!slug.isEmpty() && !Problem.isSlug(slug)) {
                throw RefusedException.invalid(
                        "A short name has at most 64 of the characters a-z, 0-9, - and _, and starts with a letter or a digit.");
            }
            for (ReceivedForm.SentFile file : form.files()) files.add(file.name(), file.content());
            return slug;
        });
    }

    String receive(HttpServletRequest request, Viewer uploader, Sorter sorter) throws IOException {
        throttle.take(uploader.id());
        try (var form = new ReceivedForm()) {
            form.read(request, settings.maxUploadBytes());
            var files = new SortedFiles(form);
            String slug = sorter.sort(form, files);
            if (files.texts.isEmpty() && files.packages.isEmpty() && files.images.isEmpty()) {
                throw RefusedException.invalid(
                        "None of these is a contest's file. Gavel knows them by their names, such as contest.yaml,"
                                + " problems.yaml, teams.tsv and accounts.yaml.");
            }
            Map<String, Long> started = start(files, uploader, slug);
            List<ImportSource.StoredImage> images = files.images.values().stream()
                    .map(it -> new ImportSource.StoredImage(it.image(), blobs.put(it.content())))
                    .toList();
            return stored.add(uploader, new Upload(slug, files.texts, started, images, files.remarks.notes()));
        }
    }

    /** Stores the PDF that is this part of the form. */
    Blob receivePdf(HttpServletRequest request, Viewer uploader, String field) throws IOException {
        throttle.take(uploader.id());
        try (var form = new ReceivedForm()) {
            form.read(request, settings.maxUploadBytes());
            Path file = form.required(field).content();
            try (InputStream content = Files.newInputStream(file)) {
                if (!new String(content.readNBytes(5), ISO_8859_1).equals("%PDF-"))
                    throw RefusedException.invalid("The problem set must be a PDF.");
            }
            return blobs.put(file);
        }
    }

    /** A package takes a judge a while, so none is sent if the import is bound to fail. */
    private Map<String, Long> start(SortedFiles files, Viewer uploader, String slug) {
        Map<String, Long> ids = new LinkedHashMap<>();
        if (files.packages.isEmpty()) return ids;
        var remarks = new Remarks();
        List<ListedProblem> list = ContestDescription.read(files.texts, remarks).problems();
        if (remarks.hasErrors()) return ids;
        for (SortedFiles.PackageZip zip : files.packages.values()) {
            Optional<ListedProblem> owner = ListedProblem.ownerOf(zip.name(), list);
            if (owner.isEmpty() && !list.isEmpty()) {
                files.remarks.note(
                        "Packages that are left out, because the list of problems does not name them", zip.path());
                continue;
            }
            Duration timeLimit = owner.map(ListedProblem::timeLimit)
                    .or(() -> listedEarlier(slug, uploader, zip.name()))
                    .orElse(null);
            ids.put(zip.path(), packages.start(uploader, zip.name(), blobs.put(zip.zip()), timeLimit, zip.warnings()));
        }
        return ids;
    }

    /** The time limit that an earlier import has listed for this package's problem. */
    private Optional<Duration> listedEarlier(String slug, Viewer uploader, String packageName) {
        return access.find(slug, uploader)
                .filter(ContestViewer::manager)
                .flatMap(manager -> problems.listedTimeLimit(
                        manager.contestId(),
                        ListedProblem.ofPackage("", packageName).id()));
    }
}
