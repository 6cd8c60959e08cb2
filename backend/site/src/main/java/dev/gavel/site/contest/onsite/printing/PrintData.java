package dev.gavel.site.contest.onsite.printing;

import dev.gavel.packaging.archive.Archive;
import dev.gavel.site.account.PersonalData;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What a person printed, and the jobs that they carried. The latter stay after an erasure, under the placeholder. */
@Component
@Order(PersonalData.CONTESTS + 1)
class PrintData implements PersonalData {
    private final JdbcClient jdbc;

    PrintData(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void export(Archive archive) {
        archive.rows("contests/printouts.json", """
                select j.id, slug as contest, file_name, pages, state, j.created_at
                from print_job j join contest c on c.id = contest_id where account_id = :account order by j.id""");
        archive.rows("contests/printouts-carried.json", """
                select j.id, slug as contest, state, changed_at
                from print_job j join contest c on c.id = contest_id where runner_id = :account order by j.id""");
        List<Long> ids = jdbc.sql("select id from print_job where account_id = ? order by id")
                .param(archive.owner().id())
                .query((row, _) -> row.getLong(1))
                .list();
        for (long id : ids) {
            jdbc.sql("select content from print_job where id = ?")
                    .param(id)
                    .query(String.class)
                    .optional()
                    .ifPresent(text ->
                            archive.file("contests/printouts/" + id + ".txt", text.getBytes(StandardCharsets.UTF_8)));
        }
    }

    @Override
    public void erase(Erasure erasure) {
        jdbc.sql("delete from print_job where account_id = ?")
                .param(erasure.accountId())
                .update();
    }
}
