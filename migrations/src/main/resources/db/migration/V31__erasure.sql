-- An erased account stays as a placeholder, so that standings keep their rows. Nothing can bring it back.
alter table account
    add column erased_at timestamptz,
    add constraint account_stays_erased
        check (erased_at is null or disabled and role = 'USER' and password_hash is null);
create index account_erased on account (erased_at) where erased_at is not null;

-- The entry is about the actor's own account, so its detail is theirs too.
alter table audit_entry add column own boolean not null default false;
update audit_entry set own = true where contest_id is null and action in (
    'Became the first admin', 'Changed their password', 'Chose a password by a reset link', 'Created an API token',
    'Revoked an API token', 'Was given a new password on the server''s command line');

-- Who wrote the question. Of a team's earlier questions that is not known.
alter table clarification add column account_id bigint references account;
update clarification c set account_id = sole.account_id
from (select entrant_id, min(account_id) as account_id from entrant_member group by 1 having count(*) = 1) sole
where sole.entrant_id = c.entrant_id and question is not null;
create index on clarification (account_id) where account_id is not null;

-- What the jury wrote to an individual is theirs too, and stays so when they leave the contest.
create function remember_recipient() returns trigger language plpgsql as $$
begin
    update clarification c set account_id = m.account_id from entrant_member m
    where m.entrant_id = old.id and c.entrant_id = old.id and c.account_id is null
        and exists (select from contest where id = old.contest_id);
    return old;
end $$;

create trigger remember_recipient before delete on entrant
    for each row when (not old.team) execute function remember_recipient();

-- A request that was let in just before an erasure must store nothing after it. The row's foreign key has waited for
-- the erasure's lock on the account by the time that this runs.
create function refuse_erased() returns trigger language plpgsql as $$
begin
    if exists (select from new_rows n join account a on a.id = n.account_id where a.erased_at is not null) then
        raise exception 'The account has been erased' using errcode = 'check_violation';
    end if;
    return null;
end $$;

create trigger refuse_erased after insert on submission referencing new table as new_rows
    for each statement execute function refuse_erased();
create trigger refuse_erased after insert on trial referencing new table as new_rows
    for each statement execute function refuse_erased();
create trigger refuse_erased after insert on dialogue_call referencing new table as new_rows
    for each statement execute function refuse_erased();
create trigger refuse_erased after insert on task referencing new table as new_rows
    for each statement execute function refuse_erased();
create trigger refuse_erased after insert on api_token referencing new table as new_rows
    for each statement execute function refuse_erased();
create trigger refuse_erased after insert on clarification referencing new table as new_rows
    for each statement execute function refuse_erased();
create trigger refuse_erased after insert on outside_identity referencing new table as new_rows
    for each statement execute function refuse_erased();
create trigger refuse_erased after insert on group_member referencing new table as new_rows
    for each statement execute function refuse_erased();
create trigger refuse_erased after insert on mail_outbox referencing new table as new_rows
    for each statement execute function refuse_erased();
create trigger refuse_erased after insert on two_step referencing new table as new_rows
    for each statement execute function refuse_erased();
