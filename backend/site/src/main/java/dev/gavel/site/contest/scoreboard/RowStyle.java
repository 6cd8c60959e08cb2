package dev.gavel.site.contest.scoreboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.contest.Entrant;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardRow;
import dev.gavel.standings.Medal;
import dev.gavel.standings.RankingRules;
import dev.gavel.standings.RowTotal;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a row is drawn. Its texts are empty where there is nothing to say.
 *
 * @param rank in brackets if the entrant takes none
 * @param medal the CSS class of its medal or, in a contest that gives none, of a place among the first three
 * @param metal the name of its medal
 * @param logo the address of its affiliation's logo; null in a contest that has no logos
 * @param profile the username of an individual
 * @param members the usernames of a team
 * @param badges the category, and why it takes no rank
 */
record RowStyle(
        long id,
        String rank,
        String medal,
        String metal,
        @Nullable String logo,
        String label,
        String name,
        String profile,
        String members,
        String affiliation,
        List<String> badges,
        String score,
        String penalty,
        List<CellStyle> faces) {
    static RowStyle of(CachedContest cached, Board board, BoardRow row, boolean compared) {
        Entrant entrant = cached.entrant(row);
        boolean ranked = row.entrant().ranked();
        String members =
                entrant.members().stream().map(Entrant.Member::username).collect(Collectors.joining(", "));
        boolean individual = !entrant.team() && entrant.members().size() == 1;
        String status = ranked
                ? ""
                : Messages.text(
                        "scoreboard.status." + row.entrant().status().name().toLowerCase(Locale.ROOT));
        String medal = compared ? medal(cached, board, row) : "";
        OrganizationLogos logos = cached.logos();
        return new RowStyle(
                entrant.id(),
                !compared ? "" : ranked ? String.valueOf(row.rank()) : "(" + row.rank() + ")",
                medal,
                medal.isEmpty() || !cached.awardRules().givesMedals()
                        ? ""
                        : Messages.text("script.awards.metal." + medal),
                compared && logos.any() ? logos.address(entrant.affiliation(), OrganizationLogos.FOR_A_ROW) : null,
                entrant.identity().label(),
                entrant.name(),
                individual ? members : "",
                individual ? "" : members,
                entrant.affiliation(),
                List.of(entrant.category(), status).stream()
                        .filter(badge -> !badge.isEmpty())
                        .toList(),
                score(board.rules(), row.total()),
                penalty(board.rules(), row.total()),
                IntStream.range(0, row.cells().size())
                        .mapToObj(i -> CellStyle.of(
                                board.rules(),
                                board.columns().get(i),
                                row.cells().get(i),
                                board.firstToSolve(row, i)))
                        .toList());
    }

    private static String medal(CachedContest cached, Board board, BoardRow row) {
        if (cached.awardRules().givesMedals()) {
            Medal won = cached.medals(board).get(row.entrant().id());
            return won == null ? "" : AwardStyle.cssClass(won);
        }
        boolean podium =
                row.entrant().ranked() && row.rank() <= 3 && row.total().scored(board.rules());
        return podium ? List.of("gold", "silver", "bronze").get(row.rank() - 1) : "";
    }

    static String score(RankingRules rules, RowTotal total) {
        return rules.byPoints() ? total.points().toPlainString() : String.valueOf(total.solved());
    }

    static String penalty(RankingRules rules, RowTotal total) {
        return rules.byPoints() ? "" : String.valueOf(total.penalty());
    }

    RowStyle withoutRank() {
        return new RowStyle(
                id, "", medal, metal, logo, label, name, profile, members, affiliation, badges, score, penalty, faces);
    }

    public String affiliationLink() {
        return "?affiliation=" + URLEncoder.encode(affiliation, UTF_8);
    }
}
