package dev.gavel.site.account.signin;

import dev.gavel.site.platform.branding.CurrentSite;
import dev.gavel.site.platform.live.StreamGuard;
import org.springframework.stereotype.Component;

/** Ends the streams that visitors opened before the site was made private. */
@Component
class VisitorStreamGuard implements StreamGuard {
    private final CurrentSite site;

    VisitorStreamGuard(CurrentSite site) {
        this.site = site;
    }

    @Override
    public boolean mayGoOn() {
        return RouteAuthorization.viewer() != null || !site.isPrivate();
    }

    @Override
    public void onChange(Runnable wake) {
        site.whenMadePrivate(wake);
    }
}
