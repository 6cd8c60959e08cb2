package dev.gavel.site.problem;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Who may see and who may manage a problem. Admins manage all and authors those that they own or co-author; everyone
 * sees those that are published and those that they manage. A null viewer is a visitor.
 */
@Component
public class ProblemAccess {
    private final Problems problems;
    private final ContestProblemAccess contestAccess;
    private final ProblemIndexCache indexCache;
    private final JdbcClient jdbc;

    ProblemAccess(
            Problems problems, ContestProblemAccess contestAccess, ProblemIndexCache indexCache, JdbcClient jdbc) {
        this.problems = problems;
        this.contestAccess = contestAccess;
        this.indexCache = indexCache;
        this.jdbc = jdbc;
    }

    /**
     * Answers 404 for a hidden problem exactly as for one that does not exist. One that the viewer may read only
     * through a contest comes without its tags and difficulty, which are hints.
     */
    public Problem visible(String slug, @Nullable Viewer viewer) {
        return problems.find(slug)
                .flatMap(problem -> maySee(problem, viewer)
                        ? Optional.of(problem)
                        : contestAccess.pageOf(problem, viewer).map(_ -> problem.withoutHints()))
                .orElseThrow(() -> RefusedException.notFound(Messages.text("problem.missing")));
    }

    /** Answers as {@link #visible} does, and 403 for a problem that the viewer can only see. */
    public Problem managed(String slug, @Nullable Viewer viewer) {
        Problem problem = visible(slug, viewer);
        if (!mayManage(problem, viewer)) {
            throw RefusedException.forbidden(Messages.text("problem.not-manager"));
        }
        return problem;
    }

    /** Whether {@link #visible} would give it. */
    public boolean mayRead(Problem problem, @Nullable Viewer viewer) {
        return maySee(problem, viewer) || contestAccess.pageOf(problem, viewer).isPresent();
    }

    /** Whether it is in the viewer's archive, with its submissions. */
    public boolean maySee(Problem problem, @Nullable Viewer viewer) {
        return problem.published() || mayManage(problem, viewer);
    }

    /** Whoever may is the problem's staff. */
    public boolean mayManage(Problem problem, @Nullable Viewer viewer) {
        if (viewer == null) return false;
        return viewer.isAdmin()
                || (viewer.isAuthor()
                        && (Long.valueOf(viewer.id()).equals(problem.ownerId())
                                || problem.coAuthorIds().contains(viewer.id())));
    }

    /** Of all that the viewer {@link #mayManage may manage}. */
    public List<Long> managedIds(Viewer viewer) {
        return jdbc.sql("select id from problem where " + managedSql(viewer))
                .query((row, _) -> row.getLong(1))
                .list();
    }

    /** Of those with this title, in any language or letter case, that the viewer {@link #maySee may see}. */
    public List<Long> visibleIdsWithTitle(String title, @Nullable Viewer viewer) {
        return indexCache.current().titled(title).stream()
                .filter(problem -> maySee(problem, viewer))
                .map(Problem::id)
                .toList();
    }

    /**
     * A whole SQL query, without parameters, for the ids of those that the viewer may not {@linkplain #maySee see}. It is
     * for a list that must leave them out before it cuts its page, and cannot spare a statement to fetch them.
     */
    public String hiddenIdsQuery(@Nullable Viewer viewer) {
        return "select id from problem where not " + visibleSql(viewer);
    }

    /** {@link #maySee} as a condition on the table {@code problem}. */
    private static String visibleSql(@Nullable Viewer viewer) {
        return "(published or " + managedSql(viewer) + ")";
    }

    /** {@link #mayManage} likewise. */
    private static String managedSql(@Nullable Viewer viewer) {
        if (viewer == null || !viewer.isAuthor()) return "false";
        return viewer.isAdmin()
                ? "true"
                : "(owner_id is not distinct from %1$s or %1$s = any (co_author_ids))".formatted(viewer.id());
    }
}
