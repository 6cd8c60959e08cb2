package dev.gavel.site.contest.participation;

import dev.gavel.language.Language;
import dev.gavel.language.Languages;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.ReusedProblems;
import dev.gavel.site.contest.submitting.ContestEntrance;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.ProblemPageModel;
import dev.gavel.site.problem.Problems;
import dev.gavel.statement.Markdown;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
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
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** A contest as those who take part in it or watch it see it. */
@Controller
@RequestMapping("/contests/{slug}")
class ContestController {
    @Form(refusedWith = RefusalStatus.ALWAYS_200)
    record EntryForm(
            String code,

            @Cleaned(Cleaning.LINE) @Size(max = 100, message = "{contest.enter.affiliation-length}")
            String affiliation) {}

    private static final int PAGE_SIZE = 50;
    private static final String BACK = "redirect:/contests/{slug}";

    private final ContestAccess access;

    private final Problems archive;
    private final ProblemPageModel problemPage;
    private final OwnSubmissions own;
    private final SelfRegistration registration;
    private final TeamFormation teams;
    private final ReusedProblems reuse;
    private final ContestEntrance entrance;
    private final Languages languages;
    private final AccountDetails details;

    ContestController(
            ContestAccess access,
            Problems archive,
            ProblemPageModel problemPage,
            OwnSubmissions own,
            SelfRegistration registration,
            TeamFormation teams,
            ReusedProblems reuse,
            ContestEntrance entrance,
            Languages languages,
            AccountDetails details) {
        this.access = access;

        this.archive = archive;
        this.problemPage = problemPage;
        this.own = own;
        this.registration = registration;
        this.teams = teams;
        this.reuse = reuse;
        this.entrance = entrance;
        this.languages = languages;
        this.details = details;
    }

    @GetMapping
    String overview(@PathVariable String slug, @AuthenticationPrincipal @Nullable Viewer viewer, Model model) {
        return overview(registration.watcherOrNewcomer(slug, viewer), model);
    }

    @GetMapping("/problems/{label}")
    String problem(
            @PathVariable String slug,
            @PathVariable String label,
            @RequestParam(required = false) @Nullable String lang,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            Model model) {
        ContestViewer contestViewer = access.contestViewer(slug, viewer);
        entrance.requireOpenTo(contestViewer);
        List<ContestOverview.Line> lines = own.lines(contestViewer);
        for (ContestOverview.Line line : lines) {
            Long id = line.problem().problemId();
            if (id == null || !line.problem().label().equalsIgnoreCase(label)) continue;
            if (reuse.sealed(contestViewer).contains(line.problem().id())) {
                throw RefusedException.notFound(ReusedProblems.whySealed());
            }
            model.addAttribute("contestViewer", contestViewer)
                    .addAttribute("place", line.problem())
                    .addAttribute("lines", lines);
            return problemPage.show(archive.get(id).withoutHints(), lang, viewer, model);
        }
        throw RefusedException.notFound(Messages.text("contest.refusal.problem-missing"));
    }

    @GetMapping("/submissions")
    String submissions(
            @PathVariable String slug,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer contestViewer = access.contestViewer(slug, viewer);
        var paging = new Paging(page, PAGE_SIZE);
        Paged<OwnSubmissions.Sent> sent =
                contestViewer.seesProblems() ? own.page(contestViewer, paging) : paging.ofUncounted(List.of());
        model.addAttribute("contestViewer", contestViewer)
                .addAttribute("submissions", sent)
                .addAttribute(
                        "pending",
                        sent.items().stream().anyMatch(it -> it.result().verdict() == null));
        return "contest/participation/submissions";
    }

    @PostMapping("/enter")
    String enter(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") EntryForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer contestViewer = registration.watcherOrNewcomer(slug, viewer);
        if (!errors.hasErrors()) {
            if (registration.enter(contestViewer, form.code(), form.affiliation())) return BACK;
            FormErrors.reject(errors, "code", Messages.text("contest.enter.wrong-code"));
        }
        return overview(contestViewer, model);
    }

    @PostMapping("/start")
    String start(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer) {
        registration.start(access.contestViewer(slug, viewer));
        return BACK;
    }

    @PostMapping("/virtual")
    String startVirtual(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer) {
        registration.startVirtual(access.contestViewer(slug, viewer));
        return BACK;
    }

    @PostMapping("/leave")
    String leave(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        ContestViewer contestViewer = access.contestViewer(slug, viewer);
        registration.leave(contestViewer);
        Flash.success(
                redirect, Messages.text("contest.left", contestViewer.contest().title()));
        return contestViewer.contest().policy().spectators() ? BACK : "redirect:/contests";
    }

    private String overview(ContestViewer contestViewer, Model model) {
        Contest contest = contestViewer.contest();
        model.asMap().putIfAbsent("form", new EntryForm("", ""));
        SelfRegistration.Offer offer = registration.offer(contestViewer);
        boolean sharesDetails = (offer == SelfRegistration.Offer.ENTER || offer == SelfRegistration.Offer.ENTER_CODE)
                && !details.of(contestViewer.account().id()).summary().isEmpty();
        model.addAttribute("contestViewer", contestViewer)
                .addAttribute("offer", offer.name())
                .addAttribute("sharesDetails", sharesDetails);
        if (!contestViewer.watches()) return "contest/participation/registration";
        model.addAttribute("teamSize", teams.offer(contestViewer).orElse(null));
        List<String> names = contest.policy().languages().stream()
                .map(id -> languages.find(id).map(Language::name).orElse(id))
                .toList();
        model.addAttribute(
                "overview",
                new ContestOverview(
                        contestViewer,
                        own.lines(contestViewer),
                        reuse.sealed(contestViewer),
                        registration.mayLeave(contestViewer),
                        Markdown.toHtml(contest.description(), contest.path()),
                        names));
        return "contest/participation/overview";
    }
}
