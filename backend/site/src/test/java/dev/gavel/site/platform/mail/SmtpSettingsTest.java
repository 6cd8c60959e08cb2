package dev.gavel.site.platform.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmtpSettingsTest {
    private final Map<String, String> given = new HashMap<>(Map.of(
            "GAVEL_SMTP_HOST", "smtp.example.org",
            "GAVEL_MAIL_FROM", "Олимпиада <judge@example.org>",
            "GAVEL_PUBLIC_URL", "https://judge.example.org/"));

    @Test
    void mailIsOffWithNoSettingOrWithEmptyOnes() {
        assertThat(SmtpSettings.read(_ -> "")).isEmpty();
        assertThat(SmtpCheck.run(Map.of("GAVEL_SMTP_HOST", "", "GAVEL_PUBLIC_URL", "https://judge.example.org")))
                .isEmpty();
    }

    @Test
    void theConnectionIsEncryptedUnlessOneAsks() {
        assertThat(read().orElseThrow()).hasToString("smtp.example.org:587 (STARTTLS)");
        given.put("GAVEL_SMTP_PORT", "465");
        assertThat(read().orElseThrow()).hasToString("smtp.example.org:465 (TLS)");
        given.put("GAVEL_SMTP_PORT", "25");
        assertThat(read().orElseThrow()).hasToString("smtp.example.org:25 (STARTTLS)");
        given.put("GAVEL_SMTP_SECURITY", "None");
        assertThat(read().orElseThrow()).hasToString("smtp.example.org:25 (unencrypted)");
    }

    @Test
    void aPasswordAndASendersNameAreKeptAsWritten() {
        given.putAll(Map.of("GAVEL_SMTP_USER", "gavel", "GAVEL_SMTP_PASSWORD", " ${x} "));
        assertThat(read().orElseThrow().password()).isEqualTo(" ${x} ");
        assertThat(read().orElseThrow().from().getPersonal()).isEqualTo("Олимпиада");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GAVEL_SMTP_HOST | ''
            GAVEL_SMTP_HOST | smtp.example.org:587
            GAVEL_SMTP_HOST | smtp://smtp.example.org
            GAVEL_SMTP_PORT | 70000
            GAVEL_SMTP_PORT | many
            GAVEL_SMTP_SECURITY | ssl
            GAVEL_SMTP_USER | alone
            GAVEL_SMTP_PASSWORD | alone
            GAVEL_SMTP_CA_FILE | no-such-file.pem
            GAVEL_SMTP_TIMEOUT_SECONDS | 0
            GAVEL_MAIL_FROM | ''
            GAVEL_MAIL_FROM | judge
            GAVEL_MAIL_FROM | a@example.org, b@example.org
            GAVEL_MAIL_PER_MINUTE | -1
            GAVEL_PUBLIC_URL | ''
            """)
    void aBadSettingIsNamed(String name, String value) {
        given.put(name, value);
        assertThatThrownBy(this::read)
                .isInstanceOf(SmtpSettings.Invalid.class)
                .hasMessageContaining(name)
                .hasNoCause();
    }

    @Property(seed = "13")
    void aRecipientIsOneMailboxOrIsRefused(
            @ForAll
                    @StringLength(max = 8)
                    @Chars({'a', 'b', '.', '@', ',', ';', ':', '<', '>', '"', ' ', '\r', '\n', 'Ċ'})
                    String local) {
        String text = local + "a@example.org";
        MailAddresses.parse(text).ifPresent(address -> {
            assertThat(address.getAddress()).isEqualTo(text).matches("[ab.]+@example\\.org");
            assertThat(address.getPersonal()).isNull();
        });
        if (local.matches("[ab]*")) assertThat(MailAddresses.parse(text)).isPresent();
    }

    @Test
    void aWaitDoublesUpToItsLimit() {
        assertThat(MailBackoff.SERVER.after(1)).isEqualTo(Duration.ofSeconds(5));
        assertThat(MailBackoff.SERVER.after(3)).isEqualTo(Duration.ofSeconds(20));
        assertThat(MailBackoff.SERVER.after(Integer.MAX_VALUE)).isEqualTo(Duration.ofMinutes(5));
    }

    private Optional<SmtpSettings> read() {
        return SmtpSettings.read(name -> given.getOrDefault(name, ""));
    }
}
