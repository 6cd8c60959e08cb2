-- Mail that waits, or that was given up on. A row holds no text and no link: those are made when it is sent.
create table mail_outbox (
    id bigint generated always as identity primary key,
    kind text not null,
    account_id bigint not null references account on delete cascade,
    recipient text not null,
    -- That of the request, for a reader who has chosen none.
    language text not null,
    priority integer not null,
    queued_at timestamptz not null default now(),
    expires_at timestamptz not null,
    -- While a sender has the mail, this is the end of its lease.
    due_at timestamptz not null default now(),
    lease uuid,
    attempts integer not null default 0,
    failure text,
    given_up_at timestamptz,
    unique (account_id, kind)
);
create index on mail_outbox (priority, id) where given_up_at is null;
create index on mail_outbox (due_at) where given_up_at is null;
create index on mail_outbox (expires_at) where given_up_at is null;

-- Exactly one row, through which the senders of all nodes keep to one rate, and leave a failing server alone.
create table mail_pace (
    single boolean primary key default true check (single),
    next_turn_at timestamptz not null default now(),
    paused_until timestamptz not null default now(),
    server_failures integer not null default 0,
    server_failure text,
    last_sent_at timestamptz
);
insert into mail_pace default values;

-- How many mails were asked for in the hour that ends at resets_at. The key is the hash of an address or an account.
create table mail_quota (
    key_hash text primary key,
    used integer not null,
    resets_at timestamptz not null
);

create table email_confirmation (
    secret_hash text primary key,
    account_id bigint not null references account on delete cascade,
    address text not null,
    expires_at timestamptz not null
);
create index on email_confirmation (account_id);

-- Anyone can ask for a mailed link, so a new one must not replace those that the account has.
alter table reset_link
    drop constraint reset_link_pkey,
    drop constraint reset_link_secret_hash_key,
    add primary key (secret_hash),
    add column origin text not null default 'ADMIN' check (origin in ('ADMIN', 'FORGOTTEN', 'INVITATION')),
    add column sent_to text,
    add check ((origin = 'ADMIN') = (sent_to is null));
create index on reset_link (account_id);
create unique index reset_link_of_admin on reset_link (account_id) where origin = 'ADMIN';
