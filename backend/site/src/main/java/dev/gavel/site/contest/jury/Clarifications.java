package dev.gavel.site.contest.jury;

import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.ReusedProblems;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The clarifications that a viewer may read. */
@Component
public class Clarifications {
    private final ClarificationRepository repository;
    private final ReusedProblems reuse;

    Clarifications(ClarificationRepository repository, ReusedProblems reuse) {
        this.repository = repository;
        this.reuse = reuse;
    }

    /** The oldest first. */
    public List<Clarification> all(ContestViewer reader) {
        return repository.oldestFirst(
                reader.contestId(), reader.jury(), entrantId(reader), reader.seesProblems(), sealed(reader));
    }

    /** Open questions first, the oldest on top; then the latest answers. */
    Paged<Clarification> page(ContestViewer reader, Paging paging) {
        return paging.ofUncounted(repository.openFirst(
                reader.contestId(),
                reader.jury(),
                entrantId(reader),
                reader.seesProblems(),
                sealed(reader),
                Math.toIntExact(paging.offset()),
                paging.size() + 1));
    }

    public Optional<Clarification> find(ContestViewer reader, long id) {
        return repository.withId(
                reader.contestId(), reader.jury(), entrantId(reader), reader.seesProblems(), sealed(reader), id);
    }

    Clarification get(ContestViewer reader, long id) {
        return find(reader, id).orElseThrow(() -> RefusedException.notFound("There is no such clarification."));
    }

    /** For the jury. */
    long countOpen(ContestViewer reader) {
        return repository.countByContestIdAndAnswerIsNull(reader.contestId());
    }

    private static @Nullable Long entrantId(ContestViewer reader) {
        Entrant entrant = reader.entrant();
        return entrant == null ? null : entrant.id();
    }

    private Long[] sealed(ContestViewer reader) {
        return reuse.sealed(reader).toArray(Long[]::new);
    }
}
