package dev.gavel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("integration")
class CounterexampleCommandTest {
    private static final Map<String, String> ECHO = Map.of(
            "problem.yaml", "name: Echo\n",
            "data/sample/1.in", "1\n",
            "data/sample/1.ans", "1\n",
            "data/secret/2.in", "9\n",
            "data/secret/2.ans", "9\n",
            "input_validators/digit.ctd", "INT(1, 9) NEWLINE\n",
            "submissions/accepted/echo.py", "print(input())\n");

    @TempDir
    Path folder;

    private record Run(int exit, String out, String err) {}

    @BeforeEach
    void writeThePackage() throws IOException {
        for (var file : ECHO.entrySet()) {
            FileUtils.write(folder.resolve("echo").resolve(file.getKey()).toFile(), file.getValue(), UTF_8);
        }
    }

    @Test
    void aFindIsOneLineOfJson() throws IOException {
        Run run = search("a.py", "print(min(int(input()), 3))", "--json");

        assertThat(run.out()).isEqualTo("""
                {"input":"4\\n","answer":"4\\n","output":"3\\n","verdict":"WA","validated":true}
                """);
        assertThat(run.err()).contains("Best so far: 2 bytes");
        assertThat(run.exit()).isZero();
    }

    @Test
    void withNoFindTheInputIsNull() throws IOException {
        Run run = search("a.py", "print(input())", "--json", "--seconds", "1");

        assertThat(run.out()).isEqualTo("""
                {"input":null,"answer":null,"output":null,"verdict":null,"validated":false}
                """);
        assertThat(run.err()).contains("Found no failing input");
        assertThat(run.exit()).isOne();
    }

    @Test
    void aPersonIsToldThatAnInputIsUncheckedAndTheOutputCannotSteerTheTerminal() throws IOException {
        Files.delete(folder.resolve("echo/input_validators/digit.ctd"));
        Run run = search("a.txt", "print('\\x1b[2J')", "--lang", "python");

        assertThat(run.out())
                .contains(
                        "Input (2 bytes):\n1\n", "Right answer (2 bytes):\n1\n", "?[2J", "Verdict: WA", "is unchecked")
                .doesNotContain("\033");
    }

    @Test
    void whatCannotBeSearchedIsNamed() throws IOException {
        assertThat(List.of(
                        search("a.py", "print(1)", "--seconds", "0"),
                        search("a.txt", "print(1)"),
                        search("a.c", "oops")))
                .allMatch(run -> run.exit() == 2)
                .satisfiesExactly(
                        run -> assertThat(run.err()).contains("--seconds must be above 0"),
                        run -> assertThat(run.err()).contains("--lang"),
                        run -> assertThat(run.out()).contains("does not build"));

        FileUtils.deleteDirectory(folder.resolve("echo").toFile());
        Run missing = search("a.py", "print(1)");
        assertThat(missing.err()).contains("echo does not exist");
        assertThat(missing.exit()).isEqualTo(2);
    }

    private Run search(String name, String source, String... options) throws IOException {
        List<String> all = new ArrayList<>(List.of("counterexample", "--sandbox", "local"));
        all.addAll(List.of(options));
        all.add(folder.resolve("echo").toString());
        all.add(Files.writeString(folder.resolve(name), source).toString());
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Gavel.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(all.toArray(String[]::new));
        return new Run(exit, out.toString(), err.toString());
    }
}
