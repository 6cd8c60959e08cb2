package dev.gavel.site.contest.onsite.lockdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.signin.RequestCaller;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.problem.Problem;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

class AllowedAddressesTest extends LockdownSiteTest {
    @Autowired
    Entrants entrants;

    @Autowired
    ContestRuns runs;

    @Autowired
    Lockdowns stored;

    @Autowired
    Notifications notifications;

    @Autowired
    LockdownChecks checks;

    @Autowired
    LockdownEntrance entrance;

    @Autowired
    ContestAccess access;

    @Test
    void anEntrantUsesTheContestOnlyFromItsRanges() {
        long sent =
                contests.run(entrant, "A", Duration.ofMinutes(5), Verdict.WA).submissionId();
        lock(ROOM + " 2001:db8::/48");
        Client inside = signedInAt(DESK, ann);
        Client outside = inside.from(HOME);
        List<String> ofOtherFeatures = List.of(
                "/problems/" + problemSlug(), "/problems/" + problemSlug() + "/samples/1.in", "/submissions/" + sent);
        for (String path : List.of(
                contest.path(),
                problemPage(),
                contest.path() + "/scoreboard",
                problemPage().replace("test-", "%74est-"))) {
            assertThat(outcome(inside.get(path))).as(path).isEqualTo("200");
            assertThat(outcome(outside.get(path))).as(path).isEqualTo("OUTSIDE_RANGES");
        }
        for (String path : ofOtherFeatures) {
            assertThat(inside.get(path).status()).as(path).isLessThan(400);
            assertThat(outside.get(path).status()).as(path).isEqualTo(404);
        }
        assertThat(api(ann).from(DESK).get(apiPath()).status()).isEqualTo(200);
        assertThat(api(ann).from(HOME).get(apiPath()).json().get("message").asString())
                .contains(HOME);
        String submit = "/problems/" + problemSlug() + "/submissions";
        assertThat(outside.postJson(submit + "?contest=" + contest.slug(), PROGRAM)
                        .status())
                .isEqualTo(403);
        assertThat(outside.postJson(submit, PROGRAM).status()).isEqualTo(404);
        assertThat(runs.ofEntrant(entrant.id())).hasSize(1);
        assertThat(outcome(outside.get("/problems"))).isEqualTo("200");
        assertThat(outcome(admin.get(problemPage()))).isEqualTo("200");

        lockdowns.at(contest, Duration.ofHours(6));
        assertThat(outcome(outside.get(problemPage()))).isEqualTo("200");
    }

    @Test
    void anAccountThatWasNeverSeenPrintsOnlyFromTheRanges() {
        Contest authors = contests.icpc(account(Role.AUTHOR), HOUR, 0);
        contests.enter(authors, ann);
        allowPrinting(authors);
        lock(admin, authors, ROOM);
        assertThat(api(ann).from(HOME).postJson("/api/printing/team", PRINTOUT).status())
                .isEqualTo(403);
        assertThat(api(ann).from(DESK).postJson("/api/printing/team", PRINTOUT).status())
                .isEqualTo(200);
    }

    @Test
    void aRequestThatCameBeforeTheStartAndIsServedAfterItGetsNoProblem() {
        lock(ROOM);
        var request = new MockHttpServletRequest("GET", problemPage());
        LockdownCheck check = checks.check(
                new RequestCaller(null, null, false), request, contest.start().minusMillis(1));
        assertThat(check.denial()).isNull();
        check.keepWith(request);
        RequestContextHolder.setRequestAttributes(new ServletRequestAttributes(request));
        try {
            assertThat(entrance.objection(access.contestViewer(contest, null))).isPresent();
        } finally {
            RequestContextHolder.resetRequestAttributes();
        }
    }

    @Test
    void aPublishedProblemIsNoWayInFromOutside() {
        Problem published = problems.publish(TestProblems.files());
        contests.add(contest, published);
        lock(ROOM);
        String submit = "/problems/" + published.slug() + "/submissions";
        Client outside = signedInAt(HOME, ann);
        assertThat(outside.postJson(submit, PROGRAM).json().get("note").asString())
                .contains("does not count", HOME);
        assertThat(outside.postJson(submit + "?a=b&contest=" + contest.slug(), PROGRAM)
                        .status())
                .isEqualTo(403);
        assertThat(runs.ofEntrant(entrant.id())).isEmpty();

        Account late = account(Role.USER);
        contests.send(late, published, null, Instant.now(), Verdict.AC);
        assertThat(outcome(signedInAt(HOME, late).post(contest.path() + "/enter", Map.of())))
                .isEqualTo("OUTSIDE_RANGES");
        assertThat(outcome(signedInAt(DESK, late).post(contest.path() + "/enter", Map.of())))
                .isEqualTo("302");
        assertThat(runs.ofEntrant(entrants.ofAccount(contest.id(), late.id())
                        .orElseThrow()
                        .id()))
                .isEmpty();
        assertThat(admin.get(contest.path() + "/settings/lockdown").text("#published"))
                .endsWith("B.");
    }

