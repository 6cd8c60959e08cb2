package dev.gavel.packaging.export;

import dev.gavel.grading.kind.AnswerKey;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.ProblemKind;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.iospec.Spec;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.packaging.DialogueTests;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.kattis.DialogueFiles;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;

/** Gives the keys of {@code gavel.yaml} for what only Gavel has, and writes the files that they name. */
final class GavelYamlWriter {
    private static final String SCRIPT = "gavel/report.js";
    private static final String SPEC = "dialogue/spec.iospec";
    private static final String ANSWERS = "dialogue/answers.json";

    private GavelYamlWriter() {}

    static SettingsWriter write(TestPlan plan, AuthoringMaterials materials, ExportedFiles exported) {
        SettingsWriter keys = new SettingsWriter();
        switch (plan.kind()) {
            // The format's own keys and folders describe these.
            case ProblemKind.Batch _, ProblemKind.Interactive _, ProblemKind.MultiPass _, ProblemKind.OutputOnly _ -> {}
            case ProblemKind.Dialogue(var rules) -> keys.put("dialogue", dialogue(plan, rules, exported));
            case ProblemKind.Pipeline(var rules, var _) -> keys.put("pipeline", pipeline(rules, exported));
        }
        if (plan.reportScript() != null) {
            exported.add(SCRIPT, exported.put(plan.reportScript()));
            keys.put("report_script", SCRIPT);
        }
        return keys.put("counterexamples", new SettingsWriter().put("max_bytes", materials.counterexampleBytes()));
    }

    private static SettingsWriter dialogue(TestPlan plan, Checker.Dialogue dialogue, ExportedFiles exported) {
        exported.add(SPEC, dialogue.spec());
        SettingsWriter keys = new SettingsWriter()
                .put("spec", SPEC)
                .put("samples", plan.samples().size())
                .put("size", dialogue.size())
                .put("stream", dialogue.stream())
                .put("reveal", dialogue.showsFailed());
        if (followsFromSpec(plan, dialogue, exported)) return keys;
        exported.add(
                ANSWERS,
                exported.put(Spec.of(plan.tests().stream()
                                .map(test -> AnswerKey.caseOf(test, exported))
                                .toList())
                        .json()
                        .toString()));
        return keys.put("answers", ANSWERS);
    }

    /** It does not if a reference solution or Python made some of the cases. */
    private static boolean followsFromSpec(TestPlan plan, Checker.Dialogue dialogue, ExportedFiles exported) {
        String spec = new String(exported.head(dialogue.spec(), DialogueTests.MAX_SPEC_BYTES), StandardCharsets.UTF_8);
        try {
            return DialogueFiles.expanded(SPEC, spec, dialogue.size())
                    .tests(plan.samples().size(), exported)
                    .equals(plan.root());
        } catch (PackageException _) {
            return false;
        }
    }

    private static SettingsWriter pipeline(Checker.Pipelined pipeline, ExportedFiles exported) {
        String document = "pipeline/"
                + ExportedFiles.freeName(
                        "task.yaml", new HashSet<>(pipeline.files().files().keySet()));
        exported.add("pipeline", pipeline.files());
        exported.add(document, pipeline.document());
        return new SettingsWriter()
                .put("document", document)
                .put("languages", pipeline.languages())
                .put("submit_as", pipeline.submitAs());
    }
}
