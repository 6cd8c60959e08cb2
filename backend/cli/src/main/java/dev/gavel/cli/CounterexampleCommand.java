package dev.gavel.cli;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.counterexample.CounterexampleSearch;
import dev.gavel.counterexample.ProblemToSearch;
import dev.gavel.counterexample.SearchOptions;
import dev.gavel.counterexample.SearchPrinter;
import dev.gavel.counterexample.SearchResult;
import dev.gavel.dialogue.LanguageChoice;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Detection;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.imports.Packages;
import dev.gavel.sandbox.Slot;
import dev.gavel.verify.SlotProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Looks for a small input on which a program fails. */
@Command(
        name = "counterexample",
        description = "Find a small input on which a program fails a problem.",
        sortOptions = false,
        exitCodeOnExecutionException = CounterexampleCommand.TROUBLE,
        footer = "%nExits with 0 if it finds an input, with 1 if it finds none, and with 2 if it could not search.")
final class CounterexampleCommand implements Callable<Integer> {
    static final int TROUBLE = 2;

    private static final int MAX_SECONDS = 86_400;
    /** For a package that leaves its limit to be worked out, which would take longer than the search. */
    private static final Duration ASSUMED_TIME_LIMIT = Duration.ofSeconds(3);

    @Spec
    CommandSpec spec;

    @Option(names = "--json", description = "Print the result as one line of JSON.")
    boolean json;

    @Option(names = "--seconds", paramLabel = "N", description = "The budget of CPU time (default: 30).")
    double seconds = SearchOptions.DEFAULT.budget().toSeconds();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Another seed tries other inputs (default: ${DEFAULT-VALUE}).")
    long seed = SearchOptions.DEFAULT.seed();

    @Option(names = "--lang", paramLabel = "LANGUAGE", description = "The program's language (default: by its file).")
    @Nullable
    String language;

    @Mixin
    SandboxOption sandbox;

    @Parameters(index = "0", paramLabel = "PACKAGE", description = "A problem package, as a folder or a zip.")
    Path packagePath;

    @Parameters(index = "1", paramLabel = "SOURCE", description = "The program's source file.")
    Path sourcePath;

    @Override
    public Integer call() throws IOException {
        CommandLine cli = spec.commandLine();
        if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
            throw new ParameterException(cli, "--seconds must be above 0 and at most " + MAX_SECONDS + ".");
        }
        if (!Files.isRegularFile(sourcePath))
            throw new ParameterException(
                    cli, sourcePath + " is not a source file. Name the package first, and the source second.");
        return sandbox.open(sandbox.settings().withSlots(1), toolchains -> {
            try {
                return search(toolchains, cli);
            } catch (PackageException e) {
                cli.getErr().println(e.getMessage());
                return TROUBLE;
            }
        });
    }

    private int search(Toolchains toolchains, CommandLine cli) {
        BlobStore store = toolchains.sandboxes().cache();
        Source program = program(toolchains);
        ProblemPackage problem = Packages.read(packagePath, store, toolchains.languages());
        TestPlan plan =
                problem.timeLimitGiven() ? problem.plan() : problem.plan().withTimeLimit(ASSUMED_TIME_LIMIT);
        SearchOptions options = SearchOptions.DEFAULT
                .withBudget(Duration.ofMillis((long) Math.ceil(seconds * 1000)))
                .withSeed(seed);
        SearchPrinter printer = new SearchPrinter(cli.getOut(), cli.getErr(), store);
        try (Slot slot = toolchains.sandboxes().lease()) {
            SlotProvider only = new SlotProvider() {
                @Override
                public <T> T inSlot(Function<Slot, T> work) {
                    return work.apply(slot);
                }
            };
            SearchResult result = new CounterexampleSearch(
                            toolchains, only, new ProblemToSearch(plan, problem.solutions(), problem.materials()))
                    .search(program, language == null ? options.guessingLanguage() : options, printer::progressed);
            printer.print(result, json);
            return switch (result.ending()) {
                case FOUND -> 0;
                case NOTHING_FOUND -> 1;
                case NOT_BATCH, PROGRAM_DOES_NOT_BUILD, JURY_UNUSABLE -> TROUBLE;
            };
        }
    }

    private Source program(Toolchains toolchains) {
        BlobStore store = toolchains.sandboxes().cache();
        try {
            Bundle files = Bundle.of(String.valueOf(sourcePath.getFileName()), store.put(sourcePath));
            if (language != null)
                return new Source(
                        LanguageChoice.of(toolchains.languages(), language, null)
                                .id(),
                        files);
            return switch (toolchains.languages().detect(files, store)) {
                case Detection.Found found -> new Source(found.language().id(), files);
                case Detection.Unknown(String reason) ->
                    throw new IllegalArgumentException(reason + " Name its language with --lang.");
            };
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), sourcePath + ": " + e.getMessage(), e);
        }
    }
}
