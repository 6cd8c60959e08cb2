package dev.gavel.site.authoring.imports;

import dev.gavel.blob.Blob;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.judge.Job;
import dev.gavel.site.judge.JobPriority;
import dev.gavel.site.judge.JobQueue;
import dev.gavel.site.problem.ProblemVersions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Has judges make drafts of packages, and keeps those for two days. It checks no rights. */
@Component
public class PreparedPackages {
    static final String JOB_KIND = "prepare-package";

    /** @param timeLimit for a package that gives none */
    record Task(String name, Blob archive, @Nullable Duration timeLimit) {}

    private final JdbcClient jdbc;
    private final JobQueue queue;

    PreparedPackages(JdbcClient jdbc, JobQueue queue) {
        this.jdbc = jdbc;
        this.queue = queue;
    }

    /** Queues a zip. The time limit is for a package that gives none, and the warnings are what is known so far. */
    @Transactional
    public long start(Viewer uploader, String name, Blob archive, @Nullable Duration timeLimit, List<String> warnings) {
        long id = jdbc.sql("""
                        insert into prepared_package (name, archive, time_limit_ms, warnings)
                        values (?, json_build_object('sha256', ?::text, 'size', ?::bigint), ?, ?) returning id""")
                .params(name, archive.sha256(), archive.size())
                .param(timeLimit == null ? null : timeLimit.toMillis())
                .param(warnings.toArray(String[]::new))
                .query(Long.class)
                .single();
        queue.enqueue(new Job(JOB_KIND, id, JobPriority.PRACTICE, uploader.id(), null));
        return id;
    }

    public PreparedPackage get(long id) {
        return jdbc.sql("select name, state, message, warnings from prepared_package where id = ?")
                .param(id)
                .query((row, _) -> new PreparedPackage(
                        id,
                        row.getString("name"),
                        PreparedPackage.State.valueOf(row.getString("state")),
                        row.getString("message"),
                        List.of((String[]) row.getArray("warnings").getArray())))
                .single();
    }

    /** Of one that is ready. Its blobs are stored. */
    public ProblemVersions.Draft draftOf(PreparedPackage ready) {
        return jdbc.sql("""
                        select draft ->> 'plan', draft ->> 'presentation', draft ->> 'materials',
                            array(select json_array_elements(draft -> 'solutions')::text)
                        from prepared_package where id = ?""")
                .param(ready.id())
                .query((row, _) -> ProblemVersions.Draft.fromJson(
                        row.getString(1),
                        row.getString(2),
                        List.of((String[]) row.getArray(4).getArray()),
                        row.getString(3)))
                .single();
    }

    /** Nothing if it has been forgotten. */
    Optional<Task> task(long id) {
        return jdbc.sql("""
                        select name, archive ->> 'sha256' as sha256, (archive ->> 'size')::bigint as size, time_limit_ms
                        from prepared_package where id = ?""")
                .param(id)
                .query((row, _) -> {
                    Long millis = row.getObject("time_limit_ms", Long.class);
                    return new Task(
                            row.getString("name"),
                            new Blob(row.getString("sha256"), row.getLong("size")),
                            millis == null ? null : Duration.ofMillis(millis));
                })
                .optional();
    }

    void update(long id, PreparedPackage.State state, String message) {
        jdbc.sql("update prepared_package set state = ?, message = ? where id = ?")
                .params(state.name(), PackageImports.storable(message), id)
                .update();
    }

    void ready(long id, ProblemVersions.Draft draft, String timeLimitBasis, List<String> warnings) {
        jdbc.sql(
                        "update prepared_package set state = 'READY', draft = ?::json, message = ?, warnings = warnings || ?::text[] where id = ?")
                .params(draft.toJson(), PackageImports.storable(timeLimitBasis))
                .param(warnings.stream().map(PackageImports::storable).toArray(String[]::new))
                .param(id)
                .update();
    }

    @Scheduled(initialDelay = 7, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void forgetOld() {
        jdbc.sql("delete from prepared_package where created_at < now() - interval '2 days'")
                .update();
    }
}
