package dev.gavel.site.contest.imports;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.imports.ImportSettings;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.imports.plan.ImportChoices;
import dev.gavel.site.contest.imports.plan.ImportOutcome;
import dev.gavel.site.contest.imports.plan.ImportPreview;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The form for a contest's files, and their preview. */
@Controller
class ContestImportController {
    static final String IMPORTS = "/authoring/contests/imports";

    /** As {@link ImportChoices}. */
    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record ConfirmationForm(boolean trustAccounts, boolean replacePasswords, String seen) {}

    private final UploadIntake intake;
    private final ContestImports imports;
    private final ContestAccess access;
    private final ImportSettings settings;
    private final PublicUrl publicUrl;

    ContestImportController(
            UploadIntake intake,
            ContestImports imports,
            ContestAccess access,
            ImportSettings settings,
            PublicUrl publicUrl) {
        this.intake = intake;
        this.imports = imports;
        this.access = access;
        this.settings = settings;
        this.publicUrl = publicUrl;
    }

    @GetMapping({"/authoring/contests/import", "/contests/{slug}/settings/import"})
    String form(
            @PathVariable(required = false) @Nullable String slug,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        if (slug != null) model.addAttribute("contestViewer", access.manager(slug, viewer));
        model.addAttribute("maxBytes", settings.maxUploadBytes());
        return "contest/imports/upload";
    }

    @PostMapping(IMPORTS)
    ResponseEntity<Void> upload(HttpServletRequest request, @AuthenticationPrincipal Viewer viewer) throws IOException {
        return ResponseEntity.accepted()
                .location(URI.create(IMPORTS + "/" + intake.receive(request, viewer)))
                .build();
    }

    @GetMapping(IMPORTS + "/{id}")
    String show(@PathVariable String id, @AuthenticationPrincipal Viewer viewer, Model model) {
        model.addAttribute("self", IMPORTS + "/" + id)
                .asMap()
                .putIfAbsent("form", new ConfirmationForm(false, false, ""));
        switch (imports.advance(id, viewer)) {
            case ImportState.Imported(String slug) -> {
                return "redirect:/contests/" + slug;
            }
            case ImportState.Working working -> model.addAttribute("working", working);
            case ImportState.Ready(ImportPreview preview) ->
                model.addAttribute("preview", preview)
                        .addAttribute(
                                "into",
                                access.find(preview.slug(), viewer)
                                        .filter(ContestViewer::manager)
                                        .map(ContestViewer::contest)
                                        .orElse(null));
        }
        return "contest/imports/preview";
    }

    /** Answers with the slips themselves: to outlast a redirect, the passwords would have to be stored. */
    @PostMapping(IMPORTS + "/{id}")
    String confirm(
            @PathVariable String id,
            @ModelAttribute("form") ConfirmationForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        var choices = new ImportChoices(form.trustAccounts(), form.replacePasswords(), form.seen());
        return FormErrors.attempt(errors, () -> imports.confirm(id, viewer, choices))
                .flatMap(outcome -> outcome)
                .map(outcome -> imported(outcome, model, redirect))
                .orElseGet(() -> show(id, viewer, model));
    }

    private String imported(ImportOutcome outcome, Model model, RedirectAttributes redirect) {
        if (outcome.slips().isEmpty()) {
            Flash.success(redirect, "Imported. " + outcome.done().summary());
            return "redirect:" + outcome.contest().path();
        }
        model.addAttribute("target", outcome.contest())
                .addAttribute("slips", outcome.slips())
                .addAttribute("invitations", "")
                .addAttribute("csv", outcome.slipsAsCsv());
        if (publicUrl.isSet()) model.addAttribute("address", publicUrl.resolve(""));
        return "contest/roster/slips";
    }
}
