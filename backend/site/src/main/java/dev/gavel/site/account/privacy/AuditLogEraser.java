package dev.gavel.site.account.privacy;

import dev.gavel.site.account.AuditLog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds the entries of the audit log that may name a person, and has them reworded. */
@Component
class AuditLogEraser {

    private static final int BATCH = 2000;

    private final JdbcClient db;
    private final AuditLog audit;

    AuditLogEraser(JdbcClient db, AuditLog audit) {
        this.db = db;
        this.audit = audit;
    }

    /** Call it while the person's entrants and runs are as they were. */
    void erase(ErasedPerson person) {
        var ofTheSite = new AuditRewording(person, null);
        Map<Long, AuditRewording> ofContests = new HashMap<>();
        List<AuditLog.Rewording> changed = new ArrayList<>();
        db.sql("""
                        select id, contest_id, action, detail, own, account_id from audit_entry
                        where own and account_id = :account or contest_id = any(:contests) or not own and exists (
                            select from unnest(:names::text[]) name
                            where strpos(lower(action || ' ' || detail), lower(name)) > 0)
                        order by id desc""")
                .withFetchSize(BATCH)
                .param("account", person.accountId())
                .param("contests", person.contestIds().toArray(Long[]::new))
                .param("names", person.names().toArray(String[]::new))
                .query(row -> {
                    var entry =
                            new AuditLog.Rewording(row.getLong("id"), row.getString("action"), row.getString("detail"));
                    Long contest = row.getObject("contest_id", Long.class);
                    AuditRewording log = contest == null
                            ? ofTheSite
                            : ofContests.computeIfAbsent(contest, id -> new AuditRewording(person, part(person, id)));
                    AuditLog.Rewording reworded = row.getBoolean("own")
                            ? new AuditLog.Rewording(entry.id(), entry.action(), "")
                            : log.of(entry.id(), entry.action(), entry.detail());
                    if (!reworded.equals(entry)) changed.add(reworded);
                });
        audit.reword(changed);
    }

    private AuditRewording.Part part(ErasedPerson person, long contestId) {
        // Whoever enters by themselves is named by their username, and may have left since.
        return db.sql("""
                        with own as (select id, name from entrant where contest_id = :contest and id in (%s))
                        select array(
                                (select name from own union select :username)
                                except select name from entrant
                                where contest_id = :contest and id not in (select id from own)) as names,
                            array(select id from contest_run where entrant_id in (select id from own)) as runs,
                            exists (select from entrant_member
                                where (account_id, contest_id) = (:account, :contest)) as entered""".formatted(ErasedPerson.OWN_ENTRANTS))
                .param("account", person.accountId())
                .param("username", person.username())
                .param("contest", contestId)
                .query((row, _) -> new AuditRewording.Part(
                        Set.of((String[]) row.getArray("names").getArray()),
                        Set.of((Long[]) row.getArray("runs").getArray()),
                        row.getBoolean("entered"),
                        person.contestIds().contains(contestId)))
                .single();
    }
}
