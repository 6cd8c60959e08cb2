package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.contest.onsite.delivery.SitePrinter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The operator's {@code GAVEL_PRINT_*} settings. Those that cannot work stop the start. */
@Component
class PrintSetup implements SitePrinter {
    private static final int USUAL_SECONDS = 30;
    private static final int MOST_SECONDS = 600;

    private final @Nullable PrintCommand command;
    private final @Nullable Path fallbackFont;

    PrintSetup(Environment environment) {
        // A judge may share the web nodes' settings, but not their printer or their files.
        boolean servesPages = environment.getProperty("gavel.web", Boolean.class, true);
        UnaryOperator<String> setting =
                name -> servesPages ? environment.getProperty(name, "").strip() : "";
        String json = setting.apply("GAVEL_PRINT_COMMAND");
        command = json.isEmpty() ? null : PrintCommand.parse(json, timeout(setting.apply("GAVEL_PRINT_SECONDS")));
        fallbackFont = font(setting.apply("GAVEL_PRINT_FONT"));
    }

    @Override
    public boolean hasCommand() {
        return command != null;
    }

    Optional<PrintCommand> command() {
        return Optional.ofNullable(command);
    }

    @Nullable
    Path fallbackFont() {
        return fallbackFont;
    }

    private static Duration timeout(String text) {
        if (text.isEmpty()) return Duration.ofSeconds(USUAL_SECONDS);
        int seconds = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
        if (seconds < 1 || seconds > MOST_SECONDS) {
            throw new IllegalArgumentException(
                    "GAVEL_PRINT_SECONDS must be from 1 to " + MOST_SECONDS + ", not " + text + ".");
        }
        return Duration.ofSeconds(seconds);
    }

    private static @Nullable Path font(String name) {
        if (name.isEmpty()) return null;
        Path file = Path.of(name);
        if (!name.matches("(?i).*\\.tt[fc]") || !Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new IllegalArgumentException(
                    "GAVEL_PRINT_FONT must be a .ttf or .ttc file that Gavel can read, not " + name + ".");
        }
        return file;
    }
}
