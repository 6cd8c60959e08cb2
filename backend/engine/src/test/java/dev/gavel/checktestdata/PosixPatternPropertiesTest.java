package dev.gavel.checktestdata;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;

class PosixPatternPropertiesTest {
    @Property(seed = "1", tries = 1000)
    void theMatchIsTheLongestPrefixThatTheJdkAccepts(
            @ForAll("patterns") String pattern,
            @ForAll @CharRange(from = 'a', to = 'b') @StringLength(max = 7) String input) {
        Pattern jdk = Pattern.compile(pattern);
        int longest = IntStream.rangeClosed(0, input.length())
                .filter(end -> jdk.matcher(input.substring(0, end)).matches())
                .max()
                .orElse(-1);
        String program = "REGEX(\"%s\",s) ASSERT(STRLEN(s)==%d) REGEX(\".*\")".formatted(pattern, longest);
        assertThat(CtdRuns.check(program, input)).contains(longest < 0 ? "expected a match" : CtdRuns.VALID);
    }

    @Provide
    Arbitrary<String> patterns() {
        Arbitrary<String> counts = Arbitraries.of("", "*", "+", "?", "{2}", "{0,2}", "{2,3}", "{2,}", "{0}");
        return Arbitraries.recursive(
                () -> Arbitraries.of("a", "b", ".", "[^a]", "a*", "b?", "[ab]{2,3}"),
                inner -> Combinators.combine(inner, Arbitraries.of("", "|"), inner, counts)
                        .as((left, between, right, count) -> "(" + left + between + right + ")" + count),
                0,
                2);
    }
}
