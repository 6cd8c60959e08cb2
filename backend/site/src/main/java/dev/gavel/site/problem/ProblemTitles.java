package dev.gavel.site.problem;

import dev.gavel.site.platform.web.Cleaning;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The titles of a problem's statements, as the column {@code problem.titles} has them. They are the same for every
 * reader, so they may be cached; what {@link #forReader} gives may not.
 *
 * @param entries for each statement, the default first: its language, a space, and its own title if it has one
 */
public record ProblemTitles(List<String> entries) {
    public static final ProblemTitles NONE = new ProblemTitles(List.of());

    public ProblemTitles {
        entries = List.copyOf(entries);
    }

    /** From the column {@code titles}, which an outer join may have left null. */
    public static ProblemTitles read(ResultSet row) throws SQLException {
        Array titles = row.getArray("titles");
        return titles == null ? NONE : new ProblemTitles(List.of((String[]) titles.getArray()));
    }

    static ProblemTitles of(ProblemPresentation presentation) {
        List<String> entries = new ArrayList<>();
        for (ProblemPresentation.Statement statement : presentation.statements()) {
            String title = Cleaning.NAME.apply(statement.title());
            boolean listed =
                    entries.isEmpty() && title.equals(presentation.listing().title());
            entries.add(statement.language() + " " + (listed ? "" : title));
        }
        return new ProblemTitles(entries);
    }

    /**
     * The title of the statement that the current request's reader would get.
     *
     * @param own the problem's title, which serves its default statement and those that have none
     */
    public String forReader(String own) {
        return entries.size() < 2 ? own : in(LanguageWishes.ofReader(), own);
    }

    /** Likewise, for what all who read the site in one language share. */
    public String forLanguage(Locale language, String own) {
        return in(new LanguageWishes(List.of(LanguageWishes.Dialect.of(language.toLanguageTag()))), own);
    }

    String in(LanguageWishes wishes, String own) {
        if (entries.size() < 2) return own;
        List<String> languages = languages();
        int place = wishes.best(languages).map(languages::indexOf).orElse(0);
        String title = titleIn(entries.get(place));
        return place == 0 || title.isEmpty() ? own : title;
    }

    List<String> languages() {
        return entries.stream()
                .map(entry -> entry.substring(0, entry.indexOf(' ')))
                .toList();
    }

    /** Without the problem's own. */
    List<String> all() {
        return entries.stream()
                .map(ProblemTitles::titleIn)
                .filter(title -> !title.isEmpty())
                .toList();
    }

    private static String titleIn(String entry) {
        return entry.substring(entry.indexOf(' ') + 1);
    }
}
