package dev.gavel.site.problemlist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.problem.Problem;
import dev.gavel.site.problemlist.OutlineSyntax.Chapter;
import dev.gavel.site.problemlist.OutlineSyntax.Mistake;
import dev.gavel.site.problemlist.OutlineSyntax.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class OutlineSyntaxTest {
    @Test
    void readsWhatPeoplePaste() {
        var parsed = OutlineSyntax.parse("""

                One, two;\tthree
                ## C#  and #2
                > First line.
                >
                >   Second.
                - https://judge.example/problems/four?lang=ru#editor
                2. /problems/five/best  # Five, # and all
                """.replace("\n", "\r\n"));
        assertThat(parsed.mistakes()).isEmpty();
        assertThat(parsed.chapters())
                .containsExactly(
                        new Chapter(
                                "",
                                "",
                                List.of(new Reference(2, "one"), new Reference(2, "two"), new Reference(2, "three"))),
                        new Chapter(
                                "C# and #2",
                                "First line.\n\n  Second.",
                                List.of(new Reference(7, "four"), new Reference(8, "five"))));
    }

    @Test
    void eachMistakeNamesItsLine() {
        var parsed = OutlineSyntax.parse(
                "#\nfine\nГлава\n/contests/cup/problems/A\n# " + "x".repeat(101) + "\n> " + "y".repeat(1001));
        assertThat(parsed.mistakes()).extracting(Mistake::line).containsExactly(1, 3, 4, 5, 6);
    }

    @Test
    void limitsAreExactAndEndTheReading() {
        assertThat(OutlineSyntax.parse("a\n".repeat(1000)).mistakes()).isEmpty();
        assertThat(OutlineSyntax.parse("a\n".repeat(50_000)).mistakes())
                .extracting(Mistake::line)
                .containsExactly(1001);
        assertThat(OutlineSyntax.parse("# a\n".repeat(100)).mistakes()).isEmpty();
        assertThat(OutlineSyntax.parse("# a\n".repeat(5000)).mistakes())
                .extracting(Mistake::line)
                .containsExactly(101);
        assertThat(OutlineSyntax.parse(" ".repeat(500_001)).mistakes()).hasSize(1);
    }

    @Property(tries = 1000, seed = "1")
    void anyTextIsReadAndItsMistakesLieWithinIt(@ForAll("texts") String text) {
        var parsed = OutlineSyntax.parse(text);
        assertThat(parsed.mistakes())
                .allMatch(it -> it.line() >= 1 && it.line() <= text.lines().count());
        assertThat(parsed.chapters()).noneMatch(it -> (it.title() + it.note()).contains("\0"));
    }

    /** So opening the editor and saving changes nothing, whatever the titles and notes hold. */
    @Property(tries = 1000, seed = "1")
    void whatIsWrittenReadsBackTheSame(@ForAll("texts") String text, @ForAll("texts") String problemTitle) {
        Map<Long, Problem> problems = new HashMap<>();
        List<ListChapter> chapters = new ArrayList<>();
        List<Chapter> first =
                new ArrayList<>(OutlineSyntax.parse("# First\n" + text).chapters());
        first.removeIf(it -> it.title().isEmpty() || it.title().length() > OutlineSyntax.MAX_TITLE_LENGTH);
        for (Chapter chapter : first) {
            List<Long> ids = new ArrayList<>();
            for (Reference reference : chapter.references()) {
                long id = problems.size();
                problems.put(
                        id,
                        new Problem(
                                id,
                                reference.name(),
                                problemTitle,
                                List.of(),
                                List.of(),
                                null,
                                null,
                                List.of(),
                                true,
                                1,
                                null));
                ids.add(id);
            }
            chapters.add(new ListChapter(chapter.title(), chapter.note(), ids));
        }
        var again = OutlineSyntax.parse(OutlineSyntax.write(chapters, problems));
        assertThat(again.mistakes()).isEmpty();
        assertThat(again.chapters())
                .usingRecursiveComparison()
                .ignoringFields("references.line")
                .isEqualTo(first);
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "\n",
                        "\n",
                        "\r\n",
                        "\r",
                        "\n# ",
                        "\n> ",
                        "#",
                        ">",
                        " ",
                        "\t",
                        "\u00a0",
                        "\u2028",
                        "\0",
                        ",",
                        "- ",
                        "1. ",
                        "sum",
                        "B",
                        "7",
                        "/problems/",
                        "题",
                        "😀",
                        "$",
                        "*")
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }
}
