package dev.gavel.site.submission;

import java.util.Locale;
import dev.gavel.site.platform.translation.Messages;
/** How much submitters are told of their own submissions. The names are stored. */
public enum FeedbackLevel {
    VERDICT,
    GROUPS,
    FULL;

    public String label() {
        return Messages.text("submission.feedback." + name().toLowerCase(Locale.ROOT));
    }
}
