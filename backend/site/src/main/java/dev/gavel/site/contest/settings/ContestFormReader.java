package dev.gavel.site.contest.settings;

import dev.gavel.language.Language;
import dev.gavel.language.Languages;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestFormat.Setting;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.submission.FeedbackLevel;
import dev.gavel.statement.Markdown;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.validation.BindingResult;

/** Reads a contest's form, and adds to its errors whatever is wrong beyond the form's own constraints. */
final class ContestFormReader {
    private static final int LONGEST_CODE = 100;
    private static final int SHORTEST_CODE = 4;
    private static final int MOST_PENALTY = 1440;
    private static final Duration LONGEST = Duration.ofDays(1000);

    private final ContestForm form;
    private final BindingResult errors;
    private final @Nullable ContestSchedule stored;
    private final Instant now;

    /** The stored times are null for a new contest. */
    ContestFormReader(ContestForm form, BindingResult errors, @Nullable ContestSchedule stored, Instant now) {
        this.form = form;
        this.errors = errors;
        this.stored = stored;
        this.now = now;
    }

    /** Empty if the form has an error. */
    Optional<Contest.Draft> read(Languages languages) {
        if (!errors.hasFieldErrors("description")) {
            Markdown.objection(form.description()).ifPresent(why -> FormErrors.reject(errors, "description", why));
        }
        ContestScoring scoring = scoring();
        ContestPolicy policy = policy(languages, scoring.format());
        ContestSchedule schedule = schedule(scoring.format());
        if (schedule == null || errors.hasErrors()) return Optional.empty();
        return Optional.of(new Contest.Draft(form.title(), form.description(), schedule, scoring, policy));
    }

    private ContestScoring scoring() {
        ContestFormat format = choice("format", form.format(), ContestFormat.values());
        ContestScoring usual = ContestScoring.of(format);
        return new ContestScoring(
                format,
                format.has(Setting.PENALTY)
                        ? (int) number("penalty", form.penalty(), 0, MOST_PENALTY)
                        : usual.penaltyMinutes(),
                format.has(Setting.LATE_PERCENT) ? (int) number("late", form.late(), 0, 100) : usual.latePercent());
    }

    private ContestPolicy policy(Languages languages, ContestFormat format) {
        ContestPolicy.Admission admission = choice("admission", form.admission(), ContestPolicy.Admission.values());
        String code = admission == ContestPolicy.Admission.CODE ? form.code() : "";
        if (admission == ContestPolicy.Admission.CODE
                && (code.length() < SHORTEST_CODE || code.length() > LONGEST_CODE)) {
            FormErrors.reject(
                    errors, "code", "A code has from " + SHORTEST_CODE + " to " + LONGEST_CODE + " characters.");
        }
        List<String> chosen = form.languages();
        List<String> ids = languages.all().stream()
                .map(Language::id)
                .filter(chosen::contains)
                .toList();
        if (!ids.containsAll(chosen)) FormErrors.reject(errors, "languages", "Choose from these languages.");
        boolean rated = form.rated() && format.has(Setting.RATED);
        if (rated && !form.spectators()) {
            FormErrors.reject(
                    errors, "rated", "Ratings are public, so only a contest that allows spectators can be rated.");
        }
        return new ContestPolicy(
                admission,
                code,
                form.spectators(),
                form.feedback().isEmpty()
                        ? format.usualFeedback()
                        : choice("feedback", form.feedback(), FeedbackLevel.values()),
                ids,
                rated,
                form.archive(),
                form.counterexamples() && format.has(Setting.COUNTEREXAMPLES));
    }

    private @Nullable ContestSchedule schedule(ContestFormat format) {
        ZoneId zone = form.zoneId().orElse(null);
        if (zone == null) {
            FormErrors.reject(errors, "zone", "Choose a time zone.");
            return null;
        }
        Instant start =
                form.startNow() ? now.truncatedTo(ChronoUnit.SECONDS) : moment("start", zone, ContestSchedule::start);
        Instant end = moment("end", zone, ContestSchedule::end);
        Instant due = format.has(Setting.DEADLINE) ? moment("due", zone, ContestSchedule::due) : null;
        if (start == null || end == null) return null;
        Duration length = Duration.between(start, end);
        if (!length.isPositive() || length.compareTo(LONGEST) > 0) {
            FormErrors.reject(errors, "end", "The end must come after the start, by at most 1,000 days.");
            return null;
        }
        if (due != null && (!due.isAfter(start) || due.isAfter(end))) {
            FormErrors.reject(errors, "due", "The deadline must come after the start, and no later than the cut-off.");
        }
        Duration window = !format.has(Setting.WINDOW) || form.window().isEmpty()
                ? null
                : Duration.ofMinutes(number("window", form.window(), 1, length.toMinutes()));
        Instant freeze = format.has(Setting.FREEZE) ? freeze(start, end, length) : null;
        return new ContestSchedule(start, end, zone, freeze, window, due);
    }

    /** While its field is left alone, a freeze that has begun stays where it is, and one to come follows the end. */
    private @Nullable Instant freeze(Instant start, Instant end, Duration length) {
        String typed = form.freeze();
        if (stored != null && typed.equals(ContestForm.freezeMinutes(stored))) {
            Instant was = stored.freeze();
            boolean begun = was != null && !was.isAfter(now) && !was.isBefore(start) && was.isBefore(end);
            if (begun || end.equals(stored.end())) return was;
        }
        long minutes = typed.isEmpty() ? 0 : number("freeze", form.freeze(), 0, length.toMinutes());
        return minutes == 0 ? null : end.minus(Duration.ofMinutes(minutes));
    }

    private @Nullable Instant moment(String name, ZoneId zone, Function<ContestSchedule, @Nullable Instant> before) {
        try {
            return form.time(name).in(zone, stored == null ? null : before.apply(stored));
        } catch (RefusedException unclear) {
            FormErrors.reject(errors, name, unclear.getMessage());
            return null;
        }
    }

    private long number(String name, String text, long least, long most) {
        long number = text.matches("[0-9]{1,9}") ? Long.parseLong(text) : -1;
        if (number >= least && number <= most) return number;
        FormErrors.reject(errors, name, "Give a whole number from " + least + " to " + most + ".");
        return least;
    }

    private <E extends Enum<E>> E choice(String name, String chosen, E[] choices) {
        for (E choice : choices) if (choice.name().equals(chosen)) return choice;
        FormErrors.reject(errors, name, "Choose one of these.");
        return choices[0];
    }
}
