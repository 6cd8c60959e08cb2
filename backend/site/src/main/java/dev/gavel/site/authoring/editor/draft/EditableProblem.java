package dev.gavel.site.authoring.editor.draft;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.json.StoredJson;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.ProblemKind;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.Promise;
import dev.gavel.grading.plan.TestMode;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Source;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.sandbox.Limits;
import dev.gavel.site.problem.ProblemListing;
import dev.gavel.site.problem.ProblemPresentation;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.statement.StatementSource;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A problem, unpacked so that its parts can be changed. Each request has its own copy. */
public final class EditableProblem {
    /**
     * Stored beside the version, which has no place for any of it. The names of its components are stored too.
     *
     * @param shelf the stored name of {@link #unusedCheckers}
     */
    record EditorState(
            DraftTests.EditorState tests,
            Map<String, Source> shelf,
            int dialogueSamples,
            String dialogueStamp,
            @Nullable List<DraftPrograms.Renaming> renamings) {}

    private record Stored(ProblemVersions.Draft version, EditorState workings) {}

    public ProblemListing listing;
    public ProblemPresentation.Credits credits;
    public final List<ProblemPresentation.Statement> statements;
    public final Map<String, StatementSource> editorials;
    public Bundle attachments;
    public final Map<String, String> starters;

    public ProblemLimits limits;
    public Checker checker;
    public TestMode mode;
    public TestPlan.Scoring scoring;

    public @Nullable String reportScript;

    /** As in {@link TestPlan#languages}. */
    public List<String> languages;

    public @Nullable Instant embargoUntil;
    /** As in {@link AuthoringMaterials#counterexampleBytes}. */
    public @Nullable Integer counterexampleBytes;

    public final DraftTests tests;

    public final List<JurySolution> solutions;
    public String modelSolution;
    final List<InputValidator> validators;
    public final Map<String, Source> generators;

    /** Checkers and interactors that are out of use, and come back if their author chooses as before. */
    final Map<String, Source> unusedCheckers;

    /** Lets a page that still has a program's former name find it. The latest is last. */
    final List<DraftPrograms.Renaming> renamings;

    public int dialogueSamples;

    /** What the cases of a dialogue problem were last made from. */
    String dialogueStamp;

    private final ProblemVersions.Draft original;
    private List<ProblemPresentation.Sample> samples;

    /** The sample tests that {@link #samples} stand for. A package may show other text than it judges by. */
    private List<ProblemPresentation.Sample> sampled;

    private EditableProblem(ProblemVersions.Draft version, EditorState state) {
        original = version;
        ProblemPresentation shown = version.presentation();
        listing = shown.listing();
        credits = shown.credits();
        statements = new ArrayList<>(shown.statements());
        attachments = shown.attachments();
        starters = new TreeMap<>(shown.starters());
        samples = shown.samples();

        TestPlan plan = version.plan();
        limits = plan.limits();
        checker = plan.checker();
        mode = plan.mode();
        scoring = plan.scoring();
        reportScript = plan.reportScript();
        languages = plan.languages();

        AuthoringMaterials materials = version.materials();
        tests = new DraftTests(plan.root(), materials.tests(), state.tests());
        solutions = new ArrayList<>(version.solutions());
        modelSolution = materials.modelSolution();
        embargoUntil = materials.embargoUntil();
        counterexampleBytes = materials.counterexampleBytes();
        validators = new ArrayList<>(materials.inputValidators());
        generators = new TreeMap<>(materials.generators());
        editorials = new TreeMap<>(materials.editorials());

        unusedCheckers = new TreeMap<>(state.shelf());
        renamings = new ArrayList<>(Objects.requireNonNullElse(state.renamings(), List.of()));
        dialogueSamples = state.dialogueSamples();
        dialogueStamp = state.dialogueStamp();
        sampled = sampleTests();
    }

