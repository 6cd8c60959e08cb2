package dev.gavel.site.contest.roster;

import dev.gavel.site.account.PersonalData;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A person's memberships of groups. A group that they own is left to admins. */
@Component
class GroupData implements PersonalData {

    private final JdbcClient jdbc;

    GroupData(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void export(Archive archive) {
        archive.rows("groups.json", """
                select g.name as group_name, m.name as listed_as, owner_id = :account as owner
                from user_group g left join group_member m on m.group_id = g.id and account_id = :account
                where account_id = :account or owner_id = :account order by g.id""");
    }

    @Override
    public void erase(Erasure erasure) {
        jdbc.sql("delete from group_member where account_id = ?")
                .param(erasure.accountId())
                .update();
        jdbc.sql("delete from entrant_shared_details where account_id = ?")
                .param(erasure.accountId())
                .update();
    }
}
