package dev.gavel.site.contest;

import dev.gavel.site.submission.FeedbackLevel;
import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.util.List;

/**
 * Who may take part in a contest and how, and what becomes of it.
 *
 * @param code what {@link Admission#CODE} asks for; a secret
 * @param spectators whether those who take no part may watch
 * @param languages by id; empty for all
 * @param archive whether its hidden problems are published once it is over
 * @param counterexamples whether solvers may have small failing inputs of its problems before it is over
 */
@Embeddable
public record ContestPolicy(
        @Enumerated(EnumType.STRING) Admission admission,
        @Column(name = "entry_code") String code,
        boolean spectators,
        @Enumerated(EnumType.STRING) FeedbackLevel feedback,
        List<String> languages,
        boolean rated,
        boolean archive,
        boolean counterexamples) {
    public static final ContestPolicy OPEN =
            new ContestPolicy(Admission.ANYONE, "", true, FeedbackLevel.FULL, List.of(), false, false, false);

    /** Who may enter by themselves, besides the members of the contest's groups. The names are stored. */
    public enum Admission {
        ANYONE,
        CODE,
        LIST
    }

    public ContestPolicy {
        languages = List.copyOf(languages);
    }

    /** What a new contest has until its owner chooses otherwise. */
    public static ContestPolicy usualFor(ContestFormat format) {
        return OPEN.withFeedback(format.usualFeedback());
    }

    public ContestPolicy withAdmission(Admission who, String newCode) {
        return new ContestPolicy(who, newCode, spectators, feedback, languages, rated, archive, counterexamples);
    }

    public ContestPolicy withSpectators(boolean allowed) {
        return new ContestPolicy(admission, code, allowed, feedback, languages, rated, archive, counterexamples);
    }

    public ContestPolicy withFeedback(FeedbackLevel level) {
        return new ContestPolicy(admission, code, spectators, level, languages, rated, archive, counterexamples);
    }

    public ContestPolicy withCounterexamples(boolean allowed) {
        return new ContestPolicy(admission, code, spectators, feedback, languages, rated, archive, allowed);
    }

    public ContestPolicy withRated(boolean counts) {
        return new ContestPolicy(admission, code, spectators, feedback, languages, counts, archive, counterexamples);
    }
}
