package dev.gavel.site.contest.award;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.standings.Award;
import dev.gavel.standings.AwardRules;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.BindParam;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Sets a contest's medals, and names its other awards. */
@Controller
@RequestMapping("/contests/{slug}/settings/awards")
class AwardSettingsController {
    /** The categories are a map, because Spring would cut the only item of a list at its commas. */
    @Form
    record MedalForm(
            String gold,
            String silver,
            String bronze,
            @Cleaned(Cleaning.NONE) @BindParam("category-") Map<String, String> categories) {}

    @Form
    record AwardForm(
            @Cleaned(Cleaning.LINE)
            @Size(min = 1, max = 200, message = "A citation has from {min} to {max} characters.")
            String citation,

            String winners) {}

    record AwardLine(long id, String citation, List<Entrant> winners) {}

    private static final String BACK = "redirect:/contests/{slug}/settings/awards";
    private static final String EDIT = "contest/award/award";

    private final ContestAccess access;
    private final AwardSettings settings;
    private final AwardEditor editor;
    private final Entrants entrants;

    AwardSettingsController(ContestAccess access, AwardSettings settings, AwardEditor editor, Entrants entrants) {
        this.access = access;
        this.settings = settings;
        this.editor = editor;
        this.entrants = entrants;
    }

    @GetMapping
    String show(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        return page(access.manager(slug, viewer), model);
    }

    @PostMapping("/medals")
    String setMedals(
            @PathVariable String slug,
            @ModelAttribute("medalForm") MedalForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer manager = access.manager(slug, viewer);
        return FormErrors.attempt(errors, () -> {
                    List<String> categories = form.categories().values().stream()
                            .distinct()
                            .sorted()
                            .toList();
                    editor.setMedals(manager, form.gold(), form.silver(), form.bronze(), categories);
                    Flash.success(redirect, "The medals are saved.");
                    return BACK;
                })
                .orElseGet(() -> page(manager, model));
    }

    @PostMapping
    String add(
            @PathVariable String slug,
            @Valid @ModelAttribute("awardForm") AwardForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer manager = access.manager(slug, viewer);
        return save(manager, null, form, errors).orElseGet(() -> page(manager, model));
    }

    @GetMapping("/{id}")
    String edit(@PathVariable String slug, @PathVariable long id, @AuthenticationPrincipal Viewer viewer, Model model) {
        ContestViewer manager = access.manager(slug, viewer);
        Award award = AwardEditor.named(settings.of(manager.contestId())).get(id);
        if (award == null) throw AwardEditor.missing();
        var names = new WinnerNames(entrants.of(manager.contestId()));
        model.addAttribute("contestViewer", manager)
                .addAttribute("awardForm", new AwardForm(award.citation(), names.write(award.entrants())));
        return EDIT;
    }

    @PostMapping("/{id}")
    String change(
            @PathVariable String slug,
            @PathVariable long id,
            @Valid @ModelAttribute("awardForm") AwardForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer manager = access.manager(slug, viewer);
        model.addAttribute("contestViewer", manager);
        return save(manager, id, form, errors).orElse(EDIT);
    }

    @PostMapping("/{id}/remove")
    String remove(@PathVariable String slug, @PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        editor.remove(access.manager(slug, viewer), id);
        return BACK;
    }

    private Optional<String> save(ContestViewer manager, @Nullable Long id, AwardForm form, BindingResult errors) {
        return FormErrors.attempt(errors, () -> {
            editor.save(manager, id, form.citation(), form.winners());
            return BACK;
        });
    }

    private String page(ContestViewer manager, Model model) {
        AwardRules rules = settings.of(manager.contestId());
        var names = new WinnerNames(entrants.of(manager.contestId()));
        List<AwardLine> lines = new ArrayList<>();
        AwardEditor.named(rules)
                .forEach(
                        (id, award) -> lines.add(new AwardLine(id, award.citation(), names.withIds(award.entrants()))));
        Map<String, String> chosen = rules.medalCategories().stream().collect(Collectors.toMap(it -> it, it -> it));
        model.asMap()
                .putIfAbsent(
                        "medalForm",
                        new MedalForm(
                                String.valueOf(rules.gold()),
                                String.valueOf(rules.silver()),
                                String.valueOf(rules.bronze()),
                                chosen));
        model.asMap().putIfAbsent("awardForm", new AwardForm("", ""));
        model.addAttribute("contestViewer", manager)
                .addAttribute("categories", editor.categories(manager.contestId()))
                .addAttribute("awards", lines);
        return "contest/award/awards";
    }
}
