create table problem_list (
    id          bigint generated always as identity primary key,
    owner_id    bigint  not null references account,
    title       text    not null,
    description text    not null,
    -- Stored, and not derived from problem_list_group, so that deleting its last group opens a list to nobody.
    audience    text    not null check (audience in ('DRAFT', 'PUBLIC', 'GROUPS')),
    revision    integer not null default 1
);
create index on problem_list (owner_id);

create table problem_list_group (
    list_id  bigint not null references problem_list on delete cascade,
    group_id bigint not null references user_group on delete cascade,
    primary key (list_id, group_id)
);
create index on problem_list_group (group_id);

create table problem_list_chapter (
    list_id bigint  not null references problem_list on delete cascade,
    number  integer not null,
    title   text    not null, -- Empty for the problems that come before any heading.
    note    text    not null,
    primary key (list_id, number)
);

create table problem_list_item (
    list_id    bigint  not null,
    chapter    integer not null,
    position   integer not null,
    problem_id bigint  not null references problem on delete cascade,
    primary key (list_id, chapter, position),
    unique (problem_id, list_id),
    foreign key (list_id, chapter) references problem_list_chapter on delete cascade
);
