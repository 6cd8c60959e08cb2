package dev.gavel.site.contest.settings;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.Problems;
import dev.gavel.site.submission.FeedbackLevel;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ContestSettingsTest extends SiteTest {
    private static final String NEW = "/authoring/contests/new";

    @Autowired
    private TestContests fixture;

    @Autowired
    private TestProblems problems;

    @Autowired
    private Contests contests;

    @Autowired
    private Problems archive;

    @Autowired
    private ContestProblems contestProblems;

    @Autowired
    private ContestStaff staff;

    @Autowired
    private AuditLog audit;

    private Account owner;
    private Client client;

    @BeforeEach
    void signIn() {
        owner = account(Role.AUTHOR);
        client = signedIn(owner);
    }

    @Test
    void nowInWarsawIsNowAndSavingAgainMovesNothing() {
        Instant before = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        String title = unique("Żółta Kaczka ");
        Reply made = send(
                NEW,
                Map.of(
                        "title",
                        title,
                        "zone",
                        "Europe/Warsaw",
                        "startNow",
                        "true",
                        "end",
                        inWarsaw(before.plus(ofHours(5))),
                        "freeze",
                        "60"));

        assertThat(made.location()).matches("/contests/zo.*ta-kaczka-\\d+/settings/problems");
        Contest contest = contests.find(made.location().split("/", -1)[2]).orElseThrow();
        assertThat(contest.start()).isBetween(before, Instant.now());
        assertThat(contest.schedule().freeze()).isEqualTo(contest.end().minus(ofHours(1)));

        Contest odd = contests.reschedule(
                contest,
                times -> times.extendedBy(Duration.ofSeconds(7), before).withFreeze(before.plusSeconds(1001)));
        assertThat(send(contest.path() + "/settings", Map.of()).status()).isEqualTo(302);
        assertThat(contests.get(contest.id())).isEqualTo(odd);
    }

    @Test
    void aTimeThatTheClocksSkipIsRefusedAndOneThatComesTwiceIsAskedAbout() {
        String slug = unique("autumn");
        var typed = new HashMap<>(Map.of(
                "title",
                "Autumn <b>",
                "slug",
                slug,
                "zone",
                "Europe/Warsaw",
                "start",
                "2027-03-28T02:30",
                "end",
                "2027-10-31T12:00"));
        Reply skipped = send(NEW, typed);
        assertThat(skipped.text("#start-note")).contains("does not exist in Europe/Warsaw");
        assertThat(skipped.html().select("#title").val()).isEqualTo("Autumn <b>");

        typed.put("start", "2027-10-31T02:30");
        Reply twice = send(NEW, typed);
        assertThat(twice.text("#start-note")).contains("Which of the two");
        assertThat(twice.html().select("[name=startOffset] option").eachAttr("value"))
                .containsExactly("", "+02:00", "+01:00");

        typed.put("startOffset", "+01:00");
        send(NEW, typed);
        Contest contest = contests.find(slug).orElseThrow();
        assertThat(contest.start()).isEqualTo("2027-10-31T01:30:00Z");

        assertThat(send(contest.path() + "/settings", Map.of()).status()).isEqualTo(302);
        assertThat(contests.get(contest.id()).start()).isEqualTo("2027-10-31T01:30:00Z");
        send(contest.path() + "/settings", Map.of("startOffset", "+02:00"));
        assertThat(contests.get(contest.id()).start()).isEqualTo("2027-10-31T00:30:00Z");
    }

    @Test
    void aContestImportedAtAFixedOffsetKeepsItsTimesWhenSaved() {
        Instant start = Instant.parse("2024-04-18T09:48:30Z");
        var times = new ContestSchedule(start, start.plus(ofHours(5)), ZoneId.of("+02:00"), null, null, null);
        Contest contest = fixture.create(owner, times, ContestScoring.of(ContestFormat.ICPC), ContestPolicy.OPEN, 0);

        assertThat(client.follow(send(contest.path() + "/settings", Map.of())).text("#zone [selected]"))
                .isEqualTo("UTC+02:00");
        assertThat(contests.get(contest.id()).schedule()).isEqualTo(times);
    }

    @Test
    void eachFaultIsNamedAtItsField() {
        Contest contest = fixture.icpc(owner, ofHours(-1), 0);
        Map<String, Map<String, String>> faults = Map.of(
                "title", Map.of("title", " \0 "),
                "zone", Map.of("zone", "Mars/Olympus"),
                "start", Map.of("start", "+99999-01-01T00:00"),
                "end", Map.of("end", "2001-01-01T00:00"),
                "due", Map.of("format", "HOMEWORK"),
                "freeze", Map.of("freeze", "301"),
                "window", Map.of("window", "99999999999999999999"),
                "penalty", Map.of("penalty", "-1"),
                "code", Map.of("admission", "CODE"),
                "languages", Map.of("languages", "cobol"));

        faults.forEach((field, typed) -> assertThat(send(contest.path() + "/settings", typed)
                        .html()
                        .select(".invalid-feedback")
                        .eachAttr("id"))
                .containsExactly(field + "-note"));

        assertThat(contests.get(contest.id())).isEqualTo(contest);
        assertThat(send(
                                NEW,
                                Map.of(
                                        "title",
                                        "T",
                                        "slug",
                                        contest.slug(),
                                        "zone",
                                        "UTC",
                                        "startNow",
                                        "true",
                                        "end",
                                        inWarsaw(Instant.now().plus(ofHours(1)))))
                        .text("#slug-note"))
                .contains("Another contest");
    }

    @Test
    void aFormNeitherUndoesAnExtensionNorLiftsTheFreeze() {
        Contest contest = fixture.icpc(owner, ofMinutes(270), 1);
        fixture.run(fixture.enter(contest, account(Role.USER)), "A", ofMinutes(250), Verdict.AC);
        String path = contest.path() + "/settings";
        Map<String, String> stale = fields(path);
        Contest longer = contests.reschedule(contest, times -> times.extendedBy(ofMinutes(30), Instant.now()));

        assertThat(client.post(path, stale).text(".alert-danger")).contains("Someone has changed the times");
        assertThat(send(path, Map.of("freeze", "60")).text(".alert-danger")).contains("The freeze cannot move");
        assertThat(contests.get(contest.id())).isEqualTo(longer);

        send(path, Map.of("penalty", "5"));
        assertThat(audit.page(contest.id(), new Paging(1, 5)).items())
                .map(AuditLog.Entry::detail)
                .containsExactly("penalty: 20 → 5");

        send(
                path,
                Map.of(
                        "end",
                        ZonedTimeField.of(longer.end().plus(ofHours(1)), ZoneId.of("UTC"))
                                .text()));
        ContestSchedule times = contests.get(contest.id()).schedule();
        assertThat(times.end()).isAfter(longer.end());
        assertThat(times.freeze()).isEqualTo(contest.schedule().freeze());
    }

    @Test
    void takesOnlyProblemsThatArePublicOrOnesOwn() {
        Contest contest = fixture.icpc(owner, ofHours(1), 1);
        String path = contest.path() + "/settings/problems";
        Problem open = problems.publish(TestProblems.files());
        Problem others = problems.hidden(TestProblems.files(), account(Role.AUTHOR));

        assertThat(client.post(path + "/add", Map.of("problems", open.slug() + " " + others.slug()))
                        .text("#problems-note"))
                .contains("No problem that is public or yours", others.slug());
        assertThat(contestProblems.of(contest.id())).hasSize(1);
        client.post(path + "/add", Map.of("problems", open.slug()));
        ContestProblem a = fixture.problem(contest, "A");
        ContestProblem b = fixture.problem(contest, "B");
        assertThat(contestProblems.entrusted(b)).isFalse();

        assertThat(send(path, Map.of("label" + a.id(), "b")).text(".invalid-feedback"))
                .contains("Another problem has this label");
        client.follow(send(
                path,
                Map.of(
                        "label" + a.id(),
                        "b",
                        "label" + b.id(),
                        "A",
                        "points" + b.id(),
                        "7,5",
                        "colour" + b.id(),
                        "#ABCDEF")));
        assertThat(fixture.problem(contest, "A"))
                .isEqualTo(new ContestProblem(
                        b.id(),
                        open.id(),
                        open.slug(),
                        open.title(),
                        b.titles(),
                        null,
                        "A",
                        "#abcdef",
                        "light blue",
                        new BigDecimal("7.5"),
                        false));

        fixture.run(fixture.ghost(contest, "Casper"), "A", ofMinutes(1), Verdict.WA);
        assertThat(client.follow(client.post(path + "/" + b.id() + "/remove", Map.of()))
                        .text(".alert"))
                .contains("Withdraw it");
        client.post(path + "/" + a.id() + "/remove", Map.of());
        assertThat(contestProblems.of(contest.id())).map(ContestProblem::id).containsExactly(b.id());
    }

    @Test
    void aCloneHasTheProblemsAndStaffButNoEntrantsAndCanBeDeleted() {
        Contest original = fixture.create(
                owner,
                TestContests.begun(ofHours(9)),
                new ContestScoring(ContestFormat.ICPC, 7, 10),
                ContestPolicy.OPEN,
                2);
        Account juror = account(Role.USER);
        Account ann = account(Role.USER);
        fixture.run(fixture.enter(original, ann), "A", ofMinutes(1), Verdict.AC);
        String staffPage = original.path() + "/settings/staff";
        assertThat(client.post(staffPage, Map.of("usernames", ann.username(), "role", "JURY"))
                        .text("#usernames-note"))
                .contains("has entered");
        client.post(staffPage, Map.of("usernames", juror.username(), "role", "JURY"));
        client.post(original.path() + "/settings/awards/medals", Map.of("silver", "4"));
        client.post(original.path() + "/settings/teams", Map.of("allowed", "true", "largest", "5"));
        String slug = unique("clone");

        var typed = fields(NEW + "?clone=" + original.slug());
        typed.putAll(Map.of("slug", slug, "start", "2030-01-01T10:00", "end", "2030-01-01T15:00"));
        client.post(NEW, typed);

        Contest clone = contests.find(slug).orElseThrow();
        assertThat(clone.scoring()).isEqualTo(original.scoring());
        assertThat(client.get(clone.path() + "/settings/awards")
                        .html()
                        .select("#silver")
                        .val())
                .isEqualTo("4");
        assertThat(client.get(clone.path() + "/settings/teams")
                        .html()
                        .select("#largest")
                        .val())
                .isEqualTo("5");
        assertThat(clone.schedule().freeze()).isEqualTo("2030-01-01T14:00:00Z");
        assertThat(contestProblems.of(clone.id()))
                .map(ContestProblem::slug)
                .containsExactly(
                        fixture.problem(original, "A").slug(),
                        fixture.problem(original, "B").slug());
        assertThat(staff.of(clone.id()))
                .containsExactly(new ContestStaff.Member(juror.id(), juror.username(), ContestRole.JURY));
        assertThat(signedIn(ann).get(clone.path()).text("#contest-you")).contains("Take part");

        fixture.enter(clone, ann);
        assertThat(client.post(original.path() + "/settings/delete", Map.of()).status())
                .isEqualTo(409);
        client.post(clone.path() + "/settings/delete", Map.of());
        assertThat(contests.find(slug)).isEmpty();
    }

    @Test
    void aNewContestTellsItsEntrantsWhatItsRulesCallFor() {
        assertThat(created(Map.of()).policy().feedback()).isEqualTo(FeedbackLevel.VERDICT);
        assertThat(created(Map.of("format", "IOI", "feedback", "")).policy().feedback())
                .isEqualTo(FeedbackLevel.GROUPS);
        assertThat(created(Map.of("feedback", "FULL")).policy().feedback()).isEqualTo(FeedbackLevel.FULL);
    }

    @Test
    void refusesSettingsThatCouldNotWork() {
        Contest contest = fixture.icpc(owner, ofHours(3), 1);
        fixture.run(fixture.enter(contest, account(Role.USER)), "A", ofHours(2), Verdict.AC);
        String path = contest.path() + "/settings";
        String table = "|a".repeat(1000) + "|\n" + "|-".repeat(1000) + "|\n" + "|x\n".repeat(1001);
        String early = ZonedTimeField.of(contest.start().plus(ofHours(1)), ZoneId.of("UTC"))
                .text();

        assertThat(send(path, Map.of("rated", "true", "spectators", "")).text("#rated-note"))
                .contains("allows spectators");
        assertThat(send(path, Map.of("description", table)).text("#description-note"))
                .contains("table cells");
        assertThat(send(path, Map.of("end", early, "freeze", "")).text(".alert-danger"))
                .contains("out of their time");
        assertThat(contests.get(contest.id())).isEqualTo(contest);
    }

    @Test
    void rulesThatCountPointsTakeNoProblemWhereLowerIsBetter() {
        var files = new HashMap<>(TestProblems.files());
        files.put("problem.yaml", "name: Tour\ntype: scoring\ngrading:\n  objective: min\n");
        var slug = Map.of("problems", problems.hidden(files, owner).slug());
        Contest ioi = fixture.create(
                owner, TestContests.begun(ofHours(-1)), ContestScoring.of(ContestFormat.IOI), ContestPolicy.OPEN, 0);
        assertThat(client.post(ioi.path() + "/settings/problems/add", slug).text("#problems-note"))
                .contains("lower score is better");

        Contest icpc = fixture.icpc(owner, ofHours(-1), 0);
        client.post(icpc.path() + "/settings/problems/add", slug);
        assertThat(send(icpc.path() + "/settings", Map.of("format", "BEST")).text(".alert-danger"))
                .contains("lower score is better");
    }

    @Test
    void namesAProblemThatTakesNoneOfTheContestsLanguages() {
        var files = new HashMap<>(TestProblems.files());
        files.put(
                "problem.yaml",
                "problem_format_version: 2025-09\nname: Sum\nlanguages: [c]\nlimits:\n  time_limit: 1\n");
        Contest contest = fixture.icpc(owner, ofHours(-1), 1);
        fixture.add(contest, problems.hidden(files, owner));
        send(contest.path() + "/settings", Map.of("languages", "python"));
        assertThat(client.get(contest.path() + "/settings/problems").text(".problem-note"))
                .startsWith("B: Not open to any");
    }

    @Test
    void aClonesHiddenProblemsAreSealedInTheOldContestUntilTheCloneIsOver() {
        Contest old = contests.setUnfrozen(fixture.icpc(owner, ofHours(9), 1), true);
        Account veteran = account(Role.USER);
        fixture.enter(old, veteran);
        client.post(old.path() + "/clarifications", Map.of("problem", "A", "text", "Mind the overflow"));
        ContestProblem problem = fixture.problem(old, "A");
        Client newcomer = signedIn(account(Role.USER));
        assertThat(newcomer.get(old.path() + "/clarifications").body()).contains("Mind the overflow");

        var typed = fields(NEW + "?clone=" + old.slug());
        typed.putAll(Map.of("slug", unique("clone"), "start", "2040-01-01T10:00", "end", "2040-01-01T15:00"));
        assertThat(client.follow(client.post(NEW, typed)).text(".problem-note"))
                .isEqualTo("A: Also in " + old.title() + ", whose entrants and staff can still read the statements.");
        assertThat(client.get(old.path() + "/settings/problems").text(".problem-note"))
                .contains("Sealed here");

        String inArchive = "/problems/" + problem.slug();
        assertThat(List.of(problem.path(old), inArchive, inArchive + "/samples/1.in", "/api/v1" + inArchive))
                .allMatch(path -> newcomer.get(path).status() == 404
                        && visitor().get(path).status() == 404);
        assertThat(newcomer.get(old.path()).text(".contest-problems")).contains("Sealed");
        assertThat(newcomer.get(old.path() + "/clarifications").body()).doesNotContain("Mind the overflow");
        assertThat(newcomer.post(old.path() + "/virtual", Map.of()).status()).isEqualTo(409);
        assertThat(signedIn(veteran).get(problem.path(old)).status()).isEqualTo(200);

        // Practice in the old one would give away what the new one's feedback holds back.
        Contest clone = fixture.at(contests.find(typed.get("slug")).orElseThrow(), ofHours(1));
        fixture.enter(clone, veteran);
        assertThat(fixture.receive(veteran, archive.get(problem.problemId()), old, Instant.now())
                        .placement()
                        .contestId())
                .isEqualTo(clone.id());

        fixture.at(clone, ofHours(6));
        assertThat(newcomer.get(problem.path(old)).status()).isEqualTo(200);
    }

    @Test
    void removingAProblemKeepsItsClarificationsAndWhatWasTypedForTheOthers() {
        Contest contest = fixture.icpc(owner, ofHours(-1), 2);
        String clarifications = contest.path() + "/clarifications";
        client.post(clarifications, Map.of("problem", "A", "text", "Mind the overflow"));
        ContestProblem a = fixture.problem(contest, "A");
        String path = contest.path() + "/settings/problems";
        var typed = fields(path);
        typed.put("label" + fixture.problem(contest, "B").id(), "A");
        typed.put("label" + a.id(), "A");
        long kept = fixture.problem(contest, "B").id();

        client.post(path + "/" + a.id() + "/remove", typed);

        assertThat(fixture.problem(contest, "A").id()).isEqualTo(kept);
        assertThat(client.get(clarifications).text("main"))
                .contains(a.title() + " Problem removed", "Mind the overflow");
        assertThat(visitor().get(clarifications).body()).doesNotContain("Mind the overflow");
        client.post(clarifications, Map.of("problem", "A", "text", "And the sign"));
        client.post(contest.path() + "/settings/delete", Map.of());
        assertThat(contests.find(contest.slug())).isEmpty();
    }

    private Contest created(Map<String, String> choices) {
        var typed = new HashMap<>(choices);
        typed.putAll(Map.of(
                "title",
                "New",
                "slug",
                unique("new"),
                "zone",
                "UTC",
                "start",
                "2040-01-01T10:00",
                "end",
                "2040-01-01T15:00"));
        send(NEW, typed);
        return contests.find(typed.get("slug")).orElseThrow();
    }

    /** Sends the page's form as a browser would, with these changes. */
    private Reply send(String path, Map<String, String> changes) {
        Map<String, String> typed = fields(path);
        typed.putAll(changes);
        return client.post(path, typed);
    }

    private Map<String, String> fields(String path) {
        Map<String, String> typed = new HashMap<>();
        ((FormElement) client.get(path).html().expectFirst("main form"))
                .formData()
                .forEach(field -> typed.put(field.key(), field.value()));
        return typed;
    }

    private static String inWarsaw(Instant moment) {
        // It may fall in the hour that comes twice; a day later it is not.
        ZoneId zone = ZoneId.of("Europe/Warsaw");
        ZonedTimeField time = ZonedTimeField.of(moment, zone);
        return (time.offset().isEmpty() ? time : ZonedTimeField.of(moment.plus(ofHours(24)), zone)).text();
    }
}
