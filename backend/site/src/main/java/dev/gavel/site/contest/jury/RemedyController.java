package dev.gavel.site.contest.jury;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.validation.Valid;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The page on which the jury moves the start, extends the contest or withdraws a problem. */
@Controller
@RequestMapping("/contests/{slug}/jury/remedies")
class RemedyController {
    private final ContestAccess access;
    private final ContestProblems problems;
    private final ContestRemedies remedies;

    RemedyController(ContestAccess access, ContestProblems problems, ContestRemedies remedies) {
        this.access = access;
        this.problems = problems;
        this.remedies = remedies;
    }

    @GetMapping
    String show(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        return page(access.jury(slug, viewer), null, model);
    }

    @PostMapping
    String apply(
            @PathVariable String slug,
            @Valid @ModelAttribute("sent") RemedyForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = access.jury(slug, viewer);
        // A form with errors never reaches the check of its end, so the page keeps that end for the next try.
        if (errors.hasErrors() && !form.end().isEmpty()) model.addAttribute("end", form.end());
        return FormErrors.attempt(errors, () -> {
                    Flash.success(redirect, carryOut(contestViewer, form));
                    return "redirect:" + contestViewer.contest().path() + "/jury/remedies";
                })
                .orElseGet(() -> page(access.jury(slug, viewer), form, model));
    }

    private String carryOut(ContestViewer contestViewer, RemedyForm form) {
        var request = new ContestRemedies.Request(contestViewer, form.reason(), form.announce(), form.end());
        return switch (form.remedy()) {
            case "later" -> remedies.moveStart(request, form.duration());
            case "earlier" -> remedies.moveStart(request, form.duration().negated());
            case "now" -> remedies.startAfter(request, Duration.ZERO);
            case "after" -> remedies.startAfter(request, form.duration());
            case "pause" -> remedies.pause(request);
            case "resume" -> remedies.resume(request);
            case "extend" -> remedies.extend(request, form.duration());
            case "withdraw" -> remedies.setWithdrawn(request, form.problem(), true);
            case "restore" -> remedies.setWithdrawn(request, form.problem(), false);
            default -> throw RefusedException.invalid("Choose what to do.");
        };
    }

    private String page(ContestViewer contestViewer, @Nullable RemedyForm sent, Model model) {
        model.addAttribute("contestViewer", contestViewer)
                .addAttribute("problems", problems.of(contestViewer.contest().id()));
        for (String name : List.of("move", "extend", "withdraw")) {
            model.addAttribute(name + "Form", sent != null && sent.form().equals(name) ? sent : RemedyForm.blank(name));
        }
        return "contest/jury/remedies";
    }
}
