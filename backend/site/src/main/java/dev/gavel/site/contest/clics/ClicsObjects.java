package dev.gavel.site.contest.clics;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** The API's objects, as the specification names their properties. What is null is left out, unless it is required. */
final class ClicsObjects {
    static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .changeDefaultPropertyInclusion(usual -> usual.withValueInclusion(Include.NON_NULL))
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    /** A member of a collection. */
    interface Item {
        String id();
    }

    record Information(String version, String versionUrl, Provider provider) {}

    record Provider(String name) {}

    record Access(List<String> capabilities, List<Offer> endpoints) {}

    record Offer(String type, List<String> properties) {}

    record Contest(
            String id,
            String name,
            String formalName,
            @JsonInclude(Include.ALWAYS) @Nullable String startTime,
            @Nullable String countdownPauseTime,
            String duration,
            @Nullable String scoreboardFreezeDuration,
            @Nullable String scoreboardThawTime,
            String scoreboardType,
            @Nullable Integer penaltyTime) {}

    @JsonInclude(Include.ALWAYS)
    record State(
            @Nullable String started,
            @Nullable String frozen,
            @Nullable String ended,
            @Nullable String thawed,
            @Nullable String finalized,
            @Nullable String endOfUpdates) {
        State with(@Nullable String newFinalized, @Nullable String newEnd) {
            return new State(started, frozen, ended, thawed, newFinalized, newEnd);
        }
    }

    record JudgementType(String id, String name, @Nullable Boolean penalty, boolean solved) implements Item {}

    record Language(String id, String name, boolean entryPointRequired, List<String> extensions) implements Item {}

    record Problem(
            String id,
            String label,
            String name,
            int ordinal,
            String rgb,
            String color,
            @Nullable BigDecimal timeLimit,
            int testDataCount,
            @Nullable BigDecimal maxScore)
            implements Item {}

    record Group(String id, @Nullable String icpcId, String name) implements Item {}

    record Organization(
            String id,
            @Nullable String icpcId,
            String name,
            @Nullable String formalName,
            @Nullable String country,
            @JsonInclude(Include.NON_EMPTY) List<Image> countryFlag,
            @JsonInclude(Include.NON_EMPTY) List<Image> logo)
            implements Item {}

    record Team(
            String id,
            @Nullable String icpcId,
            String label,
            String name,
            @Nullable String organizationId,
            List<String> groupIds,
            boolean hidden)
            implements Item {}

    record Account(
            String id,
            String username,
            @JsonInclude(Include.ALWAYS) @Nullable String type,
            @Nullable String teamId) implements Item {}

    record File(String href, String filename, String mime) {}

    record Image(String href, String filename, String mime, int width, int height) {}

    record Submission(
            String id,
            String languageId,
            String problemId,
            String teamId,
            String time,
            String contestTime,
            @JsonInclude(Include.ALWAYS) @Nullable String entryPoint,
            List<File> files)
            implements Item {}

    /** It has no type and no end while its tests run. */
    record Judgement(
            String id,
            String submissionId,
            @Nullable String judgementTypeId,
            @Nullable BigDecimal score,
            String startTime,
            String startContestTime,
            @Nullable String endTime,
            @Nullable String endContestTime,
            @Nullable BigDecimal maxRunTime)
            implements Item {}

    /** What the API calls a run: the result of one test. */
    record TestRun(
            String id,
            String judgementId,
            int ordinal,
            String judgementTypeId,
            String time,
            String contestTime,
            BigDecimal runTime)
            implements Item {}

    record Clarification(
            String id,
            @Nullable String fromTeamId,
            @Nullable String toTeamId,
            @Nullable String replyToId,
            @Nullable String problemId,
            String text,
            String time,
            String contestTime)
            implements Item {}

    record Award(String id, String citation, List<String> teamIds) implements Item {}

    record Scoreboard(String time, String contestTime, State state, List<Row> rows) {}

    record Row(int rank, String teamId, Score score, List<Cell> problems) {}

    record Score(
            @Nullable Integer numSolved,
            @Nullable Long totalTime,
            @Nullable BigDecimal score,
            @Nullable Long time) {}

    record Cell(
            String problemId,
            int numJudged,
            int numPending,
            @Nullable Boolean solved,
            @Nullable BigDecimal score,
            @Nullable Long time) {}

    private ClicsObjects() {}

    static String time(Instant moment) {
        return TIME.format(moment);
    }
}
