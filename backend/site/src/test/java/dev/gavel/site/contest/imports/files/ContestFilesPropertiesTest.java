package dev.gavel.site.contest.imports.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.contest.imports.SampleFiles;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class ContestFilesPropertiesTest {
    private static final Map<String, String> SAMPLES = SampleFiles.all(
            SampleFiles.contest("c"), SampleFiles.problems("c"), SampleFiles.teams(), SampleFiles.accounts("u"));
    private static final List<String> PATHS = SAMPLES.keySet().stream()
            .filter(path -> ContestFileKind.of(path).isPresent())
            .toList();

    @Property(seed = "15", tries = 1500)
    void aDamagedFileIsReadOrReportedAndNeverThrows(
            @ForAll @IntRange(max = 99) int file,
            @ForAll @IntRange(max = 400) int at,
            @ForAll @IntRange(max = 400) int cut,
            @ForAll("noise") String noise) {
        String path = PATHS.get(file % PATHS.size());
        String text = SAMPLES.get(path);
        int from = at % text.length();
        String damaged = text.substring(0, from) + noise + text.substring(Math.min(text.length(), from + cut));
        var remarks = new Remarks();

        ContestDescription read = ContestDescription.read(Map.of(path, damaged.getBytes(UTF_8)), remarks);

        assertThat(remarks.errors()).allMatch(error -> error.startsWith(path));
        assertThat(read.teams())
                .extracting(ListedTeam::id)
                .doesNotHaveDuplicates()
                .allMatch(Fields::isIdentifier);
    }

    @Property(seed = "15", tries = 300)
    void aMomentIsTheSameInEveryOffset(
            @ForAll @IntRange(min = 1) int second, @ForAll @IntRange(min = -48, max = 56) int quarters) {
        Instant moment = Instant.ofEpochSecond(second);
        String written =
                moment.atOffset(ZoneOffset.ofTotalSeconds(quarters * 900)).toString();

        assertThat(FileTimes.moment(written)).contains(moment);
        assertThat(FileTimes.moment(written.replace('T', ' '))).contains(moment);
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.strings().withChars("[]{}:,\"'\t\n\r -#&*!~0.9aé\0").ofMaxLength(5);
    }
}
