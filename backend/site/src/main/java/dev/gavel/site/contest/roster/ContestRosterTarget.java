package dev.gavel.site.contest.roster;

import static dev.gavel.site.contest.roster.RosterFile.folded;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes entrants of a sheet: a team of the rows that name one, and an individual of each other row. */
final class ContestRosterTarget extends RosterTarget {
    private static final List<RosterColumn> OF_THE_TEAM =
            List.of(RosterColumn.AFFILIATION, RosterColumn.CATEGORY, RosterColumn.UNOFFICIAL);
    private static final Set<String> YES = Set.of("yes", "y", "true", "1", "x", "unofficial");
    private static final Set<String> NO = Set.of("no", "n", "false", "0", "-", "official");

    /** The entrants so far. */
    private record ExistingEntrants(Map<Long, Entrant> byAccount, Map<String, Entrant> byTeam) {
        static ExistingEntrants of(List<Entrant> entrants) {
            var existing = new ExistingEntrants(new HashMap<>(), new HashMap<>());
            for (Entrant entrant : entrants) {
                entrant.members().forEach(member -> existing.byAccount.put(member.accountId(), entrant));
                if (entrant.team()) existing.byTeam.putIfAbsent(folded(entrant.name()), entrant);
            }
            return existing;
        }
    }

    private final ContestViewer contestViewer;
    private final long contestId;
    private final Contests contests;
    private final ContestStaff staff;
    private final Entrants entrants;
    private final BulkEntrants bulk;
    private final MemberDetails memberDetails;
    private final AuditLog audit;

    ContestRosterTarget(
            ContestViewer contestViewer,
            Contests contests,
            ContestStaff staff,
            Entrants entrants,
            BulkEntrants bulk,
            MemberDetails memberDetails,
            AuditLog audit) {
        super(
                contestViewer.contest().title(),
                contestViewer.contest().path() + "/entrants",
                RosterColumn.TEAM,
                RosterColumn.AFFILIATION,
                RosterColumn.CATEGORY,
                RosterColumn.LOCATION,
                RosterColumn.UNOFFICIAL);
        this.contestViewer = contestViewer;
        this.contestId = contestViewer.contest().id();
        this.contests = contests;
        this.staff = staff;
        this.entrants = entrants;
        this.bulk = bulk;
        this.memberDetails = memberDetails;
        this.audit = audit;
    }

    @Override
    void review(List<CheckedRosterRow> lines) {
        ExistingEntrants existing = ExistingEntrants.of(entrants.real(contestId));
        Set<Long> barred = staff.barredFromEntering(contestId);
        boolean withTeams = lines.stream().anyMatch(line -> !team(line.person()).isEmpty());
        Map<List<Object>, RosterRow> firstToSay = new HashMap<>();
        for (CheckedRosterRow line : lines) {
            RosterRow person = line.person();
            Account account = line.account();
            Entrant entered = account == null ? null : existing.byAccount().get(account.id());
            if (account != null && barred.contains(account.id())) {
                line.refuse("This account is of the contest's staff, and cannot enter it.");
            } else if (entered != null) {
                reviewEntered(line, entered, existing);
            } else if (withTeams && team(person).isEmpty()) {
                line.note("Has no team, and enters alone.");
            } else if (existing.byTeam().containsKey(team(person))) {
                line.note("Joins a team that has entered already.");
            }
            String unofficial = folded(person.get(RosterColumn.UNOFFICIAL));
            if (!unofficial.isEmpty() && !YES.contains(unofficial) && !NO.contains(unofficial)) {
                line.refuse("Unofficial must be “yes”, “no” or empty.");
            }
            if (!team(person).isEmpty()) reviewAgreement(line, firstToSay);
        }
    }

    @Override
    public @Nullable String filesPath() {
        return contestViewer.manager() ? contestViewer.contest().path() + "/settings/import" : null;
    }

    @Override
    void lock() {
        contests.lock(contestId);
    }

    /** Only a name that was put beside a username for Gavel. Those of a class list or an export are private. */
    @Override
    boolean showsName(RosterFile roster, RosterRow person) {
        return roster.publicNames()
                && roster.chosenUsername(person)
                && team(person).isEmpty()
                && person.given(RosterColumn.NAME).isPresent();
    }

