package dev.gavel.site.account.twostep;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.SecondSteps;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Whether the staff must have a second step. The view {@code staff_account} says who they are. */
@Component
class StaffRequirement {
    record StaffAccount(long id, String username, Role role, boolean enrolled, int tokens) {}

    private static final String STAFF = " from account a where id in (select id from staff_account) and not disabled";
    private static final String ENROLLED = "exists (select from two_step where account_id = a.id)";

    private final JdbcClient db;
    private final SecondSteps secondSteps;
    private final AuditLog audit;

    StaffRequirement(JdbcClient db, SecondSteps secondSteps, AuditLog audit) {
        this.db = db;
        this.secondSteps = secondSteps;
        this.audit = audit;
    }

    boolean isOn() {
        return db.sql("select required_of_staff from two_step_policy")
                .query(Boolean.class)
                .single();
    }

    boolean appliesTo(long accountId) {
        return db.sql("select required_of_staff and exists (select from staff_account where id = ?)"
                        + " from two_step_policy")
                .param(accountId)
                .query(Boolean.class)
                .single();
    }

    @Transactional
    void set(Viewer admin, boolean required) {
        if (required && secondSteps.of(admin.id()).isEmpty()) {
            throw RefusedException.conflict("Turn on two-step sign-in for your own account first.");
        }
        int changed = db.sql("update two_step_policy set required_of_staff = :on where required_of_staff <> :on")
                .param("on", required)
                .update();
        if (changed == 0) return;
        audit.record(
                null,
                admin,
                required ? "Required two-step sign-in of staff" : "Stopped requiring two-step sign-in of staff",
                "");
    }

    /** Those without it first. */
    Paged<StaffAccount> staff(Paging paging) {
        return paging.of(
                db.sql("select id, username, role, " + ENROLLED + " as enrolled,"
                                + " (select count(*) from api_token where account_id = a.id) as tokens" + STAFF
                                + " order by enrolled, lower(username collate \"C\") offset ? limit ?")
                        .params(paging.offset(), paging.size())
                        .query((row, _) -> new StaffAccount(
                                row.getLong("id"),
                                row.getString("username"),
                                Role.valueOf(row.getString("role")),
                                row.getBoolean("enrolled"),
                                row.getInt("tokens")))
                        .list(),
                db.sql("select count(*)" + STAFF).query(Long.class).single());
    }

    long countWithout() {
        return db.sql("select count(*)" + STAFF + " and not " + ENROLLED)
                .query(Long.class)
                .single();
    }
}
