package dev.gavel.packaging.kattis;

import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.ProblemKind;
import dev.gavel.grading.plan.TestMode;
import dev.gavel.language.Source;
import dev.gavel.packaging.ChecktestdataFiles;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.archive.PackageWarnings;
import dev.gavel.packaging.archive.SettingsFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The keys {@code checker}, {@code input_validators} and {@code generators} of {@code gavel.yaml}. Each replaces its
 * folder's.
 */
final class ProgramOverrides {
    private final SettingsFile checker;
    private final List<Source> kattis;
    private final Checker.@Nullable Testlib testlib;
    private final List<InputValidator> validators = new ArrayList<>();
    private final Map<String, Source> generators = new HashMap<>();

    ProgramOverrides(SettingsFile settings, ProgramReferences references, PackageWarnings warnings) {
        checker = settings.map("checker");
        checker.warnOfKeysBeyond(
                "validators scores testlib_checker testlib_interactor percent first_pass_only", warnings);
        kattis = checker.named("validators").stream().map(references::program).toList();
        testlib = testlib(checker, references);
        if (settings.has("checker") && kattis.isEmpty() == (testlib == null))
            throw settings.wrong("checker", "needs either validators or a testlib program");
        for (SettingsFile each : settings.named("input_validators")) {
            each.warnOfKeysBeyond("name testlib " + ProgramReferences.KEYS, warnings);
            validators.add(
                    new InputValidator(GavelYamlOverrides.name(each), references.program(each), each.isOn("testlib")));
        }
        for (SettingsFile each : settings.named("generators")) {
            each.warnOfKeysBeyond("name " + ProgramReferences.KEYS, warnings);
            generators.put(GavelYamlOverrides.name(each), references.program(each));
        }
    }

    Checker checker(Checker plain) {
        if (testlib == null && kattis.isEmpty()) return plain;
        if (!ProblemKind.of(plain, TestMode.STANDARD).hasTestFiles())
            throw new PackageException("gavel.yaml: checker cannot go with a dialogue or a pipeline.");
        if (testlib != null) return testlib;
        if (plain.interactor() == null) return new Checker.Custom(kattis, checker.isOn("scores"));
        if (kattis.size() > 1) throw checker.wrong("validators", "may list only one for an interactive problem");
        return new Checker.Interactive(kattis.getFirst(), checker.isOn("scores"));
    }

    /** A {@code .ctd} file counts even if it is not listed, since older exports list none. */
    List<InputValidator> validators(List<InputValidator> plain) {
        if (validators.isEmpty()) return plain;
        Set<Source> listed = validators.stream().map(InputValidator::program).collect(Collectors.toSet());
        List<InputValidator> unlisted = plain.stream()
                .filter(validator -> validator.inChecktestdata() && !listed.contains(validator.program()))
                .toList();
        return ChecktestdataFiles.joined(validators, unlisted);
    }

    Map<String, Source> generators(Map<String, Source> plain) {
        return generators.isEmpty() ? plain : generators;
    }

    private static Checker.@Nullable Testlib testlib(SettingsFile settings, ProgramReferences references) {
        Source checker = references.programAt(settings, "testlib_checker").orElse(null);
        Source interactor = references.programAt(settings, "testlib_interactor").orElse(null);
        if (checker == null && interactor == null) return null;
        if (checker == null && settings.isOn("first_pass_only"))
            throw settings.wrong("first_pass_only", "needs a testlib_checker");
        return new Checker.Testlib(checker, interactor, settings.isOn("percent"), settings.isOn("first_pass_only"));
    }
}
