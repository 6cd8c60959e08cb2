package dev.gavel.site.contest.imports.plan;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.BulkAccounts;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.imports.files.ListedContest;
import dev.gavel.site.contest.imports.files.Remarks;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Plans an import, and applies all of it or nothing. */
@Component
public class ContestImporter {
    private record Planned(ImportPlan plan, String slug, Contest.Draft draft) {
        ImportPreview preview() {
            return plan.preview(slug, draft.title());
        }
    }

    private final Contests contests;
    private final ContestAccess access;
    private final BulkAccounts accounts;
    private final SettingsPlanner settings;
    private final ProblemPlanner problems;
    private final AffiliationPlanner affiliations;
    private final TeamPlanner teams;
    private final AccountPlanner people;
    private final AuditLog audit;

    ContestImporter(
            Contests contests,
            ContestAccess access,
            BulkAccounts accounts,
            SettingsPlanner settings,
            ProblemPlanner problems,
            AffiliationPlanner affiliations,
            TeamPlanner teams,
            AccountPlanner people,
            AuditLog audit) {
        this.contests = contests;
        this.access = access;
        this.accounts = accounts;
        this.settings = settings;
        this.problems = problems;
        this.affiliations = affiliations;
        this.teams = teams;
        this.people = people;
        this.audit = audit;
    }

    /** Takes the remarks of reading the files, and adds to them. */
    public ImportPreview preview(ImportSource source, Viewer viewer, Remarks remarks) {
        return plan(source, viewer, remarks, ImportChoices.NONE, target(source, viewer, remarks))
                .preview();
    }

    /** Refuses an import with errors, or with accounts in doubt that the choices do not settle. */
    @Transactional
    public ImportOutcome apply(ImportSource source, Viewer viewer, Remarks remarks, ImportChoices choices) {
        accounts.awaitOtherImports();
        Contest found = target(source, viewer, remarks);
        Contest existing = found == null ? null : contests.lock(found.id());
        Planned planned = plan(source, viewer, remarks, choices, existing);
        ImportPreview preview = planned.preview();
        requireSettled(preview, choices);
        Contest contest = existing != null
                ? existing
                : contests.create(planned.slug(), viewer.id(), planned.draft())
                        .orElseThrow(() -> RefusedException.conflict(
                                "Another contest has just taken the short name " + planned.slug() + "."));
        planned.plan().takeSteps(contest.id());
        if (!preview.changesNothing())
            audit.record(contest.id(), viewer, "Imported the contest's files", preview.summary());
        return new ImportOutcome(contests.get(contest.id()), preview, planned.plan().slips);
    }

    private Planned plan(
            ImportSource source, Viewer viewer, Remarks remarks, ImportChoices choices, @Nullable Contest existing) {
        var plan = new ImportPlan(source, viewer, remarks, choices, existing);
        String slug = slug(source);
        Contest.Draft draft = settings.plan(plan, slug);
        problems.plan(plan, slug, draft.scoring().format());
        List<Entrant> entrants = teams.stored(plan);
        people.plan(plan, entrants, teams.plan(plan, entrants, affiliations.plan(plan)));
        return new Planned(plan, slug, draft);
    }

    private static String slug(ImportSource source) {
        ListedContest listed = source.description().contest();
        return ImportPlan.orElse(source.slug(), listed == null ? "" : listed.slug());
    }

    /** Null if there is none yet, or none that these files may change. */
    private @Nullable Contest target(ImportSource source, Viewer viewer, Remarks remarks) {
        String slug = slug(source);
        ListedContest listed = source.description().contest();
        Contest contest = contests.find(slug).orElse(null);
        if (contest == null) {
            if (listed == null)
                remarks.error(
                        "contest.yaml", "A new contest needs this file. Add it, or import into a contest that exists.");
            else if (slug.isEmpty())
                remarks.error(listed.place(), "The id is missing. Add one, or give the contest a short name.");
            return null;
        }
        boolean manages = access.contestViewer(contest, viewer).manager();
        // An admin manages every contest, but files that happen to have its id must not change another's.
        if (manages && (!source.slug().isEmpty() || contest.ownerId() == viewer.id())) return contest;
        remarks.error(
                "The short name " + slug,
                "Someone else's contest has it. Give another"
                        + (manages ? ", or give this one to import into that contest." : "."));
        return null;
    }

    private static void requireSettled(ImportPreview preview, ImportChoices choices) {
        if (!preview.errors().isEmpty()) throw RefusedException.invalid(String.join("\n", preview.errors()));
        boolean chose = choices.trustAccounts() || choices.replacePasswords();
        if (chose && !choices.seen().isEmpty() && !choices.seen().equals(preview.stamp())) {
            throw RefusedException.conflict("The accounts have changed since the preview. Look at it again.");
        }
        Set<String> replaced = Set.copyOf(choices.replacePasswords() ? preview.replaceable() : List.of());
        List<String> open = preview.doubted().stream()
                .filter(name -> !replaced.contains(name))
                .toList();
        if (!open.isEmpty() && !choices.trustAccounts()) {
            throw RefusedException.conflict("These accounts exist already, and may be other people's: "
                    + Remarks.some(open) + ". Say what is to become of them, or use other usernames.");
        }
    }
}
