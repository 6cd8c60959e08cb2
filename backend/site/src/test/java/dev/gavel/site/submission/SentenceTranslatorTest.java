package dev.gavel.site.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Build;
import dev.gavel.site.platform.translation.PageLanguages;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.SiteTest;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SentenceTranslatorTest extends SiteTest {
    @Autowired
    PageLanguages languages;

    @Test
    void everyReasonIsTranslatedAndItsEnglishIsTheEngines() {
        for (Reason reason : Reason.values()) {
            for (String token : List.of("", " ", "\t", "\n", "\r", "7{0}'")) {
                Sentence sentence = example(reason, token);
                assertThat(PseudoLanguage.hasEscaped(in(PseudoLanguage.TAG, () -> SentenceTranslator.of(sentence))))
                        .as(reason.name())
                        .isFalse();
                // Its English joins two sentences into one, as no translation can.
                if (reason == Reason.BUILD_STEP_FAILED) continue;
                assertThat(SentenceTranslator.of(sentence)).isEqualTo(sentence.english());
                for (String tag : List.of("zh", "es", "ru")) {
                    assertThat(in(tag, () -> SentenceTranslator.of(sentence))).isNotEqualTo(sentence.english());
                }
            }
        }
    }

    @Test
    void aSecretTestsExitCodeIsHiddenInEveryLanguage() {
        TestResult stored = TestResult.fromJson(TestOutcome.of(
                        TestOutcome.Finding.of(Verdict.RTE), Reason.EXITED.with(177), Reason.VOID_MAIN.sentence())
                .result(2, "secret/2", false, null, true)
                .toJson());

        assertThat(in("ru", () -> SentenceTranslator.explanation(stored)))
                .startsWith("Программа завершилась с кодом 177. Функция");
        assertThat(stored.forSubmitter().toJson()).doesNotContain("177");
        assertThat(in("ru", () -> SentenceTranslator.explanation(stored.forSubmitter())))
                .contains("только на примерах", "int main");
        assertThat(in("ru", () -> SentenceTranslator.explanation(stored.forPublic())))
                .isEmpty();
    }

    @Test
    void aResultOfAnEarlierReleaseKeepsItsEnglish() {
        TestResult stored = TestResult.fromJson("""
                {"number": 1, "name": "sample/1", "sample": true, "verdict": "RTE", "cpu": "PT0.002S", "memory": 9,
                 "explanation": "The program exited with code 77.", "judgeMessage": ""}""");
        assertThat(in("ru", () -> SentenceTranslator.explanation(stored.forSubmitter())))
                .isEqualTo("The program exited with code 77.");
    }

    @Test
    void onlyOurSentencesAmongACompilersAreTranslatedAndThePublicGetsNone() {
        Sentence cause = Reason.WIDE_ENCODING.with("private.c", "UTF-16");
        Judgement stored = Judgement.fromJson(Judgement.compileError(
                        cause.english() + "\n\nerror: stray\n\n" + Build.MESSAGES_CUT.english(), List.of(cause))
                .withoutTests()
                .toJson());

        assertThat(in("ru", () -> SentenceTranslator.compilerMessages(ResultAudience.SUBMITTER.cut(stored, List.of()))))
                .startsWith(
                        "Файл private.c сохранён в кодировке UTF-16. Сохраните его в UTF-8.\n\nerror: stray\n\nСообщения");
        assertThat(ResultAudience.PUBLIC.cut(stored, List.of()).toJson()).doesNotContain("private.c");
    }

    private static Sentence example(Reason reason, String token) {
        if (reason == Reason.BUILD_STEP_FAILED) return Sentence.buildStepFailed(Reason.EXITED.with(1));
        return reason.with(reason.argumentKinds().stream()
                .map(kind -> switch (kind) {
                    case TEXT -> "12345";
                    case MILLISECONDS, SIZE, SIZE_ROUNDED_UP -> "131073";
                    case CHOICES -> "1\n2\n3";
                    case TOKEN -> token;
                })
                .toArray());
    }

    private String in(String language, Supplier<String> text) {
        return languages.find(language).orElseThrow().call(text);
    }
}
