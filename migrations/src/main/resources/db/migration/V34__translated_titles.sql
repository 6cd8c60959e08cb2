-- For each statement of the current version, the default first: its language, a space, and its own title if it has one.
alter table problem add column titles text[] not null default '{}';

-- Postgres reads no part of a JSON document that has a NUL anywhere, so those are taken out first.
with shown as materialized (
    select problem.id,
        regexp_replace(presentation::text, '(\\\\)|\\u0000', '\1', 'g')::json as presentation
    from problem join problem_version on problem_version.id = version_id
), listed as (
    select id, array(
        select (statement ->> 'language') || ' ' || case
            when place = 1 and statement ->> 'title' = presentation -> 'listing' ->> 'title' then ''
            else coalesce(statement ->> 'title', '') end
        from json_array_elements(presentation -> 'statements') with ordinality as each (statement, place)
        order by place) as titles
    from shown
)
update problem set titles = listed.titles from listed where listed.id = problem.id;

-- The triggers that the update has deferred would stop a later migration from altering the table.
set constraints all immediate;
