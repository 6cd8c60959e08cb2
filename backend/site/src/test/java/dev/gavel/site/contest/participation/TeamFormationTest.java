package dev.gavel.site.contest.participation;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class TeamFormationTest extends SiteTest {
    @Autowired
    private TestContests fixture;

    @Autowired
    private Entrants entrants;

    @Autowired
    private TeamSizes sizes;

    private final Map<Account, Client> clients = new HashMap<>();
    private Account owner;
    private Account captain;
    private Contest contest;

    @BeforeEach
    void makeAccounts() {
        owner = account(Role.AUTHOR);
        captain = account(Role.USER);
    }

    @Test
    void itIsOffUntilAManagerTurnsItOnAndLinksEndWithIt() {
        contest = fixture.icpc(owner, ofHours(-1), 0);
        assertThat(as(captain).get(contest.path()).html().select("#team-offer")).isEmpty();
        assertThat(post(captain, "/team", Map.of("name", "Ants")).status()).isEqualTo(404);
        assertThat(post(owner, "/settings/teams", Map.of("allowed", "true", "largest", "1"))
                        .text("#largest-note"))
                .contains("from 2 to 50");
        post(owner, "/settings/teams", Map.of("allowed", "true", "largest", "2"));
        assertThat(as(captain).get(contest.path()).text("#team-offer")).isEqualTo("Form a team of up to 2");
        String link = found(Map.of("name", "Ants"));

        post(owner, "/settings/teams", Map.of("largest", "2"));
        assertThat(as(account(Role.USER)).post(link, Map.of()).status()).isEqualTo(404);
        assertThat(members(captain)).containsExactly(captain.id());

        post(owner, "/settings/teams", Map.of("allowed", "true", "largest", "2"));
        assertThat(as(account(Role.USER)).post(link, Map.of()).status()).isEqualTo(404);
        assertThat(link(captain)).contains("/join/");
    }

    @Test
    void ofManyWhoJoinAtOnceOnlyAsManyGetInAsFit() throws Exception {
        hold(ContestPolicy.OPEN, TestContests.begun(ofHours(-1)));
        String link = found(Map.of("name", "Ants"));
        List<Callable<Integer>> joins = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Account account = account(Role.USER);
            if (i % 2 == 0) fixture.enter(contest, account);
            Client client = as(account);
            joins.add(() -> client.post(link, Map.of()).status());
        }
        try (var pool = Executors.newVirtualThreadPerTaskExecutor()) {
            assertThat(pool.invokeAll(joins).stream().map(Future::resultNow).sorted())
                    .containsExactly(302, 302, 409, 409, 409, 409, 409, 409);
        }
        assertThat(members(captain)).hasSize(3);
    }

    @Test
    void aLinkIsNoWayPastTheCode() {
        hold(
                ContestPolicy.OPEN
                        .withAdmission(ContestPolicy.Admission.CODE, "sesame")
                        .withSpectators(false),
                TestContests.begun(ofHours(-1)));
        assertThat(post(captain, "/team", Map.of("name", "Ants")).text("#code-note"))
                .contains("not this contest's code");
        String link = found(Map.of("name", "Ants", "code", "sesame"));
        Account friend = account(Role.USER);
        assertThat(as(friend).post(link, Map.of("code", "guess")).text("#code-note"))
                .contains("not this contest's code");
        assertThat(entrants.ofAccount(contest.id(), friend.id())).isEmpty();
        for (int click = 0; click < 2; click++)
            assertThat(as(friend).post(link, Map.of("code", "sesame")).status()).isEqualTo(302);
        assertThat(members(friend)).containsExactlyInAnyOrder(captain.id(), friend.id());
    }

    @Test
    void onAListOnlyTheListedJoinAndTheyStayListedWhenTheyGo() {
        hold(ContestPolicy.OPEN.withAdmission(ContestPolicy.Admission.LIST, ""), TestContests.begun(ofHours(-1)));
        Account listed = account(Role.USER);
        Account classmate = account(Role.USER);
        Account stranger = account(Role.USER);
        long entry = fixture.enter(contest, captain).id();
        fixture.enter(contest, listed);
        fixture.invite(contest, classmate);
        assertThat(post(stranger, "/team", Map.of("name", "Bees")).status()).isEqualTo(409);
        String link = found(Map.of("name", "Ants"));
        assertThat(refusal(stranger, link)).contains("organisers choose");
        as(listed).post(link, Map.of());
        as(classmate).post(link, Map.of());
        assertThat(entrants.real(contest.id())).map(Entrant::id).containsExactly(entry);

        assertThat(as(listed).get(contest.path() + "/team").body()).doesNotContain(link);
        assertThat(post(listed, "/team/members/" + classmate.id() + "/remove", Map.of())
                        .status())
                .isEqualTo(403);
        assertThat(post(listed, "/team/link", Map.of()).status()).isEqualTo(403);
        post(captain, "/team/members/" + classmate.id() + "/remove", Map.of());
        assertThat(as(classmate).post(link, Map.of()).status()).isEqualTo(404);
        post(captain, "/team/leave", Map.of());
        assertThat(link(listed)).contains("/join/");
        post(listed, "/team/leave", Map.of());
        assertThat(entrants.real(contest.id()))
                .noneMatch(Entrant::team)
                .map(Entrant::name)
                .containsExactlyInAnyOrder(captain.username(), listed.username(), classmate.username());
    }

    @Test
    void whatTheJuryHasDecidedStays() {
        hold(ContestPolicy.OPEN, TestContests.begun(ofHours(-1)));
        String link = found(Map.of("name", "Ants"));
        Account tester = account(Role.USER);
        fixture.appoint(contest, tester, ContestRole.TESTER);
        assertThat(refusal(tester, link)).contains("who run a contest");
        assertThat(refusal(owner, link)).contains("who run a contest");

        Account other = account(Role.USER);
        Entrant entry = fixture.enter(contest, other);
        entrants.update(entry, new Entrant.Details("Guest", false, "", "", false));
        assertThat(refusal(other, link)).contains("Ask the jury");
        entrants.setDisqualified(entry, true);
        assertThat(refusal(other, link)).contains("disqualified");

        Account placed = account(Role.USER);
        fixture.team(contest, "Bees", placed, account(Role.USER));
        assertThat(refusal(placed, link)).contains("in a team already: Bees");
        assertThat(post(placed, "/team/leave", Map.of()).status()).isEqualTo(409);

        Account newcomer = account(Role.USER);
        for (String name : List.of(" ants\u00a0", "guest", captain.username()))
            assertThat(post(newcomer, "/team", Map.of("name", name)).text("#name-note"))
                    .contains("has that name");
        assertThat(post(newcomer, "/team", Map.of("name", "\u200b")).text("#name-note"))
                .contains("needs a name");
    }

    @Test
    void nothingChangesOnceTheTimeHasBegun() {
        hold(ContestPolicy.OPEN, TestContests.begun(ofHours(-1)));
        String link = found(Map.of("name", "Ants"));
        Account member = account(Role.USER);
        as(member).post(link, Map.of());
        fixture.at(contest, ofMinutes(1));
        Account late = account(Role.USER);
        assertThat(refusal(late, link)).contains("time has begun");
        assertThat(post(late, "/team", Map.of("name", "Bees")).status()).isEqualTo(409);
        assertThat(post(member, "/team/leave", Map.of()).status()).isEqualTo(409);
        assertThat(post(captain, "/team/members/" + member.id() + "/remove", Map.of())
                        .status())
                .isEqualTo(409);
        assertThat(members(captain)).hasSize(2);
    }

    @Test
    void withPersonalWindowsBothClocksMustBeUnstarted() {
        ContestSchedule times = TestContests.begun(ofMinutes(10));
        hold(ContestPolicy.OPEN, times.withWindow(ofHours(1)));
        String link = found(Map.of("name", "Ants"));
        Account scout = account(Role.USER);
        fixture.enter(contest, scout);
        post(scout, "/start", Map.of());
        assertThat(refusal(scout, link)).contains("time has begun");
        assertThat(as(account(Role.USER)).post(link, Map.of()).status()).isEqualTo(302);
        post(captain, "/start", Map.of());
        assertThat(refusal(account(Role.USER), link)).contains("time has begun");
    }

    private void hold(ContestPolicy policy, ContestSchedule times) {
        contest = fixture.create(owner, times, ContestScoring.of(ContestFormat.ICPC), policy, 0);
        sizes.set(contest.id(), 3);
    }

    private Client as(Account account) {
        return clients.computeIfAbsent(account, this::signedIn);
    }

    private Client.Reply post(Account account, String path, Map<String, String> form) {
        return as(account).post(contest.path() + path, form);
    }

    private String found(Map<String, String> form) {
        assertThat(post(captain, "/team", form).status()).isEqualTo(302);
        return link(captain);
    }

    private String link(Account account) {
        return as(account)
                .get(contest.path() + "/team")
                .html()
                .select("#team-link")
                .val()
                .replace(url(""), "");
    }

    private String refusal(Account account, String link) {
        Client.Reply reply = as(account).post(link, Map.of());
        assertThat(reply.status()).isEqualTo(409);
        return reply.text("#obstacle");
    }

    private List<Long> members(Account account) {
        return entrants.ofAccount(contest.id(), account.id()).orElseThrow().members().stream()
                .map(Entrant.Member::accountId)
                .toList();
    }
}
