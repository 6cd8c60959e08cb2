package dev.gavel.site.problem;

import dev.gavel.packaging.Difficulty;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A problem as it is now.
 *
 * @param slug its name in addresses, which never changes
 * @param title that of its default statement; a page shows {@link #titleForReader}
 * @param titles the entries of its {@link ProblemTitles}
 * @param ownerId the account that wrote or uploaded it; null for the examples
 * @param coAuthorIds the accounts that manage it beside its owner
 * @param versionId the version that is shown, and that new submissions are judged on
 * @param embargoUntil that version's; null if it has none
 */
public record Problem(
        long id,
        String slug,
        String title,
        List<String> titles,
        List<String> tags,
        @Nullable Difficulty difficulty,
        @Nullable Long ownerId,
        List<Long> coAuthorIds,
        boolean published,
        long versionId,
        @Nullable Instant embargoUntil) {
    private static final Pattern SLUG = Pattern.compile("[a-z0-9][a-z0-9_-]{0,63}");

    public Problem {
        titles = List.copyOf(titles);
        tags = List.copyOf(tags);
        coAuthorIds = List.copyOf(coAuthorIds);
    }

    public static boolean isSlug(String text) {
        return SLUG.matcher(text).matches();
    }

    /** In the language of the statement that the current request's reader would get. */
    public String titleForReader() {
        return translatedTitles().forReader(title);
    }

    public ProblemTitles translatedTitles() {
        return new ProblemTitles(titles);
    }

    public ProblemListing listing() {
        return new ProblemListing(title, tags, difficulty);
    }

    public Problem withoutHints() {
        return new Problem(
                id, slug, title, titles, List.of(), null, ownerId, coAuthorIds, published, versionId, embargoUntil);
    }
}
