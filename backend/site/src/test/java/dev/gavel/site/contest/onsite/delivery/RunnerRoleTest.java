package dev.gavel.site.contest.onsite.delivery;

import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.Problems;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** What a runner may not know is tried on every route by {@code WhoMaySeeWhatTest}. */
class RunnerRoleTest extends SiteTest {
    @Autowired
    private TestContests fixture;

    @Autowired
    private Contests contests;

    @Autowired
    private Problems archive;

    @Autowired
    private DeliverySettingsStore settings;

    @Test
    void aRunnerWatchesAPrivateContestAndCannotTakePart() {
        Account owner = account(Role.AUTHOR);
        Account runner = account(Role.USER);
        Contest contest = fixture.create(
                owner,
                TestContests.begun(ofHours(1)),
                ContestScoring.of(ContestFormat.ICPC),
                ContestPolicy.OPEN.withSpectators(false),
                1);
        fixture.invite(contest, runner);
        Client manager = signedIn(owner);
        assertThat(manager.get(contest.path()).html().select("#tab-balloons, #tab-printouts"))
                .isEmpty();
        assertThat(manager.get(contest.path() + "/balloons").status()).isEqualTo(404);

        Reply staff = manager.follow(manager.post(
                contest.path() + "/settings/staff", Map.of("usernames", runner.username(), "role", "RUNNER")));

        assertThat(staff.text("tbody")).contains(runner.username() + " Runner");
        Client client = signedIn(runner);
        Reply overview = client.get(contest.path());
        assertThat(overview.text("#contest-you")).contains("You are a runner").doesNotContain("Take part");
        assertThat(overview.html().select("#contest-you form")).isEmpty();
        assertThat(overview.text(".contest-tabs")).contains("Balloons").doesNotContain("Print", "Jury");
        assertThat(client.get("/")
                        .html()
                        .select("tr:contains(" + contest.title() + ") .tag")
                        .eachText())
                .containsExactly("Running", "Runner");
        assertThat(client.get(contest.path() + "/scoreboard").status()).isEqualTo(200);
        assertThat(client.post(contest.path() + "/enter", Map.of()).status()).isEqualTo(409);
        Problem problem = archive.get(fixture.problem(contest, "A").problemId());
        assertThatThrownBy(() -> fixture.receive(runner, problem, contest, Instant.now()))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void aProblemThatAnotherContestNeedsIsSealedFromARunnerToo() {
        Account owner = account(Role.AUTHOR);
        Account runner = account(Role.USER);
        Contest old = contests.setUnfrozen(fixture.icpc(owner, ofHours(9), 1), true);
        fixture.appoint(old, runner, ContestRole.RUNNER);
        ContestProblem problem = fixture.problem(old, "A");
        Client client = signedIn(runner);
        assertThat(client.get(problem.path(old)).status()).isEqualTo(200);
        assertThat(client.post(old.path() + "/virtual", Map.of()).status()).isEqualTo(409);

        fixture.add(fixture.icpc(owner, ofHours(-5), 0), archive.get(problem.problemId()));

        assertThat(client.get(problem.path(old)).status()).isEqualTo(404);
    }

    @Test
    void theSettingsAreCheckedAndACloneKeepsAllButThePrinter() {
        Account owner = account(Role.AUTHOR);
        Contest contest = fixture.icpc(owner, ofHours(9), 0);
        fixture.appoint(contest, account(Role.USER), ContestRole.RUNNER);
        Client manager = signedIn(owner);
        String page = contest.path() + "/settings/balloons-and-printing";
        Map<String, String> typed =
                new HashMap<>(Map.of("printing", "true", "paper", "LETTER", "quotaPages", "7", "jobPages", "101"));
        Reply refused = manager.post(page, typed);
        assertThat(refused.text("#jobPages-note")).contains("from 1 to 100");
        assertThat(refused.html().select("#quotaPages").val()).isEqualTo("7");
        typed.putAll(Map.of("jobPages", "3", "sitePrinter", "true"));
        assertThat(manager.post(page, typed).text(".alert-danger")).contains("Only an admin");
        typed.remove("sitePrinter");

        manager.post(page, typed);
        fixture.appoint(contest, account(Role.USER), ContestRole.RUNNER);

        var saved = new DeliverySettings(false, true, Paper.LETTER, 7, 3, false);
        assertThat(settings.of(contest.id())).isEqualTo(saved);
        settings.save(contest.id(), new DeliverySettings(false, true, Paper.LETTER, 7, 3, true));
        Map<String, String> clone = new HashMap<>();
        manager.get("/authoring/contests/new?clone=" + contest.slug())
                .html()
                .select("main form")
                .forms()
                .getFirst()
                .formData()
                .forEach(field -> clone.put(field.key(), field.value()));
        clone.putAll(Map.of("slug", unique("clone"), "start", "2030-01-01T10:00", "end", "2030-01-01T15:00"));
        manager.post("/authoring/contests/new", clone);
        assertThat(settings.of(contests.find(clone.get("slug")).orElseThrow().id()))
                .isEqualTo(saved);
    }
}
