package dev.gavel.packaging.kattis;

import dev.gavel.blob.BlobStore;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.TestMode;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.plan.TimeRule;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.packaging.PackageLimits;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.archive.PackageFolder;
import dev.gavel.packaging.archive.PackageWarnings;
import dev.gavel.packaging.archive.SettingsFile;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys of {@code gavel.yaml} that correct what the rest of a package says. An export writes those it needs. */
public final class GavelYamlOverrides {
    static final String KEYS =
            "title tags input_file output_file objective memory_bytes output_bytes time_resolution time_counts starters"
                    + " languages checker input_validators generators solutions samples_shown groups tests";
    static final int MAX_NAME = 1024;
    /** The site allows longer ones than {@code keywords} does. */
    private static final int MAX_TAG = 50;

    private static final int MAX_STARTER_BYTES = 1 << 20;

    private final SettingsFile settings;
    private final ProgramOverrides programs;
    private final SolutionOverrides solutions;
    private final DataOverrides data;
    private final Map<String, String> starters = new HashMap<>();

    /** Reads every file that the keys name, so that none counts as left over. */
    GavelYamlOverrides(SettingsFile settings, PackageFolder root, BlobStore store, PackageWarnings warnings) {
        var references = new ProgramReferences(root, store);
        this.settings = settings;
        this.programs = new ProgramOverrides(settings, references, warnings);
        this.solutions = new SolutionOverrides(settings, references, warnings);
        this.data = new DataOverrides(settings, references, warnings);
        SettingsFile files = settings.map("starters");
        for (String language : files.keys()) {
            starters.put(
                    language,
                    files.text(language)
                            .flatMap(root::fileAt)
                            .orElseThrow(() -> files.wrong(language, "must name a file of the package"))
                            .strictText(MAX_STARTER_BYTES));
        }
    }

    static String name(SettingsFile entry) {
        return entry.text("name")
                .filter(name -> name.length() <= MAX_NAME)
                .orElseThrow(() -> entry.wrong("name", "must be given, in at most " + MAX_NAME + " characters"));
    }

    ProblemPackage applyTo(ProblemPackage plain) {
        Map<String, String> allStarters = new HashMap<>(plain.starters());
        allStarters.putAll(starters);
        long shown = settings.number("samples_shown")
                .map(count -> Math.max(0, count.longValue()))
                .orElse(Long.MAX_VALUE);
        return new ProblemPackage(
                plain.slug(),
                settings.text("title").map(PackageLimits::checkedTitle).orElse(plain.title()),
                plain.titles(),
                plain.statements(),
                plain.samples().stream().limit(shown).toList(),
                settings.has("tags") ? tags() : plain.tags(),
                plain.difficulty(),
                plain.source(),
                plain.sourceUrl(),
                plain.author(),
                plain.license(),
                plain.attachments(),
                allStarters,
                applyTo(plain.plan()),
                plain.timeLimitGiven(),
                solutions.applyTo(plain.solutions()),
                applyTo(plain.materials()),
                plain.warnings());
    }

    private List<String> tags() {
        List<String> tags = settings.words("tags");
        if (tags.size() <= PackageLimits.MAX_TAGS && tags.stream().allMatch(tag -> tag.length() <= MAX_TAG))
            return tags;
        throw settings.wrong("tags", "may hold " + PackageLimits.MAX_TAGS + " of at most " + MAX_TAG + " characters");
    }

    private TestPlan applyTo(TestPlan plain) {
        ProblemLimits limits = plain.limits();
        boolean minimize = settings.choice("objective", "max", "min").equals(Optional.of("min"));
        return new TestPlan(
                limits.withMemory(bytes("memory_bytes").orElse(limits.memory()))
                        .withOutput(bytes("output_bytes").orElse(limits.output())),
                programs.checker(plain.checker()),
                minimize && plain.scored() ? TestPlan.Scoring.MINIMIZE : plain.scoring(),
                data.applyTo(plain.root(), plain.scored()),
                plain.includes(),
                plain.reportScript(),
                applyTo(plain.mode()),
                settings.has("languages") ? LanguageCodes.words(settings) : plain.languages());
    }

    private TestMode applyTo(TestMode plain) {
        try {
            return new TestMode(
                    settings.text("input_file").orElse(null),
                    settings.text("output_file").orElse(null),
                    plain.passes(),
                    plain.outputOnly());
        } catch (IllegalArgumentException e) {
            throw new PackageException(GavelYaml.FILE + ": " + e.getMessage(), e);
        }
    }

    private AuthoringMaterials applyTo(AuthoringMaterials plain) {
        TimeRule rule = plain.timeRule();
        return new AuthoringMaterials(
                plain.uuid(),
                plain.editorials(),
                programs.validators(plain.inputValidators()),
                programs.generators(plain.generators()),
                data.applyTo(plain.tests()),
                solutions.nameOf(plain.modelSolution()),
                new TimeRule(
                        rule.multiplier(),
                        DeclaredLimits.seconds(settings, "time_resolution").orElse(rule.resolution()),
                        rule.safetyMargin(),
                        settings.choice("time_counts", "accepted", "all")
                                .map("all"::equals)
                                .orElse(rule.everySolution())),
                plain.kept(),
                plain.embargoUntil(),
                plain.counterexampleBytes());
    }

    private Optional<Long> bytes(String key) {
        long most = (long) PackageLimits.MAX_MIB << 20;
        return settings.number(key).map(number -> {
            if (number.compareTo(BigDecimal.ONE) < 0 || number.compareTo(BigDecimal.valueOf(most)) > 0)
                throw settings.wrong(key, "must be from 1 to " + most);
            return number.longValue();
        });
    }
}
