package dev.gavel.site.news;

import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Form;
import jakarta.validation.constraints.Size;

/** @param revision that of the item which the admin was shown; empty for a new one */
@Form
record NewsForm(
        String revision,

        @Cleaned(Cleaning.NAME) @Size(min = 1, max = 150, message = "A title has from {min} to {max} characters.")
        String title,

        @Size(max = 20_000, message = "The text has at most {max} characters.")
        String body) {
    static NewsForm of(NewsItem item) {
        return new NewsForm(Long.toString(item.revision()), item.title(), item.body());
    }
}
