package dev.gavel.site.contest.imports.plan;

import static java.util.Objects.requireNonNullElse;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.award.AwardSettings;
import dev.gavel.site.contest.imports.files.ListedContest;
import dev.gavel.site.contest.settings.ProblemCompatibility;
import dev.gavel.standings.AwardRules;
import dev.gavel.standings.feed.RelativeTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Plans a contest's own settings and its medals. */
@Component
class SettingsPlanner {
    private static final Duration USUAL_LENGTH = Duration.ofHours(5);

    private final Contests contests;
    private final ContestProblems problems;
    private final ProblemCompatibility compatibility;
    private final AwardSettings awards;
    private final Clock clock;

    SettingsPlanner(
            Contests contests,
            ContestProblems problems,
            ProblemCompatibility compatibility,
            AwardSettings awards,
            Clock clock) {
        this.contests = contests;
        this.problems = problems;
        this.compatibility = compatibility;
        this.awards = awards;
        this.clock = clock;
    }

    /** Returns the settings that the contest will have. Making a new one is left to the caller. */
    Contest.Draft plan(ImportPlan plan, String slug) {
        ListedContest listed = plan.source.description().contest();
        Contest old = plan.existing;
        if (listed == null) return old == null ? usual(slug, ContestFormat.ICPC) : old.draft();
        Contest.Draft after = old == null ? created(plan, listed, slug) : revised(plan, listed, old);
        ListedContest.Medals had = old == null ? new ListedContest.Medals(0, 0, 0) : medals(old);
        ListedContest.Medals medals = requireNonNullElse(listed.medals(), had);
        plan.tally("Contest")
                .add(slug, after.title(), old == null ? null : facts(old.draft(), had), facts(after, medals));
        if (old != null && !after.equals(old.draft())) plan.then(_ -> contests.update(old, after));
        if (!medals.equals(had)) plan.then(id -> awards.setMedals(id, medals.gold(), medals.silver(), medals.bronze()));
        return after;
    }

    private static Contest.Draft usual(String title, ContestFormat format) {
        return new Contest.Draft(
                title,
                "",
                ContestSchedule.of(Instant.EPOCH, USUAL_LENGTH).toPaused(),
                ContestScoring.of(format),
                ContestPolicy.usualFor(format).withAdmission(ContestPolicy.Admission.LIST, ""));
    }

    private Contest.Draft created(ImportPlan plan, ListedContest listed, String slug) {
        Contest.Draft usual =
                usual(slug, Objects.equals(listed.scored(), true) ? ContestFormat.BEST : ContestFormat.ICPC);
        if (listed.duration() == null)
            plan.remarks.note(listed.place() + " has no duration, so the contest lasts five hours.");
        Instant start = listed.start();
        if (start == null)
            plan.remarks.note(listed.place() + " has no start_time, so the contest does not start until you set one.");
        boolean begun = start != null && !start.isAfter(clock.instant());
        if (begun) {
            plan.remarks.note("The start_time has passed, so the contest's entrants can read its problems at once."
                    + (listed.open() == null ? " It admits no spectators until you allow them in its settings." : ""));
        }
        return merged(plan, listed, usual, usual.scoring().format(), times(plan, listed, usual.schedule()), !begun);
    }

    private Contest.Draft revised(ImportPlan plan, ListedContest listed, Contest old) {
        // Or sending a whole folder to the practice, for the sake of its teams, would put the real problems there.
        if (!listed.slug().isEmpty()
                && !listed.slug().equals(old.slug())
                && !listed.title().equals(old.title())) {
            plan.remarks.error(
                    listed.place(),
                    "Its id and its name are another contest's. Send only the people's files, or change the id to "
                            + old.slug() + ".");
        }
        ContestFormat format = old.format();
        Boolean scored = listed.scored();
        if (scored != null && scored != format.byPoints()) {
            format = scored ? ContestFormat.BEST : ContestFormat.ICPC;
            compatibility
                    .objection(problems.of(old.id()), format)
                    .ifPresent(why -> plan.remarks.error(listed.place(), why));
        }
        ContestSchedule times = times(plan, listed, old.schedule());
        if (format != old.format()) times = times.withDue(null);
        // The jury may have delayed or extended it, and the file comes again only for the sake of a late team.
        if (!times.start().isAfter(clock.instant()) && !times.equals(old.schedule())) {
            plan.remarks.note(
                    "The times in " + listed.place() + " differ from the contest's, and are not used: an import neither"
                            + " starts a contest nor changes the times of one that has begun. Change them in its settings.");
            times = old.schedule();
        }
        if (old.pausedCountdown() != null && !times.paused()) {
            plan.remarks.note(
                    "The start_time in " + listed.place() + " is not used, since the jury has paused the countdown.");
            times = times.toPaused();
        }
        return merged(plan, listed, old.draft(), format, times, old.policy().spectators());
    }

