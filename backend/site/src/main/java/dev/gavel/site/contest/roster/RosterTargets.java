package dev.gavel.site.contest.roster;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrants;
import java.util.List;
import org.springframework.stereotype.Component;

/** Gives a viewer the targets into which they may import. */
@Component
class RosterTargets {
    private final ContestAccess access;
    private final Contests contests;
    private final ContestStaff staff;
    private final Entrants entrants;
    private final BulkEntrants bulk;
    private final Groups groups;
    private final MemberDetails details;
    private final AuditLog audit;

    RosterTargets(
            ContestAccess access,
            Contests contests,
            ContestStaff staff,
            Entrants entrants,
            BulkEntrants bulk,
            Groups groups,
            MemberDetails details,
            AuditLog audit) {
        this.access = access;
        this.contests = contests;
        this.staff = staff;
        this.entrants = entrants;
        this.bulk = bulk;
        this.groups = groups;
        this.details = details;
        this.audit = audit;
    }

    RosterTarget contest(String slug, Viewer viewer) {
        return new ContestRosterTarget(access.jury(slug, viewer), contests, staff, entrants, bulk, details, audit);
    }

    RosterTarget group(long id, Viewer viewer) {
        Group group = groups.managed(id, viewer);
        return new RosterTarget(group.name(), group.path(), RosterColumn.LOCATION) {
            @Override
            boolean keepsNames() {
                return true;
            }

            @Override
            void admit(RosterFile roster, List<CheckedRosterRow> lines, String summary) {
                groups.add(group, lines);
                audit.record(null, viewer, "Imported a group's members", group.name() + ". " + summary);
            }
        };
    }

    RosterTarget site(Viewer admin) {
        return new RosterTarget("Users", "/admin/users", RosterColumn.LOCATION) {
            @Override
            void admit(RosterFile roster, List<CheckedRosterRow> lines, String summary) {
                audit.record(null, admin, "Imported accounts", summary);
            }
        };
    }
}
