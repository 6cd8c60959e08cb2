package dev.gavel.benchmarks.installation;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** An ICPC contest that began an hour ago, and its contestants, who each have a token and the installation's password. */
record RunningContest(List<ContestantClient> contestants) {
    static final String PATH = "/contests/drill";
    static final int PENALTY_MINUTES = 20;

    /** Each problem's label is its slug, in capitals. */
    static RunningContest open(TemporaryInstallation installation, int contestants, List<SumProblem> problems)
            throws IOException {
        for (SumProblem problem : problems) problem.publish(installation.admin());
        String prefix = "gavel_" + installation.password() + "-";
        installation
                .db()
                .sql("""
                        with admin as (select * from account where username = 'admin'),
                        people as (
                            insert into account (username, password_hash)
                            select 'user' || n, password_hash from admin, generate_series(0, :count - 1) n
                            returning id, username),
                        tokens as (
                            insert into api_token (account_id, name, secret_hash, created_at)
                            select id, 'drill', encode(sha512(convert_to(:prefix || username, 'UTF8')), 'hex'), now()
                            from people)
                        insert into contest (slug, title, description, owner_id, starts_at, ends_at, zone, format,
                            penalty_minutes, late_percent, feedback, languages, admission, entry_code, spectators, rated,
                            archive)
                        select 'drill', 'Drill', '', id, date_trunc('minute', now()) - interval '1 hour',
                            now() + interval '4 hours', 'UTC', 'ICPC', :penalty, 0, 'FULL', '{}', 'ANYONE', '', true,
                            false, false
                        from admin""")
                .param("count", contestants)
                .param("prefix", prefix)
                .param("penalty", PENALTY_MINUTES)
                .update();
        installation.db().sql("""
                        with problems as (
                            insert into contest_problem (contest_id, problem_id, label, colour, points)
                            select c.id, p.id, upper(p.slug), '#3366cc', 100 from contest c, problem p),
                        entrants as (
                            insert into entrant (contest_id, name)
                            select c.id, username from contest c, account where role = 'USER' returning *)
                        insert into entrant_member (entrant_id, contest_id, kind, account_id)
                        select e.id, contest_id, kind, a.id from entrants e join account a on username = e.name""").update();
        return new RunningContest(IntStream.range(0, contestants)
                .mapToObj(n -> new ContestantClient(installation.address(), "Bearer " + prefix + username(n)))
                .toList());
    }

    static String username(int contestant) {
        return "user" + contestant;
    }
}
