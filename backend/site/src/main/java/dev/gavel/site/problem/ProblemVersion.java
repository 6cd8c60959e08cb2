package dev.gavel.site.problem;

import dev.gavel.counterexample.ProblemToSearch;
import dev.gavel.grading.plan.TestPlan;

/**
 * One state of a problem's statement and tests, which never changes.
 *
 * @param number counts the problem's versions from 1
 */
public record ProblemVersion(long id, long problemId, int number, TestPlan plan, ProblemPresentation presentation) {
    /** Whether it is of the kind for which failing inputs can be found. */
    public boolean searchable() {
        return ProblemToSearch.isBatch(plan);
    }
}