    public static EditableProblem blank(String title) {
        var statement =
                new ProblemPresentation.Statement("en", "", StarterTemplates.text("statement.md"), Bundle.EMPTY);
        var limits = ProblemLimits.DEFAULT.withMemory(256 * Limits.MIB);
        AuthoringMaterials none = AuthoringMaterials.NONE;
        return of(new ProblemVersions.Draft(
                new TestPlan(limits, new Checker.Tokens(), TestPlan.Scoring.PASS_FAIL, DraftTests.EMPTY, Map.of()),
                new ProblemPresentation(
                        new ProblemListing(title, List.of(), null),
                        List.of(statement),
                        List.of(),
                        Bundle.EMPTY,
                        new ProblemPresentation.Credits("", "", "", ""),
                        Map.of()),
                List.of(),
                new AuthoringMaterials(
                        UUID.randomUUID().toString(),
                        Map.of(),
                        List.of(),
                        Map.of(),
                        Map.of(),
                        "",
                        none.timeRule(),
                        Bundle.EMPTY)));
    }

    /** Takes the version's tests to be up to date. */
    static EditableProblem of(ProblemVersions.Draft version) {
        TestPlan plan = version.plan();
        int samples = plan.kind().samples() == ProblemKind.SampleForm.TERMINAL
                ? plan.samples().size()
                : 1;
        var editable = new EditableProblem(
                version, new EditorState(DraftTests.EditorState.of(plan), Map.of(), samples, "", List.of()));
        new GenerationStamps(editable).adopt();
        return editable;
    }

    static EditableProblem fromJson(String json) {
        Stored stored = StoredJson.MAPPER.readValue(json, Stored.class);
        return new EditableProblem(stored.version(), stored.workings());
    }

    public String toJson() {
        return StoredJson.MAPPER.writeValueAsString(new Stored(
                version(), new EditorState(tests.state(), unusedCheckers, dialogueSamples, dialogueStamp, renamings)));
    }

    /** Differs whenever {@link #version} does. */
    public String digest() {
        return Blob.of(StoredJson.MAPPER.writeValueAsString(version())).sha256();
    }

    /** What publishing would store. It is complete only if there are no {@link #obstacles}. */
    public ProblemVersions.Draft version() {
        AuthoringMaterials before = original.materials();
        return new ProblemVersions.Draft(
                plan(),
                new ProblemPresentation(listing, List.copyOf(statements), samples(), attachments, credits, starters),
                List.copyOf(solutions),
                new AuthoringMaterials(
                        before.uuid(),
                        editorials,
                        validators,
                        generators,
                        new GenerationStamps(this).notes(),
                        namedModel(),
                        before.timeRule(),
                        before.kept(),
                        embargoUntil,
                        counterexampleBytes));
    }

    /** Once answers follow the model it is named, since a package does not keep which solution came first. */
    private String namedModel() {
        if (tests.state().answers().isEmpty()) return modelSolution;
        return model().map(JurySolution::name).orElse(modelSolution);
    }

    public TestPlan plan() {
        return new TestPlan(
                limits, checker, scoring, tests.root(), original.plan().includes(), reportScript, mode, languages);
    }

    /** Why it cannot be verified or published yet. */
    public List<PublishObstacle> obstacles() {
        return PublishObstacle.in(this);
    }

    public ProblemKind kind() {
        return ProblemKind.of(checker, mode);
    }

    /** The solution that makes the answers: the one chosen, or else the first that is accepted. */
    public Optional<JurySolution> model() {
        return solutions.stream()
                .filter(solution -> solution.name().equals(modelSolution))
                .findFirst()
                .or(() -> solutions.stream()
                        .filter(solution -> solution.promise() instanceof Promise.Accepted)
                        .findFirst());
    }

    /** Those shown with the statement. They follow the sample tests, unless they are transcripts. */
    public List<ProblemPresentation.Sample> samples() {
        List<ProblemPresentation.Sample> now = sampleTests();
        if (now.equals(sampled) || samples.stream().anyMatch(sample -> sample.input() == null)) return samples;
        return now.stream()
                .map(test -> sampled.contains(test) && sampled.size() == samples.size()
                        ? samples.get(sampled.indexOf(test))
                        : test)
                .toList();
    }

    /** With none, the sample tests are shown where the kind allows it. */
    public void showTranscripts(List<ProblemPresentation.Sample> transcripts) {
        samples = transcripts;
        sampled = List.of();
    }

    private List<ProblemPresentation.Sample> sampleTests() {
        if (kind().samples() != ProblemKind.SampleForm.FILES) return List.of();
        return plan().samples().stream()
                .map(test -> new ProblemPresentation.Sample(test.input(), test.answer(), List.of()))
                .toList();
    }
}
