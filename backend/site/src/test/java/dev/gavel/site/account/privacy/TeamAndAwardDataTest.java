package dev.gavel.site.account.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.award.AwardSettings;
import dev.gavel.site.contest.participation.TeamSizes;
import dev.gavel.site.platform.web.Client;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class TeamAndAwardDataTest extends PersonalDataSiteTest {
    @Autowired
    private Contests contestStore;

    @Autowired
    private TeamSizes sizes;

    @Autowired
    private AwardSettings awards;

    @Autowired
    private Entrants entrantStore;

    @Test
    void aCaptainDownloadsAnAwardOnceItIsPublicAndIsErasedFromBoth() throws Exception {
        Contest contest = contests.icpc(account(Role.AUTHOR), Duration.ofHours(-1), 0);
        sizes.set(contest.id(), 2);
        Account captain = account(Role.USER);
        Account member = account(Role.USER);
        Client client = signedIn(captain);
        String link = client.follow(client.post(contest.path() + "/team", Map.of("name", "Ants")))
                .html()
                .select("#team-link")
                .val()
                .replace(url(""), "");
        signedIn(member).post(link, Map.of());
        long team =
                entrantStore.ofAccount(contest.id(), captain.id()).orElseThrow().id();
        awards.addNamed(contest.id(), "For the kindness of " + captain.username(), List.of(team));
        contests.at(contest, Duration.ofHours(6));

        Map<String, String> frozen = zip(client, DataDownloadTest.DOWNLOAD);
        assertThat(frozen.get("contests/captain.json")).contains("Ants");
        assertThat(frozen.toString()).doesNotContain("kindness", link.substring(link.lastIndexOf('/') + 1));
        contestStore.setUnfrozen(contest, true);
        assertThat(zip(client, DataDownloadTest.DOWNLOAD).get("contests/awards.json"))
                .contains("kindness");

        String placeholder = erase(captain);
        assertThat(awards.of(contest.id()).named().getFirst().citation())
                .isEqualTo("For the kindness of " + placeholder);
        assertThat(number("select account_id from team_invitation where entrant_id = ?", team))
                .isEqualTo(member.id());
    }
}
