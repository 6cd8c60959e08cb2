package dev.gavel.grading.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.language.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProblemKindTest {
    private static final Source PROGRAM = new Source("python", Bundle.of("main.py", Blob.of("pass")));
    private static final Checker.Pipelined PIPELINE =
            new Checker.Pipelined(Blob.of("steps:"), Bundle.EMPTY, List.of("c"), null);

    @Test
    void theModeDecidesUnlessTheCheckerTalks() {
        Checker checker = new Checker.Testlib(PROGRAM, null);
        assertThat(ProblemKind.of(checker, TestMode.files("in", "out"))).isEqualTo(new ProblemKind.Batch());
        assertThat(ProblemKind.of(checker, TestMode.multiPass(3))).isEqualTo(new ProblemKind.MultiPass(3));
        assertThat(ProblemKind.of(checker, TestMode.OUTPUT_ONLY)).isEqualTo(new ProblemKind.OutputOnly());
    }

    @Test
    void anInteractorOfEitherConventionMakesItInteractive() {
        for (Checker checker : List.of(new Checker.Interactive(PROGRAM, false), new Checker.Testlib(null, PROGRAM))) {
            assertThat(ProblemKind.of(checker, TestMode.STANDARD)).isEqualTo(new ProblemKind.Interactive(1));
            assertThat(ProblemKind.of(checker, TestMode.multiPass(2))).isEqualTo(new ProblemKind.Interactive(2));
        }
    }

    @Test
    void aPipelineListsItsOwnLanguagesAndMayTakeOutputs() {
        ProblemKind usual = ProblemKind.of(PIPELINE, TestMode.STANDARD);
        assertThat(usual.ownLanguages()).contains(List.of("c"));
        assertThat(usual.takesProgram()).isTrue();
        assertThat(usual.underTimeLimit()).isFalse();
        assertThat(ProblemKind.of(PIPELINE, TestMode.OUTPUT_ONLY).takesProgram())
                .isFalse();
    }
}
