-- What a contest's own files say of a team. With external_id, they stay the same from the practice to the contest.
alter table entrant
    add column icpc_id      text   not null default '',
    add column label        text   not null default '',
    add column seat         text   not null default '',
    add column other_groups text[] not null default '{}'; -- Ids of contest_category, besides that of its category.
create unique index on entrant (contest_id, external_id) where kind = 'REAL';

alter table contest_problem
    add column external_id text,
    add column colour_name text, -- Null if the colour goes by the nearest common name.
    add unique (contest_id, external_id);

alter table contest_staff
    drop constraint contest_staff_role_check,
    add check (role in ('TESTER', 'JURY', 'RUNNER'));

-- What is known of the entrants' category of this name.
create table contest_category (
    contest_id  bigint  not null references contest on delete cascade,
    external_id text    not null,
    name        text    not null,
    icpc_id     text    not null default '',
    hidden      boolean not null default false,
    primary key (contest_id, external_id),
    unique (contest_id, name) deferrable initially deferred
);

-- What is known of the entrants' affiliation of this name.
create table contest_organization (
    contest_id  bigint not null references contest on delete cascade,
    external_id text   not null,
    affiliation text   not null,
    short_name  text   not null,
    icpc_id     text   not null default '',
    country     text   not null default '' check (country ~ '^([A-Z]{3})?$'), -- ISO 3166-1 alpha-3.
    primary key (contest_id, external_id),
    unique (contest_id, affiliation) deferrable initially deferred
);

create table organization_image (
    contest_id      bigint  not null,
    organization_id text    not null,
    kind            text    not null check (kind in ('LOGO', 'FLAG')),
    file_name       text    not null,
    media_type      text    not null,
    width           integer not null,
    height          integer not null,
    content         bytea   not null,
    primary key (contest_id, organization_id, file_name),
    foreign key (contest_id, organization_id) references contest_organization on delete cascade
);

create trigger reshape after insert or update or delete on contest_category for each row execute function reshape_part();
create trigger reshape after insert or update or delete on contest_organization for each row execute function reshape_part();
create trigger reshape after insert or update or delete on organization_image for each row execute function reshape_part();
