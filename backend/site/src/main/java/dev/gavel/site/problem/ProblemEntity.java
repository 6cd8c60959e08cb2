package dev.gavel.site.problem;

import dev.gavel.packaging.Difficulty;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A problem's row, loaded only to be changed, and only under its lock. Readers get a {@link Problem}. */
@Entity
@Table(name = "problem")
@DynamicUpdate
class ProblemEntity {
    @Id
    private long id;

    private String slug;
    private String title;
    private List<String> titles;
    private List<String> tags;

    @Enumerated(EnumType.STRING)
    private @Nullable Difficulty difficulty;

    private @Nullable Long ownerId;
    private List<Long> coAuthorIds;
    private boolean published;
    private long versionId;
    private @Nullable Instant embargoUntil;

    /** For Hibernate. A row begins in {@link ProblemRepository#insertUnlessSlugTaken}. */
    ProblemEntity() {}

    void relist(ProblemListing listing) {
        title = listing.title();
        tags = listing.tags();
        difficulty = listing.difficulty();
    }

    /** A version that is under embargo hides the problem. */
    void switchToVersion(long nextVersionId, ProblemTitles itsTitles, @Nullable Instant itsEmbargo, Instant now) {
        versionId = nextVersionId;
        titles = itsTitles.entries();
        embargoUntil = itsEmbargo;
        if (isUnderEmbargo(now)) hide();
    }

    /** Returns false, and changes nothing, under an embargo. */
    boolean publish(Instant now) {
        if (isUnderEmbargo(now)) return false;
        published = true;
        return true;
    }

    void hide() {
        published = false;
    }

    void shareWith(List<Long> accountIds) {
        coAuthorIds = List.copyOf(accountIds);
    }

    private boolean isUnderEmbargo(Instant now) {
        return embargoUntil != null && now.isBefore(embargoUntil);
    }

    Problem toProblem() {
        return new Problem(
                id, slug, title, titles, tags, difficulty, ownerId, coAuthorIds, published, versionId, embargoUntil);
    }
}
