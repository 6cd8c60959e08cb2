package dev.gavel.site.problemlist;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.Problems;
import dev.gavel.site.problemlist.OutlineSyntax.Mistake;
import dev.gavel.site.problemlist.OutlineSyntax.Reference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Finds the problems that an outline names. One that is hidden from the editor answers as one that does not exist. */
@Component
class OutlineReader {
    /** @param mistakes in the order of their lines */
    record Result(List<ListChapter> chapters, List<Mistake> mistakes) {}

    private final Problems problems;
    private final ProblemAccess access;

    OutlineReader(Problems problems, ProblemAccess access) {
        this.problems = problems;
        this.access = access;
    }

    /** @param stored the list's chapters so far, whose problems the editor may keep without seeing them */
    Result read(String outline, List<ListChapter> stored, Viewer editor) {
        OutlineSyntax.Parsed parsed = OutlineSyntax.parse(outline);
        List<String> slugs = parsed.chapters().stream()
                .flatMap(chapter -> chapter.references().stream())
                .map(Reference::name)
                .filter(Problem::isSlug)
                .toList();
        Map<String, Long> known = new HashMap<>();
        for (Problem problem : problems.withSlugs(slugs)) {
            if (access.maySee(problem, editor)) known.put(problem.slug(), problem.id());
        }
        ListChapter.problemIds(stored).forEach(id -> known.put(OutlineSyntax.HIDDEN + id, id));

        List<Mistake> mistakes = new ArrayList<>(parsed.mistakes());
        List<ListChapter> chapters = new ArrayList<>();
        Map<Long, Integer> firstLines = new HashMap<>();
        for (OutlineSyntax.Chapter chapter : parsed.chapters()) {
            List<Long> ids = new ArrayList<>();
            for (Reference reference : chapter.references()) {
                Long id = known.get(reference.name());
                String name = OutlineSyntax.quote(reference.name());
                if (id == null) {
                    mistakes.add(new Mistake(reference.line(), "There is no problem " + name + "."));
                } else if (firstLines.containsKey(id)) {
                    mistakes.add(
                            new Mistake(reference.line(), name + " is already on line " + firstLines.get(id) + "."));
                } else {
                    firstLines.put(id, reference.line());
                    ids.add(id);
                }
            }
            chapters.add(new ListChapter(chapter.title(), chapter.note(), ids));
        }
        mistakes.sort(Comparator.comparingInt(Mistake::line));
        return new Result(chapters, mistakes);
    }
}
