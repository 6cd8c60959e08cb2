package dev.gavel.site.account;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsernamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    Ada.L         |                           | Ada Lovelace            |           | Ada.L
                                  |                           | Ada King Lovelace       |           | alovelace
                                  |                           | Zoë O'Núñez-Groß        |           | zonunezgross
                                  |                           | Martin Luther King, Jr. |           | mking
                                  |                           | Юрий Щукин              |           | yshchukin
                                  |                           | 王小明                  |           | wangxiaoming
                                  | ada.lovelace19@uni.example |                        |           | alovelace
                    kim@x.example |                           |                         |           | kim
                                  | s1234567@uni.example      |                         |           | user
                    s1234567      |                           | Kim Roe                 | U01234567 | kroe
                                  | kroe@uni.example          |                         | KROE      | user
                    Admin         |                           | A Dmin                  |           | user
                    erased-7      |                           | Kim Roe                 |           | kroe
                    """)
    void isMadeOfWhatMayBePublic(String wish, String email, String name, String externalId, String expected) {
        assertThat(Usernames.stem(new Usernames.Hints(wish, email, name, externalId)))
                .isEqualTo(expected);
    }

    @Property(tries = 300, seed = "1")
    void anyNameGivesAUsername(@ForAll @StringLength(max = 60) String name) {
        assertThat(Usernames.stem(new Usernames.Hints(null, name + "@example.org", name, null)))
                .matches("[a-z]{1,26}");
    }
}
