package dev.gavel.packaging.kattis;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Detection;
import dev.gavel.language.Language;
import dev.gavel.language.Languages;
import dev.gavel.language.Source;
import dev.gavel.packaging.ChecktestdataFiles;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.archive.PackageFile;
import dev.gavel.packaging.archive.PackageFolder;
import dev.gavel.packaging.archive.PackageWarnings;
import dev.gavel.packaging.archive.UnusedFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A package's validators, graders and generators, and the files that it gives to submissions. */
final class ProgramsReader {
    private static final int MAX_STARTER_BYTES = 64 << 10;
    private static final Pattern NOT_SOURCE =
            Pattern.compile("(?i)readme.*|makefile|.*\\.(md|txt|yaml|h|hpp|class|pyc|o|out|exe|bin|jar)");

    private final PackageFolder root;
    private final BlobStore store;
    private final Languages languages;
    private final PackageWarnings warnings;

    /** One file, or one folder of them. */
    record Program(String path, String name, Bundle files, List<PackageFile> parts) {}

    ProgramsReader(PackageFolder root, BlobStore store, Languages languages, PackageWarnings warnings) {
        this.root = root;
        this.store = store;
        this.languages = languages;
        this.warnings = warnings;
    }

    Checker checker(DeclaredType kind) {
        Optional<PackageFolder> singular = root.folder("output_validator");
        Optional<PackageFolder> plural = root.folder("output_validators");
        if (kind.legacy() && !kind.customValidation() && singular.isEmpty()) {
            plural.ifPresent(folder -> {
                // Kept for export, they would start to count: the newer format needs no key to ask for them.
                folder.allFiles().forEach(PackageFile::markUsed);
                warnings.add(folder.path() + " is not used, because problem.yaml does not say \"validation: custom\".");
            });
            return new Checker.Tokens();
        }
        List<Source> validators = singular
                .map(folder -> folder.files().isEmpty() ? programsIn(folder) : List.of(whole(folder)))
                .or(() -> plural.map(this::validatorsIn))
                .map(this::withoutStrays)
                .orElse(List.of())
                .stream()
                .map(this::juryProgram)
                .toList();
        if (validators.isEmpty()) {
            if (!kind.customValidation()) return new Checker.Tokens();
            String missing = "problem.yaml asks for a validator, but output_validators holds no program.";
            if (kind.interactive() || kind.multiPass() || kind.validatorScores()) throw new PackageException(missing);
            warnings.add(missing + " Until it does, any output but the jury's own answer is a judge error.");
            return new Checker.Missing();
        }
        if (!kind.interactive()) return new Checker.Custom(validators, kind.validatorScores());
        if (validators.size() > 1) {
            throw new PackageException(
                    "An interactive problem needs one validator, but there are " + validators.size() + ".");
        }
        return new Checker.Interactive(validators.getFirst(), kind.validatorScores());
    }

    Source grader() {
        List<Program> graders = root.folder("graders")
                .map(this::programsIn)
                .map(this::withoutStrays)
                .orElse(List.of());
        if (graders.size() != 1) {
            throw new PackageException(
                    "\"grading: custom\" needs one program in graders, but there are " + graders.size() + ".");
        }
        return juryProgram(graders.getFirst());
    }

    Map<String, Bundle> includes() {
        Map<String, Bundle> includes = new HashMap<>();
        root.folder("include").ifPresent(include -> {
            for (PackageFolder folder : include.folders().values()) {
                Optional<Language> language = languages.find(folder.name());
                if (folder.name().equalsIgnoreCase(TestPlan.ANY_LANGUAGE)) {
                    includes.put(TestPlan.ANY_LANGUAGE, folder.store(store));
                } else if (language.isPresent()) {
                    Bundle files = folder.store(store);
                    includes.put(language.get().id(), files);
                    // The format knows one C++ and one Python 3, where this judge has several compilers for each.
                    for (Language other : languages.all()) {
                        if (other.extensions().equals(language.get().extensions())) {
                            includes.putIfAbsent(other.id(), files);
                        }
                    }
                }
            }
        });
        return includes;
    }

    /** By name. Those that cannot be run are left over. */
    Map<String, Source> tools(String... folders) {
        Map<String, Source> tools = new TreeMap<>();
        for (PackageFolder folder :
                Stream.of(folders).flatMap(name -> root.folder(name).stream()).toList()) {
            for (Program program : toolsIn(folder)) {
                if (!program.parts().stream().map(PackageFile::path).allMatch(ChecktestdataFiles::isValidator)
                        && languages.detectJuryProgram(program.files(), store) instanceof Detection.Found found) {
                    Source source = new Source(found.language().id(), program.files());
                    if (tools.putIfAbsent(program.name(), source) != null)
                        tools.put(program.path().substring(folder.path().length() + 1), source);
                } else {
                    program.parts().forEach(PackageFile::markUnused);
                }
            }
        }
        return tools;
    }

