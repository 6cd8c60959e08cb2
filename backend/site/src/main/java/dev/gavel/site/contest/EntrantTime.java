package dev.gavel.site.contest;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One entrant's own start, deadline and end, with their extra time. Nothing else works these out.
 *
 * @param start null while a personal window has not been opened
 * @param due after which work is late; null if the format has no deadline
 * @param end from when on nothing counts; while a window has not been opened, the latest that this can be
 */
public record EntrantTime(@Nullable Instant start, @Nullable Instant due, Instant end) {

    public static EntrantTime of(ContestSchedule schedule, Entrant entrant) {
        Instant started = entrant.startedAt();
        return switch (entrant.kind()) {
            case REAL -> real(schedule, started, entrant.extra());
            case GHOST -> real(schedule, schedule.start(), entrant.extra());
            case VIRTUAL ->
                new EntrantTime(
                        started,
                        null,
                        Objects.requireNonNull(started)
                                .plus(schedule.allowance())
                                .plus(entrant.extra()));
        };
    }

    /** What someone would have who entered with this much extra time. No entrant who has that much ends later. */
    public static EntrantTime ofNewcomer(ContestSchedule schedule, Duration extra) {
        return real(schedule, null, extra);
    }

    /** Of a real entrant, from when they opened their window, if they did, and their extra time. */
    public static EntrantTime real(ContestSchedule schedule, @Nullable Instant started, Duration extra) {
        Instant due = schedule.due() == null ? null : schedule.due().plus(extra);
        Instant latest = schedule.end().plus(extra);
        Duration window = schedule.window();
        if (window == null) return new EntrantTime(schedule.start(), due, latest);
        if (started == null) return new EntrantTime(null, due, latest);
        Instant start = started.isBefore(schedule.start()) ? schedule.start() : started;
        Instant end = start.plus(window).plus(extra);
        return new EntrantTime(start, due, end.isBefore(latest) ? end : latest);
    }

    /** Whether a submission that was received at this moment counts. */
    public boolean includes(Instant moment) {
        return start != null && !moment.isBefore(start) && !over(moment);
    }

    public boolean over(Instant now) {
        return !now.isBefore(end);
    }

    /** Until when work earns its full marks. */
    public Instant deadline() {
        return due == null ? end : due;
    }
}
