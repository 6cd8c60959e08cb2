package dev.gavel.site.contest.participation;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestQueries;
import dev.gavel.site.contest.EntrantTime;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class ContestListController {
    /**
     * @param until the viewer's own end while that is ahead, and then the last entrant's
     * @param mine whether the viewer is involved in it
     */
    record Row(Contest contest, Contest.Phase phase, Instant until, long entrants, boolean mine) {
        public String length() {
            return ContestOverview.words(contest.schedule().allowance());
        }
    }

    record Section(String heading, List<Row> rows) {}

    private static final int PAGE_SIZE = 50;

    private final ContestQueries contests;
    private final ContestAccess access;
    private final Clock clock;

    ContestListController(ContestQueries contests, ContestAccess access, Clock clock) {
        this.contests = contests;
        this.access = access;
        this.clock = clock;
    }

    /** Those that run, then those to come with the nearest first, then those that are over with the latest first. */
    @GetMapping("/contests")
    String list(
            @RequestParam(defaultValue = "1") int page,
            @RequestParam(defaultValue = "false") boolean mine,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            Model model) {
        Instant now = clock.instant();
        var paging = new Paging(page, PAGE_SIZE);
        Paged<Row> rows = paging.ofUncounted(
                contests.page(viewer, mine, now, Math.toIntExact(paging.offset()), PAGE_SIZE + 1).stream()
                        .map(listed -> row(listed, viewer, now))
                        .toList());
        List<Section> sections = Stream.of(
                        section(Messages.text("contest.list.running"), Contest.Phase.RUNNING, rows),
                        section(Messages.text("contest.list.coming"), Contest.Phase.COMING, rows),
                        section(Messages.text("contest.list.past"), Contest.Phase.OVER, rows))
                .filter(section -> !section.rows().isEmpty())
                .toList();
        model.addAttribute("rows", rows).addAttribute("sections", sections).addAttribute("mine", mine);
        return "contest/participation/list";
    }

    private Row row(ContestQueries.Listed listed, @Nullable Viewer viewer, Instant now) {
        Contest contest = listed.contest();
        Contest.Phase phase = contest.phase(now);
        EntrantTime own = access.contestViewer(
                        contest, listed.involved() && phase == Contest.Phase.RUNNING ? viewer : null, now)
                .time();
        return new Row(
                contest, phase, own.over(now) ? contest.overAt() : own.end(), listed.entrants(), listed.involved());
    }

    private static Section section(String heading, Contest.Phase phase, Paged<Row> rows) {
        return new Section(
                heading,
                rows.items().stream().filter(row -> row.phase() == phase).toList());
    }
}
