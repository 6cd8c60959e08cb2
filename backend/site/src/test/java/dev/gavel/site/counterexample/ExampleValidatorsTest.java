package dev.gavel.site.counterexample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.blob.DiskCache;
import dev.gavel.checktestdata.CtdProgram;
import dev.gavel.sandbox.Limits;
import dev.gavel.site.authoring.TestProblems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Solvers are shown whatever these accept. */
class ExampleValidatorsTest {
    private final BlobStore blobs;

    ExampleValidatorsTest(@TempDir Path folder) {
        blobs = new DiskCache(folder, 64 * Limits.MIB);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            bakery,   2 1~1~,          expected
            brackets, 1~(a)~,          expected
            fence,    2 1~0 0~0 0~,    occurs twice
            leap,     1582~,           1582
            recipe,   2 1~1 1~,        ASSERT
            skating,  1 3~SFS~,        ASSERT
            stairs,   1 11~,           11
            sum,      1 2~3~,          line 2
            """)
    void acceptsTheTestsAndNotAnInputThatBreaksTheStatement(String example, String invalid, String complaint)
            throws IOException {
        Path folder = TestProblems.EXAMPLES.resolve(example);
        CtdProgram validator = CtdProgram.parse(stored(folder.resolve("input_validators/validate.ctd")), blobs);
        try (Stream<Path> files = Files.walk(folder.resolve("data"))) {
            List<Path> inputs =
                    files.filter(file -> file.toString().endsWith(".in")).toList();
            assertThat(inputs)
                    .isNotEmpty()
                    .allSatisfy(
                            input -> assertThat(check(validator, stored(input))).isEmpty());
        }
        assertThat(check(validator, blobs.put(invalid.replace('~', '\n'))).orElseThrow())
                .contains(complaint);
    }

    private Blob stored(Path file) throws IOException {
        return blobs.put(Files.readString(file));
    }

    private Optional<String> check(CtdProgram validator, Blob input) {
        return validator.check(input, blobs, Duration.ofMinutes(1), 16 * Limits.MIB, () -> {});
    }
}
