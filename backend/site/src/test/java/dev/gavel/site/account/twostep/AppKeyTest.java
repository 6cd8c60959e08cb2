package dev.gavel.site.account.twostep;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppKeyTest {
    /** The key of RFC 6238's examples, "12345678901234567890". */
    private static final AppKey KEY = new AppKey("GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ");

    /** The RFC's codes have eight digits, of which ours are the last six. */
    @ParameterizedTest
    @CsvSource({
        "59, 94287082",
        "1111111109, 07081804",
        "1111111111, 14050471",
        "1234567890, 89005924",
        "2000000000, 69279037",
        "20000000000, 65353130"
    })
    void codesAreThoseOfRfc6238(long second, String code) {
        assertThat(KEY.codeAt(Instant.ofEpochSecond(second))).isEqualTo(code.substring(2));
    }

    @Test
    void aCodeCountsInItsOwnStepAndTheOneOnEitherSide() {
        Instant start = Instant.ofEpochSecond(1234567890);

        assertThat(IntStream.rangeClosed(-100, 100)
                        .filter(shift ->
                                KEY.stepOf("005924", start.plusSeconds(shift)).isPresent()))
                .hasSize(90)
                .startsWith(-30)
                .endsWith(59);
        assertThat(KEY.stepOf("005924", start.plusSeconds(45))).hasValue(1234567890 / 30);
        assertThat(KEY.stepOf("5924", start)).isEmpty();
    }

    @Test
    void theSitesNameStaysTextInTheAddress() {
        assertThat(KEY.uri("Лицей: A&B?", "ann.b"))
                .isEqualTo("otpauth://totp/%1$s:ann.b?secret=%2$s&issuer=%1$s"
                        .formatted("%D0%9B%D0%B8%D1%86%D0%B5%D0%B9%20%20A%26B%3F", KEY.base32()));
    }

    @Test
    void aNewKeyHas160BitsAndNoPadding() {
        assertThat(AppKey.random().grouped()).matches("([A-Z2-7]{4} ){7}[A-Z2-7]{4}");
    }

    @ParameterizedTest
    @CsvSource({"4, PT0S", "5, PT1M", "6, PT2M", "12, PT2H8M", "13, PT4H", "2147483647, PT4H"})
    void theWaitDoublesUpToFourHours(int wrongCodes, Duration wait) {
        assertThat(CodeCheck.waitAfter(wrongCodes)).isEqualTo(wait);
    }
}
