package dev.gavel.site.access;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.contest.onsite.delivery.DeliverySettings;
import dev.gavel.site.contest.onsite.delivery.DeliverySettingsStore;
import dev.gavel.site.contest.onsite.delivery.Paper;
import dev.gavel.site.counterexample.SearchPurpose;
import dev.gavel.site.counterexample.TestSearches;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.beans.factory.annotation.Autowired;

/** Builds an {@link AccessScenario}, and signs its people in. */
abstract class ScenarioBuilder extends SiteTest {
    /** Ends the secrets that only a package's files hold, which no page need show. */
    static final String PACKED = "packed";

    private static final String COLOUR = "#0a1b2c";

    @Autowired
    protected RouteTable table;

    @Autowired
    protected TestContests fixture;

    @Autowired
    private TestProblems problems;

    @Autowired
    private ContestProblems contestProblems;

    @Autowired
    private Entrants entrants;

    @Autowired
    private TestSearches searches;

    @Autowired
    private DeliverySettingsStore deliverySettings;

    private final Map<RouteCaller, Account> accounts = new EnumMap<>(RouteCaller.class);
    private final Map<RouteCaller, Crawler> crawlers = new EnumMap<>(RouteCaller.class);

    protected Crawler as(RouteCaller caller) {
        Account account = accounts.get(caller);
        return crawlers.computeIfAbsent(
                caller,
                _ -> account == null
                        ? new Crawler(visitor(), visitor())
                        : new Crawler(signedIn(account), api(account)));
    }

    /** With new people, who replace those of any earlier scenario. */
    protected AccessScenario build(AccessScenario.Kind kind) {
        crawlers.clear();
        for (RouteCaller caller : RouteCaller.values()) {
            if (caller.role != null) accounts.put(caller, account(caller.role));
        }
        Account owner = accounts.get(RouteCaller.OWNER);
        Account member = accounts.get(RouteCaller.ENTRANT);
        Map<String, ViewerKind> secrets = new HashMap<>();

        ContestPolicy policy = kind == AccessScenario.Kind.PRIVATE
                ? ContestPolicy.OPEN
                        .withAdmission(ContestPolicy.Admission.LIST, "")
                        .withSpectators(false)
                : ContestPolicy.OPEN.withAdmission(
                        ContestPolicy.Admission.CODE, secret(secrets, "code", ViewerKind.OWNER));
        Contest contest =
                fixture.create(owner, schedule(kind), ContestScoring.of(format(kind)), policy.withRated(true), 0);
        db.sql("update contest set title = ? where id = ?")
                .params(secret(secrets, "contest", ViewerKind.WATCHERS), contest.id())
                .update();
        fixture.appoint(contest, accounts.get(RouteCaller.JUROR), ContestRole.JURY);
        fixture.appoint(contest, accounts.get(RouteCaller.TESTER), ContestRole.TESTER);
        fixture.appoint(contest, accounts.get(RouteCaller.RUNNER), ContestRole.RUNNER);

        Problem hidden = problems.hidden(hiddenPackage(secrets), owner);
        Problem published = problems.published(problems.hidden(TestProblems.files(), accounts.get(RouteCaller.RIVAL)));
        fixture.add(contest, hidden);
        contestProblems.add(contest.id(), published, "B", COLOUR, BigDecimal.valueOf(100), false);
        secrets.put(COLOUR, ViewerKind.READERS);

        String name = secret(
                secrets, "team", kind == AccessScenario.Kind.HOMEWORK ? ViewerKind.TEAM_AND_JURY : ViewerKind.WATCHERS);
        Entrant team = fixture.team(contest, name, member);
        Entrant rival = fixture.enter(contest, accounts.get(RouteCaller.RIVAL));
        if (kind == AccessScenario.Kind.WINDOW) {
            entrants.start(team, contest.start());
            team = entrants.find(contest.id(), team.id()).orElseThrow();
        } else if (kind != AccessScenario.Kind.COMING) {
            fixture.run(rival, "A", ofMinutes(30), Verdict.AC);
            // Whether this is the first solve depends on a frozen run of the team.
            fixture.run(rival, "B", ofMinutes(258), Verdict.AC);
        }
        List<ContestRun> runs = kind == AccessScenario.Kind.COMING ? List.of() : runs(team, secrets);
        long question = db.sql("""
                        insert into clarification (contest_id, entrant_id, question, created_at)
                        values (?, ?, ?, now()) returning id""")
                .params(contest.id(), team.id(), secret(secrets, "question", ViewerKind.TEAM_AND_JURY))
                .query(Long.class)
                .single();
        long group = db.sql("""
                        with g as (insert into user_group (name, owner_id) values (?, ?) returning id),
                        admitted as (insert into contest_group select ?, id from g)
                        insert into group_member select id, ? from g returning group_id""")
                .params(unique("Class "), owner.id(), contest.id(), member.id())
                .query(Long.class)
                .single();
        String editor = signedIn(owner)
                .get("/authoring/problems/" + hidden.slug() + "/edit")
                .location();
        long draft = Long.parseLong(editor.replaceAll("\\D", ""));
        String listPage = signedIn(owner)
                .post(
                        "/lists/new",
                        Map.of(
                                "title",
                                secret(secrets, "list", ViewerKind.GROUP),
                                "audience",
                                "GROUPS",
                                "groups",
                                group,
                                "outline",
                                hidden.slug() + "\n" + published.slug()))
                .location();
        long list = Long.parseLong(listPage.replaceAll("\\D", ""));
        long news = db.sql("insert into news_item (title, body, published_at) values (?, '', now()) returning id")
                .param(secret(secrets, "news", ViewerKind.ALL))
                .query(Long.class)
                .single();
        return new AccessScenario(
                kind,
                contest,
                hidden,
                published,
                member.username(),
                member.id(),
                team,
                runs,
                question,
                printJob(team, secrets),
                group,
                draft,
                list,
                news,
                secrets,
                details(contest, group));
    }

