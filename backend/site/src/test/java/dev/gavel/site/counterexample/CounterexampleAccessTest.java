package dev.gavel.site.counterexample;

import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.GroupRules;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestGroup;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.PersonalData;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import dev.gavel.site.submission.FeedbackLevel;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

/** What solvers may know of a search. {@code WhoMaySeeWhatTest} sends everyone else down the same routes. */
class CounterexampleAccessTest extends SiteTest {
    private static final String INPUT = "40404 50505\n";

    @Autowired
    TestProblems packages;

    @Autowired
    TestContests contests;

    @Autowired
    TestSearches searches;

    @Autowired
    Problems problems;

    @Autowired
    Contests storedContests;

    @Autowired
    StoredSearches stored;

    @Autowired
    CounterexampleData data;

    @Autowired
    BlobStore blobs;

    @Autowired
    ProblemVersions versions;

    @Autowired
    SearchStarter starter;

    @Autowired
    CounterexampleAccess access;

    @Autowired
    TransactionTemplate transaction;

    private Account author;
    private Account ann;
    private Client annsPages;
    private Problem problem;
    private long submission;

    @BeforeEach
    void annHasFoundAnInput() {
        author = account(Role.AUTHOR);
        ann = account(Role.USER);
        annsPages = signedIn(ann);
        problem = packages.published(packages.hidden(TestSearches.files(), author));
        submission = send(problem, Verdict.WA);
        searches.found(submission, SearchPurpose.SOLVER, INPUT);
    }

    @Test
    void aSolverGetsTheirOwnInputAndNothingThatIsForStaff() {
        searches.found(submission, SearchPurpose.STAFF, "31337 11111\n");
        assertShown();
        assertThat(everythingAnnCanRead())
                .allSatisfy(text -> assertThat(text)
                        .doesNotContain(
                                "31337", TestSearches.JUDGE_MESSAGE, TestSearches.REMARK, TestSearches.LIKE_TEST));
        assertThat(signedIn(author).get("/submissions/" + submission).body())
                .contains("31337 11111", TestSearches.JUDGE_MESSAGE, TestSearches.REMARK);
        assertThat(stored.earlierInputs(problem.id(), CounterexampleAccess.lendingTo(SearchPurpose.SOLVER), 20, 5))
                .containsExactly(Blob.of(INPUT));
    }

    @Test
    void anotherSolverGetsNothingOfAPublicSubmission() {
        Account bob = account(Role.USER);
        assertThat(api(bob).get(route(submission)).status()).isEqualTo(404);
        assertThat(api(bob).postJson(route(submission), Map.of()).status()).isEqualTo(404);
        assertThat(signedIn(bob).get("/submissions/" + submission).body())
                .contains("Wrong answer")
                .doesNotContain("40404");
    }

    @Test
    void itIsOffUnlessTheAuthorTurnsItOnButStaffHaveIt() {
        revise(files -> files.remove("gavel.yaml"));
        assertRefused();
        assertThat(api(author).get(route(submission)).status()).isEqualTo(200);
    }

    @Test
    void onlyAWrongAnswerOrARuntimeErrorIsSearched() {
        assertThat(Stream.of(Verdict.values())
                        .filter(verdict ->
                                api(ann).get(route(send(problem, verdict))).status() == 200))
                .containsExactly(Verdict.WA, Verdict.RTE);
    }

    @Test
    void anEditOfTheStatementKeepsTheInputAndALowerLimitWithdrawsIt() {
        revise(files -> files.put("problem_statement/problem.en.md", "Add them."));
        assertShown();
        revise(files -> files.put("gavel.yaml", "counterexamples: {max_bytes: 11}"));
        assertWithdrawn();
    }

    @Test
    void anInputThatBecomesASecretTestIsWithdrawn() {
        revise(files -> files.putAll(Map.of("data/secret/2.in", INPUT, "data/secret/2.ans", "90909\n")));
        assertWithdrawn();
    }

    @Test
    void aNewValidatorOrAnotherRightAnswerWithdrawsTheInputAndAWrongSolutionDoesNot() {
        revise(files -> files.put("submissions/wrong_answer/minus.c", TestSearches.inC("a - b")));
        assertShown();
        revise(files -> files.put("input_validators/small.ctd", "INT(0, 40000) SPACE INT(0, 40000) NEWLINE"));
        assertWithdrawn();
        revise(files -> files.put("submissions/accepted/sum.c", TestSearches.inC("b + a")));
        assertWithdrawn();
    }

    @Test
    void aRejudgeThatAcceptsItHidesItsSearchWhichThenKeepsNoOtherFromStarting() {
        searches.shrinking(submission, SearchPurpose.SOLVER, INPUT);
        db.sql("update submission set verdict = 'AC', solved = true where id = ?")
                .param(submission)
                .update();
        assertRefused();
        assertAnotherSearchTakesItsPlace();
    }

    @Test
    void aSearchThatANewVersionHasOvertakenKeepsNoOtherFromStarting() {
        searches.shrinking(submission, SearchPurpose.SOLVER, INPUT);
        revise(files -> files.putAll(Map.of("data/secret/2.in", "5 5\n", "data/secret/2.ans", "10\n")));
        assertWithdrawn();
        assertAnotherSearchTakesItsPlace();
    }

