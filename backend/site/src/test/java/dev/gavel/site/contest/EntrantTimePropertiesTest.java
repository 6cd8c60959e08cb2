package dev.gavel.site.contest;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.scoreboard.Scoreboards;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.Problems;
import dev.gavel.standings.BoardCell;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.annotation.Autowired;

/**
 * Random days in a contest, on the real stores, against a model that keeps its own times. Every time is a whole hour and
 * the present is half past, so the speed of the test decides nothing.
 */
class EntrantTimePropertiesTest extends SiteTest {

    private static final int STEPS = 40;

    private static final class Person {
        final Account account;
        final boolean invited;
        Entrant entrant;
        Instant opened;
        Duration extra = Duration.ZERO;

        Person(Account account, boolean invited) {
            this.account = account;
            this.invited = invited;
        }
    }

    private static final class Sent {
        final Person by;
        final TestContests.Received received;
        final boolean enters;
        Instant at;
        Long id;

        Sent(Person by, TestContests.Received received, boolean enters, Instant at) {
            this.by = by;
            this.received = received;
            this.enters = enters;
            this.at = at;
        }
    }

    @Autowired
    private TestContests fixture;

    @Autowired
    private TestProblems problems;

    @Autowired
    private Problems archive;

    @Autowired
    private Contests contests;

    @Autowired
    private Entrants entrants;

    @Autowired
    private ResultsPublisher resultsPublisher;

    @Autowired
    private Scoreboards scoreboards;

    private final List<Person> people = new ArrayList<>();
    private final List<Sent> sent = new ArrayList<>();
    private final List<String> story = new ArrayList<>();
    private Random random;
    private Contest contest;
    private ContestSchedule times;
    private Problem hidden;
    private Problem open;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("gavel.test.seeds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRunCountsExactlyIfItCameInTimeAndNothingIsPublicWhileAnyoneCanCompete(int seed) {
        random = new Random(seed * 7919L);
        begin(seed % 3);
        for (int step = 0; step < STEPS; step++) {
            Person person = people.get(random.nextInt(people.size()));
            switch (random.nextInt(16)) {
                case 0, 1, 2, 3, 4 -> send(person);
                case 5 -> storeOne();
                case 6, 7, 8 -> passTime(1 + random.nextInt(3));
                case 9, 10 -> enterOrOpen(person);
                case 11, 12 -> setExtra(person, ofHours(random.nextInt(8)));
                case 13, 14 -> reschedule();
                default -> unfreeze();
            }
            check();
        }
        while (sent.stream().anyMatch(it -> it.id == null)) storeOne();
        passTime(200);
        unfreeze();
        check();
        await().pollInSameThread().until(() -> {
            resultsPublisher.catchUp();
            return archive.get(hidden.id()).published();
        });
        assertThat(counting())
                .allMatch(it -> fixture.listed(it.id) == contest.format().sharesResults());
    }

    private void begin(int kind) {
        Instant start = Instant.now().truncatedTo(ChronoUnit.SECONDS).minus(ofMinutes(30));
        times = ContestSchedule.of(start, ofHours(3 + random.nextInt(4)));
        times = switch (kind) {
            case 0 -> times.withFreeze(start.plus(ofHours(2)));
            case 1 -> times.withWindow(ofHours(2));
            default -> times.withDue(start.plus(ofHours(2)));
        };
        var policy = new ContestPolicy(
                ContestPolicy.Admission.ANYONE, "", true, ContestPolicy.OPEN.feedback(), List.of(), false, true, false);
        contest = fixture.create(
                account(Role.AUTHOR),
                times,
                ContestScoring.of(kind == 2 ? ContestFormat.HOMEWORK : ContestFormat.ICPC),
                policy,
                1);
        hidden = archive.get(fixture.problem(contest, "A").problemId());
        open = problems.publish(TestProblems.files());
        fixture.add(contest, open);
        for (int i = 0; i < 3; i++) people.add(new Person(account(Role.USER), i == 1));
        fixture.invite(contest, people.get(1).account);
        enterOrOpen(people.getFirst());
    }

    private void send(Person person) {
        Instant now = now();
        boolean enters = person.entrant == null
                && person.invited
                && times.window() == null
                && !now.isBefore(times.start())
                && now.isBefore(times.end());
        boolean named = random.nextBoolean();
        Problem problem = named && random.nextBoolean() ? archive.get(hidden.id()) : open;
        boolean counts = enters || inTime(person, now);
        tell(person, named ? "sends in the contest" : "sends in the archive");
        try {
            var received = fixture.receive(person.account, problem, named ? contest : null, now);
            assertThat(received.placement().note().startsWith("This counts for problem"))
                    .as("%s", story)
                    .isEqualTo(counts);
            sent.add(new Sent(person, received, enters, now));
        } catch (RefusedException e) {
            assertThat(counts).as("%s: %s", story, e).isFalse();
        }
        if (random.nextInt(3) > 0) storeOne();
    }

    /** In any order, and after any changes. */
    private void storeOne() {
        List<Sent> waiting = sent.stream().filter(it -> it.id == null).toList();
        if (waiting.isEmpty()) return;
        Sent one = waiting.get(random.nextInt(waiting.size()));
        tell(one.by, "has one stored");
        one.id = fixture.store(one.received, one.at, Verdict.WA);
        if (one.enters)
            one.by.entrant =
                    entrants.ofAccount(contest.id(), one.by.account.id()).orElseThrow();
    }

