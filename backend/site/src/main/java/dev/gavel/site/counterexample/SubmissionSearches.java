package dev.gavel.site.counterexample;

import dev.gavel.blob.BlobStore;
import dev.gavel.counterexample.trial.Attempt;
import dev.gavel.grading.result.TestResult;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.judge.JudgeRegistry;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.submission.Judgings;
import dev.gavel.site.submission.ResultAudience;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What a page or the API does with a submission's search, once {@link CounterexampleAccess} has granted it. */
@Component
class SubmissionSearches {
    private final CounterexampleAccess access;
    private final StoredSearches searches;
    private final SearchStarter starter;
    private final Judgings judgings;
    private final ProblemVersions versions;
    private final JudgeRegistry judges;
    private final BlobStore blobs;

    SubmissionSearches(
            CounterexampleAccess access,
            StoredSearches searches,
            SearchStarter starter,
            Judgings judgings,
            ProblemVersions versions,
            JudgeRegistry judges,
            BlobStore blobs) {
        this.access = access;
        this.searches = searches;
        this.starter = starter;
        this.judgings = judgings;
        this.versions = versions;
        this.judges = judges;
        this.blobs = blobs;
    }

    /** A second press changes nothing. */
    VisibleSearch start(CounterexampleAccess.Grant grant, Viewer viewer) {
        VisibleSearch last = access.visible(grant);
        if (!last.mayStart()) return last;
        if (judges.availability(grant.submission().language()) == JudgeRegistry.Availability.NOT_INSTALLED)
            throw RefusedException.conflict(Messages.text("counterexample.refusal.language"));
        // One that a new version has overtaken may still be running.
        searches.latestOf(grant.submission().id(), grant.purpose())
                .filter(search ->
                        last.outdated() && search.versionId() != grant.problem().versionId())
                .ifPresent(searches::stop);
        stopOutOfReach(viewer);
        starter.start(grant.purpose(), grant.problem(), grant.submission(), failedTests(grant), viewer);
        return access.visible(grant);
    }

    VisibleSearch stop(CounterexampleAccess.Grant grant) {
        searches.latestOf(grant.submission().id(), grant.purpose()).ifPresent(searches::stop);
        return access.visible(grant);
    }

    /** All of it, where a page may show only the beginning. */
    String wholeInput(ShownInput found) {
        return new String(
                blobs.head(found.input(), Math.toIntExact(found.input().size())), StandardCharsets.UTF_8);
    }

    /** After a rejudge, a new version or a contest, a search can be out of its owner's sight and yet be their one at a time. */
    private void stopOutOfReach(Viewer viewer) {
        searches.underWay().stream()
                .filter(search -> search.accountId() == viewer.id() && search.purpose() != SearchPurpose.WEAK_TESTS)
                .filter(search -> !access.mayFollow(search, viewer))
                .forEach(searches::stop);
    }

    /** Null if it was judged on other tests than the problem has now. */
    private @Nullable List<String> failedTests(CounterexampleAccess.Grant grant) {
        return judgings.visible(grant.submission().judgingId(), ResultAudience.STAFF)
                .filter(judging -> versions.sameJudging(
                        judging.versionId(), grant.problem().versionId()))
                .map(judging -> judging.tests().stream()
                        .filter(test -> Attempt.isFailure(test.verdict()))
                        .map(TestResult::name)
                        .toList())
                // To the engine, none would mean that it passes them all.
                .filter(names -> !names.isEmpty())
                .orElse(null);
    }
}
