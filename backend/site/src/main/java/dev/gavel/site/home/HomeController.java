package dev.gavel.site.home;

import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.news.NewsItem;
import dev.gavel.site.news.NewsItems;
import dev.gavel.site.platform.branding.Site;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.ranking.leaderboard.Leaderboard;
import dev.gavel.site.ranking.leaderboard.LeaderboardPeriod;
import dev.gavel.statement.Markdown;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;

@Controller
class HomeController {
    private static final int ROWS = 6;
    private static final Paging NEWEST = new Paging(1, 3);

    private final ProblemSuggestions suggestions;
    private final Accounts accounts;
    private final Leaderboard leaderboard;
    private final UpcomingContests upcoming;
    private final NewsItems news;

    HomeController(
            ProblemSuggestions suggestions,
            Accounts accounts,
            Leaderboard leaderboard,
            UpcomingContests upcoming,
            NewsItems news) {
        this.suggestions = suggestions;
        this.accounts = accounts;
        this.leaderboard = leaderboard;
        this.upcoming = upcoming;
        this.news = news;
    }

    @GetMapping("/")
    String home(
            @AuthenticationPrincipal @Nullable Viewer viewer,
            @RequestAttribute(Site.ATTRIBUTE) Site site,
            Model model) {
        String frontHtml = Markdown.toHtml(site.branding().frontText(), "/");
        List<NewsItem> newest = news.page(NEWEST).items();
        model.addAttribute("frontHtml", frontHtml);
        model.addAttribute("news", newest);
        model.addAttribute(
                "hasFormulas",
                Markdown.hasFormulas(frontHtml) || newest.stream().anyMatch(NewsItem::hasFormulas));
        model.addAttribute("needsAdmin", !accounts.hasAdmin());
        model.addAttribute("ownContests", viewer == null ? List.of() : upcoming.of(viewer));
        model.addAttribute("openContests", upcoming.open(viewer));
        model.addAttribute("suggestions", suggestions.easiestUnsolved(viewer, ROWS));
        model.addAttribute(
                "leaders",
                leaderboard.standings(LeaderboardPeriod.WEEK).stream()
                        .limit(ROWS)
                        .toList());
        return "home/home";
    }
}
