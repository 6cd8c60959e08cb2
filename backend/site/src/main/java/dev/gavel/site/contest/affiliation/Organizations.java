package dev.gavel.site.contest.affiliation;

import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The affiliations that a contest's files have described. Entrants may have others too. */
@Component
public class Organizations {
    private final JdbcClient jdbc;

    Organizations(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public List<Organization> of(long contestId) {
        return jdbc.sql("""
                        select external_id as id, affiliation, short_name, icpc_id, country from contest_organization
                        where contest_id = ? order by external_id""")
                .param(contestId)
                .query(new SimplePropertyRowMapper<>(Organization.class))
                .list();
    }

    /** Adds them, or changes those with their ids. No two of a contest may end up with one affiliation. */
    public void save(long contestId, Collection<Organization> organizations) {
        jdbc.sql("""
                        insert into contest_organization (contest_id, external_id, affiliation, short_name, icpc_id, country)
                        select ?, * from unnest(?::text[], ?::text[], ?::text[], ?::text[], ?::text[])
                        on conflict (contest_id, external_id) do update set (affiliation, short_name, icpc_id, country)
                            = (excluded.affiliation, excluded.short_name, excluded.icpc_id, excluded.country)""")
                .param(contestId)
                .param(organizations.stream().map(Organization::id).toArray(String[]::new))
                .param(organizations.stream().map(Organization::affiliation).toArray(String[]::new))
                .param(organizations.stream().map(Organization::shortName).toArray(String[]::new))
                .param(organizations.stream().map(Organization::icpcId).toArray(String[]::new))
                .param(organizations.stream().map(Organization::country).toArray(String[]::new))
                .update();
    }
}
