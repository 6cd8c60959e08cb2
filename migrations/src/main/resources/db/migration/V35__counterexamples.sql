alter table contest add counterexamples boolean not null default false;

-- One press of "Find a small failing input" or of "Find weak tests".
create table input_search (
    id                 bigint generated always as identity primary key,
    purpose            text        not null check (purpose in ('SOLVER', 'STAFF', 'WEAK_TESTS')),
    account_id         bigint      not null references account on delete cascade, -- Who pressed.
    problem_id         bigint      not null references problem on delete cascade,
    problem_version_id bigint      not null references problem_version on delete cascade,
    submission_id      bigint references submission on delete cascade,
    state              text        not null default 'WAITING'
        check (state in ('WAITING', 'RUNNING', 'DONE', 'STOPPED', 'FAILED')),
    created_at         timestamptz not null,
    check ((purpose = 'WEAK_TESTS') = (submission_id is null))
);
create index on input_search (submission_id, id);
create index on input_search (problem_id, id);
create index on input_search (account_id);
create index on input_search (created_at) where state in ('WAITING', 'RUNNING');

-- The programs that a search takes in turn, and what came of each.
create table input_search_program (
    id            bigint generated always as identity primary key,
    search_id     bigint  not null references input_search on delete cascade,
    submission_id bigint references submission on delete cascade,
    solution      text,   -- A jury solution's name.
    failed_tests  text[], -- Null if it has not been judged on these tests.
    outcome       text check (outcome in ('FOUND', 'NOTHING_FOUND', 'FAILS_A_TEST', 'UNSEARCHABLE')),
    tried         bigint  not null default 0,
    percent       integer not null default 0, -- Of the budget.
    found         json,   -- The best so far, until there is an outcome.
    remarks       text[]  not null default '{}',
    check (num_nonnulls(submission_id, solution) = 1)
);
create index on input_search_program (search_id, id);
create index on input_search_program (submission_id);
