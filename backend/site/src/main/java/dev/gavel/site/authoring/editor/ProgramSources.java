package dev.gavel.site.authoring.editor;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.blob.ByteOrderMark;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.language.Detection;
import dev.gavel.language.Language;
import dev.gavel.language.Languages;
import dev.gavel.language.Source;
import dev.gavel.site.authoring.editor.draft.DraftPrograms;
import dev.gavel.site.authoring.editor.draft.DraftTests;
import dev.gavel.site.authoring.editor.draft.EditableTexts;
import dev.gavel.site.authoring.editor.draft.InvalidEditException;
import dev.gavel.site.authoring.editor.draft.ProgramRole;
import dev.gavel.site.authoring.editor.form.EditorFields;
import dev.gavel.site.judge.JudgeRegistry;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;
import org.springframework.stereotype.Component;

/** Turns what is typed and dropped into programs. */
@Component
class ProgramSources {
    static final int MAX_TYPED_BYTES = 512 << 10;

    private final Languages languages;
    private final JudgeRegistry judges;
    private final BlobStore store;

    ProgramSources(Languages languages, JudgeRegistry judges, BlobStore store) {
        this.languages = languages;
        this.judges = judges;
        this.store = store;
    }

    static boolean isHeader(String path) {
        return path.matches("(?s).*\\.(h|hh|hpp)");
    }

    /** Those that a judge has, or may have once one runs. */
    List<Language> offered() {
        return languages.all().stream()
                .filter(language -> judges.availability(language.id()) != JudgeRegistry.Availability.NOT_INSTALLED)
                .toList();
    }

    Language language(EditorFields fields) {
        return languages
                .find(fields.line("language"))
                .orElseThrow(() -> new InvalidEditException("language", "Choose a language."));
    }

    private static boolean choosesChecktestdata(ProgramRole role, EditorFields fields) {
        return role == ProgramRole.VALIDATOR && fields.line("language").equals(InputValidator.CHECKTESTDATA);
    }

    String languageName(Source source) {
        return languages.of(source).map(Language::name).orElse(source.language());
    }

    /** The file that opens first. */
    String mainFile(Source source) {
        List<String> extensions = languages.of(source).map(Language::extensions).orElse(List.of());
        return source.files().files().keySet().stream()
                .min(Comparator.comparing(ProgramSources::isHeader)
                        .thenComparing(path -> !extensions.contains(FilenameUtils.getExtension(path))))
                .orElse("");
    }

    /** Nothing if it cannot be typed in. */
    Optional<String> text(Source source, String file) {
        return Optional.ofNullable(source.files().files().get(file))
                .filter(found -> found.blob().size() <= MAX_TYPED_BYTES)
                .map(found -> ByteOrderMark.strip(EditableTexts.whole(found.blob(), store)))
                .filter(text -> text.indexOf('\0') < 0);
    }

    Source typed(ProgramRole role, EditorFields fields) {
        String text = fields.text("source", MAX_TYPED_BYTES);
        if (text.isBlank())
            throw new InvalidEditException("source", "Write the program, or drop its file on the editor.");
        if (choosesChecktestdata(role, fields)) return InputValidator.checktestdata(store.put(text));
        return Source.of(language(fields), text, store);
    }

    /** A program's only file is renamed if its language needs that. */
    Source edited(ProgramRole role, Source before, String file, EditorFields fields) {
        Map<String, Bundle.File> files = new TreeMap<>(before.files().files());
        Bundle.File was = Optional.ofNullable(files.remove(file)).orElseThrow(() -> InvalidEditException.gone("file"));
        String text = fields.text("source", MAX_TYPED_BYTES);
        if (fields.changed("language") && choosesChecktestdata(role, fields)) {
            if (!files.keySet().stream().allMatch(ProgramSources::isHeader))
                throw new InvalidEditException("language", "A Checktestdata validator is only one file.");
            return InputValidator.checktestdata(fields.changed("source") ? store.put(text) : was.blob());
        }
        Language language = fields.changed("language")
                ? language(fields)
                : languages.find(before.language()).orElse(null);
        String name = file;
        if (language != null && !isHeader(file) && files.keySet().stream().allMatch(ProgramSources::isHeader)) {
            boolean namedByText = !language.fileNameFor(text).equals(language.fileNameFor(""));
            if (fields.changed("language") || namedByText) name = language.fileNameFor(text);
        }
        files.put(name, fields.changed("source") ? new Bundle.File(store.put(text), was.executable()) : was);
        return new Source(language == null ? before.language() : language.id(), new Bundle(files));
    }

    /** A program for each file but the headers, which go with every one in C or C++. By file name. */
    Map<String, Source> dropped(ProgramRole role, Bundle files) {
        ByteOrderMark.objection(files, store).ifPresent(objection -> {
            throw new InvalidEditException(objection);
        });
        Map<String, Bundle.File> headers = new TreeMap<>(files.files());
        headers.keySet().removeIf(path -> !isHeader(path));
        Map<String, Source> programs = new TreeMap<>();
        files.files().forEach((path, file) -> {
            if (isHeader(path)) return;
            if (role == ProgramRole.VALIDATOR && InputValidator.isChecktestdataFile(path)) {
                programs.put(DraftTests.baseName(path), InputValidator.checktestdata(file.blob()));
                return;
            }
            Bundle own = Bundle.of(DraftTests.baseName(path), file.blob());
            switch (languages.detect(own, store)) {
                case Detection.Unknown(var reason) -> throw new InvalidEditException(path + ": " + reason);
                case Detection.Found found -> {
                    boolean includes = found.language().editorMode().equals("c_cpp");
                    programs.put(
                            DraftTests.baseName(path),
                            new Source(found.language().id(), includes ? own.overlaidWith(new Bundle(headers)) : own));
                }
            }
        });
        if (programs.isEmpty())
            throw new InvalidEditException(
                    "These are only headers. Open the program that needs them, and add them to its files.");
        return programs;
    }

    boolean usesTestlib(Source source) {
        return text(source, mainFile(source))
                .filter(text -> text.contains(DraftPrograms.TESTLIB))
                .isPresent();
    }

    /** A solution's name as packages have it, such as {@code accepted/fast.cpp}. */
    String solutionName(String folder, String stem, Source source) {
        String extension = FilenameUtils.getExtension(mainFile(source));
        boolean single = source.files().files().size() == 1 && !extension.isEmpty();
        return (folder.isEmpty() ? "" : folder + "/")
                + (single && !stem.endsWith("." + extension) ? stem + "." + extension : stem);
    }

    /** What {@link #solutionName} made it of. */
    String stem(String name, Source source) {
        return Strings.CS.removeEnd(DraftTests.baseName(name), "." + FilenameUtils.getExtension(mainFile(source)));
    }
}
