package dev.gavel.counterexample.editing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.blob.Blob;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InputShapeTest {
    private static final int[] SIZES = {2, 2, 3, 3, 4, 5, 6, 7, 9, 12, 20, 45, 120, 300};

    /** Remembers all that it was offered. */
    private static final class Target implements ShrinkTarget {
        final List<String> offered = new ArrayList<>();
        final Predicate<String> fails;
        String smallest;

        Target(String start, Predicate<String> fails) {
            this.smallest = start;
            this.fails = fails;
        }

        @Override
        public boolean fails(String input) {
            offered.add(input);
            if (!fails.test(input)) return false;
            smallest = input;
            return true;
        }

        @Override
        public boolean isOutOfTime() {
            return false;
        }
    }

    @Property(tries = 50, seed = "1")
    void everyInputThatIsMadeOrChangedKeepsTheRulesOfItsKind(@ForAll InputFamily family, @ForAll long seed) {
        Random random = new Random(seed);
        List<String> tests = tests(family, random);
        InputShape shape = learn(tests).orElseThrow();
        assertThat(shape.isTrusted()).isTrue();
        assertThat(tests).allMatch(test -> shape.admitted(test).isPresent());

        Set<String> made = new HashSet<>();
        for (int i = 0; i < 30; i++) {
            var scale = new InputScale(
                    3 + i % 8, List.of(InputScale.Values.values()).get(i % 3), false);
            shape.generate(random, scale).ifPresent(made::add);
            shape.mutate(tests.get(i % tests.size()), random, scale).ifPresent(made::add);
        }
        assertThat(made).as(family.name()).hasSizeGreaterThan(20).allMatch(family::accepts);
    }

    @ParameterizedTest
    @EnumSource
    void aBigInputIsCutToAFewLinesAndEveryCutIsValid(InputFamily family) {
        List<String> tests = tests(family, new Random(2));
        Target target = new Target(tests.getLast(), input -> input.length() > 12);
        learn(tests).orElseThrow().shrink(tests.getLast(), target, false);

        assertThat(target.offered).allMatch(family::accepts);
        assertThat(target.smallest.length()).isLessThan(40);
    }

    @Test
    void theVertexThatMattersKeepsItsWeightAndItsEdges() {
        InputFamily family = InputFamily.TREE_WITH_WEIGHTS;
        List<String> tests = tests(family, new Random(3));
        Target target = new Target(tests.getLast(), InputShapeTest::hasHeavyFork);
        assertThat(hasHeavyFork(tests.getLast())).isTrue();
        learn(tests).orElseThrow().shrink(tests.getLast(), target, false);

        assertThat(target.smallest).startsWith("4\n").contains("900");
    }

    @Test
    void aCaseIsPickedOutOfThousandsInAFewRuns() {
        List<String> tests = new ArrayList<>(tests(InputFamily.SEVERAL_CASES, new Random(4)));
        String usual = "2\n1 2\nab\n".repeat(5000);
        String big = "10001\n" + usual + "3\n5 77 9\nbab\n" + usual;
        tests.add(big);
        Target target = new Target(big, input -> input.contains("77"));
        learn(tests).orElseThrow().shrink(big, target, false);

        assertThat(target.smallest).matches("1\n1\n77\n[ab]\n");
        assertThat(target.offered).hasSizeLessThan(60);
    }

    @Test
    void onlyALooseShrinkGoesBelowTheTests() {
        List<String> tests = List.of("3\n50 70 60\n", "5\n90 80 55 51 80\n", "4\n71 50 99 62\n");
        Target strict = new Target(tests.getLast(), _ -> true);
        Target loose = new Target(tests.getLast(), input -> input.matches("[1-9]\n[1-9][ \\d]*\n"));
        learn(tests).orElseThrow().shrink(tests.getLast(), strict, false);
        learn(tests).orElseThrow().shrink(tests.getLast(), loose, true);

        assertThat(strict.smallest).isEqualTo("3\n50 50 50\n");
        assertThat(loose.smallest).isEqualTo("1\n1\n");
    }

    @Test
    void testsAsPeopleSaveThemGiveTheSameInputs() {
        List<String> clean = tests(InputFamily.SORTED_POINTS_AND_RANGES, new Random(5));
        List<String> sloppy = clean.stream()
                .map(test -> test.replace(" ", "  ").replace("\n", " \r\n").stripTrailing())
                .toList();
        Target fromClean = new Target(clean.getLast(), input -> input.length() > 20);
        Target fromSloppy = new Target(sloppy.getLast(), input -> input.length() > 20);
        learn(clean).orElseThrow().shrink(clean.getLast(), fromClean, false);
        learn(sloppy).orElseThrow().shrink(sloppy.getLast(), fromSloppy, false);

        assertThat(fromSloppy.smallest).isEqualTo(fromClean.smallest).hasSizeLessThan(30);
    }

    @Test
    void aListWhoseLengthNothingExplainsIsNotTrusted() {
        List<String> powers = IntStream.rangeClosed(1, 6)
                .mapToObj(n -> n + "\n" + "7 ".repeat(1 << n).strip() + "\n")
                .toList();
        assertThat(learn(powers).orElseThrow().isTrusted()).isFalse();
    }

    @Test
    void aLineOfThousandsOfTokensIsAListWhateverItBeginsWith() {
        List<String> tests = IntStream.rangeClosed(1, 3)
                .mapToObj(n -> n + "\n" + ("a" + " 7".repeat(5000) + "\n").repeat(n - 1) + "b 1\n")
                .toList();
        assertThat(learn(tests).orElseThrow().rules().ranges()).hasSizeLessThan(20);
    }

    @Test
    void withoutAFormatACutLowersTheCountBeforeIt() {
        Target lists = new Target(
                "6 1\n10 20 30 40 777 60\n",
                input -> InputFamily.LIST_AND_A_NUMBER_UP_TO_ITS_LENGTH.accepts(input) && input.contains("777"));
        TextEdits.shrink(lists.smallest, lists);

        assertThat(lists.smallest).isEqualTo("2 1\n1 777\n");
    }

    @Test
    void bracketsAreTakenOutInPairs() {
        String sum = "((2 * (3 + 4)) + ((7 - 5 - 1) * (8 + 9)))\n";
        Target target = new Target(sum, input -> {
            String flat = input;
            for (int i = 0; i < 9; i++) flat = flat.replaceAll("\\d [-+*] \\d|\\(\\d\\)", "1");
            return flat.matches("\\d\n") && input.matches("(?s).*- \\d -.*");
        });
        TextEdits.shrink(sum, target);

        assertThat(target.smallest).isEqualTo("1 - 1 - 1\n");
    }

    @Property(tries = 100, seed = "1")
    void noTestsAreTooOddToLearnFrom(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pieces = List.of(
                "0",
                "1",
                "2",
                "3",
                "-1",
                "9223372036854775807",
                "-9223372036854775807",
                "007",
                "0.5",
                "x",
                "é😀",
                "(",
                ")",
                " ",
                " ",
                " ",
                "\n",
                "\n",
                "\n");
        List<String> tests = IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(_ -> String.join(
                        " ",
                        random.ints(random.nextInt(9), 0, pieces.size())
                                .mapToObj(pieces::get)
                                .toList()))
                .toList();
        learn(tests).ifPresent(shape -> {
            var scale = new InputScale(5, InputScale.Values.MIXED, random.nextBoolean());
            Target target = new Target(tests.getLast(), _ -> random.nextBoolean());
            shape.shrink(tests.getLast(), target, true);
            shape.generate(random, scale).ifPresent(target.offered::add);
            shape.mutate(tests.getFirst(), random, scale).ifPresent(target.offered::add);
            assertThat(target.offered).allMatch(input -> input.length() < 100_000);
        });
    }

    /** Whether a vertex of weight 900 or more has three neighbours. */
    private static boolean hasHeavyFork(String input) {
        List<String[]> lines = input.lines().map(line -> line.split(" ", -1)).toList();
        int[] degrees = new int[lines.get(1).length];
        for (String[] edge : lines.subList(2, lines.size())) {
            for (String end : edge) degrees[Integer.parseInt(end) - 1]++;
        }
        return IntStream.range(0, degrees.length)
                .anyMatch(v -> degrees[v] >= 3 && Integer.parseInt(lines.get(1)[v]) >= 900);
    }

    private static List<String> tests(InputFamily family, Random random) {
        List<String> tests =
                IntStream.of(SIZES).mapToObj(n -> family.make(random, n)).toList();
        assertThat(tests).allMatch(family::accepts);
        return tests;
    }

    private static Optional<InputShape> learn(List<String> tests) {
        Map<Blob, String> texts = new LinkedHashMap<>();
        tests.forEach(test -> texts.put(Blob.of(test), test));
        return ShapeLearner.learn(List.copyOf(texts.keySet()), texts::get, () -> false);
    }
}
