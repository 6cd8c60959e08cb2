package dev.gavel.site.platform.mail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.platform.mail.TestMailServer.Behaviour;
import jakarta.mail.internet.InternetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("integration")
class SmtpServerTest {
    private static final String TO = "reader@example.org";
    private static final MailContent HELLO = new MailContent("Gavel", "en", "Hello", "Some text");

    /** Its certificate is for 127.0.0.1 alone. */
    private static SSLContext tls;

    private static Path certificate;

    @BeforeAll
    static void makeACertificate(@TempDir Path folder) throws Exception {
        char[] password = "password".toCharArray();
        var keytool = new ProcessBuilder(("keytool -genkeypair -alias mail -keyalg EC -dname CN=mail"
                        + " -ext san=ip:127.0.0.1 -keystore keys.p12 -storepass password")
                .split(" "));
        keytool.command()
                .set(
                        0,
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString());
        assertThat(keytool.directory(folder.toFile()).start().waitFor()).isZero();
        KeyStore keys = KeyStore.getInstance(folder.resolve("keys.p12").toFile(), password);
        var managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(keys, password);
        tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        String encoded = Base64.getMimeEncoder()
                .encodeToString(keys.getCertificate("mail").getEncoded());
        certificate = Files.writeString(
                folder.resolve("mail.pem"),
                "-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCertificateMustBeTrustedAndForTheHost(boolean tlsAtOnce) throws Exception {
        try (var server = new TestMailServer(tls, tlsAtOnce)) {
            Map<String, String> settings = server.settings();
            assertUnusable(send(settings, TO, HELLO), "No secure connection");

            settings.put("GAVEL_SMTP_CA_FILE", certificate.toString());
            assertThat(send(settings, TO, HELLO)).isEqualTo(new Delivery.Accepted());

            settings.put("GAVEL_SMTP_HOST", "localhost");
            assertUnusable(send(settings, TO, HELLO), "localhost");
            assertThat(server.all()).hasSize(1);
        }
    }

    @Test
    void aServerWithoutTlsGetsNothingByDefault() throws Exception {
        try (var server = new TestMailServer()) {
            Map<String, String> settings = server.settings();
            settings.remove("GAVEL_SMTP_SECURITY");
            assertUnusable(send(settings, TO, HELLO), "STARTTLS is required");
            assertThat(server.all()).isEmpty();
        }
    }

    @Test
    void noTextAddsAHeaderOrARecipient() throws Exception {
        try (var server = new TestMailServer()) {
            String more = "\r\nBcc: other@example.org";
            var content = new MailContent("Школа" + more, "ru", "题目" + more, "One\r\n.\r\nRCPT TO:<x@example.org>");
            assertThat(send(server.settings(), TO + more, content)).isInstanceOf(Delivery.Rejected.class);
            assertThat(send(server.settings(), TO, content)).isEqualTo(new Delivery.Accepted());

            assertThat(server.all()).hasSize(1);
            var mail = server.mailTo(TO).getFirst();
            assertThat(mail.subject()).isEqualTo("题目 Bcc: other@example.org");
            assertThat(mail.body()).startsWith(content.body());
            assertThat(((InternetAddress) mail.message().getFrom()[0]).getPersonal())
                    .isEqualTo("Школа Bcc: other@example.org");
            assertThat(mail.message().getHeader("Bcc")).isNull();
            assertThat(mail.message().getMessageID()).endsWith("@example.org>");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "reader@example.org, 550 No such user, Rejected",
        "reader@example.org, 451 Greylisted, Deferred",
        "reader@example.org, 421 Shutting down, ServerUnusable",
        "reader@example.org, 530 Sign in first, ServerUnusable",
        "judge@example.org, 550 Not your address, ServerUnusable"
    })
    void aRefusalIsBlamedOnTheMailOrOnTheServer(String address, String reply, String outcome) throws Exception {
        try (var server = new TestMailServer()) {
            server.refuse(address, reply);
            assertThat(send(server.settings(), TO, HELLO).toString())
                    .startsWith(outcome)
                    .contains(reply);
        }
    }

    @Test
    void aServerThatNeverFinishesItsAnswerIsLeft() throws Exception {
        try (var server = new TestMailServer()) {
            server.behave(Behaviour.DRIPPING);
            Map<String, String> settings = server.settings();
            settings.put("GAVEL_SMTP_TIMEOUT_SECONDS", "1");
            assertThat(send(settings, TO, HELLO)).isEqualTo(SmtpFailures.NO_ANSWER);
        }
    }

    @Test
    void theCheckSignsInAndSendsNothing() {
        try (var server = new TestMailServer()) {
            assertThat(SmtpCheck.run(server.settings()).orElseThrow().ok()).isTrue();
            server.refuseTheLogin();
            SmtpCheck.Result refused = SmtpCheck.run(server.settings()).orElseThrow();
            assertThat(refused.ok()).isFalse();
            assertThat(refused.message()).contains("refused the login", "535");
            server.goDown();
            assertThat(SmtpCheck.run(server.settings()).orElseThrow().message()).contains("cannot be reached");
            assertThat(server.all()).isEmpty();
        }
    }

    private static Delivery send(Map<String, String> settings, String to, MailContent content)
            throws InterruptedException {
        return new SmtpServer(SmtpSettings.read(name -> settings.getOrDefault(name, ""))
                        .orElseThrow())
                .send(to, content);
    }

    private static void assertUnusable(Delivery delivery, String reason) {
        assertThat(delivery).isInstanceOf(Delivery.ServerUnusable.class);
        assertThat(delivery.toString()).contains(reason);
    }
}
