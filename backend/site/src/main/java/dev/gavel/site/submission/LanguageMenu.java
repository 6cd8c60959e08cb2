package dev.gavel.site.submission;

import dev.gavel.grading.kind.SubmittedOutputs;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Language;
import dev.gavel.language.Languages;
import dev.gavel.site.judge.JudgeRegistry;
import dev.gavel.site.judge.JudgeRegistry.Availability;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * The languages, with what the judges say of them. One is offered once it is known to work, and refused only once it is
 * known that no judge has it.
 */
@Component
public class LanguageMenu {
    /**
     * A language, and whether solvers can choose it.
     *
     * @param version null until a judge has it ready
     */
    public record Entry(Language language, @Nullable String version, boolean offered) {}

    private final Languages languages;
    private final JudgeRegistry judges;

    LanguageMenu(Languages languages, JudgeRegistry judges) {
        this.languages = languages;
        this.judges = judges;
    }

    public List<Entry> all() {
        return languages.all().stream()
                .map(language ->
                        new Entry(language, judges.version(language.id()).orElse(null), isOffered(language)))
                .toList();
    }

    List<Language> offered() {
        return languages.all().stream().filter(this::isOffered).toList();
    }

    public List<Language> offeredFor(TestPlan plan) {
        return offered().stream().filter(language -> plan.takes(language.id())).toList();
    }

    public Language chooseFor(TestPlan plan, @Nullable String idOrAlias) {
        Language language = choose(idOrAlias);
        if (plan.takes(language.id())) return language;
        throw RefusedException.invalid(Messages.text(
                "reason.language-not-taken",
                languages.all().stream()
                        .filter(other -> plan.takes(other.id()))
                        .map(Language::name)
                        .collect(Collectors.joining(", "))));
    }

    public Language choose(@Nullable String idOrAlias) {
        Language language = languages
                .find(idOrAlias == null ? "" : idOrAlias)
                .orElseThrow(
                        () -> RefusedException.invalid(Messages.text("submission.refused.language", offeredIds())));
        if (judges.availability(language.id()) == Availability.NOT_INSTALLED) {
            throw RefusedException.invalid(
                    Messages.text("submission.refused.not-installed", language.name(), offeredIds()));
        }
        return language;
    }

    /** Old submissions may be in a language that an admin has since removed. */
    public String nameOf(String id) {
        if (id.equals(SubmittedOutputs.LANGUAGE)) return Messages.text("editor.outputs");
        return languages.find(id).map(Language::name).orElse(id);
    }

    public String editorModeOf(String id) {
        return languages.find(id).map(Language::editorMode).orElse("text");
    }

    /** An unknown name stays as it is, for the same reason. */
    String idOf(String idOrAlias) {
        return languages.find(idOrAlias).map(Language::id).orElse(idOrAlias);
    }

    private boolean isOffered(Language language) {
        return judges.offers(language.id());
    }

    private String offeredIds() {
        return offered().stream().map(Language::id).collect(Collectors.joining(", "));
    }
}
