package dev.gavel.site.contest.imports;

import static dev.gavel.site.contest.imports.SampleFiles.accounts;
import static dev.gavel.site.contest.imports.SampleFiles.all;
import static dev.gavel.site.contest.imports.SampleFiles.contest;
import static dev.gavel.site.contest.imports.SampleFiles.problems;
import static dev.gavel.site.contest.imports.SampleFiles.teams;
import static dev.gavel.site.contest.imports.SampleFiles.withoutDigits;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestRevision;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.contest.affiliation.Organization;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.contest.affiliation.OrganizationImages;
import dev.gavel.site.contest.affiliation.Organizations;
import dev.gavel.site.contest.award.AwardSettings;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Gatherers;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class ContestFilesImportTest extends SiteTest {
    private static final String IMPORTS = "/api/v1/contests/imports";

    @Autowired
    Contests contests;

    @Autowired
    ContestProblems places;

    @Autowired
    ContestStaff staff;

    @Autowired
    Entrants entrants;

    @Autowired
    Organizations organizations;

    @Autowired
    OrganizationImages images;

    @Autowired
    AwardSettings awards;

    @Autowired
    Problems archive;

    @Autowired
    ProblemVersions versions;

    @Autowired
    Accounts accounts;

    @Autowired
    TestProblems testProblems;

    @Autowired
    TestContests testContests;

    private final String slug = unique("baltic");
    private final String prefix = withoutDigits(slug);
    private Account owner;
    private Client admin;

    @BeforeEach
    void makeAdmin() {
        owner = account(Role.ADMIN);
        admin = api(owner);
    }

    @Test
    void aWholeFolderIsPreviewedThenImportedAndASecondTimeChangesNothing() {
        Map<String, String> files =
                all(contest(slug), problems(slug), teams(), accounts(prefix), Map.of("notes.txt", ""));
        JsonNode ready = preview(admin, "", files);

        assertThat(ready.path("state").asString()).as("%s", ready).isEqualTo("ready");
        assertThat(counts(ready))
                .containsExactly(
                        "Contest 1 0 0",
                        "Problems 2 0 0",
                        "Groups 3 0 0",
                        "Organizations 2 0 0",
                        "Logos and flags 1 0 0",
                        "Teams 2 0 0",
                        "Accounts 2 0 0");
        assertThat(ready.at("/preview/notes").toString())
                .contains("warning_message", "notes.txt", "do not become admins of the site", "Lund University (lu2)");
        assertThat(ready.toString()).doesNotContain("P3xm33imve");
        assertThat(db.sql("select count(*) from contest_import where position('accounts.tsv' in upload) > 0")
                        .query(Long.class)
                        .single())
                .isZero();
        assertNothingMade();

        assertThat(confirm(admin, ready, Map.of()).status()).isEqualTo(200);

        Contest contest = contests.find(slug).orElseThrow();
        assertThat(contest.start()).isEqualTo("2090-03-14T09:00:00Z");
        assertThat(contest.schedule().freeze()).isEqualTo("2090-03-14T13:00:00Z");
        assertThat(contest.scoring().penaltyMinutes()).isEqualTo(15);
        assertThat(contest.policy().admission()).isEqualTo(ContestPolicy.Admission.LIST);
        assertThat(awards.of(contest.id()).bronze()).isEqualTo(3);
        assertThat(places.of(contest.id()))
                .extracting(
                        ContestProblem::externalId,
                        ContestProblem::label,
                        ContestProblem::title,
                        ContestProblem::colour,
                        ContestProblem::colourName)
                .containsExactly(
                        tuple(slug + "-a", "A", "Addition", "#008811", "Forest Green"),
                        tuple(slug + "-b", "B", "Later", "#ff0000", "red"));
        Problem problem = archive.find(slug + "-a").orElseThrow();
        assertThat(problem.published()).isFalse();
        assertThat(versions.currentOf(problem).plan().limits().time()).hasMillis(1500);
        assertThat(entrants.real(contest.id()))
                .extracting(Entrant::details, Entrant::identity)
                .containsExactly(
                        tuple(
                                new Entrant.Details("Ångström", true, "Lund University", "Students", true),
                                new Entrant.Identity("4", "447047", "T4", "Row 2", List.of("hall"))),
                        tuple(
                                new Entrant.Details("<b>Bold</b>", true, "Lund University (lu2)", "Companies", false),
                                new Entrant.Identity("5", "", "", "", List.of())));
        assertThat(organizations.of(contest.id()))
                .extracting(Organization::country)
                .containsExactly("SWE", "DNK");
        assertThat(images.of(contest.id()))
                .containsExactly(
                        new OrganizationImage("lu", OrganizationImage.Kind.LOGO, "logo.svg", "image/svg+xml", 56, 40));
        assertThat(team(slug, "4").members())
                .extracting(Entrant.Member::username)
                .containsExactly(prefix + "-004");
        assertThat(staff.of(contest.id())).extracting(ContestStaff.Member::role).containsExactly(ContestRole.JURY);
        assertThat(accounts.find(prefix + "-judge").orElseThrow().role()).isEqualTo(Role.USER);
        assertThat(db.sql("select host(address) from contest_address where contest_id = ?")
                        .param(contest.id())
                        .query(String.class)
                        .list())
                .containsExactly("10.10.2.4");
        assertThat(signsIn(prefix + "-004", "P3xm33imve")).isTrue();
        assertThat(confirm(admin, ready, Map.of()).json().path("state").asString())
                .isEqualTo("imported");

        ContestRevision revision = contests.revision(contest.id());
        JsonNode again = imported("", files);
        assertThat(counts(again)).hasSize(7).allMatch(count -> count.matches(".* 0 0 \\d"));
        assertThat(contests.revision(contest.id())).isEqualTo(revision);
        assertThat(archive.get(problem.id()).versionId()).isEqualTo(problem.versionId());

        files.put("problems/" + slug + "-a/problem_statement/problem.en.md", "Add them.\n");
        files.compute(
                "problems.yaml",
                (_, text) -> text.replace("label: A", "label: B").replace("label: b", "label: A"));
        assertThat(counts(imported("", files))).contains("Problems 0 2 0");
        assertThat(places.find(contest.id(), "B").orElseThrow().problemId()).isEqualTo(problem.id());
        assertThat(versions.currentOf(archive.get(problem.id())).number()).isEqualTo(2);
    }

    @Test
    void aPackageThatFailsOrABadRowLeavesNothing() {
        Map<String, String> files =
                all(contest(slug), problems(slug), teams(), accounts(prefix), Map.of(slug + "-b/problem.yaml", ""));
        files.merge("accounts.tsv", "team\tLost\t" + prefix + "-077\tqd4WHeJXbd\n", String::concat);
        JsonNode failed = preview(admin, "", files);

        assertThat(failed.path("state").asString()).isEqualTo("failed");
        assertThat(failed.at("/preview/errors").toString())
                .contains(slug + "-b: The package has no tests.", "accounts.tsv, line 4: No team has the number");
        assertThat(confirm(admin, failed, Map.of()).status()).isEqualTo(400);
        assertNothingMade();
    }

    @Test
    void aRefusalWhileWritingUndoesWhatWasWritten() {
        Contest running = testContests.icpc(owner, Duration.ofHours(1), 1);
        testContests.run(testContests.enter(running, account(Role.USER)), "A", Duration.ofMinutes(5), Verdict.AC);
        JsonNode ready = preview(admin, running.slug(), all(contest(running.slug()), teams(), accounts(prefix)));

        Reply refused = confirm(admin, ready, Map.of());

        assertThat(refused.status()).isEqualTo(409);
        assertThat(refused.body()).contains("cannot move past submissions");
        assertThat(entrants.real(running.id())).hasSize(1);
        assertNothingMade();
    }

    @Test
    void theSamePeopleGoIntoThePracticeAndTheContestAndAccountsMayComeLater() {
        String practice = slug + "-practice";
        imported("", all(contest(practice), teams(), accounts(prefix)));
        imported("", all(contest(slug), teams()));
        assertThat(team(slug, "4").members()).isEmpty();

        imported(slug, accounts(prefix));

        assertThat(team(slug, "4").members())
                .hasSize(1)
                .isEqualTo(team(practice, "4").members());
        Map<String, String> real = contest(slug);
        real.compute("contest.yaml", (_, text) -> text.replace("Baltic", "Real"));
        assertThat(preview(admin, practice, real).at("/preview/errors").toString())
                .contains("another contest's");
    }

    @Test
    void twoAtOnceMakeEverythingOnce() {
        Map<String, String> files = all(contest(slug), problems(slug), teams(), accounts(prefix));
        List<JsonNode> both = List.of(preview(admin, "", files), preview(admin, "", files));

        assertThat(both.stream()
                        .gather(Gatherers.mapConcurrent(
                                2, it -> confirm(api(owner), it, Map.of()).status())))
                .containsOnly(200);

        long id = contests.find(slug).orElseThrow().id();
        assertThat(entrants.real(id)).hasSize(2);
        assertThat(places.of(id)).hasSize(2);
        assertThat(versions.currentOf(archive.find(slug + "-a").orElseThrow()).number())
                .isOne();
    }

    @Test
    void lastYearsAccountAndAStrangersAreNotUsedOrChangedUnasked() {
        imported("", all(contest(slug + "-old"), teams(), accounts(prefix)));
        String stranger = prefix + "-005";
        accounts.create(stranger, PASSWORD, Role.USER);
        Map<String, String> files =
                all(contest(slug), teams(), Map.of("accounts.yaml", """
                - {username: %s-004, password: this year, type: team, team_id: 4}
                - {username: %s, password: also new one, type: team}
                """.formatted(prefix, stranger)));
        JsonNode ready = preview(admin, "", files);
        assertThat(ready.at("/preview/doubted").valueStream().map(JsonNode::asString))
                .containsExactly(prefix + "-004", stranger);

        assertThat(confirm(admin, ready, Map.of()).status()).isEqualTo(409);
        assertThat(confirm(admin, ready, Map.of("replacePasswords", true)).body())
                .contains(stranger)
                .doesNotContain("-004");
        assertThat(confirm(admin, ready, Map.of("trustAccounts", true, "seen", "older"))
                        .status())
                .isEqualTo(409);
        assertThat(contests.find(slug)).isEmpty();

        assertThat(confirm(admin, ready, Map.of("trustAccounts", true)).status())
                .isEqualTo(200);
        assertThat(signsIn(prefix + "-004", "P3xm33imve")).isTrue();
        assertThat(confirm(admin, preview(admin, "", files), Map.of("replacePasswords", true))
                        .status())
                .isEqualTo(200);
        assertThat(signsIn(prefix + "-004", "this year")).isTrue();
        assertThat(signsIn(stranger, PASSWORD)).isTrue();
    }

    @Test
    void aStrangerWhoHasTakenATeamsNameDoesNotBecomeItsMemberUnasked() {
        Contest open = testContests.icpc(owner, Duration.ofHours(-1), 0);
        Account stranger = account(Role.USER);
        testContests.team(open, "Ångström", stranger);
        JsonNode ready = preview(admin, open.slug(), teams());

        assertThat(confirm(admin, ready, Map.of()).body()).contains("may be other people's", stranger.username());

        assertThat(confirm(admin, ready, Map.of("trustAccounts", true)).status())
                .isEqualTo(200);
        assertThat(team(open.slug(), "4").has(stranger.id())).isTrue();
        imported(open.slug(), teams());
    }

    @Test
    void anAuthorMakesNoAccountsTriesNoPasswordsAndTouchesNothingOfOthers() {
        Client author = api(account(Role.AUTHOR));
        assertThat(preview(author, "", all(contest(slug), teams(), accounts(prefix)))
                        .at("/preview/errors")
                        .toString())
                .contains("only an admin can make one");

        String user = account(Role.USER).username();
        Function<String, JsonNode> guess = password -> preview(
                        author,
                        "",
                        all(
                                contest(slug),
                                teams(),
                                Map.of(
                                        "accounts.yaml",
                                        "- {username: %s, password: %s, type: team, team_id: 4}"
                                                .formatted(user, password))))
                .path("preview");
        assertThat(guess.apply(PASSWORD)).isEqualTo(guess.apply("a wrong guess"));

        JsonNode others = preview(admin, "", contest(slug));
        assertThat(author.get(IMPORTS + "/" + others.path("id").asString()).status())
                .isEqualTo(404);
        assertThat(confirm(author, others, Map.of()).status()).isEqualTo(404);
        confirm(admin, others, Map.of());
        assertThat(confirm(author, preview(author, slug, teams()), Map.of()).body())
                .contains("Someone else's contest");
        assertThat(preview(api(account(Role.ADMIN)), "", contest(slug))
                        .path("state")
                        .asString())
                .isEqualTo("failed");
    }

    @Test
    void aProblemOfTheSameNameOutsideTheContestIsLeftAlone() {
        Problem earlier = testProblems.hidden(TestProblems.subtasks(), owner);
        Map<String, String> files = contest(slug);
        TestProblems.files().forEach((path, text) -> files.put(earlier.slug() + "/" + path, text));

        imported("", files);

        assertThat(archive.get(earlier.id()).versionId()).isEqualTo(earlier.versionId());
        assertThat(places.of(contests.find(slug).orElseThrow().id()))
                .extracting(ContestProblem::externalId, ContestProblem::slug)
                .containsExactly(tuple(earlier.slug(), slug + "-" + earlier.slug()));
    }

    @Test
    void anImportNeverShowsProblemsToThePublicByItsTimes() {
        imported("", Map.of("contest.yaml", "id: " + slug));
        assertThat(contests.find(slug).orElseThrow().schedule().paused()).isTrue();

        String past = "\nname: " + slug + "\nstart_time: 2020-01-01T12:00:00Z";
        assertThat(imported("", Map.of("contest.yaml", "id: " + slug + past))
                        .at("/preview/notes")
                        .toString())
                .contains("neither starts");
        assertThat(contests.find(slug).orElseThrow().schedule().paused()).isTrue();

        imported("", Map.of("contest.yaml", "id: " + slug + "-past" + past));
        assertThat(visitor().get("/contests/" + slug + "-past").status()).isEqualTo(404);
    }

    @Test
    void aSecondImportLeavesThePauseAndTheMedalsCategoriesAsTheJurySetThem() {
        String yaml = "id: " + slug + "\nstart_time: "
                + Instant.now().plus(Duration.ofHours(1)).truncatedTo(ChronoUnit.SECONDS);
        String groups = "[{\"id\": 1, \"name\": \"%s\"}, {\"id\": 2, \"name\": \"%s\"}]";
        imported("", Map.of("contest.yaml", yaml, "groups.json", groups.formatted("North", "South")));
        long id = contests.pause(contests.find(slug).orElseThrow(), Duration.ofMinutes(3))
                .id();
        awards.setMedalCategories(id, List.of("North", "By hand"));

        imported(slug, Map.of("contest.yaml", yaml, "groups.json", groups.formatted("South", "West")));

        assertThat(contests.get(id).pausedCountdown()).isEqualTo(Duration.ofMinutes(3));
        assertThat(awards.of(id).medalCategories()).containsExactlyInAnyOrder("South", "By hand");
    }

    @Test
    void teamsFollowGroupsThatAreDescribedLaterAndKeepWhatTheJurySet() {
        Map<String, String> tsv =
                Map.of("teams.tsv", "teams\t1\n4\t447047\t24\tÅngström\tLund University\tLU\tSWE\tINST-42\n");
        imported("", all(contest(slug), tsv));
        String page = "/contests/" + slug + "/entrants";
        Client browser = signedIn(owner);
        assertThat(browser.post(
                                page + "/" + team(slug, "4").id(),
                                Map.of(
                                        "name",
                                        "Ångström",
                                        "team",
                                        true,
                                        "affiliation",
                                        "Lund University",
                                        "category",
                                        "24",
                                        "label",
                                        "Z9",
                                        "seat",
                                        "Row 7"))
                        .status())
                .isEqualTo(302);

        imported(slug, Map.of("groups.json", "[{\"id\": 24, \"name\": \"Guests\", \"hidden\": true}]"));
        assertThat(counts(imported(slug, tsv))).contains("Teams 0 0 1");

        assertThat(team(slug, "4").details())
                .isEqualTo(new Entrant.Details("Ångström", true, "Lund University", "Guests", false));
        assertThat(browser.get(page + "?q=z9").text("#entrants tbody"))
                .contains("Z9", "Row 7", "Ångström", "No account");
        assertThat(browser.get(page + "?q=z8").html().select("#entrants")).isEmpty();
    }

    @Test
    void aCloneKeepsTheIdsAndColourNamesOfProblems() {
        imported("", all(contest(slug), problems(slug)));
        Client browser = signedIn(owner);

        browser.post(
                "/authoring/contests/new",
                Map.of(
                        "clone",
                        slug,
                        "slug",
                        slug + "-clone",
                        "title",
                        "Clone",
                        "format",
                        "ICPC",
                        "penalty",
                        "20",
                        "zone",
                        "UTC",
                        "start",
                        "2091-01-01T10:00",
                        "end",
                        "2091-01-01T15:00",
                        "admission",
                        "LIST"));

        assertThat(places.of(contests.find(slug + "-clone").orElseThrow().id()))
                .extracting(ContestProblem::externalId, ContestProblem::colourName)
                .containsExactly(tuple(slug + "-a", "Forest Green"));
    }

    @Test
    void aSheetGivesASeatWhichGoesWithAnErasedIndividual() {
        imported("", contest(slug));
        long id = contests.find(slug).orElseThrow().id();
        Account pupil = account(Role.USER);
        Client browser = signedIn(owner);

        browser.post(
                "/contests/" + slug + "/entrants/import",
                Map.of("text", "username,seat\n" + pupil.username() + ",Lab 2", "apply", true));
        assertThat(entrants.real(id).getFirst().identity().seat()).isEqualTo("Lab 2");

        browser.post("/admin/users/" + pupil.id() + "/erase", Map.of("username", pupil.username()));
        assertThat(entrants.real(id).getFirst().identity()).isEqualTo(Entrant.Identity.NONE);
    }

    @Test
    void whatIsNoContestsFileIsRefusedInWords() {
        assertThat(new MultipartBody()
                        .file("file", "a.txt", new byte[1])
                        .post(admin, IMPORTS)
                        .body())
                .contains("None of these");
        assertThat(new MultipartBody()
                        .file("file", "a.zip", new byte[9])
                        .post(admin, IMPORTS)
                        .body())
                .contains("a.zip is not a zip file");
        assertThat(admin.postJson(IMPORTS, Map.of()).status()).isEqualTo(415);
        assertThat(admin.send("POST", IMPORTS, "multipart/form-data; boundary=x", "--x\r\nContent-Dis".getBytes(UTF_8))
                        .status())
                .isEqualTo(400);
        assertThat(admin.send("POST", IMPORTS, "multipart/form-data", new byte[1])
                        .status())
                .isEqualTo(400);
        assertThat(preview(admin, "", teams()).at("/preview/errors").toString())
                .contains("A new contest needs this file");
    }

    private void assertNothingMade() {
        assertThat(contests.find(slug)).isEmpty();
        assertThat(archive.find(slug + "-a")).isEmpty();
        assertThat(accounts.find(prefix + "-004")).isEmpty();
    }

    private Entrant team(String contest, String id) {
        return entrants.real(contests.find(contest).orElseThrow().id()).stream()
                .filter(it -> id.equals(it.identity().externalId()))
                .findFirst()
                .orElseThrow();
    }

    private boolean signsIn(String username, String password) {
        return visitor().basic(username, password).get("/api/v1/me").status() == 200;
    }

    private JsonNode imported(String contest, Map<String, String> files) {
        Reply done = confirm(admin, preview(admin, contest, files), Map.of());
        assertThat(done.status()).as(done.body()).isEqualTo(200);
        return done.json();
    }

    private static JsonNode preview(Client client, String contest, Map<String, String> files) {
        Reply sent = new MultipartBody()
                .field("contest", contest)
                .file("file", "folder.zip", TestProblems.zip(files))
                .post(client, IMPORTS);
        assertThat(sent.status()).as(sent.body()).isEqualTo(202);
        return Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .until(
                        () -> client.get(sent.location()).json(),
                        status -> !status.path("state").asString().equals("working"));
    }

    private static Reply confirm(Client client, JsonNode status, Map<String, ?> choices) {
        return client.postJson(IMPORTS + "/" + status.path("id").asString(), choices);
    }

    /** Each section's name, and how many are made, changed and unchanged. */
    private static List<String> counts(JsonNode status) {
        return status.at("/preview/sections")
                .valueStream()
                .map(it -> it.path("name").asString() + " " + it.path("made") + " " + it.path("changed") + " "
                        + it.path("unchanged"))
                .toList();
    }
}
