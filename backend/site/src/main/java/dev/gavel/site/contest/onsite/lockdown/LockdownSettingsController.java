package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.TrustedProxies;
import dev.gavel.site.problem.Problems;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import java.util.List;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The page on which a manager locks a contest down. */
@Controller
@RequestMapping("/contests/{slug}/settings/lockdown")
class LockdownSettingsController {
    @Form
    record LockdownForm(
            String ranges,
            boolean ownAddresses,
            boolean signInByAddress,
            boolean oneSession,
            boolean closesSite,
            boolean closesRoom) {
        static LockdownForm of(LockdownSettings settings) {
            return new LockdownForm(
                    String.join("\n", settings.ranges().texts()),
                    settings.ownAddresses(),
                    settings.signInByAddress(),
                    settings.oneSession(),
                    settings.closesSite(),
                    settings.closesRoom());
        }

        LockdownSettings settings() {
            return new LockdownSettings(
                    new AddressRanges(Cleaning.words(ranges)),
                    ownAddresses,
                    signInByAddress,
                    oneSession,
                    closesSite,
                    closesRoom);
        }
    }

    private static final String BACK = "redirect:/contests/{slug}/settings/lockdown";

    private final ContestAccess access;
    private final Lockdowns lockdowns;
    private final LockdownEditor editor;
    private final ContestProblems contestProblems;
    private final Problems problems;
    private final TrustedProxies proxies;

    LockdownSettingsController(
            ContestAccess access,
            Lockdowns lockdowns,
            LockdownEditor editor,
            ContestProblems contestProblems,
            Problems problems,
            TrustedProxies proxies) {
        this.access = access;
        this.lockdowns = lockdowns;
        this.editor = editor;
        this.contestProblems = contestProblems;
        this.problems = problems;
        this.proxies = proxies;
    }

    @GetMapping
    String show(
            @PathVariable String slug,
            @AuthenticationPrincipal Viewer viewer,
            HttpServletRequest request,
            Model model) {
        ContestViewer manager = access.manager(slug, viewer);
        model.addAttribute("form", LockdownForm.of(lockdowns.of(manager.contestId())));
        return page(manager, request, model);
    }

    @PostMapping
    String save(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") LockdownForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            HttpServletRequest request,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer manager = access.manager(slug, viewer);
        return FormErrors.attempt(errors, () -> {
                    editor.save(manager, form.settings());
                    Flash.success(redirect, "Saved the lockdown.");
                    return BACK;
                })
                .orElseGet(() -> page(manager, request, model));
    }

    @PostMapping("/approve")
    String approve(
            @PathVariable String slug,
            @RequestParam(defaultValue = "") String fingerprint,
            @AuthenticationPrincipal Viewer viewer,
            RedirectAttributes redirect) {
        editor.approve(access.manager(slug, viewer), fingerprint);
        Flash.success(redirect, "Approved the addresses.");
        return BACK;
    }

    private String page(ContestViewer manager, HttpServletRequest request, Model model) {
        LockdownSettings saved = lockdowns.of(manager.contestId());
        String address = IpAddresses.of(request);
        List<String> published = contestProblems.of(manager.contestId()).stream()
                .filter(it ->
                        it.problemId() != null && problems.get(it.problemId()).published())
                .map(ContestProblem::label)
                .toList();
        model.addAttribute("contestViewer", manager)
                .addAttribute("on", !saved.equals(LockdownSettings.OFF))
                .addAttribute("imposed", lockdowns.isImposed(manager.contest()))
                .addAttribute("maySignInByAddress", manager.account().isAdmin() || saved.signInByAddress())
                .addAttribute("address", address)
                .addAttribute(
                        "inRanges",
                        saved.ranges().isAnywhere() ? null : saved.ranges().allow(address))
                .addAttribute("proxyInTheWay", proxies.mayHideSender(request))
                .addAttribute("published", published)
                .addAttribute("unapproved", saved.signInByAddress() ? editor.unapproved(manager.contestId()) : null);
        return "contest/lockdown/settings";
    }
}
