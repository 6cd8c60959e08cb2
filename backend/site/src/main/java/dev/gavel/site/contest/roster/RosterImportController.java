package dev.gavel.site.contest.roster;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.PublicUrl;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The same form, preview and slips for every {@link RosterTarget}. */
@Controller
class RosterImportController {
    /**
     * @param text the cells, if no file is sent
     * @param apply false for a preview
     * @param renew this and the rest are {@link RosterImport.Choices}
     */
    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record ImportForm(
            @Cleaned(Cleaning.NONE) String text,
            boolean apply,
            boolean renew,
            boolean invite,
            boolean inviteAgain,
            String vouched) {
        /** Leaves out the text, which may hold passwords. */
        @Override
        public String toString() {
            return "ImportForm";
        }
    }

    private static final String PAGE = "contest/roster/import";
    private static final String SITE = "/admin/users/import";
    private static final String CONTEST = "/contests/{slug}/entrants/import";
    private static final String GROUP = "/groups/{id}/import";

    private final RosterTargets targets;
    private final RosterImport imports;
    private final PublicUrl publicUrl;

    RosterImportController(RosterTargets targets, RosterImport imports, PublicUrl publicUrl) {
        this.targets = targets;
        this.imports = imports;
        this.publicUrl = publicUrl;
    }

    @GetMapping({SITE, CONTEST, GROUP})
    String form(
            @PathVariable(required = false) @Nullable String slug,
            @PathVariable(required = false) @Nullable Long id,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        describe(target(slug, id, viewer), viewer, model);
        return PAGE;
    }

    /** Answers with the slips themselves: to outlast a redirect, the passwords would have to be stored. */
    @PostMapping({SITE, CONTEST, GROUP})
    String send(
            @PathVariable(required = false) @Nullable String slug,
            @PathVariable(required = false) @Nullable Long id,
            @RequestParam(required = false) @Nullable MultipartFile file,
            @Valid @ModelAttribute("form") ImportForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            HttpServletResponse response,
            RedirectAttributes redirect)
            throws IOException {
        RosterTarget target = target(slug, id, viewer);
        describe(target, viewer, model);
        model.addAttribute("text", form.text());
        byte[] upload = file == null ? new byte[0] : file.getBytes();
        return FormErrors.attempt(errors, () -> {
                    String text = upload.length == 0 ? form.text() : RosterFile.decode(upload);
                    model.addAttribute("text", text);
                    RosterPreview preview = imports.preview(RosterFile.read(text), target, viewer);
                    if (form.apply() && preview.faulty().isEmpty()) {
                        var choices = new RosterImport.Choices(
                                form.renew(),
                                form.invite(),
                                form.inviteAgain(),
                                Set.copyOf(Cleaning.words(form.vouched())));
                        return imported(
                                imports.apply(preview, target, viewer, choices),
                                preview.roster(),
                                target,
                                model,
                                redirect);
                    }
                    if (!preview.faulty().isEmpty()) response.setStatus(HttpStatus.UNPROCESSABLE_CONTENT.value());
                    model.addAttribute("preview", preview);
                    return PAGE;
                })
                .orElse(PAGE);
    }

    private void describe(RosterTarget target, Viewer viewer, Model model) {
        model.addAttribute("target", target)
                .addAttribute("setsPasswords", imports.setsPasswords(viewer))
                .addAttribute("invites", imports.invites(viewer));
    }

    private String imported(
            RosterImport.Outcome outcome,
            RosterFile roster,
            RosterTarget target,
            Model model,
            RedirectAttributes redirect) {
        List<PasswordSlip> slips = outcome.slips();
        if (slips.isEmpty()) {
            Flash.success(redirect, "The sheet is imported. " + accountsMade(outcome));
            return "redirect:" + target.path();
        }
        model.addAttribute("slips", slips)
                .addAttribute("invitations", outcome.invitations())
                .addAttribute("csv", PasswordSlip.table(slips, roster.format()).text());
        if (publicUrl.isSet()) model.addAttribute("address", publicUrl.resolve(""));
        return "contest/roster/slips";
    }

    private static String accountsMade(RosterImport.Outcome outcome) {
        String made = outcome.created() == 0
                ? "Everybody in it had an account already."
                : "New accounts: %d.".formatted(outcome.created());
        return (made + " " + outcome.invitations()).strip();
    }

    private RosterTarget target(@Nullable String contest, @Nullable Long group, Viewer viewer) {
        if (contest != null) return targets.contest(contest, viewer);
        return group != null ? targets.group(group, viewer) : targets.site(viewer);
    }
}
