package dev.gavel.site.contest.scoreboard;

import static dev.gavel.grading.result.Verdict.AC;
import static dev.gavel.grading.result.Verdict.CE;
import static dev.gavel.grading.result.Verdict.WA;
import static java.net.http.HttpRequest.BodyPublishers.ofByteArray;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ScoreboardTest extends SiteTest {
    @Autowired
    private TestContests fixture;

    @Autowired
    private Contests contests;

    @Autowired
    private Entrants entrants;

    @Autowired
    private ContestCache contestCache;

    private Account owner;
    private Contest contest;

    @BeforeEach
    void anOwner() {
        owner = account(Role.AUTHOR);
    }

    @Test
    void whateverIsSentDuringTheFreezeShowsAsPending() {
        contest = fixture.icpc(owner, ofMinutes(270), 1);
        Map.of("X", List.of(CE, AC), "Y", List.of(AC, WA), "Z", List.of(WA, WA)).forEach((name, verdicts) -> {
            Entrant team = fixture.ghost(contest, name);
            fixture.run(team, "A", ofMinutes(250), verdicts.get(0));
            fixture.run(team, "A", ofMinutes(260), verdicts.get(1));
        });

        assertThat(rows(visitor(), ""))
                .containsExactly("1 X 0 0 ?2 pending", "1 Y 0 0 ?2 pending", "1 Z 0 0 ?2 pending");
        assertThat(visitor().get(path("/chart")).json().get("leaders")).isEmpty();
        Client jury = signedIn(owner);
        assertThat(totals(jury, "")).containsExactly("1 Y 1 250", "2 X 1 260", "3 Z 0 0");
        for (String asPublic : List.of("?view=public", "/projector")) {
            assertThat(rows(jury, asPublic)).isEqualTo(rows(visitor(), ""));
        }
        assertThat(totals(visitor(), "?at=265")).containsExactly("1 X 0 0", "1 Y 0 0", "1 Z 0 0");
    }

    @Test
    void tiesGoByTheMinuteOfTheLastSolveOnTheBoardAndInTheResolver() {
        contest = fixture.icpc(owner, ofHours(6), 2);
        contests.reschedule(contest, times -> times.withFreeze(times.start().plus(ofMinutes(15))));
        Entrant x = solves("X", "PT10M5S", "PT30M10S");
        fixture.run(x, "B", ofMinutes(35), WA);
        fixture.run(x, "A", ofMinutes(40), AC);
        solves("Y", "PT10M50S", "PT30M50S");
        solves("Z", "PT20M", "PT20M59S");

        Client jury = signedIn(owner);
        assertThat(totals(jury, "")).containsExactly("1 Z 2 40", "2 X 2 40", "2 Y 2 40");
        assertThat(contestCache
                        .find(contest.slug())
                        .orElseThrow()
                        .resolution()
                        .end()
                        .rows())
                .map(row -> row.rank() + " " + row.entrant().name() + " 2 "
                        + row.total().penalty())
                .isEqualTo(totals(jury, ""));
    }

    @Test
    void runsCountByTheirTimeOfReceiptWheneverTheyAreJudged() {
        contest = fixture.icpc(owner, ofHours(6), 2);
        contests.setUnfrozen(contest, true);
        Entrant team = fixture.team(contest, "X", account(Role.USER));
        ContestRun earlier = fixture.run(team, "A", ofMinutes(10), null);
        fixture.run(team, "A", ofMinutes(20), AC);
        ContestRun last = fixture.run(team, "B", TestContests.LENGTH.minusSeconds(1), null);
        assertThat(totals(visitor(), "")).containsExactly("1 X 1 20");

        fixture.judge(earlier, WA);
        assertThat(totals(visitor(), "")).containsExactly("1 X 1 40");
        fixture.judge(earlier, AC);
        fixture.judge(last, AC);
        assertThat(totals(visitor(), "")).containsExactly("1 X 2 309");
    }

    @Test
    void onlyTheJuryFreezesAndUnfreezesAndOnlyAfterTheEnd() {
        contest = fixture.icpc(owner, ofHours(1), 1);
        Account tester = account(Role.USER);
        fixture.appoint(contest, tester, ContestRole.TESTER);
        Client outsider = signedIn(tester);
        Client jury = signedIn(owner);
        assertThat(outsider.post(path("/freeze"), Map.of()).status()).isEqualTo(403);
        assertThat(jury.follow(jury.post(path("/freeze"), Map.of())).text(".board-caption"))
                .contains("frozen");
        assertThat(jury.post(path("/unfreeze"), Map.of()).status()).isEqualTo(409);

        fixture.run(fixture.ghost(contest, "X"), "A", ofMinutes(90), AC);
        fixture.at(contest, ofHours(6));
        assertThat(outsider.post(path("/unfreeze"), Map.of()).status()).isEqualTo(403);
        assertThat(outsider.get(contest.path() + "/resolver/steps").status()).isEqualTo(403);
        assertThat(totals(outsider, "")).containsExactly("1 X 0 0");

        jury.post(path("/unfreeze"), Map.of());
        assertThat(totals(outsider, "")).containsExactly("1 X 1 90");
        jury.post(path("/freeze"), Map.of());
        assertThat(totals(outsider, "")).containsExactly("1 X 0 0");
        assertThat(db.sql("select action from audit_entry where contest_id = ? order by id")
                        .param(contest.id())
                        .query(String.class)
                        .list())
                .containsExactly("Froze the scoreboard", "Unfroze the scoreboard", "Froze the scoreboard");
    }

    @Test
    void filtersKeepTheRanksAndMyRowStaysPinned() {
        contest = fixture.icpc(owner, ofHours(1), 1);
        Account me = account(Role.USER);
        fixture.team(contest, "<b>x", me);
        ghost("Zoë", "R&D", "Juniors", true, 5);
        ghost("Guest", "R&D", "", false, 6);
        ghost("Kim", "Hall #3", "Juniors", true, 7);

        Client client = signedIn(me);
        assertThat(totals(client, "")).containsExactly("1 Zoë 1 5", "(2) Guest 1 6", "2 Kim 1 7", "3 <b>x 0 0");
        assertThat(totals(client, "?q=ZOE")).containsExactly("1 Zoë 1 5");
        assertThat(totals(client, "?q=hall+%233")).containsExactly("2 Kim 1 7");
        assertThat(totals(client, "?affiliation=R%26D&show=official")).containsExactly("1 Zoë 1 5");
        assertThat(totals(client, "?category=Juniors&size=1&page=2")).containsExactly("2 Kim 1 7");
        assertThat(totals(client, "?at=6&show=official")).containsExactly("1 Zoë 1 5", "2 <b>x 0 0", "2 Kim 0 0");
        Client.Reply nobody = client.get(path("?q=nobody"));
        assertThat(nobody.text(".empty-state h2")).isEqualTo("Nobody matches");
        assertThat(nobody.text(".board-pinned .name")).isEqualTo("<b>x");
        assertThat(client.get(path("/mine")).text(".stat")).isEqualTo("Rank 3 of 3 Solved 0 Penalty 0");
        for (String bad : List.of("?at=-1", "?at=x", "?page=0", "?size=201", "?show=all", "?q=" + "x".repeat(501))) {
            assertThat(client.get(path(bad)).status()).as(bad).isEqualTo(400);
        }
    }

    @Test
    void nothingShowsBeforeTheStartOrToThoseWhoMayNotWatch() {
        contest = fixture.icpc(owner, ofHours(-1), 1);
        fixture.ghost(contest, "X");
        assertThat(visitor().get(path("?show=virtual&at=0")).html().select("#board tr"))
                .isEmpty();
        assertThat(signedIn(owner).get(path("")).text("#board thead")).contains("A");

        ContestPolicy closed = ContestPolicy.OPEN.withSpectators(false);
        contest =
                fixture.create(owner, TestContests.begun(ofHours(1)), ContestScoring.of(ContestFormat.ICPC), closed, 0);
        for (String route : List.of("", "/projector", "/events", "/chart", "/mine")) {
            assertThat(visitor().get(path(route)).status()).as(route).isEqualTo(404);
        }
    }

    @Test
    void visitorsShareAPageThatHoldsNothingOfOneOfThem() {
        contest = fixture.icpc(owner, ofHours(1), 1);
        assertThat(signedIn(owner).get(path("")).text("#account-menu")).isEqualTo(owner.username());
        Client.Reply page = visitor().get(path(""));
        assertThat(page.html().select("#account-menu, [name=csrf-token], [name=_csrf]"))
                .isEmpty();
        assertThat(page.header("Content-Type")).isEqualTo("text/html;charset=UTF-8");

        fixture.ghost(contest, "Zoë");
        assertThat(totals(visitor(), "")).containsExactly("1 Zoë 0 0");
        assertThat(signedIn(owner).get(path("")).html().select("[name=csrf-token]"))
                .hasSize(1);
    }

    @Test
    void entrantsShareAFrameAndEachGetsOnlyWhatIsTheirs() {
        contest = fixture.icpc(owner, ofHours(1), 1);
        List<Account> people = List.of(account(Role.USER), account(Role.USER), account(Role.AUTHOR));
        people.forEach(person -> fixture.team(contest, "Team of " + person.id(), person));
        List<Client> clients = people.stream().map(this::signedIn).toList();
        // One after another, and then each first on an address of their own.
        List<Document> shared =
                clients.stream().map(it -> it.get(path("")).html()).toList();
        for (int i = 0; i < clients.size(); i++) {
            Document page = shared.get(i);
            assertThat(withoutWhatIsNewEachTime(page))
                    .isEqualTo(withoutWhatIsNewEachTime(
                            clients.get(i).get(path("?first=" + i)).html()));
            String menu = ".site-tools .dropdown";
            assertThat(withoutWhatIsNewEachTime(page.selectFirst(menu)))
                    .isEqualTo(withoutWhatIsNewEachTime(
                            clients.get(i).get("/help").html().selectFirst(menu)));
            assertThat(page.select(".board-pinned .name").text())
                    .isEqualTo("Team of " + people.get(i).id());
            assertThat(Instant.parse(page.select("#contest-clock").attr("data-now")))
                    .isAfter(contest.start());
        }
        assertThat(shared).map(page -> page.select("[name=_form]").val()).doesNotHaveDuplicates();

        String token = shared.get(1).select("input[name=_csrf]").val();
        byte[] form = ("_csrf=" + token).getBytes(UTF_8);
        String type = "application/x-www-form-urlencoded";
        assertThat(clients.get(0)
                        .send(clients.get(0)
                                .request("/logout")
                                .header("Content-Type", type)
                                .POST(ofByteArray(form)))
                        .status())
                .isEqualTo(403);
        assertThat(clients.get(1)
                        .send(clients.get(1)
                                .request("/logout")
                                .header("Content-Type", type)
                                .POST(ofByteArray(form)))
                        .status())
                .isEqualTo(302);
    }

    private static String withoutWhatIsNewEachTime(Element part) {
        Element copy = part.clone();
        copy.select("[name=csrf-token], [name=_csrf], [name=_form], [data-now]")
                .forEach(it -> it.removeAttr("content").removeAttr("value").removeAttr("data-now"));
        copy.select("#language-link").removeAttr("href");
        // The minute may turn between two requests.
        copy.select("[name=at]").removeAttr("max").removeAttr("value");
        return copy.outerHtml();
    }

    @Test
    void studentsSeeOnlyTheirOwnGrades() {
        Instant start = Instant.now().minus(ofDays(3));
        ContestSchedule times = ContestSchedule.of(start, ofDays(7)).withDue(start.plus(ofDays(1)));
        contest = fixture.create(owner, times, ContestScoring.of(ContestFormat.HOMEWORK), ContestPolicy.OPEN, 1);
        Account ann = account(Role.USER);
        fixture.run(fixture.team(contest, "Ann", ann), "A", ofHours(50), AC);
        fixture.score(fixture.run(fixture.team(contest, "Bob", account(Role.USER)), "A", ofHours(1), null), 40, 45);

        assertThat(totals(signedIn(owner), "")).containsExactly("1 Bob 85", "2 Ann 80");
        Client student = signedIn(ann);
        assertThat(rows(student, "?show=virtual")).containsExactly("Ann 80 802d late");
        assertThat(student.get(path("/chart")).body()).contains("Ann").doesNotContain("Bob");
        assertThat(rows(visitor(), "")).isEmpty();
    }

    @Test
    void aVirtualEntrantCannotLookAheadOfTheirOwnClock() {
        contest = fixture.icpc(owner, ofDays(2), 1);
        contests.setUnfrozen(contest, true);
        ghost("Early", "", "", true, 10);
        ghost("Late", "", "", true, 100);
        Account me = account(Role.USER);
        Entrant virtual =
                entrants.addVirtual(contest.id(), me.asViewer(), Instant.now().minus(ofMinutes(30)));
        fixture.run(virtual, "A", ofMinutes(20), AC);

        String mine = "(2) " + me.username() + " 1 20";
        for (String query : List.of("", "?at=200", "?show=virtual", "?view=public")) {
            assertThat(totals(signedIn(me), query)).as(query).containsExactly("1 Early 1 10", mine, "2 Late 0 0");
        }
        assertThat(totals(signedIn(me), "?at=15"))
                .containsExactlyInAnyOrder("1 Early 1 10", "2 Late 0 0", "(2) " + me.username() + " 0 0");
        assertThat(totals(visitor(), "")).containsExactly("1 Early 1 10", "2 Late 1 100");
        assertThat(totals(visitor(), "?show=virtual")).containsExactly("1 Early 1 10", mine, "2 Late 1 100");
    }

    private Entrant solves(String name, String a, String b) {
        Entrant team = fixture.ghost(contest, name);
        fixture.run(team, "A", Duration.parse(a), AC);
        fixture.run(team, "B", Duration.parse(b), AC);
        return team;
    }

    private void ghost(String name, String affiliation, String category, boolean official, int solvedAt) {
        Entrant ghost = fixture.ghost(contest, name);
        entrants.update(ghost, new Entrant.Details(name, true, affiliation, category, official));
        fixture.run(ghost, "A", ofMinutes(solvedAt), Verdict.AC);
    }

    private String path(String rest) {
        return contest.path() + "/scoreboard" + rest;
    }

    private List<String> totals(Client client, String rest) {
        return read(client, rest, ".place, .name, .score, .penalty");
    }

    private List<String> rows(Client client, String rest) {
        return read(client, rest, ".place, .name, .score, .penalty, .cell");
    }

    private List<String> read(Client client, String rest, String parts) {
        Client.Reply reply = client.get(path(rest));
        assertThat(reply.status()).isEqualTo(200);
        return reply.html().select("#board-rows tr").stream()
                .map(row -> row.select(parts).text().strip())
                .toList();
    }
}
