package dev.gavel.language;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.explanation.Reason;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the class to start among compiled ones, where no comment, string or package can mislead. */
final class MainClassFinder {
    private static final int MAX_SIZE = 64 << 20;
    private static final String WITH_ARGUMENTS = "([Ljava/lang/String;)V";

    private record Candidate(String name, boolean customary, boolean isPublic, boolean classic) {
        boolean topLevel() {
            return !name.contains("$");
        }
    }

    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparing(Candidate::customary)
            .thenComparing(Candidate::topLevel)
            .thenComparing(Candidate::isPublic)
            .thenComparing(Candidate::classic)
            .reversed();

    private MainClassFinder() {}

    /** @param wanted wins if it has a main method, in any letter case and with or without Kotlin's suffix */
    static String find(Bundle program, Optional<String> wanted, BlobStore store) throws BuildRejection {
        List<Candidate> candidates = new ArrayList<>();
        for (var file : program.files().entrySet()) {
            if (!file.getKey().endsWith(".class")) continue;
            try {
                ClassModel type =
                        ClassFile.of().parse(store.head(file.getValue().blob(), MAX_SIZE));
                List<MethodModel> mains =
                        type.methods().stream().filter(MainClassFinder::isMain).toList();
                if (!mains.isEmpty()) candidates.add(candidate(type, mains));
            } catch (IllegalArgumentException e) {
                throw new BuildRejection(Reason.BAD_CLASS_FILE.with(file.getKey()));
            }
        }
        Predicate<Candidate> isWanted =
                candidate -> wanted.filter(name -> candidate.name().equalsIgnoreCase(name)
                                || candidate.name().equalsIgnoreCase(name + "Kt"))
                        .isPresent();
        if (candidates.stream().anyMatch(isWanted)) candidates.removeIf(isWanted.negate());
        Candidate best = candidates.stream()
                .min(BEST_FIRST)
                .orElseThrow(() -> new BuildRejection(Reason.NO_MAIN_METHOD.sentence()));
        List<String> equals = candidates.stream()
                .filter(other -> BEST_FIRST.compare(best, other) == 0)
                .map(Candidate::name)
                .toList();
        if (equals.size() > 1) {
            throw new BuildRejection(Reason.SEVERAL_MAIN_METHODS.with(String.join(", ", equals)));
        }
        // Kotlin allows any name in backticks, and the launcher would take these for options.
        if (best.name().matches("(?s)[-@].*|.*\0.*")) throw new BuildRejection(Reason.ODD_MAIN_CLASS.sentence());
        return best.name();
    }

    private static boolean isMain(MethodModel method) {
        return method.methodName().equalsString("main")
                && !method.flags().has(AccessFlag.PRIVATE)
                && (method.methodType().equalsString(WITH_ARGUMENTS)
                        || method.methodType().equalsString("()V"));
    }

    private static Candidate candidate(ClassModel type, List<MethodModel> mains) {
        String path = type.thisClass().asInternalName();
        return new Candidate(
                path.replace('/', '.'),
                List.of("Main", "MainKt").contains(FileNames.name(path)),
                type.flags().has(AccessFlag.PUBLIC),
                mains.stream()
                        .anyMatch(main -> main.flags().has(AccessFlag.STATIC)
                                && main.methodType().equalsString(WITH_ARGUMENTS)));
    }
}
