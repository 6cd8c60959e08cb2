package dev.gavel.site.contest.onsite.lockdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.SecondSteps;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.platform.web.Client;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class AddressSignInTest extends LockdownSiteTest {
    @Autowired
    Accounts accounts;

    @Autowired
    AccountAddresses addresses;

    @Autowired
    SecondSteps secondSteps;

    @Autowired
    Contests store;

    @Autowired
    CurrentLockdowns current;

    /** Whom the page offers, once it is seen that the button does the same. */
    private String signsIn(Client machine) {
        String offered = machine.get("/login").text("#address-sign-in button").replace("Sign in as ", "");
        Client.Reply page = machine.follow(machine.post("/login/address", Map.of()));
        assertThat(page.text("#account-menu")).isEqualTo(offered);
        return offered;
    }

    private String signsInAt(String address) {
        return signsIn(visitor().from(address));
    }

    @Test
    void theSessionCanDoNothingButTheContestAndEndsWithIt() {
        lockdowns.at(contest, Duration.ofHours(-3));
        lock("", "ownAddresses", "signInByAddress");
        assign(admin, contest, ann.username() + " " + DESK);
        assertThat(signsInAt(DESK)).isEmpty();

        lockdowns.at(contest, Duration.ofHours(-1));
        assertThat(signsInAt(NEXT_DESK)).isEmpty();
        Client machine = visitor().from(DESK);
        assertThat(signsIn(machine)).isEqualTo(ann.username());
        for (String path : List.of(
                "/settings",
                "/settings/data/download",
                "/submissions",
                "/problems/" + problemSlug() + "/samples/1.in")) {
            assertThat(outcome(machine.get(path))).as(path).isEqualTo("SITE_CLOSED");
        }
        assertThat(outcome(machine.post("/settings/tokens", Map.of("name", "mine"))))
                .isEqualTo("SITE_CLOSED");
        assertThat(outcome(signedInAt(HOME, ann).get("/settings"))).isEqualTo("200");

        lockdowns.at(contest, HOUR);
        assertThat(outcome(machine.get(problemPage()))).isEqualTo("200");
        assertThat(juryPage("").text("#events")).contains("Signed in by address " + DESK);
        lockdowns.at(contest, Duration.ofHours(6));
        assertThat(machine.get("/settings").location()).startsWith("/login");
        assertThat(signsInAt(DESK)).isEmpty();
    }

    @Test
    void aPausedCountdownSignsNobodyOut() {
        lockdowns.at(contest, Duration.ofMinutes(-10));
        lock("", "ownAddresses", "signInByAddress");
        assign(admin, contest, ann.username() + " " + DESK);
        Client machine = visitor().from(DESK);
        assertThat(signsIn(machine)).isEqualTo(ann.username());
        store.pause(contest, Duration.ofMinutes(10));
        current.changed();
        assertThat(machine.get(contest.path()).text("#account-menu")).isEqualTo(ann.username());
        store.pause(contest, Duration.ofHours(3));
        current.changed();
        assertThat(signsInAt(DESK)).isEmpty();
    }

    @Test
    void aPracticeThatIsLeftRunningDoesNotHideTheContest() {
        Contest practice = contests.icpc(owner, Duration.ofHours(3), 0);
        contests.enter(practice, ann);
        for (Contest each : List.of(practice, contest)) {
            lock(admin, each, "", "ownAddresses", "signInByAddress", "closesSite");
            assign(admin, each, ann.username() + " " + DESK);
        }
        Client machine = visitor().from(DESK);
        assertThat(signsIn(machine)).isEqualTo(ann.username());
        assertThat(outcome(machine.get(problemPage()))).isEqualTo("200");

        lockdowns.at(contest, Duration.ofHours(-1));
        assertThat(visitor().from(DESK).post("/login/address", Map.of()).location())
                .isEqualTo(practice.path());
    }

    @Test
    void theSessionEndsWithWhatAllowedIt() {
        lock("", "ownAddresses", "signInByAddress");
        assign(admin, contest, ann.username() + " " + DESK);
        List<Consumer<Client>> changes = List.of(
                machine -> machine.from(HOME).get(contest.path()),
                _ -> lock(""),
                _ -> accounts.setRole(owner.asViewer(), ann.id(), Role.AUTHOR));
        for (Consumer<Client> change : changes) {
            lock("", "ownAddresses", "signInByAddress");
            Client machine = visitor().from(DESK);
            assertThat(signsIn(machine)).isEqualTo(ann.username());
            change.accept(machine);
            assertThat(machine.get("/settings").location()).startsWith("/login");
        }
        assertThat(signsInAt(DESK)).isEmpty();
    }

    @Test
    void anAuthorCannotTakeAnAccountOver() {
        Account author = account(Role.AUTHOR);
        Client manager = signedIn(author);
        Contest own = contests.icpc(author, HOUR, 0);
        contests.enter(own, ann);
        String settings = own.path() + "/settings/lockdown";
        assign(manager, own, ann.username() + " " + DESK);
        assertThat(lockdowns
                        .post(manager, own, "", "ownAddresses", "signInByAddress")
                        .status())
                .isEqualTo(403);

        lock(admin, own, "", "ownAddresses", "signInByAddress");
        assertThat(signsInAt(DESK)).isEmpty();
        var seen = Map.of(
                "fingerprint",
                admin.get(settings).html().select("[name=fingerprint]").val());
        assertThat(manager.post(settings + "/approve", seen).status()).isEqualTo(403);
        assign(manager, own, ann.username() + " " + HOME);
        assertThat(admin.post(settings + "/approve", seen).status()).isEqualTo(409);
        assign(manager, own, ann.username() + " " + DESK);
        assertThat(admin.post(settings + "/approve", seen).status()).isEqualTo(302);
        assertThat(signsInAt(DESK)).isEqualTo(ann.username());

        addresses.assign(own.id(), Map.of(ann.id(), InetAddress.ofLiteral(DESK)));
        assertThat(signsInAt(DESK)).as("after the same file is imported again").isEqualTo(ann.username());
        addresses.assign(own.id(), Map.of(ann.id(), InetAddress.ofLiteral(HOME)));
        assertThat(signsInAt(HOME)).isEmpty();
        assertThat(signsInAt(DESK)).isEmpty();
        assign(admin, own, ann.username() + " " + HOME);
        assertThat(signsInAt(HOME)).isEqualTo(ann.username());
    }

    @Test
    void onlyAPlainUserWithAnAddressOfItsOwnIsSignedIn() {
        lock("", "ownAddresses", "signInByAddress");
        Account twoStep = account(Role.USER);
        assertThat(secondSteps.enrol(
                        twoStep.id(),
                        accounts.credentials(twoStep.id()).orElseThrow().epoch(),
                        "JBSWY3DPEHPK3PXP",
                        0))
                .isPresent();
        for (Account guarded : List.of(account(Role.AUTHOR), account(Role.ADMIN), twoStep)) {
            contests.enter(contest, guarded);
            assign(admin, contest, guarded.username() + " " + NEXT_DESK);
            assertThat(signsInAt(NEXT_DESK)).as(guarded.username()).isEmpty();
            assign(admin, contest, guarded.username());
        }
        Account bob = account(Role.USER);
        contests.enter(contest, bob);
        assign(admin, contest, ann.username() + " " + DESK + "\n" + bob.username() + " " + DESK);
        assertThat(signsInAt(DESK)).isEmpty();
        assertThat(juryPage("").text("#account-" + bob.id())).contains("Shares its address");
    }

    @Test
    void neitherAProxyNorAForgedHeaderSignsAnyoneIn() {
        Account bob = account(Role.USER);
        contests.enter(contest, bob);
        lock("", "ownAddresses", "signInByAddress");
        assign(admin, contest, ann.username() + " " + DESK + "\n" + bob.username() + " " + PROXY);
        assertThat(signsIn(visitor().from(PROXY).header("X-Forwarded-For", DESK)))
                .isEqualTo(ann.username());
        assertThat(signsInAt(PROXY)).isEmpty();
        assertThat(signsIn(visitor().from(PROXY).header("X-Forwarded-For", PROXY)))
                .isEmpty();
        assertThat(signsIn(visitor().from(PROXY).header("X-Forwarded-For", DESK + ", " + HOME)))
                .isEmpty();
        assertThat(signsIn(visitor().from(HOME).header("X-Forwarded-For", DESK)))
                .isEmpty();
        assertThat(signsIn(visitor().from(DESK).header("X-Forwarded-For", HOME)))
                .as("behind a proxy that the site does not know")
                .isEmpty();
    }
}
