package dev.gavel.site.counterexample;

import dev.gavel.site.problem.Problem;
import dev.gavel.site.submission.SubmittedProgram;
import java.util.Base64;
import java.util.List;

/**
 * What the editor needs to run a submission on the input that was found.
 *
 * @param problem its slug
 */
record RunToRepeat(String problem, String language, List<EncodedFile> files, String input) {
    record EncodedFile(String name, String base64) {}

    static RunToRepeat of(Problem problem, SubmittedProgram program, String input) {
        List<EncodedFile> files = program.files().stream()
                .map(file -> new EncodedFile(file.name(), Base64.getEncoder().encodeToString(file.content())))
                .toList();
        return new RunToRepeat(problem.slug(), program.language(), files, input);
    }
}
