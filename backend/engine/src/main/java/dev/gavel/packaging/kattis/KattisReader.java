package dev.gavel.packaging.kattis;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.Promise;
import dev.gavel.grading.plan.TestGroup;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Languages;
import dev.gavel.language.Source;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.packaging.DialogueTests;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.ProblemSlug;
import dev.gavel.packaging.Sample;
import dev.gavel.packaging.StatementFiles;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.archive.PackageFile;
import dev.gavel.packaging.archive.PackageFolder;
import dev.gavel.packaging.archive.PackageWarnings;
import dev.gavel.packaging.archive.SettingsFile;
import dev.gavel.packaging.archive.TestFileNormaliser;
import dev.gavel.packaging.archive.UnusedFiles;
import dev.gavel.statement.StatementSource;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts a package's parts together. Settings come first, so that a mistake in them is found before big files are stored. */
final class KattisReader {
    private record Tests(
            Checker checker,
            TestPlan.Scoring scoring,
            TestGroup root,
            List<Sample> samples,
            Map<String, AuthoringMaterials.TestNote> notes) {}

    static final String INI = "domjudge-problem.ini";
    private static final String INI_KEYS =
            "name timelimit short-name probid externalid color special_run special_compare";

    private final SettingsFile yaml;
    private final PackageFolder root;
    private final BlobStore store;
    private final Languages languages;
    private final PackageWarnings warnings;
    private final ProgramsReader programs;

    KattisReader(PackageFolder root, BlobStore store, Languages languages, PackageWarnings warnings) {
        root.file("problem.yml").ifPresent(file -> {
            throw new PackageException("Rename " + file.path() + " to problem.yaml.");
        });
        this.yaml = SettingsFile.yaml(root.file("problem.yaml"));
        this.root = ProblemConstants.fillIn(root, yaml);
        this.store = store;
        this.languages = languages;
        this.warnings = warnings;
        this.programs = new ProgramsReader(this.root, store, languages, warnings);
    }

    ProblemPackage read(String fileName) {
        SettingsFile ini = SettingsFile.ini(
                INI,
                root.file(INI)
                        .map(file -> file.strictText(SettingsFile.MAX_BYTES))
                        .orElse(""));
        ini.warnOfKeysBeyond(INI_KEYS, warnings);
        ini.passOver("short-name probid externalid color", warnings);
        boolean looksNewer = root.allFiles().anyMatch(file -> file.name().equalsIgnoreCase(GroupSettings.NEWER_FILE));
        DeclaredType declared = DeclaredType.of(yaml, looksNewer, warnings);
        DeclaredType kind = DomjudgeScoring.of(root, declared, warnings)
                .map(declared::scoredBy)
                .orElse(declared);
        DeclaredLimits limits = DeclaredLimits.of(root, yaml, ini, kind.legacy(), warnings);
        ProblemDescription description = new ProblemDescription(yaml, ini);
        List<String> tags = description.tags();
        List<String> allowed = new LanguageCodes(languages).read(yaml, warnings);
        Instant embargo = description.embargoUntil().orElse(null);
        GavelYaml gavelYaml = new GavelYaml(root, warnings);
        String reportScript = gavelYaml.reportScript().orElse(null);
        Integer counterexampleBytes = gavelYaml.counterexampleBytes(warnings).orElse(null);
        Checker checker = checker(kind, ini);

        Bundle attachments =
                root.folder("attachments").map(folder -> folder.store(store)).orElse(Bundle.EMPTY);
        Map<String, StatementSource> statements = StatementsReader.of(root, attachments, store, warnings);
        Optional<String> title =
                description.title(() -> StatementFiles.preferred(statements).flatMap(source -> source.title(store)));
        String slug = ProblemSlug.of(fileName, title.orElse(""));
        if (title.isEmpty()) warnings.add("problem.yaml gives no name, so the problem is called " + slug + ".");

        Optional<PipelineFolder> pipeline = gavelYaml.pipeline(store, languages, warnings);
        Tests tests = pipeline.map(folder -> pipeline(folder, checker, allowed))
                .or(() -> gavelYaml.dialogue(store, warnings).map(dialogue -> dialogue(dialogue, checker)))
                .orElseGet(() -> data(kind, checker, gavelYaml.testBytes(store, warnings)));
        SolutionsReader submissions = new SolutionsReader(root, kind.legacy(), programs, store, languages, warnings);
        List<JurySolution> solutions = submissions.read();
        Map<String, Bundle> includes = programs.includes();
        var editorials = StatementsReader.editorials(root, statements, store);
        List<InputValidator> validators = programs.inputValidators();
        Map<String, Source> generators = programs.tools("generators");
        GavelYamlOverrides overrides = gavelYaml.overrides(store, warnings);
        List<PackageFile> unused = UnusedFiles.in(root);
        warnings.passOverFiles(unused.stream().map(PackageFile::path).toList());
        boolean derived =
                pipeline.isEmpty() && !kind.mode().outputOnly() && !limits.timeGiven() && canDeriveTimeLimit(solutions);
        return overrides.applyTo(new ProblemPackage(
                slug,
                title.orElse(slug),
                description.titles(),
                statements,
                tests.samples(),
                tags,
                description.difficulty().orElse(null),
                description.source(),
                description.sourceUrl(),
                description.author(),
                description.license(),
                attachments,
                programs.starters(),
                new TestPlan(
                        pipeline.map(folder -> folder.tests().limits(limits.limits()))
                                .orElse(limits.limits()),
                        tests.checker(),
                        tests.scoring(),
                        tests.root(),
                        includes,
                        reportScript,
                        kind.mode(),
                        pipeline.isPresent() ? List.of() : allowed),
                !derived,
                solutions,
                new AuthoringMaterials(
                        yaml.text("uuid").orElse(""),
                        editorials,
                        validators,
                        generators,
                        tests.notes(),
                        submissions.modelAmong(solutions),
                        limits.rule(),
                        UnusedFiles.keep(unused, store),
                        embargo,
                        counterexampleBytes),
                warnings.toList()));
    }

