package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.standings.Award;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardProblem;
import dev.gavel.standings.Medal;
import java.util.List;
import java.util.Locale;

/**
 * How an award is announced, in the reader's language.
 *
 * @param medal its CSS class; empty unless it is a medal
 * @param winners the names of the first of them
 * @param more how many others have won it too
 */
record AwardStyle(String medal, String citation, List<String> winners, int more) {
    /** Under rules by points, thousands may share the first place. */
    private static final int MOST_NAMES = 100;

    /** Those that somebody has won, but for the winner of the only category, who is the champion anyway. */
    static List<Award> worthAnnouncing(Board board, List<Award> awards) {
        long categories = board.rows().stream()
                .filter(row -> row.entrant().ranked())
                .map(row -> row.entrant().category())
                .distinct()
                .count();
        return awards.stream()
                .filter(award -> !award.entrants().isEmpty())
                .filter(award -> categories > 1 || !(award.kind() instanceof Award.CategoryWinner))
                .toList();
    }

    static AwardStyle of(Award award, CachedContest cached) {
        List<String> names = award.entrants().stream()
                .limit(MOST_NAMES)
                .map(id -> cached.entrant(id).orElseThrow().name())
                .toList();
        String medal = award.kind() instanceof Award.Medallist(Medal won) ? cssClass(won) : "";
        return new AwardStyle(medal, citation(award), names, award.entrants().size() - names.size());
    }

    static String citation(Award award) {
        return switch (award.kind()) {
            case Award.Winner _ -> Messages.text("scoreboard.award.champion");
            case Award.Medallist(Medal medal) -> Messages.text("script.scoreboard.medal." + cssClass(medal));
            case Award.CategoryWinner(String category) -> Messages.text("scoreboard.award.category", category);
            case Award.FirstSolve(BoardProblem problem) -> Messages.text("scoreboard.award.first", problem.label());
            case Award.Named named -> named.citation();
        };
    }

    static String cssClass(Medal medal) {
        return medal.name().toLowerCase(Locale.ROOT);
    }
}
