package dev.gavel.site.authoring.imports;

import dev.gavel.blob.Blob;
import dev.gavel.packaging.imports.Packages;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.judge.Job;
import dev.gavel.site.judge.JobPriority;
import dev.gavel.site.judge.JobQueue;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The stored imports. An author sees their own and an admin all. */
@Component
public class PackageImports {
    public static final String JOB_KIND = "import";

    private static final String SELECT = """
            select i.*, a.username, v.number from problem_import i
            left join account a on a.id = i.account_id
            left join problem_version v on v.id = i.version_id
            """;

    private final JdbcClient jdbc;
    private final JobQueue queue;
    private final Clock clock;

    PackageImports(JdbcClient jdbc, JobQueue queue, Clock clock) {
        this.jdbc = jdbc;
        this.queue = queue;
        this.clock = clock;
    }

    @Transactional
    long start(@Nullable Long accountId, String fileName, Blob archive, PackageImport.Target target) {
        long id = jdbc.sql("""
                        insert into problem_import
                            (account_id, file_name, archive_sha256, archive_size, slug, replace, publish, created_at)
                        values (?, ?, ?, ?, ?, ?, ?, ?) returning id""")
                .param(accountId)
                .params(fileName, archive.sha256(), archive.size())
                .param(target.slug())
                .params(target.replace(), target.publish(), OffsetDateTime.now(clock))
                .query(Long.class)
                .single();
        queue.enqueue(new Job(JOB_KIND, id, JobPriority.PRACTICE, accountId, null));
        return id;
    }

    /** Queues each package of a collection. Call it in a transaction. */
    void split(PackageImport whole, Packages.Contents contents) {
        for (String member : contents.members()) {
            long id = start(
                    whole.accountId(), member.substring(member.lastIndexOf('/') + 1), whole.archive(), whole.target());
            jdbc.sql("update problem_import set parent_id = ?, member = ? where id = ?")
                    .params(whole.id(), member, id)
                    .update();
        }
        jdbc.sql("update problem_import set state = 'SPLIT', message = '', warnings = ? where id = ?")
                .params(contents.warnings().toArray(String[]::new), whole.id())
                .update();
    }

    public List<PackageImport> partsOf(PackageImport whole) {
        if (whole.state() != PackageImport.State.SPLIT) return List.of();
        return jdbc.sql(SELECT + "where i.parent_id = ? order by i.id")
                .param(whole.id())
                .query(PackageImports::read)
                .list();
    }

    /** Whether another package of the same upload has become the problem of this slug. */
    boolean siblingBecame(PackageImport upload, String slug) {
        return upload.parentId() != null
                && jdbc.sql(
                                "select exists (select from problem_import where parent_id = ? and slug = ? and state = 'IMPORTED')")
                        .params(upload.parentId(), slug)
                        .query(Boolean.class)
                        .single();
    }

    /** Tries a package whose slug was taken once more. A second press of the button does nothing. */
    @Transactional
    void restart(PackageImport taken, String slug, boolean replace) {
        int changed = jdbc.sql("""
                        update problem_import set state = 'WAITING', message = '', slug = ?, replace = ?
                        where id = ? and state = 'SLUG_TAKEN'""").params(slug, replace, taken.id()).update();
        if (changed > 0) queue.enqueue(new Job(JOB_KIND, taken.id(), JobPriority.PRACTICE, taken.accountId(), null));
    }

    public PackageImport get(long id) {
        return jdbc.sql(SELECT + "where i.id = ?")
                .param(id)
                .query(PackageImports::read)
                .single();
    }

    public PackageImport visible(long id, Viewer viewer) {
        return jdbc.sql(SELECT + "where i.id = ? and (? or i.account_id = ?)")
                .params(id, viewer.isAdmin(), viewer.id())
                .query(PackageImports::read)
                .optional()
                .orElseThrow(() -> RefusedException.notFound("There is no such import."));
    }

    /** The newest first. */
    public Paged<PackageImport> list(Viewer viewer, Paging paging) {
        return paging.ofUncounted(jdbc.sql(SELECT + "where ? or i.account_id = ? order by i.id desc limit ? offset ?")
                .params(viewer.isAdmin(), viewer.id(), paging.size() + 1, paging.offset())
                .query(PackageImports::read)
                .list());
    }

    void update(long id, PackageImport.State state, String message) {
        jdbc.sql("update problem_import set state = ?, message = ? where id = ?")
                .params(state.name(), storable(message), id)
                .update();
    }

    void slugTaken(PackageImport upload, String slug) {
        String owner = siblingBecame(upload, slug) ? "another package of this upload." : "a problem that is not yours.";
        jdbc.sql("update problem_import set state = 'SLUG_TAKEN', slug = ?, message = ? where id = ?")
                .params(slug, "The short name “" + slug + "” belongs to " + owner, upload.id())
                .update();
    }

    void imported(long id, Problem problem, String note, List<String> warnings) {
        jdbc.sql("""
                        update problem_import set state = 'IMPORTED', message = ?, slug = ?, version_id = ?, warnings = ?
                        where id = ?""")
                .params(
                        storable(note),
                        problem.slug(),
                        problem.versionId(),
                        warnings.stream().map(PackageImports::storable).toArray(String[]::new),
                        id)
                .update();
    }

    /** Messages quote packages, and Postgres refuses a NUL in text. */
    static String storable(String text) {
        return text.replace('\0', '␀');
    }

    private static PackageImport read(ResultSet row, int index) throws SQLException {
        return new PackageImport(
                row.getLong("id"),
                row.getObject("account_id", Long.class),
                row.getString("username"),
                row.getString("file_name"),
                new Blob(row.getString("archive_sha256"), row.getLong("archive_size")),
                row.getObject("parent_id", Long.class),
                row.getString("member"),
                new PackageImport.Target(row.getString("slug"), row.getBoolean("replace"), row.getBoolean("publish")),
                PackageImport.State.valueOf(row.getString("state")),
                row.getString("message"),
                List.of((String[]) row.getArray("warnings").getArray()),
                row.getObject("number", Integer.class),
                row.getObject("created_at", OffsetDateTime.class).toInstant());
    }
}
