package dev.gavel.site.account.mail;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Locator;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Invitations;
import dev.gavel.site.account.ResetLinks;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.mail.MailOutbox;
import dev.gavel.site.platform.mail.SecondSender;
import dev.gavel.site.platform.mail.TestMailServer;
import dev.gavel.site.platform.mail.TestMailServer.Behaviour;
import dev.gavel.site.platform.mail.TestMailServer.Mail;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SeparateSite;
import dev.gavel.site.platform.web.ThrottledException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.transaction.support.TransactionOperations;

@SeparateSite
class AccountMailTest extends BrowserTest {
    private static final String NEW_PASSWORD = "a new password";
    private static TestMailServer server;

    @Autowired
    Accounts accounts;

    @Autowired
    AccountDetails details;

    @Autowired
    Invitations invitations;

    @Autowired
    ResetLinks resetLinks;

    @Autowired
    ForgottenPasswords forgotten;

    @Autowired
    MailOutbox outbox;

    @Autowired
    TransactionOperations transactions;

    @Autowired
    ApplicationContext site;

    @DynamicPropertySource
    static void mail(DynamicPropertyRegistry registry) {
        server = new TestMailServer();
        server.settings().forEach((name, value) -> registry.add(name, () -> value));
        registry.add("gavel.public-url", () -> TestMailServer.SITE);
        registry.add("GAVEL_SMTP_TIMEOUT_SECONDS", () -> "5");
        registry.add("GAVEL_MAIL_PER_MINUTE", () -> "6000");
    }

