create table contest_awards (
    contest_id bigint primary key references contest on delete cascade,
    gold       integer not null default 0 check (gold >= 0),
    silver     integer not null default 0 check (silver >= 0),
    bronze     integer not null default 0 check (bronze >= 0)
);
create trigger reshape after insert or update or delete on contest_awards for each row execute function reshape_part();