    private void passTime(int hours) {
        story.add(hours + " h pass");
        Duration by = ofHours(hours);
        fixture.shift(contest, -by.toSeconds());
        times = times.movedTo(times.start().minus(by));
        for (Person person : people) if (person.opened != null) person.opened = person.opened.minus(by);
        for (Sent one : sent) {
            one.at = one.at.minus(by);
            db.sql("update submission set submitted_at = ? where id = ?")
                    .param(SqlTimes.time(one.at))
                    .param(one.id)
                    .update();
        }
    }

    private void enterOrOpen(Person person) {
        if (person.entrant == null) {
            tell(person, "is entered");
            person.entrant = fixture.enter(contest, person.account);
        }
        if (times.window() == null || person.opened != null || random.nextInt(4) == 0) return;
        Instant now = now();
        boolean may = !now.isBefore(times.start()) && now.isBefore(end(person));
        tell(person, "opens a window");
        assertThat(signedIn(person.account)
                        .post(contest.path() + "/start", Map.of())
                        .status())
                .as("%s", story)
                .isEqualTo(may ? 302 : 409);
        if (may)
            person.opened = entrants.find(contest.id(), person.entrant.id())
                    .orElseThrow()
                    .startedAt();
    }

    private void setExtra(Person person, Duration extra) {
        if (person.entrant == null) return;
        tell(person, "gets " + extra);
        Duration old = person.extra;
        change(() -> person.extra = extra, () -> person.extra = old, () -> entrants.setExtra(person.entrant, extra));
    }

    private void reschedule() {
        ContestSchedule old = times;
        Duration by = ofHours(random.nextInt(-3, 5));
        Instant end = old.end().plus(by);
        Instant start = old.start().plus(by);
        ContestSchedule next = switch (random.nextInt(5)) {
            case 0 -> old.movedTo(start);
            case 1 -> old.extendedBy(by.abs(), now());
            case 2 -> start.isBefore(old.end()) ? between(start, old.end()) : old;
            case 3 -> old.window() != null ? old.withWindow(ofHours(1 + random.nextInt(4))) : old;
            default -> end.isAfter(old.start()) ? between(old.start(), end) : old;
        };
        story.add("times become " + next);
        change(() -> times = next, () -> times = old, () -> contests.reschedule(contest, _ -> next));
        if (now().isBefore(times.start())) people.forEach(person -> person.opened = null);
    }

    private ContestSchedule between(Instant start, Instant end) {
        Instant freeze = times.freeze();
        Instant due = times.due();
        return new ContestSchedule(
                start,
                end,
                times.zone(),
                freeze != null && freeze.isAfter(end) ? end : freeze,
                times.window(),
                due != null && due.isAfter(end) ? end : due);
    }

    /** A change that loses a run is refused. So is one that makes it late or lifts its freeze, which the model leaves be. */
    private void change(Runnable inModel, Runnable undo, Runnable really) {
        List<Sent> before = counting();
        inModel.run();
        boolean loses = !counting().containsAll(before);
        try {
            really.run();
            assertThat(loses).as("%s", story).isFalse();
        } catch (RefusedException e) {
            story.add("refused");
            if (!loses) assertThat(e.getMessage()).as("%s", story).containsAnyOf("deadline", "freeze", "start");
            undo.run();
        }
    }

    private void unfreeze() {
        story.add("unfreeze");
        if (anyoneCanCompete()) {
            assertThatThrownBy(() -> contests.setUnfrozen(contest, true))
                    .as("%s", story)
                    .hasMessageContaining("over for everyone");
        } else if (contests.get(contest.id()).phase(now()) == Contest.Phase.OVER) {
            contests.setUnfrozen(contest, true);
        }
    }

    private void check() {
        resultsPublisher.catchUp();
        var board = scoreboards.full(contest);
        for (Person person : people) {
            if (person.entrant == null) continue;
            int attempts = board.row(person.entrant.id()).orElseThrow().cells().stream()
                    .mapToInt(BoardCell::attempts)
                    .sum();
            assertThat(attempts)
                    .as("%s", story)
                    .isEqualTo(counting().stream().filter(it -> it.by == person).count());
        }
        if (!anyoneCanCompete()) return;
        assertThat(contests.get(contest.id()).unfrozenAt()).as("%s", story).isNull();
        assertThat(archive.get(hidden.id()).published()).as("%s", story).isFalse();
        assertThat(db.sql("select count(*) from submission where listed and (contest_id = ? or id = any(?))")
                        .params(
                                contest.id(),
                                counting().stream().mapToLong(it -> it.id).toArray())
                        .query(Long.class)
                        .single())
                .as("%s", story)
                .isZero();
    }

    private List<Sent> counting() {
        return sent.stream().filter(it -> it.id != null && inTime(it.by, it.at)).toList();
    }

    private boolean anyoneCanCompete() {
        return now().isBefore(times.end())
                || people.stream().anyMatch(it -> it.entrant != null && now().isBefore(end(it)));
    }

    private boolean inTime(Person person, Instant at) {
        if (person.entrant == null || at.isBefore(times.start()) || !at.isBefore(end(person))) return false;
        return times.window() == null || (person.opened != null && !at.isBefore(person.opened));
    }

    private Instant end(Person person) {
        Instant end = times.end();
        if (person.opened != null) {
            Instant from = Stream.of(person.opened, times.start())
                    .max(Instant::compareTo)
                    .orElseThrow();
            end = Stream.of(end, from.plus(times.window()))
                    .min(Instant::compareTo)
                    .orElseThrow();
        }
        return end.plus(person.extra);
    }

    private void tell(Person person, String what) {
        story.add("#" + people.indexOf(person) + " " + what);
    }

    private static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.MICROS);
    }
}
