-- A contest has a row only while some part of its lockdown is on.
create table contest_lockdown (
    contest_id         bigint  primary key references contest on delete cascade,
    ranges             text[]  not null, -- Empty for anywhere.
    own_addresses      boolean not null,
    sign_in_by_address boolean not null,
    one_session        boolean not null,
    closes_site        boolean not null,
    closes_room        boolean not null
);

-- The machine at which an account sits in a contest.
create table contest_address (
    contest_id bigint  not null references contest on delete cascade,
    account_id bigint  not null references account on delete cascade,
    address    inet    not null,
    approved   boolean not null default false, -- By an admin, to sign the account in.
    primary key (contest_id, account_id)
);
create index on contest_address (account_id);
create index on contest_address (address);

-- The one contest for which an account has agreed to do without the rest of the site.
create table lockdown_agreement (
    account_id bigint      primary key references account on delete cascade,
    contest_id bigint      not null references contest on delete cascade,
    agreed_at  timestamptz not null
);
create index on lockdown_agreement (contest_id);

-- Where an entrant's account was last seen.
create table lockdown_presence (
    contest_id    bigint      not null references contest on delete cascade,
    account_id    bigint      not null references account on delete cascade,
    address       text        not null,
    seen_at       timestamptz not null,
    session       text, -- The handle of its newest session, which opens nothing.
    session_begun timestamptz,
    primary key (contest_id, account_id)
);
create index on lockdown_presence (account_id);

-- Sign-ins and refusals. Repeats share a row.
create table lockdown_event (
    contest_id bigint      not null references contest on delete cascade,
    account_id bigint      not null references account on delete cascade,
    kind       text        not null,
    address    text        not null,
    times      integer     not null default 1,
    last_at    timestamptz not null,
    primary key (contest_id, account_id, kind, address)
);
create index on lockdown_event (account_id);

-- Web nodes keep the times and problems of locked contests in memory.
create function publish_lockdown_change() returns trigger language plpgsql as $$
begin
    if exists (select from contest_lockdown where contest_id = new.contest_id) then
        perform publish('lockdowns');
    end if;
    return null;
end $$;

create trigger lockdown_changed after update of reshaped on contest_revision
    for each row execute function publish_lockdown_change();
create trigger lockdown_changed after update of extra_seconds on entrant
    for each row when (old.extra_seconds <> new.extra_seconds) execute function publish_lockdown_change();
