package dev.gavel.site.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageWishesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # Wishes    | Chosen | Statements        | The one that opens
            ru-RU en    |        | en ru             | ru
            pl sv en    |        | en ru sv          | sv
            de          |        | en ru             |
            kk          |        | en ru             |
            zh-CN       |        | en zh             | zh
            zh          |        | en zh-tw zh-cn    | zh-cn
            zh-HK       |        | en zh zh-tw       | zh-tw
            zh-TW en    |        | en zh             | zh
            pt          |        | en pt_br          | pt_br
            pt-BR       |        | en pt-pt pt       | pt
            pt-PT       |        | en pt-br pt-pt    | pt-pt
            nb          |        | en no             | no
            he          |        | en iw             | iw
            sv          |        | eng swe           | swe
            en          |        | x-1 und           |
            ru          | en     | en ru             | en
            ru          | zh-CN  | en ru zh          | zh
            ru          | pt-br  | pt pt-br ru       | pt-br
            ru          | fr     | en ru             | ru
            ru          | %$ -_  | en ru             | ru
            """)
    void theClosestToTheFirstWishThatIsMetOpens(String wishes, String chosen, String statements, String opens) {
        var reader = new LanguageWishes(
                Stream.of(wishes.split(" ")).map(LanguageWishes.Dialect::of).toList());
        assertThat(reader.best(List.of(statements.split(" ")), chosen).orElse(null))
                .isEqualTo(opens);
    }

    @ParameterizedTest
    @CsvSource({"ЁЛКА, елка", "Straße, strasse", "ÁRBOL, arbol", "ＡＢ两数, ab两数", "Йод, йод", "한글, 한글"})
    void aSearchIgnoresCaseAccentsAndWidth(String typed, String compared) {
        assertThat(SearchText.of(typed)).isEqualTo(compared);
    }
}
