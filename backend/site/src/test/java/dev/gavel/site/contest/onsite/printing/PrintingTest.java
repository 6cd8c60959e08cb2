package dev.gavel.site.contest.onsite.printing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.onsite.delivery.DeliverySettings;
import dev.gavel.site.contest.onsite.delivery.DeliverySiteTest;
import dev.gavel.site.contest.onsite.delivery.Paper;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.mock.env.MockEnvironment;
import tools.jackson.databind.json.JsonMapper;

class PrintingTest extends DeliverySiteTest {
    private static final String API = "/api/printing/team";
    private static final String TWO_PAGES = "line\n".repeat(65);

    @Autowired
    private PrintClaims claims;

    @Autowired
    private PrintJobs jobs;

    @Autowired
    private Notifications notifications;

    private final List<PrintDispatcher> nodes = new ArrayList<>();

    @BeforeEach
    void allowPrinting() {
        settings.save(contest.id(), new DeliverySettings(false, true, Paper.A4, 5, 2, false));
    }

    @AfterEach
    void stopPrinting() {
        nodes.forEach(PrintDispatcher::stop);
        settings.save(contest.id(), DeliverySettings.OFF);
    }

    /** The fields are those of DOMjudge's {@code submit -P src/Main.java}. */
    @Test
    void domjudgesClientPrints() {
        Client team = api(member);
        Reply reply = team.post(
                API,
                Map.of(
                        "original_name", "src/Main.java",
                        "file_contents", "Y2xhc3MgTWFpbiB7fQo=",
                        "language", "Java",
                        "entry_point", "Main"));

        assertThat(reply.body())
                .isEqualTo("{\"success\":true,\"output\":\"" + contest.title()
                        + ": Main.java is sent for printing: 1 page. You have 4 pages left.\"}");
        Map<String, String> json = Map.of("original_name", "b.py", "file_contents", "cGFzcw==", "language", "Python 3");
        assertThat(team.postJson("/api/v4/printing/team", json)
                        .json()
                        .path("success")
                        .asBoolean())
                .isTrue();
        assertThat(detail(team.post(API, Map.of("file_contents", "%%")))).contains("not base64");
        assertThat(detail(team.post(API, Map.of()))).contains("file_contents");
        assertThat(visitor().postJson(API, json).status()).isEqualTo(401);
        assertThat(api(ann).postJson(API, json).status()).isEqualTo(403);

        Contest other = fixture.icpc(account(Role.AUTHOR), ofHours(1), 0);
        fixture.enter(other, member);
        assertThat(team.postJson(API, json).status()).isEqualTo(200);
        settings.save(other.id(), settings.of(contest.id()));
        assertThat(detail(team.postJson(API, json))).contains("several contests");
        assertThat(jobs.of(owls)).map(PrintJob::fileName).containsExactly("b.py", "Main.java");
    }

    @Test
    void theQuotaIsExactAndTheJuryCanGiveMore() {
        Client team = api(member);
        List<Reply> replies = atOnce(IntStream.range(0, 8)
                .<Supplier<Reply>>mapToObj(i -> () -> print(team, i + ".txt", TWO_PAGES))
                .toList());

        assertThat(replies).map(Reply::status).containsExactlyInAnyOrder(200, 200, 409, 409, 409, 409, 409, 409);
        assertThat(atOnce(List.of(() -> print(team, "a", "x"), () -> print(team, "a", "x"))))
                .allMatch(reply -> reply.status() == 200);
        assertThat(jobs.of(owls)).hasSize(3);

        Client jury = script(owner);
        assertThat(act(script(ann), "REFUSE", 1).status()).isEqualTo(403);
        act(jury, "REFUSE", 1);
        jury.post(contest.path() + "/printouts/quotas", Map.of("team", "17", "pages", "7"));
        Reply page = signedIn(member).get(contest.path() + "/print");
        assertThat(page.text("#pages-left")).isEqualTo("3 of 7 pages left");
        assertThat(page.html().select("td .tag").eachText())
                .containsExactly("Refused by the jury", "Waiting", "Waiting");
    }

    @Test
    void thePageSaysWhatItCannotPrintAndKeepsTheText() {
        Client team = signedIn(member);
        String page = contest.path() + "/print";

        Reply tooLong = team.post(page, Map.of("text", TWO_PAGES.repeat(2)));
        assertThat(tooLong.text(".alert-danger")).contains("would take 3 pages");
        assertThat(tooLong.html().selectFirst("#text").wholeText()).isEqualTo(TWO_PAGES.repeat(2));
        assertThat(team.upload(page, "file", "a.out", new byte[] {0x7f, 'E', 0}).text(".alert-danger"))
                .contains("not a text file");
        assertThat(team.follow(team.upload(page, "file", "a.c", "int a;".getBytes(UTF_8)))
                        .text(".alert-success"))
                .contains("a.c is sent");

        Entrant rivals = fixture.enter(contest, account(Role.USER));
        long theirs = fixture.run(rivals, "A", ofMinutes(1), Verdict.AC).submissionId();
        assertThat(team.post(page + "/submission", Map.of("submission", theirs, "file", 1))
                        .status())
                .isEqualTo(404);
        assertThat(PseudoLanguage.escaped(
                        signedIn(member)
                                .header("Accept-Language", PseudoLanguage.TAG)
                                .get(page)
                                .body(),
                        contest.title(),
                        member.username(),
                        "a.c"))
                .isEmpty();

        fixture.at(contest, ofHours(6));
        assertThat(team.post(page, Map.of("text", "late")).text("#why-not")).contains("only while");
        assertThat(jobs.of(owls)).hasSize(1);
    }

