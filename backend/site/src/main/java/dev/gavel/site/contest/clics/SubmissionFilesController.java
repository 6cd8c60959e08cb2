package dev.gavel.site.contest.clics;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** A submission's files as a zip, for the jury. */
@Controller
class SubmissionFilesController {
    private final ContestRuns runs;
    private final ContestAccess access;
    private final EventLogEraser eraser;

    SubmissionFilesController(ContestRuns runs, ContestAccess access, EventLogEraser eraser) {
        this.runs = runs;
        this.access = access;
        this.eraser = eraser;
    }

    @GetMapping("/api/contests/{slug}/submissions/{id}/files")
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
}
