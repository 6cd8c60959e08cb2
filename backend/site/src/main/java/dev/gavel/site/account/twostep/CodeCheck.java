package dev.gavel.site.account.twostep;

import dev.gavel.site.account.SecondSteps;
import dev.gavel.site.account.SecondSteps.Enrolment;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.ThrottledException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Accepts each of an account's codes once, and makes whoever keeps giving wrong ones wait longer and longer. */
@Component
class CodeCheck {
    static final int FREE_GUESSES = 5;
    private static final Duration FIRST_WAIT = Duration.ofMinutes(1);
    private static final Duration LONGEST_WAIT = Duration.ofHours(4);

    private final SecondSteps secondSteps;
    private final TransactionOperations transactions;
    private final Clock clock;

    CodeCheck(SecondSteps secondSteps, TransactionOperations transactions, Clock clock) {
        this.secondSteps = secondSteps;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** Uses the code up and does the action, both or neither. Throws {@link RefusedException} for a wrong code. */
    <T> T withCode(long accountId, TypedCode code, Supplier<T> action) {
        if (code.kind() == TypedCode.Kind.NEITHER) throw refusal(Messages.text("two-step.code.malformed"));
        // A wrong code is refused after the commit, or its count would be rolled back.
        Optional<T> done =
                transactions.execute(_ -> useUp(accountId, code) ? Optional.of(action.get()) : Optional.empty());
        return done.orElseThrow(() -> refusal(
                code.kind() == TypedCode.Kind.APP
                        ? Messages.text("two-step.code.wrong")
                        : Messages.text("two-step.code.wrong-recovery")));
    }

    private boolean useUp(long accountId, TypedCode code) {
        Enrolment enrolment = secondSteps
                .lock(accountId)
                .orElseThrow(() -> RefusedException.conflict(Messages.text("two-step.already-off")));
        Instant now = clock.instant();
        Instant lastWrong = enrolment.lastWrongAt();
        if (lastWrong != null && enrolment.wrongCodes() >= FREE_GUESSES) {
            Duration left = Duration.between(now, lastWrong.plus(waitAfter(enrolment.wrongCodes())));
            if (left.isPositive()) throw new ThrottledException(Messages.text("two-step.code.too-many"), left);
        }
        boolean right = code.kind() == TypedCode.Kind.APP
                ? useAppCode(accountId, enrolment, code, now)
                : secondSteps.useRecoveryCode(accountId, code.text());
        if (!right) secondSteps.countWrongCode(accountId, enrolment.wrongCodes() + 1 == FREE_GUESSES);
        return right;
    }

    private boolean useAppCode(long accountId, Enrolment enrolment, TypedCode code, Instant now) {
        OptionalLong step = new AppKey(enrolment.appKey()).stepOf(code.text(), now);
        if (step.isEmpty()) return false;
        if (step.getAsLong() <= enrolment.lastStep()) throw refusal(Messages.text("two-step.code.used"));
        secondSteps.useStep(accountId, step.getAsLong());
        return true;
    }

    /** Doubles with each wrong code in a row. */
    static Duration waitAfter(int wrongCodes) {
        if (wrongCodes < FREE_GUESSES) return Duration.ZERO;
        Duration doubled = FIRST_WAIT.multipliedBy(1L << Math.min(wrongCodes - FREE_GUESSES, 20));
        return doubled.compareTo(LONGEST_WAIT) < 0 ? doubled : LONGEST_WAIT;
    }

    private static RefusedException refusal(String message) {
        return RefusedException.invalidField("code", message);
    }
}
