package dev.gavel.site.contest.roster;

import static java.time.Duration.ofHours;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class MemberDetailsTest extends SiteTest {
    private static final String NAME = "Zoë Hidden";

    private final String id = unique("id");
    private final String address = unique("mail") + "@example.org";

    @Autowired
    private AccountDetails details;

    @Autowired
    private TestContests fixture;

    @Autowired
    private Entrants entrants;

    private Account pupil;
    private Account author;
    private Client teacher;
    private Client admin;
    private Contest contest;
    private String group;
    private String entrantList;

    @BeforeEach
    void makeAGroupAndAContest() {
        pupil = account(Role.USER);
        details.setName(pupil.id(), NAME);
        details.setExternalId(pupil.id(), id);
        details.setEmail(pupil.id(), address);
        details.verifyEmail(pupil.id(), address);
        author = account(Role.AUTHOR);
        teacher = signedIn(author);
        admin = signedIn(account(Role.ADMIN));
        group = teacher.post("/groups", Map.of("name", "Club")).location();
        contest = fixture.icpc(author, ofHours(1), 0);
        entrantList = contest.path() + "/entrants";
    }

    @Test
    void aUsernameAloneShowsAnAuthorNothingAndAnAdminEverything() {
        teacher.post(group + "/members", Map.of("names", pupil.username()));
        teacher.post(entrantList + "/new", Map.of("members", pupil.username()));
        admit();
        assertThat(apply(teacher, group, "username\n" + pupil.username()).status())
                .isEqualTo(302);

        for (String page : List.of(group, group + "/gradebook.csv", entrantList)) {
            assertHidden(teacher.get(page));
            assertShown(admin.get(page));
        }
        assertThat(teacher.get(entrantList + "?q=" + id).text("main")).contains("Nobody matches");
        assertShown(admin.get(entrantList + "?q=" + id));
    }

    @Test
    void whomAnAdminPutsInAGroupIsKnownToItsOwnerAndItsContestsUntilTheyLeave() {
        Account classmate = account(Role.USER);
        admin.post(group + "/members", Map.of("names", pupil.username() + " " + classmate.username()));
        fixture.enter(contest, pupil);
        assertShown(teacher.get(group));
        assertThat(teacher.get(group + "/gradebook.csv").body())
                .contains("Username,Name,External id,Email,", String.join(",", pupil.username(), NAME, id, address));
        assertThat(signedIn(classmate).get(group).body()).doesNotContain(NAME, id, address);
        assertHidden(teacher.get(entrantList));

        admit();
        assertShown(teacher.get(entrantList));

        teacher.post(group + "/members/remove", Map.of("account", pupil.id()));
        teacher.post(group + "/members", Map.of("names", pupil.username()));
        assertHidden(teacher.get(group));
        assertHidden(teacher.get(entrantList));
    }

    @Test
    void whomAnAdminEntersIsKnownToTheJuryButNotToTestersOrThePublic() {
        admin.post(entrantList + "/new", Map.of("members", pupil.username()));
        Account juror = account(Role.USER);
        Account tester = account(Role.USER);
        fixture.appoint(contest, juror, ContestRole.JURY);
        fixture.appoint(contest, tester, ContestRole.TESTER);

        assertShown(signedIn(juror).get(entrantList));
        assertThat(signedIn(tester).get(entrantList).status()).isEqualTo(403);
        assertHidden(visitor().get(contest.path() + "/results.csv"));
        assertHidden(visitor().get("/users/" + pupil.username()));
    }

    @Test
    void anAdminWhoOnlyEditsAnEntrantSharesNothing() {
        long entrant = fixture.enter(contest, pupil).id();
        Reply saved =
                admin.post(entrantList + "/" + entrant, Map.of("members", pupil.username(), "affiliation", "KTH"));
        assertThat(saved.status()).isEqualTo(302);
        assertHidden(teacher.get(entrantList));
    }

    @Test
    void pressingEnterSharesWithTheJuryAndSubmittingAloneDoesNot() {
        entrants.enterBySubmitting(contest.id(), pupil.asViewer());
        assertHidden(teacher.get(entrantList));

        Contest other = fixture.icpc(author, ofHours(1), 0);
        assertThat(signedIn(pupil).get(other.path()).text("#shares-details")).contains("jury");
        assertThat(signedIn(account(Role.USER)).get(other.path()).body())
                .contains(other.path() + "/enter")
                .doesNotContain("shares-details");
        signedIn(pupil).post(other.path() + "/enter", Map.of());
        assertShown(teacher.get(other.path() + "/entrants"));
    }

    @Test
    void anAuthorsListFindsWhomItKnowsTwoThingsOf() {
        assertThat(apply(teacher, group, "Student,SIS User ID\n\"HIDDEN, Zoe\"," + id)
                        .status())
                .isEqualTo(302);
        assertThat(teacher.get(group).text(".gradebook")).contains(pupil.username(), id, address);

        assertThat(apply(teacher, entrantList, "student id,email\n" + id + "," + address)
                        .status())
                .isEqualTo(302);
        assertShown(teacher.get(entrantList));
    }

    @Test
    void anAuthorsPreviewAnswersARightGuessAsItDoesAWrongOne() {
        for (String sheet : List.of(
                "student id\n%1$s",
                "email\n%2$s",
                "name,student id\nSome Body,%1$s",
                "username,student id,email\n" + pupil.username() + ",%1$s,%2$s",
                "username,student id,email\n" + account(Role.USER).username() + ",%1$s,%2$s",
                "Student,SIS User ID,SIS Login ID\nSome Body,%1$s," + pupil.username())) {
            String right = preview(sheet.formatted(id, address));
            String wrong = preview(sheet.formatted("wrong-id", "wrong@example.org"));
            assertThat(right.replace(id, "wrong-id").replace(address, "wrong@example.org"))
                    .isNotEmpty()
                    .isEqualTo(wrong);
        }
    }

    @Test
    void anAuthorCanNeitherTryEveryNumberNorWriteDetails() {
        Account blank = account(Role.USER);
        apply(teacher, group, "username,name,student id,email\n" + blank.username() + ",A B,x" + id + ",x" + address);
        assertThat(details.of(blank.id()).summary()).isEmpty();

        String guesses = IntStream.range(0, 2_100)
                .mapToObj(i -> NAME + ",guess" + i)
                .collect(joining("\n", "name,student id\n", "\n" + NAME + "," + id));
        Reply refused = teacher.post(group + "/import", Map.of("text", guesses));
        assertThat(refused.status()).isEqualTo(429);
        assertThat(refused.body()).doesNotContain(pupil.username());
        // Several, since turns come back meanwhile.
        Map<String, String> right = Map.of("text", "name,student id\n" + NAME + "," + id);
        assertThat(IntStream.range(0, 100)
                        .anyMatch(_ -> teacher.post(group + "/import", right).status() == 429))
                .isTrue();
    }

    @Test
    void aNameWithoutLettersIsNoSecondDetail() {
        details.setName(pupil.id(), "…");
        assertThat(preview("student id\n" + id)).contains("No account").doesNotContain(pupil.username());
    }

    @Test
    void whoeverRegisteredALoginIsNotListedUnderItsNameUntilSomeoneVouches() {
        String list = "Student,SIS Login ID\nZoë Hidden Roe," + pupil.username();
        apply(admin, group, list);
        assertHidden(teacher.get(group));
        apply(teacher, group, list);
        assertThat(signedIn(pupil).get(group).body()).contains(NAME).doesNotContain("Hidden Roe");

        String vouched = teacher.post(group + "/import", Map.of("text", list))
                .html()
                .select("#vouched")
                .val();
        teacher.post(group + "/import", Map.of("text", list, "apply", true, "vouched", vouched));
        assertThat(teacher.get(group).body()).contains("Hidden Roe").doesNotContain(id, address);
    }

    @Test
    void aGroupsExportsEnterAContestUnderUsernames() {
        admin.post(group + "/members", Map.of("names", pupil.username()));
        String list = teacher.post("/lists/new", Map.of("title", "Plan", "audience", "DRAFT"))
                .location();
        for (String export :
                List.of(group + "/gradebook.csv", list + "/grid.csv?group=" + group.substring("/groups/".length()))) {
            String sheet = teacher.get(export).body();
            assertThat(sheet).contains(NAME);
            assertThat(apply(teacher, entrantList, sheet).status()).isEqualTo(302);
            assertThat(entrants.of(contest.id())).map(Entrant::name).containsExactly(pupil.username());
        }
    }

    @Test
    void aMembersPagesAreTranslated() {
        Client member = signedIn(pupil).header("Accept-Language", PseudoLanguage.TAG);
        String[] own = {pupil.username(), author.username(), NAME, "Club", contest.title()};
        assertThat(PseudoLanguage.escaped(member.get("/groups").body(), own)).isEmpty();
        assertThat(PseudoLanguage.escaped(member.get(group).body(), own)).isEmpty();
        teacher.post(group + "/members", Map.of("names", pupil.username()));
        admit();
        assertThat(PseudoLanguage.escaped(member.get("/groups").body(), own)).isEmpty();
        assertThat(PseudoLanguage.escaped(member.get(group).body(), own)).isEmpty();
    }

    private void admit() {
        teacher.post(entrantList + "/groups", Map.of("group", group.substring("/groups/".length()), "admitted", true));
    }

    private String preview(String sheet) {
        return teacher.post(group + "/import", Map.of("text", sheet)).text("#preview");
    }

    private static Reply apply(Client who, String target, String sheet) {
        return who.post(target + "/import", Map.of("text", sheet, "apply", true));
    }

    private void assertShown(Reply page) {
        assertThat(page.body()).contains(pupil.username(), NAME, id, address);
    }

    private void assertHidden(Reply page) {
        assertThat(page.body()).contains(pupil.username()).doesNotContain(NAME, id, address);
    }
}
