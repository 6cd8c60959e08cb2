package dev.gavel.site.account.mail;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.RefusedException;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
class ConfirmationController {
    private static final String PROFILE = "redirect:/settings/profile";

    private final AddressConfirmations confirmations;

    ConfirmationController(AddressConfirmations confirmations) {
        this.confirmations = confirmations;
    }

    @GetMapping("/confirm/{secret}")
    String show(@AuthenticationPrincipal @Nullable Viewer viewer, @PathVariable String secret, Model model) {
        AddressConfirmations.Pending pending = confirmations.find(secret);
        if (viewer != null && viewer.id() == pending.accountId()) model.addAttribute("address", pending.address());
        return "account/mail/confirm";
    }

    @PostMapping("/confirm/{secret}")
    String confirm(@AuthenticationPrincipal Viewer viewer, @PathVariable String secret, RedirectAttributes redirect) {
        confirmations.confirm(viewer, secret);
        Flash.success(redirect, Messages.text("mail.confirm.done"));
        return PROFILE;
    }

    @PostMapping("/settings/email/confirm")
    String sendAgain(@AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        try {
            Flash.success(redirect, Messages.text("mail.confirm.sent", confirmations.sendAgain(viewer)));
        } catch (RefusedException e) {
            Flash.error(redirect, e.getMessage());
        }
        return PROFILE;
    }
}
