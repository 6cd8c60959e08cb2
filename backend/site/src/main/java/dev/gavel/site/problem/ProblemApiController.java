package dev.gavel.site.problem;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gavel.grading.plan.TestMode;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/problems")
@Tag(name = "Problems")
class ProblemApiController {
    record ProblemSummary(
            String slug,
            String title,
            List<String> tags,

            @Schema(allowableValues = {"easy", "medium", "hard"}) @Nullable
            String difficulty,

            boolean published,

            @Schema(description = "Submissions that have a verdict")
            long submissions,

            long accepted,

            @Schema(
                    description = "Your own; null if you have not tried it",
                    allowableValues = {"attempted", "solved"})
            @Nullable
            String status) {

        static ProblemSummary of(ProblemCatalogue.Entry entry) {
            Problem problem = entry.problem();
            return new ProblemSummary(
                    problem.slug(),
                    problem.title(),
                    problem.tags(),
                    name(problem.difficulty()),
                    problem.published(),
                    entry.acceptance().submissions(),
                    entry.acceptance().accepted(),
                    name(entry.progress()));
        }
    }

    record ProblemDetails(
            @JsonUnwrapped ProblemSummary summary,
            int version,

            @Schema(description = "CPU time for one test, before the language's time factor")
            long timeLimitMillis,

            long memoryLimitBytes,
            boolean interactive,

            @Schema(description = "Whether prompts are graded too; its samples are then interactions")
            boolean dialogue,

            @Schema(description = "Files in place of the standard streams, passes, and whether outputs are handed in")
            TestMode mode,

            @Schema(allowableValues = {"pass_fail", "maximize", "minimize"})
            String scoring,

            @Nullable BigDecimal maxScore,
            List<JudgingSummary.Group> groups,

            @Schema(description = "The ids of the languages that may be submitted; empty if all may")
            List<String> languages,

            @Schema(description = "The languages that the statement is in")
            List<String> statementLanguages,

            ProblemStatement statement,
            List<RenderedStatement.Sample> samples,
            List<RenderedStatement.Attachment> attachments,
            ProblemPresentation.Credits credits) {}

    record ProblemStatement(
            String language,
            String markdown,

            @Schema(description = "Sanitised; a span of the class math holds TeX")
            String html) {}

    private final ProblemCatalogue catalogue;
    private final ProblemAccess access;
    private final ProblemVersions versions;
    private final StatementRenderer renderer;

    ProblemApiController(
            ProblemCatalogue catalogue, ProblemAccess access, ProblemVersions versions, StatementRenderer renderer) {
        this.catalogue = catalogue;
        this.access = access;
        this.versions = versions;
        this.renderer = renderer;
    }

    @GetMapping
    @Operation(summary = "List the problems that you may see")
    Paged<ProblemSummary> listProblems(
            @ParameterObject ProblemFilter filter,
            @RequestParam(defaultValue = "1") int page,
            @RequestParam(defaultValue = "50") int size,
            @AuthenticationPrincipal @Nullable Viewer viewer) {
        return catalogue
                .search(filter, LanguageWishes.NONE, viewer, new Paging(page, size))
                .map(ProblemSummary::of);
    }

    @GetMapping("/{slug}")
    @Operation(summary = "Get a problem with its statement, limits and samples")
    ProblemDetails getProblem(
            @PathVariable String slug,
            @Parameter(description = "The statement's language") @RequestParam(required = false) @Nullable String lang,
            @AuthenticationPrincipal @Nullable Viewer viewer) {
        Problem problem = access.visible(slug, viewer);
        ProblemVersion version = versions.currentOf(problem);
        ProblemPresentation presentation = version.presentation();
        JudgingSummary judging = JudgingSummary.of(version.plan());
        RenderedStatement rendered = renderer.of(problem, version, lang);
        String markdown = presentation
                .statementIn(rendered.language())
                .map(ProblemPresentation.Statement::markdown)
                .orElse("");
        return new ProblemDetails(
                ProblemSummary.of(catalogue.entry(problem, viewer)),
                version.number(),
                judging.timeLimitMillis(),
                judging.memoryLimitBytes(),
                judging.kind().interactive(),
                judging.samplesOnTerminal(),
                judging.mode(),
                Objects.requireNonNull(name(judging.scoring())),
                judging.maxScore(),
                judging.groups(),
                version.plan().allowedLanguages(),
                presentation.statements().stream()
                        .map(ProblemPresentation.Statement::language)
                        .toList(),
                new ProblemStatement(rendered.language(), markdown, rendered.html()),
                rendered.samples(),
                rendered.attachments(),
                presentation.credits());
    }

    private static @Nullable String name(@Nullable Enum<?> constant) {
        return constant == null ? null : constant.name().toLowerCase(Locale.ROOT);
    }
}
