package dev.gavel.site.contest.settings;

import dev.gavel.language.Languages;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.submission.FeedbackLevel;
import jakarta.validation.Valid;
import java.text.Normalizer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanWrapper;
import org.springframework.beans.BeanWrapperImpl;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.ui.Model;
import org.springframework.util.StringUtils;
import org.springframework.validation.BindingResult;
import org.springframework.validation.FieldError;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Makes, clones, edits and deletes contests. */
@Controller
class ContestSettingsController {
    private static final String NEW = "/authoring/contests/new";
    private static final int LONGEST_MADE_SLUG = 60;

    private final ContestAccess access;
    private final Contests contests;
    private final ContestProblems problems;
    private final ProblemCompatibility compatibility;
    private final ContestCloner cloner;
    private final AuditLog audit;
    private final Languages languages;
    private final TransactionTemplate transaction;
    private final Clock clock;

    ContestSettingsController(
            ContestAccess access,
            Contests contests,
            ContestProblems problems,
            ProblemCompatibility compatibility,
            ContestCloner cloner,
            AuditLog audit,
            Languages languages,
            TransactionTemplate transaction,
            Clock clock) {
        this.access = access;
        this.contests = contests;
        this.problems = problems;
        this.compatibility = compatibility;
        this.cloner = cloner;
        this.audit = audit;
        this.languages = languages;
        this.transaction = transaction;
        this.clock = clock;
    }

    @GetMapping(NEW)
    String blank(@RequestParam(defaultValue = "") String clone, @AuthenticationPrincipal Viewer viewer, Model model) {
        if (clone.isEmpty()) return page("new", ContestForm.blank(), model);
        Contest original = access.manager(clone, viewer).contest();
        return page("new", ContestForm.like(original.draft()), model.addAttribute("original", original));
    }

    @PostMapping(NEW)
    String create(
            @RequestParam(defaultValue = "") String clone,
            @Valid @ModelAttribute("form") ContestForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        Contest original =
                clone.isBlank() ? null : access.manager(clone.strip(), viewer).contest();
        String slug = slug(form, errors);
        Contest.Draft draft = new ContestFormReader(form, errors, null, clock.instant())
                .read(languages)
                .orElse(null);
        if (draft != null) {
            String done = transaction.execute(_ -> contests.create(slug, viewer.id(), draft)
                    .map(contest -> begin(contest, original, viewer))
                    .orElse(""));
            if (!done.isEmpty()) {
                Flash.success(redirect, done);
                return "redirect:/contests/" + slug + "/settings/problems";
            }
            // The field then shows the short name, even if it was made of the title.
            errors.addError(
                    new FieldError("form", "slug", slug, false, null, null, "Another contest has this short name."));
        }
        return page("new", form, model.addAttribute("original", original));
    }

    @GetMapping("/contests/{slug}/settings")
    String settings(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        ContestViewer contestViewer = access.manager(slug, viewer);
        Contest contest = contestViewer.contest();
        if (!contest.schedule().paused()) return settingsPage(contestViewer, ContestForm.of(contest.draft()), model);
        Instant tomorrow = contestViewer.now().plus(Duration.ofDays(1)).truncatedTo(ChronoUnit.HOURS);
        Contest.Draft shown = contest.draft().withSchedule(contest.schedule().movedTo(tomorrow));
        return settingsPage(contestViewer, ContestForm.of(shown), model.addAttribute("stayPaused", true));
    }

    @PostMapping("/contests/{slug}/settings")
    String save(
            @PathVariable String slug,
            @RequestParam(defaultValue = "false") boolean stayPaused,
            @Valid @ModelAttribute("form") ContestForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = access.manager(slug, viewer);
        Contest contest = contestViewer.contest();
        boolean stale = !form.seen().equals(ContestForm.stamp(contest.schedule()));
        if (stale) {
            FormErrors.reject(
                    errors,
                    RefusedException.conflict(
                            "Someone has changed the times since you opened this form. Open the settings again to see theirs, or save once more to replace them with these."));
        }
        boolean keepsPause = stayPaused && contest.schedule().paused();
        if (keepsPause && form.startNow()) {
            FormErrors.reject(
                    errors, RefusedException.invalid("Choose either “Keep the countdown paused” or “Start now”."));
        }
        return new ContestFormReader(form, errors, contest.schedule(), contestViewer.now())
                .read(languages)
                .map(draft -> keepsPause ? draft.withSchedule(draft.schedule().toPaused()) : draft)
                .flatMap(draft -> FormErrors.attempt(errors, () -> {
                    update(contestViewer, draft);
                    Flash.success(redirect, "Saved.");
                    return "redirect:/contests/{slug}/settings";
                }))
                // A form from before a pause has the old start, which saving once more must not bring back unasked.
                .orElseGet(
                        () -> settingsPage(contestViewer, form, model.addAttribute("stayPaused", stayPaused || stale)));
    }

