package dev.gavel.site.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class PersonalDetailsTest extends SiteTest {
    private static final String PROFILE = "/settings/profile";

    private final String address = unique("mail") + "@example.org";
    private final String id = unique("id");

    @Autowired
    private AccountDetails details;

    @Autowired
    private Accounts accounts;

    @Test
    void theOwnerSetsNameAndAddressButNotTheExternalId() {
        Account user = account(Role.USER);
        Client owner = signedIn(user);
        owner.follow(owner.post(PROFILE, Map.of("name", " Zoe\u0308\u00a0 <b>Roe ", "externalId", id)));

        Reply wrong = owner.post(PROFILE + "/email", Map.of("email", address, "current", "a guess"));
        assertThat(wrong.status()).isEqualTo(422);
        assertThat(wrong.text("#current-note")).contains("not your current password");
        assertThat(wrong.html().select("#email").val()).isEqualTo(address);
        assertThat(details.of(user.id()).email()).isNull();

        Reply saved = owner.follow(owner.post(PROFILE + "/email", Map.of("email", address, "current", PASSWORD)));
        assertThat(saved.text("#email-card .tag")).isEqualTo("Not confirmed");
        assertThat(saved.html().select("#name").val()).isEqualTo("Zoë <b>Roe");
        var me = api(user).get("/api/v1/me").json();
        assertThat(me.get("email").asString()).isEqualTo(address);
        assertThat(me.get("name").asString()).isEqualTo("Zoë <b>Roe");
        assertThat(details.of(user.id()).externalId()).isNull();
    }

    @Test
    void whatIsNotOneAddressIsRefused() {
        assertThat(List.of(
                        "a@b",
                        "a b@c.org",
                        "a@c.org, b@c.org",
                        "A <a@c.org>",
                        "a@c.org\r\nBcc: b@c.org",
                        "а@c.org",
                        "a..b@c.org",
                        "a@-c.org",
                        "a".repeat(250) + "@c.org"))
                .noneMatch(PersonalDetails::isEmail);
        assertThat(List.of("o'neil+x@mail.c-d.org", "1@xn--80a.xn--p1ai")).allMatch(PersonalDetails::isEmail);
    }

    @Test
    void anAddressIsVerifiedForOneAccountAndOnlyWhileItStays() {
        List<Long> claimants =
                Stream.generate(() -> account(Role.USER).id()).limit(4).toList();
        claimants.forEach(claimant -> details.setEmail(claimant, address));
        assertThat(details.findByVerifiedEmail(address)).isEmpty();

        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var attempts = claimants.stream()
                    .map(claimant ->
                            CompletableFuture.supplyAsync(() -> details.verifyEmail(claimant, address), threads))
                    .toList();
            assertThat(attempts).map(CompletableFuture::join).containsOnlyOnce(true);
        }
        String shouted = address.toUpperCase(Locale.ROOT);
        long winner = details.findByVerifiedEmail(shouted).orElseThrow().id();
        assertThat(details.setEmail(winner, shouted)).isFalse();
        assertThat(details.of(winner).emailVerified()).isTrue();

        assertThat(details.setEmail(winner, "x" + address)).isTrue();
        assertThat(details.verifyEmail(winner, address)).isFalse();
        assertThat(details.of(winner).emailVerified()).isFalse();
    }

    @Test
    void anAdminEditsAndSearchesThemAndTheLogHoldsNoValue() {
        Client admin = signedIn(account(Role.ADMIN));
        Account user = account(Role.USER);
        String name = unique("Name");
        String page = "/admin/users/" + user.id();
        admin.follow(admin.post(page + "/details", Map.of("name", name, "email", address, "externalId", id)));

        for (String part : List.of(name, address, id.toUpperCase(Locale.ROOT))) {
            assertThat(admin.get("/admin/users?q=" + part).text("tbody")).contains(user.username(), name, address, id);
        }
        assertThat(admin.get("/admin/audit?q=" + user.username()).text("main"))
                .contains("Changed personal details")
                .doesNotContain(name, address, id);

        String fresh = unique("fresh");
        Reply twin = admin.post(
                "/admin/users/new",
                Map.of("username", fresh, "role", "USER", "externalId", id.toUpperCase(Locale.ROOT)));
        assertThat(twin.text("#externalId-note")).isEqualTo("Another account has that external id.");
        assertThat(accounts.find(fresh)).isEmpty();

        Reply refused = admin.post(page + "/details", Map.of("name", "Other", "email", "nonsense"));
        assertThat(refused.status()).isEqualTo(422);
        assertThat(details.of(user.id())).isEqualTo(new PersonalDetails(name, address, false, id, null));

        details.erase(user.id());
        assertThat(details.of(user.id())).isEqualTo(PersonalDetails.NONE);
        assertThat(details.listedEmail(user.id())).isEmpty();
    }

    @Test
    void nobodyRegistersAsAnErasedAccount() {
        Reply refused = visitor().post("/register", Map.of("username", unique("Erased-"), "password", PASSWORD));
        assertThat(refused.text("#username-note")).isEqualTo("That username is reserved.");
    }

    @Test
    void aRoleFollowsAProvider() {
        Account user = account(Role.USER);
        assertThat(accounts.followOutsideRole(user.id(), Role.AUTHOR, "Campus").role())
                .isEqualTo(Role.AUTHOR);
        assertThat(accounts.find(user.id()).orElseThrow().role()).isEqualTo(Role.AUTHOR);
    }

    @Test
    void theProfileIsTranslated() {
        Account user = account(Role.USER);
        details.setExternalId(user.id(), id);
        details.setEmail(user.id(), address);
        Client owner = signedIn(user).header("Accept-Language", PseudoLanguage.TAG);
        for (Reply page : List.of(
                owner.follow(owner.post(PROFILE, Map.of("name", ""))),
                owner.post(PROFILE, Map.of("name", "7".repeat(101))),
                owner.post(PROFILE + "/email", Map.of("email", "7")),
                owner.post(PROFILE + "/email", Map.of("email", address)))) {
            assertThat(PseudoLanguage.escaped(page.body(), user.username(), id, address))
                    .isEmpty();
        }
    }
}
