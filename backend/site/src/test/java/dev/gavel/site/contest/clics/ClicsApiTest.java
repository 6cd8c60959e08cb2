package dev.gavel.site.contest.clics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.contest.award.AwardSettings;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.standings.BoardVisibility;
import dev.gavel.standings.feed.FeedContest;
import dev.gavel.standings.feed.FeedReader;
import dev.gavel.standings.feed.TestFeeds;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class ClicsApiTest extends ClicsSiteTest {
    @Autowired
    ContestProblems problems;

    @Test
    void aFrozenVerdictChangesNoByteOfThePublicViewAndDoesNotEvenUpdateItsLog() {
        stage(ContestFormat.ICPC);
        Account mole = account(Role.USER);
        fixtures.team(contest, "Moles", mole);
        Client rival = api(mole);
        List<String> before = everything(visitor());
        long revision = publicRevision();
        for (Verdict verdict : List.of(Verdict.JE, Verdict.CE, Verdict.AC)) {
            tested(frozen, Verdict.AC, Verdict.TLE);
            feed(jury, "");
            fixtures.judge(frozen, verdict);
            feed(jury, "");
            assertThat(everything(visitor())).isEqualTo(before);
        }
        assertThat(everything(rival)).isEqualTo(before);
        assertThat(publicRevision()).isEqualTo(revision);
        assertThat(String.join("", before))
                .contains("> Shared question\\n\\nShared answer")
                .doesNotContain("Private", "files.zip", "\"run_time\":", "\"max_run_time\":", owl.username());
        assertThat(visitor().get(api + "/judgements/" + frozen.id()).status()).isEqualTo(404);
        assertThat(ranks(visitor(), "")).containsExactly("1 Foxes 1 20", "2 Owls 1 45", "3 Moles 0 0");
        assertThat(ranks(jury, "")).containsExactly("1 Owls 2 295", "2 Foxes 1 20", "3 Moles 0 0");

        // A run that was received in time may yet be stored.
        contest = fixtures.at(contest, TestContests.LENGTH.plusSeconds(1));
        assertThat(jury.get(api + "/state").json().hasNonNull("ended")).isTrue();
        assertThat(jury.get(api + "/state").json().hasNonNull("finalized")).isFalse();
        contest = fixtures.at(contest, ofMinutes(302));
        assertThat(jury.get(api + "/state").json().hasNonNull("finalized")).isTrue();
        assertThat(visitor().get(api + "/state").json().hasNonNull("finalized")).isFalse();
        finish();
        assertThat(ranks(visitor(), "")).isEqualTo(ranks(jury, ""));
        assertThat(visitor()
                        .get(api + "/awards/first-to-solve-B")
                        .json()
                        .at("/team_ids/0")
                        .asLong())
                .isEqualTo(owls.id());
    }

    @Test
    void aResumedFeedEndsOnWhatTheCollectionsHoldAndNeverRefersToWhatIsNotThere() {
        stage(ContestFormat.ICPC);
        List<JsonNode> events = new ArrayList<>(feed(jury, ""));
        assertThat(feed(jury, since(events.subList(0, 9)))).isEqualTo(events.subList(9, events.size()));
        List<Runnable> changes = List.of(
                () -> tested(frozen, Verdict.AC),
                () -> tested(frozen, Verdict.AC, Verdict.AC, Verdict.AC),
                () -> tested(frozen, Verdict.AC, Verdict.AC),
                () -> fixtures.judge(frozen, Verdict.AC),
                () -> runs.setRuling(early, new ContestRun.Ruling(Verdict.TLE, null, null, "Too slow")),
                () -> bulk.identify(contest.id(), Map.of(owls.id(), new Entrant.Identity("t4", "", "", "", List.of()))),
                this::importIdentities,
                () -> fixtures.judge(frozen, Verdict.JE),
                () -> runs.setIgnored(early, true),
                () -> fixtures.run(fixtures.ghost(contest, "Moles"), "B", ofMinutes(30), Verdict.AC),
                () -> problems.setWithdrawn(fixtures.problem(contest, "B"), true),
                () -> entrants.setDisqualified(owls, true),
                () -> entrants.remove(foxes));
        for (Runnable change : changes) {
            change.run();
            List<JsonNode> news = feed(jury, since(events));
            assertThat(news).isNotEmpty();
            events.addAll(news);
            assertThat(replay(events)).isEqualTo(replay(feed(jury, "")));
        }
        assertThat(feed(jury, since(events))).isEmpty();
        Map<String, JsonNode> collections = new HashMap<>();
        for (String type : COLLECTIONS) {
            jury.get(api + "/" + type)
                    .json()
                    .forEach(it -> collections.put(type + "/" + it.get("id").asString(), it));
        }
        assertThat(replay(events)).isEqualTo(collections);
        assertThat(collections.keySet())
                .filteredOn(key -> key.startsWith("submissions/"))
                .hasSize(1);

        for (String token : List.of("j1", "p999999", "p-1", "", "p99999999999999999999")) {
            Reply refused = visitor().get(api + "/event-feed?since_token=" + token);
            assertThat(refused.json().get("code").asInt()).isEqualTo(400);
            assertThat(refused.json().get("message").asString()).contains("since_token");
        }
    }

    @Test
    @Timeout(60)
    void anOpenFeedBringsNewsAndEndsWithTheEndOfUpdates() throws Exception {
        stage(ContestFormat.ICPC);
        var request = visitor().request(api + "/event-feed?" + since(feed(visitor(), "")));
        try (var http = HttpClient.newHttpClient();
                var body = http.send(request.build(), BodyHandlers.ofLines()).body()) {
            Iterator<String> lines = body.filter(line -> !line.isEmpty()).iterator();
            fixtures.judge(frozen, Verdict.AC);
            fixtures.run(foxes, "B", ofMinutes(260), Verdict.WA);
            assertThat(lines.next()).contains("\"type\":\"submissions\"", "4:20:00.000");
            finish();
            List<String> rest = new ArrayList<>();
            lines.forEachRemaining(rest::add);
            assertThat(rest)
                    .anyMatch(line -> line.startsWith("{\"type\":\"judgements\",\"id\":\"" + frozen.id() + "\""));
            assertThat(rest.getLast()).contains("\"end_of_updates\":\"2");
        }
    }

    @Test
    @Timeout(60)
    void anOpenFeedEndsWithItsReadersSessions(@Autowired Accounts accounts) throws Exception {
        stage(ContestFormat.ICPC);
        Account reader = account(Role.ADMIN);
        var request = api(reader).request(api + "/event-feed");
        try (var http = HttpClient.newHttpClient();
                var body = http.send(request.build(), BodyHandlers.ofLines()).body()) {
            Iterator<String> lines = body.filter(line -> !line.isEmpty()).iterator();
            assertThat(lines.next()).contains("\"token\":\"j");
            accounts.setPassword(reader.id(), "another " + PASSWORD);
            List<String> rest = new ArrayList<>();
            lines.forEachRemaining(rest::add);
            assertThat(rest).noneMatch(line -> line.contains("\"end_of_updates\":\"2"));
        }
    }

    @Test
    void theJurySeesEachTestAsItEnds() {
        stage(ContestFormat.ICPC);
        List<JsonNode> events = feed(jury, "");
        tested(frozen, Verdict.AC);
        List<JsonNode> news = feed(jury, since(events));
        assertThat(news).extracting(event -> event.get("type").asString()).containsExactly("judgements", "runs");
        assertThat(news.getFirst().get("data").has("judgement_type_id")).isFalse();
        assertThat(news.getLast().get("data").toString())
                .contains(
                        "\"judgement_id\":\"" + frozen.id() + "\",\"ordinal\":1,\"judgement_type_id\":\"AC\"",
                        "\"run_time\":0.012");
        tested(frozen, Verdict.AC, Verdict.TLE);
        assertThat(feed(jury, since(news)))
                .extracting(event -> event.get("id").asString())
                .containsExactly(frozen.id() + "-2");

        finish();
        assertThat(api(owl).get(api + "/runs").json()).isEmpty();
        assertThat(visitor().get(api + "/runs/" + early.id() + "-1").status()).isEqualTo(404);
    }

    @Test
    void whatWasImportedKeepsItsIdsAndNoOtherObjectSharesThem() {
        stage(ContestFormat.ICPC);
        importIdentities();
        String id = Long.toString(foxes.id());
        assertThat(visitor().get(api + "/teams/" + id).json().toString())
                .contains(
                        "\"icpc_id\":\"98765\",\"label\":\"T4\",\"name\":\"Owls",
                        "\"organization_id\":\"oak\",\"group_ids\":[\"north\",\"women\"]");
        assertThat(visitor()
                        .get(api + "/teams/entrant-" + id)
                        .json()
                        .get("name")
                        .asString())
                .isEqualTo("Foxes");
        assertThat(ranks(visitor(), "?group_id=women")).containsExactly("1 Owls 1 45");
        assertThat(visitor().get(api + "/problems").json().findValuesAsString("id"))
                .containsExactly("B", "problem-B");
        assertThat(visitor().get(api + "/problems").json().findValuesAsString("color"))
                .containsExactly("fire", "orange");
        JsonNode oak = visitor().get(api + "/organizations/oak").json();
        assertThat(oak.toString())
                .contains("\"name\":\"Oak U\",\"formal_name\":\"Oak Université\",\"country\":\"FRA\"");
        Reply logo = visitor().get("/api/" + oak.at("/logo/0/href").asString());
        assertThat(logo.header("Content-Type")).isEqualTo("image/png");
        assertThat(logo.body()).isEqualTo("\1\2\3");

        assertThat(api(owl).get(api + "/account").json().get("team_id").asString())
                .isEqualTo(id);
        assertThat(api(owl).get(api + "/accounts").json().findValuesAsString("username"))
                .containsExactly(owl.username());
        assertThat(jury.get(api + "/accounts").json().findValuesAsString("type"))
                .containsExactlyInAnyOrder("admin", "team");
        assertThat(visitor().get(api + "/accounts").json()).isEmpty();
    }

    @Test
    void anEntrantWhoseWindowIsOpenGetsTheProblems() {
        contest = fixtures.create(
                owner,
                TestContests.begun(ofMinutes(10)).withFreeze(null).withWindow(ofMinutes(50)),
                ContestScoring.of(ContestFormat.ICPC),
                ContestPolicy.OPEN,
                2);
        api = "/api/contests/" + contest.slug();
        owls = fixtures.team(contest, "Owls", owl);
        assertThat(api(owl).get(api + "/problems").json()).isEmpty();
        entrants.start(owls, Instant.now());
        assertThat(api(owl).get(api + "/problems").json()).hasSize(2);
        assertThat(visitor().get(api + "/problems").json()).isEmpty();
    }

    @Test
    void medalsHaveTheIdsThatTheResolverKnowsAndFollowEachViewsBoard(@Autowired AwardSettings settings) {
        stage(ContestFormat.ICPC);
        fixtures.judge(frozen, Verdict.AC);
        assertThat(jury.get(api + "/awards/gold-medal").status()).isEqualTo(404);
        settings.setMedals(contest.id(), 1, 1, 1);
        Function<Client, List<String>> medallists = client -> Stream.of("gold", "silver", "bronze")
                .map(metal -> client.get(api + "/awards/" + metal + "-medal")
                        .json()
                        .at("/team_ids/0")
                        .asString(""))
                .toList();
        assertThat(medallists.apply(jury)).containsExactly("" + owls.id(), "" + foxes.id(), "");
        assertThat(medallists.apply(visitor())).containsExactly("" + foxes.id(), "" + owls.id(), "");
    }

    @Test
    void ourOwnReaderRanksOurFeedAsWeDo() throws IOException {
        stage(ContestFormat.ICPC);
        fixtures.judge(frozen, Verdict.AC);
        FeedContest feed = FeedReader.read(new ByteArrayInputStream(
                jury.get(api + "/event-feed?stream=false").body().getBytes(UTF_8)));
        assertThat(feed.standings(BoardVisibility.FULL).rows())
                .extracting(row -> row.total().penalty())
                .containsExactly(295L, 20L);
        assertThat(feed.standings(BoardVisibility.FROZEN).rows())
                .extracting(row -> row.total().penalty())
                .containsExactly(20L, 45L);
    }

    @Test
    void collectionsAreFilteredAndSourcesAreForTheJury() throws Exception {
        stage(ContestFormat.ICPC);
        assertThat(jury.get(api + "/submissions?problem_id=A&team_id=" + owls.id())
                        .json())
                .hasSize(2);
        assertThat(jury.get(api + "/clarifications?from_team_id=&to_team_id=").json())
                .hasSize(1);
        String night = jury.get(api + "/groups").json().at("/0/id").asString();
        assertThat(ranks(visitor(), "?group_id=" + night)).containsExactly("1 Owls 1 45");
        assertThat(visitor().get(api + "/scoreboard?group_id=day").status()).isEqualTo(400);
        assertThat(visitor().header("Origin", "https://board.example").get(api).header("Access-Control-Allow-Origin"))
                .isEqualTo("*");

        String files = "/api/"
                + jury.get(api + "/submissions/" + early.id())
                        .json()
                        .at("/files/0/href")
                        .asString();
        assertThat(api(owl).get(files).status()).isEqualTo(403);
        try (var http = HttpClient.newHttpClient();
                var zip = new ZipInputStream(http.send(jury.request(files).build(), BodyHandlers.ofInputStream())
                        .body())) {
            assertThat(zip.getNextEntry().getName()).isEqualTo("main.py");
            assertThat(zip.readAllBytes()).asString(UTF_8).isEqualTo("print(3)");
        }
    }

    @Test
    void whatIsSecretOnTheSiteIsSecretHere() {
        stage(ContestFormat.ICPC);
        assertThat(feed(visitor(), "").toString()).contains("Addition");
        fixtures.at(contest, ofMinutes(-5));
        assertThat(String.join("", everything(visitor()))).doesNotContain("Addition", "Shared question", "Owls");

        stage(ContestFormat.HOMEWORK);
        assertThat(String.join("", everything(visitor()))).doesNotContain("Owls", "team_id\":");

        var closed = fixtures.create(
                owner,
                TestContests.begun(ofMinutes(1)),
                ContestScoring.of(ContestFormat.ICPC),
                ContestPolicy.OPEN.withSpectators(false),
                0);
        assertThat(visitor()
                        .get("/api/contests/" + closed.slug() + "/event-feed")
                        .status())
                .isEqualTo(404);
        assertThat(visitor().get("/api/contests").json().findValuesAsString("id"))
                .contains(contest.slug())
                .doesNotContain(closed.slug());
        assertThat(jury.get("/api/contests").json().findValuesAsString("id")).contains(closed.slug());
    }

    @Test
    void anImportedFeedHasItsStandings() {
        String slug = unique("cup");
        Reply imported = upload(slug, TestFeeds.CUP);
        assertThat(imported.status()).as(imported.body()).isEqualTo(201);
        api = "/api/contests/" + slug;
        assertThat(ranks(visitor(), "")).containsExactly("1 Owls 2 285", "2 <b>Foxes 1 30", "3 Owls 0 0");
        assertThat(visitor().get(api + "/problems/A").json().get("rgb").asString())
                .isEqualTo("#ff8800");
        assertThat(juryPages.get(imported.location()).text(".alert-success")).contains("Teams: 3", "hidden teams");

        assertThat(upload(slug, TestFeeds.CUP).status()).isEqualTo(409);
        assertThat(upload("late", TestFeeds.CUP.replace("2024-", "2999-")).body())
                .contains("not over yet");
        assertThat(upload("cut", TestFeeds.CUP + "{").body()).contains("Line 18");
        assertThat(upload("no good", TestFeeds.CUP).body()).contains("short name");
        assertThat(contests.find("cut")).isEmpty();

        upload(slug + "s", TestFeeds.CUP.replace("pass-fail", "score").replace("\"AC\"", "\"AC\",\"score\":12.5"));
        assertThat(visitor()
                        .get(api + "s/scoreboard")
                        .json()
                        .at("/rows/0/score/score")
                        .asDouble())
                .isEqualTo(25);
    }

    private Reply upload(String slug, String feed) {
        return juryPages
                .header("Accept", "application/json, */*")
                .send(
                        "POST",
                        "/contest-import?slug=" + slug.replace(' ', '+'),
                        "application/x-ndjson",
                        feed.getBytes(UTF_8));
    }

    private long publicRevision() {
        return db.sql("select revision from clics_feed where contest_id = ? and not jury")
                .param(contest.id())
                .query(Long.class)
                .single();
    }

    private List<String> everything(Client client) {
        List<String> paths = new ArrayList<>(List.of("", "access", "state", "scoreboard", "event-feed?stream=false"));
        paths.addAll(COLLECTIONS);
        // These two say who the caller is.
        paths.removeAll(List.of("access", "accounts"));
        return paths.stream()
                .map(path -> client.get(api + "/" + path))
                .map(reply -> {
                    assertThat(reply.status()).as(reply.body()).isEqualTo(200);
                    return reply.body();
                })
                .toList();
    }

    private List<String> ranks(Client client, String query) {
        return client.get(api + "/scoreboard" + query)
                .json()
                .get("rows")
                .valueStream()
                .map(row -> {
                    String name = client.get(
                                    api + "/teams/" + row.get("team_id").asString())
                            .json()
                            .get("name")
                            .asString();
                    return "%s %s %s %s"
                            .formatted(
                                    row.get("rank"),
                                    name.replaceFirst(" .*", ""),
                                    row.at("/score/num_solved"),
                                    row.at("/score/total_time"));
                })
                .toList();
    }

    private static String since(List<JsonNode> events) {
        return "&since_token=" + events.getLast().get("token").asString();
    }

    /** The objects that the events end on. After each event, every reference must lead somewhere. */
    private static Map<String, JsonNode> replay(List<JsonNode> events) {
        Map<String, String> targets = Map.of(
                "team_id",
                "teams",
                "team_ids",
                "teams",
                "from_team_id",
                "teams",
                "problem_id",
                "problems",
                "judgement_id",
                "judgements",
                "submission_id",
                "submissions",
                "language_id",
                "languages",
                "organization_id",
                "organizations",
                "group_ids",
                "groups",
                "judgement_type_id",
                "judgement-types");
        Map<String, JsonNode> objects = new HashMap<>();
        for (JsonNode event : events) {
            if (event.get("id").isNull()) continue;
            String key = event.get("type").asString() + "/" + event.get("id").asString();
            if (event.get("data").isNull()) objects.remove(key);
            else objects.put(key, event.get("data"));
            List<String> references = new ArrayList<>();
            for (JsonNode object : objects.values()) {
                targets.forEach((property, type) -> {
                    JsonNode value = object.path(property);
                    if (value.isString()) references.add(type + "/" + value.asString());
                    value.forEach(id -> references.add(type + "/" + id.asString()));
                });
                if (object.has("reply_to_id"))
                    references.add("clarifications/" + object.get("reply_to_id").asString());
            }
            references.removeAll(objects.keySet());
            assertThat(references).as("left dangling by %s", event).isEmpty();
        }
        return objects;
    }
}
