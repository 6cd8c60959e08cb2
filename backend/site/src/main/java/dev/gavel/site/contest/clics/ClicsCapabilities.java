package dev.gavel.site.contest.clics;

import dev.gavel.site.account.Accounts;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** What a caller may change through the API. */
@Component
public class ClicsCapabilities {
    private final Accounts accounts;

    ClicsCapabilities(Accounts accounts) {
        this.accounts = accounts;
    }

    /**
     * Whether they may submit and ask in a team's name. Any author can make a contest and enter strangers into it, so
     * being of its jury is not enough: an admin must stand behind it.
     */
    public boolean actsForTeams(ContestViewer contestViewer) {
        if (!contestViewer.jury()) return false;
        return contestViewer.account().isAdmin()
                || accounts.find(contestViewer.contest().ownerId())
                        .filter(owner -> owner.asViewer().isAdmin())
                        .isPresent();
    }

    /** As the specification names them. */
    List<String> of(ContestViewer contestViewer) {
        List<String> names = new ArrayList<>();
        Entrant entrant = contestViewer.entrant();
        if (contestViewer.jury()) names.addAll(List.of("contest_start", "contest_thaw", "admin_clar"));
        if (actsForTeams(contestViewer)) names.addAll(List.of("proxy_submit", "proxy_clar"));
        if (entrant != null && entrant.kind() == Entrant.Kind.REAL && !entrant.disqualified())
            names.addAll(List.of("team_submit", "team_clar"));
        return names;
    }
}
