package dev.gavel.site.submission.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Language;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.Quantities;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.submission.SubmittedProgram;
import dev.gavel.site.submission.intake.ProgramRequest.ProgramFile;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a request into a {@link SubmittedProgram}, or refuses it with a sentence for its sender. */
public final class ProgramRequestReader {
    private static final int MOST_FILES = 200;
    private static final long MOST_BYTES = 2 << 20;
    private static final int MOST_INPUT_BYTES = 1 << 20;

    private ProgramRequestReader() {}

    public static long mostBytes(TestPlan plan) {
        return Math.min(plan.limits().code(), MOST_BYTES);
    }

    static SubmittedProgram program(ProgramRequest request, Language language, long mostBytes) {
        List<SubmittedProgram.File> files = files(request);
        long size = files.stream().mapToLong(file -> file.content().length).sum();
        if (size > mostBytes) {
            throw tooLarge("submission.refused.program-size", size, mostBytes);
        }
        if (files.stream().allMatch(file -> file.text().isBlank()))
            throw RefusedException.invalid(Messages.text("submission.refused.empty"));
        if (files.size() > 1) {
            checkNames(files);
            return new SubmittedProgram(language.id(), files);
        }
        // Whatever one file was called, it is a source in the chosen language.
        SubmittedProgram.File only = files.getFirst();
        String name = language.fileNameFor(only.text());
        if (!Bundle.isValidPath(name)) throw RefusedException.invalid(Messages.text("submission.refused.class-name"));
        return new SubmittedProgram(language.id(), List.of(new SubmittedProgram.File(name, only.content())));
    }

    /** Typed input, ended as a test's is: many ways of reading a line need its line break. */
    static byte[] input(String typed) {
        byte[] input = (typed.isEmpty() || typed.endsWith("\n") ? typed : typed + "\n").getBytes(UTF_8);
        if (input.length > MOST_INPUT_BYTES) {
            throw tooLarge("submission.refused.input-size", input.length, MOST_INPUT_BYTES);
        }
        return input;
    }

    static List<SubmittedProgram.File> files(ProgramRequest request) {
        String source = request.source();
        List<@Nullable ProgramFile> files = request.files();
        if (source != null && files == null) return List.of(new SubmittedProgram.File("", source.getBytes(UTF_8)));
        if (source != null || files == null) throw RefusedException.invalid("Send either 'source' or 'files'.");
        if (files.size() > MOST_FILES)
            throw RefusedException.invalid(Messages.text("submission.refused.file-count", MOST_FILES));
        return files.stream().map(ProgramRequestReader::file).toList();
    }

    private static SubmittedProgram.File file(@Nullable ProgramFile file) {
        if (file == null || file.name() == null) throw RefusedException.invalid("Each file needs a 'name'.");
        if (file.text() != null && file.base64() == null) {
            return new SubmittedProgram.File(file.name(), file.text().getBytes(UTF_8));
        }
        if (file.text() != null || file.base64() == null)
            throw RefusedException.invalid("Each file needs either 'text' or 'base64'.");
        try {
            return new SubmittedProgram.File(
                    file.name(), Base64.getDecoder().decode(file.base64().replaceAll("\\s", "")));
        } catch (IllegalArgumentException e) {
            throw RefusedException.invalid("The 'base64' of a file is not valid: " + e.getMessage() + ".");
        }
    }

    private static void checkNames(List<SubmittedProgram.File> files) {
        Set<String> names = new HashSet<>();
        for (SubmittedProgram.File file : files) {
            // Half a surrogate pair would be stored as "?", and could then equal another name.
            if (!Bundle.isValidPath(file.name()) || !UTF_8.newEncoder().canEncode(file.name())) {
                throw RefusedException.invalid(Messages.text("submission.refused.file-name"));
            }
            if (!names.add(file.name()))
                throw RefusedException.invalid(Messages.text("submission.refused.same-name", file.name()));
        }
        for (String name : names) {
            if (names.stream().anyMatch(other -> other.startsWith(name + "/"))) {
                throw RefusedException.invalid(Messages.text("submission.refused.file-and-folder", name));
            }
        }
    }

    private static RefusedException tooLarge(String messageKey, long size, long most) {
        return RefusedException.tooLarge(Messages.text(messageKey, size, Quantities.bytes(most)));
    }
}
