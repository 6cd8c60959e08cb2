package dev.gavel.site.contest;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.gavel.grading.result.Verdict.AC;
import static dev.gavel.grading.result.Verdict.WA;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.platform.web.Client;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** What a visitor and an entrant read in a contest, in each of its states, is in their language. */
class ContestLanguageBrowserTest extends BrowserTest {
    private static final List<String> PAGES = List.of(
            "",
            "/submissions",
            "/clarifications",
            "/ratings",
            "/jury",
            "/scoreboard",
            "/scoreboard?q=0",
            "/scoreboard?at=30",
            "/scoreboard?page=9",
            "/scoreboard?show=0",
            "/scoreboard?show=virtual",
            "/scoreboard/mine",
            "/scoreboard/projector",
            "/problems/Z");

    @Autowired
    private TestContests fixture;

    @Autowired
    private TestProblems problems;

    @Autowired
    private Entrants entrants;

    private final List<String> ownTexts = new ArrayList<>(List.of("show", "official", "virtual"));
    private Account owner;
    private Account ann;

    @BeforeEach
    void makePeople() {
        owner = account(Role.AUTHOR);
        ann = account(Role.USER);
        ownTexts.add(ann.username());
    }

    @Test
    void noTextEscapesTheBundles() {
        var found = new TreeSet<String>();
        Client entrant = signedIn(ann).header("Accept-Language", PseudoLanguage.TAG);
        Client outsider = signedIn(named(account(Role.USER))).header("Accept-Language", PseudoLanguage.TAG);
        Client visitor = visitor().header("Accept-Language", PseudoLanguage.TAG);

        for (Contest contest : List.of(played(ContestFormat.ICPC), played(ContestFormat.IOI), homework(), windowed())) {
            for (Duration begunAgo : List.of(ofMinutes(270), ofDays(9))) {
                fixture.at(contest, begunAgo);
                entrant.post(contest.path() + "/clarifications", Map.of("problem", "A", "text", "1 + 1?"));
                for (Client reader : List.of(entrant, outsider, visitor)) found.addAll(escapedIn(contest, reader));
            }
        }
        Contest coming = named(fixture.create(
                owner,
                TestContests.begun(ofHours(-50)),
                ContestScoring.of(ContestFormat.BEST),
                ContestPolicy.OPEN.withAdmission(ContestPolicy.Admission.CODE, "1234"),
                1));
        found.addAll(escapedIn(coming, outsider));
        for (String action : List.of("/enter", "/start", "/virtual", "/leave", "/clarifications")) {
            found.addAll(escaped(
                    outsider.post(coming.path() + action, Map.of("code", "0")).body()));
        }

        assertThat(found).isEmpty();
    }

    @Test
    void refusalsAndStockAnswersAreInTheReadersLanguage() {
        Contest contest = fixture.create(
                owner, TestContests.begun(ofHours(1)), ContestScoring.of(ContestFormat.ICPC), ContestPolicy.OPEN, 1);
        Entrant entrant = fixture.enter(contest, ann);
        Client russian = signedIn(ann).header("Accept-Language", "ru");
        russian.post(contest.path() + "/clarifications", Map.of("problem", "A", "text", "1 + 1?"));
        entrants.setDisqualified(entrant, true);

        assertThat(russian.get(contest.path() + "/problems/A").body()).contains("Вас дисквалифицировали");
        assertThat(signedIn(owner)
                        .header("Accept-Language", "ru")
                        .get(contest.path() + "/clarifications")
                        .html()
                        .select("[data-stock-answer]")
                        .eachText())
                .containsExactly("Да.", "Нет.", "Без комментариев.", "Читайте условие задачи.");
    }

