package dev.gavel.site.contest;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The stored entrants and their members. An account is in at most one real and one virtual entrant of a contest. */
@Component
public class Entrants {
    private final EntrantRepository repository;
    private final JdbcClient jdbc;
    private final Contests contests;
    private final RunSynchroniser synchroniser;
    private final Notifications notifications;

    Entrants(
            EntrantRepository repository,
            JdbcClient jdbc,
            Contests contests,
            RunSynchroniser synchroniser,
            Notifications notifications) {
        this.repository = repository;
        this.jdbc = jdbc;
        this.contests = contests;
        this.synchroniser = synchroniser;
        this.notifications = notifications;
    }

    public Optional<Entrant> find(long contestId, long id) {
        return repository.withId(contestId, id);
    }

    /** The one that the account belongs to; the virtual one if there are two. */
    public Optional<Entrant> ofAccount(long contestId, long accountId) {
        return repository.ofAccount(contestId, accountId).stream().findFirst();
    }

    /** Of every kind, by id. */
    public List<Entrant> of(long contestId) {
        return changedSince(contestId, -1);
    }

    public List<Entrant> changedSince(long contestId, long revision) {
        return repository.changedSince(contestId, revision);
    }

    /** By id. */
    public List<Entrant> real(long contestId) {
        return repository.real(contestId);
    }

    /** The real entrants of these accounts, under the id of each of their members. */
    public Map<Long, Entrant> realByAccount(long contestId, List<Long> accountIds) {
        Map<Long, Entrant> byAccount = new HashMap<>();
        for (Entrant entrant : repository.realOfAccounts(contestId, accountIds.toArray(Long[]::new))) {
            entrant.members().forEach(member -> byAccount.put(member.accountId(), entrant));
        }
        return byAccount;
    }

    /** Those with the text in their name, affiliation, category, label, seat or a member's username, and those with one of these ids; the real ones first. */
    public Paged<Entrant> search(long contestId, String text, List<Long> alsoIds, Paging paging) {
        Long[] ids = alsoIds.toArray(Long[]::new);
        return paging.of(
                repository.matching(contestId, text, ids, Math.toIntExact(paging.offset()), paging.size()),
                repository.countMatching(contestId, text, ids));
    }

    /** Of the real entrants that have this name, or a member with this username. */
    public List<Long> idsByNameOrMember(long contestId, String name) {
        return repository.idsByNameOrMember(contestId, name);
    }

    /** Whether any real entrant has an id from a contest's files, a label or a seat. */
    public boolean hasLabelsOrSeats(long contestId) {
        return repository.hasLabelsOrSeats(contestId);
    }

    /** Whether a real team other than {@code besides} has this name. */
    public boolean hasTeam(long contestId, String name, long besides) {
        return repository.hasTeam(contestId, name, besides);
    }

    /**
     * Adds a real entrant, for whom all counts that they have sent in their time. Refuses with 409 an account that has
     * entered already, or is of the contest's staff.
     */
    @Transactional
    public Entrant add(long contestId, Entrant.Details details, Collection<Long> accountIds) {
        long id = repository.save(EntrantEntity.real(contestId, details)).id();
        addMembers(id, accountIds);
        Entrant added = find(contestId, id).orElseThrow();
        synchroniser.takeIn(contests.get(contestId), List.of(added));
        return added;
    }

    @Transactional
    public Entrant addVirtual(long contestId, Viewer account, Instant start) {
        long id = repository
                .save(EntrantEntity.virtual(contestId, account.username(), start))
                .id();
        addMembers(id, List.of(account.id()));
        return find(contestId, id).orElseThrow();
    }

    /** Enters someone whose submission has just been stored, and so makes a run of it. Another of theirs may come first. */
    @Transactional
    public void enterBySubmitting(long contestId, Viewer account) {
        Contest contest = contests.lockRuns(contestId);
        List<Entrant> own = repository.ofAccount(contestId, account.id());
        if (own.isEmpty()) add(contestId, Entrant.Details.individual(account.username()), List.of(account.id()));
        else synchroniser.takeIn(contest, own);
    }

    @Transactional
    public void update(Entrant entrant, Entrant.Details details) {
        change(entrant, entity -> entity.describe(details));
    }

