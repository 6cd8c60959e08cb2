package dev.gavel.site.contest;

import static dev.gavel.site.contest.ContestFormat.Setting.COUNTEREXAMPLES;
import static dev.gavel.site.contest.ContestFormat.Setting.DEADLINE;
import static dev.gavel.site.contest.ContestFormat.Setting.FREEZE;
import static dev.gavel.site.contest.ContestFormat.Setting.LATE_PERCENT;
import static dev.gavel.site.contest.ContestFormat.Setting.PENALTY;
import static dev.gavel.site.contest.ContestFormat.Setting.RATED;
import static dev.gavel.site.contest.ContestFormat.Setting.WINDOW;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.submission.FeedbackLevel;
import dev.gavel.standings.RankingRules;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A way to hold a contest, with all that follows from it. Other code, templates and SQL ask a format these questions,
 * and never which format it is. The names are stored.
 */
public enum ContestFormat {
    ICPC(FeedbackLevel.VERDICT) {
        @Override
        public Set<Setting> settings() {
            return Set.of(PENALTY, FREEZE, WINDOW, RATED);
        }

        @Override
        RankingRules rules(ContestScoring scoring) {
            return new RankingRules.Icpc(scoring.penaltyMinutes());
        }

        @Override
        String explain(ContestScoring scoring) {
            return Messages.text("contest.format-rules.icpc", scoring.penaltyMinutes());
        }
    },

    IOI(FeedbackLevel.GROUPS) {
        @Override
        RankingRules rules(ContestScoring scoring) {
            return new RankingRules.Ioi();
        }
    },

    BEST(FeedbackLevel.GROUPS) {
        @Override
        RankingRules rules(ContestScoring scoring) {
            return new RankingRules.Best();
        }
    },

    HOMEWORK(FeedbackLevel.FULL) {
        @Override
        public Set<Setting> settings() {
            return Set.of(LATE_PERCENT, DEADLINE, COUNTEREXAMPLES);
        }

        @Override
        RankingRules rules(ContestScoring scoring) {
            return new RankingRules.Homework(scoring.latePercent());
        }

        @Override
        String explain(ContestScoring scoring) {
            return Messages.text("contest.format-rules.homework", scoring.latePercent());
        }

        @Override
        public boolean sharesResults() {
            return false;
        }

        @Override
        public boolean againstTheClock() {
            return false;
        }

        @Override
        public String boardName() {
            return Messages.text("contest.grades");
        }

        @Override
        public String endName() {
            return Messages.text("contest.facts.cut-off");
        }
    };

    /** The settings that only some formats have. A contest's form shows and reads those of its format. */
    public enum Setting {
        PENALTY,
        LATE_PERCENT,
        DEADLINE,
        FREEZE,
        WINDOW,
        RATED,
        COUNTEREXAMPLES
    }

    private final FeedbackLevel usualFeedback;

    ContestFormat(FeedbackLevel usualFeedback) {
        this.usualFeedback = usualFeedback;
    }

    /** Those that {@link #sharesResults}, for queries. */
    public static List<ContestFormat> sharingResults() {
        return Arrays.stream(values()).filter(ContestFormat::sharesResults).toList();
    }

    public String label() {
        return Messages.text("contest.format." + name().toLowerCase(Locale.ROOT));
    }

    /** Its rules in a sentence, for whoever chooses a format. */
    public String summary() {
        return Messages.text("contest.format-summary." + name().toLowerCase(Locale.ROOT));
    }

    /** What a new contest tells its entrants. Each test's time and memory would let them read the secret tests out. */
    public FeedbackLevel usualFeedback() {
        return usualFeedback;
    }

    public Set<Setting> settings() {
        return Set.of(FREEZE, WINDOW, RATED);
    }

    public boolean has(Setting setting) {
        return settings().contains(setting);
    }

    abstract RankingRules rules(ContestScoring scoring);

    /** Its rules with one contest's numbers, for the entrants. */
    String explain(ContestScoring scoring) {
        return summary();
    }

    /** Whether results are points, whatever a contest's numbers are. */
    public boolean byPoints() {
        return rules(ContestScoring.of(this)).byPoints();
    }

    /**
     * Whether anyone but the jury sees another entrant's results. If not, there is no public board to replay, project or
     * rate, and the contest is not advertised.
     */
    public boolean sharesResults() {
        return true;
    }

    /** Whether entrants work in one sitting. They are then shown how their time passes, and are judged first. */
    public boolean againstTheClock() {
        return true;
    }

    public String boardName() {
        return Messages.text("contest.scoreboard");
    }

    /** What pages call the moment after which nothing counts. */
    public String endName() {
        return Messages.text("contest.facts.end");
    }
}
