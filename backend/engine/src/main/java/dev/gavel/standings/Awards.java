package dev.gavel.standings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The function from a board to who wins what. It reads nothing but the board, so a frozen board's awards tell nothing
 * of the freeze. Only official entrants who have scored win by their results, and those who share a rank win alike.
 */
public final class Awards {
    private Awards() {}

    /**
     * The winner, each medal that is given, the winner of each category by name, each problem's first solve, and the
     * jury's own awards. All are listed, whether or not anybody has won them.
     */
    public static List<Award> of(Board board, AwardRules rules) {
        List<Award> awards = new ArrayList<>();
        awards.add(new Award(new Award.Winner(), ids(board, row -> row.rank() == 1 && contends(board, row))));
        Map<Long, Medal> medals = medals(board, rules);
        for (Medal medal : Medal.values()) {
            if (rules.count(medal) == 0) continue;
            awards.add(new Award(
                    new Award.Medallist(medal),
                    ids(board, row -> medals.get(row.entrant().id()) == medal)));
        }
        categoryLeaders(board)
                .forEach((category, leaders) -> awards.add(new Award(
                        new Award.CategoryWinner(category),
                        leaders.stream().map(row -> row.entrant().id()).toList())));
        for (int i = 0; i < board.columns().size(); i++) {
            int column = i;
            awards.add(new Award(
                    new Award.FirstSolve(board.columns().get(column).problem()),
                    ids(board, row -> board.firstToSolve(row, column))));
        }
        for (Award named : rules.named()) {
            Set<Long> chosen = Set.copyOf(named.entrants());
            awards.add(new Award(
                    named.kind(),
                    ids(board, row -> chosen.contains(row.entrant().id()))));
        }
        return List.copyOf(awards);
    }

    /**
     * The medallists by id, the best first. A tie across a boundary gives all of them the better medal, and uses up
     * places of the next one. It reads no row below the last medal.
     */
    public static Map<Long, Medal> medals(Board board, AwardRules rules) {
        Map<Long, Medal> medals = new LinkedHashMap<>();
        int rank = 0;
        int place = 0;
        for (BoardRow row : board.rows()) {
            if (!row.total().scored(board.rules())) break;
            if (!rules.mayWinMedal(row.entrant())) continue;
            if (row.rank() != rank) place = medals.size() + 1;
            rank = row.rank();
            Medal medal = rules.medalAt(place).orElse(null);
            if (medal == null) break;
            medals.put(row.entrant().id(), medal);
        }
        return Collections.unmodifiableMap(medals);
    }

    /** Every category on the board is a key. */
    static Map<String, List<BoardRow>> categoryLeaders(Board board) {
        Map<String, List<BoardRow>> categories = new TreeMap<>();
        for (BoardRow row : board.rows()) {
            if (row.entrant().category().isEmpty()) continue;
            List<BoardRow> leaders = categories.computeIfAbsent(row.entrant().category(), _ -> new ArrayList<>());
            if (contends(board, row) && (leaders.isEmpty() || leaders.getFirst().rank() == row.rank()))
                leaders.add(row);
        }
        return categories;
    }

    private static boolean contends(Board board, BoardRow row) {
        return row.entrant().ranked() && row.total().scored(board.rules());
    }

    private static List<Long> ids(Board board, Predicate<BoardRow> wins) {
        return board.rows().stream().filter(wins).map(row -> row.entrant().id()).toList();
    }
}
