package dev.gavel.site.contest.jury;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/**
 * What the jury can do to a whole contest. Each returns the sentence that tells of it. {@link Contests} refuses any
 * times that would lose a run, or lift the freeze from one.
 */
@Component
class ContestRemedies {
    /**
     * What goes with every remedy.
     *
     * @param end the contest's end as the juror saw it, so that a second click or a second juror does not repeat a change
     */
    record Request(ContestViewer contestViewer, String reason, boolean announce, String end) {}

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm:ss '('VV')'", Locale.ENGLISH);

    private final Contests contests;
    private final ContestProblems problems;
    private final Entrants entrants;
    private final ClarificationSender sender;
    private final AuditLog audit;

    ContestRemedies(
            Contests contests,
            ContestProblems problems,
            Entrants entrants,
            ClarificationSender sender,
            AuditLog audit) {
        this.contests = contests;
        this.problems = problems;
        this.entrants = entrants;
        this.sender = sender;
        this.audit = audit;
    }

    @Transactional
    String moveStart(Request request, Duration by) {
        if (request.contestViewer.contest().schedule().paused())
            throw RefusedException.conflict("The countdown is paused, so there is no start to move.");
        Instant start = request.contestViewer.contest().start().plus(by);
        if (by.isNegative() && start.isBefore(request.contestViewer.now()))
            throw RefusedException.invalid("The start cannot move into the past.");
        return startAt(request, start);
    }

    @Transactional
    String startAfter(Request request, Duration delay) {
        if (request.contestViewer.phase() != Contest.Phase.COMING)
            throw RefusedException.conflict("The contest has started already.");
        return startAt(request, request.contestViewer.now().plus(delay).truncatedTo(ChronoUnit.SECONDS));
    }

    @Transactional
    String pause(Request request) {
        Contest contest = contests.lock(request.contestViewer.contestId());
        requireSeen(request, contest.schedule());
        if (contest.schedule().paused()) throw RefusedException.conflict("The countdown is paused already.");
        contests.pause(contest, Duration.between(request.contestViewer.now(), contest.start()));
        return report(request, "Paused the countdown", "", "The countdown is paused.");
    }

    @Transactional
    String resume(Request request) {
        Duration left = request.contestViewer.contest().pausedCountdown();
        if (left == null) throw RefusedException.conflict("The countdown is not paused.");
        return startAfter(request, left);
    }

    @Transactional
    String extend(Request request, Duration more) {
        Contest extended = reschedule(request, schedule -> schedule.extendedBy(more, request.contestViewer.now()));
        String minutes = more.toMinutes() == 1 ? "1 minute" : more.toMinutes() + " minutes";
        String news = "Everyone has " + minutes + " more.";
        if (!extended.schedule().paused()) news += " The contest ends on " + time(extended, extended.end()) + ".";
        return report(request, "Extended the contest", "", news);
    }

    @Transactional
    String setWithdrawn(Request request, String label, boolean withdrawn) {
        ContestProblem problem = problems.find(request.contestViewer.contest().id(), label)
                .orElseThrow(() -> RefusedException.invalid("Choose one of the contest's problems."));
        String name = "Problem " + problem.label();
        if (problem.withdrawn() == withdrawn)
            throw RefusedException.conflict(name + (withdrawn ? " is withdrawn already." : " is not withdrawn."));
        long contestId = contests.lock(request.contestViewer.contest().id()).id();
        problems.setWithdrawn(problem, withdrawn);
        if (!withdrawn) entrants.takeInPractice(contestId, entrants.of(contestId));
        return withdrawn
                ? report(
                        request,
                        "Withdrew a problem",
                        label,
                        name + " is withdrawn. Submissions to it count for nothing.")
                : report(request, "Restored a problem", label, name + " counts again, with all its submissions.");
    }

    private String startAt(Request request, Instant start) {
        Contest moved = reschedule(request, schedule -> schedule.movedTo(start));
        return report(request, "Moved the start", "", "The start has moved to " + time(moved, start) + ".");
    }

    private Contest reschedule(Request request, UnaryOperator<ContestSchedule> change) {
        return contests.reschedule(request.contestViewer.contest(), schedule -> {
            requireSeen(request, schedule);
            return change.apply(schedule);
        });
    }

    private static void requireSeen(Request request, ContestSchedule schedule) {
        if (!schedule.end().toString().equals(request.end)) {
            throw RefusedException.conflict(
                    "The times have changed since you loaded this page. Check them, and send it again if need be.");
        }
    }

    private String report(Request request, String action, String label, String news) {
        audit.record(
                request.contestViewer, action, request.reason.isEmpty() ? news : news + " Reason: " + request.reason);
        if (request.announce) sender.send(request.contestViewer, null, label, news);
        return news;
    }

    private static String time(Contest contest, Instant moment) {
        return TIME.format(moment.atZone(contest.schedule().zone()));
    }
}
