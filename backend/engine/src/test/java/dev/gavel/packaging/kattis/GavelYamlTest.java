package dev.gavel.packaging.kattis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.grading.plan.TestPlan;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.TestPackage;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GavelYamlTest {
    private static final String SCRIPT = "return {report: {}};\n";

    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "report_script: jury/grade.js",
                "\uFEFF# Ours\r\n\r\nReport_Script: './Jury/Grade.js'\r\n",
                "report_script: jury\\grade.js"
            })
    void theReportScriptBecomesPartOfThePlan(String yaml) throws IOException {
        ProblemPackage problem = new TestPackage(scratch)
                .with("gavel.yaml", yaml)
                .with("jury/grade.js", "\uFEFF" + SCRIPT)
                .read();
        assertThat(problem.plan().reportScript()).isEqualTo(SCRIPT);
        assertThat(TestPlan.fromJson(problem.plan().toJson())).isEqualTo(problem.plan());
        assertThat(problem.warnings()).noneMatch(warning -> warning.contains("gavel.yaml"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "counterexamples: true|200",
                "counterexamples: {max_bytes: 64}|64",
                "counterexamples: false|",
                "keep_bytes: false|"
            })
    void solversGetFailingInputsOnlyUpToASizeThatThePackageSets(String yaml, Integer bytes) throws IOException {
        ProblemPackage problem =
                new TestPackage(scratch).with("gavel.yaml", yaml).read();
        assertThat(problem.materials().counterexampleBytes()).isEqualTo(bytes);
        assertThat(problem.warnings()).noneMatch(warning -> warning.contains("gavel.yaml"));
    }

    @Test
    void aSizeOfFailingInputsThatIsOutOfRangeIsRefused() throws IOException {
        new TestPackage(scratch)
                .with("gavel.yaml", "counterexamples: {max_bytes: 0}")
                .assertRefused("max_bytes", "from 1 to 65536");
    }

    @Test
    void aScriptThatWouldBePassedOverIsPointedOut() throws IOException {
        new TestPackage(scratch)
                .with("gavel.yaml", "report_script: ../grade.js")
                .assertRefused("report_script", "../grade.js");
        new TestPackage(scratch).with("gavel.yml", "report_script: grade.js").assertRefused("Rename gavel.yml");
        assertThat(new TestPackage(scratch)
                        .with("gavel.yaml", "script: a.js")
                        .read()
                        .warnings())
                .anyMatch(warning -> warning.startsWith("gavel.yaml: script is not a key"));
    }
}
