package dev.gavel.site.contest;

import dev.gavel.site.platform.database.SecondsConverter;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.Formula;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** An entrant's row. It is loaded only to be locked and changed; whoever reads an entrant gets an {@link Entrant}. */
@Entity
@Table(name = "entrant")
@DynamicUpdate
@SuppressWarnings("UnusedVariable") // Queries read the fields.
class EntrantEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(updatable = false)
    private long contestId;

    @Column(updatable = false)
    @Enumerated(EnumType.STRING)
    private Entrant.Kind kind;

    private String name;
    private boolean team;
    private String affiliation;
    private String category;
    private boolean official;
    private boolean disqualified;
    private @Nullable Instant startedAt;

    @Column(name = "extra_seconds")
    @Convert(converter = SecondsConverter.class)
    private Duration extra = Duration.ZERO;

    /** {@link BulkEntrants} changes it. */
    private Entrant.Identity identity = Entrant.Identity.NONE;

    /** Stamped by a trigger. */
    @Column(insertable = false, updatable = false)
    private long revision;

    /** One column, so that thousands of entrants come with their members in one statement. */
    @Formula("""
            (select coalesce(json_agg(json_build_object('accountId', a.id, 'username', a.username) order by a.username), '[]')
                from entrant_member m join account a on a.id = m.account_id where m.entrant_id = id)""")
    @JdbcTypeCode(SqlTypes.JSON)
    private List<Entrant.Member> members = List.of();

    EntrantEntity() {}

    private EntrantEntity(long contestId, Entrant.Kind kind, Entrant.Details details) {
        this.contestId = contestId;
        this.kind = kind;
        describe(details);
    }

    static EntrantEntity real(long contestId, Entrant.Details details) {
        return new EntrantEntity(contestId, Entrant.Kind.REAL, details);
    }

    static EntrantEntity virtual(long contestId, String username, Instant start) {
        var entrant =
                new EntrantEntity(contestId, Entrant.Kind.VIRTUAL, new Entrant.Details(username, false, "", "", false));
        entrant.start(start);
        return entrant;
    }

    long id() {
        return id;
    }

    final void describe(Entrant.Details details) {
        name = details.name();
        team = details.team();
        affiliation = details.affiliation();
        category = details.category();
        official = details.official();
    }

    void disqualify() {
        disqualified = true;
    }

    void reinstate() {
        disqualified = false;
    }

    /** In place of whatever extra time they had. */
    void grantExtra(Duration time) {
        extra = time;
    }

    /** Only the first time counts: a second click, or a teammate's, must not set the clock back. */
    void start(Instant now) {
        if (startedAt == null) startedAt = now;
    }
}
