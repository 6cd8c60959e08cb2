package dev.gavel.site.contest.jury;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.Throttle;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Asking, answering and announcing. Each wakes the pages of those who may read it, and no others. */
@Component
public class ClarificationSender {
    static final int MAX_TEXT = 4000;
    private static final int QUOTED = 200;

    private final Throttle questions =
            new Throttle(20, Duration.ofMinutes(10), () -> Messages.text("clarification.throttled"));
    private final ClarificationRepository repository;
    private final Entrants entrants;
    private final ContestProblems problems;
    private final AuditLog audit;
    private final Notifications notifications;

    ClarificationSender(
            ClarificationRepository repository,
            Entrants entrants,
            ContestProblems problems,
            AuditLog audit,
            Notifications notifications) {
        this.repository = repository;
        this.entrants = entrants;
        this.problems = problems;
        this.audit = audit;
        this.notifications = notifications;
    }

    /** What is published when the clarifications that this viewer may read change. */
    static List<String> topics(ContestViewer contestViewer) {
        Entrant entrant = contestViewer.entrant();
        if (contestViewer.jury()) return List.of(topic(contestViewer, "jury"));
        return entrant == null
                ? List.of(topic(contestViewer, "all"))
                : List.of(topic(contestViewer, "all"), topic(contestViewer, entrant.id()));
    }

    /** An empty label makes it a general question. Returns its id. */
    @Transactional
    public long ask(ContestViewer contestViewer, String label, String question) {
        Entrant entrant = contestViewer.entrant();
        if (entrant == null) throw RefusedException.forbidden(Messages.text("clarification.entrants-only"));
        if (question.isEmpty()) throw RefusedException.invalidField("text", Messages.text("clarification.empty"));
        if (question.length() > MAX_TEXT) {
            throw RefusedException.invalidField(
                    "text", Messages.text("clarification.too-long", question.length(), MAX_TEXT));
        }
        Long problem = problem(contestViewer, label);
        questions.take(entrant.id());
        long id = repository
                .save(ClarificationEntity.question(contestViewer, entrant.id(), problem, question))
                .id();
        wake(contestViewer, entrant.id(), false);
        return id;
    }

    /** Sends it to the entrant that has this name or member, or to everyone if {@code to} is empty. */
    @Transactional
    void announce(ContestViewer contestViewer, String to, String label, String message) {
        JuryTextLength.Rule.require(message, "message", MAX_TEXT);
        send(contestViewer, to.isEmpty() ? null : recipient(contestViewer, to), label, message);
    }

    /** Sends it to this entrant, or for null to everyone. Returns its id. */
    @Transactional
    public long send(ContestViewer contestViewer, @Nullable Entrant to, String label, String message) {
        JuryTextLength.Rule.require(message, "message", MAX_TEXT);
        Long entrant = to == null ? null : to.id();
        long id = repository
                .save(ClarificationEntity.message(contestViewer, entrant, problem(contestViewer, label), message))
                .id();
        audit.record(contestViewer, to == null ? "Announced" : "Wrote to " + to.name(), quote(message));
        wake(contestViewer, entrant, entrant == null);
        return id;
    }

    /** Refuses if another answer came after the {@code version} that the juror saw. */
    @Transactional
    public void answer(
            ContestViewer contestViewer, Clarification clarification, String version, String answer, boolean everyone) {
        JuryTextLength.Rule.require(answer, "answer", MAX_TEXT);
        if (!everyone && clarification.entrantId() == null)
            throw RefusedException.invalid("This has no entrant to send it to.");
        repository
                .findLockedById(clarification.id())
                .orElseThrow(ClarificationEntity::answeredMeanwhile)
                .answer(contestViewer, version, answer, everyone);
        String action = clarification.answeredAt() == null ? "Answered a question" : "Changed an answer";
        audit.record(
                contestViewer,
                action,
                (everyone ? "To everyone" : "To " + clarification.entrant()) + ": " + quote(answer));
        wake(contestViewer, clarification.entrantId(), everyone || clarification.forEveryone());
    }

    @Transactional
    void delete(ContestViewer contestViewer, Clarification clarification) {
        repository.remove(clarification.id());
        String text = clarification.question() == null ? clarification.answer() : clarification.question();
        audit.record(contestViewer, "Deleted a clarification", quote(String.valueOf(text)));
        wake(contestViewer, clarification.entrantId(), clarification.forEveryone());
    }

    private @Nullable Long problem(ContestViewer contestViewer, String label) {
        if (label.isEmpty()) return null;
        return problems.find(contestViewer.contest().id(), label)
                .filter(_ -> contestViewer.seesProblems())
                .map(ContestProblem::id)
                .orElseThrow(() -> RefusedException.invalid(Messages.text("clarification.no-such-problem")));
    }

    private Entrant recipient(ContestViewer contestViewer, String name) {
        List<Long> found = entrants.idsByNameOrMember(contestViewer.contestId(), name);
        if (found.isEmpty()) throw RefusedException.invalid("No entrant has the name or the member “" + name + "”.");
        if (found.size() > 1)
            throw RefusedException.invalid("Several entrants go by “" + name + "”. Give a member's username.");
        return entrants.find(contestViewer.contestId(), found.getFirst()).orElseThrow();
    }

    private void wake(ContestViewer contestViewer, @Nullable Long entrant, boolean everyone) {
        notifications.publish(topic(contestViewer, "jury"));
        if (everyone) notifications.publish(topic(contestViewer, "all"));
        else if (entrant != null) notifications.publish(topic(contestViewer, entrant));
    }

    private static String topic(ContestViewer contestViewer, Object readers) {
        return "clarifications " + contestViewer.contest().id() + " " + readers;
    }

    private static String quote(String text) {
        return StringUtils.abbreviate(text, "…", QUOTED);
    }
}
