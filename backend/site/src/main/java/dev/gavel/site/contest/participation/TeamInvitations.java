package dev.gavel.site.contest.participation;

import dev.gavel.packaging.archive.Archive;
import dev.gavel.site.account.PersonalData;
import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored links and captains of the teams that have formed themselves. */
@Component
class TeamInvitations implements PersonalData {
    private record Stored(long entrantId, long accountId, String secret) {}

    private final JdbcClient jdbc;
    private final Entrants entrants;

    TeamInvitations(JdbcClient jdbc, Entrants entrants) {
        this.jdbc = jdbc;
        this.entrants = entrants;
    }

    /** Empty for an individual, and for a team that the jury has made. */
    Optional<InvitedTeam> of(@Nullable Entrant entrant) {
        if (entrant == null || !entrant.team()) return Optional.empty();
        return jdbc.sql("select * from team_invitation where entrant_id = ?")
                .param(entrant.id())
                .query(TeamInvitations::read)
                .optional()
                .map(stored -> new InvitedTeam(entrant, stored.accountId(), stored.secret()));
    }

    Optional<InvitedTeam> find(long contestId, String secret) {
        return jdbc.sql("select * from team_invitation where secret = ?")
                .param(secret)
                .query(TeamInvitations::read)
                .optional()
                .flatMap(stored -> entrants.find(contestId, stored.entrantId())
                        .filter(Entrant::team)
                        .map(entrant -> new InvitedTeam(entrant, stored.accountId(), stored.secret())));
    }

    /** Gives the team a new link, in place of any that it had. */
    void issue(long entrantId, long captainId) {
        jdbc.sql("""
                        insert into team_invitation (entrant_id, account_id, secret) values (?, ?, ?)
                        on conflict (entrant_id) do update set (account_id, secret) = (excluded.account_id, excluded.secret)""").params(entrantId, captainId, RandomSecrets.generate()).update();
    }

    /** Ends the links of all of a contest's teams, which keep their captains. */
    void renewAll(long contestId) {
        jdbc.sql("select i.* from team_invitation i join entrant e on e.id = entrant_id where contest_id = ?")
                .param(contestId)
                .query(TeamInvitations::read)
                .list()
                .forEach(stored -> issue(stored.entrantId(), stored.accountId()));
    }

    void withdraw(long entrantId) {
        jdbc.sql("delete from team_invitation where entrant_id = ?")
                .param(entrantId)
                .update();
    }

    @Override
    public void export(Archive archive) {
        archive.rows("contests/captain.json", """
                select slug as contest, e.name as team
                from team_invitation i join entrant e on e.id = i.entrant_id join contest c on c.id = e.contest_id
                where i.account_id = :account order by e.id""");
    }

    /** Another member becomes the captain, with a new link. */
    @Override
    public void erase(Erasure erasure) {
        Map<Long, Long> successors = new HashMap<>();
        jdbc.sql("""
                        select entrant_id, min(m.account_id) from team_invitation i join entrant_member m using (entrant_id)
                        where i.account_id = ? and m.account_id <> i.account_id group by entrant_id""").param(erasure.accountId()).query(row -> {
            successors.put(row.getLong(1), row.getLong(2));
        });
        successors.forEach(this::issue);
        jdbc.sql("delete from team_invitation where account_id = ?")
                .param(erasure.accountId())
                .update();
    }

    private static Stored read(ResultSet row, int index) throws SQLException {
        return new Stored(row.getLong("entrant_id"), row.getLong("account_id"), row.getString("secret"));
    }
}
