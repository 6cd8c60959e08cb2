package dev.gavel.site.account.outside.oidc;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.account.ResetLinks;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.SecondSteps;
import dev.gavel.site.account.outside.OutsideSiteTest;
import dev.gavel.site.account.outside.TestOidcProvider;
import dev.gavel.site.account.outside.settings.OutsideSettings;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

class OidcSignInTest extends OutsideSiteTest {
    private static final TestOidcProvider CAMPUS = TestOidcProvider.named("campus");
    private static final TestOidcProvider PARTNER = TestOidcProvider.named("partner");
    private static final TestOidcProvider FLAKY = TestOidcProvider.named("flaky");
    private static final String EXPIRED = "This sign-in has expired";
    private static final String DOWN = "is not working at the moment";

    private final String ann = unique("ann");

    @DynamicPropertySource
    static void providers(DynamicPropertyRegistry registry) {
        set(
                registry,
                CAMPUS.settings(Map.of(
                        "ADMIN_GROUPS", "admins",
                        "AUTHOR_GROUPS", "teachers; tutors",
                        "EXTERNAL_ID_CLAIM", "student_number",
                        "TIMEOUT_SECONDS", TIMEOUT_SECONDS)));
        set(
                registry,
                PARTNER.settings(Map.of(
                        "LABEL",
                        "Partner <School>",
                        "GROUPS_CLAIM",
                        "realm_access.roles",
                        "ALLOWED_GROUPS",
                        "olympiad")));
        set(registry, FLAKY.settings(Map.of("TIMEOUT_SECONDS", TIMEOUT_SECONDS)));
    }

    @BeforeEach
    void serve() {
        Stream.of(CAMPUS, PARTNER, FLAKY).forEach(provider -> provider.serve(url("")));
        CAMPUS.person(ann, Map.of("preferred_username", ann));
    }

    @Test
    void aFirstSignInMakesAnAccountAndLeadsToThePageAskedFor() {
        CAMPUS.person(
                ann,
                Map.of(
                        "preferred_username",
                        ann,
                        "name",
                        "Ann <b>Лебедева</b>",
                        "email",
                        ann + "@school.test",
                        "email_verified",
                        true,
                        "student_number",
                        20260001));
        page.navigate("/settings/identities?from=mail&x=1");
        screenshots("outside-login");
        page.getByText("Sign in with Campus").click();
        typeAtProvider(page, ann);

        assertThat(page).hasURL(url("/settings/identities?from=mail&x=1"));
        assertThat(page.locator("#account-menu")).hasText(ann);
        screenshots("outside-identities");
        Account made = accounts.find(ann).orElseThrow();
        assertThat(made.role()).isEqualTo(Role.USER);
        assertThat(details.of(made.id()))
                .isEqualTo(new PersonalDetails("Ann <b>Лебедева</b>", ann + "@school.test", true, "20260001", null));

        CAMPUS.person(ann, Map.of("preferred_username", "renamed", "email", "other@school.test"));
        assertThat(accountOf(through(CAMPUS, ann))).isEqualTo(made);
    }

    @Test
    void twoTabsMayEachHaveASignInUnderWayAndStoreNothing() {
        long sessions = count("spring_session");
        page.navigate("/login?next=/contests");
        Page other = anotherTab();
        page.getByText("Sign in with Campus").click();
        other.navigate("/login/oidc/campus?next=/leaderboard");
        assertThat(visitor().get("/login/oidc/campus/callback?state=x&code=y").status())
                .isEqualTo(410);
        assertThat(count("spring_session")).isEqualTo(sessions);

        typeAtProvider(page, ann);
        assertThat(page).hasURL(url("/contests"));
        typeAtProvider(other, ann);
        assertThat(other).hasURL(url("/leaderboard"));
        assertThat(other.locator("#account-menu")).hasText(ann);
    }

