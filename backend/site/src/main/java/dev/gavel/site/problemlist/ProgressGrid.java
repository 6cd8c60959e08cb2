package dev.gavel.site.problemlist;

import dev.gavel.site.contest.roster.Group;
import dev.gavel.site.contest.roster.SafeCsvWriter;
import dev.gavel.site.problem.Problem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A group's members by a list's problems. */
record ProgressGrid(List<ShownList.Chapter> chapters, List<Column> columns, List<Row> rows) {
    /** @param solved by how many of all the members */
    record Column(String chapter, int number, Problem problem, boolean opensChapter, int solved) {}

    /** The bits are those of the columns. A problem that is solved is not also tried. */
    record Row(Group.Member member, BitSet solved, BitSet tried) {
        public int solvedCount() {
            return solved.cardinality();
        }

        public int triedCount() {
            return tried.cardinality();
        }
    }

    /** @param submissions the address of the member's submissions to the problem */
    record Cell(boolean solved, boolean tried, boolean opensChapter, String submissions) {}

    public List<Cell> cells(Row row) {
        // Neither a username nor a slug has a character that an address must escape.
        String address = "/submissions?user=" + row.member.username() + "&problem=";
        return IntStream.range(0, columns.size())
                .mapToObj(i -> new Cell(
                        row.solved.get(i),
                        row.tried.get(i),
                        columns.get(i).opensChapter,
                        address + columns.get(i).problem.slug()))
                .toList();
    }

    public long solvedCount() {
        return rows.stream().mapToLong(Row::solvedCount).sum();
    }

    /** Those who have solved as many stay in the order of their names. */
    List<Row> mostSolvedFirst() {
        return rows.stream()
                .sorted(Comparator.comparingInt(Row::solvedCount).reversed())
                .toList();
    }

    /** A cell is 1 for solved, 0 for tried and otherwise empty, so that a spreadsheet can add cells up. */
    SafeCsvWriter csv() {
        List<String> heading = new ArrayList<>(List.of("username", "name", "external id", "solved", "tried"));
        for (Column column : columns) {
            heading.add((column.chapter.isEmpty() ? "" : column.chapter + ": ") + column.problem.slug());
        }
        SafeCsvWriter csv = new SafeCsvWriter().row(heading);
        for (Row row : rows) {
            List<Object> cells = new ArrayList<>(List.of(
                    row.member.username(),
                    row.member.name(),
                    row.member.externalId(),
                    row.solvedCount(),
                    row.triedCount()));
            for (int i = 0; i < columns.size(); i++) cells.add(row.solved.get(i) ? 1 : row.tried.get(i) ? 0 : "");
            csv.row(cells);
        }
        return csv;
    }
}