    @Override
    void admit(RosterFile roster, List<CheckedRosterRow> lines, String summary) {
        ExistingEntrants existing = ExistingEntrants.of(entrants.real(contestId));
        Map<Object, List<CheckedRosterRow>> parties = lines.stream()
                .collect(groupingBy(
                        it -> team(it.person()).isEmpty() ? it.person().row() : team(it.person()),
                        LinkedHashMap::new,
                        toList()));
        List<BulkEntrants.Entry> entries = new ArrayList<>();
        Map<Integer, Entrant.Identity> seated = new HashMap<>();
        for (List<CheckedRosterRow> party : parties.values()) {
            String team = team(party.getFirst().person());
            Entrant old = team.isEmpty()
                    ? existing.byAccount().get(party.getFirst().accountId())
                    : existing.byTeam().get(team);
            if (old != null && old.team() == team.isEmpty()) continue;
            Entrant.Details details = details(roster, party, old);
            List<Long> joining = party.stream()
                    .map(CheckedRosterRow::accountId)
                    .filter(id -> !existing.byAccount().containsKey(id))
                    .toList();
            Entrant.Identity was = old == null ? Entrant.Identity.NONE : old.identity();
            Entrant.Identity identity =
                    seat(party).map(seat -> was.at(was.label(), seat)).orElse(was);
            if (!identity.equals(was)) seated.put(entries.size(), identity);
            if (old == null || !joining.isEmpty() || !details.equals(old.details()) || !identity.equals(was)) {
                entries.add(new BulkEntrants.Entry(old == null ? null : old.id(), details, joining));
            }
        }
        List<Long> ids = bulk.save(contestId, entries);
        Map<Long, Entrant.Identity> identities = new HashMap<>();
        seated.forEach((index, identity) -> identities.put(ids.get(index), identity));
        if (!identities.isEmpty()) bulk.identify(contestId, identities);
        memberDetails.share(contestId, shared(lines));
        audit.record(contestViewer, "Imported entrants", summary);
    }

    private static void reviewEntered(CheckedRosterRow line, Entrant entered, ExistingEntrants existing) {
        String team = team(line.person());
        if (team.isEmpty()) {
            line.note(entered.team() ? "Stays in the team “" + entered.name() + "”." : "Has entered already.");
        } else if (entered.equals(existing.byTeam().get(team))) {
            line.note("Is in this team already.");
        } else {
            line.refuse("Has entered already, as “" + entered.name() + "”. Change or remove that entrant first.");
        }
    }

    private static void reviewAgreement(CheckedRosterRow line, Map<List<Object>, RosterRow> firstToSay) {
        RosterRow person = line.person();
        for (RosterColumn column : OF_THE_TEAM) {
            if (person.get(column).isEmpty()) continue;
            RosterRow first = firstToSay.computeIfAbsent(List.of(team(person), column), _ -> person);
            if (!meaning(first, column).equals(meaning(person, column))) {
                line.refuse("%s: row %d says “%s” for this team."
                        .formatted(column.label(), first.row(), first.get(column)));
            }
        }
    }

    /** An empty cell changes nothing. */
    private Entrant.Details details(RosterFile roster, List<CheckedRosterRow> lines, @Nullable Entrant old) {
        List<RosterRow> party = lines.stream().map(CheckedRosterRow::person).toList();
        RosterRow first = party.getFirst();
        Entrant.Details was =
                old == null ? Entrant.Details.individual(lines.getFirst().username()) : old.details();
        return new Entrant.Details(
                showsName(roster, first)
                        ? first.get(RosterColumn.NAME)
                        : said(party, RosterColumn.TEAM).orElse(was.name()),
                !team(first).isEmpty(),
                said(party, RosterColumn.AFFILIATION).orElse(was.affiliation()),
                said(party, RosterColumn.CATEGORY).orElse(was.category()),
                said(party, RosterColumn.UNOFFICIAL)
                        .map(it -> !YES.contains(folded(it)))
                        .orElse(was.official()));
    }

    /** A team's members may each have a seat, which their slips show. The team is found at the first. */
    private static Optional<String> seat(List<CheckedRosterRow> party) {
        return said(party.stream().map(CheckedRosterRow::person).toList(), RosterColumn.LOCATION);
    }

    private static Optional<String> said(List<RosterRow> party, RosterColumn column) {
        return party.stream().flatMap(person -> person.given(column).stream()).findFirst();
    }

    private static Object meaning(RosterRow person, RosterColumn column) {
        String cell = folded(person.get(column));
        return column == RosterColumn.UNOFFICIAL ? YES.contains(cell) : cell;
    }

    private static String team(RosterRow person) {
        return folded(person.get(RosterColumn.TEAM));
    }
}