    @Test
    void manyAbandonedSignInsLeaveRoomForTheNext() {
        for (int i = 0; i < 6; i++) page.navigate("/login/oidc/campus?next=/problems%3Fq=" + "x".repeat(1900));
        page.navigate("/login/oidc/campus?next=//elsewhere.test");
        typeAtProvider(page, ann);
        assertThat(page).hasURL(url("/problems"));
    }

    @Test
    void oneSubjectAtTwoProvidersIsTwoPeopleAndOnlyTheAllowedGroupGetsIn() {
        Account atCampus = accountOf(through(CAMPUS, ann));
        PARTNER.person(ann, Map.of("preferred_username", ann, "groups", List.of("olympiad")));
        long before = count("account");
        assertRefused(PARTNER.signIn(visitor(), ann), 403, "Your Partner <School> account is not among those");
        assertThat(count("account")).isEqualTo(before);

        PARTNER.person(ann, admittedByPartner(ann));
        Account atPartner = accountOf(through(PARTNER, ann));
        assertThat(atPartner.id()).isNotEqualTo(atCampus.id());

        PARTNER.person(ann, Map.of());
        assertRefused(PARTNER.signIn(visitor(), ann), 403, "not among those");
    }

    @Test
    void rolesFollowTheClaimUpAndDownButTheLastAdminStays() {
        db.sql("UPDATE account SET role = 'USER'").update();
        assertThat(roleWith(ann, "tutors")).isEqualTo(Role.AUTHOR);
        assertThat(roleWith(ann, "admins")).isEqualTo(Role.ADMIN);
        assertThat(roleWith(ann, "pupils")).isEqualTo(Role.ADMIN);
        assertThat(roleWith(unique("bob"), "admins")).isEqualTo(Role.ADMIN);
        assertThat(roleWith(ann, "teachers")).isEqualTo(Role.AUTHOR);
        assertThat(roleWith(ann, "Admins")).isEqualTo(Role.USER);
    }

    @Test
    void theSecondStepGuardsASignInAndAJoin(@Autowired SecondSteps secondSteps) {
        Account local = account(Role.USER);
        int epoch = accounts.credentials(local.id()).orElseThrow().epoch();
        List<String> codes =
                secondSteps.enrol(local.id(), epoch, "A".repeat(32), 0).orElseThrow();
        CAMPUS.person(ann, Map.of("preferred_username", local.username()));
        page.navigate("/login/oidc/campus");
        typeAtProvider(page, ann);
        page.click("#existing");
        typePassword(local.username(), PASSWORD);
        page.waitForSelector("#code");
        page.navigate("/login/join");
        assertThat(page.locator("#link")).hasCount(0);
        page.fill("#code", codes.get(0));
        page.press("#code", "Enter");
        page.click("#link");
        page.waitForSelector(".alert-success");

        page.context().clearCookies();
        page.navigate("/login/oidc/campus?next=/contests");
        typeAtProvider(page, ann);
        page.fill("#code", codes.get(1));
        assertThat(page.locator("#account-menu")).hasCount(0);
        page.press("#code", "Enter");
        assertThat(page).hasURL(url("/contests"));
        assertThat(page.locator("#account-menu")).hasText(local.username());
    }

    @Test
    void aDisabledAccountStaysOut() {
        accounts.setDisabled(
                account(Role.ADMIN).asViewer(), accountOf(through(CAMPUS, ann)).id(), true);
        Client client = visitor();
        assertRefused(CAMPUS.signIn(client, ann), 403, "This account is disabled");
        assertThat(signedInAs(client)).isEmpty();
    }

