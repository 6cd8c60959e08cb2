package dev.gavel.site.authoring.editor;

import dev.gavel.grading.plan.ProblemKind;
import dev.gavel.site.authoring.editor.draft.EditorTab;
import dev.gavel.site.authoring.editor.draft.KindChoice;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * For which choices of kind each part of the Judging tab is shown, as values of {@code data-when}. The browser applies
 * them before the choice is saved.
 *
 * @param losesTests the choices that would remove the problem's present tests
 */
record KindConditions(
        String testFiles,
        String namesFiles,
        String steered,
        String notSteered,
        String interactor,
        String checker,
        String languages,
        String batch,
        String losesTests) {
    static KindConditions of(ProblemKind present) {
        return new KindConditions(
                when(ProblemKind::hasTestFiles),
                when(kind -> KindChoice.of(kind).namesFiles()),
                when(ProblemKind::steered),
                when(kind -> !kind.steered()),
                when(ProblemKind::interactive),
                when(kind -> kind.hasTestFiles() && !kind.interactive()),
                when(kind -> kind.takesProgram() && kind.ownLanguages().isEmpty()),
                when(ProblemKind.Batch.class::isInstance),
                when(kind -> EditorTab.forTests(kind) != EditorTab.forTests(present)));
    }

    private static String when(Predicate<ProblemKind> holds) {
        return Stream.of(KindChoice.values())
                .filter(choice -> holds.test(choice.initial()))
                .map(KindChoice::name)
                .collect(Collectors.joining(",", "kind=", ""));
    }
}
