-- A contest without a row has neither balloons nor printing.
create table contest_delivery (
    contest_id   bigint primary key references contest on delete cascade,
    balloons     boolean not null,
    printing     boolean not null,
    paper        text    not null check (paper in ('A4', 'LETTER')),
    quota_pages  integer not null check (quota_pages > 0),
    job_pages    integer not null check (job_pages > 0),
    site_printer boolean not null -- Whether the operator's command prints its jobs. Only an admin turns it on.
);

-- What runners have done with a balloon. Whether it is earned is not stored: the public standings say so.
create table balloon (
    contest_id         bigint      not null references contest on delete cascade,
    entrant_id         bigint      not null references entrant on delete cascade,
    contest_problem_id bigint      not null references contest_problem on delete cascade,
    state              text        not null check (state in ('WAITING', 'TAKEN', 'DELIVERED', 'RETURNED')),
    runner_id          bigint references account,
    solved_at          timestamptz not null, -- When the run that earned it was received.
    changed_at         timestamptz not null,
    primary key (entrant_id, contest_problem_id),
    check ((state = 'WAITING') = (runner_id is null))
);
create index on balloon (contest_id);
create index on balloon (contest_problem_id);

-- An entrant's row is locked while a job of theirs is counted and added.
create table print_quota (
    entrant_id bigint primary key references entrant on delete cascade,
    pages      integer check (pages > 0) -- What the jury has raised it to, if it has.
);

create table print_job (
    id         bigint generated always as identity primary key,
    contest_id bigint      not null references contest on delete cascade,
    entrant_id bigint      not null references entrant on delete cascade,
    account_id bigint      not null references account,
    file_name  text        not null,
    content    text        not null,
    paper      text        not null check (paper in ('A4', 'LETTER')),
    pages      integer     not null check (pages > 0),
    state      text        not null
        check (state in ('QUEUED', 'PRINTING', 'PRINTED', 'FAILED', 'WAITING', 'TAKEN', 'DONE', 'REFUSED')),
    printed    boolean     not null default false, -- Whether the command has printed this attempt.
    attempt    integer     not null default 1,     -- Grows each time that staff have it printed again.
    runner_id  bigint references account,
    failure    text        not null default '',
    created_at timestamptz not null,
    changed_at timestamptz not null,
    due_at     timestamptz -- While PRINTING, when the node that runs the command is taken to have stopped.
);
create index on print_job (contest_id);
create index on print_job (entrant_id);
create index on print_job (account_id);
create index on print_job (id) where state in ('QUEUED', 'PRINTING');
