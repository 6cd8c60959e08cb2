package dev.gavel.site.contest.participation;

import dev.gavel.site.contest.Entrant;
import java.util.List;

/**
 * A team that has formed itself.
 *
 * @param captainId the member who has its link and may remove others
 * @param secret the end of its link
 */
record InvitedTeam(Entrant entrant, long captainId, String secret) {
    InvitedTeam {
        // The jury may have taken the captain out.
        if (!entrant.has(captainId) && !entrant.members().isEmpty())
            captainId = entrant.members().getFirst().accountId();
    }

    List<Long> memberIds() {
        return entrant.members().stream().map(Entrant.Member::accountId).toList();
    }
}
