package dev.gavel.site.account.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.platform.web.SiteTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every column that refers to an account, by what an erasure does with its rows. */
class ErasureCoverageTest extends SiteTest {

    static final List<String> DELETED = List.of(
            "api_token.account_id",
            "contest_address.account_id",
            "contest_import.account_id",
            "contest_staff.account_id",
            "dialogue_call.account_id",
            "email_confirmation.account_id",
            "entrant_shared_details.account_id",
            "group_member.account_id",
            "input_search.account_id",
            "lockdown_agreement.account_id",
            "lockdown_event.account_id",
            "lockdown_presence.account_id",
            "mail_outbox.account_id",
            "outside_identity.account_id",
            "print_job.account_id",
            "recovery_password.account_id",
            "reset_link.account_id",
            "submission_key.account_id",
            "task.account_id",
            "team_invitation.account_id",
            "trial.account_id",
            "two_step.account_id");

    /** The rows, or those that hang on them, lose the person's texts. */
    private static final List<String> STRIPPED = List.of(
            "audit_entry.account_id", "clarification.account_id", "entrant_member.account_id", "submission.account_id");

    /** Figures that standings rest on. */
    private static final List<String> KEPT_AS_RESULTS =
            List.of("rating.account_id", "rating_change.account_id", "solve.account_id", "solve_change.account_id");

    /** What they made or did as staff, which belongs to the site. */
    private static final List<String> KEPT_AS_WORK = List.of(
            "balloon.runner_id",
            "clarification.answered_by",
            "contest.owner_id",
            "draft_revision.account_id",
            "job.owner_id",
            "print_job.runner_id",
            "problem.co_author_ids",
            "problem.owner_id",
            "problem_draft.co_author_ids",
            "problem_draft.owner_id",
            "problem_import.account_id",
            "problem_list.owner_id",
            "problem_version.created_by",
            "rejudge.ended_by",
            "rejudge.started_by",
            "user_group.owner_id");

    @Test
    void someoneHasSaidWhatBecomesOfEach() {
        List<String> columns = db.sql("""
                        select relname || '.' || attname from pg_attribute a join pg_class t on t.oid = attrelid
                        where relkind = 'r' and not attisdropped
                            and relnamespace = (select relnamespace from pg_class where oid = 'account'::regclass)
                            and (attname ~ '(account|owner|author|user)_ids?$' or exists (
                                select from pg_constraint
                                where conrelid = t.oid and confrelid = 'account'::regclass and attnum = any(conkey)))""").query(String.class).list();

        assertThat(columns)
                .as(
                        "Give a new table a PersonalData bean, or a reason to stay, and list it here and in personal-data.md")
                .containsExactlyInAnyOrderElementsOf(Stream.of(DELETED, STRIPPED, KEPT_AS_RESULTS, KEPT_AS_WORK)
                        .flatMap(List::stream)
                        .toList());
    }
}
