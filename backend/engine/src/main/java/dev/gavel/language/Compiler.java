package dev.gavel.language;

import dev.gavel.blob.Bundle;
import dev.gavel.blob.DiskCache;
import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.sandbox.Command;
import dev.gavel.sandbox.Ending;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Report;
import dev.gavel.sandbox.Slot;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows one language's recipe on one toolchain. */
final class Compiler {
    private static final String OUTPUT_FOLDER = "gavel-output";
    private static final String OUTPUT_PATH = Command.WORK + "/" + OUTPUT_FOLDER;
    private static final Limits PREPARATION =
            BuildLimits.DEFAULT.withTime(Duration.ofMinutes(5)).forSandbox().withFiles(512 * Limits.MIB);
    private static final int SIGKILL = 9;
    private static final String FILE_TOO_BIG = "File size limit exceeded";
    private static final String OUT_OF_REACH = "relocation truncated to fit";

    private final Language language;
    private final Recipe recipe;
    private final DiskCache cache;
    private final String key;

    /** The key names the toolchain and the recipe. */
    Compiler(Language language, DiskCache cache, String key) {
        this.language = language;
        this.recipe = language.recipe();
        this.cache = cache;
        this.key = key;
    }

    Build build(Slot slot, Bundle files, Start start, BuildLimits limits) {
        Optional<CachedArtifact> earlier = CachedArtifact.recall(cache, buildKey(files, start, limits));
        return earlier.isPresent() ? built(slot, files, earlier.get()) : buildAfresh(slot, files, start, limits);
    }

    Build buildAfresh(Slot slot, Bundle files, Start start, BuildLimits limits) {
        try {
            CachedArtifact artifact = language.id().equals(JuryScriptLanguage.ID)
                    ? runBuildScript(slot, files, limits.forSandbox())
                    : compile(slot, SourceFiles.arrange(language, files, start, cache), limits.forSandbox());
            artifact.remember(cache, buildKey(files, start, limits));
            return built(slot, files, artifact);
        } catch (BuildRejection e) {
            return e.asBuild();
        }
    }

    /** With the limits in it, a build's outcome does not depend on what was built before. */
    private String buildKey(Bundle files, Start start, BuildLimits limits) {
        return String.join(
                "\n",
                "build",
                key,
                language.extensions().toString(),
                start.toString(),
                limits.toString(),
                files.digest());
    }

    private Build built(Slot slot, Bundle sources, CachedArtifact artifact) {
        Bundle prepared =
                PreparedFiles.areUsedByRuns(recipe) ? PreparedFiles.forRuns(recipe, prepared(slot)) : Bundle.EMPTY;
        return new Build.Built(
                new Executable(language, sources, artifact.files(), artifact.entry(), prepared), artifact.messages());
    }

    private CachedArtifact compile(Slot slot, SourceFiles sources, Limits limits) throws BuildRejection {
        boolean startsFromFile = recipe.entry() == Recipe.Entry.FILE
                && (RecipePlaceholders.occurs(RecipePlaceholders.ENTRY, recipe.build())
                        || RecipePlaceholders.occurs(RecipePlaceholders.ENTRY, recipe.run()));
        String entry = startsFromFile ? sources.entry() : "";
        if (recipe.build().isEmpty()) return new CachedArtifact(sources.files(), entry, "");

        Bundle prepared = prepared(slot);
        RecipePlaceholders placeholders = placeholders(limits, sources.arguments())
                .with(RecipePlaceholders.ENTRY, SourceFiles.asArgument(entry))
                .with(RecipePlaceholders.PREPARED, Command.preparedPath(prepared));
        if (recipe.build().contains(RecipePlaceholders.HEADERS)) {
            sources.onlySource()
                    .ifPresent(text -> placeholders.withHeaders(PreparedFiles.headerOptions(text, prepared, cache)));
        }
        Bundle work = sources.filesFor(() -> isX86(slot));
        List<String> command = PreparedFiles.withoutMissingArchives(recipe.build(), prepared);
        Report report = slot.run(tool(command, placeholders, limits, work).withPrepared(prepared));
        String messages;
        try {
            messages = messagesOfSuccess(report, limits);
        } catch (BuildRejection e) {
            throw sources.encodingFault().map(e::after).orElse(e);
        }
        // A build that is given nowhere to write only checks the syntax.
        Bundle program =
                RecipePlaceholders.occurs(RecipePlaceholders.OUTPUT, recipe.build()) ? output(report) : sources.files();
        if (recipe.entry() != Recipe.Entry.FILE) entry = MainClassFinder.find(program, sources.startClass(), cache);
        if (program.files().isEmpty()) {
            Sentence nothing = Reason.NO_PROGRAM_MADE.sentence();
            throw new BuildRejection((messages + "\n" + nothing.english()).strip(), List.of(nothing));
        }
        return new CachedArtifact(program, entry, messages);
    }

