package dev.gavel.site.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.counterexample.Counterexample;
import dev.gavel.grading.checker.ProducedOutput;
import dev.gavel.grading.json.StoredJson;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.TestResult;
import org.jspecify.annotations.Nullable;

/**
 * An input on which a program fails. It is stored as JSON, which keeps its blobs.
 *
 * @param answer null unless the input may become a test
 * @param result as staff see it
 * @param likeTest for staff; see {@link Counterexample#likeTest}
 */
public record FoundInput(
        Blob input,
        @Nullable Blob answer,
        Excerpt inputText,
        Excerpt answerText,
        Excerpt outputText,
        TestResult result,
        boolean validated,
        String likeTest) {
    private static final int SHOWN_BYTES = 8 << 10;

    /** Copies what must outlast the job from the sandboxes' cache to the database. */
    static FoundInput store(Counterexample found, SearchPurpose purpose, BlobStore cache, BlobStore database) {
        return new FoundInput(
                database.copy(found.input(), cache),
                purpose == SearchPurpose.WEAK_TESTS ? database.copy(found.answer(), cache) : null,
                excerpt(found.input(), cache),
                excerpt(found.answer(), cache),
                excerpt(found.output(), cache),
                found.result(),
                found.validated(),
                found.likeTest());
    }

    static FoundInput fromJson(String json) {
        return StoredJson.MAPPER.readValue(json, FoundInput.class);
    }

    String toJson() {
        return StoredJson.MAPPER.writeValueAsString(this);
    }

    private static Excerpt excerpt(Blob blob, BlobStore store) {
        return ProducedOutput.stored(blob, store).excerpt(SHOWN_BYTES);
    }
}
