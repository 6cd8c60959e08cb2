package dev.gavel.site.siteadmin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.branding.TestSiteChanges;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Gatherers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SiteAdminTest extends SiteTest {
    @Autowired
    TestSiteChanges site;

    @Autowired
    TestContests contests;

    private Client admin;

    @BeforeEach
    void signInAnAdmin() {
        admin = signedIn(account(Role.ADMIN));
    }

    @AfterEach
    void restoreTheSite() {
        site.restore();
    }

    @Test
    void theNameTakesThePlaceOfGavelButForTheCredit() {
        Contest contest = contests.icpc(account(Role.AUTHOR), Duration.ofHours(1), 1);
        String board = contest.path() + "/scoreboard";
        assertThat(visitor().get(board).html().title()).endsWith("· Gavel");

        admin.post("/admin/site", form("name", "Lycée <\"Hugo\">"));

        for (String path : List.of("/", "/login", "/help", "/problems", "/none", "/api/docs", board)) {
            var page = visitor().get(path).html();
            assertThat(page.title()).as(path).endsWith("Lycée <\"Hugo\">");
            assertThat(page.select(".site-footer span").remove().text()).isEqualTo("Powered by Gavel");
            assertThat(page.text()).as(path).doesNotContain("Gavel");
        }
        assertThat(visitor().get("/api/v1/me").header("WWW-Authenticate")).isEqualTo("Bearer realm=\"Lycee <Hugo>\"");
        assertThat(admin.get("/admin/audit").text("main")).contains("Changed the site", "name to “Lycée");

        admin.post("/admin/site", form("name", "第一中学"));
        assertThat(visitor().get("/api/v1/me").header("WWW-Authenticate")).isEqualTo("Bearer realm=\"API\"");
    }

    @Test
    void theFrontTextIsSanitisedAndShownToVisitorsAndUsers() {
        admin.post("/admin/site", form("frontText", "**Hi** <script>x()</script> [a](javascript:x()) [b](/help)"));

        for (Client reader : List.of(visitor(), admin)) {
            var text = reader.get("/").html().select("#front-text");
            assertThat(text.select("strong").text()).isEqualTo("Hi");
            assertThat(text.select("a").eachAttr("href")).containsExactly("/help");
            assertThat(text.html()).doesNotContain("script");
        }
    }

    @Test
    void aRefusedFormKeepsWhatWasTypedAndSavesNothing() {
        Map.of("name", "n".repeat(61), "accent", "red;}", "links", "A javascript:x()", "frontText", "t".repeat(20_001))
                .forEach((field, value) -> {
                    Map<String, String> form = form("name", "Kept");
                    form.put(field, value);
                    Reply reply = admin.post("/admin/site", form);
                    assertThat(reply.status()).as(field).isEqualTo(400);
                    assertThat(reply.html().select(".is-invalid").eachAttr("name"))
                            .containsExactly(field);
                    assertThat(reply.html().select("#" + field).val()).isEqualTo(value);
                    assertThat(reply.html().title()).endsWith("Gavel");
                });
    }

    @Test
    void aLogoThatIsTooLargeOrNoImageIsRefused() {
        assertThat(admin.upload("/admin/site", "logoFile", "a.png", new byte[600_000])
                        .text("#logo-note"))
                .isEqualTo("A logo may be at most 512 KiB.");
        assertThat(admin.upload("/admin/site", "logoFile", "a.png", new byte[10])
                        .text("#logo-note"))
                .startsWith("A logo must be a PNG");
    }

    @Test
    void ofAdminsWhoSaveAtOnceOneWinsAndTheOthersAreShownWhat() {
        Map<String, String> opened = form("name", "");
        List<Reply> replies = List.of("North", "South", "East").stream()
                .map(name -> Map.entry(signedIn(account(Role.ADMIN)), name))
                .gather(Gatherers.mapConcurrent(
                        3,
                        it -> it.getKey()
                                .post(
                                        "/admin/site",
                                        Map.of("revision", opened.get("revision"), "name", it.getValue()))))
                .toList();

        assertThat(replies).map(Reply::status).containsExactlyInAnyOrder(302, 409, 409);
        Reply refused =
                replies.stream().filter(it -> it.status() == 409).findFirst().orElseThrow();
        assertThat(refused.text("#saved-meanwhile dd:first-of-type"))
                .isEqualTo(visitor().get("/").html().title());

        String mine = refused.html().select("#name").val();
        String revision = refused.html().select("[name=revision]").val();
        admin.post("/admin/site", Map.of("revision", revision, "name", mine));
        assertThat(visitor().get("/").html().title()).isEqualTo(mine);
    }

    @Test
    void makingTheSitePrivateEndsTheStreamsOfVisitorsOnlyAndClosesRegistration() throws Exception {
        Contest contest = contests.icpc(account(Role.AUTHOR), Duration.ofHours(1), 1);
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        try {
            List<CompletableFuture<?>> visitors = new ArrayList<>();
            for (String path : List.of("/events", "/scoreboard/events")) {
                visitors.add(endOfStream(http, visitor(), contest.path() + path));
            }
            visitors.add(endOfStream(http, visitor(), "/api" + contest.path() + "/event-feed"));
            CompletableFuture<?> signedIn = endOfStream(http, admin, contest.path() + "/events");
            assertThat(visitors).noneMatch(CompletableFuture::isDone);

            Reply page = admin.follow(admin.post("/admin/site/privacy", Map.of("private", true)));

            for (CompletableFuture<?> end : visitors) end.get(1, TimeUnit.MINUTES);
            assertThat(signedIn).isNotDone();
            assertThat(page.text("#privacy")).contains("The site is private", "Registration is closed");
        } finally {
            http.shutdownNow();
        }
        assertThat(admin.get("/admin/audit").text("main")).contains("Made the site private", "Closed registration");

        admin.post("/admin/site/privacy", Map.of("private", false));
        assertThat(visitor().get("/problems").status()).isEqualTo(200);
        assertThat(admin.get("/admin/users").text("main")).contains("Registration is closed");
    }

    private static CompletableFuture<?> endOfStream(HttpClient http, Client reader, String path)
            throws IOException, InterruptedException {
        var stream = http.send(reader.request(path).build(), BodyHandlers.ofLines());
        assertThat(stream.statusCode()).as(path).isEqualTo(200);
        return CompletableFuture.runAsync(() -> stream.body().forEach(_ -> {}), Thread::startVirtualThread);
    }

    /** The form of a page that was opened just now. */
    private Map<String, String> form(String field, String value) {
        String revision =
                admin.get("/admin/site").html().select("[name=revision]").val();
        return new HashMap<>(Map.of("revision", revision, field, value));
    }
}
