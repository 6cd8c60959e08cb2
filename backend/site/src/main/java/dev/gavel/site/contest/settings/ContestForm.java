package dev.gavel.site.contest.settings;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import jakarta.validation.constraints.Size;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/**
 * A contest's settings as they are typed. Which of them count depends on the format and on each other, so numbers and
 * choices stay text until {@link ContestFormReader} reads them.
 *
 * @param seen the {@link #stamp} of the times that the form was filled with
 * @param slug only for a new contest
 * @param startOffset see {@link ZonedTimeField}
 */
@Form(refusedWith = RefusalStatus.ALWAYS_200)
record ContestForm(
        String seen,
        String slug,

        @Cleaned(Cleaning.LINE) @Size(min = 1, max = 120, message = "A title has from {min} to {max} characters.")
        String title,

        @Size(max = 50_000, message = "A description has at most 50,000 characters.")
        String description,

        String format,
        String penalty,
        String late,
        String feedback,
        List<String> languages,
        String zone,
        boolean startNow,
        String start,
        String startOffset,
        String end,
        String endOffset,
        String due,
        String dueOffset,
        String freeze,
        String window,
        String admission,
        @Cleaned(Cleaning.LINE) String code,
        boolean spectators,
        boolean rated,
        boolean archive,
        boolean counterexamples) {
    /** The zones by place, without the abbreviations and fixed offsets that also exist. */
    static final List<String> ZONES = ZoneId.getAvailableZoneIds().stream()
            .filter(id -> id.equals("UTC")
                    || id.matches(
                            "(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.*"))
            .sorted()
            .toList();

    /** For a new contest. The page fills in the browser's zone. */
    static ContestForm blank() {
        var usual = new Contest.Draft(
                "",
                "",
                ContestSchedule.of(Instant.EPOCH, Duration.ofHours(1)),
                ContestScoring.of(ContestFormat.ICPC),
                ContestPolicy.usualFor(ContestFormat.ICPC));
        return filled(usual, "", false);
    }

    /** For a clone, which needs times and a code of its own. */
    static ContestForm like(Contest.Draft draft) {
        return filled(draft, draft.schedule().zone().getId(), false);
    }

    static ContestForm of(Contest.Draft draft) {
        return filled(draft, draft.schedule().zone().getId(), true);
    }

    private static ContestForm filled(Contest.Draft draft, String zone, boolean withTimesAndCode) {
        ContestSchedule times = draft.schedule();
        ContestPolicy policy = draft.policy();
        Duration window = times.window();
        var start = ZonedTimeField.of(withTimesAndCode ? times.start() : null, times.zone());
        var end = ZonedTimeField.of(withTimesAndCode ? times.end() : null, times.zone());
        var due = ZonedTimeField.of(withTimesAndCode ? times.due() : null, times.zone());
        return new ContestForm(
                stamp(times),
                "",
                draft.title(),
                Cleaning.TEXT.apply(draft.description()),
                draft.scoring().format().name(),
                String.valueOf(draft.scoring().penaltyMinutes()),
                String.valueOf(draft.scoring().latePercent()),
                policy.feedback().name(),
                policy.languages(),
                zone,
                false,
                start.text(),
                start.offset(),
                end.text(),
                end.offset(),
                due.text(),
                due.offset(),
                freezeMinutes(times),
                window == null ? "" : String.valueOf(window.toMinutes()),
                policy.admission().name(),
                withTimesAndCode ? policy.code() : "",
                policy.spectators(),
                policy.rated(),
                policy.archive(),
                policy.counterexamples());
    }

    /** Lets a form know whether someone else has changed the times since it was shown. */
    static String stamp(ContestSchedule times) {
        return Integer.toString(times.hashCode());
    }

    /** Rounded up; empty if there is no freeze. */
    static String freezeMinutes(ContestSchedule times) {
        Instant freeze = times.freeze();
        return freeze == null
                ? ""
                : Long.toString(
                        Math.ceilDiv(Duration.between(freeze, times.end()).toSeconds(), 60));
    }

    /** An imported contest's is a fixed offset. */
    Optional<ZoneId> zoneId() {
        try {
            return Optional.of(ZoneId.of(zone));
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }

    ZonedTimeField time(String field) {
        return switch (field) {
            case "start" -> new ZonedTimeField(start, startOffset);
            case "end" -> new ZonedTimeField(end, endOffset);
            case "due" -> new ZonedTimeField(due, dueOffset);
            default -> throw new IllegalArgumentException("Not a time: " + field);
        };
    }

    /** The offsets to choose between, if the time in this field comes twice. */
    public List<String> offsetsOf(String field) {
        return zoneId().map(time(field)::choices).orElse(List.of());
    }
}
