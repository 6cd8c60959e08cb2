package dev.gavel.site.contest;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.scoreboard.Scoreboards;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.Problems;
import java.net.http.HttpClient;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;

class EntrantTimeTest extends SiteTest {

    @Autowired
    private TestContests fixture;

    @Autowired
    private TestProblems problems;

    @Autowired
    private Problems archive;

    @Autowired
    private Contests contests;

    @Autowired
    private Entrants entrants;

    @Autowired
    private ResultsPublisher resultsPublisher;

    @Autowired
    private Scoreboards scoreboards;

    @Autowired
    private ContestProblems contestProblems;

    @Autowired
    private ContestRuns runs;

    @Autowired
    private TransactionTemplate transaction;

    private static final ContestPolicy ARCHIVING = new ContestPolicy(
            ContestPolicy.Admission.ANYONE, "", true, ContestPolicy.OPEN.feedback(), List.of(), false, true, false);

    private Account owner;
    private Account ann;

    @BeforeEach
    void people() {
        owner = account(Role.AUTHOR);
        ann = account(Role.USER);
    }

    @Test
    void pagesShowAStudentTheirOwnDeadlineAndCutOff() {
        Contest homework = homework(ofDays(4));
        entrants.setExtra(fixture.enter(homework, ann), ofDays(3));
        Client client = signedIn(ann);
        Instant cutOff = homework.end().plus(ofDays(3));

        assertThat(client.get(homework.path())
                        .html()
                        .select(".contest-facts time")
                        .eachAttr("datetime"))
                .map(Instant::parse)
                .containsExactly(homework.start(), homework.schedule().due().plus(ofDays(3)), cutOff);
        assertThat(client.get("/contests?mine=true")
                        .html()
                        .select(".contest-list time")
                        .attr("datetime"))
                .isEqualTo(cutOff.toString());
    }

    @Test
    void anExtensionCountsWhatWasAlreadySentInsideItByEitherPage() {
        Contest homework = homework(ofDays(5));
        Entrant entrant = fixture.enter(homework, ann);
        fixture.send(ann, problem(homework, "A"), homework, homework.end().plus(ofHours(1)), Verdict.AC);
        long inArchive =
                fixture.send(ann, problem(homework, "B"), null, homework.end().plus(ofHours(2)), Verdict.AC);
        long tooLate =
                fixture.send(ann, problem(homework, "B"), null, homework.end().plus(ofHours(25)), Verdict.AC);
        assertThat(points(homework, entrant)).isZero();

        assertThat(setExtra(homework, entrant, 1, "DAYS").status()).isEqualTo(302);
        // Both came on the first day after the new deadline.
        assertThat(points(homework, entrant)).isEqualTo(180);
        assertThat(fixture.listed(inArchive)).isFalse();
        assertThat(fixture.listed(tooLate)).isTrue();

        Client.Reply refused = setExtra(homework, entrant, 90, "MINUTES");
        assertThat(refused.text("#refusal")).contains("out of their time");
        assertThat(refused.html().select("#extra").val()).isEqualTo("90");
        assertThat(points(homework, entrant)).isEqualTo(180);
    }

    @Test
    void aContestTakesInNothingThatWasSentBeforeItHadTheProblem() {
        Problem open = problems.publish(TestProblems.files());
        long old = fixture.send(ann, open, null, Instant.now().minus(ofMinutes(30)), Verdict.AC);
        Contest contest = fixture.icpc(owner, ofHours(1), 0);
        fixture.add(contest, open);

        assertThat(runs.ofEntrant(fixture.enter(contest, ann).id())).isEmpty();
        assertThat(api(owner).get("/api/v1/submissions/" + old).body()).doesNotContain("print(3)");
    }

