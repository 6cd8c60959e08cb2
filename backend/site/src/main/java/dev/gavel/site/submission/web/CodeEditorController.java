package dev.gavel.site.submission.web;

import dev.gavel.grading.kind.SubmittedOutputs;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Language;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.judge.JudgeRegistry;
import dev.gavel.site.judge.JudgeRegistry.Availability;
import dev.gavel.site.platform.admission.RequestArrival;
import dev.gavel.site.platform.translation.Quantities;
import dev.gavel.site.platform.web.Throttled;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.submission.LanguageMenu;
import dev.gavel.site.submission.SubmissionAccess;
import dev.gavel.site.submission.SubmissionConfiguration;
import dev.gavel.site.submission.intake.IdempotencyKeys;
import dev.gavel.site.submission.intake.OutputRequestReader;
import dev.gavel.site.submission.intake.ProgramRequest;
import dev.gavel.site.submission.intake.ProgramRequestReader;
import dev.gavel.site.submission.intake.SubmissionIntake;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.bind.annotation.ResponseStatus;

/** The editor's routes and what its fragment shows. The problem's page cannot pass that in, so it asks this bean. */
@Controller("editor")
class CodeEditorController {
    /** @param outputs the names of the tests, if the problem is output-only; else null */
    record Setup(
            List<Language> languages,
            long mostBytes,
            boolean hasSamples,
            boolean interactive,
            Availability availability,
            @Nullable List<String> outputs,
            Map<String, String> starters) {
        public String starterFor(Language language) {
            return starters.getOrDefault(language.id(), starters.getOrDefault(TestPlan.ANY_LANGUAGE, ""));
        }

        public String mostText() {
            return Quantities.bytes(mostBytes);
        }
    }

    /** @param events where the result streams from */
    record Receipt(long id, String events, String note) {}

    private final SubmissionIntake intake;
    private final SubmissionAccess access;
    private final ResultReader results;
    private final LiveResults live;
    private final LanguageMenu languages;
    private final ProblemVersions versions;
    private final JudgeRegistry judges;

    CodeEditorController(
            SubmissionIntake intake,
            SubmissionAccess access,
            ResultReader results,
            LiveResults live,
            LanguageMenu languages,
            ProblemVersions versions,
            JudgeRegistry judges) {
        this.intake = intake;
        this.access = access;
        this.results = results;
        this.live = live;
        this.languages = languages;
        this.versions = versions;
        this.judges = judges;
    }

    public Setup setupFor(Problem problem) {
        TestPlan plan = versions.currentOf(problem).plan();
        if (!plan.kind().takesProgram()) {
            return new Setup(
                    List.of(),
                    OutputRequestReader.MOST_SENT_BYTES,
                    true,
                    false,
                    judges.availability(),
                    List.copyOf(SubmittedOutputs.tests(plan).keySet()),
                    Map.of());
        }
        List<Language> offered = languages.offeredFor(plan);
        Availability best = offered.stream()
                .map(language -> judges.availability(language.id()))
                .sorted()
                .findFirst()
                .orElse(Availability.NO_JUDGE);
        return new Setup(
                offered,
                ProgramRequestReader.mostBytes(plan),
                !plan.samples().isEmpty(),
                plan.kind().interactive(),
                best,
                null,
                versions.currentOf(problem).presentation().starters());
    }

    @PostMapping("/problems/{slug}/submissions")
    @Throttled(SubmissionConfiguration.SUBMITTING)
    @ResponseStatus(HttpStatus.ACCEPTED)
    @ResponseBody
    Receipt submit(
            @PathVariable String slug,
            @RequestParam(required = false) @Nullable String contest,
            @RequestHeader(name = IdempotencyKeys.HEADER, required = false) @Nullable String key,
            @RequestBody ProgramRequest request,
            @RequestAttribute(RequestArrival.TIME) Instant receivedAt,
            @AuthenticationPrincipal Viewer viewer) {
        SubmissionIntake.Receipt taken = intake.submit(slug, contest, request, viewer, receivedAt, key);
        return new Receipt(taken.id(), "/submissions/" + taken.id() + "/events?brief=true", taken.note());
    }

    @PostMapping("/problems/{slug}/runs")
    @Throttled(SubmissionConfiguration.RUNNING)
    @ResponseStatus(HttpStatus.ACCEPTED)
    @ResponseBody
    Receipt run(
            @PathVariable String slug, @RequestBody ProgramRequest request, @AuthenticationPrincipal Viewer viewer) {
        long id = intake.run(slug, request, viewer);
        return new Receipt(id, "/runs/" + id + "/events", "");
    }

    @GetMapping("/runs/{id}/events")
    void events(@PathVariable long id, @AuthenticationPrincipal Viewer viewer, HttpServletResponse response) {
        live.stream(access.trial(id, viewer), result -> results.html(result, null), response);
    }
}
