package dev.gavel.site.account.web;

import static java.util.Objects.requireNonNullElse;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Registration;
import dev.gavel.site.account.ResetLinks;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.PublicUrl;
import dev.gavel.site.platform.web.RefusedException;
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
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The admin's pages for other people's accounts. */
@Controller
class UserAdminController {
    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record NewUserForm(
            String username, @Cleaned(Cleaning.NONE) String password, String name, String email, String externalId) {
        @Override
        public String toString() {
            return "NewUserForm";
        }
    }

    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record UserDetailsForm(String name, String email, String externalId) {
        static UserDetailsForm of(PersonalDetails stored) {
            return new UserDetailsForm(
                    requireNonNullElse(stored.name(), ""),
                    requireNonNullElse(stored.email(), ""),
                    requireNonNullElse(stored.externalId(), ""));
        }

        @Override
        public String toString() {
            return "UserDetailsForm";
        }
    }

    private static final int PAGE_SIZE = 50;

    private final Accounts accounts;
    private final AccountDetails details;
    private final PasswordPolicy passwords;
    private final ResetLinks resetLinks;
    private final Registration registration;
    private final PublicUrl publicUrl;

    UserAdminController(
            Accounts accounts,
            AccountDetails details,
            PasswordPolicy passwords,
            ResetLinks resetLinks,
            Registration registration,
            PublicUrl publicUrl) {
        this.accounts = accounts;
        this.details = details;
        this.passwords = passwords;
        this.resetLinks = resetLinks;
        this.registration = registration;
        this.publicUrl = publicUrl;
    }

    @ModelAttribute("roles")
    List<Role> roles() {
        return List.of(Role.values());
    }

    /** The address that people guess. */
    @GetMapping("/admin")
    String start() {
        return "redirect:/admin/users";
    }

    @GetMapping("/admin/users")
    String list(
            @RequestParam(defaultValue = "") String q,
            @RequestParam(required = false) @Nullable Role role,
            @RequestParam(defaultValue = "1") int page,
            Model model) {
        model.addAttribute("q", q).addAttribute("role", role);
        Paged<Account> found = accounts.search(q, role, new Paging(page, PAGE_SIZE));
        model.addAttribute("accounts", found);
        model.addAttribute(
                "details", details.of(found.items().stream().map(Account::id).toList()));
        return "account/users";
    }

    @GetMapping("/admin/users/new")
    String creationForm(@ModelAttribute("form") NewUserForm form, Model model) {
        model.addAttribute("role", Role.USER);
        return "account/new-user";
    }

    @PostMapping("/admin/users/new")
    String create(
            @AuthenticationPrincipal Viewer viewer,
            @ModelAttribute("form") NewUserForm form,
            BindingResult errors,
            @RequestParam Role role,
            Model model,
            RedirectAttributes redirect) {
        model.addAttribute("role", role);
        return FormErrors.attempt(errors, () -> {
                    String password = passwords.isOn() && !form.password().isEmpty() ? form.password() : null;
                    Account account = accounts.createBy(
                            viewer,
                            form.username(),
                            password,
                            role,
                            made -> details.editBy(viewer, made, form.name(), form.email(), form.externalId()));
                    if (password == null) return issueResetLink(viewer, account.id(), model);
                    Flash.success(redirect, account.username() + " can now sign in.");
                    return "redirect:/admin/users/" + account.id();
                })
                .orElse("account/new-user");
    }

    @GetMapping({"/admin/users/{id}", "/admin/users/{id}/reset-link", "/admin/users/{id}/details"})
    String show(@PathVariable long id, Model model) {
        model.addAttribute("account", account(id)).addAttribute("erased", accounts.isErased(id));
        PersonalDetails stored = details.of(id);
        model.addAttribute("details", stored);
        model.asMap().putIfAbsent("detailsForm", UserDetailsForm.of(stored));
        return "account/user";
    }

    @PostMapping("/admin/users/{id}/details")
    String setDetails(
            @AuthenticationPrincipal Viewer viewer,
            @PathVariable long id,
            @ModelAttribute("detailsForm") UserDetailsForm form,
            BindingResult errors,
            Model model,
            RedirectAttributes redirect) {
        Account account = account(id);
        return FormErrors.attempt(errors, () -> {
                    details.editBy(viewer, account, form.name(), form.email(), form.externalId());
                    Flash.success(redirect, "The details of " + account.username() + " are saved.");
                    return "redirect:/admin/users/" + id;
                })
                .orElseGet(() -> show(id, model));
    }

    /** Answers with the page itself: to outlast a redirect, the link would have to be stored in the session. */
    @PostMapping("/admin/users/{id}/reset-link")
    String issueResetLink(@AuthenticationPrincipal Viewer viewer, @PathVariable long id, Model model) {
        model.addAttribute("link", resetLinks.issue(viewer, account(id)));
        model.addAttribute("publicUrlSet", publicUrl.isSet());
        return show(id, model);
    }

    @PostMapping("/admin/users/{id}/role")
    String setRole(
            @AuthenticationPrincipal Viewer viewer,
            @PathVariable long id,
            @RequestParam Role role,
            RedirectAttributes redirect) {
        String done = account(id).username() + " now has the role " + role.label() + ".";
        boolean changed = change(() -> accounts.setRole(viewer, id, role), done, redirect);
        return changed && id == viewer.id() && role != Role.ADMIN ? "redirect:/" : "redirect:/admin/users/" + id;
    }

    @PostMapping("/admin/users/{id}/disabled")
    String setDisabled(
            @AuthenticationPrincipal Viewer viewer,
            @PathVariable long id,
            @RequestParam boolean disabled,
            RedirectAttributes redirect) {
        String done = account(id).username() + (disabled ? " is disabled." : " can sign in again.");
        change(() -> accounts.setDisabled(viewer, id, disabled), done, redirect);
        return "redirect:/admin/users/" + id;
    }

    @PostMapping("/admin/registration")
    String setRegistration(
            @AuthenticationPrincipal Viewer viewer, @RequestParam boolean open, RedirectAttributes redirect) {
        change(
                () -> registration.setOpen(viewer, open),
                open ? "Registration is open." : "Registration is closed.",
                redirect);
        return "redirect:/admin/users";
    }

    private static boolean change(Runnable change, String done, RedirectAttributes redirect) {
        try {
            change.run();
            Flash.success(redirect, done);
            return true;
        } catch (RefusedException e) {
            Flash.error(redirect, e.getMessage());
            return false;
        }
    }

    private Account account(long id) {
        return accounts.find(id).orElseThrow(() -> RefusedException.notFound("There is no such account."));
    }
}
