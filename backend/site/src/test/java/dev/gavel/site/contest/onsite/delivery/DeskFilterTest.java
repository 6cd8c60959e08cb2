package dev.gavel.site.contest.onsite.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeskFilterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            room 1         | Room 1, A4  | true
            room 1         | Room 12, A4 | false
            a              | Lab A-3     | true
            a              | Aula B7     | false
            a4             | Room 1, A 4 | true
            a4             | A41         | false
            room 2, room 1 | Room 1, A4  | true
            一号           | 一号机房 12 | true
            t17            | B2          | true
            .*             | B2          | false
            ' , '          | ''          | true
            """)
    void wordsAndNumbersMatchWhole(String filter, String seat, boolean matches) {
        assertThat(new DeskFilter(filter).matches(Desk.of(1, "T17", "Owls", seat)))
                .isEqualTo(matches);
    }
}
