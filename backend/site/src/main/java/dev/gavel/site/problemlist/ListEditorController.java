package dev.gavel.site.problemlist;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.roster.Group;
import dev.gavel.site.contest.roster.Groups;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemCatalogue;
import dev.gavel.statement.Markdown;
import jakarta.validation.Valid;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Makes, changes and deletes lists. A refused form comes back with all that was typed. */
@Controller
@RequestMapping("/lists")
class ListEditorController {
    record Suggestion(Problem problem, String line) {}

    private static final int SUGGESTIONS = 8;
    private static final int SHOWN_MISTAKES = 20;

    private final ProblemListAccess access;
    private final ProblemListStore store;
    private final ShownLists shown;
    private final OutlineReader outlines;
    private final Groups groups;
    private final ProblemCatalogue catalogue;
    private final ListsInMenu menu;

    ListEditorController(
            ProblemListAccess access,
            ProblemListStore store,
            ShownLists shown,
            OutlineReader outlines,
            Groups groups,
            ProblemCatalogue catalogue,
            ListsInMenu menu) {
        this.access = access;
        this.store = store;
        this.shown = shown;
        this.outlines = outlines;
        this.groups = groups;
        this.catalogue = catalogue;
        this.menu = menu;
    }

    @GetMapping("/new")
    String blank(@AuthenticationPrincipal Viewer viewer, Model model) {
        model.addAttribute("form", ListForm.EMPTY);
        return editor(null, new OutlineReader.Result(List.of(), List.of()), viewer, model);
    }

    @PostMapping("/new")
    String create(
            @Valid @ModelAttribute("form") ListForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        OutlineReader.Result outline = outlines.read(form.outline(), List.of(), viewer);
        return check(form, errors, outline, null, viewer)
                .flatMap(contents -> FormErrors.attempt(errors, () -> saved(store.create(viewer, contents))))
                .orElseGet(() -> editor(null, outline, viewer, model));
    }

    @GetMapping("/{id}/edit")
    String edit(@PathVariable long id, @AuthenticationPrincipal Viewer viewer, Model model) {
        ProblemList list = access.managed(id, viewer);
        List<ListChapter> chapters = store.chapters(id);
        model.addAttribute(
                "form", ListForm.of(list, OutlineSyntax.write(chapters, shown.visibleProblems(chapters, viewer))));
        return editor(list, new OutlineReader.Result(chapters, List.of()), viewer, model);
    }

