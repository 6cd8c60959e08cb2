package dev.gavel.site.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class StatementLanguageTest extends SiteTest {
    @Autowired
    TestProblems packages;

    @Autowired
    Problems problems;

    @Autowired
    ProblemAccess access;

    @Autowired
    ProblemVersions versions;

    private final String tag = unique("tongue").toLowerCase(Locale.ROOT);

    @Test
    void thePageChoiceComesFirstThenTheReadersThenTheBrowsersList() {
        String page = "/problems/" + publish("Tree", "Ёлка", "圣诞树").slug();

        assertThat(opened(visitor(), page)).isEqualTo("en Tree");
        assertThat(opened(reading("ru-RU,ru;q=0.9,en;q=0.8"), page)).isEqualTo("ru Ёлка");
        assertThat(opened(reading("zh-CN"), page)).isEqualTo("zh 圣诞树");
        assertThat(opened(reading("de"), page)).isEqualTo("en Tree");
        // The site has no Swedish pages, and the Swedish statement has no title.
        assertThat(opened(reading("pl,sv;q=0.8,ru;q=0.5"), page)).isEqualTo("sv Tree");
        assertThat(opened(reading("ru").header("Cookie", "language=zh"), page)).isEqualTo("zh 圣诞树");
        assertThat(opened(reading("ru").header("Cookie", "language=es"), page)).isEqualTo("ru Ёлка");
        assertThat(opened(reading("ru"), page + "?lang=en")).isEqualTo("en Tree");

        Client admin = signedIn(account(Role.ADMIN)).header("Accept-Language", "ru");
        assertThat(admin.get(page + "/editorial").text(".statement[lang=ru]")).isEqualTo("Сложите.");
        assertThat(admin.get(page + "/editorial?lang=en").text(".statement[lang=en]"))
                .isEqualTo("Add them.");

        var json = reading("ru").get("/api/v1" + page).json();
        assertThat(json.get("title").asString()).isEqualTo("Tree");
        assertThat(json.get("statement").get("language").asString()).isEqualTo("en");
    }

    @Test
    void eachReaderSeesAndSortsTheirOwnTitlesAndSearchesThemAll() {
        Problem tree = publish("Tree", "Ёлка", "圣诞树");
        publish("Apple", "Яблоко", "苹果");
        publish("Watermelon", "арбуз", "西瓜");

        assertThat(listed("ru", "")).containsExactly("арбуз", "Ёлка", "Яблоко");
        assertThat(listed("en", "")).containsExactly("Apple", "Tree", "Watermelon");
        assertThat(listed("zh-CN", "")).containsExactly("苹果", "圣诞树", "西瓜");
        assertThat(listed("ru", "ЕЛК")).containsExactly("Ёлка");
        assertThat(listed("ru", "tree")).containsExactly("Ёлка");
        assertThat(listed("en", "诞\u3000树")).containsExactly("Tree");
        assertThat(reading("ru").get("/problems?tag=" + tag).text(".page-head p"))
                .isEqualTo("Найдено 3 задачи");
        assertThat(reading("ru")
                        .get("/api/v1/problems?sort=title&tag=" + tag)
                        .json()
                        .findValuesAsString("title"))
                .containsExactly("Apple", "Tree", "Watermelon");

        assertThat(access.visibleIdsWithTitle("елка", null)).contains(tree.id());
        problems.setPublished(tree, false);
        assertThat(access.visibleIdsWithTitle("елка", null)).doesNotContain(tree.id());
        assertThat(listed("ru", "елка")).isEmpty();
    }

    @Test
    void aNewVersionBringsItsTitles() {
        Problem tree = publish("Tree", "Ёлка", "圣诞树");
        assertThat(listed("ru", "")).containsExactly("Ёлка");

        problems.revise(tree, null, versions.draftOf(packages.hidden(files("Tree", "Сосна", "松树"), null)));

        assertThat(listed("ru", "")).containsExactly("Сосна");
        assertThat(listed("ru", "ёлка")).isEmpty();
    }

    @Test
    void aPolygonPackageWithOnlyARussianStatementHasItsRussianName() {
        String xml = """
                <problem short-name="%1$s">
                  <names><name language="english" value="Twice"/><name language="russian" value="Дважды"/></names>
                  <statements><statement language="russian" path="statements/russian/problem.md"/></statements>
                  <judging><testset name="tests">
                    <time-limit>1000</time-limit><memory-limit>67108864</memory-limit>
                    <input-path-pattern>tests/%%02d</input-path-pattern>
                    <answer-path-pattern>tests/%%02d.a</answer-path-pattern>
                    <tests><test/></tests>
                  </testset></judging>
                  <assets><checker><source path="check.cpp" type="cpp.g++17"/></checker></assets>
                  <tags><tag value="%1$s"/></tags>
                </problem>""".formatted(tag);
        Problem problem = packages.publish(new HashMap<>(Map.of(
                "problem.xml", xml,
                "statements/russian/problem.md", "Удвойте число.",
                "check.cpp", "int main() {}",
                "tests/01", "1\n",
                "tests/01.a", "2\n")));

        assertThat(opened(reading("ru"), "/problems/" + problem.slug())).isEqualTo("ru Дважды");
        assertThat(listed("ru", "дважды")).containsExactly("Дважды");
    }

    private Problem publish(String english, String russian, String chinese) {
        return packages.publish(files(english, russian, chinese));
    }

    private Map<String, String> files(String english, String russian, String chinese) {
        Map<String, String> files = TestProblems.files();
        files.put(
                "problem.yaml",
                "name: {en: %s, ru: %s, zh: %s}\nkeywords: %s\n".formatted(english, russian, chinese, tag));
        files.put("problem_statement/problem.ru.md", "Выведите сумму.\n");
        files.put("problem_statement/problem.zh.md", "输出两数之和。\n");
        files.put("problem_statement/problem.sv.md", "Skriv ut summan.\n");
        files.put("solution/solution.en.md", "Add them.\n");
        files.put("solution/solution.ru.md", "Сложите.\n");
        return files;
    }

    private Client reading(String languages) {
        return visitor().header("Accept-Language", languages);
    }

    private static String opened(Client reader, String page) {
        Document html = reader.get(page).html();
        return html.select(".statement").attr("lang") + " " + html.select("h1").text();
    }

    private List<String> listed(String language, String search) {
        return reading(language)
                .get("/problems?sort=title&tag=" + tag + "&q=" + URLEncoder.encode(search, UTF_8))
                .html()
                .select(".problem-title")
                .eachText();
    }
}
