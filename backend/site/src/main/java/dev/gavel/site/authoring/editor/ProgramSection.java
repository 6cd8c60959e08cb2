package dev.gavel.site.authoring.editor;

import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.Promise;
import dev.gavel.language.Source;
import dev.gavel.site.authoring.editor.draft.DraftPrograms;
import dev.gavel.site.authoring.editor.draft.DraftTests;
import dev.gavel.site.authoring.editor.draft.EditableProblem;
import dev.gavel.site.authoring.editor.draft.InvalidEditException;
import dev.gavel.site.authoring.editor.draft.ProgramRole;
import dev.gavel.site.authoring.editor.form.EditorFields;
import dev.gavel.site.authoring.editor.form.FormSection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One file of one program, and what its role wants to know of it. */
final class ProgramSection implements FormSection {
    private final ProgramRole role;
    private final ProgramSources sources;
    /** What the page calls it. */
    private final String asked;

    /** What it is called in the problem that was last read or written. */
    private String name;

    /** Empty for its main file. */
    private final String file;

    ProgramSection(ProgramRole role, String name, String file, ProgramSources sources) {
        this.role = role;
        this.asked = name;
        this.name = name;
        this.file = file;
        this.sources = sources;
    }

    /** Adds a program from the same fields, and returns its name. */
    static String add(ProgramRole role, EditableProblem editable, EditorFields fields, ProgramSources sources) {
        Source source = sources.typed(role, fields);
        String name = fields.name("name");
        if (role == ProgramRole.SOLUTION)
            name = sources.solutionName(
                    fields.choice("expectation", PromiseChoice.class).folder(), name, source);
        new DraftPrograms(editable).add(role, name, source);
        var section = new ProgramSection(role, name, "", sources);
        if (role != ProgramRole.GENERATOR) section.describe(editable, fields);
        return section.name;
    }

    @Override
    public String subject() {
        return role.named() ? "the " + role.noun() + " " + DraftTests.baseName(name) : "the " + role.noun();
    }

    @Override
    public Map<String, String> read(EditableProblem editable) {
        DraftPrograms programs = new DraftPrograms(editable);
        name = programs.nameNow(role, asked);
        Source source = programs.get(role, name);
        Map<String, String> values = new HashMap<>(Map.of("language", source.language(), "name", name));
        if (!source.files().files().containsKey(fileIn(source))) throw InvalidEditException.gone("file");
        sources.text(source, fileIn(source)).ifPresent(text -> values.put("source", text));
        if (role == ProgramRole.VALIDATOR)
            values.put("testlib", EditorFields.of(programs.validator(name).testlib()));
        if (role == ProgramRole.SOLUTION) {
            Promise promise = programs.solution(name).promise();
            values.put("name", sources.stem(name, source));
            values.put("expectation", PromiseChoice.of(promise).name());
            values.put("score", EditorFields.of(PromiseChoice.score(promise)));
        }
        return values;
    }

    @Override
    public void write(EditableProblem editable, EditorFields fields) {
        DraftPrograms programs = new DraftPrograms(editable);
        Source before = programs.get(role, name);
        if (fields.changed("source", "language"))
            programs.setSource(role, name, sources.edited(role, before, fileIn(before), fields));
        String former = name;
        if (fields.changed("name", "language", "expectation", "score", "testlib")) describe(editable, fields);
        programs.renamed(role, former, name);
    }

    @Override
    public @Nullable String movedTo(long draftId) {
        return name.equals(asked) ? null : ProgramsTabController.address(draftId, role, name);
    }

    private void describe(EditableProblem editable, EditorFields fields) {
        DraftPrograms programs = new DraftPrograms(editable);
        String former = name;
        String wish = fields.changed("name") ? fields.name("name") : fields.line("name");
        switch (role) {
            case SOLUTION -> {
                JurySolution before = programs.solution(former);
                PromiseChoice expectation = fields.choice("expectation", PromiseChoice.class);
                boolean promised = expectation != PromiseChoice.IMPORTED && fields.changed("expectation", "score");
                name = sources.solutionName(
                        promised ? expectation.folder() : DraftTests.groupOf(former), wish, before.source());
                programs.put(
                        former,
                        new JurySolution(
                                name,
                                before.source(),
                                promised ? expectation.promise(fields.points("score")) : before.promise()));
                if (promised && expectation != PromiseChoice.ACCEPTED && editable.modelSolution.equals(name))
                    editable.modelSolution = "";
            }
            case VALIDATOR -> {
                name = wish;
                programs.put(former, new InputValidator(name, programs.get(role, former), fields.isOn("testlib")));
            }
            case GENERATOR -> {
                name = wish;
                if (!name.equals(former)) programs.renameGenerator(former, name);
            }
            case CHECKER, INTERACTOR -> {}
        }
    }

    private String fileIn(Source source) {
        return file.isEmpty() ? sources.mainFile(source) : file;
    }
}
