package dev.gavel.units;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1000       | 1,000 bytes | 1,000 bytes | 1000 bytes
            1536       | 1.5 KiB     | 1.5 KiB     | 1536 bytes
            131073     | 128 KiB     | 128.1 KiB   | 131073 bytes
            1572864    | 1.5 MiB     | 1.5 MiB     | 1536 KiB
            2147483648 | 2048 MiB    | 2048 MiB    | 2048 MiB
            """)
    void sizes(long bytes, String rounded, String roundedUp, String exact) {
        assertThat(SizeText.rounded(bytes)).isEqualTo(rounded);
        assertThat(SizeText.roundedUp(bytes)).isEqualTo(roundedUp);
        assertThat(SizeText.exact(bytes)).isEqualTo(exact);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0     | 0 s     | 0 ms    | 0.00 s
            125   | 0.125 s | 125 ms  | 0.13 s
            1005  | 1.005 s | 1.01 s  | 1.01 s
            10000 | 10 s    | 10.00 s | 10.00 s
            """)
    void times(long millis, String seconds, String measured, String inSeconds) {
        Duration length = Duration.ofMillis(millis);
        assertThat(DurationText.seconds(length)).isEqualTo(seconds);
        assertThat(DurationText.measured(length)).isEqualTo(measured);
        assertThat(DurationText.inSeconds(length)).isEqualTo(inSeconds);
    }
}
