package dev.gavel.site.ranking.rating;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
class RatingController {
    private static final int PAGE_SIZE = 50;

    private final Ratings ratings;
    private final RatingUpdater updater;
    private final Accounts accounts;
    private final ContestAccess access;
    private final AuditLog audit;

    RatingController(Ratings ratings, RatingUpdater updater, Accounts accounts, ContestAccess access, AuditLog audit) {
        this.ratings = ratings;
        this.updater = updater;
        this.accounts = accounts;
        this.access = access;
        this.audit = audit;
    }

    @GetMapping("/leaderboard/ratings")
    String leaderboard(
            @RequestParam(defaultValue = "1") int page, @AuthenticationPrincipal @Nullable Viewer viewer, Model model) {
        model.addAttribute("rated", ratings.leaderboard(new Paging(page, PAGE_SIZE)));
        if (viewer != null) ratings.of(viewer.id()).ifPresent(it -> model.addAttribute("mine", it));
        return "ranking/rating/leaderboard";
    }

    /** A part of the profile page; empty for someone who is not rated. */
    @GetMapping("/users/{name}/ratings")
    String history(@PathVariable String name, Model model) {
        Account account =
                accounts.find(name).orElseThrow(() -> RefusedException.notFound(Messages.text("ranking.no-user")));
        model.addAttribute("history", ratings.history(account.id()).reversed());
        ratings.of(account.id()).ifPresent(it -> model.addAttribute("rated", it));
        return "ranking/rating/history";
    }

    @GetMapping("/contests/{slug}/ratings")
    String changes(
            @PathVariable String slug,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            Model model) {
        ContestViewer contestViewer = access.contestViewer(slug, viewer);
        Contest contest = contestViewer.contest();
        var paging = new Paging(page, PAGE_SIZE);
        boolean counts = updater.counts(contest);
        boolean waits = counts && updater.waits(contest);
        model.addAttribute("contestViewer", contestViewer)
                .addAttribute("counts", counts)
                .addAttribute("waits", waits);
        model.addAttribute("changes", counts ? ratings.changes(contest.id(), paging) : paging.slice(List.of()));
        model.addAttribute("whyNone", whyNone(contestViewer, waits));
        return "ranking/rating/contest";
    }

    @PostMapping("/contests/{slug}/ratings")
    String recompute(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        ContestViewer contestViewer = access.jury(slug, viewer);
        updater.catchUp();
        audit.record(contestViewer, "Recomputed the ratings", "");
        if (updater.counts(contestViewer.contest()) && !updater.waits(contestViewer.contest())) {
            Flash.success(redirect, Messages.text("ranking.changes.recomputed"));
        }
        return "redirect:/contests/{slug}/ratings";
    }

    private static String whyNone(ContestViewer contestViewer, boolean waits) {
        Contest contest = contestViewer.contest();
        if (!contest.policy().rated()) return Messages.text("ranking.changes.none.unrated");
        if (!contest.format().sharesResults())
            return Messages.text(
                    "ranking.changes.none.private", contest.format().label());
        if (!contest.policy().spectators()) return Messages.text("ranking.changes.none.unwatched");
        if (!contest.settled(contestViewer.now())) return Messages.text("ranking.changes.none.unsettled");
        if (waits) return Messages.text("ranking.changes.none.unjudged");
        return Messages.text("ranking.changes.none.soon");
    }
}
