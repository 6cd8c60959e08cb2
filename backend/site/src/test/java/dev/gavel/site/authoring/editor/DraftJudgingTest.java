package dev.gavel.site.authoring.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.authoring.editor.draft.DraftPrograms;
import dev.gavel.site.authoring.editor.draft.KindChoice;
import dev.gavel.site.authoring.editor.draft.ProgramRole;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A draft's kind, its checker and its programs. */
class DraftJudgingTest extends DraftSiteTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BATCH       | KATTIS  | 5 | 5 | print(input())
            BATCH       | TESTLIB | 5 | 5 | print(input())
            INTERACTIVE | KATTIS  | 2 |   | print(1); input(); print(2)
            INTERACTIVE | TESTLIB | 2 |   | print(1); input(); print(2)
            MULTI_PASS  | KATTIS  | 5 |   | import sys; print(sys.stdin.read().split()[-1][::-1])
            MULTI_PASS  | TESTLIB | 12 | 12 | import sys; print(sys.stdin.read().split()[-1][::-1])
            PIPELINE    |         |   |   | double = lambda n: 2 * n
            """)
    void whatEachKindStartsWithWorks(KindChoice kind, String checker, String input, String answer, String solution) {
        EditorClient ann = EditorClient.starts(client, kind);
        if (checker != null) {
            ann.saves("/judging", "checker", checker);
            ann.does("/tests/typed", "group", "secret", "input", input, "answer", answer);
        }
        String slug = unique("kind");
        ann.publishes(slug);
        assertThat(judged(slug, solution).path("verdict").asString()).isEqualTo("AC");
        assertThat(judged(slug, "print(id(0), __import__('os').getpid(), 'no')")
                        .path("verdict")
                        .asString())
                .isEqualTo("WA");
    }

    @Test
    void aCheckerComesBackWhenItIsChosenAgain() {
        EditorClient ann = EditorClient.starts(client, KindChoice.BATCH);
        ann.saves("/judging", "checker", "KATTIS");
        ann.saves("/programs?role=CHECKER&name=checker", "source", "exit(42)");
        ann.saves("/judging", "checker", "EXACT");
        assertThat(editable(ann).checker.programs()).isEmpty();
        ann.saves("/judging", "checker", "KATTIS");
        assertThat(ann.page("/programs?role=CHECKER&name=checker")
                        .select("#source")
                        .text())
                .isEqualTo("exit(42)");
    }

    @Test
    void onlyAnInputValidatorCanBeInChecktestdata() {
        EditorClient ann = EditorClient.starts(client, KindChoice.BATCH);
        String page = "/programs?role=VALIDATOR&name=bounds";
        ann.writes(ProgramRole.VALIDATOR, "bounds", "exit(42)");
        ann.saves(page, "language", "ctd", "source", "INT(1,5)");
        ann.saves(page, "source", "INT(1,9)");
        assertThat(ann.page(page).select("#language [selected]").text()).isEqualTo("Checktestdata");
        assertThat(ann.page(page).select("#source").text()).isEqualTo("INT(1,9)");

        ann.does("/programs/add?role=VALIDATOR", "name", "typed", "language", "ctd", "source", "EOF");
        byte[] text = "EOF".getBytes(StandardCharsets.UTF_8);
        ann.drops("/programs/upload?role=VALIDATOR", Map.of("bounds.py", text, "dropped.ctd", text));
        assertThat(new DraftPrograms(editable(ann)).of(ProgramRole.VALIDATOR).entrySet())
                .extracting(each -> each.getKey() + " " + each.getValue().language())
                .containsExactly("bounds ctd", "typed ctd", "bounds.py python", "dropped ctd");

        assertThat(ann.page("/programs?role=SOLUTION").select("#language").text())
                .doesNotContain("Checktestdata");
        assertThat(ann.isRefused("/programs/add?role=GENERATOR", "name", "g", "language", "ctd", "source", "EOF"))
                .contains("Choose a language");
    }

    @Test
    void aDroppedProgramInUtf16IsRefusedByName() {
        EditorClient ann = EditorClient.starts(client, KindChoice.BATCH);
        byte[] wide = "print(1)".getBytes(StandardCharsets.UTF_16);
        assertThat(ann.drops("/programs/upload?role=SOLUTION", Map.of("a.py", wide))
                        .body())
                .contains("a.py is saved as UTF-16");
    }
}
