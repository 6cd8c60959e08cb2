create table contest_awards (
    contest_id       bigint primary key references contest on delete cascade,
    gold             integer not null default 0 check (gold >= 0),
    silver           integer not null default 0 check (silver >= 0),
    bronze           integer not null default 0 check (bronze >= 0),
    medal_categories text[]  not null default '{}' -- Empty if every official entrant may win a medal.
);

-- An award that the jury has made up.
create table named_award (
    id          bigint generated always as identity primary key,
    contest_id  bigint   not null references contest on delete cascade,
    citation    text     not null,
    entrant_ids bigint[] not null -- One that has been removed is on no board, and so wins nothing.
);
create index on named_award (contest_id);

create trigger reshape after insert or update or delete on contest_awards for each row execute function reshape_part();
create trigger reshape after insert or update or delete on named_award for each row execute function reshape_part();
