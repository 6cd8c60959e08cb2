package dev.gavel.cli;

import static org.awaitility.Awaitility.await;

import dev.gavel.testing.IntegrationTag;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The real command line in a JVM of its own, which a test can kill. */
record GavelProcess(Process process, Path log) implements AutoCloseable {
    static final Duration TIMEOUT = Duration.ofMinutes(5);
    private static final Pattern READY = Pattern.compile("Gavel is ready at (\\S+)\\s");

    static GavelProcess start(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        IntegrationTag.require();
        // Without the tests' classes, or Spring would find their beans.
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> !entry.endsWith("test-classes") && !entry.endsWith("-tests.jar"))
                .collect(Collectors.joining(File.pathSeparator));
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                // Without these two, a start collects the whole heap each time that code or classes outgrow their room.
                "-XX:ReservedCodeCacheSize=240m",
                "-XX:MetaspaceSize=256m",
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED",
                "-cp",
                classPath,
                Gavel.class.getName()));
        command.addAll(List.of(arguments));
        Path log = Files.createTempFile(folder, "gavel", ".log");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // A developer's own settings must not lead a test to their real site.
        builder.environment().keySet().removeIf(name -> name.matches("GAVEL_(DATA.*|HOST|PORT|PUBLIC_URL)"));
        builder.environment().putAll(environment);
        return new GavelProcess(builder.start(), log);
    }

    String output() throws IOException {
        return Files.readString(log);
    }

    /** Waits for the server to print its address. */
    String address() throws IOException {
        await().atMost(TIMEOUT)
                .until(() -> !process.isAlive() || READY.matcher(output()).find());
        var ready = READY.matcher(output());
        if (!ready.find()) throw new AssertionError("The server did not start:\n" + output());
        return ready.group(1);
    }

    int exitStatus() throws InterruptedException {
        if (!process.waitFor(TIMEOUT)) throw new AssertionError("The process did not end");
        return process.exitValue();
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 1, TimeUnit.MINUTES).join();
        kill();
    }
}