    List<InputValidator> inputValidators() {
        String[] folders = {"input_validators", "input_format_validators"};
        List<InputValidator> validators = new ArrayList<>();
        tools(folders).forEach((name, program) -> validators.add(new InputValidator(name, program, false)));
        List<PackageFile> leftOver = Stream.of(folders)
                .flatMap(name -> root.folder(name).stream())
                .flatMap(folder -> UnusedFiles.in(folder).stream())
                .toList();
        leftOver.stream()
                .filter(file -> file.extension().equals("viva"))
                .forEach(file -> warnings.add(file.path() + " is not run: Gavel does not have VIVA."));
        List<PackageFile> scripts = leftOver.stream()
                .filter(file -> ChecktestdataFiles.isValidator(file.path()))
                .toList();
        return ChecktestdataFiles.addedTo(validators, UnusedFiles.keep(scripts, store));
    }

    /** The code in {@code attachments/templates}, where a language has one small file. */
    Map<String, String> starters() {
        Map<String, String> starters = new HashMap<>();
        root.folder("attachments").flatMap(folder -> folder.folder("templates")).stream()
                .flatMap(templates -> templates.folders().values().stream())
                .forEach(folder -> {
                    List<PackageFile> files = folder.allFiles().toList();
                    if (files.size() != 1 || files.getFirst().content().file().size() > MAX_STARTER_BYTES) return;
                    languages
                            .find(folder.name())
                            .map(Language::id)
                            .or(() -> Optional.of(folder.name()).filter(TestPlan.ANY_LANGUAGE::equals))
                            .ifPresent(id -> starters.put(id, files.getFirst().strictText(MAX_STARTER_BYTES)));
                });
        return starters;
    }

    /** Loose headers serve each loose C or C++ file. */
    private List<Program> toolsIn(PackageFolder folder) {
        if (folder.files().containsKey("build") || folder.files().containsKey("run")) return List.of(whole(folder));
        return programsIn(folder).stream()
                .map(program -> {
                    if (!program.path().matches(".*\\.(c|cc|cpp|cxx|C)")) return program;
                    Map<String, Bundle.File> files =
                            new HashMap<>(program.files().files());
                    folder.files().values().stream()
                            .filter(file -> file.extension().matches("h|hpp"))
                            .forEach(file -> files.put(file.name(), file.store(store)));
                    return new Program(program.path(), program.name(), new Bundle(files), program.parts());
                })
                .toList();
    }

    /** What is no program at all is passed over. Where there is nothing else it stays, to be refused for a reason. */
    private List<Program> withoutStrays(List<Program> found) {
        List<Program> programs = found.stream()
                .filter(program -> languages.looksLikeProgram(program.files(), store))
                .toList();
        if (programs.isEmpty()) return found;
        found.stream()
                .filter(program -> !programs.contains(program))
                .forEach(stray -> warnings.add(stray.path() + " is no program, so it is not run."));
        return programs;
    }

    private Source juryProgram(Program program) {
        return switch (languages.detectJuryProgram(program.files(), store)) {
            case Detection.Found found -> new Source(found.language().id(), program.files());
            case Detection.Unknown(String reason) ->
                throw new PackageException(program.path() + " cannot be built. " + reason);
        };
    }

    /** Loose files with a header or a script among them are one program, as DOMjudge reads them. */
    private List<Program> validatorsIn(PackageFolder folder) {
        boolean one = folder.folders().isEmpty()
                && folder.files().keySet().stream().anyMatch(name -> name.matches(".*\\.(h|hpp)|build|run"));
        return one ? List.of(whole(folder)) : programsIn(folder);
    }

    List<Program> programsIn(PackageFolder folder) {
        Stream<Program> files = folder.files().values().stream()
                .filter(file -> !isNotSource(file))
                .map(this::alone);
        Stream<Program> folders = folder.folders().values().stream().map(this::whole);
        return Stream.concat(files, folders)
                .filter(program -> !program.files().files().isEmpty())
                .sorted(Comparator.comparing(Program::path))
                .toList();
    }

    static boolean isNotSource(PackageFile file) {
        return NOT_SOURCE.matcher(file.name()).matches();
    }

    Program alone(PackageFile file) {
        return new Program(file.path(), file.stem(), new Bundle(Map.of(file.name(), file.store(store))), List.of(file));
    }

    private Program whole(PackageFolder folder) {
        return new Program(
                folder.path(),
                folder.name(),
                folder.store(store),
                folder.allFiles().toList());
    }
}
