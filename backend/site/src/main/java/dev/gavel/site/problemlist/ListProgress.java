package dev.gavel.site.problemlist;

import dev.gavel.site.problem.SolveStatistics.Progress;
import java.util.List;
import java.util.Map;

/**
 * How far one person is with some problems.
 *
 * @param tried how many they have submitted to without solving
 */
record ListProgress(int solved, int tried, int total) {
    static ListProgress of(List<Long> problemIds, Map<Long, Progress> progress) {
        int solved = 0;
        int tried = 0;
        for (Long id : problemIds) {
            if (progress.get(id) == Progress.SOLVED) solved++;
            if (progress.get(id) == Progress.ATTEMPTED) tried++;
        }
        return new ListProgress(solved, tried, problemIds.size());
    }

    public boolean complete() {
        return total > 0 && solved == total;
    }

    public boolean begun() {
        return solved + tried > 0;
    }
}
