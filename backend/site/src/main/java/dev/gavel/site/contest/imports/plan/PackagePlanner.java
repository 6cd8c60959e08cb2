package dev.gavel.site.contest.imports.plan;

import dev.gavel.grading.plan.TestPlan;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.imports.PreparedPackage;
import dev.gavel.site.authoring.imports.PreparedPackages;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.imports.files.ListedContest;
import dev.gavel.site.contest.imports.files.ListedProblem;
import dev.gavel.site.contest.settings.ProblemCompatibility;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongConsumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Decides which of the site's problems a package becomes. It revises only the one that has its place in the contest. */
@Component
class PackagePlanner {
    /** @param description just the problem's slug, if that stays as it is */
    record Outcome(String title, String description, LongConsumer step) {}

    private static final int LONGEST_SLUG_STEM = 60;

    private final PreparedPackages prepared;
    private final Problems problems;
    private final ProblemVersions versions;
    private final ProblemAccess access;
    private final ContestProblems places;

    PackagePlanner(
            PreparedPackages prepared,
            Problems problems,
            ProblemVersions versions,
            ProblemAccess access,
            ContestProblems places) {
        this.prepared = prepared;
        this.problems = problems;
        this.versions = versions;
        this.access = access;
        this.places = places;
    }

    /** Null if the package has failed. The slugs are those that this import has given out, and it adds to them. */
    @Nullable
    Outcome plan(
            ImportPlan plan,
            String contestSlug,
            ContestFormat format,
            ContestProblem place,
            ListedProblem listed,
            ImportSource.NamedPackage upload,
            Set<String> slugs) {
        PreparedPackage ready = upload.prepared();
        if (ready.state() != PreparedPackage.State.READY) {
            plan.remarks.error(upload.path(), ready.message());
            return null;
        }
        ProblemVersions.Draft draft = prepared.draftOf(ready);
        ProblemCompatibility.objection(listed.id(), draft.plan(), format)
                .ifPresent(why -> plan.remarks.error(upload.path(), why));
        note(plan, listed, upload, draft);
        Long problemId = place.problemId();
        return problemId == null
                ? placed(plan, contestSlug, place, listed.id(), ready, draft, slugs)
                : revised(plan, problems.get(problemId), upload, draft);
    }

    private Outcome revised(
            ImportPlan plan, Problem problem, ImportSource.NamedPackage upload, ProblemVersions.Draft given) {
        if (!access.mayManage(problem, plan.viewer)) {
            plan.remarks.error(
                    upload.path(),
                    "The contest has " + problem.slug() + " in this place, and you do not manage that problem.");
            return new Outcome(problem.title(), problem.slug(), _ -> {});
        }
        if (isCurrent(problem, upload.prepared(), given)) return new Outcome(problem.title(), problem.slug(), _ -> {});
        ProblemVersions.Draft draft =
                keepingScript(given, versions.currentOf(problem).plan());
        plan.remarks.note(
                "Problems that get a new version wherever they are used; their submissions are not judged again",
                problem.slug());
        return new Outcome(
                title(draft), problem.slug() + ", new version", _ -> problems.revise(problem, plan.viewer.id(), draft));
    }

    /** The problem's id is its slug if that is free, or is the same problem of the importer's own. */
    private Outcome placed(
            ImportPlan plan,
            String contestSlug,
            ContestProblem place,
            String id,
            PreparedPackage ready,
            ProblemVersions.Draft draft,
            Set<String> slugs) {
        String plain = ImportPlan.orElse(ListedContest.slugOf(id), "problem");
        String prefixed = StringUtils.left(ListedContest.slugOf(contestSlug + "-" + plain), LONGEST_SLUG_STEM);
        for (int attempt = 0; ; attempt++) {
            String slug = attempt == 0 ? plain : attempt == 1 ? prefixed : prefixed + "-" + attempt;
            if (!slugs.add(slug)) continue;
            Problem same = problems.find(slug).orElse(null);
            if (same == null)
                return new Outcome(
                        title(draft),
                        slug + ", new",
                        contestId -> add(contestId, place, create(slug, plan.viewer, draft)));
            if (Objects.equals(same.ownerId(), plan.viewer.id())
                    && !isPlaced(plan, same)
                    && isCurrent(same, ready, draft)) {
                if (same.published()) plan.remarks.note("Problems that are public already", slug);
                return new Outcome(same.title(), slug, contestId -> add(contestId, place, same));
            }
        }
    }

    private boolean isPlaced(ImportPlan plan, Problem problem) {
        return plan.existing != null
                && places.find(plan.existing.id(), problem.id()).isPresent();
    }

    private Problem create(String slug, Viewer owner, ProblemVersions.Draft draft) {
        return problems.create(slug, owner.id(), draft)
                .orElseThrow(() -> RefusedException.conflict(
                        "Another problem has just taken the short name " + slug + ". Try again."));
    }

    private void add(long contestId, ContestProblem place, Problem problem) {
        places.add(contestId, problem, place.label(), place.colour(), place.points(), true);
    }

    /** A time limit that was measured comes out a little different each time, which is no reason for a version. */
    private boolean isCurrent(Problem problem, PreparedPackage ready, ProblemVersions.Draft given) {
        ProblemVersions.Draft current = versions.draftOf(problem);
        ProblemVersions.Draft draft = keepingScript(given, current.plan());
        if (ready.hasDerivedTimeLimit())
            draft = draft.withPlan(
                    draft.plan().withTimeLimit(current.plan().limits().time()));
        return draft.equals(current);
    }

    /** A script that was written on the site is in no package. */
    private static ProblemVersions.Draft keepingScript(ProblemVersions.Draft draft, TestPlan current) {
        return draft.plan().reportScript() != null
                ? draft
                : draft.withPlan(draft.plan().withReportScript(current.reportScript()));
    }

    private static void note(
            ImportPlan plan, ListedProblem listed, ImportSource.NamedPackage upload, ProblemVersions.Draft draft) {
        upload.prepared().warnings().forEach(warning -> plan.warnings.add(upload.path() + ": " + warning));
        if (upload.prepared().hasDerivedTimeLimit())
            plan.remarks.note(upload.path() + ": " + upload.prepared().message());
        if (listed.timeLimit() != null
                && !listed.timeLimit().equals(draft.plan().limits().time()))
            plan.remarks.note("Problems whose time_limit gives way to the one in their package", listed.id());
        if (!listed.name().isEmpty() && !listed.name().equals(title(draft)))
            plan.remarks.note("Problems whose name gives way to the one in their package", listed.id());
    }

    private static String title(ProblemVersions.Draft draft) {
        return draft.presentation().listing().title();
    }
}
