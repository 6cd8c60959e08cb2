package dev.gavel.counterexample;

import dev.gavel.counterexample.trial.Attempt;
import dev.gavel.counterexample.trial.ProgramTrial;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The smallest proved failure that may be reported. Nothing else leaves a search. */
final class Finds {
    private final ProgramTrial trial;
    private final boolean validated;
    private final long maxBytes;
    private final Predicate<Attempt.Failed> secret;
    private @Nullable Counterexample best;

    Finds(ProgramTrial trial, boolean validated, long maxBytes, Predicate<Attempt.Failed> secret) {
        this.trial = trial;
        this.validated = validated;
        this.maxBytes = maxBytes;
        this.secret = secret;
    }

    @Nullable
    Counterexample best() {
        return best;
    }

    /** Of the best; the greatest number while there is none. */
    long size() {
        return best == null ? Long.MAX_VALUE : best.input().size();
    }

    /** Keeps it if it is no bigger than the best, and may be reported. Returns false if its proof fails. */
    boolean offer(Attempt.Failed failure) {
        if (failure.size() > Math.min(size(), maxBytes) || secret.test(failure)) return true;
        if (best != null && best.input().equals(failure.test().input())) return true;
        Optional<ProgramTrial.Proof> proof = trial.prove(failure);
        proof.ifPresent(proved -> best = new Counterexample(
                proved.test().input(),
                proved.test().answer(),
                proved.output(),
                proved.result(),
                validated,
                proved.test().name()));
        return proof.isPresent();
    }
}
