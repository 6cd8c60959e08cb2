package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.standings.BoardVisibility;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The jury's ways into and out of the freeze. */
@Controller
@RequestMapping("/contests/{slug}")
class FreezeController {
    private final ContestAccess access;
    private final Contests contests;
    private final AuditLog audit;
    private final ContestCache contestCache;
    private final BoardRenderer renderer;

    FreezeController(
            ContestAccess access,
            Contests contests,
            AuditLog audit,
            ContestCache contestCache,
            BoardRenderer renderer) {
        this.access = access;
        this.contests = contests;
        this.audit = audit;
        this.contestCache = contestCache;
        this.renderer = renderer;
    }

    /** Brings the freeze forward to now, or takes an unfreeze back. */
    @PostMapping("/scoreboard/freeze")
    @Transactional
    String freeze(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        ContestViewer contestViewer = access.jury(slug, viewer);
        Contest contest = contestViewer.contest();
        if (!contestViewer.frozen()) {
            if (contest.unfrozenAt() != null) {
                contests.setUnfrozen(contest, false);
            } else if (contestViewer.phase() == Contest.Phase.RUNNING
                    && contest.format().has(ContestFormat.Setting.FREEZE)) {
                contests.reschedule(contest, times -> times.withFreeze(contestViewer.now()));
            } else {
                throw RefusedException.conflict("Only a running contest's board can be frozen.");
            }
            audit.record(contestViewer, "Froze the scoreboard", "");
        }
        Flash.success(redirect, "The scoreboard is frozen.");
        return "redirect:" + contest.path() + "/scoreboard";
    }

    @PostMapping("/scoreboard/unfreeze")
    @Transactional
    String unfreeze(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        ContestViewer contestViewer = access.jury(slug, viewer);
        if (contestViewer.frozen()) {
            contests.setUnfrozen(contestViewer.contest(), true);
            audit.record(contestViewer, "Unfroze the scoreboard", "");
            Flash.success(redirect, "The scoreboard is unfrozen: the true standings are public.");
        } else {
            Flash.error(redirect, "The scoreboard is not frozen.");
        }
        return "redirect:" + contestViewer.contest().path() + "/scoreboard";
    }

    @GetMapping("/resolver")
    String resolver(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        model.addAttribute("contestViewer", access.jury(slug, viewer));
        CachedContest cached = contestCache.find(slug).orElseThrow();
        model.addAttribute("head", renderer.head(cached, cached.board(BoardVisibility.FROZEN), false, ""));
        model.addAttribute("awardRules", cached.awardRules());
        return "contest/scoreboard/resolver";
    }

    @GetMapping("/resolver/steps")
    @ResponseBody
    ResolverData steps(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer) {
        access.jury(slug, viewer);
        return ResolverData.of(contestCache.find(slug).orElseThrow());
    }
}
