package dev.gavel.site.contest;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Languages;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.judge.JobPriority;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.Problems;
import dev.gavel.site.submission.ContestSubmissionPolicy;
import dev.gavel.site.submission.FeedbackLevel;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class ContestSubmittingTest extends SiteTest {
    private static final String RIGHT = "print(sum(map(int, input().split())))";

    @Autowired
    private TestContests fixture;

    @Autowired
    private TestProblems problems;

    @Autowired
    private Problems archive;

    @Autowired
    private Contests contests;

    @Autowired
    private ContestProblems contestProblems;

    @Autowired
    private ContestRuns runs;

    @Autowired
    private Entrants entrants;

    @Autowired
    private ResultsPublisher resultsPublisher;

    @Autowired
    private ContestSubmissionPolicy contestPolicy;

    @Test
    void aTeamsSubmissionIsARunThatOnlyTheTeamAndTheJuryKnow() {
        Account owner = account(Role.AUTHOR);
        Contest contest = create(owner, ofHours(1), ContestPolicy.OPEN.withFeedback(FeedbackLevel.VERDICT));
        Account ann = account(Role.USER);
        Account bob = account(Role.USER);
        Entrant team = fixture.team(contest, "Adders", ann, bob);
        Client mate = api(bob);

        String path = judged(signedIn(ann), contest, RIGHT);

        assertThat(runs.ofEntrant(team.id()))
                .singleElement()
                .matches(run -> run.result().solved());
        JsonNode told = mate.get(path).json();
        assertThat(told.get("verdict").asString()).isEqualTo("AC");
        assertThat(told.get("tests")).isEmpty();
        assertThat(told.get("groups")).isEmpty();
        assertThat(told.get("timeMillis").isNull()).isTrue();
        assertThat(signedIn(bob).get(path.replace("/api/v1", "")).text("main"))
                .contains(contest.title(), "Accepted")
                .doesNotContain("Test 1");
        assertThat(api(owner).get(path).body()).contains("secret/1");
        assertThat(visitor().get(path).status()).isEqualTo(404);

        update(contest, ContestPolicy.OPEN.withFeedback(FeedbackLevel.GROUPS));
        assertThat(mate.get(path).json().get("groups")).isNotEmpty();
        assertThat(mate.get(path).json().get("tests")).isEmpty();
        update(contest, ContestPolicy.OPEN);
        assertThat(mate.get(path).json().get("tests")).hasSize(2);
    }

    @Test
    void aPublicProblemCountsByAnyRouteAndKeepsItsSecretsFromAnothersJury() {
        Account owner = account(Role.AUTHOR);
        Contest contest = fixture.icpc(owner, ofHours(1), 0);
        Problem problem = problems.publish(TestProblems.files());
        contestProblems.add(contest.id(), problem, "A", "#000000", BigDecimal.TEN, false);
        Account ann = account(Role.USER);
        Entrant entrant = fixture.enter(contest, ann);

        Client client = signedIn(ann);
        Reply receipt = client.postJson("/problems/" + problem.slug() + "/submissions", program("python", RIGHT));
        client.get(receipt.json().get("events").asString());

        assertThat(receipt.json().get("note").asString()).contains("counts for problem A");
        assertThat(runs.ofEntrant(entrant.id())).hasSize(1);
        assertThat(api(owner)
                        .get("/api/v1/submissions/" + receipt.json().get("id"))
                        .body())
                .contains("\"AC\"")
                .doesNotContain("secret/1");
    }

    @Test
    void theTimeOfReceiptDecidesToTheMicrosecond() {
        Contest contest = fixture.icpc(account(Role.AUTHOR), ofHours(1), 1);
        Account ann = account(Role.USER);
        Account slow = account(Role.USER);
        fixture.enter(contest, ann);
        entrants.setExtra(fixture.enter(contest, slow), ofMinutes(30));
        Instant end = contest.end();

        assertThatThrownBy(() -> place(contest, ann, contest.start().minusNanos(1000)))
                .hasMessageContaining("has not started");
        assertThat(place(contest, ann, contest.start()).priority()).isEqualTo(JobPriority.CONTEST);
        assertThat(place(contest, ann, end.minusNanos(1000)).note()).contains("counts for problem A");
        assertThatThrownBy(() -> place(contest, ann, end)).hasMessageContaining("Your time is up");
        assertThat(place(contest, slow, end).note()).contains("counts for problem A");
        assertThat(place(contest, slow, end.plus(ofMinutes(30))).note()).contains("practice");
    }

    @Test
    void refusesWhatTheContestDoesNotTake() {
        var onlyC = new ContestPolicy(
                ContestPolicy.Admission.ANYONE, "", true, FeedbackLevel.FULL, List.of("c"), false, false, false);
        Contest contest = create(account(Role.AUTHOR), ofHours(1), onlyC);
        Account ann = account(Role.USER);
        Client client = signedIn(ann);
        assertThat(submit(client, contest, RIGHT).body()).contains("Only entrants");

        Entrant entrant = fixture.enter(contest, ann);
        assertThat(submit(client, contest, RIGHT).body()).contains("does not take Python");

        update(contest, ContestPolicy.OPEN);
        contestProblems.setWithdrawn(fixture.problem(contest, "A"), true);
        assertThat(submit(client, contest, RIGHT).body()).contains("withdrawn");

        entrants.setDisqualified(entrant, true);
        assertThat(submit(client, contest, RIGHT).body()).contains("disqualified");
        assertThat(runs.ofEntrant(entrant.id())).isEmpty();
    }

    @Test
    void afterTheUnfreezeEntrantsSubmissionsAndTheProblemsGoPublicButTestersNever() {
        var archiving = new ContestPolicy(
                ContestPolicy.Admission.ANYONE, "", true, FeedbackLevel.VERDICT, List.of(), false, true, false);
        Contest contest = create(account(Role.AUTHOR), ofHours(-1), archiving);
        String slug = fixture.problem(contest, "A").slug();
        Account tester = account(Role.USER);
        fixture.appoint(contest, tester, ContestRole.TESTER);
        Account ann = account(Role.USER);
        Entrant entrant = fixture.enter(contest, ann);
        judged(signedIn(tester), contest, RIGHT);
        fixture.at(contest, ofHours(6));
        fixture.run(entrant, "A", ofMinutes(250), Verdict.AC);
        judged(signedIn(ann), contest, "print(0)");

        resultsPublisher.catchUp();
        assertThat(archive.find(slug).orElseThrow().published()).isFalse();
        assertThat(runs.ofEntrant(entrant.id())).hasSize(1);

        contests.setUnfrozen(contest, true);
        resultsPublisher.catchUp();
        assertThat(submitters(slug)).containsExactly(ann.username(), ann.username());
        assertThat(visitor().get("/problems/" + slug).text(".problem-facts")).contains("50% of 2");

        contests.setUnfrozen(contest, false);
        assertThat(submitters(slug)).isEmpty();
        assertThat(visitor().get("/problems/" + slug + "/best").body()).doesNotContain(ann.username());
    }

    @Test
    void aProblemWaitsForTheLastContestThatHasIt() {
        var archiving = new ContestPolicy(
                ContestPolicy.Admission.ANYONE, "", true, FeedbackLevel.FULL, List.of(), false, true, false);
        Account owner = account(Role.AUTHOR);
        Contest first = create(owner, ofHours(6), archiving);
        Contest mirror = fixture.icpc(owner, ofHours(-1), 0);
        long id = fixture.problem(first, "A").problemId();
        fixture.add(mirror, archive.get(id));
        contests.setUnfrozen(first, true);

        resultsPublisher.catchUp();
        assertThat(archive.get(id).published()).isFalse();

        fixture.at(mirror, ofHours(6));
        resultsPublisher.catchUp();
        assertThat(archive.get(id).published()).isTrue();
    }

    private List<String> submitters(String slug) {
        return visitor().get("/api/v1/submissions?problem=" + slug).json().findValuesAsString("user");
    }

    private Contest create(Account owner, Duration begunAgo, ContestPolicy policy) {
        return fixture.create(owner, TestContests.begun(begunAgo), ContestScoring.of(ContestFormat.ICPC), policy, 1);
    }

    private void update(Contest contest, ContestPolicy policy) {
        contests.update(contest, new Contest.Draft(contest.title(), "", contest.schedule(), contest.scoring(), policy));
    }

    private ContestSubmissionPolicy.Placement place(Contest contest, Account account, Instant receivedAt) {
        Problem problem = archive.get(fixture.problem(contest, "A").problemId());
        return contestPolicy.place(
                contest.slug(),
                problem,
                Languages.builtIn().find("python").orElseThrow(),
                account.asViewer(),
                receivedAt);
    }

    private Reply submit(Client client, Contest contest, String source) {
        String path = "/problems/" + fixture.problem(contest, "A").slug() + "/submissions?contest=" + contest.slug();
        return client.postJson(path, program("python", source));
    }

    /** Waits for the verdict, and returns the submission's address in the API. */
    private String judged(Client client, Contest contest, String source) {
        Reply receipt = submit(client, contest, source);
        assertThat(receipt.status()).as(receipt.body()).isEqualTo(202);
        client.get(receipt.json().get("events").asString());
        return "/api/v1/submissions/" + receipt.json().get("id");
    }

    private static Map<String, String> program(String language, String source) {
        return Map.of("language", language, "source", source);
    }
}
