package dev.gavel.site.problem;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.grading.kind.SubmittedOutputs;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** Hands out the inputs of an output-only problem. Those of any other kind are secret. */
@Controller
class TestInputController {
    private final ProblemAccess access;
    private final ProblemVersions versions;
    private final BlobStore blobs;

    TestInputController(ProblemAccess access, ProblemVersions versions, BlobStore blobs) {
        this.access = access;
        this.versions = versions;
        this.blobs = blobs;
    }

    @GetMapping("/problems/{slug}/inputs.zip")
    void inputs(
            @PathVariable String slug, @AuthenticationPrincipal @Nullable Viewer viewer, HttpServletResponse response)
            throws IOException {
        Problem problem = access.visible(slug, viewer);
        TestPlan plan = versions.currentOf(problem).plan();
        if (plan.kind().takesProgram()) throw RefusedException.notFound(Messages.text("problem.inputs-secret"));
        response.setContentType("application/zip");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment()
                        .filename(problem.slug() + "-inputs.zip")
                        .build()
                        .toString());
        // Left open on a failure: closing it would pass off some of the inputs as all of them.
        var zip = new ZipOutputStream(new BufferedOutputStream(response.getOutputStream()));
        zip.setLevel(Deflater.BEST_SPEED);
        for (var test : SubmittedOutputs.tests(plan).entrySet()) {
            add(zip, test.getKey() + ".in", test.getValue().input());
            for (var file : test.getValue().files().files().entrySet())
                add(
                        zip,
                        test.getKey() + ".files/" + file.getKey(),
                        file.getValue().blob());
        }
        zip.close();
    }

    private void add(ZipOutputStream zip, String name, Blob content) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        try (InputStream in = blobs.open(content)) {
            in.transferTo(zip);
        }
    }
}
