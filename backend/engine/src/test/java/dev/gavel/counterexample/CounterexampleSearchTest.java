package dev.gavel.counterexample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.counterexample.SearchResult.Ending;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Languages;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.imports.Packages;
import dev.gavel.sandbox.Slot;
import dev.gavel.sandbox.TestSandboxes;
import dev.gavel.verify.SlotProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The problem is to add up a list. A program's {@code n} is its length, {@code top} its maximum and {@code s} the sum. */
@Tag("integration")
class CounterexampleSearchTest {
    private static final Toolchains TOOLCHAINS = new Toolchains(TestSandboxes.local(), Languages.builtIn());
    private static final BlobStore STORE = TOOLCHAINS.sandboxes().cache();
    private static final SearchOptions SHORT = SearchOptions.DEFAULT.withBudget(Duration.ofMillis(600));
    private static final String WRONG_ON_THREE = "if (n >= 3) s++;";

    @TempDir
    Path folder;

    private final Map<String, String> files = new HashMap<>();
    private final List<SearchProgress> progress = new ArrayList<>();

    @BeforeEach
    void writeTheProblem() {
        files.put("problem.yaml", "name: Sum\n");
        files.put(".timelimit", "1\n");
        files.put("submissions/accepted/sum.c", program(""));
        validate(1, 1);
        test("sample/1", 4, 9);
        test("secret/2", 7, 2, 8, 8, 5);
        test("secret/3", new Random(1).ints(3000, 1, 1001).toArray());
    }

    @Test
    void aWrongAnswerComesWithBothOutputsAndTheirDifference() throws IOException {
        Counterexample found = search(WRONG_ON_THREE, SearchOptions.DEFAULT).found();

        assertThat(List.of(text(found.input()), text(found.answer()), text(found.output())))
                .containsExactly("3\n1 1 1\n", "3\n", "4\n");
        assertThat(found.validated()).isTrue();
        assertThat(found.result().verdict()).isEqualTo(Verdict.WA);
        assertThat(found.result().details().difference().summary()).contains("expected \"3\" but found \"4\"");
        assertThat(progress.stream()
                        .filter(each -> each.best() != null)
                        .map(each -> text(each.best().input())))
                .startsWith("5\n7 2 8 8 5\n")
                .endsWith("3\n1 1 1\n");
    }

    @Test
    void aCrashOnABigTestIsCutDownToItsCause() throws IOException {
        test(
                "secret/4",
                new Random(2)
                        .ints(3000, 1, 700)
                        .map(each -> each == 500 ? 777 : each)
                        .toArray());
        SearchResult result = search("if (top == 777) return 3;", SearchOptions.DEFAULT);

        assertThat(text(result.found().input())).isEqualTo("1\n777\n");
        assertThat(result.found().result().verdict()).isEqualTo(Verdict.RTE);
    }

    @Test
    void theValidatorHasTheLastWordAboveAndBelowTheTests() throws IOException {
        validate(2, 0);
        assertThat(text(search("s++;", SearchOptions.DEFAULT).found().input())).isEqualTo("2\n0 0\n");
        assertThat(search("if (n == 1 || top > 1000) s++;", SHORT).ending()).isEqualTo(Ending.NOTHING_FOUND);
    }

    @Test
    void aTestThatTheValidatorRejectsIsNotShown() throws IOException {
        test("secret/0", 5000);
        SearchResult result = search("if (top > 1000) s++;", SHORT);

        assertThat(result.found()).isNull();
        assertThat(result.remarks()).singleElement().asString().contains("reject the test secret/0");
    }

    @Test
    void withoutAValidatorItKeepsWithinTheTestsAndSaysSo() throws IOException {
        files.remove("input_validators/sum.ctd");
        Counterexample found = search("s++;", SearchOptions.DEFAULT.tryingFirst(List.of(STORE.put("1\n0\n"))))
                .found();

        assertThat(text(found.input())).isEqualTo("2\n1 1\n");
        assertThat(found.validated()).isFalse();
    }

    @Test
    void anInputIsValidIfSomeGroupAllowsIt() throws IOException {
        files.remove("input_validators/sum.ctd");
        files.keySet().removeIf(path -> path.startsWith("data/secret"));
        files.put("input_validators/least.c", program("return n >= atoi(argv[1]) && n < 9 && top < 99 ? 42 : 43;"));
        files.put("data/sample/testdata.yaml", "input_validator_flags: 2\n");
        files.put("data/secret/a/testdata.yaml", "input_validator_flags: 1\n");
        files.put("data/secret/b/testdata.yaml", "input_validator_flags: 5\n");
        test("secret/a/1", 3);
        test("secret/b/1", 1, 2, 3, 4, 5, 6);
        Counterexample found = search(WRONG_ON_THREE, SearchOptions.DEFAULT).found();

        assertThat(text(found.input())).startsWith("3\n");
        assertThat(found.likeTest()).isEqualTo("secret/a/1");
    }

