package dev.gavel.site.contest.clics;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The bodies are those that ICPC's ContestModel and data server send. */
class ClicsPostingTest extends ClicsSiteTest {
    @Test
    void aTeamSubmitsAZipAndAnAdminMayDoSoForIt() {
        stage(ContestFormat.ICPC);
        Client team = api(owl);
        assertThat(team.get(api + "/access").json().get("capabilities").toString())
                .isEqualTo("[\"team_submit\",\"team_clar\"]");
        Reply taken = team.header("Idempotency-Key", unique("key")).postJson(api + "/submissions", submission());
        assertThat(taken.status()).as(taken.body()).isEqualTo(201);
        assertThat(visitor().get(taken.location()).json()).isEqualTo(taken.json());
        ContestRun run =
                runs.find(contest.id(), taken.json().get("id").asLong()).orElseThrow();
        assertThat(run.entrantId()).isEqualTo(owls.id());
        assertThat(runs.sourceFiles(contest.id(), run.id()))
                .extracting(Map.Entry::getKey)
                .containsExactly("main.py");
        assertThat(team.postJson(api + "/submissions", submission()).json()).isEqualTo(taken.json());

        Map<String, Object> proxied = submission("team_id", Long.toString(owls.id()));
        assertThat(jury.postJson(api + "/submissions", proxied).status())
                .as("an author's")
                .isEqualTo(403);
        Reply byAdmin = api(account(Role.ADMIN)).postJson(api + "/submissions", proxied);
        assertThat(jury.get(byAdmin.location()).json()).isEqualTo(byAdmin.json());
        assertThat(byAdmin.json().get("team_id").asLong()).isEqualTo(owls.id());
        assertThat(juryPages.get(contest.path() + "/jury/audit").body()).contains("Submitted for a team");
    }

    @Test
    void whatWouldNotCountIsRefusedAndNotStored() {
        stage(ContestFormat.ICPC);
        Client team = api(owl);
        String bomb = Base64.getEncoder().encodeToString(TestProblems.zip(Map.of("a.py", "#".repeat(6 << 20))));
        Map<Map<String, Object>, Integer> statuses = Map.of(
                submission("team_id", Long.toString(foxes.id())), 403,
                submission("time", "2024-01-01T00:00:00Z"), 400,
                submission("id", "7"), 400,
                submission("problem_id", "Z"), 400,
                submission("language_id", "cobol"), 400,
                submission("files", List.of()), 400,
                submission("files", List.of(Map.of("data", "cHJpbnQoMSk="))), 400,
                submission("files", List.of(Map.of("data", bomb))), 413);
        statuses.forEach((body, status) -> assertThat(team.postJson(api + "/submissions", body)
                        .json()
                        .get("code")
                        .asInt())
                .as("%s", body.keySet())
                .isEqualTo(status));
        assertThat(api(account(Role.USER))
                        .postJson(api + "/submissions", submission())
                        .status())
                .isEqualTo(403);
        assertThat(jury.postJson(api + "/submissions", submission()).body()).contains("team_id");
        fixtures.at(contest, ofMinutes(301));
        assertThat(team.postJson(api + "/submissions", submission()).status()).isEqualTo(409);

        assertThat(db.sql("select count(*) from submission where contest_id = ?")
                        .param(contest.id())
                        .query(Long.class)
                        .single())
                .isEqualTo(3);
    }

    @Test
    void aTeamAsksAndReadsItsAnswerWhichNoRivalFinds() {
        stage(ContestFormat.ICPC);
        Account mole = account(Role.USER);
        Entrant moles = fixtures.team(contest, "Moles", mole);
        String path = api + "/clarifications";
        Map<String, String> question = Map.of("problem_id", "B", "text", "Is <n> odd?");
        Reply asked = api(mole).postJson(path, question);
        assertThat(asked.status()).as(asked.body()).isEqualTo(201);
        assertThat(asked.json().get("from_team_id").asLong()).isEqualTo(moles.id());
        assertThat(api(mole).postJson(path, question).json()).isEqualTo(asked.json());
        String id = asked.json().get("id").asString();

        Map<String, String> answer =
                Map.of("reply_to_id", id, "to_team_id", Long.toString(moles.id()), "text", "Always odd");
        JsonNode answered = jury.postJson(path, answer).json();
        assertThat(jury.postJson(path, answer).json()).isEqualTo(answered);
        assertThat(api(mole).get(path + "?reply_to_id=" + id).json()).containsExactly(answered);
        assertThat(signedIn(mole).get(contest.path() + "/clarifications").body())
                .contains("Always odd");
        for (Client rival : List.of(visitor(), api(owl))) {
            assertThat(rival.get(path).body() + feed(rival, "")).doesNotContain("odd");
            assertThat(rival.get(asked.location()).status()).isEqualTo(404);
        }

        Map<String, String> toAll = Map.of("reply_to_id", id, "text", "Lunch is here", "time", "2024-01-01T00:00:00Z");
        assertThat(jury.postJson(path, toAll).json())
                .isEqualTo(jury.postJson(path, toAll).json());
        assertThat(visitor().get(path).body()).containsOnlyOnce("Lunch is here").doesNotContain("odd");
        assertThat(api(mole).get(path).body()).contains("Always odd");

        assertThat(api(mole).postJson(path, Map.of("text", " ")).status()).isEqualTo(400);
        assertThat(api(mole)
                        .postJson(path, Map.of("text", "Hello", "to_team_id", "1"))
                        .status())
                .isEqualTo(400);
        assertThat(api(owl).postJson(path, Map.of("text", "Hello", "from_team_id", Long.toString(moles.id())))
                        .status())
                .isEqualTo(403);
        assertThat(jury.postJson(path, Map.of("text", "Hello", "reply_to_id", "q0"))
                        .status())
                .isEqualTo(400);
    }

    private static Map<String, Object> submission() {
        return submission("entry_point", "b.py");
    }

    private static Map<String, Object> submission(String name, Object value) {
        String zip = Base64.getEncoder().encodeToString(TestProblems.zip(Map.of("b.py", "print(3)")));
        Map<String, Object> body = new HashMap<>(
                Map.of("problem_id", "B", "language_id", "python3", "files", List.of(Map.of("data", zip))));
        body.put(name, value);
        return body;
    }
}