    @Test
    void firstSignInsAtOnceMakeOneAccountForEachPerson() throws InterruptedException {
        String namesake = unique("bob");
        CAMPUS.person(namesake, Map.of("preferred_username", ann));
        long before = count("account");
        List<Callable<String>> returns = new ArrayList<>();
        for (String subject : List.of(ann, ann, ann, namesake, namesake)) {
            Client client = visitor();
            String callback = answerFor(client, subject);
            returns.add(() -> client.follow(client.get(callback)).text("#account-menu"));
        }
        List<String> names = atOnce(returns);
        assertThat(names).doesNotContain("");
        assertThat(names.subList(0, 3)).containsOnly(names.getFirst());
        assertThat(names.subList(3, 5)).containsOnly(names.getLast());
        assertThat(count("account")).isEqualTo(before + 2);
    }

    @Test
    void anImportedPupilJoinsTheirAccountByItsPassword() {
        Account imported = account(Role.USER);
        details.setExternalId(imported.id(), "S" + ann);
        CAMPUS.person(ann, Map.of("name", "Ann Pupil", "preferred_username", ann, "student_number", "s" + ann));
        page.navigate("/login/oidc/campus?next=/contests");
        typeAtProvider(page, ann);
        assertThat(page.locator("h1")).hasText("Do you have an account here?");
        assertThat(page.content()).doesNotContain(imported.username());
        screenshots("outside-join");

        page.click("#existing");
        typePassword(imported.username(), "a wrong guess");
        assertThat(page.locator(".invalid-feedback")).hasText("Wrong username or password.");
        typePassword(imported.username(), PASSWORD);
        assertThat(page.locator("#identity")).containsText("Ann Pupil");
        screenshots("outside-confirm");
        page.click("#link");

        assertThat(page).hasURL(url("/contests"));
        assertThat(accountOf(through(CAMPUS, ann))).isEqualTo(imported);
        assertThat(details.of(imported.id()).name()).isEqualTo("Ann Pupil");
    }

    @Test
    void anOrdinaryAccountWithNoIdentityMayBeAnyNewcomers() {
        accounts.create(unique("imported"), null, Role.USER);
        page.navigate("/login/oidc/campus");
        typeAtProvider(page, ann);
        page.click("#existing");
        assertThat(page.locator("#providers")).containsText("Partner");
        assertThat(page.locator("#providers")).not().containsText("Campus");
        assertThat(accounts.find(ann)).isEmpty();
    }