    @Test
    void noInputIsShownOnWhichAcceptedSolutionsDisagree() throws IOException {
        files.put("submissions/accepted/unsure.c", program("if (n == 3) s--;"));
        SearchResult result = search(WRONG_ON_THREE, SearchOptions.DEFAULT);

        assertThat(text(result.found().input())).isEqualTo("4\n1 1 1 1\n");
        assertThat(result.remarks()).singleElement().asString().contains("accepted/unsure.c is not accepted either");
    }

    @Test
    void theCheckerDecidesAndNotTheLookOfTheOutput() throws IOException {
        files.put("problem.yaml", "name: Sum\nvalidator_flags: float_absolute_tolerance 2.5\n");
        assertThat(text(search("s += n;", SearchOptions.DEFAULT).found().input()))
                .isEqualTo("3\n1 1 1\n");
    }

    @Test
    void aProgramThatFailsOnlyOnASecretTestDoesNotGetIt() throws IOException {
        files.put("data/secret/2.in", "5\r\n7 2 8  8 5 \r\n\r\n");
        files.remove("input_validators/sum.ctd");
        String thief = "if (n == 5 && hash == 72885) s++;";

        assertThat(text(search(thief, SearchOptions.DEFAULT).found().input())).containsIgnoringWhitespaces("7 2 8 8 5");
        progress.clear();
        assertThat(search(thief, SHORT.hidingSecretTests()).found()).isNull();
        assertThat(progress).isNotEmpty().allMatch(each -> each.best() == null);
    }

    @Test
    void whereTheSmallestInputIsASecretTestAnotherIsShown() throws IOException {
        test("secret/1", 1, 1, 1);
        Counterexample found = search(WRONG_ON_THREE, SearchOptions.DEFAULT.hidingSecretTests())
                .found();

        assertThat(text(found.input())).hasSize(8).isNotEqualTo("3\n1 1 1\n");
    }

    @Test
    void aProgramCannotPrintTheArgumentsOfASecretTest() throws IOException {
        files.put("problem.yaml", "problem_format_version: 2025-09\nname: Sum\n");
        files.put("data/secret/test_group.yaml", "args: [hidden]\n");
        String thief = "if (argc > 1) puts(argv[1]);";

        assertThat(text(search(thief, SearchOptions.DEFAULT).found().output())).contains("hidden");
        assertThat(search(thief, SHORT.hidingSecretTests()).found()).isNull();
    }

    @Test
    void nothingAboveTheSizeLimitIsShownEvenOnTheWay() throws IOException {
        assertThat(search(WRONG_ON_THREE, SHORT.withMaxBytes(7)).found()).isNull();
        assertThat(progress).isNotEmpty().allMatch(each -> each.best() == null);
    }

    @Test
    void anEarlierFindIsTriedFirst() throws IOException {
        String rare = "if (n == 2 && hash == 6281 && top == 581) s++;";
        Blob earlier = STORE.put("2\n570 581\n");
        Counterexample found = search(rare, SearchOptions.DEFAULT.tryingFirst(List.of(earlier)))
                .found();

        assertThat(found.input()).isEqualTo(earlier);
        assertThat(progress.stream()
                        .filter(each -> each.best() != null)
                        .findFirst()
                        .orElseThrow()
                        .tried())
                .isLessThan(3);
    }

    @Test
    void theProblemsGeneratorIsCalledWithSmallArguments() throws IOException {
        files.put("generators/rare.c", """
                #include <stdio.h>
                #include <stdlib.h>
                int main(int argc, char **argv) {
                    printf("%s\\n628", argv[1]);
                    for (int i = atoi(argv[1]); i > 1; i--) printf(" 31");
                    puts("");
                }
                """);
        files.put("gavel.yaml", "tests:\n  secret/3: {generator: rare 3000}\n");
        SearchResult result =
                search("if (top == 628 && s == 659) s++;", SearchOptions.DEFAULT.withFailedTests(List.of()));

        assertThat(text(result.found().input())).isEqualTo("2\n628 31\n");
    }

    @Test
    void aSeedGivesTheSameSearchAgain() throws IOException {
        String rare = "if (n == 4 && hash % 7 == 3) s++;";
        SearchResult first = search(rare, SearchOptions.DEFAULT.withSeed(5));
        SearchResult second = search(rare, SearchOptions.DEFAULT.withSeed(5));

        assertThat(second.found().input()).isEqualTo(first.found().input());
    }

