package dev.gavel.site.contest.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.site.platform.web.RefusedException;
import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterFileTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "username,name,location\n007,Zoë,Hall #3\nkim,Roe; Kim,\n",
                "\uFEFFClass 3b, spring;;\r\n;;\r\nUser Name;Full name;Room\r\n007;Zoë;Hall #3\r\n;;\r\nkim;\"Roe; Kim\";\r\n",
                "sep=;\nLOGIN;NAME;SEAT;;\n007;Zoe\u0308;Hall\u00a0#3;;\nkim;\"Roe;\nKim\"",
                "\tlocation\tusername\tname\r\tHall #3\t007\tZoë\r\t\tkim\tRoe; Kim\r",
                "username, name, location\n 007 , \"Zoë\" , Hall #3\nusername, name, location\nkim, Roe; Kim",
                "user,first name,last name,hall,email\n007,Zoë,,Hall #3,z@example.org\nkim,Roe;,Kim,,"
            })
    void everyWayOfSavingReadsAlike(String saved) {
        assertThat(RosterFile.read(saved).people())
                .map(it -> List.of(
                        it.username(), it.get(RosterColumn.NAME), it.get(RosterColumn.LOCATION), it.overflows()))
                .containsExactly(List.of("007", "Zoë", "Hall #3", false), List.of("kim", "Roe; Kim", "", false));
    }

    @Test
    void namesUnderATranslatedHeadingAreReadButNotForAScoreboard() {
        RosterFile russian = RosterFile.read("username,Имя,Фамилия\nyz,Юрий,Жуков\n");

        assertThat(russian.people().getFirst().get(RosterColumn.NAME)).isEqualTo("Юрий Жуков");
        assertThat(russian.publicNames()).isFalse();
        assertThat(RosterFile.read("username,name\nyz,Guest 7\n").publicNames()).isTrue();
    }

    @Test
    void rowsAreNumberedAsInTheSpreadsheet() {
        RosterFile sheet = RosterFile.read("Title\n\nusername,name,shirt\nann,\"two\nlines\"\n\nbob,Roe, Bob,XL\n");
        assertThat(sheet.people()).map(RosterRow::row).containsExactly(4L, 6L);
        assertThat(sheet.people()).map(RosterRow::overflows).containsExactly(false, true);
        assertThat(sheet.ignored()).containsExactly("shirt");
    }

    @Test
    void aCategoryIsSpeltOneWay() {
        assertThat(RosterFile.read("username,category\na,Juniors\nb,JUNIORS\nc,Ｊuniors\nd,Seniors")
                        .people())
                .map(it -> it.get(RosterColumn.CATEGORY))
                .containsExactly("Juniors", "Juniors", "Juniors", "Seniors");
    }

    @Test
    void whatCannotBeReadIsRefusedWithItsCause() {
        assertThatThrownBy(() -> RosterFile.read(" \n")).hasMessageContaining("empty");
        assertThatThrownBy(() -> RosterFile.read("ann,Ann\nbob,Bob")).hasMessageContaining("headed “username”");
        assertThatThrownBy(() -> RosterFile.read("username,name\n")).hasMessageContaining("nobody");
        assertThatThrownBy(() -> RosterFile.read("login,user\na,b")).hasMessageContaining("“login” and “user”");
        assertThatThrownBy(() -> RosterFile.read("username,name\na,b\nc,\"d\ne,f"))
                .hasMessageStartingWith("Row 3 opens");
        assertThatThrownBy(() -> RosterFile.read("username\n" + "a\n".repeat(10_001)))
                .hasMessageContaining("10,000");
        assertThatThrownBy(() -> RosterFile.decode(new byte[RosterFile.MAX_BYTES + 1]))
                .hasMessageContaining("1 MiB");
        for (var charset : List.of(ISO_8859_1, UTF_16LE)) {
            byte[] file = "username,name\nzoe,Zoë\n".getBytes(charset);
            assertThatThrownBy(() -> RosterFile.read(RosterFile.decode(file))).hasMessageContaining("not UTF-8");
        }
    }

    @Test
    void textNeverBecomesAFormulaAndNumbersStayNumbers() {
        var cells = List.of("=1+1", "+1", "-1", "@x", "＝1", "a;=1", "<b>x", -5, new BigDecimal("100.00"));
        assertThat(new SafeCsvWriter().row(cells).text())
                .isEqualTo("\uFEFF'=1+1,'+1,'-1,'@x,'＝1,a;'=1,<b>x,-5,100\r\n");
    }

    @Property(tries = 500, seed = "1")
    void whatWeWriteIsReadBack(@ForAll("noise") String name) {
        String saved = new SafeCsvWriter()
                .row(List.of("username", "name", "team"))
                .row(List.of("ann", RosterFile.tidy(name), "T"))
                .text();
        assertThat(RosterFile.read(saved).people().getFirst().get(RosterColumn.NAME))
                .isEqualTo(RosterFile.tidy(name));
    }

    @Property(tries = 500, seed = "1")
    void anyTextIsReadOrRefused(@ForAll("noise") String text) {
        try {
            assertThat(RosterFile.read("username,name\n" + text).people()).isNotEmpty();
        } catch (RefusedException e) {
            assertThat(e).hasMessageMatching(".*(quotation mark|nobody).*");
        }
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.strings().withChars("ab =-@'\",;|#\t\r\në").ofMaxLength(20);
    }
}
