package dev.gavel.verify;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.checktestdata.CtdProgram;
import dev.gavel.checktestdata.CtdSyntaxException;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Slot;
import java.util.List;
import java.util.Optional;

/** Runs a Checktestdata validator in this process, on behalf of a slot. */
record ChecktestdataRunner(Slot slot, BlobStore store, Limits limits) {
    private static final int LEAST_WEIGHT = 1 << 10;

    /** Bounded by the size of the sources, since a tree grows with its source. */
    private static final Cache<Blob, CtdProgram> PARSED = Caffeine.newBuilder()
            .maximumWeight(2L * CtdProgram.MAX_BYTES)
            .<Blob, CtdProgram>weigher((source, _) -> Math.max(LEAST_WEIGHT, (int) source.size()))
            .build();

    /** Returns the validator's complaint, or nothing if the input is valid. */
    Optional<String> validate(InputValidator validator, Blob input) {
        return parsed(validator).check(input, store, limits.cpu(), limits.memory(), slot::requireNotCancelled);
    }

    private CtdProgram parsed(InputValidator validator) {
        List<Blob> files = validator.program().files().blobs();
        String named = "The input validator " + validator.name();
        if (files.size() != 1) throw new AuthorTools.Fault(named + " is in Checktestdata, so it must be one file.");
        try {
            return PARSED.get(files.getFirst(), source -> CtdProgram.parse(source, store));
        } catch (CtdSyntaxException mistake) {
            throw new AuthorTools.Fault(named + " does not build:\n" + mistake.getMessage());
        }
    }
}
