package dev.gavel.site.contest.settings;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import jakarta.validation.Valid;
import java.util.ArrayList;
import java.util.List;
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

/** Names a contest's jury, testers and runners. */
@Controller
@RequestMapping("/contests/{slug}/settings/staff")
class ContestStaffController {
    /** @param role anything but {@code JURY} and {@code RUNNER} names testers */
    @Form(refusedWith = RefusalStatus.ALWAYS_200)
    record StaffForm(String usernames, String role) {}

    /** @param action what the audit log calls it */
    private record Appointment(ContestRole role, String action) {}

    private static final int MOST_AT_ONCE = 200;
    private static final String BACK = "redirect:/contests/{slug}/settings/staff";

    private final ContestAccess access;
    private final Contests contests;
    private final ContestStaff staff;
    private final Entrants entrants;
    private final Accounts accounts;
    private final AuditLog audit;

    ContestStaffController(
            ContestAccess access,
            Contests contests,
            ContestStaff staff,
            Entrants entrants,
            Accounts accounts,
            AuditLog audit) {
        this.access = access;
        this.contests = contests;
        this.staff = staff;
        this.entrants = entrants;
        this.accounts = accounts;
        this.audit = audit;
    }

    @GetMapping
    String show(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        model.addAttribute("form", new StaffForm("", ContestRole.TESTER.name()));
        return page(access.manager(slug, viewer), model);
    }

    @PostMapping
    @Transactional
    String appoint(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") StaffForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer contestViewer = access.manager(slug, viewer);
        List<Account> chosen =
                chosen(form, errors, contests.lock(contestViewer.contest().id()));
        if (errors.hasErrors()) return page(contestViewer, model);
        Appointment appointment = switch (form.role()) {
            case "JURY" -> new Appointment(ContestRole.JURY, "Named a member of the jury");
            case "RUNNER" -> new Appointment(ContestRole.RUNNER, "Named a runner");
            default -> new Appointment(ContestRole.TESTER, "Named a tester");
        };
        for (Account account : chosen) {
            staff.appoint(contestViewer.contest().id(), account.id(), appointment.role());
            audit.record(contestViewer, appointment.action(), account.username());
        }
        return BACK;
    }

    @PostMapping("/{id}/remove")
    @Transactional
    String dismiss(@PathVariable String slug, @PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        ContestViewer contestViewer = access.manager(slug, viewer);
        for (ContestStaff.Member member : staff.of(contestViewer.contest().id())) {
            if (member.accountId() != id) continue;
            staff.dismiss(contestViewer.contest().id(), id);
            audit.record(contestViewer, "Removed a member of staff", member.username());
        }
        return BACK;
    }

    private List<Account> chosen(StaffForm form, BindingResult errors, Contest contest) {
        List<String> names = Cleaning.words(form.usernames());
        if (names.isEmpty() || names.size() > MOST_AT_ONCE) {
            FormErrors.reject(errors, "usernames", "Give from 1 to " + MOST_AT_ONCE + " usernames.");
            return List.of();
        }
        List<Account> chosen = new ArrayList<>();
        for (String name : names) {
            Account account = accounts.find(name).orElse(null);
            if (account == null) {
                FormErrors.reject(errors, "usernames", "No account is called " + name + ".");
            } else if (entrants.ofAccount(contest.id(), account.id()).isPresent()) {
                FormErrors.reject(
                        errors,
                        "usernames",
                        account.username() + " has entered this contest. Remove them from its entrants first.");
            } else {
                chosen.add(account);
            }
        }
        return chosen;
    }

    private String page(ContestViewer contestViewer, Model model) {
        model.addAttribute("contestViewer", contestViewer)
                .addAttribute(
                        "owner",
                        accounts.find(contestViewer.contest().ownerId()).orElseThrow())
                .addAttribute("members", staff.of(contestViewer.contest().id()));
        return "contest/settings/staff";
    }
}
