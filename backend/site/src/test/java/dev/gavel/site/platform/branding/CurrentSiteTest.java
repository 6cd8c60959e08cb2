package dev.gavel.site.platform.branding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.site.account.Role;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.web.SiteTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** A second {@link CurrentSite} on the same database stands for another node's. */
class CurrentSiteTest extends SiteTest {
    @Autowired
    SiteStore store;

    @Autowired
    Notifications notifications;

    @Autowired
    DataSource database;

    @Autowired
    TestSiteChanges site;

    @AfterEach
    void restoreTheSite() {
        site.restore();
    }

    @Test
    void anIdleNodeIsToldOfAChange() throws InterruptedException {
        var node = new CurrentSite(store, notifications, false);
        var told = new CountDownLatch(1);
        node.whenMadePrivate(told::countDown);

        site.makePrivate();

        assertThat(told.await(1, TimeUnit.MINUTES)).isTrue();
    }

    @Test
    void aNodeThatHearsNothingIsPrivateOnceTheAdminHasTheReply() {
        CurrentSite node = nodeWithoutNotifications();
        assertThat(node.isPrivate()).isFalse();

        signedIn(account(Role.ADMIN)).post("/admin/site/privacy", Map.of("private", true));

        assertThat(node.isPrivate()).isTrue();
    }

    @Test
    void aNodeThatHearsNothingStillLearnsANewName() {
        CurrentSite node = nodeWithoutNotifications();

        site.brand(new Branding("Hill School", null, null, "", List.of()));

        await().atMost(Duration.ofMinutes(1)).until(() -> node.name().equals("Hill School"));
    }

    private CurrentSite nodeWithoutNotifications() {
        return new CurrentSite(store, new Notifications(database, db), false);
    }
}
