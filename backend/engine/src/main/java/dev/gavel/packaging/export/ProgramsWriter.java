package dev.gavel.packaging.export;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Language;
import dev.gavel.language.Languages;
import dev.gavel.language.Source;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.packaging.ChecktestdataFiles;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.kattis.LanguageCodes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** Writes the checker, the input validators, the generators and the files that are laid over submissions. */
final class ProgramsWriter {
    private static final String VALIDATOR = "output_validator";

    private final ProblemPackage problem;
    private final ExportedFiles exported;
    private final SettingsWriter checker;
    private final List<SettingsWriter> validators = new ArrayList<>();
    private final List<SettingsWriter> generators = new ArrayList<>();

    ProgramsWriter(ProblemPackage problem, ExportedFiles exported, Languages languages) {
        this.problem = problem;
        this.exported = exported;
        this.checker = writeChecker(problem.plan());
        Set<String> taken = new HashSet<>();
        for (InputValidator validator : problem.materials().inputValidators()) {
            String path = writeInputValidator(validator, taken);
            validators.add(new SettingsWriter()
                    .put("name", validator.name())
                    .putAll(OverridesWriter.program(path, validator.program()))
                    .putIf(validator.testlib(), "testlib", true));
        }
        taken.clear();
        problem.materials()
                .generators()
                .forEach((name, program) -> generators.add(new SettingsWriter()
                        .put("name", name)
                        .putAll(OverridesWriter.program(
                                writeTool("generators/", ExportedFiles.freeName(name, taken), program), program))));
        writeIncludes(problem.plan().includes(), languages);
    }

    /** The keys that {@code ProgramOverrides} reads. */
    SettingsWriter overrides(ProblemPackage plain) {
        AuthoringMaterials ours = problem.materials();
        return new SettingsWriter()
                .putIf(!problem.plan().checker().equals(plain.plan().checker()), "checker", checker)
                .putIf(
                        !ours.inputValidators().equals(plain.materials().inputValidators()),
                        "input_validators",
                        validators)
                .putIf(!ours.generators().equals(plain.materials().generators()), "generators", generators);
    }

    private SettingsWriter writeChecker(TestPlan plan) {
        return switch (plan.checker()) {
            case Checker.Testlib testlib ->
                TestlibAdapter.checker(VALIDATOR, testlib, plan.kind().passes(), exported);
            case Checker.Custom _,
                    Checker.Interactive _,
                    Checker.Tokens _,
                    Checker.Missing _,
                    Checker.Dialogue _,
                    Checker.Pipelined _ -> writeValidators(plan);
        };
    }

    private SettingsWriter writeValidators(TestPlan plan) {
        List<Source> programs = plan.checker().programs();
        List<SettingsWriter> written = new ArrayList<>();
        for (Source program : programs) {
            // Only the legacy format has a place for several.
            String folder = programs.size() == 1 ? VALIDATOR : VALIDATOR + "s/" + (written.size() + 1);
            exported.add(folder, program.files());
            written.add(OverridesWriter.program(folder, program));
        }
        return new SettingsWriter()
                .put("validators", written)
                .putIf(plan.checker().scores(), "scores", true);
    }

    private String writeInputValidator(InputValidator validator, Set<String> taken) {
        String folder = "input_validators/";
        List<Blob> files = validator.program().files().blobs();
        // The format knows Checktestdata only as a loose file.
        if (validator.inChecktestdata() && files.size() == 1) {
            String path = folder + ExportedFiles.freeName(ChecktestdataFiles.fileNameOf(validator), taken);
            exported.add(path, files.getFirst());
            return path;
        }
        String name = ExportedFiles.freeName(validator.name(), taken);
        return validator.testlib()
                ? TestlibAdapter.validator(folder + name, validator.program(), exported)
                : writeTool(folder, name, validator.program());
    }

    private String writeTool(String folder, String name, Source program) {
        Map<String, Bundle.File> files = program.files().files();
        String first = files.keySet().stream().findFirst().orElse("");
        if (files.size() == 1
                && ExportedFiles.isPlain(first)
                && first.equals(name + "." + FilenameUtils.getExtension(first))) {
            files.forEach((path, file) -> exported.add(folder + path, file));
            return folder + first;
        }
        exported.add(folder + name, program.files());
        return folder + name;
    }

    /** The format knows one C++ and one Python 3, so another compiler gets a folder only for files of its own. */
    private void writeIncludes(Map<String, Bundle> includes, Languages languages) {
        includes.forEach((id, files) -> {
            String first = languages
                    .find(id)
                    .flatMap(language -> languages.all().stream()
                            .filter(other -> other.extensions().equals(language.extensions()))
                            .findFirst())
                    .map(Language::id)
                    .orElse(id);
            if (first.equals(id) || !files.equals(includes.get(first)))
                exported.add("include/" + LanguageCodes.codeOf(id), files);
        });
    }
}