    @Test
    void listingSomeoneShowsNeitherJuryNorTeamWhatTheyWroteInTheArchive() throws Exception {
        Contest homework = homework(ofHours(2));
        db.sql("update contest_problem set entrusted = false where contest_id = ?")
                .param(homework.id())
                .update();
        long id =
                fixture.send(ann, problem(homework, "B"), null, homework.start().plus(ofHours(1)), Verdict.AC);
        Account mate = account(Role.USER);

        Entrant team = fixture.team(homework, "Unasked", ann, mate);
        long inContest = fixture.send(ann, problem(homework, "B"), homework, Instant.now(), Verdict.WA);

        assertThat(points(homework, team)).isEqualTo(100);
        for (Account other : List.of(owner, mate)) {
            Client client = signedIn(other);
            assertThat(client.get("/submissions/" + id).text("main"))
                    .contains("Accepted", "sent outside this contest")
                    .doesNotContain("print(3)");
            assertThat(client.get("/submissions/" + id + "/files/1").status()).isEqualTo(403);
            assertThat(client.get("/submissions/" + inContest).text("main")).contains("print(3)");
        }
        assertThat(signedIn(ann).get("/submissions/" + id).text("main")).contains("print(3)");
        String sent = "/api/contests/" + homework.slug() + "/submissions/";
        assertThat(runs.ofEntrant(team.id()))
                .map(run -> api(owner).get(sent + run.id() + "/files").status())
                .containsExactly(404, 200);
        var download = signedIn(owner).request(homework.path() + "/sources.zip").build();
        try (var http = HttpClient.newHttpClient();
                var zip = new ZipInputStream(
                        http.send(download, BodyHandlers.ofInputStream()).body())) {
            assertThat(zip.getNextEntry().getName()).contains("/" + inContest + "-WA/");
            assertThat(zip.getNextEntry()).isNull();
        }
    }

    @Test
    void aGroupsMemberIsEnteredByTheirFirstSubmission() {
        Contest homework = homework(ofHours(1));
        fixture.invite(homework, ann);
        Client client = signedIn(ann);
        var program = Map.of("language", "python", "source", "print(sum(map(int, input().split())))");

        var receipt = client.postJson("/problems/" + problem(homework, "B").slug() + "/submissions", program)
                .json();
        client.get(receipt.get("events").asString());

        assertThat(receipt.get("note").asString()).contains("counts for problem B", "now entered");
        assertThat(points(homework, entrants.ofAccount(homework.id(), ann.id()).orElseThrow()))
                .isEqualTo(100);
    }

    @Test
    void aRatedContestEntersNobodyUnaskedButTellsThemAndCountsTheWorkOnceTheyEnter() {
        Contest contest = withPublicProblem(
                TestContests.begun(Duration.ZERO), ContestFormat.ICPC, ContestPolicy.OPEN.withRated(true), ofHours(1));
        fixture.invite(contest, ann);
        Instant at = contest.start().plus(ofMinutes(10));
        var received = fixture.receive(ann, problem(contest, "B"), null, at);
        fixture.store(received, at, Verdict.AC);
        assertThat(received.placement().note()).contains("only if you enter");
        assertThat(entrants.of(contest.id())).isEmpty();

        signedIn(ann).post(contest.path() + "/enter", Map.of());
        assertThat(scoreboards.full(contest).rows().getFirst().total().penalty())
                .isEqualTo(10);
    }

    @Test
    void anImportedEntrantKeepsWhatTheySentBefore() {
        Contest homework = homework(ofHours(2));
        fixture.send(ann, problem(homework, "B"), null, homework.start().plus(ofHours(1)), Verdict.AC);
        signedIn(owner)
                .post(
                        homework.path() + "/entrants/import",
                        Map.of("text", "username\n" + ann.username(), "apply", true));
        assertThat(points(homework, entrants.of(homework.id()).getFirst())).isEqualTo(100);
    }

