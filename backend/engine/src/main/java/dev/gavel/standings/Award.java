package dev.gavel.standings;

import java.util.List;

/**
 * Something to be won, and who has won it on one board.
 *
 * @param entrants by id, in the board's order; empty while nobody has
 */
public record Award(Kind kind, List<Long> entrants) {
    /** What it is given for. */
    public sealed interface Kind {}

    public record Winner() implements Kind {}

    public record Medallist(Medal medal) implements Kind {}

    public record CategoryWinner(String category) implements Kind {}

    public record FirstSolve(BoardProblem problem) implements Kind {}

    /** One that the jury has made up. Its id stays when its citation is changed. */
    public record Named(long id, String citation) implements Kind {}

    public Award {
        entrants = List.copyOf(entrants);
    }

    /** In English, unless the jury wrote it. */
    public String citation() {
        return switch (kind) {
            case Winner _ -> "Contest winner";
            case Medallist(Medal medal) -> medal.metal() + " medal winner";
            case CategoryWinner(String category) -> "Winner of " + category;
            case FirstSolve(BoardProblem problem) -> "First to solve problem " + problem.label();
            case Named named -> named.citation();
        };
    }
}
