package dev.gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.site.platform.database.Database;
import dev.gavel.site.platform.web.Client;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/**
 * What a release stored opens, whole, in every later one. Each folder in {@code upgrade/} has a release's data and its
 * own answers about them. Never make one again to get this test to pass: real sites cannot.
 */
@Tag("integration")
@ParameterizedClass(name = "{0}")
@MethodSource("dev.gavel.cli.ReleaseFixture#all")
class UpgradeTest {
    /** By release, how the lines start that tell of a difference which is meant. The changelog must name each. */
    private static final Map<String, List<String>> MEANT = Map.of(
            "2063cce",
            List.of(
                    // A dialogue problem shows failed cases only if its author asks.
                    "admin /api/v1/problems/change/export gavel.yaml/dialogue/reveal: was true, is false",
                    "author1 /authoring/drafts/5/dialogues field reveal:",
                    // The script that builds a testlib program gives it the same char and rounding on every processor.
                    "admin /api/v1/problems/polygon/export input_validators/val/build:",
                    "admin /api/v1/problems/polygon/export output_validator/build:",
                    // An overridden submission has the jury's result, which measures nothing.
                    "admin /api/v1/submissions/39 /verdict: was \"WA\", is \"AC\"",
                    "admin /api/v1/submissions/39 /solved: was false, is true",
                    "admin /api/v1/submissions/39 /timeMillis:",
                    "admin /api/v1/submissions/39 /memoryBytes:",
                    // The jury's judgements gain max_run_time, and so come again later in the feed.
                    "jury1 /api/contests/icpc/event-feed?stream=false /j29:",
                    "jury1 /api/contests/icpc/event-feed?stream=false /j30:",
                    "jury1 /api/contests/icpc/event-feed?stream=false /j33:",
                    "jury1 /api/contests/icpc/event-feed?stream=false /j43:",
                    "jury1 /api/contests/icpc/event-feed?stream=false /j44:"));

    @Parameter
    ReleaseFixture release;

    @TempDir
    Path folder;

    private String site;

    @Test
    void opensItsDataFolder() throws Exception {
        release.unpackDataFolder(folder.resolve("data"));

        findsEverything();
    }

    @Test
    void restoresItsBackup() throws Exception {
        try (var restore =
                GavelProcess.start(folder, Map.of(), "restore", release.backup().toString(), "--data=data")) {
            assertThat(restore.exitStatus()).as(restore.output()).isZero();
        }

        findsEverything();
    }

    private void findsEverything() throws Exception {
        // At first the judge finds no Docker engine, so that the jobs still wait as the release left them.
        try (var server = serve("docker")) {
            site = server.address();
            noTableLostRows();
            answersAsTheReleaseDid("opened.ndjson");
            knowsARepeatedSubmission();
        }
        try (var server = serve("local")) {
            site = server.address();
            awaitAllJobs();
            answersAsTheReleaseDid("judged.ndjson");
            rejudgesCanBeApplied();
            draftsCanBeEditedAndPublished();
            passwordsAndResetLinksWork();
        }
    }

    private void noTableLostRows() {
        withDatabase(db -> release.facts()
                .get("rows")
                .forEachEntry((table, rows) -> assertThat(db.sql("select count(*) from " + table)
                                .query(Long.class)
                                .single())
                        .as("rows of " + table)
                        .isGreaterThanOrEqualTo(rows.asLong())));
    }

    private void answersAsTheReleaseDid(String file) throws IOException, InterruptedException {
        List<String> differences = new ArrayList<>();
        for (RecordedAnswer answer : release.answers(file)) differences.addAll(answer.differences(release, site));
        List<String> meant = MEANT.getOrDefault(release.toString(), List.of());
        differences.removeIf(line -> meant.stream().anyMatch(line::startsWith));
        assertThat(differences)
                .withFailMessage("Unlike %s/%s:%n%s", release, file, String.join("\n", differences))
                .isEmpty();
    }

