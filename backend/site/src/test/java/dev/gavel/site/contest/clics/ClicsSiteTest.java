package dev.gavel.site.contest.clics;

import static java.time.Duration.ofMinutes;

import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.contest.affiliation.Categories;
import dev.gavel.site.contest.affiliation.Category;
import dev.gavel.site.contest.affiliation.Organization;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.contest.affiliation.OrganizationImages;
import dev.gavel.site.contest.affiliation.Organizations;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A contest half an hour into its freeze, with one of everything. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ClicsSiteTest extends SiteTest {
    static final List<String> COLLECTIONS = List.of(
            "judgement-types",
            "languages",
            "problems",
            "groups",
            "organizations",
            "teams",
            "accounts",
            "submissions",
            "judgements",
            "runs",
            "clarifications",
            "awards");

    @Autowired
    TestContests fixtures;

    @Autowired
    Contests contests;

    @Autowired
    Entrants entrants;

    @Autowired
    ContestRuns runs;

    @Autowired
    BulkEntrants bulk;

    @Autowired
    Categories categories;

    @Autowired
    Organizations organizations;

    @Autowired
    OrganizationImages images;

    Account owner;
    Account owl;
    Client jury;
    Client juryPages;
    Client owlPages;
    Contest contest;
    String api;
    Entrant owls;
    Entrant foxes;
    ContestRun early;
    ContestRun frozen;

    @BeforeAll
    void people() {
        owner = account(Role.AUTHOR);
        owl = account(Role.USER);
        jury = api(owner);
        juryPages = signedIn(owner);
        owlPages = signedIn(owl);
    }

    void stage(ContestFormat format) {
        contest = fixtures.create(
                owner, TestContests.begun(ofMinutes(270)), ContestScoring.of(format), ContestPolicy.OPEN, 2);
        api = "/api/contests/" + contest.slug();
        owls = fixtures.team(contest, "Owls", owl);
        entrants.update(owls, new Entrant.Details("Owls \"<b>\"", true, "Oak Université", "Night", true));
        foxes = fixtures.ghost(contest, "Foxes");
        Entrant guests = fixtures.ghost(contest, "Guests");
        entrants.update(guests, new Entrant.Details("Guests", true, "", "", false));
        fixtures.run(guests, "A", ofMinutes(1), Verdict.AC);
        early = fixtures.run(owls, "A", ofMinutes(5), Verdict.WA);
        tested(early, Verdict.AC, Verdict.WA);
        fixtures.run(foxes, "A", ofMinutes(20), Verdict.AC);
        fixtures.run(owls, "A", ofMinutes(25), Verdict.AC);
        frozen = fixtures.run(owls, "B", ofMinutes(250), null);

        String page = contest.path() + "/clarifications";
        owlPages.post(page, Map.of("problem", "A", "text", "Private question"));
        owlPages.post(page, Map.of("problem", "B", "text", "Shared question"));
        List<String> open = juryPages.get(page).html().select(".is-open form").eachAttr("action");
        juryPages.post(open.get(0), Map.of("text", "Private answer"));
        juryPages.post(open.get(1), Map.of("text", "Shared answer", "everyone", "on"));
    }

    /** Stores the results of the run's first tests, as a judge does while it works. */
    void tested(ContestRun run, Verdict... verdicts) {
        String judging = "(select judging_id from submission where id = " + run.submissionId() + ")";
        db.sql("delete from test_result where judging_id = " + judging).update();
        for (int i = 0; i < verdicts.length; i++) {
            var result =
                    new TestResult(i + 1, "t", false, verdicts[i], Duration.ofNanos(12_345_678), 0, null, "", null, "");
            db.sql("insert into test_result values (" + judging + ", ?, ?::json)")
                    .params(i + 1, result.toJson())
                    .update();
        }
    }

    /** Gives the Owls the id of the Foxes, and all else that ICPC's files can say. */
    void importIdentities() {
        categories.save(
                contest.id(),
                List.of(new Category("north", "Night", "77", false), new Category("women", "Women", "", false)));
        organizations.save(contest.id(), List.of(new Organization("oak", "Oak Université", "Oak U", "1234", "FRA")));
        images.save(
                contest.id(),
                new OrganizationImage("oak", OrganizationImage.Kind.LOGO, "logo.56x56.png", "image/png", 56, 56),
                new byte[] {1, 2, 3});
        var identity = new Entrant.Identity(Long.toString(foxes.id()), "98765", "T4", "Hall 2", List.of("women"));
        bulk.identify(contest.id(), Map.of(owls.id(), identity));
        db.sql(
                        "update contest_problem set (external_id, colour_name) = ('B', 'fire') where contest_id = ? and label = 'A'")
                .param(contest.id())
                .update();
    }

    void finish() {
        contest = contests.setUnfrozen(fixtures.at(contest, ofMinutes(302)), true);
    }

    List<JsonNode> feed(Client client, String query) {
        return client.get(api + "/event-feed?stream=false" + query)
                .body()
                .lines()
                .map(JsonMapper.shared()::readTree)
                .toList();
    }
}
