package dev.gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.outside.TestOidcProvider;
import dev.gavel.site.account.outside.TestSlapd;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("integration")
class SiteSettingsChecksTest {
    private static final String SITE = "https://judge.school.test";

    private static String report(Map<String, String> settings, boolean passes) {
        var environment = new HashMap<>(settings);
        environment.put("GAVEL_PUBLIC_URL", SITE + "/");
        var out = new StringWriter();
        assertThat(new SiteSettingsChecks(environment, new PrintWriter(out)).run())
                .as(out::toString)
                .isEqualTo(passes);
        return out.toString();
    }

    @Test
    void saysNothingWithNoSettingAndNamesAMistypedOne() {
        assertThat(report(Map.of(), true)).isEmpty();
        assertThat(report(Map.of("GAVEL_LDAP_ULR", "x"), false)).contains("GAVEL_LDAP_ULR is not a setting");
    }

    @Test
    void checksAProvider() {
        TestOidcProvider campus = TestOidcProvider.named("campus");
        campus.serve(SITE);
        assertThat(report(campus.settings(Map.of()), true))
                .contains("Register " + SITE + "/login/oidc/campus/callback")
                .containsPattern("(?s)ok +Discovery.*ok +Keys.*ok +Client.*note +Admission")
                .doesNotContain(TestOidcProvider.SECRET);
        assertThat(report(campus.settings(Map.of("CLIENT_SECRET", "wrong")), false))
                .containsPattern("FAIL +Client");
        assertThat(report(campus.settings(Map.of("ISSUER", campus.issuer() + "/")), false))
                .containsPattern("FAIL +Discovery +It calls itself");
        campus.fault("fail /jwks");
        assertThat(report(campus.settings(Map.of()), false)).containsPattern("FAIL +Keys .*500");
        campus.fault("hang /.well-known/openid-configuration");
        assertThat(report(campus.settings(Map.of("TIMEOUT_SECONDS", "1")), false))
                .contains("did not answer in 1 s");
    }

    @Test
    void checksTheDirectory() throws IOException {
        TestSlapd slapd = TestSlapd.shared();
        slapd.addPerson("ann", Map.of());
        slapd.addPerson("bob", Map.of());
        assertThat(report(slapd.settings(Map.of("ADMIN_GROUPS", TestSlapd.group("admins"))), true))
                .containsPattern("(?s)ok +Bind.*note +Encryption.*ok +Users.*ok +Groups");
        assertThat(report(slapd.settings(Map.of("BIND_PASSWORD", "wrong")), false))
                .containsPattern("FAIL +Bind .*Invalid Credentials");
        assertThat(report(slapd.settings(Map.of("USER_BASE", "ou=nobody,dc=school,dc=test")), false))
                .containsPattern("FAIL +Users .*No Such Object");
        assertThat(report(slapd.settings(Map.of("USERNAME_ATTRIBUTE", "sAMAccountName")), false))
                .containsPattern("FAIL +Users .*finds nobody");
        assertThat(report(slapd.settings(Map.of("ADMIN_GROUPS", TestSlapd.group("amdins"))), false))
                .containsPattern("FAIL +Groups");
        assertThat(report(slapd.settings(Map.of("CA_FILE", "/no/such.pem")), false))
                .contains("GAVEL_LDAP_CA_FILE");
        slapd.whileDown(
                () -> assertThat(report(slapd.settings(Map.of()), false)).contains("cannot be reached"));
    }

    @Test
    void checksTheMailServer() throws IOException {
        // It holds the port and does not listen.
        try (var deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            var settings = Map.of(
                    "GAVEL_SMTP_HOST", "127.0.0.1",
                    "GAVEL_SMTP_PORT", String.valueOf(deaf.getLocalPort()),
                    "GAVEL_MAIL_FROM", "judge@school.test");
            assertThat(report(settings, false)).containsPattern("FAIL +SMTP");
        }
    }

    @Test
    void theSiteDoesNotStartWithNoWayIn(@TempDir Path folder) throws Exception {
        var settings = Map.of("GAVEL_PASSWORDS", "off", "GAVEL_SANDBOX", "local");
        try (var site = GavelProcess.start(folder, settings, "serve", "--port=0", "--data=" + folder.resolve("data"))) {
            assertThat(site.exitStatus()).isEqualTo(1);
            assertThat(site.output()).contains("Gavel could not start: GAVEL_PASSWORDS is off");
        }
    }

    @Test
    void checksTranslations(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("de.properties"), "sign-in.title=Anmelden\nno.such.key=x\n");
        assertThat(report(Map.of("GAVEL_TRANSLATIONS", folder.toString()), true))
                .containsPattern("note +de .*stay English")
                .contains("no.such.key");
        assertThat(report(Map.of("GAVEL_TRANSLATIONS", folder + "/absent"), false))
                .containsPattern("FAIL +Folder");
    }
}
