package dev.gavel.site.problem;

import dev.gavel.site.platform.web.PageFormatter;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The stored problems, hidden ones too. To find one for a user, ask {@link ProblemAccess}. */
@Component
public class Problems {
    private final ProblemRepository repository;
    private final ProblemVersions versions;
    private final Clock clock;

    Problems(ProblemRepository repository, ProblemVersions versions, Clock clock) {
        this.repository = repository;
        this.versions = versions;
        this.clock = clock;
    }

    public Problem get(long id) {
        return repository.withId(id).orElseThrow();
    }

    public Optional<Problem> find(String slug) {
        return Problem.isSlug(slug) ? repository.withSlug(slug) : Optional.empty();
    }

    /** Those that exist, in any order. */
    public List<Problem> withIds(Collection<Long> ids) {
        return ids.isEmpty() ? List.of() : repository.withIds(ids);
    }

    /** Those that exist, in any order. */
    public List<Problem> withSlugs(Collection<String> slugs) {
        List<String> valid = slugs.stream().filter(Problem::isSlug).toList();
        return valid.isEmpty() ? List.of() : repository.withSlugs(valid);
    }

    /** Makes a hidden problem with its first version, or nothing if the slug is taken. */
    @Transactional
    public Optional<Problem> create(String slug, @Nullable Long ownerId, ProblemVersions.Draft draft) {
        long versionId = versions.nextId();
        return repository
                .insertUnlessSlugTaken(slug, ownerId, versionId, clock.instant())
                .map(id -> {
                    ProblemEntity problem = locked(id);
                    problem.relist(draft.presentation().listing());
                    return addVersion(problem, versionId, ownerId, draft);
                });
    }

    /**
     * Adds a version and makes it the current one. Its listing replaces whatever the author has not edited. One that is
     * under embargo hides the problem.
     */
    @Transactional
    public Problem revise(Problem problem, @Nullable Long authorId, ProblemVersions.Draft draft) {
        ProblemEntity entity = locked(problem.id());
        Problem before = entity.toProblem();
        ProblemListing packaged = versions.currentOf(before).presentation().listing();
        entity.relist(draft.presentation().listing().keepingEdits(packaged, before.listing()));
        return addVersion(entity, versions.nextId(), authorId, draft);
    }

    private Problem addVersion(
            ProblemEntity entity, long versionId, @Nullable Long authorId, ProblemVersions.Draft draft) {
        entity.switchToVersion(
                versionId,
                ProblemTitles.of(draft.presentation()),
                draft.materials().embargoUntil(),
                clock.instant());
        repository.flush();
        Problem problem = entity.toProblem();
        versions.addCurrent(problem, authorId, draft);
        return problem;
    }

    /**
     * Adds a version made from the current one, unless that changes nothing. Whatever blobs the change brings must be
     * stored already.
     */
    @Transactional
    public Problem amend(Problem problem, @Nullable Long authorId, UnaryOperator<ProblemVersions.Draft> change) {
        Problem current = lock(problem);
        ProblemVersions.Draft before = versions.draftOf(current);
        ProblemVersions.Draft after = change.apply(before);
        return after.equals(before) ? current : revise(current, authorId, after);
    }

    /** The problem as it is now. Until the caller's transaction ends, other changes to it wait their turn. */
    @Transactional
    public Problem lock(Problem problem) {
        return locked(problem.id()).toProblem();
    }

    @Transactional
    public void relist(Problem problem, ProblemListing listing) {
        locked(problem.id()).relist(listing);
        repository.flush();
    }

    /** Returns false, and leaves it hidden, if it is to be published while it is under embargo. */
    @Transactional
    public boolean setPublished(Problem problem, boolean published) {
        ProblemEntity entity = locked(problem.id());
        if (!published) entity.hide();
        else if (!entity.publish(clock.instant())) return false;
        repository.flush();
        return true;
    }

    /** A sentence for its authors, while an embargo that ends at this moment lasts. */
    public Optional<String> embargoNotice(@Nullable Instant until) {
        return Optional.ofNullable(until)
                .filter(clock.instant()::isBefore)
                .map(end ->
                        "It is under embargo until %s, which keeps it hidden. To lift the embargo, edit its details."
                                .formatted(new PageFormatter().utc(end)));
    }

    /** Like {@link #embargoNotice(Instant)}, for a new version of a problem. */
    public Optional<String> embargoNotice(@Nullable Instant until, boolean wasPublished) {
        return embargoNotice(until)
                .map(notice ->
                        wasPublished ? "This version takes the problem out of the public list. " + notice : notice);
    }

    /** Why {@link #setPublished} has refused. */
    public String whyHidden(Problem problem) {
        return embargoNotice(get(problem.id()).embargoUntil())
                .orElse("Its embargo has only just ended. Publish it again.");
    }

    @Transactional
    public void setCoAuthors(Problem problem, List<Long> accountIds) {
        locked(problem.id()).shareWith(accountIds);
        repository.flush();
    }

    /** Flush each change to it, or the plain SQL that follows in the same transaction will not see it. */
    private ProblemEntity locked(long id) {
        return repository.findLockedById(id).orElseThrow();
    }
}
