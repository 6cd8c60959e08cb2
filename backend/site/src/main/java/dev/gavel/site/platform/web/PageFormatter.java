package dev.gavel.site.platform.web;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.Quantities;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.HtmlUtils;

/** Values as pages write them. Templates know it as {@code formats}. */
public final class PageFormatter {
    private static final DateTimeFormatter UTC =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

    public String utc(Instant instant) {
        return UTC.format(instant);
    }

    /** 12,345 */
    public String number(long value) {
        return Messages.language().number(value);
    }

    /** "512 bytes", "1.5 KiB", "256 MiB" */
    public String bytes(long value) {
        return Quantities.bytes(value);
    }

    /** Thymeleaf's {@code #strings} would follow the reader's language, and in Turkish an I does not become an i. */
    public @Nullable String lowerCase(@Nullable Object word) {
        return word == null ? null : word.toString().toLowerCase(Locale.ROOT);
    }

    /** A message that has markup. Its arguments are escaped, and an instant is shown in the reader's own zone. */
    public String html(String key, @Nullable Object... arguments) {
        return Messages.text(key, Arrays.stream(arguments).map(this::asMarkup).toArray());
    }

    private Object asMarkup(@Nullable Object argument) {
        return switch (argument) {
            case Number number -> number;
            case Instant instant ->
                "<time data-local=\"time\" datetime=\"" + instant + "\">" + utc(instant) + "</time>";
            case null -> "";
            default -> HtmlUtils.htmlEscape(argument.toString(), "UTF-8");
        };
    }

    /** "1 problem", "2 problems": for pages that are only in English, and nouns whose plural adds an s. */
    public String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }
}
