package dev.gavel.site.account.outside.ldap;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.outside.OutsideSiteTest;
import dev.gavel.site.account.outside.TestSlapd;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

class LdapSignInTest extends OutsideSiteTest {
    private static final TestSlapd SLAPD = TestSlapd.shared();
    private static final String RIGHT = TestSlapd.PASSWORD;
    private static final String DOWN = "Signing in with School is not working at the moment";

    private final String ann = unique("ann");

    @DynamicPropertySource
    static void directory(DynamicPropertyRegistry registry) {
        set(
                registry,
                SLAPD.settings(Map.of(
                        "USER_FILTER",
                        "(|(uid={0})(mail={0}))",
                        "EXTERNAL_ID_ATTRIBUTE",
                        "employeeNumber",
                        "ALLOWED_GROUPS",
                        TestSlapd.group("pupils") + ";" + TestSlapd.group("teachers"),
                        "AUTHOR_GROUPS",
                        "CN=Teachers, OU=Groups, DC=school, DC=test",
                        "ADMIN_GROUPS",
                        TestSlapd.group("admins"),
                        "TIMEOUT_SECONDS",
                        TIMEOUT_SECONDS)));
    }

    @BeforeEach
    void addAnn() {
        SLAPD.addPerson(ann, Map.of("mail", ann + "@school.test", "employeeNumber", "S-" + ann.substring(3)), "pupils");
    }

    @Test
    void aFirstSignInMakesAnAccount() {
        page.navigate("/login?next=/contests");
        screenshots("outside-login-directory");
        typePassword(ann, "a wrong guess");
        assertThat(page.locator(".invalid-feedback")).hasText("Wrong username or password.");
        typePassword(ann.toUpperCase(Locale.ROOT), RIGHT);
        assertThat(page).hasURL(url("/contests"));
        assertThat(page.locator("#account-menu")).hasText(ann);

        assertThat(details.of(accounts.find(ann).orElseThrow().id()))
                .isEqualTo(new PersonalDetails(
                        "Person " + ann, ann + "@school.test", true, "S-" + ann.substring(3), null));
        assertThat(signedInAs(visitor().signIn(ann + "@school.test", RIGHT))).isEqualTo(ann);
        assertThat(basic(ann, RIGHT).json().get("username").asString()).isEqualTo(ann);
    }

    @Test
    void anAccountFollowsItsEntryAndNotItsName() {
        Account made = accountOf(visitor().signIn(ann, RIGHT));
        String renamed = unique("renamed");
        SLAPD.rename(ann, renamed);
        SLAPD.join(renamed, "teachers");
        SLAPD.addPerson(ann, Map.of(), "teachers");
        assertThat(accountOf(visitor().signIn(renamed, RIGHT)).id()).isEqualTo(made.id());
        assertThat(accountOf(visitor().signIn(ann, RIGHT)).id()).isNotEqualTo(made.id());

        SLAPD.remove(renamed);
        assertThat(tryPassword(visitor(), renamed, RIGHT).status()).isEqualTo(422);
    }

    @Test
    void emptyPasswordsAndFilterSyntaxOpenNothing() {
        for (String password : List.of("", " ", "\0", RIGHT + "\0", "*")) {
            assertThat(tryPassword(visitor(), ann, password).status()).isEqualTo(422);
            assertThat(basic(ann, password).status()).isEqualTo(401);
        }
        for (String name : List.of("", "*", ann + "*", ann + ")(uid=*", ann + "\0x", "\\", "{0}", "x".repeat(5000))) {
            assertThat(tryPassword(visitor(), name, RIGHT).status()).as(name).isEqualTo(422);
        }
        assertThat(accounts.find(ann)).isEmpty();
    }

    @Test
    void aNameThatFindsTwoEntriesOpensNeither() {
        SLAPD.addPerson(unique("twin"), Map.of("mail", ann + "@school.test"), "pupils");
        assertThat(tryPassword(visitor(), ann + "@school.test", RIGHT).status()).isEqualTo(422);
    }

    @Test
    void guessesCountTogetherHoweverTheNameIsSpelt() {
        List<String> spellings = List.of(ann, ann + "@school.test", "ａ" + ann.substring(1), "aｎ" + ann.substring(2));
        Client guesser = visitor();
        assertThat(IntStream.range(0, 12)
                        .map(i -> tryPassword(guesser, spellings.get(i % 4), "guess")
                                .status()))
                .containsExactly(422, 422, 422, 422, 422, 422, 422, 422, 422, 422, 429, 429);
        assertThat(tryPassword(guesser, "anｎ" + ann.substring(3), RIGHT).status())
                .isEqualTo(429);
        assertThat(signedInAs(visitor().signIn(ann, RIGHT))).isEqualTo(ann);
    }