    /** The engine may be on another machine than Gavel, or emulate another processor. */
    private boolean isX86(Slot slot) {
        Report report = slot.run(Command.of(List.of("uname", "-m"), BuildLimits.DEFAULT.forSandbox()));
        if (!report.exitedWith(0)) throw new ToolchainException(language, "uname " + ToolMessages.failure(report));
        return report.stdout().text(100).strip().equals("x86_64");
    }

    private CachedArtifact runBuildScript(Slot slot, Bundle given, Limits limits) throws BuildRejection {
        Bundle files = JuryScriptLanguage.madeRunnable(given, cache);
        String messages = "";
        if (files.files().containsKey(JuryScriptLanguage.BUILD)) {
            Report report = slot.runJury(
                    Command.of(recipe.build(), limits).asTool().withWork(files).collecting("."));
            messages = messagesOfSuccess(report, limits);
            files = JuryScriptLanguage.madeRunnable(report.keepFiles(cache), cache);
        }
        if (!files.files().containsKey(JuryScriptLanguage.RUN)) {
            throw new BuildRejection(
                    (messages + "\nThe build script must leave a file named run, and not a link.").strip());
        }
        return new CachedArtifact(files, "", messages);
    }

    private String messagesOfSuccess(Report report, Limits limits) throws BuildRejection {
        String messages = ToolMessages.of(report);
        if (report.exitedWith(0)) return messages;
        throw switch (report.ending()) {
            // The kernel stops only the assembler or the linker, and the driver reports that as its own bug.
            case Ending.Exited _ when messages.contains(FILE_TOO_BIG) -> fileTooBig(messages, limits);
            case Ending.Exited _
            when messages.contains(OUT_OF_REACH) -> new BuildRejection(Reason.GLOBALS_LIMIT.sentence(), messages);
            case Ending.Exited(var status) ->
                messages.isBlank()
                        ? new BuildRejection(Reason.BUILD_EXITED.with(status))
                        : new BuildRejection(messages);
            case Ending.Exceeded(var limit) -> new BuildRejection(ToolMessages.exceeded(limit, limits), messages);
            case Ending.Signalled(var signal)
            when signal != SIGKILL -> new BuildRejection(Reason.COMPILER_CRASHED.with(signal), messages);
            // A kill that was not the guard's comes from a machine that is short of memory.
            case Ending.Signalled _, Ending.NotStarted _, Ending.Cancelled _ ->
                throw new ToolchainException(language, "Its compiler " + ToolMessages.failure(report));
        };
    }

    private static BuildRejection fileTooBig(String messages, Limits limits) {
        String earlier = messages.substring(0, messages.lastIndexOf('\n', messages.indexOf(FILE_TOO_BIG)) + 1);
        return new BuildRejection(ToolMessages.exceeded(Ending.Limit.FILES, limits), earlier);
    }

    /** Asks the cache every time, which also keeps it from dropping the files. */
    private synchronized Bundle prepared(Slot slot) {
        if (recipe.prepare().isEmpty()) return Bundle.EMPTY;
        Optional<CachedArtifact> earlier = CachedArtifact.recall(cache, "prepare\n" + key);
        if (earlier.isPresent()) return earlier.get().files();

        Bundle work = Source.of(language, language.example(), cache).files();
        RecipePlaceholders placeholders =
                placeholders(PREPARATION, List.copyOf(work.files().keySet()));
        for (var file : recipe.prepareFiles().entrySet()) {
            work = work.with(
                    file.getKey().replace(RecipePlaceholders.OUTPUT, OUTPUT_FOLDER), cache.put(file.getValue()));
        }
        Report report = slot.run(tool(recipe.prepare(), placeholders, PREPARATION, work));
        if (!report.exitedWith(0))
            throw new ToolchainException(language, "Its preparation " + ToolMessages.failure(report));
        CachedArtifact artifact = new CachedArtifact(output(report), "", "");
        artifact.remember(cache, "prepare\n" + key);
        return artifact.files();
    }

    private static RecipePlaceholders placeholders(Limits limits, List<String> sources) {
        return new RecipePlaceholders(limits.memory())
                .withSources(sources)
                .with(RecipePlaceholders.OUTPUT, OUTPUT_PATH);
    }

    private Command tool(List<String> command, RecipePlaceholders placeholders, Limits limits, Bundle work) {
        return Command.of(placeholders.fill(command), limits)
                .asTool()
                .withEnvironment(placeholders.fill(recipe.buildEnvironment()))
                .withWork(work)
                .withFolders(OUTPUT_FOLDER)
                .collecting(OUTPUT_FOLDER);
    }

    private Bundle output(Report report) {
        Map<String, Bundle.File> files = new HashMap<>();
        report.keepFiles(cache).files().forEach((path, file) -> files.put(path.substring(path.indexOf('/') + 1), file));
        return new Bundle(files);
    }
}
