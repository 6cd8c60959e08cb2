package dev.gavel.site.counterexample;

import dev.gavel.packaging.archive.Archive;
import dev.gavel.site.account.PersonalData;
import org.springframework.stereotype.Component;

/** A person's searches. A download gets passed around, so it has none that they made as staff. */
@Component
class CounterexampleData implements PersonalData {
    private final CounterexampleAccess access;
    private final StoredSearches stored;
    private final SubmissionSearches searches;

    CounterexampleData(CounterexampleAccess access, StoredSearches stored, SubmissionSearches searches) {
        this.access = access;
        this.stored = stored;
        this.searches = searches;
    }

    @Override
    public void export(Archive archive) {
        for (long id : stored.submissionsSearchedBy(archive.owner().id())) {
            access.findAsSolver(id, archive.owner())
                    .ifPresent(grant -> archive.json(
                            "submissions/" + id + "/counterexample.json",
                            CounterexampleJson.of(access.visible(grant), searches::wholeInput)));
        }
    }

    /** A job whose search is gone ends by itself. */
    @Override
    public void erase(Erasure erasure) {
        stored.erase(erasure.accountId());
    }
}
