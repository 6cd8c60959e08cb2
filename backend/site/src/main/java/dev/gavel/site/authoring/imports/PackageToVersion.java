package dev.gavel.site.authoring.imports;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.Sample;
import dev.gavel.sandbox.Slot;
import dev.gavel.site.problem.ProblemListing;
import dev.gavel.site.problem.ProblemPresentation;
import dev.gavel.site.problem.ProblemVersions.Draft;
import dev.gavel.statement.Statement;
import dev.gavel.statement.StatementConverter;
import dev.gavel.statement.StatementSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns a package that has been read into a version to be stored. */
public final class PackageToVersion {
    private static final class NoSandbox extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final String EDITORIAL = "solution.md";

    private PackageToVersion() {}

    /**
     * @param plan the package's, with its final time limit
     * @param store holds the package's blobs
     */
    static Draft of(
            ProblemPackage read, TestPlan plan, Function<StatementSource, Statement> converter, BlobStore store) {
        List<Map.Entry<String, StatementSource>> sources =
                new ArrayList<>(read.statements().entrySet());
        sources.sort(Comparator.comparing(source -> !read.statement().equals(Optional.of(source.getValue()))));
        List<ProblemPresentation.Statement> statements = new ArrayList<>();
        for (Map.Entry<String, StatementSource> source : sources) {
            Statement converted = converter.apply(source.getValue());
            statements.add(new ProblemPresentation.Statement(
                    source.getKey().replace('_', '-'),
                    Optional.ofNullable(read.titles().get(source.getKey()))
                            .or(() -> source.getValue().title(store))
                            .orElse(""),
                    converted.markdown(),
                    converted.files()));
        }
        var presentation = new ProblemPresentation(
                listing(read),
                statements,
                read.samples().stream().map(PackageToVersion::sample).toList(),
                read.attachments(),
                new ProblemPresentation.Credits(read.author(), read.source(), read.sourceUrl(), read.license()),
                read.starters());
        Map<String, StatementSource> editorials = new HashMap<>();
        read.materials().editorials().forEach((language, source) -> {
            Statement converted = converter.apply(source);
            Bundle folder = converted.files().with(EDITORIAL, store.put(converted.markdown()));
            editorials.put(language, new StatementSource(StatementSource.Format.MARKDOWN, EDITORIAL, folder));
        });
        return new Draft(plan, presentation, read.solutions(), read.materials().withEditorials(editorials));
    }

    /** Nothing if a statement or the time limit needs a sandbox. Validators are not tried. */
    public static Optional<Draft> withoutSandbox(ProblemPackage read, BlobStore store) {
        if (!read.timeLimitGiven()) return Optional.empty();
        Supplier<Slot> none = () -> {
            throw new NoSandbox();
        };
        try {
            return Optional.of(
                    of(read, read.plan(), source -> new StatementConverter(store).convert(none, source), store));
        } catch (NoSandbox _) {
            return Optional.empty();
        }
    }

    static ProblemListing listing(ProblemPackage read) {
        return new ProblemListing(read.title(), read.tags(), read.difficulty());
    }

    private static ProblemPresentation.Sample sample(Sample sample) {
        return switch (sample) {
            case Sample.Batch batch -> new ProblemPresentation.Sample(batch.input(), batch.answer(), List.of());
            case Sample.Transcript transcript ->
                new ProblemPresentation.Sample(
                        null,
                        null,
                        transcript.turns().stream()
                                .map(turn ->
                                        new ProblemPresentation.Turn(turn.fromJudge(), turn.text(), turn.opensPass()))
                                .toList());
        };
    }
}