    @Test
    void spectatorsSeeTheBoardButNoProblem() {
        Account tester = account(Role.USER);
        contests.appoint(contest, tester, ContestRole.TESTER);
        lock(ROOM);
        for (Client spectator : List.of(visitor(), visitor().from(DESK), signedInAt(DESK, account(Role.USER)))) {
            assertThat(outcome(spectator.get(problemPage()))).isEqualTo("ENTRANTS_ONLY");
            assertThat(spectator
                            .get("/problems/" + problemSlug() + "/samples/1.in")
                            .status())
                    .isEqualTo(404);
            assertThat(spectator.get("/api/v1/problems/" + problemSlug()).status())
                    .isEqualTo(404);
            assertThat(outcome(spectator.get(contest.path() + "/scoreboard"))).isEqualTo("200");
        }
        assertThat(outcome(signedIn(tester).get(problemPage()))).isEqualTo("200");

        Contest hidden = contests.create(
                owner,
                TestContests.begun(HOUR),
                ContestScoring.of(ContestFormat.ICPC),
                ContestPolicy.OPEN.withSpectators(false).withAdmission(ContestPolicy.Admission.LIST, ""),
                0);
        lock(admin, hidden, ROOM);
        assertThat(outcome(visitor().get(hidden.path() + "/problems/A"))).isEqualTo("404");
        assertThat(outcome(signedIn(ann).post(hidden.path() + "/enter", Map.of())))
                .isEqualTo("404");
    }

    @Test
    void aForgedForwardingHeaderGainsNothing() {
        lock(ROOM + " 2001:db8::/48");
        Client client = signedInAt(HOME, ann);
        Map.of("X-Forwarded-For", DESK, "Forwarded", "for=" + DESK, "X-Real-IP", DESK)
                .forEach((name, value) -> {
                    assertThat(outcome(client.from(HOME).header(name, value).get(problemPage())))
                            .as(name)
                            .isEqualTo("OUTSIDE_RANGES");
                    Client proxied = client.from(PROXY).header(name, value).header("X-Forwarded-For", HOME);
                    assertThat(outcome(proxied.get(problemPage()))).as(name).isEqualTo("OUTSIDE_RANGES");
                });
        Map.of(
                        DESK + ", " + HOME,
                        "OUTSIDE_RANGES",
                        HOME + ", " + DESK,
                        "200",
                        "2001:db8::7",
                        "200",
                        "2001:db9::7",
                        "OUTSIDE_RANGES")
                .forEach((chain, expected) -> assertThat(outcome(client.from(PROXY)
                                .header("X-Forwarded-For", chain)
                                .get(problemPage())))
                        .as(chain)
                        .isEqualTo(expected));
    }

    @Test
    void theSettingsShowTheOrganisersAddressAndAProxyInTheWay() {
        String page = contest.path() + "/settings/lockdown";
        lock(ROOM);
        Client.Reply proxied = admin.from(PROXY).header("X-Forwarded-For", DESK).get(page);
        assertThat(proxied.text("#own-address code, #own-address .tag, #proxy-warning"))
                .isEqualTo(DESK + " allowed");
        assertThat(admin.from(HOME).header("X-Forwarded-For", DESK).get(page).text("#proxy-warning"))
                .isNotEmpty();
        assertThat(admin.from(PROXY).get(page).text("#proxy-warning")).isNotEmpty();

        Client.Reply refused = lockdowns.post(admin, contest, "10.0.0.0/8\nlab.example", "oneSession");
        assertThat(refused.status()).isEqualTo(400);
        assertThat(refused.text("#ranges-note")).contains("lab.example");
        assertThat(refused.text("#ranges")).contains("10.0.0.0/8");
        assertThat(refused.html().select("[name=oneSession][checked]")).hasSize(1);
        assertThat(stored.of(contest.id()).ranges().texts()).containsExactly(ROOM);
        assertThat(admin.get(contest.path() + "/jury/audit").text(".audit"))
                .contains("Changed the lockdown only from " + ROOM);
    }

    @Test
    void anOpenStreamEndsWhenItsAddressIsShutOut() throws Exception {
        Account bob = account(Role.USER);
        contests.enter(contest, bob);
        var outside = endOfStream(signedInAt(HOME, ann), contest);
        var inside = endOfStream(signedInAt(DESK, bob), contest);
        lock(ROOM);
        await().until(outside::isDone);
        assertThat(inside).isNotDone();
        lock(ROOM, "ownAddresses");
        assign(admin, contest, bob.username() + " " + NEXT_DESK);
        await().until(inside::isDone);
    }

    @Test
    void anAccountWorksOnlyFromItsOwnAddress() {
        lock("", "ownAddresses");
        assign(admin, contest, ann.username() + " " + DESK);
        Client client = signedInAt(DESK, ann);
        assertThat(outcome(client.get(problemPage()))).isEqualTo("200");
        assertThat(outcome(client.from(NEXT_DESK).get(problemPage()))).isEqualTo("NOT_OWN_ADDRESS");
        assertThat(api(ann).from(NEXT_DESK).get(apiPath()).status()).isEqualTo(403);
        assertThat(outcome(signedInAt(DESK, account(Role.USER)).post(contest.path() + "/enter", Map.of())))
                .isEqualTo("NO_LATE_ENTRY");
        assign(admin, contest, ann.username());
        assertThat(outcome(client.from(NEXT_DESK).get(problemPage()))).isEqualTo("200");
    }

    @Test
    void anotherNodeLearnsOfAChangeWithOrWithoutItsNotification() {
        var otherNode = new CurrentLockdowns(stored, notifications, Clock.systemUTC());
        assertThat(otherNode.isOn(contest.id())).isFalse();
        lock(ROOM);
        await().until(() -> otherNode.changes() > 0);
        assertThat(otherNode.near(Instant.now())).map(LockedContest::id).contains(contest.id());
        db.sql("delete from contest_lockdown where contest_id = ?")
                .param(contest.id())
                .update();
        await().until(() -> !otherNode.isOn(contest.id()));
    }
}
