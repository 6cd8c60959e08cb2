package dev.gavel.site.contest.clics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The requests of DOMjudge's {@code submit} and of BAPCtools, and what each reads in the replies. */
class DomjudgeClientsTest extends ClicsSiteTest {
    private static final String FORM = """
            --b1d
            Content-Disposition: form-data; name="problem"

            A
            --b1d
            Content-Disposition: form-data; name="language"

            python3
            --b1d
            Content-Disposition: form-data; name="code[]"; filename="a.py"

            print(sum(map(int, input().split())))
            --b1d--
            """.replace("\n", "\r\n");

    @Test
    void submitFindsItsContestAndLanguageAndFollowsItsLink() {
        stage(ContestFormat.ICPC);
        Account member = account(Role.USER);
        fixtures.team(contest, "Moles", member);
        Client submit = visitor()
                .basic(member.username(), PASSWORD)
                .header("User-Agent", "domjudge-submit-client (python-requests/2.32.3)");
        assertThat(submit.get("/api/contests").json().findValuesAsString("shortname"))
                .containsExactly(contest.slug());

        Map<String, String> byExtension = new HashMap<>();
        for (JsonNode language : submit.get(api + "/languages").json()) {
            assertThat(language.get("extensions")).as("%s", language).isNotEmpty();
            for (JsonNode extension : language.get("extensions")) {
                String other = byExtension.put(
                        extension.asString().toLowerCase(Locale.ROOT),
                        language.get("id").asString());
                assertThat(other).as("another language with %s", extension).isNull();
            }
        }
        assertThat(byExtension).containsAllEntriesOf(Map.of("py", "python3", "c", "c", "cpp", "cpp", "java", "java"));

        Reply taken =
                submit.send("POST", api + "/submissions", "multipart/form-data; boundary=b1d", FORM.getBytes(UTF_8));
        assertThat(taken.status()).as(taken.body()).isEqualTo(201);
        assertThat(OffsetDateTime.parse(taken.json().get("time").asString()).toInstant())
                .isAfter(contest.start());
        String id = taken.json().get("id").stringValue();
        Client pages = signedIn(member);
        assertThat(pages.follow(pages.get("/team/submission/" + id)).body()).contains("input().split()");
        assertThat(owlPages.get("/team/submission/" + id).status()).isEqualTo(404);

        await().atMost(ofMinutes(2))
                .until(() -> jury.get(api + "/judgements/" + id).json().has("end_time"));
        assertThat(jury.get(api + "/judgements/" + id)
                        .json()
                        .get("max_run_time")
                        .asDouble())
                .isPositive();
        JsonNode tests = jury.get(api + "/runs?judgement_id=" + id).json();
        assertThat(tests)
                .hasSize(jury.get(api + "/problems/A")
                        .json()
                        .get("test_data_count")
                        .asInt());
        assertThat(tests.findValuesAsString("judgement_type_id")).containsOnly("AC");
    }

    @Test
    void bapcToolsFindsItsProblemsAndDownloadsEverySource() {
        stage(ContestFormat.ICPC);
        fixtures.judge(frozen, Verdict.MLE);
        String v4 = "/api/v4/contests/" + contest.slug();
        assertThat(jury.get("/api/v4/contests").json().findValuesAsString("id")).contains(contest.slug());
        JsonNode user = jury.get("/api/v4/users").json().get(0);
        assertThat(user.get("username").asString()).isEqualTo(owner.username());
        assertThat(user.get("team").asString()).isNotEmpty();
        assertThat(api(owl).get("/api/v4/users").json().findValuesAsString("username"))
                .containsExactly(owl.username());
        assertThat(jury.get(v4 + "/problems").json().at("/0/externalid").asString())
                .isEqualTo(fixtures.problem(contest, "A").slug());
        for (String same : new String[] {"teams", "organizations", "scoreboard", "clarifications", "submissions"})
            assertThat(jury.get(v4 + "/" + same).json())
                    .isEqualTo(jury.get(api + "/" + same).json());

        assertThat(jury.get(v4 + "/judgements").json()).hasSize(5).allSatisfy(judgement -> {
            assertThat(judgement.get("valid").booleanValue()).isTrue();
            assertThat(judgement.has("max_run_time")).isTrue();
            assertThat(judgement.get("judgement_type_id").asString()).isIn("AC", "WA", "RTE");
        });
        assertThat(visitor().get(v4 + "/judgements").json()).hasSize(4);

        String source = v4 + "/submissions/" + early.id() + "/source-code";
        JsonNode file = jury.get(source).json().get(0);
        assertThat(file.get("filename").asString()).isEqualTo("main.py");
        assertThat(Base64.getDecoder().decode(file.get("source").asString()))
                .asString(UTF_8)
                .isEqualTo("print(3)");
        assertThat(api(owl).get(source).json().get("code").asInt()).isEqualTo(403);
        long ghosts = runs.ofEntrant(foxes.id()).getFirst().id();
        assertThat(jury.get(v4 + "/submissions/" + ghosts + "/source-code").body())
                .isEqualTo("[]");
    }
}