    @Test
    void aWindowFollowsAStartThatMovesPastIt() {
        Contest contest = windows(ofHours(3));
        Entrant entrant = fixture.enter(contest, ann);
        entrants.start(entrant, contest.start());
        Client client = signedIn(ann);

        Contest moved = contests.reschedule(
                contest, times -> times.movedTo(times.start().plus(ofMinutes(150))));
        assertThat(client.get(contest.path()).html().select("#contest-you time").attr("datetime"))
                .isEqualTo(moved.start().plus(ofHours(2)).toString());

        contests.reschedule(contest, times -> times.movedTo(times.start().plus(ofDays(1))));
        fixture.at(contest, ofHours(3));
        assertThat(client.get(contest.path()).text("#contest-you")).contains("Start my time");
    }

    @Test
    void extraTimeLetsAWindowOpenAfterTheGeneralEnd() {
        Contest contest = windows(ofHours(6));
        entrants.setExtra(fixture.enter(contest, ann), ofHours(2));
        assertThat(signedIn(ann).post(contest.path() + "/start", Map.of()).status())
                .isEqualTo(302);
        assertThat(fixture.receive(ann, problem(contest, "A"), contest, Instant.now())
                        .placement()
                        .note())
                .contains("counts for problem A");
    }

    @Test
    void noChangeOfTimesLosesARunOrMakesItLateUnlessTheJuryIgnoresIt() {
        Contest contest = windows(ofHours(4));
        Entrant entrant = fixture.enter(contest, ann);
        entrants.start(entrant, contest.start());
        ContestRun run = fixture.run(entrants.of(contest.id()).getFirst(), "A", ofMinutes(90), Verdict.AC);
        List<UnaryOperator<ContestSchedule>> changes = List.of(
                times -> times.withWindow(ofMinutes(90)),
                times -> times.movedTo(times.start().minus(ofHours(4))),
                times -> ContestSchedule.of(times.start(), ofMinutes(90)).withWindow(ofHours(2)));
        for (var change : changes) {
            assertThatThrownBy(() -> contests.reschedule(contest, change))
                    .hasMessageContaining(ann.username() + " out of their time");
        }
        assertThat(contests.get(contest.id())).isEqualTo(contest);
        runs.setIgnored(run, true);
        assertThat(contests.reschedule(contest, changes.getLast()).schedule().length())
                .isEqualTo(ofMinutes(90));

        runs.setIgnored(run, false);
        Client client = signedIn(ann);
        assertThat(client.get(contest.path() + "/submissions").text("main")).contains("Outside your time");
        assertThat(client.get("/submissions/" + run.submissionId()).text("main"))
                .contains("does not count");

        Contest homework = homework(ofDays(1));
        fixture.run(fixture.enter(homework, ann), "A", ofHours(5), Verdict.AC);
        assertThatThrownBy(() -> contests.reschedule(
                        homework, times -> times.withDue(times.start().plus(ofHours(4)))))
                .hasMessageContaining("the deadline before");
    }

    @Test
    void extraTimeAfterTheEndHidesResultsAndProblemsUntilItIsOver() {
        Contest contest = fixture.create(
                owner, TestContests.begun(ofHours(6)), ContestScoring.of(ContestFormat.ICPC), ARCHIVING, 1);
        long rivals = fixture.run(fixture.enter(contest, account(Role.USER)), "A", ofMinutes(250), Verdict.AC)
                .submissionId();
        Entrant entrant = fixture.enter(contest, ann);
        publish(contest);
        assertThat(visitor().get("/submissions/" + rivals).status()).isEqualTo(200);

        setExtra(contest, entrant, 2, "HOURS");
        resultsPublisher.catchUp();
        assertThat(signedIn(ann).get("/submissions/" + rivals).status()).isEqualTo(404);
        assertThat(contests.get(contest.id()).frozen(Instant.now())).isTrue();
        assertThat(problem(contest, "A").published()).isFalse();

        publish(fixture.at(contest, ofHours(8)));
        assertThat(fixture.listed(rivals)).isTrue();
    }

