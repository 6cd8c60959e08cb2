package dev.gavel.site.contest.imports.plan;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * What an import would do.
 *
 * @param slug empty if the files name no contest
 * @param warnings of the packages, each after its path
 * @param doubted the usernames of accounts that exist, and that nothing shows to be these people's
 * @param replaceable the usernames of accounts whose passwords can be replaced
 */
public record ImportPreview(
        String slug,
        String title,
        List<Section> sections,
        List<String> errors,
        List<String> notes,
        List<String> warnings,
        List<String> doubted,
        List<String> replaceable) {

    /** One kind of thing, with the first of those that are made or changed. */
    @Schema(name = "ImportSection")
    public record Section(String name, int made, int changed, int unchanged, List<Change> changes) {}

    /** Something that is made or changed. */
    @Schema(name = "ImportChange")
    public record Change(boolean made, String id, String name, String detail) {}

    public boolean changesNothing() {
        return sections.stream().allMatch(section -> section.changes().isEmpty());
    }

    /** Differs once a choice would be about other accounts. */
    public String stamp() {
        return DigestUtils.sha256Hex(doubted + " " + replaceable).substring(0, 16);
    }

    public String summary() {
        if (changesNothing()) return "Nothing has changed.";
        return sections.stream()
                .filter(section -> !section.changes().isEmpty())
                .map(section -> section.name() + ": "
                        + Stream.of(Map.entry(section.made(), " new"), Map.entry(section.changed(), " changed"))
                                .filter(count -> count.getKey() > 0)
                                .map(count -> count.getKey() + count.getValue())
                                .collect(Collectors.joining(", "))
                        + ".")
                .collect(Collectors.joining(" "));
    }
}
