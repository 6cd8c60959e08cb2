package dev.gavel.site.contest.clics;

import dev.gavel.site.contest.clics.ClicsObjects.Item;
import dev.gavel.site.contest.clics.EventLog.Change;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * One update of a log. It is stored in several transactions, so that a feed can send the first of it at once; only the
 * last one marks the log as up to date. Deletions wait for that one, and go from what refers to what is referred to.
 */
final class EventBatch {
    private final EventLog log;
    private final TransactionTemplate transactions;
    private final long contestId;
    private final Map<ClicsEndpoint, Set<String>> gone = new TreeMap<>(Comparator.<ClicsEndpoint>reverseOrder());
    private EventLog.Head head;

    EventBatch(EventLog log, TransactionTemplate transactions, EventLog.Head head, long contestId) {
        this.log = log;
        this.transactions = transactions;
        this.head = head;
        this.contestId = contestId;
    }

    /** Runs the calls of this batch in a transaction. Returns false, and runs nothing, if another has changed the log. */
    boolean store(Runnable calls) {
        return finish(head.revision(), head.phase(), head.outline(), calls);
    }

    /** Likewise, and notes what the log is now up to date with. */
    boolean finish(long revision, String phase, String outline, Runnable calls) {
        return Boolean.TRUE.equals(transactions.execute(_ -> {
            if (!log.advance(head, revision, phase, outline)) return false;
            calls.run();
            head = log.head(contestId, head.jury());
            return true;
        }));
    }

    void set(ClicsEndpoint singleton, Object object) {
        append(singleton, Stream.of(new Change("", object)));
    }

    void replace(ClicsEndpoint endpoint, List<? extends Item> all) {
        update(endpoint, log.ids(head, endpoint), all);
    }

    /** A question that changes moves to the end of the log, and its answer follows it there. */
    void replaceClarifications(List<ClicsObjects.Clarification> all) {
        ClicsEndpoint endpoint = ClicsEndpoint.CLARIFICATIONS;
        Set<String> moved = update(endpoint, log.ids(head, endpoint), all);
        List<ClicsObjects.Clarification> leftBehind = all.stream()
                .filter(it -> it.replyToId() != null && moved.contains(it.replyToId()) && !moved.contains(it.id()))
                .toList();
        repeat(endpoint, leftBehind.stream());
        update(endpoint, List.of(), leftBehind);
    }

    /** Any object of this type goes, unless an {@link #update} brings it. */
    void doubt(ClicsEndpoint endpoint) {
        goneOf(endpoint).addAll(log.ids(head, endpoint));
    }

    /** Stores the items, and returns the ids of those that are news. Of the ids in doubt, any that no item has goes. */
    Set<String> update(ClicsEndpoint endpoint, Collection<String> inDoubt, List<? extends Item> items) {
        Set<String> missing = goneOf(endpoint);
        missing.addAll(inDoubt);
        items.forEach(item -> missing.remove(item.id()));
        return append(endpoint, items.stream().map(item -> new Change(item.id(), item)));
    }

    /** Has the next {@link #update} append these, even if they are no news. */
    void repeat(ClicsEndpoint endpoint, Stream<? extends Item> items) {
        log.forget(head, endpoint, items.map(Item::id).toList());
    }

    /** Makes these the runs of the judgements. Nothing refers to a run, so the others go at once. */
    void replaceTestRuns(List<ClicsObjects.Judgement> judgements, List<ClicsObjects.TestRun> runs) {
        Set<String> stale = new LinkedHashSet<>(
                log.testRunIds(head, judgements.stream().map(Item::id).toList()));
        runs.forEach(run -> stale.remove(run.id()));
        delete(ClicsEndpoint.RUNS, stale);
        append(ClicsEndpoint.RUNS, runs.stream().map(run -> new Change(run.id(), run)));
    }

    void deleteTheRest() {
        if (head.jury()) goneOf(ClicsEndpoint.RUNS).addAll(log.testRunIds(head, goneOf(ClicsEndpoint.JUDGEMENTS)));
        gone.forEach(this::delete);
    }

    private Set<String> goneOf(ClicsEndpoint endpoint) {
        return gone.computeIfAbsent(endpoint, _ -> new LinkedHashSet<>());
    }

    private void delete(ClicsEndpoint endpoint, Set<String> ids) {
        append(endpoint, ids.stream().map(id -> new Change(id, null)));
    }

    private Set<String> append(ClicsEndpoint endpoint, Stream<Change> changes) {
        Set<String> news = new HashSet<>();
        changes.gather(Gatherers.windowFixed(EventLog.PAGE))
                .forEach(page -> news.addAll(log.append(head, endpoint, page)));
        return news;
    }
}
