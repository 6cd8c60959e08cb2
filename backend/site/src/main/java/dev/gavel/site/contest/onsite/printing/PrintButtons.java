package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.onsite.delivery.DeliverySettingsStore;
import dev.gavel.site.submission.Submission;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tells a submission's page whether to offer printing. */
@Component
class PrintButtons {
    private final DeliverySettingsStore settings;
    private final Contests contests;
    private final ContestAccess access;

    PrintButtons(DeliverySettingsStore settings, Contests contests, ContestAccess access) {
        this.settings = settings;
        this.contests = contests;
        this.access = access;
    }

    /** Where its button posts to; null if the viewer may not print in its contest now. */
    public @Nullable String actionFor(Submission submission, @Nullable Viewer viewer) {
        Long contestId = submission.contestId();
        if (contestId == null || !settings.forLinks(contestId).printing()) return null;
        ContestViewer sender = access.contestViewer(contests.get(contestId), viewer);
        return PrintIntake.whyNot(sender).isEmpty() ? sender.contest().path() + "/print/submission" : null;
    }
}
