package dev.gavel.site.ranking.leaderboard;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Locale;

/** The stretch of time whose first solves a leaderboard counts. */
public enum LeaderboardPeriod {
    ALL,
    MONTH,
    WEEK;

    /** As written in addresses. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    LocalDate start(LocalDate today) {
        return switch (this) {
            case ALL -> LocalDate.EPOCH;
            case MONTH -> today.withDayOfMonth(1);
            case WEEK -> today.with(DayOfWeek.MONDAY);
        };
    }
}
