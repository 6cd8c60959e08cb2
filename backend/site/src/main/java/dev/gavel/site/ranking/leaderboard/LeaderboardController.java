package dev.gavel.site.ranking.leaderboard;

import dev.gavel.language.Language;
import dev.gavel.language.Languages;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class LeaderboardController {
    private static final int PAGE_SIZE = 50;

    private final Leaderboard leaderboard;
    private final BestTimes bestTimes;
    private final Profiles profiles;
    private final Accounts accounts;
    private final ProblemAccess problems;
    private final Languages languages;

    LeaderboardController(
            Leaderboard leaderboard,
            BestTimes bestTimes,
            Profiles profiles,
            Accounts accounts,
            ProblemAccess problems,
            Languages languages) {
        this.leaderboard = leaderboard;
        this.bestTimes = bestTimes;
        this.profiles = profiles;
        this.accounts = accounts;
        this.problems = problems;
        this.languages = languages;
    }

    @ModelAttribute("languageNames")
    Map<String, String> languageNames() {
        return languages.all().stream().collect(Collectors.toMap(Language::id, Language::name));
    }

    @GetMapping("/leaderboard")
    String leaderboard(
            @RequestParam(defaultValue = "all") LeaderboardPeriod period,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            Model model) {
        var paging = new Paging(page, PAGE_SIZE);
        SolverRanking ranking = leaderboard.ranking(period);
        model.addAttribute("period", period).addAttribute("periods", LeaderboardPeriod.values());
        model.addAttribute("standings", paging.slice(ranking.standings()));
        if (viewer != null) ranking.of(viewer.id()).ifPresent(it -> model.addAttribute("mine", it));
        return "ranking/leaderboard/board";
    }

    /** A whole page, or only its table when htmx asks. */
    @GetMapping("/problems/{slug}/best")
    String bestTimes(
            @PathVariable String slug,
            @RequestParam(defaultValue = "1") int page,
            @RequestHeader(name = "HX-Request", defaultValue = "false") boolean htmx,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            Model model) {
        Problem problem = problems.visible(slug, viewer);
        model.addAttribute("problem", problem);
        model.addAttribute("times", bestTimes.page(problem.id(), new Paging(page, PAGE_SIZE)));
        if (viewer != null) bestTimes.of(problem.id(), viewer.id()).ifPresent(it -> model.addAttribute("mine", it));
        return htmx ? "ranking/leaderboard/best :: times" : "ranking/leaderboard/best";
    }

    @GetMapping("/users/{name}")
    String profile(@PathVariable String name, Model model) {
        Account account =
                accounts.find(name).orElseThrow(() -> RefusedException.notFound(Messages.text("ranking.no-user")));
        model.addAttribute("account", account).addAttribute("profile", profiles.of(account.id()));
        leaderboard.ranking(LeaderboardPeriod.ALL).of(account.id()).ifPresent(it -> model.addAttribute("standing", it));
        return "ranking/leaderboard/profile";
    }
}