    @Test
    void aProviderThatHasGoneDownSinceItLastAnsweredIsReported() {
        assertThat(visitor().get("/login/oidc/partner").status()).isEqualTo(302);
        PARTNER.fault("fail /.well-known/openid-configuration");
        await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofSeconds(1))
                .untilAsserted(() -> assertRefused(visitor().get("/login/oidc/partner"), 503, DOWN));
    }

    @Test
    void aMatchingAddressNameOrUsernameNeverOpensAnAccount() {
        Account local = account(Role.ADMIN);
        String address = local.username() + "@school.test";
        details.setName(local.id(), "Head " + ann);
        details.setEmail(local.id(), address);
        details.verifyEmail(local.id(), address);
        for (Map<String, ?> claims : List.<Map<String, ?>>of(
                Map.of("email", address, "email_verified", true),
                Map.of("name", "HEAD " + ann),
                Map.of("preferred_username", local.username()))) {
            String subject = unique("other");
            CAMPUS.person(subject, claims);
            Client client = visitor();
            assertThat(CAMPUS.signIn(client, subject).location()).isEqualTo("/login/join");
            assertThat(signedInAs(client)).isEmpty();
            assertThat(answer(client, "link").location()).isEqualTo("/login");

            answer(client, "new");
            assertThat(accountOf(client).id()).isNotEqualTo(local.id());
            assertThat(details.of(accountOf(client).id()).emailVerified()).isFalse();
        }
        assertThat(details.findByVerifiedEmail(address)).contains(local);
    }

    @Test
    void anUnverifiedAddressStaysUnverifiedAndTellsNothing() {
        Account local = account(Role.AUTHOR);
        details.setEmail(local.id(), ann + "@school.test");
        CAMPUS.person(ann, Map.of("email", ann + "@school.test", "email_verified", false));
        PersonalDetails made = details.of(accountOf(through(CAMPUS, ann)).id());
        assertThat(made.email()).isEqualTo(ann + "@school.test");
        assertThat(made.emailVerified()).isFalse();
    }

    @Test
    void aWaitingIdentityBelongsToOneBrowserAndOneQuestionAndExpires() {
        CAMPUS.person(ann, Map.of("preferred_username", account(Role.USER).username()));
        Client client = visitor();
        CAMPUS.signIn(client, ann);
        assertThat(visitor().get("/login/join").status()).isEqualTo(410);
        assertThat(client.post("/login/join/new", Map.of("identity", "another")).status())
                .isEqualTo(410);
        assertThat(client.get("/login/join").status()).isEqualTo(200);
        db.sql("UPDATE pending_identity SET expires_at = now() - interval '1 second'")
                .update();
        assertThat(client.get("/login/join").status()).isEqualTo(410);
    }

    @Test
    void aUserLinksAndUnlinksInTheSettings() {
        Account local = account(Role.USER);
        signIn(local);
        page.navigate("/settings/identities");
        page.getByLabel("Link Campus").click();
        typeAtProvider(page, ann);
        page.click("#link");
        assertThat(page.locator(".invalid-feedback")).hasText("That is not your current password.");
        screenshots("outside-confirm-password");
        page.fill("#current", PASSWORD);
        page.click("#link");
        assertThat(page.locator(".alert-success")).containsText("You can now sign in with Campus.");
        assertThat(accountOf(through(CAMPUS, ann))).isEqualTo(local);

        Client rival = signedIn(account(Role.USER));
        CAMPUS.signIn(rival, ann);
        assertThat(answer(rival, "link").text("main")).contains("linked to another account");
        Client again = signedIn(local);
        CAMPUS.signIn(again, unique("second"));
        assertThat(answer(again, "link").text("main")).contains("linked to another Campus identity");

        page.onDialog(dialog -> dialog.accept());
        page.getByLabel("Unlink Campus").click();
        assertThat(page.locator(".alert-success")).containsText("removed");
        assertThat(CAMPUS.signIn(visitor(), ann).location()).isEqualTo("/login/join");
    }

    @Test
    void theLastWayInStaysEvenAgainstTwoTabsButAnAdminCanUnlinkIt() throws InterruptedException {
        Client client = through(CAMPUS, ann);
        PARTNER.person(ann, admittedByPartner(ann));
        PARTNER.signIn(client, ann);
        client.follow(answer(client, "link"));
        Client other = through(PARTNER, ann);
        long id = accountOf(other).id();
        assertThat(id).isEqualTo(accountOf(client).id());

        List<Reply> replies = atOnce(List.of(
                () -> client.post("/settings/identities/unlink", Map.of("issuer", CAMPUS.issuer())),
                () -> other.post("/settings/identities/unlink", Map.of("issuer", PARTNER.issuer()))));
        assertThat(client.follow(replies.getFirst()).text(".alert")
                        + other.follow(replies.getLast()).text(".alert"))
                .contains("only way to sign in", "removed");

        signIn(account(Role.ADMIN));
        page.navigate("/admin/users/" + id);
        assertThat(page.locator("#identities li")).hasCount(1);
        screenshots("outside-admin");
        page.onDialog(dialog -> dialog.accept());
        page.click("#identities button");
        assertThat(page.locator("#identities")).containsText("No outside identity");
        assertThat(signedInAs(client) + signedInAs(other)).isEmpty();
    }

    @Test
    void aResetShowsTheIdentitiesThatOutlastIt(@Autowired ResetLinks links) {
        Account local = account(Role.USER);
        Client earlier = signedIn(local);
        CAMPUS.signIn(earlier, ann);
        answer(earlier, "link");

        page.navigate(links.issue(account(Role.ADMIN).asViewer(), local).url());
        page.fill("#password", "a new password");
        page.press("#password", "Enter");

        assertThat(page.locator("#outlast")).containsText("Unlink any that is not yours");
        assertThat(page.locator("#identities")).containsText(ann);
        screenshots("outside-after-reset");
    }

    @Test
    void aProviderThatRefusesLeadsBackToTheForm() {
        page.navigate("/login/oidc/campus?next=/contests");
        page.click("#deny");
        assertThat(page.locator(".alert")).containsText("Campus did not sign you in");
        screenshots("outside-refused");
        page.click("#back");
        typePassword(account(Role.USER).username(), PASSWORD);
        assertThat(page).hasURL(url("/contests"));
    }

    @Test
    void aWrongReusedOrForeignStateOpensNothing() {
        Client client = visitor();
        String callback = answerFor(client, ann);
        assertRefused(visitor().get(callback), 410, EXPIRED);
        assertRefused(client.get(callback.replace("state=", "state=x")), 410, EXPIRED);
        assertRefused(client.get(callback.replace("/campus/", "/partner/")), 410, EXPIRED);
        assertRefused(client.get("/login/oidc/campus/callback"), 410, EXPIRED);
        assertThat(client.get("/login/oidc/nobody/callback").status()).isEqualTo(404);

        assertThat(client.get(callback).location()).isEqualTo("/problems");
        assertThat(client.get(callback).location()).as("a reload").isEqualTo("/problems");
        client.post("/logout", Map.of());
        assertRefused(client.get(callback), 410, EXPIRED);
        assertRefused(client.get(answerFor(client, ann).replace("iss=", "iss=x")), 410, EXPIRED);
        assertThat(signedInAs(client)).isEmpty();
    }

    @Test
    void anExpiredStateOpensNothingThoughItsCodeIsGood() {
        var client = new OidcClient(
                OutsideSettings.parse(CAMPUS.settings(Map.of())).providers().getFirst());
        for (int minutes : List.of(14, 16)) {
            Instant began = Instant.now().minus(Duration.ofMinutes(minutes));
            var attempt = new OidcAttempt("campus", RandomSecrets.generate(), began, false, "/problems");
            String callback =
                    CAMPUS.authorize(client.authorizationAddress(attempt, url("/login/oidc/campus/callback")), ann);
            Reply reply = visitor()
                    .header("Cookie", OidcAttemptCookies.PREFIX + "x=" + attempt.encode())
                    .get(callback);
            assertThat(reply.status()).isEqualTo(minutes == 14 ? 302 : 410);
        }
    }

    @Test
    void aWrongStolenReusedOrExpiredCodeOpensNothing() throws InterruptedException {
        Client client = visitor();
        assertRefused(client.get(answerFor(client, ann).replace("code=", "code=x")), 410, EXPIRED);

        String stolen = answerFor(visitor(), ann).replaceFirst(".*(code=[^&]+).*", "$1");
        assertRefused(client.get(answerFor(client, ann).replaceFirst("code=[^&]+", stolen)), 410, EXPIRED);

        Reply begun = visitor().get("/login/oidc/campus");
        String cookie = begun.headers().allValues("Set-Cookie").stream()
                .filter(line -> line.startsWith(OidcAttemptCookies.PREFIX))
                .findAny()
                .orElseThrow()
                .replaceFirst(";.*", "");
        String callback = CAMPUS.authorize(begun.header("Location"), ann);
        assertThat(visitor().header("Cookie", cookie).get(callback).status()).isEqualTo(302);
        assertRefused(visitor().header("Cookie", cookie).get(callback), 410, EXPIRED);

        CAMPUS.codesLast(1);
        String late = answerFor(client, ann);
        Thread.sleep(Duration.ofSeconds(2));
        assertRefused(client.get(late), 410, EXPIRED);
        assertThat(signedInAs(client)).isEmpty();
    }

    @Test
    void aTokenWithAnotherNonceOpensNothing() {
        Client client = visitor();
        String address = client.get("/login/oidc/campus").header("Location");
        assertRefused(client.get(CAMPUS.authorize(address.replace("nonce=", "nonce=x"), ann)), 503, DOWN);
        assertThat(accounts.find(ann)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"forge /token", "fail /token", "flood /token", "fail /me", "hang /token"})
    void aProviderThatFailsHalfwayOpensNothing(String fault) {
        CAMPUS.fault(fault);
        page.navigate("/login/oidc/campus");
        typeAtProvider(page, ann);
        assertThat(page.locator(".alert")).containsText("Signing in with Campus " + DOWN);
        assertThat(accounts.find(ann)).isEmpty();
    }

    @Test
    void aProviderThatIsDownStopsNobodyElseAndWorksOnceItIsBack() throws InterruptedException {
        FLAKY.fault("fail /.well-known/openid-configuration");
        assertRefused(visitor().get("/login/oidc/flaky"), 503, DOWN);
        FLAKY.fault("hang /.well-known/openid-configuration");
        List<Callable<Integer>> crowd = new ArrayList<>(
                Collections.nCopies(40, () -> visitor().get("/login/oidc/flaky").status()));
        crowd.add(() -> CAMPUS.signIn(visitor(), ann).status());
        List<Integer> statuses = atOnce(crowd);
        assertThat(statuses.subList(0, 40)).containsOnly(503);
        assertThat(statuses.getLast()).isEqualTo(302);

        FLAKY.fault("");
        assertThat(signedInAs(through(FLAKY, ann))).isNotEmpty();
    }

    @Test
    void everyPageIsTranslated() {
        Account local = account(Role.USER);
        CAMPUS.person(ann, Map.of("preferred_username", local.username()));
        Client client = visitor().header("Accept-Language", PseudoLanguage.TAG);
        List<Reply> pages = new ArrayList<>();
        pages.add(client.get("/login/oidc/campus/callback"));
        pages.add(client.follow(CAMPUS.signIn(client, ann)));
        pages.add(client.get("/login?next=/login/join"));
        pages.add(tryPassword(client, local.username(), "wrong"));
        pages.add(client.signIn(local.username(), PASSWORD).get("/login/join"));
        answer(client, "link");
        pages.add(client.get("/settings/identities"));
        for (Reply reply : pages) {
            String main = reply.html().select("main").outerHtml();
            assertThat(main).isNotEmpty();
            assertThat(PseudoLanguage.escaped(main, local.username(), "Campus", "Flaky", "Partner <School>"))
                    .isEmpty();
        }
        for (String language : List.of("zh", "ru")) {
            String subject = unique("reader");
            CAMPUS.person(
                    subject, Map.of("preferred_username", account(Role.USER).username()));
            browseIn(language);
            page.navigate("/login");
            screenshots("outside-login-" + language);
            page.locator("#providers a").first().click();
            typeAtProvider(page, subject);
            assertThat(page.locator("#create")).not().containsText("account");
            screenshots("outside-join-" + language);
        }
    }

    private static Map<String, ?> admittedByPartner(String username) {
        return Map.of("preferred_username", username, "realm_access", Map.of("roles", List.of("other", "olympiad")));
    }

    private Role roleWith(String subject, String group) {
        CAMPUS.person(subject, Map.of("groups", List.of(group)));
        return accountOf(through(CAMPUS, subject)).role();
    }

    private Client through(TestOidcProvider provider, String subject) {
        Client client = visitor();
        Reply reply = provider.signIn(client, subject);
        assertThat(reply.status()).as(reply.text("main")).isEqualTo(302);
        assertThat(reply.location()).isEqualTo("/problems");
        return client;
    }

    private static String answerFor(Client client, String subject) {
        return CAMPUS.authorize(client.get("/login/oidc/campus").header("Location"), subject);
    }

    private static void assertRefused(Reply reply, int status, String words) {
        assertThat(reply.text("main")).contains(words);
        assertThat(reply.status()).isEqualTo(status);
    }
}
