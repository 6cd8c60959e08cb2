package dev.gavel.site.account.signin;

import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.platform.translation.LanguageCookie;
import dev.gavel.site.platform.translation.PageLanguage;
import dev.gavel.site.platform.translation.PageLanguages;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** Gives a browser the language of the account that signs in, or an account without one the browser's choice. */
@Component
class SignInLanguage {
    /** Tells a language that came with an account from a choice, so that on a shared computer it stays that account's. */
    private static final String FROM_ACCOUNT = "gavel_account_language";

    private final AccountDetails details;
    private final PageLanguages languages;

    SignInLanguage(AccountDetails details, PageLanguages languages) {
        this.details = details;
        this.languages = languages;
    }

    void settle(long accountId, HttpServletRequest request, HttpServletResponse response) {
        String stored = details.of(accountId).language();
        if (stored != null) {
            give(stored, response);
            return;
        }
        String inBrowser = LanguageCookie.read(request).orElse(null);
        if (inBrowser == null) return;
        if (inBrowser.equals(fromAccount(request))) {
            LanguageCookie.clear(response);
            remember("", Duration.ZERO, response);
            return;
        }
        languages.find(inBrowser).map(PageLanguage::tag).ifPresent(chosen -> {
            details.setLanguage(accountId, chosen);
            give(chosen, response);
        });
    }

    private static @Nullable String fromAccount(HttpServletRequest request) {
        Cookie cookie = WebUtils.getCookie(request, FROM_ACCOUNT);
        return cookie == null ? null : cookie.getValue();
    }

    private static void give(String tag, HttpServletResponse response) {
        LanguageCookie.write(response, tag);
        remember(tag, Duration.ofDays(365), response);
    }

    private static void remember(String tag, Duration age, HttpServletResponse response) {
        var cookie = ResponseCookie.from(FROM_ACCOUNT, tag)
                .path("/")
                .maxAge(age)
                .httpOnly(true)
                .sameSite("Lax");
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }
}
