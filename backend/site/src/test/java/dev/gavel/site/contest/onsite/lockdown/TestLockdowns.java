package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Locks contests down on the shared site, and lifts those lockdowns again so that they reach no other test. */
@Component
class TestLockdowns {
    /** 127.0.1.0/24, so that the tests' usual 127.0.0.1 is outside. */
    static final String ROOM = "127.0.1.0/24";

    @Autowired
    private JdbcClient db;

    @Autowired
    private CurrentLockdowns current;

    @Autowired
    private TestContests contests;

    /** Through the form, with these boxes ticked. */
    Client.Reply post(Client manager, Contest contest, String ranges, String... parts) {
        Map<String, String> form = new HashMap<>(Map.of("ranges", ranges));
        for (String part : parts) form.put(part, "true");
        return manager.post(contest.path() + "/settings/lockdown", form);
    }

    /** As {@link TestContests#at}, without waiting for the notification. */
    Contest at(Contest contest, Duration begunAgo) {
        Contest moved = contests.at(contest, begunAgo);
        current.changed();
        return moved;
    }

    void liftAll() {
        db.sql("delete from contest_lockdown").update();
        current.changed();
    }
}
