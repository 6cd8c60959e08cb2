package dev.gavel.site.account.privacy;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.Throttle;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** A user's page for their own data, and an admin's for anyone's. */
@Controller
class PersonalDataController {

    @Form
    record ErasureForm(String username) {}

    private static final int OWN_PER_HOUR = 10;
    private static final int ADMINS_PER_HOUR = 100;

    private final Throttle own =
            new Throttle(OWN_PER_HOUR, Duration.ofHours(1), () -> Messages.text("data.download.limit", OWN_PER_HOUR));
    private final Throttle byAdmins = new Throttle(
            ADMINS_PER_HOUR, Duration.ofHours(1), "An admin may download " + ADMINS_PER_HOUR + " times an hour.");
    private final Accounts accounts;
    private final DataDownloads downloads;
    private final AccountEraser eraser;
    private final AuditLog audit;

    PersonalDataController(Accounts accounts, DataDownloads downloads, AccountEraser eraser, AuditLog audit) {
        this.accounts = accounts;
        this.downloads = downloads;
        this.eraser = eraser;
        this.audit = audit;
    }

    @GetMapping("/settings/data")
    String ownPage() {
        return "account/privacy/data";
    }

    @GetMapping("/settings/data/download")
    void downloadOwn(@AuthenticationPrincipal Viewer viewer, HttpServletResponse response) throws IOException {
        own.take(viewer.id());
        send(account(viewer.id()), response);
    }

    @GetMapping("/admin/users/{id}/data")
    void download(@PathVariable long id, @AuthenticationPrincipal Viewer admin, HttpServletResponse response)
            throws IOException {
        Account account = account(id);
        if (accounts.isErased(id)) throw RefusedException.gone("This account has been erased.");
        byAdmins.take(admin.id());
        audit.record(null, admin, "Downloaded an account's data", account.username());
        send(account, response);
    }

    @GetMapping("/admin/users/{id}/erase")
    String erasureForm(@PathVariable long id, @ModelAttribute("form") ErasureForm form, Model model) {
        if (accounts.isErased(id)) return "redirect:/admin/users/" + id;
        model.addAttribute("account", account(id)).addAttribute("consequences", eraser.consequences(id));
        return "account/privacy/erase";
    }

    @PostMapping("/admin/users/{id}/erase")
    String erase(
            @PathVariable long id,
            @ModelAttribute("form") ErasureForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer admin,
            Model model,
            RedirectAttributes redirect) {
        if (!form.username().equalsIgnoreCase(account(id).username())) {
            FormErrors.reject(errors, "username", "That is not this account's username.");
        }
        return FormErrors.attempt(errors, () -> {
                    Flash.success(redirect, "The account is erased. Results now show " + eraser.erase(admin, id) + ".");
                    return "redirect:/admin/users/" + id;
                })
                .orElseGet(() -> erasureForm(id, form, model));
    }

    private void send(Account account, HttpServletResponse response) throws IOException {
        response.setContentType("application/zip");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment()
                        .filename(account.username() + "-data.zip")
                        .build()
                        .toString());
        downloads.write(account, response.getOutputStream());
    }

    private Account account(long id) {
        return accounts.find(id).orElseThrow(() -> RefusedException.notFound("There is no such account."));
    }
}
