package dev.gavel.site.contest.imports.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gavel.site.contest.affiliation.OrganizationImage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContestDescriptionTest {
    private static final String TEAMS =
            "File_Version\t2\n4\t447047\t24\t\"Å\"\tLund University\tLU\tSWE\tINST-42\n007\t\t\tBond\n";

    private final Remarks remarks = new Remarks();

    @Test
    void readsTheOlderSpellingsOfAContest() {
        ContestDescription read = read("config/contest.yaml", """
                short-name: NWERC.2019
                name: Regional
                start-time: 2019-11-17 10:00:00+0100
                duration: 5:00:00.000
                scoreboard-freeze: 4:00
                penalty-time: 10
                medals: {enabled: false, gold: 4}
                problems:
                - {letter: a, short-name: hello, color: '#6f0'}
                """);

        assertThat(read.contest())
                .isEqualTo(new ListedContest(
                        "config/contest.yaml",
                        "nwerc-2019",
                        "Regional",
                        Instant.parse("2019-11-17T09:00:00Z"),
                        Duration.ofHours(5),
                        Duration.ofHours(1),
                        10,
                        null,
                        null,
                        new ListedContest.Medals(0, 0, 0)));
        assertThat(read.problems())
                .containsExactly(
                        new ListedProblem("config/contest.yaml, line 9", "hello", "A", "", "#66ff00", "", null, null));
        assertThat(remarks.errors()).isEmpty();
        assertThat(remarks.notes()).isEmpty();
    }

    @Test
    void readsATableHoweverItWasSaved() {
        List<ListedTeam> plain = read("teams.tsv", TEAMS).teams();
        assertThat(plain)
                .extracting(ListedTeam::id, ListedTeam::name)
                .containsExactly(tuple("4", "\"Å\""), tuple("007", "Bond"));

        for (byte[] saved : List.of(
                ("\uFEFF" + TEAMS.replace("\n", "\t\t\r\n") + "\t\t\r\n\r\n").getBytes(UTF_8),
                ("\uFEFF" + TEAMS).getBytes(UTF_16LE),
                TEAMS.replace("\"Å\"", "\"\"\"Å\"\"\"").replace('\n', '\r').getBytes(UTF_8))) {
            assertThat(ContestDescription.read(Map.of("teams.tsv", saved), remarks)
                            .teams())
                    .isEqualTo(plain);
        }
        assertThat(remarks.errors()).isEmpty();

        ContestDescription.read(Map.of("teams.tsv", TEAMS.getBytes(ISO_8859_1)), remarks);
        assertThat(remarks.errors()).containsExactly("teams.tsv: This is not UTF-8 text. Save it as UTF-8.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            contest.yaml  | id: a~start_time: 2027-03-14 10:00:00         | line 2: start_time must be a date and a time with its offset
            contest.yaml  | duration: 18000                               | duration must be hours, minutes and seconds
            contest.yaml  | penalty_time: 0:00:30                         | penalty_time must be whole minutes
            contest.yaml  | - a                                           | Fields such as
            problems.yaml | - {id: a, label: A}~- {id: b, label: a}       | line 2: The label “A” is also at problems.yaml, line 1
            problems.yaml | - {id: a, time_limit: 0}                      | time_limit must be seconds
            teams.tsv     | id>name~1>A                                   | line 1: The first line must be
            teams.tsv     | teams>1~1,2,3,A                               | line 2: This line has one cell
            teams.tsv     | teams>1~4.0>>>A                               | turned into a number
            teams.tsv     | teams>1~4>447 047>>A                          | turned into a number
            teams.json    | [{"id": "a b", "name": "A"}]                  | id must have at most 36
            teams.json    | [{"id": "1"}]                                 | name is missing
            teams.json    | [{"id": "1", "name": "A"},~{"id": 1 "name"}]  | line 2: This is not valid JSON
            teams.json    | {"id": "1"}                                   | A list is expected
            accounts.yaml | - {username: a, type: team, ip: localhost}    | ip must be an IP address
            accounts.yaml | - {username: a, type: team, ip: 10.1}         | ip must be an IP address
            accounts.yaml | - {username: a, type: root}                   | type must be team
            accounts.tsv  | accounts>1~team>A>a1>x~team>A>A1>x            | line 3: The username “a1” is also at
            """)
    void namesThePlaceAndTheCause(String file, String text, String error) {
        read(file, text.replace('~', '\n').replace('>', '\t'));

        assertThat(remarks.errors()).singleElement().asString().startsWith(file).contains(error);
    }

    @Test
    void prefersTheNewerOfTwoFilesAndSaysSo() {
        Map<String, byte[]> files = Map.of(
                "teams.tsv", TEAMS.getBytes(UTF_8),
                "teams.json",
                        "[\n\t{\"id\": 1, \"name\": \"a\", \"display_name\": \"A\", \"members\": \"x\"}]"
                                .getBytes(UTF_8));

        assertThat(ContestDescription.read(files, remarks).teams())
                .extracting(ListedTeam::name)
                .containsExactly("A");
        assertThat(remarks.notes())
                .contains(
                        "teams.tsv is not used, since there is teams.json.",
                        "Fields of teams.json that are not used: members.");
    }

    @Test
    void findsATeamByTheNumberInAUsernameUnlessTwoHaveIt() {
        var numbers = new TeamNumbers(List.of("4", "40", "t-007", "a8", "b8", "red"));

        assertThat(Stream.of("team-004", "team4", "team40x", "team7", "red", "team8", "y2027-4")
                        .map(name -> numbers.teamOf(name).orElse("none")))
                .containsExactly("4", "4", "40", "t-007", "red", "none", "none");
    }

    @Test
    void takesAnImagesSizeFromItsContents() throws IOException {
        var png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(56, 30, BufferedImage.TYPE_INT_RGB), "png", png);

        assertThat(ImageFile.read("a/organizations/kth.se/country_flag.64x64.jpg", png.toByteArray()))
                .contains(new OrganizationImage(
                        "kth.se", OrganizationImage.Kind.FLAG, "country_flag.64x64.jpg", "image/png", 56, 30));
        assertThat(ImageFile.read("organizations/a/logo.png", Arrays.copyOf(png.toByteArray(), 12)))
                .isEmpty();
        assertThat(ImageFile.read("organizations/a/logo.svg", "<html/>".getBytes(UTF_8)))
                .isEmpty();
    }

    private ContestDescription read(String path, String text) {
        return ContestDescription.read(Map.of(path, text.getBytes(UTF_8)), remarks);
    }
}
