package dev.gavel.grading.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gavel.explanation.Reason;
import dev.gavel.grading.plan.TokenRules;
import dev.gavel.grading.result.OutputDifference;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefaultValidatorTest {
    static Optional<OutputDifference> compare(String flags, String answer, String output) {
        return compare(flags, answer.getBytes(UTF_8), output.getBytes(UTF_8));
    }

    static Optional<OutputDifference> compare(String flags, byte[] answer, byte[] output) {
        return DefaultValidator.compare(
                rules(flags), () -> new ByteArrayInputStream(answer), () -> new ByteArrayInputStream(output));
    }

    private static TokenRules rules(String flags) {
        return TokenRules.parse(flags.isEmpty() ? List.of() : List.of(flags.split(" ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        '' | 4 9\\r\\n2\\r\\n | 4 9\\n2 | true
        '' | 4 9\\n2 | 4 9\\r\\n2\\r\\n | true
        '' | '' | \\n\\t\\13\\f | true
        '' | '' | 0 | false
        '' | 1 2 | 1 | false
        '' | 1 2 | 12 | false
        '' | Yes | yES | true
        '' | É | é | false
        '' | [ | { | false
        '' | 1.0 | 1.00 | false
        case_sensitive | Yes | yes | false
        case_sensitive float_tolerance 0 | 1e5 | 1E5 | true
        space_change_sensitive | a b\\n | A b\\n | true
        space_change_sensitive | a b\\n | a b | false
        space_change_sensitive | a b | a  b | false
        space_change_sensitive | a | \\sa | false
        float_tolerance 1e-6 | 2.5 | nan | false
        float_tolerance 1e-6 | 2.5 | 2.5d | false
        float_tolerance 1e-6 | 2.5 | 0x1.4p1 | false
        float_tolerance 1e-6 | 2.5 | 2,5 | false
        float_tolerance 1e-6 | inf | 0 | false
        float_tolerance 1e-6 | inf | INF | true
        float_tolerance 1e-6 | 0 | . | false
        float_tolerance 1e-6 | 5 | 5e | false
        float_tolerance 1e-6 | 5 | 5. | true
        float_tolerance 1e-6 | 0.5 | +.5 | true
        float_tolerance 1e-6 | 0 | -0.0 | true
        float_tolerance 1e-6 | 0 | 1e-99999999999999999999999 | true
        float_tolerance 1e-6 | 1 | 1e99999999999999999999999 | false
        float_tolerance 1e-6 | 1e999999999 | 1 | false
        float_tolerance 1e-6 | 1e400 | 1.0000001e400 | true
        float_absolute_tolerance 0.1 | 0.3 | 0.4 | true
        float_absolute_tolerance 0.1 | 1.1 | 1.0 | true
        float_absolute_tolerance 0.1 | 0.3 | 0.40000000000000000000000001 | false
        float_absolute_tolerance 0.1 | 1000 | 1001 | false
        float_relative_tolerance 1e-6 | -2.5 | -2.5000025 | true
        float_relative_tolerance 1e-6 | -2.5 | -2.50000250001 | false
        float_relative_tolerance 0.5 | 0 | 1e-30 | false
        float_relative_tolerance 0.5 | 1 | 2 | false
        float_relative_tolerance 0.5 | 2 | 1 | true
        float_relative_tolerance 0.1 float_absolute_tolerance 1 | 0 100 | 1 110 | true
        """)
    void judges(String flags, String answer, String output, boolean accepted) {
        assertThat(compare(flags, answer.translateEscapes(), output.translateEscapes())
                        .isEmpty())
                .isEqualTo(accepted);
    }

    @Test
    void anAnswersByteOrderMarkIsNoPartOfIt() {
        assertThat(compare("space_change_sensitive", "\uFEFF3\n", "3\n")).isEmpty();
        assertThat(compare("", "3", "\uFEFF3").orElseThrow().summary()).contains("<U+FEFF>3");
    }

    @Test
    void bytesThatAreNotTextAreComparedAndShown() {
        byte[] odd = "a\0\u00FF".getBytes(ISO_8859_1);
        assertThat(compare("", odd, odd)).isEmpty();
        OutputDifference difference =
                compare("", "a\0\u00FE".getBytes(ISO_8859_1), odd).orElseThrow();
        assertThat(difference.actual().token()).isEqualTo("a␀\uFFFD");
    }

    @Test
    void aDigitFarPastTheToleranceStillCounts() {
        String edge = "0.4" + "0".repeat(5000);
        assertThat(compare("float_absolute_tolerance 0.1", "0.3", edge)).isEmpty();
        assertThat(compare("float_absolute_tolerance 0.1", "0.3", edge + "1")).isPresent();
        assertThat(compare("float_tolerance 0", "7", "0".repeat(5000) + "7")).isEmpty();
    }

    @Test
    void aHugeTokenIsStreamed() {
        assertThat(DefaultValidator.compare(
                        rules("float_tolerance 1e-6"), () -> nines(30_000_000), () -> nines(30_000_000)))
                .isEmpty();
        OutputDifference difference = DefaultValidator.compare(
                        rules(""), () -> nines(30_000_000), () -> nines(30_000_001))
                .orElseThrow();
        assertThat(difference.actual().token()).isEqualTo(difference.expected().token() + "9");
        assertThat(difference.actual().before()).startsWith("…").hasSizeLessThan(300);
    }

    @Test
    void showsTheFirstDifferenceInItsLines() {
        OutputDifference difference =
                compare("", "a\nb\nc\nd\n1 2 3\ne\nf\ng\n", "a b c d\n1 7 4\n").orElseThrow();
        assertThat(difference)
                .isEqualTo(new OutputDifference(
                        "Line 2: expected \"2\" but found \"7\".",
                        new OutputDifference.Side(5, 3, "c\nd\n1 ", "2", " 3\ne\nf"),
                        new OutputDifference.Side(2, 1, "a b c d\n1 ", "7", " 4\n"),
                        Reason.TOKEN_DIFFERS.with(2, "2", "7")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        '' | 1\\n2 | 1 | The output ends too soon: line 2 of the answer has "2".
        '' | 1 | 1\\n2 | Line 2: expected the end of the output but found "2".
        float_tolerance 0.1 | 1 | 2 | Line 1: expected "1" but found "2", which is not within the tolerance.
        space_change_sensitive | 1\\n | 1 \\n | Line 1: expected a line break but found a space. White space must match exactly in this problem.
        """)
    void saysWhatDiffers(String flags, String answer, String output, String summary) {
        assertThat(compare(flags, answer.translateEscapes(), output.translateEscapes())
                        .map(OutputDifference::summary))
                .contains(summary);
    }

    @ParameterizedTest
    @CsvSource({
        "float_tolerence 1, float_tolerence",
        "float_tolerance, 1e-6",
        "float_tolerance -1, -1",
        "float_tolerance nan, nan"
    })
    void refusesFlagsByName(String flags, String named) {
        assertThatIllegalArgumentException().isThrownBy(() -> rules(flags)).withMessageContaining(named);
    }

    private static InputStream nines(int count) {
        return new InputStream() {
            private int left = count;

            @Override
            public int read() {
                return left-- > 0 ? '9' : -1;
            }

            @Override
            public int read(byte[] into, int from, int length) {
                if (left <= 0) return length == 0 ? 0 : -1;
                int given = Math.min(length, left);
                Arrays.fill(into, from, from + given, (byte) '9');
                left -= given;
                return given;
            }
        };
    }
}
