package dev.gavel.site.problem;

import dev.gavel.site.account.Viewer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.ui.Model;

/** A problem's statement beside the editor, for whichever route shows it. It checks no rights. */
@Component
public class ProblemPageModel {
    /** An entry of the switch between a statement's languages, named in its own. */
    record Translation(String tag, String name) {
        static Translation of(String tag) {
            Locale locale = Locale.forLanguageTag(tag.replace('_', '-'));
            String name = locale.getDisplayName(locale);
            return new Translation(tag, name.isEmpty() ? tag : name);
        }
    }

    private final ProblemCatalogue catalogue;
    private final ProblemAccess access;
    private final ProblemVersions versions;
    private final StatementRenderer renderer;
    private final EditorialController editorials;

    ProblemPageModel(
            ProblemCatalogue catalogue,
            ProblemAccess access,
            ProblemVersions versions,
            StatementRenderer renderer,
            EditorialController editorials) {
        this.catalogue = catalogue;
        this.access = access;
        this.versions = versions;
        this.renderer = renderer;
        this.editorials = editorials;
    }

    /**
     * Fills the model, and returns the name of the view.
     *
     * @param language of the statement, if the reader has chosen one on the page
     */
    public String show(Problem problem, @Nullable String language, @Nullable Viewer viewer, Model model) {
        ProblemVersion version = versions.currentOf(problem);
        ProblemPresentation presentation = version.presentation();
        ProblemCatalogue.Entry entry = catalogue.entry(problem, viewer);
        List<String> languages = presentation.statements().stream()
                .map(ProblemPresentation.Statement::language)
                .toList();
        String best = LanguageWishes.ofReader().best(languages, language).orElse(null);
        model.addAttribute("problem", problem)
                .addAttribute("entry", entry)
                .addAttribute("editorial", editorials.offeredTo(entry, viewer))
                .addAttribute("manages", access.mayManage(problem, viewer))
                .addAttribute("judgingSummary", JudgingSummary.of(version.plan()))
                .addAttribute("statement", renderer.of(problem, version, best))
                .addAttribute("credits", presentation.credits())
                .addAttribute(
                        "translations", languages.stream().map(Translation::of).toList());
        return "problem/problem";
    }
}