    @PostMapping("/contests/{slug}/settings/delete")
    @Transactional
    String delete(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        Contest contest = access.manager(slug, viewer).contest();
        contests.delete(contest);
        audit.record(null, viewer, "Deleted a contest", contest.title());
        Flash.success(redirect, contest.title() + " is deleted.");
        return "redirect:/contests";
    }

    private void update(ContestViewer contestViewer, Contest.Draft draft) {
        Contest contest = contestViewer.contest();
        transaction.executeWithoutResult(_ -> {
            if (!contests.lock(contest.id()).schedule().equals(contest.schedule())) {
                throw RefusedException.conflict(
                        "Someone changed the times just now. Open the settings again to see theirs.");
            }
            if (draft.scoring().format() != contest.format()) {
                compatibility
                        .objection(problems.of(contest.id()), draft.scoring().format())
                        .ifPresent(why -> {
                            throw RefusedException.conflict(why);
                        });
            }
            contests.update(contest, draft);
            String changes = changes(contest.draft(), draft);
            if (!changes.isEmpty()) audit.record(contestViewer, "Changed the settings", changes);
        });
    }

    /** Returns what to tell its owner. */
    private String begin(Contest contest, @Nullable Contest original, Viewer viewer) {
        audit.record(
                contest.id(),
                viewer,
                "Created the contest",
                original == null ? "" : "As a clone of " + original.title());
        if (original == null) return "The contest is made. Now add its problems.";
        List<String> left = cloner.copy(original, contest, viewer);
        return left.isEmpty()
                ? "The contest is cloned."
                : "The contest is cloned, without problems that you cannot use: " + String.join(", ", left) + ".";
    }

    /** The one typed, or else one made of the title. */
    private static String slug(ContestForm form, BindingResult errors) {
        String slug = form.slug().toLowerCase(Locale.ROOT);
        if (slug.isEmpty()) {
            String words = Normalizer.normalize(form.title(), Normalizer.Form.NFKD)
                    .replaceAll("\\p{M}", "")
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^a-z0-9]+", "-");
            slug = words.substring(0, Math.min(words.length(), LONGEST_MADE_SLUG))
                    .replaceAll("^-|-$", "");
        }
        if (!Problem.isSlug(slug))
            FormErrors.reject(
                    errors,
                    "slug",
                    "A short name has from 1 to 64 of a-z, 0-9, - and _, and starts with a letter or a digit.");
        return slug;
    }

    private static String changes(Contest.Draft before, Contest.Draft after) {
        BeanWrapper was = new BeanWrapperImpl(ContestForm.of(before));
        BeanWrapper is = new BeanWrapperImpl(ContestForm.of(after));
        Set<String> meaningless =
                before.schedule().paused() || after.schedule().paused() ? Set.of("start", "end", "due") : Set.of();
        Stream<String> told = Stream.of(
                        "title",
                        "zone",
                        "start",
                        "end",
                        "due",
                        "freeze",
                        "window",
                        "format",
                        "penalty",
                        "late",
                        "feedback",
                        "languages",
                        "admission",
                        "spectators",
                        "rated",
                        "archive")
                .filter(name -> !meaningless.contains(name) && !shown(was, name).equals(shown(is, name)))
                .map(name -> name + ": " + shown(was, name) + " → " + shown(is, name));
        Stream<String> named = Stream.of("description", "code")
                .filter(name -> !Objects.equals(was.getPropertyValue(name), is.getPropertyValue(name)));
        Stream<String> resumed = before.schedule().paused() && !after.schedule().paused()
                ? Stream.of("start: paused → " + shown(is, "start"))
                : Stream.empty();
        return Stream.of(resumed, told, named).flatMap(part -> part).collect(Collectors.joining("; "));
    }

    private static String shown(BeanWrapper form, String name) {
        Object value = form.getPropertyValue(name);
        String text = value instanceof List<?> list
                ? StringUtils.collectionToDelimitedString(list, ", ")
                : String.valueOf(value);
        return text.isEmpty() ? "none" : text;
    }

    /** Its form always holds the stamp of the stored times, so that saving once more replaces them. */
    private String settingsPage(ContestViewer contestViewer, ContestForm form, Model model) {
        model.addAttribute("contestViewer", contestViewer)
                .addAttribute("stamp", ContestForm.stamp(contestViewer.contest().schedule()));
        return page("settings", form, model);
    }

    private String page(String name, ContestForm form, Model model) {
        model.addAttribute("form", form)
                .addAttribute("zones", ContestForm.ZONES)
                .addAttribute("rules", ContestFormat.values())
                .addAttribute("feedbacks", FeedbackLevel.values())
                .addAttribute("languages", languages.all());
        return "contest/settings/" + name;
    }
}
