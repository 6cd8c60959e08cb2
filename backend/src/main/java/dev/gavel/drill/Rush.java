package dev.gavel.drill;

import dev.gavel.bench.Figure;
import dev.gavel.bench.Load;
import dev.gavel.sandbox.Sandboxes;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A hall of signed-in contestants, each with the scoreboard and the contest's page open. One more floods the queue; then
 * all the others submit within seconds, and each follows their submission to its verdict.
 */
public final class Rush {
    /** What became of one contestant's submission. It is acknowledged once the site has answered its POST. */
    private record Sent(long id, Instant posted, Instant acknowledged, String verdict) {}

    private static final int CONTESTANTS = 1000;
    private static final Duration WITHIN = Duration.ofSeconds(10);
    private static final int FLOOD = 500;
    private static final int SLOTS = Runtime.getRuntime().availableProcessors();
    private static final Sums PROBLEM = new Sums("sums", 10);
    private static final Pattern OWN_ROW = Pattern.compile("\"pinned\":\"(?:[^\"\\\\]++|\\\\.)*+\"");

    private final Rig rig;
    private final Hall hall;

    private Rush(Rig rig) throws IOException {
        this.rig = rig;
        this.hall = Hall.open(rig, CONTESTANTS + 1, List.of(PROBLEM));
    }

    public static List<Figure> measure(Sandboxes sandboxes) throws IOException {
        try (Rig rig = new Rig(sandboxes.runtime(), Set.of("c"))) {
            rig.start("both", SLOTS, rig.ownCache());
            rig.awaitReady(1);
            return new Rush(rig).run();
        }
    }

    private List<Figure> run() throws IOException {
        List<String> cookies = Crowd.each(CONTESTANTS, Load.CONNECTIONS, this::signIn);
        List<LivePage> pages = Crowd.each(2 * CONTESTANTS, Load.CONNECTIONS, n -> open(cookies.get(n / 2), n % 2 == 0));
        rig.atEnd(() -> pages.forEach(LivePage::close));

        Client flooder = hall.contestants().getLast();
        Crowd.each(FLOOD, Load.CONNECTIONS, _ -> flooder.submit(PROBLEM.solution()));
        long flood = rig.count("job");
        Instant start = Instant.now();
        List<Sent> sent = Crowd.each(CONTESTANTS, CONTESTANTS, n -> send(n, start)).stream()
                .flatMap(Optional::stream)
                .toList();
        Duration took = Duration.between(start, Instant.now());
        Patience.until("the flood's verdicts", () -> rig.count("job where state <> 'SET_ASIDE'") == 0);

        long errors = CONTESTANTS
                - sent.size()
                + pages.stream().filter(LivePage::failed).count();
        long lost = Math.abs(CONTESTANTS + FLOOD - rig.count("submission where verdict = 'AC'"))
                + sent.stream().filter(it -> !it.verdict().equals("AC")).count();
        long stale = pages.stream().filter(page -> !page.satisfied()).count();
        return List.of(
                Figure.none(account(sent, took), errors, "requests or streams failed"),
                Figure.none("Submissions without their verdict", lost, "lost"),
                Figure.none("Open pages that never showed what they should, such as one's own solve", stale, "stale"),
                // Those already running, and one each from the turn being served and the newcomer's own.
                new Figure(
                        "With %d of one user's submissions in the queue: the most of them that any other waited for"
                                .formatted(flood),
                        (double) overtaken(sent),
                        "of them",
                        Figure.Bound.AT_MOST,
                        SLOTS + 2));
    }

    private String signIn(int contestant) throws IOException {
        try {
            return new Load(rig.address(), "")
                    .signedIn(Hall.username(contestant), rig.password())
                    .cookies();
        } catch (InterruptedException e) {
            throw new InterruptedIOException(e.toString());
        }
    }

    private LivePage open(String cookies, boolean board) throws IOException {
        var stream = new Load(rig.address().resolve(Hall.PATH + (board ? "/scoreboard/events" : "/events")), cookies);
        return new LivePage(stream, board ? Rush::showsOwnSolve : line -> line.equals("event: countdown"));
    }

    private static boolean showsOwnSolve(String line) {
        var pinned = OWN_ROW.matcher(line);
        return pinned.find() && pinned.group().contains("solved at");
    }

    private Optional<Sent> send(int contestant, Instant start) {
        Instant due = start.plus(WITHIN.multipliedBy(contestant).dividedBy(CONTESTANTS));
        Client client = hall.contestants().get(contestant);
        try {
            Patience.sleep(Duration.between(Instant.now(), due));
            long id = client.submit(PROBLEM.solution());
            return Optional.of(new Sent(id, due, Instant.now(), client.verdict(id)));
        } catch (IOException e) {
            System.err.println(e);
            return Optional.empty();
        }
    }

    /** The most of the flood's verdicts between any other submission's acknowledgement and its own verdict. */
    private long overtaken(List<Sent> sent) {
        return rig.db()
                .sql("""
                        with flood as materialized (
                            select judged_at from judging j join submission s on s.id = j.submission_id
                                join account a on a.id = s.account_id where username = ?)
                        select coalesce(max((select count(*) from flood
                            where flood.judged_at between to_timestamp(millis / 1000.0) and j.judged_at)), 0)
                        from unnest(?, ?) as sent (id, millis) join judging j on j.submission_id = sent.id""")
                .param(Hall.username(CONTESTANTS))
                .param(sent.stream().mapToLong(Sent::id).toArray())
                .param(sent.stream()
                        .mapToLong(it -> it.acknowledged().toEpochMilli())
                        .toArray())
                .query(Long.class)
                .single();
    }

    private static String account(List<Sent> sent, Duration took) {
        List<Long> waits = new ArrayList<>(List.of(0L));
        sent.forEach(
                it -> waits.add(Duration.between(it.posted(), it.acknowledged()).toMillis()));
        waits.sort(null);
        return String.format(
                Locale.ROOT,
                "%,d open pages, and %,d submissions in %d s. Acknowledged in %,d ms (median), %,d ms (slowest); all judged"
                        + " in %d s",
                2 * CONTESTANTS,
                CONTESTANTS,
                WITHIN.toSeconds(),
                waits.get(waits.size() / 2),
                waits.getLast(),
                took.toSeconds());
    }
}
