package dev.gavel.site.news;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.branding.TestSiteChanges;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class NewsTest extends SiteTest {
    @Autowired
    TestSiteChanges site;

    private Client admin;

    @BeforeEach
    void startWithNoNews() {
        site.restore();
        admin = signedIn(account(Role.ADMIN));
    }

    @AfterEach
    void restoreTheSite() {
        site.restore();
    }

    @Test
    void theFrontPageHasTheNewestThreeAndTheListHasAll() {
        assertThat(visitor().get("/").html().select("#news")).isEmpty();
        for (int i = 1; i <= 11; i++) publish("<Item " + i + ">", "First *part*.\n\nSecond <script>x()</script>part.");

        Reply home = visitor().get("/");
        assertThat(home.html().select(".news-title").eachText()).containsExactly("<Item 11>", "<Item 10>", "<Item 9>");
        assertThat(home.text("#news")).contains("First part.", "Read more").doesNotContain("Second");
        Reply last = visitor().get("/news?page=2");
        assertThat(last.text(".news-title")).isEqualTo("<Item 1>");
        Reply item = visitor().get(last.html().select(".news-title a").attr("href"));
        assertThat(item.html().select("main .statement").html())
                .contains("Second part.")
                .doesNotContain("script");
    }

    @Test
    void anEditOrADeletionFromAnOldPageIsRefusedAndNoTextIsLost() {
        String path = publish("Round", "On Monday.");
        admin.post("/admin" + path, Map.of("revision", 0, "title", "Round", "body", "On Tuesday."));

        Map<String, ?> late = Map.of("revision", 0, "title", "Round", "body", "On Friday.");
        Reply refused = admin.post("/admin" + path, late);
        assertThat(refused.status()).isEqualTo(409);
        assertThat(refused.text("#saved-meanwhile")).contains("On Tuesday.");
        assertThat(refused.text("#body")).isEqualTo("On Friday.");
        assertThat(admin.post("/admin" + path + "/delete", Map.of("revision", 0))
                        .status())
                .isEqualTo(409);
        assertThat(visitor().get(path).text("main .statement")).isEqualTo("On Tuesday.");

        for (int i = 0; i < 2; i++) {
            assertThat(admin.post("/admin" + path + "/delete", Map.of("revision", 1))
                            .location())
                    .isEqualTo("/news");
        }
        assertThat(visitor().get(path).status()).isEqualTo(404);
        Reply deleted = admin.post("/admin" + path, late);
        assertThat(deleted.text("#body")).isEqualTo("On Friday.");
        assertThat(deleted.html().select("#news-form").attr("action")).isEqualTo("/admin/news/new");
        assertThat(admin.get("/admin/audit").text("main")).contains("Published news", "Edited news", "Deleted news");
    }

    @Test
    void anItemNeedsATitle() {
        Reply refused = admin.post("/admin/news/new", Map.of("title", " ", "body", "Kept."));

        assertThat(refused.text("#title-note")).isEqualTo("A title has from 1 to 150 characters.");
        assertThat(refused.text("#body")).isEqualTo("Kept.");
    }

    @Test
    void theNewsAndTheFrontPageAreTranslated() {
        Account reader = account(Role.USER);
        for (Client client : List.of(visitor(), signedIn(reader))) {
            client.header("Accept-Language", PseudoLanguage.TAG);
            assertThat(PseudoLanguage.escaped(client.get("/news").body(), reader.username()))
                    .isEmpty();
            for (String path : List.of(publish("Новость", "Один.\n\nДва."), "/", "/news/0")) {
                var page = client.get(path).html();
                page.select("td > a, .user-link").remove(); // Titles and names from other tests.
                assertThat(PseudoLanguage.escaped(page.html(), reader.username()))
                        .as(path)
                        .isEmpty();
            }
        }
    }

    private String publish(String title, String body) {
        return admin.post("/admin/news/new", Map.of("title", title, "body", body))
                .location();
    }
}