    /** Gives everyone personal details. Staff may read those of a member only where the member is known to them. */
    private Map<String, Set<RouteCaller>> details(Contest contest, long group) {
        Map<String, Set<RouteCaller>> details = new HashMap<>();
        accounts.forEach((caller, account) -> describe(
                details,
                account,
                caller == RouteCaller.ENTRANT
                        ? EnumSet.of(caller, RouteCaller.OWNER, RouteCaller.JUROR, RouteCaller.ADMIN)
                        : EnumSet.of(caller, RouteCaller.ADMIN)));
        db.sql("update group_member set details_shared = true where group_id = ?")
                .param(group)
                .update();

        Account addedByUsername = account(Role.USER);
        describe(details, addedByUsername, EnumSet.of(RouteCaller.ADMIN));
        db.sql("insert into group_member (group_id, account_id) values (?, ?)")
                .params(group, addedByUsername.id())
                .update();
        fixture.enter(contest, addedByUsername);
        return details;
    }

    private void describe(Map<String, Set<RouteCaller>> details, Account account, Set<RouteCaller> readers) {
        String marker = unique("detail");
        db.sql("update account set name = ?, email = ?, email_verified = true, external_id = ? where id = ?")
                .params(marker + "name", marker + "email@example.org", marker + "number", account.id())
                .update();
        for (String field : List.of("name", "email", "number")) details.put(marker + field, readers);
    }

    private long printJob(Entrant team, Map<String, ViewerKind> secrets) {
        deliverySettings.save(team.contestId(), new DeliverySettings(true, true, Paper.A4, 50, 10, false));
        return db.sql("""
                        insert into print_job
                            (contest_id, entrant_id, account_id, file_name, content, paper, pages, state, created_at, changed_at)
                        values (?, ?, ?, ?, 'print(3)', 'A4', 1, 'WAITING', now(), now()) returning id""")
                .params(team.contestId(), team.id(), team.members().getFirst().accountId())
                .param(secret(secrets, "printout", ViewerKind.TEAM_AND_RUNNERS))
                .query(Long.class)
                .single();
    }

    /** One before the freeze, and the three in it that are returned. */
    private List<ContestRun> runs(Entrant team, Map<String, ViewerKind> secrets) {
        fixture.run(team, "A", ofMinutes(20), Verdict.WA);
        List<ContestRun> runs = List.of(
                fixture.run(team, "A", ofMinutes(245), Verdict.CE),
                fixture.run(team, "A", ofMinutes(250), Verdict.WA),
                fixture.run(team, "B", ofMinutes(255), null));
        db.sql("update submission_source set contents = array[convert_to(?, 'UTF8')] where submission_id = ?")
                .params(
                        secret(secrets, "source", ViewerKind.TEAM_AND_JURY),
                        runs.getFirst().submissionId())
                .update();
        long wrong = runs.get(1).submissionId();
        searches.found(wrong, SearchPurpose.STAFF, secret(secrets, "input", ViewerKind.JURY));
        // As if it had been found before the contest took the problem.
        searches.found(wrong, SearchPurpose.SOLVER, secret(secrets, PACKED, ViewerKind.OWNER));
        return runs;
    }

    private static Map<String, String> hiddenPackage(Map<String, ViewerKind> secrets) {
        Map<String, String> files = TestProblems.files();
        files.put("problem.yaml", "name: " + secret(secrets, "title", ViewerKind.READERS));
        files.put(
                "problem_statement/problem.en.md",
                secret(secrets, "statement", ViewerKind.READERS) + " ![](figure.svg)");
        files.put(
                "problem_statement/figure.svg",
                "<svg><!-- " + secret(secrets, "figure", ViewerKind.READERS) + " --></svg>");
        files.put("gavel.yaml", "counterexamples: true");
        files.put("attachments/tool.txt", secret(secrets, "attachment", ViewerKind.READERS));
        files.put("data/sample/1.in", secret(secrets, "sample", ViewerKind.READERS) + "\n");
        files.put("data/secret/1.in", secret(secrets, PACKED, ViewerKind.JURY) + "\n");
        files.put("submissions/accepted/sum.py", "# " + secret(secrets, PACKED, ViewerKind.JURY) + "\n");
        files.put("solution/solution.en.md", secret(secrets, PACKED, ViewerKind.JURY));
        return files;
    }

    private static String secret(Map<String, ViewerKind> secrets, String what, ViewerKind readers) {
        String text = unique("secret") + what;
        secrets.put(text, readers);
        return text;
    }

    private static ContestSchedule schedule(AccessScenario.Kind kind) {
        ContestSchedule lastHour = TestContests.begun(ofMinutes(270));
        return switch (kind) {
            case COMING -> TestContests.begun(ofHours(-1));
            case FROZEN, PRIVATE -> lastHour;
            case ENDED -> TestContests.begun(ofHours(6));
            case WINDOW -> lastHour.withWindow(ofMinutes(290));
            case HOMEWORK -> lastHour.withFreeze(null).withDue(lastHour.end());
        };
    }

    private static ContestFormat format(AccessScenario.Kind kind) {
        return switch (kind) {
            case COMING, FROZEN, PRIVATE, WINDOW -> ContestFormat.ICPC;
            case ENDED -> ContestFormat.IOI;
            case HOMEWORK -> ContestFormat.HOMEWORK;
        };
    }
}
