package dev.gavel.site.account.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.SecondSteps;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ErasureTest extends PersonalDataSiteTest {

    /** Whatever is the person's holds this, and nothing else on the site does. */
    private static final String MARK = "zq7mark";

    @Autowired
    AccountEraser eraser;

    @Autowired
    AccountDetails details;

    @Autowired
    SecondSteps secondSteps;

    @Autowired
    ContestRuns runs;

    @Test
    void nothingOfThePersonIsLeftAndStandingsAreAsTheyWere() throws Exception {
        Account person = register(MARK + "User");
        Account rival = account(Role.USER);
        Client pages = visitor().header("User-Agent", MARK + "-browser").signIn(person.username(), PASSWORD);
        Client api = api(person);
        fillAccount(person, pages, api);
        Contest contest = contests.create(
                admin,
                TestContests.begun(ofHours(1)).withFreeze(null),
                ContestScoring.of(ContestFormat.ICPC),
                ContestPolicy.OPEN.withRated(true),
                1);
        long solution = compete(contest, person, rival, pages, api);
        Contest teams = competeInATeam(person, rival, pages);
        Contest left = enterAndLeave(pages);
        String clics = "/api/contests/" + contest.slug();
        Client jury = api(admin);
        List<JsonNode> feedBefore = feed(jury, clics + "/event-feed?stream=false");
        secondSteps.enrol(
                person.id(), (int) number("select session_epoch from account where id = ?", person.id()), MARK, 1);
        fillMailAndSignInTables(person);

        List<String> standings = List.of(
                contest.path() + "/scoreboard",
                contest.path() + "/ratings",
                teams.path() + "/scoreboard",
                "/users/" + rival.username() + "/ratings");
        JsonNode boardBefore = jury.get(clics + "/scoreboard").json().path("rows");
        JsonNode awardsBefore = jury.get(clics + "/awards").json();
        JsonNode judgementsBefore = jury.get(clics + "/judgements").json();
        List<String> figuresBefore = standings.stream().map(this::figures).toList();
        String ratingsBefore = ratings(contest);
        assertThat(boardBefore).hasSize(2);
        assertThat(ratingsBefore).contains("account_id=" + person.id(), "account_id=" + rival.id());
        assertThat(columnsHolding(MARK))
                .contains(
                        "account.username",
                        "account.name",
                        "account.email",
                        "account.external_id",
                        "account.listed_email",
                        "account.page_language",
                        "api_token.name",
                        "audit_entry.action",
                        "audit_entry.detail",
                        "clarification.answer",
                        "clarification.question",
                        "clics_event.data",
                        "contest_run.override_reason",
                        "dialogue_call.reply",
                        "dialogue_call.request",
                        "email_confirmation.address",
                        "entrant.affiliation",
                        "entrant.name",
                        "group_member.name",
                        "judging.result",
                        "mail_outbox.failure",
                        "mail_outbox.recipient",
                        "outside_identity.subject",
                        "pending_identity.person",
                        "rejudge.reason",
                        "rejudge.selection",
                        "reset_link.sent_to",
                        "spring_session_attributes.attribute_bytes",
                        "submission_key.key",
                        "submission_source.contents",
                        "submission_source.names",
                        "task.name",
                        "task.report",
                        "test_result.result",
                        "trial.contents",
                        "trial.input",
                        "two_step.app_key");

        String placeholder = erase(person);

        // Before any feed is read, since that would bring its log up to date.
        assertThat(columnsHolding(MARK)).isEmpty();
        for (String column : ErasureCoverageTest.DELETED) {
            String rows = "select count(*) from " + column.replace(".", " where ") + " = ?";
            assertThat(number(rows, person.id())).as(column).isZero();
        }
        assertThat(placeholder).isEqualTo("erased-" + person.id());
        List<String> paths = new ArrayList<>(standings);
        for (Contest each : List.of(contest, teams, left)) {
            Stream.of("", "/clarifications", "/entrants", "/jury", "/jury/audit", "/results.csv", "/submissions")
                    .forEach(page -> paths.add(each.path() + page));
        }
        paths.addAll(List.of(
                contest.path() + "/resolver/steps",
                contest.path() + "/jury/submissions/" + solution,
                "/admin/audit",
                "/admin/queue",
                "/admin/users/" + person.id(),
                "/leaderboard",
                "/leaderboard/ratings",
                "/rejudges",
                "/submissions?user=" + placeholder,
                "/submissions/" + solution,
                "/users/" + placeholder));
        for (String path : paths) {
            Reply page = adminPages.get(path);
            assertThat(page.status()).as(path).isEqualTo(200);
            assertThat(page.body()).as(path).doesNotContainIgnoringCase(MARK);
        }
        assertThat(zip(adminPages, contest.path() + "/sources.zip").toString())
                .contains(rival.username())
                .doesNotContainIgnoringCase(MARK);
        for (Contest each : List.of(contest, teams, left)) {
            for (Client reader : List.of(jury, visitor())) {
                assertThat(feed(reader, "/api/contests/" + each.slug() + "/event-feed?stream=false")
                                .toString())
                        .doesNotContainIgnoringCase(MARK);
            }
        }

        asAdmin(contest.path() + "/ratings", Map.of());
        assertThat(ratings(contest)).isEqualTo(ratingsBefore);
        assertThat(standings.stream().map(this::figures)).isEqualTo(figuresBefore);
        assertThat(jury.get(clics + "/scoreboard").json().path("rows")).isEqualTo(boardBefore);
        assertThat(jury.get(clics + "/awards").json()).isEqualTo(awardsBefore);
        assertThat(jury.get(clics + "/judgements").json()).isEqualTo(judgementsBefore);
        assertThat(adminPages.get(contest.path() + "/scoreboard").text("main")).contains(placeholder);
        assertThat(adminPages.get(teams.path() + "/scoreboard").text("main")).contains("The Beavers");
        assertThat(adminPages.get(contest.path() + "/clarifications").text("main"))
                .contains("An answer for all", "Well spotted, " + placeholder + ".");
        assertThat(adminPages.get(teams.path() + "/clarifications").text("main"))
                .contains("The teammate's question");

        String token = feedBefore.getLast().path("token").asString();
        List<JsonNode> news = feed(jury, clics + "/event-feed?stream=false&since_token=" + token);
        assertThat(ofType(news, "teams"))
                .map(it -> it.at("/data/name").asString())
                .containsExactly(placeholder);
        assertThat(ofType(news, "organizations"))
                .singleElement()
                .matches(it -> it.path("data").isNull());
        assertThat(ofType(news, "clarifications"))
                .anyMatch(it -> it.path("data").isNull());
        assertThat(ofType(news, "submissions"))
                .isNotEmpty()
                .allMatch(it -> it.at("/data/files").isEmpty());

        assertThat(adminPages.get("/submissions/" + solution).text("main")).contains("Accepted", "source was erased");
        long run = runs.ofSubmission(solution).orElseThrow().id();
        for (Reply source : List.of(
                adminPages.get("/submissions/" + solution + "/files/1"),
                jury.get("/api/v1/submissions/" + solution + "/source"),
                jury.get(clics + "/submissions/" + run + "/files"))) {
            assertThat(source.status()).isEqualTo(410);
            assertThat(source.body()).contains("erased");
        }
        assertThat(pages.get("/settings").location()).startsWith("/login");
        assertThat(api.get("/api/v1/me").status()).isEqualTo(401);
        assertThat(register(person.username()).id()).isNotEqualTo(person.id());
    }

    private void fillAccount(Account person, Client pages, Client api) {
        String user = "/admin/users/" + person.id();
        details.editBy(admin.asViewer(), person, "Ann " + MARK + "son", MARK + "@example.org", MARK + "-17");
        asAdmin(user + "/role", Map.of("role", "AUTHOR"));
        adminPages.post(user + "/reset-link", Map.of());
        adminPages.get(user + "/data");
        pages.post("/settings/tokens", Map.of("name", MARK + "-laptop"));
        String group = asAdmin("/groups", Map.of("name", unique("Class "))).location();
        asAdmin(group + "/members", Map.of("names", person.username()));
        String sheet = "username,name\n" + person.username() + ",Listed " + MARK;
        asAdmin(group + "/import", Map.of("text", sheet, "apply", true));

        Problem problem = problems.publish(TestProblems.files());
        long wrong = judged(api, problem.slug(), "print('" + MARK + "-output')");
        judged(api, problem.slug(), MARK + " does not compile");
        judged(submit(
                api(person).header("Idempotency-Key", MARK + "-key"),
                problem.slug(),
                Map.of(
                        "language",
                        "python",
                        "files",
                        List.of(
                                Map.of("name", "main.py", "text", SOLUTION),
                                Map.of("name", MARK + ".py", "text", "pass")))));
        Map<String, String> outputOnly = TestProblems.files();
        outputOnly.put("problem.yaml", "name: Addition\ntype: [scoring, submit-answer]\n");
        judged(submit(
                api,
                problems.publish(outputOnly).slug(),
                Map.of("files", List.of(Map.of("name", "1.out", "text", MARK)))));
        assertThat(pages.postJson(
                                "/problems/" + problem.slug() + "/runs",
                                Map.of("language", "python", "source", "print(input()) # " + MARK, "input", MARK))
                        .status())
                .isEqualTo(202);
        assertThat(adminPages
                        .postJson(
                                "/authoring/problems/" + problem.slug() + "/script/rehearsals",
                                Map.of("source", "return {};", "submission", wrong))
                        .status())
                .isEqualTo(202);
        api.postJson("/api/v1/run?wait=0", Map.of("source", "print('" + MARK + "')", "inputs", List.of(List.of())));
        String task = "id: " + MARK + "\nsteps:\n  first: {action: seele/noop@1}\n";
        api.send("POST", "/api/v1/tasks", "application/yaml", task.getBytes(UTF_8));
        asAdmin("/rejudges", Map.of("user", person.username(), "reason", MARK + " asked for it"));
        awaitTrue("select not exists (select from job where owner_id in (%d, %d))".formatted(person.id(), admin.id()));
    }

    /** The shared site has no mail server, and no provider to sign in with. */
    private void fillMailAndSignInTables(Account person) {
        details.setLanguage(person.id(), MARK);
        db.sql("""
                        with a as (select id, email, now() + interval '1 hour' as expiry from account where id = ?),
                        mail as (
                            insert into mail_outbox (
                                kind, account_id, recipient, language, priority, expires_at, failure, given_up_at)
                            select 'invitation', id, email, 'en', 1, expiry, '550 ' || email, now() from a),
                        confirmation as (insert into email_confirmation select md5(email), id, email, expiry from a),
                        link as (
                            insert into reset_link (account_id, secret_hash, expires_at, origin, sent_to)
                            select id, md5(email), expiry, 'INVITATION', email from a),
                        identity as (insert into outside_identity select 'ldap', email, id, email, now() from a),
                        pending as (
                            insert into pending_identity select md5(email), 'ldap', email, to_jsonb(email), '/', expiry from a)
                        insert into recovery_password select id, 'digest' from a""").param(person.id()).update();
    }

    /** Returns their accepted submission. The contest is over afterwards. */
    private long compete(Contest contest, Account person, Account rival, Client pages, Client api) {
        String path = contest.path();
        done(pages.post(path + "/enter", Map.of("affiliation", MARK + " School")));
        contests.run(contests.enter(contest, rival), "A", ofMinutes(90), Verdict.AC);
        long wrong = judged(api, slug(contest, "A"), "print('" + MARK + "')");
        long solution = judged(api, slug(contest, "A"), SOLUTION + "# " + MARK);
        answer(contest, ask(contest, pages, MARK + " in private"), "Your " + MARK + "-case is odd", false);
        answer(contest, ask(contest, pages, MARK + " in\npublic"), "An answer for all", true);
        asAdmin(path + "/jury/clarifications/" + ask(contest, pages, MARK + "-rude") + "/delete", Map.of());
        ask(contest, pages, MARK + " unanswered");
        asAdmin(path + "/clarifications", Map.of("to", person.username(), "text", MARK + "-private"));
        asAdmin(path + "/clarifications", Map.of("text", "Well spotted, " + person.username() + "."));

        long entrant = number("select entrant_id from contest_run where submission_id = ?", solution);
        for (String name : List.of(MARK + " Before", MARK + " After")) {
            readFeeds(contest);
            asAdmin(
                    path + "/entrants/" + entrant,
                    Map.of("members", person.username(), "name", name, "affiliation", name + " College"));
        }
        for (boolean out : List.of(true, false)) {
            asAdmin(
                    path + "/entrants/" + entrant + "/disqualified",
                    Map.of("disqualified", out, "reason", MARK + "-phone"));
        }
        asAdmin(
                path + "/jury/runs/" + runs.ofSubmission(wrong).orElseThrow().id(),
                Map.of("form", "override", "ruling", "override", "verdict", "TLE", "reason", MARK + "-appeal"));
        contests.at(contest, ofHours(6));
        asAdmin(path + "/ratings", Map.of());
        readFeeds(contest);
        return solution;
    }

    private Contest competeInATeam(Account person, Account teammate, Client pages) {
        Contest contest = contests.icpc(admin, ofHours(1), 1);
        String members = person.username() + ", " + teammate.username();
        asAdmin(contest.path() + "/entrants/new", Map.of("members", members, "name", "The Beavers"));
        Entrant rivals = contests.team(contest, "The Otters", account(Role.USER));
        contests.run(rivals, "A", ofMinutes(5), Verdict.AC);
        ask(contest, pages, MARK + " for the team");
        ask(contest, signedIn(teammate), "The teammate's question");
        readFeeds(contest);
        return contest;
    }

    private Contest enterAndLeave(Client pages) {
        Contest contest = contests.icpc(admin, ofHours(-1), 1);
        done(pages.post(contest.path() + "/enter", Map.of("affiliation", MARK + " Academy")));
        answer(contest, ask(contest, pages, MARK + " before the start"), MARK + "-reply", false);
        asAdmin(contest.path() + "/clarifications", Map.of("to", MARK + "User", "text", MARK + "-seat"));
        readFeeds(contest);
        done(pages.post(contest.path() + "/leave", Map.of()));
        asAdmin(contest.path() + "/settings/staff", Map.of("usernames", MARK + "User", "role", "TESTER"));
        return contest;
    }

    @Test
    void workUnderWayEndsAndAnOpenRejudgeLeavesTheirVerdictsAlone() {
        Account person = account(Role.USER);
        Contest contest = contests.icpc(admin, ofHours(1), 1);
        Entrant entrant = contests.enter(contest, person);
        // Both sources print the sample's answer and fail the secret test, so a rejudge would reject them.
        ContestRun theirs = contests.run(entrant, "A", ofMinutes(5), Verdict.AC);
        ContestRun others = contests.run(contests.enter(contest, account(Role.USER)), "A", ofMinutes(6), Verdict.AC);
        String rejudge = asAdmin("/rejudges", Map.of("contest", contest.slug())).location();
        awaitTrue("select not exists (select from job where owner_id = " + admin.id() + ")");
        ContestRun ruled = contests.run(entrant, "A", ofMinutes(1), null);
        runs.setRuling(ruled, new ContestRun.Ruling(Verdict.WA, null, null, Map.of(), "By hand"));
        String slow = "import sys, time; print('zq8running', file=sys.stderr); time.sleep(2); " + SOLUTION;
        long running = submit(api(person), slug(contest, "A"), Map.of("language", "python", "source", slow));
        long waiting = submit(api(person), slug(contest, "A"), Map.of("language", "python", "source", slow));
        awaitTrue("select stage <> 'QUEUED' from judging where submission_id = " + running);
        assertThat(adminPages.get("/admin/users/" + person.id() + "/erase").text("#unfinished"))
                .contains(contest.title());

        erase(person);

        assertThat(number("select count(*) from job where owner_id = ?", person.id()))
                .isZero();
        assertThat(adminPages.get("/submissions/" + waiting).status()).isEqualTo(404);
        assertThat(runs.ofEntrant(entrant.id())).noneMatch(run -> run.result().pending());
        assertThat(adminPages.get("/submissions/" + ruled.submissionId()).text("main"))
                .contains("Wrong answer");
        assertThat(adminPages.get(rejudge).text("#judged")).isEqualTo("1 of 1");
        asAdmin(rejudge + "/apply", Map.of());
        assertThat(runs.ofSubmission(theirs.submissionId())
                        .orElseThrow()
                        .result()
                        .verdict())
                .isEqualTo(Verdict.AC);
        assertThat(runs.ofSubmission(others.submissionId())
                        .orElseThrow()
                        .result()
                        .verdict())
                .isEqualTo(Verdict.WA);
        assertThat(adminPages
                        .get("/rejudges?submission=" + theirs.submissionId())
                        .text("main"))
                .contains("No submission that you may rejudge matches.");

        // It takes longer than the erased one had left, so by its verdict that one has tried to write.
        judged(
                api(account(Role.USER)),
                problems.publish(TestProblems.files()).slug(),
                "import time; time.sleep(2.5); " + SOLUTION);
        assertThat(columnsHolding("zq8running")).isEmpty();
    }

    @Test
    void scoresBySubtaskOutlastItAndALaterRuling() {
        Account person = account(Role.USER);
        Contest contest = contests.create(
                admin, TestContests.begun(ofHours(1)), ContestScoring.of(ContestFormat.IOI), ContestPolicy.OPEN, 1);
        Entrant entrant = contests.enter(contest, person);
        ContestRun first = contests.score(contests.run(entrant, "A", ofMinutes(5), null), 30, 0);
        contests.score(contests.run(entrant, "A", ofMinutes(6), null), 0, 40);
        String board = contest.path() + "/scoreboard";
        String before = figures(board);
        assertThat(before).contains("70");

        erase(person);
        assertThat(figures(board)).isEqualTo(before);

        // Lifting a ruling works the subtasks out again, from the stored result.
        runs.setRuling(first, new ContestRun.Ruling(Verdict.WA, null, null, Map.of(), "Appeal"));
        runs.setRuling(first, null);
        assertThat(figures(board)).isEqualTo(before);
    }

    @Test
    void aPlaceholderNeverComesBackAndItsWorkIsLeftToAdmins() {
        Account author = account(Role.AUTHOR);
        Contest contest = contests.icpc(author, ofHours(1), 1);
        Problem problem = problems.publish(TestProblems.files());
        var received = contests.receive(author, problem, null, Instant.now());
        String user = "/admin/users/" + author.id();

        String placeholder = erase(author);

        adminPages.post(user + "/disabled", Map.of("disabled", false));
        adminPages.post(user + "/role", Map.of("role", "ADMIN"));
        assertThat(adminPages.post(user + "/reset-link", Map.of()).status()).isLessThan(500);
        assertThat(number("select count(*) from reset_link where account_id = ?", author.id()))
                .isZero();
        assertThat(accounts.find(author.id()))
                .contains(new Account(author.id(), placeholder, Role.USER, true, author.createdAt()));
        assertThatThrownBy(() -> accounts.setDisabled(admin.asViewer(), author.id(), false))
                .isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> contests.store(received, Instant.now(), Verdict.AC))
                .hasMessageContaining("erased");
        long group = Long.parseLong(
                asAdmin("/groups", Map.of("name", "Late")).location().replaceAll("\\D", ""));
        for (String late : List.of(
                "group_member (account_id, group_id, name) values (?, " + group + ", 'A name')",
                "mail_outbox (account_id, kind, recipient, language, priority, expires_at) values (?, '', '', '', 1, now())",
                "two_step values (?, '', 0, '{}', 0, null, now())")) {
            assertThatThrownBy(() ->
                            db.sql("insert into " + late).param(author.id()).update())
                    .hasMessageContaining("has been erased");
        }
        assertThat(adminPages.get(user + "/data").status()).isEqualTo(410);
        assertThat(adminPages.get(contest.path() + "/settings").status()).isEqualTo(200);
        assertThat(adminPages.get("/authoring/problems/" + slug(contest, "A")).status())
                .isEqualTo(200);
    }

    @Test
    void itNeedsTheUsernameAndHappensOnce() throws Exception {
        Account person = account(Role.USER);
        String path = "/admin/users/" + person.id() + "/erase";
        assertThat(adminPages.post(path, Map.of("username", admin.username())).text(".invalid-feedback"))
                .contains("not this account's username");
        assertThat(signedIn(person)
                        .post(path, Map.of("username", person.username()))
                        .status())
                .isEqualTo(403);
        assertThat(accounts.find(person.id())).contains(person);

        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            Callable<String> erasure = () -> eraser.erase(admin.asViewer(), person.id());
            for (Future<String> result : threads.invokeAll(Collections.nCopies(4, erasure))) {
                assertThat(result.get()).isEqualTo("erased-" + person.id());
            }
        }
        assertThat(adminPages.post(path, Map.of("username", person.username())).location())
                .isEqualTo("/admin/users/" + person.id());
        assertThat(number(
                        "select count(*) from audit_entry where action = 'Erased an account' and account_id = ?",
                        admin.id()))
                .isOne();
    }

    @Test
    void theLastAdminStays(@Autowired TransactionTemplate transaction) {
        assertThat(adminPages
                        .post("/admin/users/" + admin.id() + "/erase", Map.of("username", admin.username()))
                        .text("main"))
                .contains("Ask another admin");
        // As when two admins erase each other, and the other came first.
        Account other = account(Role.ADMIN);
        transaction.executeWithoutResult(status -> {
            status.setRollbackOnly();
            db.sql("update account set role = 'USER' where role = 'ADMIN' and id <> ?")
                    .param(admin.id())
                    .update();
            assertThatThrownBy(() -> eraser.erase(other.asViewer(), admin.id())).hasMessageContaining("last admin");
        });
    }

    @Test
    void tenThousandSubmissionsAreErasedInOneGo() {
        Account person = account(Role.USER);
        Problem problem = problems.publish(TestProblems.files());
        db.sql("""
                        with s as (
                            insert into submission (account_id, problem_id, language, submitted_at, judging_id, verdict)
                            select ?, ?, 'python', now(), nextval('judging_id_seq'), 'CE' from generate_series(1, 10000)
                            returning id, judging_id),
                        f as (insert into submission_source select id, '{main.py}', array['zq9many'::bytea] from s),
                        j as (
                            insert into judging (id, submission_id, problem_version_id, stage, verdict, result)
                            select judging_id, id, ?, 'DONE', 'CE', ?::json from s returning id)
                        insert into test_result select id, number, '"zq9many"' from j, generate_series(1, 3) number""")
                .params(
                        person.id(),
                        problem.id(),
                        problem.versionId(),
                        new Judgement(Verdict.CE, null, null, "zq9many", List.of(), List.of(), "").toJson())
                .update();
        try {
            erase(person);

            assertThat(columnsHolding("zq9many")).isEmpty();
            assertThat(number("select judged from problem_tally where problem_id = ?", problem.id()))
                    .isEqualTo(10_000);
        } finally {
            db.sql("delete from submission where account_id = ?")
                    .param(person.id())
                    .update();
        }
    }

    /** Follows the redirect as a browser does, which takes the flash message out of the admin's session. */
    private Reply asAdmin(String path, Map<String, ?> form) {
        Reply redirect = done(adminPages.post(path, form));
        adminPages.follow(redirect);
        return redirect;
    }

    private Account register(String username) {
        asAdmin("/admin/users/new", Map.of("username", username, "password", PASSWORD, "role", "USER"));
        return accounts.find(username).orElseThrow();
    }

    private long ask(Contest contest, Client entrant, String question) {
        done(entrant.post(contest.path() + "/clarifications", Map.of("text", question)));
        return number("select max(id) from clarification where contest_id = ?", contest.id());
    }

    private void answer(Contest contest, long question, String answer, boolean everyone) {
        asAdmin(contest.path() + "/jury/clarifications/" + question, Map.of("text", answer, "everyone", everyone));
    }

    private void readFeeds(Contest contest) {
        for (Client reader : List.of(api(admin), visitor())) {
            feed(reader, "/api/contests/" + contest.slug() + "/event-feed?stream=false");
        }
    }

    private static List<JsonNode> feed(Client reader, String path) {
        Reply reply = reader.get(path);
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        return reply.body()
                .lines()
                .filter(line -> !line.isBlank())
                .map(JsonMapper.shared()::readTree)
                .toList();
    }

    private static Stream<JsonNode> ofType(List<JsonNode> events, String type) {
        return events.stream().filter(event -> event.path("type").asString().equals(type));
    }

    /** The numbers in a page's tables, row by row. Names begin with a letter, so their digits are not among them. */
    private String figures(String path) {
        String figures = Stream.of(adminPages.get(path).text("tbody").split("\\s+"))
                .filter(word -> word.matches("[-+−]?[0-9][0-9,:.]*"))
                .collect(Collectors.joining(" "));
        assertThat(figures).as(path).isNotEmpty();
        return figures;
    }

    private String ratings(Contest contest) {
        return db.sql(
                        "select * from rating_change join rating using (account_id) where contest_id = ? order by account_id")
                .param(contest.id())
                .query()
                .listOfRows()
                .toString();
    }

    /** Searches every column of every table that Postgres knows of, so that a new one is covered too. */
    private List<String> columnsHolding(String mark) {
        String search = db.sql("""
                        select string_agg(format('select %L where exists (select from %I where %s)',
                            relname || '.' || attname, relname,
                            format(case atttypid
                                when 'bytea'::regtype then 'encode(%I, ''escape'') ilike %L'
                                when 'bytea[]'::regtype then
                                    'exists (select from unnest(%I) part where encode(part, ''escape'') ilike %L)'
                                else '%I::text ilike %L' end, attname, '%' || ? || '%')), ' union all ')
                        from pg_attribute join pg_class t on t.oid = attrelid join pg_type y on y.oid = atttypid
                        where relkind = 'r' and attnum > 0 and not attisdropped and typcategory not in ('B', 'D', 'N')
                            and relnamespace = (select relnamespace from pg_class where oid = 'account'::regclass)""").param(mark).query(String.class).single();
        return db.sql(search).query(String.class).list();
    }
}
