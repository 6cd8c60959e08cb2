package dev.gavel.site.siteadmin;

import dev.gavel.site.platform.branding.FooterLink;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Footer links as an admin types them: one on each line, with its text first and its address last. */
final class FooterLinksText {
    private static final int MAX_LINKS = 8;
    private static final int MAX_LABEL = 40;
    private static final int MAX_ADDRESS = 500;

    private FooterLinksText() {}

    static String write(List<FooterLink> links) {
        return links.stream().map(link -> link.label() + " " + link.address()).collect(Collectors.joining("\n"));
    }

    static List<FooterLink> read(String text) {
        List<String> lines = text.lines()
                .map(Cleaning.NAME::apply)
                .filter(line -> !line.isEmpty())
                .limit(MAX_LINKS + 1)
                .toList();
        if (lines.size() > MAX_LINKS) {
            throw RefusedException.invalidField("links", "The footer has room for " + MAX_LINKS + " links.");
        }
        return lines.stream().map(FooterLinksText::link).toList();
    }

    private static FooterLink link(String line) {
        int gap = line.lastIndexOf(' ');
        if (gap < 0) throw refusal(line, "Write the link's text, a space, and then its address.");
        var link = new FooterLink(line.substring(0, gap), line.substring(gap + 1));
        if (link.label().length() > MAX_LABEL) {
            throw refusal(line, "A link's text has at most " + MAX_LABEL + " characters.");
        }
        if (link.address().length() > MAX_ADDRESS) {
            throw refusal(line, "An address has at most " + MAX_ADDRESS + " characters.");
        }
        if (!FooterLink.isAllowed(link.address())) {
            throw refusal(line, "End the line with a valid address that starts with https://, http://, mailto: or /.");
        }
        return link;
    }

    private static RefusedException refusal(String line, String why) {
        return RefusedException.invalidField("links", "“" + StringUtils.abbreviate(line, 60) + "”: " + why);
    }
}
