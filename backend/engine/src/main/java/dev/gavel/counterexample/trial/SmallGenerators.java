package dev.gavel.counterexample.trial;

import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.checker.JuryPrograms;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.language.Executable;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Report;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Calls a problem's generators as its tests did, but with small numbers. One that no test names is given from one to
 * three such numbers, which is what most take.
 */
public final class SmallGenerators {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int MAX_GENERATORS = 4;
    private static final int MAX_BYTES = 16 << 10;
    private static final int MAX_NUMBER = 12;
    private static final Limits LIMITS =
            Limits.of(Duration.ofMillis(500), ProblemLimits.DEFAULT.memory()).withOutput(MAX_BYTES);

    private final Toolchains toolchains;
    private final Map<String, Source> sources;
    private final List<List<String>> commands = new ArrayList<>();
    private final Map<String, Optional<Executable>> built = new HashMap<>();

    public SmallGenerators(Toolchains toolchains, AuthoringMaterials materials) {
        this.toolchains = toolchains;
        this.sources = materials.generators();
        materials.tests().values().stream()
                .map(AuthoringMaterials.TestNote::command)
                .filter(command -> !command.isEmpty() && sources.containsKey(command.getFirst()))
                .forEach(commands::add);
        if (!commands.isEmpty()) return;
        for (String name : sources.keySet().stream().limit(MAX_GENERATORS).toList()) {
            commands.addAll(List.of(List.of(name, "99"), List.of(name, "99", "99"), List.of(name, "99", "99", "99")));
        }
    }

    public boolean isEmpty() {
        return commands.isEmpty();
    }

    /** Nothing if the call fails, or prints too much. */
    public Optional<String> generate(SearchBudget budget, Random random) {
        List<String> command = commands.get(random.nextInt(commands.size()));
        if (built.size() >= MAX_GENERATORS && !built.containsKey(command.getFirst())) return Optional.empty();
        Stream<String> small = command.stream().skip(1).map(argument -> smaller(argument, random));
        // testlib seeds itself with all of its arguments, and a generator mostly ignores one too many.
        Stream<String> seed = Stream.of(Integer.toString(random.nextInt(1_000_000))).filter(_ -> random.nextBoolean());
        List<String> arguments = Stream.concat(small, seed).toList();
        return built.computeIfAbsent(command.getFirst(), name -> build(budget, name))
                .flatMap(generator -> budget.inSlot(slot -> {
                    Report report = slot.runJury(generator.command(LIMITS, arguments).asTool());
                    return Optional.of(report.stdout().text(MAX_BYTES)).filter(_ -> report.exitedWith(0));
                }));
    }

    /** A number is kept at times, since it may be a limit on values or the choice of a mode. */
    private static String smaller(String argument, Random random) {
        return NUMBER.matcher(argument).replaceAll(number -> number.group().length() == 1 || random.nextInt(5) == 0
                ? number.group()
                : Integer.toString(1 + random.nextInt(MAX_NUMBER)));
    }

    private Optional<Executable> build(SearchBudget budget, String name) {
        return Optional.ofNullable(sources.get(name)).flatMap(source -> budget.free(slot -> {
            try {
                return Optional.of(new JuryPrograms(slot, toolchains, ProblemLimits.DEFAULT).build(source, "generator"));
            } catch (JuryFault _) {
                return Optional.empty();
            }
        }));
    }
}
