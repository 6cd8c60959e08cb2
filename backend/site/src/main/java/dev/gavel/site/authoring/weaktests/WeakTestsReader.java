package dev.gavel.site.authoring.weaktests;

import dev.gavel.blob.Blob;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.editor.DraftTestAdder;
import dev.gavel.site.counterexample.FoundInput;
import dev.gavel.site.counterexample.SearchedProgram;
import dev.gavel.site.counterexample.ShownInput;
import dev.gavel.site.counterexample.StoredSearch;
import dev.gavel.site.counterexample.StoredSearches;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.submission.ResultAudience;
import dev.gavel.site.submission.SubmissionAccess;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Reads a problem's last search for weak tests. Callers see to it that the viewer manages the problem. */
@Component
class WeakTestsReader {
    private final StoredSearches searches;
    private final SubmissionAccess submissions;
    private final ProblemVersions versions;
    private final DraftTestAdder draft;

    WeakTestsReader(
            StoredSearches searches, SubmissionAccess submissions, ProblemVersions versions, DraftTestAdder draft) {
        this.searches = searches;
        this.submissions = submissions;
        this.versions = versions;
        this.draft = draft;
    }

    Optional<WeakTestsReport> latest(Problem problem, Viewer viewer) {
        return searches.latestForWeakTests(problem.id()).map(search -> {
            List<WeakTestsReport.Line> lines = searches.programsOf(search).stream()
                    .flatMap(program -> line(program, viewer).stream())
                    .toList();
            return new WeakTestsReport(
                    search,
                    !versions.sameProofOfInputs(search.versionId(), problem.versionId()),
                    lines,
                    gaps(problem, search, lines));
        });
    }

    /** Whoever started the search may be on the jury of a contest, and this viewer not. */
    private Optional<WeakTestsReport.Line> line(SearchedProgram program, Viewer viewer) {
        Long id = program.program().submissionId();
        if (id == null)
            return Optional.of(
                    new WeakTestsReport.Line(String.valueOf(program.program().solution()), null, program));
        try {
            return Optional.of(submissions.submission(id, viewer))
                    .filter(seen -> seen.audience() == ResultAudience.STAFF)
                    .map(seen -> new WeakTestsReport.Line(
                            "Submission " + id + " by " + seen.submission().username(), "/submissions/" + id, program));
        } catch (RefusedException _) {
            return Optional.empty();
        }
    }

    /** An input that is still being shrunk is left out, so that none changes under the button that adds it. */
    private List<WeakTestsReport.Gap> gaps(Problem problem, StoredSearch search, List<WeakTestsReport.Line> lines) {
        Map<Blob, List<WeakTestsReport.Line>> byInput = new LinkedHashMap<>();
        for (WeakTestsReport.Line line : lines) {
            FoundInput found = line.program().found();
            if (found != null && (line.program().outcome() != null || !search.underWay()))
                byInput.computeIfAbsent(found.input(), _ -> new ArrayList<>()).add(line);
        }
        if (byInput.isEmpty()) return List.of();
        Set<Blob> published = versions.currentOf(problem).plan().tests().stream()
                .map(TestCase::input)
                .collect(Collectors.toSet());
        Set<Blob> drafted = draft.inputsInDraft(problem);
        List<WeakTestsReport.Gap> gaps = new ArrayList<>();
        byInput.forEach((input, failing) -> {
            SearchedProgram first = failing.getFirst().program();
            WeakTestsReport.Place place = published.contains(input)
                    ? WeakTestsReport.Place.PUBLISHED
                    : drafted.contains(input) ? WeakTestsReport.Place.DRAFT : WeakTestsReport.Place.NOWHERE;
            gaps.add(new WeakTestsReport.Gap(
                    first.id(), ShownInput.forStaff(Objects.requireNonNull(first.found())), failing, place));
        });
        return gaps;
    }
}
