package dev.gavel.site.account.privacy;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.Problems;
import dev.gavel.site.submission.FeedbackLevel;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DataDownloadTest extends PersonalDataSiteTest {

    static final String DOWNLOAD = "/settings/data/download";
    /** Passes the sample, and prints the secret test's input. */
    private static final String ECHO = "line = input(); print(3 if line == '1 2' else line)";

    @Autowired
    AccountDetails details;

    @Autowired
    Problems storedProblems;

    @Test
    void itHoldsWhatIsTheirsAndOnlyWhatTheyMayKnow() throws Exception {
        Account person = account(Role.AUTHOR);
        Account teammate = account(Role.USER);
        Client pages = signedIn(person);
        details.editBy(admin.asViewer(), person, "Zoë Writer", "zoe@example.org", unique("S"));
        String token = pages.post("/settings/tokens", Map.of("name", "laptop"))
                .html()
                .select("#new-token")
                .val();
        Contest contest = contests.create(
                admin,
                TestContests.begun(ofMinutes(270)),
                ContestScoring.of(ContestFormat.ICPC),
                ContestPolicy.OPEN.withFeedback(FeedbackLevel.VERDICT),
                1);
        contests.team(contest, "The Beavers", person, teammate);
        contests.invite(contest, person, teammate);
        long inContest = judged(api(person), slug(contest, "A"), ECHO);
        long teammates = judged(api(teammate), slug(contest, "A"), SOLUTION);
        done(pages.post(contest.path() + "/clarifications", Map.of("text", "My question")));
        done(signedIn(teammate).post(contest.path() + "/clarifications", Map.of("text", "Not mine")));
        Problem own = problems.hidden(TestProblems.files(), person);
        long onOwnProblem = judged(api(person), own.slug(), ECHO);
        assertThat(api(person).get("/api/v1/submissions/" + onOwnProblem).body())
                .contains("31337 11111");
        Problem withdrawn = problems.publish(TestProblems.files());
        long hidden = contests.send(person, withdrawn, null, Instant.now(), Verdict.AC);
        storedProblems.setPublished(withdrawn, false);

        Map<String, String> files = zip(pages, DOWNLOAD);

        assertThat(files.get("README.txt")).contains(person.username(), "\nsubmissions/");
        assertThat(json(files, "account.json").path("name").asString()).isEqualTo("Zoë Writer");
        assertThat(json(files, "account/api-tokens.json").at("/0/name").asString())
                .isEqualTo("laptop");
        assertThat(json(files, "account/activity.json").at("/0/at").asString()).endsWith("Z");
        assertThat(json(files, "account/sessions.json")).hasSize(1);
        assertThat(json(files, "contests/entries.json").at("/0/name").asString())
                .isEqualTo("The Beavers");
        assertThat(json(files, "contests/clarifications.json"))
                .map(it -> it.path("question").asString())
                .containsExactly("My question");
        assertThat(json(files, "groups.json").at("/0/groupName").asString()).isEqualTo("Class");
        assertThat(files.get("submissions/" + inContest + "/source/main.py")).isEqualTo(ECHO);
        assertThat(json(files, "submissions/" + inContest + "/result.json"))
                .isEqualTo(api(person).get("/api/v1/submissions/" + inContest).json());
        assertThat(json(files, "submissions/" + inContest + "/result.json").path("tests"))
                .isEmpty();
        assertThat(json(files, "submissions/" + onOwnProblem + "/result.json").path("tests"))
                .hasSize(2);
        assertThat(json(files, "submissions/" + hidden + "/result.json").propertyNames())
                .containsExactlyInAnyOrder("id", "language", "submittedAt");
        assertThat(files).containsKey("submissions/" + hidden + "/source/main.py");
        assertThat(token).startsWith("gavel_");
        assertThat(files.toString())
                .doesNotContain("31337 11111", "42448", "argon2", token, RandomSecrets.hash(token))
                .doesNotContain("submissions/" + teammates + "/", teammate.username());

        assertThat(zip(adminPages, "/admin/users/" + person.id() + "/data")).isEqualTo(files);
        assertThat(adminPages.get("/admin/audit?q=" + person.username()).text("main"))
                .contains("Downloaded an account's data");
        assertThat(pages.get("/admin/users/" + teammate.id() + "/data").status())
                .isEqualTo(403);
    }

    @Test
    void itIsInTheReadersLanguageAndLimited() throws Exception {
        Account person = account(Role.USER);
        Client pages = signedIn(person).header("Accept-Language", PseudoLanguage.TAG);
        assertThat(PseudoLanguage.escaped(
                        pages.get("/settings/data").html().select("main").outerHtml(), person.username()))
                .isEmpty();

        pages.header("Accept-Language", "ru");
        for (int i = 0; i < 10; i++)
            assertThat(zip(pages, DOWNLOAD).get("README.txt")).startsWith("Данные");
        Reply refused = pages.header("Accept", "text/html").get(DOWNLOAD);
        assertThat(refused.status()).isEqualTo(429);
        assertThat(refused.body()).contains("10 раз в час");
    }

    private static JsonNode json(Map<String, String> files, String path) {
        assertThat(files).containsKey(path);
        return JsonMapper.shared().readTree(files.get(path));
    }
}
