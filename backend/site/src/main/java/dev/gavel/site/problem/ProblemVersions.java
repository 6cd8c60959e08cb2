package dev.gavel.site.problem;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gavel.blob.Blob;
import dev.gavel.counterexample.ProblemToSearch;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Source;
import dev.gavel.packaging.AuthoringMaterials;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The stored versions. They never change, so those in use are kept in memory. */
@Component
public class ProblemVersions {
    /** What a new version is made of. Its blobs are stored already. */
    public record Draft(
            TestPlan plan,
            ProblemPresentation presentation,
            List<JurySolution> solutions,
            AuthoringMaterials materials) {
        public Draft withPlan(TestPlan changed) {
            return new Draft(changed, presentation, solutions, materials);
        }

        /** For one that waits to become a version. */
        public String toJson() {
            return "{\"plan\":%s,\"presentation\":%s,\"solutions\":%s,\"materials\":%s}"
                    .formatted(
                            plan.toJson(),
                            JSON.writeValueAsString(presentation),
                            solutionsJson(),
                            JSON.writeValueAsString(materials));
        }

        /** Takes the four members of what {@link #toJson} wrote. */
        public static Draft fromJson(String plan, String presentation, List<String> solutions, String materials) {
            return new Draft(
                    TestPlan.fromJson(plan),
                    JSON.readValue(presentation, ProblemPresentation.class),
                    solutions.stream().map(JurySolution::fromJson).toList(),
                    JSON.readValue(materials, AuthoringMaterials.class));
        }

        private String solutionsJson() {
            return solutions.stream().map(JurySolution::toJson).collect(Collectors.joining(",", "[", "]"));
        }

        public ProblemToSearch toSearch() {
            return new ProblemToSearch(plan, solutions, materials);
        }

        /** All the files that it names. */
        public Set<Blob> blobs() {
            Set<Blob> blobs = new LinkedHashSet<>(plan.blobs());
            presentation.blobs().forEach(blobs::add);
            solutions.forEach(solution -> blobs.addAll(solution.source().files().blobs()));
            materials.blobs().forEach(blobs::add);
            return blobs;
        }
    }

    /** @param arguments the validators', for each test */
    private record InputJury(
            Set<Source> accepted, List<InputValidator> validators, List<Map<String, List<String>>> arguments) {
        static InputJury of(Draft draft) {
            return new InputJury(
                    draft.toSearch().accepted().stream()
                            .map(JurySolution::source)
                            .collect(Collectors.toSet()),
                    draft.materials().inputValidators(),
                    draft.plan().tests().stream()
                            .map(test -> draft.materials().noteOn(test).validatorArguments())
                            .toList());
        }
    }

    private record Cached(ProblemVersion version, int jsonLength) {}

    private static final int CACHED_JSON_LENGTH = 16 << 20;

    // Not the site's mapper: how the API is configured must not change what is stored.
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private final JdbcClient jdbc;
    private final Clock clock;
    private final LoadingCache<Long, Cached> cache = Caffeine.newBuilder()
            .maximumWeight(CACHED_JSON_LENGTH)
            .<Long, Cached>weigher((_, cached) -> cached.jsonLength())
            .build(this::load);

    ProblemVersions(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    public ProblemVersion get(long id) {
        return cache.get(id).version();
    }

    public ProblemVersion currentOf(Problem problem) {
        return get(problem.versionId());
    }

    /** Whether two versions have the same tests, checker and limits. */
    public boolean sameJudging(long id, long otherId) {
        return id == otherId || get(id).plan().equals(get(otherId).plan());
    }

    /** Whether a failing input of one is proved for the other: they also have the same validators and right answers. */
    public boolean sameProofOfInputs(long id, long otherId) {
        return id == otherId
                || (sameJudging(id, otherId)
                        && InputJury.of(draftOf(get(id))).equals(InputJury.of(draftOf(get(otherId)))));
    }

    /** What the current version was made of. */
    public Draft draftOf(Problem problem) {
        return draftOf(currentOf(problem));
    }

    public Draft draftOf(ProblemVersion version) {
        List<JurySolution> solutions = jdbc.sql(
                        "select json_array_elements(solutions)::text from problem_version where id = ?")
                .param(version.id())
                .query((row, _) -> JurySolution.fromJson(row.getString(1)))
                .list();
        return new Draft(version.plan(), version.presentation(), solutions, materialsOf(version));
    }

    /** For the problem's authors only. */
    public AuthoringMaterials materialsOf(ProblemVersion version) {
        return jdbc.sql("select materials from problem_version where id = ? and materials is not null")
                .param(version.id())
                .query((row, _) -> JSON.readValue(row.getString(1), AuthoringMaterials.class))
                .optional()
                .orElse(AuthoringMaterials.NONE);
    }

    /** A problem and its version name each other, so the id is drawn before either is written. */
    long nextId() {
        return jdbc.sql("select nextval('problem_version_id_seq')")
                .query(Long.class)
                .single();
    }

    /** Stores the version that the problem already names. */
    void addCurrent(Problem problem, @Nullable Long authorId, Draft draft) {
        jdbc.sql("""
                        insert into problem_version
                            (id, problem_id, number, plan, presentation, solutions, materials, created_by, created_at)
                        select :id, :problem, coalesce(max(number), 0) + 1,
                            :plan::json, :presentation::json, :solutions::json, :materials::json, :author::bigint, :now
                        from problem_version where problem_id = :problem""")
                .param("id", problem.versionId())
                .param("problem", problem.id())
                .param("plan", draft.plan().toJson())
                .param("presentation", JSON.writeValueAsString(draft.presentation()))
                .param("solutions", draft.solutionsJson())
                .param("materials", JSON.writeValueAsString(draft.materials()))
                .param("author", authorId)
                .param("now", OffsetDateTime.now(clock))
                .update();
    }

    private Cached load(long id) {
        return jdbc.sql("select problem_id, number, plan, presentation from problem_version where id = ?")
                .param(id)
                .query((row, _) -> {
                    String plan = row.getString("plan");
                    String presentation = row.getString("presentation");
                    ProblemVersion version = new ProblemVersion(
                            id,
                            row.getLong("problem_id"),
                            row.getInt("number"),
                            TestPlan.fromJson(plan),
                            JSON.readValue(presentation, ProblemPresentation.class));
                    return new Cached(version, plan.length() + presentation.length());
                })
                .single();
    }
}
