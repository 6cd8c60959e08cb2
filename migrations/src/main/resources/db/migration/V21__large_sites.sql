-- The last transaction that may have changed a row of solve, or deleted it. A node asks for those that its last snapshot
-- did not see. It starts empty, since a node begins by reading all of solve.
create table solve_change (
    problem_id bigint not null,
    account_id bigint not null,
    changed_by xid8   not null default pg_current_xact_id(),
    primary key (problem_id, account_id)
);
create index on solve_change (changed_by);

create or replace function refresh_solves(problems bigint[], accounts bigint[]) returns void language plpgsql as $$
begin
    -- A lock: of two verdicts at once, the second waits here and then sees the first.
    insert into solve_revision select distinct id, 1 from unnest(problems) id order by id
    on conflict (problem_id) do update set revision = solve_revision.revision + 1;

    insert into solve_change select * from unnest(problems, accounts)
    on conflict (problem_id, account_id) do update set changed_by = excluded.changed_by;

    delete from solve using unnest(problems, accounts) pair (problem_id, account_id)
    where solve.problem_id = pair.problem_id and solve.account_id = pair.account_id;

    insert into solve
    select problem_id, account_id, min(submitted_at), (array_agg(id order by cpu_micros, id))[1], min(cpu_micros)
    from unnest(problems, accounts) pair (problem_id, account_id) join submission using (problem_id, account_id)
    where solved and listed group by problem_id, account_id;
end $$;

drop index solve_account, solve_time;
create index solve_account on solve (account_id, solved_at) include (problem_id);
create index problem_hidden on problem (id) where not published;

-- A profile reads this alone. One user's submissions lie all over the table, each on a page of its own.
drop index submission_account_id_problem_id_solved_verdict_idx;
create index submission_progress on submission (account_id, problem_id)
    include (solved, verdict, listed, language, submitted_at);

-- Exactly one row. Every change to a problem replaces it, which tells a node that its copy of the list is out of date.
create table catalogue_edition (
    singleton boolean primary key default true check (singleton),
    edition   uuid not null default gen_random_uuid()
);
insert into catalogue_edition default values;

create function renew_catalogue() returns trigger language plpgsql as $$
begin
    update catalogue_edition set edition = default;
    return null;
end $$;

-- Deferred, so that the row is the last that a transaction locks, and only while it commits.
create constraint trigger renew after insert or update or delete on problem deferrable initially deferred
    for each row execute function renew_catalogue();
