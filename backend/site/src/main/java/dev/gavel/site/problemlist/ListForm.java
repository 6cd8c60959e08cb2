package dev.gavel.site.problemlist;

import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Form;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The editor's fields.
 *
 * @param outline not cleaned, so that its lines keep the numbers that they have in the browser
 * @param revision the one that the editor began from
 * @param replace a later revision that the editor has been shown, and has chosen to replace
 */
@Form
record ListForm(
        @Cleaned(Cleaning.NAME) @Size(min = 1, max = 100, message = "A title has from {min} to {max} characters.")
        String title,

        @Size(max = 20_000, message = "A description can have at most 20,000 characters.")
        String description,

        @Pattern(regexp = "DRAFT|PUBLIC|GROUPS", message = "Choose who sees the list.")
        String audience,

        @Size(max = 200, message = "A list can be for at most {max} groups.")
        List<String> groups,

        @Cleaned(Cleaning.NONE) String outline,
        String revision,
        String replace) {
    static final ListForm EMPTY = new ListForm("", "", "DRAFT", List.of(), "", "", "");

    static ListForm of(ProblemList list, String outline) {
        List<String> groups = list.groupIds().stream().map(String::valueOf).toList();
        return new ListForm(
                list.title(),
                list.description(),
                list.audience().name(),
                groups,
                outline,
                String.valueOf(list.revision()),
                "");
    }

    /** What is not a number becomes 0, which is no revision and no group. */
    int revisionToReplace() {
        return NumberUtils.toInt(replace.isEmpty() ? revision : replace);
    }

    ListContents contents(List<ListChapter> chapters) {
        return new ListContents(
                title,
                description,
                ListAudience.valueOf(audience),
                groups.stream().map(NumberUtils::toLong).toList(),
                chapters);
    }
}
