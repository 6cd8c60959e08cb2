package dev.gavel.site.account.signin;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.Cookie;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.platform.web.Client;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SignInLanguageTest extends BrowserTest {
    @Autowired
    AccountDetails details;

    @Test
    void aChoiceFollowsTheAccountButNotTheNextUserOfTheComputer() {
        Account ann = account(Role.USER);
        page.context().addCookies(List.of(new Cookie("language", "ru").setUrl(url("/"))));
        signIn(ann);

        Client shared = signedIn(ann);
        assertThat(shared.get("/settings").text("main h2")).contains("Пароль");

        Account ben = account(Role.USER);
        assertThat(shared.signIn(ben.username(), PASSWORD).get("/settings").text("main h2"))
                .contains("Password");
        assertThat(details.of(ben.id()).language()).isNull();
    }

    @Test
    void theBrowsersOwnListIsNoChoice() {
        Account ann = account(Role.USER);

        visitor().header("Accept-Language", "es").signIn(ann.username(), PASSWORD);

        assertThat(details.of(ann.id()).language()).isNull();
    }
}
