package dev.gavel.site.siteadmin;

import dev.gavel.site.platform.branding.AccentColour;
import dev.gavel.site.platform.branding.Branding;
import dev.gavel.site.platform.branding.Logo;
import dev.gavel.site.platform.branding.Site;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.statement.Markdown;
import jakarta.validation.constraints.Size;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * @param revision that of the site which the admin was shown
 * @param logo only the place of the upload's errors, since a form is filled with texts
 */
@Form
record BrandingForm(
        String revision,

        @Cleaned(Cleaning.NAME) @Size(max = 60, message = "A name has at most {max} characters.")
        String name,

        String logo,
        boolean removeLogo,
        String accent,

        @Size(max = 20_000, message = "The text has at most {max} characters.")
        String frontText,

        String links) {
    static BrandingForm of(Site site) {
        Branding branding = site.branding();
        return new BrandingForm(
                Long.toString(site.revision()),
                branding.name(),
                "",
                false,
                Objects.requireNonNullElse(branding.accent(), AccentColour.BUILT_IN)
                        .hex(),
                branding.frontText(),
                FooterLinksText.write(branding.links()));
    }

    /** What the form makes of the present branding. */
    Branding applyTo(Branding present, @Nullable Logo uploaded) {
        AccentColour colour = accent.isEmpty()
                ? AccentColour.BUILT_IN
                : AccentColour.parse(accent)
                        .orElseThrow(() -> RefusedException.invalidField("accent", "Write a colour as #rrggbb."));
        Markdown.objection(frontText).ifPresent(why -> {
            throw RefusedException.invalidField("frontText", why);
        });
        Logo kept = removeLogo ? null : present.logo();
        return new Branding(
                name.isEmpty() ? Branding.DEFAULT_NAME : name,
                uploaded == null ? kept : uploaded,
                colour.equals(AccentColour.BUILT_IN) ? null : colour,
                frontText,
                FooterLinksText.read(links));
    }
}