    @AfterEach
    void mend() {
        db.sql("delete from mail_outbox").update();
        db.sql("update mail_pace set server_failures = 0, server_failure = null, next_turn_at = now()")
                .update();
        server.recover();
        outbox.resume();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aNewUserConfirmsTheirAddressOnAnotherDevice() {
        String name = unique("newcomer");
        String address = unique("box") + "@example.org";
        page.navigate("/register");
        screenshots("mail-register");
        page.fill("#username", name);
        page.fill("#email", "box@nowhere");
        page.fill("#password", PASSWORD);
        submit();
        assertThat(page.locator("#email-note")).containsText("not an email address");
        assertThat(accounts.find(name)).isEmpty();
        page.fill("#email", address);
        page.fill("#password", PASSWORD);
        submit();
        assertThat(flash()).containsText("confirm your address");
        Mail mail = onlyMailTo(address);
        assertThat(mail.subject() + mail.body()).as("a stranger's text").doesNotContain(name);

        browseIn("en-GB");
        page.navigate(mail.link());
        screenshots("mail-confirm-visitor");
        page.click("main .btn-primary");
        page.fill("#username", name);
        page.fill("#password", PASSWORD);
        page.press("#password", "Enter");
        assertThat(page.locator("main")).containsText(address);
        screenshots("mail-confirm");
        assertThat(details.findByVerifiedEmail(address)).isEmpty();
        submit();
        assertThat(flash()).containsText("Your address is confirmed.");
        assertThat(details.findByVerifiedEmail(address)).isEqualTo(accounts.find(name));

        assertGone(mail.link());
        assertGone("/confirm/wrong");
    }

    @Test
    void aConfirmationNeedsItsOwnAccountAndEndsWithTimeOrTheAddress() {
        Account user = account(Role.USER);
        details.setEmail(user.id(), address(user));
        String link = onlyMailTo(address(user)).link();
        Client other = signedIn(account(Role.USER));
        assertThat(other.get(link).text("main")).contains("another account").doesNotContain(user.username());
        assertThat(other.post(link, Map.of()).status()).isEqualTo(403);
        assertThat(visitor().post(link, Map.of()).location()).startsWith("/login");
        assertThat(details.of(user.id()).emailVerified()).isFalse();

        details.setEmail(user.id(), null);
        details.setEmail(user.id(), address(user));
        assertGone(link);

        String second = mailTo(address(user)).getLast().link();
        assertThat(visitor().get(second).status()).isEqualTo(200);
        db.sql("update email_confirmation set expires_at = expires_at - interval '25 hours'")
                .update();
        assertGone(second);
        assertThat(signedIn(user).post(second, Map.of()).status()).isEqualTo(410);
    }

    @Test
    void onlyTheMailboxLearnsThatAnotherAccountHasTheAddress() {
        Account owner = verified();
        Account second = account(Role.USER);
        signIn(second);
        String forAFreeAddress = saveAddress(address(second));
        assertThat(onlyMailTo(address(second)).link()).startsWith("/confirm/");
        assertThat(saveAddress(address(owner))).isEqualTo(forAFreeAddress);
        assertThat(onlyMailTo(address(owner)).body())
                .contains("already confirmed")
                .doesNotContain("/confirm/");

        screenshots("mail-profile");
        page.click("#unconfirmed button");
        assertThat(flash()).hasText("A mail is on its way to " + address(owner) + ".");
    }

    @Test
    void anAddressThatIsVerifiedAtOnceGetsNoMailAndAnErasedOneLeavesNoTrace() {
        Account user = account(Role.USER);
        transactions.executeWithoutResult(_ -> {
            details.setEmail(user.id(), address(user));
            details.verifyEmail(user.id(), address(user));
        });
        assertThat(mailTo(address(user))).isEmpty();

        resetLink(user);
        holdTheSenders();
        forgotten.request(address(user), "home");
        details.erase(user.id());
        assertThat(db.sql("select recipient from mail_outbox union all select sent_to from reset_link")
                        .query(String.class)
                        .list())
                .doesNotContain(address(user));
    }

    @Test
    void aMailedLinkDoesNotSkipTheSecondStep() {
        Account user = verified();
        db.sql("insert into two_step (account_id, app_key, last_step, recovery_hashes, enabled_at)"
                        + " values (?, 'AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA', 0, '{}', now())")
                .param(user.id())
                .update();
        choosePassword(resetLink(user));
        assertThat(page.locator("#code")).isVisible();
        assertThat(page.locator("#account-menu")).hasCount(0);
    }

    @Test
    void aSheetInvitesItsPeopleAndLaterThoseWhoHaveNotCome() {
        String quick = unique("quick");
        String slow = unique("slow");
        String sheet = "username,email\n%1$s,%1$s@example.org\n%2$s,%2$s@example.org".formatted(quick, slow);
        Account admin = account(Role.ADMIN);
        signIn(admin);
        importSheet(sheet, "#invite");
        assertThat(flash()).containsText("Invitations on their way: 2.");
        Mail mail = onlyMailTo(quick + "@example.org");
        assertThat(mail.body()).contains("Your username: " + quick);
        choosePassword(mail.link());
        visitor().signIn(quick + "@example.org", NEW_PASSWORD);

        page = anotherBrowser(admin);
        importSheet(sheet, "#invite-again");
        assertThat(flash()).containsText("Invitations on their way: 1. Not invited: 1, who already have a password");
        assertThat(mailTo(slow + "@example.org")).hasSize(2);
        onlyMailTo(quick + "@example.org");
    }

    @Test
    void confirmationsAreLimitedByAccountAndByAddress() {
        Account user = account(Role.USER);
        details.setEmail(user.id(), address(user));
        Client session = signedIn(user);
        for (int i = 1; i < MailQuota.PER_HOUR; i++) {
            assertThat(mailTo(address(user))).hasSize(i);
            session.follow(session.post("/settings/email/confirm", Map.of()));
        }
        assertThat(session.follow(session.post("/settings/email/confirm", Map.of()))
                        .text(".alert-danger"))
                .contains("5 links in an hour", "Try again");
        details.setEmail(account(Role.USER).id(), address(user));
        assertThat(mailTo(address(user))).hasSize(MailQuota.PER_HOUR);
    }

    @Test
    void aForgottenPasswordIsResetOnce() {
        Account user = verified();
        Client oldSession = signedIn(user);
        page.navigate("/login");
        page.click("a[href='/forgot']");
        page.fill("#email", address(user).toUpperCase(Locale.ROOT));
        screenshots("mail-forgot");
        submit();
        assertThat(page.locator("h1")).hasText("Check your mail");
        screenshots("mail-forgot-sent");

        Mail mail = onlyMailTo(address(user));
        assertThat(mail.body()).contains("Your username: " + user.username(), "60 minutes");
        assertThat(db.sql("select string_agg(reset_link::text, '') from reset_link")
                        .query(String.class)
                        .single())
                .doesNotContain(mail.link().substring("/reset/".length()));
        choosePassword(mail.link());
        assertThat(page.locator("#account-menu")).containsText(user.username());
        assertThat(oldSession.get("/settings").status()).isEqualTo(302);
        visitor().signIn(user.username(), NEW_PASSWORD);

        assertGone(mail.link());
        assertGone("/reset/wrong");
    }

    @Test
    void aMailedLinkEndsWithTimeOrTheAddressAndCancelsNoOther() {
        Account user = verified();
        String admins =
                resetLinks.issue(account(Role.ADMIN).asViewer(), user).url().substring(TestMailServer.SITE.length());
        String first = resetLink(user);
        String second = resetLink(user);
        assertThat(List.of(admins, first, second))
                .allMatch(link -> visitor().get(link).status() == 200);

        db.sql("update reset_link set expires_at = expires_at - interval '61 minutes' where account_id = ?")
                .param(user.id())
                .update();
        assertGone(first);

        String third = resetLink(user);
        details.setEmail(user.id(), null);
        details.setEmail(user.id(), address(user));
        assertGone(third);
        assertThat(visitor().get(admins).status()).isEqualTo(200);
    }

    @Test
    void ofTwoLinksUsedAtOnceOnlyOneWorks() {
        Account user = verified();
        var replies = Stream.of(resetLink(user), resetLink(user))
                .map(link -> CompletableFuture.supplyAsync(
                        () -> visitor().post(link, Map.of("password", NEW_PASSWORD)), Thread::startVirtualThread))
                .toList();
        assertThat(replies).extracting(reply -> reply.join().status()).containsExactlyInAnyOrder(302, 410);
    }

    @Test
    void everyAddressGetsTheSameAnswer() {
        Account known = verified();
        Account unverified = withAddress(account(Role.USER));
        Account disabled = verified();
        accounts.setDisabled(account(Role.ADMIN).asViewer(), disabled.id(), true);
        Account throttled = verified();
        for (int i = 0; i < MailQuota.PER_HOUR; i++) resetLink(throttled);
        int before = server.all().size();

        Client client = visitor();
        var answers = Stream.of(
                        address(known),
                        "nobody@example.org",
                        address(unverified),
                        address(disabled),
                        address(throttled))
                .map(address -> client.post("/forgot", Map.of("email", address)))
                .map(reply -> List.of(
                        reply.status(),
                        reply.location(),
                        reply.headers().map().keySet(),
                        client.follow(reply).text("#content")));
        assertThat(answers.distinct()).hasSize(1);
        onlyMailTo(address(known));
        assertThat(server.all()).hasSize(before + 1);

        db.sql("update mail_quota set resets_at = now()").update();
        resetLink(throttled);
        assertThat(client.post("/forgot", Map.of("email", "a@example.org\r\nBcc: b@example.org"))
                        .text("#email-note"))
                .contains("not an email address");
        assertThat(client.post("/forgot", Map.of()).text("#email-note")).contains("Enter an email address");
    }

    @Test
    void aHallMayAskButNotWithoutEnd() {
        for (int i = 0; i < ForgottenPasswords.PER_NETWORK_AND_HOUR; i++) forgotten.request(i + "@example.org", "hall");
        assertThatThrownBy(() -> {
                    for (int i = 0; i < 50; i++) forgotten.request("more@example.org", "hall");
                })
                .isInstanceOf(ThrottledException.class);
        forgotten.request("more@example.org", "home");
    }

    @Test
    void anAccountOfAnOutsideProviderGetsNoPassword() {
        Account user = withoutPassword();
        Account admin = account(Role.ADMIN);
        invitations.invite(admin.asViewer(), List.of(user.id()));
        String invitation = onlyMailTo(address(user)).link();
        details.verifyEmail(user.id(), address(user));
        db.sql("insert into outside_identity (issuer, subject, account_id, label, linked_at)"
                        + " values ('ldap', ?, ?, 'label', now())")
                .params(user.username(), user.id())
                .update();

        assertGone(invitation);
        assertThat(invitations.invite(admin.asViewer(), List.of(user.id()))).isEmpty();
        visitor().post("/forgot", Map.of("email", address(user)));
        assertThat(mailTo(address(user)).getLast().body())
                .contains("through your organisation")
                .doesNotContain("/reset/");
    }

    @Test
    void anInvitationSetsAPasswordAndConfirmsTheAddress() {
        Account pupil = withoutPassword();
        signIn(account(Role.ADMIN));
        page.navigate("/admin/users/" + pupil.id());
        screenshots("mail-user");
        page.click("text=Send an invitation");
        assertThat(flash()).containsText("on its way");
        Mail mail = onlyMailTo(address(pupil));
        assertThat(mail.body()).contains("Your username: " + pupil.username(), "7 days");
        visitor().post("/forgot", Map.of("email", address(pupil)));
        onlyMailTo(address(pupil));

        browseIn("en-GB");
        choosePassword(mail.link());
        assertThat(details.findByVerifiedEmail(address(pupil))).contains(pupil);
        assertGone(mail.link());
        assertThat(invitations.suits(pupil.id())).isFalse();
    }

    @Test
    void anInvitationExpiresAndIsNotForAnAccountInUseOrAChangeThatWasUndone() {
        var admin = account(Role.ADMIN).asViewer();
        Account pupil = withoutPassword();
        Account inUse = withAddress(account(Role.USER));
        transactions.executeWithoutResult(status -> {
            invitations.invite(admin, List.of(pupil.id()));
            status.setRollbackOnly();
        });
        assertThat(mailTo(address(pupil))).isEmpty();

        assertThat(invitations.invite(admin, List.of(pupil.id(), inUse.id()))).containsExactly(pupil.id());
        String link = onlyMailTo(address(pupil)).link();
        db.sql("update reset_link set expires_at = expires_at - interval '169 hours'")
                .update();
        assertGone(link);
    }

    @Test
    void mailIsInTheChosenLanguageOrElseInThatOfTheRequest() {
        Account user = verified();
        browseIn("ru");
        page.navigate("/forgot");
        page.fill("#email", address(user));
        screenshots("mail-forgot-ru");
        submit();
        assertThat(page.locator("h1")).hasText("Проверьте почту");
        screenshots("mail-forgot-sent-ru");
        Mail russian = onlyMailTo(address(user));
        assertThat(russian.subject()).isEqualTo("Gavel: сброс пароля");
        assertThat(russian.body()).contains("Ваш логин: " + user.username(), "действует 60 минут.");

        details.setLanguage(user.id(), "zh");
        visitor().header("Accept-Language", "ru").post("/forgot", Map.of("email", address(user)));
        Mail chinese = mailTo(address(user)).getLast();
        assertThat(chinese.subject()).isEqualTo("重置你在 Gavel 的密码");
        assertThat(chinese.body()).contains("你的用户名：" + user.username(), "60 分钟");
        browseIn("zh-CN");
        page.navigate(chinese.link());
        assertThat(page.locator("h1")).hasText("设置密码");
        screenshots("mail-reset-zh");
    }

    @Test
    void noTextEscapesTheBundles() {
        Account user = account(Role.USER);
        Account known = verified();
        Account pupil = withoutPassword();
        Stream.of(user, known, pupil).forEach(it -> details.setLanguage(it.id(), PseudoLanguage.TAG));
        details.setEmail(user.id(), address(user));
        invitations.invite(account(Role.ADMIN).asViewer(), List.of(pupil.id()));
        String reset = resetLink(known);
        String confirm = onlyMailTo(address(user)).link();
        String[] own = {address(user), user.username(), known.username(), pupil.username(), "API"};

        for (Account reader : List.of(user, known, pupil)) {
            Mail mail = onlyMailTo(address(reader));
            assertThat(PseudoLanguage.hasEscaped(mail.subject() + " " + mail.body(), own))
                    .as(mail.body())
                    .isFalse();
        }
        Client client = visitor().header("Accept-Language", PseudoLanguage.TAG);
        List<Reply> pages = List.of(
                client.get("/forgot"),
                client.get("/forgot/sent"),
                client.post("/forgot", Map.of("email", "?")),
                client.post("/register", Map.of("username", "?", "password", "?")),
                client.post("/register", Map.of("username", unique("7"), "password", "?")),
                client.post(reset, Map.of("password", "?")),
                client.get("/reset/0"),
                client.get("/setup/0"),
                client.get("/confirm/0"),
                client.get(confirm),
                client.signIn(user.username(), PASSWORD).get(confirm));
        assertThat(pages)
                .flatMap(reply ->
                        PseudoLanguage.escaped(reply.html().select("main").outerHtml(), own))
                .isEmpty();
    }

    @Test
    void aWrongLoginHoldsAllMailUntilAnAdminRetries() {
        server.refuseTheLogin();
        // As after many failures, so that the pause outlasts the test.
        db.sql("update mail_pace set server_failures = 10").update();
        int before = server.connections();
        Account admin = account(Role.ADMIN);
        List<Account> pupils = Stream.generate(this::withoutPassword).limit(3).toList();
        invitations.invite(admin.asViewer(), pupils.stream().map(Account::id).toList());
        signIn(admin);
        page.navigate("/admin/mail");
        assertThat(page.locator("#outbox .alert")).containsText("refused the login");
        assertThat(page.locator(".outbox-entry")).hasCount(3);
        screenshots("mail-outbox-waiting");
        assertThat(server.connections()).isEqualTo(before + 1);

        server.recover();
        page.click("#retry-all");
        assertThat(page.locator("#outbox")).containsText("Nothing is waiting");
        assertThat(page.locator("#outbox .alert")).hasCount(0);
        screenshots("mail-outbox-empty");
        pupils.forEach(pupil -> onlyMailTo(address(pupil)));
    }

    @Test
    void aRejectedRecipientFailsAloneAndADeferredOneWaits() {
        Account rejected = verified();
        Account deferred = verified();
        server.refuse(address(rejected), "550 5.1.1 <b>No such user</b>");
        server.refuse(address(deferred), "451 4.7.1 Greylisted");
        Stream.of(rejected, deferred).forEach(it -> visitor().post("/forgot", Map.of("email", address(it))));
        signIn(account(Role.ADMIN));
        page.navigate("/admin/mail");
        page.fill("#email", "postmaster@example.org");
        submit();
        await(() -> server.mailTo("postmaster@example.org").size() == 1);

        assertThat(entry(rejected)).containsText("Failed");
        assertThat(entry(rejected)).containsText("550 5.1.1 <b>No such user</b>");
        assertThat(entry(deferred)).containsText("Greylisted");
        assertThat(entry(deferred)).containsText("Waiting");
        screenshots("mail-outbox-failed");

        server.recover();
        entry(deferred).getByText("Discard").click();
        assertThat(entry(deferred)).hasCount(0);
        entry(rejected).getByText("Retry").click();
        assertThat(flash()).containsText("Trying again");
        onlyMailTo(address(rejected));
        assertThat(mailTo(address(deferred))).isEmpty();
    }

    @Test
    void mailOutlastsAServerThatIsDownAndArrivesOnce() {
        Account user = verified();
        server.goDown();
        askInTheBrowser(user);
        await(() -> String.valueOf(outbox.status().serverFailure()).contains("cannot be reached"));
        askInTheBrowser(user);
        server.recover();
        choosePassword(onlyMailTo(address(user)).link());
    }

    @Test
    void aHangingServerHoldsNoPageAndNoTransaction() {
        Account user = verified();
        server.behave(Behaviour.HANGING);
        int before = server.connections();
        askInTheBrowser(user);
        await(() -> server.connections() > before);
        assertThat(db.sql("select id from mail_outbox, mail_pace for update nowait")
                        .query(Long.class)
                        .list())
                .hasSize(1);
        askInTheBrowser(verified());

        await(() -> String.valueOf(outbox.status().serverFailure()).contains("did not answer"));
        server.recover();
        outbox.retry(null);
        onlyMailTo(address(user));
    }

    @Test
    void mailIsGivenUpOnWhenItsLinkWouldHaveExpiredAndALostLeaseIsTakenOver() {
        Account late = verified();
        Account orphaned = verified();
        holdTheSenders();
        Stream.of(late, orphaned).forEach(it -> forgotten.request(address(it), "home"));
        db.sql("update mail_outbox set expires_at = now() where account_id = ?")
                .param(late.id())
                .update();
        db.sql("update mail_outbox set lease = gen_random_uuid(), due_at = now() + interval '1 second'"
                        + " where account_id = ?")
                .param(orphaned.id())
                .update();
        outbox.resume();

        onlyMailTo(address(orphaned));
        assertThat(mailTo(address(late))).isEmpty();
        assertThat(signedIn(account(Role.ADMIN)).get("/admin/mail").text(".outbox-entry"))
                .contains("Failed", address(late), "could not be sent in time");
    }

    @Test
    void aResetGoesBeforeInvitationsAndEachWaitsForTheSitesTurn() {
        Account user = verified();
        Account pupil = withoutPassword();
        holdTheSenders();
        invitations.invite(account(Role.ADMIN).asViewer(), List.of(pupil.id()));
        forgotten.request(address(user), "home");
        String turn = db.sql(
                        "update mail_pace set next_turn_at = now() + interval '1 second' returning next_turn_at::text")
                .query(String.class)
                .single();
        outbox.resume();

        onlyMailTo(address(pupil));
        assertThat(db.sql("select next_turn_at >= ?::timestamptz + interval '20 ms' from mail_pace")
                        .param(turn)
                        .query(Boolean.class)
                        .single())
                .as("two turns of 10 ms, taken after the one that was set")
                .isTrue();
        assertThat(server.recipients()).endsWith(address(user), address(pupil));
    }

    @Test
    void twoSendersShareAClassAndSendEachMailOnce() {
        List<Account> pupils = Stream.generate(this::withoutPassword).limit(30).toList();
        try (var _ = new SecondSender(site)) {
            server.waitFor(2);
            invitations.invite(
                    account(Role.ADMIN).asViewer(),
                    pupils.stream().map(Account::id).toList());
            await(() -> outbox.status().waiting() == 0);
        }
        assertThat(server.all())
                .extracting(Mail::to)
                .containsOnlyOnce(pupils.stream().map(AccountMailTest::address).toArray(String[]::new));
    }

    private static String address(Account account) {
        return account.username().toLowerCase(Locale.ROOT) + "@example.org";
    }

    /** As an import does it, with no mail. */
    private Account withAddress(Account account) {
        db.sql("update account set email = ? where id = ?")
                .params(address(account), account.id())
                .update();
        return account;
    }

    private Account withoutPassword() {
        return withAddress(accounts.create(unique("pupil"), null, Role.USER));
    }

    private Account verified() {
        Account account = withAddress(account(Role.USER));
        details.verifyEmail(account.id(), address(account));
        return account;
    }

    /** Once nothing waits. */
    private List<Mail> mailTo(String address) {
        await(() -> outbox.status().waiting() == 0);
        return server.mailTo(address);
    }

    private Mail onlyMailTo(String address) {
        List<Mail> mails = mailTo(address);
        assertThat(mails).hasSize(1);
        return mails.getFirst();
    }

    private String resetLink(Account account) {
        int before = mailTo(address(account)).size();
        visitor().post("/forgot", Map.of("email", address(account)));
        List<Mail> mails = mailTo(address(account));
        assertThat(mails).hasSize(before + 1);
        return mails.getLast().link();
    }

    /** Returns what the page then says, but for the address. */
    private String saveAddress(String address) {
        page.navigate("/settings/profile");
        page.fill("#email", address);
        page.fill("#current", PASSWORD);
        page.press("#current", "Enter");
        assertThat(flash()).isVisible();
        assertThat(page.locator("#unconfirmed")).isVisible();
        return page.innerText("#content").replace(address, "");
    }

    private void importSheet(String sheet, String choice) {
        page.navigate("/admin/users/import");
        page.fill("#text", sheet);
        page.click("#sheet button");
        page.check(choice);
        page.click("#apply");
    }

    private void holdTheSenders() {
        db.sql("update mail_pace set paused_until = now() + interval '1 hour'").update();
    }

    private void askInTheBrowser(Account account) {
        page.navigate("/forgot");
        page.fill("#email", address(account));
        submit();
        assertThat(page.locator("h1")).hasText("Check your mail");
    }

    private void choosePassword(String link) {
        page.navigate(link);
        page.fill("#password", NEW_PASSWORD);
        submit();
        assertThat(flash()).containsText("Your password is set");
    }

    private void assertGone(String link) {
        assertThat(page.navigate(link).status()).isEqualTo(410);
        assertThat(page.locator("main")).containsText("has been used or has expired");
    }

    private void submit() {
        page.click("main form .btn-primary");
    }

    private Locator flash() {
        return page.locator(".alert-success");
    }

    private Locator entry(Account account) {
        return page.locator(".outbox-entry").filter(new Locator.FilterOptions().setHasText(address(account)));
    }

    private static void await(Callable<Boolean> condition) {
        Awaitility.await()
                .atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(20))
                .until(condition);
    }
}
