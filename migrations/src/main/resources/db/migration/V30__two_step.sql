-- An account with a row here signs in with a code too.
create table two_step (
    account_id      bigint primary key references account on delete cascade,
    app_key         text        not null, -- Base32. It cannot be hashed, since codes are computed from it.
    last_step       bigint      not null, -- The time step of the last code accepted; no code up to it counts again.
    recovery_hashes text[]      not null, -- Of the recovery codes that are left.
    wrong_codes     integer     not null default 0, -- Since the last right one.
    last_wrong_at   timestamptz,
    enabled_at      timestamptz not null
);

-- Exactly one row.
create table two_step_policy (
    singleton         boolean primary key default true check (singleton),
    required_of_staff boolean not null default false
);
insert into two_step_policy default values;

create view staff_account (id) as
    select id from account where role <> 'USER'
    union all select account_id from contest_staff
    union all select owner_id from contest;

-- A constant of AccountCredentials.SecondStep. Every request asks, as part of the statement that reads its account.
create function two_step_state(asked bigint) returns text language plpgsql stable as $$
begin
    if exists (select from two_step where account_id = asked) then
        return 'ON';
    end if;
    if not (select required_of_staff from two_step_policy) then
        return 'OFF';
    end if;
    return case when exists (select from staff_account where id = asked) then 'MISSING' else 'OFF' end;
end $$;

-- Finds an account's sessions, those of earlier releases included.
create index spring_session_account on spring_session_attributes (attribute_bytes) where attribute_name = 'account';

-- Stops the event streams of the sessions that a new epoch ends.
create function publish_ended_sessions() returns trigger language plpgsql as $$
begin
    perform publish('sessions ' || new.id);
    return null;
end $$;

create trigger sessions_ended after update of session_epoch on account
    for each row when (old.session_epoch <> new.session_epoch) execute function publish_ended_sessions();
