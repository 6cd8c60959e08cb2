package dev.gavel.site.contest.scoreboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.award.AwardSettings;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.platform.web.Client;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;

class RealContestsTest extends BrowserTest {
    /** The unsolved cells in which the sources of the World Finals disagree with each other by one run. */
    private static final Set<String> GAPS = Set.of("4 H", "37 C", "53 C", "67 H", "104 J", "48 C");

    /** Scrolls through the resolver's last frame, which holds only the rows near the camera. */
    private static final String READ_RESOLVER = """
            count => {
              const rows = [];
              for (let i = 0; i < count; i++) {
                for (const row of document.querySelectorAll('#board-rows tr')) {
                  rows[row.style.getPropertyValue('--place')] =
                      ['.place', '.name', '.score', '.penalty'].map(part => row.querySelector(part).textContent).join(' ');
                }
                if (rows.length === count) break;
                document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowDown', bubbles: true}));
              }
              return rows;
            }""";

    @Autowired
    private RealContest real;

    @Autowired
    private AwardSettings awards;

    @ParameterizedTest
    @ValueSource(strings = {"wf47", "nerc2022"})
    void theScoreboardAndTheResolverGiveTheOfficialResults(String name) {
        Account owner = account(Role.AUTHOR);
        Contest contest = real.replay(name, owner);
        List<String> official = RealContest.table(name, "expected-scoreboard.csv").stream()
                .map(row -> "%s Team %s %s %s"
                        .formatted(rank(name, row), row.get("team"), row.get("solved"), row.get("penalty")))
                .toList();
        assertThat(rows(contest)).map(RealContestsTest::line).isNotEqualTo(official);

        signIn(owner);
        page.navigate(contest.path() + "/resolver");
        page.click("#resolver-begin");
        page.keyboard().press("End");
        List<String> resolved = ((List<?>) page.evaluate(READ_RESOLVER, official.size()))
                .stream().map(Object::toString).toList();
        assertThat(resolved).containsExactlyInAnyOrderElementsOf(official);

        page.click("text=Unfreeze for everyone");
        Locator caption = page.locator("[data-piece=caption]");
        PlaywrightAssertions.assertThat(caption).containsText("Finished");
        screenshots("scoreboard-" + name);
        List<Element> rows = rows(contest);
        assertThat(rows).map(RealContestsTest::line).isEqualTo(resolved);
        assertCells(name, rows);
        if (name.equals("wf47")) assertResultsFile(contest, signedIn(owner));
    }

    /** ICPC's list has four of each medal, then ranks 13, 22 and 36 for seven, six and five solves, and no rank below. */
    private void assertResultsFile(Contest contest, Client jury) {
        awards.setMedals(contest.id(), 4, 4, 4);
        Map<String, String> bands = Map.of("7", "13", "6", "22", "5", "36");
        List<String> published = new ArrayList<>();
        List<String> full = new ArrayList<>();
        for (Map<String, String> row : RealContest.table("wf47", "expected-scoreboard.csv")) {
            int rank = rank("wf47", row);
            String band = rank <= 12 ? row.get("rank") : bands.getOrDefault(row.get("solved"), "");
            String award = rank <= 12
                    ? List.of("Gold", "Silver", "Bronze").get((rank - 1) / 4) + " Medal"
                    : band.isEmpty() ? "Honorable" : "Ranked";
            published.add(String.join("\t", row.get("team"), band, award, row.get("solved"), row.get("penalty")));
            full.add(String.join("\t", row.get("team"), row.get("rank"), award, row.get("solved"), row.get("penalty")));
        }
        assertThat(resultsFile(jury, contest.path() + "/results.tsv")).containsExactlyInAnyOrderElementsOf(published);
        assertThat(resultsFile(jury, contest.path() + "/results.tsv?ranks=full"))
                .containsExactlyInAnyOrderElementsOf(full);
    }

    /** Without the last solve and the group, which the contest's data does not give. */
    private static List<String> resultsFile(Client jury, String address) {
        return jury.get(address)
                .body()
                .lines()
                .skip(1)
                .map(line -> line.replaceFirst("\t\\d+\t$", ""))
                .toList();
    }

    private static void assertCells(String name, List<Element> rows) {
        Map<String, Element> cells = rows.stream()
                .flatMap(row -> row.select(".cell:not(.untried)").stream())
                .collect(Collectors.toMap(
                        cell -> cell.parent().select(".name").text().substring("Team ".length()) + " "
                                + cell.attr("title").charAt(0),
                        cell -> cell));
        for (Map<String, String> expected : RealContest.table(name, "expected-cells.csv")) {
            String key = expected.get("team") + " " + expected.get("problem");
            if (name.equals("wf47") && GAPS.contains(key)) continue;
            Element cell = cells.get(key);
            String minute = expected.get("solved_minute");
            String attempts = expected.get("attempts");
            assertThat(cell.select("b").text()).as(key).isEqualTo(minute.isEmpty() ? "−" + attempts : minute);
            assertThat(cell.select("small").text()).as(key).startsWith(attempts + " tr");
            if (expected.containsKey("first_to_solve")) {
                assertThat(cell.hasClass("first"))
                        .as(key)
                        .isEqualTo(expected.get("first_to_solve").equals("1"));
            }
        }
    }

    /** NERC's export numbers its rows, and so hides two ties. */
    private static int rank(String name, Map<String, String> row) {
        int rank = Integer.parseInt(row.get("rank"));
        if (!name.equals("nerc2022")) return rank;
        return rank == 247 ? 246 : Math.min(rank, 270);
    }

    private List<Element> rows(Contest contest) {
        List<Element> rows = new ArrayList<>();
        for (String next = contest.path() + "/scoreboard"; !next.isEmpty(); ) {
            var html = visitor().get(next).html();
            rows.addAll(html.select("#board-rows tr"));
            next = html.select("a[rel=next]").attr("href");
        }
        return rows;
    }

    private static String line(Element row) {
        return row.select(".place, .name, .score, .penalty").text();
    }
}
