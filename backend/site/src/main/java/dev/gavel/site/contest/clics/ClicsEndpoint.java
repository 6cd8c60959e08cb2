package dev.gavel.site.contest.clics;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.PropertyNamingStrategies;

/** The types of the feed's events. An object refers only to those of earlier types. */
enum ClicsEndpoint {
    CONTEST(ClicsObjects.Contest.class, EarlierEvents.KEPT),
    JUDGEMENT_TYPES(ClicsObjects.JudgementType.class, EarlierEvents.KEPT),
    LANGUAGES(ClicsObjects.Language.class, EarlierEvents.KEPT),
    PROBLEMS(ClicsObjects.Problem.class, EarlierEvents.KEPT_UNTIL_DELETED),
    GROUPS(ClicsObjects.Group.class, EarlierEvents.KEPT),
    ORGANIZATIONS(ClicsObjects.Organization.class, EarlierEvents.KEPT),
    TEAMS(ClicsObjects.Team.class, EarlierEvents.KEPT_UNTIL_DELETED),
    ACCOUNTS(ClicsObjects.Account.class, EarlierEvents.ERASED),
    SUBMISSIONS(ClicsObjects.Submission.class, EarlierEvents.ERASED),
    JUDGEMENTS(ClicsObjects.Judgement.class, EarlierEvents.ERASED),
    RUNS(ClicsObjects.TestRun.class, EarlierEvents.ERASED),
    CLARIFICATIONS(ClicsObjects.Clarification.class, EarlierEvents.ERASED),
    AWARDS(ClicsObjects.Award.class, EarlierEvents.ERASED),
    STATE(ClicsObjects.State.class, EarlierEvents.KEPT);

    /**
     * What becomes of an object's earlier events. They are kept so that it comes before those that refer to it, and
     * erased so that a new reader does not get what the jury has taken back. An object whose events are erased moves to
     * the end of the log when it changes, and those that refer to it must follow it there.
     */
    enum EarlierEvents {
        KEPT,
        KEPT_UNTIL_DELETED,
        ERASED
    }

    private final Class<? extends Record> shape;
    private final EarlierEvents earlierEvents;

    ClicsEndpoint(Class<? extends Record> shape, EarlierEvents earlierEvents) {
        this.shape = shape;
        this.earlierEvents = earlierEvents;
    }

    static ClicsEndpoint of(String type) {
        return valueOf(type.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    static List<String> propertiesOf(Class<? extends Record> shape) {
        return Stream.of(shape.getRecordComponents())
                .map(part -> PropertyNamingStrategies.SNAKE_CASE.nameForField(null, null, part.getName()))
                .toList();
    }

    String type() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    List<String> properties() {
        return propertiesOf(shape);
    }

    EarlierEvents earlierEvents() {
        return earlierEvents;
    }
}