    /** Refuses as {@link #add} does. */
    @Transactional
    public void setMembers(Entrant entrant, Collection<Long> accountIds) {
        // Takes a revision, so that boards see the change.
        repository.touch(entrant.id());
        jdbc.sql("delete from entrant_member where entrant_id = ?")
                .param(entrant.id())
                .update();
        addMembers(entrant.id(), accountIds);
        if (!accountIds.stream().allMatch(entrant::has)) takeInPractice(entrant.contestId(), List.of(entrant));
    }

    /** Makes runs of all that they sent in their time. For whoever has given them members, or a problem back. */
    @Transactional
    public void takeInPractice(long contestId, List<Entrant> entrants) {
        synchroniser.takeIn(contests.lockRuns(contestId), entrants);
    }

    /**
     * Makes a run of one submission of the account's, if it came in their time. Returns the contest, whose runs it
     * locks.
     */
    @Transactional
    public Contest takeInSubmission(long contestId, long accountId, long submissionId) {
        Contest contest = contests.lockRuns(contestId);
        synchroniser.takeIn(contest, repository.ofAccount(contestId, accountId), submissionId);
        return contest;
    }

    @Transactional
    public void setDisqualified(Entrant entrant, boolean disqualified) {
        change(entrant, disqualified ? EntrantEntity::disqualify : EntrantEntity::reinstate);
        takeInPractice(
                entrant.contestId(),
                find(entrant.contestId(), entrant.id()).stream().toList());
        notifications.publish(Contests.setupTopic(entrant.contestId()));
    }

    /** Does for one entrant's time what {@link Contests#update} does for everyone's, and refuses likewise. */
    @Transactional
    public void setExtra(Entrant entrant, Duration extra) {
        Contest contest = contests.lock(entrant.contestId());
        Entrant before = find(contest.id(), entrant.id()).orElseThrow();
        change(entrant, entity -> entity.grantExtra(extra));
        Entrant after = find(contest.id(), entrant.id()).orElseThrow();
        synchroniser.requireKept(
                List.of(new RunSynchroniser.Change(after, contest.timeOf(before), contest.timeOf(after))));
        synchroniser.takeIn(contest, List.of(after));
        contests.changed(contest.id());
        notifications.publish(Contests.setupTopic(entrant.contestId()));
    }

    /** Opens a personal window, unless it is open already. */
    @Transactional
    public void start(Entrant entrant, Instant now) {
        Contest contest = contests.lockRuns(entrant.contestId());
        if (now.isBefore(contest.start()))
            throw RefusedException.conflict(Messages.text("contest.refusal.not-started"));
        change(entrant, entity -> entity.start(now));
        synchroniser.takeIn(contest, find(contest.id(), entrant.id()).stream().toList());
    }

    /** With its runs. Its submissions stay. */
    @Transactional
    public void remove(Entrant entrant) {
        repository.remove(entrant.id());
    }

    /** Does nothing to one that has been removed. Writes at once, so that the SQL that follows sees the change. */
    private void change(Entrant entrant, Consumer<EntrantEntity> change) {
        repository.findLockedById(entrant.id()).ifPresent(change);
        repository.flush();
    }

    /** The caller holds the contest's revision, so nobody else enters meanwhile. */
    private void addMembers(long entrantId, Collection<Long> accountIds) {
        Long[] ids = accountIds.stream().distinct().toArray(Long[]::new);
        Optional<String> refusal =
                jdbc.sql("""
                        select username || case when m.account_id is null
                            then ' is one of this contest''s staff.' else ' has entered already.' end
                        from entrant e join contest c on c.id = e.contest_id join account a on a.id = any(?)
                            left join entrant_member m on (m.account_id, m.contest_id, m.kind) = (a.id, c.id, e.kind)
                            left join contest_staff s on (s.account_id, s.contest_id) = (a.id, c.id)
                        where e.id = ? and (m.account_id is not null or s.account_id is not null or a.id = c.owner_id)
                        limit 1""").params(ids, entrantId).query(String.class).optional();
        if (refusal.isPresent()) throw RefusedException.conflict(refusal.get());
        jdbc.sql(
                        "insert into entrant_member select id, contest_id, kind, unnest(?::bigint[]) from entrant where id = ?")
                .params(ids, entrantId)
                .update();
    }
}
