package dev.gavel.site.contest.roster;

import dev.gavel.site.contest.Contest;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A group's members against its contests, as far as one viewer may know the results. */
record Gradebook(List<Assignment> assignments, List<Group.Member> members) {
    /** The heading by which an import knows the export. */
    static final String AVERAGE = "Average %";

    /** @param score points, or under ICPC rules problems solved */
    record Grade(BigDecimal score, boolean submitted, boolean pending, boolean late) {}

    /**
     * @param due the accounts whose own deadline or, if there is none, whose own end has passed
     * @param most the full score; null if the contest has yet to start, or its results are hidden from the viewer
     * @param grades by account; those who are not on its board have none
     */
    record Assignment(
            Contest contest,
            boolean started,
            Set<Long> due,
            @Nullable BigDecimal most,
            Map<Long, Grade> grades) {
        /** Null too while it is {@link #awaited}. */
        public @Nullable Grade of(Group.Member member) {
            return awaited(member) ? null : grades.get(member.accountId());
        }

        /** Whether they have submitted nothing, and it is not yet due for them. */
        public boolean awaited(Group.Member member) {
            Grade grade = grades.get(member.accountId());
            return !due.contains(member.accountId()) && (grade == null || !grade.submitted());
        }
    }

    /** The mean percentage over the contests that can be graded. One that was missed is a zero once it is due for them. */
    public @Nullable BigDecimal average(Group.Member member) {
        BigDecimal sum = BigDecimal.ZERO;
        int count = 0;
        for (Assignment assignment : assignments) {
            BigDecimal most = assignment.most();
            if (most == null || most.signum() == 0 || assignment.awaited(member)) continue;
            Grade grade = assignment.of(member);
            count++;
            if (grade != null) sum = sum.add(grade.score().divide(most, MathContext.DECIMAL64));
        }
        return count == 0 ? null : sum.movePointRight(2).divide(BigDecimal.valueOf(count), 1, RoundingMode.HALF_UP);
    }

    SafeCsvWriter table() {
        List<Object> headings = new ArrayList<>(List.of("Username", "Name"));
        boolean withIds =
                members.stream().anyMatch(member -> !member.externalId().isEmpty());
        boolean withAddresses =
                members.stream().anyMatch(member -> !member.email().isEmpty());
        if (withIds) headings.add(RosterColumn.EXTERNAL_ID.label());
        if (withAddresses) headings.add(RosterColumn.EMAIL.label());
        for (Assignment assignment : assignments) {
            BigDecimal most = assignment.most();
            headings.add(assignment.contest().title() + (most == null ? "" : " (of " + most.toPlainString() + ")"));
        }
        headings.add(AVERAGE);
        var table = new SafeCsvWriter().row(headings);
        for (Group.Member member : members) {
            List<Object> cells = new ArrayList<>(List.of(member.username(), member.name()));
            if (withIds) cells.add(member.externalId());
            if (withAddresses) cells.add(member.email());
            for (Assignment assignment : assignments) {
                Grade grade = assignment.of(member);
                cells.add(grade == null ? "" : grade.score());
            }
            BigDecimal average = average(member);
            cells.add(average == null ? "" : average);
            table.row(cells);
        }
        return table;
    }
}