    @Test
    void aSolverHasThirtySearchesAnHour() {
        var grant = access.require(send(problem, Verdict.WA), ann.asViewer());
        long id = grant.submission().id();
        // Rolled back, so that no judge takes them. The throttle counts in memory.
        transaction.executeWithoutResult(status -> {
            for (int i = 0; i < 30; i++) {
                starter.start(grant.purpose(), problem, grant.submission(), null, ann.asViewer());
                stored.stop(stored.latestOf(id, grant.purpose()).orElseThrow());
            }
            status.setRollbackOnly();
        });
        Reply refusal = api(ann).postJson(route(id), Map.of());
        assertThat(refusal.status()).isEqualTo(429);
        assertThat(refusal.body()).contains("30 times an hour");
        assertThat(stored.latestOf(id, grant.purpose())).isEmpty();
    }

    @Test
    void itIsOffWhereASecretTestHasArgumentsThatAProgramCouldPrint() {
        problems.amend(problem, null, draft -> {
            TestPlan plan = draft.plan();
            var test = new TestCase(
                    "secret/1", false, blobs.put("1"), blobs.put("1"), List.of(), null, List.of("key"), Bundle.EMPTY);
            return draft.withPlan(new TestPlan(
                    plan.limits(),
                    plan.checker(),
                    plan.scoring(),
                    new TestGroup("", GroupRules.DEFAULT, List.of(test)),
                    Map.of()));
        });
        assertRefused();
    }

    @Test
    void aHiddenContestTurnsItOffUntilItIsOverAndUnfrozenInTheSameWordsAsTheAuthorDoes() {
        Contest contest = contests.create(
                author,
                TestContests.begun(ofHours(-1)),
                ContestScoring.of(ContestFormat.ICPC),
                ContestPolicy.OPEN.withSpectators(false).withCounterexamples(true),
                0);
        contests.add(contest, problem);
        String refusal = assertRefused();
        contests.at(contest, ofHours(1));
        assertRefused();
        contests.at(contest, ofHours(6));
        assertRefused();
        assertThat(api(author).get(route(submission)).status()).isEqualTo(200);
        storedContests.setUnfrozen(contest, true);
        assertShown();

        revise(files -> files.remove("gavel.yaml"));
        assertThat(assertRefused()).isEqualTo(refusal);
    }

    @Test
    void aVirtualParticipationTurnsItOffForItsEntrantAlone() {
        Contest contest = contests.create(
                author,
                TestContests.begun(ofHours(6)).withFreeze(null),
                ContestScoring.of(ContestFormat.ICPC),
                ContestPolicy.OPEN,
                0);
        contests.add(contest, problem);
        signedIn(account(Role.USER)).post(contest.path() + "/virtual", Map.of());
        assertShown();
        annsPages.post(contest.path() + "/virtual", Map.of());
        assertRefused();
    }

    @Test
    void homeworkHasItOnlyIfItsOwnerAllowsIt() {
        Contest homework = homework(ContestPolicy.OPEN);
        assertRefused();
        storedContests.update(
                homework,
                new Contest.Draft(
                        homework.title(),
                        "",
                        homework.schedule(),
                        homework.scoring(),
                        homework.policy().withCounterexamples(true)));
        assertShown();
    }

    @Test
    void theOfferTellsNothingOfAGroupThatTheFeedbackHides() {
        Contest homework = homework(ContestPolicy.OPEN.withCounterexamples(true).withFeedback(FeedbackLevel.VERDICT));
        ContestRun run =
                contests.score(contests.run(contests.enter(homework, ann), "A", Duration.ofMinutes(1), null), 30, 0);
        db.sql(
                        "update judging set result = jsonb_set(result::jsonb, '{groups,1,verdict}', '\"WA\"')::json where submission_id = ?")
                .param(run.submissionId())
                .update();
        assertThat(api(ann).get(route(run.submissionId())).status()).isEqualTo(404);
        db.sql("update contest set feedback = 'GROUPS' where id = ?")
                .param(homework.id())
                .update();
        assertThat(api(ann).get(route(run.submissionId())).status()).isEqualTo(200);
    }

    @Test
    void aStreamThatIsOpenEndsEmptyWhenAContestTakesTheProblem() throws Exception {
        StoredSearch search = searches.waiting(submission, SearchPurpose.SOLVER);
        var request = annsPages
                .request("/submissions/" + submission + "/counterexample/events")
                .build();
        try (var http = HttpClient.newHttpClient();
                var body =
                        http.send(request, HttpResponse.BodyHandlers.ofLines()).body()) {
            var lines = body.iterator();
            assertThat(List.of(lines.next(), lines.next())).contains("event: progress");
            homework(ContestPolicy.OPEN);
            stored.stop(search);
            List<String> rest = new ArrayList<>();
            lines.forEachRemaining(rest::add);
            assertThat(rest).endsWith("event: end", "data: ", "");
        }
    }

