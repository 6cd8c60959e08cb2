package dev.gavel.site.contest;

import dev.gavel.blob.Blob;
import dev.gavel.site.platform.database.SecondsConverter;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.Formula;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A contest's row. It is loaded only to be locked and changed; whoever reads a contest gets a {@link Contest}. */
@Entity
@Table(name = "contest")
@DynamicUpdate
@SuppressWarnings("UnusedVariable") // Queries read the fields.
class ContestEntity {
    private static final String LONGEST_EXTRA = """
            (select coalesce(max(e.extra_seconds), 0) from entrant e
                where e.contest_id = id and e.extra_seconds > 0 and e.kind = 'REAL')""";

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(updatable = false)
    private String slug;

    @Column(updatable = false)
    private long ownerId;

    private String title;
    private String description;
    private ContestSchedule schedule;
    private ContestScoring scoring;
    private ContestPolicy policy;
    private @Nullable Instant unfrozenAt;
    private @Nullable Instant thawsAt;

    @Column(name = "countdown_seconds")
    @Convert(converter = SecondsConverter.class)
    private @Nullable Duration pausedCountdown;

    @JdbcTypeCode(SqlTypes.JSON)
    private @Nullable Blob problemSetPdf;

    // The two formulas are for queries only. The statement that locks this row works them out before it waits.
    @Formula(LONGEST_EXTRA)
    @Convert(converter = SecondsConverter.class)
    private @Nullable Duration longestExtra;

    @Formula("ends_at + " + LONGEST_EXTRA + " * interval '1 second'")
    private @Nullable Instant overAt;

    ContestEntity() {}

    ContestEntity(String slug, long ownerId, Contest.Draft draft) {
        this.slug = slug;
        this.ownerId = ownerId;
        revise(draft);
    }

    long id() {
        return id;
    }

    final void revise(Contest.Draft draft) {
        title = draft.title();
        description = draft.description();
        schedule = draft.schedule();
        scoring = draft.scoring();
        policy = draft.policy();
        if (!schedule.paused()) pausedCountdown = null;
    }

    void notePause(@Nullable Duration left) {
        pausedCountdown = left;
    }

    void offerProblemSet(@Nullable Blob pdf) {
        problemSetPdf = pdf;
    }

    void thawAt(@Nullable Instant moment) {
        thawsAt = moment;
    }

    /** Refuses with 409 until it is over for the entrant who has the most extra time. */
    void unfreeze(Instant now, Duration mostExtra) {
        if (!EntrantTime.ofNewcomer(schedule, mostExtra).over(now)) {
            throw RefusedException.conflict("The scoreboard can be unfrozen once the contest is over for everyone.");
        }
        unfrozenAt = now;
        thawsAt = null;
    }

    void freezeAgain() {
        unfrozenAt = null;
    }
}
