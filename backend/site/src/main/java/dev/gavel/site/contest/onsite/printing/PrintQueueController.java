package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.onsite.delivery.DeliveryPage;
import dev.gavel.site.contest.onsite.delivery.DeliveryPages;
import dev.gavel.site.contest.onsite.delivery.DeliveryQuery;
import dev.gavel.site.contest.onsite.delivery.DeliverySettings;
import dev.gavel.site.contest.onsite.delivery.DeliverySettingsStore;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Map;
import org.springframework.http.ContentDisposition;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The queue of runners and the jury. */
@Controller
@RequestMapping("/contests/{slug}/printouts")
class PrintQueueController {
    @Form
    record QuotaForm(String team, String pages) {}

    private final PrintJobs jobs;
    private final PrintQuotas quotas;
    private final PrintSetup setup;
    private final DeliverySettingsStore settings;
    private final ContestAccess access;
    private final Entrants entrants;
    private final AuditLog audit;
    private final DeliveryPage<PrintJob> page;

    PrintQueueController(
            PrintJobs jobs,
            PrintQuotas quotas,
            PrintSetup setup,
            DeliverySettingsStore settings,
            ContestAccess access,
            Entrants entrants,
            AuditLog audit,
            DeliveryPages pages) {
        this.jobs = jobs;
        this.quotas = quotas;
        this.setup = setup;
        this.settings = settings;
        this.access = access;
        this.entrants = entrants;
        this.audit = audit;
        this.page = pages.create(new DeliveryPage.Source<PrintJob>(
                "contest/delivery/printout", DeliverySettings::printing, "This contest has no printing.", jobs::of));
    }

    @GetMapping
    String queue(
            @PathVariable String slug,
            @RequestParam Map<String, String> parameters,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        page.fill(model, page.admit(slug, viewer), DeliveryQuery.of(parameters));
        return "contest/delivery/printouts";
    }

    @GetMapping("/events")
    void events(
            @PathVariable String slug,
            @RequestParam Map<String, String> parameters,
            @AuthenticationPrincipal Viewer viewer,
            HttpServletResponse response) {
        page.stream(page.admit(slug, viewer), DeliveryQuery.of(parameters), response);
    }

    @PostMapping("/{id}")
    ResponseEntity<String> act(
            @PathVariable String slug,
            @PathVariable long id,
            @RequestParam PrintAction action,
            @RequestParam(defaultValue = "1") int attempt,
            @AuthenticationPrincipal Viewer viewer) {
        ContestViewer actor = page.admit(slug, viewer);
        jobs.act(actor, id, action, attempt);
        return page.changed(actor, jobs.find(slug, id));
    }

    @GetMapping("/{id}/pdf")
    ResponseEntity<byte[]> pdf(
            @PathVariable String slug,
            @PathVariable long id,
            @RequestParam(defaultValue = "false") boolean download,
            @AuthenticationPrincipal Viewer viewer) {
        Printout printout =
                jobs.printout(page.admit(slug, viewer).contestId(), id).orElseThrow(PrintJobs::missing);
        ContentDisposition disposition = ContentDisposition.builder(download ? "attachment" : "inline")
                .filename("job-" + id + ".pdf")
                .build();
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_PDF)
                .headers(headers -> headers.setContentDisposition(disposition))
                .body(PrintoutPdf.render(printout, setup.fallbackFont()));
    }

    @GetMapping("/quotas")
    String quotas(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        model.addAttribute("form", new QuotaForm("", ""));
        return quotaPage(juror(slug, viewer), model);
    }

    @PostMapping("/quotas")
    @Transactional
    String raise(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") QuotaForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer juror = juror(slug, viewer);
        List<Entrant> found = find(juror.contestId(), form.team());
        if (found.size() != 1) {
            FormErrors.reject(
                    errors,
                    "team",
                    found.isEmpty()
                            ? "No entrant has this label, name or member."
                            : "Several entrants match. Give a member's username.");
        }
        int least = settings.of(juror.contestId()).quotaPages();
        int pages = form.pages().matches("[0-9]{1,9}") ? Integer.parseInt(form.pages()) : 0;
        if (pages < least || pages > DeliverySettings.MOST_QUOTA_PAGES) {
            FormErrors.reject(
                    errors, "pages", "Give a number from " + least + " to " + DeliverySettings.MOST_QUOTA_PAGES + ".");
        }
        if (errors.hasErrors()) return quotaPage(juror, model);
        Entrant entrant = found.getFirst();
        quotas.raise(entrant, pages);
        // By its id, which an erasure need not find in the log.
        audit.record(juror, "Set a print quota", "Entrant " + entrant.id() + ": " + pages + " pages");
        Flash.success(redirect, entrant.name() + " may print " + pages + " pages in all.");
        return "redirect:/contests/{slug}/printouts/quotas";
    }

    private ContestViewer juror(String slug, Viewer viewer) {
        access.jury(slug, viewer);
        return page.admit(slug, viewer);
    }

    private List<Entrant> find(long contestId, String text) {
        List<Long> named = entrants.idsByNameOrMember(contestId, text);
        return entrants.real(contestId).stream()
                .filter(entrant ->
                        named.contains(entrant.id()) || entrant.label().equalsIgnoreCase(text))
                .toList();
    }

    private String quotaPage(ContestViewer juror, Model model) {
        DeliverySettings current = settings.of(juror.contestId());
        model.addAttribute("contestViewer", juror)
                .addAttribute("settings", current)
                .addAttribute("raised", quotas.raised(juror.contestId(), current));
        return "contest/delivery/quotas";
    }
}
