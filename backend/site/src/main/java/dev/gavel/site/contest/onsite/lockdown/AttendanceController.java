package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Paging;
import jakarta.validation.Valid;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

/** The jury's pages of sign-ins and addresses. */
@Controller
@RequestMapping("/contests/{slug}/jury/sign-ins")
class AttendanceController {
    @Form
    record AddressesForm(String lines) {}

    private static final int PAGE_SIZE = 100;
    private static final String BACK = "redirect:/contests/{slug}/jury/sign-ins";

    private final ContestAccess access;
    private final Lockdowns lockdowns;
    private final AttendanceLists lists;
    private final LockdownEditor editor;

    AttendanceController(ContestAccess access, Lockdowns lockdowns, AttendanceLists lists, LockdownEditor editor) {
        this.access = access;
        this.lockdowns = lockdowns;
        this.lists = lists;
        this.editor = editor;
    }

    @GetMapping
    String show(
            @PathVariable String slug,
            @RequestParam(defaultValue = "") String q,
            @RequestParam(defaultValue = "") String only,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer jury = access.jury(slug, viewer);
        Contest contest = jury.contest();
        List<AttendanceLists.Row> all = lists.rows(contest);
        List<AttendanceLists.Row> found = all.stream()
                .filter(filter(only))
                .filter(row -> row.matches(q.strip()))
                .toList();
        LockdownSettings settings = lockdowns.of(contest.id());
        Instant watchedFrom = contest.start().minus(LockedContest.WATCHED_BEFORE);
        model.addAttribute("contestViewer", jury)
                .addAttribute("on", !settings.equals(LockdownSettings.OFF))
                .addAttribute("ownAddresses", settings.ownAddresses())
                .addAttribute(
                        "watchedFrom",
                        jury.now().isBefore(watchedFrom) && !contest.schedule().paused() ? watchedFrom : null)
                .addAttribute("accounts", all.size())
                .addAttribute(
                        "counts",
                        Stream.of("here", "absent", "warned")
                                .collect(Collectors.toMap(
                                        name -> name,
                                        name -> all.stream()
                                                .filter(filter(name))
                                                .count())))
                .addAttribute("rows", new Paging(page, PAGE_SIZE).slice(found))
                .addAttribute("events", lists.events(contest, found))
                .addAttribute("q", q)
                .addAttribute("only", only);
        return "contest/lockdown/sign-ins";
    }

    /** With a username, the form has that account's line alone. */
    @GetMapping("/addresses")
    String addresses(
            @PathVariable String slug,
            @RequestParam(required = false) @Nullable String username,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer jury = access.jury(slug, viewer);
        String lines = lists.rows(jury.contest()).stream()
                .filter(row -> row.username().equals(username))
                .map(row -> row.username() + " " + Objects.requireNonNullElse(row.ownAddress(), ""))
                .collect(Collectors.joining());
        model.addAttribute("form", new AddressesForm(lines));
        return addressesPage(jury, model);
    }

    @PostMapping("/addresses")
    String edit(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") AddressesForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer jury = access.jury(slug, viewer);
        return FormErrors.attempt(errors, () -> changed(editor.edit(jury, form.lines()), redirect))
                .orElseGet(() -> addressesPage(jury, model));
    }

    @PostMapping("/addresses/take")
    String take(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        return changed(editor.takePresent(access.jury(slug, viewer)), redirect);
    }

    private String addressesPage(ContestViewer jury, Model model) {
        LockdownSettings settings = lockdowns.of(jury.contestId());
        model.addAttribute("contestViewer", jury)
                .addAttribute("ownAddresses", settings.ownAddresses())
                .addAttribute("signInByAddress", settings.signInByAddress());
        return "contest/lockdown/addresses";
    }

    private static String changed(int accounts, RedirectAttributes redirect) {
        Flash.success(
                redirect,
                switch (accounts) {
                    case 0 -> "No address needed changing.";
                    case 1 -> "Changed one account's address.";
                    default -> "Changed the addresses of " + accounts + " accounts.";
                });
        return BACK;
    }

    private static Predicate<AttendanceLists.Row> filter(String name) {
        return switch (name) {
            case "here" -> AttendanceLists.Row::here;
            case "absent" -> row -> row.seenAt() == null;
            case "warned" -> row -> !row.warnings().isEmpty();
            default -> _ -> true;
        };
    }
}
