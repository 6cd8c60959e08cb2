package dev.gavel.site.contest.roster;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** What the jury does to one entrant. Each change is logged, or refused whole with a {@link RefusedException}. */
@Component
@Transactional
class EntrantEditor {

    private final Entrants entrants;
    private final BulkEntrants bulk;
    private final Contests contests;
    private final ContestStaff staff;
    private final ContestRuns runs;
    private final UsernameListParser usernames;
    private final MemberDetails memberDetails;
    private final AuditLog audit;

    EntrantEditor(
            Entrants entrants,
            BulkEntrants bulk,
            Contests contests,
            ContestStaff staff,
            ContestRuns runs,
            UsernameListParser usernames,
            MemberDetails memberDetails,
            AuditLog audit) {
        this.entrants = entrants;
        this.bulk = bulk;
        this.contests = contests;
        this.staff = staff;
        this.runs = runs;
        this.usernames = usernames;
        this.memberDetails = memberDetails;
        this.audit = audit;
    }

    Entrant get(ContestViewer contestViewer, long id) {
        return entrants.find(contestViewer.contest().id(), id)
                .orElseThrow(() -> RefusedException.notFound("There is no such entrant."));
    }

    Entrant add(ContestViewer contestViewer, EntrantForm form) {
        contests.lock(contestViewer.contest().id());
        List<Account> members = members(contestViewer, form, 0);
        Entrant.Details details = details(contestViewer, form, members, null);
        Duration extra = form.extraTime();
        Entrant added = entrants.add(contestViewer.contest().id(), details, ids(members));
        shareDetails(contestViewer, ids(members));
        setLabelAndSeat(added, form);
        if (!extra.isZero()) entrants.setExtra(added, extra);
        audit.record(
                contestViewer,
                "Added an entrant",
                added.name() + ": " + describe(get(contestViewer, added.id()), List.of()));
        return added;
    }

    Entrant change(ContestViewer contestViewer, long id, EntrantForm form) {
        contests.lock(contestViewer.contest().id());
        Entrant before = get(contestViewer, id);
        boolean real = before.kind() == Entrant.Kind.REAL;
        // An imported team may still be waiting for its accounts.
        boolean waits = before.members().isEmpty() && form.members().isEmpty();
        List<Account> members = real && !waits ? members(contestViewer, form, id) : List.of();
        entrants.update(before, details(contestViewer, form, members, before));
        if (real) {
            entrants.setMembers(before, ids(members));
            setLabelAndSeat(before, form);
            shareDetails(
                    contestViewer,
                    ids(members).stream().filter(it -> !before.has(it)).toList());
            if (!form.extraTime().equals(before.extra())) entrants.setExtra(before, form.extraTime());
        }
        Entrant after = get(contestViewer, id);
        if (!after.equals(before)) {
            audit.record(contestViewer, "Changed an entrant", before.name() + ": " + describe(after, facts(before)));
        }
        return after;
    }

    void setDisqualified(ContestViewer contestViewer, Entrant entrant, boolean disqualified, String reason) {
        if (disqualified && reason.isEmpty()) throw RefusedException.invalid("Give a reason, for the audit log.");
        contests.lock(contestViewer.contest().id());
        entrants.setDisqualified(entrant, disqualified);
        audit.record(
                contestViewer,
                disqualified ? "Disqualified an entrant" : "Reinstated an entrant",
                reason.isEmpty() ? entrant.name() : entrant.name() + ": " + reason);
    }

    void remove(ContestViewer contestViewer, Entrant entrant) {
        contests.lock(contestViewer.contest().id());
        if (hasRuns(entrant)) {
            throw RefusedException.invalid(
                    "This entrant has submitted, and removing them would lose that. Disqualify them.");
        }
        entrants.remove(entrant);
        audit.record(contestViewer, "Removed an entrant", entrant.name() + ": " + describe(entrant, List.of()));
    }

    boolean hasRuns(Entrant entrant) {
        return !runs.ofEntrant(entrant.id()).isEmpty();
    }

    private void setLabelAndSeat(Entrant entrant, EntrantForm form) {
        Entrant.Identity identity = entrant.identity().at(form.label(), form.seat());
        if (!identity.equals(entrant.identity())) bulk.identify(entrant.contestId(), Map.of(entrant.id(), identity));
    }

    private void shareDetails(ContestViewer contestViewer, List<Long> added) {
        if (MemberDetails.vouchesForAnyone(contestViewer.account()))
            memberDetails.share(contestViewer.contestId(), added);
    }

    private List<Account> members(ContestViewer contestViewer, EntrantForm form, long entrantId) {
        long contestId = contestViewer.contest().id();
        List<Account> members = usernames.accounts(form.members());
        Set<Long> barred = staff.barredFromEntering(contestId);
        Map<Long, Entrant> entered = entrants.realByAccount(contestId, ids(members));
        for (Account member : members) {
            if (barred.contains(member.id())) {
                throw RefusedException.invalid(member.username() + " is of the contest's staff, and cannot enter it.");
            }
            Optional.ofNullable(entered.get(member.id()))
                    .filter(other -> other.id() != entrantId)
                    .ifPresent(other -> {
                        throw RefusedException.invalid(
                                member.username() + " has entered already, as “" + other.name() + "”.");
                    });
        }
        return members;
    }

    private Entrant.Details details(
            ContestViewer contestViewer, EntrantForm form, List<Account> members, @Nullable Entrant before) {
        Entrant.Details details =
                form.details(members.stream().map(Account::username).toList());
        // A contest's files may give two teams one name.
        if (before != null && before.team() && before.name().equals(details.name())) return details;
        if (details.team()
                && entrants.hasTeam(contestViewer.contestId(), details.name(), before == null ? 0 : before.id())) {
            throw RefusedException.invalid("Another team is called “" + details.name() + "”.");
        }
        return details;
    }

    private static String describe(Entrant entrant, List<String> known) {
        List<String> news = new ArrayList<>(facts(entrant));
        news.removeAll(known);
        news.removeIf(fact -> known.isEmpty() && fact.endsWith("“”"));
        return String.join("; ", news);
    }

    private static List<String> facts(Entrant entrant) {
        return List.of(
                "name “" + entrant.name() + "”",
                entrant.team() ? "a team" : "an individual",
                "accounts “" + EntrantForm.of(entrant).members() + "”",
                "affiliation “" + entrant.affiliation() + "”",
                "category “" + entrant.category() + "”",
                "label “" + entrant.identity().label() + "”",
                "seat “" + entrant.identity().seat() + "”",
                entrant.official() ? "official" : "unofficial",
                entrant.extra().toMinutes() + " min of extra time");
    }

    private static List<Long> ids(List<Account> accounts) {
        return accounts.stream().map(Account::id).toList();
    }
}
