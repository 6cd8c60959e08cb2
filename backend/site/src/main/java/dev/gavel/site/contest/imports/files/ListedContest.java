package dev.gavel.site.contest.imports.files;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What contest.yaml says. Null stands for what it leaves out.
 *
 * @param slug its id, as a short name of Gavel's
 * @param freeze how long before the end the scoreboard freezes; zero for never
 * @param scored whether it is ranked by points
 * @param open whether the public may watch
 */
public record ListedContest(
        String place,
        String slug,
        String title,
        @Nullable Instant start,
        @Nullable Duration duration,
        @Nullable Duration freeze,
        @Nullable Integer penaltyMinutes,
        @Nullable Boolean scored,
        @Nullable Boolean open,
        @Nullable Medals medals) {

    /** How many of each are given. */
    public record Medals(int gold, int silver, int bronze) {}

    private static final Duration LONGEST = Duration.ofDays(1000);
    private static final int MOST_PENALTY = 1440;
    private static final String LENGTH_RULE = "must be hours, minutes and seconds, such as 5:00:00";

    static ListedContest read(String path, Fields fields) {
        Duration duration = fields.parsed(LENGTH_RULE, FileTimes::length, "duration");
        if (duration != null && (!duration.isPositive() || duration.compareTo(LONGEST) > 0)) {
            fields.wrong("must be above zero, and at most 1,000 days", "duration");
        }
        Instant start = fields.parsed(
                "must be a date and a time with its offset from UTC, such as 2027-03-14T10:00:00+01:00",
                FileTimes::moment,
                "start_time");
        Instant end =
                fields.parsed("must be a date and a time with its offset from UTC", FileTimes::moment, "end_time");
        if (duration == null && start != null && end != null) {
            duration = Duration.between(start, end);
            if (!duration.isPositive() || duration.compareTo(LONGEST) > 0)
                fields.wrong("must come after the start, by at most 1,000 days", "end_time");
        }
        return new ListedContest(
                path,
                slugOf(fields.text("id", "short_name", "shortname", "contest_id")),
                fields.name("name", "formal_name", "title"),
                start,
                duration,
                freeze(fields, duration),
                fields.parsed(
                        "must be whole minutes, from 0 to " + MOST_PENALTY,
                        ListedContest::penalty,
                        "penalty_time",
                        "penalty"),
                fields.parsed(
                        "must be pass-fail or score",
                        type -> Optional.ofNullable(
                                Map.of("pass-fail", false, "score", true).get(type.toLowerCase(Locale.ROOT))),
                        "scoreboard_type"),
                fields.flag("public"),
                medals(fields));
    }

    /** The nearest short name to an id, or nothing but an empty text if it has no letter or digit. */
    public static String slugOf(String id) {
        return StringUtils.left(
                id.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_-]+", "-").replaceAll("^[_-]+", ""), 64);
    }

    private static @Nullable Duration freeze(Fields fields, @Nullable Duration duration) {
        Duration length =
                fields.parsed(LENGTH_RULE, FileTimes::length, "scoreboard_freeze_duration", "scoreboard_freeze_length");
        if (length != null || duration == null) return length;
        Duration after = fields.parsed(LENGTH_RULE, FileTimes::length, "scoreboard_freeze", "freeze");
        if (after == null) return null;
        if (after.compareTo(duration) > 0) fields.wrong("must not come after the end", "scoreboard_freeze", "freeze");
        return duration.minus(after);
    }

    private static Optional<Integer> penalty(String text) {
        return count(text)
                .or(() -> FileTimes.length(text)
                        .filter(time -> time.equals(time.truncatedTo(ChronoUnit.MINUTES)))
                        .map(time -> (int) time.toMinutes()))
                .filter(minutes -> minutes <= MOST_PENALTY);
    }

    private static @Nullable Medals medals(Fields contest) {
        Fields medals = contest.part("medals").orElse(null);
        if (medals == null) return null;
        ToIntFunction<String> number = key -> requireNonNullElse(
                medals.parsed(
                        "must be a whole number up to 1,000",
                        text -> count(text).filter(n -> n <= 1000),
                        key),
                0);
        var given = new Medals(number.applyAsInt("gold"), number.applyAsInt("silver"), number.applyAsInt("bronze"));
        return Objects.equals(medals.flag("enabled"), false) ? new Medals(0, 0, 0) : given;
    }

    private static Optional<Integer> count(String text) {
        return text.matches("\\d{1,6}") ? Optional.of(Integer.parseInt(text)) : Optional.empty();
    }
}
