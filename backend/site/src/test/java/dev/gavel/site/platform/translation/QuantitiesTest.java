package dev.gavel.site.platform.translation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantitiesTest {
    private static final PageLanguages LANGUAGES = new PageLanguages("", true);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | 1000  | 1 second      | 1.00 s
            en | 1001  | 1.001 seconds | 1.00 s
            en | 10000 | 10 seconds    | 10.00 s
            ru | 500   | 0,5 секунды   | 500 мс
            ru | 2000  | 2 секунды     | 2,00 с
            ru | 5000  | 5 секунд      | 5,00 с
            ru | 21000 | 21 секунда    | 21,00 с
            es | 2500  | 2,5 segundos  | 2,50 s
            zh | 2500  | 2.5 秒        | 2.50 秒
            """)
    void times(String language, long millis, String limit, String measured) {
        assertThat(in(language, () -> Quantities.secondsInWords(Duration.ofMillis(millis))))
                .isEqualTo(limit);
        assertThat(in(language, () -> Quantities.measured(Duration.ofMillis(millis))))
                .isEqualTo(measured);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | 1          | 1 byte
            en | 1000       | 1,000 bytes
            en | 2147483648 | 2048 MiB
            ru | 22         | 22 байта
            ru | 1536       | 1,5 КиБ
            es | 1572864    | 1,5 MiB
            """)
    void sizes(String language, long bytes, String shown) {
        assertThat(in(language, () -> Quantities.bytes(bytes))).isEqualTo(shown);
    }

    @Test
    void aColumnHasOneUnitAndOneDecimal() {
        assertThat(Quantities.inMilliseconds(Duration.ofMillis(1005))).isEqualTo("1,005.0 ms");
        assertThat(Quantities.inMebibytes(2L << 30)).isEqualTo("2,048.0 MiB");
        assertThat(in("ru", () -> Quantities.inMebibytes(1572864))).isEqualTo("1,5 МиБ");
    }

    private static String in(String language, Supplier<String> text) {
        return LANGUAGES.find(language).orElseThrow().call(text);
    }
}
