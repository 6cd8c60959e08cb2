package dev.gavel.cli.remote;

import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.imports.ContestArchive;
import dev.gavel.packaging.imports.Packages;
import dev.gavel.site.contest.imports.ContestFolder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The part of {@code gavel import} that imports a contest's files, with its options. */
public final class ContestUpload {
    private static final String IMPORTS = "/contests/imports";
    private static final Duration POLL = Duration.ofMillis(200);
    private static final List<String> USUAL_FILES = List.of(
            "contest.yaml",
            "contest.json",
            "problems.yaml",
            "teams.tsv",
            "teams.json",
            "accounts.tsv",
            "accounts.yaml");

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--contest",
            paramLabel = "NAME",
            description =
                    "Import the paths as the files of the contest with this short name, which is made if there is none.")
    String slug = "";

    @Option(names = "--preview", description = "Only say what importing a contest's files would do.")
    boolean preview;

    @Option(
            names = "--trust-accounts",
            description = "Use accounts that exist already, though nothing shows that they are these people's.")
    boolean trustAccounts;

    @Option(
            names = "--replace-passwords",
            description = "Give the files' passwords to accounts that an admin has made before.")
    boolean replacePasswords;

    /**
     * A folder with packages means just those, as scripts expect, unless it has a contest's people too.
     *
     * @param packageOptions whether an option is given that only packages have
     */
    public boolean isMeantBy(List<Path> paths, boolean packageOptions) {
        return !slug.isEmpty()
                || preview
                || trustAccounts
                || replacePasswords
                || paths.stream().anyMatch(ContestUpload::isOnlyOfAContest)
                || (!packageOptions
                        && paths.stream().map(ContestArchive::otherFiles).anyMatch(ContestFolder::isContestWithPeople));
    }

    /** Tells whoever imports a contest's folder as packages how to get the rest. */
    public void hint(List<Path> paths) {
        paths.stream()
                .filter(ContestUpload::holdsContestFiles)
                .forEach(path -> remark(
                        path + ": Only its packages are imported. To import the contest too, add --contest NAME."));
    }

    /** Says whether it was imported or, for a preview, has no errors. */
    public boolean run(SiteClient client, List<Path> paths) throws IOException, InterruptedException {
        // A site that refuses in the middle of an upload only seems to hang up.
        client.get("/me");
        JsonNode status = upload(client, paths);
        String address = IMPORTS + "/" + status.path("id").asString();
        for (String told = ""; status.path("state").asString().equals("working"); status = client.get(address)) {
            String step = status.path("step").asString();
            if (!step.equals(told)) remark(step + "…");
            told = step;
            Thread.sleep(POLL);
        }
        JsonNode plan = status.path("preview");
        if (!plan.path("errors").isEmpty()) {
            plan.path("errors").forEach(error -> remark(error.asString()));
            remark("Nothing was imported.");
            return false;
        }
        if (preview) {
            describe(plan);
            adviseOnAccounts(plan);
            print("Nothing was imported. To import it, use --contest "
                    + status.path("contest").asString() + " in the place of --preview.");
            return true;
        }
        if (!trustAccounts
                && !(replacePasswords ? names(plan, "replaceable") : List.of()).containsAll(names(plan, "doubted"))) {
            adviseOnAccounts(plan);
            remark("Nothing was imported.");
            return false;
        }
        confirm(client, address, status.path("stamp").asString());
        return true;
    }

    private JsonNode upload(SiteClient client, List<Path> paths) throws IOException {
        Path body = Files.createTempFile("gavel-import", ".form");
        try {
            String type;
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(body))) {
                type = new ContestFilesForm(out, this::remark).write(slug, paths);
            }
            return client.post(IMPORTS, type, HttpRequest.BodyPublishers.ofFile(body));
        } finally {
            Files.delete(body);
        }
    }

    private void confirm(SiteClient client, String address, String stamp) {
        String choices = JsonMapper.shared()
                .writeValueAsString(
                        Map.of("trustAccounts", trustAccounts, "replacePasswords", replacePasswords, "seen", stamp));
        JsonNode done = client.post(address, "application/json", HttpRequest.BodyPublishers.ofString(choices));
        describe(done.path("preview"));
        if (!done.path("passwords").isEmpty()) print("Generated passwords, which cannot be shown again:");
        done.path("passwords")
                .forEach(slip -> print(slip.path("username").asString() + "\t"
                        + slip.path("password").asString()));
        print("Imported: " + client.origin() + "/contests/"
                + done.path("contest").asString());
    }

    private void describe(JsonNode plan) {
        plan.path("warnings").forEach(warning -> remark(warning.asString()));
        plan.path("notes").forEach(note -> remark(note.asString()));
        for (JsonNode section : plan.path("sections")) {
            int made = section.path("made").asInt();
            int changed = section.path("changed").asInt();
            print("%s: %d new, %d changed, %d unchanged"
                    .formatted(
                            section.path("name").asString(),
                            made,
                            changed,
                            section.path("unchanged").asInt()));
            if (!preview) continue;
            for (JsonNode change : section.path("changes")) {
                print("  %s %s  %s  %s"
                        .formatted(
                                change.path("made").asBoolean() ? "+" : "~",
                                change.path("id").asString(),
                                change.path("name").asString(),
                                change.path("detail").asString())
                        .stripTrailing());
            }
            int hidden = made + changed - section.path("changes").size();
            if (hidden > 0) print("  and " + hidden + " more");
        }
    }

    private void adviseOnAccounts(JsonNode plan) {
        List<String> doubted = names(plan, "doubted");
        if (doubted.isEmpty()) return;
        remark("These accounts exist already, and may be other people's: "
                + StringUtils.abbreviate(String.join(", ", doubted), 500));
        remark("If they are the right people's, add --trust-accounts.");
        if (!plan.path("replaceable").isEmpty())
            remark("To hand those that an admin made to new owners, add --replace-passwords.");
    }

    private static List<String> names(JsonNode plan, String list) {
        return plan.path(list).valueStream().map(JsonNode::asString).toList();
    }

    private static boolean isOnlyOfAContest(Path path) {
        if (!Files.isDirectory(path)) return ContestFolder.describesContest(String.valueOf(path.getFileName()));
        try {
            return holdsContestFiles(path) && Packages.find(path).isEmpty();
        } catch (PackageException _) {
            return true;
        }
    }

    private static boolean holdsContestFiles(Path folder) {
        return USUAL_FILES.stream().map(folder::resolve).anyMatch(Files::exists);
    }

    private void print(String text) {
        spec.commandLine().getOut().println(harmless(text));
    }

    private void remark(String text) {
        spec.commandLine().getErr().println(harmless(text));
    }

    /** Messages quote files, which must not steer the terminal. */
    public static String harmless(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
    }
}
