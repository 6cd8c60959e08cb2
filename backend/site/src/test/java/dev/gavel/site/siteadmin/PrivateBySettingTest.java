package dev.gavel.site.siteadmin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SeparateSite;
import dev.gavel.site.platform.web.SiteTest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

@SeparateSite
class PrivateBySettingTest extends SiteTest {
    @Autowired
    PrivacySwitch privacy;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        registry.add("gavel.private", () -> true);
    }

    @Test
    void theSiteIsClosedFromItsFirstStartAndOnlyRegistrationCanBeOpened() {
        assertThat(visitor().get("/").location()).isEqualTo("/login");
        assertThat(visitor().get("/reset/used").text("main .btn-primary")).isEqualTo("Sign in");
        Map<String, String> newcomer = Map.of("username", "newcomer", "password", PASSWORD);
        assertThat(visitor().post("/register", newcomer).status()).isEqualTo(403);

        Client admin = signedIn(account(Role.ADMIN));
        assertThat(admin.get("/admin/site").text("#privacy")).contains("GAVEL_PRIVATE keeps it so");
        assertThat(admin.post("/admin/site/privacy", Map.of("private", false)).status())
                .isEqualTo(409);
        assertThat(visitor().get("/api/v1/problems").status()).isEqualTo(401);

        admin.post("/admin/registration", Map.of("open", true));
        privacy.afterSingletonsInstantiated(); // As at the next start.
        assertThat(admin.get("/admin/site").text("#privacy .alert")).contains("Registration is open");
        assertThat(visitor().post("/register", newcomer).status()).isEqualTo(302);
    }
}
