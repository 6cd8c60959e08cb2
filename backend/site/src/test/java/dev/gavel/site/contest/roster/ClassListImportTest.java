package dev.gavel.site.contest.roster;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.time.Duration.ofHours;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;

/** An admin's imports of lists that have no usernames for Gavel. In them, # stands for a number of the test's own. */
class ClassListImportTest extends SiteTest {
    private static final String SITE = "/admin/users/import";
    private static final String MOODLE = "First name,Last name,ID number,Email address\n";
    private static final AtomicInteger NUMBERS = new AtomicInteger(731_000);

    private final String number = String.valueOf(NUMBERS.incrementAndGet());

    @Autowired
    private Accounts accounts;

    @Autowired
    private AccountDetails details;

    @Autowired
    private TestContests fixture;

    @Autowired
    private Entrants entrants;

    private Account admin;
    private Client client;

    @BeforeEach
    void signIn() {
        admin = account(Role.ADMIN);
        client = signedIn(admin);
    }

    @Test
    void aCanvasListEntersAContestUnderUsernamesThatShowNothingPrivate() {
        Contest contest = fixture.icpc(admin, ofHours(1), 0);
        String path = contest.path() + "/entrants/import";
        String list = ClassListFormatTest.CANVAS.replace("zn#", "zn-of-canvas");

        List<String> made = usernames(apply(path, list));

        assertThat(made)
                .satisfiesExactly(
                        login -> assertThat(login).isEqualTo("zn-of-canvas"),
                        ofAddress -> assertThat(ofAddress).matches("mking\\d*"),
                        ofId -> assertThat(ofId).matches("wangxiaoming\\d*"));
        assertThat(of(made.get(1)))
                .isEqualTo(new PersonalDetails(
                        "Martin Luther King, Jr.", own("king#@example.org"), false, own("00#2"), null));
        assertThat(entrants.of(contest.id())).map(Entrant::name).isEqualTo(made);
        for (String page : List.of(
                contest.path() + "/scoreboard",
                contest.path() + "/results.csv",
                "/api" + contest.path() + "/teams",
                "/users/" + made.get(1))) {
            Reply seen = visitor().get(page);
            assertThat(seen.status()).as(page).isEqualTo(200);
            assertThat(seen.body()).as(page).doesNotContain("Núñez", "Luther", "王", number);
        }
        assertThat(client.get("/admin/audit").body()).doesNotContain("Núñez", "Luther", number);
        assertThat(client.get(contest.path() + "/entrants").text("#entrants")).contains("Zoë Núñez", own("00#1"));

        assertThat(client.follow(apply(path, list)).text(".alert")).contains("had an account already");
        assertThat(entrants.of(contest.id())).hasSize(3);
    }

    @Test
    void blackboardsFileIsUploadedAsItIs() {
        byte[] file = own("\uFEFFLast Name\tFirst Name\tUsername\tStudent ID\r\nЖуков\tЮрий\t#\t#\r\n")
                .getBytes(UTF_16LE);
        Reply preview = client.upload(SITE, "file", "gc.xls", file);
        assertThat(preview.text("#format")).contains("Blackboard");
        assertThat(preview.text("#preview tbody")).containsPattern("^2 yzhukov\\d* New .* Юрий Жуков " + number);
    }

    @Test
    void aListOfAddressesMakesNoTwinsEvenAfterAnOwnerHasChangedTheirs() {
        String list = "email\nfirst.twin#@example.org\ns#@example.org\n";
        List<String> made = usernames(apply(SITE, list));
        assertThat(made)
                .satisfiesExactly(
                        name -> assertThat(name).matches("ftwin\\d{0,3}"),
                        name -> assertThat(name).matches("user\\d{0,3}"));
        details.setEmail(id(made.getFirst()), own("private#@example.org"));

        assertThat(preview(list.toUpperCase(Locale.ROOT)).text("#preview h2")).contains("0 new accounts");
        apply(SITE, list);
        assertThat(of(made.getFirst()).email()).isEqualTo(own("private#@example.org"));
    }

