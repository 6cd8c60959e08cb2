package dev.gavel.site.platform.translation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReaderLanguageTest extends SiteTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ru-RU,ru;q=0.9,en;q=0.8 | ru | Страница не найдена
            zh-CN                   | zh | 页面不存在
            zh-Hans-SG              | zh | 页面不存在
            es-419                  | es | Página no encontrada
            pl,es;q=0.5,en;q=0.4    | es | Página no encontrada
            en;q=0.2,ru;q=0.7       | ru | Страница не найдена
            pl                      | en | Page not found
            *                       | en | Page not found
            ;;=,q                   | en | Page not found
            """)
    void theBrowsersListPicksTheLanguage(String asked, String tag, String heading) {
        var page = visitor().header("Accept-Language", asked).get("/nowhere");

        assertThat(page.html().selectFirst("html").attr("lang")).isEqualTo(tag);
        assertThat(page.text("h1")).isEqualTo(heading);
    }

    @Test
    void aChoiceGoesBeforeTheBrowserUntilItIsTakenBack() {
        Client reader = visitor().header("Accept-Language", "es");

        var chosen = reader.post("/language?next=%2Fcontests%3Fmine%3Dtrue", Map.of("tag", "ru"));
        assertThat(chosen.location()).isEqualTo("/contests?mine=true");
        assertThat(reader.get("/language").text("main [aria-current]")).isEqualTo("Русский");
        assertThat(reader.get("/js/message-texts.js").body()).contains("только что");

        reader.post("/language", Map.of("tag", ""));
        assertThat(reader.get("/language").text("h1")).isEqualTo("Idioma");
        assertThat(reader.post("/language", Map.of("tag", "tlh")).status()).isEqualTo(400);
    }

    @Test
    void springsOwnRefusalsAreShownOnlyInEnglish() {
        Client admin = signedIn(account(Role.ADMIN));
        String path = "/admin/users/0/role";

        assertThat(admin.post(path, Map.of()).text("[data-error-detail]")).contains("role");
        assertThat(admin.header("Accept-Language", "ru").post(path, Map.of()).text("[data-error-detail]"))
                .isEqualTo("Запрос завершился с кодом 400.");
    }

    @Test
    void aStaffPageSaysThatItIsInEnglish() {
        var page =
                signedIn(account(Role.AUTHOR)).header("Accept-Language", "ru").get("/authoring");

        assertThat(page.html().select("html[lang=ru] main[lang=en]")).hasSize(1);
    }

    @Test
    void theApiStaysEnglish() {
        var refusal = visitor().header("Accept-Language", "ru").get("/api/v1/problems?page=0");

        assertThat(refusal.json().get("detail").asString()).startsWith("The page must be from 1 to");
    }

    @Test
    void aLanguageFromAnAdminsFileIsOfferedAndSpoken() {
        var page = visitor().header("Accept-Language", PseudoLanguage.TAG).get("/language");

        assertThat(page.text("h1")).isEqualTo("Λανγθαγε");
        assertThat(PseudoLanguage.escaped(page.body())).isEmpty();
        assertThat(PseudoLanguage.escaped(visitor().get("/language").body())).contains("Language", "Menu");
    }
}
