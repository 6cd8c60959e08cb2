package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.contest.Contest;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;

/**
 * The contests to which a lockdown keeps a request. Templates know it as {@code confinement}, which is null for
 * everyone else.
 *
 * @param contests nearly always one; none for someone in a closed room who may not know of its contest
 */
public record Confinement(List<Contest> contests) {
    static final String ATTRIBUTE = "confinement";

    public static Optional<Confinement> of(HttpServletRequest request) {
        return Optional.ofNullable((Confinement) request.getAttribute(ATTRIBUTE));
    }

    public boolean includes(Contest contest) {
        return contests.stream().anyMatch(it -> it.id() == contest.id());
    }
}
