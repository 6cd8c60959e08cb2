-- The machine at which an account sits in a contest.
create table contest_address (
    contest_id bigint not null references contest on delete cascade,
    account_id bigint not null references account on delete cascade,
    address    inet   not null,
    primary key (contest_id, account_id)
);
create index on contest_address (account_id);
create index on contest_address (address);
