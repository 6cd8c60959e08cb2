alter table contest
    add column countdown_seconds bigint check (countdown_seconds >= 0), -- What was left when the countdown was paused.
    add column thaws_at          timestamptz;                           -- When it is to be unfrozen.
create index on contest (thaws_at) where thaws_at is not null;

-- An imported team keeps its id. Any other goes by its own, unless an imported team has that.
create function clics_team_id(e entrant) returns text language sql stable as $$
    select case
        when e.kind = 'REAL' and e.external_id is not null then e.external_id
        when exists (select from entrant o where (o.contest_id, o.kind, o.external_id) = (e.contest_id, 'REAL', e.id::text))
            then 'entrant-' || e.id
        else e.id::text end
$$;

create index on contest_run (contest_id) where verdict is null;

-- The id of a test's run begins with that of its judgement.
create index on clics_event (feed_id, split_part(object_id, '-', 1)) where type = 'runs';

-- Each log is compared with its whole contest when it is next read, and so gains the new objects.
update clics_feed set revision = -1;
