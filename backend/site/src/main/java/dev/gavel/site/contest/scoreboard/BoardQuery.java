package dev.gavel.site.contest.scoreboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.standings.BoardRow;
import dev.gavel.standings.Competitor;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a board was asked for. An empty text selects everyone.
 *
 * @param show {@code official}, {@code virtual} to add the virtual entrants, or empty
 * @param at a minute of the contest; null for now
 * @param asPublic whether the jury wants to see what everyone else does
 */
record BoardQuery(
        String search,
        String category,
        String affiliation,
        String show,
        @Nullable Integer at,
        boolean asPublic,
        Paging paging) {
    private static final int PAGE_SIZE = 50;
    private static final int LONGEST_TEXT = 500;
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");

    static BoardQuery of(Map<String, String> parameters) {
        String show = text(parameters, "show");
        if (!List.of("", "official", "virtual").contains(show))
            throw RefusedException.invalid(Messages.text("scoreboard.query.show"));
        Integer page = number(parameters, "page");
        Integer size = number(parameters, "size");
        return new BoardQuery(
                text(parameters, "q"),
                text(parameters, "category"),
                text(parameters, "affiliation"),
                show,
                number(parameters, "at"),
                text(parameters, "view").equals("public"),
                new Paging(page == null ? 1 : page, size == null ? PAGE_SIZE : size));
    }

    boolean filters() {
        return !(search.isEmpty() && category.isEmpty() && affiliation.isEmpty() && !show.equals("official"));
    }

    List<BoardRow> select(List<BoardRow> rows) {
        if (!filters()) return rows;
        String sought = folded(search);
        return rows.stream().filter(row -> matches(row.entrant(), sought)).toList();
    }

    /** As a query string, without the page. */
    String encoded() {
        var pairs = new StringJoiner("&");
        add(pairs, "q", search);
        add(pairs, "category", category);
        add(pairs, "affiliation", affiliation);
        add(pairs, "show", show);
        add(pairs, "at", at == null ? "" : at.toString());
        add(pairs, "view", asPublic ? "public" : "");
        add(pairs, "size", paging.size() == PAGE_SIZE ? "" : String.valueOf(paging.size()));
        return pairs.toString();
    }

    private boolean matches(Competitor entrant, String sought) {
        return (category.isEmpty() || category.equals(entrant.category()))
                && (affiliation.isEmpty() || affiliation.equals(entrant.affiliation()))
                && (entrant.ranked() || !show.equals("official"))
                && (sought.isEmpty()
                        || folded(entrant.name()).contains(sought)
                        || folded(entrant.affiliation()).contains(sought));
    }

    /** So that "zoe" finds Zoë. */
    private static String folded(String text) {
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    private static void add(StringJoiner pairs, String name, String value) {
        if (!value.isEmpty()) pairs.add(name + "=" + URLEncoder.encode(value, UTF_8));
    }

    private static String text(Map<String, String> parameters, String name) {
        String text = parameters.getOrDefault(name, "").strip();
        if (text.length() > LONGEST_TEXT)
            throw RefusedException.invalid(Messages.text("scoreboard.query.length", name, LONGEST_TEXT));
        return text;
    }

    private static @Nullable Integer number(Map<String, String> parameters, String name) {
        String text = text(parameters, name);
        if (text.isEmpty()) return null;
        if (!text.matches("[0-9]{1,9}")) throw RefusedException.invalid(Messages.text("scoreboard.query.number", name));
        return Integer.valueOf(text);
    }
}
