package dev.gavel.site.contest.participation;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.translation.Messages;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.jspecify.annotations.Nullable;

/**
 * The clock at the top of a contest's pages, as one viewer has it. Moments are milliseconds since 1970.
 *
 * @param until what it counts down to; null if to nothing
 * @param next when the label or the target next changes by itself; null for never
 * @param stamp changes whenever the rest of the contest's page may have changed
 */
record Countdown(
        String label,
        @Nullable Long until,
        boolean started,
        boolean frozen,
        @Nullable Long next,
        int stamp) {
    static Countdown of(ContestViewer contestViewer, int stamp) {
        Contest contest = contestViewer.contest();
        Instant now = contestViewer.now();
        Instant due = contestViewer.time().due();
        Long next = Stream.of(
                        contest.start(),
                        contest.schedule().freeze(),
                        due,
                        contest.end(),
                        contestViewer.time().end(),
                        contest.overAt())
                .filter(moment -> moment != null && moment.isAfter(now))
                .map(moment -> Objects.requireNonNull(moment).toEpochMilli())
                .min(Comparator.naturalOrder())
                .orElse(null);
        Instant until = null;
        String label;
        if (contest.schedule().paused()) {
            Duration left = contest.pausedCountdown();
            label = left == null
                    ? Messages.text("contest.start-unknown")
                    : Messages.text(
                            "contest.clock.paused", DurationFormatUtils.formatDuration(left.toMillis(), "H:mm:ss"));
        } else if (contestViewer.phase() == Contest.Phase.COMING) {
            label = Messages.text("contest.clock.starts-in");
            until = contest.start();
        } else if (due != null && now.isBefore(due)) {
            label = Messages.text("contest.clock.due-in");
            until = due;
        } else if (now.isBefore(contestViewer.time().end())) {
            label = contestViewer.competing() && contest.format().againstTheClock()
                    ? Messages.text("contest.clock.left")
                    : Messages.text("contest.clock.closes-in");
            until = contestViewer.time().end();
        } else {
            label = contestViewer.phase() == Contest.Phase.OVER
                    ? Messages.text("contest.clock.over")
                    : Messages.text("contest.clock.up");
        }
        return new Countdown(
                label,
                until == null ? null : until.toEpochMilli(),
                contestViewer.phase() != Contest.Phase.COMING,
                contestViewer.frozen(),
                next,
                stamp);
    }
}