    @Test
    void twoImportsAtOnceMakeEachPersonOnce() {
        String list = IntStream.range(0, 40)
                .mapToObj(i -> "Same,Moment,,p" + i + "-#@example.org")
                .collect(joining("\n", MOODLE, ""));
        Client other = signedIn(account(Role.ADMIN));
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var second = CompletableFuture.supplyAsync(
                    () -> other.post(SITE, Map.of("text", own(list), "apply", true)), threads);
            assertThat(List.of(apply(SITE, list).status(), second.join().status()))
                    .containsExactlyInAnyOrder(200, 302);
        }
        assertThat(count("%-#@example.org")).isEqualTo(40);
    }

    @Test
    void neitherAMadeUsernameNorATypedAddressJoinsAnAccountButAVerifiedOneDoes() {
        Account namesake = accounts.create("qsquatter", null, Role.USER);
        details.setEmail(namesake.id(), own("typed#@example.org"));
        Account verified = verified("verified#@example.org");
        details.setName(verified.id(), "Own Choice");

        List<String> made = usernames(
                apply(SITE, MOODLE + "Quinn,Squatter,a#,typed#@example.org\nV,V,b#,VERIFIED#@example.org\nA,Dmin,c#,"));

        assertThat(made)
                .satisfiesExactly(
                        name -> assertThat(name).isEqualTo("qsquatter2"),
                        name -> assertThat(name).matches("user\\d{0,3}"));
        assertThat(details.of(namesake.id()).externalId()).isNull();
        assertThat(details.of(verified.id()))
                .isEqualTo(new PersonalDetails("Own Choice", own("verified#@example.org"), true, own("b#"), null));
    }

    @Test
    void aLoginThatSomeoneWithAnotherIdHasIsNotThatPerson() {
        Account holder = account(Role.USER);
        details.setExternalId(holder.id(), own("held#"));
        String list = "Student,SIS User ID,SIS Login ID\n\"Login, Other\",new#," + holder.username();

        assertThat(usernames(apply(SITE, list))).singleElement().asString().startsWith("ologin");
        assertThat(preview(list).text("#preview h2")).contains("0 new accounts");
    }

    @Test
    void aLoginAloneFindsAnAccountUnlessItsNameIsAnothers() {
        Account holder = account(Role.USER);
        details.setName(holder.id(), "John A. Smith");
        String list = "Student,SIS User ID,SIS Login ID\n\"Smith, %s\",#," + holder.username();

        assertThat(errors(list.formatted("Jane"))).singleElement().asString().contains("is called “John A. Smith”");
        assertThat(preview(list.formatted("John")).text("#by-login")).contains("1 account", holder.username());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Student,SIS User ID,Email,SIS Login ID", "name,student id,email,username"})
    void whoeverRegisteredALoginGetsItsDetailsOnlyIfTheAdminVouches(String headings) {
        Account registered = account(Role.USER);
        Account made = accounts.createBy(admin.asViewer(), unique("made"), null, Role.USER);
        String imported = unique("imported");
        apply(SITE, "username\n" + imported);
        String late = unique("late");
        String list = headings
                + "\nKim Roe,a#,a#@example.org,%s\nBo Li,b#,,%s\nCy Ng,c#,,%s\nDi Fa,d#,,%s"
                        .formatted(registered.username(), made.username(), imported, late);
        String vouched = preview(list).html().select("#vouched").val();
        assertThat(vouched).isEqualTo(registered.username());
        accounts.create(late, null, Role.USER);

        apply(SITE, list);
        assertThat(details.of(registered.id())).isEqualTo(PersonalDetails.NONE);
        assertThat(details.listedEmail(registered.id())).isEmpty();
        assertThat(details.of(made.id()).externalId()).isEqualTo(own("b#"));
        assertThat(of(imported).externalId()).isEqualTo(own("c#"));
        assertThat(preview(list).text("#preview h2")).contains("0 new accounts");

        client.post(SITE, Map.of("text", own(list), "apply", true, "vouched", vouched));
        assertThat(details.of(registered.id()).summary()).isEqualTo(own("Kim Roe · a# · a#@example.org"));
        assertThat(of(late)).isEqualTo(PersonalDetails.NONE);
        assertThat(preview(list).html().select("#vouched").val()).isEqualTo(late);
    }

    @Test
    void theSlipsOfAClassListBringNoNamesToAScoreboard() {
        String slips =
                apply(SITE, MOODLE + "Kim,Slipped,#,").html().select("#save").attr("data-csv");
        Contest contest = fixture.icpc(admin, ofHours(1), 0);

        apply(contest.path() + "/entrants/import", slips);

        assertThat(slips).contains("Kim Slipped");
        assertThat(entrants.of(contest.id())).map(Entrant::name).containsExactly("kslipped");
    }

    @Test
    void aMistypedAddressIsMendedAndBrothersMayShareOne() {
        List<String> made =
                usernames(apply(SITE, MOODLE + "Al,Brother,a#,parnet#@example.org\nBo,Brother,b#,parent#@example.org"));
        assertThat(details.verifyEmail(id(made.get(1)), own("parent#@example.org")))
                .isTrue();
        assertThat(errors(MOODLE + "Al,Brother,a#,parent#@example.org"))
                .singleElement()
                .asString()
                .contains("confirmed one of the account “" + made.get(1));

        String mended = MOODLE + "Al,Brother,a#,other#@example.org\nCy,Brother,c#,other#@example.org";
        apply(SITE, mended);
        assertThat(of(made.getFirst()).email()).isEqualTo(own("other#@example.org"));
        details.verifyEmail(id(made.getFirst()), own("other#@example.org"));
        assertThat(preview(mended).text("#preview h2")).isEqualTo("2 rows ready, with 0 new accounts");
    }

    @Test
    void aConflictNamesItsRowAndItsCause() {
        Account withId = account(Role.USER);
        details.setExternalId(withId.id(), own("ID#"));
        Account verified = verified("v#@example.org");
        String sheet = """
                username,student id,email
                fresh#,id#,
                %s,other#,
                fresher#,,v#@example.org
                ,twice#,
                ,TWICE#,
                ,,same#@example.org
                ,,same#@example.org
                ,,no address
                ,2.02401E+11,
                Erased-#,,
                """.formatted(withId.username());

        assertThat(errors(sheet))
                .satisfiesExactly(
                        row -> assertThat(row)
                                .startsWith("2 ")
                                .contains("id is that of the account “" + withId.username()),
                        row -> assertThat(row).startsWith("3 ").contains("has another external id"),
                        row -> assertThat(row).startsWith("4 ").contains("the account “" + verified.username()),
                        row -> assertThat(row).startsWith("6 ").contains("Row 5 has this external id"),
                        row -> assertThat(row).startsWith("8 ").contains("Row 7 has this address"),
                        row -> assertThat(row).startsWith("9 ").contains("not an email address"),
                        row -> assertThat(row).startsWith("10 ").contains("into a number"),
                        row -> assertThat(row).startsWith("11 ").contains("reserved"));
        assertThat(errors("student id,email\nx#,v#@example.org\n" + "y#,V#@example.org"))
                .singleElement()
                .asString()
                .contains("Row 2 is the account “" + verified.username() + "” too");
    }

    @Test
    void aThousandNamesakesGetAUsernameEachOnce() {
        int people = Integer.getInteger("gavel.test.class-size", 1_000);
        String list = IntStream.range(0, people)
                .mapToObj(i -> "伟,张,#-%d,z%d.#@example.org".formatted(i, i))
                .collect(joining("\n", MOODLE, ""));

        assertThat(usernames(apply(SITE, list)))
                .hasSize(people)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("zhangwei\\d*"));
        assertThat(apply(SITE, list).status()).isEqualTo(302);
        assertThat(count("z%.#@example.org")).isEqualTo(people);
    }

    private String own(String text) {
        return text.replace("#", number);
    }

    private Reply apply(String path, String list) {
        return client.post(path, Map.of("text", own(list), "apply", true));
    }

    private Reply preview(String list) {
        return client.post(SITE, Map.of("text", own(list)));
    }

    private List<String> errors(String list) {
        Reply reply = apply(SITE, list);
        assertThat(reply.status()).isEqualTo(422);
        return reply.html().select("#preview tbody tr").eachText();
    }

    private static List<String> usernames(Reply slips) {
        assertThat(slips.status()).as(slips.text("#preview, #refusal")).isEqualTo(200);
        return slips.html().select(".slip .username").eachText();
    }

    private Account verified(String address) {
        Account account = account(Role.USER);
        details.setEmail(account.id(), own(address));
        details.verifyEmail(account.id(), own(address));
        return account;
    }

    private long id(String username) {
        return accounts.find(username).orElseThrow().id();
    }

    private PersonalDetails of(String username) {
        return details.of(id(username));
    }

    private int count(String addresses) {
        return db.sql("select count(*) from account where email like ?")
                .param(own(addresses))
                .query(Integer.class)
                .single();
    }
}
