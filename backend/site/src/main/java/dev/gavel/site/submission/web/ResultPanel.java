package dev.gavel.site.submission.web;

import dev.gavel.grading.result.GroupResult;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.OutputDifference;
import dev.gavel.grading.result.ResultName;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.judge.JudgeRegistry.Availability;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.submission.JudgingStage;
import dev.gavel.site.submission.JuryResult;
import dev.gavel.site.submission.ResultFormatter;
import dev.gavel.site.submission.SentenceTranslator;
import dev.gavel.site.submission.Submission;
import dev.gavel.site.submission.VisibleJudging;
import dev.gavel.site.submission.WatchedJudging;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link VisibleJudging} in the words of the result panel, which are in the reader's language.
 *
 * @param testCount how many tests there are, run or not; 0 for a viewer who may not know of tests
 */
public record ResultPanel(WatchedJudging.Kind kind, VisibleJudging judging, int testCount, Availability availability) {
    /** Every event of progress repeats the strip, so a longer one waits for the verdict. */
    private static final int MOST_LIVE_MARKS = 200;

    /** One square of the strip of tests. */
    record Mark(String style, String label) {}

    public @Nullable Judgement judgement() {
        return judging.judgement();
    }

    public boolean trial() {
        return kind != WatchedJudging.Kind.SUBMISSION;
    }

    /** Of what counts: the jury's result, or else the judge's. Likewise {@link #verdict} and the scores. */
    public ResultName name() {
        return ResultName.of(verdict(), score(), maxScore());
    }

    public @Nullable Verdict verdict() {
        return counted(JuryResult::verdict, Judgement::verdict);
    }

    public @Nullable BigDecimal score() {
        return counted(JuryResult::score, Judgement::score);
    }

    public @Nullable BigDecimal maxScore() {
        return counted(JuryResult::maxScore, Judgement::maxScore);
    }

    /** Whether it has a time and a memory to show. Those of a failure say nothing of what the jury has accepted. */
    public boolean measured() {
        Judgement judgement = judgement();
        return judgement != null && !judgement.tests().isEmpty() && (name() != ResultName.AC || judgement.solved());
    }

    /** The submission with this result, which was read later than its row, so that the two agree. */
    Submission appliedTo(Submission row) {
        Judgement measured = measured() ? judgement() : null;
        return new Submission(
                row.id(),
                row.accountId(),
                row.username(),
                row.problemId(),
                row.slug(),
                row.title(),
                row.titles(),
                row.language(),
                row.submittedAt(),
                row.judgingId(),
                verdict(),
                name() == ResultName.AC,
                score(),
                maxScore(),
                measured == null ? null : measured.cpu(),
                measured == null ? null : measured.memory(),
                row.contestId(),
                row.listed(),
                row.privateSource(),
                judging.override() != null,
                row.erased());
    }

    public String headline() {
        if (verdict() == null) return activity();
        return switch (kind) {
            case SUBMISSION -> ResultFormatter.name(name());
            case SAMPLES ->
                verdict() == Verdict.AC ? Messages.text("result.samples-passed") : ResultFormatter.name(name());
            case OWN_INPUT -> verdict() == Verdict.AC ? Messages.text("result.finished") : ResultFormatter.name(name());
        };
    }

    /** The class that colours the headline. */
    public String style() {
        return name() == ResultName.PARTLY ? "partial" : name().id();
    }

    /** A sentence under the headline; may be empty. */
    public String note() {
        Judgement judgement = judgement();
        if (judging.override() != null) return overrideNote(judgement);
        if (judgement == null) return judging.stage() == JudgingStage.QUEUED ? delay() : "";
        if (judgement.verdict() == Verdict.JE) {
            return Messages.text(trial() ? "result.our-fault.run" : "result.our-fault.submission");
        }
        if (judgement.verdict() == Verdict.AC && kind == WatchedJudging.Kind.SAMPLES) {
            return Messages.text("result.run-counts-nothing");
        }
        return judgement
                .decidingTest()
                .filter(_ -> kind == WatchedJudging.Kind.SUBMISSION)
                .map(test -> SentenceTranslator.join(whereItFailed(test), explanation(test)))
                .orElse("");
    }

    private String whereItFailed(TestResult test) {
        String kindOfTest = test.sample() ? "sample" : test.secret() ? "secret" : "revealed";
        return name() == ResultName.PARTLY
                ? Messages.text(
                        "result.partly-on-test",
                        plain(test.number()),
                        plain(testCount),
                        kindOfTest,
                        ResultFormatter.name(test.verdict()))
                : Messages.text("result.on-test", plain(test.number()), plain(testCount), kindOfTest);
    }

    public String explanation(TestResult test) {
        return SentenceTranslator.explanation(test);
    }

    public String summary(OutputDifference difference) {
        return SentenceTranslator.summary(difference);
    }

    public String compilerMessages() {
        Judgement judgement = judgement();
        return judgement == null ? "" : SentenceTranslator.compilerMessages(judgement);
    }

