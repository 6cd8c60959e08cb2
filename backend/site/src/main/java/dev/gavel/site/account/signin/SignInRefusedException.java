package dev.gavel.site.account.signin;

import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.AccountStatusException;

/**
 * A provider's way to refuse for a reason other than a wrong password, in words that the user is shown. No further
 * provider is asked.
 */
public final class SignInRefusedException extends AccountStatusException {
    /** What a browser can do where a program is refused. */
    @FunctionalInterface
    public interface BrowserStep {
        /** Returns the page to go on to. */
        String begin(HttpServletRequest request, HttpServletResponse response);
    }

    private final RefusedException refusal;
    private final transient @Nullable BrowserStep step;

    public SignInRefusedException(RefusedException refusal, @Nullable BrowserStep step) {
        super(refusal.getMessage(), refusal);
        this.refusal = refusal;
        this.step = step;
    }

    RefusedException refusal() {
        return refusal;
    }

    Optional<BrowserStep> step() {
        return Optional.ofNullable(step);
    }
}
