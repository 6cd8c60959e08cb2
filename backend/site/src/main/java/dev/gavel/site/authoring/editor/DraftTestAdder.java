package dev.gavel.site.authoring.editor;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.counterexample.ProblemToSearch;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.editor.draft.DraftChanges;
import dev.gavel.site.authoring.editor.draft.DraftPublisher;
import dev.gavel.site.authoring.editor.draft.DraftTests;
import dev.gavel.site.authoring.editor.draft.EditableProblem;
import dev.gavel.site.authoring.editor.draft.GenerationStamps;
import dev.gavel.site.authoring.editor.draft.ProblemDrafts;
import dev.gavel.site.authoring.editor.form.DraftEditing;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Adds a secret test to a problem's draft, from outside of the editor. Callers see to it that the viewer manages it. */
@Component
public class DraftTestAdder {
    private final ProblemDrafts drafts;
    private final DraftPublisher publisher;
    private final DraftChanges changes;
    private final DraftEditing editing;
    private final BlobStore store;

    DraftTestAdder(
            ProblemDrafts drafts,
            DraftPublisher publisher,
            DraftChanges changes,
            DraftEditing editing,
            BlobStore store) {
        this.drafts = drafts;
        this.publisher = publisher;
        this.changes = changes;
        this.editing = editing;
        this.store = store;
    }

    /** The inputs of the draft's tests; none unless it has changes that are not published. */
    public Set<Blob> inputsInDraft(Problem problem) {
        return changes.of(problem).flatMap(pending -> drafts.find(pending.draftId())).stream()
                .flatMap(draft -> draft.editable().tests.all().stream())
                .map(TestCase::input)
                .collect(Collectors.toSet());
    }

    /**
     * Does nothing if a test has this input already. Returns what it did, in words.
     *
     * @param answer used only if the draft has no model solution
     * @param likeTest the name of the test whose group, arguments and files suit it
     */
    public String add(Problem problem, Blob input, Blob answer, String likeTest, Viewer viewer) {
        long id = editing.open(drafts.of(problem, viewer, () -> publisher.editableOf(problem)), viewer)
                .id();
        return editing.change(id, viewer, editable -> add(editable, input, answer, likeTest))
                .message();
    }

    private String add(EditableProblem editable, Blob input, Blob answer, String likeTest) {
        if (!ProblemToSearch.isBatch(editable.plan()))
            throw RefusedException.conflict("The draft is now a problem of another kind.");
        DraftTests tests = editable.tests;
        if (tests.all().stream().anyMatch(test -> test.input().equals(input))) return "The draft has this test already";
        TestCase like = tests.find(likeTest).map(DraftTests.Entry::test).orElse(null);
        var test = like == null
                ? new TestCase("found", false, input, answer, List.of())
                : new TestCase("found", false, input, answer, List.of(), null, like.arguments(), like.files());
        String group = groupFor(tests, DraftTests.groupOf(likeTest));
        var entry = new DraftTests.Entry(test, AuthoringMaterials.TestNote.NONE, null, null);
        // The answer at hand may be another solution's, or older than the draft's model, so it is made afresh.
        if (editable.model().isPresent()) entry = entry.withAnswer(store.put(""), GenerationStamps.UNMADE);
        tests.add(group, List.of(entry));
        return "Added the test " + tests.in(group).getLast().name();
    }

    /** Else the last that validates its inputs alike, or just the last: later subtasks usually allow more. */
    private static String groupFor(DraftTests tests, String wish) {
        List<String> secret = tests.places().reversed().stream()
                .filter(group -> !(group + "/").startsWith(DraftTests.SAMPLE + "/"))
                .toList();
        if (secret.contains(wish)) return wish;
        return secret.stream()
                .filter(group -> tests.validatorArguments(group).equals(tests.validatorArguments(wish)))
                .findFirst()
                .or(() -> secret.stream().findFirst())
                .orElse(DraftTests.SECRET);
    }
}
