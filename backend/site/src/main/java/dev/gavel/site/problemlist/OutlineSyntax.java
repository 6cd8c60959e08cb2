package dev.gavel.site.problemlist;

import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.problem.Problem;
import dev.gavel.statement.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The text in which a list's chapters and problems are edited.
 *
 * <pre>
 * # A chapter's title
 * > Its note, in Markdown.
 * a-slug  # A comment.
 * another, https://judge.example/problems/a-third
 * </pre>
 */
final class OutlineSyntax {
    static final int MAX_LENGTH = 500_000;
    static final int MAX_PROBLEMS = 1000;
    static final int MAX_CHAPTERS = 100;
    static final int MAX_TITLE_LENGTH = 100;
    static final int MAX_NOTE_LENGTH = 1000;

    /** Begins the name of a problem that is in the list but hidden from its editor. No slug has a colon. */
    static final String HIDDEN = "hidden:";

    private static final int QUOTED_LENGTH = 70;
    private static final Pattern HEADING_MARK = Pattern.compile("^#+");
    private static final Pattern BULLET = Pattern.compile("^(?:[-*•]|\\d{1,4}[.)]) ");
    private static final Pattern IN_CONTEST = Pattern.compile("/contests/[^/]++/problems/");
    private static final Pattern ADDRESS = Pattern.compile("/problems/([^/?#]+)");

    /** @param line from 1 */
    record Mistake(int line, String message) {}

    /** @param name a slug, or a name that begins with {@link #HIDDEN} */
    record Reference(int line, String name) {}

    record Chapter(String title, String note, List<Reference> references) {}

    record Parsed(List<Chapter> chapters, List<Mistake> mistakes) {}

    private final List<Chapter> chapters = new ArrayList<>();
    private final List<Mistake> mistakes = new ArrayList<>();
    private final List<Reference> references = new ArrayList<>();
    private final StringBuilder note = new StringBuilder();
    private String title = "";
    private int noteLine;
    private int words;
    private int headings;
    private int line;

    private OutlineSyntax() {}

    /** Stops at the line that passes a limit on the number of chapters or problems. */
    static Parsed parse(String text) {
        if (text.length() > MAX_LENGTH) {
            return new Parsed(List.of(), List.of(new Mistake(1, "The text can have at most 500,000 characters.")));
        }
        var parser = new OutlineSyntax();
        for (var lines = text.lines().iterator(); lines.hasNext() && parser.withinLimits(); ) parser.read(lines.next());
        parser.endChapter();
        return new Parsed(parser.chapters, parser.mistakes);
    }

    /** @param visible by id; any other problem gets a name that says nothing of it */
    static String write(List<ListChapter> chapters, Map<Long, Problem> visible) {
        var text = new StringBuilder();
        for (ListChapter chapter : chapters) {
            if (!text.isEmpty()) text.append('\n');
            if (!chapter.title().isEmpty())
                text.append("# ").append(chapter.title()).append('\n');
            chapter.note()
                    .lines()
                    .forEach(it -> text.append(it.isEmpty() ? ">" : "> " + it).append('\n'));
            for (Long id : chapter.problemIds()) {
                Problem problem = visible.get(id);
                text.append(problem == null ? HIDDEN + id + "  # A problem that is hidden from you" : lineOf(problem))
                        .append('\n');
            }
        }
        return text.toString();
    }

    static String lineOf(Problem problem) {
        return problem.slug() + "  # " + shorten(Cleaning.NAME.apply(problem.titleForReader()));
    }

    private boolean withinLimits() {
        return words <= MAX_PROBLEMS && headings <= MAX_CHAPTERS;
    }

    private void read(String typed) {
        line++;
        String text = Cleaning.NAME.apply(typed);
        if (text.startsWith("#"))
            readHeading(HEADING_MARK.matcher(text).replaceFirst("").strip());
        else if (text.startsWith(">")) readNote(typed.substring(typed.indexOf('>') + 1));
        else
            readProblems(BULLET.matcher(StringUtils.substringBefore(text, " #")).replaceFirst(""));
    }

    private void readHeading(String heading) {
        endChapter();
        title = heading;
        if (++headings > MAX_CHAPTERS) mistake("A list can have at most " + MAX_CHAPTERS + " chapters.");
        else if (heading.isEmpty()) mistake("Write the chapter’s title after the #.");
        else if (heading.length() > MAX_TITLE_LENGTH)
            mistake("A chapter’s title can have at most " + MAX_TITLE_LENGTH + " characters.");
    }

    private void readNote(String text) {
        if (note.isEmpty()) noteLine = line;
        String cleaned = text.replace('\0', ' ');
        note.append(cleaned.startsWith(" ") ? cleaned.substring(1) : cleaned).append('\n');
    }

    private void readProblems(String text) {
        for (String word : Cleaning.words(text)) {
            if (++words > MAX_PROBLEMS) {
                mistake("A list can have at most 1,000 problems.");
                return;
            }
            Matcher address = ADDRESS.matcher(word);
            String name = (address.find() ? address.group(1) : word).toLowerCase(Locale.ROOT);
            if (IN_CONTEST.matcher(word).find()) {
                mistake("This address is a contest’s, and ends in a label. Use the problem’s own slug.");
            } else if (Problem.isSlug(name) || name.startsWith(HIDDEN)) {
                references.add(new Reference(line, name));
            } else {
                mistake(quote(word) + " is neither a slug nor a problem’s address. A chapter’s title begins with #.");
            }
        }
    }

    private void endChapter() {
        String markdown = note.toString().strip();
        if (markdown.length() > MAX_NOTE_LENGTH) {
            mistakes.add(new Mistake(noteLine, "A chapter’s note can have at most 1,000 characters."));
            markdown = "";
        }
        Markdown.objection(markdown).ifPresent(objection -> mistakes.add(new Mistake(noteLine, objection)));
        if (!title.isEmpty() || !markdown.isEmpty() || !references.isEmpty()) {
            chapters.add(new Chapter(title, markdown, List.copyOf(references)));
        }
        note.setLength(0);
        references.clear();
    }

    private void mistake(String message) {
        mistakes.add(new Mistake(line, message));
    }

    static String quote(String word) {
        return "“" + shorten(word) + "”";
    }

    private static String shorten(String text) {
        return text.codePointCount(0, text.length()) <= QUOTED_LENGTH
                ? text
                : text.substring(0, text.offsetByCodePoints(0, QUOTED_LENGTH)) + "…";
    }
}
