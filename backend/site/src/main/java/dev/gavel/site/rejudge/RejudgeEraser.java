package dev.gavel.site.rejudge;

import dev.gavel.site.account.PersonalData;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Takes a person out of the words of rejudges, and their submissions out of those that are still open. */
@Component
@Order(PersonalData.FIRST)
class RejudgeEraser implements PersonalData {

    private record Words(long id, String selection, String reason) {}

    private static final String SEPARATOR = " · ";

    private final JdbcClient jdbc;

    RejudgeEraser(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void erase(Erasure erasure) {
        jdbc.sql("""
                        update rejudge r set size = size - theirs.count
                        from (select rejudge_id, count(*) from rejudged where account_id = ? group by 1) theirs
                        where r.id = theirs.rejudge_id and state = 'OPEN'""").param(erasure.accountId()).update();
        List<Words> all = jdbc.sql("""
                        select id, selection, reason from rejudge
                        where strpos(selection, ?) > 0 or reason <> '' and (contest_ids && ? or problem_ids <> '{}')""")
                .param("by " + erasure.username())
                .param(erasure.contestIds().toArray(Long[]::new))
                .query((row, _) -> new Words(row.getLong("id"), row.getString("selection"), row.getString("reason")))
                .list();
        for (Words before : all) {
            Words after = without(erasure, before);
            if (after.equals(before)) continue;
            jdbc.sql("update rejudge set selection = ?, reason = ? where id = ?")
                    .params(after.selection(), after.reason(), after.id())
                    .update();
        }
    }

    private static Words without(Erasure erasure, Words words) {
        String selection = Stream.of(words.selection().split(SEPARATOR, -1))
                .map(part -> part.equals("by " + erasure.username()) ? "by " + erasure.placeholder() : part)
                .collect(Collectors.joining(SEPARATOR));
        boolean aboutThem =
                !selection.equals(words.selection()) && !words.reason().isEmpty();
        return new Words(words.id(), selection, aboutThem ? ERASED : erasure.withoutNames(words.reason()));
    }
}
