package dev.gavel.site.account.privacy;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.PersonalData;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The person of an erasure, as the site knew them when it began.
 *
 * @param names all that they go by, the username included
 */
record ErasedPerson(
        long accountId,
        String username,
        String placeholder,
        List<Long> contestIds,
        List<String> names,
        NameReplacer replacer)
        implements PersonalData.Erasure {

    /** The entrants that are this person alone. */
    static final String OWN_ENTRANTS =
            "select id from entrant_member join entrant on id = entrant_id where account_id = :account and not team";

    static ErasedPerson read(JdbcClient db, Account account, String placeholder) {
        List<Long> contests = db.sql("""
                        select contest_id from entrant_member where account_id = :account
                        union select contest_id from contest_staff where account_id = :account
                        union select id from contest where owner_id = :account
                        union select contest_id from submission where account_id = :account and contest_id is not null
                        union select contest_id from clarification where account_id = :account
                        union select contest_id from contest_group join group_member using (group_id)
                            where account_id = :account
                        order by 1""")
                .param("account", account.id())
                .query((row, _) -> row.getLong(1))
                .list();
        List<String> names = db.sql("""
                        select name from (
                            select unnest(array[username, name, email, listed_email, external_id]) as name
                            from account where id = :account
                            union select name from group_member where account_id = :account
                            union select name from entrant where id in (%s)) known
                        where name <> ''""".formatted(OWN_ENTRANTS))
                .param("account", account.id())
                .query((row, _) -> row.getString(1))
                .list();
        // A person chooses their own name, and could choose another's username to have that erased.
        List<String> others = db.sql("""
                        select username from account where id <> :account and lower(username collate "C") = any(:names)
                        union select e.name from entrant e, unnest(:names::text[]) given
                        where contest_id = any(:contests) and strpos(lower(e.name), given) > 0
                            and not exists (select from entrant_member where (entrant_id, account_id) = (e.id, :account))""")
                .param("account", account.id())
                .param("contests", contests.toArray(Long[]::new))
                .param(
                        "names",
                        names.stream()
                                .filter(NameReplacer::isDistinct)
                                .map(NameReplacer::folded)
                                .toArray(String[]::new))
                .query((row, _) -> row.getString(1))
                .list();
        return new ErasedPerson(
                account.id(),
                account.username(),
                placeholder,
                contests,
                names,
                new NameReplacer(names, others, placeholder));
    }

    @Override
    public String withoutNames(String text) {
        return replacer.replaceIn(text);
    }

    /** Leaves out the names, which must not reach a log. */
    @Override
    public String toString() {
        return placeholder;
    }
}
