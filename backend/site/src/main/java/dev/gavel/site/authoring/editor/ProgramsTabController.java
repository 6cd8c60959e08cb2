package dev.gavel.site.authoring.editor;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.language.Source;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.editor.draft.CheckerChoice;
import dev.gavel.site.authoring.editor.draft.DraftPrograms;
import dev.gavel.site.authoring.editor.draft.DraftTests;
import dev.gavel.site.authoring.editor.draft.EditableProblem;
import dev.gavel.site.authoring.editor.draft.EditorTab;
import dev.gavel.site.authoring.editor.draft.InvalidEditException;
import dev.gavel.site.authoring.editor.draft.ProgramRole;
import dev.gavel.site.authoring.editor.draft.StarterTemplates;
import dev.gavel.site.authoring.editor.draft.TestNameAllocator;
import dev.gavel.site.authoring.editor.form.DraftEditing;
import dev.gavel.site.authoring.editor.form.EditorFields;
import dev.gavel.site.authoring.editor.form.EditorReply;
import dev.gavel.site.authoring.editor.form.UploadedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;

/** Solutions, generators, input validators, the checker and the interactor: a list, and one of them open. */
@Controller
@RequestMapping("/authoring/drafts/{id}/programs")
class ProgramsTabController {
    /** @param expectation null unless it is a solution */
    record Item(
            String name,
            String shortName,
            String address,
            @Nullable PromiseChoice expectation,
            boolean model) {}

    record RolePrograms(ProgramRole role, List<Item> items) {}

    /** @param file empty for the program's main file */
    record Selection(
            @Nullable ProgramRole role,
            @Nullable String name,
            @Nullable String file) {
        ProgramRole roleOrSolution() {
            return Objects.requireNonNullElse(role, ProgramRole.SOLUTION);
        }

        String nameOrEmpty() {
            return Objects.requireNonNullElse(name, "");
        }

        /** Follows a renaming that the page has not seen. */
        String nameIn(EditableProblem editable) {
            return new DraftPrograms(editable).nameNow(roleOrSolution(), nameOrEmpty());
        }

        String fileOrEmpty() {
            return Objects.requireNonNullElse(file, "");
        }
    }

    private final DraftEditing editing;
    private final ProgramSources sources;
    private final BlobStore store;

    ProgramsTabController(DraftEditing editing, ProgramSources sources, BlobStore store) {
        this.editing = editing;
        this.sources = sources;
        this.store = store;
    }

    static String address(long draftId, ProgramRole role, String name) {
        return EditorTab.PROGRAMS.of(draftId, "role", role.name(), "name", name);
    }

    /** A role without a name opens a new program. Neither opens the model solution. */
    @GetMapping
    String show(@PathVariable long id, Selection selection, @AuthenticationPrincipal Viewer viewer, Model model) {
        EditableProblem editable = editing.show(id, EditorTab.PROGRAMS, viewer, model);
        DraftPrograms programs = new DraftPrograms(editable);
        ProgramRole role = selection.roleOrSolution();
        String name = selection.role() == null
                ? editable.model().map(JurySolution::name).orElse("")
                : selection.nameOrEmpty();
        String now = programs.nameNow(role, name);
        if (!now.equals(name)) return "redirect:" + address(id, role, now);
        Source source = programs.of(role).get(name);
        if (source == null && (!name.isEmpty() || !role.named())) return "redirect:" + EditorTab.PROGRAMS.of(id);
        model.addAttribute("programsByRole", byRole(id, editable))
                .addAttribute("role", role)
                .addAttribute("name", name)
                .addAttribute("source", source)
                .addAttribute("languages", sources.offered())
                .addAttribute("expectations", PromiseChoice.values())
                .addAttribute("scored", editable.plan().scored())
                .addAttribute(
                        "convention",
                        CheckerChoice.of(editable).map(CheckerChoice::name).orElse(""))
                .addAttribute("passes", editable.kind().passes());
        if (source == null) {
            model.addAttribute("values", blank(role, editable));
            return "authoring/editor/programs";
        }
        boolean other = source.files().files().containsKey(selection.fileOrEmpty())
                && !sources.mainFile(source).equals(selection.file());
        String file = other ? selection.fileOrEmpty() : "";
        model.addAttribute("values", DraftEditing.values(new ProgramSection(role, name, file, sources), editable))
                .addAttribute("file", file)
                .addAttribute("openFile", file.isEmpty() ? sources.mainFile(source) : file)
                .addAttribute("languageName", sources.languageName(source))
                .addAttribute(
                        "isModel",
                        editable.model()
                                .filter(solution -> solution.name().equals(name))
                                .isPresent())
                .addAttribute(
                        "lacksTestlib",
                        sources.usesTestlib(source) && !source.files().files().containsKey(DraftPrograms.TESTLIB));
        return "authoring/editor/programs";
    }

