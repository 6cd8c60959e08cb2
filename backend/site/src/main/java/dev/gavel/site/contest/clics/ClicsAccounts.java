package dev.gavel.site.contest.clics;

import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A contest's people as the API's accounts. They have no passwords, names or addresses. */
@Component
class ClicsAccounts {
    private final Accounts accounts;
    private final ContestStaff staff;
    private final ClicsTeamReader teamReader;

    ClicsAccounts(Accounts accounts, ContestStaff staff, ClicsTeamReader teamReader) {
        this.accounts = accounts;
        this.staff = staff;
        this.teamReader = teamReader;
    }

    static List<ClicsObjects.Account> members(ClicsTeams teams) {
        return teams.entrants().stream()
                .flatMap(team -> team.members().stream()
                        .map(it -> account(it.accountId(), it.username(), ContestRole.ENTRANT, teams.id(team.id()))))
                .toList();
    }

    /** With the owner. */
    List<ClicsObjects.Account> staff(Contest contest) {
        List<ClicsObjects.Account> all = new ArrayList<>();
        accounts.find(contest.ownerId())
                .ifPresent(owner -> all.add(account(owner.id(), owner.username(), ContestRole.MANAGER, null)));
        for (ContestStaff.Member it : staff.of(contest.id())) {
            if (it.accountId() != contest.ownerId()) all.add(account(it.accountId(), it.username(), it.role(), null));
        }
        return all;
    }

    /** Empty for a visitor. A virtual entrant is no team of the API's. */
    Optional<ClicsObjects.Account> own(ContestViewer contestViewer) {
        Viewer viewer = contestViewer.viewer();
        if (viewer == null) return Optional.empty();
        Entrant entrant = contestViewer.entrant();
        if (entrant == null) return Optional.of(account(viewer.id(), viewer.username(), contestViewer.role(), null));
        return Optional.of(
                entrant.kind() == Entrant.Kind.REAL
                        ? account(viewer.id(), viewer.username(), ContestRole.ENTRANT, teamReader.idOf(entrant))
                        : account(viewer.id(), viewer.username(), ContestRole.VISITOR, null));
    }

    private static ClicsObjects.Account account(long id, String username, ContestRole role, @Nullable String teamId) {
        String type = switch (role) {
            case VISITOR -> null;
            case ENTRANT -> "team";
            case RUNNER, TESTER -> "staff";
            case JURY -> "judge";
            case MANAGER -> "admin";
        };
        return new ClicsObjects.Account(Long.toString(id), username, type, teamId);
    }
}
