package dev.gavel.site.contest.imports.files;

import dev.gavel.standings.feed.RelativeTime;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moments and lengths of time, as CLICS, YAML and PHP write them. */
final class FileTimes {
    /** BAPCtools adds +00:00 to a time that has no plus sign, even if it has an offset west of Greenwich. */
    private static final Pattern MOMENT =
            Pattern.compile("(?i)(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d?:\\d\\d(?::\\d\\d)?)(?:\\.\\d+)? ?"
                    + "(Z|[+-]\\d\\d?(?::?\\d\\d)?|UTC|GMT|[a-z]+/[\\w/+-]+?)(?:\\+00:00)?");

    private FileTimes() {}

    /** Nothing for a time without an offset or a zone, since a guess could start a contest hours early. */
    static Optional<Instant> moment(String text) {
        Matcher parts = MOMENT.matcher(text);
        if (!parts.matches()) return Optional.empty();
        try {
            String zone = parts.group(3);
            return Optional.of(LocalDate.parse(parts.group(1))
                            .atTime(LocalTime.parse(parts.group(2).replaceFirst("^\\d:", "0$0")))
                            .atZone(ZoneId.of(zone.contains("/") ? zone : zone.toUpperCase(Locale.ROOT)))
                            .toInstant())
                    .filter(Instant.EPOCH::isBefore);
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }

    /** Takes 5:00:00, and DOMjudge's +5:00. A bare number could be hours, minutes or seconds. */
    static Optional<Duration> length(String text) {
        String bare = text.replaceFirst("^\\+", "");
        return RelativeTime.parse(bare)
                .or(() -> RelativeTime.parse(bare + ":00"))
                .filter(time -> !time.isNegative())
                .map(time -> time.truncatedTo(ChronoUnit.SECONDS));
    }
}