    @PostMapping
    @ResponseBody
    EditorReply save(
            @PathVariable long id,
            Selection selection,
            @RequestBody Map<String, String> form,
            @AuthenticationPrincipal Viewer viewer) {
        return editing.save(
                id,
                viewer,
                new ProgramSection(
                        selection.roleOrSolution(), selection.nameOrEmpty(), selection.fileOrEmpty(), sources),
                form);
    }

    @PostMapping("/add")
    @ResponseBody
    EditorReply add(
            @PathVariable long id,
            @RequestParam ProgramRole role,
            @RequestBody Map<String, String> form,
            @AuthenticationPrincipal Viewer viewer) {
        var name = new AtomicReference<>("");
        return editing.change(id, viewer, editable -> {
                    name.set(ProgramSection.add(role, editable, new EditorFields(form), sources));
                    return "Added the " + role.noun() + " " + DraftTests.baseName(name.get());
                })
                .at(address(id, role, name.get()));
    }

    @PostMapping("/upload")
    @ResponseBody
    EditorReply upload(
            @PathVariable long id,
            @RequestParam ProgramRole role,
            InputStream body,
            @AuthenticationPrincipal Viewer viewer)
            throws IOException {
        Map<String, Source> dropped = sources.dropped(role, UploadedFiles.store(body, store));
        List<String> names = new ArrayList<>();
        return editing.change(id, viewer, editable -> {
                    dropped.forEach((file, source) -> names.add(put(new DraftPrograms(editable), role, file, source)));
                    return "Uploaded "
                            + (names.size() == 1
                                    ? "the " + role.noun() + " " + DraftTests.baseName(names.getFirst())
                                    : names.size() + " " + role.noun() + "s");
                })
                .at(address(id, role, names.getFirst()));
    }

    @PostMapping("/files")
    @ResponseBody
    EditorReply addFiles(
            @PathVariable long id, Selection selection, InputStream body, @AuthenticationPrincipal Viewer viewer)
            throws IOException {
        Bundle added = UploadedFiles.store(body, store);
        return changeFiles(
                id,
                selection,
                viewer,
                files -> files.overlaidWith(added),
                "Added " + UploadedFiles.describe(added) + " to ");
    }

    @PostMapping("/files/remove")
    @ResponseBody
    EditorReply removeFile(@PathVariable long id, Selection selection, @AuthenticationPrincipal Viewer viewer) {
        return changeFiles(
                id,
                selection,
                viewer,
                files -> files.without(selection.fileOrEmpty()),
                "Removed " + selection.file() + " from ");
    }

    @PostMapping("/model")
    @ResponseBody
    EditorReply makeModel(@PathVariable long id, @RequestParam String name, @AuthenticationPrincipal Viewer viewer) {
        return editing.change(id, viewer, editable -> {
            DraftPrograms programs = new DraftPrograms(editable);
            editable.modelSolution = programs.solution(programs.nameNow(ProgramRole.SOLUTION, name))
                    .name();
            return "Made " + DraftTests.baseName(editable.modelSolution) + " the model solution";
        });
    }

    @PostMapping("/remove")
    @ResponseBody
    EditorReply remove(@PathVariable long id, Selection selection, @AuthenticationPrincipal Viewer viewer) {
        return editing.change(id, viewer, editable -> {
                    String name = selection.nameIn(editable);
                    new DraftPrograms(editable).remove(selection.roleOrSolution(), name);
                    return "Deleted the " + selection.roleOrSolution().noun() + " " + DraftTests.baseName(name);
                })
                .at(EditorTab.PROGRAMS.of(id));
    }