    @Test
    void anEntryNamedLikeALocalAccountDoesNotGetIt() {
        Account local = account(Role.ADMIN);
        SLAPD.addPerson(local.username(), Map.of(), "pupils");
        assertThat(basic(local.username(), RIGHT).status()).isEqualTo(403);
        Client client = visitor();
        assertThat(tryPassword(client, local.username(), RIGHT).location()).isEqualTo("/login/join");
        assertThat(signedInAs(client)).isEmpty();

        answer(client, "new");
        assertThat(accountOf(client).id()).isNotEqualTo(local.id());
        assertThat(accountOf(visitor().signIn(local.username(), RIGHT))).isEqualTo(accountOf(client));
        assertThat(accountOf(signedIn(local))).isEqualTo(local);
    }

    @Test
    void whoeverKnowsBothPasswordsJoinsThem() {
        Account local = account(Role.USER);
        SLAPD.addPerson(local.username(), Map.of(), "pupils");
        page.navigate("/login?next=/contests");
        typePassword(local.username(), RIGHT);
        page.click("#existing");
        typePassword(local.username(), RIGHT);
        page.click("#existing");
        typePassword(local.username(), PASSWORD);
        page.click("#link");
        assertThat(page).hasURL(url("/contests"));
        assertThat(accountOf(visitor().signIn(local.username(), RIGHT))).isEqualTo(local);
    }

    @Test
    void aUserLinksAnEntryInTheSettings() {
        Account local = account(Role.USER);
        signIn(local);
        page.navigate("/settings/identities");
        page.getByLabel("Link School").click();
        typePassword(ann, RIGHT);
        assertThat(page.locator(".invalid-feedback")).hasText("That is not your current password.");
        page.fill("#current", PASSWORD);
        typePassword(ann, PASSWORD);
        assertThat(page.locator(".invalid-feedback")).hasText("Wrong username or password.");
        screenshots("outside-directory");
        page.fill("#current", PASSWORD);
        typePassword(ann, RIGHT);
        assertThat(page.locator(".alert-success")).containsText("You can now sign in with School.");
        assertThat(accountOf(visitor().signIn(ann, RIGHT))).isEqualTo(local);
    }

    @Test
    void groupsGiveRolesAndAdmission() {
        account(Role.ADMIN);
        SLAPD.join(ann, "teachers");
        assertThat(accountOf(visitor().signIn(ann, RIGHT)).role()).isEqualTo(Role.AUTHOR);
        SLAPD.join(ann, "admins");
        Client open = visitor().signIn(ann, RIGHT);
        assertThat(accountOf(open).role()).isEqualTo(Role.ADMIN);

        SLAPD.leave(ann, "teachers");
        SLAPD.leave(ann, "pupils");
        Reply refused = tryPassword(visitor(), ann, RIGHT);
        assertThat(refused.status()).isEqualTo(403);
        assertThat(refused.text(".alert")).contains("not among those that may use this site");
        assertThat(accountOf(open).role()).isEqualTo(Role.USER);
    }

    @Test
    void aDisabledAccountStaysOut() {
        accounts.setDisabled(
                account(Role.ADMIN).asViewer(),
                accountOf(visitor().signIn(ann, RIGHT)).id(),
                true);
        assertThat(tryPassword(visitor(), ann, RIGHT).text(".alert")).contains("This account is disabled");
        assertThat(basic(ann, RIGHT).status()).isEqualTo(403);
    }

    @Test
    void firstSignInsAtOnceMakeOneAccount() throws InterruptedException {
        long before = count("account");
        assertThat(atOnce(Collections.<Callable<String>>nCopies(
                        6, () -> signedInAs(visitor().signIn(ann, RIGHT)))))
                .containsOnly(ann);
        assertThat(count("account")).isEqualTo(before + 1);
    }

    @Test
    void aDirectoryThatIsDownSaysSoAndCostsOnlyLocalGuesses() throws IOException {
        Client client = visitor();
        Account local = account(Role.AUTHOR);
        SLAPD.whileDown(() -> {
            assertThat(IntStream.range(0, 12)
                            .map(_ -> tryPassword(client, ann, RIGHT).status()))
                    .containsOnly(503);
            assertThat(basic(ann, RIGHT).status()).isEqualTo(503);
            assertThat(basic(ann, RIGHT).body()).contains(DOWN);
            signedIn(local);
            assertThat(IntStream.range(0, 11)
                            .map(_ -> tryPassword(client, local.username(), "guess")
                                    .status()))
                    .endsWith(429);
            assertThat(IntStream.range(0, 11)
                            .map(_ -> tryPassword(client, "unknown@school.test", "guess")
                                    .status()))
                    .as("as for an address that is known")
                    .endsWith(503, 429);
        });
        client.signIn(ann, RIGHT);
    }

    @Test
    void aDirectoryThatHangsSaysSo() throws Exception {
        page.navigate("/login");
        SLAPD.whileHanging(() -> {
            typePassword(ann, RIGHT);
            assertThat(page.locator(".alert")).containsText(DOWN);
            signedIn(account(Role.AUTHOR));
        });
        assertThat(page.locator("#username")).hasValue(ann);
        screenshots("outside-directory-down");
        typePassword(ann, RIGHT);
        assertThat(page.locator("#account-menu")).hasText(ann);
    }

    private Reply basic(String username, String password) {
        return visitor().basic(username, password).get("/api/v1/me");
    }
}
