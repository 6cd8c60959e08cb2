package dev.gavel.site.contest.onsite.lockdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.Client;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class AttendanceTest extends LockdownSiteTest {
    @Autowired
    LockdownData data;

    @Test
    void beforeTheStartTheJurySeesWhoIsWhereAndKeepsThemThere() {
        assertThat(admin.get(contest.path() + "/jury").text("nav[aria-label=Jury]"))
                .doesNotContain("Sign-ins");
        Account away = account(Role.USER);
        Account absent = account(Role.USER);
        contests.team(contest, "<b>Owls</b>", away, absent);
        db.sql("update entrant set label = '4', seat = 'Row B' where id = ?")
                .param(entrant.id())
                .update();
        lockdowns.at(contest, Duration.ofMinutes(-30));
        lock(ROOM, "ownAddresses");
        Client client = signedInAt(DESK, ann);
        client.get(contest.path());
        assertThat(outcome(signedInAt(HOME, away).get(contest.path()))).isEqualTo("200");

        Client.Reply page = juryPage("");
        assertThat(admin.get(contest.path() + "/jury").text("nav[aria-label=Jury]"))
                .contains("Sign-ins");
        assertThat(page.text("#count-all, #count-here, #count-absent")).isEqualTo("3 2 1");
        assertThat(page.text("#account-" + ann.id()))
                .startsWith("4 ")
                .contains("Row B", "Here " + DESK, "Has no address");
        assertThat(page.text("#account-" + away.id())).contains("<b>Owls</b>", "Outside the ranges");
        assertThat(juryPage("?only=absent").html().select("#accounts tbody tr").eachAttr("id"))
                .containsExactly("account-" + absent.id());
        assertThat(juryPage("?q=row+b").html().select("#accounts tbody tr").eachAttr("id"))
                .containsExactly("account-" + ann.id());

        page = admin.follow(admin.post(contest.path() + "/jury/sign-ins/addresses/take", Map.of()));
        assertThat(page.html().select("a.attendance-address").eachText()).containsExactlyInAnyOrder(DESK, "Set", "Set");
        lockdowns.at(contest, HOUR);
        assertThat(outcome(client.from(NEXT_DESK).get(contest.path()))).isEqualTo("NOT_OWN_ADDRESS");
        assertThat(juryPage("").text("#events")).contains("Refused: not its own address " + NEXT_DESK);
        assertThat(admin.get(contest.path() + "/jury/audit").text(".audit"))
                .contains("Took the addresses", ann.username())
                .doesNotContain(DESK);
    }

    @Test
    void aFaultyListOfAddressesChangesNothingAndIsShownAgain() {
        String first = ann.username() + " " + DESK + "\n";
        Map.of(
                        "nobody 10.0.0.1",
                        "No entrant",
                        "x 10.0.0",
                        "Line 2",
                        ann.username().toUpperCase(Locale.ROOT),
                        "has a line already")
                .forEach((line, error) -> {
                    Client.Reply reply =
                            admin.post(contest.path() + "/jury/sign-ins/addresses", Map.of("lines", first + line));
                    assertThat(reply.text("#lines-note")).contains(error);
                    assertThat(reply.text("#lines")).contains(line);
                });
        assertThat(kept()).isZero();
    }

    @Test
    void addressesAreInTheDownloadAndGoWithErasureOrTime() throws IOException {
        lock("", "ownAddresses");
        assign(admin, contest, ann.username() + " " + DESK);
        Client client = signedInAt(DESK, ann);
        client.get(contest.path());
        Map<String, String> files = new HashMap<>();
        try (var http = HttpClient.newHttpClient();
                var zip = new ZipInputStream(http.sendAsync(
                                admin.request("/admin/users/" + ann.id() + "/data")
                                        .build(),
                                HttpResponse.BodyHandlers.ofInputStream())
                        .join()
                        .body())) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        assertThat(files.get("contests/addresses.json")).contains(DESK, contest.slug());
        assertThat(files.get("contests/sign-ins.json")).contains(DESK, "SIGNED_IN", "LAST_SEEN");

        data.forgetOld();
        assertThat(kept()).isEqualTo(3);
        lockdowns.at(contest, Duration.ofDays(31));
        db.sql("update lockdown_presence set seen_at = now() - interval '31 days' where account_id = ?")
                .param(ann.id())
                .update();
        db.sql("update lockdown_event set last_at = now() - interval '31 days' where account_id = ?")
                .param(ann.id())
                .update();
        data.forgetOld();
        assertThat(kept()).isZero();

        lockdowns.at(contest, HOUR);
        assign(admin, contest, ann.username() + " " + DESK);
        client.get(contest.path());
        assertThat(kept()).isEqualTo(3);
        assertThat(admin.post("/admin/users/" + ann.id() + "/erase", Map.of("username", ann.username()))
                        .status())
                .isEqualTo(302);
        assertThat(kept()).isZero();
    }

    private int kept() {
        return db.sql("""
                        select count(*) from (select account_id from contest_address union all select account_id from lockdown_event
                                              union all select account_id from lockdown_presence) kept
                        where account_id = ?""").param(ann.id()).query(Integer.class).single();
    }
}
