package dev.gavel.site.contest.settings;

import dev.gavel.blob.Blob;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.ReusedProblems;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.ServedFiles;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The PDF of all of a contest's statements, which BAPCtools uploads. It is for whoever may read every one of them. */
@Controller
class ProblemSetPdfController {
    /** Beside the problems' pages, so that a lockdown treats it as one of them. */
    static final String PDF = "/contests/{slug}/problems/all.pdf";

    private final ContestAccess access;
    private final Contests contests;
    private final ReusedProblems reuse;
    private final ServedFiles files;
    private final AuditLog audit;

    ProblemSetPdfController(
            ContestAccess access, Contests contests, ReusedProblems reuse, ServedFiles files, AuditLog audit) {
        this.access = access;
        this.contests = contests;
        this.reuse = reuse;
        this.files = files;
        this.audit = audit;
    }

    @GetMapping(PDF)
    ResponseEntity<Resource> show(@PathVariable String slug, @AuthenticationPrincipal @Nullable Viewer viewer) {
        ContestViewer reader = access.contestViewer(slug, viewer);
        Blob pdf = reader.contest().problemSetPdf();
        if (pdf == null || !reader.seesProblems() || !reuse.sealed(reader).isEmpty())
            throw RefusedException.notFound(Messages.text("contest.refusal.problem-missing"));
        return files.shown(pdf, slug + ".pdf");
    }

    @PostMapping("/contests/{slug}/settings/problems/pdf/remove")
    @Transactional
    String remove(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        ContestViewer manager = access.manager(slug, viewer);
        if (manager.contest().problemSetPdf() != null) {
            contests.setProblemSetPdf(manager.contest(), null);
            audit.record(manager, "Removed the problem set's PDF", "");
        }
        Flash.success(redirect, "The PDF is removed.");
        return "redirect:/contests/{slug}/settings/problems";
    }
}