    @PostMapping("/{id}/edit")
    String save(
            @PathVariable long id,
            @Valid @ModelAttribute("form") ListForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ProblemList list;
        try {
            list = access.managed(id, viewer);
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NOT_FOUND) throw refusal;
            FormErrors.reject(
                    errors,
                    RefusedException.notFound(
                            "There is no such list; it may have been deleted meanwhile. You can save what you typed as a new one."));
            return editor(null, outlines.read(form.outline(), List.of(), viewer), viewer, model);
        }
        OutlineReader.Result outline = outlines.read(form.outline(), store.chapters(id), viewer);
        return check(form, errors, outline, list, viewer)
                .flatMap(contents -> FormErrors.attempt(errors, () -> {
                    if (store.save(viewer, id, form.revisionToReplace(), contents)) return saved(id);
                    model.addAttribute("conflict", conflict(id, contents, viewer));
                    throw RefusedException.conflict("Not saved: this list was changed while you were editing it.");
                }))
                .orElseGet(() -> editor(list, outline, viewer, model));
    }

    @PostMapping("/{id}/delete")
    String delete(@PathVariable long id, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        ProblemList list = access.managed(id, viewer);
        store.delete(viewer, list);
        menu.refresh();
        Flash.success(redirect, Messages.text("lists.deleted", list.title()));
        return "redirect:/lists";
    }

    /** @param list the one that is being edited, unless it is new */
    @PostMapping("/preview")
    String preview(
            @RequestParam(required = false) @Nullable Long list,
            @RequestParam(defaultValue = "") String outline,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        List<ListChapter> stored = list == null
                ? List.of()
                : store.chapters(access.managed(list, viewer).id());
        addPreview(outlines.read(outline, stored, viewer), viewer, model);
        return "problemlist/editor-parts :: preview";
    }

    @GetMapping("/suggestions")
    String suggest(@RequestParam(defaultValue = "") String q, @AuthenticationPrincipal Viewer viewer, Model model) {
        if (!q.isBlank()) {
            model.addAttribute(
                    "suggestions",
                    catalogue
                            .search(q, viewer, new Paging(1, SUGGESTIONS))
                            .map(entry -> new Suggestion(entry.problem(), OutlineSyntax.lineOf(entry.problem()))));
        }
        return "problemlist/editor-parts :: suggestions";
    }

    /** Empty if the form has errors, to which it adds those that no constraint finds. */
    private Optional<ListContents> check(
            ListForm form,
            BindingResult errors,
            OutlineReader.Result outline,
            @Nullable ProblemList list,
            Viewer viewer) {
        if (!errors.hasFieldErrors("description")) {
            Markdown.objection(form.description()).ifPresent(it -> FormErrors.reject(errors, "description", it));
        }
        if (!outline.mistakes().isEmpty()) {
            OutlineSyntax.Mistake first = outline.mistakes().getFirst();
            FormErrors.reject(errors, "outline", "Not saved. Line " + first.line() + ": " + first.message());
        }
        if (errors.hasErrors()) return Optional.empty();
        ListContents contents = form.contents(outline.chapters());
        if (contents.audience() == ListAudience.GROUPS) {
            List<Long> allowed =
                    choosableGroups(list, viewer).stream().map(Group::id).toList();
            if (contents.groupIds().isEmpty()) {
                FormErrors.reject(errors, "groups", "Choose at least one group, or keep the list as a draft.");
            } else if (!allowed.containsAll(contents.groupIds())) {
                FormErrors.reject(
                        errors,
                        "groups",
                        "One of the groups is gone, or is not yours. Check the choice and save again.");
            }
        }
        return errors.hasErrors() ? Optional.empty() : Optional.of(contents);
    }

    /** As in a contest: an editor adds only groups that they manage, and may keep or drop those that an admin added. */
    private List<Group> choosableGroups(@Nullable ProblemList list, Viewer viewer) {
        Map<Long, Group> choosable = new LinkedHashMap<>();
        if (list != null) groups.withIds(list.groupIds()).forEach(group -> choosable.put(group.id(), group));
        groups.managedBy(viewer).forEach(group -> choosable.putIfAbsent(group.id(), group));
        return List.copyOf(choosable.values());
    }

    private ListConflict conflict(long id, ListContents mine, Viewer viewer) {
        ProblemList list = access.managed(id, viewer);
        ListContents theirs = ListContents.of(list, store.chapters(id));
        List<ListChapter> both = Stream.concat(theirs.chapters().stream(), mine.chapters().stream())
                .toList();
        return ListConflict.between(
                list.revision(), theirs, mine, shown.visibleProblems(both, viewer), choosableGroups(list, viewer));
    }

    private String saved(long id) {
        menu.refresh();
        return "redirect:/lists/" + id;
    }

    private String editor(@Nullable ProblemList list, OutlineReader.Result outline, Viewer viewer, Model model) {
        model.addAttribute("list", list).addAttribute("choosableGroups", choosableGroups(list, viewer));
        addPreview(outline, viewer, model);
        return "problemlist/editor";
    }

    private void addPreview(OutlineReader.Result outline, Viewer viewer, Model model) {
        model.addAttribute("shown", shown.of(outline.chapters(), viewer))
                .addAttribute("mistakes", new Paging(1, SHOWN_MISTAKES).slice(outline.mistakes()));
    }
}
