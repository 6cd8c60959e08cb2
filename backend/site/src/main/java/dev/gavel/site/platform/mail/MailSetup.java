package dev.gavel.site.platform.mail;

import dev.gavel.site.platform.web.PublicUrl;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.stereotype.Component;

/** Whether this node sends mail, and how. Settings that cannot work stop the start. */
@Component
public class MailSetup {
    /** What admins are shown of the settings. */
    public record Summary(String server, String from, int perMinute) {}

    private final @Nullable SmtpSettings settings;

    MailSetup(ConfigurableEnvironment environment, PublicUrl publicUrl) {
        // A judge may share the web nodes' settings, but has no public address and no need of mail.
        boolean servesPages = environment.getProperty("gavel.web", Boolean.class, true);
        String site = publicUrl.isSet() ? publicUrl.resolve("") : "";
        this.settings = servesPages
                ? SmtpSettings.read(name -> name.equals("GAVEL_PUBLIC_URL") ? site : raw(environment, name))
                        .orElse(null)
                : null;
    }

    /** Templates know it as {@code mailEnabled}. */
    public boolean isOn() {
        return settings != null;
    }

    public Optional<Summary> summary() {
        return settings().map(it -> new Summary(it.toString(), it.from().getAddress(), it.perMinute()));
    }

    Optional<SmtpSettings> settings() {
        return Optional.ofNullable(settings);
    }

    /** As a Spring property, a password with "${" in it would be taken for a placeholder. */
    private static String raw(ConfigurableEnvironment environment, String name) {
        return environment.getPropertySources().stream()
                .map(source -> source.getProperty(name))
                .filter(Objects::nonNull)
                .findFirst()
                .map(String::valueOf)
                .orElse("");
    }
}
