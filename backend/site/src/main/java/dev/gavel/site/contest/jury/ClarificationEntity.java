package dev.gavel.site.contest.jury;

import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.Formula;
import org.jspecify.annotations.Nullable;

/** A clarification's row. Whoever reads one gets a {@link Clarification}, with no more than they may know. */
@Entity
@Table(name = "clarification")
@DynamicUpdate
@SuppressWarnings("UnusedVariable") // Queries read the fields.
class ClarificationEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(updatable = false)
    private long contestId;

    // The database empties these two when the entrant or the problem leaves the contest.
    @Column(updatable = false)
    private @Nullable Long entrantId;

    @Column(name = "contest_problem_id", updatable = false)
    private @Nullable Long problemId;

    /** Written by a trigger. */
    @Column(insertable = false, updatable = false)
    private @Nullable String removedProblem;

    private @Nullable String question;

    /** Nobody is shown it. It tells an erasure whose words the question is. */
    @Column(name = "account_id", updatable = false)
    private @Nullable Long askedBy;

    private Instant createdAt;
    private @Nullable String answer;
    private @Nullable Instant answeredAt;
    private @Nullable Long answeredBy;
    private boolean forEveryone;

    @Formula("(select e.name from entrant e where e.id = entrant_id)")
    private @Nullable String entrantName;

    @Formula("(select a.username from account a where a.id = answered_by)")
    private @Nullable String jurorName;

    ClarificationEntity() {}

    private ClarificationEntity(ContestViewer author, @Nullable Long entrantId, @Nullable Long problemId) {
        this.contestId = author.contestId();
        this.entrantId = entrantId;
        this.problemId = problemId;
        this.createdAt = author.now();
    }

    long id() {
        return id;
    }

    static ClarificationEntity question(ContestViewer asker, long entrantId, @Nullable Long problemId, String text) {
        var asked = new ClarificationEntity(asker, entrantId, problemId);
        asked.question = text;
        asked.askedBy = asker.account().id();
        return asked;
    }

    /** What the jury sends unasked: to one entrant, or for null to everyone. */
    static ClarificationEntity message(
            ContestViewer juror, @Nullable Long entrantId, @Nullable Long problemId, String text) {
        var sent = new ClarificationEntity(juror, entrantId, problemId);
        sent.answer(juror, "", text, entrantId == null);
        return sent;
    }

    /** Refuses with 409 if another answer came after the {@link Clarification#version} that the juror saw. */
    void answer(ContestViewer juror, String seenVersion, String text, boolean everyone) {
        if (!Clarification.versionOf(answeredAt).equals(seenVersion)) throw answeredMeanwhile();
        answer = text;
        answeredAt = juror.now();
        answeredBy = juror.account().id();
        forEveryone = everyone;
    }

    static RefusedException answeredMeanwhile() {
        return RefusedException.conflict(
                "It was answered while you wrote. Read that answer, and send yours again to replace it.");
    }
}
