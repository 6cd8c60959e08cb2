package dev.gavel.site.contest.clics;

import static dev.gavel.site.contest.clics.ClicsPaths.CONTEST;
import static dev.gavel.site.contest.clics.ClicsPaths.DOMJUDGE_CONTEST;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Base64;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** A submission's files, for the jury. */
@Controller
class SubmissionFilesController {
    record SourceFile(String submissionId, String filename, String source) {}

    private final ContestRuns runs;
    private final ContestAccess access;
    private final EventLogEraser eraser;

    SubmissionFilesController(ContestRuns runs, ContestAccess access, EventLogEraser eraser) {
        this.runs = runs;
        this.access = access;
        this.eraser = eraser;
    }

    @GetMapping({CONTEST + "/submissions/{id}/files", DOMJUDGE_CONTEST + "/submissions/{id}/files"})
    void files(
            @PathVariable String slug,
            @PathVariable long id,
            @AuthenticationPrincipal Viewer viewer,
            HttpServletResponse response)
            throws IOException {
        long contestId = access.jury(slug, viewer).contestId();
        var files = runs.sourceFiles(contestId, id);
        if (files.isEmpty() && eraser.runsWithoutSource(contestId).contains(id)) {
            throw RefusedException.gone("The source was erased together with the account that sent it.");
        }
        if (files.isEmpty()) throw RefusedException.notFound("There is no such source.");
        response.setContentType("application/zip");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=files.zip");
        try (var zip = new ZipOutputStream(response.getOutputStream())) {
            for (var file : files) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
    }

    /** As DOMjudge gives them, in base64. A run without a source has none, so that a download of all goes on. */
    @GetMapping(DOMJUDGE_CONTEST + "/submissions/{id}/source-code")
    ResponseEntity<byte[]> sourceCode(
            @PathVariable String slug, @PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        long contestId = access.jury(slug, viewer).contestId();
        if (runs.find(contestId, id).isEmpty()) throw RefusedException.notFound("There is no such submission.");
        return ClicsReplies.json(runs.sourceFiles(contestId, id).stream()
                .map(file -> new SourceFile(
                        Long.toString(id), file.getKey(), Base64.getEncoder().encodeToString(file.getValue())))
                .toList());
    }
}
