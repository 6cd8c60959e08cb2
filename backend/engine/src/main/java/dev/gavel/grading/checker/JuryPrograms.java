package dev.gavel.grading.checker;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.blob.ByteOrderMark;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.RunFailure;
import dev.gavel.language.Build;
import dev.gavel.language.BuildLimits;
import dev.gavel.language.Executable;
import dev.gavel.language.Language;
import dev.gavel.language.Source;
import dev.gavel.language.Start;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Command;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Report;
import dev.gavel.sandbox.Slot;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds the validators and graders of one judging, each when it is first needed. */
public final class JuryPrograms {
    public static final int MESSAGE_BYTES = 2 << 10;

    private static final String TESTLIB = "testlib.h";
    private static final Pattern CPP_SOURCE = Pattern.compile(".*\\.(cc|cpp|cxx)");
    private static final int MAX_MENDED_BYTES = 1 << 20;

    /** Not testlib's 1 and 2, with which a runtime that cannot start exits too. */
    private static final Set<Integer> GOOD_EXITS = Set.of(0, KattisConvention.ACCEPTED, KattisConvention.WRONG);

    private static final BigDecimal LARGEST_SCORE = new BigDecimal("1e30");
    private static final BigDecimal SMALLEST_SCORE = new BigDecimal("1e-30");

    private final Slot slot;
    private final Toolchains toolchains;
    private final Limits limits;
    private final Map<Source, Build> builds = new HashMap<>();

    public JuryPrograms(Slot slot, Toolchains toolchains, ProblemLimits problem) {
        this.slot = slot;
        this.toolchains = toolchains;
        this.limits =
                Limits.of(problem.validationTime(), problem.validationMemory()).withOutput(problem.validationOutput());
    }

    public Limits limits() {
        return limits;
    }

    /** Builds it once; {@code role} is what messages call it. */
    public Executable build(Source source, String role) throws JuryFault {
        return build(source, new Start.EvidentOrFirst(), role);
    }

    public Executable build(Source source, Start start, String role) throws JuryFault {
        if (!toolchains.canBuild(slot, source)) {
            throw new JuryFault(
                    "The %s is in %s, which is not installed on this judge.".formatted(role, source.language()));
        }
        return switch (builds.computeIfAbsent(source, _ -> buildInAnyDialect(source, start))) {
            case Build.Built built -> built.executable();
            case Build.Failed(String messages, var _) ->
                throw new JuryFault("The " + role + " does not build:\n" + messages);
        };
    }

    /** The problem's own limits on compiling are meant for contestants, so the usual ones apply. */
    private Build buildInAnyDialect(Source given, Start start) {
        Source source = withWorkingTestlib(given);
        Build first = toolchains.build(slot, source, start, BuildLimits.DEFAULT);
        if (first instanceof Build.Built) return first;
        for (Language other : LanguageCandidates.alternatives(toolchains, source)) {
            if (!toolchains.isInstalled(slot, other)) continue;
            Build next = toolchains.build(slot, new Source(other.id(), source.files()), start, BuildLimits.DEFAULT);
            if (next instanceof Build.Built) return next;
        }
        return withAllHeaders(source)
                .map(mended -> toolchains.build(slot, mended, start, BuildLimits.DEFAULT))
                .filter(Build.Built.class::isInstance)
                .orElse(first);
    }

    /** Older releases of GCC let one header bring in others, and a C++ program of that time may rely on it. */
    private Optional<Source> withAllHeaders(Source source) {
        Bundle files = source.files();
        for (var file : source.files().files().entrySet()) {
            if (CPP_SOURCE.matcher(file.getKey()).matches()
                    && file.getValue().blob().size() <= MAX_MENDED_BYTES) {
                files = files.with(
                        file.getKey(),
                        afterInclude("bits/stdc++.h", text(file.getValue().blob())));
            }
        }
        return files.equals(source.files()) ? Optional.empty() : Optional.of(new Source(source.language(), files));
    }

    /** Copies of testlib from before GCC 13 use {@code uint64_t} without its header, and no longer compile. */
    private Source withWorkingTestlib(Source source) {
        Bundle.File header = source.files().files().get(TESTLIB);
        if (header == null || header.blob().size() > MAX_MENDED_BYTES) return source;
        String text = text(header.blob());
        if (text.contains("<cstdint>") || !text.contains("uint64_t")) return source;
        return new Source(source.language(), source.files().with(TESTLIB, afterInclude("stdint.h", text)));
    }

    /** A character for each byte, so that it can be written back in whatever encoding it has. */
    private String text(Blob code) {
        BlobStore store = toolchains.sandboxes().cache();
        return new String(store.head(ByteOrderMark.strip(code, store), MAX_MENDED_BYTES), StandardCharsets.ISO_8859_1);
    }

    private Blob afterInclude(String header, String text) {
        String mended = "#include <" + header + ">\n#line 1\n" + text;
        return toolchains.sandboxes().cache().put(mended.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** The command for a program that is given files. */
    public static Command command(Executable program, Limits limits, List<String> arguments, Bundle work) {
        return program.command(withRoomFor(work, limits), arguments)
                .asTool()
                .withGoodExits(GOOD_EXITS)
                .withWork(work);
    }

    /** The sandbox counts files as memory, and a program should not pay for those that it is given. */
    public static Limits withRoomFor(Bundle work, Limits limits) {
        long given = work.size();
        return new Limits(
                limits.cpu(),
                limits.wall(),
                limits.memory() + given,
                limits.output(),
                limits.files() + given,
                limits.processes());
    }

    /** Reads a score that a jury program wrote; null if it is no number, or too big to be meant. */
    public static @Nullable BigDecimal parseScore(String text) {
        DecimalScanner scanner = new DecimalScanner();
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        scanner.read(bytes, bytes.length);
        BigDecimal score = scanner.value();
        if (score == null || score.abs().compareTo(LARGEST_SCORE) > 0) return null;
        return score.abs().compareTo(SMALLEST_SCORE) < 0 ? BigDecimal.ZERO : score.round(MathContext.DECIMAL128);
    }

    /** Tells staff how a jury program ended, when that is not as it should. */
    public static String misbehaviour(String role, Report report, Limits limits, String rule) {
        String what = RunFailure.of(report.ending(), limits, false)
                .map(RunFailure::what)
                .orElse("exited with code 0");
        String stderr = Excerpt.of(report.stderr(), MESSAGE_BYTES).marked().strip();
        return "The %s %s. %s%s".formatted(role, what, rule, stderr.isEmpty() ? "" : "\n" + stderr);
    }
}
