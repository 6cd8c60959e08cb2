package dev.gavel.site.submission.web;

import dev.gavel.site.account.PersonalData;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.submission.ResultAudience;
import dev.gavel.site.submission.SubmissionAccess;
import dev.gavel.site.submission.SubmittedProgram;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A person's submissions and trials in their download, each result as the API would give it to them now. */
@Component
class SubmissionExport implements PersonalData {

    /** All that is told of a submission whose problem has been hidden from its submitter. */
    private record Sent(long id, String language, Instant submittedAt) {}

    private final JdbcClient jdbc;
    private final SubmissionAccess access;
    private final ResultReader results;

    SubmissionExport(JdbcClient jdbc, SubmissionAccess access, ResultReader results) {
        this.jdbc = jdbc;
        this.access = access;
        this.results = results;
    }

    @Override
    public void export(Archive archive) {
        for (Sent sent : list("select id, language, submitted_at from submission where account_id = ?", archive)) {
            String folder = "submissions/" + sent.id() + "/";
            archive.json(folder + "result.json", result(sent, archive.owner()));
            addFiles(archive, folder + "source/", "submission_source where submission_id = ?", sent.id());
        }
        // A script's preview holds someone else's source.
        for (Sent sent : list(
                "select id, language, created_at as submitted_at from trial where account_id = ? and report_script is null",
                archive)) {
            String folder = "runs/" + sent.id() + "/";
            archive.json(folder + "run.json", sent);
            addFiles(archive, folder + "source/", "trial where id = ?", sent.id());
            jdbc.sql("select input from trial where id = ? and input is not null")
                    .param(sent.id())
                    .query((row, _) -> row.getBytes(1))
                    .optional()
                    .ifPresent(input -> archive.file(folder + "input.txt", input));
        }
    }

    private List<Sent> list(String query, Archive archive) {
        return jdbc.sql(query + " order by id")
                .param(archive.owner().id())
                .query((row, _) ->
                        new Sent(row.getLong("id"), row.getString("language"), SqlTimes.instant(row, "submitted_at")))
                .list();
    }

    private Object result(Sent sent, Viewer owner) {
        try {
            SubmissionAccess.VisibleSubmission seen = access.submission(sent.id(), owner);
            // A download gets passed around, so even an author's holds nothing of the secret tests.
            ResultAudience audience =
                    seen.audience() == ResultAudience.STAFF ? ResultAudience.SUBMITTER : seen.audience();
            var own = new SubmissionAccess.VisibleSubmission(seen.submission(), audience, seen.inContest());
            return SubmissionJson.SubmissionDetails.of(seen.submission(), results.of(own.watch()));
        } catch (RefusedException _) {
            return sent;
        }
    }

    /** One program at a time, since submitted outputs can be large. The connection is back before they are sent. */
    private void addFiles(Archive archive, String folder, String row, long id) {
        jdbc.sql("select name, content from (select names, contents from " + row
                        + ") program, unnest(names, contents) file (name, content)")
                .param(id)
                .query((file, _) -> new SubmittedProgram.File(file.getString("name"), file.getBytes("content")))
                .list()
                .forEach(file -> archive.file(folder + file.name(), file.content()));
    }
}
