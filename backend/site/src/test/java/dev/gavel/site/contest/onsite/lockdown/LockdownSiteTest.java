package dev.gavel.site.contest.onsite.lockdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;

/** A contest of two problems that an admin owns and that began an hour ago, with one entrant. */
abstract class LockdownSiteTest extends SiteTest {
    static final String ROOM = TestLockdowns.ROOM;
    static final String DESK = "127.0.1.1";
    static final String NEXT_DESK = "127.0.1.2";
    static final String HOME = "127.0.2.1";
    static final Duration HOUR = Duration.ofHours(1);
    static final Map<String, String> PROGRAM = Map.of("language", "python", "source", "print(3)");
    static final Map<String, String> PRINTOUT = Map.of("original_name", "a.py", "file_contents", "cHJpbnQoMyk=");

    @Autowired
    TestContests contests;

    @Autowired
    TestLockdowns lockdowns;

    @Autowired
    TestProblems problems;

    Account owner;
    Client admin;
    Contest contest;
    Account ann;
    Entrant entrant;

    @BeforeEach
    void makeTheContest() {
        owner = account(Role.ADMIN);
        admin = signedIn(owner);
        contest = contests.icpc(owner, HOUR, 1);
        ann = account(Role.USER);
        entrant = contests.enter(contest, ann);
    }

    @AfterEach
    void liftTheLockdowns() {
        lockdowns.liftAll();
    }

    void lock(String ranges, String... parts) {
        lock(admin, contest, ranges, parts);
    }

    void lock(Client manager, Contest locked, String ranges, String... parts) {
        Client.Reply reply = lockdowns.post(manager, locked, ranges, parts);
        assertThat(reply.status())
                .as(reply.text(".alert-danger, .invalid-feedback"))
                .isEqualTo(302);
    }

    void assign(Client jury, Contest locked, String lines) {
        Client.Reply reply = jury.post(locked.path() + "/jury/sign-ins/addresses", Map.of("lines", lines));
        assertThat(reply.status()).as(reply.text(".invalid-feedback")).isEqualTo(302);
    }

    void allowPrinting(Contest in) {
        var form = Map.of("printing", "true", "paper", "A4", "quotaPages", "7", "jobPages", "3");
        assertThat(admin.post(in.path() + "/settings/balloons-and-printing", form)
                        .status())
                .isEqualTo(302);
    }

    Client signedInAt(String address, Account account) {
        return visitor().from(address).signIn(account.username(), PASSWORD);
    }

    String problemPage() {
        return contest.path() + "/problems/A";
    }

    String problemSlug() {
        return contests.problem(contest, "A").slug();
    }

    String apiPath() {
        return "/api/contests/" + contest.slug();
    }

    Client.Reply juryPage(String query) {
        return admin.get(contest.path() + "/jury/sign-ins" + query);
    }

    /** The lockdown's refusal on a page, or else the status. */
    static String outcome(Client.Reply reply) {
        String refusal = reply.html().select("#lockdown").attr("data-refusal");
        return refusal.isEmpty() ? Integer.toString(reply.status()) : refusal;
    }

    /** Opens the contest's event stream, and completes when that ends. */
    static CompletableFuture<?> endOfStream(Client client, Contest watched) throws Exception {
        var reply = client.stream(watched.path() + "/events");
        assertThat(reply.statusCode()).isEqualTo(200);
        return CompletableFuture.runAsync(() -> reply.body().forEach(_ -> {}), Thread::startVirtualThread)
                .handle((_, _) -> true);
    }
}
