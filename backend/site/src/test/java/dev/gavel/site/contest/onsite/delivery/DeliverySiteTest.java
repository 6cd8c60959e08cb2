package dev.gavel.site.contest.onsite.delivery;

import static java.time.Duration.ofHours;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;

/** A contest of two problems that began an hour ago, with balloons and printing, two runners and a seated team. */
public abstract class DeliverySiteTest extends SiteTest {
    @Autowired
    protected TestContests fixture;

    @Autowired
    protected DeliverySettingsStore settings;

    @Autowired
    private BulkEntrants bulk;

    protected Account owner;
    protected Account member;
    protected Account ann;
    protected Account bob;
    protected Contest contest;
    protected Entrant owls;

    @BeforeEach
    void holdAContest() {
        owner = account(Role.AUTHOR);
        member = account(Role.USER);
        ann = account(Role.USER);
        bob = account(Role.USER);
        contest = fixture.icpc(owner, ofHours(1), 2);
        fixture.appoint(contest, ann, ContestRole.RUNNER);
        fixture.appoint(contest, bob, ContestRole.RUNNER);
        owls = seated(fixture.team(contest, "Owls <b>", member), "17", "Room 1, A4");
    }

    protected Entrant seated(Entrant entrant, String label, String seat) {
        bulk.identify(contest.id(), Map.of(entrant.id(), new Entrant.Identity(null, "", label, seat, List.of())));
        return entrant;
    }

    protected static List<String> statuses(Reply page) {
        return page.html().select(".delivery").eachAttr("data-status");
    }

    protected static String detail(Reply refusal) {
        return refusal.json().path("detail").asString();
    }

    /** As the page's script posts. */
    protected Client script(Account account) {
        Client client = signedIn(account);
        client.post(contest.path() + "/printouts/0", Map.of()); // Fetches its CSRF token, ahead of any race.
        return client.header("Accept", "text/html, application/problem+json");
    }

    protected static List<Reply> atOnce(List<Supplier<Reply>> requests) {
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            return requests.stream().map(request -> CompletableFuture.supplyAsync(request, threads)).toList().stream()
                    .map(CompletableFuture::join)
                    .toList();
        }
    }
}
