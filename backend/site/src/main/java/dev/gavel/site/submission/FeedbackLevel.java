package dev.gavel.site.submission;

import dev.gavel.site.platform.translation.Messages;
import java.util.Locale;

/** How much submitters are told of their own submissions. The names are stored. */
public enum FeedbackLevel {
    VERDICT,
    GROUPS,
    FULL;

    public String label() {
        return Messages.text("submission.feedback." + name().toLowerCase(Locale.ROOT));
    }
}
