package dev.gavel.site.contest.scoreboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.affiliation.Organization;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.web.util.UriUtils;

/** The logos of a contest's affiliations, without their contents. */
final class OrganizationLogos {
    /** In pixels: twice what a row shows, for fine screens. */
    static final int FOR_A_ROW = 56;

    static final int FOR_A_STAGE = 256;

    private final String contestPath;
    private final Map<String, List<OrganizationImage>> byAffiliation = new HashMap<>();

    /** Takes the images with the smallest first. */
    OrganizationLogos(Contest contest, List<Organization> organizations, List<OrganizationImage> images) {
        contestPath = contest.path();
        Map<String, List<OrganizationImage>> byId = images.stream()
                .filter(image -> image.kind() == OrganizationImage.Kind.LOGO)
                .collect(Collectors.groupingBy(OrganizationImage::organizationId));
        for (Organization organization : organizations) {
            List<OrganizationImage> sizes = byId.get(organization.id());
            if (sizes != null) byAffiliation.put(organization.affiliation(), sizes);
        }
    }

    boolean any() {
        return !byAffiliation.isEmpty();
    }

    /** The smallest that is at least so wide, or else the largest. */
    Optional<OrganizationImage> find(String affiliation, int width) {
        return byAffiliation.getOrDefault(affiliation, List.of()).stream()
                .reduce((smaller, larger) -> smaller.width() >= width ? smaller : larger);
    }

    /** Where {@link OrganizationImageController} serves it; empty if there is none. */
    String address(String affiliation, int width) {
        return find(affiliation, width)
                .map(image -> contestPath + "/organizations/" + UriUtils.encode(image.organizationId(), UTF_8) + "/"
                        + image.fileName())
                .orElse("");
    }
}
