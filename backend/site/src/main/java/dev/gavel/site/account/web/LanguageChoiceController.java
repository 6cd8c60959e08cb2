package dev.gavel.site.account.web;

import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.account.signin.NextPage;
import dev.gavel.site.platform.translation.LanguageCookie;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.PageLanguage;
import dev.gavel.site.platform.translation.PageLanguages;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Choosing the language of the pages. An account keeps the choice, for its mail and its other browsers. */
@Controller
class LanguageChoiceController {
    private final PageLanguages languages;
    private final AccountDetails details;

    LanguageChoiceController(PageLanguages languages, AccountDetails details) {
        this.details = details;
        this.languages = languages;
    }

    @GetMapping("/language")
    String choices(HttpServletRequest request, Model model) {
        model.addAttribute("languages", languages.all());
        model.addAttribute(
                "chosen", LanguageCookie.read(request).flatMap(languages::find).orElse(null));
        return "account/language";
    }

    /** An empty tag leaves it to the browser. */
    @PostMapping("/language")
    void choose(
            @RequestParam(defaultValue = "") String tag,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        if (tag.isEmpty()) {
            LanguageCookie.clear(response);
            if (viewer != null) details.setLanguage(viewer.id(), null);
        } else {
            PageLanguage language =
                    languages.find(tag).orElseThrow(() -> RefusedException.invalid(Messages.text("language.unknown")));
            LanguageCookie.write(response, language.tag());
            if (viewer != null) details.setLanguage(viewer.id(), language.tag());
        }
        response.sendRedirect(NextPage.of(request));
    }
}