    private Tests data(DeclaredType kind, Checker checker, TestFileNormaliser bytes) {
        PackageFolder data = root.folder("data").orElseThrow(TestDataReader::noTests);
        TestDataReader reader = new TestDataReader(data, kind, checker, programs::grader, bytes, store, warnings);
        TestGroup tests = reader.read();
        SamplesReader samples = new SamplesReader(kind.interactive(), bytes, warnings);
        return new Tests(
                checker,
                kind.scoring(),
                tests,
                data.folder("sample").map(folder -> samples.in(folder, "")).orElse(List.of()),
                reader.notes());
    }

    private Tests dialogue(DialogueTests dialogue, Checker ordinary) {
        if (root.folder("data").isPresent() || !ordinary.comparesTokens()) {
            throw new PackageException("gavel.yaml makes this a dialogue, which has no use for data/ or a validator.");
        }
        return new Tests(
                dialogue.checker(),
                TestPlan.Scoring.MAXIMIZE,
                dialogue.tests(),
                List.copyOf(dialogue.samples()),
                Map.of());
    }

    /** @param allowed the languages of {@code problem.yaml}, which count unless the pipeline lists its own */
    private Tests pipeline(PipelineFolder pipeline, Checker ordinary, List<String> allowed) {
        if (root.folder("data", "include").isPresent() || !ordinary.comparesTokens()) {
            throw new PackageException(
                    "gavel.yaml names a pipeline, which has no use for data/, include/ or a validator. Put its files beside its document.");
        }
        Checker.Pipelined own = pipeline.checker();
        return new Tests(
                own.languages().isEmpty()
                        ? new Checker.Pipelined(own.document(), own.files(), allowed, own.submitAs())
                        : own,
                pipeline.tests().scoring(),
                pipeline.tests().root(store),
                List.of(),
                Map.of());
    }

    private Checker checker(DeclaredType kind, SettingsFile ini) {
        root.folder("static_validator").ifPresent(folder -> {
            throw new PackageException(folder.path() + " is not supported, and verdicts would be wrong without it.");
        });
        Checker checker = programs.checker(kind);
        // These name programs on a DOMjudge server, which its export also puts in the package.
        if (checker.comparesTokens()) ini.refuse("special_compare");
        if (!kind.interactive()) ini.refuse("special_run");
        return checker;
    }

    private boolean canDeriveTimeLimit(List<JurySolution> solutions) {
        if (solutions.stream().anyMatch(solution -> solution.promise() instanceof Promise.Accepted)) return true;
        warnings.add(ProblemPackage.NO_TIME_LIMIT + ", so it gets " + DeclaredLimits.FALLBACK_TIME.toSeconds()
                + " seconds.");
        return false;
    }
}
