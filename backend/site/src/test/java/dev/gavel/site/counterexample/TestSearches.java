package dev.gavel.site.counterexample;

import dev.gavel.blob.BlobStore;
import dev.gavel.counterexample.Counterexample;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.problem.Problems;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stores searches that have found something, with no judge; autowire it. */
@Component
public class TestSearches {
    public static final String JUDGE_MESSAGE = "for the jury alone";
    public static final String REMARK = "a remark to staff";
    public static final String LIKE_TEST = "secret/1";

    @Autowired
    private JdbcClient db;

    @Autowired
    private StoredSearches searches;

    @Autowired
    private Problems problems;

    @Autowired
    private BlobStore blobs;

    /** The package of {@link TestProblems#files}, with a model solution, and turned on for solvers. */
    public static Map<String, String> files() {
        Map<String, String> files = TestProblems.files();
        files.put("gavel.yaml", "counterexamples: {max_bytes: 20}");
        files.put("submissions/accepted/sum.c", inC("a + b"));
        return files;
    }

    /** A program that prints this expression of the two integers. */
    public static String inC(String expression) {
        return "#include <stdio.h>\nint main() { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", "
                + expression + "); }\n";
    }

    /** As if the submitter had pressed the button. Returns the id of the program's row. */
    public long found(long submission, SearchPurpose purpose, String input) {
        return store(submission, purpose, input, true);
    }

    /** Likewise, but the search is still running, and this is its best so far. */
    public long shrinking(long submission, SearchPurpose purpose, String input) {
        return store(submission, purpose, input, false);
    }

    private long store(long submission, SearchPurpose purpose, String input, boolean done) {
        StoredSearch search = waiting(submission, purpose);
        SearchedProgram program = searches.programsOf(search).getFirst();
        var result = new TestResult(1, LIKE_TEST, true, Verdict.WA, Duration.ZERO, 0, null, "", null, JUDGE_MESSAGE);
        var found = FoundInput.store(
                new Counterexample(blobs.put(input), blobs.put("7\n"), blobs.put("8\n"), result, false, LIKE_TEST),
                purpose,
                blobs,
                blobs);
        searches.store(
                search,
                new SearchedProgram(
                        program.id(),
                        program.program(),
                        done ? SearchedProgram.Outcome.FOUND : null,
                        5,
                        100,
                        found,
                        List.of(REMARK)));
        searches.advance(search, done ? StoredSearch.State.DONE : StoredSearch.State.RUNNING);
        return program.id();
    }

    /** It has no job, and so waits for ever. */
    public StoredSearch waiting(long submission, SearchPurpose purpose) {
        Map<String, Object> row = db.sql("select * from submission where id = ?")
                .param(submission)
                .query()
                .singleRow();
        long id = searches.add(
                purpose,
                (Long) row.get("account_id"),
                problems.get((Long) row.get("problem_id")),
                purpose == SearchPurpose.WEAK_TESTS ? null : submission,
                List.of(new ProgramToSearch(submission, null, null)));
        return searches.find(id).orElseThrow();
    }
}
