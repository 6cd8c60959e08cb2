package dev.gavel.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.ProblemKind;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.verify.SolutionRow;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** All of a problem that a search looks at. */
public record ProblemToSearch(TestPlan plan, List<JurySolution> solutions, AuthoringMaterials materials) {
    /** Whether a problem is of the kind that can be searched: a program reads an input and writes an answer. */
    public static boolean isBatch(TestPlan plan) {
        return plan.kind() instanceof ProblemKind.Batch;
    }

    /** The solutions that tell the right answer, the model solution first; a quick one is asked most. A search needs one. */
    public List<JurySolution> accepted() {
        return solutions.stream()
                .filter(solution -> SolutionRow.mustPass(solution.promise()))
                .sorted(Comparator.comparing(solution -> !solution.name().equals(materials.modelSolution())))
                .toList();
    }

    /** All that must be in the sandboxes' cache. */
    public Set<Blob> blobs() {
        Set<Blob> blobs = new LinkedHashSet<>(plan.blobs());
        accepted().forEach(solution -> blobs.addAll(solution.source().files().blobs()));
        materials
                .inputValidators()
                .forEach(validator -> blobs.addAll(validator.program().files().blobs()));
        materials
                .generators()
                .values()
                .forEach(generator -> blobs.addAll(generator.files().blobs()));
        return blobs;
    }
}
