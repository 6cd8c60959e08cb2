package dev.gavel.site.contest.roster;

import static dev.gavel.site.contest.roster.RosterColumn.EMAIL;
import static dev.gavel.site.contest.roster.RosterColumn.EXTERNAL_ID;
import static dev.gavel.site.contest.roster.RosterColumn.NAME;
import static dev.gavel.site.contest.roster.RosterColumn.TEAM;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassListFormatTest {
    static final String CANVAS = """
            Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (811),Current Score
            ,,,,,Manual Posting,
                Points Possible,,,,,10.00,(read only)
            "Núñez, Zoë",4101,00#1,zn#,CS 101,9.50,95.00
            "King, Martin Luther, Jr.",4102,00#2,king#@example.org,CS 101,,
            王小明,4103,00#3,s00#3,CS 101,EX,
            "Student, Test",4999,,5d41402abc4b2a76b9719d911017c592aaaa0000,CS 101,,
            """;

    @Test
    void aCanvasGradebookLosesItsOwnRowsAndTurnsItsNamesRound() {
        RosterFile list = RosterFile.read(CANVAS.replace("#", "7"));
        assertThat(list.format()).isEqualTo(ClassListFormat.CANVAS);
        assertThat(list.skipped()).containsExactly(2L, 3L, 7L);
        assertThat(people(list))
                .containsExactly(
                        "Zoë Núñez|0071||zn7",
                        "Martin Luther King, Jr.|0072|king7@example.org|king7@example.org",
                        "王小明|0073||s0073");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                """
                \uFEFFLastName;FirstName;ID;SIS User ID;SIS Login ID;Section;Quiz (1)
                    Points Possible;;;;;;10,00
                Roe;Kim;41;007;kim@example.org;A;9,50
                Student;Test;49;;;A;
                """,
                """
                name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id
                "Roe, Kim",41,007,kim@example.org,A,,,
                """,
                "Student Name,Student ID,Student SIS ID,Email,Section Name\nKim Roe,41,007,kim@example.org,A\n"
            })
    void canvasGivesTheSchoolsIdAndNeverItsOwn(String saved) {
        assertThat(RosterFile.read(saved).people())
                .map(it -> List.of(it.get(NAME), it.get(EXTERNAL_ID), it.get(EMAIL)))
                .containsExactly(List.of("Kim Roe", "007", "kim@example.org"));
    }

    @Test
    void blackboardIsKnownWithItsColumnsMoved() {
        RosterFile list = RosterFile.read("Username,Availability,Last Access,First Name,Last Name\nkim,Yes,,Kim,Roe");
        assertThat(list.chosenUsername(list.people().getFirst())).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"2.02401E+11,true", "20240071.0,true", "0071,false", "1E5,false", "20.0071,false"})
    void anIdThatWasSavedAsANumberIsNoticed(String id, boolean damaged) {
        assertThat(RosterFile.read("Student ID\n" + id).people().getFirst().hasDamagedId())
                .isEqualTo(damaged);
    }

    @Test
    void aCanvasGroupIsATeam() {
        String saved = "name,canvas_user_id,user_id,login_id,group_name\n\"Kim Roe, Jr.\",41,007,kim,Owls";
        RosterRow person = RosterFile.read(saved).people().getFirst();
        assertThat(List.of(person.get(NAME), person.get(TEAM))).containsExactly("Kim Roe, Jr.", "Owls");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups\nKim,Roe,007,kim@example.org,\"A, B\"",
                "\"First name\":Surname:\"ID number\":Institution:Department:\"Email address\":\"Quiz: One (Real)\"\n"
                        + "Kim:Roe:007:::kim@example.org:-",
                "Groups,Email address,ID number,Last name,First name\nA,kim@example.org,007,Roe,Kim",
                "Nombre,Apellido(s),\"Número de ID\",Institución,Departamento,\"Dirección de correo\"\n"
                        + "Kim,Roe,007,,,kim@example.org",
                "Имя;Фамилия;\"Индивидуальный номер\";\"Адрес электронной почты\"\nKim;Roe;007;kim@example.org",
                "姓\t名\t学号\t电子邮件地址\nRoe\tKim\t007\tkim@example.org"
            })
    void moodleIsKnownWithAnySeparatorAndInOurLanguages(String saved) {
        RosterFile list = RosterFile.read(saved);
        assertThat(list.format()).isEqualTo(ClassListFormat.MOODLE);
        assertThat(people(list)).containsExactly("Kim Roe|007|kim@example.org|");
    }

    @Test
    void blackboardsSpreadsheetIsTextInUtf16() {
        String saved = """
                \uFEFF"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"\t"Quiz [Total Pts: 10 Score] |61"
                "王"\t"小明"\t"xw12"\t"007"\t"2026-09-01 10:00:00"\t"Yes"\t"9.00"
                "Roe_PreviewUser"\t"Kim"\t"kroe_previewuser"\t""\t""\t"Yes"\t""
                """;
        RosterFile list = RosterFile.read(RosterFile.decode(saved.getBytes(UTF_16LE)));
        assertThat(list.format()).isEqualTo(ClassListFormat.BLACKBOARD);
        assertThat(people(list)).containsExactly("王小明|007||xw12");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "User ID,Name\nkim,\"Roe, Kim\"",
                "username,name,email,student id\nkim,\"Roe, Kim\",kim@example.org,7",
                "Name,SIS User ID,Username\n\"Roe, Kim\",7,kim",
                "Username,Password,Name,Email address,Groups\nkim,secret,\"Roe, Kim\",kim@example.org,A",
                "Name,SIS Login ID,Username\n\"Roe, Kim\",k7,kim"
            })
    void aSheetMadeForGavelKeepsItsMeaning(String saved) {
        RosterFile sheet = RosterFile.read(saved);
        RosterRow person = sheet.people().getFirst();
        assertThat(sheet.chosenUsername(person)).isTrue();
        assertThat(List.of(person.username(), person.get(NAME))).containsExactly("kim", "Roe, Kim");
    }

    @Property(tries = 400, seed = "1")
    void aListReadsAlikeInEveryEncodingSeparatorAndQuoting(
            @ForAll("cells") String first,
            @ForAll("cells") String last,
            @ForAll("cells") String grade,
            @ForAll("charsets") Charset charset,
            @ForAll("dialects") CSVFormat dialect)
            throws IOException {
        var saved = new StringBuilder("\uFEFF");
        try (var out = new CSVPrinter(saved, dialect)) {
            out.printRecord("Last Name", "First Name", "Username", "Student ID", "Quiz: " + grade);
            out.printRecord("R" + last, "K" + first, "kim", "007", grade);
        }
        RosterFile list = RosterFile.read(RosterFile.decode(saved.toString().getBytes(charset)));
        assertThat(list.format()).isEqualTo(ClassListFormat.BLACKBOARD);
        assertThat(people(list)).containsExactly(RosterFile.tidy("K" + first + " R" + last) + "|007||kim");
    }

    @Provide
    Arbitrary<String> cells() {
        return Arbitraries.strings().withChars("ab \",;:|\t\nëЖ王").ofMaxLength(12);
    }

    @Provide
    Arbitrary<Charset> charsets() {
        return Arbitraries.of(UTF_8, UTF_16LE, UTF_16BE);
    }

    @Provide
    Arbitrary<CSVFormat> dialects() {
        return Combinators.combine(
                        Arbitraries.of(',', ';', '\t', ':'),
                        Arbitraries.of(QuoteMode.ALL, QuoteMode.MINIMAL),
                        Arbitraries.of("\n", "\r\n"))
                .as((separator, quotes, lineEnd) -> CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(separator)
                        .setQuoteMode(quotes)
                        .setRecordSeparator(lineEnd)
                        .get());
    }

    private static List<String> people(RosterFile list) {
        return list.people().stream()
                .map(it -> String.join("|", it.get(NAME), it.get(EXTERNAL_ID), it.get(EMAIL), it.username()))
                .toList();
    }
}
