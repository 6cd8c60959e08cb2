package dev.gavel.site.contest.clics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.Test;

/** The bodies are those that ICPC's ContestModel sends. */
class ContestControlTest extends ClicsSiteTest {
    @Test
    void theJuryPausesTheCountdownAndSetsAStart() {
        coming();
        Reply paused = patch(jury, "\"start_time\":null, \"countdown_pause_time\":\"0:04:30.000\"");
        assertThat(paused.status()).as(paused.body()).isEqualTo(200);
        assertThat(visitor().get(api).json().get("start_time").isNull()).isTrue();
        assertThat(feed(visitor(), "").toString()).contains("\"countdown_pause_time\":\"0:04:30.000\"");
        assertThat(visitor().get(contest.path()).text("#contest-clock")).contains("Countdown paused at 0:04:30");
        for (String page : new String[] {
            "/", "/contests?mine=true", contest.path(), contest.path() + "/jury/remedies", contest.path() + "/settings"
        })
            assertThat(juryPages
                            .get(page)
                            .html()
                            .select("time, input[type=datetime-local]")
                            .toString())
                    .as(page)
                    .doesNotContain("2900-");

        assertThat(patch(jury, "\"start_time\":\"2030-04-18T10:00:00.000+02\"")
                        .json()
                        .get("start_time")
                        .asString())
                .isEqualTo("2030-04-18T08:00:00.000Z");
        Contest moved = contests.get(contest.id());
        assertThat(moved.schedule()).isEqualTo(contest.schedule().movedTo(Instant.parse("2030-04-18T08:00:00Z")));
        assertThat(moved.pausedCountdown()).isNull();
        assertThat(juryPages.get(contest.path() + "/jury/audit").body())
                .contains("Paused the countdown", "Moved the start");
    }

    @Test
    void aStartNeedsThirtySecondsOfNoticeAndTheJury() {
        coming();
        assertThat(patch(api(owl), "\"start_time\":null").status()).isEqualTo(403);
        assertThat(patch(visitor(), "\"start_time\":null").status()).isEqualTo(401);
        assertThat(patch(jury, start(Instant.now().plusSeconds(20))).status()).isEqualTo(403);
        for (String wrong : new String[] {
            "\"name\":\"x\"",
            "\"start_time\":\"soon\"",
            "\"start_time\":{}",
            "\"start_time\":\"2900-01-01T00:00:00Z\"",
            "\"start_time\":null, \"countdown_pause_time\":\"-0:01:00\"",
            start(contest.start()) + ", \"countdown_pause_time\":\"0:01:00\""
        }) assertThat(patch(jury, wrong).json().get("code").asInt()).as(wrong).isEqualTo(400);
        assertThat(contests.get(contest.id())).isEqualTo(contest);

        contest = fixtures.at(contest, Duration.ofSeconds(-10));
        assertThat(patch(jury, "\"start_time\":null").status()).isEqualTo(403);
        assertThat(patch(jury, start(Instant.now().plusSeconds(600))).status()).isEqualTo(403);
    }

    @Test
    void thePagesPauseAndResumeTooAndSavingTheSettingsKeepsThePause() {
        coming();
        remedy("pause");
        Duration left = contests.get(contest.id()).pausedCountdown();
        assertThat(left).isBetween(ofMinutes(49), ofMinutes(50));

        Map<String, String> settings = fields(contest.path() + "/settings", "settings");
        settings.put("title", "Renamed");
        assertThat(juryPages.post(contest.path() + "/settings", settings).status())
                .isEqualTo(302);
        Contest saved = contests.get(contest.id());
        assertThat(saved.title()).isEqualTo("Renamed");
        assertThat(saved.schedule()).isEqualTo(contest.schedule().toPaused());

        Instant before = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        remedy("resume");
        assertThat(contests.get(contest.id()).start())
                .isBetween(before.plus(left), Instant.now().plus(left));
    }

    @Test
    void theSettingsEndAPauseOnlyWhenThatIsAskedFor() {
        coming();
        String page = contest.path() + "/settings";
        Map<String, String> opened = fields(page, "settings");
        remedy("pause");
        assertThat(juryPages.post(page, opened).html().select("[name=stayPaused][checked]"))
                .hasSize(1);

        Map<String, String> both = fields(page, "settings");
        both.put("startNow", "true");
        assertThat(juryPages.post(page, both).text("main")).contains("Choose either");
        assertThat(contests.get(contest.id()).schedule().paused()).isTrue();
    }

    @Test
    void aThawComesAtItsTimeAndNeverBeforeTheEnd() {
        stage(ContestFormat.ICPC);
        assertThat(patch(jury, thaw(Instant.now())).status()).isEqualTo(403);
        Instant after = contest.end().plusSeconds(60).truncatedTo(ChronoUnit.SECONDS);
        assertThat(patch(jury, thaw(after)).status()).isEqualTo(204);
        assertThat(visitor().get(api).json().get("scoreboard_thaw_time").asString())
                .isEqualTo(ClicsObjects.time(after));
        assertThat(juryPages.get(contest.path() + "/scoreboard").text("main")).contains("Unfreezes");
        contest = contests.reschedule(contest, times -> times.extendedBy(ofMinutes(2), Instant.now()));
        assertThat(contest.thawsAt())
                .as("the thaw time of a contest that now ends later")
                .isNull();

        contest = fixtures.at(contest, TestContests.LENGTH.plusMinutes(10));
        assertThat(patch(jury, thaw(Instant.now().plusSeconds(3600))).status()).isEqualTo(204);
        assertThat(contests.get(contest.id()).frozen(Instant.now())).isTrue();
        db.sql("update contest set thaws_at = now() where id = ?")
                .param(contest.id())
                .update();
        await().atMost(ofMinutes(1))
                .until(() -> visitor().get(api + "/state").json().hasNonNull("thawed"));
        assertThat(patch(jury, thaw(Instant.now())).status()).isEqualTo(403);

        contests.setUnfrozen(contest, false);
        Reply atOnce = patch(jury, thaw(Instant.now().minusSeconds(5)));
        assertThat(atOnce.json().get("scoreboard_thaw_time").asString())
                .isEqualTo(ClicsObjects.time(contests.get(contest.id()).unfrozenAt()));
    }

    private void coming() {
        contest = fixtures.icpc(owner, ofMinutes(-50), 1);
        api = "/api/contests/" + contest.slug();
    }

    private void remedy(String name) {
        String page = contest.path() + "/jury/remedies";
        Map<String, String> form = fields(page, "move");
        form.put("remedy", name);
        assertThat(juryPages.post(page, form).status()).isEqualTo(302);
    }

    private Map<String, String> fields(String page, String formId) {
        Map<String, String> fields = new HashMap<>();
        ((FormElement) juryPages.get(page).html().getElementById(formId))
                .formData()
                .forEach(field -> fields.put(field.key(), field.value()));
        return fields;
    }

    private Reply patch(Client client, String properties) {
        String body = "{ \"id\":\"" + contest.slug() + "\", " + properties + " }";
        return client.send("PATCH", api, "application/json", body.getBytes(UTF_8));
    }

    private static String start(Instant moment) {
        return "\"start_time\":\"" + ClicsObjects.time(moment) + "\"";
    }

    private static String thaw(Instant moment) {
        return "\"scoreboard_thaw_time\":\"" + ClicsObjects.time(moment) + "\"";
    }
}
