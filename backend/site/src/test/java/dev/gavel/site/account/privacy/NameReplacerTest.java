package dev.gavel.site.account.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameReplacerTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            anna        | Thanks to ANNA, and to anna.       | Thanks to X, and to X.
            anna        | joanna annabel anna.b b-anna anna2 | joanna annabel anna.b b-anna anna2
            anna        | Anna Lee copied from Anna          | Anna Lee copied from X
            a           | Give a reason for A                | Give a reason for A
            Admin       | Ask the admin                      | Ask the admin
            2024        | In 2024                            | In 2024
            20240117    | No. 20240117 left                  | No. X left
            Иван Петров | ИВАН ПЕТРОВ опоздал                | X опоздал
            张伟        | 请张伟同学到前台                   | 请X同学到前台
            anna        | 请anna到前台                       | 请X到前台
            c++ (fan)   | by c++ (fan)!                      | by X!
            Anna Lee    | Anna Lee is another entrant too    | Anna Lee is another entrant too
            """)
    void onlyWhatIsClearlyThePersonsNameGoes(String name, String text, String expected) {
        assertThat(new NameReplacer(List.of(name), List.of("Anna Lee"), "X").replaceIn(text))
                .isEqualTo(expected);
    }
}
