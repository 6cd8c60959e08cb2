package dev.gavel.site.siteadmin;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Registration;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.branding.CurrentSite;
import dev.gavel.site.platform.branding.SiteStore;
import dev.gavel.site.platform.web.RefusedException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Makes the site private or public. Making it private closes registration, or any visitor could let themselves in. */
@Component
class PrivacySwitch implements SmartInitializingSingleton {
    private static final Logger log = LoggerFactory.getLogger(PrivacySwitch.class);

    private final SiteStore store;
    private final CurrentSite site;
    private final Registration registration;
    private final AuditLog audit;
    private final TransactionTemplate transactions;

    PrivacySwitch(
            SiteStore store,
            CurrentSite site,
            Registration registration,
            AuditLog audit,
            TransactionTemplate transactions) {
        this.store = store;
        this.site = site;
        this.registration = registration;
        this.audit = audit;
        this.transactions = transactions;
    }

    /** Before the port opens. Storing the setting makes it hold for nodes that lack it. */
    @Override
    public void afterSingletonsInstantiated() {
        if (!site.isPrivateBySetting()) return;
        transactions.executeWithoutResult(_ -> {
            if (!store.setPrivate(true)) return;
            registration.close();
            log.info("GAVEL_PRIVATE has made the site private, and closed registration.");
        });
    }

    /** Returns only when no node can still take the site for public. */
    void makePrivate(Viewer admin) throws InterruptedException {
        transactions.executeWithoutResult(_ -> {
            if (!store.setPrivate(true)) return;
            audit.record(null, admin, "Made the site private", "");
            registration.setOpen(admin, false);
        });
        site.reload();
        Thread.sleep(CurrentSite.TRUSTED_FOR);
    }

    void makePublic(Viewer admin) {
        if (site.isPrivateBySetting()) throw RefusedException.conflict("GAVEL_PRIVATE keeps the site private.");
        transactions.executeWithoutResult(_ -> {
            if (store.setPrivate(false)) audit.record(null, admin, "Made the site public", "");
        });
        site.reload();
    }
}
