package dev.gavel.site.execution.pipeline;

import dev.gavel.site.account.PersonalData;
import dev.gavel.site.judge.JobQueue;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A person's task documents and reports. */
@Component
class PipelineTaskData implements PersonalData {

    private final JdbcClient jdbc;
    private final JobQueue queue;

    PipelineTaskData(JdbcClient jdbc, JobQueue queue) {
        this.jdbc = jdbc;
        this.queue = queue;
    }

    @Override
    public void export(Archive archive) {
        for (long id : ids(archive.owner().id())) {
            jdbc.sql("""
                            select file.* from task, lateral (
                                values ('task.yaml', document), ('report.json', convert_to(report, 'UTF8'))) file (name, content)
                            where id = ? and content is not null""")
                    .param(id)
                    .query((row, _) -> Map.entry(row.getString("name"), row.getBytes("content")))
                    .list()
                    .forEach(file -> archive.file("tasks/" + id + "/" + file.getKey(), file.getValue()));
        }
    }

    @Override
    public void erase(Erasure erasure) {
        queue.withdraw(PipelineJob.KIND, ids(erasure.accountId()));
        jdbc.sql("delete from task where account_id = ?")
                .param(erasure.accountId())
                .update();
    }

    private List<Long> ids(long accountId) {
        return jdbc.sql("select id from task where account_id = ? order by id")
                .param(accountId)
                .query((row, _) -> row.getLong(1))
                .list();
    }
}
