package dev.gavel.site.contest.roster;

import static dev.gavel.grading.result.Verdict.AC;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class GroupsTest extends SiteTest {
    @Autowired
    private TestContests fixture;

    @Autowired
    private Entrants entrants;

    private Account teacher;
    private Account ann;
    private Account bob;
    private Client owner;
    private String group;

    @BeforeEach
    void aClassOfTwo() {
        teacher = account(Role.AUTHOR);
        ann = account(Role.USER);
        bob = account(Role.USER);
        owner = signedIn(teacher);
        group = owner.post("/groups", Map.of("name", "Class <3b>")).location();
        String sheet = "username,name\n%s,Ann\n%s,Bob".formatted(ann.username(), bob.username());
        owner.follow(owner.post(group + "/import", Map.of("text", sheet, "apply", true)));
    }

    @Test
    void theOwnerSeesEveryGradeAndAStudentOnlyTheirOwn() {
        Contest homework = admit(owner, homework(teacher));
        fixture.score(fixture.run(fixture.enter(homework, ann), "A", ofHours(1), null), 30, 40);
        fixture.run(fixture.enter(homework, bob), "A", ofHours(60), AC);
        Contest quiz = admit(owner, fixture.icpc(teacher, ofHours(1), 2));
        fixture.run(fixture.enter(quiz, ann), "A", ofMinutes(5), AC);
        Contest coming = admit(owner, fixture.icpc(teacher, ofHours(-1), 1));

        assertThat(owner.get(group + "/gradebook.csv").body().lines())
                .containsExactly(
                        "\uFEFFUsername,Name,%s (of 100),%s (of 2),%s,Average %%"
                                .formatted(homework.title(), quiz.title(), coming.title()),
                        ann.username() + ",Ann,70,1,,60",
                        bob.username() + ",Bob,90,,,90");
        Client student = signedIn(bob);
        assertThat(student.get(group).html().select(".gradebook tbody tr").eachText())
                .containsExactly("Bob " + bob.username() + " late 90 not due 90.0%");
        assertThat(student.get(homework.path() + "/results.csv").body().lines().skip(1))
                .containsExactly(bob.username() + ",,,90,90,1");
        assertThat(student.get(group + "/gradebook.csv").status()).isEqualTo(403);
        assertThat(signedIn(account(Role.AUTHOR)).get(group).status()).isEqualTo(404);

        fixture.at(quiz, ofHours(6));
        assertThat(owner.get(group + "/gradebook.csv").body().lines()).endsWith(bob.username() + ",Bob,90,,,45");
    }

    @Test
    void homeworkIsNotMissedBeforeTheStudentsOwnDeadline() {
        fixture.run(fixture.enter(admit(owner, homework(teacher)), ann), "A", ofHours(1), AC);
        Entrant excused = fixture.enter(admit(owner, homework(teacher)), ann);
        assertThat(owner.get(group + "/gradebook.csv").body().lines()).contains(ann.username() + ",Ann,100,0,50");

        entrants.setExtra(excused, ofDays(4));
        assertThat(owner.get(group + "/gradebook.csv").body().lines())
                .contains(ann.username() + ",Ann,100,,100", bob.username() + ",Bob,,,0");
        assertThat(signedIn(ann).get(group).text("td.grade")).isEqualTo("100 not due");
    }

    @Test
    void owningAGroupShowsNothingThatAnothersContestHides() {
        Account admin = account(Role.ADMIN);
        Client other = signedIn(admin);
        Contest homework = admit(other, homework(admin));
        fixture.run(fixture.enter(homework, ann), "A", ofHours(1), AC);
        Contest frozen = admit(other, fixture.icpc(admin, ofMinutes(270), 1));
        fixture.run(fixture.enter(frozen, ann), "A", ofMinutes(250), AC);

        assertThat(owner.get(group).text("tbody tr:first-child .grade")).isEqualTo("pending 0");
        assertThat(other.get(group).text("tbody tr:first-child .grade")).isEqualTo("100 1");
    }

    @Test
    void theHomePageListsWhatIsAheadByOnesOwnTimesWhileOneIsInTheGroup() {
        Contest homework = admit(owner, homework(teacher));
        Entrant excused = fixture.enter(homework, ann);
        entrants.setExtra(excused, ofDays(2));
        Contest coming = admit(owner, fixture.icpc(teacher, ofHours(-1), 0));
        admit(owner, fixture.icpc(teacher, ofDays(1), 0));

        assertThat(upcoming(ann))
                .containsExactly(
                        coming.title() + " Starts " + coming.start(),
                        homework.title() + " Due " + homework.schedule().due().plus(ofDays(2)));
        assertThat(upcoming(bob)).endsWith(homework.title() + " Late work until " + homework.end());

        owner.follow(owner.post(group + "/members/remove", Map.of("account", bob.id())));
        assertThat(upcoming(bob)).isEmpty();
        owner.follow(owner.post(group + "/members", Map.of("names", bob.username())));
        assertThat(upcoming(bob)).hasSize(2);
        assertThat(owner.follow(owner.post(group + "/name", Map.of("name", "4b")))
                        .text("h1"))
                .isEqualTo("4b");
        owner.follow(owner.post(group + "/delete", Map.of()));
        assertThat(upcoming(ann)).hasSize(1);
    }

    /** Set three days ago, due yesterday, and open for four days more. */
    private Contest homework(Account author) {
        Instant start = Instant.now().truncatedTo(ChronoUnit.SECONDS).minus(ofDays(3));
        ContestSchedule week = ContestSchedule.of(start, ofDays(7)).withDue(start.plus(ofDays(2)));
        return fixture.create(author, week, ContestScoring.of(ContestFormat.HOMEWORK), ContestPolicy.OPEN, 1);
    }

    private Contest admit(Client manager, Contest contest) {
        Map<String, Object> form = Map.of("group", group.replace("/groups/", ""), "admitted", true);
        assertThat(manager.follow(manager.post(contest.path() + "/entrants/groups", form))
                        .text("#groups"))
                .contains("Class <3b> 2 members");
        return contest;
    }

    private List<String> upcoming(Account account) {
        return signedIn(account).get("/").html().select("#agenda tr").stream()
                .map(row -> String.join(
                        " ",
                        row.select("a").text(),
                        row.expectFirst(".next-event").ownText(),
                        row.select("time").attr("datetime")))
                .toList();
    }
}