    private EditorReply changeFiles(
            long id, Selection selection, Viewer viewer, UnaryOperator<Bundle> change, String summary) {
        return editing.change(id, viewer, editable -> {
                    DraftPrograms programs = new DraftPrograms(editable);
                    String name = selection.nameIn(editable);
                    Source before = programs.get(selection.roleOrSolution(), name);
                    Bundle files = change.apply(before.files());
                    if (files.files().isEmpty()) throw new InvalidEditException("A program needs a file.");
                    if (InputValidator.isChecktestdata(before) && files.files().size() > 1)
                        throw new InvalidEditException("A Checktestdata validator is only one file.");
                    programs.setSource(selection.roleOrSolution(), name, new Source(before.language(), files));
                    return summary + DraftTests.baseName(name);
                })
                .at(address(id, selection.roleOrSolution(), selection.nameOrEmpty()));
    }

    /** A dropped file takes the place of the program of its name. */
    private String put(DraftPrograms programs, ProgramRole role, String file, Source source) {
        String stem = FilenameUtils.getBaseName(file)
                .replaceAll("[^\\w.-]+", "-")
                .replaceFirst("^(?![A-Za-z0-9])", "program");
        PromiseChoice guessed = PromiseChoice.guess(stem);
        String wish = role == ProgramRole.SOLUTION
                ? sources.solutionName(guessed.folder(), stem, source)
                : toolName(programs.of(role).get(stem), stem, file, source);
        Optional<String> present = programs.of(role).keySet().stream()
                .filter(each -> DraftTests.baseName(each).equals(DraftTests.baseName(wish)))
                .findFirst();
        if (present.isPresent()) {
            programs.setSource(role, present.get(), source);
            return present.get();
        }
        programs.add(role, wish, source);
        if (role == ProgramRole.SOLUTION) programs.put(wish, new JurySolution(wish, source, guessed.promise(null)));
        if (role == ProgramRole.VALIDATOR)
            programs.put(wish, new InputValidator(wish, programs.get(role, wish), sources.usesTestlib(source)));
        return wish;
    }

    /** Packages often have validate.ctd beside validate.py, and neither replaces the other. */
    private static String toolName(@Nullable Source namesake, String stem, String file, Source source) {
        boolean beside =
                namesake != null && InputValidator.isChecktestdata(namesake) != InputValidator.isChecktestdata(source);
        return beside ? stem + "." + FilenameUtils.getExtension(file).replaceAll("\\W", "") : stem;
    }

    private static Map<String, String> blank(ProgramRole role, EditableProblem editable) {
        DraftPrograms programs = new DraftPrograms(editable);
        TestNameAllocator names = new TestNameAllocator(programs.of(role).keySet().stream()
                .map(FilenameUtils::getBaseName)
                .toList());
        String language = role == ProgramRole.SOLUTION
                ? editable.model().map(model -> model.source().language()).orElse(StarterTemplates.LANGUAGE)
                : StarterTemplates.LANGUAGE;
        return Map.of(
                "name",
                names.take(role == ProgramRole.GENERATOR ? "gen" : role.name().toLowerCase(Locale.ROOT)),
                "language",
                language,
                "source",
                role.template(),
                "expectation",
                PromiseChoice.ACCEPTED.name(),
                "score",
                "",
                "testlib",
                "");
    }

    private static List<RolePrograms> byRole(long id, EditableProblem editable) {
        DraftPrograms programs = new DraftPrograms(editable);
        String model = editable.model().map(JurySolution::name).orElse("");
        List<RolePrograms> byRole = new ArrayList<>();
        for (ProgramRole role : ProgramRole.values()) {
            boolean solutions = role == ProgramRole.SOLUTION;
            List<Item> items = programs.of(role).keySet().stream()
                    .map(name -> new Item(
                            name,
                            DraftTests.baseName(name),
                            address(id, role, name),
                            solutions ? PromiseChoice.of(programs.solution(name).promise()) : null,
                            solutions && name.equals(model)))
                    .toList();
            if (!items.isEmpty()
                    || solutions
                    || (role.named() && editable.kind().hasTestFiles())) byRole.add(new RolePrograms(role, items));
        }
        return byRole;
    }
}
