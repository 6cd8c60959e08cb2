package dev.gavel.site.contest.onsite.lockdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.access.Route;
import dev.gavel.site.access.RouteTable;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.ApiTokens;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.problem.Problem;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ClosedSiteTest extends LockdownSiteTest {
    private static final Pattern OPEN = Pattern.compile(String.join(
            "|",
            "(GET|POST) /(login|language)",
            "POST /(logout|login/address)",
            "GET /help",
            "GET /api(/v4)?(/contests)?/?",
            "POST /api(/v4)?/printing/team",
            "GET /team/submission/.*"));

    private static final Pattern OPEN_IN_OWN = Pattern.compile(String.join(
            "|",
            "GET /contests/.slug.(/(events|problems/(.label.|all.pdf)|submissions|results.csv|organizations/.*))?",
            "GET /contests/.slug./scoreboard(/(chart|events|mine|projector))?",
            "(GET|POST) /contests/.slug./(clarifications|print(/.*)?)",
            "POST /contests/.slug./(start|lockdown/agree)",
            "GET /api(/v4)?/contests/.slug.(/.*)?",
            "POST /api(/v4)?/contests/.slug./(submissions|clarifications)",
            "GET /problems/.slug./(statements/.*|samples/.*|attachments/.*|inputs.zip)",
            "POST /problems/.slug./runs"));

    private static final Set<String> LEAD_BACK = Set.of("GET /", "GET /problems", "GET /contests");

    @Autowired
    RouteTable table;

    @Autowired
    ApiTokens tokens;

    @Autowired
    Entrants entrants;

    @Autowired
    CurrentLockdowns current;

    @Test
    void everyRouteButTheContestsOwnIsClosed() {
        Problem other = problems.publish(TestProblems.files());
        long old = contests.send(ann, other, null, Instant.now().minus(Duration.ofDays(1)), Verdict.AC);
        Contest otherContest = contests.icpc(owner, HOUR, 0);
        contests.enter(otherContest, ann);
        Client browser = signedIn(ann);
        Client program = api(ann);
        lock("", "closesSite");

        List<String> faults = new ArrayList<>();
        int closed = 0;
        for (Route route : table.routes()) {
            if (route.isAsset() || OPEN.matcher(route.toString()).matches()) continue;
            Set<String> paths = new HashSet<>(Set.of(path(route, otherContest, other.slug(), old)));
            if (!OPEN_IN_OWN.matcher(route.toString()).matches()) paths.add(path(route, contest, problemSlug(), old));
            for (String path : paths) {
                Client client = path.startsWith("/api/") && !path.equals("/api/docs") ? program : browser;
                Client.Reply reply = client.send(route.method(), path, "application/json", new byte[0]);
                boolean right = LEAD_BACK.contains(route.toString())
                        ? reply.status() == 302 && reply.location().equals(contest.path())
                        : reply.status() == 403 && reply.body().contains("only its own pages are open");
                if (right) closed++;
                else faults.add(route.method() + " " + path + ": " + reply.status());
            }
        }
        assertThat(faults).isEmpty();
        assertThat(closed).isGreaterThan(250);
    }

    private static String path(Route route, Contest contest, String problem, long id) {
        return route.pattern()
                .replace("/contests/{slug}", "/contests/" + contest.slug())
                .replace("/problems/{slug}", "/problems/" + problem)
                .replaceAll("\\{\\w+}", Long.toString(id));
    }

    @Test
    void theContestItselfWorksAndOffersNoClosedLink() {
        long sent =
                contests.run(entrant, "A", Duration.ofMinutes(5), Verdict.WA).submissionId();
        Client browser = signedIn(ann);
        String runs = "/problems/" + problemSlug() + "/runs";
        String earlier = browser.postJson(runs, PROGRAM).json().get("events").asString();
        db.sql("update trial set created_at = now() - interval '2 hours' where account_id = ?")
                .param(ann.id())
                .update();
        String token = tokens.issue(ann.id(), "laptop");
        lock("", "closesSite");

        Set<String> links = new TreeSet<>();
        for (String page : List.of(
                contest.path(),
                problemPage(),
                contest.path() + "/submissions",
                contest.path() + "/clarifications",
                "/submissions/" + sent,
                "/help")) {
            Client.Reply reply = browser.get(page);
            assertThat(outcome(reply)).as(page).isEqualTo("200");
            links.addAll(reply.html().select("a[href^=/]:not(noscript a)").eachAttr("href"));
        }
        assertThat(links)
                .contains("/submissions/" + sent + "/files/1")
                .allSatisfy(
                        link -> assertThat(browser.get(link).status()).as(link).isLessThan(400));
        assertThat(browser.get(browser.postJson(runs, PROGRAM)
                                .json()
                                .get("events")
                                .asString())
                        .status())
                .isEqualTo(200);
        assertThat(outcome(browser.get(earlier))).isEqualTo("SITE_CLOSED");
        assertThat(browser.postJson("/problems/" + problemSlug() + "/submissions?contest=" + contest.slug(), PROGRAM)
                        .json()
                        .get("note")
                        .asString())
                .contains("counts");

        assertThat(api(ann).get("/api/contests").json().findValuesAsString("id"))
                .containsExactly(contest.slug());
        assertThat(api(ann).get(apiPath() + "/problems").status()).isEqualTo(200);
        for (Client withToken : List.of(
                visitor().header("Authorization", "Bearer " + token), visitor().basic(ann.username(), token))) {
            assertThat(withToken.get(apiPath()).json().get("message").asString())
                    .contains("API tokens do not work");
        }
        assertThat(browser.post("/logout", Map.of()).status()).isEqualTo(302);
        assertThat(outcome(browser.get("/problems"))).isEqualTo("200");
    }

    @Test
    void theSubmitClientWorksFromAnAllowedAddress() {
        lock(ROOM, "closesSite", "oneSession");
        Client browser = signedInAt(DESK, ann);
        browser.get(contest.path());
        for (String api : List.of("/api", "/api/v4")) {
            String base = api + "/contests/" + contest.slug();
            Client client = api(ann).from(DESK);
            for (String path : List.of(api + "/contests", base + "/languages", base + "/problems")) {
                assertThat(client.get(path).status()).as(path).isEqualTo(200);
            }
            assertThat(submit(client.from(HOME), base + "/submissions").status())
                    .isEqualTo(403);
            String id = submit(client, base + "/submissions").json().get("id").asString();
            assertThat(outcome(browser.follow(browser.get("/team/submission/" + id))))
                    .isEqualTo("200");
            assertThat(client.postJson(base + "/clarifications", Map.of("text", "May n be 0?"))
                            .status())
                    .isBetween(200, 201);
        }
        Client.Reply forTeam = submit(api(owner), apiPath() + "/submissions?team=" + entrant.id());
        assertThat(forTeam.status()).as(forTeam.body()).isBetween(200, 201);
    }

    private static Client.Reply submit(Client client, String path) {
        String body = """
            --part
            Content-Disposition: form-data; name="problem"

            A
            --part
            Content-Disposition: form-data; name="language"

            python
            --part
            Content-Disposition: form-data; name="code[]"; filename="a.py"

            print(3)
            --part--
            """;
        return client.send(
                "POST",
                path,
                "multipart/form-data; boundary=part",
                body.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aCachedScoreboardKeepsEachReadersMenu() {
        Account listed = account(Role.USER);
        Contest authors = authorsContest();
        contests.enter(authors, listed);
        lock(admin, authors, "", "closesSite");
        Client browser = signedIn(listed);
        browser.post(authors.path() + "/lockdown/agree", Map.of());
        assertThat(browser.get(authors.path() + "/scoreboard").text(".navbar-nav"))
                .isEqualTo("Contest Help");
        lock(admin, authors, "");
        assertThat(browser.get(authors.path() + "/scoreboard").text(".navbar-nav"))
                .contains("Problems");
    }

    @Test
    void theSiteIsClosedForEachEntrantsOwnTime() {
        Contest exam = contests.create(
                owner,
                ContestSchedule.of(Instant.now().minus(HOUR), Duration.ofHours(5))
                        .withWindow(HOUR),
                ContestScoring.of(ContestFormat.IOI),
                ContestPolicy.OPEN,
                0);
        Entrant student = contests.enter(exam, ann);
        lock(admin, exam, "", "closesSite");
        Client browser = signedIn(ann);
        assertThat(outcome(browser.get("/leaderboard"))).isEqualTo("200");
        assertThat(outcome(browser.post(exam.path() + "/start", Map.of()))).isEqualTo("302");
        assertThat(outcome(browser.get("/leaderboard"))).isEqualTo("SITE_CLOSED");
        lockdowns.at(exam, Duration.ofHours(3));
        assertThat(outcome(browser.get("/leaderboard"))).isEqualTo("200");

        lockdowns.at(exam, Duration.ofHours(6));
        entrants.setExtra(student, Duration.ofHours(5));
        current.changed();
        assertThat(outcome(browser.get("/leaderboard"))).isEqualTo("SITE_CLOSED");
        lockdowns.at(exam, Duration.ofHours(8));
        assertThat(outcome(browser.get("/leaderboard"))).isEqualTo("200");
    }

    @Test
    void anAuthorLocksOutAndWatchesNobodyWhoHasNotAgreed() {
        Account author = account(Role.AUTHOR);
        Contest year = contests.create(
                author,
                ContestSchedule.of(Instant.now().minus(HOUR), Duration.ofDays(365)),
                ContestScoring.of(ContestFormat.ICPC),
                ContestPolicy.OPEN,
                0);
        Account stranger = account(Role.USER);
        contests.enter(year, stranger);
        Client manager = signedIn(author);
        lock(manager, year, "", "closesSite", "oneSession");
        assertThat(lockdowns
                        .post(manager, year, ROOM, "closesSite", "closesRoom")
                        .status())
                .isEqualTo(403);

        Client phone = signedInAt(HOME, stranger);
        Client laptop = signedInAt(DESK, stranger);
        for (Client client : List.of(phone, laptop, phone))
            assertThat(outcome(client.get("/settings/profile"))).isEqualTo("200");
        assertThat(manager.get(year.path() + "/jury/sign-ins").text("#attendance"))
                .contains("Not yet there")
                .doesNotContain(HOME, DESK);

        assertThat(outcome(laptop.get(year.path()))).isEqualTo("NOT_AGREED");
        assertThat(outcome(laptop.get("/settings/profile"))).isEqualTo("200");
        assertThat(outcome(laptop.follow(laptop.post(year.path() + "/lockdown/agree", Map.of()))))
                .isEqualTo("200");
        assertThat(outcome(laptop.get("/settings/profile"))).isEqualTo("SITE_CLOSED");

        db.sql("update lockdown_agreement set agreed_at = agreed_at - interval '12 hours' where account_id = ?")
                .param(stranger.id())
                .update();
        assertThat(outcome(laptop.get("/settings/profile"))).isEqualTo("200");
        assertThat(outcome(laptop.get(year.path()))).isEqualTo("NOT_AGREED");
    }

    @Test
    void aFriendsLockedContestIsNoWayOut() {
        Contest friends = authorsContest();
        contests.enter(friends, ann);
        lock(admin, friends, "", "closesSite");
        Client browser = signedIn(ann);
        assertThat(outcome(browser.follow(browser.post(friends.path() + "/lockdown/agree", Map.of()))))
                .isEqualTo("200");
        lock("", "closesSite");
        assertThat(outcome(browser.get(friends.path()))).isEqualTo("SITE_CLOSED");
        assertThat(outcome(browser.get(problemPage()))).isEqualTo("200");

        allowPrinting(friends);
        assertThat(api(ann).postJson("/api/printing/team", PRINTOUT).status()).isEqualTo(403);
        allowPrinting(contest);
        assertThat(api(ann).postJson("/api/printing/team", PRINTOUT)
                        .json()
                        .get("output")
                        .asString())
                .startsWith(contest.title() + ":");
        assertThat(outcome(browser.get(contest.path() + "/print"))).isEqualTo("200");
    }

    @Test
    void thePrintButtonPrintsNoSourceFromBeforeTheStart() {
        long early =
                contests.run(entrant, "A", Duration.ofMinutes(5), Verdict.WA).submissionId();
        long sent =
                contests.run(entrant, "A", Duration.ofMinutes(6), Verdict.WA).submissionId();
        db.sql("update submission set submitted_at = submitted_at - interval '1 day' where id = ?")
                .param(early)
                .update();
        allowPrinting(contest);
        lock("", "closesSite");
        Client browser = signedIn(ann);
        String print = contest.path() + "/print/submission";
        assertThat(browser.post(print, Map.of("submission", sent, "file", 1)).status())
                .isEqualTo(302);
        assertThat(browser.post(print, Map.of("submission", early, "file", 1)).status())
                .isEqualTo(404);
    }

    @Test
    void inAClosedRoomSigningOutOrASecondAccountGainsNothing() {
        Account juror = account(Role.USER);
        contests.appoint(contest, juror, ContestRole.JURY);
        lock(ROOM, "closesSite", "closesRoom");
        for (Client other : List.of(visitor().from(DESK), signedInAt(DESK, account(Role.USER)))) {
            assertThat(outcome(other.get("/submissions"))).isEqualTo("ROOM_CLOSED");
            assertThat(outcome(other.get("/register"))).isEqualTo("ROOM_CLOSED");
            assertThat(outcome(other.get(problemPage()))).isEqualTo("ENTRANTS_ONLY");
            assertThat(outcome(other.get(contest.path() + "/scoreboard"))).isEqualTo("200");
            assertThat(outcome(other.from(HOME).get("/submissions"))).isEqualTo("200");
        }
        assertThat(visitor().from(DESK).get("/").location()).isEqualTo("/login");
        assertThat(outcome(signedInAt(DESK, juror).get("/submissions"))).isEqualTo("200");
        assertThat(outcome(signedInAt(DESK, ann).get(problemPage()))).isEqualTo("200");
    }

    private Contest authorsContest() {
        return contests.icpc(account(Role.AUTHOR), HOUR, 0);
    }
}
