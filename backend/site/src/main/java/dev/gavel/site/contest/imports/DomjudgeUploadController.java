package dev.gavel.site.contest.imports;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.imports.files.ContestDescription;
import dev.gavel.site.contest.imports.files.ListedProblem;
import dev.gavel.site.contest.imports.files.Remarks;
import dev.gavel.site.contest.imports.plan.ImportChoices;
import dev.gavel.site.contest.imports.plan.ImportOutcome;
import dev.gavel.site.contest.imports.plan.ImportPreview;
import dev.gavel.site.platform.admission.RequestTurn;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** DOMjudge's routes for uploading a contest piece by piece, as BAPCtools uses them. Each is an import with no preview. */
@RestController
@RequestMapping(DomjudgeUploadController.CONTESTS)
class DomjudgeUploadController {
    static final String CONTESTS = "/api/v4/contests";

    record UploadedProblem(@JsonProperty("problem_id") String problemId, List<String> messages) {}

    private static final Duration LONGEST_WAIT = Duration.ofMinutes(30);
    private static final Duration LOOK_AGAIN = Duration.ofMillis(200);

    private final UploadIntake intake;
    private final ContestImports imports;
    private final ContestAccess access;
    private final ContestProblems problems;
    private final Contests contests;
    private final AuditLog audit;

    DomjudgeUploadController(
            UploadIntake intake,
            ContestImports imports,
            ContestAccess access,
            ContestProblems problems,
            Contests contests,
            AuditLog audit) {
        this.intake = intake;
        this.imports = imports;
        this.access = access;
        this.problems = problems;
        this.contests = contests;
        this.audit = audit;
    }

    @PostMapping
    JsonNode addContest(HttpServletRequest request, @AuthenticationPrincipal Viewer viewer)
            throws IOException, InterruptedException {
        String secret = intake.receive(request, viewer, (form, files) -> {
            Optional<ReceivedForm.SentFile> json = form.file("json");
            if (json.isPresent()) files.add("contest.json", json.get().content());
            else files.add("contest.yaml", form.required("yaml").content());
            return "";
        });
        return StringNode.valueOf(finish(secret, viewer).contest().slug());
    }

    @PostMapping("/{slug}/problemset")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void addProblemSet(@PathVariable String slug, HttpServletRequest request, @AuthenticationPrincipal Viewer viewer)
            throws IOException {
        ContestViewer manager = access.manager(slug, viewer);
        contests.setProblemSetPdf(manager.contest(), intake.receivePdf(request, viewer, "problemset"));
        audit.record(manager, "Uploaded the problem set's PDF", "");
    }

    @PostMapping("/{slug}/problems/add-data")
    List<String> addProblems(
            @PathVariable String slug, HttpServletRequest request, @AuthenticationPrincipal Viewer viewer)
            throws IOException, InterruptedException {
        access.manager(slug, viewer);
        List<String> ids = new ArrayList<>();
        finish(
                intake.receive(request, viewer, (form, files) -> {
                    ReceivedForm.SentFile data = form.required("data");
                    files.add(data.name().endsWith(".json") ? "problems.json" : "problems.yaml", data.content());
                    ContestDescription.read(files.texts, new Remarks())
                            .problems()
                            .forEach(problem -> ids.add(problem.id()));
                    return slug;
                }),
                viewer);
        return ids;
    }

    @PostMapping("/{slug}/problems")
    UploadedProblem addPackage(
            @PathVariable String slug, HttpServletRequest request, @AuthenticationPrincipal Viewer viewer)
            throws IOException, InterruptedException {
        long contestId = access.manager(slug, viewer).contestId();
        var id = new StringBuilder();
        ImportPreview done = finish(
                        intake.receive(request, viewer, (form, files) -> {
                            ReceivedForm.SentFile zip = form.required("zip");
                            String asked = form.field("problem");
                            id.append(
                                    asked.isEmpty()
                                            ? ListedProblem.ofPackage("", FilenameUtils.getBaseName(zip.name()))
                                                    .id()
                                            : idOf(contestId, asked));
                            files.problem(id.toString(), zip.content(), List.of());
                            return slug;
                        }),
                        viewer)
                .done();
        return new UploadedProblem(
                id.toString(),
                Stream.of(List.of(done.summary()), done.notes(), done.warnings())
                        .flatMap(List::stream)
                        .toList());
    }

    /** What an import knows the problem by, which the API calls by its id or else its label. */
    private String idOf(long contestId, String asked) {
        List<ContestProblem> all = problems.of(contestId);
        return Stream.concat(
                        all.stream().filter(it -> asked.equals(it.externalId())),
                        all.stream().filter(it -> asked.equals(it.label()) || asked.equals(it.slug())))
                .findFirst()
                .map(it -> requireNonNullElse(it.externalId(), it.label()))
                .orElseThrow(() -> RefusedException.invalid("The contest has no problem " + asked + "."));
    }

    private ImportOutcome finish(String secret, Viewer viewer) throws InterruptedException {
        long until = System.nanoTime() + LONGEST_WAIT.toNanos();
        while (imports.advance(secret, viewer) instanceof ImportState.Working working) {
            if (working.lacksJudge() || System.nanoTime() - until > 0) {
                throw new RefusedException(
                        RefusedException.Reason.UNAVAILABLE,
                        "No judge has read the package, so it is not imported. Send it again when one is free.");
            }
            RequestTurn.endCurrent();
            Thread.sleep(LOOK_AGAIN);
        }
        return imports.confirm(secret, viewer, ImportChoices.NONE).orElseThrow();
    }
}
