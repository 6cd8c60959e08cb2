package dev.gavel.site.platform.admission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.site.platform.branding.AccentColour;
import dev.gavel.site.platform.branding.Branding;
import dev.gavel.site.platform.branding.Logo;
import dev.gavel.site.platform.branding.TestSiteChanges;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SiteWithoutDatabaseTest extends SiteTest {
    @Autowired
    TestSiteChanges site;

    @Autowired
    DataSource database;

    @AfterEach
    void restoreTheSite() {
        site.restore();
    }

    @Test
    void errorAndBusyPagesKeepTheBrandingAndNoVisitorIsLetInUnchecked() throws SQLException {
        Logo logo = Logo.of("<svg xmlns='http://www.w3.org/2000/svg'/>".getBytes(UTF_8));
        site.brand(new Branding("Hill School", logo, new AccentColour("8c1515"), "", List.of()));
        assertThat(visitor().get("/api/openapi.json").status()).isEqualTo(200);

        try (var _ = new ExhaustedConnectionPool(database)) {
            // It reads no table, but the site may have been made private meanwhile.
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> visitor().get("/api/openapi.json").status() == 503);

            Map.of("/none", 404, "/problems", 503).forEach((path, status) -> {
                Reply page = visitor().get(path);
                assertThat(page.status()).isEqualTo(status);
                assertThat(page.html().title()).endsWith("· Hill School");
                assertThat(page.html().select("link[href*=/site/]").eachAttr("href"))
                        .hasSize(2)
                        .allMatch(asset -> visitor().get(asset).status() == 200);
            });
        }

        assertThat(visitor().get("/problems").status()).isEqualTo(200);
    }
}
