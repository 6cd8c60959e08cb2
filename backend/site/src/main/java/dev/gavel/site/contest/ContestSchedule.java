package dev.gavel.site.contest;

import dev.gavel.site.platform.database.SecondsConverter;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Embeddable;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * When a contest takes place. {@link EntrantTime} says what that means for one entrant.
 *
 * @param end after which nothing counts
 * @param zone in which its staff type times
 * @param freeze from when on others' verdicts are hidden; null for never
 * @param window how long each entrant has from a start of their own choosing; null if all start together
 * @param due after which work is late; null if the format has no deadline
 */
@Embeddable
public record ContestSchedule(
        @Column(name = "starts_at") Instant start,
        @Column(name = "ends_at") Instant end,
        ZoneId zone,
        @Column(name = "freezes_at") @Nullable Instant freeze,

        @Column(name = "window_seconds") @Convert(converter = SecondsConverter.class) @Nullable
        Duration window,

        @Column(name = "due_at") @Nullable Instant due) {
    /** A paused contest is stored as starting here, so that no rule and no query can take it to have begun. */
    public static final Instant PAUSED_START = Instant.parse("2900-01-01T00:00:00Z");

    public ContestSchedule {
        if (!start.isBefore(end)) throw new IllegalArgumentException("A contest must end after it starts.");
    }

    public static ContestSchedule of(Instant start, Duration length) {
        return new ContestSchedule(start, start.plus(length), ZoneId.of("UTC"), null, null, null);
    }

    public Duration length() {
        return Duration.between(start, end);
    }

    /** How long an entrant has, extra time aside. */
    public Duration allowance() {
        return window == null ? length() : window;
    }

    public ContestSchedule withFreeze(@Nullable Instant moment) {
        return new ContestSchedule(start, end, zone, moment, window, due);
    }

    public ContestSchedule withWindow(@Nullable Duration length) {
        return new ContestSchedule(start, end, zone, freeze, length, due);
    }

    public ContestSchedule withDue(@Nullable Instant deadline) {
        return new ContestSchedule(start, end, zone, freeze, window, deadline);
    }

    /** All its moments move alike. */
    public ContestSchedule movedTo(Instant newStart) {
        Duration by = Duration.between(start, newStart);
        return new ContestSchedule(newStart, end.plus(by), zone, plus(freeze, by), window, plus(due, by));
    }

    /** With no start, until it is {@linkplain #movedTo moved} to one. */
    public ContestSchedule toPaused() {
        return movedTo(PAUSED_START);
    }

    /** If so, its moments mean nothing but their distances, and must not be shown. */
    public boolean paused() {
        return start.equals(PAUSED_START);
    }

    /** Gives everyone longer. The freeze keeps its distance from the end, unless it has begun. */
    public ContestSchedule extendedBy(Duration more, Instant now) {
        Instant newFreeze = freeze != null && now.isBefore(freeze) ? freeze.plus(more) : freeze;
        return new ContestSchedule(
                start, end.plus(more), zone, newFreeze, window == null ? null : window.plus(more), plus(due, more));
    }

    private static @Nullable Instant plus(@Nullable Instant moment, Duration by) {
        return moment == null ? null : moment.plus(by);
    }
}
