package dev.gavel.site.contest.jury;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.validation.Valid;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The clarifications tab, which for the jury is their inbox. */
@Controller
@RequestMapping("/contests/{slug}")
class ClarificationController {
    /**
     * An entrant's question, or the jury's announcement.
     *
     * @param to empty for everyone
     * @param problem its label; empty for a general message
     */
    @Form
    record MessageForm(
            @JuryTextLength(called = "recipient", max = ClarificationSender.MAX_TEXT, optional = true)
            String to,

            String problem,
            String text) {}

    /** @param version of the clarification as the juror saw it */
    @Form
    record AnswerForm(String version, String text, boolean everyone) {}

    private static final int PAGE_SIZE = 50;
    private static final List<String> STOCK_ANSWER_KEYS = List.of(
            "clarification.stock.yes",
            "clarification.stock.no",
            "clarification.stock.no-comment",
            "clarification.stock.read");

    private final ContestAccess access;
    private final ContestProblems problems;
    private final Clarifications clarifications;
    private final ClarificationSender sender;

    ClarificationController(
            ContestAccess access, ContestProblems problems, Clarifications clarifications, ClarificationSender sender) {
        this.access = access;
        this.problems = problems;
        this.clarifications = clarifications;
        this.sender = sender;
    }

    @GetMapping("/clarifications")
    String list(
            @PathVariable String slug,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            Model model) {
        return list(access.contestViewer(slug, viewer), page, model);
    }

    @PostMapping("/clarifications")
    String write(
            @PathVariable String slug,
            @Valid @ModelAttribute("messageForm") MessageForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = access.contestViewer(slug, viewer);
        return FormErrors.attempt(errors, () -> {
                    if (contestViewer.jury()) {
                        sender.announce(contestViewer, form.to(), form.problem(), form.text());
                        Flash.success(redirect, "Sent.");
                    } else {
                        sender.ask(contestViewer, form.problem(), form.text());
                        Flash.success(redirect, Messages.text("clarification.received"));
                    }
                    return toList(contestViewer);
                })
                .orElseGet(() -> list(contestViewer, 1, model));
    }

    @GetMapping("/jury/clarifications/{id}")
    String edit(@PathVariable String slug, @PathVariable long id, @AuthenticationPrincipal Viewer viewer, Model model) {
        return edit(access.jury(slug, viewer), id, model);
    }

    @PostMapping("/jury/clarifications/{id}")
    String answer(
            @PathVariable String slug,
            @PathVariable long id,
            @Valid @ModelAttribute("answerForm") AnswerForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = access.jury(slug, viewer);
        Clarification clarification = clarifications.find(contestViewer, id).orElse(null);
        if (clarification == null) {
            FormErrors.reject(
                    errors,
                    RefusedException.notFound("That clarification has been deleted. Your answer is here, unsent."));
            return list(contestViewer, 1, model.addAttribute("messageForm", new MessageForm("", "", form.text())));
        }
        return FormErrors.attempt(errors, () -> {
                    sender.answer(contestViewer, clarification, form.version(), form.text(), form.everyone());
                    Flash.success(
                            redirect, "Sent to " + (form.everyone() ? "everyone" : clarification.entrant()) + ".");
                    return toList(contestViewer);
                })
                .orElseGet(() -> edit(contestViewer, id, model));
    }

    @PostMapping("/jury/clarifications/{id}/delete")
    String delete(
            @PathVariable String slug,
            @PathVariable long id,
            @AuthenticationPrincipal Viewer viewer,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = access.jury(slug, viewer);
        sender.delete(contestViewer, clarifications.get(contestViewer, id));
        Flash.success(redirect, "Deleted.");
        return toList(contestViewer);
    }

    private String list(ContestViewer contestViewer, int page, Model model) {
        fill(model, contestViewer);
        model.addAttribute("clarifications", clarifications.page(contestViewer, new Paging(page, PAGE_SIZE)));
        model.asMap().putIfAbsent("messageForm", new MessageForm("", "", ""));
        return "contest/jury/clarifications";
    }

    private String edit(ContestViewer contestViewer, long id, Model model) {
        fill(model, contestViewer);
        model.addAttribute("clarification", clarifications.get(contestViewer, id));
        return "contest/jury/answer";
    }

    private void fill(Model model, ContestViewer contestViewer) {
        Map<Long, ContestProblem> byId = new LinkedHashMap<>();
        if (contestViewer.seesProblems())
            problems.of(contestViewer.contest().id()).forEach(problem -> byId.put(problem.id(), problem));
        model.addAttribute("contestViewer", contestViewer)
                .addAttribute("problems", byId)
                .addAttribute("stockAnswerKeys", STOCK_ANSWER_KEYS);
    }

    private static String toList(ContestViewer contestViewer) {
        return "redirect:" + contestViewer.contest().path() + "/clarifications";
    }
}
