package dev.gavel.site.contest.settings;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.ProblemCatalogue;
import dev.gavel.site.problem.Problems;
import jakarta.validation.Valid;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Chooses a contest's problems, with their labels, colours and points. */
@Controller
@RequestMapping("/contests/{slug}/settings/problems")
class ProblemSetController {
    /** @param published whether anyone can read it already */
    record Row(ContestProblem problem, boolean published) {}

    /** @param problems their short names */
    @Form(refusedWith = RefusalStatus.ALWAYS_200)
    record AddForm(String problems) {}

    private static final int MOST_PROBLEMS = 100;
    private static final String BACK = "redirect:/contests/{slug}/settings/problems";

    private final ContestAccess access;
    private final Contests contests;
    private final ContestProblems problems;
    private final Problems archive;
    private final ProblemAccess problemAccess;
    private final ProblemSetNotes notes;
    private final ProblemCompatibility compatibility;
    private final ProblemCatalogue catalogue;
    private final AuditLog audit;

    ProblemSetController(
            ContestAccess access,
            Contests contests,
            ContestProblems problems,
            Problems archive,
            ProblemAccess problemAccess,
            ProblemSetNotes notes,
            ProblemCompatibility compatibility,
            ProblemCatalogue catalogue,
            AuditLog audit) {
        this.access = access;
        this.contests = contests;
        this.problems = problems;
        this.archive = archive;
        this.problemAccess = problemAccess;
        this.notes = notes;
        this.compatibility = compatibility;
        this.catalogue = catalogue;
        this.audit = audit;
    }

    @GetMapping
    String show(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        return page(access.manager(slug, viewer), model);
    }

    /** Several at once. They fill the places that were imported without a package first, in order. */
    @PostMapping("/add")
    @Transactional
    String add(
            @PathVariable String slug,
            @Valid @ModelAttribute("addForm") AddForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer contestViewer = access.manager(slug, viewer);
        long contestId = contests.lock(contestViewer.contest().id()).id();
        List<ContestProblem> present = problems.of(contestId);
        List<Problem> chosen = chosen(form, errors, present, viewer);
        for (Problem problem : chosen) {
            compatibility
                    .objection(problem, contestViewer.contest().format())
                    .ifPresent(why -> FormErrors.reject(errors, "problems", why));
        }
        if (errors.hasErrors()) return page(contestViewer, model);
        Iterator<String> labels = freeLabels(present).iterator();
        int index = present.size();
        for (Problem problem : chosen) {
            ContestProblem added = problems.add(
                    contestId,
                    problem,
                    labels.next(),
                    ContestProblems.colour(index++),
                    ContestProblems.USUAL_POINTS,
                    problemAccess.mayManage(problem, viewer));
            audit.record(contestViewer, "Added a problem", added.label() + ": " + problem.slug());
        }
        return BACK;
    }

    @PostMapping
    @Transactional
    String save(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") ProblemSetForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = access.manager(slug, viewer);
        if (!store(
                contestViewer,
                form,
                errors,
                problems.of(contests.lock(contestViewer.contest().id()).id()))) return page(contestViewer, model);
        Flash.success(redirect, "Saved.");
        return BACK;
    }

    /** Also saves what was typed for the other problems. */
    @PostMapping("/{id}/remove")
    @Transactional
    String remove(
            @PathVariable String slug,
            @PathVariable long id,
            @Valid @ModelAttribute("form") ProblemSetForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = access.manager(slug, viewer);
        for (ContestProblem problem :
                problems.of(contests.lock(contestViewer.contest().id()).id())) {
            if (problem.id() != id) continue;
            if (problems.removeIfUntried(problem)) {
                audit.record(contestViewer, "Removed a problem", problem.label() + ": " + problem.title());
                // It would still give the problem away.
                contests.setProblemSetPdf(contestViewer.contest(), null);
            } else {
                Flash.error(
                        redirect,
                        "Entrants have tried problem " + problem.label()
                                + ". Withdraw it on the jury's pages instead.");
            }
        }
        return store(
                        contestViewer,
                        form,
                        errors,
                        problems.of(contestViewer.contest().id()))
                ? BACK
                : page(contestViewer, model);
    }

    /** Returns false if the form has an error. */
    private boolean store(
            ContestViewer contestViewer, ProblemSetForm form, BindingResult errors, List<ContestProblem> before) {
        List<ContestProblem> after = form.edit(before, errors);
        if (errors.hasErrors()) return false;
        List<ContestProblem> changed =
                after.stream().filter(problem -> !before.contains(problem)).toList();
        problems.update(changed);
        for (ContestProblem problem : changed) {
            audit.record(
                    contestViewer,
                    "Changed a problem",
                    "%s: label %s, colour %s, %s points"
                            .formatted(
                                    problem.title(),
                                    problem.label(),
                                    problem.colour(),
                                    problem.points().toPlainString()));
        }
        return true;
    }

    private List<Problem> chosen(AddForm form, BindingResult errors, List<ContestProblem> present, Viewer viewer) {
        List<String> names = Cleaning.words(form.problems()).stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        if (names.isEmpty()) FormErrors.reject(errors, "problems", "Give a problem's short name.");
        if (names.size() + present.stream().filter(it -> it.problemId() != null).count() > MOST_PROBLEMS) {
            FormErrors.reject(errors, "problems", "A contest has at most " + MOST_PROBLEMS + " problems.");
            return List.of();
        }
        List<Problem> chosen = new ArrayList<>();
        for (String name : names) {
            if (present.stream().anyMatch(it -> name.equals(it.slug())))
                FormErrors.reject(errors, "problems", name + " is in the contest already.");
            archive.find(name)
                    .filter(problem -> problemAccess.maySee(problem, viewer))
                    .ifPresentOrElse(
                            chosen::add,
                            () -> FormErrors.reject(
                                    errors,
                                    "problems",
                                    "No problem that is public or yours has the short name " + name + "."));
        }
        return chosen;
    }

    private static Stream<String> freeLabels(List<ContestProblem> present) {
        Stream<String> waiting =
                present.stream().filter(it -> it.problemId() == null).map(ContestProblem::label);
        Stream<String> unused = IntStream.range(0, present.size() + MOST_PROBLEMS)
                .mapToObj(ContestProblems::label)
                .filter(label -> present.stream().noneMatch(it -> it.label().equalsIgnoreCase(label)));
        return Stream.concat(waiting, unused);
    }

    private String page(ContestViewer contestViewer, Model model) {
        List<ContestProblem> present = problems.of(contestViewer.contest().id());
        model.asMap().putIfAbsent("form", ProblemSetForm.UNEDITED);
        model.asMap().putIfAbsent("addForm", new AddForm(""));

        List<Row> rows = present.stream()
                .map(it -> new Row(
                        it,
                        it.problemId() != null && archive.get(it.problemId()).published()))
                .toList();
        List<Problem> suggested =
                catalogue.managedBy(contestViewer.account(), null, new Paging(1, Paging.MAX_SIZE)).items().stream()
                        .map(ProblemCatalogue.Entry::problem)
                        .filter(problem ->
                                present.stream().noneMatch(it -> problem.slug().equals(it.slug())))
                        .toList();
        model.addAttribute("contestViewer", contestViewer)
                .addAttribute("rows", rows)
                .addAttribute("notes", notes.of(contestViewer, present))
                .addAttribute("suggested", suggested);
        return "contest/settings/problem-set";
    }
}
