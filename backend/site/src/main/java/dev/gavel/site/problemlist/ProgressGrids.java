package dev.gavel.site.problemlist;

import static java.util.Objects.requireNonNull;

import dev.gavel.site.contest.roster.Group;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Works out a {@link ProgressGrid} in one statement, and keeps two bits for each of its cells. */
@Component
class ProgressGrids {
    // Only what is listed: a contest's submissions are not, until its results are public.
    private static final String PROGRESS = """
            select member.number, solved_ids, tried_ids
            from unnest(?::bigint[]) with ordinality member (id, number), lateral (
                select coalesce(array_agg(problem_id) filter (where solved), '{}') as solved_ids,
                    coalesce(array_agg(problem_id) filter (where not solved), '{}') as tried_ids
                from (select problem_id, bool_or(solved) as solved from submission
                      where account_id = member.id and problem_id = any(?) and listed and verdict is distinct from 'JE'
                      group by problem_id) each_problem) own""";

    private final JdbcClient jdbc;

    ProgressGrids(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    ProgressGrid of(List<ShownList.Chapter> chapters, List<Group.Member> members) {
        Map<Long, Integer> columnOf = new HashMap<>();
        chapters.forEach(chapter ->
                chapter.items().forEach(item -> columnOf.put(item.problem().id(), columnOf.size())));
        List<ProgressGrid.Row> rows = members.stream()
                .map(member -> new ProgressGrid.Row(member, new BitSet(), new BitSet()))
                .toList();
        jdbc.sql(PROGRESS)
                .param(members.stream().mapToLong(Group.Member::accountId).toArray())
                .param(columnOf.keySet().toArray(Long[]::new))
                .query(found -> {
                    ProgressGrid.Row row = rows.get(found.getInt("number") - 1);
                    for (Long id : ProblemListStore.ids(found, "solved_ids"))
                        row.solved().set(requireNonNull(columnOf.get(id)));
                    for (Long id : ProblemListStore.ids(found, "tried_ids"))
                        row.tried().set(requireNonNull(columnOf.get(id)));
                });

        int[] solvers = new int[columnOf.size()];
        rows.forEach(row -> row.solved().stream().forEach(column -> solvers[column]++));
        List<ProgressGrid.Column> columns = new ArrayList<>();
        for (ShownList.Chapter chapter : chapters) {
            int first = columns.size();
            for (ShownList.Item item : chapter.items()) {
                columns.add(new ProgressGrid.Column(
                        chapter.title(),
                        item.number(),
                        item.problem(),
                        columns.size() == first,
                        solvers[columns.size()]));
            }
        }
        return new ProgressGrid(chapters, columns, rows);
    }
}
