package dev.gavel.site.account.signin;

import dev.gavel.site.account.Viewer;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.modulith.NamedInterface;

/**
 * Who is asking, and what proved it.
 *
 * @param viewer null for a visitor
 * @param session null for a visitor and in the API
 * @param byToken whether an API token proved it, and not a password or a session
 */
@NamedInterface("gate")
public record RequestCaller(
        @Nullable Viewer viewer, @Nullable BrowserSession session, boolean byToken) {
    static final RequestCaller VISITOR = new RequestCaller(null, null, false);

    /**
     * The session of a browser that is signed in.
     *
     * @param handle as {@code AccountSessions} knows it
     * @param onlyContest the id of the contest for which {@link ContestSessions} began it; null for any other
     */
    @NamedInterface("gate")
    public record BrowserSession(
            String handle, Instant begun, @Nullable Long onlyContest) {}
}
