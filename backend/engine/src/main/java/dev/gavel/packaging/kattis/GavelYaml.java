package dev.gavel.packaging.kattis;

import dev.gavel.blob.BlobStore;
import dev.gavel.language.Languages;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.packaging.DialogueTests;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.archive.PackageFile;
import dev.gavel.packaging.archive.PackageFolder;
import dev.gavel.packaging.archive.PackageWarnings;
import dev.gavel.packaging.archive.SettingsFile;
import dev.gavel.packaging.archive.TestFileNormaliser;
import java.math.BigDecimal;
import java.util.Optional;

/** {@code gavel.yaml}, which says what the package format cannot. Other judges pass it over. */
public final class GavelYaml {
    public static final String FILE = "gavel.yaml";
    public static final String KEEP_BYTES = "keep_bytes";
    private static final String KEYS =
            "dialogue pipeline report_script counterexamples " + KEEP_BYTES + " " + GavelYamlOverrides.KEYS;
    /** It may have an entry for every test. */
    private static final int MAX_BYTES = 2 << 20;

    private static final int MAX_SCRIPT_BYTES = 256 << 10;

    private final PackageFolder root;
    private final SettingsFile settings;

    GavelYaml(PackageFolder root, PackageWarnings warnings) {
        root.file("gavel.yml").ifPresent(file -> {
            throw new PackageException("Rename " + file.path() + " to gavel.yaml.");
        });
        this.root = root;
        this.settings = root.file(FILE)
                .map(file -> SettingsFile.yaml(file.path(), file.strictText(MAX_BYTES)))
                .orElse(SettingsFile.NONE);
        settings.warnOfKeysBeyond(KEYS, warnings);
    }

    GavelYamlOverrides overrides(BlobStore store, PackageWarnings warnings) {
        return new GavelYamlOverrides(settings, root, store, warnings);
    }

    TestFileNormaliser testBytes(BlobStore store, PackageWarnings warnings) {
        String remedy = " To keep every byte, write \"%s: true\" in %s.".formatted(KEEP_BYTES, FILE);
        return new TestFileNormaliser(settings.isOn(KEEP_BYTES), remedy, store, warnings);
    }

    Optional<String> reportScript() {
        return file("report_script").map(file -> file.strictText(MAX_SCRIPT_BYTES));
    }

    /** Either {@code counterexamples: true}, or a map with {@code max_bytes}. Nothing if solvers get none. */
    Optional<Integer> counterexampleBytes(PackageWarnings warnings) {
        int usual = AuthoringMaterials.USUAL_COUNTEREXAMPLE_BYTES;
        if (!settings.isMap("counterexamples"))
            return settings.isOn("counterexamples") ? Optional.of(usual) : Optional.empty();
        SettingsFile keys = settings.map("counterexamples");
        keys.warnOfKeysBeyond("max_bytes", warnings);
        BigDecimal bytes = keys.number("max_bytes").orElse(BigDecimal.valueOf(usual));
        int most = AuthoringMaterials.MAX_COUNTEREXAMPLE_BYTES;
        if (bytes.compareTo(BigDecimal.ONE) < 0 || bytes.compareTo(BigDecimal.valueOf(most)) > 0)
            throw keys.wrong("max_bytes", "must be from 1 to " + most);
        return Optional.of(bytes.intValue());
    }

    /** Either {@code dialogue: FILE}, or a map whose {@code spec} is the file. */
    Optional<DialogueTests> dialogue(BlobStore store, PackageWarnings warnings) {
        if (!settings.isMap("dialogue")) {
            return file("dialogue").map(spec -> DialogueFiles.read(spec, Optional.empty(), SettingsFile.NONE, store));
        }
        SettingsFile dialogue = settings.map("dialogue");
        dialogue.warnOfKeysBeyond("spec answers samples size stream reveal", warnings);
        PackageFile spec =
                file(dialogue, "spec").orElseThrow(() -> dialogue.wrong("spec", "must name the iospec file"));
        return Optional.of(DialogueFiles.read(spec, file(dialogue, "answers"), dialogue, store));
    }

    /** Either {@code pipeline: FILE}, or a map whose {@code document} is the file. */
    Optional<PipelineFolder> pipeline(BlobStore store, Languages languages, PackageWarnings warnings) {
        if (settings.has("pipeline") && settings.has("dialogue"))
            throw settings.wrong("pipeline", "cannot go with dialogue");
        if (!settings.isMap("pipeline")) {
            return file("pipeline")
                    .map(document ->
                            PipelineFolder.read(document, SettingsFile.yaml(Optional.empty()), root, store, languages));
        }
        SettingsFile pipeline = settings.map("pipeline");
        pipeline.warnOfKeysBeyond("document languages submit_as", warnings);
        PackageFile document =
                file(pipeline, "document").orElseThrow(() -> pipeline.wrong("document", "must name the task document"));
        return Optional.of(PipelineFolder.read(document, pipeline, root, store, languages));
    }

    /** The file that a key names by its path from the package's root; nothing if the key is absent. */
    Optional<PackageFile> file(String key) {
        return file(settings, key);
    }

    private Optional<PackageFile> file(SettingsFile settings, String key) {
        return settings.text(key).map(written -> {
            String path = written.replace('\\', '/').replaceFirst("^\\./", "");
            return root.allFiles()
                    .filter(file -> file.path().equals(path))
                    .findFirst()
                    .or(() -> root.allFiles()
                            .filter(file -> file.path().equalsIgnoreCase(path))
                            .findFirst())
                    .orElseThrow(() -> settings.wrong(
                            key, "must name a file of the package, and there is no \"%.80s\"".formatted(written)));
        });
    }
}