    public List<Mark> marks() {
        if (trial() || (judgement() != null && judging.tests().isEmpty())) return List.of();
        if (judgement() == null && testCount > MOST_LIVE_MARKS) return List.of();
        Map<Integer, TestResult> run =
                judging.tests().stream().collect(Collectors.toMap(TestResult::number, Function.identity()));
        return IntStream.rangeClosed(1, testCount)
                .mapToObj(number -> mark(number, run.get(number)))
                .toList();
    }

    /** The tests that get a row: all of them, or where room is short the first that failed, if there is more to say. */
    public List<TestResult> rows(boolean brief) {
        if (judgement() == null) return List.of();
        if (!brief || trial()) return judging.tests();
        int unfolded = unfolded();
        return judging.tests().stream()
                .filter(test -> test.number() == unfolded)
                .toList();
    }

    /** The number of the test whose details are open at first, or 0. */
    public int unfolded() {
        return judging.tests().stream()
                .filter(test -> kind == WatchedJudging.Kind.OWN_INPUT
                        || (test.verdict() != Verdict.AC && test.details() != null))
                // A presentation error is the least of a program's troubles.
                .min(Comparator.comparing(test -> test.verdict() == Verdict.PE))
                .map(TestResult::number)
                .orElse(0);
    }

    /** Whether its row opens. */
    public boolean hasMore(TestResult test) {
        TestResult.Details details = test.details();
        if (kind == WatchedJudging.Kind.OWN_INPUT || !(test.explanation() + test.judgeMessage()).isEmpty()) return true;
        return details != null
                && (details.difference() != null
                        || details.dialogue() != null
                        || !(details.output().text() + details.stderr().text() + details.teamMessage()).isEmpty());
    }

    /** Without {@code secret} where it only adds up the groups below it. */
    public List<GroupResult> groups() {
        Judgement judgement = judgement();
        List<GroupResult> groups = judgement == null ? List.of() : judgement.groups();
        boolean subtasks = groups.stream().anyMatch(group -> group.name().startsWith("secret/"));
        return groups.stream()
                .filter(group -> !(subtasks && group.name().equals("secret")))
                .toList();
    }

    /** Only the two groups that every package has are not named by its author. */
    public String label(GroupResult group) {
        return switch (group.name()) {
            case "sample" -> Messages.text("result.group.sample");
            case "secret" -> Messages.text("result.group.secret");
            default -> group.name().replaceFirst("^secret/", "");
        };
    }

    public String label(TestResult test) {
        return switch (kind) {
            case SUBMISSION -> Messages.text("result.test", plain(test.number()));
            case SAMPLES -> Messages.text("result.sample", judging.tests().indexOf(test) + 1);
            case OWN_INPUT -> Messages.text("result.own-input");
        };
    }

    private <T> @Nullable T counted(
            Function<JuryResult, @Nullable T> ofJury, Function<Judgement, @Nullable T> ofJudge) {
        JuryResult override = judging.override();
        if (override != null) return ofJury.apply(override);
        Judgement judgement = judgement();
        return judgement == null ? null : ofJudge.apply(judgement);
    }

    private static String overrideNote(@Nullable Judgement judgement) {
        if (judgement == null) return Messages.text("result.overridden.unjudged");
        String judged = ResultFormatter.name(judgement.resultName());
        return judgement.score() == null
                ? Messages.text("result.overridden", judged)
                : Messages.text(
                        "result.overridden.scored",
                        judged,
                        ResultFormatter.score(judgement.score(), judgement.maxScore()));
    }

    private String activity() {
        if (judging.stage() == JudgingStage.BUILDING) return Messages.text("result.compiling");
        if (judging.stage() == JudgingStage.TESTING) {
            int last = judging.tests().isEmpty() ? 0 : judging.tests().getLast().number();
            return trial() || testCount == 0
                    ? Messages.text("result.running")
                    : Messages.text("result.running-test", plain(Math.min(last + 1, testCount)), plain(testCount));
        }
        return Messages.text(availability == Availability.GETTING_READY ? "result.getting-ready" : "result.queued");
    }

    private String delay() {
        return switch (availability) {
            case READY -> "";
            case GETTING_READY -> Messages.text("result.delay.getting-ready");
            case NO_JUDGE -> Messages.text("result.delay.no-judge");
            case NOT_INSTALLED -> Messages.text("result.delay.not-installed");
        };
    }

    /** A test's number names it, so its digits are not grouped. */
    private static String plain(int number) {
        return Integer.toString(number);
    }

    private Mark mark(int number, @Nullable TestResult test) {
        if (test == null)
            return new Mark(
                    "none",
                    Messages.text(judgement() == null ? "result.mark.waiting" : "result.mark.skipped", plain(number)));
        return new Mark(
                test.verdict().id(),
                Messages.text(
                        "result.mark",
                        plain(number),
                        ResultFormatter.name(test.verdict()),
                        ResultFormatter.time(test.cpu())));
    }
}