    private static Contest.Draft merged(
            ImportPlan plan,
            ListedContest listed,
            Contest.Draft base,
            ContestFormat format,
            ContestSchedule times,
            boolean spectators) {
        Integer penalty = listed.penaltyMinutes();
        if (penalty != null && penalty > 0 && !format.has(ContestFormat.Setting.PENALTY)) {
            plan.remarks.note("The penalty_time has no effect, since the contest is ranked by points.");
        }
        return new Contest.Draft(
                ImportPlan.orElse(listed.title(), base.title()),
                base.description(),
                times,
                new ContestScoring(
                        format,
                        requireNonNullElse(penalty, base.scoring().penaltyMinutes()),
                        base.scoring().latePercent()),
                base.policy().withSpectators(requireNonNullElse(listed.open(), spectators)));
    }

    private static ContestSchedule times(ImportPlan plan, ListedContest listed, ContestSchedule base) {
        ContestSchedule moved = base.movedTo(requireNonNullElse(listed.start(), base.start()));
        Duration length = Optional.ofNullable(listed.duration())
                .filter(Duration::isPositive)
                .orElse(base.length());
        Duration frozen = requireNonNullElse(listed.freeze(), frozenFor(base));
        if (frozen.compareTo(length) > 0) plan.remarks.error(listed.place(), "The freeze is longer than the contest.");
        Instant end = moved.start().plus(length);
        Instant due = moved.due();
        Duration window = moved.window();
        if ((due != null && (due.isAfter(end) || !frozen.isZero()))
                || (window != null && window.compareTo(length) > 0)) {
            plan.remarks.error(listed.place(), "These times do not fit the contest's deadline or personal window.");
        }
        return new ContestSchedule(
                moved.start(), end, base.zone(), frozen.isZero() ? null : end.minus(frozen), window, due);
    }

    private static Duration frozenFor(ContestSchedule times) {
        return Duration.between(requireNonNullElse(times.freeze(), times.end()), times.end());
    }

    private ListedContest.Medals medals(Contest contest) {
        AwardRules rules = awards.of(contest.id());
        return new ListedContest.Medals(rules.gold(), rules.silver(), rules.bronze());
    }

    private static Facts facts(Contest.Draft draft, ListedContest.Medals medals) {
        ContestSchedule times = draft.schedule();
        return Facts.named(draft.title())
                .with(
                        "start",
                        times.paused()
                                ? "not set"
                                : times.start().toString().replace('T', ' ').replace("Z", " UTC"))
                .with("length", text(times.length()))
                .with("freeze", times.freeze() == null ? "" : "the last " + text(frozenFor(times)))
                .with("rules", draft.scoring().format())
                .with("penalty", draft.scoring().penaltyMinutes() + " min")
                .with("entry", draft.policy().admission() == ContestPolicy.Admission.LIST ? "only its list" : "")
                .with("spectators", draft.policy().spectators() ? "yes" : "no")
                .with(
                        "medals",
                        medals.gold() + medals.silver() + medals.bronze() == 0
                                ? ""
                                : "%d gold, %d silver, %d bronze"
                                        .formatted(medals.gold(), medals.silver(), medals.bronze()));
    }

    private static String text(Duration time) {
        return RelativeTime.format(time).replace(".000", "");
    }
}