    @Test
    void aVirtualParticipationGivesWayToTimeThatTheJuryGrants() {
        Contest contest = fixture.icpc(owner, ofHours(6), 1);
        Entrant real = fixture.enter(contest, ann);
        entrants.addVirtual(contest.id(), ann.asViewer(), Instant.now().minus(ofMinutes(10)));
        fixture.send(ann, problem(contest, "A"), contest, Instant.now(), Verdict.WA);

        entrants.setExtra(real, ofHours(2));
        fixture.send(ann, problem(contest, "A"), contest, Instant.now(), Verdict.AC);
        assertThat(scoreboards
                        .full(contest)
                        .rows()
                        .getFirst()
                        .cells()
                        .getFirst()
                        .attempts())
                .isEqualTo(2);
    }

    @Test
    void aWithdrawnProblemLeavesNothingToPublish() {
        Contest contest = fixture.create(
                owner, TestContests.begun(ofHours(6)), ContestScoring.of(ContestFormat.ICPC), ARCHIVING, 2);
        contestProblems.setWithdrawn(fixture.problem(contest, "B"), true);
        publish(contest);
        assertThat(problem(contest, "B").published()).isFalse();
        List<Long> due = transaction.execute(_ -> resultsPublisher.lockDue(Instant.now()));
        assertThat(due).doesNotContain(contest.id());
    }

    @Test
    void aRunThatIsStoredAfterTheResultsWentPublicStillCounts() {
        Contest contest = fixture.create(
                owner, TestContests.begun(ofHours(6)), ContestScoring.of(ContestFormat.ICPC), ARCHIVING, 1);
        fixture.enter(contest, ann);
        publish(contest);
        long id = fixture.send(ann, problem(contest, "A"), null, contest.end().minusMillis(1), Verdict.AC);
        publish(contest);
        assertThat(scoreboards.full(contest).rows().getFirst().total().penalty())
                .isEqualTo(299);
        await().pollInSameThread().until(() -> {
            resultsPublisher.catchUp();
            return fixture.listed(id);
        });
    }

    /** Waits, since the site's own round may hold the contest just then. */
    private void publish(Contest contest) {
        contests.setUnfrozen(contest, true);
        await().pollInSameThread().until(() -> {
            resultsPublisher.catchUp();
            return problem(contest, "A").published();
        });
    }

    private Client.Reply setExtra(Contest contest, Entrant entrant, int amount, String unit) {
        return signedIn(owner)
                .post(
                        contest.path() + "/entrants/" + entrant.id(),
                        Map.of("members", ann.username(), "extra", amount, "unit", unit));
    }

    private int points(Contest contest, Entrant entrant) {
        return scoreboards
                .full(contest)
                .row(entrant.id())
                .orElseThrow()
                .total()
                .points()
                .intValueExact();
    }

    private Problem problem(Contest contest, String label) {
        return archive.get(fixture.problem(contest, label).problemId());
    }

    private Contest windows(Duration begunAgo) {
        ContestSchedule times = TestContests.begun(begunAgo).withFreeze(null).withWindow(ofHours(2));
        return fixture.create(owner, times, ContestScoring.of(ContestFormat.ICPC), ContestPolicy.OPEN, 1);
    }

    /** Due after two days, and cut off after three. */
    private Contest homework(Duration begunAgo) {
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        return withPublicProblem(
                ContestSchedule.of(now, ofDays(3)).withDue(now.plus(ofDays(2))),
                ContestFormat.HOMEWORK,
                ContestPolicy.OPEN,
                begunAgo);
    }

    /** A is hidden and B is public. */
    private Contest withPublicProblem(
            ContestSchedule times, ContestFormat format, ContestPolicy policy, Duration begunAgo) {
        Contest contest = fixture.create(owner, times, ContestScoring.of(format), policy, 1);
        fixture.add(contest, problems.publish(TestProblems.files()));
        return fixture.at(contest, begunAgo);
    }
}