    @Test
    void aPersonHasOneSearchAtATimeAndTheQueueHasABound() {
        long other = send(problem, Verdict.WA);
        StoredSearch first = searches.waiting(submission, SearchPurpose.SOLVER);
        assertThat(api(ann).postJson(route(submission), Map.of())
                        .json()
                        .get("state")
                        .asString())
                .isEqualTo("waiting");
        assertThat(stored.latestOf(submission, SearchPurpose.SOLVER)).contains(first);
        Reply second = api(ann).postJson(route(other), Map.of());
        assertThat(second.status()).isEqualTo(409);
        assertThat(second.body()).contains("submission " + submission);
        assertThat(api(ann).send("DELETE", route(submission), "application/json", new byte[0])
                        .json()
                        .get("state")
                        .asString())
                .isEqualTo("stopped");

        db.sql("""
                        insert into input_search (purpose, account_id, problem_id, problem_version_id, submission_id, created_at)
                        select 'STAFF', ?, ?, ?, ?, now() from generate_series(1, ?)""")
                .params(author.id(), problem.id(), problem.versionId(), submission, SearchStarter.MOST_UNDER_WAY)
                .update();
        try {
            assertThat(api(ann).postJson(route(other), Map.of()).status()).isEqualTo(429);
        } finally {
            db.sql("delete from input_search where account_id = ?")
                    .param(author.id())
                    .update();
        }
    }

    @Test
    void erasingTheSubmitterErasesWhatWasFoundOfTheirPrograms() {
        searches.found(submission, SearchPurpose.WEAK_TESTS, INPUT);
        db.sql("update input_search set account_id = ? where problem_id = ? and purpose = 'WEAK_TESTS'")
                .params(author.id(), problem.id())
                .update();
        stored.erase(ann.id());
        assertThat(stored.latestOf(submission, SearchPurpose.SOLVER)).isEmpty();
        assertThat(stored.programsOf(stored.latestForWeakTests(problem.id()).orElseThrow()))
                .isEmpty();
    }

    private void assertAnotherSearchTakesItsPlace() {
        long other = send(problems.get(problem.id()), Verdict.WA);
        assertThat(api(ann).postJson(route(other), Map.of()).status()).isEqualTo(202);
        stored.stop(stored.latestOf(other, SearchPurpose.SOLVER).orElseThrow());
        assertThat(stored.latestOf(submission, SearchPurpose.SOLVER)
                        .orElseThrow()
                        .state())
                .isEqualTo(StoredSearch.State.STOPPED);
    }

    private void assertShown() {
        assertThat(everythingAnnCanRead()).allSatisfy(text -> assertThat(text).contains(INPUT.strip()));
    }

    private void assertWithdrawn() {
        assertThat(everythingAnnCanRead()).noneMatch(text -> text.contains(INPUT.strip()));
        JsonNode search = api(ann).get(route(submission)).json();
        assertThat(search.get("state").asString()).isEqualTo("unsearched");
        assertThat(search.get("outdated").asBoolean()).isTrue();
    }

    /** Returns the refusal. */
    private String assertRefused() {
        assertThat(everythingAnnCanRead())
                .noneMatch(text -> text.contains(INPUT.strip()) || text.contains("data-action"));
        Reply refusal = api(ann).postJson(route(submission), Map.of());
        assertThat(refusal.status()).isEqualTo(404);
        return refusal.body();
    }

    private List<String> everythingAnnCanRead() {
        String page = "/submissions/" + submission;
        Reply shown = annsPages.get(page);
        assertThat(shown.status()).isEqualTo(200);
        return List.of(
                shown.body(),
                annsPages.get(page + "/counterexample").body(),
                annsPages.get(page + "/counterexample/events").body(),
                annsPages.get(page + "/counterexample/run").body(),
                api(ann).get(route(submission)).body(),
                download());
    }

    private String download() {
        var all = new StringBuilder();
        data.export(new PersonalData.Archive() {
            @Override
            public Viewer owner() {
                return ann.asViewer();
            }

            @Override
            public void file(String path, byte[] content) {
                all.append(new String(content, StandardCharsets.UTF_8));
            }

            @Override
            public void json(String path, Object value) {
                all.append(value);
            }

            @Override
            public void rows(String path, String query) {
                all.append(db.sql(query).param("account", ann.id()).query().listOfRows());
            }
        });
        return all.toString();
    }

    private Contest homework(ContestPolicy policy) {
        ContestSchedule times = TestContests.begun(ofHours(1)).withFreeze(null);
        Contest homework = contests.create(
                author, times.withDue(times.end()), ContestScoring.of(ContestFormat.HOMEWORK), policy, 0);
        contests.add(homework, problem);
        return homework;
    }

    private void revise(Consumer<Map<String, String>> change) {
        Map<String, String> files = TestSearches.files();
        change.accept(files);
        problems.revise(problem, null, versions.draftOf(packages.hidden(files, author)));
    }

    private long send(Problem to, Verdict verdict) {
        return contests.send(ann, to, null, Instant.now().minus(Duration.ofDays(1)), verdict);
    }

    private static String route(long submission) {
        return "/api/v1/submissions/" + submission + "/counterexample";
    }
}
