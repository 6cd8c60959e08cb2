package dev.gavel.site.account.web;

import dev.gavel.site.account.AccountSessions;
import dev.gavel.site.account.AccountSessions.OpenSession;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import jakarta.servlet.http.HttpSession;
import java.util.Comparator;
import java.util.List;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The browsers in which one is signed in. */
@Controller
class OwnSessionsController {
    private static final String BACK = "redirect:/settings/sessions";

    record SessionRow(OpenSession stored, String description, boolean handheld, boolean current) {}

    private final AccountSessions sessions;

    OwnSessionsController(AccountSessions sessions) {
        this.sessions = sessions;
    }

    @GetMapping("/settings/sessions")
    String list(@AuthenticationPrincipal Viewer viewer, HttpSession session, Model model) {
        String current = AccountSessions.handleOf(session.getId());
        List<SessionRow> rows = sessions.of(viewer.id()).stream()
                .map(open -> {
                    var browser = BrowserDescription.of(open.userAgent());
                    return new SessionRow(
                            open,
                            inWords(browser),
                            browser.isHandheld(),
                            open.handle().equals(current));
                })
                .sorted(Comparator.comparing(row -> !row.current()))
                .toList();
        model.addAttribute("sessions", rows).addAttribute("cutShort", rows.size() == AccountSessions.MOST_LISTED);
        return "account/sessions";
    }

    /** One that has ended already, perhaps in another tab, is no error. */
    @PostMapping("/settings/sessions/end")
    String end(@AuthenticationPrincipal Viewer viewer, @RequestParam String handle, RedirectAttributes redirect) {
        if (handle.matches("[0-9a-f]{64}")) sessions.end(viewer.id(), handle);
        Flash.success(redirect, Messages.text("sessions.ended"));
        return BACK;
    }

    @PostMapping("/settings/sessions/end-others")
    String endOthers(@AuthenticationPrincipal Viewer viewer, HttpSession session, RedirectAttributes redirect) {
        sessions.endAllBut(viewer.id(), AccountSessions.handleOf(session.getId()));
        Flash.success(redirect, Messages.text("sessions.others-ended"));
        return BACK;
    }

    private static String inWords(BrowserDescription described) {
        String browser = described.browser();
        String system = described.system();
        if (browser == null) return system == null ? Messages.text("sessions.unknown-browser") : system;
        return system == null ? browser : Messages.text("sessions.browser-on-system", browser, system);
    }
}