    @Test
    void aProgramThatSleepsSpendsTheBudgetToo() throws IOException {
        SearchResult result = search("usleep(100000);", SearchOptions.DEFAULT.withBudget(Duration.ofMillis(300)));

        assertThat(result.ending()).isEqualTo(Ending.NOTHING_FOUND);
        assertThat(result.tried()).isLessThanOrEqualTo(15);
    }

    @Test
    void aValidatorThatNeverEndsIsStoppedAndVouchesForNothing() throws IOException {
        files.put("input_validators/sum.ctd", "WHILE(1 == 1) END\n");
        files.keySet().removeIf(path -> path.startsWith("data/sample") || path.startsWith("data/secret/3"));
        SearchResult result = search("s++;", SHORT);

        assertThat(result.ending()).isEqualTo(Ending.JURY_UNUSABLE);
        assertThat(result.remarks()).first().asString().contains("rejects test secret/2");
    }

    @Test
    void aSecretTestIsKnownAgainHoweverItsDecimalsAreWritten() throws IOException {
        files.put("data/secret/2.in", "3\n1.50 2.00 100.1234567891234\n");
        SecretTests secrets = new SecretTests(problem().plan(), STORE, 200);

        assertThat(secrets.contain("3\n1.5 2 100.123456789\n")).isTrue();
        assertThat(secrets.contain("3\n1.5 20 100.123456789\n")).isFalse();
        assertThat(secrets.contain(files.get("data/sample/1.in"))).isFalse();
    }

    @Test
    void aProgramThatOnlyBreaksALimitIsToldSo() throws IOException {
        assertThat(search("printf(\"%9000000d\", 1);", SHORT).remarks())
                .anyMatch(remark -> remark.contains("ran out of time"));
    }

    @Test
    void whatCannotBeSearchedIsSaidSo() throws IOException {
        SearchResult broken = search("oops", SHORT);
        assertThat(broken.ending()).isEqualTo(Ending.PROGRAM_DOES_NOT_BUILD);
        assertThat(broken.remarks()).singleElement().asString().contains("oops");

        files.put("submissions/accepted/sum.c", program("s++;"));
        SearchResult unsolved = search("", SHORT);
        assertThat(unsolved.ending()).isEqualTo(Ending.JURY_UNUSABLE);
        assertThat(unsolved.remarks()).first().asString().contains("It fails the test sample/1");
    }

    private ProblemPackage problem() throws IOException {
        for (var file : files.entrySet()) {
            FileUtils.write(folder.resolve("sum").resolve(file.getKey()).toFile(), file.getValue(), UTF_8);
        }
        return Packages.read(folder.resolve("sum"), STORE, TOOLCHAINS.languages());
    }

    private SearchResult search(String mistake, SearchOptions options) throws IOException {
        ProblemPackage problem = problem();
        try (Slot slot = TOOLCHAINS.sandboxes().lease()) {
            SlotProvider slots = new SlotProvider() {
                @Override
                public <T> T inSlot(Function<Slot, T> work) {
                    return work.apply(slot);
                }
            };
            return new CounterexampleSearch(
                            TOOLCHAINS,
                            slots,
                            new ProblemToSearch(problem.plan(), problem.solutions(), problem.materials()))
                    .search(new Source("c", Bundle.of("main.c", STORE.put(program(mistake)))), options, progress::add);
        }
    }

    private void validate(int shortest, int least) {
        files.put(
                "input_validators/sum.ctd",
                "INT(%d, 3000, n) NEWLINE REP(n, SPACE) INT(%d, 1000) END NEWLINE\n".formatted(shortest, least));
    }

    private void test(String name, int... list) {
        String numbers = Arrays.stream(list).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        files.put("data/" + name + ".in", list.length + "\n" + numbers + "\n");
        files.put("data/" + name + ".ans", Arrays.stream(list).sum() + "\n");
    }

    private static String program(String mistake) {
        return """
                #include <stdio.h>
                #include <stdlib.h>
                #include <unistd.h>
                int main(int argc, char **argv) {
                    int n = 0, x = 0, top = 0, s = 0;
                    unsigned hash = 0;
                    scanf("%d", &n);
                    for (int i = 0; i < n && scanf("%d", &x) == 1; i++) s += x, hash = hash * 10 + x, top = x > top ? x : top;
                    MISTAKE
                    printf("%d\\n", s);
                }
                """.replace("MISTAKE", mistake);
    }

    private static String text(Blob blob) {
        return new String(STORE.head(blob, Integer.MAX_VALUE), UTF_8);
    }
}
