package dev.gavel.site.ranking.leaderboard;

import dev.gavel.site.platform.translation.Messages;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Map;

/** A year of submissions, a column for each week from Monday, ending today. */
record ActivityCalendar(List<Week> weeks) {
    record Day(LocalDate date, long submissions) {
        public String label() {
            var format = DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                    .withLocale(Messages.language().locale());
            return Messages.text("ranking.profile.day", submissions, format.format(date));
        }

        /** From 0 to 4. */
        public int shade() {
            return submissions == 0 ? 0 : submissions < 3 ? 1 : submissions < 6 ? 2 : submissions < 10 ? 3 : 4;
        }
    }

    record Week(List<Day> days) {
        /** The month's name on its first Monday, and nothing on the others. */
        public String heading() {
            LocalDate monday = days.getFirst().date();
            return monday.getDayOfMonth() <= 7
                    ? monday.getMonth()
                            .getDisplayName(
                                    TextStyle.SHORT_STANDALONE,
                                    Messages.language().locale())
                    : "";
        }
    }

    static ActivityCalendar of(Map<LocalDate, Long> submissions, LocalDate today) {
        LocalDate end = today.plusDays(1);
        return new ActivityCalendar(today.with(DayOfWeek.MONDAY)
                .minusWeeks(52)
                .datesUntil(end, Period.ofWeeks(1))
                .map(monday -> new Week(monday.datesUntil(end)
                        .limit(7)
                        .map(date -> new Day(date, submissions.getOrDefault(date, 0L)))
                        .toList()))
                .toList());
    }

    public long submissions() {
        return weeks.stream()
                .flatMap(week -> week.days().stream())
                .mapToLong(Day::submissions)
                .sum();
    }

    public long activeDays() {
        return weeks.stream()
                .flatMap(week -> week.days().stream())
                .filter(day -> day.submissions() > 0)
                .count();
    }
}