    @Test
    void twoPeopleShareTheQueue() {
        print(api(member), "a.c", "int a;");
        Client first = script(ann);
        Client second = script(bob);

        List<Reply> replies = atOnce(List.of(() -> act(first, "TAKE", 1), () -> act(second, "TAKE", 1)));

        assertThat(replies).map(Reply::status).containsExactlyInAnyOrder(200, 409);
        boolean firstWon = replies.getFirst().status() == 200;
        assertThat(detail(replies.get(firstWon ? 1 : 0))).startsWith((firstWon ? ann : bob).username() + " has taken");
        assertThat(statuses(act(firstWon ? first : second, "DONE", 1))).containsExactly("DONE");
        assertThat(statuses(act(first, "AGAIN", 1))).containsExactly("WAITING");
        act(second, "TAKE", 2);
        assertThat(statuses(act(first, "AGAIN", 1))).as("a late second click").containsExactly("TAKEN");

        String pdf = "/printouts/" + latest().id() + "/pdf";
        assertThat(first.get(contest.path() + pdf).body()).startsWith("%PDF-");
        Contest own = fixture.icpc(account(Role.AUTHOR), ofHours(1), 0);
        fixture.appoint(own, ann, ContestRole.RUNNER);
        settings.save(own.id(), settings.of(contest.id()));
        assertThat(first.get(own.path() + pdf).status()).isEqualTo(404);
    }

    @Test
    void twoNodesHandEachJobToTheCommandOnce(@TempDir Path tray) throws IOException {
        Client team = api(member);
        print(team, "by-hand", "x");
        useSitePrinter();
        String[] command = {"cp", "--backup=numbered", "{file}", tray + "/{label}-{seat}-{name}.pdf"};
        startNode(30, command);
        startNode(30, command);

        for (String name : List.of("a", "-b", "c d")) print(team, name, "x");

        await().until(() ->
                jobs.of(owls).stream().filter(job -> job.progress().printed()).count() == 3);
        assertThat(tray.toFile().list())
                .containsExactlyInAnyOrder("17-Room_1__A4-a.pdf", "17-Room_1__A4-_b.pdf", "17-Room_1__A4-c_d.pdf");
        assertThat(Files.readAllBytes(tray.resolve("17-Room_1__A4-a.pdf"))).startsWith("%PDF-".getBytes(UTF_8));
    }

    @Test
    void aFailureShowsItsReasonAndCanBeRetried(@TempDir Path folder) throws IOException {
        useSitePrinter();
        Path tray = folder.resolve("tray");
        startNode(30, "dd", "of=" + tray + "/{job}.pdf");
        print(api(member), "a", "x");
        await().until(() -> latest().urgent());
        Client runner = script(ann);
        assertThat(runner.get(contest.path() + "/printouts").text("summary")).contains("status 1", tray.toString());

        Files.createDirectory(tray);
        act(runner, "AGAIN", 1);

        await().until(() -> latest().progress().state() == PrintState.PRINTED);
        assertThat(tray.resolve(latest().id() + ".pdf")).isNotEmptyFile();
    }

    @Test
    void aCommandThatNeverEndsIsStoppedAndALostClaimIsNotRepeated() {
        useSitePrinter();
        print(api(member), "lost", "x");
        assertThat(claims.claim(Duration.ZERO)).isPresent();
        print(api(member), "endless", "x");

        startNode(1, "yes");

        await().until(() -> latest().urgent());
        assertThat(latest().failure())
                .startsWith("The command was stopped after 1 s. y y")
                .hasSizeLessThan(1100);
        assertThat(jobs.of(owls).getLast().failure()).startsWith("Gavel stopped");
    }

    @Test
    void printoutsAreInTheirSendersDownloadAndGoWithTheirAccount() {
        print(api(member), "a.c", "int a;");
        String download = signedIn(member).get("/settings/data/download").body();
        assertThat(download).contains("contests/printouts.json", "contests/printouts/" + latest().id() + ".txt");

        signedIn(account(Role.ADMIN))
                .post("/admin/users/" + member.id() + "/erase", Map.of("username", member.username()));

        assertThat(jobs.of(owls)).isEmpty();
    }

    private void useSitePrinter() {
        settings.save(contest.id(), new DeliverySettings(false, true, Paper.A4, 5, 2, true));
    }

    private void startNode(int seconds, String... command) {
        var setup = new PrintSetup(new MockEnvironment()
                .withProperty("GAVEL_PRINT_COMMAND", JsonMapper.shared().writeValueAsString(command))
                .withProperty("GAVEL_PRINT_SECONDS", Integer.toString(seconds)));
        nodes.add(new PrintDispatcher(setup, claims, jobs, notifications));
        nodes.getLast().start();
    }

    private static Reply print(Client team, String name, String text) {
        return team.post(
                API,
                Map.of(
                        "original_name",
                        name,
                        "file_contents",
                        Base64.getEncoder().encodeToString(text.getBytes(UTF_8))));
    }

    private PrintJob latest() {
        return jobs.of(owls).getFirst();
    }

    private Reply act(Client client, String action, int attempt) {
        return client.post(
                contest.path() + "/printouts/" + latest().id(), Map.of("action", action, "attempt", attempt));
    }
}
