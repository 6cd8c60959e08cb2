package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.platform.web.Cleaning;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One run of the {@link PrintCommand}. */
final class PrintProcess {
    private static final int MOST_OUTPUT_BYTES = 1000;
    private static final Duration WAIT_FOR_OUTPUT = Duration.ofSeconds(1);

    /** These hold the site's passwords, and a command's output is shown to runners. */
    private static final Pattern OWN_SETTING =
            Pattern.compile("(GAVEL_|SPRING_|PG|JDK_JAVA_OPTIONS|JAVA_TOOL_OPTIONS).*");

    private PrintProcess() {}

    /** Returns why it failed, if it did. */
    static Optional<String> run(PrintCommand command, Printout printout, byte[] pdf) throws InterruptedException {
        try {
            // Only the site's user can read it.
            Path file = Files.createTempFile("gavel-print-", ".pdf");
            try {
                Files.write(file, pdf);
                return run(command, command.arguments(printout, file), file);
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            return Optional.of("The command could not be run. " + e.getMessage());
        }
    }

    private static Optional<String> run(PrintCommand command, List<String> arguments, Path file)
            throws IOException, InterruptedException {
        var builder = new ProcessBuilder(arguments).redirectErrorStream(true);
        builder.environment().keySet().removeIf(OWN_SETTING.asMatchPredicate());
        if (command.readsInput()) builder.redirectInput(file.toFile());
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            var output = new ByteArrayOutputStream();
            Thread reader = Thread.ofPlatform().daemon().start(() -> read(process.getInputStream(), output));
            boolean ended = process.waitFor(command.timeout());
            if (ended && process.exitValue() == 0) return Optional.empty();
            String fault = ended
                    ? "The command ended with status " + process.exitValue() + "."
                    : "The command was stopped after " + command.timeout().toSeconds() + " s.";
            end(process);
            reader.join(WAIT_FOR_OUTPUT);
            return Optional.of(Cleaning.LINE.apply(fault + " " + output.toString(StandardCharsets.UTF_8)));
        } finally {
            end(process);
        }
    }

    private static void end(Process process) {
        if (!process.isAlive()) return;
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    /** Keeps the beginning, and drops the rest so that the command never waits to write. */
    private static void read(InputStream from, ByteArrayOutputStream kept) {
        try (from) {
            for (int next; kept.size() < MOST_OUTPUT_BYTES && (next = from.read()) >= 0; ) kept.write(next);
            from.transferTo(OutputStream.nullOutputStream());
        } catch (IOException _) {
            // The process has ended, and what it wrote until then is kept.
        }
    }
}
