package dev.gavel.site.contest.onsite.balloon;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.contest.onsite.delivery.DeliverySiteTest;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class BalloonTest extends DeliverySiteTest {
    @Autowired
    private Contests contests;

    @Autowired
    private Entrants entrants;

    @Autowired
    private ContestRuns runs;

    @Test
    void aSolveEarnsOneBalloonWithAllThatARunnerNeeds() {
        Entrant foxes = seated(fixture.team(contest, "Foxes", account(Role.USER)), "4", "Room 12, B1");
        Entrant cheats = fixture.team(contest, "Cheats", account(Role.USER));
        fixture.run(cheats, "A", ofMinutes(1), Verdict.AC);
        entrants.setDisqualified(cheats, true);
        fixture.run(owls, "A", ofMinutes(5), Verdict.AC);
        fixture.run(owls, "A", ofMinutes(6), Verdict.AC);
        fixture.run(foxes, "A", ofMinutes(7), Verdict.AC);
        fixture.run(foxes, "B", ofMinutes(8), Verdict.WA);
        fixture.run(owls, "B", ofMinutes(9), Verdict.AC);
        fixture.run(fixture.ghost(contest, "Ghosts"), "B", ofMinutes(10), Verdict.AC);
        Client runner = signedIn(ann);

        String a = "A " + fixture.problem(contest, "A").colourName();
        String b = "B " + fixture.problem(contest, "B").colourName();
        assertThat(list(runner, "").html().select(".delivery").eachText())
                .containsExactly(
                        a + " Room 1, A4 Team 17 Owls <b> First in contest Their first Waiting Take",
                        a + " Room 12, B1 Team 4 Foxes Their first Waiting Take",
                        b + " Room 1, A4 Team 17 Owls <b> First for B Should have A Waiting Take");
        assertThat(list(runner, "?seat=room+12").text(".delivery-team")).isEqualTo("Team 4 Foxes");
    }

    @Test
    void ofTwoRunnersOneGetsItAndTheOtherIsToldWho() {
        fixture.run(owls, "A", ofMinutes(5), Verdict.AC);
        List<Account> accounts = List.of(ann, bob);
        List<Client> runners = List.of(script(ann), script(bob));

        List<Reply> replies =
                atOnce(List.of(() -> act(runners.get(0), "A", "TAKE"), () -> act(runners.get(1), "A", "TAKE")));

        assertThat(replies).map(Reply::status).containsExactlyInAnyOrder(200, 409);
        int won = replies.get(0).status() == 200 ? 0 : 1;
        Client winner = runners.get(won);
        Client loser = runners.get(1 - won);
        assertThat(detail(replies.get(1 - won))).isEqualTo(accounts.get(won).username() + " has taken this balloon.");
        assertThat(List.of("DONE", "PUT_BACK"))
                .allMatch(action -> act(loser, "A", action).status() == 409);
        assertThat(Stream.of("TAKE", "DONE", "DONE", "UNDO_DONE")
                        .flatMap(it -> statuses(act(winner, "A", it)).stream()))
                .containsExactly("TAKEN", "DELIVERED", "DELIVERED", "TAKEN");
        assertThat(statuses(act(script(owner), "A", "PUT_BACK"))).containsExactly("WAITING");
        assertThat(statuses(act(loser, "A", "TAKE"))).containsExactly("TAKEN");
    }

    @Test
    void theFreezeHoldsEvenForTheJury() {
        contest = fixture.at(contest, ofMinutes(270));
        ContestRun early = fixture.run(owls, "A", ofMinutes(239), null);
        ContestRun frozen = fixture.run(owls, "B", TestContests.FREEZE, Verdict.WA);
        Client jury = script(owner);
        Reply whenWrong = act(jury, "B", "TAKE");

        fixture.judge(early, Verdict.AC);
        fixture.judge(frozen, Verdict.AC);

        assertThat(list(jury, "").text(".balloon, .delivery-count")).isEqualTo("1 0 A");
        assertThat(act(jury, "B", "TAKE").body()).isEqualTo(whenWrong.body());
        assertThat(whenWrong.status()).isEqualTo(404);

        contest = contests.setUnfrozen(fixture.at(contest, ofHours(6)), true);
        assertThat(statuses(act(jury, "B", "DONE"))).containsExactly("DELIVERED");
        contests.setUnfrozen(contest, false);
        assertThat(list(jury, "").text(".balloon, .delivery-count")).isEqualTo("1 0 A");
    }

    @Test
    void aSolveThatIsTakenAwayTakesItsBalloon() {
        ContestRun waiting = fixture.run(owls, "A", ofMinutes(5), Verdict.AC);
        ContestRun delivered = fixture.run(owls, "B", ofMinutes(6), Verdict.AC);
        Client runner = script(ann);
        act(runner, "A", "TAKE");
        act(runner, "B", "DONE");

        fixture.judge(waiting, Verdict.WA);
        runs.setRuling(delivered, new ContestRun.Ruling(Verdict.WA, null, null, "Hard-coded"));

        assertThat(statuses(list(runner, ""))).containsExactly("WITHDRAWN", "TO_TAKE_BACK");
        assertThat(act(runner, "A", "PUT_BACK").body()).isEmpty();
        assertThat(act(runner, "A", "TAKE").status()).isEqualTo(404);

        ContestRun again = fixture.run(owls, "B", ofMinutes(20), Verdict.AC);
        assertThat(statuses(list(runner, ""))).as("they still have the first").isEmpty();

        fixture.judge(again, Verdict.WA);
        assertThat(statuses(act(runner, "B", "TAKE_BACK"))).containsExactly("TAKEN_BACK");
        fixture.judge(again, Verdict.AC);
        assertThat(statuses(list(runner, ""))).containsExactly("WAITING");
    }

    @Test
    void aLongListIsCutButKeepsWhatTheRunnerCarries() {
        db.sql("""
                        with teams as (
                            insert into entrant (contest_id, name, team, seat)
                            select :contest, 'Team ' || n, true, 'Row ' || n from generate_series(1, 120) n returning id)
                        insert into contest_run (contest_id, entrant_id, contest_problem_id, received_at, verdict)
                        select :contest, id, :problem, now() - interval '58 minutes', 'AC' from teams""")
                .param("contest", contest.id())
                .param("problem", fixture.problem(contest, "A").id())
                .update();
        fixture.run(owls, "A", ofMinutes(30), Verdict.AC);
        Client runner = script(ann);
        act(runner, "A", "TAKE");

        Reply page = list(runner, "");

        assertThat(statuses(page)).hasSize(100).startsWith("TAKEN");
        assertThat(page.text("#count-open")).isEqualTo("121");
        assertThat(list(runner, "?seat=row+120").text(".delivery-seat")).isEqualTo("Room 1, A4 Row 120");
    }

    private Reply list(Client client, String query) {
        return client.get(contest.path() + "/balloons" + query);
    }

    private Reply act(Client client, String label, String action) {
        return client.post(
                contest.path() + "/balloons",
                Map.of(
                        "entrant",
                        owls.id(),
                        "problem",
                        fixture.problem(contest, label).id(),
                        "action",
                        action));
    }
}
