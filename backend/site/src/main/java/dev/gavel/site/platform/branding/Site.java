package dev.gavel.site.platform.branding;

import org.jspecify.annotations.Nullable;

/**
 * The site's row at one moment. Templates know it as {@code site}.
 *
 * @param revision changes whenever the branding does
 */
public record Site(long revision, Branding branding, boolean isPrivate) {
    /** The name of the request attribute. */
    public static final String ATTRIBUTE = "site";

    public String name() {
        return branding.name();
    }

    public boolean isNamed() {
        return !name().equals(Branding.DEFAULT_NAME);
    }

    public String logoPath() {
        if (branding.logo() != null) return branding.logo().path();
        return branding.accent() == null ? "/img/gavel.svg" : branding.accent().iconPath();
    }

    public @Nullable String stylesheetPath() {
        return branding.accent() == null ? null : branding.accent().stylesheetPath();
    }
}
