package dev.gavel.site.contest.clics.writing;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.clics.ClicsCapabilities;
import dev.gavel.site.contest.clics.ClicsTeamReader;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tells in which team's name a request is made: the sender's own, or the one that a proxy names. */
@Component
class ActingTeams {
    /** @param member whose account the submission or question goes by */
    record Team(Entrant entrant, ContestViewer member) {}

    private final ContestAccess access;
    private final Accounts accounts;
    private final ClicsTeamReader teams;
    private final ClicsCapabilities capabilities;

    ActingTeams(ContestAccess access, Accounts accounts, ClicsTeamReader teams, ClicsCapabilities capabilities) {
        this.access = access;
        this.accounts = accounts;
        this.teams = teams;
        this.capabilities = capabilities;
    }

    Team of(ContestViewer sender, @Nullable String teamId) {
        if (sender.jury()) return byProxy(sender, teamId);
        Entrant entrant = sender.entrant();
        if (entrant == null || entrant.kind() != Entrant.Kind.REAL)
            throw RefusedException.forbidden(Messages.text("contest.refusal.entrants-only"));
        if (entrant.disqualified()) throw RefusedException.forbidden(Messages.text("contest.refusal.disqualified"));
        if (teamId != null && !teamId.equals(teams.idOf(entrant)))
            throw RefusedException.forbidden("That is another team's id.");
        return new Team(entrant, sender);
    }

    /** Refuses with 400 if the API shows no such team. */
    Entrant named(ContestViewer juror, String teamId) {
        return teams.find(juror.contestId(), teamId)
                .filter(entrant -> !entrant.disqualified())
                .orElseThrow(() -> RefusedException.invalid("The contest has no such team."));
    }

    private Team byProxy(ContestViewer juror, @Nullable String teamId) {
        if (teamId == null) {
            throw RefusedException.invalid("The jury is no team. Name one with 'team_id', or try a solution of your own"
                    + " on the problem's page or through /api/v1.");
        }
        if (!capabilities.actsForTeams(juror))
            throw RefusedException.forbidden("Only an admin, or the jury of an admin's contest, may act for a team.");
        Entrant entrant = named(juror, teamId);
        return entrant.members().stream()
                .flatMap(member -> accounts.find(member.accountId()).stream())
                .filter(account -> !account.disabled())
                .map(Account::asViewer)
                .map(member -> access.contestViewer(juror.contest(), member, juror.now()))
                .filter(member -> member.entrant() != null
                        && Objects.requireNonNull(member.entrant()).id() == entrant.id())
                .map(member -> new Team(entrant, member))
                .findFirst()
                .orElseThrow(() -> RefusedException.conflict("That team has no account that takes part."));
    }
}
