package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.onsite.delivery.DeliverySettings;
import dev.gavel.site.contest.onsite.lockdown.Confinement;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.submission.SubmissionAccess;
import dev.gavel.site.submission.SubmittedProgram;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** An entrant's page, and the button on their submissions. */
@Controller
@RequestMapping("/contests/{slug}/print")
class PrintController {
    @Form
    record PrintForm(String name, @Cleaned(Cleaning.NONE) String text) {}

    private static final String BACK = "redirect:/contests/{slug}/print";

    private final ContestAccess access;
    private final PrintIntake intake;
    private final PrintJobs jobs;
    private final PrintQuotas quotas;
    private final SubmissionAccess submissions;

    PrintController(
            ContestAccess access,
            PrintIntake intake,
            PrintJobs jobs,
            PrintQuotas quotas,
            SubmissionAccess submissions) {
        this.access = access;
        this.intake = intake;
        this.jobs = jobs;
        this.quotas = quotas;
        this.submissions = submissions;
    }

    @GetMapping
    String show(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        model.addAttribute("form", new PrintForm("", ""));
        return page(access.contestViewer(slug, viewer), model);
    }

    @PostMapping
    String print(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") PrintForm form,
            BindingResult errors,
            @RequestParam(required = false) @Nullable MultipartFile file,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer sender = access.contestViewer(slug, viewer);
        Optional<PrintIntake.Receipt> receipt = FormErrors.attempt(errors, () -> send(sender, form, file));
        if (receipt.isEmpty()) return page(sender, model);
        Flash.success(redirect, receipt.get().inWords());
        return BACK;
    }

    /** The file is counted from 1. */
    @PostMapping("/submission")
    String printSubmission(
            @PathVariable String slug,
            @RequestParam long submission,
            @RequestParam int file,
            @AuthenticationPrincipal Viewer viewer,
            HttpServletRequest request,
            RedirectAttributes redirect) {
        ContestViewer sender = access.contestViewer(slug, viewer);
        SubmissionAccess.VisibleSubmission seen = submissions.submission(submission, viewer);
        if (seen.inContest() == null || !Objects.equals(seen.submission().contestId(), sender.contestId()))
            throw SubmissionAccess.missing("submission.missing");
        // A start that has been moved leaves earlier submissions, whose pages a lockdown closes.
        if (Confinement.of(request).isPresent()
                && seen.submission().submittedAt().isBefore(sender.contest().start()))
            throw SubmissionAccess.missing("submission.missing");
        List<SubmittedProgram.File> files =
                submissions.program(submission, viewer).files();
        if (file < 1 || file > files.size()) throw SubmissionAccess.missing("submission.missing.file");
        SubmittedProgram.File chosen = files.get(file - 1);
        try {
            Flash.success(
                    redirect,
                    intake.print(sender, chosen.name(), chosen.content()).inWords());
        } catch (RefusedException refusal) {
            Flash.error(redirect, refusal.getMessage());
        }
        return BACK;
    }

    private PrintIntake.Receipt send(ContestViewer sender, PrintForm form, @Nullable MultipartFile file) {
        String chosen = file == null ? "" : Objects.requireNonNullElse(file.getOriginalFilename(), "");
        if (file == null || chosen.isEmpty())
            return intake.print(sender, form.name(), form.text().getBytes(StandardCharsets.UTF_8));
        if (!form.text().isBlank()) throw RefusedException.invalid(Messages.text("print.refusal.both"));
        PrintableText.requireSmall(file.getSize());
        try {
            return intake.print(sender, form.name().isEmpty() ? chosen : form.name(), file.getBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String page(ContestViewer sender, Model model) {
        DeliverySettings settings = intake.settings(sender);
        Entrant entrant = sender.entrant();
        List<PrintJob> own = entrant == null ? List.of() : jobs.of(entrant);
        model.addAttribute("contestViewer", sender)
                .addAttribute("settings", settings)
                .addAttribute("whyNot", PrintIntake.whyNot(sender).orElse(null))
                .addAttribute("quota", entrant == null ? null : quotas.of(entrant, settings))
                .addAttribute("jobs", own)
                .addAttribute("waiting", own.stream().anyMatch(job -> !job.finished()));
        return "contest/delivery/print";
    }
}
