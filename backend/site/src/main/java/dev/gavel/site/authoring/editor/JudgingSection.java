package dev.gavel.site.authoring.editor;

import dev.gavel.blob.BlobStore;
import dev.gavel.grading.plan.ProblemKind;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.TestMode;
import dev.gavel.grading.plan.TokenRules;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.sandbox.Command;
import dev.gavel.sandbox.Limits;
import dev.gavel.site.authoring.editor.draft.CheckerChoice;
import dev.gavel.site.authoring.editor.draft.EditableProblem;
import dev.gavel.site.authoring.editor.draft.InvalidEditException;
import dev.gavel.site.authoring.editor.draft.KindChanger;
import dev.gavel.site.authoring.editor.draft.KindChoice;
import dev.gavel.site.authoring.editor.form.AllowedLanguagesField;
import dev.gavel.site.authoring.editor.form.EditorFields;
import dev.gavel.site.authoring.editor.form.FormSection;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The kind, the checker, the limits, the languages, and whether solvers get failing inputs. */
record JudgingSection(BlobStore store, AllowedLanguagesField languages) implements FormSection {
    enum Tolerance {
        EITHER("float_tolerance"),
        ABSOLUTE("float_absolute_tolerance"),
        RELATIVE("float_relative_tolerance");

        private final String flag;

        Tolerance(String flag) {
            this.flag = flag;
        }
    }

    private static final int MAX_MIB = 65_536;

    @Override
    public String subject() {
        return "how it is judged";
    }

    @Override
    public Map<String, String> read(EditableProblem editable) {
        Optional<CheckerChoice> checkerChoice = CheckerChoice.of(editable);
        boolean builtIn = editable.checker.comparesTokens();
        TokenRules rules = TokenRules.parse(builtIn ? editable.tests.flags() : List.of());
        BigDecimal absolute = rules.absoluteTolerance();
        BigDecimal relative = rules.relativeTolerance();
        BigDecimal tolerance = absolute == null ? relative : absolute;
        Tolerance toleranceKind = (absolute == null) == (relative == null)
                ? Tolerance.EITHER
                : absolute == null ? Tolerance.RELATIVE : Tolerance.ABSOLUTE;
        ProblemLimits limits = editable.limits;
        return Map.ofEntries(
                Map.entry("kind", KindChoice.of(editable.kind()).name()),
                Map.entry("inputFile", Objects.toString(editable.mode.inputFile(), "")),
                Map.entry("outputFile", Objects.toString(editable.mode.outputFile(), "")),
                Map.entry("passes", String.valueOf(editable.kind().passes())),
                Map.entry("checker", checkerChoice.map(CheckerChoice::name).orElse("")),
                Map.entry("caseSensitive", EditorFields.of(rules.caseSensitive())),
                Map.entry("tolerance", tolerance == null ? "0.000001" : EditorFields.of(tolerance)),
                Map.entry("toleranceKind", toleranceKind.name()),
                Map.entry("flags", builtIn ? "" : Command.asLine(editable.tests.flags())),
                Map.entry(
                        "thenChecks",
                        EditorFields.of(editable.checker.interactor() != null
                                && !editable.checker.checkers().isEmpty())),
                Map.entry(AllowedLanguagesField.FIELD, languages.read(editable.languages)),
                Map.entry(
                        "seconds",
                        EditorFields.of(BigDecimal.valueOf(limits.time().toMillis(), 3))),
                Map.entry("memory", String.valueOf(limits.memory() / Limits.MIB)),
                Map.entry("output", String.valueOf(limits.output() / Limits.MIB)),
                Map.entry("code", String.valueOf(limits.code() >> 10)),
                Map.entry("counterexamples", EditorFields.of(editable.counterexampleBytes != null)),
                Map.entry(
                        "counterexampleBytes",
                        String.valueOf(Objects.requireNonNullElse(
                                editable.counterexampleBytes, AuthoringMaterials.USUAL_COUNTEREXAMPLE_BYTES))));
    }

    @Override
    public void write(EditableProblem editable, EditorFields fields) {
        ProblemLimits was = editable.limits;
        editable.limits = new ProblemLimits(
                fields.changed("seconds")
                        ? Duration.ofMillis(fields.decimal("seconds", "0.01", "600")
                                .movePointRight(3)
                                .longValue())
                        : was.time(),
                fields.changed("memory") ? fields.whole("memory", 16, MAX_MIB) * Limits.MIB : was.memory(),
                fields.changed("output") ? fields.whole("output", 1, MAX_MIB) * Limits.MIB : was.output(),
                fields.changed("code") ? (long) fields.whole("code", 1, 16_384) << 10 : was.code(),
                was.compilationTime(),
                was.compilationMemory(),
                was.validationTime(),
                was.validationMemory(),
                was.validationOutput());

        editable.counterexampleBytes = fields.isOn("counterexamples")
                ? fields.whole("counterexampleBytes", 1, AuthoringMaterials.MAX_COUNTEREXAMPLE_BYTES)
                : null;
        KindChoice choice = fields.choice("kind", KindChoice.class);
        KindChanger changer = new KindChanger(editable, store);
        changer.becomes(choice);
        ProblemKind kind = choice.initial();
        if (kind.ownLanguages().isEmpty()) editable.languages = languages.write(fields, editable.languages);
        if (!kind.hasTestFiles()) return;
        if (fields.changed("checker", "thenChecks", "caseSensitive", "tolerance", "toleranceKind", "flags"))
            writeChecker(changer, kind, fields);
        if (choice.namesFiles()) editable.mode = files(fields);
        if (kind.steered() && fields.changed("passes")) {
            editable.mode = TestMode.multiPass(fields.whole("passes", kind.passes(), TestMode.MAX_PASSES));
        }
    }

    private static void writeChecker(KindChanger changer, ProblemKind kind, EditorFields fields) {
        CheckerChoice checkerChoice = fields.choice("checker", CheckerChoice.class);
        if (kind.steered() && !checkerChoice.isProgram())
            throw new InvalidEditException("checker", "This kind of problem needs a program of yours.");
        if (fields.changed("checker", "thenChecks")) changer.checksBy(checkerChoice, kind, fields.isOn("thenChecks"));
        List<String> flags = new ArrayList<>();
        if (fields.isOn("caseSensitive")) flags.add("case_sensitive");
        changer.editable()
                .tests
                .setFlags(
                        switch (checkerChoice) {
                            case TOKENS -> flags;
                            case FLOATS -> {
                                flags.add(fields.choice("toleranceKind", Tolerance.class).flag);
                                flags.add(EditorFields.of(fields.decimal("tolerance", "0", "1000000")));
                                yield flags;
                            }
                            case EXACT -> TokenRules.EXACT;
                            case KATTIS -> fields.words("flags");
                            case TESTLIB -> List.of();
                        });
    }

    private static TestMode files(EditorFields fields) {
        String input = fields.line("inputFile");
        String output = fields.line("outputFile");
        try {
            return TestMode.files(input.isEmpty() ? null : input, output.isEmpty() ? null : output);
        } catch (IllegalArgumentException e) {
            throw new InvalidEditException(
                    fields.changed("inputFile") ? "inputFile" : "outputFile", String.valueOf(e.getMessage()));
        }
    }
}
