package dev.gavel.site.execution.dialogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.account.PersonalData;
import dev.gavel.site.judge.JobQueue;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A person's calls that have not been cleared away yet. */
@Component
class DialogueCallData implements PersonalData {

    private final JdbcClient jdbc;
    private final JobQueue queue;

    DialogueCallData(JdbcClient jdbc, JobQueue queue) {
        this.jdbc = jdbc;
        this.queue = queue;
    }

    @Override
    public void export(Archive archive) {
        for (long id : ids(archive.owner().id())) {
            jdbc.sql("select request from dialogue_call where id = ?")
                    .param(id)
                    .query(String.class)
                    .optional()
                    .ifPresent(request -> archive.file("dialogue-calls/" + id + ".json", request.getBytes(UTF_8)));
        }
    }

    @Override
    public void erase(Erasure erasure) {
        queue.withdraw(DialogueCalls.JOB_KIND, ids(erasure.accountId()));
        jdbc.sql("delete from dialogue_call where account_id = ?")
                .param(erasure.accountId())
                .update();
    }

    private List<Long> ids(long accountId) {
        return jdbc.sql("select id from dialogue_call where account_id = ? order by id")
                .param(accountId)
                .query((row, _) -> row.getLong(1))
                .list();
    }
}
