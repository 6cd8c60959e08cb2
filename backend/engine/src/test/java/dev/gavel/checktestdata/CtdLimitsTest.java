package dev.gavel.checktestdata;

import static dev.gavel.checktestdata.CtdRuns.AMPLE_MEMORY;
import static dev.gavel.checktestdata.CtdRuns.AMPLE_TIME;
import static dev.gavel.checktestdata.CtdRuns.VALID;
import static dev.gavel.checktestdata.CtdRuns.check;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(20)
class CtdLimitsTest {
    private static final String MILLION = "a".repeat(1_000_000);
    private static final long MIB = 1 << 20;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WHILE(1==1) END",
                "REP(10^18) REP(10^18) END END",
                "SET(x=7^50000) WHILE(1==1) SET(y=x*x/x) END",
                "REGEX(\"a*\",s) WHILE(s==s) END",
                "REGEX(\"(a{1,1000}){1,1000}b\")",
                "WHILE(1==1) REGEX(\"(.*b)?\") END"
            })
    void timeRunsOut(String program) {
        assertThat(check(program, MILLION, Duration.ofMillis(20), AMPLE_MEMORY, () -> {}))
                .contains("ran for more than 0.02 s");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WHILEI(i,1==1) SET(a[i]=i) END",
                "WHILEI(i,1==1) SET(a[i,-i]=i) END",
                "SET(x=2^800000) REPI(i,100) SET(a[i]=x+i) END",
                "REPI(i,20000) SET(a[i]=i) END ASSERT(UNIQUE(a,a,a,a))",
                "REPI(i,20000) SET(a[i]=i) END ASSERT(INARRAY(1,a))",
                "REGEX(\"(a?){1000000000}\")"
            })
    void memoryRunsOut(String program) {
        assertThat(check(program, "", AMPLE_TIME, MIB, () -> {})).contains("needs more than 1 MiB of memory");
    }

    @Test
    void theInputCountsAsMemoryButWhatIsOverwrittenUnsetOrSharedDoesNot() {
        assertThat(check("", MILLION + MILLION, AMPLE_TIME, MIB, () -> {})).contains("cannot read the input");
        String program = """
                REGEX("a*",s) REPI(i,100) SET(copies[i]=s) END
                REPI(i,20000) SET(a[i]=i, b=i) ASSERT(INARRAY(i,b) && UNIQUE(a)) UNSET(a) END
                """;
        assertThat(check(program, MILLION, AMPLE_TIME, MIB, () -> {})).isEqualTo(VALID);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SET(x=10^(10^9))",
                "SET(x=10^1000^1000)",
                "SET(x=2) WHILE(1==1) SET(x=x*x) END",
                "SET(x=0.3) WHILE(1==1) SET(x=x*x) END",
                "SET(x=1.5^999999999)",
                "SET(x=1e1000^(10^18))"
            })
    void numbersCannotGrowForEver(String program) {
        assertThat(check(program, "")).contains("more than 250,000 digits");
    }

    @Test
    void norCanTheInputHaveHugeOnes() {
        for (String number : new String[] {"1e999999999", "1e-99999999999", "0." + "3".repeat(3_000_000)})
            assertThat(check("FLOAT(0,1)", number)).contains("more than 250,000 digits");
        assertThat(check("INT(0,1)", "3".repeat(3_000_000))).contains("more than 250,000 digits");
        assertThat(check("INT(10^5000-1,10^5000-1)", "9".repeat(5000))).isEqualTo(VALID);
        assertThat(check("INT(0,10^5000)", "9".repeat(5001))).hasSizeLessThan(200);
    }

    static Stream<String> refusedPrograms() {
        return Stream.of(
                " ".repeat(CtdProgram.MAX_BYTES + 1),
                "SET(x=1e999999999)",
                "REP(1)".repeat(9000) + "END".repeat(9000),
                "SET(x=" + "(".repeat(9000) + "1" + ")".repeat(9000) + ")",
                "SET(x=" + "2^-".repeat(9000) + "1)",
                "SET(x=" + "a[".repeat(9000),
                "SET(x=" + "STRLEN(".repeat(9000),
                "ASSERT(" + "!".repeat(9000),
                "ASSERT(" + "(".repeat(9000),
                "REGEX(\"" + "(".repeat(9000) + "\")",
                "REGEX(\"a" + "*".repeat(9000) + "\")",
                "REGEX(\"a{1000000}{1000000}{1000000}\")",
                "REGEX(\"" + "a".repeat(PosixPattern.MAX_BYTES + 1) + "\")");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource
    void refusedPrograms(String program) {
        assertThatExceptionOfType(CtdSyntaxException.class)
                .isThrownBy(() -> CtdRuns.parse(program))
                .withMessageContaining("more than");
    }

    @Test
    void theDeepestAndLongestProgramsFitInHalfOfAUsualStack() throws Exception {
        int depth = CtdTokens.MAX_DEPTH - 1;
        String pattern = "(b|a".repeat(50) + ")****".repeat(50);
        String program = "SET(x=" + "(1+1*".repeat(depth) + "1" + ")".repeat(depth) + ")"
                + "REP(1)".repeat(depth) + "REGEX(\"" + pattern + "\")" + "END".repeat(depth)
                + "ASSERT(x" + "+0".repeat(10_000) + "==100" + "&&1==1".repeat(10_000) + ")";
        FutureTask<String> run = new FutureTask<>(() -> check(program, "aab"));
        Thread.ofPlatform().stackSize(MIB / 2).start(run);
        assertThat(run.get()).isEqualTo(VALID);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[a-z]{1,1000000}", "a{1000}{1000}", "(a|b){1,1000000}"})
    void aMatchMayHaveAMillionCharacters(String pattern) {
        assertThat(check("REGEX(\"" + pattern + "\") STRING(\"a\")", MILLION + "a"))
                .isEqualTo(VALID);
    }

    @Test
    void noPatternBacktracks() {
        assertThat(check("REGEX(\"((a|aa)+)+b\")", "a".repeat(10_000))).contains("expected a match");
    }

    @Test
    void aBigRunWaitsForAnotherAndCanBeStoppedMeanwhile() {
        String big = "SET(x=2^800000) REPI(i,200) SET(a[i]=x) END";
        try (CtdBudget other = new CtdBudget(AMPLE_TIME, AMPLE_MEMORY, () -> {})) {
            other.hold(CtdBudget.SMALL_RUN + 1);
            assertThat(check("SPACE", " ")).isEqualTo(VALID);
            AtomicInteger checks = new AtomicInteger();
            Runnable impatient = () -> {
                if (checks.incrementAndGet() > 5) throw new CancellationException();
            };
            assertThatExceptionOfType(CancellationException.class)
                    .isThrownBy(() -> check(big, "", AMPLE_TIME, AMPLE_MEMORY, impatient));
        }
        assertThat(check(big, "")).isEqualTo(VALID);
    }
}
