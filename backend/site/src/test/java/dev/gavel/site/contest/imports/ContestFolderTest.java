package dev.gavel.site.contest.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContestFolderTest {
    @ParameterizedTest
    @CsvSource({
        "contest.yaml groups.tsv, true",
        "config/contest.yaml config/contest.json accounts.yaml, true",
        "contest.yaml problems.yaml, false",
        "teams.tsv problems.yaml, false",
        "2026/contest.yaml 2027/contest.yaml 2027/teams.tsv, false"
    })
    void needsOneContestAndAnyOfItsPeople(String paths, boolean expected) {
        assertThat(ContestFolder.isContestWithPeople(List.of(paths.split(" ")))).isEqualTo(expected);
    }
}
