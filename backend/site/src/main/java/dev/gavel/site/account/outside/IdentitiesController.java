package dev.gavel.site.account.outside;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** One's own outside identities, and an admin's power to unlink anyone's. */
@Controller
class IdentitiesController {
    private final OutsideIdentities identities;
    private final Accounts accounts;

    IdentitiesController(OutsideIdentities identities, Accounts accounts) {
        this.identities = identities;
        this.accounts = accounts;
    }

    @GetMapping("/settings/identities")
    String list(@AuthenticationPrincipal Viewer viewer, Model model) {
        List<OutsideIdentities.Identity> linked = identities.of(viewer.id());
        model.addAttribute("linked", linked);
        model.addAttribute(
                "linkable",
                identities.providers().stream()
                        .filter(provider ->
                                linked.stream().noneMatch(it -> it.issuer().equals(provider.issuer())))
                        .toList());
        model.addAttribute("hasPassword", identities.hasPassword(viewer));
        model.addAttribute("hasIdentity", linked.stream().anyMatch(OutsideIdentities.Identity::usable));
        return "account/outside/identities";
    }

    @PostMapping("/settings/identities/unlink")
    String unlink(@AuthenticationPrincipal Viewer viewer, @RequestParam String issuer, RedirectAttributes redirect) {
        try {
            identities.unlinkOwn(viewer, issuer);
            Flash.success(redirect, Messages.text("outside.unlinked"));
        } catch (RefusedException refusal) {
            Flash.error(redirect, refusal.getMessage());
        }
        return "redirect:/settings/identities";
    }

    @PostMapping("/admin/identities/{id}/unlink")
    String unlinkByAdmin(
            @AuthenticationPrincipal Viewer admin,
            @PathVariable long id,
            @RequestParam String issuer,
            RedirectAttributes redirect) {
        Account account = accounts.find(id).orElseThrow(() -> RefusedException.notFound("There is no such account."));
        identities.unlinkBy(admin, account, issuer);
        Flash.success(redirect, "The identity is unlinked.");
        return "redirect:/admin/users/" + id;
    }
}
