package dev.gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.imports.SampleFiles;
import dev.gavel.site.platform.web.SiteTest;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;

class ImportCommandTest extends SiteTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Autowired
    TestProblems problems;

    @TempDir
    Path folder;

    @Test
    void importsFoldersAndWholeContestsAndNamesWhatFailed() throws IOException {
        String loose = unique("loose");
        String zipped = unique("zipped");
        Map<String, String> contest = new TreeMap<>(Map.of("contest.yaml", "", "broken/problem.yaml", ""));
        for (var file : TestProblems.files().entrySet()) {
            Path path = folder.resolve(loose).resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
            contest.put(zipped + "/" + file.getKey(), file.getValue());
        }
        Files.write(folder.resolve("round.zip"), TestProblems.zip(contest));
        String token = tokenOf(account(Role.AUTHOR));

        assertThat(gavel(token, "--publish")).isEqualTo(1);

        assertThat(out.toString().lines())
                .containsExactly(
                        loose + ".zip: version 1 of " + url("/problems/" + loose),
                        zipped + ": version 1 of " + url("/problems/" + zipped));
        assertThat(err.toString())
                .contains(
                        "round.zip: Files that are not imported: contest.yaml.",
                        "broken: Not imported. The package has no tests.");
        assertThat(visitor().get("/problems/" + zipped).status()).isEqualTo(200);

        Files.delete(folder.resolve("round.zip"));
        assertThat(gavel(token, "--replace")).isZero();
        assertThat(out.toString()).contains("version 2 of");
        assertThat(gavel("wrong", "--publish")).isEqualTo(1);
        assertThat(err.toString()).contains("status 401");
    }

    @Test
    void importsAFolderOrZipWithPeopleAsAContestUnlessAnOptionIsForPackages() throws IOException {
        String slug = unique("folder");
        String prefix = SampleFiles.withoutDigits(slug);
        for (var file : SampleFiles.all(SampleFiles.contest(slug), SampleFiles.problems(slug), SampleFiles.teams())
                .entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
        String token = tokenOf(account(Role.ADMIN));

        assertThat(gavel(token, "--preview")).as("%s", err).isZero();
        assertThat(out.toString())
                .contains("Teams: 2 new", "+ 4  Ångström", "Logos and flags: 1 new", "use --contest " + slug);
        assertThat(visitor().get("/contests/" + slug).status()).isEqualTo(404);

        assertThat(execute("import", token, folder.toString())).as("%s", err).isZero();
        assertThat(out.toString()).contains("Imported: " + url("/contests/" + slug));

        assertThat(execute(
                        "import",
                        token,
                        "--contest",
                        slug,
                        folder.resolve("organizations").toString()))
                .as("%s", err)
                .isZero();
        assertThat(out.toString()).contains("Logos and flags: 0 new, 0 changed, 1 unchanged");

        Path accounts = Files.writeString(folder.resolve("accounts.tsv"), "accounts\t1\nteam\t\t" + prefix + "9\n");
        assertThat(execute("import", token, "--contest", slug, accounts.toString()))
                .isOne();
        assertThat(err.toString()).contains("accounts.tsv, line 2: No team has the number", "Nothing was imported.");

        Files.writeString(folder.resolve("problems/" + slug + "-a/.timelimit"), "1");
        assertThat(gavel(token, "--replace")).isZero();
        assertThat(err.toString()).contains("Only its packages are imported.");

        Files.writeString(accounts, "accounts\t1\nteam\t\t" + prefix + "4\n");
        assertThat(execute("import", token, folder.resolve("contest.yaml").toString(), accounts.toString()))
                .isZero();
        assertThat(out.toString()).containsPattern(prefix + "4\t\\w{4}-\\w{4}-\\w{4}");

        Map<String, String> zipped = new TreeMap<>();
        SampleFiles.all(SampleFiles.contest(slug + "-zip"), SampleFiles.teams())
                .forEach((path, text) -> zipped.put("round/" + path, text));
        Path zip = Files.write(folder.resolve("round.zip"), TestProblems.zip(zipped));
        assertThat(execute("import", token, zip.toString())).as("%s", err).isZero();
        assertThat(out.toString()).contains("Imported: " + url("/contests/" + slug + "-zip"));
    }

    @Test
    void exportsWhatItMayAndOverwritesNothing() throws IOException {
        Account author = account(Role.AUTHOR);
        String own = problems.hidden(TestProblems.files(), author).slug();
        String foreign =
                problems.hidden(TestProblems.files(), account(Role.AUTHOR)).slug();
        String token = tokenOf(author);
        Path zip = folder.resolve(own + ".zip");

        assertThat(execute("export", token, "--output", folder.toString(), foreign, "../up", own))
                .isEqualTo(1);

        assertThat(err.toString()).contains(foreign + ": Not exported.", "status 404", "../up: Not exported.");
        assertThat(folder.toFile().list()).containsExactly(own + ".zip");
        assertThat(gavel(token, "--replace")).isZero();
        assertThat(out.toString()).contains("version 2 of");

        Files.writeString(zip, "mine");
        assertThat(execute("export", token, "--output", folder.toString(), own)).isEqualTo(1);
        assertThat(zip).hasContent("mine");
    }

    @Test
    void saysThatADraftIsLeftOutOrExportsIt() {
        Account author = account(Role.AUTHOR);
        String slug = problems.hidden(TestProblems.files(), author).slug();
        var browser = signedIn(author);
        String tab =
                browser.get("/authoring/problems/" + slug + "/edit?tab=DETAILS").location();
        browser.postJson(URI.create(tab).getPath(), Map.of("revision", "1", "tags", "edited"));
        String token = tokenOf(author);

        assertThat(execute(
                        "export",
                        token,
                        "--draft",
                        "--output",
                        folder.resolve("draft").toString(),
                        slug))
                .isZero();
        assertThat(err.toString()).isEmpty();
        assertThat(execute("export", token, "--output", folder.toString(), slug))
                .isZero();

        assertThat(err.toString()).contains("Its draft has changes that this package lacks");
        assertThat(folder.resolve("draft/" + slug + ".zip").toFile().length())
                .isGreaterThan(folder.resolve(slug + ".zip").toFile().length());
    }

    private String tokenOf(Account account) {
        return signedIn(account)
                .post("/settings/tokens", Map.of("name", "shell"))
                .html()
                .select("#new-token")
                .val();
    }

    private int gavel(String token, String option) {
        return execute("import", token, option, folder.toString());
    }

    private int execute(String command, String token, String... rest) {
        return Gavel.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(ArrayUtils.addFirst(ArrayUtils.addAll(rest, "--site", url(""), "--token", token), command));
    }
}
