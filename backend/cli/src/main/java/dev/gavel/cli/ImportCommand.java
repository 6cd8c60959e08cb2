package dev.gavel.cli;

import dev.gavel.cli.remote.ContestUpload;
import dev.gavel.cli.remote.SiteClient;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.imports.Packages;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;

/** Uploads packages or a contest to a running site, and waits for what becomes of them. */
@Command(
        name = "import",
        description = "Import problem packages, or a contest's files, into a running site.",
        sortOptions = false,
        footer = "%nExits with 1 unless everything was imported.")
final class ImportCommand implements Callable<Integer> {
    private static final Duration POLL = Duration.ofMillis(300);

    @Spec
    CommandSpec spec;

    @Mixin
    SiteOption site;

    @Option(
            names = "--slug",
            paramLabel = "NAME",
            description = "The short name of a single problem (default: its package's).")
    String slug = "";

    @Option(names = "--publish", description = "Publish each problem once it is imported.")
    boolean publish;

    @Option(
            names = "--replace",
            description = "Revise a problem of the same name even if you manage it for another author.")
    boolean replace;

    @Mixin
    ContestUpload contest;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description =
                    "A package, a zip, or a folder of packages; or a contest's folder, zip or files, such as teams.tsv.")
    List<Path> paths;

    private boolean failed;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (SiteClient client = site.connect()) {
            boolean packageOptions = publish || replace || !slug.isEmpty();
            if (contest.isMeantBy(paths, packageOptions)) {
                if (packageOptions)
                    throw new SiteClient.Failure(
                            "--slug, --publish and --replace are for packages alone, not for a contest.");
                return contest.run(client, paths) ? 0 : 1;
            }
            contest.hint(paths);
            List<Path> uploads = paths.stream()
                    .flatMap(path -> Packages.find(path).stream())
                    .map(ImportCommand::file)
                    .distinct()
                    .toList();
            if (!slug.isEmpty() && uploads.size() > 1)
                throw new SiteClient.Failure(
                        "--slug names one problem, but there are " + uploads.size() + " packages.");
            // A site that refuses in the middle of an upload only seems to hang up.
            client.get("/me");
            Set<String> names = new HashSet<>();
            for (Path path : uploads) {
                try {
                    if (names.add(nameOf(path))) follow(client, upload(client, path));
                    else
                        fail(
                                path.toString(),
                                "Another of these packages has its name. Import it by itself, with --slug.");
                } catch (PackageException | SiteClient.TooLarge e) {
                    fail(path.toString(), String.valueOf(e.getMessage()));
                }
            }
        } catch (SiteClient.Failure | PackageException e) {
            spec.commandLine().getErr().println(e.getMessage());
            return 1;
        }
        return failed ? 1 : 0;
    }

    /** A package inside a zip goes with the whole zip. */
    private static Path file(Path found) {
        return Files.exists(found)
                ? found.toAbsolutePath().normalize()
                : file(Objects.requireNonNull(found.getParent()));
    }

    private static String nameOf(Path path) {
        return path.getFileName() + (Files.isDirectory(path) ? ".zip" : "");
    }

    private long upload(SiteClient client, Path path) throws IOException {
        String address = "/imports?name=%s&slug=%s&publish=%b&replace=%b"
                .formatted(
                        URLEncoder.encode(nameOf(path), StandardCharsets.UTF_8),
                        URLEncoder.encode(slug, StandardCharsets.UTF_8),
                        publish,
                        replace);
        if (!Files.isDirectory(path))
            return client.postZip(address, path).path("id").asLong();
        Path zip = Files.createTempFile("gavel-import", ".zip");
        try {
            Packages.zip(path, zip).forEach(warning -> remark(nameOf(path), warning));
            return client.postZip(address, zip).path("id").asLong();
        } finally {
            Files.delete(zip);
        }
    }

    private void follow(SiteClient client, long id) throws InterruptedException {
        JsonNode status = client.get("/imports/" + id);
        String name = status.path("name").asString();
        for (String told = "";
                status.path("state").asString().matches("waiting|running");
                status = client.get("/imports/" + id)) {
            String step = StringUtils.defaultIfEmpty(status.path("message").asString(), "Waiting for a judge");
            if (!step.equals(told)) remark(name, step + "…");
            told = step;
            Thread.sleep(POLL);
        }
        status.path("warnings").forEach(warning -> remark(name, warning.asString()));
        switch (status.path("state").asString()) {
            case "imported" ->
                spec.commandLine()
                        .getOut()
                        .printf(
                                "%s: version %d of %s/problems/%s%n",
                                name,
                                status.path("version").asInt(),
                                client.origin(),
                                status.path("slug").asString());
            case "split" -> {
                for (JsonNode part : status.path("parts")) follow(client, part.asLong());
            }
            default -> fail(name, status.path("message").asString());
        }
    }

    private void fail(String name, String reason) {
        failed = true;
        remark(name, "Not imported. " + reason);
    }

    private void remark(String name, String text) {
        spec.commandLine().getErr().println(ContestUpload.harmless(name + ": " + text));
    }
}
