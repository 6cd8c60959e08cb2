-- A package that a judge has read, and that becomes a problem only if a whole contest's import is confirmed.
create table prepared_package (
    id            bigint generated always as identity primary key,
    name          text        not null,
    archive       json        not null, -- A blob.
    time_limit_ms bigint,               -- For a package that gives none.
    state         text        not null default 'WAITING' check (state in ('WAITING', 'RUNNING', 'READY', 'FAILED')),
    message       text        not null default '', -- The step that it is at, why it failed, or how its time limit was derived.
    warnings      text[]      not null,
    draft         json,
    created_at    timestamptz not null default now(),
    check ((state = 'READY') = (draft is not null))
);

-- A contest's files, from their upload until they are imported.
create table contest_import (
    id         text primary key,     -- A hash of the secret in its address.
    account_id bigint      not null references account,
    upload     bytea,                -- Encrypted with that secret, since it may hold passwords. Null once imported.
    blobs      json        not null, -- The images, which would be collected unless they were named in the open.
    passwords  jsonb       not null default '{}', -- The hashes that have been made so far, by username.
    imported   text,                 -- The slug of the contest, once it is imported.
    created_at timestamptz not null default now(),
    check ((upload is null) = (imported is not null))
);

-- What a list of problems says, for a package that comes later and gives no limit of its own.
alter table contest_problem add column listed_time_limit_ms bigint check (listed_time_limit_ms > 0);

alter table contest add column problem_set_pdf json; -- A blob.
