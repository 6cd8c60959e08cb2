package dev.gavel.site.platform.branding;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the site presents itself.
 *
 * @param logo null for the built-in one
 * @param accent null for the colours of {@code theme.css}
 * @param frontText Markdown; empty for the built-in welcome
 */
public record Branding(
        String name, @Nullable Logo logo, @Nullable AccentColour accent, String frontText, List<FooterLink> links) {
    public static final String DEFAULT_NAME = "Gavel";

    public Branding {
        links = List.copyOf(links);
    }
}
