package dev.gavel.site.contest.award;

import static dev.gavel.grading.result.Verdict.AC;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.contest.affiliation.Organization;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.contest.affiliation.OrganizationImages;
import dev.gavel.site.contest.affiliation.Organizations;
import dev.gavel.site.contest.scoreboard.Scoreboards;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ContestAwardsTest extends SiteTest {
    @Autowired
    private TestContests fixture;

    @Autowired
    private Contests contests;

    @Autowired
    private Entrants entrants;

    @Autowired
    private BulkEntrants bulk;

    @Autowired
    private ContestAccess access;

    @Autowired
    private Scoreboards scoreboards;

    @Autowired
    private AwardSettings settings;

    @Autowired
    private ContestAwards awards;

    @Autowired
    private Organizations organizations;

    @Autowired
    private OrganizationImages images;

    private Account owner;
    private Client manager;
    private Contest contest;
    private Entrant early;
    private Entrant late;

    /** It is over but frozen. Early leads the frozen board, and Late the true one. */
    @BeforeEach
    void holdAContest() {
        owner = account(Role.AUTHOR);
        manager = signedIn(owner);
        contest = fixture.icpc(owner, ofHours(6), 2);
        early = fixture.team(contest, "Early", account(Role.USER));
        late = fixture.team(contest, "Late", account(Role.USER));
        fixture.run(early, "A", ofMinutes(10), AC);
        fixture.run(late, "A", ofMinutes(20), AC);
        fixture.run(late, "B", ofMinutes(280), AC);
    }

    @Test
    void theFreezeHoldsForMedalsAndTheJurysOwnAwards() {
        assertThat(board(visitor(), "").select("#board-awards dt, .place small, .logo, .team-label"))
                .isEmpty();
        assertThat(post("/medals", Map.of("gold", "1", "silver", "", "bronze", "1"))
                        .status())
                .isEqualTo(302);
        assertThat(post("", Map.of("citation", "Best <b>comeback</b>", "winners", "late"))
                        .status())
                .isEqualTo(302);

        assertThat(medals(board(visitor(), ""))).containsExactly("Gold Early", "Bronze Late");
        assertThat(medals(board(manager, ""))).containsExactly("Gold Late", "Bronze Early");
        for (String path : List.of("/scoreboard", "/scoreboard?view=jury", "/scoreboard/projector"))
            assertThat(visitor().get(contest.path() + path).body()).doesNotContain("comeback");
        for (String path : List.of("/scoreboard?view=public", "/scoreboard/projector", "/results.html"))
            assertThat(manager.get(contest.path() + path).body())
                    .contains("Early")
                    .doesNotContain("comeback", ">280<");
        assertThat(manager.get(contest.path() + "/results.html?view=jury").body())
                .contains("comeback", ">280<");
        assertThat(citations(null))
                .contains("Gold medal winner " + List.of(early.id()))
                .noneMatch(it -> it.contains("comeback"));
        assertThat(citations(owner)).contains("Best <b>comeback</b> " + List.of(late.id()));

        contests.setUnfrozen(contest, true);
        assertThat(citations(null)).isEqualTo(citations(owner));
        assertThat(board(visitor(), "").select(".award-list > div").eachText())
                .containsExactly(
                        "Champion Late",
                        "Gold medal Late",
                        "Bronze medal Early",
                        "First to solve A Early",
                        "First to solve B Late",
                        "Best <b>comeback</b> Late");
        assertThat(board(visitor().header("Accept-Language", "ru"), "")
                        .select(".place small")
                        .eachText())
                .containsExactly("Золото", "Бронза");
        assertThat(board(visitor(), "?at=15").select(".award-list")).isEmpty();
        fixture.run(early, "B", ofMinutes(100), null);
        assertThat(board(visitor(), "").select(".award-list")).isEmpty();
    }

    @Test
    void medalsCanBeKeptForSomeCategories() {
        entrants.update(early, new Entrant.Details("Early", true, "", "Schools, north", true));
        post("/medals", Map.of("gold", "1", "silver", "1", "category-0", "Schools, north"));
        assertThat(medals(board(manager, ""))).containsExactly("Gold Early");
        assertThat(manager.get(contest.path() + "/settings/awards").html().select("[name=category-0][checked]"))
                .hasSize(1);
        assertThat(post("/medals", Map.of("gold", "1", "category-0", "Gone")).text(".alert-danger"))
                .contains("have changed");
        Client.Reply refused = post("/medals", Map.of("gold", "-1", "silver", "7"));
        assertThat(refused.text("#gold-note")).isEqualTo("Give a whole number from 0 to 10000.");
        assertThat(refused.html().select("#silver").val()).isEqualTo("7");
    }

    @Test
    void anAwardsWinnersAreNamedWithoutDoubt() {
        Entrant twin = fixture.ghost(contest, "Early");
        assertThat(post("", Map.of("citation", "Spirit", "winners", "Nobody")).text("#winners-note"))
                .contains("No entrant is called");
        Client.Reply doubtful = post("", Map.of("citation", "Spirit", "winners", "early"));
        assertThat(doubtful.text("#winners-note")).contains("#" + twin.id(), "#" + early.id());
        assertThat(doubtful.html().select("#citation").val()).isEqualTo("Spirit");
        post(
                "",
                Map.of(
                        "citation",
                        "Spirit",
                        "winners",
                        "#" + twin.id() + "\n\n" + late.members().getFirst().username()));
        assertThat(post("", Map.of("citation", "spirit")).text("#citation-note"))
                .contains("Another award");

        String edit = manager.get(contest.path() + "/settings/awards")
                .html()
                .select("#named-awards td a")
                .attr("href");
        assertThat(manager.get(edit).html().select("#winners").val()).isEqualTo("#" + twin.id() + "\nLate");
        manager.post(edit, Map.of("citation", "Fair play", "winners", "Late"));
        assertThat(citations(owner)).last().isEqualTo("Fair play " + List.of(late.id()));
        entrants.setDisqualified(late, true);
        assertThat(citations(owner)).last().isEqualTo("Fair play []");
        for (int click = 0; click < 2; click++)
            assertThat(manager.post(edit + "/remove", Map.of()).status()).isEqualTo(302);
        assertThat(settings.of(contest.id()).named()).isEmpty();
    }

    @Test
    void theResultsFileKeepsItsShapeAndSaysWhenItIsNotFinal() {
        settings.setMedals(contest.id(), 1, 0, 0);
        entrants.update(late, new Entrant.Details("Late", true, "", "=North\t\r\nEast", true));
        bulk.identify(
                contest.id(),
                Map.of(
                        late.id(), new Entrant.Identity("7", "870679", "L", "", List.of()),
                        early.id(), new Entrant.Identity("team-8", "", "E", "", List.of())));
        String address = contest.path() + "/results.tsv";
        assertThat(manager.get(address).body())
                .isEqualTo(
                        "results\t1\n870679\t1\tGold Medal\t2\t300\t280\t'=North East\nteam-8\t2\tRanked\t1\t10\t10\t\n");

        fixture.run(early, "B", ofMinutes(100), null);
        assertThat(manager.get(address).status()).isEqualTo(409);
        assertThat(manager.get(contest.path() + "/results").text("#finality"))
                .contains("not final", "1 run has no verdict");
        assertThat(manager.get(address + "?provisional=true").header("Content-Disposition"))
                .contains("results-provisional.tsv");
        fixture.at(contest, ofHours(1));
        assertThat(manager.get(address).body()).contains("The contest is not over.");
    }

    @Test
    void aLogoIsHarmlessAndOnlyForThoseWhoSeeTheBoard() {
        organizations.save(contest.id(), List.of(new Organization("u1", "North", "N", "", "")));
        images.save(
                contest.id(),
                new OrganizationImage("u1", OrganizationImage.Kind.LOGO, "logo.svg", "image/svg+xml", 64, 64),
                "<svg/>".getBytes(UTF_8));
        entrants.update(early, new Entrant.Details("Early", true, "North", "", true));
        String address = board(visitor(), "").select("img.logo").attr("src");
        Client.Reply logo = visitor().get(address);
        assertThat(logo.body()).isEqualTo("<svg/>");
        assertThat(logo.headers().allValues("Content-Security-Policy"))
                .anyMatch(policy -> policy.startsWith("sandbox"));
        assertThat(logo.header("Cache-Control")).isEqualTo("max-age=3600, private");
        assertThat(visitor()
                        .header("If-None-Match", logo.header("ETag"))
                        .get(address)
                        .status())
                .isEqualTo(304);

        fixture.at(contest, ofHours(-1));
        assertThat(visitor().get(address).status()).isEqualTo(404);
        assertThat(manager.get(address).status()).isEqualTo(200);
    }

    private Client.Reply post(String path, Map<String, String> form) {
        return manager.post(contest.path() + "/settings/awards" + path, form);
    }

    private Document board(Client client, String query) {
        return client.get(contest.path() + "/scoreboard" + query).html();
    }

    private static List<String> medals(Document board) {
        return board.select("#board-rows tr:has(.place small)").stream()
                .map(row -> row.select(".place small, .name").text())
                .toList();
    }

    private List<String> citations(Account account) {
        ContestViewer viewer = access.contestViewer(contest.slug(), account == null ? null : account.asViewer());
        return awards.of(viewer, scoreboards.board(viewer)).stream()
                .map(award -> award.citation() + " " + award.entrants())
                .toList();
    }
}
