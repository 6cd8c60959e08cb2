package dev.gavel.packaging.polygon;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.TestMode;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.plan.TimeRule;
import dev.gavel.language.Languages;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.packaging.PackageLimits;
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
import dev.gavel.packaging.archive.XmlElement;
import dev.gavel.statement.StatementSource;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts the parts of a Polygon package together, as its {@code problem.xml} names them. */
final class PolygonReader {
    static final String FILE = "problem.xml";

    /** A checker may accept outputs far longer than the jury's, such as any list of up to a million moves. */
    private static final long LEAST_OUTPUT = 64 << 20;

    private final PackageFolder root;
    private final XmlElement problem;
    private final BlobStore store;
    private final PackageWarnings warnings;
    private final PolygonPrograms programs;

    PolygonReader(PackageFolder root, BlobStore store, Languages languages, PackageWarnings warnings) {
        this.root = root;
        this.problem = XmlElement.read(root.file(FILE).orElseThrow());
        this.store = store;
        this.warnings = warnings;
        this.programs = new PolygonPrograms(root, problem, store, languages, warnings);
    }

    ProblemPackage read(String fileName) {
        XmlElement judging = problem.required("judging");
        XmlElement testset = judging.all("testset").stream()
                .filter(set -> set.is("name", "tests"))
                .findFirst()
                .orElseGet(() -> judging.required("testset"));
        for (XmlElement other : judging.all("testset")) {
            if (!other.equals(testset))
                warnings.add("The test set \"%.40s\" is not imported."
                        .formatted(other.attribute("name").orElse("")));
        }
        if (problem.first("assets/scorer").isPresent())
            throw problem.required("assets/scorer").wrong("is not supported, and scores would be wrong without it");
        if (problem.first("stresses/list/stress").isPresent()) warnings.passOverSetting("stresses");
        ProblemLimits limits = ProblemLimits.DEFAULT
                .withTime(Duration.ofMillis(testset.required("time-limit").count(PackageLimits.MAX_SECONDS * 1000L)))
                .withMemory(testset.required("memory-limit").count((long) PackageLimits.MAX_MIB << 20));
        TestMode mode = mode(judging);
        Checker checker = programs.checker(judging.is("treat-points-from-checker-as-percent", "true"), mode.passes());
        TestFileNormaliser bytes = PolygonTests.bytes(store, warnings);
        PolygonTests tests = new PolygonTests(root, testset, bytes);
        PolygonGroups groups = new PolygonGroups(testset, tests.read(), programs.givesPoints(checker), warnings);
        // Polygon has no output limit of its own, and the answer shows how much a right program prints.
        long longest = groups.root().tests().stream()
                .mapToLong(test -> test.answer().size())
                .max()
                .orElse(0);
        TestPlan plan = new TestPlan(
                limits.withOutput(Math.max(LEAST_OUTPUT, 2 * longest)),
                checker,
                groups.scoring(),
                groups.root(),
                programs.includes(),
                null,
                mode);

        PolygonTexts texts = new PolygonTexts(root, problem, store, warnings);
        Map<String, String> titles = texts.titles();
        String slug = ProblemSlug.of(problem.attribute("short-name").orElse(""), fileName);
        Map<String, StatementSource> statements = texts.statements();
        List<Sample> samples = texts.samples(plan);
        List<JurySolution> solutions = programs.solutions(groups::nameOf);
        AuthoringMaterials materials = new AuthoringMaterials(
                "",
                texts.editorials(),
                programs.validators(),
                programs.generators(groups.notes().values()),
                groups.notes(),
                programs.modelSolution(),
                TimeRule.NEWER,
                Bundle.EMPTY);
        Bundle attachments = attachments();
        warnings.passOverFiles(
                UnusedFiles.in(root).stream().map(PackageFile::path).toList());
        return new ProblemPackage(
                slug,
                title(titles, statements).orElse(slug),
                titles,
                statements,
                samples,
                tags(),
                null,
                "",
                "",
                "",
                "",
                attachments,
                Map.of(),
                plan,
                true,
                solutions,
                materials,
                warnings.toList());
    }

    /** The problem's title heads its default statement, and a package often has more names than statements. */
    private static Optional<String> title(Map<String, String> titles, Map<String, StatementSource> statements) {
        Optional<StatementSource> preferred = StatementFiles.preferred(statements);
        return Stream.of(
                        statements.keySet().stream()
                                .filter(language -> preferred.equals(Optional.ofNullable(statements.get(language)))),
                        Stream.of("en"),
                        titles.keySet().stream())
                .flatMap(languages -> languages)
                .flatMap(language -> Stream.ofNullable(titles.get(language)))
                .findFirst();
    }

    /** The file that an element's {@code path} names. */
    static PackageFile fileOf(XmlElement element, PackageFolder root) {
        String path = element.attribute("path").orElseThrow(() -> element.wrong("has no path"));
        return root.fileAt(path)
                .orElseThrow(() -> element.wrong("names %.200s, which is not in the package".formatted(path)));
    }

    private TestMode mode(XmlElement judging) {
        String runs = judging.attribute("run-count").orElse("1");
        if (!runs.matches("[1-9]\\d{0,2}")) throw judging.wrong("must have a whole number as its run-count");
        // An interactor is joined to the standard streams, whatever the names say.
        boolean files = problem.first("assets/interactor").isEmpty();
        try {
            return new TestMode(
                    judging.attribute("input-file")
                            .filter(name -> files && !name.equals("stdin"))
                            .orElse(null),
                    judging.attribute("output-file")
                            .filter(name -> files && !name.equals("stdout"))
                            .orElse(null),
                    Integer.parseInt(runs),
                    false);
        } catch (IllegalArgumentException e) {
            throw new PackageException(FILE + ": " + e.getMessage(), e);
        }
    }

    private List<String> tags() {
        List<String> all = problem.all("tags/tag").stream()
                .flatMap(tag -> tag.attribute("value").stream())
                .map(SettingsFile::key)
                .distinct()
                .toList();
        List<String> kept = all.stream()
                .filter(tag -> tag.length() <= PackageLimits.MAX_TAG)
                .limit(PackageLimits.MAX_TAGS)
                .toList();
        if (kept.size() < all.size())
            warnings.add("Only %d tags of at most %d characters are imported."
                    .formatted(PackageLimits.MAX_TAGS, PackageLimits.MAX_TAG));
        return kept;
    }

    /** Only what is marked for contestants: Polygon's other attachments are the jury's. */
    private Bundle attachments() {
        Map<String, Bundle.File> files = new HashMap<>();
        for (XmlElement material : problem.all("materials/material")) {
            if (!material.is("publish", "with-statement")) continue;
            PackageFile file = fileOf(material, root);
            files.put(file.name(), file.store(store));
        }
        return new Bundle(files);
    }
}
