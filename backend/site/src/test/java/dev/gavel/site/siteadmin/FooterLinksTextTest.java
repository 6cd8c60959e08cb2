package dev.gavel.site.siteadmin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.site.platform.branding.FooterLink;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FooterLinksTextTest {
    @Example
    void eachLineIsATextAndAnAddress() {
        assertThat(FooterLinksText.read(
                        " Privacy  notice https://example.org/p?a=1\n\nПочта mailto:a@example.org\nRules /news/1"))
                .containsExactly(
                        new FooterLink("Privacy notice", "https://example.org/p?a=1"),
                        new FooterLink("Почта", "mailto:a@example.org"),
                        new FooterLink("Rules", "/news/1"));
    }

    @Example
    void otherAddressesAndTooManyLinksAreRefused() {
        for (String text : List.of(
                "A JavaScript:void(0)",
                "A data:text/html,a",
                "A //example.org",
                "A /\\example.org",
                "A example.org",
                "A https:path",
                "https://example.org",
                "A /a\n".repeat(9),
                "A".repeat(41) + " /a")) {
            assertThatThrownBy(() -> FooterLinksText.read(text), text).isInstanceOf(RefusedException.class);
        }
    }

    @Property(tries = 2000, seed = "1")
    void whatIsAcceptedIsSafeAndReadsBackTheSame(@ForAll("texts") String text) {
        List<FooterLink> links;
        try {
            links = FooterLinksText.read(text);
        } catch (RefusedException refusal) {
            assertThat(refusal.field()).isEqualTo("links");
            return;
        }
        assertThat(links).allMatch(link -> link.address().matches("(https://|mailto:|/(?![/\\\\]))\\S*"));
        assertThat(FooterLinksText.read(FooterLinksText.write(links))).isEqualTo(links);
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("a", "é", " ", "\t", "\n", "\0", "/", "\\", ":", "https://", "mailto:", "javascript:")
                .list()
                .ofMaxSize(6)
                .map(parts -> "Text " + String.join("", parts));
    }
}
