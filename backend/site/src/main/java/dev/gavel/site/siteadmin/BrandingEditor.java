package dev.gavel.site.siteadmin;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.branding.Branding;
import dev.gavel.site.platform.branding.Logo;
import dev.gavel.site.platform.branding.Site;
import dev.gavel.site.platform.branding.SiteStore;
import dev.gavel.site.platform.web.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Saves an admin's changes to the branding, unless they would undo changes that this admin has not seen. */
@Component
class BrandingEditor {
    private final SiteStore store;
    private final AuditLog audit;

    BrandingEditor(SiteStore store, AuditLog audit) {
        this.store = store;
        this.audit = audit;
    }

    @Transactional
    void save(Viewer admin, BrandingForm form, @Nullable Logo uploaded) {
        Site stored = store.lock();
        Branding wanted = form.applyTo(stored.branding(), uploaded);
        if (wanted.equals(stored.branding())) return;
        if (!form.revision().equals(Long.toString(stored.revision()))) {
            throw RefusedException.conflict(
                    "Nothing was saved, because the site was changed after you opened this page.");
        }
        store.save(wanted);
        audit.record(null, admin, "Changed the site", String.join(", ", differences(stored.branding(), wanted)));
    }

    private static List<String> differences(Branding old, Branding now) {
        List<String> changed = new ArrayList<>();
        if (!old.name().equals(now.name())) changed.add("name to “" + now.name() + "”");
        if (!Objects.equals(old.logo(), now.logo())) changed.add("logo");
        if (!Objects.equals(old.accent(), now.accent())) changed.add("accent colour");
        if (!old.frontText().equals(now.frontText())) changed.add("front page text");
        if (!old.links().equals(now.links())) changed.add("footer links");
        return changed;
    }
}