    private void knowsARepeatedSubmission() {
        JsonNode first = release.facts().get("repeatable");
        Client.Reply again = release.api(site, "solver1")
                .header("Idempotency-Key", first.get("key").asString())
                .postJson(first.get("path").asString(), first.get("body"));

        assertThat(again.json().path("id").asInt(0)).as(again.body()).isOne();
    }

    private void awaitAllJobs() {
        withDatabase(db -> {
            var jobs = db.sql("select concat_ws(' ', kind, subject_id, reason) from job where state <> 'SET_ASIDE'");
            await().atMost(GavelProcess.TIMEOUT)
                    .untilAsserted(() -> assertThat(jobs.query(String.class).list())
                            .as("jobs that are not done")
                            .isEmpty());
        });
    }

    private void rejudgesCanBeApplied() {
        Client admin = release.browser(site, "admin");
        for (String rejudge : List.of("/rejudges/2", "/rejudges/3", "/rejudges/4")) {
            assertThat(admin.follow(admin.post(rejudge + "/apply", Map.of())).text("main"))
                    .contains("Applied");
        }

        assertThat(Map.of("revised", "WA", "graded", "AC", "outputs", "AC"))
                .allSatisfy((problem, verdict) -> assertThat(admin.get("/api/v1/submissions?problem=" + problem)
                                .json()
                                .findValuesAsString("verdict"))
                        .containsOnly(verdict));
    }

    private void draftsCanBeEditedAndPublished() {
        Client solver = release.api(site, "solver1");
        List<String> solutions = new ArrayList<>();
        release.facts().get("drafts").forEachEntry((name, draft) -> {
            String slug = draft.path("problem").asString("drafted-" + name);
            editAndPublish(draft, slug);
            assertThat(solver.get("/api/v1/problems/" + slug).body()).contains("Edited after the upgrade.");
            if (draft.hasNonNull("solution")) {
                var program = Map.of("language", "python", "source", draft.get("solution"));
                solutions.add(solver.postJson("/api/v1/problems/" + slug + "/submissions", program)
                        .location());
            }
        });

        awaitAllJobs();
        assertThat(solutions)
                .isNotEmpty()
                .allSatisfy(
                        it -> assertThat(solver.get(it).json().path("verdict").asString())
                                .as(it)
                                .isEqualTo("AC"));
    }

    private void editAndPublish(JsonNode draft, String slug) {
        Client author = release.browser(site, draft.get("author").asString());
        String path = draft.get("path").asString();
        var statement = author.get(path + "/statement").html();
        var edit = new HashMap<String, String>();
        edit.put("revision", statement.select("form[data-revision]").attr("data-revision"));
        edit.put("markdown", statement.select("[name=markdown]").val() + "\n\nEdited after the upgrade.");
        Client.Reply saved = author.postJson(path + "/statement/STATEMENT/en", edit);
        assertThat(saved.status()).as("%s: %s", slug, saved.body()).isEqualTo(200);

        String digest =
                author.get(path + "/publish").html().select("[name=digest]").val();
        Client.Reply published = author.postJson(
                path + "/publish", Map.of("digest", digest, "slug", slug, "visible", "on", "override", "on"));
        assertThat(published.body()).as(slug).contains("Published version");
    }

    private void passwordsAndResetLinksWork() {
        new Client(site).signIn("solver1", release.facts().get("password").asString());

        var forgetful = new Client(site);
        forgetful.follow(
                forgetful.post(release.facts().get("resetLink").asString(), Map.of("password", "a later release")));
        new Client(site).signIn("forgetful1", "a later release");
    }

    private GavelProcess serve(String sandbox) throws IOException {
        var settings = Map.of("GAVEL_SLOTS", "2", "DOCKER_HOST", "unix://" + folder.resolve("no-engine.sock"));
        return GavelProcess.start(folder, settings, "serve", "--port=0", "--data=data", "--sandbox=" + sandbox);
    }

    private void withDatabase(Consumer<JdbcClient> action) {
        try (var database = Database.join(folder.resolve("data"), Map.of())) {
            action.accept(JdbcClient.create(database.login().dataSource()));
        }
    }
}
