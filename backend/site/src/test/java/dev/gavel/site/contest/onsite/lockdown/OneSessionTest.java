package dev.gavel.site.contest.onsite.lockdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.site.account.AccountSessions;
import dev.gavel.site.platform.web.Client;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class OneSessionTest extends LockdownSiteTest {
    @Autowired
    AccountSessions sessions;

    private boolean isSignedIn(Client client) {
        return client.get(contest.path() + "/submissions").status() == 200;
    }

    @Test
    void aNewSignInEndsTheOlderOneAndTheJurySeesIt() throws Exception {
        lock("", "oneSession");
        Client first = signedInAt(DESK, ann);
        var stream = endOfStream(first, contest);
        Client second = signedInAt(NEXT_DESK, ann);
        assertThat(isSignedIn(second)).isTrue();
        assertThat(first.get(contest.path() + "/submissions").location()).startsWith("/login");
        assertThat(sessions.of(ann.id())).hasSize(1);
        // A stream finds out when it next has something to write.
        admin.post(contest.path() + "/settings/lockdown", Map.of("oneSession", true, "closesSite", true));
        await().until(stream::isDone);
        assertThat(juryPage("?only=warned").text("#accounts")).contains(ann.username(), "Ended a session", NEXT_DESK);
        assertThat(juryPage("").text("#events")).contains("Ended another session " + NEXT_DESK, "Signed in " + DESK);
    }

    @Test
    void ofTheSessionsFromBeforeTheStartTheNewestStays() {
        lockdowns.at(contest, Duration.ofMinutes(-30));
        Client unseen = signedInAt(HOME, ann);
        lock("", "oneSession");
        Client older = signedInAt(HOME, ann);
        Client newer = signedInAt(DESK, ann);
        for (Client client : List.of(older, newer, older))
            assertThat(isSignedIn(client)).isTrue();
        lockdowns.at(contest, HOUR);
        assertThat(isSignedIn(older)).isFalse();
        assertThat(isSignedIn(unseen)).isFalse();
        assertThat(isSignedIn(newer)).isTrue();
    }

    @Test
    void signInsAtOnceLeaveOne() throws Exception {
        lock("", "oneSession");
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int round = 0; round < 5; round++) {
                List<Client> clients =
                        Stream.generate(() -> signedIn(ann)).limit(4).toList();
                var statuses = threads.invokeAll(clients.stream()
                        .<Callable<Integer>>map(client -> () ->
                                client.get(contest.path() + "/submissions").status())
                        .toList());
                for (var status : statuses) assertThat(status.get()).isIn(200, 302);
                assertThat(clients).filteredOn(this::isSignedIn).hasSize(1);
                assertThat(sessions.of(ann.id())).hasSize(1);
            }
        }
    }

    @Test
    void aSignInFromOutsideEndsNothing() {
        lock(ROOM, "oneSession");
        Client inside = signedInAt(DESK, ann);
        assertThat(isSignedIn(inside)).isTrue();
        Client outside = signedInAt(HOME, ann);
        assertThat(outcome(outside.get("/problems"))).isEqualTo("200");
        assertThat(outcome(outside.get(contest.path()))).isEqualTo("OUTSIDE_RANGES");
        assertThat(isSignedIn(inside)).isTrue();
    }

    @Test
    void aVisitFromHomeBeforeTheStartKeepsNoProgramOut() {
        lockdowns.at(contest, Duration.ofHours(-12));
        lock(ROOM, "oneSession");
        assertThat(isSignedIn(signedInAt(HOME, ann))).isTrue();
        lockdowns.at(contest, HOUR);
        assertThat(api(ann).from(DESK).get(apiPath()).status()).isEqualTo(200);
        assertThat(api(ann).from(NEXT_DESK).get(apiPath()).status()).isEqualTo(403);
    }

    @Test
    void aPasswordWorksOnlyOnTheMachineThatHasTheSession() {
        lock("", "oneSession");
        assertThat(api(ann).from(DESK).get(apiPath()).status()).isEqualTo(200);
        assertThat(api(ann).from(NEXT_DESK).get(apiPath()).json().get("message").asString())
                .contains("another computer");
        Client browser = signedInAt(NEXT_DESK, ann);
        assertThat(isSignedIn(browser)).isTrue();
        assertThat(api(ann).from(NEXT_DESK).get(apiPath()).status()).isEqualTo(200);
        assertThat(api(ann).from(DESK).get(apiPath()).status()).isEqualTo(403);
        assertThat(api(ann).from(DESK)
                        .postJson("/api/v1/problems/" + problemSlug() + "/submissions", PROGRAM)
                        .status())
                .isEqualTo(404);
        assertThat(isSignedIn(browser)).isTrue();
        assertThat(juryPage("").text("#events")).contains("Refused: a program on a second machine");
    }
}
