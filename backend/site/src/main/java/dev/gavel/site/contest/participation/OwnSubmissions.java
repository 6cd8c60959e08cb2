package dev.gavel.site.contest.participation;

import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Language;
import dev.gavel.language.Languages;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.standings.BoardCell;
import dev.gavel.standings.BoardSetup;
import dev.gavel.standings.BoardVisibility;
import dev.gavel.standings.RunScore;
import dev.gavel.standings.Standings;
import dev.gavel.units.DurationText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What a viewer and their team have sent in a contest. */
@Component
class OwnSubmissions {
    /**
     * @param result as it counts, with the jury's ruling
     * @param contestTime null off the board
     * @param remark may be empty
     */
    record Sent(
            long id,
            String username,
            @Nullable ContestProblem problem,
            String language,
            Instant at,
            @Nullable String contestTime,
            RunScore result,
            String remark) {
        public String score() {
            BigDecimal score = result.score();
            BigDecimal most = result.maxScore();
            return score == null ? "" : plain(score) + (most == null ? "" : " / " + plain(most));
        }

        private static String plain(BigDecimal number) {
            return number.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
        }
    }

    private final JdbcClient jdbc;
    private final ContestProblems problems;
    private final ContestRuns runs;
    private final Languages languages;

    OwnSubmissions(JdbcClient jdbc, ContestProblems problems, ContestRuns runs, Languages languages) {
        this.jdbc = jdbc;
        this.problems = problems;
        this.runs = runs;
        this.languages = languages;
    }

    /** The problems that the viewer sees, each with the viewer's own state. */
    List<ContestOverview.Line> lines(ContestViewer contestViewer) {
        if (!contestViewer.seesProblems()) return List.of();
        List<ContestProblem> all = problems.of(contestViewer.contest().id());
        Map<Long, BoardCell> cells = cells(contestViewer, all);
        List<Long> practised = contestViewer.viewer() == null
                ? List.of()
                : jdbc.sql("""
                        select distinct problem_id from submission s where contest_id = ? and account_id = ? and solved
                            and not exists (select from contest_run where submission_id = s.id)""")
                        .params(
                                contestViewer.contest().id(),
                                contestViewer.account().id())
                        .query((row, _) -> row.getLong(1))
                        .list();
        return all.stream()
                .map(it -> new ContestOverview.Line(
                        it,
                        cells.getOrDefault(it.id(), BoardCell.UNTRIED),
                        it.problemId() != null && practised.contains(it.problemId())))
                .toList();
    }

    /** Newest first. */
    Paged<Sent> page(ContestViewer contestViewer, Paging paging) {
        List<ContestProblem> all = problems.of(contestViewer.contest().id());
        Entrant entrant = contestViewer.entrant();
        Map<Long, ContestRun> own = new HashMap<>();
        if (entrant != null) {
            for (ContestRun run : runs.ofEntrant(entrant.id())) {
                if (run.submissionId() != null) own.put(run.submissionId(), run);
            }
        }
        return paging.ofUncounted(jdbc.sql("""
                        select s.*, username from submission s join account a on a.id = account_id
                        where s.id = any(?) or (contest_id = ? and account_id = ?)
                        order by s.id desc offset ? limit ?""")
                .param(own.keySet().toArray(Long[]::new))
                .params(contestViewer.contest().id(), contestViewer.account().id(), paging.offset(), paging.size() + 1)
                .query((row, _) -> read(row, contestViewer, all, own.get(row.getLong("id"))))
                .list());
    }

    private Map<Long, BoardCell> cells(ContestViewer contestViewer, List<ContestProblem> all) {
        Entrant entrant = contestViewer.entrant();
        if (entrant == null) return Map.of();
        Contest contest = contestViewer.contest();
        BoardSetup setup = contest.setup(all);
        var counted = runs.ofEntrant(entrant.id()).stream()
                .filter(run -> !run.ignored())
                .map(ContestRun::forStandings)
                .toList();
        List<BoardCell> cells = Standings.of(
                        setup, List.of(contest.forStandings(entrant)), counted, BoardVisibility.own(entrant.id()))
                .rows()
                .getFirst()
                .cells();
        return IntStream.range(0, cells.size())
                .boxed()
                .collect(Collectors.toMap(i -> setup.problems().get(i).id(), cells::get));
    }

    private Sent read(ResultSet row, ContestViewer contestViewer, List<ContestProblem> all, @Nullable ContestRun run)
            throws SQLException {
        Long problemId = row.getLong("problem_id");
        String language = row.getString("language");
        String verdict = row.getString("verdict");
        Instant at = SqlTimes.instant(row, "submitted_at");
        Instant start = contestViewer.ownStart();
        return new Sent(
                row.getLong("id"),
                row.getString("username"),
                all.stream()
                        .filter(it -> problemId.equals(it.problemId()))
                        .findFirst()
                        .orElse(null),
                languages.find(language).map(Language::name).orElse(language),
                at,
                run == null
                                || start == null
                                || at.isBefore(start)
                                || !contestViewer.contest().format().againstTheClock()
                        ? null
                        : DurationText.digits(Duration.between(start, at)),
                run != null
                        ? run.result()
                        : new RunScore(
                                verdict == null ? null : Verdict.valueOf(verdict),
                                row.getBigDecimal("score"),
                                row.getBigDecimal("max_score"),
                                Map.of()),
                remark(contestViewer, run));
    }

    private static String remark(ContestViewer contestViewer, @Nullable ContestRun run) {
        if (run == null) return Messages.text("contest.run.off-board");
        if (run.ignored()) return Messages.text("contest.run.ignored");
        if (!contestViewer.time().includes(run.receivedAt())) return Messages.text("contest.run.outside");
        return run.ruling() == null ? "" : Messages.text("contest.run.by-jury");
    }
}
