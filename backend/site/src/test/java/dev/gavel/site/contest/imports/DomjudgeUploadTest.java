package dev.gavel.site.contest.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** The requests of {@code bt export}, in its order and its shapes. */
class DomjudgeUploadTest extends SiteTest {
    @Autowired
    Contests contests;

    @Autowired
    ContestProblems places;

    @Autowired
    Problems problems;

    @Autowired
    ProblemVersions versions;

    @Test
    void uploadsAWholeContestAndThenAChangedProblem() {
        Client bt = api(account(Role.AUTHOR));
        String slug = unique("bapc");
        String id = unique("identity");
        String base = "/api/v4/contests/" + slug;
        byte[] yaml = """
                print_time_limit: true
                test_session: false
                start_time: '2090-01-01T12:00:00-05:00+00:00'
                id: %s
                name: Preliminaries
                duration: 5:00:00
                scoreboard_freeze_duration: 1:00:00
                title: Preliminaries
                subtitle:
                year: 2090
                license: cc by-sa
                """.formatted(slug).getBytes(UTF_8);

        assertThat(new MultipartBody()
                        .file("yaml", "contest.yaml", yaml)
                        .post(bt, "/api/v4/contests")
                        .body())
                .isEqualTo('"' + slug + '"');
        Contest contest = contests.find(slug).orElseThrow();
        assertThat(contest.start()).isEqualTo("2090-01-01T17:00:00Z");
        // BAPCtools exits with 1 after any reply that is an error.
        assertThat(new MultipartBody()
                        .file("problemset", "contest.pdf", Arrays.copyOf("%PDF-1.5".getBytes(UTF_8), 11 << 20))
                        .post(bt, base + "/problemset")
                        .status())
                .isEqualTo(204);
        byte[] list = "- id: %s\n  label: A\n  name:\n    en: Identity\n  rgb: '#000000'\n  time_limit: 1.0\n"
                .formatted(id)
                .getBytes(UTF_8);
        assertThat(new MultipartBody()
                        .file("data", "problems.yaml", list)
                        .post(bt, base + "/problems/add-data")
                        .body())
                .isEqualTo("[\"" + id + "\"]");

        // The 2025-09 form has a folder named after the problem, and PDFs beside its statements.
        Map<String, String> files = new TreeMap<>();
        TestProblems.files()
                .forEach((path, text) -> files.put(id + "/" + path.replace("problem_statement", "statement"), text));
        files.remove(id + "/.timelimit");
        files.put(
                id + "/problem.yaml",
                "problem_format_version: 2025-09\ntype: pass-fail\nname:\n  en: Identity\nlimits:\n  time_limit: 1.0\n");
        // Past what Tomcat would take in a form.
        Reply first = new MultipartBody()
                .field("problem", id)
                .file("padding", "padding", new byte[11 << 20])
                .file("zip", id + ".zip", TestProblems.zip(files))
                .post(bt, base + "/problems");
        assertThat(first.status()).as(first.body()).isEqualTo(200);
        assertThat(first.json().path("problem_id").asString()).isEqualTo(id);
        assertThat(first.json().at("/messages/0").asString()).isEqualTo("Problems: 1 changed.");

        // The legacy form has none.
        byte[] legacy = TestProblems.zip(TestProblems.files());
        new MultipartBody()
                .field("problem", id)
                .file("zip", id + ".zip", legacy)
                .post(bt, base + "/problems");
        assertThat(new MultipartBody()
                        .file("zip", id + ".zip", legacy)
                        .post(bt, base + "/problems")
                        .json()
                        .at("/messages/0")
                        .asString())
                .isEqualTo("Nothing has changed.");

        Reply broken = new MultipartBody()
                .field("problem", id)
                .file("zip", id + ".zip", TestProblems.zip(Map.of("problem.yaml", "")))
                .post(bt, base + "/problems");
        assertThat(broken.status()).isEqualTo(400);
        assertThat(broken.json().path("message").asString()).contains("no tests");
        assertThat(new MultipartBody()
                        .field("problem", "other")
                        .file("zip", "a.zip", legacy)
                        .post(bt, base + "/problems")
                        .json()
                        .path("message")
                        .asString())
                .isEqualTo("The contest has no problem other.");
        assertThat(places.of(contest.id()))
                .extracting(ContestProblem::slug, ContestProblem::colour)
                .containsExactly(tuple(id, "#000000"));
        assertThat(versions.currentOf(problems.find(id).orElseThrow()).number()).isEqualTo(2);
    }

    @Test
    void aPackageThatComesAfterItsListGetsTheListedTimeLimit(
            @Autowired TestContests fixtures, @Autowired Problems archive, @Autowired ProblemVersions versions) {
        Account owner = account(Role.AUTHOR);
        Contest contest = fixtures.icpc(owner, Duration.ofHours(-1), 0);
        String problems = "/api/v4/contests/" + contest.slug() + "/problems";
        String id = unique("slow");
        new MultipartBody()
                .file(
                        "data",
                        "problems.yaml",
                        "[{id: %s, label: A, time_limit: 7.5}]".formatted(id).getBytes(UTF_8))
                .post(api(owner), problems + "/add-data");
        Map<String, String> files = new TreeMap<>(TestProblems.files());
        assertThat(files.remove(".timelimit")).isNotNull();
        new MultipartBody()
                .field("problem", id)
                .file("zip", id + ".zip", TestProblems.zip(files))
                .post(api(owner), problems);

        assertThat(versions.currentOf(archive.get(fixtures.problem(contest, "A").problemId()))
                        .plan()
                        .limits()
                        .time())
                .hasMillis(7500);
    }

    @Test
    void theProblemSetsPdfIsAsSecretAsItsProblemsAndGoesWithOne(@Autowired TestContests fixtures) {
        Account owner = account(Role.AUTHOR);
        Contest contest = fixtures.icpc(owner, Duration.ofHours(-1), 2);
        String upload = "/api/v4/contests/" + contest.slug() + "/problemset";
        String pdf = contest.path() + "/problems/all.pdf";
        assertThat(new MultipartBody()
                        .file("problemset", "a.pdf", "<html>".getBytes(UTF_8))
                        .post(api(owner), upload)
                        .status())
                .isEqualTo(400);
        new MultipartBody()
                .file("problemset", "a.pdf", "%PDF-secret".getBytes(UTF_8))
                .post(api(owner), upload);
        Client pages = signedIn(owner);
        assertThat(pages.get(pdf).header("Content-Type")).isEqualTo("application/pdf");
        assertThat(pages.get(contest.path() + "/settings/problems").text("main"))
                .contains("Remove the PDF");
        assertThat(visitor().get(pdf).status()).isEqualTo(404);
        assertThat(visitor().get(contest.path()).body()).doesNotContain("all.pdf");

        fixtures.at(contest, Duration.ofMinutes(1));
        assertThat(visitor().get(contest.path()).body()).contains(pdf);
        assertThat(visitor().get(pdf).body()).isEqualTo("%PDF-secret");
        pages.post(
                contest.path() + "/settings/problems/"
                        + fixtures.problem(contest, "B").id() + "/remove",
                Map.of());
        assertThat(visitor().get(pdf).status()).isEqualTo(404);

        new MultipartBody()
                .file("problemset", "a.pdf", "%PDF-again".getBytes(UTF_8))
                .post(api(owner), upload);
        assertThat(visitor().get(pdf).status()).isEqualTo(200);
        pages.post(contest.path() + "/settings/problems/pdf/remove", Map.of());
        assertThat(visitor().get(pdf).status()).isEqualTo(404);
    }
}
