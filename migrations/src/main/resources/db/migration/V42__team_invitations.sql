-- A contest whose entrants may form teams by themselves.
create table contest_team_size (
    contest_id bigint primary key references contest on delete cascade,
    largest    integer not null check (largest >= 2)
);

-- A team that has formed itself.
create table team_invitation (
    entrant_id bigint primary key references entrant on delete cascade,
    account_id bigint not null references account, -- Its captain.
    secret     text   not null unique              -- Not hashed, so that the captain can copy the link again.
);
create index on team_invitation (account_id);