    @Test
    void readersOfOneLiveBoardEachKeepTheirOwnLanguage() {
        Contest contest = played(ContestFormat.ICPC);
        Entrant late = fixture.ghost(contest, "Синие киты");
        Page english = page;
        english.navigate(contest.path() + "/scoreboard");
        browseIn("zh-CN");
        Page chinese = page;
        chinese.navigate(contest.path() + "/scoreboard");
        browseIn("ru-RU");
        signIn(ann);
        page.navigate(contest.path() + "/scoreboard");

        for (int minute = 1; minute <= 5; minute++) fixture.run(late, "A", ofMinutes(minute), WA);

        String cell = "#board-rows [data-id='" + late.id() + "'] .failed";
        assertThat(page.locator(cell)).hasAttribute("title", "A: не решена, 5 попыток");
        assertThat(chinese.locator(cell)).hasAttribute("title", "A: 未通过, 5 次尝试");
        assertThat(english.locator(cell)).hasAttribute("title", "A: not solved, 5 tries");
        assertThat(page.locator(".board-legend")).containsText("3 участника");
        assertThat(page.locator("#board-minute")).hasText("Сейчас");

        for (Page reader : List.of(page, chinese)) {
            page = reader;
            String language = reader.locator("html").getAttribute("lang");
            screenshots("contest-board-" + language);
            for (String path : List.of("/clarifications", "")) {
                page.navigate(contest.path() + path);
                screenshots("contest" + path.replace('/', '-') + "-" + language);
            }
        }
        assertThat(page.locator(".contest-facts time").first()).containsText("年");
    }

    @Test
    void aProblemHasTheTitleAndTheStatementOfItsReader() {
        Map<String, String> files = TestProblems.files();
        files.put("problem.yaml", "name: {en: Addition, ru: Сложение, pl: Dodawanie}\n");
        files.put("problem_statement/problem.ru.md", "Выведите сумму.\n");
        files.put("problem_statement/problem.pl.md", "Wypisz sumę.\n");
        Contest contest = fixture.icpc(owner, ofHours(1), 0);
        fixture.add(contest, problems.hidden(files, owner));
        fixture.enter(contest, ann);
        Client russian = signedIn(ann).header("Accept-Language", "ru");
        Client polish = signedIn(ann).header("Accept-Language", "pl");

        assertThat(russian.get(contest.path()).text("#problem-A")).isEqualTo("Сложение");
        assertThat(russian.get(contest.path() + "/problems/A").body()).contains("Выведите сумму.");
        assertThat(polish.get(contest.path()).text("#problem-A")).isEqualTo("Dodawanie");
        // The Pole reads the English board, which must not keep their title for the next reader.
        assertThat(Stream.of(russian, polish)
                        .map(reader -> reader.get(contest.path() + "/scoreboard")
                                .html()
                                .select("thead .cell")
                                .attr("title")))
                .containsExactly("Сложение", "Addition");
    }

    private List<String> escapedIn(Contest contest, Client reader) {
        return PAGES.stream()
                .flatMap(path -> escaped(reader.get(contest.path() + path).body()).stream())
                .toList();
    }

    private List<String> escaped(String html) {
        return PseudoLanguage.escaped(html, ownTexts.toArray(String[]::new));
    }

    private Contest played(ContestFormat format) {
        Contest contest = named(fixture.create(
                owner,
                TestContests.begun(ofMinutes(200)),
                ContestScoring.of(format),
                ContestPolicy.OPEN.withRated(true),
                2));
        Entrant mine = fixture.enter(contest, ann);
        Entrant rival = fixture.ghost(contest, "红队");
        fixture.run(mine, "A", ofMinutes(10), WA);
        fixture.run(mine, "A", ofMinutes(20), AC);
        fixture.run(mine, "B", ofMinutes(30), WA);
        fixture.run(rival, "B", ofMinutes(40), WA);
        fixture.run(rival, "B", ofMinutes(50), null);
        return contest;
    }

    private Contest homework() {
        ContestSchedule plain = TestContests.begun(ofHours(4));
        var times = new ContestSchedule(
                plain.start(),
                plain.end(),
                plain.zone(),
                null,
                null,
                plain.start().plus(ofHours(1)));
        Contest contest =
                named(fixture.create(owner, times, ContestScoring.of(ContestFormat.HOMEWORK), ContestPolicy.OPEN, 1));
        fixture.run(fixture.enter(contest, ann), "A", ofHours(2), AC);
        return contest;
    }

    private Contest windowed() {
        ContestSchedule plain = TestContests.begun(ofHours(1));
        var times = new ContestSchedule(plain.start(), plain.end(), plain.zone(), null, ofMinutes(90), null);
        Contest contest =
                named(fixture.create(owner, times, ContestScoring.of(ContestFormat.BEST), ContestPolicy.OPEN, 1));
        fixture.enter(contest, ann);
        return contest;
    }

    private Contest named(Contest contest) {
        ownTexts.add(contest.title());
        ownTexts.add(fixture.problem(contest, "A").title());
        return contest;
    }

    private Account named(Account account) {
        ownTexts.add(account.username());
        return account;
    }
}
