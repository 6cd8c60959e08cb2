package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.contest.Entrant;
import dev.gavel.standings.Board;
import dev.gavel.standings.PublishedResults;
import dev.gavel.standings.RowTotal;
import java.util.Objects;
import java.util.regex.Pattern;

/** ICPC's {@code results.tsv}. */
final class ResultsTsv {
    /** The format has no quoting. */
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

    /** Where a spreadsheet would begin a formula, or at the start a quotation that runs on into the next cells. */
    private static final Pattern NEEDS_GUARD = Pattern.compile("^(?=\")|(?:^|(?<=[;,]))(?=[ \"']*+[=+\\-@＝＋－＠])");

    private ResultsTsv() {}

    static String of(CachedContest cached, Board board, PublishedResults.Style style) {
        var text = new StringBuilder("results\t1\n");
        for (PublishedResults.Line line : PublishedResults.of(board, cached.awardRules(), style)) {
            RowTotal total = line.row().total();
            text.append(String.join(
                            "\t",
                            cell(id(cached.entrant(line.row()))),
                            Objects.toString(line.rank(), ""),
                            line.award(),
                            Integer.toString(total.solved()),
                            Long.toString(total.penalty()),
                            Long.toString(total.lastSolve()),
                            line.winsCategory() ? cell(line.row().entrant().category()) : ""))
                    .append('\n');
        }
        return text.toString();
    }

    private static String id(Entrant entrant) {
        Entrant.Identity identity = entrant.identity();
        if (!identity.icpcId().isEmpty()) return identity.icpcId();
        return Objects.requireNonNullElse(identity.externalId(), entrant.label());
    }

    private static String cell(String text) {
        return NEEDS_GUARD.matcher(BREAKS.matcher(text).replaceAll(" ")).replaceAll("'");
    }
}
