package dev.gavel.site.authoring.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.authoring.editor.draft.KindChoice;
import org.junit.jupiter.api.Test;

class KindConditionsTest {
    @Test
    void eachPartOfTheTabIsShownForTheKindsThatUseIt() {
        assertThat(KindConditions.of(KindChoice.BATCH.initial()))
                .isEqualTo(new KindConditions(
                        "kind=BATCH,INTERACTIVE,MULTI_PASS,OUTPUT_ONLY",
                        "kind=BATCH",
                        "kind=INTERACTIVE,MULTI_PASS",
                        "kind=BATCH,OUTPUT_ONLY,DIALOGUE,PIPELINE",
                        "kind=INTERACTIVE",
                        "kind=BATCH,MULTI_PASS,OUTPUT_ONLY",
                        "kind=BATCH,INTERACTIVE,MULTI_PASS,DIALOGUE",
                        "kind=BATCH",
                        "kind=DIALOGUE,PIPELINE"));
    }

    @Test
    void aDialogueLosesItsTestsToEveryOtherKind() {
        assertThat(KindConditions.of(KindChoice.DIALOGUE.initial()).losesTests())
                .isEqualTo("kind=BATCH,INTERACTIVE,MULTI_PASS,OUTPUT_ONLY,PIPELINE");
    }

    @Test
    void eachChoiceStartsAsItsOwnKind() {
        for (KindChoice choice : KindChoice.values())
            assertThat(KindChoice.of(choice.initial())).isEqualTo(choice);
    }
}
